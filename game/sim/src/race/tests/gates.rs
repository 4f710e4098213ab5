//! Gates, short cuts, side roads and the two ends of a sprint.

use super::open_ground::{BARE, straight};
use super::*;

/// East for 300 m, round a hairpin, and back. `{}` stands for more keys of the point before the hairpin.
const HOOK: &str = "format = 2\nname = 'Hook'\nlandscape = 'canyon'\nkind = 'sprint'\nhills = 0\npoints = [
    { x = 0, z = 0 }, { x = 100, z = 0 {} }, { x = 330, z = 0, radius = 30 {} }, { x = 330, z = 60, radius = 30 {} },
    { x = 100, z = 60 }, { x = 0, z = 60 }]";

/// Drives the first car from one (x, z) to the next.
fn drive_by(heat: &mut Heat, places: &[[f32; 2]]) {
    for &place in places {
        let to = |heat: &Heat| glam::Vec2::from(place) - plan(heat.car(0).position());
        let steer = |heat: &Heat, _| {
            let turn = pursuit_curvature(heat.motion(0).course(), to(heat).normalize() * 8.0);
            Input::from_axes(10.0 * turn, 12.0 - heat.speed(0), 0.0)
        };
        assert!(heat.run_until(40.0, |heat| to(heat).length() < 4.0, steer), "{place:?} was not reached");
    }
}

#[test]
fn a_sprint_is_timed_from_line_to_line_and_its_cars_then_stop() {
    for direction in [Direction::Forward, Direction::Reverse] {
        let mut heat = Heat::gridded(&straight(""), direction, 3, &[FORMULA, GT]);
        let mut drivers = heat.drivers(AiLevel::Expert, Device::Pad);
        assert!((heat.race.road().length() - 1000.0).abs() < 1.0);
        assert!(heat.run_until(40.0, |heat| heat.car(0).has_finished(), &mut drivers));
        let (finish, ideal) = (
            if direction == Direction::Forward { 1000.0 } else { 0.0 },
            heat.race.racing_line(FORMULA).lap_time(),
        );
        assert!((heat.car(0).position().x - finish).abs() < 1.5);
        let time = heat.standing(0).time.unwrap().seconds();
        assert!((ideal..ideal + 3.0).contains(&time), "{time} against {ideal}");
        heat.run(20.0, &mut drivers);
        for car in 0..2 {
            let beyond = (heat.car(car).position().x - finish).abs();
            assert!(heat.speed(car) < 2.0 && beyond < 200.0, "{beyond} m on at {} m/s", heat.speed(car));
        }
        assert!(heat.is_over());
    }
}

#[test]
fn a_missed_gate_is_announced_at_once_and_can_be_gone_back_for() {
    let mut heat = Heat::new(&straight(BARE), 1, &[RALLY]);
    drive_by(&mut heat, &[[150.0, 0.0], [220.0, 25.0], [248.0, 25.0]]);
    assert!(!heat.progress(0).missed_gate);
    assert!(heat.run_until(1.0, |heat| heat.progress(0).missed_gate, |_, _| flat_out()));
    assert!(heat.car(0).position().x < 253.0);
    drive_by(&mut heat, &[[300.0, 0.0]]);
    assert!(heat.progress(0).missed_gate && heat.distance(0) <= 250.0);
    drive_by(&mut heat, &[[290.0, -30.0], [220.0, -30.0], [210.0, 0.0], [280.0, 0.0]]);
    assert!(!heat.progress(0).missed_gate && heat.distance(0) > 270.0);
}

#[test]
fn a_short_cut_counts_only_if_it_takes_the_gates() {
    let across = [[115.0, 0.0], [135.0, 30.0], [115.0, 60.0], [-6.0, 60.0]];
    let hook = HOOK.replace("hills = 0", BARE);
    let mut free = Heat::new(&hook.replace("{}", ", free = true"), 1, &[RALLY]);
    drive_by(&mut free, &across);
    assert!(free.car(0).has_finished() && free.car(0).best_lap().is_some());

    let mut gated = Heat::new(&hook.replace("{}", ""), 1, &[RALLY]);
    drive_by(&mut gated, &across[..3]);
    assert!(gated.progress(0).missed_gate);
    drive_by(&mut gated, &across[3..]);
    assert!(!gated.car(0).has_finished());
    gated.step(&[Input::default().with(Buttons::RESET)]);
    let back = gated.car(0).position();
    assert!(!gated.progress(0).missed_gate && back.z.abs() < 6.0 && back.x < 135.0, "{back}");
}

#[test]
fn a_side_road_joins_the_main_road_without_a_step() {
    let path =
        "paths = [{ points = [{ x = 110, z = 0 }, { x = 170, z = 30, radius = 20 }, { x = 110, z = 60 }] }]";
    let sloping = HOOK
        .replace("{}", ", free = true")
        .replacen("z = 0 }", "z = 0, height = 0 }", 1)
        .replace("x = 330, z = 0,", "x = 330, z = 0, height = 20,");
    let track = built(&format!("{sloping}\n{path}"), Direction::Forward);
    let (main, side) = (track.road(), &track.world().roads()[1]);
    let mut met = 0;
    for point in side
        .sections()
        .iter()
        .flat_map(|section| [-1.0, 1.0].map(|edge| section.point(edge * section.half_width)))
    {
        let place = main.locate(point, main.nearest_section(plan(point), 0, main.sections().len()));
        if main.inside_barrier(&place) > 0.0 {
            assert!((-0.12..0.0).contains(&(point.y - place.ground.y)), "{point} against {}", place.ground);
            met += 1;
        }
    }
    assert!(met > 20);
}

#[test]
fn the_ai_finds_its_way_back_from_a_field_and_from_beyond_a_gate() {
    let mut heat = Heat::new(&straight(""), 1, &[GT]);
    for (place, degrees) in
        [([120.0, 70.0], 90.0), ([235.0, -50.0], 0.0), ([100.0, 30.0], 180.0), ([270.0, 25.0], 0.0)]
    {
        heat.put_on_land(place, 5.0, degrees);
        (heat.car_mut(0).laps.gates.last, heat.car_mut(0).laps.distance) = (0, TrackDistance::at_section(50));
        let drivers = heat.drivers(AiLevel::Medium, Device::Pad);
        assert!(heat.run_until(40.0, |heat| heat.distance(0) > 350.0, drivers), "from {place:?}");
        assert_eq!(heat.standing(0).resets, 0, "from {place:?}");
    }
}

#[test]
fn the_ai_steers_round_the_trunks_on_its_way_back_through_a_forest() {
    let source = straight("hills = 0.3").replace("canyon", "forest");
    let (mut tried, mut resets, mut hits) = (0, 0, 0);
    for start in 0..24u8 {
        let mut heat = Heat::new(&source, 1, &[RALLY]);
        let place = [260.0 + 6.0 * f32::from(start), if start % 2 == 0 { 45.0 } else { -45.0 }];
        let world = heat.race.track().world();
        let is_wet = world.terrain().relief().depth(world.terrain().ground(place.into()).0.y) > -1.0;
        if is_wet || world.solids_near(place.into(), 4.0).iter().any(|solid| !solid.is_leaves) {
            continue;
        }
        heat.put_on_land(place, 0.0, 0.0);
        heat.pass_gates_so_far();
        let drivers = heat.drivers(AiLevel::Medium, Device::Pad);
        assert!(heat.run_until(40.0, |heat| heat.distance(0) > 510.0, drivers), "from {place:?}");
        (tried, resets, hits) =
            (tried + 1, resets + heat.standing(0).resets, hits + heat.standing(0).wall_hits);
    }
    assert!(tried >= 8 && resets <= 1 && hits < tried, "{resets} resets and {hits} hits in {tried} tries");
}
