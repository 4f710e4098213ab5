//! Lays a panel's rows out from the top down. Each row returns its new value if the player has changed it.

use std::ops::RangeInclusive;

use egui::{Rect, Ui};
use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::text::caption;
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{Button, Label, Row};

const ROW: f32 = 32.0;
const GAP: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) enum Unit {
    Metres,
    Degrees,
    Percent,
    Count,
}

impl Unit {
    fn wording(self) -> fn(String) -> Message {
        match self {
            Self::Metres => |number| t!("metres", number),
            Self::Degrees => |number| t!("editor-degrees", number),
            Self::Percent => |number| t!("percent", number),
            Self::Count => |number| t!("editor-count", number),
        }
    }
}

pub(super) struct Form<'a> {
    pub(super) ui: &'a mut Ui,
    /// What is left.
    pub(super) space: Rect,
}

impl Form<'_> {
    pub(super) fn row(&mut self) -> Rect {
        self.space.row(ROW, GAP)
    }

    pub(super) fn heading(&mut self, words: impl ToString) {
        let rect = self.space.row(20.0, GAP);
        caption(words).clip(rect.width()).left(self.ui, rect);
    }

    pub(super) fn choice<T: Clone + PartialEq>(
        &mut self,
        label: Message,
        now: T,
        options: &[(T, String)],
    ) -> Option<T> {
        let (rect, mut value) = (self.row(), now.clone());
        Row::new(self.ui, rect, label).choice(&mut value, options);
        (value != now).then_some(value)
    }

    pub(super) fn switch(&mut self, label: Message, now: bool) -> Option<bool> {
        let (rect, mut value) = (self.row(), now);
        Row::new(self.ui, rect, label).switch(&mut value);
        (value != now).then_some(value)
    }

    /// A value outside the range is left as it is until the player moves it.
    pub(super) fn slider(
        &mut self,
        label: Message,
        now: f32,
        range: RangeInclusive<i16>,
        step: i16,
        unit: Unit,
    ) -> Option<f32> {
        let shown = (now.round() as i16).clamp(*range.start(), *range.end());
        let (rect, mut value) = (self.row(), shown);
        Row::new(self.ui, rect, label).wide().slider(&mut value, range, step, unit.wording());
        (value != shown).then_some(value.into())
    }

    /// Buttons in two columns, of which one is lit. `id` tells them from those of another grid.
    pub(super) fn grid<T: Copy + PartialEq>(&mut self, id: &str, value: &mut T, options: &[(T, String)]) {
        for (first, pair) in (0..).step_by(2).zip(options.chunks(2)) {
            let row = self.row();
            for (column, (option, name)) in pair.iter().enumerate() {
                let label = Label::new(format!("editor-{id}-{}", first + column), name);
                let button = if option == value { Button::primary(label) } else { Button::new(label) };
                if button.show(self.ui, row.column(column, 2, 0.0)) {
                    *value = *option;
                }
            }
        }
        self.space.cut_top(GAP);
    }

    /// Side by side, each with whether it can be pressed. Returns the value of the one that was.
    pub(super) fn buttons<T, const N: usize>(&mut self, buttons: [(Message, bool, T); N]) -> Option<T> {
        let row = self.row();
        let places = Button::row(self.ui, row, buttons.each_ref().map(|(label, ..)| &**label));
        let shown = buttons.into_iter().enumerate().filter_map(|(index, (label, is_enabled, value))| {
            Button::new(label).enabled(is_enabled).show(self.ui, places[index]).then_some(value)
        });
        // All are drawn, whichever is pressed.
        Vec::from_iter(shown).pop()
    }
}
