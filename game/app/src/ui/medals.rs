//! The medals of the courses that have been looked at, and what a medal looks like.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use egui::{Color32, Pos2, Rect, Stroke, Ui};
use hairpin_room::{Medal, Medals, TrialCourse};
use hairpin_ui::t;
use hairpin_ui::text::text;
use hairpin_ui::theme::{FAINT, INK, Type};

use crate::wording;

/// More than the table of records shows at once.
const MOST_COURSES: usize = 256;

#[derive(Clone)]
pub(crate) enum Targets {
    /// The AI is driving its laps, or is about to.
    Coming,
    /// The AI cannot get round.
    Unset,
    Set(Medals),
}

impl Targets {
    pub(crate) fn medals(&self) -> Option<&Medals> {
        if let Self::Set(medals) = self { Some(medals) } else { None }
    }
}

#[derive(Clone, Default)]
pub(crate) struct MedalCache(Arc<Mutex<Vec<(TrialCourse, Targets)>>>);

impl MedalCache {
    fn entries(&self) -> MutexGuard<'_, Vec<(TrialCourse, Targets)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asking sends the AI out on another thread, for one course at a time.
    pub(crate) fn of(&self, course: &TrialCourse) -> Targets {
        let mut entries = self.entries();
        if let Some((_, targets)) = entries.iter().find(|(listed, _)| listed == course) {
            return targets.clone();
        }
        if !entries.iter().any(|(_, targets)| matches!(targets, Targets::Coming)) {
            entries.push((course.clone(), Targets::Coming));
            let (cache, course) = (self.clone(), course.clone());
            thread::spawn(move || cache.drive(course));
        }
        Targets::Coming
    }

    /// Slow.
    pub(crate) fn drive(&self, course: TrialCourse) {
        let targets = Medals::drive(&course).map_or(Targets::Unset, Targets::Set);
        let mut entries = self.entries();
        entries.retain(|(listed, _)| *listed != course);
        entries.insert(0, (course, targets));
        entries.truncate(MOST_COURSES);
    }
}

pub(crate) fn metal(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => Color32::from_rgb(214, 138, 82),
        Medal::Silver => Color32::from_rgb(198, 206, 220),
        Medal::Gold => Color32::from_rgb(255, 206, 64),
        Medal::Platinum => Color32::from_rgb(140, 232, 240),
    }
}

/// A coin with the medal's initial. One that is still to be won is only an outline.
pub(crate) fn coin(ui: &Ui, centre: Pos2, radius: f32, medal: Medal, won: bool) {
    let (painter, metal) = (ui.painter(), metal(medal));
    if won {
        painter.circle_filled(centre, radius, metal);
        painter.circle_stroke(centre, radius * 0.8, Stroke::new(radius * 0.07, INK.gamma_multiply(0.3)));
    } else {
        painter.circle_stroke(centre, radius - 1.0, Stroke::new(1.5, metal.lerp_to_gamma(FAINT, 0.35)));
    }
    text(t!("medal-initial", medal = wording::medal_id(medal)), Type::figure(radius * 1.1))
        .colour(if won { INK } else { metal })
        .silent()
        .centre(ui, Rect::from_pos(centre));
}
