//! Opens the routers between guests who have lost their host.
//!
//! A home's router lets in only answers from where it has sent. So both guests of a pair call each other at once:
//! each call opens the caller's own router, and the other's then gets through.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use super::addresses::addresses_of;
use crate::session::node_state::NodeState;
use crate::{Game, LinkId, PlayerId, PublicKey, Time};

/// Between two rounds of calls. QUIC sends each call three times in it.
const ROUND: Duration = Duration::from_secs(2);
/// Each round adds this many possible successors. Dialling every pair of a large room at once would be too much.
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
    pub(super) fn update<G: Game>(&mut self, node: &mut NodeState<G>, now: Time, host: Option<SocketAddr>) {
        if now < self.next_round {
            return;
        }
        self.disconnect(node);
        (self.next_round, self.candidates) = (now + ROUND, self.candidates + CANDIDATES_A_ROUND);
        let roster = &node.roster;
        let is_candidate = roster.guests().take(self.candidates).any(|guest| Some(guest.id) == node.me);
        let callees = roster.guests().take(if is_candidate { usize::MAX } else { self.candidates });
        for guest in callees.filter(|guest| Some(guest.id) != node.me && !self.reached.contains(&guest.id)) {
            for address in addresses_of(roster, node.me, guest, host) {
                self.calls.insert(node.outbox.dial_player(address, guest.key), guest.id);
            }
        }
    }

    /// Notes who has been reached on a link that has opened. It does not close the link.
    pub(super) fn opened<G: Game>(&mut self, node: &NodeState<G>, link: LinkId, key: PublicKey) {
        let callee = self.calls.remove(&link);
        self.reached.extend(callee.filter(|id| node.roster.get(*id).is_some_and(|player| player.key == key)));
    }

    pub(super) fn disconnect<G: Game>(&mut self, node: &mut NodeState<G>) {
        std::mem::take(&mut self.calls).into_keys().for_each(|link| node.outbox.close(link));
    }
}
