//! Tells the other parts of this one: its match, its entries, the chunks that it wants, and the samples that they want.

use std::sync::Arc;
use std::time::Duration;

use super::Parts;
use super::publisher::subscribed;
use crate::core::motion::Scale;
use crate::limits::{ABSENT_AFTER, DOT_INTERVAL};
use crate::session::host::authority::Authority;
use crate::session::node_state::NodeState;
use crate::session::sample_feed::{MOST_PACKETS, SAMPLE_BYTES};
use crate::wire::parts::{Phase, Running, ToPart};
use crate::{Game, Horizon, Tick, Time, wire};

/// Between two looks at the game's entries and at the chunks that are wanted.
const REVIEW_INTERVAL: Duration = Duration::from_millis(190);

#[derive(Default)]
pub(super) struct Schedule {
    /// The last tick that was sampled.
    sampled: Option<Tick>,
    next_review: Time,
    next_dots: Time,
}

impl<G: Game> Parts<G> {
    /// Call it after the match has been played.
    pub(in crate::session::host) fn share(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        authority: Option<&Authority<G>>,
    ) {
        if self.links().next().is_none() {
            // A match's last entries are kept for a part that comes back after its end. Any others would be out of date by then.
            if self.is_ending() {
                self.share_entries(node, authority);
            } else if authority.is_some() {
                self.publisher = Default::default();
            }
            return;
        }
        let (ours, phase) = (node.roster.shared_match, self.phase(node, authority.is_some()));
        let is_news = self.links().any(|link| link.told.status != Some((ours, phase)));
        let is_review = is_news || now >= self.schedule.next_review;
        if is_review {
            self.schedule.next_review = now + REVIEW_INTERVAL;
            self.share_entries(node, authority);
        }
        self.share_status(node, phase);

        let horizon = node.current.as_ref().and_then(|current| current.game.as_ref()?.horizon());
        let authority = authority.filter(|_| phase == Phase::Running);
        let running = |samples| {
            let (tick, clock) = (authority?.tick(), authority?.clock.read(now));
            Some(Running { serial: ours.serial, tick, clock: (clock - f64::from(tick.0)) as f32, samples })
        };
        if let Some((authority, horizon)) = authority.zip(horizon) {
            let tick = authority.tick();
            if self.schedule.sampled.replace(tick) != Some(tick) {
                node.remote.places.scale = Some(Scale::new(&horizon, G::TICK_RATE));
                self.sample(authority, &horizon);
            }
            if is_review {
                self.review_chunks(node, now, authority, &horizon);
            }
            for link in self.others.values_mut().filter_map(|other| other.link.as_mut()) {
                let is_listening = link.told.entries && link.estimator.silence(now) < ABSENT_AFTER;
                for _ in 0..if is_listening { MOST_PACKETS } else { 0 } {
                    let sample_of = |id| self.publisher.sample(id);
                    let Some(packet) =
                        link.samples.next_packet((now, tick), &link.estimator, SAMPLE_BYTES, &sample_of)
                    else {
                        break;
                    };
                    let is_last = packet.len() < SAMPLE_BYTES / 2;
                    link.send(now, &mut node.outbox, running(packet));
                    if is_last {
                        break;
                    }
                }
            }
        }
        // Until the round trip is known the clock is of no use, so a new link does not wait for its heartbeat.
        for link in self
            .links_mut()
            .filter(|link| link.estimator.needs_heartbeat(now) || link.estimator.owes_first_echo())
        {
            link.send(now, &mut node.outbox, running(Vec::new()));
        }
    }

    fn share_status(&mut self, node: &mut NodeState<G>, phase: Phase) {
        let (ours, leads) = (node.roster.shared_match, self.leads() == Some(true));
        for link in self.links_mut() {
            let serial = leads.then_some(node.lobby_serial);
            if std::mem::replace(&mut link.told.lobby_serial, serial) != serial
                && let Some(lobby) = node.lobby.as_ref().filter(|_| leads)
            {
                link.tell(&mut node.outbox, &ToPart::Lobby(wire::encode(lobby)));
            }
            if link.told.status.replace((ours, phase)) != Some((ours, phase)) {
                let setup = node
                    .current
                    .as_ref()
                    .filter(|_| phase.is_on())
                    .map(|current| wire::encode(&*current.setup));
                link.tell(&mut node.outbox, &ToPart::Status(ours, phase, setup.unwrap_or_default()));
            }
        }
    }

    fn share_entries(&mut self, node: &mut NodeState<G>, authority: Option<&Authority<G>>) {
        let game = node.current.as_ref().and_then(|current| current.game.as_ref());
        let entries =
            game.zip(authority).map(|(game, it)| game.part_entries(it.state(), &node.roster.players));
        let changes = entries.map(|entries| self.publisher.set_entries(entries)).unwrap_or_default();
        let (of, former_parts) = (node.roster.shared_match, &node.roster.former_parts);
        let changes = (!changes.is_empty()).then_some(ToPart::Entries { of, is_whole: false, changes });
        let links = self.others.values_mut().filter_map(|other| other.link.as_mut());
        for link in links.filter(|link| link.phase_in(of).is_some()) {
            if link.told.entries {
                changes.iter().for_each(|changes| link.tell(&mut node.outbox, changes));
            } else if let Some(changes) = self.publisher.all_entries() {
                link.tell(&mut node.outbox, &ToPart::Entries { of, is_whole: true, changes });
                link.told.entries = true;
            }
            let told = link.told.former_parts.replace(former_parts.clone());
            if !former_parts.is_empty() && told.is_none_or(|told| !Arc::ptr_eq(&told, former_parts)) {
                link.tell(&mut node.outbox, &ToPart::FormerParts(of, former_parts.to_vec()));
            }
        }
    }

    fn sample(&mut self, authority: &Authority<G>, horizon: &Horizon) {
        let [before, after] = authority.last_step();
        self.publisher.follow(after.tick(), Scale::new(horizon, G::TICK_RATE), &|id| {
            let pose = G::pose(&after.objects()[after.index_of(id)?]);
            Some([before.index_of(id).map_or(pose, |index| G::pose(&before.objects()[index])), pose])
        });
    }

    /// Subscribes to the chunks that this part's players are in, and looks at what the others' subscriptions now cover.
    fn review_chunks(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        authority: &Authority<G>,
        horizon: &Horizon,
    ) {
        let state = authority.state();
        node.remote.drop_stale_samples(now, state.tick().0.into());
        let owned = state.slots().iter().zip(state.objects()).filter(|(slot, _)| slot.owner.is_some());
        let mut wanted =
            Vec::from_iter(owned.map(|(_, object)| horizon.chunk_of(G::pose(object).position, G::TICK_RATE)));
        wanted.sort_unstable();
        wanted.dedup();
        let objects = self.publisher.chunks(horizon, G::TICK_RATE);
        let mut dots = Vec::new();
        if now >= self.schedule.next_dots {
            self.schedule.next_dots = now + (DOT_INTERVAL - REVIEW_INTERVAL / 2);
            dots.extend(
                self.publisher.dots(horizon).into_iter().map(|it| ToPart::Dots(node.roster.shared_match, it)),
            );
        }
        for link in self.links_mut() {
            if link.told.subscription != wanted {
                link.told.subscription.clone_from(&wanted);
                link.tell(&mut node.outbox, &ToPart::Subscribe(wanted.clone()));
            }
            link.samples.show(&subscribed(&objects, &link.subscription));
            dots.iter().filter(|_| link.told.entries).for_each(|dots| link.tell(&mut node.outbox, dots));
        }
    }
}
