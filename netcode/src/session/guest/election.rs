//! Counts the votes of guests who have lost the host and turned to this one.

use std::time::Duration;

use super::search::{Search, VOTE_LIFE};
use crate::session::handshake::{Caller, refuse};
use crate::session::node_state::NodeState;
use crate::session::tick_log::TickLog;
use crate::wire::messages::{Hello, ToGuest};
use crate::{Game, LinkId, Presence, Refusal, Tick, Time};

/// A voter may notice the silence a little before this guest does, so its vote is held this long
/// before it is told that the host is fine.
const DOUBT: Duration = Duration::from_millis(400);
/// A majority waits this long for the rest, one of whom may hold a newer tick.
const GRACE: Duration = Duration::from_millis(150);
/// With a horizon it waits longer, since the objects of a voter who comes later stand still until then.
const GRACE_WITH_A_HORIZON: Duration = Duration::from_millis(900);

struct Ballot<G: Game> {
    caller: Caller,
    hello: Hello<G>,
    cast: Time,
    counted: bool,
}

pub(super) struct Election<G: Game> {
    ballots: Vec<Ballot<G>>,
    majority_since: Option<Time>,
}

impl<G: Game> Election<G> {
    pub(super) fn new() -> Self {
        Self { ballots: Vec::new(), majority_since: None }
    }

    /// `received` is the newest tick that this guest could go on from, if it holds a state of the match.
    pub(super) fn cast(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        caller: Caller,
        hello: Hello<G>,
        received: Option<Tick>,
    ) {
        let roster = &node.roster;
        let valid = hello.returning.as_ref().is_some_and(|returning| {
            let voter_is_playing = returning.ticks.last.0 > 0 && returning.known_match == node.match_id();
            // If this guest is further behind, the voter's ticks leave a gap after its own, and the match would go
            // back in time.
            let reach = (TickLog::SECONDS - 1) * G::TICK_RATE;
            let is_close_enough = received.is_some_and(|own| returning.ticks.last.since(own) <= reach);
            returning.room == roster.room
                && returning.epoch <= roster.epoch
                && (is_close_enough || !voter_is_playing)
        });
        let from_a_guest = roster.guests().any(|guest| guest.key == caller.key && Some(guest.id) != node.me);
        if !valid || !from_a_guest || roster.host.is_none() {
            return refuse(node, caller.link, Refusal::NotHosting);
        }
        self.refuse(node, |ballot| ballot.caller.key == caller.key);
        self.ballots.push(Ballot { caller, hello, cast: now, counted: false });
    }

    pub(super) fn withdraw(&mut self, link: LinkId) {
        self.ballots.retain(|ballot| ballot.caller.link != link);
    }

    pub(super) fn refuse_all(&mut self, node: &mut NodeState<G>) {
        self.refuse(node, |_| true);
    }

    fn refuse(&mut self, node: &mut NodeState<G>, which: impl Fn(&Ballot<G>) -> bool) {
        for ballot in self.ballots.extract_if(.., |ballot| which(ballot)) {
            let missed_takeover = ballot.hello.returning.is_some_and(|voter| voter.epoch < node.roster.epoch);
            match node.roster.host.filter(|_| missed_takeover) {
                Some(host) => node.outbox.close_with(ballot.caller.link, &ToGuest::<G>::Moved(host)),
                None => refuse(node, ballot.caller.link, Refusal::NotHosting),
            }
        }
    }

    /// Whether this guest has won. `search` is its own, if it has lost the host too.
    pub(super) fn update(&mut self, node: &mut NodeState<G>, now: Time, search: Option<&Search>) -> bool {
        let life = if search.is_some() { VOTE_LIFE } else { DOUBT };
        self.refuse(node, |ballot| now - ballot.cast > life);
        let Some(search) = search.filter(|_| node.roster.host.is_some()) else {
            self.majority_since = None;
            return false;
        };
        for ballot in self.ballots.iter_mut().filter(|ballot| !ballot.counted) {
            ballot.counted = true;
            node.outbox.message(ballot.caller.link, &ToGuest::<G>::Counted);
        }

        let electorate = self.electorate(node);
        // Two guests who vote for each other at once must not both win, so the later in line gives way.
        let own_vote = search.voted_for().is_none_or(|other| Some(other) > node.me);
        let votes = self.ballots.len() + 1;
        // A lone guest cannot tell a dead host from its own outage.
        let witnessed = votes > 1 || search.host_gone;
        if !(own_vote && witnessed && 2 * votes > electorate) {
            self.majority_since = None;
            return false;
        }
        let horizon = node.current.as_ref().and_then(|current| current.game.as_ref()?.horizon());
        let grace = if horizon.is_some() { GRACE_WITH_A_HORIZON } else { GRACE };
        votes == electorate || now - *self.majority_since.get_or_insert(now) >= grace
    }

    /// The number of guests who can vote. Those whom the host had already lost count only if they have voted.
    pub(super) fn electorate(&self, node: &NodeState<G>) -> usize {
        let voted = |key| self.ballots.iter().any(|ballot| ballot.caller.key == key);
        let guests = node.roster.guests();
        guests
            .filter(|guest| guest.presence == Presence::Here || Some(guest.id) == node.me || voted(guest.key))
            .count()
    }

    pub(super) fn take_voters(&mut self) -> Vec<(Caller, Hello<G>)> {
        self.ballots.drain(..).map(|ballot| (ballot.caller, ballot.hello)).collect()
    }
}
