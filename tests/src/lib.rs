//! Whole-game scenarios on real sockets and real windows: what their tests share.

mod program;
mod relay;
mod service;

pub use crate::program::{Program, executable};
pub use crate::relay::Relay;
pub use crate::service::Service;
