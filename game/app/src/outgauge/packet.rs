//! One car's instruments, and the `OutGaugePack` of Live for Speed's InSim.txt that carries them.

use glam::Vec3;
use hairpin_room::RaceFrame;
use hairpin_sim::{CarId, Millis, Telemetry, TimeOfDay};

use crate::hud::RED_LINE;
use crate::settings::Units;

/// With the optional ID at the end, which is 0.
pub(super) const SIZE: usize = 96;

/// The flags that say which units the player prefers. The values are in m/s and bar whatever these say.
const PREFERS_KM: u16 = 1 << 14;
const PREFERS_BAR: u16 = 1 << 15;

/// The dash lights' bits.
pub(super) mod light {
    pub(crate) const SHIFT: u32 = 1;
    pub(crate) const FULL_BEAM: u32 = 1 << 1;
    pub(crate) const HANDBRAKE: u32 = 1 << 2;
    pub(crate) const TRACTION: u32 = 1 << 4;
    pub(crate) const ABS: u32 = 1 << 10;
    pub(crate) const ALL: u32 = SHIFT | FULL_BEAM | HANDBRAKE | TRACTION | ABS;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// Three ASCII letters, and a zero.
    pub(super) car: [u8; 4],
    pub(super) is_metric: bool,
    /// From 1; 0 is neutral and -1 is reverse.
    pub(super) gear: i8,
    /// m/s
    pub(super) speed: f32,
    pub(super) rpm: f32,
    /// Those of [`light`] that are lit.
    pub(super) lights: u32,
    /// From 0 to 1.
    pub(super) throttle: f32,
    pub(super) brake: f32,
    pub(super) clutch: f32,
    /// This lap's and the last one's.
    pub(super) laps: [Option<Millis>; 2],
}

impl Reading {
    pub(crate) fn of(frame: &RaceFrame, id: CarId, units: Units) -> Option<Self> {
        let (car, entrant) =
            (frame.cars.get(id.index()).filter(|car| !car.retired)?, frame.entrants.get(id.index())?);
        let progress = frame.progress.get(id.index())?;
        let mut name = [0; 4];
        let letters = entrant.model.name.bytes().filter(u8::is_ascii_alphanumeric);
        name[..3].iter_mut().zip(letters).for_each(|(place, letter)| *place = letter.to_ascii_uppercase());
        let lights =
            lights(car, entrant.model.engine.limiter_rpm, entrant.model.wheels.map(|wheel| wheel.radius));
        Some(Self {
            car: name,
            is_metric: units == Units::Metric,
            gear: car.gear,
            speed: car.speed(),
            rpm: car.rpm,
            lights: lights | if frame.conditions.time == TimeOfDay::Day { 0 } else { light::FULL_BEAM },
            throttle: car.throttle,
            brake: car.brake,
            clutch: f32::from(car.shifting),
            laps: [Some(progress.lap_time), progress.last_lap],
        })
    }

    /// The same car, standing with its engine off.
    pub(super) fn at_rest(self) -> Self {
        Self { car: self.car, is_metric: self.is_metric, ..Self::default() }
    }

    /// `time` is in milliseconds, and is only for telling the packets' order. No car uses fuel, so the tank is full.
    /// Nothing has a turbo, a temperature or an oil pressure.
    pub(super) fn packet(&self, time: u32) -> Vec<u8> {
        let (turbo, engine_heat, fuel, oil_pressure, oil_heat) = (0.0, 0.0, 1.0, 0.0, 0.0);
        let (player, id) = (0, 0_i32);
        let mut bytes = Vec::with_capacity(SIZE);
        bytes.extend(time.to_le_bytes());
        bytes.extend(self.car);
        bytes.extend(if self.is_metric { PREFERS_KM | PREFERS_BAR } else { 0 }.to_le_bytes());
        bytes.extend([self.gear.max(-1).wrapping_add(1) as u8, player]);
        for gauge in [self.speed, self.rpm, turbo, engine_heat, fuel, oil_pressure, oil_heat] {
            bytes.extend(gauge.to_le_bytes());
        }
        bytes.extend(light::ALL.to_le_bytes());
        bytes.extend(self.lights.to_le_bytes());
        for pedal in [self.throttle, self.brake, self.clutch] {
            bytes.extend(pedal.to_le_bytes());
        }
        for lap in self.laps {
            let (mut display, time) = ([0; 16], lap.map(|time| time.to_string()).unwrap_or_default());
            display[..15].iter_mut().zip(time.bytes()).for_each(|(place, digit)| *place = digit);
            bytes.extend(display);
        }
        bytes.extend(id.to_le_bytes());
        bytes
    }
}

/// Traction is lit while a wheel spins under power, and ABS while one lags under braking.
pub(super) fn lights(car: &Telemetry, limiter_rpm: f32, radii: [f32; 4]) -> u32 {
    /// A tread that is this share of the car's speed, and this many m/s, faster or slower than the road is at its limit.
    const SLIP: (f32, f32) = (0.06, 0.5);
    let road = car.velocity.dot(car.rotation * Vec3::Z).abs();
    let on_the_ground = car.wheels.iter().zip(radii).filter(|(wheel, _)| wheel.contact.is_some());
    let slips = on_the_ground
        .map(|(wheel, radius)| (wheel.spin_rate.abs() * radius - road) / (SLIP.0 * road + SLIP.1));
    let (least, most) =
        slips.fold((0.0_f32, 0.0_f32), |(least, most), slip| (least.min(slip), most.max(slip)));
    let lit = [
        (light::SHIFT, car.rpm >= RED_LINE * limiter_rpm),
        (light::HANDBRAKE, car.handbrake),
        (light::TRACTION, car.throttle > 0.0 && most > 1.0),
        (light::ABS, car.brake > 0.0 && least < -1.0),
    ];
    lit.into_iter().filter(|(_, is_lit)| *is_lit).map(|(bit, _)| bit).sum()
}
