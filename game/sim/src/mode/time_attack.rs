//! A time attack: everyone at once against the clock, through each other, for as many tries as the time allows. People
//! come and go. No try starts faster than a time trial's lap can, so the times are records.

use serde::{Deserialize, Serialize};

use super::time_trial::run_up;
use super::{Definition, Happening, Lineup, Move, Outcome, Ranking, laps, race, scored};
use crate::entity::CarState;
use crate::input::{Buttons, Input};
use crate::race::{Race, RaceState};
use crate::time::{Millis, ticks};
use crate::vehicle::Vehicle;

/// After a sprint's finish a car is back at the start in this long.
const AFTER_FINISH: u16 = ticks(2.5);
/// On a circuit a restart is so many seconds of the ideal lap before the line, at this share of their least speed.
const LEAD_IN: f32 = 3.0;
const ROLLING: f32 = 0.7;

pub(super) const MODE: Definition = Definition {
    id: "timeattack",
    name: "Time attack",
    about: "The best time wins, from as many tries as the clock allows. Join whenever you like",
    lineup: Lineup::Open,
    ranking: Ranking::BestLap,
    minutes: Some(5),
    collisions: Some(false),
    has_restart: true,
    laps: |_, _| 0,
    lead: None,
    place: |race, entries| {
        super::each(entries, |id, entry| race.standing_car(id, entry, run_up(race, entry.model)))
    },
    reset,
    follow,
    // A guest has only some of the cars, so they have no say in when it ends.
    judge: |race, state, _| {
        if scored::is_time_up(race, state) {
            state.announce(Happening::TimeUp, [None; 2], None);
            state.end_after(scored::LAST_PAUSE);
        }
    },
    standings: laps::by_best_lap,
    is_void: scored::is_void,
    ..race::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// A newcomer has not yet been put at the start.
    is_placed: bool,
    /// A sprint's clock waits for the first pedal.
    has_set_off: bool,
    finished_for: u16,
}

fn reset(race: &Race, state: &RaceState, car: &mut CarState, input: Input) -> bool {
    let attempt: Attempt = car.record.get();
    let asked = input.buttons.pressed_since(car.vehicle.controls.held).contains(Buttons::RESTART);
    if attempt.is_placed && !asked && attempt.finished_for < AFTER_FINISH {
        return race.reset_if_due(state, car, input);
    }
    let is_rolling = attempt.is_placed && state.is_in_play() && race.road().is_loop();
    let mut placed = if is_rolling {
        rolling_car(race, car, race.sky().wetness(state.tick))
    } else {
        race.standing_car(car.id, car.entry(), run_up(race, car.model))
    };
    placed.laps.carry_over(&car.laps);
    car.start_again(placed);
    car.record.set(Attempt { is_placed: true, ..Attempt::default() });
    true
}

/// On the last stretch of the run-up, so that the next try begins at once.
fn rolling_car(race: &Race, car: &CarState, wetness: f32) -> CarState {
    let (mut place, line) = (run_up(race, car.model), race.racing_line(car.model));
    let speeds = (0..line.speeds().len()).map(|section| line.speed_on(section, wetness));
    let (mut seconds, mut slowest) = (0.0, f32::MAX);
    let stretch = speeds.rev().take(place.behind).take_while(|speed| {
        (seconds, slowest) = (seconds + race.road().spacing() / *speed, slowest.min(*speed));
        seconds < LEAD_IN
    });
    place.behind = stretch.count();
    let (mut placed, speed) = (race.standing_car(car.id, car.entry(), place), ROLLING * slowest.min(100.0));
    placed.body = placed.body.pushed(placed.body.motion().forward() * speed);
    placed.vehicle = Vehicle::rolling(race.spec(car.model), speed);
    placed
}

fn follow(race: &Race, state: &RaceState, car: &mut CarState, moved: &Move) {
    let mut attempt: Attempt = car.record.get();
    if !attempt.has_set_off && !race.road().is_loop() {
        let (input, waited) = (moved.input, state.since(state.start));
        attempt.has_set_off = input.throttle > 0 || input.brake > 0 || car.velocity().length() > 1.0;
        car.laps.timing.lap_start = Millis::from_ticks(waited + u32::from(!attempt.has_set_off));
    }
    laps::follow(race, state, car, moved);
    if let Some(time) = car.laps.timing.last_lap().filter(|_| car.has_finished()) {
        car.laps.result = Some((Outcome::Finished, time));
        attempt.finished_for = attempt.finished_for.saturating_add(1);
    }
    car.record.set(attempt);
}
