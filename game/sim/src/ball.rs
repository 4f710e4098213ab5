//! A football: a light sphere that bounces round an arena. It is worked out here and not by rapier, so that a touch
//! sends it where a player expects, and so that the AI can foresee its flight.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::arena::{Arena, Clearance};
use crate::math::{plan, ramp};
use crate::mode::Team;
use crate::physics::{Body, Contact, ContactKind, Motion};
use crate::props::{CarHit, Striker};
use crate::time::TICK_SECONDS;
use crate::world::World;

/// m/s²
const GRAVITY: f32 = 11.0;
/// The share of its speed that it loses in a second, and the m/s² that it loses besides when it rolls.
const DRAG: f32 = 0.16;
const ROLLING: f32 = 0.9;
/// The share of its speed that comes back from the ground, a wall and a car.
const GROUND_BOUNCE: f32 = 0.58;
const WALL_BOUNCE: f32 = 0.7;
const CAR_BOUNCE: f32 = 0.45;
/// It does not bounce from the ground below this many m/s.
const LEAST_BOUNCE: f32 = 1.5;
/// A wall sends it back at least this fast, m/s, so that it never lies where no car can get behind it.
const WALL_PUSH: f32 = 5.0;
/// m/s: in all, and upwards.
const FASTEST: f32 = 42.0;
const FASTEST_RISE: f32 = 13.0;
/// A touch sends it this far from the way of the panel that it meets towards the way from the car's middle, which
/// is easier to aim with.
const ROUNDING: f32 = 0.65;
/// The most that a touch from the side or the front sends it upwards, as a slope.
const LIFT: f32 = 0.2;
/// A car loses this share of the speed that it gives. The mass is what the knock sounds like, kg.
const RECOIL: f32 = 0.06;
const MASS: f32 = 90.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ball {
    pub(crate) body: Body,
    /// It is not, from a goal until the next kick-off.
    pub(crate) is_in_play: bool,
}

/// The ball as it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallPose {
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
}

/// A ball that nobody touches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub(crate) position: Vec3,
    pub(crate) velocity: Vec3,
}

impl Flight {
    /// Returns the ground's normal if it touches the ground.
    pub(crate) fn advance(&mut self, world: &World, arena: &Arena, seconds: f32) -> Option<Vec3> {
        self.velocity = self.velocity * (1.0 - DRAG * seconds) - Vec3::Y * (GRAVITY * seconds);
        self.position += self.velocity * seconds;

        let is_in_mouth = |team| arena.pitch().goal_of(team).frames(self.position, Ball::RADIUS / 2.0);
        if !Team::BOTH.into_iter().any(is_in_mouth) {
            self.bounce(arena.to_wall(plan(self.position)));
        }
        if let Some(scenery) = arena.to_scenery(plan(self.position), self.position.y - Ball::RADIUS) {
            self.bounce(scenery);
        }

        let ground = world.ground_under(self.position + Vec3::Y * Ball::RADIUS, Vec3::Y, 0.0);
        let depth = Ball::RADIUS - (self.position - ground.point).dot(ground.normal);
        if depth < 0.0 {
            return None;
        }
        self.position += ground.normal * depth;
        let landing = (-self.velocity.dot(ground.normal)).max(0.0);
        let bounce = if landing > LEAST_BOUNCE + GRAVITY * seconds { GROUND_BOUNCE } else { 0.0 };
        self.velocity += ground.normal * (landing * (1.0 + bounce));
        self.velocity = self.velocity.move_towards(Vec3::ZERO, ROLLING * seconds);
        Some(ground.normal)
    }

    fn bounce(&mut self, Clearance { distance, normal }: Clearance) {
        let normal = Vec3::new(normal.x, 0.0, normal.y);
        if distance < Ball::RADIUS {
            self.position += normal * (Ball::RADIUS - distance);
            let away = self.velocity.dot(normal);
            self.velocity += normal * (away.max(-away * WALL_BOUNCE).max(WALL_PUSH) - away);
        }
    }
}

impl Ball {
    /// m
    pub const RADIUS: f32 = 1.5;

    /// At rest on the pitch's spot.
    pub(crate) fn on_the_spot(arena: &Arena) -> Self {
        Self::lying_at(arena.pitch().spot)
    }

    /// Where it was between the tick before (`alpha` 0) and this one (1). None while it is out of play.
    pub fn pose(&self, alpha: f32) -> Option<BallPose> {
        let (motion, ago) = (self.body.motion(), (1.0 - alpha) * TICK_SECONDS);
        self.is_in_play.then(|| BallPose {
            position: motion.position - motion.velocity * ago,
            rotation: Quat::from_scaled_axis(-motion.spin * ago) * motion.rotation,
            velocity: motion.velocity,
        })
    }

    pub(crate) fn flight(&self) -> Flight {
        Flight { position: self.body.position(), velocity: self.body.velocity() }
    }

    /// Returns the index of each car that has touched it, and what that did to the car. Every touch is worked out from
    /// how the tick begins, so no car comes first.
    pub(crate) fn step<'a>(
        &mut self,
        world: &World,
        arena: &Arena,
        cars: impl Iterator<Item = Striker<'a>>,
    ) -> Vec<(usize, CarHit)> {
        let (before, mut flight, mut hits) = (self.body.motion(), self.flight(), Vec::new());
        for (index, car) in cars.enumerate().filter(|(_, car)| !car.is_ghost) {
            let Some((normal, depth)) = touch(&car, before.position) else { continue };
            flight.position += normal * depth;
            let closing = (car.motion.velocity - before.velocity).dot(normal);
            if closing > 0.0 {
                let kick = normal * (closing * (1.0 + CAR_BOUNCE));
                flight.velocity += kick;
                let contact = Contact {
                    point: before.position - normal * Self::RADIUS,
                    normal: -normal,
                    impulse: MASS * kick.length(),
                    sliding_speed: 0.0,
                    kind: ContactKind::Ball,
                };
                hits.push((index, CarHit { contact, slowing: -kick.with_y(0.0) * RECOIL }));
            }
        }
        flight.velocity.y = flight.velocity.y.min(FASTEST_RISE);
        flight.velocity = flight.velocity.clamp_length_max(FASTEST);

        let ground = flight.advance(world, arena, TICK_SECONDS);
        let spin = ground.map_or(before.spin, |normal| normal.cross(flight.velocity) / Self::RADIUS);
        let turn = spin * (TICK_SECONDS / 2.0);
        self.body = self.body.moved(&Motion {
            position: flight.position - before.position,
            rotation: Quat::from_xyzw(turn.x, turn.y, turn.z, 1.0).normalize() * before.rotation,
            velocity: flight.velocity,
            spin,
        });
        hits
    }
}

/// If a car touches a ball at `centre`: the way that the ball is sent, and by how much the two overlap.
fn touch(car: &Striker<'_>, centre: Vec3) -> Option<(Vec3, f32)> {
    let apart = centre - car.motion.position;
    if apart.length() > car.hull.radius() + Ball::RADIUS {
        return None;
    }
    let from_panel = centre - car.hull.nearest_point(&car.motion, centre);
    let depth = Ball::RADIUS - from_panel.length();
    let panel = from_panel.normalize_or(Vec3::Y);
    let level = panel.with_y(0.0).normalize_or_zero().lerp(apart.with_y(0.0).normalize_or_zero(), ROUNDING);
    // A ball on the roof, or under a car in the air, goes straight from it.
    let on_top = ramp(0.7, 0.95, panel.y.abs());
    let sent = level.normalize_or_zero().with_y(panel.y.clamp(0.0, LIFT)).lerp(panel, on_top);
    (depth > 0.0).then(|| (sent.normalize_or(Vec3::Y), depth))
}
