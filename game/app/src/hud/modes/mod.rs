//! What each mode adds to the HUD, or shows in place of a race's parts.

mod derby;
mod drift;
mod football;
mod rounds;
mod tag;
mod time_attack;

use egui::{Color32, Rect, Ui};
use hairpin_sim::{CarId, Mode, Ranking, Standing};
use hairpin_ui::translation::Message;

pub(super) use self::football::goal_replay;
use super::banners::Banner;
use super::clock::Note;
use super::{Followed, Hud, standings};
use crate::ui::outline::Map;

/// The figure beside the place.
pub(super) struct Tally {
    pub(super) name: Message,
    pub(super) count: u32,
}

/// Each part is a race's unless the mode says otherwise.
pub(super) trait ModeHud {
    /// With None it is the lap.
    fn tally(&self, _hud: &Hud, _followed: &Followed) -> Option<Tally> {
        None
    }

    /// Draws the right end of a car's row in the list, and takes from `row` what it used.
    fn row_end(&self, ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
        standings::score_or_gap(ui, row, hud, standing, colour);
    }

    /// Adds to the tag with a car's name.
    fn on_name_tag(&self, _ui: &Ui, _tag: Rect, _hud: &Hud, _car: CarId) {}

    fn on_map(&self, _ui: &Ui, _map: &Map, _hud: &Hud) {}

    /// The line under the clock.
    fn note(&self, _hud: &Hud, _followed: &Followed) -> Option<Note> {
        None
    }

    /// It comes before a race's banners.
    fn banner(&self, _hud: &Hud, _followed: &Followed) -> Option<Banner> {
        None
    }

    fn times_laps(&self, hud: &Hud) -> bool {
        hud.is_timed() && hud.frame.scoreboard.ranking != Ranking::Score
    }

    /// All else. `window` is where the camera's picture is.
    fn show(&self, _ui: &mut Ui, _window: Rect, _hud: &Hud, _followed: &Followed) {}
}

struct Race;

impl ModeHud for Race {}

pub(super) fn of(mode: Mode) -> &'static dyn ModeHud {
    match mode {
        Mode::Race | Mode::TrackDay | Mode::TimeTrial | Mode::Knockout | Mode::Stage => &Race,
        Mode::TimeAttack => &time_attack::TimeAttack,
        Mode::Rounds => &rounds::Rounds,
        Mode::Football => &football::Football,
        Mode::Derby => &derby::Derby,
        Mode::Tag => &tag::Tag,
        Mode::Drift => &drift::Drift,
    }
}
