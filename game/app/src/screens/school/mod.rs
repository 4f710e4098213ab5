//! The driving school: the list of its lessons, and its advice once they have all been tried.

pub(super) mod briefing;
mod lesson;
mod map;
pub(super) mod pause;
mod pictures;
pub(super) mod verdict;

use egui::{Rect, Ui, vec2};
use hairpin_school::{Lesson, lessons};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GOOD, GUTTER, INK, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use self::lesson::LessonScreen;
#[cfg(test)]
pub(super) use self::map::Paths;
use crate::flow::{Context, FrameInfo, Screen, Transition};
use crate::settings::career::advice::{Advice, after_school};
use crate::settings::career::school::SchoolProgress;
use crate::ui::medals;
use crate::wording::Worded;

const COLUMNS: usize = 4;
const FOOT_HEIGHT: f32 = 84.0;

pub(crate) struct School {
    /// A lesson that is to be opened at once.
    opens: Option<&'static Lesson>,
}

impl School {
    /// It opens with the focus on the next lesson.
    pub(crate) fn new(_: &Context) -> Self {
        Self { opens: None }
    }

    pub(crate) fn opening(lesson: &'static Lesson) -> Self {
        Self { opens: Some(lesson) }
    }
}

impl Screen for School {
    fn name(&self) -> &'static str {
        "school"
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        self.opens.take().map_or(Transition::Stay, |lesson| Transition::push(LessonScreen::new(lesson, cx)))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let (career, settings) = (&cx.player.career.value, cx.settings());
        let advice = after_school(career, settings).map(|advice| (advice, advice.is_followed(settings)));
        match (View { progress: &career.school, advice }).show(ui) {
            Some(Action::Open(lesson)) => return Transition::push(LessonScreen::new(lesson, cx)),
            Some(Action::Take(advice)) => advice.apply(cx),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

pub(super) enum Action {
    Open(&'static Lesson),
    Take(Advice),
    Back,
}

pub(super) struct View<'a> {
    pub(super) progress: &'a SchoolProgress,
    /// With whether the player's settings are so already.
    pub(super) advice: Option<(Advice, bool)>,
}

impl View<'_> {
    pub(super) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let count =
            t!("school-passed-count", passed = self.progress.passed(), count = SchoolProgress::LESSONS);
        let mut space = page::titled(ui, &t!("school-title"), &count);
        let (corner, foot) = (page::corner(space, page::BACK_WIDTH), space.cut_bottom(FOOT_HEIGHT));
        let rows = lessons().len().div_ceil(COLUMNS);
        let height = space.height() / rows as f32 - GUTTER;
        let is_advice_due = self.advice.is_some_and(|(_, is_followed)| !is_followed);
        let mut action = None;
        for lessons in lessons().chunks(COLUMNS) {
            let row = space.row(height, GUTTER);
            for (column, lesson) in lessons.iter().enumerate() {
                let is_next = !is_advice_due && self.progress.next_lesson() == Some(lesson);
                if self.tile(ui, row.column(column, COLUMNS, GUTTER), lesson, is_next) {
                    action = Some(Action::Open(lesson));
                }
            }
        }
        let taken = self.foot(ui, foot).map(Action::Take);
        let goes_back = Button::new(t!("back")).show(ui, corner) || focus::back(ui);
        action.or(taken).or(goes_back.then_some(Action::Back))
    }

    /// Returns whether it was pressed.
    fn tile(&self, ui: &Ui, cell: Rect, lesson: &Lesson, is_next: bool) -> bool {
        shapes::panel(ui, cell);
        let item = widgets::list_item(ui, cell, Label::new(format!("lesson-{}", lesson.id), lesson.worded()));
        if is_next {
            focus::prefer(&item);
        }
        let mut space = cell.shrink(8.0);
        let picture = pictures::show(ui, space.cut_top(space.height() - 54.0), lesson);
        let badge = Rect::from_min_size(picture.min + vec2(6.0, 6.0), vec2(34.0, 26.0));
        shapes::plate(ui, badge, if is_next { ACCENT } else { theme::PANEL });
        text(lesson.number(), Type::figure(17.0))
            .colour(if is_next { INK } else { theme::TEXT })
            .silent()
            .centre(ui, badge);

        let (mut space, grade) =
            (space.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, 3.0)), self.progress.grade(lesson));
        let coin = space.cut_right(42.0).center();
        let status = match grade.map(|grade| grade.medal().zip(grade.time())) {
            Some(Some((medal, time))) => {
                medals::coin(ui, coin, 18.0, medal, true);
                format!("{}  ·  {time}", medal.worded())
            }
            Some(None) => t!("school-not-passed").into(),
            None => t!("school-not-tried").into(),
        };
        text(lesson.worded(), Type::display(22.0)).silent().left(ui, space.cut_top(30.0));
        text(status, theme::SMALL).colour(DIM).left(ui, space);
        if focus::holds(&item) {
            ui.painter().rect_stroke(cell, 2.0 * theme::RADIUS, (2.5, ACCENT), egui::StrokeKind::Inside);
        }
        item.clicked()
    }

    /// Returns the advice if the player takes it.
    fn foot(&self, ui: &Ui, rect: Rect) -> Option<Advice> {
        shapes::panel(ui, rect);
        let mut space = rect.shrink2(vec2(theme::PADDING, 14.0));
        let Some((advice, is_followed)) = self.advice else {
            let about = text(t!("school-about"), theme::BODY).colour(DIM).wrap(space.width(), 2);
            about.at(ui, space.left_center(), egui::Align2::LEFT_CENTER);
            return None;
        };
        let mut button = space.cut_right(300.0);
        space.cut_right(theme::PADDING);
        caption(t!("advice-title")).colour(ACCENT).left(ui, space.cut_top(20.0));
        text(advice.words(), theme::STRONG.sized(19.0)).left(ui, space);
        if is_followed {
            let words = text(t!("advice-in-use"), theme::BODY)
                .colour(DIM)
                .right(ui, button.with_min_x(button.min.x + 28.0));
            shapes::tick(ui, words.left_center() - vec2(18.0, 0.0), 15.0, GOOD);
            return None;
        }
        Button::primary(advice.button())
            .show(ui, button.cut_right(240.0).shrink2(vec2(0.0, 3.0)))
            .then_some(advice)
    }
}
