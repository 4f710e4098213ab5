//! A rapier world that lives for one tick. A kept world remembers contacts and the order of its
//! trees, and then a rewound race does not repeat.

use glam::{IVec2, Vec3};
use rapier3d::parry::query::{ShapeCastOptions, cast_shapes};
use rapier3d::prelude::*;

use super::obstacles::Obstacle;
use super::{Contact, ContactKind, Motion, Mover};
use crate::math::GRAVITY;
use crate::time::TICK_SECONDS;

/// How far ahead contacts are looked for, m. It covers a head-on meeting at top speed.
const PREDICTION: f32 = 2.0;
/// Bodies have no friction, so that a touch pushes and does not grab. Only the ground has.
const GROUND_FRICTION: f32 = 0.6;
/// Two bodies count as meeting if they come this close within the tick, m.
const MEETING_DISTANCE: f32 = 0.05;

#[derive(Default)]
pub(super) struct Island {
    bodies: RigidBodySet,
    colliders: ColliderSet,
    narrow_phase: NarrowPhase,
    /// The tiles that its bodies and obstacles are in. Each has a collision group.
    tiles: Vec<Option<IVec2>>,
}

/// A body in an [`Island`].
#[derive(Clone, Copy)]
pub(super) struct Placed {
    body: RigidBodyHandle,
    collider: Option<ColliderHandle>,
    start: Vec3,
}

impl Island {
    /// A body with no collider touches nothing, wherever it is put.
    pub(super) fn add_body(&mut self, mover: &Mover<'_>, start: Vec3, collides: bool) -> Placed {
        let mut body = RigidBodyBuilder::dynamic()
            .pose(Pose::from_parts(start, mover.motion.rotation))
            .linvel(mover.motion.velocity)
            .angvel(mover.motion.spin)
            .additional_mass_properties(mover.hull.mass)
            .can_sleep(false)
            .soft_ccd_prediction(PREDICTION)
            .build();
        body.add_force(mover.force, false);
        body.add_torque(mover.torque, false);
        let body = self.bodies.insert(body);
        let collider = collides.then(|| {
            let collider = ColliderBuilder::new(mover.hull.shape.clone())
                .collision_groups(InteractionGroups::all().with_memberships(self.group(mover.tile())))
                .translation(mover.hull.centre)
                .density(0.0)
                .friction(0.0)
                .active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS);
            self.colliders.insert_with_parent(collider, body, &mut self.bodies)
        });
        Placed { body, collider, start }
    }

    /// `origin` is the point of the game's world that is at this island's origin.
    pub(super) fn add_obstacle(&mut self, obstacle: &Obstacle, origin: Vec3) {
        let is_ground = obstacle.kind == ContactKind::Ground;
        let collider = ColliderBuilder::new(obstacle.shape.clone())
            .collision_groups(InteractionGroups::all().with_filter(self.group(obstacle.tile)))
            .position(Pose::from_parts(obstacle.origin - origin, obstacle.rotation))
            .density(0.0)
            .friction(if is_ground { GROUND_FRICTION } else { 0.0 })
            .friction_combine_rule(CoefficientCombineRule::Max)
            .user_data(is_ground.into());
        self.colliders.insert(collider);
    }

    fn group(&mut self, tile: Option<IVec2>) -> Group {
        let number = self.tiles.iter().position(|known| *known == tile).unwrap_or_else(|| {
            self.tiles.push(tile);
            self.tiles.len() - 1
        });
        Group::from_bits_retain(1 << (number % 32))
    }

    pub(super) fn step(&mut self, pipeline: &mut PhysicsPipeline) {
        let parameters = IntegrationParameters {
            dt: TICK_SECONDS,
            // Rapier's own CCD stalls a car that scrapes a wall, and misses hits between cars.
            max_ccd_substeps: 0,
            contact_clustering: false,
            ..IntegrationParameters::default()
        };
        pipeline.step(
            Vec3::NEG_Y * GRAVITY,
            &parameters,
            &mut IslandManager::new(),
            &mut BroadPhaseBvh::new(),
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut ImpulseJointSet::new(),
            &mut MultibodyJointSet::new(),
            &mut SoftBodySet::default(),
            &mut CCDSolver::new(),
            &NearMisses,
            &(),
        );
    }

    /// The body's motion after the step, with its position measured from where it began.
    pub(super) fn motion(&self, car: Placed) -> Motion {
        let body = &self.bodies[car.body];
        Motion {
            position: body.translation() - car.start,
            rotation: *body.rotation(),
            velocity: body.linvel(),
            spin: body.angvel(),
        }
    }

    /// The body's hardest contact during the step, with its point in this island's frame.
    pub(super) fn contact(&self, car: Placed) -> Option<Contact> {
        let own = car.collider?;
        let contacts = self.narrow_phase.contact_pairs_with(own).filter_map(|pair| {
            let is_first = pair.collider1 == own;
            let other = &self.colliders[if is_first { pair.collider2 } else { pair.collider1 }];
            let points = pair
                .manifolds()
                .iter()
                .flat_map(|manifold| manifold.points.iter().map(move |p| (manifold, p)));
            let (manifold, hardest) = points.max_by(|a, b| a.1.data.impulse.total_cmp(&b.1.data.impulse))?;
            let impulse = pair.total_impulse_magnitude();
            let normal = if is_first { -manifold.data.normal } else { manifold.data.normal };
            let point =
                *self.colliders[own].position() * if is_first { hardest.local_p1 } else { hardest.local_p2 };
            let (kind, other_velocity) = match other.parent() {
                Some(body) => (ContactKind::Car, self.bodies[body].velocity_at_point(point)),
                None if other.user_data != 0 => (ContactKind::Ground, Vec3::ZERO),
                None => (ContactKind::Barrier, Vec3::ZERO),
            };
            let sliding = (self.bodies[car.body].velocity_at_point(point) - other_velocity)
                .reject_from_normalized(normal);
            (impulse > 0.0).then_some(Contact {
                point,
                normal,
                impulse,
                sliding_speed: sliding.length(),
                kind,
            })
        });
        contacts.max_by(|a, b| a.impulse.total_cmp(&b.impulse))
    }
}

/// Drops a body and another, or a piece of scenery, that would pass each other. Predicted contacts are planes without edges, so a near miss would
/// otherwise be a crash.
struct NearMisses;

impl PhysicsHooks for NearMisses {
    fn filter_contact_pair(&self, pair: &PairFilterContext<'_>) -> Option<SolverFlags> {
        let [a, b] =
            [(pair.collider1, pair.rigid_body1), (pair.collider2, pair.rigid_body2)].map(|(own, body)| {
                let (own, velocity) =
                    (&pair.colliders[own], body.map_or(Vec3::ZERO, |body| pair.bodies[body].linvel()));
                (own.position(), velocity, own.shape())
            });
        // The ground and the walls have no edges to pass.
        (!a.2.is_convex() || !b.2.is_convex() || will_meet(a, b)).then(SolverFlags::default)
    }
}

/// Whether two shapes, each with its pose and its velocity, meet within the tick.
pub(super) fn will_meet(a: (&Pose, Vec3, &dyn Shape), b: (&Pose, Vec3, &dyn Shape)) -> bool {
    let options = ShapeCastOptions {
        target_distance: MEETING_DISTANCE,
        ..ShapeCastOptions::with_max_time_of_impact(TICK_SECONDS)
    };
    matches!(cast_shapes(a.0, a.1, a.2, b.0, b.1, b.2, options), Ok(Some(_)))
}
