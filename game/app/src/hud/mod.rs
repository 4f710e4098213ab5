//! What is drawn over a race. It only reads, so a screenshot shows the same as the window.

mod banners;
mod boost;
mod clock;
mod damage;
mod dial;
mod ending;
mod forecast;
mod gates;
mod hints;
mod lesson;
mod minimap;
mod modes;
mod pace_notes;
mod pointer;
mod rivals;
mod signs;
pub(crate) mod split;
mod standings;
mod test_drive;
mod timing;
mod trial;

use std::sync::{Arc, Weak};

use egui::{Id, Rect, Ui, vec2};
use hairpin_input::{Controls, KeyLetters, Legend};
use hairpin_render::{Camera, Gpu, Target};
use hairpin_room::{Entrant, RaceFrame, RaceInfo};
use hairpin_scene::Instruments;
use hairpin_sim::{
    Announcement, CarId, CarStatus, Happening, Millis, Outcome, PaceNote, Progress, RacePhase, Ranking,
    SECTORS, Standing, TICK_SECONDS, Telemetry, Track, TrackKind,
};
use hairpin_ui::layout::hud_area_in;
use hairpin_ui::painter::Painter;

pub(crate) use self::lesson::LessonHud;
use self::modes::ModeHud;
pub(crate) use self::trial::TrialHud;
use hairpin_input::{Control, Device, Legends};
use hairpin_ui::focus;
use hairpin_ui::layout::Cut;

pub(crate) use self::dial::RED_LINE;
use crate::settings::{PaceNotes, Units};
use crate::ui::outline::Outline;

#[derive(Clone, Copy)]
pub(crate) struct Hud<'a> {
    pub(crate) info: &'a RaceInfo,
    pub(crate) frame: &'a RaceFrame,
    pub(crate) followed: CarId,
    pub(crate) camera: &'a Camera,
    /// What the scene has drawn in the picture.
    pub(crate) instruments: Instruments,
    pub(crate) units: Units,
    pub(crate) pace_notes: PaceNotes,
    /// Only when the followed car is the player's own.
    pub(crate) driver: Option<Driver<'a>>,
    pub(crate) showing: Showing<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Showing<'a> {
    Match,
    /// The frame is from a goal's replay, and this one is the match as it is now.
    GoalAgain(&'a RaceFrame),
    /// To a driver who is out, and has these keys.
    Others(Legends<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct Driver<'a> {
    pub(crate) legends: Legends<'a>,
    /// The player's best lap here before this race.
    pub(crate) record: Option<Millis>,
    pub(crate) first_race: bool,
}

/// What the HUD works out from a track, once.
struct TrackGuide {
    track: Weak<Track>,
    outline: Outline,
    pace_notes: Vec<PaceNote>,
}

/// The followed car's share of a frame.
struct Followed<'a> {
    entrant: &'a Entrant,
    car: &'a Telemetry,
    progress: &'a Progress,
    standing: &'a Standing,
    /// From 1.
    place: usize,
}

impl<'a> Hud<'a> {
    pub(crate) fn show(&self, ui: &mut Ui) {
        let window = ui.ctx().viewport_rect();
        self.show_in(ui, window, hud_area_in(window).center_bottom());
    }

    /// `window` is where the camera's picture is, and hints stand on `foot`.
    fn show_in(&self, ui: &mut Ui, window: Rect, foot: egui::Pos2) {
        if let Showing::GoalAgain(live) = self.showing {
            return modes::goal_replay(ui, window, self, live);
        }
        let Some(followed) = self.followed() else { return };
        let area = hud_area_in(window);

        rivals::name_tags(ui, window, area.shrink2(vec2(standings::WIDTH, 0.0)), self, &followed);
        if self.driver.is_some() && self.is_timed() && self.info.race.rules().collisions {
            rivals::alongside(ui, window, self, &followed);
        }
        self.mode().show(ui, window, self, &followed);
        standings::show(
            ui,
            area.with_max_y(area.max.y - dial::SIZE - forecast::room(self)).cut_left(standings::WIDTH),
            self,
            &followed,
        );
        let right = { area }.cut_right(timing::WIDTH);
        if self.info.mode().is_staggered() {
            let progress = self.against_the_field(&followed);
            timing::splits(ui, timing::show(ui, right, &progress, self), &progress);
        } else if self.mode().times_laps(self) {
            timing::show(ui, right, followed.progress, self);
        }
        // Whoever only watches has a bar of controls along the foot.
        let has_a_bar = self.driver.is_none() && matches!(self.showing, Showing::Match) && !is_in_a_pane(ui);
        if !(has_a_bar && is_cramped(area)) {
            self.map_and_dial(ui, area, &followed);
            boost::show(ui, area, self, &followed);
        }
        hints::show(ui, foot, self, &followed);
        self.middle(ui, window, &followed);
    }

    fn mode(&self) -> &'static dyn ModeHud {
        modes::of(self.info.mode())
    }

    /// Returns the space between the two.
    fn map_and_dial(&self, ui: &mut Ui, mut area: Rect, followed: &Followed) -> Rect {
        let over_dial = area.with_max_y(area.max.y - boost::height(self));
        let mut foot = area.cut_bottom(dial::SIZE);
        let map = foot.cut_left(minimap::WIDTH);
        forecast::show(ui, map, self);
        minimap::show(ui, map, self, followed);
        self.dial(ui, foot.cut_right(dial::SIZE), followed);
        // Whoever only watches has a bar of controls between the two.
        damage::show(ui, if self.driver.is_some() { foot } else { over_dial }, self, followed);
        foot
    }

    /// A cockpit has dials of its own, but in a split screen those are too small to read.
    fn dial(&self, ui: &Ui, rect: Rect, followed: &Followed) {
        if !self.instruments.is_in_cockpit || is_in_a_pane(ui) {
            dial::show(ui, rect, followed, self.units);
        }
    }

    /// The middle of the top of `area`, or below the mirror if there is one.
    fn top_of(&self, area: Rect) -> egui::Pos2 {
        let foot = self.instruments.mirror_foot(area.aspect_ratio()) * area.height();
        area.center_top() + vec2(0.0, (foot - 8.0).max(0.0))
    }

    /// The banners, and for a driver the way ahead: the pace notes, or off the road the next gate.
    fn middle(&self, ui: &mut Ui, window: Rect, followed: &Followed) {
        let area = hud_area_in(window);
        let top = banners::show(ui, area, self, followed);
        if self.driver.is_none()
            || followed.progress.finished
            || matches!(self.phase(), RacePhase::Countdown { .. } | RacePhase::Stopped { .. })
        {
            return;
        }
        let is_pointing = gates::pointer(ui, window, top, self, followed);
        if self.has_pace_notes() && !is_pointing && !followed.progress.wrong_way {
            pace_notes::show(ui, top, area.width() / 2.0 - timing::WIDTH - 16.0, self, followed);
        }
    }

    fn has_pace_notes(&self) -> bool {
        match self.pace_notes {
            PaceNotes::Rally => self.is_one_run(),
            PaceNotes::Always => true,
            PaceNotes::Never => false,
        }
    }

    fn guide(&self, ui: &Ui) -> Arc<TrackGuide> {
        let track = &self.info.track;
        let kept = ui.data(|data| data.get_temp::<Arc<TrackGuide>>(Id::NULL));
        kept.filter(|guide| guide.track.as_ptr() == Arc::as_ptr(track)).unwrap_or_else(|| {
            let (outline, pace_notes) = (Outline::of(track), PaceNote::all_on(track));
            let guide = Arc::new(TrackGuide { track: Arc::downgrade(track), outline, pace_notes });
            ui.data_mut(|data| data.insert_temp(Id::NULL, guide.clone()));
            guide
        })
    }

    /// With the followed car's own countdown, where each has one.
    fn phase(&self) -> RacePhase {
        self.info.mode().phase_of(self.frame.phase, self.frame.tick, self.followed)
    }

    /// Nothing is in an arena.
    fn is_timed(&self) -> bool {
        self.info.track.kind() != TrackKind::Arena
    }

    /// An arena with nothing to win in it.
    fn is_free_driving(&self) -> bool {
        !self.is_timed() && self.frame.scoreboard.ranking != Ranking::Score
    }

    fn is_stopped(&self) -> bool {
        matches!(self.frame.phase, RacePhase::Stopped { .. } | RacePhase::Over)
    }

    /// Whether a match that has no flag is decided.
    fn is_ending(&self) -> bool {
        self.news().is_some_and(|(news, _)| matches!(news.happening, Happening::TimeUp | Happening::MatchWon))
    }

    /// The latest announcement, and its age in seconds.
    fn news(&self) -> Option<(Announcement, f32)> {
        let news = self.frame.status.announcement?;
        Some((news, self.frame.tick.0.saturating_sub(news.tick.0) as f32 * TICK_SECONDS))
    }

    /// Whether this HUD's player drives it.
    fn is_own(&self, car: CarId) -> bool {
        self.driver.is_some() && car == self.followed
    }

    fn is_a_wreck(&self, car: CarId) -> bool {
        let board = &self.frame.scoreboard;
        board.row_of(car).is_some_and(|row| board.standings[row].outcome == Outcome::Wrecked)
    }

    fn name_of(&self, car: CarId) -> &'a str {
        self.frame.entrants.get(car.index()).map_or("", |entrant| &entrant.name)
    }

    fn status_of(&self, car: CarId) -> CarStatus {
        self.frame.progress.get(car.index()).map(|progress| progress.status).unwrap_or_default()
    }

    /// Whether a lap beats its driver's record.
    fn is_record(&self, time: Millis) -> bool {
        self.info.race.rules().sets_records()
            && self.driver.is_some_and(|driver| driver.record.is_none_or(|record| time < record))
    }

    fn is_one_run(&self) -> bool {
        crate::wording::is_one_run(self.info)
    }

    /// On a stage a car's sectors and its gap are held against the best of the others.
    fn against_the_field(&self, followed: &Followed) -> Progress {
        let standings = &self.frame.scoreboard.standings;
        let others =
            || self.frame.progress.iter().enumerate().filter(|(car, _)| *car != self.followed.index());
        let best = |sector: usize| others().filter_map(|(_, other)| other.sectors[sector]).min();
        let gap = match followed.place {
            1 => standings.get(1).map(|second| -(second.gap.0 as i32)),
            place => standings.get(place - 1).map(|own| own.gap.0 as i32),
        };
        let best_sectors: [_; SECTORS] = std::array::from_fn(best);
        Progress { best_sectors, gap_to_best: gap.filter(|gap| *gap != 0), ..*followed.progress }
    }

    fn followed(&self) -> Option<Followed<'a>> {
        let index = self.followed.index();
        Some(Followed {
            entrant: self.frame.entrants.get(index)?,
            car: self.frame.cars.get(index)?,
            progress: self.frame.progress.get(index)?,
            standing: self.frame.scoreboard.standings.get(self.frame.scoreboard.row_of(self.followed)?)?,
            place: self.place_of(self.followed)?,
        })
    }

    fn place_of(&self, car: CarId) -> Option<usize> {
        Some(1 + self.frame.scoreboard.row_of(car)?)
    }

    /// In a track day, a car has a place only once it has a time.
    fn shown_place(&self, place: usize) -> String {
        match place <= self.frame.scoreboard.placed() {
            _ if self.is_free_driving() || self.info.mode().teams() == Some(true) => String::new(),
            true => place.to_string(),
            false => "–".to_owned(),
        }
    }

    /// Whether a car in an open mode has yet to cross the line or to set off, where its timing starts.
    fn is_on_out_lap(&self, progress: &Progress) -> bool {
        self.info.mode().is_open()
            && self.is_timed()
            && progress.lap_time == Millis(0)
            && (progress.last_lap.is_none() || self.info.mode().has_restart())
    }

    /// Every other car that is still on the track.
    fn others(&self) -> impl Iterator<Item = (&'a Entrant, &'a Telemetry)> {
        let followed = self.followed;
        self.frame
            .entrants
            .iter()
            .zip(&self.frame.cars)
            .filter(move |(_, car)| car.id != followed && !car.retired)
    }
}

impl Driver<'_> {
    fn device(&self, ui: &Ui) -> Device {
        self.legends.device(focus::device(ui.ctx()))
    }

    fn keys(&self, ui: &Ui, control: Control) -> Vec<Legend> {
        self.legends.of(&[control], self.device(ui), 1)
    }
}

fn is_in_a_pane(ui: &Ui) -> bool {
    ui.clip_rect().height() < 0.75 * ui.ctx().viewport_rect().height()
}

/// Whether the HUD has so little room, as with large text, that nothing fits between its corners.
fn is_cramped(area: Rect) -> bool {
    area.height() < 540.0
}

/// The place for a card that is `usual` on the right. Where that would cover the times and the dial, it covers the map.
pub(crate) fn card_place(ui: &Ui, usual: Rect) -> Rect {
    /// Of the place and the shortest list of standings.
    const STANDINGS_HEIGHT: f32 = 186.0;
    let area = hairpin_ui::layout::hud_area(ui);
    if !is_cramped(area) {
        return usual;
    }
    { area }.cut_left(usual.width()).cut_bottom(usual.height().min(area.height() - STANDINGS_HEIGHT))
}

/// Paints the HUD over a picture of a race, as the driver of `followed` would see it.
pub(crate) fn paint(
    gpu: &Gpu,
    target: Target,
    info: &RaceInfo,
    frame: &RaceFrame,
    followed: CarId,
    (camera, instruments): (&Camera, Instruments),
) {
    let (controls, letters) = (Controls::default(), KeyLetters::default());
    let legends = letters.legends(&controls).with(info.race.rules().into());
    let driver = Some(Driver { legends, record: None, first_race: false });
    let hud = Hud {
        info,
        frame,
        followed,
        camera,
        instruments,
        units: Units::Metric,
        pace_notes: PaceNotes::default(),
        driver,
        showing: Showing::Match,
    };
    Painter::new(gpu).paint_still(target.view, |ui| hud.show(ui));
}
