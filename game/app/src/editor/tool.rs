//! The tools, and how each is set.

use hairpin_content::{PropKind, SceneryKind, Surface};
use hairpin_editor::items::Arrangement;
use hairpin_editor::stunts::Feature;
use hairpin_ui::t;
use hairpin_ui::translation::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Draw,
    Move,
    Hill,
    Jump,
    Road,
    Gates,
    Props,
    Scenery,
    Land,
    Erase,
    Track,
}

impl Tool {
    /// The first ten have the keys 1 to 0.
    pub(super) const ALL: [Self; 11] = [
        Self::Draw,
        Self::Move,
        Self::Hill,
        Self::Jump,
        Self::Road,
        Self::Gates,
        Self::Props,
        Self::Scenery,
        Self::Land,
        Self::Erase,
        Self::Track,
    ];

    pub(super) fn name(self) -> Message {
        match self {
            Self::Draw => t!("editor-tool-draw"),
            Self::Move => t!("editor-tool-move"),
            Self::Hill => t!("editor-tool-hill"),
            Self::Jump => t!("editor-tool-jump"),
            Self::Road => t!("editor-tool-road"),
            Self::Gates => t!("editor-tool-gates"),
            Self::Props => t!("editor-tool-props"),
            Self::Scenery => t!("editor-tool-scenery"),
            Self::Land => t!("editor-tool-land"),
            Self::Erase => t!("editor-tool-erase"),
            Self::Track => t!("editor-tool-track"),
        }
    }

    /// The one `by` places on, going round.
    pub(super) fn stepped(self, by: isize) -> Self {
        Self::ALL[(self as isize + by).rem_euclid(Self::ALL.len() as isize) as usize]
    }

    /// Whether the player chooses points and things with it.
    pub(super) fn selects(self) -> bool {
        matches!(self, Self::Move | Self::Road)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Earthwork {
    Raise,
    Lower,
    Paint,
}

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub(super) draws_side_road: bool,
    /// m. A dip has a negative one.
    pub(super) hill_height: i16,
    pub(super) feature: Feature,
    /// Otherwise the Gates tool adds gates.
    pub(super) moves_start: bool,
    pub(super) prop: PropKind,
    pub(super) arrangement: Arrangement,
    pub(super) scenery: SceneryKind,
    /// In percent.
    pub(super) scenery_size: i16,
    pub(super) earthwork: Earthwork,
    pub(super) paint: Surface,
    /// The radius of the brush for scenery and land, m.
    pub(super) brush: i16,
    pub(super) shows_racing_line: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            draws_side_road: false,
            hill_height: 14,
            feature: Feature::Ramp,
            moves_start: true,
            prop: PropKind::Cone,
            arrangement: Arrangement::One,
            scenery: SceneryKind::Oak,
            scenery_size: 100,
            earthwork: Earthwork::Raise,
            paint: Surface::Sand,
            brush: 40,
            shows_racing_line: true,
        }
    }
}

impl Options {
    /// What to do with a tool, as it is set.
    pub(super) fn instruction(&self, tool: Tool) -> Message {
        match tool {
            Tool::Draw if self.draws_side_road => t!("editor-how-side-road"),
            Tool::Draw => t!("editor-how-draw"),
            Tool::Move => t!("editor-how-move"),
            Tool::Track => t!("editor-how-track"),
            Tool::Hill => t!("editor-how-hill"),
            Tool::Jump => match self.feature {
                Feature::Ramp => t!("editor-how-ramp"),
                Feature::Crest => t!("editor-how-crest"),
                Feature::Gap => t!("editor-how-gap"),
                Feature::Loop => t!("editor-how-loop"),
                Feature::WallRide => t!("editor-how-wall-ride"),
                Feature::Boost => t!("editor-how-boost"),
                Feature::Gate => t!("editor-how-gate"),
            },
            Tool::Road => t!("editor-how-road"),
            Tool::Gates if self.moves_start => t!("editor-how-start"),
            Tool::Gates => t!("editor-how-gate"),
            Tool::Props => t!("editor-how-props"),
            Tool::Scenery => t!("editor-how-scenery"),
            Tool::Land if self.earthwork == Earthwork::Paint => t!("editor-how-paint"),
            Tool::Land => t!("editor-how-land"),
            Tool::Erase => t!("editor-how-erase"),
        }
    }
}

/// Every kind of scenery, in groups that each fit the panel. Each has an id for its name.
pub(super) const SCENERY_GROUPS: [(&str, &[SceneryKind]); 5] = {
    use SceneryKind::*;
    [
        ("plants", &[Oak, Birch, Poplar, Fir, SnowyFir, StonePine, Palm, Cactus, Bush, Grass, Flowers]),
        ("stone", &[Rock, SnowyRock, Butte, StoneArch, Ruin, Pyramid, Castle]),
        (
            "country",
            &[
                Cottage, Barn, Villa, Chalet, Cabin, WaterTower, Windmill, Lighthouse, Chapel, HayBale,
                LogPile,
            ],
        ),
        ("city", &[Townhouse, Offices, Tower, BigWheel, Container, LampPost, Sailboat, Balloon]),
        (
            "race",
            &[
                Grandstand,
                Garage,
                ControlTower,
                Crowd,
                Spectators,
                Tent,
                Camper,
                MarshalPost,
                Flag,
                Floodlight,
            ],
        ),
    ]
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::wording::Worded;

    #[test]
    fn every_kind_of_scenery_is_offered_under_a_name_of_its_own() {
        let offered = || SCENERY_GROUPS.iter().flat_map(|(_, kinds)| kinds.iter().copied());
        assert_eq!(BTreeSet::from_iter(offered()), SceneryKind::all().collect());
        assert_eq!(BTreeSet::from_iter(offered().map(|kind| kind.worded())).len(), offered().count());
    }
}
