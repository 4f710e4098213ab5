//! Every [`Screen`](crate::flow::Screen). One opens another by the constructor that is named here.

mod file_chooser;
mod import;
mod join;
mod menu;
mod online;
mod opening_replay;
mod replays;
mod room;
mod settings;
mod trial;
mod viewer;

pub(crate) use self::file_chooser::FileChooser;
pub(crate) use self::import::Import;
pub(crate) use self::join::Join;
pub(crate) use self::menu::Menu;
pub(crate) use self::online::Online;
pub(crate) use self::opening_replay::OpeningReplay;
use self::replays::ReplayList;
pub(crate) use self::room::{for_room, show_in_room};
use self::settings::SettingsScreen;
use self::trial::TrialSetup;
use self::viewer::ReplayViewer;
