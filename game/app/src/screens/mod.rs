//! Every [`Screen`](crate::flow::Screen), in one file, or in a folder if it is large.
//!
//! A screen opens another by one of the types that are named here, and knows nothing else of it. Most have a `View`,
//! which draws what it is given and returns an `Action`, so that the fixtures can show it in any state. What is half
//! typed or half open is kept in its `Form`.

mod editor;
mod file_chooser;
#[cfg(test)]
pub(crate) mod fixtures;
mod import;
mod join;
mod language;
mod menu;
mod online;
mod opening_replay;
mod paint_shop;
mod profile;
mod replays;
mod room;
mod school;
pub(crate) mod server;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod tour;
mod tracks;
mod trial;
mod viewer;
mod welcome;

pub(crate) use self::editor::EditorScreen;
pub(crate) use self::file_chooser::FileChooser;
pub(crate) use self::import::Import;
pub(crate) use self::join::Join;
pub(crate) use self::language::LanguageScreen;
pub(crate) use self::menu::Menu;
pub(crate) use self::online::Online;
pub(crate) use self::opening_replay::OpeningReplay;
use self::paint_shop::PaintShopScreen;
pub(crate) use self::profile::ProfileScreen;
use self::replays::ReplayList;
pub(crate) use self::room::loading::is_explained;
pub(crate) use self::room::lobby::building::{BuildingPanel, PanelOutcome};
pub(crate) use self::room::next_step::Offered;
pub(crate) use self::room::{for_room, show_in_room};
pub(crate) use self::school::School;
use self::settings::SettingsScreen;
pub(crate) use self::tour::Tour;
pub(crate) use self::tracks::Tracks;
use self::trial::TrialSetup;
use self::viewer::ReplayViewer;
pub(crate) use self::welcome::Welcome;
