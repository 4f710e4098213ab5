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
    Sand,
    Dirt,
    /// Shallow enough to drive through.
    Water,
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
            Self::Sand => 0.62,
            Self::Dirt => 0.74,
            Self::Water => 0.5,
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
            Self::Sand => 0.07,
            Self::Dirt => 0.025,
            Self::Water => 0.08,
        }
    }

    /// How much further than on asphalt a tyre slips before its grip peaks.
    #[inline]
    pub fn slip_scale(self) -> f32 {
        match self {
            Self::Asphalt | Self::Kerb => 1.0,
            Self::Grass | Self::Dirt | Self::Water => 1.2,
            Self::Gravel | Self::Snow | Self::Sand => 1.4,
        }
    }
}

impl Named for Surface {
    /// Kerbs and water are derived, so a file cannot name them.
    const NAMES: &[(&str, Self)] = &[
        ("asphalt", Self::Asphalt),
        ("gravel", Self::Gravel),
        ("snow", Self::Snow),
        ("grass", Self::Grass),
        ("sand", Self::Sand),
        ("dirt", Self::Dirt),
    ];
}
