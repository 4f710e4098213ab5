//! Follows a car along the route: its distance, its conduct and its times. Every mode with laps builds on it.

mod conduct;
mod gates;
mod order;
mod progress;
mod timing;

use serde::{Deserialize, Serialize};

use self::conduct::{Conduct, Observation};
use self::gates::Gates;
pub(super) use self::order::{in_race_order, is_past_half_distance, lead, standing};
pub use self::progress::Progress;
pub use self::timing::SECTORS;
pub(super) use self::timing::SPLITS;
use self::timing::Timing;
use super::{Lineup, Outcome, Scoreboard, Standing};
use crate::entity::{CarState, Entities, Entity};
use crate::input::Input;
use crate::physics::{Contact, ContactKind};
use crate::race::{Race, RaceState};
use crate::road::TrackDistance;
use crate::time::Millis;
use crate::track::Track;
use crate::world::Whereabouts;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Laps {
    pub(crate) distance: TrackDistance,
    /// The distance that ranks it. It stops changing when the car's race is over.
    pub(crate) ranked_at: TrackDistance,
    pub(crate) timing: Timing,
    pub(crate) conduct: Conduct,
    pub(crate) gates: Gates,
    /// How the mode has ended its race, and at what race time.
    pub(crate) result: Option<(Outcome, Millis)>,
    /// The laps that it did before it last started again.
    pub(crate) earlier: u16,
}

/// What a car did in a tick.
pub(crate) struct Move {
    pub(crate) input: Input,
    pub(crate) found: Whereabouts,
    pub(crate) contact: Option<Contact>,
}

impl Laps {
    /// For a car that stands so many sections before the start line.
    pub(crate) fn new(track: &Track, behind: usize) -> Self {
        let distance = TrackDistance::at_section(-(behind as i64));
        Self {
            distance,
            ranked_at: distance,
            timing: Timing::default(),
            conduct: Conduct::new(distance),
            gates: Gates::new(track.route(), behind),
            result: None,
            earlier: 0,
        }
    }

    /// For a car that is put at any section. Round a circuit it is timed from the line, and on a sprint its run counts
    /// for nothing.
    pub(crate) fn joining(track: &Track, section: usize) -> Self {
        let road = track.road();
        if road.is_loop() {
            return Self::new(track, road.sections().len() - section);
        }
        let mut laps = Self::new(track, road.start().saturating_sub(section));
        if section > road.start() {
            let distance = TrackDistance::at_section((section - road.start()) as i64);
            (laps.distance, laps.ranked_at, laps.conduct) = (distance, distance, Conduct::new(distance));
            let gates = track.route().map_or(&[][..], |route| route.gates());
            laps.gates.last = gates.partition_point(|gate| gate.section <= section) as i32 - 1;
        }
        laps.timing.spoiled = true;
        laps
    }

    /// Keeps the best lap and the counts from `before` a new start.
    pub(crate) fn carry_over(&mut self, before: &Self) {
        self.earlier =
            before.earlier.saturating_add(before.timing.laps_done().try_into().unwrap_or(u16::MAX));
        self.timing.best = before.timing.best;
        (self.conduct.resets, self.conduct.wall_hits) = (before.conduct.resets, before.conduct.wall_hits);
    }

    /// The race time at the flag.
    pub(crate) fn finish(&self) -> Option<Millis> {
        self.result.filter(|(outcome, _)| *outcome == Outcome::Finished).map(|(_, time)| time)
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.distance.is_valid()
            && self.ranked_at.is_valid()
            && self.conduct.is_valid()
            && self.gates.is_valid()
    }
}

impl CarState {
    /// Whether its laps and distance still count.
    pub(crate) fn is_racing(&self, race: &RaceState) -> bool {
        self.laps.result.is_none() && !self.is_retired() && !race.is_over() && race.stoppage.is_none()
    }
}

/// Times the car, and gives it the flag after the last lap.
pub(super) fn follow(race: &Race, state: &RaceState, car: &mut CarState, moved: &Move) {
    let (road, rules, from) = (race.road(), race.rules(), car.laps.distance);
    let is_racing = car.is_racing(state);
    let (world, route, motion) = (race.track().world(), race.track().route(), car.body.motion());
    let laps = &mut car.laps;
    let mut place = moved.found.place;
    // A lost car gains no ground, so it is reset to where it left the track.
    if world.is_enclosed() && moved.found.hazard.is_none() {
        laps.distance = from.moved_to(road, &place);
    } else if moved.found.hazard.is_none() && laps.conduct.hazard().is_none() {
        place = laps.gates.place(route, road, state.tick, &motion, &moved.found);
        car.region = world.region(&place);
        laps.distance = match route {
            Some(route) => laps.gates.advance(route, road, from, &place, motion.position.y),
            None => from.moved_to(road, &place),
        };
    }
    let barrier = moved.contact.filter(|contact| contact.kind == ContactKind::Barrier);
    let before = laps.conduct.clone();
    laps.conduct.observe(&Observation {
        track: race.track(),
        line: race.racing_line(car.model),
        wetness: race.sky().wetness(state.tick),
        motion: &motion,
        place: &place,
        hazard: moved.found.hazard,
        from,
        to: laps.distance,
        trying: moved.input.throttle > 0 || (moved.input.brake > 0 && car.vehicle.gearbox.in_reverse()),
        wall_knock: barrier.map_or(0.0, |contact| contact.impulse / race.spec(car.model).mass),
    });
    if !is_racing {
        laps.conduct.keep_record(&before);
        return;
    }
    if route.is_none() {
        return;
    }
    laps.ranked_at = laps.distance;
    let ticks = state.since(race.start_of(state, car.id));
    if rules.mode.lineup() != Lineup::Grid && road.is_loop() {
        laps.timing.wait_for_line(from, laps.distance, ticks);
    }
    laps.timing.spoiled |= laps.conduct.just_cut();
    let ended_lap = laps.timing.record(road, from, laps.distance, ticks);
    if ended_lap && laps.timing.laps_done() == u32::from(rules.laps) {
        let time = Millis(laps.timing.lap_start.0.saturating_add(laps.conduct.owed().0));
        laps.result = Some((Outcome::Finished, time));
    }
}

pub(super) fn by_best_lap(_: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    Scoreboard::by_best_lap(entities.cars().map(|car| standing(state, car)).collect()).standings
}
