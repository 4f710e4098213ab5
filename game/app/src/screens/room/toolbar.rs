//! The small buttons under the results and the standings: the chat, the history, a vote, and sitting out.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RoomView};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::t;
use hairpin_ui::widgets::Button;

use super::{history, next_race};
use crate::flow::RoomConnection;

pub(super) const WIDTH: f32 = 150.0;

#[derive(Default)]
pub(crate) struct Form {
    /// While it is open.
    pub(crate) history: Option<history::Form>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Room(Command),
    Chat,
}

impl Action {
    pub(super) fn carry_out(self, room: &mut RoomConnection) {
        match self {
            Self::Room(command) => room.command(command),
            Self::Chat => room.chat_draft = Some(String::new()),
        }
    }
}

/// Beside the hints of the keys.
pub(super) fn row(ui: &Ui) -> Rect {
    layout::content(ui).cut_bottom(32.0).translate(vec2(0.0, 18.0))
}

/// Show it before asking whether the player wants to go back, since its dialog has the first claim to that.
pub(super) fn show(ui: &Ui, view: &RoomView, form: &mut Form) -> Option<Action> {
    let mut row = row(ui);
    let is_a_player = !view.is_solo && !view.is_watcher();
    let mut action = None;
    if is_a_player {
        action = Button::new(t!("lobby-chat")).show(ui, row.cut_right(WIDTH)).then_some(Action::Chat);
        action = next_race::sit_out_button(ui, row.cut_right(WIDTH), view).map(Action::Room).or(action);
    }
    if view.is_host
        && !view.is_solo
        && !view.is_building
        && Button::new(t!("vote-call")).show(ui, row.cut_right(WIDTH))
    {
        action = Some(Action::Room(Command::CallVote));
    }
    if !view.points.history.is_empty() && Button::new(t!("history")).show(ui, row.cut_right(WIDTH)) {
        form.history = Some(history::Form::default());
    }
    match form.history.as_mut().and_then(|form| history::dialog(ui, view, form)) {
        Some(history::Action::Room(command)) => Some(Action::Room(command)),
        Some(history::Action::Close) => form.history.take().and(None),
        None => action,
    }
}
