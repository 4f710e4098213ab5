//! What moves or changes, listed afresh for each frame.

use glam::{Affine3A, Vec3};

use crate::{Gleam, Lamp, Mesh, Rgb, Roof};

/// One copy of a mesh. On a GPU, all copies of a mesh cost one draw call between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instance {
    /// It must not mirror, and should scale about evenly.
    pub transform: Affine3A,
    /// Multiplies `Paint`, `Dyed`, `Foliage` and `Cloth`.
    pub tint: Rgb,
    /// Multiplies `Accent`.
    pub accent: Rgb,
    /// How brightly each `Lamp` glows, from 0 to 1.
    pub lamp: f32,
    /// Below 1 it is a ghost, which shows what is behind it and casts no shadow.
    pub opacity: f32,
    pub casts_shadow: bool,
    /// False for a simpler stand-in that only casts the shadow. Scenery is always visible.
    pub visible: bool,
}

impl Instance {
    pub fn at(transform: Affine3A) -> Self {
        Self {
            transform,
            tint: Rgb::WHITE,
            accent: Rgb::WHITE,
            lamp: 0.0,
            opacity: 1.0,
            casts_shadow: true,
            visible: true,
        }
    }

    pub fn tinted(self, tint: Rgb) -> Self {
        Self { tint, ..self }
    }
}

/// A soft blob that faces the camera: smoke, dust, a spark, a lamp's halo.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    pub position: Vec3,
    pub radius: f32,
    /// Draws it out to `position + streak`, as a spark is by its speed.
    pub streak: Vec3,
    pub colour: Rgb,
    pub opacity: f32,
    /// At 0 it is lit by sun and sky and hides what is behind it; at 1 it adds its own light.
    pub glow: f32,
    /// Any number that stays the same for one puff; it picks the ragged outline.
    pub seed: f32,
}

/// A soft-edged patch on the ground. Give points on the surface itself: it is kept from flickering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decal {
    /// Back left, back right, front right, front left.
    pub corners: [Vec3; 4],
    pub colour: Rgb,
    /// At the back edge and at the front edge.
    pub opacity: [f32; 2],
    pub shape: DecalShape,
}

/// `shaders/decal.wgsl` knows these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecalShape {
    /// A rounded rectangle that fades out over the outer part all round: a contact shadow.
    Blob,
    /// Soft only at the sides, so that pieces join end to end: a skid mark.
    Strip,
    /// The oval that touches its sides, as a line.
    Ring,
    /// Cords in diamonds about a metre across, which from afar blend into a veil. It may stand upright.
    Net,
}

/// Everything in it is culled, sorted and batched when it is drawn, so list things in any order.
/// Decals are laid down in the order listed, but rings and nets after the rest.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct DrawList {
    pub instances: Vec<(Mesh, Instance)>,
    pub particles: Vec<Particle>,
    pub decals: Vec<Decal>,
    pub wear: Vec<(Mesh, crate::Wear)>,
    /// These six count only with [`Features`](crate::Features). Of too many, those nearest the subject are used.
    pub lamps: Vec<Lamp>,
    pub gleams: Vec<Gleam>,
    pub roofs: Vec<Roof>,
    /// The camera's, which draws the rain out into streaks.
    pub eye_velocity: Vec3,
    /// Metres from the road up to the camera, which says how long a gleam is.
    pub eye_height: f32,
    /// Rain lands on a windscreen or a visor before the camera.
    pub is_behind_glass: bool,
}

impl DrawList {
    pub fn add(&mut self, mesh: &Mesh, instance: Instance) {
        self.instances.push((mesh.clone(), instance));
    }

    pub fn clear(&mut self) {
        self.instances.clear();
        self.particles.clear();
        self.decals.clear();
        self.wear.clear();
        self.lamps.clear();
        self.gleams.clear();
        self.roofs.clear();
        self.is_behind_glass = false;
    }
}
