//! A guest's requests to a master: for its first ticket, and whenever it has lost its server.

use std::time::Duration;

use super::Guest;
use super::addresses::as_seen_from;
use super::seals::Seals;
use super::search::HostAddress;
use crate::limits::{JOIN_TIMEOUT, MAX_CHECKPOINT_BYTES, WELCOME_TIMEOUT};
use crate::online::master_link::{MasterEvent, MasterLink};
use crate::online::{MasterAddress, MasterError};
use crate::session::node_state::NodeState;
use crate::wire::master::{Ask, FromMaster, ToMaster};
use crate::wire::messages::{CHECKPOINT_PART_BYTES, ToHost};
use crate::wire::ticket::SignedTicket;
use crate::{CloseReason, Event, Game, LinkEvent, LinkId, PublicKey, Time};

const ASK_INTERVAL: Duration = Duration::from_millis(250);
const MASTER_PATIENCE: Duration = Duration::from_secs(4);

pub(crate) struct MasterClient<G: Game> {
    master_link: MasterLink,
    ask: Ask,
    next_ask: Time,
    /// For the server that is being called, or is the host.
    ticket: Option<SignedTicket>,
    pub(super) place_in_queue: Option<u32>,
    /// The master has answered that it cannot tell yet.
    is_put_off: bool,
    pub(super) seals: Seals<G>,
}

impl<G: Game> MasterClient<G> {
    pub(crate) fn new(master: MasterAddress, ask: Ask) -> Self {
        let master_link = MasterLink::new(master, MASTER_PATIENCE);
        Self {
            master_link,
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
        self.master_link.master.key.filter(|_| self.ticket.is_some() || self.place_in_queue.is_some())
    }

    pub(super) fn owns(&self, link: LinkId) -> bool {
        self.master_link.owns(link)
    }

    /// Call it for as long as the guest has no host.
    pub(super) fn update(&mut self, node: &mut NodeState<G>, now: Time) {
        self.master_link.update(&mut node.outbox, now);
        if self.master_link.is_open() && now >= self.next_ask {
            self.next_ask = now + ASK_INTERVAL;
            self.master_link.send(&mut node.outbox, &ToMaster::Ask(node.config.version.clone(), self.ask));
        }
    }

    pub(super) fn disconnect(&mut self, node: &mut NodeState<G>) {
        self.place_in_queue = None;
        self.master_link.disconnect(&mut node.outbox);
    }

    /// How long a first attempt to join may go without progress, and the error to give after that.
    pub(super) fn first_patience(&self) -> (Duration, MasterError) {
        match self.ticket {
            Some(_) => (WELCOME_TIMEOUT, MasterError::ServerUnreachable),
            None if self.is_put_off && self.master_link.is_open() => {
                (WELCOME_TIMEOUT, MasterError::RoomUnavailable)
            }
            None if self.master_link.reached.is_some() => (WELCOME_TIMEOUT, MasterError::NoAnswer),
            None => (JOIN_TIMEOUT, MasterError::NoAnswer),
        }
    }

    /// Sends a server the ticket, and the checkpoint from the room's last server.
    pub(super) fn present(&self, node: &mut NodeState<G>, link: LinkId) {
        let Some(ticket) = self.ticket else { return };
        node.outbox.message(link, &ToHost::<G>::Ticket(ticket));
        let checkpoint = self.seals.carried().filter(|bytes| bytes.len() <= MAX_CHECKPOINT_BYTES);
        let is_news =
            ticket.claims.room.epoch != node.roster.epoch || !self.seals.are_from(ticket.claims.server);
        for part in checkpoint.filter(|_| is_news).unwrap_or_default().chunks(CHECKPOINT_PART_BYTES) {
            node.outbox.message(link, &ToHost::<G>::Checkpoint(part.to_vec()));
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
    pub(super) fn handle_master(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        event: LinkEvent,
    ) -> Result<(), CloseReason> {
        let Some(online) = &mut self.online else { return Ok(()) };
        match online.master_link.handle(&mut node.outbox, now, event) {
            Some(MasterEvent::Opened) => (online.next_ask, online.is_put_off) = (now, false),
            Some(MasterEvent::Message(FromMaster::Waiting(None))) => online.is_put_off = true,
            Some(MasterEvent::Message(FromMaster::Ticket(ticket))) => self.follow(node, now, ticket),
            Some(MasterEvent::Message(FromMaster::Waiting(Some(place)))) => {
                if online.place_in_queue.replace(place) != Some(place) {
                    node.events.push_back(Event::Waiting(place));
                }
                self.search(now).since = now;
            }
            // A guest that is already in a room ignores the master's other errors, and keeps dialling its server.
            Some(MasterEvent::Failed(error)) if !node.has_joined() || error == MasterError::RoomClosed => {
                return Err(CloseReason::Master(error));
            }
            _ => {}
        }
        Ok(())
    }

    /// Stores a ticket, and dials its server if that has changed.
    pub(super) fn follow(&mut self, node: &mut NodeState<G>, now: Time, ticket: SignedTicket) {
        let Some(online) = &mut self.online else { return };
        online.place_in_queue = None;
        let server = ticket.claims.server;
        // Another part of a split room takes this guest if its own is gone.
        self.room_is_gone = node.has_joined() && ticket.claims.room.id != node.roster.room;
        let is_the_same =
            |old: SignedTicket| (old.claims.server, old.claims.room.id) == (server, ticket.claims.room.id);
        if online.ticket.replace(ticket).is_some_and(is_the_same) {
            return;
        }
        online.seals.pack(self.play.as_ref().map(|play| &play.timeline));
        let address = as_seen_from(ticket.claims.address, online.master_link.reached);
        self.host = HostAddress { addresses: vec![address], key: Some(server) };
        self.lose_uplink(node, now).start_afresh(node, now);
    }
}
