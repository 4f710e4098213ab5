//! Opens the routers between guests who have lost their host.
//!
//! A home's router lets in only answers from where it has sent. So both guests of a pair call each other at once:
//! each call opens the caller's own router, and the other's then gets through.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use super::addresses::addresses_of;
use crate::member::Member;
use crate::{Game, LinkId, PlayerId, PublicKey, Time};

/// Between two rounds of calls. QUIC sends each call three times in it.
const ROUND: Duration = Duration::from_secs(2);
/// How many more of those who are next in line each round tries. All pairs of a large room would be too many.
const CANDIDATES_A_ROUND: usize = 8;

pub(super) struct HolePunch {
    pub(super) next_round: Time,
    candidates: usize,
    calls: BTreeMap<LinkId, PlayerId>,
    reached: BTreeSet<PlayerId>,
}

impl HolePunch {
    pub(super) fn new(now: Time) -> Self {
        Self { next_round: now, candidates: 0, calls: BTreeMap::new(), reached: BTreeSet::new() }
    }

    pub(super) fn has_reached(&self, player: PlayerId) -> bool {
        self.reached.contains(&player)
    }

    /// A candidate calls everyone, and everyone calls the candidates.
    pub(super) fn update<G: Game>(&mut self, member: &mut Member<G>, now: Time, host: Option<SocketAddr>) {
        if now < self.next_round {
            return;
        }
        self.hang_up(member);
        (self.next_round, self.candidates) = (now + ROUND, self.candidates + CANDIDATES_A_ROUND);
        let roster = &member.roster;
        let is_candidate = roster.guests().take(self.candidates).any(|guest| Some(guest.id) == member.me);
        let callees = roster.guests().take(if is_candidate { usize::MAX } else { self.candidates });
        for guest in callees.filter(|guest| Some(guest.id) != member.me && !self.reached.contains(&guest.id))
        {
            for address in addresses_of(roster, member.me, guest, host) {
                self.calls.insert(member.outbox.dial(address), guest.id);
            }
        }
    }

    /// Takes a link that has opened, which is the caller's to close.
    pub(super) fn opened<G: Game>(&mut self, member: &Member<G>, link: LinkId, key: PublicKey) {
        let callee = self.calls.remove(&link);
        self.reached
            .extend(callee.filter(|id| member.roster.get(*id).is_some_and(|player| player.key == key)));
    }

    pub(super) fn hang_up<G: Game>(&mut self, member: &mut Member<G>) {
        std::mem::take(&mut self.calls).into_keys().for_each(|link| member.outbox.close(link));
    }
}
