//! What the parts of a car are made of.

use hairpin_render::{Material, MeshData, Rgb, Vertex};
use serde::Deserialize;

use super::shape::{Corner, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Finish {
    /// The player's colour.
    Paint,
    /// The stripes' colour.
    Accent,
    White,
    /// Opaque: a mirror, a visor, the cover of a lamp.
    Glass,
    /// Dark glass that the nearest cars can be seen into through.
    Window,
    /// Clear glass. Only the near body can have it.
    Screen,
    /// Black plastic.
    Trim,
    Carbon,
    /// An opening, in which nothing can be seen.
    Void,
    Chrome,
    Alloy,
    Iron,
    Headlamp,
    /// Always lit.
    TailLamp,
    BrakeLamp,
    Amber,
    Leather,
    Overalls,
    Tread,
    Sidewall,
    /// Spokes and the gaps between them, smeared together.
    Blur,
    /// The same, where the rims are in the instance's accent.
    AccentBlur,
    /// A team's sign.
    Sign,
    /// What is left of a lamp.
    Smashed,
    /// What fire leaves of paint.
    Burnt,
    /// A pattern's foils.
    ChromeFoil,
    GoldFoil,
    BlueNeon,
    PinkNeon,
}

impl Finish {
    fn look(self) -> hairpin_render::Finish {
        let (material, colour) = match self {
            Self::Paint => (Material::Paint, 0xf0f0f0),
            Self::Accent => (Material::Accent, 0xf0f0f0),
            Self::White => (Material::Gloss, 0xe4e2dc),
            Self::Glass | Self::Window => (Material::Glass, 0x0a1016),
            Self::Screen => (Material::Glass, 0x44606c),
            Self::Trim => (Material::Rubber, 0x1a1b1e),
            Self::Carbon => (Material::Rubber, 0x2a2b30),
            Self::Void => (Material::Matte, 0x09090b),
            Self::Chrome => (Material::Metal, 0xc4c6ca),
            Self::Alloy => (Material::Gloss, 0xaeb2b8),
            Self::Iron => (Material::Rubber, 0x4a4a4e),
            Self::Headlamp => (Material::Glow, 0xd0c8ac),
            Self::TailLamp => (Material::Glow, 0xa00806),
            Self::BrakeLamp => (Material::Lamp, 0x8c0806),
            Self::Amber => (Material::Gloss, 0xe89a14),
            Self::Leather => (Material::Rubber, 0x6e4226),
            Self::Overalls => (Material::Dyed, 0x909090),
            Self::Tread => (Material::Rubber, 0x2c2b2c),
            Self::Sidewall => (Material::Rubber, 0x212124),
            Self::Blur => (Material::Rubber, 0x56585d),
            Self::AccentBlur => (Material::Accent, 0x909090),
            Self::Sign => (Material::Gloss, 0xfffdf6),
            Self::Smashed => (Material::Rubber, 0x46302e),
            Self::Burnt => (Material::Matte, 0x5e5652),
            Self::ChromeFoil => (Material::Metal, 0xf0f3f8),
            Self::GoldFoil => (Material::Metal, 0xffc23c),
            Self::BlueNeon => (Material::Glow, 0x0890c8),
            Self::PinkNeon => (Material::Glow, 0xc81c98),
        };
        material.of(Rgb::hex(colour))
    }

    /// How much of what is behind it a pane hides.
    pub(super) fn opacity(self) -> Option<f32> {
        match self {
            Self::Window => Some(0.8),
            Self::Screen => Some(0.3),
            _ => None,
        }
    }

    pub(super) fn is_lamp(self) -> bool {
        matches!(self, Self::Headlamp | Self::TailLamp | Self::BrakeLamp)
    }
}

impl Skin {
    /// `daylight` says how much of the sky a corner sees, from 0 to 1.
    pub(super) fn to_mesh(&self, daylight: impl Fn(&Corner) -> f32) -> MeshData {
        let mut mesh = MeshData::new();
        for face in &self.faces {
            let look = face.finish.look();
            let vertex = |corner: &Corner| {
                let shade = if face.finish.is_lamp() { 1.0 } else { daylight(corner) };
                let normal = corner.normal.normalize_or(glam::Vec3::Y);
                Vertex::new(corner.position, normal, look.material.of(look.colour * shade))
            };
            mesh.face(&face.corners.iter().map(vertex).collect::<Vec<_>>());
        }
        mesh
    }
}
