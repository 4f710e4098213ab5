#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod config;
mod door;
mod event;
mod frame;
mod game;
mod guest;
mod host;
mod identity;
mod ids;
pub mod limits;
mod link;
mod log;
mod member;
mod net;
mod node;
mod path;
mod rate;
mod roster;
mod smoothing;
mod state;
mod stats;
pub mod testing;
mod text;
mod time;
mod wire;

pub use crate::config::{Config, RoomConfig};
pub use crate::event::{CloseReason, Delivery, Event, Recipient, Refusal, TooLarge};
pub use crate::frame::Frame;
pub use crate::game::{Game, Pose, Start, Step, Wire};
pub use crate::host::HostControls;
pub use crate::identity::{Identity, PublicKey};
pub use crate::ids::{MatchId, ObjectId, PlayerId, RoomId, Tick};
pub use crate::link::{LinkCommand, LinkEvent, LinkId};
pub use crate::net::adapters::{LocalAddress, local_addresses};
pub use crate::net::address::{AddressError, resolve};
pub use crate::net::discovery::{Beacon, Browser, Found};
pub use crate::net::{ListenError, Network};
pub use crate::node::{Node, Status};
pub use crate::rate::RateLimit;
pub use crate::roster::Player;
pub use crate::state::{Presence, Slot, State, TickEvent};
pub use crate::stats::{Distances, LinkQuality, Stats};
pub use crate::text::clean_text;
pub use crate::time::Time;
