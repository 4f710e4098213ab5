//! One piece of scenery in its place.

use glam::{Vec2, Vec3};
use hairpin_content::SceneryKind;

use super::footprint::{Footprint, turned};
use super::form::{Role, SceneryForm};
use super::{Colour, Solid};
use crate::math::plan;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SceneryItem {
    pub kind: SceneryKind,
    /// Which of its kind's [shapes](SceneryForm::variants) it has.
    pub variant: u8,
    pub foot: Vec3,
    /// The unit vector, seen from above, that its front faces.
    pub facing: Vec2,
    /// Times its kind's own.
    pub size: f32,
    /// Of its leaves, walls or stone.
    pub colour: Colour,
    /// Multiplies the colour.
    pub brightness: f32,
}

/// The two parts of the scenery, which can be asked for apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneryLayer {
    /// All that is solid, or is seen from afar.
    Large,
    /// Bushes, grass and flowers.
    Small,
}

impl SceneryLayer {
    pub(super) fn of(kind: SceneryKind) -> Self {
        if matches!(Role::of(kind), Role::Bush | Role::Tuft) { Self::Small } else { Self::Large }
    }
}

impl SceneryItem {
    /// `number` chooses its variant.
    pub(super) fn new(kind: SceneryKind, number: usize, foot: Vec3, facing: Vec2, colour: Colour) -> Self {
        let variant = (number % usize::from(SceneryForm::of(kind).variants())) as u8;
        Self { kind, variant, foot, facing, size: 1.0, colour, brightness: 1.0 }
    }

    pub(super) fn place(&self) -> Vec2 {
        plan(self.foot)
    }

    /// All that it covers.
    pub(super) fn outline(&self) -> Footprint {
        let form = SceneryForm::of(self.kind);
        let centre = self.place() + turned(form.centre * self.size, self.facing);
        Footprint::new(centre, self.facing, form.half * self.size, form.margin * self.size)
    }

    /// The ground that it keeps others off. Crowns may mingle, and a street's houses touch.
    pub(super) fn claim(&self) -> Footprint {
        match Role::of(self.kind) {
            Role::Block => self.outline().scaled(0.8),
            // It has not turned to the road yet.
            Role::House => Footprint::disc(self.place(), SceneryForm::of(self.kind).reach() * self.size),
            Role::Fitting => self.outline(),
            Role::Crag | Role::Tree | Role::Stone | Role::Bush => self.outline().scaled(0.42),
            Role::Floating | Role::Tuft => Footprint::disc(self.place(), 0.0),
        }
    }

    pub fn solids(&self) -> Vec<Solid> {
        let mut solids = SceneryForm::of(self.kind).solids(self.variant);
        for solid in &mut solids {
            let level = turned(plan(solid.centre), self.facing);
            solid.centre = self.foot + Vec3::new(level.x, solid.centre.y, level.y) * self.size;
            (solid.facing, solid.half) = (self.facing, solid.half * self.size);
        }
        solids
    }
}
