//! Finds a host: dials the last one repeatedly, and each possible successor in turn.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use super::addresses::addresses_of;
use super::punch::HolePunch;
use crate::limits::ABSENT_AFTER;
use crate::session::node_state::NodeState;
use crate::wire::messages::Referral;
use crate::{BY_KEY, Game, LinkId, PlayerId, PublicKey, Time};

const REDIAL_INTERVAL: Duration = Duration::from_secs(1);
/// How long a call may take to open, and then to be answered.
const CALL_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a successor has to accept the link before the next is called too. Three round trips are added.
const TURN: Duration = Duration::from_millis(600);
/// How long a vote stays with a successor who has counted it.
pub(super) const VOTE_LIFE: Duration = Duration::from_secs(2);

/// Where a host is, and who it must turn out to be.
#[derive(Clone)]
pub(crate) struct HostAddress {
    pub(crate) addresses: Vec<SocketAddr>,
    /// None on the first visit.
    pub(crate) key: Option<PublicKey>,
}

impl From<Referral> for HostAddress {
    fn from(referral: Referral) -> Self {
        Self { addresses: vec![referral.address], key: Some(referral.key) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Callee {
    Host,
    Successor(PlayerId),
}

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) callee: Callee,
    since: Time,
    /// The address and key of the other end, once the link has opened and the hello is sent.
    pub(super) answered: Option<(SocketAddr, PublicKey)>,
}

pub(super) struct Search {
    pub(super) since: Time,
    /// The host is known to have gone, rather than being silent.
    pub(super) host_gone: bool,
    /// It has gone only by stepping down for this guest, so it may take the room over too.
    pub(super) is_host_a_rival: bool,
    /// The host's last sign of life in this search: a link that opened, or a datagram.
    pub(super) host_heard: Option<Time>,
    next_redial: Time,
    calls: BTreeMap<LinkId, Call>,
    /// The successor whose turn it is, which may be this guest.
    turn: Option<PlayerId>,
    turn_ends: Time,
    /// A player who is reported to have taken over, and so gets the next turn, with their address if they dialled
    /// us.
    pub(super) tip: Option<(PlayerId, Option<SocketAddr>)>,
    punch: HolePunch,
    round_trip: Duration,
}

impl Search {
    pub(super) fn new(now: Time, round_trip: Duration) -> Self {
        Self {
            since: now,
            host_gone: false,
            is_host_a_rival: false,
            host_heard: None,
            next_redial: now,
            calls: BTreeMap::new(),
            turn: None,
            turn_ends: now,
            tip: None,
            punch: HolePunch::new(now),
            round_trip,
        }
    }

    /// Leaves the successors alone for a while, because the host to call is known to be a new one.
    pub(super) fn postpone_turns(&mut self, now: Time) {
        self.turn_ends = now + VOTE_LIFE;
        self.punch.next_round = self.turn_ends;
    }

    pub(super) fn redial_at_once(&mut self) {
        self.next_redial = Time::default();
    }

    /// Gives the turn to a successor who has called, unless they hold this guest's hello already.
    pub(super) fn turn_to(&mut self, now: Time, successor: PlayerId, address: SocketAddr) {
        if self.voted_for() != Some(successor) {
            (self.tip, self.turn_ends) = (Some((successor, Some(address))), now);
        }
    }

    pub(super) fn end<G: Game>(&mut self, node: &mut NodeState<G>) {
        self.disconnect(node, |_| true);
        self.punch.disconnect(node);
    }

    /// Restarts the search, for when the host to dial has changed.
    pub(super) fn start_afresh<G: Game>(&mut self, node: &mut NodeState<G>, now: Time) {
        self.end(node);
        *self = Self::new(now, self.round_trip);
    }

    pub(super) fn call(&self, link: LinkId) -> Option<Call> {
        self.calls.get(&link).copied()
    }

    pub(super) fn hear(&mut self, now: Time, link: LinkId) {
        match self.call(link).filter(|call| call.answered.is_some()).map(|call| call.callee) {
            Some(Callee::Host) => self.host_heard = Some(now),
            // Only a host sends datagrams, so its welcome is on the way.
            Some(Callee::Successor(_)) => self.turn_ends = self.turn_ends.max(now + VOTE_LIFE),
            None => {}
        }
    }

    fn has_greeted_host(&self) -> bool {
        self.calls.values().any(|call| call.callee == Callee::Host && call.answered.is_some())
    }

    /// The successor who holds this guest's vote.
    pub(super) fn voted_for(&self) -> Option<PlayerId> {
        self.calls.values().find_map(|call| match call.callee {
            Callee::Successor(id) if call.answered.is_some() => Some(id),
            _ => None,
        })
    }

    pub(super) fn update<G: Game>(&mut self, node: &mut NodeState<G>, now: Time, host: &HostAddress) {
        let is_vote = |call: &Call| call.callee != Callee::Host && call.answered.is_some();
        self.disconnect(node, |call| !is_vote(call) && now - call.since > CALL_TIMEOUT);
        // A newcomer whose hello has no answer goes on calling, to tell a slow host from a dead one.
        let is_in_doubt =
            !node.has_joined() && self.host_heard.is_some_and(|heard| now - heard > ABSENT_AFTER);
        if now >= self.next_redial && !self.host_gone && (is_in_doubt || !self.has_greeted_host()) {
            self.next_redial = now + REDIAL_INTERVAL;
            self.dial(node, now, (Callee::Host, host.key), &host.addresses);
        }
        if node.roster.host.is_some() {
            self.punch.update(node, now, host.addresses.first().copied());
            if now >= self.turn_ends {
                self.next_turn(node, now, host);
            }
        }
    }

    fn next_turn<G: Game>(&mut self, node: &mut NodeState<G>, now: Time, host: &HostAddress) {
        // A call that has yet to open goes on, since two guests on bad links have twice the delay and the loss.
        self.disconnect(node, |call| call.callee != Callee::Host && call.answered.is_some());
        let (roster, tip) = (&node.roster, self.tip.take());
        // After one turn it is known who can be reached, and no time is spent on the others.
        let in_line = || {
            let is_worth_a_turn =
                |id| self.turn.is_none() || Some(id) == node.me || self.punch.has_reached(id);
            roster.guests().filter(move |guest| is_worth_a_turn(guest.id))
        };
        let tipped = tip.and_then(|(id, _)| roster.get(id));
        let next = tipped.or(in_line().find(|guest| Some(guest.id) > self.turn)).or(in_line().next());
        let Some(next) = next else { return };
        let (id, key, called_from) = (next.id, next.key, tip.and_then(|(_, address)| address));
        let listed = || addresses_of(roster, node.me, next, host.addresses.first().copied());
        let addresses = called_from.map_or_else(listed, |address| vec![address]);
        self.turn = Some(id);
        self.turn_ends = now + TURN + 3 * self.round_trip;
        if node.me != Some(id) {
            self.dial(node, now, (Callee::Successor(id), Some(key)), &addresses);
        }
    }

    fn dial<G: Game>(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        (callee, key): (Callee, Option<PublicKey>),
        addresses: &[SocketAddr],
    ) {
        for &address in addresses {
            let link = match (key, &node.relay_link.given) {
                (Some(key), _) => node.outbox.dial_player(address, key),
                (None, Some(invitation)) if address == BY_KEY => {
                    node.outbox.dial_invitation(invitation.clone())
                }
                (None, _) => node.outbox.dial(address),
            };
            self.calls.insert(link, Call { callee, since: now, answered: None });
        }
    }

    /// Whether to greet the other end of a link that has opened. Each callee is greeted on one link only.
    pub(super) fn opened<G: Game>(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        link: LinkId,
        (address, key): (SocketAddr, PublicKey),
        host: &HostAddress,
        takes_any_key: bool,
    ) -> Option<Callee> {
        self.punch.opened(node, link, key);
        let call = self.calls.remove(&link)?;
        let genuine = match call.callee {
            Callee::Host => takes_any_key || host.key.is_none_or(|expected| expected == key),
            Callee::Successor(id) => node.roster.get(id).is_some_and(|player| player.key == key),
        };
        if !genuine {
            return None;
        }
        if call.callee == Callee::Host && self.has_greeted_host() {
            self.host_heard = Some(now);
            return None;
        }
        // A new host can be called both as the host and as a successor. It would take two hellos for two games.
        if self.calls.values().any(|other| other.answered.is_some_and(|(_, greeted)| greeted == key)) {
            return None;
        }
        // There is one vote at a time, so it ends the calls to all other successors.
        let is_to_host = |call: &Call| call.callee == Callee::Host;
        self.disconnect(node, |other| is_to_host(other) == is_to_host(&call));
        self.calls.insert(link, Call { since: now, answered: Some((address, key)), ..call });
        match call.callee {
            Callee::Host => self.host_heard = Some(now),
            // It is alive, and will either welcome this guest or refuse it.
            Callee::Successor(id) => (self.turn, self.turn_ends) = (Some(id), now + CALL_TIMEOUT),
        }
        Some(call.callee)
    }

    pub(super) fn vote_counted(&mut self, now: Time) {
        self.turn_ends = now + CALL_TIMEOUT;
    }

    /// A call is over, by refusal or success. A successor's turn ends with the last call to them.
    pub(super) fn forget(&mut self, now: Time, link: LinkId) {
        if let Some(Call { callee: callee @ Callee::Successor(id), .. }) = self.calls.remove(&link)
            && self.turn == Some(id)
            && !self.calls.values().any(|call| call.callee == callee)
        {
            self.turn_ends = now;
        }
    }

    fn disconnect<G: Game>(&mut self, node: &mut NodeState<G>, which: impl Fn(&Call) -> bool) {
        for (link, _) in self.calls.extract_if(.., |_, call| which(call)) {
            node.outbox.close(link);
        }
    }
}
