//! Time trial's HUD: in place of the standings, the times to beat; under the clock, the sector splits.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_input::Control;
use hairpin_room::{Ghost, Medal, Medals};
use hairpin_sim::{Millis, Progress};
use hairpin_ui::layout::{Cut, hud_area};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, HUD_PLATE, INK, TEXT, Type};
use hairpin_ui::{shapes, t, widgets};

use super::{Followed, Hud, standings, timing};
use crate::ui::outline::finish_flag;
use crate::ui::{figures, medals};
use crate::wording::{self, Worded};

const ROW_HEIGHT: f32 = 25.0;
/// How long a new medal is shown.
const MEDAL_SECONDS: f32 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct TrialHud<'a> {
    /// Its driver's `record` is the one from before the last lap.
    pub(crate) hud: Hud<'a>,
    /// From 1 at each restart.
    pub(crate) lap: usize,
    pub(crate) record: Option<Millis>,
    pub(crate) medals: Option<&'a Medals>,
    /// The name and the time that came with a shared track.
    pub(crate) author: Option<(&'a str, Millis)>,
    /// What the gap is to, and whether that is the driver's own lap.
    pub(crate) ghost: Option<(&'a Ghost, bool)>,
}

/// A time to beat.
struct Target {
    name: String,
    time: Millis,
    medal: Option<Medal>,
    is_own: bool,
    is_authors: bool,
}

impl TrialHud<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) {
        let hud = &self.hud;
        let Some(followed) = hud.followed() else { return };
        let (area, progress) = (hud_area(ui), followed.progress);

        let mut left = { area }.cut_left(standings::WIDTH);
        self.head(ui, left.row(68.0, 8.0), &followed);
        self.ladder(ui, left);
        let below = timing::show(ui, { area }.cut_right(timing::WIDTH), progress, hud);
        timing::splits(ui, below, progress);
        let foot = hud.map_and_dial(ui, area, &followed);
        hud.middle(ui, ui.ctx().viewport_rect(), &followed);
        self.new_medal(ui, hud.top_of(area), progress);

        if let Some(driver) = &hud.driver {
            let keys = driver.keys(ui, Control::Restart);
            if progress.finished {
                let top = area.center_top() + vec2(0.0, super::banners::HINT_TOP);
                return super::banners::key_hint(ui, top, driver, Control::Restart, &t!("trial-again"));
            }
            let size = vec2(widgets::hint_width(ui, &keys, &t!("control-restart")) + 8.0, 32.0);
            let plate = Align2::LEFT_BOTTOM.anchor_size(foot.left_bottom() + vec2(6.0, 0.0), size);
            shapes::plate(ui, plate, HUD_PLATE);
            widgets::hint(ui, &mut plate.with_min_x(plate.min.x + 14.0), &keys, &t!("control-restart"));
        }
    }

    fn head(&self, ui: &Ui, rect: Rect, followed: &Followed) {
        let progress = followed.progress;
        let to_go = figures::distance_to_go(standings::metres_to_go(&self.hud, followed), self.hud.units);
        let (words, detail, colour) = match self.lap {
            _ if progress.finished => (t!("note-finish"), t!("time-trial"), ACCENT),
            _ if self.hud.is_one_run() => (to_go, t!("hud-to-go"), ACCENT),
            1 if progress.lap_time == Millis(0) => (t!("trial-run-up"), t!("trial-clock-starts"), ACCENT),
            lap if progress.spoiled => (t!("hud-lap-number", lap), t!("trial-lap-cut"), BAD),
            lap => (t!("hud-lap-number", lap), t!("time-trial"), ACCENT),
        };
        shapes::plate(ui, rect, colour);
        let mut inside = rect.shrink2(vec2(0.0, 7.0));
        text(detail, theme::STRONG.sized(13.0))
            .colour(INK)
            .centre(ui, inside.cut_bottom(17.0).translate(vec2(-3.0, 0.0)));
        text(words, Type::display(36.0)).colour(INK).centre(ui, inside);
    }

    /// The medals, the record, the author's time and a friend's lap, the fastest first.
    fn ladder(&self, ui: &Ui, mut space: Rect) {
        let medal = |set: &Medals, medal: Medal| Target {
            name: medal.worded(),
            time: set.time(medal),
            medal: Some(medal),
            is_own: false,
            is_authors: false,
        };
        let own = self.record.map(|time| Target {
            name: t!("trial-your-best").into(),
            time,
            medal: None,
            is_own: true,
            is_authors: false,
        });
        let mut targets: Vec<_> = own.into_iter().collect();
        targets.extend(self.medals.into_iter().flat_map(|set| Medal::ALL.map(|one| medal(set, one))));
        let author = |(name, time): (&str, Millis)| Target {
            name: name.to_owned(),
            time,
            medal: None,
            is_own: false,
            is_authors: true,
        };
        targets.extend(self.author.map(author));
        let chased = self.ghost.map(|(ghost, is_own)| {
            let name = match ghost.medal {
                _ if is_own => t!("trial-best-so-far").into(),
                Some(medal) => medal.worded(),
                None => ghost.name.clone(),
            };
            Target { name, time: ghost.time, medal: None, is_own, is_authors: false }
        });
        let is_chased = |target: &Target| {
            chased.as_ref().is_some_and(|chased| {
                chased.time == target.time
                    && if chased.is_own { target.is_own } else { chased.name == target.name }
            })
        };
        let unlisted = chased.as_ref().filter(|_| !targets.iter().any(is_chased));
        let mut targets: Vec<_> = targets.iter().chain(unlisted).collect();
        targets.sort_by_key(|target| (target.time, !target.is_own, std::cmp::Reverse(target.medal)));

        for target in targets {
            let mut row = space.row(ROW_HEIGHT, 2.0);
            shapes::plate(ui, row, if target.is_own { TEXT } else { HUD_PLATE });
            let is_beaten = self.record.is_some_and(|record| record <= target.time);
            let colour = if target.is_own {
                INK
            } else if is_beaten {
                DIM
            } else {
                TEXT
            };
            let badge = row.cut_left(36.0).center() + vec2(2.0, 0.0);
            if let Some(medal) = target.medal {
                medals::coin(ui, badge, 9.0, medal, is_beaten);
            }
            if target.is_authors {
                finish_flag(ui, badge, 13.0);
            }
            let tag = match is_chased(target) {
                true => Some(t!("trial-target")),
                false => (target.is_authors && !is_beaten).then(|| t!("beat-tag")),
            };
            if let Some(tag) = tag {
                let tag = caption(tag).colour(INK);
                let size = vec2(tag.size(ui).x + 18.0, ROW_HEIGHT);
                let tab = Rect::from_min_size(row.right_top() - vec2(2.0, 0.0), size);
                shapes::plate(ui, tab, ACCENT);
                tag.centre(ui, tab);
            }
            row.cut_right(12.0);
            row.max.x =
                text(target.time, theme::STRONG.sized(14.0)).colour(colour).tabular().right(ui, row).min.x
                    - 6.0;
            text(&target.name, theme::STRONG.sized(14.0)).colour(colour).clip(row.width()).left(ui, row);
        }
    }

    fn new_medal(&self, ui: &Ui, top: egui::Pos2, progress: &Progress) {
        let Some((set, driver)) = self.medals.zip(self.hud.driver) else { return };
        let is_fresh =
            progress.finished || progress.last_lap.is_some() && progress.lap_time.seconds() < MEDAL_SECONDS;
        if let Some(medal) =
            set.won_by(self.record).filter(|won| is_fresh && Some(*won) > set.won_by(driver.record))
        {
            let words = text(t!("medal-won", medal = wording::medal_id(medal)), Type::display(28.0))
                .colour(medals::metal(medal));
            let mut plate = Align2::CENTER_TOP.anchor_size(top, vec2(words.size(ui).x + 112.0, 64.0));
            shapes::plate(ui, plate, theme::PANEL);
            medals::coin(ui, plate.cut_left(80.0).center() + vec2(6.0, 0.0), 22.0, medal, true);
            words.left(ui, plate);
        }
    }
}
