//! Takes one order to a server, or to a master and on to each of its servers.

use std::net::SocketAddr;
use std::time::Duration;

use super::{AdminError, Order, Outcome};
use crate::core::impls::debug_with;
use crate::limits::{JOIN_TIMEOUT, MAX_ANNOUNCEMENT_CHARS, MAX_LABEL_CHARS, MAX_NAME_CHARS, WELCOME_TIMEOUT};
use crate::online::master_link::{MasterEvent, MasterLink};
use crate::online::{MasterAddress, MasterError};
use crate::session::guest::as_seen_from;
use crate::transport::link::Outbox;
use crate::wire::admin::AdminPass;
use crate::wire::bans::clean_note;
use crate::wire::master::{FromMaster, ToMaster};
use crate::{LinkCommand, LinkEvent, Machine, Network, Time, clean_text};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// Servers that are called at once.
const MOST_LINKS: usize = 64;
/// Characters in the reason why the bans were not saved.
const MAX_REASON_CHARS: usize = 500;

/// What one server or master has said. Its texts are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Where it was called.
    pub address: SocketAddr,
    /// The server's. Empty for a master, and for a server that has not answered.
    pub name: String,
    /// What has come of the order there.
    pub outcome: Result<Outcome, AdminError>,
}

/// The order is sent only once on it, so that none is carried out twice.
struct Line {
    link: MasterLink,
    /// None for the server or the master that the operator has named.
    pass: Option<AdminPass>,
    since: Time,
}

/// An order on its way. [`run`](Self::run) it, or drive it as any other [`Machine`].
pub struct Call {
    order: Order,
    only: Option<SocketAddr>,
    /// Those who are yet to be called.
    waiting: Vec<(MasterAddress, Option<AdminPass>)>,
    lines: Vec<Line>,
    outbox: Outbox,
    replies: Vec<Reply>,
    failure: Option<AdminError>,
}

debug_with!([] Call: order);

impl Call {
    /// `whom` is a server or a master. The transport's identity must be an operator's there.
    pub fn new(whom: MasterAddress, order: Order) -> Self {
        let order = match order {
            Order::Announce(room, text) => Order::Announce(room, clean_text(&text, MAX_ANNOUNCEMENT_CHARS)),
            order => order,
        };
        let (only, lines, outbox, replies, failure) = Default::default();
        Self { order, only, waiting: vec![(whom, None)], lines, outbox, replies, failure }
    }

    /// Of a master's servers, calls only the one that an earlier [`Reply`] had at this address.
    #[must_use]
    pub fn only_at(self, server: SocketAddr) -> Self {
        Self { only: Some(server), ..self }
    }

    /// Once all have answered or been given up: their replies, by address. An error is that of the one who was
    /// called first, and then the order has gone no further.
    pub fn outcome(&self) -> Option<Result<&[Reply], &AdminError>> {
        let is_over = self.waiting.is_empty() && self.lines.is_empty();
        is_over.then(|| self.failure.as_ref().map_or(Ok(&self.replies[..]), Err))
    }

    /// Blocks until there is an [outcome](Self::outcome).
    pub fn run(mut self, network: &mut Network) -> Result<Vec<Reply>, AdminError> {
        while self.outcome().is_none() {
            network.drive(&mut self);
        }
        self.failure.map_or(Ok(self.replies), Err)
    }

    fn end(&mut self, mut line: Line, name: &str, outcome: Result<Outcome, AdminError>) {
        line.link.disconnect(&mut self.outbox);
        match (line.link.reached.or(line.link.master.addresses.first().copied()), outcome) {
            (_, Err(error)) if line.pass.is_none() => self.failure = Some(error),
            (None, _) => self.failure = Some(AdminError::NoAnswer),
            (Some(address), outcome) => {
                let name = clean_text(name, MAX_LABEL_CHARS);
                let place = self.replies.partition_point(|reply| reply.address < address);
                self.replies.insert(place, Reply { address, name, outcome: outcome.map(cleaned) });
            }
        }
    }

    fn go_on(&mut self, mut master: Line, passes: Vec<AdminPass>) {
        master.link.disconnect(&mut self.outbox);
        for pass in passes {
            let address = as_seen_from(pass.address, master.link.reached);
            if self.only.is_none_or(|only| only == address) {
                self.waiting.push((MasterAddress::new(vec![address], Some(pass.server)), Some(pass)));
            }
        }
    }
}

fn cleaned(mut outcome: Outcome) -> Outcome {
    let clean = |text: &mut String, most| *text = clean_text(text, most);
    match &mut outcome {
        Outcome::Rooms(rooms) => {
            for room in rooms {
                room.visitors.iter_mut().for_each(|visitor| clean(&mut visitor.name, MAX_NAME_CHARS));
                let texts = room.facts.iter_mut().flat_map(|(name, value)| [name, value]);
                texts.for_each(|text| clean(text, MAX_LABEL_CHARS));
            }
        }
        Outcome::Bans(report) => {
            report.bans.values_mut().for_each(|note| *note = clean_note(note));
            report.unsaved.iter_mut().for_each(|reason| clean(reason, MAX_REASON_CHARS));
        }
        Outcome::Done(_) => {}
    }
    outcome
}

impl Machine for Call {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        let Some(index) = self.lines.iter().position(|line| line.link.owns(event.link())) else {
            return self.outbox.reject(&event);
        };
        let mut line = self.lines.swap_remove(index);
        let error = match line.link.handle(&mut self.outbox, now, event) {
            None => return self.lines.push(line),
            Some(MasterEvent::Opened) => {
                line.link.send(&mut self.outbox, &ToMaster::Admin(line.pass, self.order.clone()));
                return self.lines.push(line);
            }
            Some(MasterEvent::Message(FromMaster::Admin(name, outcome))) => {
                return self.end(line, &name, outcome);
            }
            Some(MasterEvent::Message(FromMaster::Passes(passes))) if line.pass.is_none() => {
                return self.go_on(line, passes);
            }
            Some(MasterEvent::Message(FromMaster::Goodbye)) => AdminError::NoAnswer,
            Some(MasterEvent::Message(_)) => AdminError::Link(MasterError::Protocol),
            Some(MasterEvent::Failed(MasterError::NotAMaster)) => AdminError::NotAServer,
            Some(MasterEvent::Failed(error)) => AdminError::Link(error),
        };
        self.end(line, "", Err(error));
    }

    fn update(&mut self, now: Time) -> Time {
        while self.lines.len() < MOST_LINKS
            && let Some((whom, pass)) = self.waiting.pop()
        {
            self.lines.push(Line { link: MasterLink::new(whom, JOIN_TIMEOUT), pass, since: now });
        }
        let is_lost = |line: &mut Line| match line.link.reached {
            Some(_) => !line.link.is_open() || now - line.since > WELCOME_TIMEOUT,
            None => now - line.since > JOIN_TIMEOUT,
        };
        for line in Vec::from_iter(self.lines.extract_if(.., is_lost)) {
            self.end(line, "", Err(AdminError::NoAnswer));
        }
        for line in self.lines.iter_mut().filter(|line| line.link.reached.is_none()) {
            line.link.update(&mut self.outbox, now);
        }
        now + POLL_INTERVAL
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.outbox.pop()
    }
}
