#![doc = include_str!("../README.md")]
#![warn(missing_debug_implementations, missing_docs)]

mod core;
mod service;
mod session;
#[cfg(feature = "testing")]
pub mod testing;
mod transport;
mod wire;

pub use crate::core::commands::Commands;
pub use crate::core::confirmed::Confirmed;
pub use crate::core::desync::{Desync, Difference};
pub use crate::core::effect::Effect;
pub use crate::core::event::{CloseReason, Delivery, Event, HandOverError, Recipient, Refusal, TooLarge};
pub use crate::core::frame::Frame;
pub use crate::core::game::{Game, Pose, Start, Step, Wire};
pub use crate::core::guess::Guess;
pub use crate::core::horizon::Horizon;
pub use crate::core::identity::{Identity, KeyError, PublicKey};
pub use crate::core::ids::{EffectId, MatchId, ObjectId, PlayerId, RemoteId, RoomId, Tick};
pub use crate::core::invitation::{Invitation, InvitationError};
pub use crate::core::limits;
pub use crate::core::motion::Motion;
pub use crate::core::parts::PartEntry;
pub use crate::core::rate::RateLimit;
pub use crate::core::relay::{BY_KEY, NotARelay, Path, Relay, RelayError, RelayStatus};
pub use crate::core::roster::Player;
pub use crate::core::seat::Seat;
pub use crate::core::send_error::SendError;
pub use crate::core::state::{Presence, Slot, State, TickEvent};
pub use crate::core::stats::{LinkQuality, Samples, Stats};
pub use crate::core::text::{clean_text, unique_name};
pub use crate::core::time::Time;
#[cfg(feature = "master")]
pub use crate::service::master;
pub use crate::service::{admin, online, server};
pub use crate::session::config::{Config, RoomConfig};
pub use crate::session::host::HostControls;
pub use crate::session::node::{Node, Status};
pub use crate::transport::adapters::{LocalAddress, local_addresses};
pub use crate::transport::address::{AddressError, resolve};
#[cfg(feature = "relay")]
pub use crate::transport::by_key::server::RelayServer;
pub use crate::transport::discovery::{Beacon, Browser, Found};
pub use crate::transport::link::{LinkCommand, LinkEvent, LinkId};
pub use crate::transport::listener::ListenError;
pub use crate::transport::machine::Machine;
pub use crate::transport::network::Network;
pub use crate::wire::{from_bytes, to_bytes};
