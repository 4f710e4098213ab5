//! What each loose surface gives off under a tyre.

use hairpin_render::Rgb;
use hairpin_sim::{Landscape, Surface};

use super::puffs::{CLODS, DROPS, DUST, GRIT, Kind, MIST, SAND};

pub(super) const FOAM: Rgb = Rgb::hex(0xeef6fa);

#[derive(Clone, Copy)]
pub(super) struct Soil {
    /// What hangs in the air, and what is thrown.
    pub(super) kinds: [&'static Kind; 2],
    pub(super) dust: Rgb,
    /// How dusty it is, from 0 to 1.
    pub(super) dustiness: f32,
    pub(super) grit: Rgb,
    pub(super) rut: Rgb,
    /// Multiplies the opacity of its ruts.
    pub(super) softness: f32,
}

impl Soil {
    pub(super) fn of(surface: Surface, landscape: Landscape) -> Option<Self> {
        let (dust, dustiness, grit, rut) = match (surface, landscape) {
            (Surface::Asphalt | Surface::Kerb, _) => return None,
            (Surface::Snow, _) => (0xf0f4fa, 0.9, 0xffffff, 0x8c9cb8),
            (Surface::Grass, _) => (0x9c9468, 0.3, 0x4c5428, 0x3c3820),
            (Surface::Sand, _) => (0xffe8bc, 1.0, 0xdcbc84, 0x8c6c40),
            (Surface::Dirt, _) => (0xdcbc8c, 0.55, 0x4c3824, 0x302014),
            (Surface::Water, _) => (0xeef6fa, 1.0, 0xeef6fa, 0),
            (Surface::Gravel, Landscape::Canyon) => (0xe6c298, 1.0, 0x7c5238, 0x5c3c28),
            (Surface::Gravel, _) => (0xd8caac, 1.0, 0x6c6252, 0x4e4436),
        };
        let (kinds, softness) = match surface {
            Surface::Sand => ([&DUST, &SAND], 1.8),
            Surface::Dirt => ([&DUST, &CLODS], 1.4),
            Surface::Water => ([&MIST, &DROPS], 0.0),
            _ => ([&DUST, &GRIT], 1.0),
        };
        let [dust, grit, rut] = [dust, grit, rut].map(Rgb::hex);
        Some(Self { kinds, dust, dustiness, grit, rut, softness })
    }
}
