//! The AI in awkward places. Whole AI races are in tests/ai_matrix.rs.

use super::*;

#[test]
fn a_driver_that_is_spun_or_pushed_into_a_wall_races_again_within_ten_seconds() {
    let places =
        [("orchard", 500.0), ("summit", 180.0), ("summit", 900.0), ("quarry", 400.0), ("speedbowl", 600.0)];
    let mut resets = 0;
    for ((id, distance), model) in places.into_iter().flat_map(|place| MODELS.map(|model| (place, model))) {
        let mut heat = Heat::new(source(id), 1, &[model]);
        let fresh = heat.car(0).clone();
        for (side, degrees, speed) in
            [(0.0, 180.0, -15.0), (0.0, 120.0, 0.0), (1.0, 90.0, 5.0), (-1.0, -60.0, 8.0), (1.0, 150.0, 3.0)]
        {
            let offset = if side == 0.0 { 0.0 } else { heat.against_barrier(0, distance, side) - 2.0 * side };
            *heat.car_mut(0) = fresh.clone();
            heat.state.tick = Tick(START_TICK.0 + 100);
            heat.put_turned(0, distance, offset, speed, degrees);
            let racing = |heat: &Heat| heat.facing(0) > 0.9 && heat.motion(0).forward_speed() > 8.0;
            let drivers = heat.drivers(AiLevel::Medium, Device::Pad);
            assert!(heat.run_until(10.0, racing, drivers), "{id} {distance} m, model {model}, {degrees}°");
            resets += heat.standing(0).resets;
        }
    }
    assert!(resets <= 10, "it took {resets} resets in 100 cases");
}

#[test]
fn a_driver_resets_a_car_that_is_on_its_roof() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT]);
    heat.alter(0, |motion| {
        motion.position.y += 1.0;
        motion.rotation *= Quat::from_rotation_z(3.1);
    });
    let drivers = heat.drivers(AiLevel::Easy, Device::Keyboard);
    assert!(heat.run_until(10.0, |heat| heat.motion(0).forward_speed() > 10.0, drivers));
}

#[test]
fn a_driver_goes_round_a_car_that_has_stopped_on_its_line() {
    for (model, level) in [(ROADSTER, AiLevel::Easy), (GT, AiLevel::Expert), (FORMULA, AiLevel::Expert)] {
        for (stopped_at, degrees) in [
            (400.0, 0.0),
            (400.0, 90.0),
            (HAIRPIN + 36.0, 0.0),
            (HAIRPIN + 80.0, 40.0),
            (208.0, 0.0),
            (206.0, 0.0),
        ] {
            let mut heat = Heat::new(RUNWAY, 1, &[model, GT]);
            let on_line = |distance: f32| {
                heat.race.racing_line(model).line.offset_at(distance / heat.race.road().spacing())
            };
            let (own, theirs) = (on_line(200.0), on_line(stopped_at));
            heat.put(0, 200.0, own, if stopped_at > 300.0 { 45.0 } else { 0.0 });
            heat.put_turned(1, stopped_at, theirs, 0.0, degrees);
            let mut drivers = heat.drivers(level, Device::Pad);
            let case = format!("model {model}, stopped at {stopped_at} m and {degrees}°");
            let past = |heat: &Heat| {
                assert!(heat.speed(1) < 1.0, "{case}");
                heat.distance(0) > stopped_at + 20.0
            };
            assert!(
                heat.run_until(35.0, past, |heat, car| if car == 0 {
                    drivers(heat, car)
                } else {
                    Input::default()
                }),
                "{case}"
            );
            assert!(heat.standing(0).resets == 0, "{case}: it had to reset");
        }
    }
}

#[test]
fn a_driver_leaves_room_for_a_car_alongside() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
    // The line swings out to the left before the hairpin, where the other car is.
    heat.put(0, 500.0, 3.0, 40.0);
    heat.put(1, 500.0, -2.0, 40.0);
    let mut drivers = heat.drivers(AiLevel::Medium, Device::Pad);
    let drive = |heat: &Heat, car: usize| match car {
        0 => drivers(heat, car),
        _ => heat.hold_lane(1, -2.0, heat.speed(0) + 1.0 + heat.distance(0) - heat.distance(1)),
    };
    assert!(!heat.run_until(6.0, |heat| heat.touching(0, ContactKind::Car), drive));
    assert!((heat.distance(0) - heat.distance(1)).abs() < 4.0);
    assert!(heat.race.racing_line(GT).line.offset_at(heat.place(0).position()) < -1.0);
}

#[test]
fn a_driver_under_attack_holds_the_inside_into_the_corner_but_lets_a_team_mate_by() {
    let offsets = |team: Option<crate::Team>| {
        let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
        (heat.car_mut(0).team, heat.car_mut(1).team) = (team, team);
        heat.put(0, 500.0, -3.0, 40.0);
        let (mut drivers, mut offsets) = (heat.drivers(AiLevel::Medium, Device::Pad), Vec::new());
        while heat.distance(0) < HAIRPIN - 25.0 {
            heat.put(1, heat.distance(0) - 11.0, -3.0, heat.speed(0) + 1.0);
            heat.step(&[drivers(&heat, 0)]);
            offsets.extend((heat.distance(0) > HAIRPIN - 48.0).then_some(heat.place(0).offset));
        }
        offsets
    };
    let (defending, friendly) = (offsets(None), offsets(Some(crate::Team::Suns)));
    // The hairpin is a right-hander, so the racing line is on the left.
    assert!(!friendly.is_empty() && friendly.iter().all(|offset| *offset < -1.0), "{friendly:.1?}");
    assert!(defending.iter().all(|offset| *offset > 0.5), "{defending:.1?}");
}

#[test]
fn a_faster_driver_gets_past_a_slower_one_cleanly() {
    for (id, slower) in [("orchard", AiLevel::Medium), ("summit", AiLevel::Medium), ("quarry", AiLevel::Easy)]
    {
        let mut heat = Heat::new(source(id), 1, &[GT, GT]);
        heat.put(0, 40.0, 0.0, 0.0);
        let mut drivers = [slower, AiLevel::Expert].map(|level| heat.drivers(level, Device::Pad));
        let passed = |heat: &Heat| {
            assert!(
                heat.scratch.telemetry()[0]
                    .contact
                    .is_none_or(|hit| hit.kind == ContactKind::Ground || hit.impulse < 2000.0),
                "{id}"
            );
            heat.distance(1) > heat.distance(0) + 15.0
        };
        assert!(heat.run_until(70.0, passed, |heat, car| drivers[car](heat, car)), "{id}");
    }
}

#[test]
fn each_level_is_faster_than_the_last_and_none_cares_who_leads() {
    let lap = |level: AiLevel, rival_at: f32| {
        let mut heat = Heat::new(source("orchard"), 1, &[GT, GT]);
        heat.race.rules.collisions = false;
        heat.put(1, rival_at, 0.0, 0.0);
        let mut drivers = heat.drivers(level, Device::Pad);
        heat.run_until(
            99.0,
            |heat| heat.progress(0).finished,
            |heat, car| if car == 0 { drivers(heat, car) } else { Input::default() },
        );
        heat.standing(0).time.unwrap().seconds()
    };
    let times = AiLevel::ALL.map(|level| lap(level, -50.0));
    assert!(times.is_sorted_by(|slower, faster| *slower > faster * 1.02), "{times:?}");
    assert_eq!(lap(AiLevel::Medium, 1800.0), times[1]);
}

#[test]
fn a_driver_copes_with_joining_late_and_with_time_going_backwards() {
    let mut heat = Heat::new(TEST_TRACK.source, 0, &[GT]);
    let first = heat.drivers(AiLevel::Hard, Device::Pad);
    heat.run(12.0, first);
    let mut second = heat.drivers(AiLevel::Hard, Device::Keyboard);
    for _ in 0..60 {
        heat.run(0.3, &mut second);
        let confirmed = (heat.state.clone(), heat.entities.clone());
        heat.run(0.1, &mut second);
        (heat.state, heat.entities) = confirmed;
    }
    let standing = heat.standing(0);
    assert_eq!((standing.laps_done, standing.resets, standing.wall_hits), (2, 0, 0));
}

#[test]
fn a_newcomer_who_only_holds_the_throttle_gets_away_on_the_road() {
    for rivals in [0, 3, 7] {
        let mut heat = Heat::new(source("orchard"), 1, &vec![ROADSTER; rivals + 1]);
        let mut drivers = heat.drivers(AiLevel::Medium, Device::Pad);
        let drive = |heat: &Heat, car: usize| {
            if car == rivals { flat_out().with(Buttons::KEYS) } else { drivers(heat, car) }
        };
        heat.run(7.0, drive);
        assert!(heat.speed(rivals) > 20.0);
        let offset = heat.place(rivals).offset;
        assert!(offset.abs() < if rivals == 0 { 3.1 } else { 7.0 }, "behind {rivals} cars: {offset} m");
    }
}

#[test]
fn drivers_who_have_finished_keep_out_of_each_other() {
    let mut heat = Heat::new(source("orchard"), 1, &[GT; 8]);
    let mut drivers = heat.drivers(AiLevel::Hard, Device::Pad);
    let (mut cooling_down, mut overlapping) = (0, 0);
    let count = |heat: &Heat| {
        let finished = heat.entities.cars().filter(|car| car.has_finished());
        let places = Vec::from_iter(finished.map(CarState::position));
        for (index, place) in places.iter().enumerate() {
            cooling_down += 1;
            overlapping += u32::from(places[..index].iter().any(|other| other.distance(*place) < 1.8));
        }
        heat.is_over()
    };
    // The last car dawdles, which keeps the race open.
    assert!(heat.run_until(150.0, count, |heat, car| match car {
        7 => heat.hold_lane(car, 0.0, 12.0),
        _ => drivers(heat, car),
    }));
    assert!(cooling_down > 10_000 && overlapping == 0, "{overlapping} of {cooling_down}");
}
