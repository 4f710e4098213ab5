//! The latest lines of chat, and the field for the next.

use egui::{Align2, Rect, Ui};
use hairpin_room::{Command, MAX_CHAT_CHARS, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, TEXT};
use hairpin_ui::widgets::Field;
use hairpin_ui::{page, shapes, t};

use crate::ui::figures;
use crate::wording::Worded;

const STYLE: theme::Type = theme::BODY.sized(14.0);
const MOST_ROWS: usize = 6;
/// By then a friend would have typed the address.
const LONG_WAIT_SECONDS: f32 = 45.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, view: &RoomView, draft: &mut String) -> Option<Command> {
    let mut space = shapes::panel(ui, rect).expand(4.0);
    let field = (!view.is_watcher()).then(|| space.cut_bottom(42.0).cut_bottom(36.0));
    if view.is_host && view.players.len() == 1 {
        space.min.y = advice(ui, space.shrink(4.0)) + 12.0;
    }
    for line in view.chat.iter().rev() {
        let indent = if line.colour().is_some() { 16.0 } else { 4.0 };
        let rows = ((space.height() / 20.0) as usize).min(MOST_ROWS);
        let words =
            text(line.worded(), STYLE).colour(line.colour().map_or(DIM.lerp_to_gamma(FAINT, 0.5), |_| TEXT));
        let words = words.wrap(space.width() - indent, rows.max(2));
        let height = words.size(ui).y;
        if height > space.height() + 8.0 {
            break;
        }
        let place = space.cut_bottom(height + 1.0);
        words.at(ui, place.min + egui::vec2(indent, 0.0), Align2::LEFT_TOP);
        if let Some(colour) = line.colour() {
            shapes::paint_chip(ui, place.min + egui::vec2(7.0, 9.0), 11.0, figures::paint(colour));
        }
    }
    let edit = Field::new(t!("lobby-chat"), MAX_CHAT_CHARS)
        .placeholder(&t!("lobby-chat-placeholder"))
        .style(STYLE)
        .show(ui, field?, draft);
    (edit.submitted && !draft.is_empty()).then(|| Command::Chat(std::mem::take(draft)))
}

/// For a host who is still alone. Returns where it ends.
fn advice(ui: &Ui, mut space: Rect) -> f32 {
    let (title, words) = if page::seconds_shown(ui) < LONG_WAIT_SECONDS {
        (t!("lobby-invite-title"), t!("lobby-invite-advice"))
    } else {
        (t!("lobby-nobody-title"), t!("lobby-nobody-advice"))
    };
    caption(title).colour(ACCENT).left(ui, space.row(14.0, 8.0));
    text(words, STYLE).colour(DIM).paragraph(ui, &mut space, MOST_ROWS);
    space.min.y
}
