//! A car's colours.

use hairpin_render::Rgb;
use hairpin_room::{Colour, Entrant};

const IVORY: Rgb = Rgb::hex(0xf2efe6);
const CHARCOAL: Rgb = Rgb::hex(0x1e2128);
const NAVY: Rgb = Rgb::hex(0x12204e);
const CRIMSON: Rgb = Rgb::hex(0xb8141c);
const GOLD: Rgb = Rgb::hex(0xecb434);
/// Paint darker than this gets gold stripes.
const DARK_PAINT: f32 = 0.08;
/// Paint brighter than this gets dark stripes.
const LIGHT_PAINT: f32 = 0.33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Livery {
    pub(super) paint: Rgb,
    pub(super) stripes: Rgb,
}

impl Livery {
    pub(super) fn of(colour: Colour) -> Self {
        let paint = Rgb::srgb(colour.0);
        let is_white = paint.0.min_element() > 0.6;
        let stripes = match paint.luminance() {
            ..DARK_PAINT => GOLD,
            ..LIGHT_PAINT => IVORY,
            _ if is_white => CRIMSON,
            _ if paint.0.z > paint.0.x => NAVY,
            _ => CHARCOAL,
        };
        Self { paint, stripes }
    }

    /// A team's stripes are a shade of its paint, so that its white sign stands out.
    pub(super) fn of_entrant(entrant: &Entrant) -> Self {
        let own = Self::of(entrant.colour);
        Self { stripes: if entrant.team.is_some() { own.paint * 0.3 } else { own.stripes }, ..own }
    }
}
