//! A match from loading to its end, at the host.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::authority::{Authority, Owners};
use super::feed::{Feed, UpdateRound};
use super::input_delay::DelayedInputs;
use super::peer::Peer;
use super::restore::Restoration;
use super::seating::update_seats;
use super::view::{DecidedTick, View};
use super::{Host, Parts};
use crate::core::roster::Roster;
use crate::limits::LOAD_TIMEOUT;
use crate::session::node_state::{NodeState, Pilot};
use crate::wire::datagram::HostDatagram;
use crate::wire::messages::{Hello, ToGuest};
use crate::wire::receipt::OwnObjects;
use crate::{Event, Game, MatchId, ObjectId, PlayerId, Presence, PublicKey, State, Tick, TickEvent, Time};

/// Between the last player loading and the first tick, beside two of the longest round trip. Guests
/// get the state and set their clocks in it, so that all of them see the first tick.
const START_PAUSE: Duration = Duration::from_millis(200);
const MAX_START_PAUSE: Duration = Duration::from_millis(1500);
/// The least number of updates a second.
const UPDATE_RATE: u32 = 30;

struct Players<'a, 'p, G: Game> {
    now: Time,
    me: Option<PlayerId>,
    roster: &'a Roster<G::Profile>,
    peers: &'a BTreeMap<PlayerId, Peer<G>>,
    pilot: &'a mut Pilot<'p, G>,
    input_delay: u32,
    delayed: &'a mut DelayedInputs<G>,
    restoration: Option<&'a Restoration<G>>,
}

impl<G: Game> Players<'_, '_, G> {
    fn feed(&self, player: PlayerId) -> Option<&Feed<G>> {
        self.peers.get(&player)?.feed.as_ref()
    }
}

impl<G: Game> Owners<G> for Players<'_, '_, G> {
    fn update_seats(&self, game: &mut G, state: &mut State<G>, events: &mut Vec<TickEvent<G>>) {
        update_seats(game, state, events, self.roster, |player| {
            self.presence(player) == Presence::Here
                && !self.restoration.is_some_and(|restoration| restoration.awaits_any_of(player))
        });
    }

    fn presence(&self, player: PlayerId) -> Presence {
        if self.me == Some(player) || self.feed(player).is_some_and(|feed| feed.is_steering(self.now)) {
            Presence::Here
        } else if self.roster.members().any(|other| other.id == player) {
            Presence::Absent
        } else {
            Presence::Left
        }
    }

    fn input(&mut self, player: PlayerId, seat: usize, state: &State<G>, object: ObjectId) -> G::Input {
        match self.feed(player) {
            Some(feed) => feed.input(seat, state.tick().next()),
            None => self.delayed.exchange(state, object, (self.pilot)(state, object), self.input_delay),
        }
    }
}

impl<G: Game> Host<G> {
    pub(super) fn start(&mut self, node: &mut NodeState<G>, now: Time, setup: G::Setup) {
        self.cancel(node);
        let id = MatchId(node.roster.last_match.0.wrapping_add(1));
        node.roster.last_match = id;
        node.announce_players();
        let setup = Arc::new(setup);
        self.tell_all(node, &ToGuest::Load(id, setup.clone()));
        self.load(node, now, id, setup);
    }

    pub(super) fn load(&mut self, node: &mut NodeState<G>, now: Time, id: MatchId, setup: Arc<G::Setup>) {
        node.load(id, setup);
        self.wait_until = now + LOAD_TIMEOUT;
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.wait_until = Time::default();
    }

    pub(crate) fn mark_loaded(&mut self, node: &mut NodeState<G>, player: PlayerId, id: MatchId) {
        if node.match_id() == Some(id)
            && let Some(player) = node.roster.get_mut(player).filter(|player| player.loaded != Some(id))
        {
            player.loaded = Some(id);
            node.announce_players();
        }
    }

    pub(crate) fn cancel(&mut self, node: &mut NodeState<G>) {
        if node.current.is_some() {
            self.tell_all(node, &ToGuest::Cancel);
            self.close_match(node, None);
        }
    }

    /// Ends the match with the state that it has now.
    pub(super) fn finish_now(&mut self, node: &mut NodeState<G>) {
        let Some(authority) = self.authority.take() else { return self.cancel(node) };
        if !node.require_sendable(authority.state()) {
            return self.cancel(node);
        }
        for peer in self.peers.values_mut() {
            let final_message = peer.feed.as_ref().map_or(ToGuest::Cancel, |feed| {
                let ticks = feed.missing(&authority.log, authority.tick());
                ToGuest::Finish(ticks, authority.state().snapshot())
            });
            peer.tell_remote_entries(node);
            peer.tell_effects(node);
            peer.tell(node, &final_message);
        }
        self.close_match(node, Some(authority.state().clone()));
    }

    fn close_match(&mut self, node: &mut NodeState<G>, last: Option<State<G>>) {
        (self.authority, self.inherited, self.restoration) = (None, None, None);
        self.peers.values_mut().for_each(|peer| peer.feed = None);
        node.end_match(last);
        node.roster.players.retain(|player| player.presence != Presence::Left);
        node.announce_players();
    }

    pub(super) fn start_pause(&self) -> Duration {
        let longest_rtt = self.peers.values().map(|peer| peer.estimator.rtt().unwrap_or_default()).max();
        longest_rtt.map_or(Duration::ZERO, |rtt| (START_PAUSE + 2 * rtt).min(MAX_START_PAUSE))
    }

    fn begin_when_loaded(&mut self, node: &mut NodeState<G>, now: Time) {
        let Some(current) = &mut node.current else { return };
        let Some(game) = &mut current.game else { return };
        let awaited = node.roster.guests().any(|guest| {
            guest.seats > 0 && guest.presence == Presence::Here && guest.loaded != Some(current.id)
        });
        // In a split room the match begins when it does in the part that leads.
        let parts = self.parts.as_ref();
        let awaited = (awaited || parts.is_some_and(|parts| parts.leads() == Some(false)))
            && parts.is_none_or(|parts| parts.clock(now).is_none());
        if awaited && now < self.wait_until && self.inherited.is_none() {
            return;
        }
        let (mut pause, is_new) = (self.start_pause(), self.inherited.is_none());
        if node.roster.nameplate.is_some() {
            // Rooms of one server that begin together would otherwise have every tick fall due together.
            pause += Duration::from_secs(1) / G::TICK_RATE * (node.roster.room.0 % 256) as u32 / 32;
        }
        let state = match self.inherited.take().map(|state| state.check(game)) {
            None => State::new(game.start()),
            Some(Ok(state)) => state,
            Some(Err(_)) => return self.cancel(node),
        };
        if !node.require_sendable(&state) {
            return self.cancel(node);
        }
        self.begin(node, state, now, pause);
        self.keep_time(node, now, is_new);
        node.announce_start();
    }

    /// Goes on from `state`, with the objects that players have brought back so far.
    pub(super) fn begin(&mut self, node: &mut NodeState<G>, mut state: State<G>, now: Time, pause: Duration) {
        let game = node.current.as_ref().and_then(|current| current.game.as_ref());
        if let Some((restoration, game)) = self.restoration.as_mut().zip(game) {
            restoration.take_due(game, &state).into_iter().for_each(|held| _ = state.put(held));
        }
        self.delayed = DelayedInputs::new();
        node.effects.jump(state.tick(), None, &mut node.events);
        self.authority = Some(Authority::new(state, now, pause));
    }

    pub(super) fn take_receipts(&mut self, node: &NodeState<G>, key: PublicKey, hello: &Hello<G>, now: Tick) {
        if let Some((restoration, player)) = self.restoration.as_mut().zip(node.roster.by_key(key)) {
            restoration.offer_receipts(player.id, &hello.receipts, now);
        }
    }

    pub(super) fn play(&mut self, node: &mut NodeState<G>, now: Time, pilot: &mut Pilot<'_, G>) {
        match &self.authority {
            None => self.begin_when_loaded(node, now),
            Some(_) if self.parts.as_ref().is_some_and(Parts::is_ending) => return,
            Some(_) => self.keep_time(node, now, false),
        }
        let (Some(authority), Some(current)) = (&mut self.authority, &node.current) else { return };
        let Some(game) = &current.game else { return };

        let (horizon, match_id) = (game.horizon(), current.id);
        let mut has_sent_state = false;
        for (id, peer) in self.peers.iter_mut().filter(|(_, peer)| peer.feed.is_none()) {
            if let Some(player) = node.roster.get(*id).filter(|player| player.loaded == Some(match_id)) {
                let state = authority.state();
                let view =
                    horizon.filter(|_| player.seats > 0).map(|horizon| View::new(*id, state, &horizon));
                let holds_all = view.as_ref().is_none_or(|view| view.held.len() == state.slots().len());
                if let Some(recorded) = peer.recorded.take().filter(|_| holds_all) {
                    peer.tell(node, &ToGuest::Bridge(authority.log.run(recorded, state.tick(), usize::MAX)));
                }
                peer.feed =
                    Some(Feed::new(now, state, &node.effects, view, &peer.estimator, &mut node.outbox));
                has_sent_state = true;
            }
        }
        if has_sent_state && !node.require_sendable(authority.state()) {
            return;
        }

        while authority.is_due(now)
            && let Some(game) = node.current.as_mut().and_then(|current| current.game.as_mut())
        {
            if let Some(restoration) = &mut self.restoration {
                // The game thinks that an object which is waiting to be restored is lost, and would replace it.
                let replaces =
                    |event: &_| matches!(event, TickEvent::Insert(id, ..) if restoration.awaits(*id));
                authority.events.retain(|event| !replaces(event));
                let due = restoration.take_due(game, authority.state()).into_iter();
                authority
                    .events
                    .extend(due.map(|(slot, _, object)| TickEvent::Insert(slot.id, slot.owner, object)));
            }
            let mut players = Players {
                now,
                me: node.me,
                roster: &node.roster,
                peers: &self.peers,
                pilot,
                input_delay: node.config.input_delay,
                delayed: &mut self.delayed,
                restoration: self.restoration.as_ref(),
            };
            let (tick, changes) = authority.step(game, &mut players);
            let mut views =
                self.peers.values_mut().filter_map(|peer| peer.feed.as_mut()?.view.as_mut()).peekable();
            if let Some(horizon) = horizon.filter(|_| views.peek().is_some()) {
                let decided = DecidedTick::new(game, horizon, authority.last_step(), &tick.events, &changes);
                views.for_each(|view| view.follow(game, &decided));
            }
            let is_keyframe = authority.tick().0.is_multiple_of(G::TICK_RATE);
            let is_over = game.is_over(authority.state());
            if let Some(checkpoint_signer) =
                self.checkpoint_signer.as_mut().filter(|_| is_keyframe && !is_over)
            {
                checkpoint_signer.seal(node, &mut self.peers, Some(authority.state()));
            }
            if let Some(receipt_signer) =
                self.receipt_signer.as_ref().filter(|_| is_keyframe && horizon.is_some())
            {
                for (id, peer) in &mut self.peers {
                    let own = OwnObjects::of(*id, match_id, authority.state());
                    if peer.feed.as_ref().is_some_and(|feed| feed.is_steering(now)) && !own.objects.is_empty()
                    {
                        peer.tell(node, &ToGuest::Receipt(own.tick, own.sign(receipt_signer)));
                    }
                }
            }
            if !self.peers.is_empty() {
                authority.recent.keep(&tick.result, node.me.is_none());
            }
            node.events.extend(node.config.reports_ticks.then_some(Event::Confirmed(tick)));
            node.effects.confirm(authority.state(), &mut node.events);
            node.stats.confirm(now, authority.state().objects().len());
            if is_over {
                return self.finish(node, now);
            }
        }

        // Rounds are counted on the clock, which also runs in the pause before the first tick.
        let ticks_a_round = f64::from((G::TICK_RATE / UPDATE_RATE).max(1));
        let round = (authority.clock.read(now) / ticks_a_round).floor();
        self.next_round = authority.clock.time_of((round + 1.0) * ticks_a_round);
        if self.last_round.replace(round as i64) == Some(round as i64) || self.peers.is_empty() {
            return;
        }
        let (state, match_tag) = (authority.state(), match_id.tag());
        let remote = horizon.filter(|_| node.roster.is_split).map(|horizon| {
            self.remote_index.update(now, state.tick(), &node.remote.places);
            (&node.remote, &self.remote_index, horizon)
        });
        let round = UpdateRound {
            remote,
            match_tag,
            state,
            hashes: state.hashes(),
            effects: &node.effects,
            log: &authority.log,
            clock: authority.clock.read(now),
        };
        let dots = horizon.and_then(|horizon| self.dots.page(now, state, &horizon));
        let dots = dots.map(|dots| HostDatagram::<G>::Dots(match_tag, dots));
        let mut has_sent_state = false;
        for peer in self.peers.values_mut() {
            has_sent_state |= peer.send_round(now, &round, &mut node.outbox);
            let Some(feed) = &peer.feed else { continue };
            if let Some(dots) = dots.as_ref().filter(|_| feed.view.is_some() && feed.is_steering(now)) {
                peer.estimator.send(now, &mut node.outbox, dots);
            }
        }
        if has_sent_state {
            node.require_sendable(state);
        }
    }
}
