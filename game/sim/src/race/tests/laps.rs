//! Laps, times, cuts and the end of a race.

use super::*;

fn reverse() -> Input {
    Input::from_axes(0.0, 0.0, 1.0)
}

#[test]
fn cars_are_held_until_five_lights_go_out() {
    let mut heat = Heat::gridded(source("summit"), Direction::Forward, 1, &[GT]);
    let (start, mut lit) = (heat.car(0).position(), Vec::new());
    while let RacePhase::Countdown { lights, .. } = heat.race.phase(&heat.state) {
        lit.push(lights);
        heat.step(&[flat_out()]);
    }
    lit.dedup();
    assert_eq!(lit, [0, 1, 2, 3, 4, 5]);
    assert!(heat.car(0).position().distance(start) < 0.05);
    assert!(heat.scratch.telemetry()[0].rpm > 6000.0, "the engine revs on the grid");
    heat.run(1.0, |_, _| flat_out());
    assert!(heat.speed(0) > 5.0);
    assert_eq!(heat.progress(0).race_time, Millis(1000));
}

#[test]
fn reversing_over_the_line_and_crossing_it_again_gains_nothing() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
    heat.put(1, 60.0, 4.0, 0.0);
    for _ in 0..3 {
        let only_first =
            |input: Input| move |_: &Heat, car: usize| if car == 0 { input } else { Input::default() };
        assert!(heat.run_until(9.0, |heat| heat.distance(0) > 8.0, only_first(flat_out())));
        assert!(heat.run_until(12.0, |heat| heat.distance(0) < -8.0, only_first(reverse())));
    }
    let standing = heat.standing(0);
    assert_eq!((standing.laps_done, standing.best_lap, standing.outcome), (0, None, Outcome::Racing));
    assert_eq!(heat.standings()[0].car, CarId(1));
}

#[test]
fn touching_the_first_gates_and_turning_back_gains_nothing_and_brings_a_warning() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT]);
    assert!(heat.run_until(30.0, |heat| heat.distance(0) > 450.0, |heat, _| heat.hold_lane(0, 0.0, 40.0)));
    assert_eq!(heat.car(0).laps.timing.splits_this_lap(), 2);
    assert!(!heat.progress(0).wrong_way);

    heat.put_turned(0, 450.0, 0.0, 30.0, 180.0);
    assert!(heat.run_until(1.5, |heat| heat.progress(0).wrong_way, |_, _| flat_out()));
    assert!(heat.run_until(20.0, |heat| heat.distance(0) < -20.0, |_, _| flat_out()));
    heat.put(0, -20.0, 0.0, 30.0);
    heat.run(3.0, |_, _| flat_out());
    let progress = heat.progress(0);
    assert_eq!(
        (progress.lap, progress.last_lap, progress.finished, progress.wrong_way),
        (1, None, false, false)
    );
}

#[test]
fn a_lap_counts_once_on_the_grass_along_either_barrier_or_in_the_air() {
    for (name, side, lift) in
        [("grass", 0.6, 0.0), ("left", -1.0, 0.0), ("right", 1.0, 0.0), ("air", 0.0, 6.0)]
    {
        let mut heat = Heat::new(RUNWAY, 2, &[GT]);
        let line = heat.race.road().length();
        let offset = heat.against_barrier(0, line - 16.0, 1.0) * side;
        heat.put_turned(0, line - 16.0, offset * 0.99, 40.0, 3.0 * side.trunc());
        heat.alter(0, |motion| motion.velocity.y += lift);
        let input = Input::from_axes(side.trunc(), 1.0, 0.0);
        assert!(heat.run_until(1.0, |heat| heat.progress(0).lap == 2, |_, _| input), "{name}");

        let wheels = heat.scratch.telemetry()[0].wheels;
        let as_meant = match name {
            "grass" => wheels.iter().all(|wheel| wheel.surface.is_loose()),
            "air" => wheels.iter().all(|wheel| wheel.contact.is_none()),
            _ => heat.run_until(0.1, |heat| heat.touching(0, ContactKind::Barrier), |_, _| input),
        };
        assert!(as_meant, "{name}");
        heat.run(3.0, |_, _| input);
        assert_eq!((heat.standing(0).laps_done, heat.standing(0).resets), (1, 0), "{name}");
    }
}

/// Drives the runway's hairpin in a lane, and gives when a cut was first announced, if it was, and
/// how long it took to be well down the next straight.
fn through_the_hairpin(offset: f32, corner_speed: f32) -> (Option<f32>, f32, Heat) {
    let mut heat = Heat::new(RUNWAY, 1, &[ROADSTER]);
    heat.put(0, HAIRPIN - 20.0, offset, corner_speed);
    let mut announced = None;
    let done = |heat: &Heat| {
        announced = announced.or(heat.progress(0).cut.then(|| heat.progress(0).race_time.seconds()));
        heat.distance(0) > HAIRPIN + 250.0
    };
    assert!(heat.run_until(40.0, done, |heat, _| match heat.distance(0) - HAIRPIN {
        ..60.0 => heat.hold_lane(0, offset, corner_speed),
        _ => heat.hold_lane(0, offset.clamp(-4.0, 4.0), 60.0),
    }));
    (announced, heat.progress(0).race_time.seconds(), heat)
}

#[test]
fn running_wide_at_a_hairpin_stands() {
    let (announced, _, heat) = through_the_hairpin(-11.0, 12.0);
    assert_eq!(announced, None);
    assert!(!heat.car(0).laps.timing.spoiled);
}

#[test]
fn cutting_a_hairpin_is_announced_within_two_seconds_and_is_slower() {
    let (announced, clean, _) = through_the_hairpin(4.5, 14.0);
    assert_eq!(announced, None);
    for (offset, speed) in [(10.0, 9.0), (12.5, 9.0), (12.5, 11.0)] {
        let (announced, time, heat) = through_the_hairpin(offset, speed);
        let corner_begins = 20.0 / speed;
        assert!(announced.is_some_and(|at| at < corner_begins + 2.0), "{offset} m: {announced:?}");
        assert!(time > clean + 0.5, "{offset} m: {time} s, and {clean} s clean");
        assert!(
            heat.car(0).laps.timing.spoiled && !heat.progress(0).cut,
            "the lap is spoiled, and the debt paid"
        );
    }
}

#[test]
fn flying_across_the_infield_is_announced_and_gains_nothing() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT]);
    heat.put_turned(0, 400.0, 10.0, 45.0, 80.0);
    heat.alter(0, |motion| motion.position.y += 6.0);
    assert!(heat.run_until(2.0, |heat| heat.progress(0).cut, |_, _| flat_out()));
    assert!(heat.run_until(2.0, |heat| heat.standing(0).resets == 1, |_, _| flat_out()));
    assert!((398.0..404.0).contains(&heat.distance(0)), "{}", heat.distance(0));
}

#[test]
fn a_cut_spoils_the_best_lap_and_time_still_owed_is_added_at_the_flag() {
    let mut heat = Heat::new(RUNWAY, 1, &[ROADSTER]);
    heat.put(0, HAIRPIN - 20.0, 12.5, 9.0);
    heat.run_until(9.0, |heat| heat.progress(0).cut, |heat, _| heat.hold_lane(0, 12.5, 9.0));
    heat.put(0, heat.race.road().length() - 10.0, 0.0, 30.0);
    assert!(heat.run_until(2.0, Heat::is_over, |_, _| flat_out()));
    let standing = heat.standing(0);
    assert!(standing.time.unwrap().since(heat.progress(0).last_lap.unwrap()) > Millis(500));
    assert_eq!(standing.best_lap, None);
}

#[test]
fn a_lap_has_one_time_everywhere_and_its_sectors_add_up_to_it() {
    let mut heat = Heat::new(TEST_TRACK.source, 3, &[GT]);
    let mut drivers = heat.drivers(AiLevel::Hard, Device::Pad);
    let mut laps = Vec::new();
    for lap in 1..=3 {
        let mut gap = None;
        let done = |heat: &Heat| {
            let done = heat.standing(0).laps_done == lap;
            gap = if done { gap } else { heat.progress(0).gap_to_best };
            done
        };
        assert!(heat.run_until(30.0, done, &mut drivers));
        let progress = heat.progress(0);
        let time = progress.last_lap.unwrap();
        assert_eq!(progress.sectors.iter().map(|sector| sector.unwrap().0).sum::<u32>(), time.0);
        let true_gap = laps.iter().min().map(|best: &Millis| time.0 as i32 - best.0 as i32);
        assert!(
            gap.zip(true_gap).map_or(lap == 1, |(live, real)| (live - real).abs() < 10),
            "{gap:?} {true_gap:?}"
        );
        laps.push(time);
    }
    let (standing, progress) = (heat.standing(0), heat.progress(0));
    assert_eq!(standing.time, Some(Millis(laps.iter().map(|lap| lap.0).sum())));
    assert_eq!(standing.time, Some(progress.race_time));
    assert_eq!(standing.best_lap, laps.iter().min().copied());
    assert_eq!((standing.best_lap, progress.lap_time, progress.lap), (progress.best_lap, laps[2], 3));
}

#[test]
fn a_finish_within_one_tick_is_decided_by_the_millisecond() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
    for (car, offset) in [(0, -3.0), (1, 3.0)] {
        heat.put(car, heat.race.road().length() - 20.0, offset, 40.0);
    }
    heat.alter(1, |motion| motion.position += motion.forward() * 0.2);
    assert!(heat.run_until(1.0, Heat::is_over, |_, _| Input::default()));
    let standings = heat.standings();
    assert_eq!(standings[0].car, CarId(1));
    assert!((4..=6).contains(&standings[1].gap.0), "20 cm at 40 m/s is 5 ms, not {}", standings[1].gap);
}

#[test]
fn a_timer_lets_the_slow_finish_places_the_moving_and_drops_the_parked() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT; 4]);
    let line = heat.race.road().length();
    let (winner, slow, crawling, parked) = (0, 1, 2, 3);
    let speeds = [6.0, 6.0, 4.0, 0.0];
    for (car, distance) in [(winner, line - 6.0), (slow, line - 156.0), (crawling, 300.0), (parked, 700.0)] {
        heat.put(car, distance, 0.0, speeds[car]);
    }
    let drive = |heat: &Heat, car: usize| heat.hold_lane(car, 0.0, speeds[car]);
    assert!(heat.run_until(2.0, |heat| heat.progress(winner).finished, drive));
    assert_eq!(heat.race.phase(&heat.state), RacePhase::Finishing { remaining: Millis(45_000) });
    assert!(heat.run_until(45.1, Heat::is_over, drive));

    let results = heat.standings();
    let outcomes: Vec<_> = results.iter().map(|standing| (standing.car.index(), standing.outcome)).collect();
    use Outcome::*;
    assert_eq!(outcomes, [(winner, Finished), (slow, Finished), (crawling, Placed), (parked, DidNotFinish)]);
    assert!((24.0..27.0).contains(&results[1].gap.seconds()));

    heat.run(15.0, |_, car| if car == parked { flat_out() } else { Input::default() });
    assert_eq!(heat.standings(), results, "nothing that happens afterwards changes the results");
}

#[test]
fn nobody_waits_for_a_parked_or_retired_car() {
    let mut heat = Heat::new(TEST_TRACK.source, 1, &[GT; 3]);
    heat.car_mut(2).apply(CarChange::Retire);
    let mut drivers = heat.drivers(AiLevel::Hard, Device::Pad);
    assert!(heat.run_until(16.0, Heat::is_over, |heat, car| if car == 0 {
        drivers(heat, car)
    } else {
        Input::default()
    }));
    assert_eq!([0, 1, 2].map(|car| heat.standing(car).finished()), [true, false, false]);
}

#[test]
fn the_gap_to_the_leader_is_the_time_since_it_passed() {
    let mut heat = Heat::new(source("orchard"), 1, &[GT, GT]);
    let mut drivers = heat.drivers(AiLevel::Expert, Device::Pad);
    let mut drive = |heat: &Heat, car: usize| match (car, heat.race.clock(&heat.state).0) {
        (1, ..4000) => Input::default(),
        _ => drivers(heat, car),
    };
    heat.run(15.0, &mut drive);
    for _ in 0..6 {
        let (mark, then) = (heat.distance(0), heat.race.clock(&heat.state));
        heat.run_until(9.0, |heat| heat.distance(1) > mark, &mut drive);
        let real = heat.race.clock(&heat.state).since(then).seconds();
        assert!(
            (heat.standing(1).gap.seconds() / real - 1.0).abs() < 0.1,
            "{} for {real}",
            heat.standing(1).gap
        );
    }
}
