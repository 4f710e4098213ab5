//! Laps with a known slow corner, beside the same driver's laps without it.

use std::sync::Arc;

use hairpin_room::{Ghost, Profile, TrackChoice, Trial, TrialCourse};
use hairpin_sim::{Aids, Call, Direction, Input, PaceNote, TICK_RATE};

use super::analysis::{Analysis, Cause};

fn trial_on(track: &str, direction: Direction) -> Trial {
    let course =
        TrialCourse { track: TrackChoice::built_in(track).unwrap(), direction, ..TrialCourse::default() };
    let mut profile = Profile::default();
    profile.aids = Aids::BEGINNER;
    Trial::new(&course, &profile).unwrap()
}

fn corners(trial: &Trial) -> Vec<PaceNote> {
    let notes = PaceNote::all_on(&trial.info().track).into_iter();
    notes.filter(|note| matches!(note.call, Call::Corner(_))).collect()
}

/// Flat out with every aid, but at no more than `limit` m/s in each of the `slow` corners.
fn lap(trial: &mut Trial, slow: &[(PaceNote, f32)]) -> Arc<Ghost> {
    trial.restart();
    let mut input = Input::default();
    for tick in 0..600 * TICK_RATE {
        if tick.is_multiple_of(4) {
            let frame = trial.frame(1.0);
            let (car, is_timed) = (frame.cars[0], frame.progress[0].lap_time.0 > 0);
            let is_too_fast = |(note, limit): &(PaceNote, f32)| {
                (note.distance..note.distance + note.length).contains(&car.distance) && car.speed() > *limit
            };
            let brakes = f32::from(is_timed && slow.iter().any(is_too_fast));
            input = Input::from_axes(0.0, 1.0 - brakes, brakes);
        }
        if let Some(ended) = trial.step(input) {
            let lap = trial.last_lap().unwrap().clone();
            assert_eq!(lap.time, ended.time);
            return lap;
        }
    }
    panic!("the lap never ended");
}

#[test]
fn the_corners_that_were_driven_slowly_are_named_the_worst_first() {
    for (track, direction) in
        [("orchard", Direction::Forward), ("kartway", Direction::Reverse), ("hillclimb", Direction::Forward)]
    {
        let mut trial = trial_on(track, direction);
        let corners = corners(&trial);
        let longest =
            |from: usize, to: usize| (from..to).max_by_key(|index| corners[*index].length as u32).unwrap();
        let half = corners.len() / 2;
        let (bad, worse) = (longest(1, half), longest(half + 1, corners.len()));
        let ghost = lap(&mut trial, &[]);
        let slow = lap(&mut trial, &[(corners[bad], 7.0), (corners[worse], 3.5)]);
        let analysis = Analysis::new(&trial.info().track, &slow, Some(&ghost));

        let named = Vec::from_iter(analysis.corners.iter().map(|corner| corner.number - 1));
        assert_eq!(named[..2], [worse, bad], "{track}: {:#?}", analysis.corners);
        let lost = slow.time.seconds() - ghost.time.seconds();
        let [first, second] = [0, 1].map(|index| analysis.corners[index].loss.unwrap());
        assert!(
            (0.8 * lost..1.05 * lost).contains(&(first.0 + second.0)),
            "{track}: {first:?} {second:?} of {lost}"
        );
        assert!(
            matches!(
                [first.1, second.1],
                [Cause::Slower(_) | Cause::Stopped, Cause::Slower(_) | Cause::WayIn]
            ),
            "{track}: {first:?} {second:?}"
        );
        assert!((analysis.corners[0].lowest_speed - 3.5).abs() < 1.0, "{track}");
        let [start, end] = [analysis.points[0], analysis.points[analysis.points.len() - 1]];
        assert!(start.gap.abs() < 0.05 && (end.gap - lost).abs() < 0.05, "{track}: {start:?} {end:?} {lost}");

        let the_other_way = Analysis::new(&trial.info().track, &ghost, Some(&slow));
        assert!(
            the_other_way.corners.iter().all(|corner| ![bad, worse].contains(&(corner.number - 1))),
            "{track}"
        );
        let alone = Analysis::new(&trial.info().track, &slow, None);
        assert_eq!((alone.corners[0].number - 1, alone.corners[0].loss), (worse, None), "{track}");
        assert!(Analysis::new(&trial.info().track, &ghost, Some(&ghost)).corners.is_empty(), "{track}");
    }
}
