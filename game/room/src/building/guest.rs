//! A guest's part: gets the host's track, sends its own batches, and applies everyone's in the host's order.

use std::collections::VecDeque;
use std::time::Duration;

use hairpin_netcode::{Node, PlayerId, Recipient, Time, from_bytes};

use super::confirmed::Confirmed;
use super::limits::{BATCH_WORK, WORK_AN_UPDATE};
use super::message::{Batch, BuildMessage, Packet, ToGuest, ToHost};
use super::replica::Replica;
use super::stream::{Broken, Frame, Stream};
use crate::game::Hairpin;

/// Batches go in groups, no more often than this and with only so many groups unconfirmed. The frames of a drag that
/// wait meanwhile become one.
const SEND_INTERVAL: Duration = Duration::from_millis(60);
const MOST_GROUPS: usize = 8;

/// It lasts as long as one stream.
pub(super) struct Guest {
    pub(super) host: Option<PlayerId>,
    pub(super) stream: Stream,
    state: State,
    /// The number of each unconfirmed group's last batch.
    groups: VecDeque<u64>,
    next_group: Time,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    Asked,
    /// It has given its track to a new host, and waits as before.
    Fetched,
    InStep,
}

impl Guest {
    pub(super) fn new(host: Option<PlayerId>, stream: u64) -> Self {
        Self {
            host,
            stream: Stream::new(stream),
            state: State::New,
            groups: VecDeque::new(),
            next_group: Time::default(),
        }
    }

    pub(super) fn is_in_step(&self) -> bool {
        self.state == State::InStep
    }

    pub(super) fn receive(&mut self, stream: u64, packet: Packet) -> Result<(), Broken> {
        if stream == self.stream.id { self.stream.receive(packet) } else { Ok(()) }
    }

    pub(super) fn update(
        &mut self,
        replica: &mut Replica,
        node: &mut Node<Hairpin>,
        now: Time,
    ) -> Result<(), Broken> {
        if self.state == State::New {
            let has = replica.confirmed.as_mut().map(Confirmed::version);
            let follow = BuildMessage::Follow {
                building: replica.id,
                stream: self.stream.id,
                run: replica.author.run,
                has,
            };
            if follow.send(node, Recipient::Host) {
                self.state = State::Asked;
            }
        }
        let mut work = 0;
        while work < WORK_AN_UPDATE
            && let Some(frame) = self.stream.next_frame()?
        {
            work += frame.len() + self.read(replica, from_bytes(&frame).ok_or(Broken)?)?;
        }
        self.groups.retain(|last| *last > replica.own.last_confirmed());
        if self.is_in_step() && now >= self.next_group && self.groups.len() < MOST_GROUPS {
            let mut last = None;
            while let Some(batch) = replica.own.next_unsent() {
                self.stream.push(Frame::new(&ToHost::Batch(Batch::clone(&batch))));
                (last, self.next_group) = (Some(batch.number), now + SEND_INTERVAL);
            }
            self.groups.extend(last);
        }
        self.stream.flush(node, Recipient::Host, now);
        Ok(())
    }

    /// Returns the work that it took.
    fn read(&mut self, replica: &mut Replica, frame: ToGuest) -> Result<usize, Broken> {
        let mut work = BATCH_WORK;
        match (frame, self.state, &mut replica.confirmed) {
            (ToGuest::Fetch, State::Asked, Some(confirmed)) => {
                self.stream.push(Frame::new(&ToHost::Track(confirmed.packed())));
                self.state = State::Fetched;
                return Ok(0);
            }
            (ToGuest::Same, State::Asked | State::Fetched, Some(_)) => replica.own.send_again(),
            (ToGuest::Track(packed), State::Asked | State::Fetched, confirmed) => {
                *confirmed = Some(Confirmed::unpack(&packed).ok_or(Broken)?);
                replica.own.send_again();
            }
            (ToGuest::Accepted(author, Batch { number, edits }), State::InStep, Some(confirmed)) => {
                confirmed.accept(author, number, edits, &mut work).then_some(()).ok_or(Broken)?;
            }
            (ToGuest::Refused(author, number), State::InStep, Some(confirmed)) => {
                confirmed.refuse(author, number)
            }
            _ => return Err(Broken),
        }
        self.state = State::InStep;
        replica.note_change();
        Ok(work.done())
    }
}
