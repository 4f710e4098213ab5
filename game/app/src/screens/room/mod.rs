//! A room's screens. What they share is in [`Context::room`], whose phase opens and closes them.

mod download;
pub(super) mod loading;
pub(super) mod lobby;
pub(super) mod network;
mod next_race;
pub(super) mod pause;
mod points_table;
pub(super) mod race;
pub(super) mod reconnecting;
pub(super) mod results;
pub(super) mod standings;

use egui::Ui;
use hairpin_room::Command;

use self::loading::Loading;
use self::lobby::Lobby;
use self::pause::Pause;
use self::race::Race;
use self::results::Results;
use self::standings::Standings;
use crate::flow::{Context, FrameInfo, RoomPhase, Screen, Transition};

pub(crate) fn for_room(phase: RoomPhase) -> Box<dyn Screen> {
    match phase {
        RoomPhase::Lobby => Box::new(Lobby::default()),
        RoomPhase::Loading => Box::new(Loading),
        RoomPhase::Racing => Box::new(Race::default()),
        RoomPhase::Results => Box::new(Results),
    }
}

/// Shows one of a room's screens, with the news of a lost host and the network's graphs over it.
pub(crate) fn show_in_room(
    screen: &mut dyn Screen,
    ui: &mut Ui,
    cx: &mut Context,
    frame: &FrameInfo,
) -> Transition {
    match cx.room.as_ref().and_then(|room| reconnecting::show(ui, room.view(), room.searched_for?)) {
        Some(reconnecting::Action::CarryOnAlone) => cx.command_room(Command::RaceOnAlone),
        Some(reconnecting::Action::Leave) => cx.room = None,
        None => {}
    }
    let transition = screen.show(ui, cx, frame);
    if let Some(room) = cx.room.as_ref().filter(|room| room.shows_network) {
        network::show(ui, &room.view().network);
    }
    transition
}
