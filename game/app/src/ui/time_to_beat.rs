//! The time that came with a shared track.

use egui::{Rect, Ui};
use hairpin_room::{CarChoice, TrialCourse};
use hairpin_sim::{Direction, Millis};
use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GOOD, Type};

use super::listed_track::ListedTrack;
use crate::wording;

pub(crate) const HEIGHT: f32 = 66.0;

pub(crate) struct TimeToBeat {
    pub(crate) name: String,
    pub(crate) time: Millis,
    pub(crate) direction: Direction,
    /// A built-in one's id, which this release may lack.
    car: String,
    is_old: bool,
}

impl TimeToBeat {
    pub(crate) fn on(track: &ListedTrack) -> Option<Self> {
        let set = track.credit.time.as_ref()?;
        Some(Self {
            name: track.credit.author.clone().unwrap_or_else(|| t!("beat-author").into()),
            time: set.time,
            direction: set.direction,
            car: set.car.clone(),
            is_old: track.survey().is_some_and(|survey| survey.is_time_old),
        })
    }

    pub(crate) fn car(&self) -> Option<CarChoice> {
        CarChoice::built_in(&self.car)
    }

    fn car_name(&self) -> String {
        wording::car_name(&self.car, &self.car)
    }

    /// For a list of the times on a course. It names the car, if that was another.
    pub(crate) fn label(&self, course: &TrialCourse) -> String {
        match self.car().as_ref() == Some(&course.car) {
            true => self.name.clone(),
            false => t!("beat-name-and-car", name = self.name, car = self.car_name()).into(),
        }
    }

    /// `best` is the player's, in the same car and direction.
    pub(crate) fn show(&self, ui: &Ui, mut rect: Rect, best: Option<Millis>) {
        let is_beaten = best.is_some_and(|best| best < self.time);
        let title = match (is_beaten, self.is_old) {
            (true, _) => t!("beat-beaten"),
            (false, true) => t!("beat-old"),
            (false, false) => t!("beat-title"),
        };
        let title = caption(title).colour(if is_beaten { GOOD } else { ACCENT });
        let foot = rect.row(14.0, 2.0).left_bottom();
        title.fit_in(ui, egui::vec2(rect.width() - 8.0, 24.0)).at(ui, foot, egui::Align2::LEFT_BOTTOM);
        text(self.time, Type::figure(28.0)).tabular().left(ui, rect.row(32.0, 0.0));
        let (name, car) = (&self.name, self.car_name());
        let words = match self.direction {
            Direction::Forward => t!("beat-who", name, car),
            Direction::Reverse => t!("beat-who-in-reverse", name, car),
        };
        text(words, theme::SMALL).colour(DIM).shrink_to(ui, rect.width()).left(ui, rect.cut_top(18.0));
    }
}
