//! The figures of a magazine's road test, measured by driving.

use super::{Pad, Rig};
use crate::car::CarSpec;
use crate::damage::Damage;
use crate::input::Input;
use crate::math::{GRAVITY, plan};
use crate::time::{TICK_RATE, TICK_SECONDS};

const KMH: f32 = 1.0 / 3.6;
/// The radius of the usual 300-foot skidpad, m.
const SKIDPAD_RADIUS: f32 = 45.7;
/// The m/s at which a car sets off round it.
const FIRST_SPEED: f32 = 11.0;
/// No run lasts longer than this, in ticks.
const LONGEST_RUN: u32 = 180 * TICK_RATE;

/// On level asphalt, with the standard aids. It is dry unless the name says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoadTest {
    /// `None` for a car that never gets there.
    pub zero_to_100_s: Option<f32>,
    pub top_speed_kmh: f32,
    pub braking_100_to_0_m: f32,
    pub skidpad_g: f32,
    pub wet_braking_100_to_0_m: f32,
    pub wet_skidpad_g: f32,
}

impl RoadTest {
    pub fn run(car: &CarSpec) -> Self {
        Self::with_damage(car, Damage::default())
    }

    /// As it drives with full damage.
    pub(crate) fn with_damage(car: &CarSpec, damage: Damage) -> Self {
        let rig = |speed, wetness| {
            let mut rig = Rig::new(car, Pad::ASPHALT, speed);
            (rig.influences.impairment, rig.influences.wetness) = (damage.impairment(), wetness);
            rig
        };
        let (zero_to_100_s, top_speed) = accelerate(rig(0.0, 0.0));
        Self {
            zero_to_100_s,
            top_speed_kmh: top_speed / KMH,
            braking_100_to_0_m: brake(rig(100.0 * KMH, 0.0)),
            skidpad_g: skidpad(rig(FIRST_SPEED, 0.0)),
            wet_braking_100_to_0_m: brake(rig(100.0 * KMH, 1.0)),
            wet_skidpad_g: skidpad(rig(FIRST_SPEED, 1.0)),
        }
    }
}

/// Flat out until five seconds bring no more speed.
fn accelerate(mut rig: Rig<'_>) -> (Option<f32>, f32) {
    const PATIENCE: u32 = 5 * TICK_RATE;
    const WORTHWHILE_GAIN: f32 = 0.1 * KMH;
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

fn brake(mut rig: Rig<'_>) -> f32 {
    const STOPPED: f32 = 0.1;
    for _ in 0..LONGEST_RUN {
        rig.step(Input::from_axes(0.0, 0.0, 1.0));
        if rig.body.motion().forward_speed() < STOPPED {
            break;
        }
    }
    plan(rig.body.position()).length()
}

/// Circles ever faster, and takes the best second in which the car still held the radius.
fn skidpad(mut rig: Rig<'_>) -> f32 {
    /// m/s gained each second.
    const CREEP: f32 = 0.2;
    /// Steering added each tick for a turn that is wholly missing.
    const STEER_GAIN: f32 = 0.05;
    const RADIUS_TOLERANCE: f32 = 1.03;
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
