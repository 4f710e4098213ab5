//! Triangle meshes: built on the CPU as [`MeshData`], then uploaded as a [`Mesh`].

mod edit;
mod shapes;
mod upload;

use glam::{Vec2, Vec3};

pub use upload::Mesh;
pub(crate) use upload::{PackedVertex, Shading};

use crate::Rgb;

/// How a surface responds to light. `shaders/common/mesh.wgsl` gets these numbers as constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Material {
    /// No shine. A mesh of only this and the next three is the cheapest to draw.
    #[default]
    Matte,
    /// Matte, times the instance's `tint`.
    Dyed,
    /// Leaves: dyed, and the sun wraps round and shines through.
    Foliage,
    /// Dyed, and ripples in the wind along its normal by `uv.x` metres, with phase `uv.y`.
    Cloth,
    /// Clear-coat paint, times the instance's `tint`.
    Paint,
    /// Clear-coat paint, times the instance's `accent`: stripes.
    Accent,
    /// Clear coat over the vertex's own colour.
    Gloss,
    /// Opaque and mirror-like; give it a dark colour.
    Glass,
    Metal,
    /// Tyres and plastic trim: a dull, wide sheen.
    Rubber,
    /// A lens that glows in its own colour by the instance's `lamp`.
    Lamp,
    /// Always glows in its own colour.
    Glow,
    /// Grainy by `uv.y` (0 to 1), and painted white wherever `uv.x` is in 0..1, 2..3, 4..5 and so on.
    Ground,
    /// Matte, times the mesh's texture at `uv`.
    Print,
    /// Rippling and reflecting, with foam where `uv.x` (the depth in metres) nears 0.
    Water,
    /// `Ground` on which water stands and shines.
    Road,
    /// `Ground` that stays dry, and is `Lit`.
    Indoors,
    /// Matte, and after dark lit as if by lamps indoors.
    Lit,
    /// Matte, and after dark it shines.
    Bulb,
    /// Matte, and after dark about half of them glow. `uv.x`, from 0 to 1, is the same all over a pane, and chooses which.
    Window,
}

impl Material {
    pub(crate) const ALL: [Self; 20] = {
        use Material::*;
        [
            Matte, Dyed, Foliage, Cloth, Paint, Accent, Gloss, Glass, Metal, Rubber, Lamp, Glow, Ground,
            Print, Water, Road, Indoors, Lit, Bulb, Window,
        ]
    };

    /// This material in a colour.
    pub const fn of(self, colour: Rgb) -> Finish {
        Finish { colour, material: self }
    }
}

/// What a face is made of: `Material::Glass.of(Rgb::hex(0x101820))`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// Each part from 0 to 1.
    pub colour: Rgb,
    pub material: Material,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// A triangle's corners may differ in colour but should share a material.
    pub finish: Finish,
    /// Its meaning depends on the [`Material`].
    pub uv: Vec2,
}

impl Vertex {
    pub fn new(position: Vec3, normal: Vec3, finish: Finish) -> Self {
        Self { position, normal, finish, uv: Vec2::ZERO }
    }
}

/// Triangles on the CPU. A face shows from the side on which its corners run anticlockwise.
/// Shadows are cast by the faces turned from the sun, so close a shape's underside.
#[derive(Clone, Debug, Default)]
pub struct MeshData {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl MeshData {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// The lowest and highest corners of the box around it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let positions = self.vertices.iter().map(|vertex| vertex.position);
        let lowest = positions.clone().reduce(Vec3::min).unwrap_or_default();
        (lowest, positions.reduce(Vec3::max).unwrap_or_default())
    }
}
