//! Loose things that stand still until a car hits them.

use std::sync::LazyLock;

use glam::{Quat, Vec3};
use rapier3d::prelude::SharedShape;
use serde::{Deserialize, Serialize};

use crate::math::plan;
use crate::physics::{Body, Hull, Motion, Mover};
use crate::road::{Road, StandingPlace};
use crate::time::{TICK_SECONDS, ticks};
use crate::world::{Region, World};

/// A prop at rest wakes when something has given it this many m/s.
const WAKING_SPEED: f32 = 0.3;
/// It comes to rest after it has been slower than this many m/s, and rad/s, for this long.
const RESTING_SPEED: f32 = 0.25;
const RESTING_SPIN: f32 = 1.0;
const RESTING_TIME: u16 = ticks(0.5);
/// The shares of its speed and of its spin that it loses in a second, so that nothing rolls for ever.
const DRAG: f32 = 0.7;
const SPIN_DRAG: f32 = 1.5;
/// A smaller gain of speed in one tick is a push, and not a hit, m/s.
const LEAST_HIT: f32 = 2.0;
/// A car's box has an upright nose, which would only push a prop along. A real one throws it forwards and up: by
/// these shares of the speed that the hit gave it, and no faster upwards than this many m/s.
const REBOUND: f32 = 0.25;
const LIFT: f32 = 0.25;
const FASTEST_LIFT: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PropKind {
    Cone,
}

impl PropKind {
    /// Replays store a kind as its place here, so a new one goes last.
    pub const ALL: [Self; 1] = [Self::Cone];

    /// Its width, height and depth.
    pub fn size(self) -> Vec3 {
        match self {
            Self::Cone => Vec3::new(0.5, 0.9, 0.5),
        }
    }

    /// Above the ground, when it stands.
    pub fn centre_of_mass_height(self) -> f32 {
        match self {
            Self::Cone => 0.25,
        }
    }

    /// In kg.
    fn mass(self) -> f32 {
        match self {
            Self::Cone => 4.0,
        }
    }

    fn hull(self) -> &'static Hull {
        static HULLS: LazyLock<[Hull; PropKind::ALL.len()]> = LazyLock::new(|| {
            PropKind::ALL.map(|kind| {
                let half = kind.size() / 2.0;
                let shape = match kind {
                    PropKind::Cone => SharedShape::cone(half.y, half.x),
                };
                Hull::of_prop(shape, kind.mass(), kind.centre_of_mass_height())
            })
        });
        &HULLS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PropId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prop {
    pub(super) id: PropId,
    kind: PropKind,
    pub(super) body: Body,
    /// None once it has left the world, after which it is neither seen nor hit.
    region: Option<Region>,
    /// How many more ticks it must be slow before it rests. It is 0 at rest.
    restless_ticks: u16,
}

/// A prop as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PropPose {
    pub id: PropId,
    pub kind: PropKind,
    /// Of the centre of mass.
    pub position: Vec3,
    pub rotation: Quat,
}

impl Prop {
    pub(crate) fn standing(id: PropId, kind: PropKind, road: &Road, place: StandingPlace) -> Self {
        let section = road.section_behind_line(place.behind);
        let ground = road.pose(section, place.offset);
        let centre = ground.position + ground.rotation * Vec3::Y * kind.centre_of_mass_height();
        let body = Body::new(&Motion::at_rest(centre, ground.rotation));
        Self { id, kind, body, region: Some(Region::of_section(section)), restless_ticks: 0 }
    }

    /// Where it was between the tick before (`alpha` 0) and this one (1). None if it has left the world.
    pub fn pose(&self, alpha: f32) -> Option<PropPose> {
        let (motion, ago) = (self.body.motion(), (1.0 - alpha) * TICK_SECONDS);
        self.region.map(|_| PropPose {
            id: self.id,
            kind: self.kind,
            position: motion.position - motion.velocity * ago,
            rotation: Quat::from_scaled_axis(-motion.spin * ago) * motion.rotation,
        })
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.restless_ticks == 0
    }

    pub(crate) fn is_valid(&self, world: &World) -> bool {
        self.body.is_valid() && self.region.is_none_or(|region| world.has(region))
    }

    pub(crate) fn mover<'a>(&self, world: &'a World) -> Mover<'a> {
        let drag = -DRAG * self.kind.mass() * self.body.velocity();
        let mover = Mover::new(self.kind.hull(), self.body, drag, Vec3::ZERO);
        let place = self.region.map(|region| world.locate(mover.motion.position, region));
        Mover {
            solid: self.region.is_some(),
            resting: self.is_resting(),
            surroundings: place.map(|place| world.surroundings(&mover.motion, place)),
            ..mover
        }
    }

    /// Takes the outcome of the physics' step.
    pub(crate) fn follow(&mut self, world: &World, mover: &Mover<'_>) {
        let Some((region, surroundings)) = self.region.zip(mover.surroundings.as_ref()) else { return };
        let mut motion = mover.body.motion();
        if self.is_resting() && motion.velocity.length() < WAKING_SPEED {
            return;
        }
        // Only a hit speeds it up along the ground.
        let gain = plan(motion.velocity).length() - plan(mover.motion.velocity).length();
        if gain > LEAST_HIT {
            let forwards = motion.velocity.with_y(0.0).normalize_or_zero();
            motion.velocity += REBOUND * gain * forwards;
            motion.velocity.y = (motion.velocity.y.max(0.0) + LIFT * gain).min(FASTEST_LIFT);
        }
        motion.spin *= 1.0 - SPIN_DRAG * TICK_SECONDS;
        let found = surroundings.whereabouts(&mover.body, region);
        self.region = found.hazard.is_none().then(|| world.region(&found.place));
        let is_slow = motion.velocity.length() < RESTING_SPEED && motion.spin.length() < RESTING_SPIN;
        self.restless_ticks = match self.region {
            None => 0,
            Some(_) if is_slow => self.restless_ticks.saturating_sub(1),
            Some(_) => RESTING_TIME,
        };
        if self.is_resting() {
            (motion.velocity, motion.spin) = (Vec3::ZERO, Vec3::ZERO);
        }
        self.body = mover.body.moved(&Motion { position: Vec3::ZERO, ..motion });
    }
}
