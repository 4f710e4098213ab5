//! Staggered starts, and where each mode starts on each kind of track.

use super::*;
use crate::Feature;

const DASH: &str = "format = 2\nname = 'Dash'\nlandscape = 'canyon'\nkind = 'sprint'\nhills = 0
points = [{ x = 0, z = 0 }, { x = 150, z = 0 }, { x = 300, z = 0 }]";

fn in_mode(mode: Mode, source: &str, models: &[u8]) -> Heat {
    let mut heat = Heat::gridded(source, Direction::Forward, mode.laps(3, models.len()), models);
    heat.race.rules.mode = mode;
    let entries =
        Vec::from_iter(models.iter().map(|&model| Entry { model, aids: Aids::STANDARD, ..Entry::default() }));
    (heat.state, heat.entities) = heat.race.start(&entries);
    heat
}

#[test]
fn each_car_of_a_stage_has_the_same_start_and_its_own_clock() {
    let mut heat = in_mode(Mode::Stage, DASH, &[ROADSTER, FORMULA, ROADSTER]);
    let (line, mut lamps) = (heat.car(0).position(), Vec::new());
    let is_over = |heat: &Heat| {
        let (phase, tick) = (heat.race.phase(&heat.state), heat.state.tick);
        if let RacePhase::Countdown { lights, .. } = Mode::Stage.phase_of(phase, tick, CarId(2)) {
            lamps.push(lights);
            assert!(heat.speed(2) < 0.5 && heat.progress(2).race_time == Millis(0));
            let is_at_the_line = heat.car(2).position().distance(line) < 0.1;
            assert!(if lights > 0 { is_at_the_line } else { is_at_the_line || heat.car(2).is_ghost() });
        }
        heat.is_over()
    };
    assert!(heat.run_until(60.0, is_over, |_, _| flat_out()));
    lamps.dedup();
    assert_eq!(lamps, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_stage_is_won_by_the_shortest_time_and_not_by_the_first_home() {
    let mut heat = in_mode(Mode::Stage, DASH, &[ROADSTER, FORMULA, ROADSTER]);
    assert!(heat.run_until(30.0, |heat| heat.car(0).has_finished(), |_, _| flat_out()));
    let so_far = heat.standings();
    assert!(
        so_far[0].car == CarId(1) && !so_far[0].finished() && heat.standing(0).gap > Millis(100),
        "{so_far:?}"
    );

    assert!(heat.run_until(30.0, Heat::is_over, |_, _| flat_out()));
    let [first, fast, last] = [0, 1, 2].map(|car| heat.standing(car).time.unwrap().0);
    assert!(first.abs_diff(last) <= 5, "{first} against {last}");
    assert_eq!((heat.standings()[0].car, heat.standing(0).gap), (CarId(1), Millis(first - fast)));
}

#[test]
fn the_ai_drives_a_lap_of_a_circuit_as_a_stage_past_those_who_still_wait() {
    let mut heat = in_mode(Mode::Stage, TEST_TRACK.source, &[GT; 12]);
    let drivers = heat.drivers(AiLevel::Hard, Device::Pad);
    assert!(heat.run_until(120.0, Heat::is_over, drivers));
    let standings = heat.standings();
    assert!(
        standings.iter().all(|car| car.finished() && car.laps_done == 1 && car.resets == 0),
        "{standings:?}"
    );
    assert!(standings.is_sorted_by_key(|car| car.time) && standings[11].gap < Millis(3000), "{standings:?}");
}

#[test]
fn a_car_that_stays_at_the_line_holds_nobody_up() {
    let mut heat = in_mode(Mode::Stage, DASH, &[GT, GT]);
    assert!(heat.run_until(40.0, Heat::is_over, |_, car| if car == 0 {
        Input::default()
    } else {
        flat_out()
    }));
    assert_eq!([0, 1].map(|car| heat.standing(car).outcome), [Outcome::DidNotFinish, Outcome::Finished]);
    assert!(heat.standings()[0].car == CarId(1) && heat.distance(0) < 0.0);
}

#[test]
fn a_time_trial_on_a_sprint_is_timed_as_a_stage_is_so_backing_up_for_a_run_gains_nothing() {
    let time = |mode, backing: f32| {
        let mut heat = in_mode(mode, DASH, &[GT]);
        heat.run_until(5.0, |heat| heat.state.tick == START_TICK, |_, _| flat_out());
        heat.run(backing, |_, _| Input::from_axes(0.0, 0.0, 1.0));
        assert!(heat.run_until(40.0, Heat::is_over, |_, _| flat_out()));
        heat.car(0).best_lap().unwrap().0
    };
    let trial = time(Mode::TimeTrial, 0.0);
    assert!(trial.abs_diff(time(Mode::Stage, 0.0)) <= 5 && time(Mode::TimeTrial, 4.0) > trial + 4000);
}

#[test]
fn nobody_starts_a_track_day_in_a_stunt_or_too_near_one() {
    let park = "format = 2\nname = 'Park'\nlandscape = 'canyon'\npoints = [
        { x = 0, z = 0 }, { x = 190, z = 0, gap = 20 }, { x = 500, z = 0, radius = 60 }, { x = 500, z = 200, radius = 60 },
        { x = 100, z = 200, loop = 26 }, { x = -400, z = 200, radius = 60 }, { x = -400, z = 0, radius = 60 },
        { x = -190, z = 0, gap = 20 }]";
    let mut heat = in_mode(Mode::TrackDay, park, &[GT; 40]);
    let mut places = Vec::from_iter(heat.entities.iter().map(Entity::position));
    for id in 40..70 {
        let entry = Entry { model: GT, aids: Aids::STANDARD, ..Entry::default() };
        let car = heat.race.newcomer(CarId(id), entry, SpawnArea::BeforeTheLine, &places, &[]);
        places.push(car.position());
        heat.entities.push(Entity::Car(car));
    }
    let road = heat.race.road();
    assert!(road.sections().iter().any(|at| at.feature == Some(Feature::Loop)));
    for car in heat.entities.cars() {
        let section = car.laps.distance.section(road);
        assert!((0..95).all(|by| !road.section(section, by).is_stunt()), "{:?} at {section}", car.id);
    }
}

#[test]
fn every_kind_of_track_has_a_mode_for_a_room() {
    let kinds = [TrackKind::Circuit, TrackKind::Sprint, TrackKind::Arena];
    assert_eq!(
        kinds.map(|kind| Mode::Knockout.or_suited_to(kind)),
        [Mode::Knockout, Mode::Race, Mode::TrackDay]
    );
    assert_eq!(kinds.map(|kind| Mode::Race.has_choice_of_laps(kind)), [true, false, false]);
    assert!(!Mode::Stage.has_choice_of_laps(TrackKind::Circuit));
}
