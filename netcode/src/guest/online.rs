//! A guest's dealings with a master: for its first ticket, and whenever it has lost its server.

use std::time::Duration;

use super::Guest;
use super::addresses::as_seen_from;
use super::seals::Seals;
use super::search::HostAddress;
use crate::limits::{JOIN_TIMEOUT, MAX_CHECKPOINT_BYTES, WELCOME_TIMEOUT};
use crate::member::Member;
use crate::online::line::{Line, News};
use crate::online::ticket::SignedTicket;
use crate::online::{MasterAddress, MasterError};
use crate::wire::master::{Ask, FromMaster, ToMaster};
use crate::wire::messages::{CHECKPOINT_PART_BYTES, ToHost};
use crate::{CloseReason, Event, Game, LinkEvent, LinkId, PublicKey, Time};

const ASK_INTERVAL: Duration = Duration::from_millis(250);
const MASTER_PATIENCE: Duration = Duration::from_secs(4);

pub(crate) struct Online<G: Game> {
    line: Line,
    ask: Ask,
    next_ask: Time,
    /// For the server that is being called, or is the host.
    ticket: Option<SignedTicket>,
    pub(super) place_in_queue: Option<u32>,
    /// The master has answered that it cannot tell yet.
    is_put_off: bool,
    pub(super) seals: Seals<G>,
}

impl<G: Game> Online<G> {
    pub(crate) fn new(master: MasterAddress, ask: Ask) -> Self {
        let line = Line::new(master, MASTER_PATIENCE);
        Self {
            line,
            ask,
            next_ask: Time::default(),
            ticket: None,
            place_in_queue: None,
            is_put_off: false,
            seals: Seals::default(),
        }
    }

    /// None until the master has answered.
    pub(super) fn master_key(&self) -> Option<PublicKey> {
        self.line.master.key.filter(|_| self.ticket.is_some() || self.place_in_queue.is_some())
    }

    pub(super) fn owns(&self, link: LinkId) -> bool {
        self.line.owns(link)
    }

    /// Call it for as long as the guest has no host.
    pub(super) fn update(&mut self, member: &mut Member<G>, now: Time) {
        self.line.update(&mut member.outbox, now);
        if self.line.is_open() && now >= self.next_ask {
            self.next_ask = now + ASK_INTERVAL;
            self.line.send(&mut member.outbox, &ToMaster::Ask(member.config.version.clone(), self.ask));
        }
    }

    pub(super) fn hang_up(&mut self, member: &mut Member<G>) {
        self.place_in_queue = None;
        self.line.hang_up(&mut member.outbox);
    }

    /// How long a first visit may make no headway, and what to say then.
    pub(super) fn first_patience(&self) -> (Duration, MasterError) {
        match self.ticket {
            Some(_) => (WELCOME_TIMEOUT, MasterError::ServerUnreachable),
            None if self.is_put_off && self.line.is_open() => (WELCOME_TIMEOUT, MasterError::RoomUnavailable),
            None if self.line.reached.is_some() => (WELCOME_TIMEOUT, MasterError::NoAnswer),
            None => (JOIN_TIMEOUT, MasterError::NoAnswer),
        }
    }

    /// Shows a server the ticket, and the room as its last server left it.
    pub(super) fn present(&self, member: &mut Member<G>, link: LinkId) {
        let Some(ticket) = self.ticket else { return };
        member.outbox.message(link, &ToHost::<G>::Ticket(ticket));
        let checkpoint = self.seals.carried().filter(|bytes| bytes.len() <= MAX_CHECKPOINT_BYTES);
        let is_news =
            ticket.claims.room.epoch != member.roster.epoch || !self.seals.are_from(ticket.claims.server);
        for part in checkpoint.filter(|_| is_news).unwrap_or_default().chunks(CHECKPOINT_PART_BYTES) {
            member.outbox.message(link, &ToHost::<G>::Checkpoint(part.to_vec()));
        }
    }

    pub(super) fn welcomed(&mut self) {
        let Some(ticket) = self.ticket else { return };
        self.seals.trust(ticket);
        if !matches!(self.ask, Ask::Subscribe(_)) {
            self.ask = Ask::Return(ticket);
        }
    }
}

impl<G: Game> Guest<G> {
    pub(super) fn hear_master(
        &mut self,
        member: &mut Member<G>,
        now: Time,
        event: LinkEvent,
    ) -> Result<(), CloseReason> {
        let Some(online) = &mut self.online else { return Ok(()) };
        match online.line.handle(&mut member.outbox, now, event) {
            Some(News::Opened) => (online.next_ask, online.is_put_off) = (now, false),
            Some(News::Message(FromMaster::Waiting(None))) => online.is_put_off = true,
            Some(News::Message(FromMaster::Ticket(ticket))) => self.follow(member, now, ticket),
            Some(News::Message(FromMaster::Waiting(Some(place)))) => {
                if online.place_in_queue.replace(place) != Some(place) {
                    member.events.push_back(Event::Waiting(place));
                }
                self.search(now).since = now;
            }
            // A guest that is in a room loses nothing by trying its own server for as long as it would anyway.
            Some(News::Failed(error)) if !member.has_joined() || error == MasterError::RoomClosed => {
                return Err(CloseReason::Master(error));
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes a ticket, and turns to its server if that is another.
    pub(super) fn follow(&mut self, member: &mut Member<G>, now: Time, ticket: SignedTicket) {
        let Some(online) = &mut self.online else { return };
        online.place_in_queue = None;
        let server = ticket.claims.server;
        if online.ticket.replace(ticket).is_some_and(|old| old.claims.server == server) {
            return;
        }
        online.seals.pack(self.play.as_ref().map(|play| &play.timeline));
        let address = as_seen_from(ticket.claims.address, online.line.reached);
        self.host = HostAddress { addresses: vec![address], key: Some(server) };
        self.lose_uplink(member, now).start_afresh(member, now);
    }
}
