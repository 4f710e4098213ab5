//! Gaps, loops and wall rides.

use super::open_ground::straight;
use super::*;
use crate::world::Hazard;

const PARK: &str = "format = 2\nname = 'Park'\nlandscape = 'canyon'\nwidth = 11\npoints = [
    { x = 0, z = 0 }, { x = 150, z = 0, boost = true }, { x = 320, z = 0, loop = 26 },
    { x = 640, z = 0, radius = 70, wall_ride = 70 }, { x = 640, z = 260, radius = 60 }, { x = 250, z = 260, gap = 20 },
    { x = -150, z = 260, radius = 60, tunnel = true }, { x = -150, z = 0, radius = 60 }]";

fn with_stunt(keys: &str) -> String {
    straight("").replace("x = 500, z = 0", &format!("x = 500, z = 0, {keys}"))
}

#[test]
fn the_ai_takes_every_stunt_both_ways_in_every_car() {
    for (direction, level, device) in [
        (Direction::Forward, AiLevel::Expert, Device::Pad),
        (Direction::Reverse, AiLevel::Easy, Device::Keyboard),
    ] {
        let mut heat = Heat::gridded(PARK, direction, 1, &MODELS);
        let drivers = heat.drivers(level, device);
        let mut upside_down = [false; 4];
        let is_over = |heat: &Heat| {
            (0..4).for_each(|car| upside_down[car] |= heat.motion(car).up().y < -0.95);
            heat.is_over()
        };
        assert!(heat.run_until(150.0, is_over, drivers), "{:?}", heat.standings());
        assert_eq!(upside_down, [true; 4]);
        assert!(
            heat.standings().iter().all(|car| car.finished() && car.resets == 0),
            "{:?}",
            heat.standings()
        );
    }
}

#[test]
fn a_loop_needs_no_steering_at_any_speed_that_gets_round() {
    for (model, speed) in [(ROADSTER, 28.0), (RALLY, 45.0), (GT, 70.0), (FORMULA, 60.0)] {
        let mut heat = Heat::new(&with_stunt("loop = 26"), 1, &[model]);
        let sections = heat.race.road().sections();
        let [entry, exit] =
            [sections.iter().find(|at| at.is_steep()), sections.iter().rfind(|at| at.is_steep())]
                .map(|at| at.unwrap().distance);
        heat.put(0, entry - 2.0, 0.0, speed);
        heat.pass_gates_so_far();
        let is_out = heat.run_until(8.0, |heat| heat.distance(0) > exit + 5.0, |_, _| flat_out());
        assert!(
            is_out && heat.place(0).offset.abs() < 5.0 && heat.speed(0) > 0.8 * speed,
            "{model}: {:?} at {}",
            heat.place(0),
            heat.speed(0)
        );
    }
}

#[test]
fn a_car_that_scrapes_a_rail_all_the_way_still_gets_round_a_loop() {
    for (model, steer) in [(ROADSTER, -0.3), (GT, 0.3), (RALLY, -1.0), (FORMULA, 1.0)] {
        let mut heat =
            Heat::new(&with_stunt("loop = 30").replace("points", "barrier = 'rail'\npoints"), 1, &[model]);
        let entry = heat.race.road().sections().iter().find(|at| at.is_steep()).unwrap().distance;
        heat.put(0, entry - 2.0, 5.0 * f32::signum(steer), 40.0);
        heat.pass_gates_so_far();
        let mut touches = 0;
        let is_out = |heat: &Heat| {
            touches += u32::from(heat.touching(0, ContactKind::Barrier));
            heat.distance(0) > entry + 125.0
        };
        assert!(
            heat.run_until(6.0, is_out, |_, _| Input::from_axes(steer, 1.0, 0.0)),
            "{model}: {:?}",
            heat.place(0)
        );
        assert!(
            touches > 20 && !heat.motion(0).is_overturned() && heat.standing(0).resets == 0,
            "{model}: {touches}"
        );
    }
}

#[test]
fn a_car_that_falls_into_a_gap_starts_again_with_a_run_up() {
    let source = with_stunt("gap = 24").replace("x = 500", "x = 420, z = 0, gate = true }, { x = 500");
    let mut heat = Heat::new(&source, 1, &[ROADSTER]);
    heat.put(0, 440.0, 0.0, 14.0);
    heat.pass_gates_so_far();
    assert!(heat.run_until(
        8.0,
        |heat| heat.progress(0).hazard == Some(Hazard::Fall),
        |heat, car| heat.hold_lane(car, 0.0, 14.0)
    ));
    heat.run(1.0, |_, _| Input::default());
    assert!((280.0..300.0).contains(&heat.distance(0)), "{}", heat.distance(0));
    assert!(heat.run_until(
        20.0,
        |heat| heat.distance(0) > 600.0,
        |heat, car| heat.hold_lane(car, 0.0, 60.0)
    ));
    assert_eq!(heat.standing(0).resets, 1);
}

#[test]
fn a_stunt_that_does_not_fit_is_refused_with_its_place() {
    let error = |source: &str| {
        Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap_err().to_string()
    };
    let bent = with_stunt("gap = 20").replace("x = 1000, z = 0", "x = 1000, z = 300");
    assert!(
        error(&bent).starts_with("near point 2 (x 500, z 0): a gap or a loop needs 68 m of straight"),
        "{}",
        error(&bent)
    );
    assert!(error(&with_stunt("wall_ride = 60")).contains("arc is at least 66 m long"));
    assert!(error(&with_stunt("loop = 30").replace("x = 500", "x = 100")).contains("too near the grid"));
}
