//! A race at one instant, for the screen and the speakers.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{Quat, Vec3};
use hairpin_netcode::{Frame, ObjectId, State, Time};
use hairpin_sim::{CarId, Contact, Progress, RacePhase, Standing, TICK_RATE, Telemetry, Tick};

use crate::RaceInfo;
use crate::game::Hairpin;

/// How long an impact stays listed: longer than any frame takes.
const IMPACT_TICKS: u32 = 30;
/// Within this many ticks, a car's next contact is an impact only if it is this much harder. That
/// covers a scrape, and a rollback that moves a hit by a tick or two.
const QUIET_TICKS: u32 = 10;
const HARDER: f32 = 2.0;

/// The start of a contact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Rises by one with each impact of a race, from 1. Play those past the last one played.
    pub serial: u64,
    pub tick: Tick,
    pub car: CarId,
    pub contact: Contact,
}

/// A race at one instant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RaceFrame {
    pub tick: Tick,
    /// Since tick zero, between ticks too.
    pub seconds: f64,
    pub phase: RacePhase,
    /// By [`CarId`]: interpolated, with corrections faded.
    pub cars: Vec<Telemetry>,
    /// By [`CarId`]. The running clocks are of this instant; laps and their times are confirmed ones.
    pub progress: Vec<Progress>,
    /// Confirmed by the host.
    pub standings: Vec<Standing>,
    /// Those of the last half second, oldest first.
    pub impacts: Vec<Impact>,
}

impl RaceFrame {
    pub(crate) fn new(
        info: &RaceInfo,
        [present, confirmed]: [&State<Hairpin>; 2],
        [before, after]: [&[Telemetry]; 2],
        alpha: f32,
        impacts: &Impacts,
    ) -> Self {
        let race = &info.race;
        let progress = present.objects().iter().zip(confirmed.objects()).map(|(car, confirmed_car)| {
            let running = race.progress(present.shared(), car);
            let mut progress = race.progress(confirmed.shared(), confirmed_car);
            progress.lap_time = running.lap_time;
            progress.race_time = running.race_time;
            progress.gap_to_best = running.gap_to_best;
            progress
        });
        let phase = match race.phase(present.shared()) {
            RacePhase::Over => race.phase(confirmed.shared()),
            phase => phase,
        };
        let between = |(before, after): (&Telemetry, &Telemetry)| {
            if after.just_reset { *after } else { before.lerp(after, alpha.min(1.0)) }
        };
        let tick = present.shared().tick();
        Self {
            tick,
            seconds: (f64::from(tick.0) - 1.0 + f64::from(alpha)).max(0.0) / f64::from(TICK_RATE),
            phase,
            cars: before.iter().zip(after).map(between).collect(),
            progress: progress.collect(),
            standings: race.standings(confirmed.shared(), confirmed.objects()),
            impacts: impacts.listed(),
        }
    }

    /// The cars without a time trial's ghost, which is only seen.
    pub fn racing_cars(&self) -> &[Telemetry] {
        &self.cars[..self.cars.len().min(self.progress.len())]
    }
}

/// Picks impacts out of each tick as it first becomes the present, so that a rollback never repeats one.
#[derive(Clone, Default)]
pub(crate) struct Impacts {
    recent: VecDeque<Impact>,
    seen: Tick,
    count: u64,
}

impl Impacts {
    pub(crate) fn listed(&self) -> Vec<Impact> {
        self.recent.iter().copied().collect()
    }

    /// Goes back in time, so that what happened after `tick` can happen again.
    pub(crate) fn rewind(&mut self, tick: Tick) {
        self.recent.clear();
        self.seen = tick;
    }

    pub(crate) fn observe(&mut self, tick: Tick, cars: &[Telemetry]) {
        if tick <= self.seen {
            return;
        }
        self.seen = tick;
        self.recent.retain(|impact| tick.0 - impact.tick.0 < IMPACT_TICKS);
        for (car, contact) in cars.iter().filter_map(|car| Some((car.id, car.contact?))) {
            let masks = |earlier: &Impact| {
                earlier.car == car
                    && tick.0 - earlier.tick.0 < QUIET_TICKS
                    && contact.impulse <= HARDER * earlier.contact.impulse
            };
            if !self.recent.iter().any(masks) {
                self.count += 1;
                self.recent.push_back(Impact { serial: self.count, tick, car, contact });
            }
        }
    }
}

/// What the room's thread hands to the window's, from which a frame can be made for any instant.
pub(crate) struct LiveRace {
    pub(crate) info: Arc<RaceInfo>,
    pub(crate) frame: Frame<Hairpin>,
    pub(crate) confirmed: State<Hairpin>,
    pub(crate) impacts: Impacts,
}

impl LiveRace {
    /// None if the host has numbered the cars in a way that no honest one does.
    pub(crate) fn at(&self, now: Time) -> Option<RaceFrame> {
        let alpha = self.frame.alpha(now);
        let outputs = self.frame.outputs().map(Vec::as_slice);
        let mut frame =
            RaceFrame::new(&self.info, [self.frame.state(), &self.confirmed], outputs, alpha, &self.impacts);
        for (car, latest) in frame.cars.iter_mut().zip(outputs[1]) {
            let pose =
                self.frame.pose(ObjectId(car.id.0.into()), if latest.just_reset { 1.0 } else { alpha })?;
            let position = Vec3::from(pose.position);
            for contact in car.wheels.iter_mut().filter_map(|wheel| wheel.contact.as_mut()) {
                *contact += position - car.position;
            }
            (car.position, car.rotation) = (position, Quat::from_array(pose.rotation));
        }
        Some(frame)
    }
}
