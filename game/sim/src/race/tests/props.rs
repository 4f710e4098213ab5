//! Loose things on the road.

use super::*;
use crate::entity::{Prop, PropPhase};
use crate::{MOST_LOOSE_PROPS, PropKind, TICK_RATE};

const YARD: &str = include_str!("../../../tests/field/yard.toml");
const WORDS: [&str; 5] = ["cone", "bale", "barrel", "crate", "board"];

/// A long straight along x, with `keys` among the file's own.
fn straight(keys: &str, props: &str, cars: &[u8]) -> Heat {
    let keys = format!("format = 2\nhills = 0\n{keys}\nprops = [{props}]");
    let mut heat = Heat::new(&RUNWAY.replace("format = 1", &keys), 1, cars);
    // A car that is put beyond the first gate without passing it is soon reset.
    assert!(heat.run_until(5.0, |heat| heat.distance(0) > 5.0, |_, _| flat_out()));
    heat
}

/// One car, and one prop in the middle of the road 150 m past the line.
fn with_one(kind: PropKind) -> Heat {
    let prop = format!("{{ kind = '{}', x = 150, z = 0, heading = 90 }}", WORDS[kind as usize]);
    straight("barrier = 'rail'", &prop, &[GT])
}

fn loose(heat: &Heat) -> Vec<&Prop> {
    heat.entities.props().collect()
}

/// Parks the car far away, and waits until nothing moves.
#[track_caller]
fn settle(heat: &mut Heat) {
    heat.put(0, 20.0, 0.0, 0.0);
    let is_still = |heat: &Heat| heat.entities.props().all(|prop| prop.still_since().is_some());
    assert!(heat.run_until(15.0, is_still, |_, _| Input::default()), "{:?}", loose(heat));
}

#[test]
fn a_prop_that_is_passed_closely_or_by_a_ghost_has_no_state() {
    let mut heat = with_one(PropKind::Cone);
    heat.put(0, 100.0, 1.4, 30.0);
    assert!(heat.run_until(5.0, |heat| heat.distance(0) > 170.0, |heat, car| heat.hold_lane(car, 1.4, 30.0)));
    heat.put(0, 140.0, 0.0, 30.0);
    heat.car_mut(0).ghost_ticks = ticks(2.0);
    heat.run(1.0, |heat, car| heat.hold_lane(car, 0.0, 30.0));
    assert_eq!(heat.entities.len(), 1);
}

#[test]
fn each_kind_flies_and_comes_to_rest_and_only_a_heavy_one_slows_the_car() {
    for (kind, speed) in PropKind::ALL.into_iter().flat_map(|kind| [5.0, 25.0, 83.0].map(|it| (kind, it))) {
        let (mut heat, mut clear) = (with_one(kind), straight("barrier = 'rail'", "", &[GT]));
        let start = heat.race.standing_prop(PropId(0)).unwrap().position;
        [&mut heat, &mut clear].into_iter().for_each(|heat| heat.put(0, 144.0, 0.0, speed));
        let (mut highest, mut was_felt, mut lost) = (0f32, false, 0f32);
        for _ in 0..ticks(2.0) {
            [&mut heat, &mut clear].into_iter().for_each(|heat| heat.step(&[heat.hold_lane(0, 0.0, speed)]));
            highest = loose(&heat).iter().fold(highest, |most, it| most.max(it.body.position().y - start.y));
            was_felt |= heat.touching(0, ContactKind::Prop(kind));
            lost = lost.max(1.0 - heat.speed(0) / clear.speed(0));
        }
        settle(&mut heat);
        let end = loose(&heat)[0].pose(1.0);
        let what =
            format!("{kind:?} at {speed} m/s rose {highest} m, cost {lost}, and lies at {}", end.position);
        assert!(was_felt && (speed < 20.0 || highest > 0.3), "{what}");
        let is_light = matches!(kind, PropKind::Cone | PropKind::Board);
        assert!(if is_light { lost == 0.0 } else { (0.01..0.15).contains(&lost) }, "{what}");
        assert!(end.position.distance(start) > 1.0, "{what}");
        assert!(speed > 80.0 || end.scale == 1.0 && (0.05..0.7).contains(&end.position.y), "{what}");
    }
}

#[test]
fn without_collisions_props_fly_and_the_car_drives_as_if_they_were_not_there() {
    let wall = "{ kind = 'bale', x = 150, z = 0, heading = 90, count = 6, layers = 3 }";
    let [through, clear] = [wall, ""].map(|props| {
        let mut heat = straight("", props, &[GT]);
        heat.race.rules.collisions = false;
        heat.put(0, 130.0, 0.0, 30.0);
        heat.run(2.0, |_, _| flat_out());
        heat
    });
    assert!(loose(&through).len() > 5);
    assert_eq!(through.car(0), clear.car(0));
}

#[test]
fn a_stack_comes_down_to_the_ground_and_is_built_again_from_the_bottom_when_nobody_is_near() {
    let mut heat =
        straight("", "{ kind = 'crate', x = 150, z = 0, heading = 90, count = 5, layers = 5 }", &[GT]);
    heat.put(0, 140.0, 0.0, 12.0);
    heat.run(2.0, |heat, car| heat.hold_lane(car, 0.0, 12.0));
    settle(&mut heat);
    assert!(loose(&heat).iter().any(|prop| prop.id == PropId(14)), "the top one is still up");
    let poses = Vec::from_iter(loose(&heat).iter().map(|prop| prop.pose(1.0)));
    for (index, pose) in poses.iter().enumerate() {
        assert!(pose.scale == 1.0 && pose.position.y < 0.7, "{pose:?}");
        assert!(poses[..index].iter().all(|other| other.position.distance(pose.position) > 0.8), "{poses:?}");
    }

    heat.state.tick.0 += 100 * TICK_RATE;
    heat.put(0, 120.0, 0.0, 0.0);
    heat.run(0.2, |_, _| Input::default());
    assert_eq!(loose(&heat).len(), poses.len(), "one moved in plain sight");
    heat.put(0, 20.0, 0.0, 0.0);
    heat.step(&[]);
    assert!(loose(&heat).iter().all(|prop| prop.id >= PropId(5)) && !loose(&heat).is_empty());
    assert!(heat.run_until(0.2, |heat| loose(heat).is_empty(), |_, _| Input::default()));
}

#[test]
fn a_flying_prop_knocks_another_that_no_car_reaches() {
    let props =
        "{ kind = 'barrel', x = 150, z = 0 }, { kind = 'board', x = 155, z = 0, heading = 90, count = 3 }";
    let mut heat = straight("", props, &[GT]);
    heat.put(0, 144.0, 0.0, 12.0);
    assert!(heat.run_until(1.0, |heat| !loose(heat).is_empty(), |_, _| flat_out()));
    settle(&mut heat);
    assert!(loose(&heat).len() > 1);
}

#[test]
fn a_wall_stops_a_prop_and_water_swallows_one() {
    let thrown_aside = |keys: &str| {
        let mut heat = straight(keys, "{ kind = 'bale', x = 150, z = 0 }", &[GT]);
        heat.put(0, 144.0, 0.0, 10.0);
        assert!(heat.run_until(1.0, |heat| !loose(heat).is_empty(), |_, _| flat_out()));
        let Entity::Prop(prop) = &mut heat.entities[1] else { unreachable!() };
        let motion = Motion::at_rest(Vec3::new(150.0, 0.4, -13.5), Quat::IDENTITY);
        prop.body = Body::new(&Motion { velocity: Vec3::NEG_Z * 20.0, ..motion });
        settle(&mut heat);
        loose(&heat)[0].clone()
    };
    let stopped = thrown_aside("barrier = 'wall'").pose(1.0);
    assert!(stopped.scale == 1.0 && stopped.position.z > -15.0, "{stopped:?}");
    let sunk = thrown_aside("water = -1\nland = [{ x = 150, z = -40, radius = 30, rise = -12, flat = 0.8 }]");
    assert!(matches!(sunk.phase, PropPhase::Gone { .. }), "{sunk:?}");
}

#[test]
fn the_number_of_loose_props_is_bounded_and_the_oldest_make_room() {
    let row = |z| format!("{{ kind = 'cone', x = 60, z = {z}, to_x = 660, count = 400 }},");
    let mut heat = straight("barrier = 'wall'", &[row(-0.5), row(0.5)].concat(), &[GT]);
    heat.put(0, 40.0, 0.0, 30.0);
    let (mut most, mut ever) = (0, std::collections::BTreeSet::new());
    for _ in 0..ticks(21.0) {
        heat.step(&[heat.hold_lane(0, 0.0, 30.0)]);
        most = most.max(loose(&heat).len());
        ever.extend(heat.entities.props().map(Prop::id));
    }
    assert!(most <= MOST_LOOSE_PROPS && ever.len() > 2 * MOST_LOOSE_PROPS, "{most} of {}", ever.len());
}

#[test]
fn an_entity_stepped_with_only_its_ties_comes_out_the_same() {
    let mut heat = Heat::new(YARD, 1, &[GT; 6]);
    let (mut drive, mut scratch, mut checked) =
        (heat.drivers(AiLevel::Hard, Device::Pad), Scratch::default(), 0);
    for tick in 0..ticks(10.0) {
        let inputs = Vec::from_iter((0..6).map(|car| drive(&heat, car)));
        let (state, before) = (heat.state.clone(), heat.entities.clone());
        heat.step(&inputs);
        let Some(ties) = heat.scratch.ties().filter(|_| tick % 3 == 0 && before.len() == heat.entities.len())
        else {
            continue;
        };
        for own in 0..before.len() {
            let tied = Vec::from_iter(ties.iter().filter(|tie| tie.0 == own).map(|tie| tie.1));
            let held = (0..before.len()).filter(|other| *other == own || tied.contains(other));
            let mut part = Vec::from_iter(held.clone().map(|index| before[index].clone()));
            let own_inputs = Vec::from_iter(held.filter_map(|index| inputs.get(index).copied()));
            heat.race.step(&mut state.clone(), &mut part, &own_inputs, &mut scratch);
            assert!(part.contains(&heat.entities[own]), "entity {own} at tick {tick}");
            checked += usize::from(tied.iter().any(|other| *other >= 6));
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn no_valid_prop_makes_a_step_panic_or_turns_invalid() {
    let mut heat = with_one(PropKind::Barrel);
    heat.put(0, 144.0, 0.0, 30.0);
    assert!(heat.run_until(1.0, |heat| !loose(heat).is_empty(), |_, _| flat_out()));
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
fn every_mode_is_spelt_one_way_and_starts_validly_with_only_its_cars() {
    for &mode in Mode::ALL {
        assert_eq!(serde_json::to_value(mode).unwrap(), mode.id());
        let Race { track, models, rules, .. } = Heat::new(TEST_TRACK.source, 1, &[]).race;
        let race = Race::with_models(track, models, Rules { mode, ..rules });
        let (_, entities) = race.start(&[Entry::default()]);
        assert!(race.is_valid(&entities) && entities.len() == 1, "{mode:?}");
    }
}
