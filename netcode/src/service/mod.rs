//! Dedicated servers, the master that spreads players over them, and a player's side of that master.

pub mod admin;
#[cfg(feature = "master")]
pub mod master;
pub mod online;
pub mod server;
