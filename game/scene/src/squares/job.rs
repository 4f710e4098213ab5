//! The parts in which all that stands still is made, and what each holds.

use std::sync::Arc;

use glam::{Affine3A, IVec2};
use hairpin_render::{Environment, Instance, MeshData, Picture};
use hairpin_sim::{Area, LandGrid, SceneryKind};

use crate::circuit::markers::Marker;
use crate::data::Piece;
use crate::scenery::Levels;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// These four are of the whole track. The pictures on all signs,
    Signs,
    /// the light and what is beyond the land,
    Horizon,
    /// the paint and the lamps at the start and the finish,
    Lines,
    /// and the flags and boards that give way to a car.
    Markers,
    /// The coarsest land, in blocks of squares. It fills an overview wherever there is no other.
    Outland,
    /// The land's coarse levels, and its fine ones.
    FarLand,
    NearLand,
    /// With their barriers, and with ramps and pads.
    Roads,
    Large,
    Small,
}

/// One layer of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Job {
    pub(crate) square: [i32; 2],
    pub(crate) layer: Layer,
}

pub(crate) enum Made {
    Signs(Picture),
    Horizon(Horizon),
    Lines { markings: Vec<Piece>, start_lamps: Vec<Affine3A> },
    Markers(Vec<Marker>),
    Outland(Block),
    Land(Levels),
    Roads { pieces: Vec<Piece>, tyre_stacks: Vec<Instance> },
    Scenery(Vec<Copies>),
}

/// For each square of a block of outland: its land, without and with a skirt.
pub(crate) type Block = Vec<([i32; 2], [MeshData; 2])>;

pub(crate) struct Horizon {
    pub(crate) environment: Environment,
    /// For Low, and for the other presets.
    pub(crate) backdrops: [MeshData; 2],
    /// The height that the backdrop stands at.
    pub(crate) base: f32,
}

/// One variant of a kind of scenery, and its copies in a square.
pub(crate) struct Copies {
    pub(crate) model: (SceneryKind, u8),
    pub(crate) levels: Arc<Levels>,
    pub(crate) instances: Vec<Instance>,
}

impl Layer {
    /// The signs come first, since other layers are printed with them.
    pub(crate) const OF_THE_TRACK: [Self; 4] = [Self::Signs, Self::Horizon, Self::Lines, Self::Markers];
    pub(crate) const OF_A_SQUARE: [Self; 5] =
        [Self::FarLand, Self::NearLand, Self::Roads, Self::Large, Self::Small];

    /// Multiplies its distance, to say how long it can wait. Land is quickly made and sorely missed.
    pub(crate) fn patience(self) -> f32 {
        match self {
            Self::Signs | Self::Horizon | Self::Lines | Self::Markers => 0.0,
            Self::Outland => 0.02,
            Self::FarLand => 0.1,
            Self::Roads => 0.3,
            Self::NearLand | Self::Large => 1.0,
            Self::Small => 2.0,
        }
    }
}

impl Job {
    /// Squares along a side of a block of outland.
    pub(crate) const BLOCK: i32 = 8;

    pub(crate) fn whole(layer: Layer) -> Self {
        Self { square: [0; 2], layer }
    }

    /// The outland that its square is part of.
    pub(crate) fn block(self) -> Self {
        Self { square: self.square.map(|along| along.div_euclid(Self::BLOCK)), layer: Layer::Outland }
    }

    pub(crate) fn key(self) -> [i32; 3] {
        [self.square[0], self.square[1], self.layer as i32]
    }

    pub(crate) fn area(self) -> Area {
        let side = LandGrid::SIDE * if self.layer == Layer::Outland { Self::BLOCK as f32 } else { 1.0 };
        let low = IVec2::from(self.square).as_vec2() * side;
        Area { low, high: low + side }
    }
}
