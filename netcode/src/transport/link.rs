//! What the protocol and a transport say to each other.

use std::collections::VecDeque;
use std::net::SocketAddr;

use serde::Serialize;

use crate::{PublicKey, wire};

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
    /// A link is open, and the other end, at this address, has proved that it holds this key.
    Opened(LinkId, SocketAddr, PublicKey),
    /// A datagram. Others may have been lost, and it may come twice or out of order.
    Datagram(LinkId, Vec<u8>),
    /// The next message of the link's reliable, ordered stream.
    Message(LinkId, Vec<u8>),
    /// The link has ended, or could not be opened.
    Closed(LinkId),
}

impl LinkEvent {
    pub(crate) fn link(&self) -> LinkId {
        match self {
            Self::Opened(link, ..)
            | Self::Datagram(link, _)
            | Self::Message(link, _)
            | Self::Closed(link) => *link,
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
}

/// The commands that wait for the transport.
#[derive(Default)]
pub(crate) struct Outbox {
    commands: VecDeque<LinkCommand>,
    dialled: u64,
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

    pub(crate) fn dial(&mut self, address: SocketAddr) -> LinkId {
        self.dialled += 1;
        let link = LinkId::Dialled(self.dialled);
        self.commands.push_back(LinkCommand::Dial(link, address));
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
