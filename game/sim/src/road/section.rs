//! The slices of a road, one about every two metres.

use glam::Vec3;
use hairpin_content::{BarrierKind, Surface};

/// How far a kerb's crown stands above the road, m. It rises from nothing at both its edges.
pub const KERB_HEIGHT: f32 = 0.025;
/// The white line on asphalt: the metres from the road's edge to its inner side, and its width.
pub const EDGE_LINE_INSET: f32 = 0.42;
pub const EDGE_LINE_WIDTH: f32 = 0.24;

/// A slice across the track. The ground is the straight line along `right` from one barrier's foot
/// to the other's: road, then kerb, then run-off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// From the start line; negative before a sprint's.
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
    /// It stands on pillars, and the land does not rise to it.
    pub on_bridge: bool,
    pub feature: Option<Feature>,
    /// A boost pad covers the road from here to the next section, if that has one too.
    pub has_boost: bool,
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
    /// Where the face that cars touch meets the ground. The face rises along [`Section::upright`]. With no
    /// barrier it is where the verge ends.
    pub foot: Vec3,
    pub height: f32,
}

/// What a section is part of, if it is not plain road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    Tunnel,
    /// Up to a gap's lip, or down from it.
    Ramp,
    /// There is no road on either side of the section.
    Gap,
    Loop,
    WallRide,
}

impl Section {
    /// The ground `offset` metres right of the centre line.
    pub fn point(&self, offset: f32) -> Vec3 {
        self.centre + self.right * offset
    }

    /// Whether a white line lies `offset` metres right of the centre line.
    pub(crate) fn is_painted(&self, offset: f32) -> bool {
        let into_line = offset.abs() - self.half_width + EDGE_LINE_INSET;
        self.surface == Surface::Asphalt && (0.0..EDGE_LINE_WIDTH).contains(&into_line)
    }

    /// Whether it is in a loop or a wall ride, where a view from above says little.
    pub fn is_steep(&self) -> bool {
        matches!(self.feature, Some(Feature::Loop | Feature::WallRide))
    }

    /// Water runs off a loop or a wall ride, and no rain falls in a tunnel.
    pub(crate) fn stays_dry(&self) -> bool {
        self.is_steep() || self.feature == Some(Feature::Tunnel)
    }

    /// Whether it is part of a gap, its ramps, a loop or a wall ride, where no car can start from rest.
    pub fn is_stunt(&self) -> bool {
        self.feature.is_some_and(|feature| feature != Feature::Tunnel)
    }

    /// The way that its barriers rise.
    pub fn upright(&self) -> Vec3 {
        if self.is_steep() { self.up } else { Vec3::Y }
    }
}
