//! Links that others have opened and that have not yet said what they want.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use crate::ids::Epoch;
use crate::limits::{MAX_PROFILE_BYTES, MAX_STRANGERS};
use crate::member::Member;
use crate::wire::messages::{Hello, ToGuest, ToHost};
use crate::{Game, LinkId, PublicKey, Refusal, RoomId, Time, TooLarge, wire};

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

pub(crate) enum Errand<G: Game> {
    Hello(Hello<G>),
    Superseded(RoomId, Epoch),
}

struct Stranger {
    caller: Caller,
    same_version: bool,
}

#[derive(Default)]
pub(crate) struct Door {
    strangers: BTreeMap<LinkId, Stranger>,
}

impl Door {
    pub(crate) fn open<G: Game>(&mut self, member: &mut Member<G>, caller: Caller) {
        // The oldest makes way, so that links which say nothing cannot keep a real player out.
        if self.strangers.len() >= MAX_STRANGERS
            && let Some((oldest, _)) = self.strangers.pop_first()
        {
            member.outbox.close(oldest);
        }
        self.strangers.insert(caller.link, Stranger { caller, same_version: false });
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
        member: &mut Member<G>,
        link: LinkId,
        bytes: &[u8],
    ) -> Option<(Caller, Errand<G>)> {
        let Stranger { caller, same_version } = self.strangers.remove(&link)?;
        let refusal: ToGuest<G> = match (wire::decode::<ToHost<G>>(bytes), same_version) {
            (Ok(ToHost::Version(version)), false) if version == member.version() => {
                self.strangers.insert(link, Stranger { caller, same_version: true });
                return None;
            }
            (Ok(ToHost::Version(_)), false) => ToGuest::WrongVersion(member.version()),
            (Ok(ToHost::Hello(hello)), true)
                if TooLarge::check(&hello.profile, MAX_PROFILE_BYTES).is_ok() =>
            {
                return Some((caller, Errand::Hello(hello)));
            }
            (Ok(ToHost::Superseded(room, epoch)), true) => {
                return Some((caller, Errand::Superseded(room, epoch)));
            }
            _ => ToGuest::Refused(Refusal::Misbehaved),
        };
        member.outbox.close_with(link, &refusal);
        None
    }

    pub(crate) fn close_older_than_timeout<G: Game>(&mut self, member: &mut Member<G>, now: Time) {
        for (link, _) in self.strangers.extract_if(.., |_, stranger| now - stranger.caller.since > TIMEOUT) {
            member.outbox.close(link);
        }
    }
}

pub(crate) fn refuse<G: Game>(member: &mut Member<G>, link: LinkId, refusal: Refusal) {
    member.outbox.close_with(link, &ToGuest::<G>::Refused(refusal));
}
