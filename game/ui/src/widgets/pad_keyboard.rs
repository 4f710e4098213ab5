//! The keyboard on the screen that lets a gamepad type.

use egui::{Id, Role, Ui, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{Button, Label, control, dialog};
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, GAP, INK, RADIUS, RAISED_FOCUS, TEXT};
use crate::{focus, t};

/// Digits, the dot and the colon come first, since an address is what is typed most.
const KEYS: [&str; 4] = ["1234567890.:", "abcdefghijkl", "mnopqrstuvwx", "yz-_[]!?',@#"];
const KEY_HEIGHT: f32 = 46.0;

pub(super) struct Prompt {
    pub(super) title: Label,
    pub(super) limit: usize,
    pub(super) secret: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    Closed,
    Open,
    Done,
}

#[derive(Clone, Copy, Default)]
struct Keyboard {
    open: bool,
    capitals: bool,
}

/// Shows the keyboard of the field `id`, if it is open or `open` asks for it.
pub(super) fn show(ui: &Ui, id: Id, open: bool, prompt: Prompt, value: &mut String) -> Typing {
    let mut keyboard: Keyboard = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if !(keyboard.open || open) {
        return Typing::Closed;
    }
    let typing = dialog(ui, prompt.title, vec2(720.0, 436.0), |ui, mut space| {
        let shown = if prompt.secret { "•".repeat(value.chars().count()) } else { value.clone() };
        let line = space.row(40.0, 12.0);
        let typed = text(shown, theme::STRONG.sized(24.0)).shrink_to(ui, line.width()).left(ui, line);
        ui.painter().vline(typed.max.x + 2.0, line.y_range().shrink(6.0), (2.0, ACCENT));

        let mut pressed = None;
        for keys in KEYS {
            let row = space.row(KEY_HEIGHT, GAP);
            for (index, key) in keys.chars().enumerate() {
                let key = if keyboard.capitals { key.to_ascii_uppercase() } else { key };
                let rect = row.column(index, keys.len(), GAP);
                let (response, lit) = control(
                    ui,
                    rect,
                    Role::Button,
                    &Label::new(format!("keyboard-{}", key.to_ascii_lowercase()), key),
                    None,
                );
                ui.painter().rect_filled(rect, RADIUS, RAISED_FOCUS.lerp_to_gamma(TEXT, lit));
                text(key, theme::STRONG.sized(20.0))
                    .colour(TEXT.lerp_to_gamma(INK, lit))
                    .silent()
                    .centre(ui, rect);
                focus::prefer(&response);
                pressed = response.clicked().then_some(key).or(pressed);
            }
        }
        let [shift, gap, delete, done] = space.cut_bottom(KEY_HEIGHT).columns(GAP);
        keyboard.capitals ^= Button::new(t!("keyboard-shift")).show(ui, shift);
        pressed = Button::new(t!("keyboard-space")).show(ui, gap).then_some(' ').or(pressed);
        value.extend(pressed.filter(|_| value.chars().count() < prompt.limit));
        if Button::new(t!("keyboard-delete")).show(ui, delete) {
            value.truncate(value.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
        }
        if Button::primary(t!("keyboard-done")).show(ui, done) {
            Typing::Done
        } else if focus::back(ui) {
            Typing::Closed
        } else {
            Typing::Open
        }
    });
    keyboard.open = typing == Typing::Open;
    ui.data_mut(|data| data.insert_temp(id, keyboard));
    typing
}
