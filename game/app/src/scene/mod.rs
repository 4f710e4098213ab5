//! Builds every drawn mesh.

pub(crate) mod car;
pub(crate) mod effects;
