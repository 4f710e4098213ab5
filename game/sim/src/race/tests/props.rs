//! Loose things on the road.

use super::*;
use crate::{PropKind, PropPose};

/// One car on the long straight, and a cone in the middle of the road so many metres past the line.
fn with_cone_at(distance: f32) -> Heat {
    let mut heat = Heat::new(RUNWAY, 1, &[GT]);
    let road = heat.race.road();
    let place = StandingPlace { behind: road.sections().len() - road.section_index(distance), offset: 0.0 };
    heat.entities.push(Entity::Prop(Prop::standing(PropId(0), PropKind::Cone, road, place)));
    heat
}

fn cone(heat: &Heat) -> &Prop {
    heat.entities.props().next().unwrap()
}

fn pose(heat: &Heat) -> Option<PropPose> {
    cone(heat).pose(1.0)
}

#[test]
fn a_cone_that_is_passed_closely_does_not_stir() {
    let mut heat = with_cone_at(150.0);
    let before = cone(&heat).clone();
    heat.put(0, 100.0, 1.4, 30.0);
    assert!(heat.run_until(5.0, |heat| heat.distance(0) > 170.0, |heat, car| heat.hold_lane(car, 1.4, 30.0)));
    assert_eq!(*cone(&heat), before);
}

#[test]
fn a_cone_that_is_hit_flies_and_comes_to_rest_and_the_car_drives_on() {
    for speed in [5.0, 25.0, 60.0] {
        let [mut heat, mut clear] = [150.0, 800.0].map(with_cone_at);
        let start = pose(&heat).unwrap().position;
        [&mut heat, &mut clear].into_iter().for_each(|heat| heat.put(0, 140.0, 0.0, speed));
        let (mut highest, mut was_felt) = (0f32, false);
        for _ in 0..ticks(2.5) {
            [&mut heat, &mut clear].into_iter().for_each(|heat| heat.step(&[heat.hold_lane(0, 0.0, speed)]));
            highest = highest.max(pose(&heat).map_or(0.0, |pose| pose.position.y - start.y));
            was_felt |= heat.touching(0, ContactKind::Prop);
        }
        assert!(was_felt && (speed < 20.0 || highest > 0.5), "at {speed} m/s it rose {highest} m");
        assert!(heat.car(0).position().distance(clear.car(0).position()) < 0.05, "at {speed} m/s");

        heat.put(0, 20.0, 0.0, 0.0);
        assert!(
            heat.run_until(20.0, |heat| cone(heat).is_resting(), |_, _| Input::default()),
            "at {speed} m/s"
        );
        let end = pose(&heat).unwrap().position;
        assert!(
            end.distance(start) > 1.0 && (end.y - start.y).abs() < 0.3,
            "at {speed} m/s it lies at {end}"
        );
    }
}

#[test]
fn a_ghost_passes_through_a_cone() {
    let mut heat = with_cone_at(150.0);
    let before = cone(&heat).clone();
    heat.put(0, 140.0, 0.0, 30.0);
    heat.car_mut(0).ghost_ticks = ticks(2.0);
    heat.run(1.0, |heat, car| heat.hold_lane(car, 0.0, 30.0));
    assert_eq!(*cone(&heat), before);
}

#[test]
fn no_valid_prop_makes_a_step_panic_or_turns_invalid() {
    let mut heat = with_cone_at(150.0);
    heat.put(0, 147.0, 0.0, 30.0);
    let (entities, mut rng, mut accepted) = (heat.entities.clone(), fastrand::Rng::with_seed(1), 0);
    for _ in 0..1000 {
        let Some(prop) = purity::corrupt(&entities[1], &mut rng) else { continue };
        heat.entities = vec![entities[0].clone(), prop];
        if heat.race.is_valid(&heat.entities) {
            accepted += 1;
            assert!(!heat.run_until(0.1, |heat| !heat.race.is_valid(&heat.entities), |_, _| flat_out()));
        }
    }
    assert!((300..1000).contains(&accepted), "{accepted}");
}

#[test]
fn every_mode_is_spelt_one_way_and_starts_validly_and_no_open_one_has_props() {
    for &mode in Mode::ALL {
        assert_eq!(serde_json::to_value(mode).unwrap(), mode.id());
        let mut heat = Heat::new(TEST_TRACK.source, 1, &[]);
        heat.race.rules.mode = mode;
        let (_, entities) = heat.race.start(&[Entry::default()]);
        assert!(heat.race.is_valid(&entities) && (!mode.is_open() || entities.len() == 1), "{mode:?}");
    }
}
