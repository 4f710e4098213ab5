//! What can stand at a road's edge.

use serde::{Deserialize, Serialize};

use crate::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BarrierKind {
    GuardRail,
    TyreWall,
    Concrete,
    /// Nothing: the verge runs on into the land.
    Open,
}

impl BarrierKind {
    /// In metres.
    pub fn height(self) -> f32 {
        match self {
            Self::GuardRail => 0.8,
            Self::TyreWall => 0.95,
            Self::Concrete => 1.05,
            Self::Open => 0.0,
        }
    }

    /// From its face to its back, in metres.
    pub fn thickness(self) -> f32 {
        match self {
            Self::GuardRail => 0.25,
            Self::TyreWall => 0.72,
            Self::Concrete => 0.45,
            Self::Open => 0.0,
        }
    }
}

/// What a track file asks for along one side of a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BarrierChoice {
    /// As at a race circuit: tyres outside slow corners, a wall along the grid, and rail elsewhere.
    Auto,
    Is(BarrierKind),
}

impl Named for BarrierChoice {
    const NAMES: &[(&str, Self)] = &[
        ("none", Self::Is(BarrierKind::Open)),
        ("rail", Self::Is(BarrierKind::GuardRail)),
        ("wall", Self::Is(BarrierKind::Concrete)),
        ("tyres", Self::Is(BarrierKind::TyreWall)),
        ("auto", Self::Auto),
    ];
}
