//! Car bodies.
