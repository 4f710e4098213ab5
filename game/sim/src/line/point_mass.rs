//! A car reduced to a point with its grip, power and drag: the usual model of a lap simulator.

use glam::Vec3;
use hairpin_content::Surface;

use crate::car::{CarSpec, Traction};
use crate::math::{GRAVITY, square};
use crate::vehicle::{BOOST_GAIN, Banking, STUNT_LOAD};

/// m/s. No corner is taken slower, and no straight faster.
pub(super) const SLOWEST: f32 = 4.0;
const FASTEST: f32 = 130.0;
/// No loop or wall ride is taken faster, m/s.
const FASTEST_STUNT: f32 = 42.0;
/// The sine of the least lean that is a wall ride's.
const WALL_LEAN: f32 = 0.05;
/// The length of a boost pad on the road, m.
const PAD_LENGTH: f32 = 10.0;
/// Over a crest a car may go light, and fly, only where it needs no more sideways grip than this, m/s².
const STRAIGHT_ENOUGH: f32 = 2.0;

/// The shape of a path at one point, in the road's own frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    /// Curvature to the right and upwards (a dip), 1/m.
    pub(crate) sideways: f32,
    pub(crate) upwards: f32,
    /// How much the road's forward, right and up directions each rise.
    pub(crate) rise: Vec3,
    pub(crate) surface: Surface,
    pub(crate) stretch: Stretch,
    pub(crate) stays_dry: bool,
    /// To the next point.
    pub(crate) length: f32,
}

/// What besides its shape decides the speed at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stretch {
    Plain,
    Boost,
    /// A loop or a wall ride.
    Steep,
    /// From a gap's lip to where a car lands that takes off at `fastest` m/s.
    Flight {
        fastest: u8,
    },
}

impl Bend {
    pub(crate) fn banking(&self, speed: f32) -> Banking {
        Banking { press: self.support(speed) - GRAVITY, pull: GRAVITY * self.rise.y.abs() }
    }

    pub(crate) fn traction(&self, wetness: f32) -> Traction {
        Traction::new(self.surface, if self.stays_dry { 0.0 } else { wetness })
    }

    /// How hard the road presses on the car, m/s².
    fn support(&self, speed: f32) -> f32 {
        let support = GRAVITY * self.rise.z + self.upwards * square(speed);
        if self.stretch == Stretch::Steep { support.min(STUNT_LOAD) } else { support }
    }

    /// What the tyres must give to the right, m/s².
    fn lateral(&self, speed: f32) -> f32 {
        GRAVITY * self.rise.y + self.sideways * square(speed)
    }
}

/// The shares of the tyres' grip that a driver plans to use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Commitment {
    pub(crate) cornering: f32,
    pub(crate) braking: f32,
}

impl Commitment {
    pub(super) const FULL: Self = Self { cornering: 1.0, braking: 1.0 };

    pub(crate) fn times(self, share: f32) -> Self {
        Self { cornering: self.cornering * share, braking: self.braking * share }
    }
}

pub(super) struct PointMass<'a> {
    pub(super) spec: &'a CarSpec,
    pub(super) commitment: Commitment,
    pub(super) wetness: f32,
}

impl PointMass<'_> {
    /// The highest steady speed through `bend`.
    pub(super) fn corner_speed(&self, bend: &Bend) -> f32 {
        let holds = |speed: f32| {
            // Sliding down a banking at low speed is no reason to go slower still.
            // A wall ride leans before it turns, so there the lean tells which way is out.
            let is_on_wall = bend.stretch == Stretch::Steep && bend.rise.y.abs() > WALL_LEAN;
            let outwards =
                bend.lateral(speed) * 1f32.copysign(if is_on_wall { -bend.rise.y } else { bend.sideways });
            outwards <= self.cornering(bend, speed).max(STRAIGHT_ENOUGH)
        };
        let fastest = match bend.stretch {
            Stretch::Plain | Stretch::Boost => FASTEST,
            Stretch::Steep => FASTEST_STUNT,
            Stretch::Flight { fastest } => fastest.into(),
        };
        let (mut low, mut high) = (SLOWEST, fastest);
        for _ in 0..12 {
            let middle = (low + high) / 2.0;
            if holds(middle) { low = middle } else { high = middle }
        }
        low
    }

    /// The greatest acceleration along the path, m/s².
    pub(super) fn acceleration(&self, bend: &Bend, speed: f32) -> f32 {
        let spec = self.spec;
        let by_engine = (1..=spec.transmission.top_gear()).map(|gear| {
            let ratio = spec.transmission.ratio(gear);
            let turning: f32 =
                (0..2).map(|i| 2.0 * spec.spin_inertia(i, ratio) / square(spec.wheels[2 * i].radius)).sum();
            (spec.thrust(gear, speed) - self.resistance(bend, speed)) / (spec.mass + turning)
        });
        let driven = [0, 1].map(|axle| spec.transmission.share(axle) > 0.0);
        let by_grip = self.traction(bend, speed, 1.0, driven) - self.resistance(bend, speed) / spec.mass;
        let unaided = by_engine.fold(f32::MIN, f32::max).min(by_grip);
        match bend.stretch {
            Stretch::Boost => unaided + BOOST_GAIN * speed / PAD_LENGTH,
            Stretch::Flight { .. } => 0.0,
            Stretch::Plain | Stretch::Steep => unaided,
        }
    }

    /// The greatest deceleration along the path, m/s².
    pub(super) fn braking(&self, bend: &Bend, speed: f32) -> f32 {
        let spec = self.spec;
        if matches!(bend.stretch, Stretch::Flight { .. }) {
            return 0.0;
        }
        let by_brakes: f32 =
            (0..2).map(|i| 2.0 * spec.axles[i].brake_torque / spec.wheels[2 * i].radius).sum();
        self.commitment.braking * self.traction(bend, speed, -1.0, [true; 2]).min(by_brakes / spec.mass)
            + self.resistance(bend, speed) / spec.mass
    }

    fn cornering(&self, bend: &Bend, speed: f32) -> f32 {
        self.commitment.cornering
            * self.spec.cornering_limit(bend.traction(self.wetness), speed, bend.support(speed))
    }

    /// What the `working` axles' tyres can give forwards (`direction` 1) or backwards (-1), after
    /// weight transfer and after what the corner takes, m/s².
    fn traction(&self, bend: &Bend, speed: f32, direction: f32, working: [bool; 2]) -> f32 {
        let spec = self.spec;
        let spare =
            (1.0 - square(bend.lateral(speed) / self.cornering(bend, speed).max(0.01))).max(0.0).sqrt();
        let given = |acceleration: f32| {
            let transfer =
                direction * acceleration * spec.mass * spec.centre_of_mass_height / spec.wheelbase();
            let axle_grip = |(axle, transfer): (usize, f32)| {
                let load = spec.axles[axle].corner_mass * bend.support(speed)
                    + (spec.downforce(axle, speed) + transfer) / 2.0;
                if working[axle] {
                    2.0 * spec.tyre_grip(axle, bend.traction(self.wetness), load.max(0.0))
                } else {
                    0.0
                }
            };
            (axle_grip((0, -transfer)) + axle_grip((1, transfer))) * spec.tyres.traction * spare / spec.mass
        };
        given(given(given(0.0)))
    }

    /// Air, rolling and slope, N.
    fn resistance(&self, bend: &Bend, speed: f32) -> f32 {
        let spec = self.spec;
        let load = spec.mass * GRAVITY + spec.downforce(0, speed) + spec.downforce(1, speed);
        spec.drag(speed) + bend.surface.rolling_resistance() * load + spec.mass * GRAVITY * bend.rise.x
    }
}
