//! The kinds of country that a track can lie in. Each has a file in `assets/landscapes`.

use serde::{Deserialize, Serialize};

use crate::{Named, Surface};

/// The country that a track lies in. It chooses the scenery, the ground beside the road and the barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Landscape {
    Meadow,
    Coast,
    Forest,
    Canyon,
    Snow,
    Desert,
    City,
}

impl Named for Landscape {
    const NAMES: &[(&str, Self)] = &[
        ("meadow", Self::Meadow),
        ("coast", Self::Coast),
        ("forest", Self::Forest),
        ("canyon", Self::Canyon),
        ("snow", Self::Snow),
        ("desert", Self::Desert),
        ("city", Self::City),
    ];
}

impl Landscape {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, landscape)| landscape)
    }

    /// As a track file spells it.
    pub fn id(self) -> &'static str {
        self.word()
    }

    /// Its TOML file.
    pub fn source(self) -> &'static str {
        match self {
            Self::Meadow => include_str!("../../../assets/landscapes/meadow.toml"),
            Self::Coast => include_str!("../../../assets/landscapes/coast.toml"),
            Self::Forest => include_str!("../../../assets/landscapes/forest.toml"),
            Self::Canyon => include_str!("../../../assets/landscapes/canyon.toml"),
            Self::Snow => include_str!("../../../assets/landscapes/snow.toml"),
            Self::Desert => include_str!("../../../assets/landscapes/desert.toml"),
            Self::City => include_str!("../../../assets/landscapes/city.toml"),
        }
    }

    /// Whether rain falls as snow there.
    pub fn has_snowfall(self) -> bool {
        self.ground() == Surface::Snow
    }

    /// What the land beside the road is made of.
    pub fn ground(self) -> Surface {
        match self {
            Self::Meadow | Self::Coast | Self::Forest => Surface::Grass,
            Self::Canyon => Surface::Gravel,
            Self::Snow => Surface::Snow,
            Self::Desert => Surface::Sand,
            Self::City => Surface::Asphalt,
        }
    }
}
