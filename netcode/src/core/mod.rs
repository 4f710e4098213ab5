//! The types that a game sees, and those that every node holds: the step, states, frames, events and the roster.

pub(crate) mod access;
pub(crate) mod commands;
pub(crate) mod confirmed;
pub(crate) mod desync;
pub(crate) mod effect;
pub(crate) mod event;
pub(crate) mod far;
pub(crate) mod frame;
pub(crate) mod game;
mod game_types;
pub(crate) mod guess;
pub(crate) mod horizon;
pub(crate) mod identity;
pub(crate) mod ids;
pub(crate) mod impls;
pub(crate) mod invitation;
pub mod limits;
pub(crate) mod rate;
pub(crate) mod relay;
pub(crate) mod roster;
pub(crate) mod seat;
pub(crate) mod send_error;
pub(crate) mod smoothing;
pub(crate) mod state;
pub(crate) mod stats;
pub(crate) mod text;
pub(crate) mod time;
