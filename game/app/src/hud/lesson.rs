//! The HUD of a lesson in the driving school: its goal, the time and the medal that is still in reach, and the prompt.

use egui::{Align2, Pos2, Rect, Ui, vec2};
use hairpin_input::Control;
use hairpin_room::Medal;
use hairpin_school::{Lesson, Prompt};
use hairpin_sim::Millis;
use hairpin_ui::layout::{Cut, hud_area};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, HUD_PLATE, INK, TEXT, Type};
use hairpin_ui::{shapes, t, widgets};

use super::{Driver, Hud, boost, dial, hints, rivals};
use crate::ui::medals;
use crate::wording::{self, Worded};

const SIDE_WIDTH: f32 = 236.0;
/// From the top of the HUD to a prompt, as a share of its height. That is just over the road ahead.
const PROMPT_DROP: f32 = 0.2;
const WIDEST_PROMPT: f32 = 420.0;

#[derive(Clone, Copy)]
pub(crate) struct LessonHud<'a> {
    pub(crate) hud: Hud<'a>,
    pub(crate) lesson: &'a Lesson,
    pub(crate) time: Millis,
    /// For each of [`Medal::ALL`].
    pub(crate) medal_times: [Millis; 4],
    pub(crate) prompt: Option<Prompt>,
    pub(crate) has_two_keys: bool,
}

impl LessonHud<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) {
        let hud = &self.hud;
        let (Some(followed), Some(driver)) = (hud.followed(), &hud.driver) else { return };
        let area = hud_area(ui);
        let foot = { area }.cut_bottom(dial::SIZE);
        if !self.lesson.has_ball() {
            rivals::alongside(ui, ui.ctx().viewport_rect(), hud, &followed);
        }
        self.goal(ui, { area }.cut_left(SIDE_WIDTH));
        self.clock(ui, { area }.cut_right(SIDE_WIDTH));
        hud.dial(ui, { foot }.cut_right(dial::SIZE), &followed);
        boost::show(ui, area, hud, &followed);
        hints::in_a_lesson(ui, foot.center_bottom(), driver, self.has_two_keys);
        self.show_prompt(ui, area);
    }

    fn goal(&self, ui: &Ui, mut space: Rect) {
        let title = space.row(42.0, 4.0);
        shapes::plate(ui, title, ACCENT);
        text(self.lesson.worded(), theme::HEADING).colour(INK).centre(ui, title.shrink2(vec2(14.0, 0.0)));
        let plate = space.cut_top(52.0).translate(vec2(-8.0, 0.0));
        shapes::plate(ui, plate, HUD_PLATE);
        let goal = text(t!("lesson-goal", lesson = self.lesson.id), theme::STRONG.sized(14.0));
        goal.wrap(plate.width() - 32.0, 2).at(ui, plate.center(), Align2::CENTER_CENTER);
    }

    fn clock(&self, ui: &Ui, mut space: Rect) {
        let space = &mut space.cut_right(180.0);
        let plate = space.row(42.0, 4.0);
        shapes::plate(ui, plate, HUD_PLATE);
        text(self.time, Type::figure(28.0)).tabular().centre(ui, plate);
        let in_reach = Medal::ALL.into_iter().zip(self.medal_times).rfind(|(_, time)| self.time <= *time);
        if let Some((medal, time)) = in_reach {
            let mut row = space.cut_top(30.0).translate(vec2(-6.0, 0.0));
            shapes::plate(ui, row, HUD_PLATE);
            medals::coin(ui, row.cut_left(52.0).center() + vec2(6.0, 0.0), 10.0, medal, true);
            text(time, theme::STRONG).colour(DIM).tabular().right(ui, row.shrink2(vec2(22.0, 0.0)));
        }
    }

    /// Only the prompt, over the middle of `area`.
    pub(crate) fn show_prompt(&self, ui: &Ui, area: Rect) {
        if let Some((prompt, driver)) = self.prompt.zip(self.hud.driver) {
            let top = area.center_top() + vec2(0.0, (PROMPT_DROP * area.height()).max(106.0));
            self.prompt_at(ui, top, prompt, &driver);
        }
    }

    fn prompt_at(&self, ui: &Ui, top: Pos2, prompt: Prompt, driver: &Driver) {
        let (words, control) = wording::school::prompt(prompt);
        let controls: &[Control] = match control {
            Some(Control::Throttle) if self.has_two_keys => &[],
            Some(Control::Brake) if self.has_two_keys => &[Control::SteerLeft, Control::SteerRight],
            _ => control.as_slice(),
        };
        let device = driver.device(ui);
        let keys = driver.legends.of(controls, device, if controls.len() == 1 { 2 } else { 1 });
        let (fill, ink, size) = match prompt {
            Prompt::Brake => (BAD, INK, 40.0),
            Prompt::Go | Prompt::CatchSlide(_) | Prompt::HandsOff => (ACCENT, INK, 36.0),
            Prompt::ReadyToBrake | Prompt::ReadyToSlide => (theme::PANEL, ACCENT, 28.0),
            _ => (theme::PANEL, TEXT, 28.0),
        };
        let words = text(words, Type::display(size)).colour(ink).shrink_to(ui, WIDEST_PROMPT);
        let caps: f32 = keys.iter().map(|key| widgets::keycap_width(ui, key) + 4.0).sum();
        let lead = if keys.is_empty() { 0.0 } else { caps + 10.0 };
        let plate = Align2::CENTER_TOP.anchor_size(top, vec2(words.size(ui).x + lead + 56.0, size + 20.0));
        shapes::plate(ui, plate, fill);
        let mut row = plate.with_min_x(plate.min.x + 26.0);
        let mut caps = row.cut_left(lead);
        keys.iter().for_each(|key| widgets::keycap(ui, &mut caps, key, device));
        words.left(ui, row);
    }
}
