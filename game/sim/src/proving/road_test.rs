//! The four figures of a magazine's road test, measured by driving.

use super::{Pad, Rig};
use crate::car::CarSpec;
use crate::input::Input;
use crate::math::{GRAVITY, plan};
use crate::time::{TICK_RATE, TICK_SECONDS};

const KMH: f32 = 1.0 / 3.6;
/// The radius of the usual 300-foot skidpad, m.
const SKIDPAD_RADIUS: f32 = 45.7;
/// No run lasts longer than this, in ticks.
const LONGEST_RUN: u32 = 180 * TICK_RATE;

/// On level asphalt, with the standard aids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoadTest {
    /// `None` for a car that never gets there.
    pub zero_to_100_s: Option<f32>,
    pub top_speed_kmh: f32,
    pub braking_100_to_0_m: f32,
    pub skidpad_g: f32,
}

impl RoadTest {
    pub fn run(car: &CarSpec) -> Self {
        let (zero_to_100_s, top_speed) = accelerate(car);
        Self {
            zero_to_100_s,
            top_speed_kmh: top_speed / KMH,
            braking_100_to_0_m: brake(car),
            skidpad_g: skidpad(car),
        }
    }
}

/// Flat out until five seconds bring no more speed.
fn accelerate(car: &CarSpec) -> (Option<f32>, f32) {
    const PATIENCE: u32 = 5 * TICK_RATE;
    const WORTHWHILE_GAIN: f32 = 0.1 * KMH;
    let mut rig = Rig::new(car, Pad::ASPHALT, 0.0);
    let (mut to_100, mut top_speed, mut last_gain) = (None, 0.0, 0);
    for tick in 1..LONGEST_RUN {
        rig.step(Input::from_axes(0.0, 1.0, 0.0));
        if rig.speed() >= 100.0 * KMH {
            to_100.get_or_insert(tick as f32 * TICK_SECONDS);
        }
        if rig.speed() > top_speed + WORTHWHILE_GAIN {
            (top_speed, last_gain) = (rig.speed(), tick);
        } else if tick - last_gain > PATIENCE {
            break;
        }
    }
    (to_100, top_speed)
}

fn brake(car: &CarSpec) -> f32 {
    const STOPPED: f32 = 0.1;
    let mut rig = Rig::new(car, Pad::ASPHALT, 100.0 * KMH);
    for _ in 0..LONGEST_RUN {
        rig.step(Input::from_axes(0.0, 0.0, 1.0));
        if rig.body.motion().forward_speed() < STOPPED {
            break;
        }
    }
    plan(rig.body.position()).length()
}

/// Circles ever faster, and takes the best second in which the car still held the radius.
fn skidpad(car: &CarSpec) -> f32 {
    /// m/s, and m/s gained each second.
    const FIRST_SPEED: f32 = 11.0;
    const CREEP: f32 = 0.2;
    /// Steering added each tick for a turn that is wholly missing.
    const STEER_GAIN: f32 = 0.05;
    const RADIUS_TOLERANCE: f32 = 1.03;
    let mut rig = Rig::new(car, Pad::ASPHALT, FIRST_SPEED);
    let (mut steer, mut best) = (0.0f32, 0.0f32);
    for second in 0..LONGEST_RUN / TICK_RATE {
        let (mut turned, mut travelled) = (0.0, 0.0);
        for _ in 0..TICK_RATE {
            let before = plan(rig.body.velocity()).normalize_or_zero();
            rig.cruise(steer, FIRST_SPEED + CREEP * second as f32);
            let turn = before.perp_dot(plan(rig.body.velocity()).normalize_or_zero());
            let distance = (rig.speed() * TICK_SECONDS).max(1e-3);
            steer = (steer + STEER_GAIN * (1.0 - SKIDPAD_RADIUS * turn / distance)).clamp(0.0, 1.0);
            turned += turn;
            travelled += distance;
        }
        if travelled < turned * SKIDPAD_RADIUS * RADIUS_TOLERANCE {
            // Over one second, the angle turned times the distance is the acceleration.
            best = best.max(turned * travelled / GRAVITY);
        } else if steer == 1.0 && best > 0.0 {
            break;
        }
    }
    best
}
