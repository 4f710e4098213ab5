//! Moves bodies through one tick with rapier, which integrates them and resolves their contacts.
//!
//! Each cluster of bodies that may touch gets a small rapier world of its own, an island, centred on its first body, so
//! a body's result depends only on its neighbours. Bodies that touch nothing share one island.

mod body;
mod cluster;
mod contact;
mod hull;
mod island;
mod obstacles;
mod swept_box;

use glam::{IVec2, Vec3};
use rapier3d::prelude::PhysicsPipeline;

pub(crate) use body::{Body, Motion};
pub use contact::{Contact, ContactKind};
pub(crate) use hull::Hull;

use self::island::Island;
use self::obstacles::Obstacle;
use crate::math::{bound, lerp, ramp};
use crate::world::Surroundings;

/// A barrier takes this much speed along it for each m/s that it takes across it. It acts on the
/// centre of mass, where it cannot swing the nose into the wall.
const BARRIER_FRICTION: f32 = 0.4;
/// A collision passes on this share of the rotation that it would give a rigid box: panels crush.
const KNOCK_SPIN: f32 = 0.5;
/// A nudge from another car passes on only this share, so that it does not point a car at the wall.
const NUDGE_SPIN: f32 = 0.12;
/// A collision leaves a car yawing at most this much faster than before, rad/s: for a touch, and for a
/// crash that changes its speed by `CRASH` m/s.
const TOUCH_YAW: f32 = 0.5;
const CRASH_YAW: f32 = 2.0;
const CRASH: f32 = 12.0;
/// A wall or a car throws a car upwards at most this fast, m/s.
const HIGHEST_BOUNCE: f32 = 1.0;

/// A body about to be moved.
pub(crate) struct Mover<'a> {
    pub(crate) hull: &'a Hull,
    /// Before the step, and after it.
    pub(crate) body: Body,
    /// Before the step.
    pub(crate) motion: Motion,
    pub(crate) force: Vec3,
    pub(crate) torque: Vec3,
    /// Whether it collides with other bodies.
    pub(crate) solid: bool,
    /// With None it does not collide with the world.
    pub(crate) surroundings: Option<Surroundings<'a>>,
    /// Set by the step.
    pub(crate) contact: Option<Contact>,
}

impl<'a> Mover<'a> {
    /// One that collides with nothing.
    pub(crate) fn new(hull: &'a Hull, body: Body, force: Vec3, torque: Vec3) -> Self {
        Self::with_motion(hull, body, body.motion(), force, torque)
    }

    /// The same, for a caller that has the body's `motion` already.
    pub(crate) fn with_motion(hull: &'a Hull, body: Body, motion: Motion, force: Vec3, torque: Vec3) -> Self {
        Self { hull, body, motion, force, torque, solid: false, surroundings: None, contact: None }
    }

    /// The normal of the loop or the wall ride that its wheels are towards.
    fn steep_road(&self) -> Option<Vec3> {
        let Some(Surroundings::Open(ground)) = &self.surroundings else { return None };
        ground.roadway().filter(|hit| ground.is_steep(hit)).map(|hit| hit.normal)
    }

    fn tile(&self) -> Option<IVec2> {
        if let Some(Surroundings::Open(ground)) = &self.surroundings { Some(ground.tile.key) } else { None }
    }
}

/// Buffers that are worth keeping from tick to tick. They never affect a result.
#[derive(Default)]
pub(crate) struct Physics {
    pipeline: PhysicsPipeline,
    leaders: Vec<usize>,
}

impl Physics {
    /// For each mover of the last step, the lowest index in its cluster.
    pub(crate) fn leaders(&self) -> &[usize] {
        &self.leaders
    }

    /// `pairs` holds every two movers that are near each other.
    pub(crate) fn step(&mut self, movers: &mut [Mover<'_>], pairs: &[(usize, usize)]) {
        let leaders = cluster::clusters(movers, pairs);
        let mut order: Vec<usize> = (0..movers.len()).collect();
        order.sort_by_key(|&i| leaders[i]);

        let mut free = Vec::with_capacity(movers.len());
        for cluster in order.chunk_by(|&a, &b| leaders[a] == leaders[b]) {
            let obstacles = obstacles::near(cluster.iter().map(|&i| &movers[i]));
            if cluster.len() == 1 && obstacles.is_empty() {
                free.push(cluster[0]);
                continue;
            }
            self.run_among(&obstacles, movers, cluster);
        }
        if !free.is_empty() {
            self.run(Island::default(), movers, &free, None);
        }
        self.leaders = leaders;
    }

    /// Steps a prop if it is near a wall. Otherwise it does nothing, and returns false.
    pub(crate) fn step_by_walls(&mut self, mover: &mut Mover<'_>) -> bool {
        let walls = obstacles::near([&*mover].into_iter());
        if !walls.is_empty() {
            self.run_among(&walls, std::slice::from_mut(mover), &[0]);
        }
        !walls.is_empty()
    }

    fn run_among(&mut self, obstacles: &[Obstacle], movers: &mut [Mover<'_>], members: &[usize]) {
        let (origin, mut island) = (movers[members[0]].body, Island::default());
        obstacles.iter().for_each(|obstacle| island.add_obstacle(obstacle, origin.position()));
        self.run(island, movers, members, Some(origin));
    }

    /// Steps `members` in `island`. Without an `origin` they have no colliders, and each starts at zero.
    fn run(&mut self, mut island: Island, movers: &mut [Mover<'_>], members: &[usize], origin: Option<Body>) {
        let start = |mover: &Mover<'_>| origin.map_or(Vec3::ZERO, |origin| mover.body.offset_from(&origin));
        let placed: Vec<_> = members
            .iter()
            .map(|&i| island.add_body(&movers[i], start(&movers[i]), origin.is_some()))
            .collect();
        island.step(&mut self.pipeline);
        for (&i, car) in members.iter().zip(placed) {
            let mover = &mut movers[i];
            let mut motion = island.motion(car);
            if let Some((contact, origin)) = island.contact(car).zip(origin) {
                match mover.steep_road() {
                    Some(up) if mover.hull.kind == ContactKind::Car => {
                        soften_on_steep_road(mover, up, &mut motion)
                    }
                    _ => soften(mover, &contact, &mut motion),
                }
                mover.contact = Some(Contact { point: contact.point + origin.position(), ..contact });
            }
            mover.body = mover.body.moved(&motion);
        }
    }
}

/// Makes a car's hit on a wall or a car cost speed rather than control.
fn soften(mover: &Mover<'_>, contact: &Contact, after: &mut Motion) {
    if contact.kind == ContactKind::Ground || mover.hull.kind != ContactKind::Car {
        return;
    }
    let before = &mover.motion;
    let knock = contact.impulse * mover.hull.mass.inv_mass;
    if contact.kind == ContactKind::Barrier {
        let along = after.velocity.reject_from_normalized(contact.normal);
        after.velocity -= along.clamp_length_max(BARRIER_FRICTION * knock);
    }
    after.velocity.y = after.velocity.y.min(before.velocity.y.max(0.0) + HIGHEST_BOUNCE);

    let severity = ramp(0.0, CRASH, knock);
    let passed_on =
        if contact.kind == ContactKind::Car { lerp(NUDGE_SPIN, KNOCK_SPIN, severity) } else { KNOCK_SPIN };
    let spin = before.spin.lerp(after.spin, passed_on);
    let most = before.spin.y.abs().max(lerp(TOUCH_YAW, CRASH_YAW, severity));
    let tilt = (spin - before.spin).with_y(0.0).clamp_length_max(TOUCH_YAW);
    after.spin = (before.spin + tilt).with_y(bound(spin.y, -most, most));
}

/// In a loop or a wall ride, where `up` is the road's normal, a car must go on climbing and pitching with
/// the road, and keep its speed. So a touch only pushes it, and passes on little of its turn.
fn soften_on_steep_road(mover: &Mover<'_>, up: Vec3, after: &mut Motion) {
    let (before, right) = (&mover.motion, mover.motion.right());
    let knocked = (after.spin - before.spin).reject_from_normalized(right);
    let most_yaw = before.spin.dot(up).abs().max(TOUCH_YAW);
    after.spin -= knocked - (knocked * NUDGE_SPIN).clamp_length_max(TOUCH_YAW);
    after.spin += up * (bound(after.spin.dot(up), -most_yaw, most_yaw) - after.spin.dot(up));
}
