//! A proving ground: one car on an endless plane, through the same code as a race.

#[cfg(test)]
mod feel;
mod road_test;

use glam::{Quat, Vec3};

pub use road_test::RoadTest;

use hairpin_content::Surface;

use crate::car::CarSpec;
use crate::input::{Aids, Input};
use crate::physics::{Body, Hull, Motion, Mover, Physics};
use crate::vehicle::{Effort, Ground, GroundPatch, Influences, Vehicle};

/// A plane through the origin.
#[derive(Clone, Copy)]
struct Pad {
    normal: Vec3,
    surface: Surface,
}

impl Pad {
    const ASPHALT: Self = Self { normal: Vec3::Y, surface: Surface::Asphalt };
}

impl Ground for Pad {
    fn patch(&self, point: Vec3, _: Vec3) -> GroundPatch {
        let point = point - Vec3::Y * (point.dot(self.normal) / self.normal.y);
        GroundPatch::plain(point, self.normal, self.surface)
    }
}

/// A car on a pad.
struct Rig<'a> {
    spec: &'a CarSpec,
    pad: Pad,
    influences: Influences,
    hull: Hull,
    body: Body,
    vehicle: Vehicle,
    physics: Physics,
}

impl<'a> Rig<'a> {
    /// Rolling straight ahead at `speed`, with the standard aids.
    fn new(spec: &'a CarSpec, pad: Pad, speed: f32) -> Self {
        let rotation = Quat::from_rotation_arc(Vec3::Y, pad.normal);
        let standing = Motion::at_rest(pad.normal * spec.centre_of_mass_height, rotation);
        Self {
            spec,
            pad,
            influences: Influences { aids: Aids::STANDARD, ..Influences::default() },
            hull: Hull::of_car(spec),
            body: Body::new(&Motion { velocity: standing.forward() * speed, ..standing }),
            vehicle: Vehicle::rolling(spec, speed),
            physics: Physics::default(),
        }
    }

    fn step(&mut self, input: Input) -> Effort {
        let motion = self.body.motion();
        let effort = self.vehicle.drive(self.spec, &motion, &self.pad, input, self.influences);
        let mut movers = [Mover::new(&self.hull, self.body, effort.force, effort.torque)];
        self.physics.step(&mut movers, &[]);
        self.body = movers[0].body;
        effort
    }

    fn speed(&self) -> f32 {
        self.body.velocity().length()
    }

    /// Steers by `steer` and works the throttle to hold `speed`.
    fn cruise(&mut self, steer: f32, speed: f32) -> Effort {
        /// Throttle for each m/s too slow.
        const GAIN: f32 = 1.0;
        self.step(Input::from_axes(steer, GAIN * (speed - self.speed()), 0.0))
    }
}
