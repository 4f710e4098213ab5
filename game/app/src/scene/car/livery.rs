//! A car's colours.

use hairpin_render::Rgb;
use hairpin_room::Colour;

const IVORY: Rgb = Rgb::hex(0xf2efe6);
const CHARCOAL: Rgb = Rgb::hex(0x1e2128);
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
        Self { paint, stripes: if paint.luminance() > LIGHT_PAINT { CHARCOAL } else { IVORY } }
    }
}
