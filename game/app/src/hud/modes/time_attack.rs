//! A time attack's HUD: a track day's, with the way to start again.

use egui::{Rect, Ui};
use hairpin_input::Control;
use hairpin_ui::layout::hud_area_in;
use hairpin_ui::t;
use hairpin_ui::theme::{ACCENT, GOOD, TEXT};

use super::ModeHud;
use crate::hud::banners::{self, Banner};
use crate::hud::clock::Note;
use crate::hud::{Followed, Hud, hints};

pub(super) struct TimeAttack;

impl ModeHud for TimeAttack {
    fn note(&self, hud: &Hud, _: &Followed) -> Option<Note> {
        hud.info.is_qualifying().then(|| Note::new(t!("hud-qualifying"), ACCENT))
    }

    fn banner(&self, hud: &Hud, followed: &Followed) -> Option<Banner> {
        let progress = followed.progress;
        if progress.finished {
            return Some(banners::against_the_best(hud, progress, progress.lap_time));
        }
        let is_waiting = hud.driver.is_some() && hud.is_one_run() && hud.is_on_out_lap(progress);
        let colour = if progress.last_lap.is_some() { TEXT } else { GOOD };
        is_waiting.then(|| Banner::new(t!("hud-go"), t!("hud-clock-waits"), colour))
    }

    fn show(&self, ui: &mut Ui, window: Rect, hud: &Hud, _: &Followed) {
        if let Some(driver) = hud.driver.filter(|_| !hud.is_stopped()) {
            hints::over_the_dial(
                ui,
                hud_area_in(window),
                hud,
                &driver,
                Control::Restart,
                t!("control-restart"),
            );
        }
    }
}
