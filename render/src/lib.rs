//! Draws meshes, light and particles with wgpu. It knows nothing of races.
//!
//! Open a [`Gpu`], make a [`Renderer`], build [`MeshData`] and [upload](Renderer::upload) it. Each frame,
//! fill a [`DrawList`] with what moves and [draw](Renderer::draw) it, along with the [`Scenery`] that
//! does not, into a window's or an [`Offscreen`] picture's [`Target`].
//!
//! Units are metres, seconds and radians. Space is right-handed with +Y up.

mod batch;
mod camera;
mod colour;
mod constant_branches;
mod draw_list;
mod environment;
mod globals;
mod gpu;
mod lamps;
mod mesh;
pub mod noise;
mod occlusion;
mod offscreen;
mod passes;
mod renderer;
mod scenery;
mod settings;
mod shaders;
mod target;
mod texture;
mod timing;
mod uploads;
mod window;

pub use camera::Camera;
pub use colour::Rgb;
pub use draw_list::{Decal, DecalShape, DrawList, Instance, Particle};
pub use environment::{Environment, Features};
pub use gpu::{Gpu, GpuError};
pub use lamps::{Gleam, Lamp, Roof};
pub use mesh::{Finish, Material, Mesh, MeshData, Vertex};
pub use offscreen::{Offscreen, Picture};
pub use passes::mirror::Mirror;
pub use passes::overlay::{Overlay, OverlayRun, OverlayVertex};
pub use passes::wear::Wear;
pub use renderer::{Frame, FrameStats, Renderer};
pub use scenery::{Model, Scenery, SceneryGroup};
pub use settings::{Settings, Shadows};
pub use target::{Target, Viewport};
pub use texture::Texture;
pub use timing::PassTime;
pub use window::{WindowFrame, WindowSurface};
