//! Draws up a party: short matches that take turns between the road and an arena, with no track twice in a row.

use fastrand::Rng;

use super::playlist::{Playlist, Round, RoundRules};
use crate::{Mode, TrackChoice};

/// A mode, its length, and the built-in tracks on which it is at its best.
type Match = (Mode, u16, &'static [&'static str]);

const OPENER: Match = (Mode::Race, 2, &["orchard", "lighthouse", "farm"]);
const FOOTBALL: Match = (Mode::Football, 3, &["stadium"]);
const TAG: Match = (Mode::Tag, 2, &["docks", "stadium"]);
const DERBY: Match = (Mode::Derby, 3, &["bowl"]);
const DRIFT: Match = (Mode::Drift, 2, &["harbour", "viaduct"]);
const KNOCKOUT: Match = (Mode::Knockout, 4, &["speedbowl", "kartway"]);
const TIME_ATTACK: Match = (Mode::TimeAttack, 3, &["kartway", "quarry"]);
const ROUNDS: Match = (Mode::Rounds, 20, &["kartway", "speedbowl"]);
const FINALE: Match = (Mode::Race, 2, &["bigair", "skyway"]);

/// On a track that none of the `others` has, where there is one.
fn round((mode, length, tracks): Match, others: &[Round], random: &mut Rng) -> Round {
    let mut tracks = Vec::from_iter(tracks.iter().filter_map(|id| TrackChoice::built_in(id)));
    random.shuffle(&mut tracks);
    let track = tracks.into_iter().min_by_key(|track| others.iter().any(|other| other.track == *track));
    Round {
        mode,
        track: track.unwrap_or_else(|| TrackChoice::default_for(mode)),
        length,
        has_qualifying: false,
        rules: RoundRules::default(),
    }
}

impl Playlist {
    /// Seven rounds, which take about half an hour. It opens with a plain race and ends with stunts.
    pub fn party(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let (mut arena, mut road) = ([FOOTBALL, TAG, DERBY], [DRIFT, KNOCKOUT, TIME_ATTACK, ROUNDS]);
        random.shuffle(&mut arena);
        random.shuffle(&mut road);
        let mut rounds = Vec::new();
        for next in [OPENER, arena[0], road[0], arena[1], road[1], arena[2], FINALE] {
            rounds.push(round(next, &rounds, &mut random));
        }
        Self::new(rounds)
    }
}

/// `first`, and after it matches of other modes, `count` in all.
pub(crate) fn choices(first: Round, count: usize, random: &mut Rng) -> Vec<Round> {
    let race = if random.bool() { OPENER } else { FINALE };
    let mut matches = [race, FOOTBALL, TAG, DERBY, DRIFT, KNOCKOUT, TIME_ATTACK, ROUNDS];
    random.shuffle(&mut matches);
    let (mode, mut rounds) = (first.mode, vec![first]);
    for next in matches.into_iter().filter(|next| next.0 != mode).take(count - 1) {
        rounds.push(round(next, &rounds, random));
    }
    rounds
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hairpin_sim::TrackKind;

    use super::*;

    #[test]
    fn every_party_can_be_played_takes_turns_and_repeats_only_the_race() {
        let parties = Vec::from_iter((0..200).map(Playlist::party));
        for party in &parties {
            assert_eq!(party.clone().checked().as_ref(), Some(party));
            let in_arena = party.rounds.iter().map(|round| round.track.kind() == Some(TrackKind::Arena));
            assert!(in_arena.eq([false, true, false, true, false, true, false]));
            assert_eq!(HashSet::<Mode>::from_iter(party.rounds.iter().map(|round| round.mode)).len(), 6);
        }
        let rounds = parties.iter().flat_map(|party| &party.rounds);
        assert_eq!(HashSet::<String>::from_iter(rounds.map(|round| round.track.id())).len(), 13);
    }
}
