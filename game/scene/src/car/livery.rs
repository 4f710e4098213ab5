//! A car's colours.

use hairpin_render::Rgb;
use hairpin_room::{Colour, Paintwork, RimColour, Rims};
use hairpin_sim::Team;

const IVORY: Colour = Colour([0xf2, 0xef, 0xe6]);
const CHARCOAL: Colour = Colour([0x1e, 0x21, 0x28]);
const NAVY: Colour = Colour([0x12, 0x20, 0x4e]);
const CRIMSON: Colour = Colour([0xb8, 0x14, 0x1c]);
const GOLD: Colour = Colour([0xec, 0xb4, 0x34]);
/// Paint darker than this gets gold stripes.
const DARK_PAINT: f32 = 0.08;
/// Paint brighter than this gets dark stripes.
const LIGHT_PAINT: f32 = 0.33;
/// How much of its paint's light a team's second colour has.
const TEAM_SHADE: f32 = 0.3;

/// The pattern's colour. Where none is chosen, or the main colour is, it is one that stands out.
pub fn second_colour(Paintwork { colour, livery, .. }: Paintwork) -> Colour {
    let paint = Rgb::srgb(colour.0);
    let is_white = paint.0.min_element() > 0.6;
    livery.second.filter(|second| *second != colour).unwrap_or(match paint.luminance() {
        ..DARK_PAINT => GOLD,
        ..LIGHT_PAINT => IVORY,
        _ if is_white => CRIMSON,
        _ if paint.0.z > paint.0.x => NAVY,
        _ => CHARCOAL,
    })
}

/// None where the rims have the finish that their body gives them.
pub fn rim_colour(paintwork: Paintwork) -> Option<Colour> {
    Some(match paintwork.livery.rim_colour {
        RimColour::Standard => return None,
        RimColour::Silver => Colour([0xc4, 0xc8, 0xce]),
        RimColour::Black => Colour([0x30, 0x32, 0x38]),
        RimColour::White => IVORY,
        RimColour::Gold => GOLD,
        RimColour::Bronze => Colour([0x9c, 0x68, 0x3a]),
        RimColour::Main => paintwork.colour,
        RimColour::Second => second_colour(paintwork),
    })
}

/// What one car is drawn with, besides its model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finishes {
    pub(super) paint: Rgb,
    pub(super) stripes: Rgb,
    pub(super) rims: Rims,
    pub(super) rim_colour: Option<Rgb>,
}

impl Finishes {
    /// In a team the second colour is a shade of the first, so that no car can be taken for the other side's, and its
    /// white sign stands out.
    pub(super) fn of(paintwork: Paintwork, team: Option<Team>) -> Self {
        let paint = Rgb::srgb(paintwork.colour.0);
        let stripes = if team.is_some() { paint * TEAM_SHADE } else { Rgb::srgb(second_colour(paintwork).0) };
        let rim_colour = match paintwork.livery.rim_colour {
            RimColour::Second => Some(stripes),
            _ => rim_colour(paintwork).map(|colour| Rgb::srgb(colour.0)),
        };
        Self { paint, stripes, rims: paintwork.livery.rims, rim_colour }
    }
}
