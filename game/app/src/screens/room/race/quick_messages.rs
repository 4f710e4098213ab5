//! Says one of a few lines without taking anyone's hands off their car. One button steps through them, and the line
//! that it rests on is sent. A digit sends its line at once.

use std::time::{Duration, Instant};

use egui::{Align2, Rect, Ui, vec2};
use hairpin_input::{Control, Device, Legend, Legends};
use hairpin_room::QuickMessage;
use hairpin_ui::layout::{Cut, hud_area};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, INK, TEXT};
use hairpin_ui::{focus, shapes, t, widgets};

use crate::flow::FrameInfo;

/// How long the button has to rest. The first time there is a list to read.
const REST: Duration = Duration::from_millis(1100);
const FIRST_REST: Duration = Duration::from_millis(3000);
const ROW_HEIGHT: f32 = 25.0;
const WIDTH: f32 = 210.0;

/// The list, while it is open.
#[derive(Clone, Copy)]
pub(crate) struct QuickMessages {
    /// From 1. It opens on 0, which says nothing, so that a stray press does no harm.
    line: usize,
    since: Instant,
    /// How much of its rest is over, from 0 to 1.
    rested: f32,
}

impl QuickMessages {
    pub(crate) fn on(line: usize, now: Instant) -> Self {
        Self { line, since: now, rested: 0.0 }
    }

    /// Returns what is to be said now.
    pub(super) fn update(list: &mut Option<Self>, frame: &FrameInfo) -> Option<QuickMessage> {
        let message = |line: usize| QuickMessage::ALL.get(line.checked_sub(1)?).copied();
        if let Some(message) = frame.controls.free_digit().and_then(message) {
            *list = None;
            return Some(message);
        }
        if frame.pressed.contains(&Control::QuickMessage) {
            let next = list.map_or(0, |list| (list.line + 1) % (QuickMessage::ALL.len() + 1));
            *list = Some(Self::on(next, frame.now));
        }
        let open = list.as_mut()?;
        let rest = if open.line == 0 { FIRST_REST } else { REST };
        open.rested = frame.now.saturating_duration_since(open.since).div_duration_f32(rest);
        message(list.take_if(|open| open.rested >= 1.0)?.line)
    }

    pub(super) fn show(&self, ui: &Ui, legends: Legends) {
        let lines = QuickMessage::ALL.len() as f32 + 1.0;
        let corner = hud_area(ui).right_center() + vec2(0.0, 96.0);
        let panel = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(WIDTH, lines * ROW_HEIGHT + 20.0));
        let panel = crate::hud::card_place(ui, panel);
        ui.painter().rect_filled(panel, theme::RADIUS * 2.0, theme::DIALOG);
        let (mut space, device) = (panel.shrink(10.0), focus::device(ui.ctx()));
        let next = legends.of(&[Control::QuickMessage], device, 1);
        widgets::hint(
            ui,
            &mut space.cut_top(ROW_HEIGHT).shrink2(vec2(8.0, 0.0)),
            &next,
            &t!("race-next-message"),
        );
        for (line, message) in (1..).zip(QuickMessage::ALL) {
            let row = space.cut_top(ROW_HEIGHT);
            if line == self.line {
                shapes::plate(ui, row, TEXT);
                shapes::plate(
                    ui,
                    Rect::from_min_size(row.min, row.size() * vec2(self.rested.min(1.0), 1.0)),
                    ACCENT,
                );
            }
            let mut row = row.shrink2(vec2(8.0, 0.0));
            if device == Device::Keyboard {
                widgets::keycap(ui, &mut row, &Legend::sign(&line.to_string()), device);
                row.cut_left(4.0);
            }
            let words = text(t!("quick-message", message = message.id()), theme::STRONG.sized(14.0));
            words.colour(if line == self.line { INK } else { DIM }).clip(row.width()).left(ui, row);
        }
    }
}
