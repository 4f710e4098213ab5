//! The dedicated server and the master as long-running processes: their files, their keys, Redis and Agones.
//!
//! Both take plain settings and print nothing. Flags, signals and output belong to the caller.

mod file_watcher;
mod master;
mod server;

pub use crate::master::{MasterFolder, MasterProcess, MasterSettings, OwnServer, RedisStore};
pub use crate::server::{
    CONFIG_FILE, KEY_FILE, Limits, MasterLink, Monitor, NotListed, ServerEvent, ServerSettings, ServerView,
    look_up_masters, serve,
};
