//! What the tyres run on.

use serde::{Deserialize, Serialize};

use crate::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Surface {
    #[default]
    Asphalt,
    Kerb,
    Grass,
    Gravel,
    Snow,
}

impl Surface {
    /// Whether the tyres dig in and throw material up, rather than squeal.
    #[inline]
    pub fn is_loose(self) -> bool {
        !matches!(self, Self::Asphalt | Self::Kerb)
    }

    /// Friction as a share of that on asphalt.
    #[inline]
    pub fn grip(self) -> f32 {
        match self {
            Self::Asphalt => 1.0,
            Self::Kerb => 0.95,
            Self::Grass => 0.6,
            Self::Gravel => 0.68,
            Self::Snow => 0.55,
        }
    }

    /// Rolling resistance as a share of the wheel's load.
    #[inline]
    pub fn rolling_resistance(self) -> f32 {
        match self {
            Self::Asphalt => 0.012,
            Self::Kerb => 0.02,
            Self::Grass => 0.06,
            Self::Gravel => 0.03,
            Self::Snow => 0.04,
        }
    }

    /// How much further than on asphalt a tyre slips before its grip peaks.
    #[inline]
    pub fn slip_scale(self) -> f32 {
        match self {
            Self::Asphalt | Self::Kerb => 1.0,
            Self::Grass => 1.2,
            Self::Gravel | Self::Snow => 1.4,
        }
    }
}

impl Named for Surface {
    /// Kerbs are derived, so a file cannot name them.
    const NAMES: &[(&str, Self)] =
        &[("asphalt", Self::Asphalt), ("gravel", Self::Gravel), ("snow", Self::Snow), ("grass", Self::Grass)];
}
