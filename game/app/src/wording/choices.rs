//! The values that a player chooses among, in the lobby and the settings.

use hairpin_room::{GridOrder, Medal, Mode, Pattern, RimColour, Rims};
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{AiLevel, Aids, Direction, Landscape, Outcome, TrackKind};
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use super::Worded;
use crate::quality::Quality;
use crate::settings::Units;

impl Worded for Mode {
    fn worded(&self) -> String {
        t!("mode-name", mode = self.id()).into()
    }
}

impl Worded for TrackKind {
    fn worded(&self) -> String {
        t!("track-kind", kind = self.id()).into()
    }
}

/// In a table's column of times, for a car that has none.
pub(crate) fn in_place_of_a_time(outcome: Outcome) -> String {
    t!("outcome-short", outcome = outcome.id()).into()
}

impl Worded for Medal {
    fn worded(&self) -> String {
        t!("medal-name", medal = medal_id(*self)).into()
    }
}

/// The `$medal` of a message.
pub(crate) fn medal_id(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
        Medal::Platinum => "platinum",
    }
}

impl Worded for Direction {
    fn worded(&self) -> String {
        match self {
            Self::Forward => t!("direction-forward"),
            Self::Reverse => t!("direction-reverse"),
        }
        .into()
    }
}

impl Worded for AiLevel {
    fn worded(&self) -> String {
        match self {
            Self::Easy => t!("ai-level-easy"),
            Self::Medium => t!("ai-level-medium"),
            Self::Hard => t!("ai-level-hard"),
            Self::Expert => t!("ai-level-expert"),
        }
        .into()
    }
}

impl Worded for Landscape {
    fn worded(&self) -> String {
        match self {
            Self::Meadow => t!("landscape-meadow"),
            Self::Coast => t!("landscape-coast"),
            Self::Forest => t!("landscape-forest"),
            Self::Canyon => t!("landscape-canyon"),
            Self::Desert => t!("landscape-desert"),
            Self::City => t!("landscape-city"),
            Self::Snow => t!("landscape-snow"),
        }
        .into()
    }
}

impl Worded for Pattern {
    fn worded(&self) -> String {
        match self {
            Self::Classic => t!("pattern-classic"),
            Self::Plain => t!("pattern-plain"),
            Self::Stripe => t!("pattern-stripe"),
            Self::Offset => t!("pattern-offset"),
            Self::Pinstripes => t!("pattern-pinstripes"),
            Self::Flanks => t!("pattern-flanks"),
            Self::Halves => t!("pattern-halves"),
            Self::Quarters => t!("pattern-quarters"),
            Self::Wedge => t!("pattern-wedge"),
            Self::Sash => t!("pattern-sash"),
            Self::Chevrons => t!("pattern-chevrons"),
            Self::Hoops => t!("pattern-hoops"),
            Self::Rays => t!("pattern-rays"),
            Self::Flames => t!("pattern-flames"),
            Self::Chequers => t!("pattern-chequers"),
            Self::Tiger => t!("pattern-tiger"),
            Self::Bolt => t!("pattern-bolt"),
            Self::Diamonds => t!("pattern-diamonds"),
            Self::Teeth => t!("pattern-teeth"),
            Self::Stars => t!("pattern-stars"),
            Self::Dazzle => t!("pattern-dazzle"),
            Self::Grid => t!("pattern-grid"),
        }
        .into()
    }
}

impl Worded for Rims {
    fn worded(&self) -> String {
        match self {
            Self::Standard => t!("rims-standard"),
            Self::Star => t!("rims-star"),
            Self::Split => t!("rims-split"),
            Self::Mesh => t!("rims-mesh"),
            Self::Wire => t!("rims-wire"),
            Self::Turbine => t!("rims-turbine"),
            Self::Blades => t!("rims-blades"),
            Self::Disc => t!("rims-disc"),
        }
        .into()
    }
}

impl Worded for RimColour {
    fn worded(&self) -> String {
        match self {
            Self::Standard => t!("rim-colour-standard"),
            Self::Silver => t!("rim-colour-silver"),
            Self::Black => t!("rim-colour-black"),
            Self::White => t!("rim-colour-white"),
            Self::Gold => t!("rim-colour-gold"),
            Self::Bronze => t!("rim-colour-bronze"),
            Self::Main => t!("rim-colour-main"),
            Self::Second => t!("rim-colour-second"),
        }
        .into()
    }
}

impl Worded for CameraMode {
    fn worded(&self) -> String {
        match self {
            Self::Tv => t!("camera-tv"),
            Self::Chase => t!("camera-chase"),
            Self::Bonnet => t!("camera-bonnet"),
            Self::Cockpit => t!("camera-cockpit"),
            Self::High => t!("camera-high"),
            Self::Orbit => t!("camera-orbit"),
            Self::Free => t!("camera-free"),
            Self::Ball => t!("camera-ball"),
        }
        .into()
    }
}

impl Worded for Quality {
    fn worded(&self) -> String {
        match self {
            Self::Low => t!("quality-low"),
            Self::Medium => t!("quality-medium"),
            Self::High => t!("quality-high"),
        }
        .into()
    }
}

/// As the unit of speed.
impl Worded for Units {
    fn worded(&self) -> String {
        match self {
            Self::Metric => t!("units-metric"),
            Self::Imperial => t!("units-imperial"),
        }
        .into()
    }
}

pub(crate) fn aid_presets() -> [(Aids, Message); 3] {
    [
        (Aids::BEGINNER, t!("aids-beginner")),
        (Aids::STANDARD, t!("aids-standard")),
        (Aids::EXPERT, t!("aids-expert")),
    ]
}

pub(crate) fn grid_orders(mode: Mode) -> [(GridOrder, Message); 4] {
    [
        (GridOrder::PlayersLast, t!("grid-players-last", mode = mode.id())),
        (GridOrder::LeadersFirst, t!("grid-leaders-first")),
        (GridOrder::LeadersLast, t!("grid-leaders-last")),
        (GridOrder::Random, t!("grid-random")),
    ]
}
