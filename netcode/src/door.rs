//! Links that others have opened and that have not yet said what they want.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use crate::limits::{MAX_CHECKPOINT_BYTES, MAX_PROFILE_BYTES, MAX_STRANGERS};
use crate::link::Outbox;
use crate::member::Member;
use crate::online::MasterError;
use crate::online::ticket::SignedTicket;
use crate::wire::master::{self, FromMaster, ToMaster, Unreadable};
use crate::wire::messages::{Claim, Hello, Rebuff, ToHost, Version};
use crate::{Game, LinkId, PublicKey, Refusal, Time, TooLarge, wire};

/// How long a stranger may take to say hello.
const TIMEOUT: Duration = Duration::from_secs(8);

/// The other end of an accepted link.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub(crate) link: LinkId,
    pub(crate) address: SocketAddr,
    pub(crate) key: PublicKey,
    pub(crate) since: Time,
}

/// What a master's player shows before its hello. None of it has been checked.
#[derive(Default)]
pub(crate) struct Papers {
    pub(crate) ticket: Option<Box<SignedTicket>>,
    pub(crate) checkpoint: Vec<u8>,
}

pub(crate) enum Errand<G: Game> {
    Hello(Hello<G>, Papers),
    Claim(Claim),
    Status,
}

struct Stranger {
    caller: Caller,
    /// None until it has named the same version.
    papers: Option<Papers>,
}

#[derive(Default)]
pub(crate) struct Door {
    strangers: BTreeMap<LinkId, Stranger>,
}

impl Door {
    pub(crate) fn open(&mut self, outbox: &mut Outbox, caller: Caller) {
        // The oldest makes way, so that links which say nothing cannot keep a real player out.
        if self.strangers.len() >= MAX_STRANGERS
            && let Some((oldest, _)) = self.strangers.pop_first()
        {
            outbox.close(oldest);
        }
        self.strangers.insert(caller.link, Stranger { caller, papers: None });
    }

    pub(crate) fn has(&self, link: LinkId) -> bool {
        self.strangers.contains_key(&link)
    }

    pub(crate) fn forget(&mut self, link: LinkId) {
        self.strangers.remove(&link);
    }

    /// Takes a stranger's message. Once it has stated its errand, the link is the caller's to deal with.
    pub(crate) fn message<G: Game>(
        &mut self,
        outbox: &mut Outbox,
        own: Version,
        link: LinkId,
        bytes: &[u8],
    ) -> Option<(Caller, Errand<G>)> {
        let Stranger { caller, papers } = self.strangers.remove(&link)?;
        match master::read(bytes) {
            Err(Unreadable::Unmarked) => {}
            Ok(ToMaster::Status) => return Some((caller, Errand::Status)),
            _ => {
                not_a_master(outbox, link);
                return None;
            }
        }
        let papers = match (wire::decode::<ToHost<G>>(bytes), papers) {
            (Ok(ToHost::Version(version)), None) if version == own => Ok(Papers::default()),
            (Ok(ToHost::Version(_)), None) => Err(Rebuff::WrongVersion(own)),
            (Ok(ToHost::Ticket(ticket)), Some(papers @ Papers { ticket: None, .. })) => {
                Ok(Papers { ticket: Some(Box::new(ticket)), ..papers })
            }
            (Ok(ToHost::Checkpoint(part)), Some(mut papers))
                if papers.ticket.is_some()
                    && (1..=MAX_CHECKPOINT_BYTES - papers.checkpoint.len()).contains(&part.len()) =>
            {
                papers.checkpoint.extend(part);
                Ok(papers)
            }
            (Ok(ToHost::Hello(hello)), Some(papers))
                if TooLarge::check(&hello.profile, MAX_PROFILE_BYTES).is_ok() =>
            {
                return Some((caller, Errand::Hello(hello, papers)));
            }
            (Ok(ToHost::Claim(claim)), Some(_)) => return Some((caller, Errand::Claim(claim))),
            _ => Err(Rebuff::Refused(Refusal::Misbehaved)),
        };
        match papers {
            Ok(papers) => _ = self.strangers.insert(link, Stranger { caller, papers: Some(papers) }),
            Err(rebuff) => outbox.close_with(link, &rebuff),
        }
        None
    }

    pub(crate) fn close_older_than_timeout(&mut self, outbox: &mut Outbox, now: Time) {
        for (link, _) in self.strangers.extract_if(.., |_, stranger| now - stranger.caller.since > TIMEOUT) {
            outbox.close(link);
        }
    }
}

pub(crate) fn not_a_master(outbox: &mut Outbox, link: LinkId) {
    outbox.close_with(link, &master::marked(&FromMaster::Denied(MasterError::NotAMaster)));
}

pub(crate) fn refuse<G: Game>(member: &mut Member<G>, link: LinkId, refusal: Refusal) {
    member.outbox.close_with(link, &Rebuff::Refused(refusal));
}
