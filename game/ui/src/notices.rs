//! Short messages that come and go by themselves, in a corner of any screen.

use egui::{Align2, LayerId, Order, Ui, UiBuilder, vec2};

use super::text::text;
use super::theme::{self, ACCENT, PAGE_SECONDS};
use super::{layout, page, reader, scroll, shapes};

const SECONDS: f32 = 6.0;
const MOST_SHOWN: usize = 3;
const MOST_WIDTH: f32 = 400.0;
const MOST_ROWS: usize = 7;

#[derive(Default)]
pub struct Notices {
    /// Each with the time at which it was first shown.
    queue: Vec<(String, Option<f64>)>,
}

impl Notices {
    pub fn push(&mut self, words: impl Into<String>) {
        let words = words.into();
        self.queue.retain(|(shown, _)| *shown != words);
        self.queue.push((words, None));
        self.queue.drain(..self.queue.len().saturating_sub(MOST_SHOWN));
    }

    /// In a race they keep to the left, between the standings and the map, and clear of the road.
    pub fn show(&mut self, ui: &mut Ui, in_race: bool) {
        let now = ui.input(|input| input.time);
        self.queue.retain_mut(|(_, since)| now - *since.get_or_insert(now) < f64::from(SECONDS));
        let area = layout::hud_area_in(scroll::view(ui.ctx()));
        let (mut foot, anchor) = match in_race {
            true => (area.left_bottom() - vec2(0.0, 196.0), Align2::LEFT_BOTTOM),
            false => (area.right_bottom() + vec2(-12.0, 8.0), Align2::RIGHT_BOTTOM),
        };
        let mut ui = ui.new_child(
            UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, ui.scope_id().with("notices"))),
        );
        for (words, since) in self.queue.iter().rev() {
            let age = (now - since.unwrap_or(now)) as f32;
            reader::announce(ui.ctx(), words);
            let ui = page::faded(&mut ui, (age.min(SECONDS - age) / PAGE_SECONDS).clamp(0.0, 1.0));
            let words = text(words, theme::STRONG.sized(14.0)).wrap(MOST_WIDTH, MOST_ROWS);
            let plate = anchor.anchor_size(foot, words.size(&ui) + vec2(46.0, 12.0));
            shapes::plate(&ui, plate, theme::DIALOG);
            shapes::plate(&ui, plate.with_max_x(plate.min.x + 5.0 + plate.height() * theme::LEAN), ACCENT);
            words.left(&ui, plate.translate(vec2(24.0, 1.0)));
            foot.y -= plate.height() + 4.0;
        }
    }
}
