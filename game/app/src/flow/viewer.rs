//! A replay that is being watched.

use std::sync::Arc;
use std::time::Instant;

use egui::Ui;
use hairpin_input::{Control, Controls, Source};
use hairpin_room::{Playback, RaceFrame, RaceInfo, Replay, Unverified};
use hairpin_scene::camera::{CameraControls, CameraMode};

use super::player::Player;
use super::race::{camera_controls, next_camera};
use super::{Backdrop, Shot, Surroundings};
use crate::job::Job;
use crate::settings::View;
use crate::ui::hud::Hud;
use crate::ui::screens::viewer::{self, CAMERAS, Deck};
use crate::ui::screens::{Screen, waiting};

/// After a longer frame than this, as when the window is dragged, the replay goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.5;

/// A replay being simulated again on another thread, which stops when this is dropped.
pub(super) struct Verification {
    job: Job<Option<Result<(), Unverified>>>,
    verdict: Option<Result<(), Unverified>>,
    _wanted: Arc<()>,
}

impl Verification {
    pub(super) fn start(replay: Arc<Replay>) -> Self {
        let wanted = Arc::new(());
        let still = Arc::downgrade(&wanted);
        let job = Job::start(move || Some(replay.verify_while(|| still.strong_count() > 0)?.map(drop)));
        Self { job, verdict: None, _wanted: wanted }
    }

    pub(super) fn verdict(&mut self) -> Option<&Result<(), Unverified>> {
        self.verdict = self.verdict.take().or_else(|| self.job.take().flatten());
        self.verdict.as_ref()
    }
}

pub(super) struct Viewer {
    playback: Playback,
    frame: RaceFrame,
    deck: Deck,
    camera_controls: CameraControls,
    verification: Verification,
    /// From when the window has built the scene: the time of the last frame.
    clock: Option<Instant>,
    wants_picture: bool,
}

impl Viewer {
    pub(super) fn new(mut playback: Playback) -> Option<Self> {
        let replay = playback.replay().clone();
        let summary = replay.summary();
        let own = summary.rows().find(|(_, car, _)| car.own).map(|(result, ..)| result.car());
        Some(Self {
            frame: playback.seek(0.0)?,
            playback,
            deck: Deck::following(own.or(summary.star().map(|lap| lap.car())).unwrap_or_default()),
            camera_controls: CameraControls::default(),
            verification: Verification::start(replay),
            clock: None,
            wants_picture: false,
        })
    }

    /// The free camera takes a pad's buttons, as a car does.
    pub(super) fn screen(&self) -> Screen {
        match self.clock {
            None => Screen::Loading,
            Some(_) if self.deck.is_flying() => Screen::Race,
            Some(_) => Screen::Replay,
        }
    }

    pub(super) fn race_is_ready(&mut self, info: &Arc<RaceInfo>) {
        if Arc::ptr_eq(self.playback.info(), info) {
            self.clock.get_or_insert_with(Instant::now);
        }
    }

    pub(super) fn update(&mut self, now: Instant, controls: &Controls, pressed: &[Control], view: &View) {
        let Some(clock) = &mut self.clock else { return };
        let passed = now.saturating_duration_since(std::mem::replace(clock, now)).as_secs_f64();
        if self.deck.playing {
            self.seek(self.frame.seconds + passed.min(LONGEST_FRAME_SECONDS) * self.deck.speed);
            self.deck.playing = !self.has_run_out();
        }
        self.camera_controls =
            camera_controls(self.deck.is_flying().then(|| controls.of(Source::Everything)), view);
        if pressed.contains(&Control::Camera) {
            next_camera(&mut self.deck.camera, &CAMERAS);
        }
    }

    /// Where it stops, and where it begins, at its present speed.
    fn ends(&self) -> [f64; 2] {
        let (first, last) = self.playback.span().into_inner();
        if self.deck.speed < 0.0 { [first, last] } else { [last, first] }
    }

    fn has_run_out(&self) -> bool {
        self.frame.seconds == self.ends()[0]
    }

    fn seek(&mut self, seconds: f64) {
        if let Some(frame) = self.playback.seek(seconds) {
            self.frame = frame;
        }
    }

    pub(super) fn backdrop(&self) -> Backdrop<'_> {
        let (info, Deck { followed, camera: mode, .. }) = (self.playback.info(), self.deck);
        match self.clock {
            Some(_) => Backdrop::Race(Shot {
                info,
                frame: &self.frame,
                followed,
                mode,
                controls: self.camera_controls,
                braking_line: false,
            }),
            None => Backdrop::Loading(Some(info)),
        }
    }

    /// The start of the name of a picture's file, if the player has just asked for one.
    pub(super) fn take_picture_request(&mut self) -> Option<String> {
        std::mem::take(&mut self.wants_picture).then(|| self.playback.replay().summary().file_stem())
    }

    /// Returns whether the player has left.
    pub(super) fn show(&mut self, ui: &mut Ui, player: &Player, around: &Surroundings) -> bool {
        let info = self.playback.info();
        let Some(camera) = around.cameras.first().filter(|_| self.clock.is_some()) else {
            return waiting::show(ui, "Replay", info.track.name());
        };
        let (before, units) = (self.deck, player.settings.value.view.units);
        let screen = viewer::Screen {
            hud: Hud { info, frame: &self.frame, followed: before.followed, camera, units, driver: None },
            span: self.playback.span(),
            verdict: self.verification.verdict(),
            legends: player.legends(around.controls),
        };
        match screen.show(ui, &mut self.deck) {
            Some(viewer::Action::Seek(seconds)) => self.seek(seconds),
            Some(viewer::Action::Picture) => self.wants_picture = true,
            Some(viewer::Action::Back) => return true,
            None => {}
        }
        if self.deck.playing && !before.playing && self.has_run_out() {
            self.seek(self.ends()[1]);
        }
        // The free camera would stay where it is, and show nothing of the new car.
        if self.deck.followed != before.followed && self.deck.camera == CameraMode::Free {
            self.deck.camera = CameraMode::Chase;
        }
        false
    }
}
