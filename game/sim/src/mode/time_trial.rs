//! A time trial: a car alone sets off from before the last corner, and its lap begins at the line. On a sprint it
//! has a standing start, and one run.

use hairpin_content::TrackKind;

use super::{Definition, Lineup, Ranking, laps, race};
use crate::race::Race;
use crate::road::StandingPlace;

/// The run-up begins this many metres before the slowest point of the last corner.
const BEFORE_APEX: f32 = 50.0;
/// The shortest and the longest, in metres. It is never more than half a lap.
const LENGTH: [f32; 2] = [90.0, 350.0];
/// A dip in the racing line's speed is a corner if the speed before it was this many times as high.
const CORNER: f32 = 1.1;
/// A run-up that would take in a stunt begins this many sections after it.
const AFTER_STUNT: usize = 3;

pub(super) const MODE: Definition = Definition {
    id: "timetrial",
    name: "Time trial",
    about: "Alone against the clock, from a flying start",
    lineup: Lineup::Solo,
    ranking: Ranking::BestLap,
    tracks: &[TrackKind::Circuit, TrackKind::Sprint],
    laps: |_, _| 0,
    teams: Some(false),
    lead: None,
    place: |race, entries| {
        super::each(entries, |id, entry| race.standing_car(id, entry, run_up(race, entry.model)))
    },
    standings: laps::by_best_lap,
    ..race::MODE
};

/// The start of the run-up. From there a car reaches the line about as fast as on any later lap. A sprint has
/// a standing start.
pub(super) fn run_up(race: &Race, model: u8) -> StandingPlace {
    if !race.road().is_loop() {
        return StandingPlace { offset: 0.0, ..race.road().grid_place(0) };
    }
    let (speeds, spacing) = (race.racing_line(model).speeds(), race.road().spacing());
    let (mut apex, mut slowest) = (0, f32::INFINITY);
    for (behind, &speed) in speeds.iter().rev().enumerate() {
        if speed < slowest {
            (apex, slowest) = (behind, speed);
        } else if speed > CORNER * slowest {
            break;
        }
    }
    let metres = (apex as f32 * spacing + BEFORE_APEX).clamp(LENGTH[0], LENGTH[1]);
    let mut behind = ((metres / spacing) as usize).min(speeds.len() / 2);
    let is_stunt = |behind| race.road().sections()[race.road().section_behind_line(behind)].is_stunt();
    behind = (1..behind + AFTER_STUNT)
        .find(|&behind| is_stunt(behind))
        .map_or(behind, |stunt| stunt.saturating_sub(AFTER_STUNT));
    StandingPlace { behind, offset: 0.0 }
}
