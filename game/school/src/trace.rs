//! All that a car did in one drive, tick by tick, and what can be measured from that.

use std::ops::Range;

use glam::Vec3;
use hairpin_sim::{BallPose, ContactKind, Input, Millis, TICK_RATE, TICK_SECONDS, Telemetry};

/// A pedal counts as pressed from here on, of 255, and the steering as turned from here, of 127.
const PRESSED: u8 = 64;
const TURNED: i8 = 24;
/// Below this many m/s a car has no direction of travel to speak of.
const CRAWL: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) car: Telemetry,
    /// What led to it.
    pub(crate) input: Input,
    /// Metres right of the centre line.
    pub(crate) offset: f32,
    /// None without a ball, and once it is in a goal.
    pub(crate) ball: Option<BallPose>,
}

impl Moment {
    pub(crate) fn is_braking(&self) -> bool {
        self.input.brake >= PRESSED
    }

    pub(crate) fn is_flat_out(&self) -> bool {
        self.input.throttle > u8::MAX - PRESSED && !self.is_braking()
    }

    /// -1, 0 or 1, to the right.
    pub(crate) fn steering(&self) -> f32 {
        f32::from((self.input.steer / TURNED).signum())
    }

    pub(crate) fn is_in_the_air(&self) -> bool {
        self.car.wheels.iter().all(|wheel| wheel.contact.is_none()) && self.car.contact.is_none()
    }

    pub(crate) fn touches(&self, kind: ContactKind) -> bool {
        self.car.contact.is_some_and(|contact| contact.kind == kind)
    }

    /// Degrees from the nose to the way that the car goes, to the right. That is the way to steer.
    pub(crate) fn slide(&self) -> f32 {
        let own = self.car.rotation.inverse() * self.car.velocity;
        if own.with_y(0.0).length() < CRAWL { 0.0 } else { own.x.atan2(-own.z).to_degrees() }
    }

    /// Degrees by which the nose points below the level.
    pub(crate) fn dive(&self) -> f32 {
        (self.car.rotation * Vec3::Z).y.clamp(-1.0, 1.0).asin().to_degrees()
    }
}

/// It is never empty: the first moment is the car at rest.
#[derive(Clone, Debug)]
pub(crate) struct Trace(Vec<Moment>);

impl Trace {
    pub(crate) fn new(first: Moment) -> Self {
        Self(vec![first])
    }

    pub(crate) fn push(&mut self, moment: Moment) {
        self.0.push(moment);
    }

    pub(crate) fn all(&self) -> &[Moment] {
        &self.0
    }

    pub(crate) fn now(&self) -> &Moment {
        &self.0[self.0.len() - 1]
    }

    /// Those of so many seconds up to now, or None if it is not that long yet.
    pub(crate) fn last(&self, seconds: f32) -> Option<&[Moment]> {
        Some(&self.0[self.0.len().checked_sub((seconds * TICK_RATE as f32) as usize)?..])
    }

    pub(crate) fn path(&self) -> impl Iterator<Item = (Vec3, bool)> {
        self.0.iter().map(|moment| (moment.car.position, moment.is_braking()))
    }

    pub(crate) fn time(&self) -> Millis {
        Millis::from_ticks(self.0.len() as u32 - 1)
    }

    /// None after its end.
    pub(crate) fn car_at(&self, seconds: f32) -> Option<Telemetry> {
        let ticks = seconds / TICK_SECONDS;
        let [before, after] = self.0.get(ticks as usize..)?.first_chunk()?;
        Some(before.car.lerp(&after.car, ticks.fract()))
    }

    /// From when the car first reached one distance until it first reached the other.
    pub(crate) fn between(&self, distances: Range<f32>) -> &[Moment] {
        let first_at = |distance: f32| {
            self.0.iter().position(|moment| moment.car.distance >= distance).unwrap_or(self.0.len())
        };
        &self.0[first_at(distances.start)..first_at(distances.end.max(distances.start))]
    }

    /// When it first reached that distance, or now if it has not.
    pub(crate) fn at(&self, distance: f32) -> &Moment {
        self.between(distance..f32::INFINITY).first().unwrap_or(self.now())
    }

    pub(crate) fn first_braking(&self, distances: Range<f32>) -> Option<&Moment> {
        self.between(distances).iter().find(|moment| moment.is_braking())
    }

    pub(crate) fn least_speed(&self, distances: Range<f32>) -> f32 {
        self.between(distances).iter().map(|moment| moment.car.speed()).fold(f32::INFINITY, f32::min)
    }
}

pub(crate) fn seconds(moments: usize) -> f32 {
    moments as f32 * TICK_SECONDS
}
