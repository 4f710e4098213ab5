//! The kinds of fixed scenery, which track files and landscapes name.

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};

use crate::Named;

macro_rules! kinds {
    ($($kind:ident $word:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum SceneryKind {
            $($kind,)*
        }

        impl Named for SceneryKind {
            const NAMES: &[(&str, Self)] = &[$(($word, Self::$kind),)*];
        }
    };
}

// A kind's place in this list seeds its model, so a new one goes last.
kinds! {
    Oak "oak",
    Birch "birch",
    Poplar "poplar",
    Fir "fir",
    SnowyFir "snowy_fir",
    StonePine "stone_pine",
    Palm "palm",
    Bush "bush",
    Cactus "cactus",
    Grass "grass",
    Flowers "flowers",
    Rock "rock",
    SnowyRock "snowy_rock",
    Butte "butte",
    HayBale "hay_bale",
    LogPile "log_pile",
    Cottage "cottage",
    Barn "barn",
    Villa "villa",
    Chalet "chalet",
    Cabin "cabin",
    WaterTower "water_tower",
    Sailboat "sailboat",
    Balloon "balloon",
    Windmill "windmill",
    Lighthouse "lighthouse",
    Chapel "chapel",
    Castle "castle",
    StoneArch "stone_arch",
    Grandstand "grandstand",
    Garage "garage",
    ControlTower "control_tower",
    Spectators "spectators",
    Tent "tent",
    Camper "camper",
    MarshalPost "marshal_post",
    Flag "flag",
    LampPost "lamp_post",
    Crowd "crowd",
    Floodlight "floodlight",
    Container "container",
    Townhouse "townhouse",
    Offices "offices",
    Tower "tower",
    BigWheel "big_wheel",
    Ruin "ruin",
    Pyramid "pyramid",
}

impl SceneryKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, kind)| kind)
    }
}

impl Serialize for SceneryKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for SceneryKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let found = Self::all().find(|kind| kind.word() == word);
        found.ok_or_else(|| D::Error::custom(format!("{word:?} is no kind of scenery")))
    }
}
