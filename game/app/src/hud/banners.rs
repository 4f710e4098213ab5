//! What appears in the middle of the screen when something happens, and then goes away.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use hairpin_input::Control;
use hairpin_sim::{Hazard, Lineup, Millis, Outcome, Race, RacePhase, Ranking, START_LIGHTS};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, GOOD, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{focus, page, shapes, t, widgets};

use super::{Driver, Followed, Hud};
use crate::ui::{control_sheet, figures};

const GO_SECONDS: f32 = 1.2;
const NEW_LAP_SECONDS: f32 = 3.0;
/// How long into the first race the controls stay up.
const CONTROLS_SECONDS: f32 = 10.0;
/// The speeds, in m/s, between which a track day's welcome fades.
const SETTING_OFF: [f32; 2] = [6.0, 9.0];
const FADE_SECONDS: f32 = 0.25;
/// The finish timer turns red with this long to go.
const LAST_SECONDS: f32 = 10.0;
/// Why a car was reset is still shown this long afterwards.
const HAZARD_SECONDS: f64 = 1.6;
/// From the top of the banners to a hint under them.
pub(super) const HINT_TOP: f32 = 184.0;
/// On a stage the finish timer runs while cars still wait to start, so it shows only from here on.
const STAGE_WARNING: Millis = Millis(30_000);
const LAMP: Color32 = Color32::from_rgb(255, 44, 40);

/// A word on a coloured plate, and perhaps a line under it.
struct Banner {
    headline: String,
    detail: String,
    colour: Color32,
    opacity: f32,
}

/// Returns the middle of the top of the space over the banner, which is free unless the start lights are there.
pub(super) fn show(ui: &mut Ui, area: Rect, hud: &Hud, followed: &Followed) -> egui::Pos2 {
    let progress = followed.progress;
    let mut top = area.center_top();
    match hud.phase() {
        RacePhase::Countdown { remaining, .. } if remaining > Millis::from_ticks(Race::START.0) => {
            let detail = t!("hud-you-start-in", seconds = remaining.seconds().ceil() as u32).into();
            Banner { headline: t!("hud-wait").into(), detail, colour: TEXT, opacity: 1.0 }.show(ui, top);
        }
        RacePhase::Countdown { lights, .. } => start_lights(ui, top, lights),
        RacePhase::Finishing { remaining } if hud.info.mode().is_staggered() && remaining > STAGE_WARNING => {
        }
        RacePhase::Finishing { remaining } => {
            finish_timer(ui, top, remaining);
            top.y += if progress.finished || hud.info.track.world().is_enclosed() && !hud.has_pace_notes() {
                0.0
            } else {
                50.0
            };
        }
        RacePhase::Running | RacePhase::Over => {}
    }
    if let Some(banner) = banner(hud, followed, recent_hazard(ui, hud, followed)) {
        banner.show(&page::faded(ui, banner.opacity), top + vec2(0.0, 84.0));
    }
    let Some(driver) = &hud.driver else { return top };
    if (progress.stuck || progress.wrong_way || progress.missed_gate) && progress.hazard.is_none() {
        let words = if progress.missed_gate { t!("hud-reset-to-gate") } else { t!("control-reset") };
        key_hint(ui, top + vec2(0.0, (area.height() * 0.33).max(HINT_TOP)), driver, Control::Reset, &words);
    }
    // Whoever joins a track day late has its clock, so there the first lap's stands in.
    let racing_for = match progress.last_lap {
        None if hud.info.mode().is_open() => progress.lap_time.seconds(),
        _ => progress.race_time.seconds(),
    };
    if driver.first_race && racing_for < CONTROLS_SECONDS {
        controls(&page::faded(ui, fading(racing_for, CONTROLS_SECONDS)), area, driver);
    }
    top
}

/// A hazard lasts too short a time to be read, so it is remembered.
fn recent_hazard(ui: &Ui, hud: &Hud, followed: &Followed) -> Option<Hazard> {
    let (id, now) = (ui.scope_id().with(("hazard", hud.followed.0)), hud.frame.seconds);
    ui.data_mut(|data| {
        if let Some(hazard) = followed.progress.hazard {
            data.insert_temp(id, (hazard, now));
        }
        let recent = data
            .get_temp::<(Hazard, f64)>(id)
            .filter(|(_, then)| (0.0..HAZARD_SECONDS).contains(&(now - then)));
        if recent.is_none() {
            data.remove::<(Hazard, f64)>(id);
        }
        recent.map(|(hazard, _)| hazard)
    })
}

/// The opacity of something that is `age` seconds old and goes at `end`.
fn fading(age: f32, end: f32) -> f32 {
    ((end - age) / FADE_SECONDS).clamp(0.0, 1.0)
}

/// The most pressing thing to say, if there is one.
fn banner(hud: &Hud, followed: &Followed, hazard: Option<Hazard>) -> Option<Banner> {
    let progress = followed.progress;
    let say = |headline: &str, detail: String, colour, opacity| {
        Some(Banner { headline: headline.to_owned(), detail, colour, opacity })
    };
    let into_lap = progress.lap_time.seconds();
    let standings = &hud.frame.scoreboard.standings;
    let outcome = standings.get(followed.place - 1)?.outcome;
    let is_in_last_sector = matches!(progress.sectors, [.., Some(_), None]);
    if matches!(hud.phase(), RacePhase::Countdown { .. }) {
        None
    } else if progress.finished && hud.info.mode().lineup() == Lineup::Solo {
        let is_record =
            hud.driver.is_some_and(|driver| driver.record.is_none_or(|record| progress.race_time < record));
        say(
            &if is_record { t!("hud-new-record") } else { t!("hud-finished") },
            progress.race_time.to_string(),
            ACCENT,
            1.0,
        )
    } else if progress.finished
        && hud.info.mode().is_staggered()
        && standings.iter().any(|car| car.outcome.is_racing())
    {
        say(
            &t!("hud-finished"),
            t!("hud-place-so-far", place = followed.place, time = progress.race_time).into(),
            ACCENT,
            1.0,
        )
    } else if progress.finished {
        let headline = if followed.place == 1 { t!("hud-winner") } else { t!("hud-finished") };
        say(
            &headline,
            format!("{}  ·  {}", figures::ordinal(followed.place), progress.race_time),
            ACCENT,
            1.0,
        )
    } else if let Some(hazard) = hazard {
        let headline = match hazard {
            Hazard::Water => t!("hud-hazard-water"),
            Hazard::Fall => t!("hud-hazard-fall"),
            Hazard::Edge => t!("hud-hazard-edge"),
        };
        say(&headline, t!("hud-put-back", kind = hud.info.track.kind().id()).into(), BAD, 1.0)
    } else if progress.missed_gate {
        say(&t!("hud-missed-gate"), t!("hud-go-back").into(), BAD, 1.0)
    } else if outcome == Outcome::KnockedOut {
        say(&t!("hud-knocked-out"), t!("hud-drive-on", place = followed.place).into(), BAD, 1.0)
    } else if progress.wrong_way {
        say(&t!("hud-wrong-way"), String::new(), BAD, 1.0)
    } else if progress.cut {
        let detail = match progress.penalty {
            Millis(0) => t!("hud-lap-spoiled"),
            owed => t!("hud-slowed", seconds = figures::decimal(owed.seconds(), 1)),
        };
        say(&t!("hud-track-cut"), detail.into(), BAD, 1.0)
    } else if outcome == Outcome::AtRisk && is_in_last_sector {
        let place = standings.iter().take_while(|ahead| ahead.outcome != Outcome::AtRisk).count();
        say(&t!("hud-at-risk"), t!("hud-place-needed", place).into(), BAD, 1.0)
    } else if hud.is_on_out_lap(progress) {
        let is_setting_off =
            hud.driver.is_some() && followed.car.ghost && followed.car.speed() < SETTING_OFF[1];
        let opacity = egui::remap_clamp(followed.car.speed(), SETTING_OFF[0]..=SETTING_OFF[1], 1.0..=0.0);
        say(&t!("mode-name", mode = hud.info.mode().id()), t!("hud-timing-starts").into(), GOOD, opacity)
            .filter(|_| is_setting_off)
    } else if progress.race_time.seconds() < GO_SECONDS {
        say(&t!("hud-go"), String::new(), GOOD, fading(into_lap, GO_SECONDS))
    } else {
        let last = progress.last_lap.filter(|_| into_lap < NEW_LAP_SECONDS)?;
        let best = progress.best_lap == Some(last);
        let record =
            best && hud.driver.is_some_and(|driver| driver.record.is_none_or(|record| last < record));
        let opacity = fading(into_lap, NEW_LAP_SECONDS);
        if hud.frame.scoreboard.ranking == Ranking::BestLap && hud.info.mode().is_open() {
            let behind = progress.best_lap.map(|best| figures::gap(figures::behind(last, best), 3));
            return match (record, best) {
                (true, _) => say(&t!("hud-new-record"), last.to_string(), ACCENT, opacity),
                (_, true) => say(&t!("best-lap"), last.to_string(), GOOD, opacity),
                _ => say(&last.to_string(), behind.unwrap_or_default(), TEXT, opacity),
            };
        }
        let detail = match (record, best) {
            (true, _) => t!("hud-new-record-time", time = last).into(),
            (_, true) => t!("hud-best-lap-time", time = last).into(),
            _ => last.to_string(),
        };
        let (headline, colour) = match progress.lap {
            lap if lap == u16::from(hud.info.laps) => (t!("hud-final-lap"), ACCENT),
            lap => (t!("hud-lap-number", lap), TEXT),
        };
        say(&headline, detail, colour, opacity)
    }
}

impl Banner {
    fn show(&self, ui: &Ui, top: egui::Pos2) {
        let headline = text(&self.headline, Type::display(42.0)).colour(INK);
        let plate = Align2::CENTER_TOP.anchor_size(top, vec2(headline.size(ui).x + 72.0, 58.0));
        shapes::plate(ui, plate, self.colour);
        let stripe = Rect::from_min_size(plate.min, vec2(18.0, plate.height()));
        for offset in [-14.0, plate.width() - 4.0] {
            shapes::plate(ui, stripe.translate(vec2(offset, 0.0)), self.colour.gamma_multiply(0.6));
        }
        headline.centre(ui, plate);
        if !self.detail.is_empty() {
            let detail = text(&self.detail, Type::figure(19.0)).tabular();
            let strip = Align2::CENTER_TOP
                .anchor_size(plate.center_bottom() + vec2(-8.0, 3.0), vec2(detail.size(ui).x + 44.0, 32.0));
            shapes::plate(ui, strip, HUD_PLATE);
            detail.centre(ui, strip);
        }
    }
}

fn start_lights(ui: &Ui, top: egui::Pos2, lit: u8) {
    const PITCH: f32 = 58.0;
    const RADIUS: f32 = 21.0;
    let lamps = usize::from(START_LIGHTS);
    let board = Align2::CENTER_TOP.anchor_size(top, vec2(PITCH * lamps as f32 + 44.0, 68.0));
    shapes::plate(ui, board, theme::PANEL);
    for lamp in 0..lamps {
        let centre = board.shrink2(vec2(22.0, 0.0)).column(lamp, lamps, 0.0).center();
        ui.painter().circle(centre, RADIUS, Color32::from_black_alpha(150), Stroke::new(1.5, LINE));
        if lamp < usize::from(lit) {
            let glow = egui::epaint::RectShape::filled(
                Rect::from_pos(centre).expand(RADIUS + 2.0),
                RADIUS + 2.0,
                LAMP.gamma_multiply(0.6),
            );
            ui.painter().add(glow.with_blur_width(12.0));
            ui.painter().circle_filled(centre, RADIUS - 1.0, LAMP);
            ui.painter().circle_filled(centre, RADIUS * 0.62, LAMP.lerp_to_gamma(TEXT, 0.2));
        }
    }
}

fn finish_timer(ui: &Ui, top: egui::Pos2, remaining: Millis) {
    let plate = Align2::CENTER_TOP.anchor_size(top, vec2(244.0, 44.0));
    shapes::plate(ui, plate, HUD_PLATE);
    let mut row = plate.shrink2(vec2(20.0, 0.0));
    shapes::chequers(ui, row.cut_left(24.0).centred(vec2(24.0, 18.0)), 3, TEXT);
    caption(t!("hud-race-ends-in")).left(ui, row.translate(vec2(12.0, 0.0)));
    let seconds = remaining.seconds().ceil();
    let colour = if seconds <= LAST_SECONDS { BAD } else { TEXT };
    text(seconds, Type::figure(28.0)).colour(colour).tabular().right(ui, row);
}

pub(super) fn key_hint(ui: &Ui, top: egui::Pos2, driver: &Driver, control: Control, words: &str) {
    let (words, keys) = (text(words, theme::BUTTON), driver.keys(ui, control));
    let width = words.size(ui).x + widgets::hint_width(ui, &keys, "") + 30.0;
    let plate = Align2::CENTER_TOP.anchor_size(top, vec2(width, 42.0));
    shapes::plate(ui, plate, theme::PANEL);
    let mut row = plate.shrink2(vec2(22.0, 0.0));
    for key in keys {
        widgets::keycap(ui, &mut row, &key, driver.device(ui));
    }
    words.right(ui, row);
}

fn controls(ui: &Ui, area: Rect, driver: &Driver) {
    let card = Align2::RIGHT_TOP.anchor_size(area.right_top() + vec2(0.0, 150.0), vec2(280.0, 240.0));
    // At the largest interface scale it would reach the dial.
    let card = card.with_max_y(card.max.y.min(area.max.y - super::dial::SIZE - 4.0));
    let mut inside = shapes::panel(ui, card);
    caption(t!("controls")).colour(ACCENT).left(ui, inside.row(14.0, 6.0));
    control_sheet::show(ui, inside, control_sheet::ESSENTIALS, driver.legends, focus::device(ui.ctx()));
}
