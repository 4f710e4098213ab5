//! A room's screens. What they share is in [`Context::room`], whose phase opens and closes them.

pub(super) mod arriving;
pub(super) mod ballot;
pub(super) mod chat;
mod download;
pub(super) mod history;
pub(super) mod loading;
pub(super) mod lobby;
pub(super) mod network;
mod next_race;
pub(super) mod next_step;
pub(super) mod pause;
pub(super) mod podium;
mod points_table;
pub(super) mod race;
pub(super) mod reconnecting;
pub(super) mod results;
pub(super) mod standings;
pub(super) mod toolbar;

use egui::Ui;
use hairpin_input::Control;
use hairpin_room::Command;

use self::arriving::Arriving;
use self::loading::Loading;
use self::lobby::Lobby;
use self::pause::Pause;
use self::race::Race;
use self::results::Results;
use self::standings::Standings;
use super::tour::results::EventResults;
use crate::flow::{Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};

pub(crate) fn for_room(phase: RoomPhase, cx: &Context) -> Box<dyn Screen> {
    match phase {
        RoomPhase::Lobby => Box::new(Lobby::default()),
        RoomPhase::Building => Box::new(Arriving),
        RoomPhase::Loading => Box::new(Loading),
        RoomPhase::Racing => Box::new(Race::default()),
        RoomPhase::Results if cx.room.as_ref().is_some_and(|room| room.tour.is_some()) => {
            Box::new(EventResults)
        }
        RoomPhase::Results => Box::new(Results::default()),
    }
}

/// Shows one of a room's screens, with the news of a lost host, a vote, the chat and the network's graphs over it.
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
    // The lobby and a race each have a field for the chat.
    let can_chat =
        !matches!(screen.group(), Some(ScreenGroup::Room | ScreenGroup::RoomPhase(RoomPhase::Racing)));
    if let Some(room) = &mut cx.room {
        let view = room.shared_view();
        let is_asked =
            can_chat && !view.is_solo && !view.is_watcher() && frame.pressed.contains(&Control::Chat);
        let is_closed = room.phase() == Some(RoomPhase::Racing) || view.ballot.is_some();
        room.chat_draft.take_if(|_| is_closed);
        let command = match &view.ballot {
            Some(ballot) => ballot::dialog(ui, &view, ballot, &cx.catalogue),
            None => chat::dialog(ui, &view, &mut room.chat_draft),
        };
        command.into_iter().for_each(|command| room.command(command));
        if is_asked {
            room.chat_draft.get_or_insert_default();
        }
    }
    let transition = screen.show(ui, cx, frame);
    if let Some(room) = cx.room.as_ref().filter(|room| room.shows_network) {
        network::show(ui, &room.view().network);
    }
    transition
}
