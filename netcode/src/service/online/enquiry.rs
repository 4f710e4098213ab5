//! One question to a master or a server.

use std::time::Duration;

use super::master_link::{MasterEvent, MasterLink};
use super::{ListedRoom, MasterAddress, MasterError, MasterStatus, ServerStatus};
use crate::core::impls::debug_with;
use crate::limits::{JOIN_TIMEOUT, MAX_LABEL_CHARS, WELCOME_TIMEOUT};
use crate::transport::link::Outbox;
use crate::wire::master::{FromMaster, ToMaster};
use crate::{LinkCommand, LinkEvent, Machine, Network, PublicKey, Time, clean_text};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// An archive's answer can be long. A master closes a link after as much silence.
const REPLY_PATIENCE: Duration = Duration::from_secs(10);

/// What an [`Enquiry`] brings back. Its texts are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// From a master.
    Master(MasterStatus),
    /// From a dedicated server.
    Server(ServerStatus),
    /// A master's public rooms, the fullest of those with space first.
    Rooms(Vec<ListedRoom>),
    /// From a master's archive. Unlike the others it is unchecked.
    Reply(Vec<u8>),
}

/// A question on its way. [`run`](Self::run) it, or drive it as any other [`Machine`].
pub struct Enquiry {
    master_link: MasterLink,
    outbox: Outbox,
    question: ToMaster,
    since: Option<Time>,
    outcome: Option<Result<(Answer, PublicKey), MasterError>>,
}

debug_with!([] Enquiry: outcome);

impl Enquiry {
    /// Asks a master or a server how it is.
    pub fn status(whom: MasterAddress) -> Self {
        Self::new(whom, ToMaster::Status)
    }

    /// Asks a master for the public rooms of a [version](crate::Config::version) of the game.
    pub fn rooms(master: MasterAddress, version: &str) -> Self {
        Self::new(master, ToMaster::Rooms(version.to_owned()))
    }

    /// Puts a game's own question to a master's archive. It must fit in a
    /// [guest's message](crate::limits::MAX_GUEST_MESSAGE_BYTES).
    pub fn query(master: MasterAddress, query: Vec<u8>) -> Self {
        Self {
            master_link: MasterLink::new(master.clone(), REPLY_PATIENCE),
            ..Self::new(master, ToMaster::Query(query))
        }
    }

    fn new(master: MasterAddress, question: ToMaster) -> Self {
        let master_link = MasterLink::new(master, JOIN_TIMEOUT);
        Self { master_link, outbox: Outbox::default(), question, since: None, outcome: None }
    }

    /// The answer and the key of whoever gave it, once there is one.
    pub fn outcome(&self) -> Option<&Result<(Answer, PublicKey), MasterError>> {
        self.outcome.as_ref()
    }

    /// Blocks until there is an [outcome](Self::outcome).
    pub fn run(mut self, network: &mut Network) -> Result<(Answer, PublicKey), MasterError> {
        loop {
            network.drive(&mut self);
            if let Some(outcome) = self.outcome.take() {
                return outcome;
            }
        }
    }

    fn end(&mut self, answer: Result<Answer, MasterError>) {
        self.master_link.disconnect(&mut self.outbox);
        let key = self.master_link.master.key.ok_or(MasterError::NoAnswer);
        self.outcome = Some(answer.and_then(|answer| Ok((cleaned(answer), key?))));
    }
}

fn cleaned(mut answer: Answer) -> Answer {
    let texts: Vec<_> = match &mut answer {
        Answer::Server(server) => vec![[&mut server.name, &mut server.version]],
        Answer::Master(master) => {
            master.servers.iter_mut().map(|(_, server)| [&mut server.name, &mut server.version]).collect()
        }
        Answer::Reply(_) => Vec::new(),
        Answer::Rooms(rooms) => rooms.iter_mut().map(|room| [&mut room.server, &mut room.about]).collect(),
    };
    texts.into_iter().flatten().for_each(|text| *text = clean_text(text, MAX_LABEL_CHARS));
    answer
}

impl Machine for Enquiry {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        if !self.master_link.owns(event.link()) {
            return self.outbox.reject(&event);
        }
        match self.master_link.handle(&mut self.outbox, now, event) {
            Some(MasterEvent::Opened) => self.master_link.send(&mut self.outbox, &self.question),
            Some(MasterEvent::Message(FromMaster::MasterStatus(status))) => {
                self.end(Ok(Answer::Master(status)))
            }
            Some(MasterEvent::Message(FromMaster::ServerStatus(status))) => {
                self.end(Ok(Answer::Server(status)))
            }
            Some(MasterEvent::Message(FromMaster::Rooms(rooms))) => self.end(Ok(Answer::Rooms(rooms))),
            Some(MasterEvent::Message(FromMaster::Reply(bytes))) => self.end(Ok(Answer::Reply(bytes))),
            // It is shutting down, and another may answer the next call.
            Some(MasterEvent::Message(FromMaster::Goodbye)) => self.master_link.disconnect(&mut self.outbox),
            Some(MasterEvent::Message(_)) => self.end(Err(MasterError::Protocol)),
            Some(MasterEvent::Failed(error)) => self.end(Err(error)),
            None => {}
        }
    }

    fn update(&mut self, now: Time) -> Time {
        let limit = if self.master_link.reached.is_some() { WELCOME_TIMEOUT } else { JOIN_TIMEOUT };
        if self.outcome.is_none() && now - *self.since.get_or_insert(now) > limit {
            self.end(Err(MasterError::NoAnswer));
        }
        if self.outcome.is_none() {
            self.master_link.update(&mut self.outbox, now);
        }
        now + POLL_INTERVAL
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.outbox.pop()
    }
}
