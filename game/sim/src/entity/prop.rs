//! A prop that has been knocked from its place. One that stands where it was put is no entity at all.

use glam::{Quat, Vec3};
use hairpin_content::PropKind;
use serde::{Deserialize, Serialize};

use crate::physics::Body;
use crate::time::{TICK_SECONDS, Tick};
use crate::world::Region;

/// A prop's place in the list of those that the track and the mode put out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PropId(pub u16);

impl PropId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prop {
    pub(crate) id: PropId,
    pub(crate) kind: PropKind,
    pub(crate) body: Body,
    pub(crate) region: Region,
    pub(crate) phase: PropPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum PropPhase {
    /// With the ticks since a car last touched it, and those for which it has been slow.
    Moving {
        age: u16,
        calm: u16,
    },
    /// It has met a hazard, and sinks and shrinks to nothing.
    Vanishing {
        ticks_left: u8,
    },
    Resting {
        since: Tick,
    },
    /// It is neither seen nor hit.
    Gone {
        since: Tick,
    },
}

/// A prop as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PropPose {
    pub id: PropId,
    pub kind: PropKind,
    /// Of the centre of mass.
    pub position: Vec3,
    pub rotation: Quat,
    /// 1, falling to 0 as it vanishes.
    pub scale: f32,
}

impl Prop {
    pub(crate) const VANISHING_TICKS: u8 = 40;

    pub fn id(&self) -> PropId {
        self.id
    }

    /// Where it was between the tick before (`alpha` 0) and this one (1).
    pub fn pose(&self, alpha: f32) -> PropPose {
        let (motion, ago) = (self.body.motion(), (1.0 - alpha) * TICK_SECONDS);
        PropPose {
            id: self.id,
            kind: self.kind,
            position: motion.position - motion.velocity * ago,
            rotation: Quat::from_scaled_axis(-motion.spin * ago) * motion.rotation,
            scale: match self.phase {
                PropPhase::Moving { .. } | PropPhase::Resting { .. } => 1.0,
                PropPhase::Vanishing { ticks_left } => {
                    (f32::from(ticks_left) / f32::from(Self::VANISHING_TICKS)).sqrt().min(1.0)
                }
                PropPhase::Gone { .. } => 0.0,
            },
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        matches!(self.phase, PropPhase::Moving { .. })
    }

    pub(crate) fn can_be_hit(&self) -> bool {
        matches!(self.phase, PropPhase::Moving { .. } | PropPhase::Resting { .. })
    }

    /// The tick since which nothing has happened to it.
    pub(crate) fn still_since(&self) -> Option<Tick> {
        match self.phase {
            PropPhase::Resting { since } | PropPhase::Gone { since } => Some(since),
            PropPhase::Moving { .. } | PropPhase::Vanishing { .. } => None,
        }
    }
}
