//! The slices of a route, one about every two metres.

use glam::Vec3;
use hairpin_content::Surface;

/// How far a kerb's crown stands above the road, m. It rises from nothing at both its edges.
pub const KERB_HEIGHT: f32 = 0.025;

/// A slice across the track. The ground is the straight line along `right` from one barrier's foot
/// to the other's: road, then kerb, then run-off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// From the start line.
    pub distance: f32,
    pub centre: Vec3,
    pub forward: Vec3,
    /// Follows the banking.
    pub right: Vec3,
    pub up: Vec3,
    /// 1/m, + turns right.
    pub curvature: f32,
    pub half_width: f32,
    pub surface: Surface,
    pub on_bridge: bool,
    /// Left, then right.
    pub sides: [Side; 2],
}

/// What lies beyond one edge of the road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Side {
    /// 0 where there is no kerb.
    pub kerb_width: f32,
    pub run_off_width: f32,
    pub run_off_surface: Surface,
    pub barrier: Barrier,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Barrier {
    pub kind: BarrierKind,
    /// Where the face that cars touch meets the ground. The face is vertical.
    pub foot: Vec3,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BarrierKind {
    GuardRail,
    TyreWall,
    Concrete,
}

impl BarrierKind {
    pub(crate) fn height(self) -> f32 {
        match self {
            Self::GuardRail => 0.8,
            Self::TyreWall => 0.95,
            Self::Concrete => 1.05,
        }
    }
}

impl Section {
    /// The ground `offset` metres right of the centre line.
    pub fn point(&self, offset: f32) -> Vec3 {
        self.centre + self.right * offset
    }
}
