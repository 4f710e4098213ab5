//! A choice among small pictures, which is one stop for the focus.

use egui::{Rect, Role, Stroke, StrokeKind, Ui, vec2};

use super::{Label, control, rows, step_round};
use crate::focus::{self, Feedback};
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, RADIUS, RAISED, RAISED_FOCUS, TEXT};

const HEADER: f32 = 34.0;
const GAP: f32 = 4.0;

/// The chosen one's name is over them, between arrows. Left and right go through them in reading order.
pub struct Tiles<'a> {
    pub label: Label,
    /// One for each tile.
    pub names: &'a [String],
    pub columns: usize,
    pub current: usize,
}

impl Tiles<'_> {
    /// `picture` draws each on its tile. Returns the chosen one.
    pub fn show(&self, ui: &Ui, rect: Rect, picture: impl Fn(usize, Rect)) -> usize {
        let (count, columns) = (self.names.len(), self.columns.max(1));
        let name = self.names.get(self.current).map_or("", String::as_str);
        let (response, lit) = control(ui, rect, Role::SpinButton, &self.label, Some(name));
        rows::background(ui, rect, lit);
        let mut space = rect;
        let header = space.cut_top(HEADER);
        let label = text(&self.label.text, theme::BODY).colour(DIM.lerp_to_gamma(TEXT, lit));
        label.silent().left(ui, header.shrink2(vec2(rows::INSET, 0.0)).with_max_x(header.center().x));
        let value = header.with_min_x(header.center().x);
        text(name, theme::STRONG).shrink_to(ui, value.width() - 56.0).silent().centre(ui, value);

        let grid = space.translate(vec2(0.0, -GAP)).shrink2(vec2(2.0 * GAP, GAP));
        let pitch = (grid.height() + GAP) / count.div_ceil(columns).max(1) as f32;
        let is_below =
            response.hover_pos().or(response.interact_pointer_pos()).is_some_and(|at| at.y > grid.min.y);
        // A click on a tile is not one on an arrow.
        let mut on_header = response.clone();
        if is_below && response.interact_pointer_pos().is_some() {
            on_header.flags.remove(egui::response::Flags::CLICKED);
        }
        let mut chosen =
            step_round(self.current, rows::arrows(ui, &on_header, value, 12.0, lit, [true; 2]), count);
        for index in 0..count {
            let row = grid.translate(vec2(0.0, pitch * (index / columns) as f32)).cut_top(pitch - GAP);
            let tile = row.column(index % columns, columns, GAP);
            let is_pointed_at = response.hover_pos().is_some_and(|pointer| tile.contains(pointer));
            let is_current = index == self.current;
            let outline =
                if is_current { Stroke::new(2.0, TEXT.lerp_to_gamma(ACCENT, lit)) } else { Stroke::NONE };
            let fill = if is_pointed_at || is_current { RAISED_FOCUS + RAISED } else { RAISED };
            ui.painter().rect(tile, RADIUS, fill, outline, StrokeKind::Inside);
            picture(index, tile);
            if response.clicked()
                && response.interact_pointer_pos().is_some_and(|pointer| tile.contains(pointer))
            {
                chosen = index;
                focus::cue(ui.ctx(), Feedback::Move);
            }
        }
        chosen
    }
}
