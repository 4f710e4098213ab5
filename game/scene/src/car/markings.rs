//! What is painted into a body's faces: its pattern, and a team's signs.

use glam::Affine3A;
use hairpin_room::{Foil, Pattern};

use super::badges::Badges;
use super::finish::Finish;
use super::pattern;
use super::shape::{Detail, Skin};

pub(super) struct Markings {
    pub(super) pattern: Pattern,
    pub(super) foil: Foil,
    /// See [`pattern::canvas`].
    pub(super) canvas: Affine3A,
    pub(super) badges: Option<Badges>,
}

impl Markings {
    /// Whether they go on a body that has its design's own stripes.
    pub(super) fn is_classic(&self) -> bool {
        self.pattern == Pattern::Classic
    }

    pub(super) fn paint(&self, skin: &mut Skin, detail: Detail) {
        pattern::paint(self.pattern, self.canvas, detail, skin);
        self.badges.iter().for_each(|badges| badges.paint(skin));
        // A team's cars keep to its colours.
        let foil = match self.foil {
            _ if self.badges.is_some() => return,
            Foil::None => return,
            Foil::Chrome => Finish::ChromeFoil,
            Foil::Gold => Finish::GoldFoil,
            Foil::BlueNeon => Finish::BlueNeon,
            Foil::PinkNeon => Finish::PinkNeon,
        };
        skin.faces
            .iter_mut()
            .filter(|face| face.finish == Finish::Accent)
            .for_each(|face| face.finish = foil);
    }
}
