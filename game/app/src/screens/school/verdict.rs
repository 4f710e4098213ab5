//! How a try went: the medal or the mistake, what to do about it, and a map of where it happened.

use egui::{Rect, Ui, vec2};
use hairpin_input::{Control, Legends};
use hairpin_room::Medal;
use hairpin_school::{Lesson, Verdict};
use hairpin_sim::Millis;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, DIM, GOOD, PADDING, PROBLEM, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::{focus, page, shapes, t, widgets};

use super::briefing::{self, TIMES_HEIGHT};
use super::lesson::Action;
use super::map::Paths;
use crate::settings::Units;
use crate::settings::career::school::Grade;
use crate::ui::{figures, medals, side_menu};
use crate::wording::{self, school};

const PANEL_WIDTH: f32 = 360.0;
const MAP_HEIGHT: f32 = 250.0;

pub(crate) struct View<'a> {
    pub(crate) lesson: &'a Lesson,
    pub(crate) verdict: Verdict,
    pub(crate) is_new_best: bool,
    pub(crate) medal_times: [Millis; 4],
    /// With this try in it.
    pub(crate) grade: Grade,
    pub(crate) paths: &'a Paths,
    pub(crate) legends: Legends<'a>,
    pub(crate) units: Units,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let mut column = side_menu::column(ui);
        let mut hints = column.cut_bottom(24.0).translate(vec2(0.0, 14.0)).with_max_x(column.max.x + 300.0);
        let again = self.legends.of(&[Control::Reset], focus::device(ui.ctx()), 1);
        widgets::hint(ui, &mut hints, &again, &t!("school-try-again"));
        widgets::menu_hints(ui, hints, false);

        let has_passed = matches!(self.verdict, Verdict::Passed { .. });
        let (word, colour) =
            if has_passed { (t!("school-passed"), GOOD) } else { (t!("school-failed"), PROBLEM) };
        briefing::heading(ui, &mut column, self.lesson, &word, colour);
        let chosen = self.menu(ui, column.cut_bottom(4.0 * 48.0 + 10.0), has_passed);
        if let Verdict::Passed { time, medal, .. } = self.verdict {
            self.prize(ui, column.row(76.0, 16.0), time, medal);
        }
        let ([finding, remedy], place) = (self.words(), column);
        if let Some(finding) = &finding {
            text(finding, theme::STRONG.sized(if has_passed { 18.0 } else { 24.0 })).paragraph(
                ui,
                &mut column,
                5,
            );
            column.cut_top(12.0);
        }
        if let Some(remedy) = &remedy {
            text(remedy, theme::BODY.sized(18.0)).colour(DIM).paragraph(ui, &mut column, 4);
        }
        let spoken = Vec::from_iter([finding, remedy].into_iter().flatten().map(String::from));
        page::explain(ui, place.with_max_y(column.min.y), &spoken.join(" "));

        let size = vec2(PANEL_WIDTH, MAP_HEIGHT + TIMES_HEIGHT + 3.0 * PADDING);
        let mut inside = shapes::panel(ui, layout::content(ui).cut_right(size.x).centred(size));
        self.paths.show(ui, inside.row(MAP_HEIGHT, PADDING), matches!(self.verdict, Verdict::Failed(_)));
        briefing::times(ui, &mut inside, self.medal_times, self.grade);
        chosen.or_else(|| focus::back(ui).then_some(Action::Leave))
    }

    /// What happened, and what would do better.
    fn words(&self) -> [Option<Message>; 2] {
        let worded = |loss: Option<_>| loss.map(|loss| school::loss(loss, self.units));
        match self.verdict {
            Verdict::Passed { medal: Medal::Platinum, .. } => [Some(t!("school-beat-the-ghost")), None],
            Verdict::Passed { time, loss, .. } => {
                let seconds = figures::decimal(time.seconds() - self.medal_times[3].seconds(), 2);
                [worded(loss).or_else(|| Some(t!("school-behind-the-ghost", seconds))), None]
            }
            Verdict::TooSlow { loss, .. } => {
                [Some(t!("school-too-slow", time = self.medal_times[0])), worded(loss)]
            }
            Verdict::Failed(mistake) => {
                [Some(school::mistake(mistake, self.units)), Some(school::tip(mistake))]
            }
        }
    }

    fn prize(&self, ui: &Ui, mut space: Rect, time: Millis, medal: Medal) {
        let radius = 36.0 * (1.0 - hairpin_ui::motion::slide(ui, 0.5) * (1.0 - page::arrived(ui, 0.1)));
        medals::coin(ui, space.cut_left(88.0).left_center() + vec2(38.0, 0.0), radius, medal, true);
        let name = text(t!("medal-won", medal = wording::medal_id(medal)), theme::HEADING);
        name.colour(medals::metal(medal)).shrink_to(ui, space.width()).left(ui, space.cut_top(40.0));
        space.min.x = text(time, Type::figure(22.0)).colour(TEXT).tabular().left(ui, space).max.x + 14.0;
        if self.is_new_best {
            text(t!("school-new-best"), theme::SMALL).colour(GOOD).left(ui, space);
        }
    }

    /// The first is what most players want next.
    fn menu(&self, ui: &Ui, mut space: Rect, has_passed: bool) -> Option<Action> {
        let onwards = match self.lesson.next() {
            None => t!("school-finish"),
            Some(_) if self.grade.medal().is_some() => t!("school-next-lesson"),
            Some(_) => t!("school-skip-lesson"),
        };
        let mut items = [
            (t!("school-try-again"), Action::Drive),
            (t!("school-watch-ghost"), Action::Watch),
            (onwards, Action::Next),
            (t!("school-all-lessons"), Action::Leave),
        ];
        items[..3].rotate_right(has_passed.into());
        space.min.x -= widgets::MENU_INDENT;
        let mut chosen = None;
        for (label, action) in items {
            chosen =
                widgets::menu_item(ui, space.row(44.0, 4.0), label).clicked().then_some(action).or(chosen);
        }
        chosen
    }
}
