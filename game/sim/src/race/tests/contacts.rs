//! Barriers, kerbs and other cars.

use hairpin_content::Surface;

use super::*;

/// m/s, a little above the fastest car's top speed.
const TOP_SPEED: f32 = 88.0;

#[test]
fn scraping_a_barrier_for_200_metres_brings_no_sudden_stop() {
    for (model, side, speed) in MODELS.into_iter().flat_map(|model| [(model, -1.0, 30.0), (model, 1.0, 70.0)])
    {
        let mut heat = Heat::new(RUNWAY, 1, &[model]);
        heat.put_turned(0, 200.0, heat.against_barrier(0, 200.0, side) - 0.3 * side, speed, 2.0 * side);
        let (mut last, mut worst, mut touches, mut all) = (speed, 0.0f32, 0, 0);
        let done = |heat: &Heat| {
            worst = worst.max(last - heat.speed(0));
            last = heat.speed(0);
            touches += u32::from(heat.touching(0, ContactKind::Barrier));
            all += 1;
            heat.distance(0) > 400.0
        };
        assert!(heat.run_until(20.0, done, |_, _| Input::from_axes(0.4 * side, 1.0, 0.0)), "model {model}");
        assert!(
            worst < 1.2 && touches > all / 2,
            "model {model}: lost {worst} m/s in a tick; {touches}/{all}"
        );
        assert!(heat.facing(0) > 0.99 && heat.standing(0).wall_hits <= 1, "model {model}");

        heat.run(2.0, |heat, _| heat.hold_lane(0, 0.0, 25.0));
        assert!(heat.race.road().inside_barrier(&heat.place(0)) > 2.5, "model {model} steers off it");
    }
}

#[test]
fn nothing_passes_through_a_wall_at_top_speed() {
    for (model, degrees) in
        MODELS.into_iter().flat_map(|model| [10.0, -30.0, 60.0, -90.0, -135.0].map(|turn| (model, turn)))
    {
        for distance in [300.0, HAIRPIN + 20.0] {
            let mut heat = Heat::new(RUNWAY, 1, &[model]);
            heat.put_turned(0, distance, 0.0, TOP_SPEED, degrees);
            let escaped = |heat: &Heat| {
                heat.race.road().inside_barrier(&heat.place(0)) < 0.3 || heat.motion(0).up().y < 0.5
            };
            assert!(
                !heat.run_until(3.0, escaped, |_, _| flat_out()),
                "model {model} at {degrees}°, {distance} m"
            );
            assert!(
                heat.standing(0).wall_hits >= 1 && heat.standing(0).resets == 0,
                "{model} {degrees}° {distance} m {:?}",
                heat.standing(0)
            );
        }
    }
}

#[test]
fn cars_that_meet_head_on_at_top_speed_do_not_pass_through() {
    for (model, step) in MODELS.into_iter().flat_map(|model| (0..8).map(move |step| (model, step as f32))) {
        let mut heat = Heat::new(RUNWAY, 1, &[GT, model]);
        heat.put(0, 300.0, 0.0, TOP_SPEED);
        heat.put_turned(1, 340.0, 0.1 * step, TOP_SPEED, 180.0);
        // So that they meet at every phase of a tick.
        heat.alter(1, |motion| motion.position.x += 0.37 * step);
        assert!(
            !heat.run_until(0.4, |heat| heat.distance(0) > heat.distance(1), |_, _| flat_out()),
            "{model}, {step}"
        );
        assert!(heat.speed(0) < 50.0 && heat.speed(1) < 50.0);
    }
}

#[test]
fn a_near_miss_is_a_miss() {
    for step in 0..8 {
        let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
        heat.put(0, 300.0, 0.0, 70.0);
        heat.put(1, 320.0, heat.race.spec(GT).size.x + 0.15, 0.0);
        heat.alter(1, |motion| motion.position.x += 0.15 * step as f32);
        assert!(!heat.run_until(0.6, |heat| heat.touching(0, ContactKind::Car), |_, _| Input::default()));
        assert!(heat.distance(0) > heat.distance(1) + 10.0);
    }
}

#[test]
fn a_light_touch_does_not_spin_a_car() {
    for (model, speed) in MODELS.into_iter().flat_map(|model| [(model, 20.0), (model, 50.0)]) {
        // A heavy car leans on the rear quarter, on the nose, and bumps the tail off centre.
        for (ahead, aside, closing, faster) in
            [(-2.0, 2.1, 3.0, 0.0), (2.0, 2.1, 3.0, 0.0), (-6.0, 1.2, 0.0, 5.0)]
        {
            let mut heat = Heat::new(RUNWAY, 1, &[model, GT]);
            heat.put(0, 300.0, 0.0, speed);
            heat.put_turned(1, 300.0 + ahead, aside, speed + faster, -(closing / speed).to_degrees());
            let (mut touched, mut worst) = (false, 1.0f32);
            let watch = |heat: &Heat| {
                touched |= heat.touching(0, ContactKind::Car);
                worst = worst.min(heat.facing(0));
                false
            };
            heat.run_until(2.5, watch, |_, _| Input::from_axes(0.0, 0.3, 0.0));
            let turned = libm::acosf(worst).to_degrees();
            assert!(
                touched && turned < 15.0,
                "model {model} at {speed} m/s, from {ahead}: {touched}, {turned}°"
            );
        }
    }
}

#[test]
fn a_kerb_does_not_flip_a_car() {
    for (model, degrees) in MODELS.into_iter().flat_map(|model| [0.0, 45.0, 90.0].map(|turn| (model, turn))) {
        // Across the hairpin's outside kerb, driving and sliding sideways.
        let mut heat = Heat::new(RUNWAY, 1, &[model]);
        heat.put_turned(0, HAIRPIN + 10.0, -2.0, 24.0, -20.0);
        heat.alter(0, |motion| motion.rotation *= Quat::from_rotation_y(-f32::to_radians(degrees)));
        let mut on_kerb = false;
        let tipped = |heat: &Heat| {
            on_kerb |= heat.scratch.telemetry()[0].wheels.iter().any(|wheel| wheel.surface == Surface::Kerb);
            heat.motion(0).up().y < 0.97
        };
        assert!(
            !heat.run_until(1.2, tipped, |_, _| Input::from_axes(1.0, 0.0, 0.0)),
            "model {model}, {degrees}°"
        );
        assert!(on_kerb);
    }
}

#[test]
fn riding_the_walls_is_slower_than_a_clean_lap() {
    for (id, model) in [("speedbowl", GT), ("speedbowl", ROADSTER), ("summit", GT), ("quarry", FORMULA)] {
        let mut clean = Heat::new(source(id), 1, &[model]);
        let drivers = clean.drivers(AiLevel::Expert, Device::Pad);
        assert!(clean.run_until(90.0, Heat::is_over, drivers));
        let time = clean.standing(0).time.unwrap().seconds();

        // The same line with the throttle pinned, leaving the barriers to do the braking.
        let mut rider = Heat::new(source(id), 1, &[model]);
        let ride = |heat: &Heat, _| {
            heat.hold_lane(
                0,
                heat.race.racing_line(model).line.offset_at(heat.place(0).position() + 8.0),
                200.0,
            )
        };
        assert!(
            !rider.run_until(time * 1.02, Heat::is_over, ride),
            "{id}: {:?} against {time}",
            rider.standing(0).time
        );
        assert!(rider.standing(0).wall_hits > 0);
    }
}

#[test]
fn a_slipstream_cuts_the_drag_of_the_car_behind() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT; 3]);
    for (car, distance, offset) in [(0, 112.0, -3.0), (1, 100.0, -3.0), (2, 100.0, 3.0)] {
        heat.put(car, distance, offset, 70.0);
    }
    heat.run(3.0, |_, _| flat_out());
    assert!(heat.speed(1) > heat.speed(2) + 1.0);
    assert!((heat.speed(0) - heat.speed(2)).abs() < 0.05);
}

#[test]
fn without_collisions_cars_pass_through_each_other() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
    heat.race.rules.collisions = false;
    heat.put(0, 100.0, 0.0, 30.0);
    heat.put(1, 120.0, 0.0, 0.0);
    heat.run(2.0, |_, _| Input::default());
    assert!(heat.distance(0) > 150.0 && heat.speed(1) < 0.1);
}

#[test]
fn cars_fly_at_the_quarry_jump_and_land_on_their_wheels() {
    for (model, direction) in
        [(ROADSTER, Direction::Reverse), (RALLY, Direction::Forward), (FORMULA, Direction::Forward)]
    {
        let mut heat = Heat::gridded(source("quarry"), direction, 1, &[model]);
        let drivers = heat.drivers(AiLevel::Expert, Device::Pad);
        let (mut flight, mut longest) = (0, 0);
        let done = |heat: &Heat| {
            let flying = heat.scratch.telemetry()[0].wheels.iter().all(|wheel| wheel.contact.is_none());
            flight = if flying { flight + 1 } else { 0 };
            longest = flight.max(longest);
            assert!(heat.motion(0).up().y > 0.85);
            heat.is_over()
        };
        assert!(heat.run_until(90.0, done, drivers));
        assert!(
            longest > ticks(0.3) && heat.standing(0).wall_hits == 0,
            "model {model} {direction:?}: {longest} ticks"
        );
    }
}
