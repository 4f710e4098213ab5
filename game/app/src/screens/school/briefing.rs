//! What a lesson asks for, and with which keys, beside the ghost's drive.

use egui::{Key, Rect, Ui, vec2};
use hairpin_input::{Control, Device, Legends};
use hairpin_room::Medal;
use hairpin_school::{Lesson, lessons};
use hairpin_sim::Millis;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::lesson::Action;
use crate::settings::career::school::Grade;
use crate::ui::{medals, side_menu};
use crate::wording::Worded;

/// The ghost's prompts stand this far right of the middle, clear of the words.
pub(super) const PROMPT_SHIFT: f32 = 130.0;
const STEER: &[Control] = &[Control::SteerLeft, Control::SteerRight];

/// With large text the words fill the window.
pub(super) fn has_room_for_prompts(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() >= theme::CANVAS.x - 1.0
}

pub(crate) struct View<'a> {
    pub(crate) lesson: &'a Lesson,
    pub(crate) medal_times: [Millis; 4],
    pub(crate) grade: Grade,
    pub(crate) legends: Legends<'a>,
    pub(crate) has_two_keys: bool,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let mut column = side_menu::column(ui);
        widgets::menu_hints(ui, column.cut_bottom(24.0).translate(vec2(0.0, 14.0)), false);
        heading(ui, &mut column, self.lesson, &self.lesson.worded(), TEXT);
        let (briefing, place) = (t!("lesson-briefing", lesson = self.lesson.id), column);
        text(&briefing, theme::BODY.sized(18.0)).paragraph(ui, &mut column, 8);
        page::explain(ui, place.with_max_y(column.min.y), &briefing);

        column.cut_top(22.0);
        caption(t!("school-keys")).left(ui, column.row(16.0, 4.0));
        let device = self.legends.device(focus::device(ui.ctx()));
        for (name, controls) in self.controls() {
            let mut row = column.cut_top(28.0);
            text(name, theme::BODY).colour(DIM).left(ui, row.cut_left(190.0));
            for key in self.legends.of(controls, device, if device == Device::Pad { 1 } else { 2 }) {
                widgets::keycap(ui, &mut row, &key, device);
            }
        }

        let mut buttons = column.cut_bottom(theme::BUTTON_HEIGHT + 10.0).cut_top(theme::BUTTON_HEIGHT);
        // The ghost's prompts name these keys, and a newcomer presses them.
        let is_eager = device == Device::Keyboard
            && [Key::ArrowUp, Key::W].into_iter().any(|key| focus::take_key(ui.ctx(), key));
        let starts = Button::primary(t!("school-start")).show(ui, buttons.cut_left(236.0)) || is_eager;
        let leaves =
            Button::new(t!("back")).show(ui, buttons.with_min_x(buttons.min.x + 10.0)) || focus::back(ui);

        let mut right = layout::content(ui).cut_right(TIMES_WIDTH);
        let tag = right.cut_top(36.0);
        shapes::plate(ui, tag, theme::PANEL);
        caption(t!("school-ghost-shows")).colour(ACCENT).centre(ui, tag.shrink2(vec2(14.0, 0.0)));
        let mut inside = shapes::panel(ui, right.cut_bottom(TIMES_HEIGHT + 2.0 * theme::PADDING));
        times(ui, &mut inside, self.medal_times, self.grade);
        starts.then_some(Action::Drive).or(leaves.then_some(Action::Leave))
    }

    fn controls(&self) -> Vec<(Message, &'static [Control])> {
        let mut lines = match self.has_two_keys {
            true => vec![(t!("control-steer"), STEER), (t!("school-brake-both"), STEER)],
            false => vec![
                (t!("control-throttle"), &[Control::Throttle][..]),
                (t!("control-brake"), &[Control::Brake]),
                (t!("control-steer"), STEER),
            ],
        };
        if self.lesson.has_ball() && !self.has_two_keys {
            lines.push((t!("control-boost"), &[Control::Boost]));
        }
        lines.push((t!("school-try-again"), &[Control::Reset]));
        lines
    }
}

/// The lesson's number over a large word or two.
pub(super) fn heading(ui: &Ui, column: &mut Rect, lesson: &Lesson, words: &str, colour: egui::Color32) {
    column.cut_top(16.0);
    let number = t!("school-lesson-number", number = lesson.number(), count = lessons().len());
    caption(number).colour(ACCENT).left(ui, column.cut_top(18.0));
    text(words, Type::display(56.0))
        .colour(colour)
        .shrink_to(ui, column.width())
        .left(ui, column.row(66.0, 12.0));
}

pub(super) const TIMES_WIDTH: f32 = 280.0;
pub(super) const TIMES_HEIGHT: f32 = 164.0;

/// Each medal with its time, and the player's best. Those that they have are filled.
pub(super) fn times(ui: &Ui, space: &mut Rect, medal_times: [Millis; 4], grade: Grade) {
    caption(t!("school-times")).left(ui, space.row(16.0, 6.0));
    for (medal, time) in Medal::ALL.into_iter().zip(medal_times).rev() {
        let mut row = space.cut_top(29.0);
        medals::coin(
            ui,
            row.cut_left(32.0).left_center() + vec2(11.0, 0.0),
            11.0,
            medal,
            grade.medal() >= Some(medal),
        );
        text(time, theme::STRONG).tabular().right(ui, row.cut_right(90.0));
        text(medal.worded(), theme::BODY).colour(DIM).left(ui, row);
    }
    let best = grade.time().map_or_else(|| t!("school-not-passed"), |time| t!("school-best", time));
    text(best, theme::SMALL).colour(DIM).left(ui, space.cut_top(26.0).translate(vec2(0.0, 5.0)));
}
