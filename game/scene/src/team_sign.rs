//! What tells the teams apart: a colour, and a shape for those who cannot see that.

use std::f32::consts::TAU;

use glam::Vec2;
use hairpin_render::Rgb;
use hairpin_room::Colour;
use hairpin_sim::Team;

pub(crate) fn colour(team: Team) -> Rgb {
    Rgb::srgb(Colour::of_team(team).0)
}

/// Anticlockwise with +Y up, and about 2 high with its middle at the origin.
pub(crate) fn outline(team: Team) -> Vec<Vec2> {
    const SIDES: u8 = 24;
    match team {
        Team::Suns => {
            (0..SIDES).map(|side| Vec2::from_angle(TAU * f32::from(side) / f32::from(SIDES))).collect()
        }
        Team::Peaks => vec![Vec2::new(-1.15, -0.85), Vec2::new(1.15, -0.85), Vec2::new(0.0, 1.15)],
    }
}
