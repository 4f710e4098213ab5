//! The chat between matches, on any of a room's screens: its latest lines, a field, and quick messages for a pad.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_input::Device;
use hairpin_room::{ChatBody, Command, MAX_CHAT_CHARS, QuickMessage, RoomNews, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GAP, GUTTER, ROW, TEXT};
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, shapes, t};

use crate::ui::figures;
use crate::wording::Worded;

pub(super) const STYLE: theme::Type = theme::BODY.sized(14.0);
/// Of one line of chat.
const MOST_ROWS: usize = 6;
const COLUMNS: usize = 4;

/// As many as fit, the newest at the bottom.
pub(super) fn lines(ui: &Ui, mut space: Rect, view: &RoomView) {
    for line in view.chat.iter().rev() {
        let indent = if line.colour().is_some() { 16.0 } else { 4.0 };
        let rows = ((space.height() / 20.0) as usize).min(MOST_ROWS);
        let colour = match line.body {
            ChatBody::News(RoomNews::Announcement(_)) => ACCENT,
            ChatBody::News(_) => DIM.lerp_to_gamma(FAINT, 0.5),
            _ => TEXT,
        };
        let words = text(line.worded(), STYLE).colour(colour).wrap(space.width() - indent, rows.max(2));
        let height = words.size(ui).y;
        if height > space.height() + 8.0 {
            break;
        }
        let place = space.cut_bottom(height + 1.0);
        words.at(ui, place.min + vec2(indent, 0.0), Align2::LEFT_TOP);
        if let Some(colour) = line.colour() {
            shapes::paint_chip(ui, place.min + vec2(7.0, 9.0), 11.0, figures::paint(colour));
        }
    }
}

/// It is open while there is a `draft`, and closes when something has been said.
pub(crate) fn dialog(ui: &Ui, view: &RoomView, draft: &mut Option<String>) -> Option<Command> {
    let line = draft.as_mut()?;
    let (command, closes) = widgets::dialog(ui, t!("lobby-chat"), vec2(760.0, 520.0), |ui, mut space| {
        let (close, has_pad) =
            (widgets::dialog_button(&mut space), focus::device(ui.ctx()) != Device::Keyboard);
        let rows = QuickMessage::ALL.chunks(COLUMNS);
        let mut buttons = space.cut_bottom((ROW + GAP) * rows.len() as f32);
        space.cut_bottom(GUTTER);
        let field = Field::new(t!("chat-line"), MAX_CHAT_CHARS).placeholder(&t!("lobby-chat-placeholder"));
        let is_sent =
            if has_pad { field } else { field.preferred() }.show(ui, space.cut_bottom(ROW), line).submitted;
        lines(ui, space.shrink2(vec2(0.0, GAP)), view);

        let mut command = (is_sent && !line.is_empty()).then(|| Command::Chat(line.clone()));
        for messages in rows {
            let row = buttons.row(ROW, GAP);
            for (column, &message) in messages.iter().enumerate() {
                let label =
                    Label::new(format!("say-{}", message.id()), t!("quick-message", message = message.id()));
                let button = if has_pad { Button::new(label).preferred() } else { Button::new(label) };
                command = button
                    .show(ui, row.column(column, COLUMNS, 0.0))
                    .then_some(Command::Say(message))
                    .or(command);
            }
        }
        (command, Button::new(t!("players-close")).show(ui, close) || focus::back(ui) || is_sent)
    });
    draft.take_if(|_| closes || command.is_some());
    command
}
