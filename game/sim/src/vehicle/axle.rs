//! The torques on an axle's two wheels: differential, brakes, ABS and traction control.

use super::gearbox::Output;
use super::tyre::{Tyre, spin_in_air};
use crate::car::CarSpec;
use crate::input::Aids;
use crate::math::square;

/// ABS and traction control hold a tyre's combined slip at these values (front, rear), where 1 is
/// the peak. The rear is held short of it, which keeps grip in hand for staying straight.
const BRAKING_SLIP: [f32; 2] = [1.1, 0.75];
const DRIVING_SLIP: [f32; 2] = [1.1, 0.95];
/// However hard a tyre corners, it is still allowed this much slip along the wheel.
const LEAST_BRAKING_SLIP: [f32; 2] = [0.6, 0.1];
const LEAST_DRIVING_SLIP: f32 = 0.2;
/// With the front wheels pulling too, a slide under power straightens itself, so more is allowed.
const ALL_WHEEL_DRIVING_SLIP: f32 = 0.8;
/// The handbrake's torque on each rear wheel, as a multiple of what locks it at rest.
const HANDBRAKE: f32 = 2.5;
/// The differential's friction passes this share of the torque even when one wheel is in the air.
const PRELOAD: f32 = 0.15;

/// What is asked of an axle during one tick.
pub(super) struct Demand {
    pub(super) aids: Aids,
    pub(super) engine: Output,
    pub(super) brake: f32,
    pub(super) handbrake: bool,
}

/// Both wheels' spins after the tick.
pub(super) fn turn_wheels(
    spec: &CarSpec,
    axle: usize,
    demand: &Demand,
    tyres: [Option<Tyre>; 2],
    spins: [f32; 2],
) -> [f32; 2] {
    let handbrake = demand.handbrake && axle == 1;
    // The handbrake also uncouples the rear axle, as a rally car's does.
    let share = if handbrake { 0.0 } else { spec.transmission.share(axle) };
    let inertia = spec.spin_inertia(axle, if handbrake { 0.0 } else { demand.engine.coupling });
    let drives = split_drive(spec, axle, demand, share, &tyres, spins, inertia);

    [0, 1].map(|side| {
        let spin = spins[side];
        let mut brake = demand.brake * spec.axles[axle].brake_torque + demand.engine.drag * share / 2.0;
        let Some(tyre) = &tyres[side] else { return spin_in_air(spin, inertia, drives[side], brake) };
        if demand.aids.abs {
            let direction = 1f32.copysign(tyre.velocity.x);
            let slowest =
                tyre.spin_for(-direction * spare_slip(tyre, BRAKING_SLIP[axle], LEAST_BRAKING_SLIP[axle]));
            if slowest * direction > 0.0 {
                brake = brake
                    .min((direction * (drives[side] - tyre.torque_for(spin, slowest, inertia))).max(0.0));
            }
        }
        if handbrake {
            brake += HANDBRAKE * tyre.peak_force.x * spec.wheels[2].radius;
        }
        tyre.spin_after(spin, inertia, drives[side], brake)
    })
}

/// The slip along the wheel that brings the tyre's combined slip to `combined`.
fn spare_slip(tyre: &Tyre, combined: f32, least: f32) -> f32 {
    (square(combined) - square(tyre.slip(0.0).y)).max(square(least)).sqrt()
}

/// A limited-slip differential: even halves until one tyre can take no more, and then as much of the
/// excess as its locking allows goes to the other. Traction control trims what is still too much.
fn split_drive(
    spec: &CarSpec,
    axle: usize,
    demand: &Demand,
    share: f32,
    tyres: &[Option<Tyre>; 2],
    spins: [f32; 2],
    inertia: f32,
) -> [f32; 2] {
    let half = demand.engine.drive.abs() * share / 2.0;
    if half == 0.0 {
        return [0.0; 2];
    }
    let direction = 1f32.copysign(demand.engine.drive);
    let all_wheel = share < 1.0;
    let least_slip = if all_wheel { ALL_WHEEL_DRIVING_SLIP } else { LEAST_DRIVING_SLIP };
    let capacity = [0, 1].map(|side| {
        tyres[side].map_or(0.0, |tyre| {
            let fastest = tyre.spin_for(direction * spare_slip(&tyre, DRIVING_SLIP[axle], least_slip));
            (direction * tyre.torque_for(spins[side], fastest, inertia)).max(0.0)
        })
    });
    let (weak, strong) = if capacity[0] <= capacity[1] { (0, 1) } else { (1, 0) };
    let lock = spec.transmission.differential_lock;
    let moved = (half - capacity[weak]).min(capacity[strong] - half).min(lock * half).max(0.0);
    let mut drives = [0.0; 2];
    (drives[weak], drives[strong]) = (half - moved, half + moved);
    if demand.aids.traction_control {
        drives[weak] = drives[weak].min(capacity[weak]);
        let most = drives[weak] * (1.0 + lock) / (1.0 - lock) + PRELOAD * half;
        drives[strong] = drives[strong].min(capacity[strong]).min(most);
    }
    drives.map(|torque| torque * direction)
}
