//! One file a screen.

mod calling;
pub(crate) mod controls;
pub(crate) mod files;
pub(crate) mod import;
pub(crate) mod join;
pub(crate) mod loading;
pub(crate) mod lobby;
pub(crate) mod menu;
pub(crate) mod network;
pub(crate) mod online;
pub(crate) mod pause;
pub(crate) mod race;
pub(crate) mod reconnecting;
pub(crate) mod replays;
pub(crate) mod results;
pub(crate) mod server;
pub(crate) mod settings;
pub(crate) mod standings;
pub(crate) mod trial;
pub(crate) mod viewer;
pub(crate) mod waiting;
