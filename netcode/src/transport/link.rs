//! What the protocol and a transport say to each other.

use std::collections::VecDeque;
use std::net::SocketAddr;

use serde::Serialize;

use crate::{BY_KEY, Invitation, Path, PublicKey, Relay, RelayError, wire};

/// One connection. The protocol numbers those that it dials, and the transport, in rising order, those that
/// it accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LinkId {
    /// Opened by this end.
    Dialled(u64),
    /// Opened by the other end.
    Accepted(u64),
}

/// What a transport reports.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkEvent {
    /// A link is open, and the other end, at this address, has proved that it holds this key. A link that was
    /// dialled by key has [`BY_KEY`] for an address.
    Opened(LinkId, SocketAddr, PublicKey),
    /// A datagram. Others may have been lost, and it may come twice or out of order.
    Datagram(LinkId, Vec<u8>),
    /// The next message of the link's reliable, ordered stream.
    Message(LinkId, Vec<u8>),
    /// The link has ended, or could not be opened.
    Closed(LinkId),
    /// The way that a link by key takes from now on.
    Path(LinkId, Path),
    /// A [`LinkCommand::ConnectRelay`] has reached this relay, or has lost it and goes on trying.
    Relay(LinkId, Result<Relay, RelayError>),
}

impl LinkEvent {
    pub(crate) fn link(&self) -> LinkId {
        match self {
            Self::Opened(link, ..)
            | Self::Datagram(link, _)
            | Self::Message(link, _)
            | Self::Closed(link)
            | Self::Path(link, _)
            | Self::Relay(link, _) => *link,
        }
    }
}

/// What a transport is asked to do. A command for a link that has ended is dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkCommand {
    /// Open a link.
    Dial(LinkId, SocketAddr),
    /// Send a datagram.
    Datagram(LinkId, Vec<u8>),
    /// Send a message on the stream.
    Message(LinkId, Vec<u8>),
    /// Deliver what is on the stream if that can be done soon, then end the link.
    Close(LinkId),
    /// Take links by key at the quickest of these relays, in place of any earlier one, until this id is closed.
    ConnectRelay(LinkId, Vec<Relay>),
    /// Open a link to whoever holds this key, and is at the same relay.
    DialKey(LinkId, PublicKey),
    /// Open a link to whoever answers for this invitation.
    DialInvitation(LinkId, Invitation),
    /// Answer for these invitations and no others, for as long as the relay is connected.
    AnswerInvitations(Vec<Invitation>),
}

/// The commands that wait for the transport.
#[derive(Default)]
pub(crate) struct Outbox {
    commands: VecDeque<LinkCommand>,
    dialled: u64,
    has_dialled_by_key: bool,
}

impl Outbox {
    /// An outbox that shares its transport with others. `number` keeps the ids of their dialled links apart.
    pub(crate) fn numbered(number: u32) -> Self {
        Self { dialled: u64::from(number) << u32::BITS, ..Self::default() }
    }

    /// If `event` opens a link, closes that link.
    pub(crate) fn reject(&mut self, event: &LinkEvent) {
        if let LinkEvent::Opened(link, ..) = event {
            self.close(*link);
        }
    }

    pub(crate) fn push(&mut self, command: LinkCommand) {
        self.commands.push_back(command);
    }

    pub(crate) fn next_link(&mut self) -> LinkId {
        self.dialled += 1;
        LinkId::Dialled(self.dialled)
    }

    pub(crate) fn dial(&mut self, address: SocketAddr) -> LinkId {
        let link = self.next_link();
        self.commands.push_back(LinkCommand::Dial(link, address));
        link
    }

    /// Dials an address that may be [`BY_KEY`].
    pub(crate) fn dial_player(&mut self, address: SocketAddr, key: PublicKey) -> LinkId {
        if address != BY_KEY {
            return self.dial(address);
        }
        let link = self.next_link();
        self.has_dialled_by_key = true;
        self.commands.push_back(LinkCommand::DialKey(link, key));
        link
    }

    pub(crate) fn dial_invitation(&mut self, invitation: Invitation) -> LinkId {
        let link = self.next_link();
        self.commands.push_back(LinkCommand::DialInvitation(link, invitation));
        link
    }

    /// Whether a key has been dialled since this was last asked.
    pub(crate) fn take_dialled_by_key(&mut self) -> bool {
        std::mem::take(&mut self.has_dialled_by_key)
    }

    /// It goes ahead of the calls that need it.
    pub(crate) fn connect_relay(&mut self, relays: Vec<Relay>) -> LinkId {
        let link = self.next_link();
        self.commands.push_front(LinkCommand::ConnectRelay(link, relays));
        link
    }

    pub(crate) fn datagram(&mut self, link: LinkId, bytes: Vec<u8>) {
        self.commands.push_back(LinkCommand::Datagram(link, bytes));
    }

    pub(crate) fn message(&mut self, link: LinkId, message: &impl Serialize) {
        self.commands.push_back(LinkCommand::Message(link, wire::encode(message)));
    }

    pub(crate) fn close(&mut self, link: LinkId) {
        self.commands.push_back(LinkCommand::Close(link));
    }

    pub(crate) fn close_with(&mut self, link: LinkId, final_message: &impl Serialize) {
        self.message(link, final_message);
        self.close(link);
    }

    pub(crate) fn pop(&mut self) -> Option<LinkCommand> {
        self.commands.pop_front()
    }
}
