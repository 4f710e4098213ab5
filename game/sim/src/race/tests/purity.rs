//! The step depends on nothing but its state and inputs, and survives any state that is valid.

use fastrand::Rng;

use super::*;

/// A full grid with drivers who hold random controls: nearly every tick has a contact.
fn demolition_derby(seed: u64) -> (Heat, impl FnMut(&Heat, usize) -> Input) {
    let models: Vec<u8> = (0..MAX_CARS).map(|car| MODELS[car % 4]).collect();
    let mut rng = Rng::with_seed(seed);
    let mut held = [flat_out(); MAX_CARS];
    let input = move |_: &Heat, car: usize| {
        if rng.u8(..20) == 0 {
            let buttons =
                Input::from_bytes([0, 0, 0, if rng.u8(..20) == 0 { rng.u8(..) } else { 0 }]).unwrap().buttons;
            held[car] = Input { steer: rng.i8(..), throttle: rng.u8(128..), brake: rng.u8(..40), buttons };
        }
        held[car]
    };
    (Heat::new(TEST_TRACK.source, 3, &models), input)
}

#[test]
fn scratch_never_affects_a_result() {
    let (mut heat, mut input) = demolition_derby(1);
    let mut contacts = 0;
    for _ in 0..ticks(8.0) {
        let inputs: Vec<Input> = (0..MAX_CARS).map(|car| input(&heat, car)).collect();
        let (mut state, mut cars) = (heat.state.clone(), heat.entities.clone());
        heat.race.step(&mut state, &mut cars, &inputs, &mut Scratch::default());
        heat.step(&inputs);
        assert_eq!((state, cars), (heat.state.clone(), heat.entities.clone()));
        assert!(heat.race.is_valid(&heat.entities));
        contacts += heat.scratch.telemetry().iter().filter(|car| car.contact.is_some()).count();
    }
    assert!(contacts > 500, "{contacts}");
}

#[test]
fn a_car_depends_only_on_its_neighbours() {
    let models: Vec<u8> = (0..12).map(|car| MODELS[car % 4]).collect();
    let mut heat = Heat::new(RUNWAY, 1, &models);
    // Two crashing packs, far apart, whose ids interleave.
    for car in 0..12 {
        let rank = (car / 2) as f32;
        heat.put_turned(
            car,
            100.0 + 400.0 * (car % 2) as f32 + 6.0 * rank,
            rank - 2.0,
            40.0 - 6.0 * rank,
            4.0 * rank,
        );
    }
    let (mut state, mut scratch) = (heat.state.clone(), Scratch::default());
    let mut held: Vec<Entity> = heat.entities.iter().step_by(2).cloned().collect();
    let mut contacts = 0;
    for _ in 0..ticks(4.0) {
        heat.step(&[flat_out(); 12]);
        heat.race.step(&mut state, &mut held, &[flat_out(); 6], &mut scratch);
        assert!(held.iter().eq(heat.entities.iter().step_by(2)));
        contacts += scratch.telemetry().iter().filter(|car| car.contact.is_some()).count();
    }
    assert!(contacts > 50, "{contacts}");
}

#[test]
fn a_step_takes_any_number_of_inputs() {
    let mut heat = Heat::new(TEST_TRACK.source, 1, &[GT, GT]);
    heat.step(&[]);
    heat.step(&[flat_out(); 5]);
    heat.entities.clear();
    heat.step(&[flat_out()]);
    assert_eq!((heat.state.tick.0 - START_TICK.0, heat.standings()), (3, vec![]));
}

/// Changes a few of the numbers in a value's stored form to anything that their types allow.
pub(super) fn corrupt<T: Serialize + for<'a> Deserialize<'a>>(value: &T, rng: &mut Rng) -> Option<T> {
    fn walk(value: &mut serde_json::Value, rng: &mut Rng) {
        use serde_json::Value;
        const EXTREMES: [i64; 9] =
            [0, 1, -1, 255, 65_535, i32::MIN as i64, i32::MAX as i64, u32::MAX as i64, i64::MAX];
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| walk(item, rng)),
            Value::Object(fields) => fields.values_mut().for_each(|field| walk(field, rng)),
            Value::Number(_) | Value::Null if rng.u8(..30) == 0 => {
                let any = if rng.bool() { EXTREMES[rng.usize(..9)] } else { rng.i64(..) >> rng.u32(20..64) };
                *value = any.into();
            }
            _ => {}
        }
    }
    let mut stored = serde_json::to_value(value).unwrap();
    walk(&mut stored, rng);
    serde_json::from_value(stored).ok()
}

#[test]
fn no_valid_state_makes_anything_panic() {
    let (mut heat, input) = demolition_derby(2);
    heat.run(4.0, input);
    heat.entities.truncate(6);
    let (state, cars) = (heat.state.clone(), heat.entities.clone());
    let mut rng = Rng::with_seed(3);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..4000 {
        let (victim, twin) = (rng.usize(..6), rng.usize(..6));
        let Some(car) = corrupt(cars[victim].as_car().unwrap(), &mut rng) else { continue };
        heat.entities.clone_from(&cars);
        // Sometimes two cars are in exactly the same place.
        heat.car_mut(twin).body = if rng.u8(..4) == 0 { car.body } else { *cars[twin].body() };
        *heat.car_mut(victim) = car;
        heat.state = (0..10).fold(state.clone(), |state, _| corrupt(&state, &mut rng).unwrap_or(state));
        if !heat.race.is_valid(&heat.entities) {
            refused += 1;
            continue;
        }
        accepted += 1;
        let drivers = heat.drivers(AiLevel::Hard, Device::Keyboard);
        let inspect = |heat: &Heat| {
            let _ = (heat.standings(), heat.progress(victim), heat.race.phase(&heat.state));
            assert!(heat.race.telemetry_at_rest(heat.car(victim)).position.is_finite());
            !heat.race.is_valid(&heat.entities)
        };
        inspect(&heat);
        assert!(!heat.run_until(0.1, inspect, drivers), "a step made a valid state invalid");
    }
    assert!(accepted > 300 && refused > 100, "{accepted} accepted, {refused} refused");
}
