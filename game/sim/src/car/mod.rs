//! A model of car: everything about it that does not change during a race.

mod file;
mod powertrain;
mod traction;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub(crate) use powertrain::Transmission;
pub use powertrain::{Drive, Engine};
pub(crate) use traction::Traction;

use hairpin_content::{ContentError, Named};

use crate::math::{GRAVITY, bound, lerp, square};

/// kg/m³, at sea level and 20 °C.
const AIR_DENSITY: f32 = 1.2;

/// Which body is drawn. It has no effect on the driving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BodyStyle {
    Roadster,
    Gt,
    Rally,
    Formula,
    Kart,
    Hatchback,
    Muscle,
    Pickup,
}

impl Named for BodyStyle {
    const NAMES: &[(&str, Self)] = &[
        ("roadster", Self::Roadster),
        ("gt", Self::Gt),
        ("rally", Self::Rally),
        ("formula", Self::Formula),
        ("kart", Self::Kart),
        ("hatchback", Self::Hatchback),
        ("muscle", Self::Muscle),
        ("pickup", Self::Pickup),
    ];
}

/// Made only by [`CarSpec::parse`]. Positions are in the car's frame, whose origin is the centre of mass.
#[derive(Clone, Debug, PartialEq)]
pub struct CarSpec {
    pub name: String,
    pub description: String,
    pub body: BodyStyle,
    /// Width, height from the ground, and length.
    pub size: Vec3,
    /// kg, with driver and fuel.
    pub mass: f32,
    /// At rest the ground is this far below the origin.
    pub centre_of_mass_height: f32,
    /// Front left, front right, rear left, rear right.
    pub wheels: [Wheel; 4],
    pub engine: Engine,
    pub(crate) transmission: Transmission,
    /// Front, rear.
    pub(crate) axles: [Axle; 2],
    pub(crate) tyres: Tyres,
    /// The front wheels' greatest angle.
    pub(crate) steering_lock: f32,
    /// The drag coefficient times the frontal area, m².
    pub(crate) drag_area: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wheel {
    /// The wheel's centre when the car is at rest.
    pub hub: Vec3,
    pub radius: f32,
    pub width: f32,
}

/// What the two wheels of an axle share. Forces and rates are for one wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Axle {
    /// The mass that rests on the wheel, kg.
    pub(crate) corner_mass: f32,
    /// N/m
    pub(crate) spring: f32,
    /// N/(m/s)
    pub(crate) damper: f32,
    /// N for each metre of difference between the two wheels.
    pub(crate) anti_roll: f32,
    /// From rest to the bump stop, and to full droop.
    pub(crate) travel: f32,
    /// The tyre's peak friction coefficient on asphalt under its resting load.
    pub(crate) grip: f32,
    /// The slip angle at which that peak comes.
    pub(crate) peak_slip_angle: f32,
    /// At full pedal, Nm.
    pub(crate) brake_torque: f32,
    /// The lift coefficient times the area for the whole axle, m², downwards.
    pub(crate) downforce_area: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tyres {
    /// The share of its friction coefficient that a tyre loses when its load doubles.
    pub(crate) load_sensitivity: f32,
    /// Grip along the wheel as a multiple of grip across it.
    pub(crate) traction: f32,
    /// The share of the peak that is left in a full slide.
    pub(crate) sliding_grip: f32,
    /// Multiplies the grip of grass, gravel and snow.
    pub(crate) loose_grip: f32,
}

impl CarSpec {
    /// The largest car file, in bytes.
    pub const MAX_BYTES: usize = 16 * 1024;

    pub fn parse(source: &str) -> Result<Self, ContentError> {
        file::parse(source)
    }

    pub fn drive(&self) -> Drive {
        self.transmission.drive()
    }

    /// The number of forward gears.
    pub fn gears(&self) -> u8 {
        self.transmission.ratios.len() as u8
    }

    pub(crate) fn wheelbase(&self) -> f32 {
        self.wheels[2].hub.z - self.wheels[0].hub.z
    }

    /// The middle of the box of [`size`](Self::size): it stands on the ground, midway between the axles.
    pub fn body_centre(&self) -> Vec3 {
        let between_axles = (self.wheels[0].hub.z + self.wheels[2].hub.z) / 2.0;
        Vec3::new(0.0, self.size.y / 2.0 - self.centre_of_mass_height, between_axles)
    }

    /// Moments of inertia in pitch, yaw and roll, kg m².
    pub(crate) fn inertia(&self) -> Vec3 {
        // Radii of gyration as shares of the car's length and width, typical of road cars.
        const PITCH_AND_YAW: f32 = 0.28;
        const ROLL: f32 = 0.36;
        let long = square(PITCH_AND_YAW * self.size.z.max(1.5 * self.wheelbase()));
        Vec3::new(long, long, square(ROLL * self.size.x)) * self.mass
    }

    /// N
    pub(crate) fn drag(&self, speed: f32) -> f32 {
        dynamic_pressure(speed) * self.drag_area
    }

    /// N, on one axle.
    pub(crate) fn downforce(&self, axle: usize, speed: f32) -> f32 {
        dynamic_pressure(speed) * self.axles[axle].downforce_area
    }

    /// The greatest sideways force (N) of one tyre under `load`.
    pub(crate) fn tyre_grip(&self, axle: usize, traction: Traction, load: f32) -> f32 {
        let axle = &self.axles[axle];
        let overload = load / (axle.corner_mass * GRAVITY) - 1.0;
        let sensitivity = bound(1.0 - self.tyres.load_sensitivity * overload, 0.6, 1.3);
        let tread = if traction.surface.is_loose() { self.tyres.loose_grip } else { 1.0 };
        axle.grip * traction.grip() * tread * sensitivity * load
    }

    /// The greatest steady sideways acceleration (m/s²) when the road presses on the car with
    /// `support` m/s² besides its downforce. It is that of the weaker axle, after weight transfer.
    pub(crate) fn cornering_limit(&self, traction: Traction, speed: f32, support: f32) -> f32 {
        let roll_stiffness = self.axles.map(|axle| axle.spring + 2.0 * axle.anti_roll);
        let track = 2.0 * self.wheels[1].hub.x;
        let limit_with = |lateral: f32| {
            let transfer = self.mass * lateral * self.centre_of_mass_height / track;
            let [front, rear] = [0, 1].map(|i| {
                let load = (self.axles[i].corner_mass * support + self.downforce(i, speed) / 2.0).max(0.0);
                let moved =
                    (transfer * roll_stiffness[i] / (roll_stiffness[0] + roll_stiffness[1])).min(load);
                let grip =
                    self.tyre_grip(i, traction, load + moved) + self.tyre_grip(i, traction, load - moved);
                grip / (2.0 * self.axles[i].corner_mass)
            });
            front.min(rear)
        };
        limit_with(limit_with(0.0))
    }

    /// The radius of the driven wheels, which ties road speed to engine speed.
    pub(crate) fn driven_radius(&self) -> f32 {
        lerp(self.wheels[2].radius, self.wheels[0].radius, self.transmission.front_share)
    }

    /// The engine's speed in `gear` when the wheels roll at `speed`.
    pub(crate) fn rpm_at(&self, gear: i8, speed: f32) -> f32 {
        speed / self.driven_radius() * self.transmission.ratio(gear) * Engine::RPM_PER_RADIAN_A_SECOND
    }

    /// The push (N) that full throttle gives in `gear` at `speed`, if the tyres can take it.
    pub(crate) fn thrust(&self, gear: i8, speed: f32) -> f32 {
        let torque = self.engine.torque(self.rpm_at(gear, speed).max(self.engine.launch_rpm()));
        torque * self.transmission.ratio(gear) * self.transmission.efficiency() / self.driven_radius()
    }

    /// The inertia (kg m²) that turns with one wheel of `axle`: its own, and its share of the engine's.
    pub(crate) fn spin_inertia(&self, axle: usize, ratio: f32) -> f32 {
        /// A wheel with its tyre and brake turns like a hoop of this many kg.
        const HOOP_MASS: f32 = 11.0;
        HOOP_MASS * square(self.wheels[2 * axle].radius)
            + self.engine.inertia() * square(ratio) * self.transmission.share(axle) / 2.0
    }
}

/// Pa
fn dynamic_pressure(speed: f32) -> f32 {
    0.5 * AIR_DENSITY * speed * speed
}
