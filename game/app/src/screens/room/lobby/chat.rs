//! The latest lines of chat, and the field for the next.

use egui::{Rect, Ui};
use hairpin_room::{ChatBody, Command, MAX_CHAT_CHARS, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{ACCENT, DIM};
use hairpin_ui::widgets::{Button, Field};
use hairpin_ui::{page, shapes, t};

use super::Action;
use crate::screens::room::chat::{STYLE, lines};

const MOST_ROWS: usize = 6;
/// By then a friend would have typed the address.
const LONG_WAIT_SECONDS: f32 = 45.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, view: &RoomView, draft: &mut String) -> Option<Action> {
    let mut space = shapes::panel(ui, rect).expand(4.0);
    let field = (!view.is_watcher()).then(|| space.cut_bottom(42.0).cut_bottom(36.0));
    if view.is_host && view.players.len() == 1 {
        space.min.y = advice(ui, space.shrink(4.0), view) + 12.0;
    }
    lines(ui, space, view);
    let mut field = field?;
    let quick = field.cut_right(52.0);
    let edit = Field::new(t!("lobby-chat"), MAX_CHAT_CHARS)
        .placeholder(&t!("lobby-chat-placeholder"))
        .style(STYLE)
        .show(ui, field, draft);
    let quick = Button::new(t!("chat-more")).named(t!("chat-quick")).show(ui, quick).then_some(Action::Chat);
    (edit.submitted && !draft.is_empty())
        .then(|| Action::Room(Command::Chat(std::mem::take(draft))))
        .or(quick)
}

/// For a host who is still alone. Returns where it ends.
fn advice(ui: &Ui, mut space: Rect, view: &RoomView) -> f32 {
    let has_had_a_guest = view.chat.iter().any(|line| matches!(line.body, ChatBody::News(_)));
    let (title, words) = if view.online.is_some() {
        (t!("lobby-owner-title"), t!("lobby-owner-advice"))
    } else if page::seconds_shown(ui) < LONG_WAIT_SECONDS || view.invitation.is_some() || has_had_a_guest {
        (t!("lobby-invite-title"), t!("lobby-invite-advice"))
    } else {
        (t!("lobby-nobody-title"), t!("lobby-nobody-advice"))
    };
    caption(title).colour(ACCENT).left(ui, space.row(14.0, 8.0));
    text(words, STYLE).colour(DIM).paragraph(ui, &mut space, MOST_ROWS);
    space.min.y
}
