//! The names of what a track is built from, and why a tool cannot build it.

use hairpin_content::{BarrierChoice, Item, Named, PropKind, SceneryKind, Surface};
use hairpin_editor::Refusal;
use hairpin_editor::items::Arrangement;
use hairpin_editor::stunts::Feature;
use hairpin_ui::t;

use super::Worded;

impl Worded for Refusal {
    fn worded(&self) -> String {
        match self {
            Self::ShortLine => t!("editor-refusal-short-line"),
            Self::OffRoad => t!("editor-refusal-off-road"),
            Self::OffMainRoad => t!("editor-refusal-off-main-road"),
            Self::NoBend => t!("editor-refusal-no-bend"),
            Self::NoRoom => t!("editor-refusal-no-room"),
        }
        .into()
    }
}

impl Worded for Feature {
    fn worded(&self) -> String {
        match self {
            Self::Ramp => t!("editor-ramp"),
            Self::Crest => t!("editor-crest"),
            Self::Gap => t!("editor-gap"),
            Self::Loop => t!("editor-loop"),
            Self::WallRide => t!("editor-wall-ride"),
            Self::Boost => t!("editor-boost"),
            Self::Gate => t!("editor-gate"),
        }
        .into()
    }
}

impl Worded for Arrangement {
    fn worded(&self) -> String {
        match self {
            Self::One => t!("editor-one"),
            Self::Row => t!("editor-row"),
            Self::Stack => t!("editor-stack"),
        }
        .into()
    }
}

impl Worded for Item {
    fn worded(&self) -> String {
        match self {
            Self::Path(_) => t!("editor-side-road").into(),
            Self::Land(_) => t!("editor-tool-land").into(),
            Self::Ramp(_) => Feature::Ramp.worded(),
            Self::Pad(_) => Feature::Boost.worded(),
            Self::Props(keys) => keys.kind.worded(),
            Self::Scenery(keys) => keys.kind.worded(),
        }
    }
}

impl Worded for Surface {
    fn worded(&self) -> String {
        t!("editor-surface-name", surface = self.word()).into()
    }
}

impl Worded for BarrierChoice {
    fn worded(&self) -> String {
        t!("editor-barrier-name", barrier = self.word()).into()
    }
}

impl Worded for PropKind {
    fn worded(&self) -> String {
        t!("editor-prop-name", prop = self.word()).into()
    }
}

impl Worded for SceneryKind {
    fn worded(&self) -> String {
        t!("editor-scenery-name", kind = self.word()).into()
    }
}
