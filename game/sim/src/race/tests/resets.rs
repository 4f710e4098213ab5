//! Resets, and cars that pass through others.

use super::*;

fn reset() -> Input {
    Input::default().with(Buttons::RESET)
}

/// Resets car 0, checks that it is on its own stretch, facing forward and no further along, and drives it off.
fn reset_and_drive(heat: &mut Heat, case: &str) {
    let (before, level) = (heat.distance(0), heat.race.road().sections()[heat.place(0).section].centre.y);
    heat.step(&[reset()]);
    assert!(heat.scratch.telemetry()[0].just_reset, "{case}");
    assert!(
        (before - 2.1..=before + 0.01).contains(&heat.distance(0)),
        "{case}: {before} to {}",
        heat.distance(0)
    );
    assert!((heat.car(0).position().y - level).abs() < 2.0, "{case}");
    assert!(heat.facing(0) > 0.99 && heat.race.road().beyond_kerb(&heat.place(0)) < -1.0, "{case}");
    heat.run(3.0, |heat, _| heat.hold_lane(0, 0.0, 10.0));
    assert!(heat.distance(0) > before + 10.0 && heat.standing(0).resets == 1, "{case}");
}

#[test]
fn a_reset_on_the_grid_gains_nothing() {
    let mut heat = Heat::gridded(source("orchard"), Direction::Forward, 1, &[GT]);
    let slot = heat.car(0).position();
    heat.run_until(
        9.0,
        |heat| heat.state.tick == START_TICK,
        |heat, _| if heat.state.tick.0 % 8 == 0 { reset() } else { Input::default() },
    );
    assert!(heat.car(0).position().distance(slot) < 0.05 && heat.standing(0).resets == 0);
    reset_and_drive(&mut heat, "as the lights go out");
}

#[test]
fn a_reset_beside_the_other_leg_of_a_hairpin_stays_on_its_own() {
    for distance in [HAIRPIN - 10.0, HAIRPIN + 36.0, HAIRPIN + 85.0] {
        let mut heat = Heat::new(RUNWAY, 1, &[GT]);
        heat.put_turned(0, distance, heat.against_barrier(0, distance, 1.0) - 1.5, 0.0, 100.0);
        heat.step(&[Input::default()]);
        reset_and_drive(&mut heat, "hairpin");
    }
}

#[test]
fn a_reset_under_or_on_a_bridge_stays_on_its_level() {
    let track = Heat::new(source("viaduct"), 1, &[]).race.track.road().clone();
    let (decks, roads): (Vec<_>, Vec<_>) = track.sections().iter().partition(|section| section.on_bridge);
    let deck: &crate::Section = decks[decks.len() / 2];
    let under = roads.iter().find(|road| plan(road.centre - deck.centre).length() < 3.0).unwrap();
    for (case, distance) in [("on", deck.distance), ("under", under.distance)] {
        let mut heat = Heat::new(source("viaduct"), 1, &[GT]);
        heat.put_turned(0, distance, 0.0, 0.0, 90.0);
        reset_and_drive(&mut heat, case);
    }
}

#[test]
fn one_reset_mends_a_car_on_its_roof_outside_the_barrier_or_under_the_ground() {
    let cases = [
        ("roof", Vec3::Y, 180f32),
        ("side", Vec3::Y, 90.0),
        ("outside", Vec3::Z * -30.0, 0.0),
        ("under", Vec3::Y * -4.0, 0.0),
    ];
    for (model, (case, shift, roll)) in MODELS.into_iter().flat_map(|model| cases.map(|case| (model, case))) {
        let stranded = || {
            let mut heat = Heat::new(RUNWAY, 1, &[model]);
            heat.put(0, 100.0, 0.0, 0.0);
            heat.alter(0, |motion| {
                motion.position += shift;
                motion.rotation *= Quat::from_rotation_z(roll.to_radians());
            });
            heat
        };
        let mut heat = stranded();
        heat.run(0.6, |_, _| Input::default());
        reset_and_drive(&mut heat, case);

        // Left alone, a lost car is reset, and one on its roof lies on the ground and is called stuck.
        let mut heat = stranded();
        heat.run(4.0, |_, _| Input::default());
        assert!((0.1..1.2).contains(&heat.car(0).position().y), "{case}");
        assert_eq!(heat.standing(0).resets, u16::from(roll == 0.0), "{case}");
        assert!(case != "roof" || heat.progress(0).stuck);
    }
}

#[test]
fn two_cars_reset_on_one_spot_neither_throw_each_other_nor_stop_a_third() {
    // The third arrives at 150 km/h at any time from at once to long after the ghosts' own three seconds.
    for arrival in [0.2, 2.9, 3.1, 5.0] {
        let mut heat = Heat::new(RUNWAY, 1, &[GT; 3]);
        heat.put(0, 400.0, 0.0, 0.0);
        heat.put(1, 400.0, 0.3, 0.0);
        heat.put(2, 400.0 - 41.7 * arrival, 0.0, 41.7);
        heat.step(&[reset(), reset(), flat_out()]);
        let upset = |heat: &Heat| heat.speed(0) > 0.5 || heat.speed(1) > 0.5 || heat.speed(2) < 40.0;
        let drive =
            |heat: &Heat, car: usize| if car == 2 { heat.hold_lane(2, 0.0, 42.0) } else { Input::default() };
        assert!(!heat.run_until(arrival + 1.0, upset, drive), "arriving after {arrival} s");
        assert!(heat.distance(2) > 420.0);

        heat.run(4.0, |_, car| if car == 0 { flat_out() } else { Input::default() });
        assert!(heat.car(0).is_solid() && heat.car(1).is_solid(), "once apart they are solid again");
    }
}

#[test]
fn holding_reset_resets_once() {
    let mut heat = Heat::new(RUNWAY, 1, &[GT]);
    heat.run(5.0, |_, _| reset());
    assert_eq!(heat.standing(0).resets, 1);
}

#[test]
fn the_beginner_preset_resets_a_car_that_is_stuck() {
    for (aids, resets) in [(Aids::STANDARD, 0), (Aids::BEGINNER, 1)] {
        let mut heat = Heat::new(RUNWAY, 1, &[GT]);
        heat.car_mut(0).apply(CarChange::Aids(aids));
        heat.put_turned(0, 100.0, heat.against_barrier(0, 100.0, 1.0) - 1.5, 0.0, 90.0);
        heat.run(5.0, |_, _| flat_out());
        assert_eq!((heat.standing(0).resets, heat.progress(0).stuck), (resets, resets == 0));
    }
}

#[test]
fn an_absent_or_retired_car_coasts_through_others_and_can_come_back() {
    for change in [CarChange::Absent, CarChange::Retire] {
        let mut heat = Heat::new(RUNWAY, 1, &[GT, GT]);
        heat.put(0, 100.0, 0.0, 30.0);
        heat.put(1, 130.0, 0.0, 0.0);
        heat.car_mut(0).apply(change);
        heat.run(3.0, |_, car| if car == 0 { flat_out() } else { Input::default() });
        assert!((20.0..29.0).contains(&heat.speed(0)) && heat.speed(1) < 0.1 && heat.distance(0) > 160.0);
        assert_eq!(heat.standing(0).outcome == Outcome::DidNotFinish, change == CarChange::Retire);

        heat.car_mut(0).apply(CarChange::Back);
        heat.run(3.0, |_, _| flat_out());
        assert!(
            heat.speed(0) > 30.0 && heat.car(0).is_solid() && heat.standing(0).outcome == Outcome::Racing
        );
    }
}
