//! Draws meshes, light and particles with wgpu.
