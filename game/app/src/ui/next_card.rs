//! The card on a results screen that says what went well, and offers the next thing to do.

use egui::{Rect, Ui, Vec2, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, GUTTER};
use hairpin_ui::widgets::{Button, Label};
use hairpin_ui::{shapes, t};

use super::outline::finish_flag;

/// Of one that is as wide as a table, and at most of one in a side column.
pub(crate) const WIDE_HEIGHT: f32 = 84.0;
pub(crate) const NARROW_HEIGHT: f32 = 210.0;
const BUTTON: Vec2 = vec2(224.0, 44.0);
const DISMISS_WIDTH: f32 = 104.0;
const MARK_WIDTH: f32 = 24.0;
const INSET: f32 = 18.0;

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
    /// The buttons go beside the words in a low `rect`. In a high one they go under them, and the card takes only as much
    /// of its bottom as it needs.
    pub(crate) fn show(&self, ui: &Ui, mut rect: Rect) -> Option<Answer> {
        let is_wide = rect.height() <= WIDE_HEIGHT;
        let dismiss_width = if self.can_be_dismissed { DISMISS_WIDTH + GAP } else { 0.0 };
        let buttons = self.button.as_ref().map_or(Vec2::ZERO, |_| BUTTON + vec2(dismiss_width, 0.0));
        let (rows, beside) = if is_wide { (1, buttons.x + GUTTER) } else { (2, 0.0) };
        let width = rect.width() - 2.0 * INSET - MARK_WIDTH - beside;
        let remark = self.remark.as_ref().map(|remark| text(remark, theme::STRONG).wrap(width, rows));
        let reason = text(&self.reason, theme::BODY.sized(14.5)).colour(DIM).wrap(width, 2 * rows);
        let reason = (!self.reason.is_empty()).then_some(reason);
        let heights =
            [&remark, &reason].map(|words| words.as_ref().map_or(0.0, |words| words.size(ui).y + 4.0));
        let words = vec2(width + MARK_WIDTH, heights[0] + heights[1]);

        let (mut space, mut buttons) = if is_wide {
            let mut inside = rect.shrink2(vec2(INSET, 0.0));
            (inside.cut_left(words.x).centred(words), inside.cut_right(buttons.x).centred(buttons))
        } else {
            rect = rect.cut_bottom(words.y + GAP + buttons.y + 2.0 * INSET);
            let mut inside = rect.shrink(INSET);
            (inside.cut_top(words.y), inside.cut_bottom(buttons.y))
        };
        shapes::panel(ui, rect);
        let mut line = |height: f32| {
            let mut row = space.cut_top(height);
            (row.cut_left(MARK_WIDTH).left_top() + vec2(7.0, 12.0), row)
        };
        if let Some(remark) = remark {
            let (mark, row) = line(heights[0]);
            finish_flag(ui, mark, 12.0);
            remark.left(ui, row);
        }
        if let Some(reason) = reason {
            let (mark, row) = line(heights[1]);
            shapes::chevron(ui, mark, Vec2::RIGHT, 11.0, ACCENT);
            reason.left(ui, row);
        }

        let dismiss = buttons.cut_right(dismiss_width).cut_right(DISMISS_WIDTH);
        let is_taken = Button::new(self.button.clone()?).show(ui, buttons);
        let is_dismissed = self.can_be_dismissed && Button::new(t!("advice-dismiss")).show(ui, dismiss);
        is_taken.then_some(Answer::Take).or(is_dismissed.then_some(Answer::Dismiss))
    }
}
