//! Each real effect is delivered once, and each false one is withdrawn.

use std::collections::BTreeMap;

use hairpin_netcode::testing::{MachineId, corrupt};
use hairpin_netcode::{Effect, Event, Game, ObjectId};

use crate::gunners::{Gunners, HIT, Kind, Player, Range, Sight};
use crate::room::{awful, bad, clean, seconds};

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) real: usize,
    /// Of the real ones: those delivered before their tick was confirmed, and those delivered with another tick.
    early: usize,
    moved: usize,
    pub(crate) missed: usize,
    withdrawn: usize,
    /// Doubled or false, and never withdrawn.
    pub(crate) extra: usize,
}

/// The hits in the ticks that a host has stepped.
fn hits_of(host: &Player) -> Vec<Effect> {
    host.states().values().flat_map(|state| state.effects()).cloned().collect()
}

/// Pairs what a player was left with against the real hits, for the objects that `counts`.
pub(crate) fn tally(player: &Player, real: &[Effect], counts: impl Fn(ObjectId) -> bool) -> Tally {
    let (mut tally, mut standing, mut confirmed) = (Tally::default(), BTreeMap::new(), 0);
    for event in &player.events {
        match event {
            Event::Confirmed(tick) => confirmed = tick.state().tick().0,
            Event::Effect(id, effect) => {
                assert!(effect.kind == HIT && effect.detail::<i32>().is_some());
                assert!(standing.insert(*id, (effect, effect.tick.0 > confirmed)).is_none());
            }
            Event::EffectWithdrawn(id) => {
                tally.withdrawn += usize::from(counts(standing.remove(id).unwrap().0.object))
            }
            _ => {}
        }
    }
    let mut standing: Vec<_> = standing.into_values().filter(|(effect, _)| counts(effect.object)).collect();
    standing.sort_by_key(|(effect, _)| effect.tick);
    for hit in real.iter().filter(|hit| counts(hit.object)) {
        tally.real += 1;
        let is_it = |effect: &Effect| {
            effect.object == hit.object && effect.tick.0.abs_diff(hit.tick.0) <= Gunners::EFFECT_SLACK
        };
        match standing.iter().position(|(effect, _)| is_it(effect)).map(|place| standing.remove(place)) {
            Some((effect, is_early)) => {
                tally.early += usize::from(is_early);
                tally.moved += usize::from(effect.tick != hit.tick);
            }
            None => tally.missed += 1,
        }
    }
    Tally { extra: standing.len(), ..tally }
}

#[track_caller]
fn all_exact(range: &Range, who: &[MachineId], real: &[Effect]) -> Vec<Tally> {
    let tallies: Vec<_> = who.iter().map(|id| tally(&range.world[*id], real, |_| true)).collect();
    assert!(tallies.iter().all(|tally| tally.real > 50 && tally.missed + tally.extra == 0), "{tallies:#?}");
    tallies
}

fn everyone(range: &Range) -> Vec<MachineId> {
    [&[range.host], &range.guests[..]].concat()
}

#[test]
fn of_a_thousand_hits_on_a_bad_link_none_is_missed_or_doubled() {
    let mut range = Range::open(1, &[bad(), awful(), bad()], 1);
    range.start(Sight::Everything, 1, 155);
    range.finish(&everyone(&range));
    let tallies = all_exact(&range, &everyone(&range), &hits_of(&range.world[range.host]));
    println!("{tallies:#?}");
    let [host, guest, _, watcher] = &tallies[..] else { unreachable!() };
    assert!(host.real > 1000 && host.withdrawn + host.moved + watcher.moved == 0);
    assert!(guest.early > guest.real * 3 / 4 && guest.moved > 20 && guest.withdrawn > 20);
}

#[test]
fn a_whole_state_brings_the_effects_of_the_ticks_that_it_skips() {
    let mut range = Range::open(2, &[bad(), bad()], 1);
    range.start(Sight::Everything, 2, 30);
    for (playing_s, outage_s) in [(3.0, 5.0), (7.0, 3.5)] {
        range.world.run_for(seconds(playing_s));
        range.guests.iter().for_each(|id| range.world.conditions(*id).loss = 1.0);
        range.world.run_for(seconds(outage_s));
        range.guests.iter().for_each(|id| *range.world.conditions(*id) = bad());
    }
    range.finish(&everyone(&range));
    assert!(range.guests.iter().all(|id| range.world[*id].states().len() < 26 * 60), "no tick was skipped");
    all_exact(&range, &everyone(&range), &hits_of(&range.world[range.host]));
}

#[test]
fn the_effects_of_a_desync_are_put_right() {
    let mut range = Range::open(3, &[bad()], 0);
    range.start(Sight::Everything, 2, 30);
    for _ in 0..8 {
        range.world.run_for(seconds(3.0));
        corrupt(&mut range.world[range.guests[0]].node, |(), things| {
            for thing in things {
                if let Kind::Gunner { home, .. } = &mut thing.kind {
                    *home *= 2;
                }
            }
        });
    }
    range.finish(&everyone(&range));
    assert!(range.world[range.guests[0]].node.stats().desyncs >= 8);
    all_exact(&range, &everyone(&range), &hits_of(&range.world[range.host]));
}

#[test]
fn a_change_of_host_neither_repeats_nor_loses_one() {
    for seed in 0..4 {
        let mut range = Range::open(seed, &[awful(), clean(), bad(), bad()], 1);
        range.start(Sight::Everything, 1, 12);
        range.world.run_for(seconds(5.0));
        range.world.kill(range.host);
        let guests = range.guests.clone();
        range.finish(&guests);
        let successor = guests.iter().find(|id| range.world[**id].node.is_host()).unwrap();
        all_exact(&range, &guests, &hits_of(&range.world[*successor]));
    }
}

#[test]
fn under_a_horizon_a_guest_gets_its_own_hits_and_none_from_far_away() {
    let mut range = Range::open(4, &[bad()], 0);
    range.start(Sight::NearWithTies, 9, 40);
    range.finish(&everyone(&range));
    let (guest, real) = (&range.world[range.guests[0]], hits_of(&range.world[range.host]));
    let own = tally(guest, &real, |id| id == ObjectId(10));
    assert!(own.real > 30 && own.missed + own.extra == 0, "{own:?}");
    let far = tally(guest, &real, |id| id == ObjectId(1));
    assert!(far.real > 30 && far.missed == far.real, "{far:?}");
}
