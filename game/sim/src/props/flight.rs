//! One prop's tick in the air and on the ground.
//!
//! Hundreds may tumble at once, in every tick of a rollback, and a rapier world for each would cost far more than the
//! cars do. So a prop meets the ground as a few points on a plane, and only one that nears a wall goes to rapier.

use glam::{Quat, Vec3, Vec4};
use hairpin_content::PropKind;

use super::handling::{Handling, hull};
use super::knocks::Knock;
use crate::entity::{Prop, PropPhase};
use crate::math::GRAVITY;
use crate::physics::{Motion, Mover, Physics};
use crate::time::{TICK_SECONDS, Tick, ticks};
use crate::vehicle::{Ground, GroundPatch};
use crate::world::World;

/// It comes to rest after it has been slower than this many m/s, and rad/s, for this long.
const RESTING_SPEED: f32 = 0.3;
const RESTING_SPIN: f32 = 1.0;
const RESTING_TIME: u16 = ticks(0.3);
/// One that still rolls after this long is braked, by this share a second. After the second time it stops for good.
const BRAKED_AFTER: u16 = ticks(8.0);
const BRAKING: f32 = 3.0;
const LONGEST_MOVE: u16 = ticks(14.0);
/// rad/s. Any faster and a corner would pass through the ground within a tick.
const FASTEST_SPIN: f32 = 14.0;
/// The share of its spin that the air takes in a second.
const SPIN_DRAG: f32 = 0.4;
/// The ground is looked for round the point this far below its centre, m.
const PROBE_DEPTH: f32 = 0.4;
/// A point this many metres above the ground is on it.
const TOUCHING: f32 = 0.02;
/// A slower landing does not bounce, m/s.
const LEAST_BOUNCE: f32 = 1.5;
/// It is lifted out of the ground by at most this much a tick, m.
const MOST_LIFTED: f32 = 0.3;
const SOLVER_ROUNDS: usize = 6;
/// A vanishing prop loses this share of its speed each tick, and ends up sinking at this many m/s.
const VANISHING_DRAG: f32 = 0.15;
const SINKING: f32 = 0.8;

/// Moves a loose prop on by a tick. `now` is that tick.
pub(super) fn advance(
    prop: &mut Prop,
    knock: Option<&Knock>,
    world: &World,
    physics: &mut Physics,
    now: Tick,
) {
    match prop.phase {
        PropPhase::Moving { age, calm } => {
            let age = if knock.is_some_and(|knock| knock.is_by_car) { 0 } else { age };
            fly(prop, knock, [age, calm], world, physics, now);
        }
        PropPhase::Resting { .. } if knock.is_some() => fly(prop, knock, [0, 0], world, physics, now),
        PropPhase::Vanishing { ticks_left: 0 } => stop(prop, PropPhase::Gone { since: now }),
        PropPhase::Vanishing { ticks_left } => {
            let mut motion = prop.body.motion();
            motion.velocity = motion.velocity.lerp(Vec3::NEG_Y * SINKING, VANISHING_DRAG);
            motion.spin *= 1.0 - VANISHING_DRAG;
            prop.body = prop.body.moved(&travelled(&motion));
            prop.phase = PropPhase::Vanishing { ticks_left: ticks_left - 1 };
        }
        PropPhase::Resting { .. } | PropPhase::Gone { .. } => {}
    }
}

fn fly(
    prop: &mut Prop,
    knock: Option<&Knock>,
    [age, calm]: [u16; 2],
    world: &World,
    physics: &mut Physics,
    now: Tick,
) {
    let (handling, mut motion) = (Handling::of(prop.kind), prop.body.motion());
    if let Some(knock) = knock {
        motion.velocity += knock.velocity;
        motion.spin += knock.spin;
    }
    let braking = if age > BRAKED_AFTER { BRAKING } else { 0.0 };
    let through_face = motion.velocity.project_onto_normalized(motion.forward());
    let slowing = (handling.drag + braking) * motion.velocity + handling.face_drag * through_face;
    motion.velocity -= (slowing + Vec3::Y * GRAVITY) * TICK_SECONDS;
    motion.spin = (motion.spin * (1.0 - (SPIN_DRAG + braking) * TICK_SECONDS)).clamp_length_max(FASTEST_SPIN);

    let surroundings = world.surroundings(&motion, world.locate(motion.position, prop.region));
    let ground = surroundings.patch(motion.position - Vec3::Y * PROBE_DEPTH, Vec3::Y);
    let (clearance, touching) = meet_ground(prop.kind, &mut motion, &ground);
    let is_grounded = clearance < TOUCHING;

    let unmoved = prop.body.moved(&Motion { position: Vec3::ZERO, ..motion });
    // Its weight has been applied already.
    let buoyancy = Vec3::Y * GRAVITY * handling.mass;
    let mut mover = Mover {
        surroundings: Some(surroundings),
        ..Mover::new(hull(prop.kind), unmoved, buoyancy, Vec3::ZERO)
    };
    let mut after = match physics.step_by_walls(&mut mover) {
        true => Motion { position: mover.body.offset_from(&unmoved), ..mover.body.motion() },
        false => travelled(&motion),
    };
    if let Some(wall) = mover.contact {
        after.velocity += wall.normal * wall.impulse / handling.mass * handling.bounce;
    }
    after.position += ground.normal * (-clearance / 2.0).clamp(0.0, MOST_LIFTED);
    prop.body = prop.body.moved(&after);

    let Some(found) = mover.surroundings.map(|around| around.whereabouts(&prop.body, prop.region)) else {
        return;
    };
    prop.region = world.region(&found.place);
    let is_slow = after.velocity.length() < RESTING_SPEED && after.spin.length() < RESTING_SPIN;
    // It is slow too as it teeters on a corner or an edge.
    let lies_flat = touching >= if prop.kind == PropKind::Barrel { 2 } else { 3 };
    let calm = if is_slow && lies_flat { calm.saturating_add(1) } else { 0 };
    if found.hazard.is_some() || age >= LONGEST_MOVE && !is_grounded {
        prop.phase = PropPhase::Vanishing { ticks_left: Prop::VANISHING_TICKS };
    } else if calm >= RESTING_TIME || age >= LONGEST_MOVE {
        stop(prop, PropPhase::Resting { since: now });
    } else {
        prop.phase = PropPhase::Moving { age: age + 1, calm };
    }
}

fn stop(prop: &mut Prop, phase: PropPhase) {
    prop.body = prop.body.moved(&Motion::at_rest(Vec3::ZERO, prop.body.rotation()));
    prop.phase = phase;
}

/// After a tick with nothing in the way, with the position measured from where it began.
fn travelled(motion: &Motion) -> Motion {
    let turn = Quat::from_vec4(Vec4::from((motion.spin * TICK_SECONDS / 2.0, 1.0)));
    Motion { position: motion.velocity * TICK_SECONDS, rotation: turn * motion.rotation, ..*motion }
}

/// A point of a prop that may touch the ground in this tick. Its impulses are for a mass of 1.
struct Foot {
    arm: Vec3,
    /// The least speed away from the ground that it must end with.
    least_speed: f32,
    pushed: f32,
    rubbed: Vec3,
}

/// Changes the motion so that no point goes into the ground, by sequential impulses. Returns the lowest point's height,
/// and how many points are on the ground.
fn meet_ground(kind: PropKind, motion: &mut Motion, ground: &GroundPatch) -> (f32, usize) {
    let (handling, normal) = (Handling::of(kind), ground.normal);
    let height = (motion.position - ground.point).dot(normal);
    let fall = (motion.velocity.dot(normal).abs() + motion.spin.length()) * TICK_SECONDS + 2.0 * TOUCHING;
    let (mut feet, mut clearance, mut touching) = (Vec::new(), f32::MAX, 0);
    for point in outline(kind, motion.rotation.inverse() * -normal) {
        let arm = motion.rotation * point;
        let (gap, landing) = (height + arm.dot(normal), -motion.velocity_at(arm).dot(normal));
        clearance = clearance.min(gap);
        touching += usize::from(gap < TOUCHING);
        if gap < fall {
            let bounces = landing > LEAST_BOUNCE && gap < TOUCHING + landing * TICK_SECONDS / 2.0;
            let least_speed = if bounces { handling.bounce * landing } else { -gap.max(0.0) / TICK_SECONDS };
            feet.push(Foot { arm, least_speed, pushed: 0.0, rubbed: Vec3::ZERO });
        }
    }

    // It turns as readily about every axis as a box does on average.
    let readiness = 18.0 / kind.size().length_squared();
    let give = |arm: Vec3, along: Vec3| 1.0 + arm.cross(along).length_squared() * readiness;
    let apply = |motion: &mut Motion, arm: Vec3, impulse: Vec3| {
        motion.velocity += impulse;
        motion.spin += arm.cross(impulse) * readiness;
    };
    for _ in 0..SOLVER_ROUNDS {
        for foot in &mut feet {
            let lacking = foot.least_speed - motion.velocity_at(foot.arm).dot(normal);
            let pushed = (foot.pushed + lacking / give(foot.arm, normal)).max(0.0);
            apply(motion, foot.arm, normal * (pushed - foot.pushed));
            let sliding = motion.velocity_at(foot.arm).reject_from_normalized(normal);
            let rubbed = foot.rubbed - sliding / give(foot.arm, sliding.normalize_or_zero());
            let rubbed = rubbed.clamp_length_max(handling.friction * pushed);
            apply(motion, foot.arm, rubbed - foot.rubbed);
            (foot.pushed, foot.rubbed) = (pushed, rubbed);
        }
    }
    if clearance < TOUCHING {
        motion.spin *= 1.0 - handling.rolling * TICK_SECONDS;
    }
    (clearance, touching)
}

/// The points on which a prop can lie, from its centre of mass in its own frame. `down` is in that frame too.
fn outline(kind: PropKind, down: Vec3) -> impl Iterator<Item = Vec3> {
    let (half, bottom) = (kind.size() / 2.0, -kind.centre_of_mass_height());
    let ring = if kind == PropKind::Barrel {
        // Its rims' lowest points are always among them, so it rolls smoothly.
        let lowest = down.with_y(0.0).normalize_or(Vec3::X) * half.x;
        let beside = lowest.cross(Vec3::Y);
        [lowest, -lowest, beside, -beside]
    } else {
        [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)].map(|(x, z)| half * Vec3::new(x, 0.0, z))
    };
    let top = if kind == PropKind::Cone { 0.15 } else { 1.0 };
    let upper = ring.map(|point| (point * top).with_y(bottom + 2.0 * half.y));
    ring.map(|point| point.with_y(bottom)).into_iter().chain(upper)
}
