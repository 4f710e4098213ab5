//! One machine's part in a room: a [`Node`](crate::Node), its two roles, and what they share.

pub(crate) mod config;
mod effects;
pub(crate) mod guest;
pub(crate) mod handshake;
pub(crate) mod host;
mod link_estimator;
pub(crate) mod node;
mod node_state;
pub(crate) mod password;
mod probe;
mod relay_link;
mod reliable;
mod sample_feed;
mod tick_log;
