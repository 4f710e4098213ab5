//! A car's engine and gearbox, as data.

use std::f32::consts::TAU;

use crate::math::{lerp, ramp};

/// Which wheels the engine turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Front,
    Rear,
    All,
}

impl std::fmt::Display for Drive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Front => "front-wheel drive",
            Self::Rear => "rear-wheel drive",
            Self::All => "four-wheel drive",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Engine {
    pub cylinders: u8,
    pub(crate) idle_rpm: f32,
    pub limiter_rpm: f32,
    /// (rpm, Nm) at full throttle, in rising order of rpm; never empty.
    pub(crate) curve: Vec<(f32, f32)>,
    /// The greatest torque on the curve, Nm.
    pub peak_torque: f32,
}

impl Engine {
    pub(crate) const RPM_PER_RADIAN_A_SECOND: f32 = 60.0 / TAU;

    /// The greatest power at the crank, kW.
    pub fn power_kw(&self) -> f32 {
        let power = |rpm: f32| self.torque(rpm) * rpm / Self::RPM_PER_RADIAN_A_SECOND / 1000.0;
        (0..self.limiter_rpm as u32).step_by(50).map(|rpm| power(rpm as f32)).fold(0.0, f32::max)
    }

    /// Nm at full throttle. The limiter fades it out over the last few revs.
    pub(crate) fn torque(&self, rpm: f32) -> f32 {
        const LIMITER_BAND: f32 = 0.012;
        let above = self.curve.partition_point(|&(at, _)| at < rpm).clamp(1, self.curve.len() - 1);
        let ((low_rpm, low), (high_rpm, high)) = (self.curve[above - 1], self.curve[above]);
        lerp(low, high, ramp(low_rpm, high_rpm, rpm))
            * ramp(self.limiter_rpm, self.limiter_rpm * (1.0 - LIMITER_BAND), rpm)
    }

    /// Nm against the crank with the throttle shut.
    pub(crate) fn braking_torque(&self, rpm: f32) -> f32 {
        const AT_LIMITER: f32 = 0.16;
        AT_LIMITER * self.peak_torque * ramp(self.idle_rpm, self.limiter_rpm, rpm)
    }

    /// The clutch slips to hold these revs when pulling away at full throttle.
    pub(crate) fn launch_rpm(&self) -> f32 {
        lerp(self.idle_rpm, self.limiter_rpm, 0.4)
    }

    /// Of crank and flywheel, kg m². Stronger engines are heavier, and high-revving ones lighter.
    pub(crate) fn inertia(&self) -> f32 {
        (500.0 + 1.5 * self.peak_torque) / self.limiter_rpm
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Transmission {
    /// Engine turns for one turn of the wheels in each forward gear, first gear first; never empty.
    pub(crate) ratios: Vec<f32>,
    pub(crate) shift_ticks: u8,
    /// The share of the torque that goes to the front axle.
    pub(crate) front_share: f32,
    /// How much of one wheel's torque the differential can move to the other: 0 is open.
    pub(crate) differential_lock: f32,
}

impl Transmission {
    pub(crate) const REVERSE: i8 = -1;

    pub(crate) fn drive(&self) -> Drive {
        match self.front_share {
            0.0 => Drive::Rear,
            1.0 => Drive::Front,
            _ => Drive::All,
        }
    }

    pub(crate) fn top_gear(&self) -> i8 {
        self.ratios.len() as i8
    }

    /// Reverse has first gear's ratio, negated.
    pub(crate) fn ratio(&self, gear: i8) -> f32 {
        if gear < 1 { -self.ratios[0] } else { self.ratios[gear as usize - 1] }
    }

    pub(crate) fn share(&self, axle: usize) -> f32 {
        if axle == 0 { self.front_share } else { 1.0 - self.front_share }
    }

    /// The share of the engine's power that reaches the wheels.
    pub(crate) fn efficiency(&self) -> f32 {
        if self.drive() == Drive::All { 0.85 } else { 0.89 }
    }
}
