//! Models of people at a keyboard. They share nothing with the AI: they see the road late, and
//! can only hold a key or let it go. Add `--nocapture` to see their laps.

use std::collections::VecDeque;

use super::*;
use crate::Guesser;
use crate::line::RacingLine;
use crate::road::Chart;

struct Person {
    /// What they will act on, oldest first.
    seen: VecDeque<(Motion, Place)>,
    reaction: usize,
    /// They press a key when the road this many seconds ahead is this many degrees from their course.
    looks_ahead: f32,
    notices: f32,
    keys: Input,
}

/// Ticks for which a finger stays where it is.
const FINGER_TICKS: u32 = 5;
/// Seconds in which anyone gets round any built-in track.
const LONGEST: f32 = 240.0;

impl Person {
    fn new(reaction: f32, looks_ahead: f32, notices: f32) -> Self {
        Self {
            seen: VecDeque::new(),
            reaction: ticks(reaction).into(),
            looks_ahead,
            notices,
            keys: Input::default(),
        }
    }

    /// Aims down the middle of the road. With a `pace` they brake for corners; without, they hold the throttle.
    fn drive(&mut self, heat: &Heat, car: usize, pace: Option<&RacingLine>) -> Input {
        self.seen.push_back((heat.motion(car), heat.place(car)));
        if self.seen.len() <= self.reaction {
            return self.keys;
        }
        let (motion, place) = self.seen.pop_front().unwrap();
        if !heat.state.tick.0.is_multiple_of(FINGER_TICKS) {
            return self.keys;
        }
        let (track, speed) = (heat.race.road(), motion.velocity.length());
        let ahead = |seconds: f32| place.position() + (4.0 + speed * seconds) / track.spacing();
        let chart = Chart::new(track, &place, ahead(self.looks_ahead));
        let (position, nose) = chart.car(&Motion { velocity: Vec3::ZERO, ..motion });
        let to_road = chart.point(ahead(self.looks_ahead), 0.0) - position;
        let angle = libm::atan2f(nose.perp_dot(to_road), nose.dot(to_road)).to_degrees();
        let steer = if angle.abs() > self.notices { angle.signum() } else { 0.0 };
        let limit = pace.map_or(f32::MAX, |line| {
            0.9 * line.line.limit_at(ahead(0.0), 0.0).min(line.line.limit_at(ahead(0.5), 0.0))
        });
        let [throttle, brake] = [speed < limit, speed > limit + 2.0].map(|down| f32::from(u8::from(down)));
        self.keys = Input::from_axes(steer, throttle, brake).with(Buttons::KEYS);
        self.keys
    }
}

fn with_routes() -> impl Iterator<Item = &'static crate::BuiltIn> {
    built_in_tracks().iter().filter(|track| built(track.source, Direction::Forward).route().is_some())
}

/// The enclosed tracks in every car, and each of the others in one.
fn every_track_and_car() -> impl Iterator<Item = (&'static str, u8, Heat)> {
    with_routes().zip(0..).flat_map(|(track, number)| {
        let is_enclosed = built(track.source, Direction::Forward).world().is_enclosed();
        let models = MODELS.into_iter().filter(move |&model| is_enclosed || model == number % 4);
        models.map(|model| (track.id, model, Heat::new(track.source, 1, &[model])))
    })
}

#[test]
fn a_keys_only_driver_with_200_ms_of_reaction_laps_every_track_without_a_reset() {
    for (id, model, mut heat) in every_track_and_car() {
        let pace = RacingLine::down_the_middle(heat.race.road(), heat.race.spec(model));
        let mut person = Person::new(0.2, 0.9, 4.0);
        let mut off_road = 0;
        let done = |heat: &Heat| {
            off_road += u32::from(heat.race.road().beyond_kerb(&heat.place(0)) > 0.0);
            heat.is_over()
        };
        let lapped = heat.run_until(LONGEST, done, |heat, car| person.drive(heat, car, Some(&pace)));
        let Standing { time, resets, wall_hits, .. } = heat.standing(0);
        println!("{id}, model {model}: {time:?}, {wall_hits} wall hits, {off_road} ticks off the road");
        assert!(lapped && resets == 0 && wall_hits <= 2, "{id}, model {model}");
    }
}

#[test]
fn a_child_who_holds_the_throttle_and_steers_late_beats_the_slowest_ai_with_the_beginner_preset() {
    for (id, model, mut heat) in every_track_and_car() {
        let mut rival = Heat::new(source(id), 1, &[model]);
        let drivers = rival.drivers(AiLevel::Easy, Device::Pad);
        assert!(rival.run_until(LONGEST, Heat::is_over, drivers));

        heat.car_mut(0).apply(CarChange::Aids(Aids::BEGINNER));
        let mut child = Person::new(0.5, 0.6, 12.0);
        let mut limiter = HandsOffLimiter::default();
        let finished = heat.run_until(LONGEST, Heat::is_over, |heat, car| {
            limiter.apply(&heat.race, &heat.state, heat.car(car), child.drive(heat, car, None))
        });
        let (own, theirs) = (heat.standing(0), rival.standing(0));
        println!(
            "{id}, model {model}: {:?} against {:?}, {} wall hits",
            own.time, theirs.time, own.wall_hits
        );
        assert!(finished && own.time < theirs.time, "{id}, model {model}");
    }
}

#[test]
fn someone_who_never_steers_is_well_behind_the_slowest_ai() {
    for (id, model, mut rival) in every_track_and_car() {
        let drivers = rival.drivers(AiLevel::Easy, Device::Pad);
        assert!(rival.run_until(LONGEST, Heat::is_over, drivers));
        // A boost pad pushes everyone alike.
        let has_pads = rival.race.road().sections().iter().any(|section| section.has_boost);
        let to_beat = if has_pads { 1.0 } else { 1.1 } * rival.standing(0).time.unwrap().seconds();
        // Only the rally car is quick along the barriers.
        let presets = [Aids::BEGINNER, Aids::STANDARD, Aids::EXPERT];
        for aids in presets.into_iter().filter(|aids| aids.corner_assist || model == RALLY) {
            let (mut heat, mut limiter) = (Heat::new(source(id), 1, &[model]), HandsOffLimiter::default());
            heat.car_mut(0).apply(CarChange::Aids(aids));
            let finished = heat.run_until(to_beat, Heat::is_over, |heat, car| {
                limiter.apply(&heat.race, &heat.state, heat.car(car), flat_out().with(Buttons::KEYS))
            });
            assert!(!finished, "{id}, model {model}, {aids:?}");
        }
    }
}

#[test]
fn the_hands_off_limit_never_touches_someone_who_steers() {
    for (track, model) in with_routes().zip(MODELS.into_iter().cycle()) {
        let (mut heat, mut limiter) = (Heat::new(track.source, 1, &[model]), HandsOffLimiter::default());
        let mut driver = heat.drivers(AiLevel::Medium, Device::Pad);
        assert!(heat.run_until(LONGEST, Heat::is_over, |heat, car| {
            let input = driver(heat, car);
            assert_eq!(limiter.apply(&heat.race, &heat.state, heat.car(car), input), input, "{}", track.id);
            input
        }));
    }
}

#[test]
fn a_beginner_who_steers_is_faster_than_one_who_leaves_it_to_the_assist() {
    for (track, model) in with_routes().zip(MODELS.into_iter().cycle()) {
        let lap = |notices| {
            let mut heat = Heat::new(track.source, 1, &[model]);
            heat.car_mut(0).apply(CarChange::Aids(Aids::BEGINNER));
            let mut person = Person::new(0.5, 0.6, notices);
            assert!(heat.run_until(LONGEST, Heat::is_over, |heat, car| person.drive(heat, car, None)));
            heat.standing(0).time
        };
        let [steered, left_alone] = [5.0, f32::INFINITY].map(lap);
        assert!(steered < left_alone, "{}: {steered:?} and {left_alone:?}", track.id);
    }
}

/// How far a guest's view of the car jumps, with a new input every 4 ticks and 20 ticks to guess: the mean of the largest
/// fiftieth of the jumps, when it repeats the last input and when it guesses.
fn corrections(mut heat: Heat, seconds: f32, mut driver: impl FnMut(&Heat, usize) -> Input) -> [f32; 2] {
    let (mut guesser, mut scratch) = (Guesser::default(), Scratch::default());
    let (mut jumps, mut shown) = ([Vec::new(), Vec::new()], [None::<Vec3>; 2]);
    for tick in 1..=ticks(seconds) {
        let input = driver(&heat, 0);
        heat.step(&[input]);
        if tick % 4 != 0 {
            continue;
        }
        guesser.observe(&heat.race, &heat.state, &heat.entities, heat.car(0), input);
        for (method, guesser) in [&Guesser::default(), &guesser].into_iter().enumerate() {
            let (mut state, mut entities, mut held) = (heat.state.clone(), heat.entities.clone(), input);
            for ahead in 1..=24 {
                held = guesser
                    .guess(&heat.race, &state, &entities, entities[0].as_car().unwrap())
                    .unwrap_or(held);
                heat.race.step(&mut state, &mut entities, &[held], &mut scratch);
                jumps[method].extend(
                    shown[method].filter(|_| ahead == 20).map(|old| old.distance(entities[0].position())),
                );
            }
            shown[method] = Some(entities[0].position());
        }
    }
    jumps.map(|mut jumps| {
        jumps.sort_by(|a, b| b.total_cmp(a));
        let largest = &jumps[..jumps.len() / 50];
        largest.iter().sum::<f32>() / largest.len() as f32
    })
}

#[test]
fn a_guest_guesses_a_person_better_than_by_repeating_their_keys() {
    for (id, model) in [("summit", RALLY), ("viaduct", GT)] {
        let heat = Heat::new(source(id), 9, &[model]);
        let pace = RacingLine::down_the_middle(heat.race.road(), heat.race.spec(model));
        let mut person = Person::new(0.2, 0.9, 4.0);
        let [repeated, guessed] = corrections(heat, 40.0, |heat, car| person.drive(heat, car, Some(&pace)));
        println!("{id}: {repeated} m and {guessed} m");
        assert!(guessed < 0.75 * repeated, "{id}");
    }
}

#[test]
fn a_guest_stops_expecting_someone_to_brake_who_never_does() {
    let (mut heat, mut guesser) = (Heat::new(RUNWAY, 9, &[GT]), Guesser::default());
    let brakes = [(); 4].map(|()| {
        heat.put(0, HAIRPIN - 400.0, 0.0, 60.0);
        guesser.observe(&heat.race, &heat.state, &heat.entities, heat.car(0), flat_out());
        heat.run(0.5, |_, _| flat_out());
        heat.put(0, HAIRPIN - 90.0, 0.0, 60.0);
        let guess = guesser.guess(&heat.race, &heat.state, &heat.entities, heat.car(0));
        heat.run(1.0, |heat, car| {
            guesser.observe(&heat.race, &heat.state, &heat.entities, heat.car(car), flat_out());
            flat_out()
        });
        guess.unwrap().brake
    });
    assert!(brakes[0] > 200 && brakes[3] == 0, "{brakes:?}");
}

#[test]
fn with_no_route_there_is_nothing_to_guess_from() {
    let corners = [(90, -40), (90, 40), (-90, 40), (-90, -40)]
        .map(|(x, z)| format!("{{ x = {x}, z = {z}, radius = 25 }}"));
    let guesses = ["circuit", "arena"].map(|kind| {
        let source = format!(
            "format = 2\nname = 'Yard'\nlandscape = 'meadow'\nkind = '{kind}'\npoints = [{}]",
            corners.join(",")
        );
        let (mut heat, mut guesser) = (Heat::new(&source, 1, &[GT]), Guesser::default());
        heat.put(0, 10.0, 0.0, 20.0);
        guesser.observe(&heat.race, &heat.state, &heat.entities, heat.car(0), flat_out());
        guesser.guess(&heat.race, &heat.state, &heat.entities, heat.car(0)).is_some()
    });
    assert_eq!(guesses, [true, false]);
}
