//! The card on a results screen that says what went well, and offers the next thing to do.

use egui::{Rect, Ui, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, GOOD, GUTTER, TEXT};
use hairpin_ui::widgets::{Button, Label};
use hairpin_ui::{shapes, t};

/// Of one that is as wide as a table, and of one in a side column.
pub(crate) const WIDE_HEIGHT: f32 = 84.0;
pub(crate) const NARROW_HEIGHT: f32 = 210.0;
const BUTTON: egui::Vec2 = vec2(224.0, 44.0);
const DISMISS_WIDTH: f32 = 104.0;
const MARK_WIDTH: f32 = 24.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Card {
    /// What went well, or the score against a friend.
    pub(crate) remark: Option<String>,
    /// Why the button is worth pressing. It may be empty.
    pub(crate) reason: String,
    pub(crate) button: Option<Label>,
    /// The offer is advice, which the player can turn down for good.
    pub(crate) can_be_dismissed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Take,
    Dismiss,
}

impl Card {
    /// The buttons go beside the words in a low `rect`, and under them in a high one.
    pub(crate) fn show(&self, ui: &Ui, rect: Rect) -> Option<Answer> {
        let is_wide = rect.height() <= WIDE_HEIGHT;
        shapes::panel(ui, rect);
        let mut space = rect.shrink2(if is_wide { vec2(18.0, 9.0) } else { vec2(18.0, 16.0) });
        let mut answer = None;
        if let Some(label) = &self.button {
            let dismiss_width = if self.can_be_dismissed { DISMISS_WIDTH + GAP } else { 0.0 };
            let mut buttons = if is_wide {
                let size = BUTTON + vec2(dismiss_width, 0.0);
                space.cut_right(size.x + GUTTER).cut_right(size.x).centred(size)
            } else {
                space.cut_bottom(BUTTON.y)
            };
            let dismiss = buttons.cut_right(dismiss_width).cut_right(DISMISS_WIDTH);
            if Button::new(label.clone()).show(ui, buttons) {
                answer = Some(Answer::Take);
            }
            if self.can_be_dismissed && Button::new(t!("advice-dismiss")).show(ui, dismiss) {
                answer = Some(Answer::Dismiss);
            }
        }

        let remark_rows = if is_wide { 1 } else { 2 };
        let width = space.width() - MARK_WIDTH;
        let remark = self
            .remark
            .as_ref()
            .map(|remark| text(remark, theme::STRONG).colour(TEXT).wrap(width, remark_rows));
        let reason = text(&self.reason, theme::BODY.sized(14.5)).colour(DIM).wrap(width, 2 * remark_rows);
        let reason = (!self.reason.is_empty()).then_some(reason);
        let heights =
            [&remark, &reason].map(|words| words.as_ref().map_or(0.0, |words| words.size(ui).y + 4.0));
        if is_wide {
            space = space.centred(vec2(space.width(), heights[0] + heights[1]));
        }
        let mut mark = |height: f32| {
            let mut row = space.cut_top(height);
            (row.cut_left(MARK_WIDTH).left_top() + vec2(7.0, 12.0), row)
        };
        if let Some(remark) = remark {
            let (centre, row) = mark(heights[0]);
            shapes::tick(ui, centre, 13.0, GOOD);
            remark.left(ui, row);
        }
        if let Some(reason) = reason {
            let (centre, row) = mark(heights[1]);
            shapes::chevron(ui, centre, egui::Vec2::RIGHT, 11.0, ACCENT);
            reason.left(ui, row);
        }
        answer
    }
}
