//! The handshake of an accepted link: its version, any ticket and checkpoint, and then its request.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use crate::limits::{MAX_CHECKPOINT_BYTES, MAX_PROFILE_BYTES, MAX_STRANGERS};
use crate::session::node_state::NodeState;
use crate::transport::link::Outbox;
use crate::wire::admin::{AdminPass, Order};
use crate::wire::master::{self, FromMaster, ToMaster, Unreadable};
use crate::wire::master_error::MasterError;
use crate::wire::messages::{Claim, Hello, Rejection, ToHost, Version};
use crate::wire::ticket::SignedTicket;
use crate::{Game, LinkId, PublicKey, Refusal, RoomId, Time, TooLarge, wire};

/// How long a handshake may take.
const TIMEOUT: Duration = Duration::from_secs(8);

/// The other end of an accepted link.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub(crate) link: LinkId,
    pub(crate) address: SocketAddr,
    pub(crate) key: PublicKey,
    pub(crate) since: Time,
}

/// What a player who was sent by a master presents before its hello. None of it has been checked.
#[derive(Default)]
pub(crate) struct Credentials {
    pub(crate) ticket: Option<Box<SignedTicket>>,
    pub(crate) checkpoint: Vec<u8>,
}

pub(crate) enum Request<G: Game> {
    Hello(Hello<G>, Credentials),
    Claim(Claim),
    Part { from: RoomId, to: RoomId },
    Status,
    Admin(Option<AdminPass>, Order),
}

struct PendingHandshake {
    caller: Caller,
    /// None until the caller has sent a matching version.
    credentials: Option<Credentials>,
}

#[derive(Default)]
pub(crate) struct Handshakes {
    pending: BTreeMap<LinkId, PendingHandshake>,
}

impl Handshakes {
    pub(crate) fn begin(&mut self, outbox: &mut Outbox, caller: Caller) {
        // The oldest is closed, so that silent links cannot keep a real player out.
        if self.pending.len() >= MAX_STRANGERS
            && let Some((oldest, _)) = self.pending.pop_first()
        {
            outbox.close(oldest);
        }
        self.pending.insert(caller.link, PendingHandshake { caller, credentials: None });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    pub(crate) fn has(&self, link: LinkId) -> bool {
        self.pending.contains_key(&link)
    }

    pub(crate) fn forget(&mut self, link: LinkId) {
        self.pending.remove(&link);
    }

    /// Handles the next message of a handshake. Once it returns a request, the link is no longer tracked here.
    pub(crate) fn message<G: Game>(
        &mut self,
        outbox: &mut Outbox,
        own: Version,
        link: LinkId,
        bytes: &[u8],
    ) -> Option<(Caller, Request<G>)> {
        let PendingHandshake { caller, credentials } = self.pending.remove(&link)?;
        match master::read(bytes) {
            Err(Unreadable::Unmarked) => {}
            Ok(ToMaster::Status) => return Some((caller, Request::Status)),
            Ok(ToMaster::Admin(pass, order)) => return Some((caller, Request::Admin(pass, order))),
            _ => {
                not_a_master(outbox, link);
                return None;
            }
        }
        let credentials = match (wire::decode::<ToHost<G>>(bytes), credentials) {
            (Ok(ToHost::Version(version)), None) if version == own => Ok(Credentials::default()),
            (Ok(ToHost::Version(_)), None) => Err(Rejection::WrongVersion(own)),
            (Ok(ToHost::Ticket(ticket)), Some(credentials @ Credentials { ticket: None, .. })) => {
                Ok(Credentials { ticket: Some(Box::new(ticket)), ..credentials })
            }
            (Ok(ToHost::Checkpoint(part)), Some(mut credentials))
                if credentials.ticket.is_some()
                    && (1..=MAX_CHECKPOINT_BYTES - credentials.checkpoint.len()).contains(&part.len()) =>
            {
                credentials.checkpoint.extend(part);
                Ok(credentials)
            }
            (Ok(ToHost::Hello(hello)), Some(credentials))
                if TooLarge::check(&hello.profile, MAX_PROFILE_BYTES).is_ok() =>
            {
                return Some((caller, Request::Hello(hello, credentials)));
            }
            (Ok(ToHost::Claim(claim)), Some(_)) => return Some((caller, Request::Claim(claim))),
            (Ok(ToHost::Part { from, to }), Some(_)) => return Some((caller, Request::Part { from, to })),
            _ => Err(Rejection::Refused(Refusal::Misbehaved)),
        };
        match credentials {
            Ok(credentials) => {
                _ = self.pending.insert(link, PendingHandshake { caller, credentials: Some(credentials) })
            }
            Err(rejection) => outbox.close_with(link, &rejection),
        }
        None
    }

    pub(crate) fn close_timed_out(&mut self, outbox: &mut Outbox, now: Time) {
        for (link, _) in self.pending.extract_if(.., |_, pending| now - pending.caller.since > TIMEOUT) {
            outbox.close(link);
        }
    }
}

pub(crate) fn not_a_master(outbox: &mut Outbox, link: LinkId) {
    outbox.close_with(link, &master::marked(&FromMaster::Denied(MasterError::NotAMaster)));
}

pub(crate) fn refuse<G: Game>(node: &mut NodeState<G>, link: LinkId, refusal: Refusal) {
    node.outbox.close_with(link, &Rejection::Refused(refusal));
}
