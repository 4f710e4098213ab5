//! Chooses the gear and turns the engine.

use serde::{Deserialize, Serialize};

use crate::car::{CarSpec, Engine, Transmission};
use crate::input::Buttons;
use crate::math::{lerp, move_towards};
use crate::time::{TICK_SECONDS, ticks};

/// Below this speed the pedals change between forward and reverse, m/s.
const STANDSTILL: f32 = 0.8;
/// The brake must be held this long at a standstill to select reverse, so that stopping is just stopping.
const REVERSE_DELAY: u8 = ticks(0.25) as u8;
/// m/s
const FASTEST_REVERSE: f32 = 11.0;
/// The automatic shifts up by this share of the limiter's revs.
const UPSHIFT: f32 = 0.975;
/// It shifts down only if the lower gear would still be the right one at this many times the speed.
const DOWNSHIFT_MARGIN: f32 = 1.18;
/// The revs can sweep their whole range in this many seconds.
const REV_TIME: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Gearbox {
    /// From 1, or -1 for reverse.
    pub(crate) gear: i8,
    pub(crate) rpm: u16,
    /// Ticks until the clutch closes after a shift.
    shifting: u8,
    /// Ticks for which the brake has been held at a standstill.
    waiting: u8,
}

/// What the engine gives the driven wheels together during a tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Output {
    /// Nm, + drives the car forwards.
    pub(super) drive: f32,
    /// Engine braking, Nm.
    pub(super) drag: f32,
    /// Engine turns for each wheel turn, or 0 while the clutch is open or slipping.
    pub(super) coupling: f32,
    /// How far the engine's throttle is open.
    pub(super) throttle: f32,
}

impl Gearbox {
    /// In the lowest gear that suits `speed`.
    pub(super) fn new(spec: &CarSpec, speed: f32) -> Self {
        let top = spec.transmission.top_gear();
        let gear = (1..top).find(|&gear| !is_outgrown(spec, gear, speed)).unwrap_or(top);
        Self { gear, rpm: spec.rpm_at(gear, speed).max(spec.engine.idle_rpm) as u16, shifting: 0, waiting: 0 }
    }

    pub(super) fn is_valid(&self, spec: &CarSpec) -> bool {
        self.in_reverse() || (1..=spec.transmission.top_gear()).contains(&self.gear)
    }

    pub(crate) fn is_shifting(&self) -> bool {
        self.shifting > 0
    }

    pub(crate) fn in_reverse(&self) -> bool {
        self.gear == Transmission::REVERSE
    }

    /// Changes between forward and reverse. In reverse the pedals swap jobs.
    pub(super) fn choose_direction(&mut self, speed: f32, throttle: f32, brake: f32) {
        const PRESSED: f32 = 0.1;
        let wants_reverse = brake > PRESSED && throttle < PRESSED && speed < STANDSTILL;
        self.waiting = if wants_reverse { self.waiting.saturating_add(1) } else { 0 };
        if self.waiting >= REVERSE_DELAY {
            self.gear = Transmission::REVERSE;
        } else if self.in_reverse() && throttle > PRESSED && speed > -STANDSTILL {
            self.gear = 1;
        }
    }

    /// The shift buttons work in manual only. Neither kind shifts down into the limiter.
    pub(super) fn choose_gear(&mut self, spec: &CarSpec, speed: f32, automatic: bool, pressed: Buttons) {
        self.shifting = self.shifting.saturating_sub(1);
        if self.in_reverse() || (automatic && self.shifting > 0) {
            return;
        }
        let (gear, limiter) = (self.gear, spec.engine.limiter_rpm);
        let wants_up =
            || if automatic { is_outgrown(spec, gear, speed) } else { pressed.contains(Buttons::SHIFT_UP) };
        let wants_down = || {
            if automatic {
                !is_outgrown(spec, gear - 1, speed * DOWNSHIFT_MARGIN)
            } else {
                pressed.contains(Buttons::SHIFT_DOWN) && spec.rpm_at(gear - 1, speed) < limiter
            }
        };
        if gear < spec.transmission.top_gear() && wants_up() {
            self.gear += 1;
            self.shifting = spec.transmission.shift_ticks;
        } else if gear > 1 && wants_down() {
            self.gear -= 1;
            self.shifting = spec.transmission.shift_ticks / 2;
        }
    }

    /// Runs the engine for a tick. `spin` is that of the driven wheels, or `None` with the clutch held open.
    pub(super) fn run(&mut self, spec: &CarSpec, throttle: f32, spin: Option<f32>) -> Output {
        let engine = &spec.engine;
        let Some(spin) = spin else {
            self.rev_towards(engine, lerp(engine.idle_rpm, engine.limiter_rpm * UPSHIFT, throttle));
            return Output { throttle, ..Output::default() };
        };
        let ratio = spec.transmission.ratio(self.gear);
        let geared_rpm = spin * ratio * Engine::RPM_PER_RADIAN_A_SECOND;
        let rpm = geared_rpm.max(lerp(engine.idle_rpm, engine.launch_rpm(), throttle));
        self.rev_towards(engine, rpm.min(engine.limiter_rpm));
        if self.shifting > 0 || (self.in_reverse() && -spin * spec.driven_radius() > FASTEST_REVERSE) {
            return Output::default();
        }
        Output {
            drive: throttle * engine.torque(rpm) * ratio * spec.transmission.efficiency(),
            drag: (1.0 - throttle) * engine.braking_torque(geared_rpm) * ratio.abs(),
            coupling: if geared_rpm < rpm { 0.0 } else { ratio },
            throttle,
        }
    }

    fn rev_towards(&mut self, engine: &Engine, rpm: f32) {
        self.rpm =
            move_towards(f32::from(self.rpm), rpm, engine.limiter_rpm * TICK_SECONDS / REV_TIME) as u16;
    }
}

/// Whether the gear above `gear` is the better one at `speed`.
fn is_outgrown(spec: &CarSpec, gear: i8, speed: f32) -> bool {
    spec.rpm_at(gear, speed) > UPSHIFT * spec.engine.limiter_rpm
        || spec.thrust(gear + 1, speed) > spec.thrust(gear, speed)
}
