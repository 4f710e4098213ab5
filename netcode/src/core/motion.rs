//! Dead reckoning: how another server's object is described, foreseen, and drawn.
//!
//! An object's own server makes a [`Sample`] only when the last one no longer foretells where it is. Samples are whole
//! numbers, so each hop passes on exactly what the source has tested.

use glam::{IVec3, Quat, Vec3};

use crate::{Horizon, Pose, Tick};

/// An object is sampled again after this many seconds, however well it is foreseen; and dropped if that never comes.
const LONGEST_PAUSE_S: f32 = 1.5;
const LIFE_S: f32 = 2.5;
/// About how long a sample takes to reach another server's guest, in seconds. The error is judged that far ahead.
const LOOK_AHEAD_S: f32 = 0.15;
/// In radians.
const TURN_TOLERANCE: f32 = 0.12;
/// The steps of position, velocity and acceleration, in tolerances; of a quaternion's parts; and of spin, in rad/s.
const POSITION_STEP: f32 = 1.0 / 4.0;
const VELOCITY_STEP: f32 = 1.0 / 2.0;
const ACCELERATION_STEP: f32 = 1.0;
const ROTATION_STEP: f32 = 1.0 / 128.0;
const SPIN_STEP: f32 = 1.0 / 16.0;
/// The time constant, in seconds, with which acceleration and spin are averaged. Bumps would otherwise be carried on.
const AVERAGING_S: f32 = 0.06;
/// Per second, of the critically damped spring that takes the step out of each new sample.
const STIFFNESS: f32 = 14.0;

/// The units of one match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    tolerance: f32,
    top_speed: f32,
    tick_rate: f32,
}

impl Scale {
    pub(crate) fn new(horizon: &Horizon, tick_rate: u32) -> Self {
        Self {
            tolerance: horizon.remote_tolerance,
            top_speed: horizon.top_speed,
            tick_rate: tick_rate as f32,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) tick: Tick,
    pub(crate) position: IVec3,
    pub(crate) velocity: IVec3,
    pub(crate) acceleration: IVec3,
    /// Which part of the quaternion is the largest, and the other three as they are when that one is positive.
    pub(crate) largest: u8,
    pub(crate) rotation: IVec3,
    pub(crate) spin: IVec3,
}

impl Sample {
    /// The most steps of a position, and of anything else.
    pub(crate) const FURTHEST: i32 = (1 << 28) - 1;
    pub(crate) const MOST: i32 = 1 << 15;

    fn new(tick: Tick, motion: &Motion, scale: Scale) -> Self {
        let steps = |value: [f32; 3], step: f32, most: i32| {
            (Vec3::from(value) / step).round().as_ivec3().clamp(IVec3::splat(-most), IVec3::splat(most))
        };
        let parts = motion.pose.rotation;
        let largest = (0..4).max_by(|a, b| parts[*a].abs().total_cmp(&parts[*b].abs())).unwrap_or(3);
        let others = [1, 2, 3].map(|next| parts[(largest + next) % 4] * parts[largest].signum());
        Self {
            tick,
            position: steps(motion.pose.position, POSITION_STEP * scale.tolerance, Self::FURTHEST),
            velocity: steps(motion.velocity, VELOCITY_STEP * scale.tolerance, Self::MOST),
            acceleration: steps(motion.acceleration, ACCELERATION_STEP * scale.tolerance, Self::MOST),
            largest: largest as u8,
            rotation: steps(others, ROTATION_STEP, Self::MOST),
            spin: steps(motion.spin, SPIN_STEP, Self::MOST),
        }
    }

    fn age(&self, tick: f64, scale: Scale) -> f32 {
        (tick - f64::from(self.tick.0)) as f32 / scale.tick_rate
    }

    pub(crate) fn is_stale(&self, tick: f64, scale: Scale) -> bool {
        self.age(tick, scale).abs() > LIFE_S
    }

    /// Position, velocity and acceleration at a tick. It keeps its curve, and how fast it gains speed along that.
    pub(crate) fn travel(&self, tick: f64, scale: Scale) -> [Vec3; 3] {
        let time = self.age(tick, scale).clamp(-LIFE_S, LIFE_S);
        let position = self.position.as_vec3() * (POSITION_STEP * scale.tolerance);
        let velocity = self.velocity.as_vec3() * (VELOCITY_STEP * scale.tolerance);
        let acceleration = self.acceleration.as_vec3() * (ACCELERATION_STEP * scale.tolerance);
        let (ahead, speed) = velocity.normalize_and_length();
        let gain = acceleration.dot(ahead);
        let (inwards, pull) = (acceleration - ahead * gain).normalize_and_length();
        // One that would turn by a radian in a second is better taken to be thrown.
        if pull >= speed {
            let later = velocity + acceleration * time;
            return [position + (velocity + later) * (time / 2.0), later, acceleration];
        }
        let time = if speed + gain * time < 0.0 { -speed / gain } else { time };
        let (later, curvature) = (speed + gain * time, (pull / (speed * speed)).max(f32::MIN_POSITIVE));
        let length = (speed + later) * time / 2.0;
        let half_turn = curvature * length / 2.0;
        let (sin, cos) = half_turn.sin_cos();
        let chord = if half_turn.abs() < 1e-3 { length } else { length * sin / half_turn };
        let (sin_whole, cos_whole) = (2.0 * sin * cos, cos * cos - sin * sin);
        let (onwards, across) =
            (ahead * cos_whole + inwards * sin_whole, inwards * cos_whole - ahead * sin_whole);
        [
            position + (ahead * cos + inwards * sin) * chord,
            onwards * later,
            onwards * gain + across * (curvature * later * later),
        ]
    }

    fn spin(&self) -> Vec3 {
        self.spin.as_vec3() * SPIN_STEP
    }

    fn rotation(&self, tick: f64, scale: Scale) -> Quat {
        let (others, largest) = (self.rotation.as_vec3() * ROTATION_STEP, usize::from(self.largest));
        let mut parts = [(1.0 - others.length_squared()).max(0.0).sqrt(); 4];
        (1..).zip(others.to_array()).for_each(|(next, part)| parts[(largest + next) % 4] = part);
        let time = self.age(tick, scale).clamp(-LIFE_S, LIFE_S);
        (Quat::from_scaled_axis(self.spin() * time) * Quat::from_array(parts)).normalize()
    }
}

/// Where an object of another server is, and how it moves. All is in the world's frame, and per second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// Where to draw it.
    pub pose: Pose,
    /// In the units of the pose.
    pub velocity: [f32; 3],
    /// Averaged over a few ticks.
    pub acceleration: [f32; 3],
    /// Its axis, times radians.
    pub spin: [f32; 3],
}

/// Axis times angle, the shorter way round.
fn turn_between(from: Quat, to: Quat) -> Vec3 {
    let turn = to * from.inverse();
    if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis()
}

/// On an object's own server: measures its motion, and samples that when it has to.
pub(crate) struct Sampler {
    tick: Tick,
    motion: Motion,
    pub(crate) sample: Sample,
}

impl Sampler {
    /// `poses` are those of the tick before, and of this one.
    pub(crate) fn next(last: Option<Self>, tick: Tick, [before, pose]: [Pose; 2], scale: Scale) -> Self {
        let position = Vec3::from(pose.position);
        let rotation = Quat::from_array(pose.rotation);
        let mut velocity = (position - Vec3::from(before.position)) * scale.tick_rate;
        let mut spin = turn_between(Quat::from_array(before.rotation), rotation) * scale.tick_rate;
        let mut acceleration = Vec3::ZERO;
        if velocity.length() > 1.5 * scale.top_speed {
            // It has been put somewhere else.
            (velocity, spin) = (Vec3::ZERO, Vec3::ZERO);
        } else if let Some(last) = last.as_ref().filter(|last| last.tick < tick) {
            let time = tick.since(last.tick) as f32 / scale.tick_rate;
            let (change, share) =
                ((velocity - Vec3::from(last.motion.velocity)) / time, time / (time + AVERAGING_S));
            // A blow does not go on.
            if change.length() < scale.top_speed {
                acceleration = Vec3::from(last.motion.acceleration).lerp(change, share);
                spin = Vec3::from(last.motion.spin).lerp(spin, share);
            }
        }
        let motion =
            Motion { pose, velocity: velocity.into(), acceleration: acceleration.into(), spin: spin.into() };
        // The measured velocity is that of half a tick ago.
        let velocity = velocity + acceleration * (0.5 / scale.tick_rate);
        let still_serves = |sample: &Sample| {
            let at = f64::from(tick.0);
            let [foreseen, foreseen_velocity, _] = sample.travel(at, scale);
            let error = position - foreseen;
            let later = error + (velocity - foreseen_velocity) * LOOK_AHEAD_S;
            sample.age(at, scale).abs() < LONGEST_PAUSE_S
                && error.length().max(later.length()) < scale.tolerance
                && sample.rotation(at, scale).angle_between(rotation) < TURN_TOLERANCE
        };
        let sample = last.map(|last| last.sample).filter(still_serves);
        let fresh = || Sample::new(tick, &Motion { velocity: velocity.into(), ..motion }, scale);
        Self { tick, motion, sample: sample.unwrap_or_else(fresh) }
    }

    pub(crate) fn position(&self) -> Vec3 {
        self.motion.pose.position.into()
    }
}

/// A sample, and what is left of the difference between it and the one before.
#[derive(Clone, Copy)]
pub(crate) struct Smoothed {
    pub(crate) sample: Sample,
    /// The tick at which the sample came, and the offsets that kept the drawn motion as it was then.
    since: f64,
    shift: Vec3,
    drift: Vec3,
    turn: Vec3,
}

impl Smoothed {
    pub(crate) fn new(sample: Sample) -> Self {
        Self { sample, since: 0.0, shift: Vec3::ZERO, drift: Vec3::ZERO, turn: Vec3::ZERO }
    }

    /// Goes over to `sample` while `tick` is being drawn. An object that is further off than `snap` jumps.
    pub(crate) fn followed_by(&self, sample: Sample, tick: f64, scale: Scale, snap: f32) -> Self {
        let (drawn, [position, velocity, _]) = (self.at(tick, scale), sample.travel(tick, scale));
        let shift = Vec3::from(drawn.pose.position) - position;
        if shift.length() >= snap || self.sample.is_stale(tick, scale) {
            return Self::new(sample);
        }
        let turn = turn_between(sample.rotation(tick, scale), Quat::from_array(drawn.pose.rotation));
        Self { sample, since: tick, shift, drift: Vec3::from(drawn.velocity) - velocity, turn }
    }

    pub(crate) fn at(&self, tick: f64, scale: Scale) -> Motion {
        let [position, velocity, acceleration] = self.sample.travel(tick, scale);
        let time = ((tick - self.since) as f32 / scale.tick_rate).clamp(0.0, LIFE_S);
        let (decay, pull) = ((-STIFFNESS * time).exp(), (self.drift + self.shift * STIFFNESS) * time);
        let turn = Quat::from_scaled_axis(self.turn * ((1.0 + STIFFNESS * time) * decay));
        Motion {
            pose: Pose {
                position: (position + (self.shift + pull) * decay).into(),
                rotation: (turn * self.sample.rotation(tick, scale)).to_array(),
            },
            velocity: (velocity + (self.drift - pull * STIFFNESS) * decay).into(),
            acceleration: acceleration.into(),
            spin: self.sample.spin().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Samples a path for 20 s, and draws it 10 ticks later. Returns how many samples it took, the largest error, and the
    /// largest change of the drawn velocity from one tick to the next.
    fn follow(path: impl Fn(f32) -> Pose) -> (usize, f32, f32) {
        let scale = Scale::new(&Horizon::new(200.0), 60);
        let pose = |tick: u32| path(tick as f32 / 60.0);
        let (mut sampler, mut drawn) = (None, None::<Smoothed>);
        let (mut samples, mut places, mut worst) = (0, Vec::new(), 0.0_f32);
        for tick in 1..1200 {
            let present = f64::from(tick + 10);
            if tick % 2 == 1 {
                let next = Sampler::next(sampler, Tick(tick), [pose(tick - 1), pose(tick)], scale);
                if drawn.is_none_or(|drawn| drawn.sample != next.sample) {
                    samples += 1;
                    let smoothed = drawn.map(|drawn| drawn.followed_by(next.sample, present, scale, 10.0));
                    drawn = smoothed.or(Some(Smoothed::new(next.sample)));
                }
                sampler = Some(next);
            }
            let (shown, truth) = (drawn.unwrap().at(present, scale).pose, pose(tick + 10));
            places.push(Vec3::from(shown.position));
            worst = worst.max(Vec3::from(shown.position).distance(truth.position.into()));
            assert!(Quat::from_array(shown.rotation).angle_between(Quat::from_array(truth.rotation)) < 0.3);
        }
        let kinks = places.windows(3).map(|three| (three[2] - three[1] * 2.0 + three[0]).length() * 60.0);
        (samples, worst, kinks.fold(0.0, f32::max))
    }

    #[test]
    fn a_steady_turn_takes_few_samples() {
        let (samples, error, _) = follow(|time| {
            let turn = Quat::from_rotation_y(0.4 * time);
            Pose { position: (turn * Vec3::X * 80.0 + 3000.0).into(), rotation: turn.to_array() }
        });
        assert!(samples < 25 && error < 0.9, "{samples} samples, {error} m");
    }

    #[test]
    fn a_slalom_is_followed_closely_and_with_no_kink() {
        let (samples, error, kink) = follow(|time| Pose::at([40.0 * time, 0.0, 3.0 * (2.0 * time).sin()]));
        assert!(samples < 60 && error < 0.9 && kink < 2.5, "{samples} samples, {error} m, {kink} m/s");
    }

    #[test]
    fn an_object_that_is_put_elsewhere_is_not_sent_flying() {
        let (scale, poses) =
            (Scale::new(&Horizon::new(200.0), 60), [0.0, 50.0].map(|x| Pose::at([x, 0.0, 0.0])));
        let [position, velocity, _] = Sampler::next(None, Tick(1), poses, scale).sample.travel(30.0, scale);
        assert!(position.abs_diff_eq(Vec3::X * 50.0, 0.1) && velocity == Vec3::ZERO);
    }
}
