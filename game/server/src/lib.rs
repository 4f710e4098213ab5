//! The dedicated server and the master as long-running processes: their files, their keys, leaderboards, metrics,
//! Redis and Agones.
//!
//! Both take plain settings and print nothing. Flags, signals and output belong to the caller.

mod admin;
mod file_watcher;
mod leaderboards;
mod master;
mod metrics;
mod relay;
mod server;
#[cfg(test)]
#[cfg(unix)]
mod test_redis;

pub use crate::admin::{Admin, BanText, NotABan};
pub use crate::leaderboards::{ExportFormat, ExportTable, LeaderboardStore, Leaderboards};
pub use crate::master::{MasterFolder, MasterProcess, MasterSettings, OwnServer, RedisStore};
pub use crate::metrics::Metrics;
pub use crate::relay::OwnRelay;
pub use crate::server::{
    CONFIG_FILE, KEY_FILE, Limits, MasterLink, Monitor, NotListed, ServerEvent, ServerSettings, ServerView,
    look_up_masters, serve,
};
