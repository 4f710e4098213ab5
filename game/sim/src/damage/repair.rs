//! The bodywork's share of a tick: what it takes, and how it is mended.

use serde::{Deserialize, Serialize};

use super::{Bodywork, Damage, Knock, PitBox};
use crate::entity::CarState;
use crate::input::{Buttons, Input};
use crate::race::{DamageRule, Race, RaceState};
use crate::time::{TICK_SECONDS, ticks};
use crate::vehicle::{Impairment, WheelTelemetry};

/// The crew takes this long to reach it. Then every dent and scrape loses one step in each tick.
const JACKING: u16 = ticks(0.75);
/// A car in the box passes through others below this many m/s, and for this long as it leaves.
const CRAWLING: f32 = 10.0;
const REJOINING: u16 = ticks(2.0);
/// A driver may be making for the box from this many metres before it.
const PULLING_IN: f32 = 50.0;
/// Where there is no box, dents lose one step in so many ticks.
const HEALING_TICKS: u32 = 6;
/// The seconds that slowing for the box and pulling away cost, besides the repair.
const SLOWING_SECONDS: f32 = 9.0;
/// What is lost of a lap's speed, for all of the power and for all of the cornering pace. They are fitted to AI laps.
const LAP_LOSS: [f32; 2] = [0.11, 0.85];
/// Where there is no flag, a repair should pay within so many seconds.
const SECONDS_AHEAD: f32 = 240.0;

/// A visit to the pit box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Repair {
    /// For which the car has been worked on. It is 0 again when the car leaves.
    ticks: u16,
}

impl Bodywork {
    /// Whether the crew would work on it.
    pub(crate) fn needs_repair(&self) -> bool {
        self.damage.needs_repair() || self.repair.ticks > 0 && self.damage.deepest_dent() > 0
    }

    pub(crate) fn is_being_mended(&self) -> bool {
        self.repair.ticks > 0 && self.needs_repair()
    }

    fn ticks_to_mend(&self) -> u16 {
        JACKING.saturating_sub(self.repair.ticks) + u16::from(self.damage.deepest_dent())
    }

    /// From 0 to 1.
    pub(crate) fn repair_share(&self) -> f32 {
        let done = f32::from(self.repair.ticks);
        if done > 0.0 { done / (done + f32::from(self.ticks_to_mend())) } else { 0.0 }
    }

    fn mend(&mut self) {
        self.damage.dents.iter_mut().chain(&mut self.scrapes).for_each(|part| *part = part.saturating_sub(1));
        self.damage.wear = self.damage.wear_from_dents();
    }

    fn work_on(&mut self) {
        self.repair.ticks = self.repair.ticks.saturating_add(1);
        if self.repair.ticks > JACKING {
            self.mend();
            self.dirt.wash(1);
        }
        if !self.needs_repair() {
            self.scrapes = Default::default();
        }
    }
}

impl Race {
    pub(crate) fn impairment_of(&self, car: &CarState) -> Option<Impairment> {
        if self.rules().damage == DamageRule::Full { car.bodywork.damage.impairment() } else { None }
    }

    pub(crate) fn is_in_pit_box(&self, car: &CarState) -> bool {
        self.pit_box().is_some_and(|pit_box| pit_box.holds(car.position()))
    }

    /// Whether a driver with a dented car is near the box, and steers for it or has slowed. The corner assist then lets go
    /// of the wheel.
    pub(crate) fn is_pulling_in(&self, car: &CarState, steer: i8, speed: f32) -> bool {
        self.pit_box().filter(|_| car.bodywork.needs_repair()).is_some_and(|pit_box| {
            let ahead = pit_box.metres_ahead_of(self.road(), car.laps.distance.metres_on_lap(self.road()));
            ahead.is_some_and(|ahead| ahead < PULLING_IN)
                && (f32::from(steer) * pit_box.side() > 0.0 || speed < CRAWLING)
        })
    }

    /// For a car that has just been moved.
    pub(crate) fn wear(
        &self,
        state: &RaceState,
        car: &mut CarState,
        knocks: [Option<Knock>; 2],
        wheels: &[WheelTelemetry; 4],
    ) {
        let rules = self.rules();
        if rules.damage == DamageRule::Off {
            return;
        }
        let has_wrecks = rules.mode.has_wrecks();
        for knock in knocks.iter().flatten() {
            let (hull, motion) = (self.hull(car), car.body.motion());
            car.bodywork.take(knock, hull, &motion, !has_wrecks);
        }
        let (tick, speed) = (state.tick().0, car.velocity().length());
        car.bodywork.dirt.gather(tick, wheels, speed, || self.sky().at(state.tick()).rain);
        if self.pit_box().is_some() {
            visit(car, self.is_in_pit_box(car), speed);
        } else if rules.damage == DamageRule::Full && !has_wrecks && tick.is_multiple_of(HEALING_TICKS) {
            car.bodywork.mend();
        }
    }

    /// Whether a stop at the pit box would gain a car more time than it costs. It is `distance` into its `lap`,
    /// which is from 1.
    pub fn stop_pays(&self, model: u8, damage: Damage, lap: u16, distance: f32) -> bool {
        let (Some(pit_box), Some(impairment)) = (self.pit_box(), damage.impairment()) else { return false };
        let (length, lap_time) = (self.road().length(), self.racing_line(model).lap_time());
        let Some(ahead) = pit_box.metres_ahead_of(self.road(), distance) else { return false };
        let laps_left = match self.rules().laps {
            0 => SECONDS_AHEAD / lap_time,
            laps => f32::from(laps) - f32::from(lap) + 1.0 - (distance + ahead) / length,
        };
        let cornering = impairment.cornering_pace(self.spec(model), length / lap_time);
        let loss = LAP_LOSS[0] * (1.0 - impairment.power) + LAP_LOSS[1] * (1.0 - cornering);
        let repair = f32::from(Bodywork { damage, ..Bodywork::default() }.ticks_to_mend()) * TICK_SECONDS;
        damage.needs_repair() && loss * laps_left * lap_time > SLOWING_SECONDS + repair
    }
}

/// The crew holds a car that it works on, unless the driver pulls away. Otherwise a held brake would select reverse.
pub(crate) fn hold_for_crew(car: &CarState, speed: f32, input: Input) -> Input {
    /// Below this many m/s the handbrake is enough.
    const ROLLING: f32 = 1.0;
    if !car.bodywork.is_being_mended() || input.throttle > 0 {
        return input;
    }
    Input { brake: if speed > ROLLING { u8::MAX } else { 0 }, ..input }.with(Buttons::HANDBRAKE)
}

fn visit(car: &mut CarState, is_in_box: bool, speed: f32) {
    let bodywork = &mut car.bodywork;
    if !is_in_box {
        if std::mem::take(&mut bodywork.repair.ticks) > 0 {
            car.ghost_ticks = car.ghost_ticks.max(REJOINING);
        }
        return;
    }
    if speed < PitBox::STOPPED && bodywork.needs_repair() {
        bodywork.work_on();
    }
    if bodywork.repair.ticks > 0 || speed < CRAWLING && bodywork.needs_repair() {
        car.ghost_ticks = car.ghost_ticks.max(1);
    }
}
