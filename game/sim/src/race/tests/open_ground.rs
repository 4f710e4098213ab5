//! Land, water, barriers and ramps, on tracks that a car can leave.

use glam::Vec2;

use super::*;
use crate::world::Hazard;

/// A straight sprint of 1 km to the east. `more` is added to its file.
pub(super) fn straight(more: &str) -> String {
    let points = "[{ x = 0, z = 0 }, { x = 500, z = 0 }, { x = 1000, z = 0 }]";
    format!("format = 2\nname = 'Straight'\nlandscape = 'canyon'\nkind = 'sprint'\npoints = {points}\n{more}")
}

/// Level land on which no scenery grows, for a car that is driven blindly across it.
pub(super) const BARE: &str = "hills = 0\nland = [{ x = 250, z = 0, radius = 1000, surface = 'dirt' }]";

/// 300 km/h
pub(super) const FLAT_OUT: f32 = 83.4;

impl Heat {
    /// Stands the first car on the land at (x, z), rolling `degrees` right of east.
    pub(super) fn put_on_land(&mut self, [x, z]: [f32; 2], speed: f32, degrees: f32) {
        self.put(0, x, 0.0, speed);
        let (ground, normal) = self.race.track().world().terrain().ground(Vec2::new(x, z));
        let height = self.race.spec(self.car(0).model).centre_of_mass_height;
        self.alter(0, |motion| {
            motion.rotation = Quat::from_rotation_arc(Vec3::Y, normal)
                * Quat::from_rotation_y(-degrees.to_radians())
                * motion.rotation;
            (motion.position, motion.velocity) = (ground + normal * height, motion.forward() * speed);
        });
    }

    /// Skips the gates before the first car, as if it had driven there.
    pub(super) fn pass_gates_so_far(&mut self) {
        let route = self.race.track().route().unwrap();
        let here = self.car(0).laps.distance;
        let last = (0..).take_while(|&gate| route.gate(gate).is_some_and(|(_, at)| at <= here)).last();
        self.car_mut(0).laps.gates.last = last.unwrap_or(-1);
    }

    fn over_land(&self) -> f32 {
        let position = self.car(0).position();
        position.y - self.race.track().world().terrain().ground(plan(position)).0.y
    }

    fn first_hazard(&mut self, seconds: f32) -> Option<Hazard> {
        self.run_until(seconds, |heat| heat.progress(0).hazard.is_some(), |_, _| flat_out());
        self.progress(0).hazard
    }
}

#[test]
fn a_car_drives_off_the_road_and_over_the_land_on_its_surfaces() {
    let mut heat = Heat::new(
        &straight("land = [{ x = 150, z = 60, radius = 30, rise = 2, surface = 'sand' }]"),
        1,
        &[RALLY],
    );
    heat.put_turned(0, 90.0, 0.0, 15.0, 45.0);
    let (mut surfaces, mut highest) = (Vec::new(), 0f32);
    heat.run(8.0, |heat, _| {
        let wheel = heat.scratch.telemetry().first().map(|car| car.wheels[0]);
        surfaces.extend(wheel.filter(|wheel| wheel.contact.is_some()).map(|wheel| wheel.surface));
        highest = highest.max(heat.over_land());
        Input::from_axes(0.0, 15.0 - heat.speed(0), 0.0)
    });
    surfaces.dedup();
    use crate::Surface::*;
    assert_eq!(surfaces, [Asphalt, Gravel, Sand, Gravel]);
    assert!(highest < 1.0 && heat.car(0).position().z > 70.0, "{highest} {:?}", heat.car(0).position());
}

#[test]
fn nothing_goes_through_the_land_at_full_speed() {
    let hills = "hills = 3\nreach = 1000\nland = [{ x = 300, z = 150, radius = 40, rise = 60, flat = 0.8 }]";
    let mut heat = Heat::new(&straight(hills), 1, &[GT]);
    for run in 0..24u8 {
        let angle = 15.0 * f32::from(run);
        let from = Vec2::new(300.0, 150.0) - Vec2::from(libm::sincosf((90.0 - angle).to_radians())) * 90.0;
        heat.put_on_land(from.into(), FLAT_OUT, angle);
        if run % 3 == 0 {
            heat.alter(0, |motion| {
                (motion.position.y, motion.velocity) = (motion.position.y + 4.0, Vec3::NEG_Y * FLAT_OUT)
            });
        }
        heat.car_mut(0).laps.conduct.after_reset(false);
        heat.run(1.5, |heat, _| {
            assert!(heat.over_land() > -0.1, "run {run} is {} m under the land", -heat.over_land());
            flat_out()
        });
    }
}

#[test]
fn each_barrier_stops_a_car_from_either_side_and_none_lets_it_by() {
    for (barrier, stops) in [("rail", true), ("wall", true), ("tyres", true), ("none", false)] {
        let mut heat = Heat::new(&straight(&format!("hills = 0\nbarrier = '{barrier}'")), 1, &[GT]);
        for (from, degrees) in [(0.0, 90.0), (0.0, 20.0), (20.0, -90.0)] {
            heat.put_on_land([300.0, from], FLAT_OUT, degrees);
            heat.alter(0, |motion| motion.position.y += 0.06);
            heat.run(0.7, |_, _| flat_out());
            let has_crossed = (heat.car(0).position().z > 11.0) != (from > 11.0);
            assert_eq!(has_crossed, !stops, "{barrier} at {degrees}°: {:?}", heat.car(0).position());
        }
    }
}

#[test]
fn a_car_flies_over_a_barrier_that_it_clears() {
    let mut heat = Heat::new(&straight("hills = 0\nbarrier = 'wall'"), 1, &[GT]);
    heat.put_turned(0, 300.0, 5.0, 50.0, 90.0);
    heat.alter(0, |motion| motion.position.y += 1.4);
    assert!(!heat.run_until(0.4, |heat| heat.touching(0, ContactKind::Barrier), |_, _| flat_out()));
    assert!(heat.car(0).position().z > 20.0);
}

#[test]
fn water_a_cliff_and_the_edge_each_reset_a_car_to_its_last_gate() {
    let cases = [
        ("water = -2\nland = [{ x = 330, z = 70, radius = 40, rise = -6 }]", Hazard::Water),
        ("land = [{ x = 330, z = 120, radius = 80, rise = -40, flat = 0.9 }]", Hazard::Fall),
        ("reach = 60", Hazard::Edge),
    ];
    for (more, hazard) in cases {
        let mut heat = Heat::new(&straight(&format!("hills = 0\n{more}")), 1, &[RALLY]);
        heat.put_turned(0, 330.0, 0.0, 15.0, 90.0);
        heat.pass_gates_so_far();
        assert_eq!(heat.first_hazard(8.0), Some(hazard));
        assert!(heat.run_until(1.0, |heat| heat.scratch.telemetry()[0].just_reset, |_, _| flat_out()));
        assert!(
            (heat.distance(0) - 250.0).abs() < 1.0 && heat.progress(0).hazard.is_none(),
            "{}",
            heat.distance(0)
        );
    }
}

#[test]
fn a_ford_slows_a_car_and_does_not_reset_it() {
    let speed_after = |water: f32| {
        let mut heat = Heat::new(&straight(&format!("water = {water}")), 1, &[RALLY]);
        heat.put(0, 20.0, 0.0, 20.0);
        assert_eq!(heat.first_hazard(2.0), None);
        heat.speed(0)
    };
    assert!(speed_after(0.25) < speed_after(-1.0) - 5.0);
}

#[test]
fn a_ramp_throws_a_car_that_can_then_be_trimmed() {
    let fly = |input: Input| {
        let mut heat =
            Heat::new(&straight("ramps = [{ x = 100, z = 0, heading = 90, height = 2.5 }]"), 1, &[RALLY]);
        heat.put(0, 60.0, 0.0, 30.0);
        assert!(heat.run_until(2.0, |heat| heat.car(0).position().x > 104.0, |_, _| flat_out()));
        heat.run(0.9, |_, _| input);
        assert!(heat.over_land() > 4.0, "{}", heat.over_land());
        let nose = heat.motion(0).forward();
        heat.run(3.0, |_, _| Input::default());
        assert!(heat.over_land() < 1.0 && !heat.motion(0).is_overturned());
        nose
    };
    let plain = fly(flat_out());
    assert!(plain.z.abs() < 0.02);
    assert!(fly(Input::from_axes(1.0, 1.0, 0.0)).z > 0.25);
    assert!(fly(Input::from_axes(0.0, 0.0, 1.0)).y < plain.y - 0.2);
    assert!(fly(flat_out().with(Buttons::HANDBRAKE)).y > plain.y + 0.2);
}

#[test]
fn a_pad_boosts_a_car_that_crosses_it() {
    let speed_after = |offset: f32| {
        let mut heat = Heat::new(&straight("pads = [{ x = 50, z = 3, heading = 90, width = 3 }]"), 1, &[GT]);
        heat.put(0, 30.0, offset, 20.0);
        heat.run(2.5, |_, _| Input::default());
        heat.speed(0)
    };
    let gain = speed_after(3.0) - speed_after(-3.0);
    assert!((11.0..18.0).contains(&gain), "{gain}");
}

#[test]
fn a_tunnel_can_be_driven_through_and_over() {
    let source =
        straight(BARE).replace("x = 500, z = 0", "x = 300, z = 0, tunnel = true }, { x = 450, z = 0");
    let mut heat = Heat::new(&source, 1, &[RALLY]);
    heat.put(0, 260.0, 0.0, 50.0);
    assert!(!heat.run_until(4.5, |heat| heat.scratch.telemetry()[0].contact.is_some(), |_, _| flat_out()));
    assert!(heat.distance(0) > 460.0 || heat.car(0).position().x > 460.0);

    heat.put_on_land([370.0, -50.0], 8.0, 90.0);
    assert!(heat.run_until(
        15.0,
        |heat| heat.car(0).position().z > 0.0,
        |heat, _| Input::from_axes(0.0, 10.0 - heat.speed(0), 0.0)
    ));
    assert!(heat.car(0).position().y > 5.5);
}

#[test]
fn an_arena_has_a_floor_and_a_wall_and_times_nothing() {
    let corners = [(60, -40), (60, 40), (-60, 40), (-60, -40)]
        .map(|(x, z)| format!("{{ x = {x}, z = {z}, radius = 25 }}"));
    let source = format!(
        "format = 2\nname = 'Yard'\nlandscape = 'meadow'\nkind = 'arena'\nsurface = 'dirt'\npoints = [{}]",
        corners.join(", ")
    );
    for direction in [Direction::Forward, Direction::Reverse] {
        let mut heat = Heat::gridded(&source, direction, 3, &[GT]);
        heat.state.tick = START_TICK;
        assert!(heat.race.track().route().is_none());
        heat.alter(0, |motion| motion.position = motion.position.with_x(0.0).with_z(0.0));
        heat.run(0.5, |_, _| Input::default());
        assert!(heat.scratch.telemetry()[0].wheels.iter().all(|wheel| wheel.surface == crate::Surface::Dirt));
        assert!(heat.run_until(8.0, |heat| heat.touching(0, ContactKind::Barrier), |_, _| flat_out()));
        let mut drivers = heat.drivers(AiLevel::Medium, Device::Pad);
        heat.run(45.0, &mut drivers);
        assert!(heat.speed(0) > 8.0 && heat.car(0).laps_done() == 0 && !heat.is_over());
        assert_eq!(heat.standing(0).resets, 0);
    }
}

#[test]
fn a_car_that_rides_the_barriers_never_snags_on_them() {
    let opened = source("lighthouse").replace("format = 1", "format = 2\nbarrier = 'auto'");
    for (source, side) in
        [(&*opened, -1.0), (&*opened, 1.0), (source("harbour"), -1.0), (source("skyway"), 1.0)]
    {
        let mut heat = Heat::new(source, 1, &[RALLY]);
        let (mut touches, mut before) = (0, 0.0);
        heat.run(40.0, |heat, car| {
            let forward = heat.race.road().sections()[heat.place(0).section].forward;
            if let Some(hit) = heat.scratch.telemetry().first().and_then(|car| car.contact) {
                touches += 1;
                let is_snag = hit.normal.dot(forward) < -0.7 && before - heat.speed(0) > 3.0;
                assert!(!is_snag, "{:?} at {} m: {hit:?}", heat.race.track(), heat.distance(0));
            }
            before = heat.speed(0);
            let pace = heat.race.racing_line(RALLY).speed_at(heat.place(0).position(), 0.0);
            heat.hold_lane(car, heat.against_barrier(0, heat.distance(0), side) + side * 0.6, 0.9 * pace)
        });
        assert!(touches > 100 && heat.distance(0) > 300.0, "{touches} touches in {} m", heat.distance(0));
    }
}
