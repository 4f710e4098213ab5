//! What appears in the middle of the screen when something happens, and then goes away.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use hairpin_input::Control;
use hairpin_sim::{
    Hazard, Lineup, Millis, Outcome, Progress, Race, RacePhase, Ranking, START_LIGHTS, TICK_SECONDS, Team,
};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, GOOD, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{focus, page, shapes, t, widgets};

use super::clock::{self, Note};
use super::{Driver, Followed, Hud, boost, damage, ending};
use crate::race_view::seconds_out;
use crate::ui::{control_sheet, figures, teams};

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
/// A driver who is out is told so for this long.
const OUT_SECONDS: f32 = 4.0;
/// From the top of the HUD to a banner, which then clears the clock and its note.
pub(super) const TOP: f32 = 84.0;
const WIDEST_HEADLINE: f32 = 440.0;
const STANDINGS_TABS: f32 = 38.0;
const METER_STRIP: f32 = 280.0;
/// From the top of the banners to a hint under them.
pub(super) const HINT_TOP: f32 = 184.0;
/// On a stage the finish timer runs while cars still wait to start, so it shows only from here on.
const STAGE_WARNING: Millis = Millis(30_000);
const LAMP: Color32 = Color32::from_rgb(255, 44, 40);

/// A word on a coloured plate, and perhaps a line under it.
pub(super) struct Banner {
    headline: String,
    detail: String,
    colour: Color32,
    opacity: f32,
    /// Whose sign goes before the headline.
    team: Option<Team>,
    /// A bar beside the detail, from 0 to 1.
    meter: Option<f32>,
}

/// Returns the middle of the top of the space over the banner, which is free unless the start lights are there.
pub(super) fn show(ui: &mut Ui, area: Rect, hud: &Hud, followed: &Followed) -> egui::Pos2 {
    let progress = followed.progress;
    let is_counting_down = matches!(hud.phase(), RacePhase::Countdown { .. });
    let team = followed.entrant.team.filter(|_| is_counting_down && hud.driver.is_some());
    let note = hud.mode().note(hud, followed).or_else(|| team.map(own_team));
    let mut top = clock::show(ui, hud.top_of(area), hud, note);
    match hud.phase() {
        RacePhase::Countdown { remaining, .. } if remaining > Millis::from_ticks(Race::START.0) => {
            let detail = t!("hud-you-start-in", seconds = remaining.seconds().ceil() as u32);
            Banner::new(t!("hud-wait"), detail, TEXT).show(ui, top, area);
        }
        RacePhase::Countdown { lights, .. } => start_lights(ui, top, lights),
        RacePhase::Finishing { remaining } if hud.info.mode().is_staggered() && remaining > STAGE_WARNING => {
        }
        RacePhase::Finishing { remaining } => {
            let is_on_the_way = hud.driver.is_some() && !progress.finished;
            let words = if is_on_the_way { t!("hud-finish-within") } else { t!("hud-race-ends-in") };
            finish_timer(ui, top, &words, remaining);
            top.y += 50.0;
        }
        RacePhase::Running | RacePhase::Stopped { .. } | RacePhase::Over => {}
    }
    let is_way_shown = !hud.is_stopped()
        && !progress.finished
        && hud.is_timed()
        && (hud.has_pace_notes() || !hud.info.track.world().is_enclosed());
    let drop = if is_way_shown { top.y + TOP } else { top.y.max(area.min.y + TOP) };
    if let Some(banner) = banner(hud, followed, recent_hazard(ui, hud, followed)) {
        banner.show(&page::faded(ui, banner.opacity), egui::pos2(top.x, drop), area);
    }
    let Some(driver) = &hud.driver else { return top };
    let is_lost = progress.stuck || hud.is_timed() && (progress.wrong_way || progress.missed_gate);
    let can_drive = !hud.is_stopped() && !is_counting_down && followed.standing.outcome != Outcome::Wrecked;
    if is_lost && can_drive && progress.hazard.is_none() {
        let words = match progress.missed_gate {
            true => t!("hud-reset-to-gate"),
            false if hud.is_timed() => t!("control-reset"),
            false => t!("hud-get-unstuck"),
        };
        let below = (area.min.y + area.height() * 0.33).max(drop + HINT_TOP - TOP);
        key_hint(ui, egui::pos2(top.x, below), driver, Control::Reset, &words);
    }
    // Whoever joins a track day late has its clock, so there the first lap's stands in.
    let racing_for = match progress.last_lap {
        // These set each car's clock back at every start.
        _ if hud.frame.scoreboard.ranking == Ranking::Score || hud.info.mode().has_restart() => {
            hud.frame.tick.0.saturating_sub(Race::START.0) as f32 * TICK_SECONDS
        }
        None if hud.info.mode().is_open() => progress.lap_time.seconds(),
        _ => progress.race_time.seconds(),
    };
    if driver.first_race && racing_for < CONTROLS_SECONDS {
        controls(&page::faded(ui, fading(racing_for, CONTROLS_SECONDS)), area, hud, driver);
    }
    top
}

pub(super) fn has_one(ui: &Ui, hud: &Hud, followed: &Followed) -> bool {
    banner(hud, followed, recent_hazard(ui, hud, followed)).is_some()
}

fn own_team(team: Team) -> Note {
    let note = Note::new(
        t!("hud-your-team", team = teams::name(team)),
        teams::colour(team).lerp_to_gamma(TEXT, 0.3),
    );
    note.with(match team {
        Team::Suns => |ui, centre, size| teams::sign(ui, centre, size * 0.8, Team::Suns),
        Team::Peaks => |ui, centre, size| teams::sign(ui, centre, size * 0.8, Team::Peaks),
    })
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
pub(super) fn fading(age: f32, end: f32) -> f32 {
    ((end - age) / FADE_SECONDS).clamp(0.0, 1.0)
}

/// The most pressing thing to say, if there is one.
fn banner(hud: &Hud, followed: &Followed, hazard: Option<Hazard>) -> Option<Banner> {
    let progress = followed.progress;
    let say = |headline: &str, detail: String, colour, opacity| {
        Some(Banner { opacity, ..Banner::new(headline, detail, colour) })
    };
    let into_lap = progress.lap_time.seconds();
    let standings = &hud.frame.scoreboard.standings;
    let (outcome, is_scored) = (followed.standing.outcome, hud.frame.scoreboard.ranking == Ranking::Score);
    let is_in_last_sector = matches!(progress.sectors, [.., Some(_), None]);
    if matches!(hud.phase(), RacePhase::Countdown { .. }) {
        None
    } else if let Some(banner) = ending::banner(hud, followed).or_else(|| hud.mode().banner(hud, followed)) {
        Some(banner)
    } else if hud.is_stopped() && hud.news().is_some() {
        None
    } else if progress.finished && hud.info.mode().lineup() == Lineup::Solo {
        let is_record = hud.is_record(progress.race_time);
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
        let is_in_a_match = is_scored && !hud.is_timed();
        let back = if is_in_a_match {
            t!("hud-back-on-wheels")
        } else {
            t!("hud-put-back", kind = hud.info.track.kind().id())
        };
        say(&headline, back.into(), BAD, 1.0)
    } else if progress.missed_gate {
        say(&t!("hud-missed-gate"), t!("hud-go-back").into(), BAD, 1.0)
    } else if outcome == Outcome::KnockedOut {
        let detail = match hud.driver {
            Some(_) => t!("hud-drive-on", place = followed.place).into(),
            None => figures::ordinal(followed.place),
        };
        Banner::new(t!("hud-knocked-out"), detail, BAD).while_just_out(hud)
    } else if progress.wrong_way && hud.is_timed() {
        say(&t!("hud-wrong-way"), String::new(), BAD, 1.0)
    } else if progress.cut && (hud.mode().times_laps(hud) || progress.penalty.0 > 0) {
        let detail = match progress.penalty {
            Millis(0) => t!("hud-lap-spoiled"),
            owed => t!("hud-slowed", seconds = figures::decimal(owed.seconds(), 1)),
        };
        say(&t!("hud-track-cut"), detail.into(), BAD, 1.0)
    } else if let Some(banner) = damage::banner(hud, followed) {
        Some(banner)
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
        say(&t!("hud-go"), String::new(), GOOD, fading(progress.race_time.seconds(), GO_SECONDS))
    } else if is_scored {
        None
    } else {
        let last = progress.last_lap.filter(|_| into_lap < NEW_LAP_SECONDS)?;
        let best = progress.best_lap == Some(last);
        let record = best && hud.is_record(last);
        let opacity = fading(into_lap, NEW_LAP_SECONDS);
        if hud.frame.scoreboard.ranking == Ranking::BestLap && hud.info.mode().is_open() {
            // After a restart the clock is young again, but no lap has just ended.
            let has_just_ended =
                !hud.info.mode().has_restart() || !hud.is_one_run() && progress.sectors[0].is_some();
            return has_just_ended.then(|| Banner { opacity, ..against_the_best(hud, progress, last) });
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

/// For a lap or a run that has just ended, where the best one counts.
pub(super) fn against_the_best(hud: &Hud, progress: &Progress, time: Millis) -> Banner {
    match progress.best_lap {
        Some(best) if best != time => {
            Banner::new(time.to_string(), figures::gap(figures::behind(time, best), 3), TEXT)
        }
        Some(_) if hud.is_record(time) => Banner::new(t!("hud-new-record"), time.to_string(), ACCENT),
        Some(_) => Banner::new(t!("best-lap"), time.to_string(), GOOD),
        None => Banner::new(time.to_string(), "", TEXT),
    }
}

impl Banner {
    pub(super) fn new(headline: impl Into<String>, detail: impl Into<String>, colour: Color32) -> Self {
        Self {
            headline: headline.into(),
            detail: detail.into(),
            colour,
            opacity: 1.0,
            team: None,
            meter: None,
        }
    }

    pub(super) fn of_team(self, team: Team) -> Self {
        Self { team: Some(team), ..self }
    }

    pub(super) fn with_meter(self, share: f32) -> Self {
        Self { meter: Some(share), ..self }
    }

    /// None once it is `end` seconds old.
    pub(super) fn lasting(self, age: f32, end: f32) -> Option<Self> {
        (age < end).then(|| Self { opacity: fading(age, end), ..self })
    }

    /// None once the followed car has been out for a while.
    pub(super) fn while_just_out(self, hud: &Hud) -> Option<Self> {
        self.lasting(seconds_out(hud.frame, hud.followed)?, OUT_SECONDS)
    }

    fn show(&self, ui: &Ui, top: egui::Pos2, area: Rect) {
        let room = (area.width() - 2.0 * super::standings::WIDTH - 36.0)
            .clamp(WIDEST_HEADLINE / 2.0, WIDEST_HEADLINE);
        let headline = text(&self.headline, Type::display(42.0)).colour(INK).shrink_to(ui, room);
        let padding = if room < WIDEST_HEADLINE { 40.0 } else { 72.0 };
        let lead = if self.team.is_some() { 50.0 } else { 0.0 };
        let plate = Align2::CENTER_TOP.anchor_size(top, vec2(headline.size(ui).x + lead + padding, 58.0));
        // With large text a long one moves aside for the tabs on the standings.
        let aside = area.min.x + super::standings::WIDTH + STANDINGS_TABS - plate.min.x;
        let plate = plate.translate(vec2(aside.clamp(0.0, STANDINGS_TABS), 0.0));
        shapes::plate(ui, plate, self.colour);
        let stripe = Rect::from_min_size(plate.min, vec2(18.0, plate.height()));
        for offset in [-14.0, plate.width() - 4.0] {
            shapes::plate(ui, stripe.translate(vec2(offset, 0.0)), self.colour.gamma_multiply(0.6));
        }
        if let Some(team) = self.team {
            let centre = plate.left_center() + vec2(50.0, 0.0);
            ui.painter().circle_filled(centre, 21.0, INK);
            teams::sign(ui, centre, 22.0, team);
        }
        headline.centre(ui, plate.with_min_x(plate.min.x + lead));
        if !self.detail.is_empty() {
            let detail = text(&self.detail, Type::figure(19.0)).tabular();
            let width = if self.meter.is_some() { METER_STRIP } else { detail.size(ui).x + 44.0 };
            let mut strip =
                Align2::CENTER_TOP.anchor_size(plate.center_bottom() + vec2(-8.0, 3.0), vec2(width, 32.0));
            shapes::plate(ui, strip, HUD_PLATE);
            if let Some(share) = self.meter {
                shapes::meter(
                    ui,
                    strip
                        .cut_left(width - 76.0)
                        .shrink2(vec2(0.0, 9.0))
                        .with_min_x(strip.max.x - width + 18.0),
                    12,
                    share,
                );
            }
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

fn finish_timer(ui: &Ui, top: egui::Pos2, words: &str, remaining: Millis) {
    let words = caption(words);
    let plate = Align2::CENTER_TOP.anchor_size(top, vec2(words.size(ui).x + 156.0, 44.0));
    shapes::plate(ui, plate, HUD_PLATE);
    let mut row = plate.shrink2(vec2(20.0, 0.0));
    shapes::chequers(ui, row.cut_left(24.0).centred(vec2(24.0, 18.0)), 3, TEXT);
    words.left(ui, row.translate(vec2(12.0, 0.0)));
    let colour = if remaining.seconds() <= LAST_SECONDS { BAD } else { TEXT };
    let seconds = remaining.0.div_ceil(1000);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    text(time, Type::figure(28.0)).colour(colour).tabular().right(ui, row);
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

fn controls(ui: &Ui, area: Rect, hud: &Hud, driver: &Driver) {
    if super::is_cramped(area) || driver.legends.has_two_keys {
        return super::hints::in_a_first_race(ui, area.center_bottom(), driver);
    }
    let card = Align2::RIGHT_TOP.anchor_size(area.right_top() + vec2(0.0, 150.0), vec2(280.0, 240.0));
    // At a large interface scale it would reach the dial.
    let card = card.with_max_y(card.max.y.min(area.max.y - boost::height(hud)));
    let mut inside = shapes::panel(ui, card);
    caption(t!("controls")).colour(ACCENT).left(ui, inside.row(14.0, 6.0));
    let sheet = control_sheet::of_mode(hud.info.mode(), hud.info.race.rules().help);
    control_sheet::show(ui, inside, sheet.essentials(), driver.legends, focus::device(ui.ctx()));
}
