//! Cars that come and go, and steps that are given only some of them.

use super::*;

const ENTRY: Entry = Entry { model: GT, aids: Aids::STANDARD, team: None, handicap: 0 };

fn track_day(source: &str, cars: usize) -> Heat {
    let mut heat = Heat::gridded(source, Direction::Forward, 0, &[]);
    heat.race.rules.mode = Mode::TrackDay;
    let entries: Vec<_> = (0..cars).map(|car| Entry { model: MODELS[car % 4], ..ENTRY }).collect();
    (heat.state, heat.entities) = heat.race.start(&entries);
    heat
}

#[test]
fn a_car_stepped_with_only_its_ties_comes_out_the_same() {
    let mut heat = track_day(TEST_TRACK.source, 16);
    let (mut drive, mut scratch) = (heat.drivers(AiLevel::Hard, Device::Pad), Scratch::default());
    let [mut in_contact, mut in_a_wake, mut crowded, mut all_ties] = [0; 4];
    for tick in 0..900 {
        // Every third car never lifts, and now and then one is reset among the others.
        let input = |car: usize| match drive(&heat, car) {
            input if tick % 120 == 0 && car == tick / 120 => input.with(Buttons::RESET),
            input if car.is_multiple_of(3) => Input { throttle: u8::MAX, brake: 0, ..input },
            input => input,
        };
        let inputs: Vec<_> = (0..16).map(input).collect();
        let (state, cars) = (heat.state.clone(), heat.entities.clone());
        heat.step(&inputs);
        let ties = heat.scratch.ties().unwrap();
        all_ties += ties.len();
        for car in 0..cars.len() {
            let is_tied = |other: &usize| *other == car || ties.contains(&(car, *other));
            let (mut part, own_inputs): (Vec<_>, Vec<_>) =
                (0..cars.len()).filter(is_tied).map(|other| (cars[other].clone(), inputs[other])).unzip();
            let mut state = state.clone();
            heat.race.step(&mut state, &mut part, &own_inputs, &mut scratch);
            assert!(part.contains(&heat.entities[car]) && state == heat.state, "car {car} at tick {tick}");
            in_contact += usize::from(heat.touching(car, ContactKind::Car));
            in_a_wake += usize::from(heat.scratch.telemetry()[car].slipstream > 0.0);
            let kept = cars[car].as_car().unwrap().ghost_ticks == 1 && heat.car(car).ghost_ticks == 1;
            crowded +=
                usize::from(kept && !(Mode::TrackDay.definition().stays_ghost)(&heat.race, heat.car(car)));
        }
    }
    assert!(in_contact > 100 && in_a_wake > 100 && crowded > 10, "{in_contact} {in_a_wake} {crowded}");
    assert!(all_ties < 900 * 16 * 2, "{all_ties} ties are far more than there need be");
}

#[test]
fn the_cars_start_spread_out_and_their_out_laps_are_not_timed() {
    let mut heat = track_day(TEST_TRACK.source, 4);
    let quarter = heat.race.road().length() / 4.0;
    assert!((1..4).all(|car| (heat.distance(car - 1) - heat.distance(car) - quarter).abs() < 5.0));
    assert_eq!(heat.race.phase(&heat.state), RacePhase::Running);

    let mut drive = heat.drivers(AiLevel::Hard, Device::Pad);
    assert!(heat.run_until(20.0, |heat| heat.distance(3) > -3.0, &mut drive));
    assert_eq!(heat.progress(3).lap_time, Millis(0));
    assert!(heat.run_until(20.0, |heat| heat.car(3).best_lap().is_some(), &mut drive));

    (0..4).for_each(|car| heat.car_mut(car).apply(CarChange::Retire));
    assert!(!heat.run_until(1.0, Heat::is_over, &mut drive), "someone else may come");
}

#[test]
fn a_newcomer_is_put_in_the_clear_and_out_of_sight_if_it_can_be() {
    let race = track_day(RUNWAY, 0).race;
    let place = |cars: &[Vec3], viewpoints: &[Vec3]| {
        race.newcomer(CarId(0), ENTRY, SpawnArea::BeforeTheLine, cars, viewpoints).position()
    };
    let first = place(&[], &[]);
    assert!((6.0..20.0).contains(&place(&[first], &[]).distance(first)));
    assert!((250.0..270.0).contains(&place(&[first], &[first]).distance(first)));
    let everywhere: Vec<_> = race.road().sections().iter().map(|section| section.centre).collect();
    assert_eq!(place(&[first], &everywhere), place(&[first], &[]));
}

#[test]
fn a_car_is_no_obstacle_until_it_is_up_to_speed_nor_once_it_has_parked() {
    let mut heat = track_day(RUNWAY, 0);
    heat.entities.push(Entity::Car(heat.race.newcomer(CarId(0), ENTRY, SpawnArea::BeforeTheLine, &[], &[])));
    let is_solid = |heat: &Heat| heat.car(0).is_solid();
    assert!(!heat.run_until(5.0, is_solid, |_, _| Input::default()));
    assert!(heat.run_until(10.0, is_solid, heat.drivers(AiLevel::Easy, Device::Pad)));
    let stop =
        |heat: &Heat, car| Input::from_axes(0.0, 0.0, f32::from(heat.motion(car).forward_speed() > 2.0));
    assert!(!heat.run_until(9.0, |heat| !is_solid(heat), stop));
    assert!(heat.run_until(30.0, |heat| !is_solid(heat), stop));
}
