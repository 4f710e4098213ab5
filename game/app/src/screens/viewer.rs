//! A replay that is being watched.

use std::time::Instant;

use egui::Ui;
use hairpin_input::{Control, Source};
use hairpin_room::{Playback, RaceFrame, Seat, Stage};
use hairpin_scene::camera::CameraMode;
use hairpin_ui::t;

use crate::flow::{Activity, Backdrop, Context, FrameInfo, Group, Screen, Transition};
use crate::race_view::{FrameSource, FrameTimer, REPLAY_CAMERAS, RaceView};
use crate::replay_store::Verification;
use crate::ui::screens::viewer::{self as view, Deck};
use crate::ui::screens::waiting;

/// A replay's frames, at the place and the speed that the player chooses.
struct ReplayFrames {
    playback: Playback,
    seconds: f64,
    playing: bool,
    /// Negative for backwards.
    speed: f64,
    timer: FrameTimer,
}

impl ReplayFrames {
    /// Where it begins and where it stops, at its present speed.
    fn ends(&self) -> [f64; 2] {
        let (first, last) = self.playback.span().into_inner();
        if self.speed < 0.0 { [last, first] } else { [first, last] }
    }

    fn has_run_out(&self) -> bool {
        self.seconds == self.ends()[1]
    }

    /// One that has run out plays again from its beginning.
    fn set_playing(&mut self, playing: bool) {
        if playing && !self.playing && self.has_run_out() {
            self.seconds = self.ends()[0];
        }
        self.playing = playing;
    }
}

impl FrameSource for ReplayFrames {
    fn frame(&mut self, now: Instant) -> Option<RaceFrame> {
        let passed = self.timer.advance(now, self.playing).as_secs_f64();
        let frame = self.playback.seek(self.seconds + passed * self.speed)?;
        self.seconds = frame.seconds;
        self.playing &= !self.has_run_out();
        Some(frame)
    }
}

pub(super) struct ReplayViewer {
    frames: ReplayFrames,
    race: RaceView,
    verification: Verification,
    hides_bar: bool,
}

impl ReplayViewer {
    /// None if the replay has no frame.
    pub(super) fn new(mut playback: Playback) -> Option<Self> {
        let (replay, seconds) = (playback.replay().clone(), playback.seek(0.0)?.seconds);
        let summary = replay.summary();
        let own = summary.rows().find(|(_, car, _)| car.own).map(|(result, ..)| result.car());
        let followed = own.or(summary.star().map(|lap| lap.car())).unwrap_or_default();
        Some(Self {
            race: RaceView::new(playback.info().clone(), followed, &REPLAY_CAMERAS),
            frames: ReplayFrames {
                playback,
                seconds,
                playing: true,
                speed: 1.0,
                timer: FrameTimer::default(),
            },
            verification: Verification::start(replay),
            hides_bar: false,
        })
    }

    fn deck(&self) -> Deck {
        let (ReplayFrames { playing, speed, .. }, RaceView { followed, camera, .. }) =
            (&self.frames, &self.race);
        Deck { playing: *playing, speed: *speed, followed: *followed, camera: *camera, bare: self.hides_bar }
    }

    fn set_deck(&mut self, deck: Deck) {
        // The free camera would stay where it is, and show nothing of the new car.
        let lands = deck.followed != self.race.followed && deck.camera == CameraMode::Free;
        self.race.camera = if lands { CameraMode::Chase } else { deck.camera };
        (self.race.followed, self.frames.speed, self.hides_bar) = (deck.followed, deck.speed, deck.bare);
        self.frames.set_playing(deck.playing);
    }
}

impl Screen for ReplayViewer {
    /// The free camera takes a pad's buttons, as a car does, so flying it counts as a race.
    fn name(&self) -> &'static str {
        match self.race.frame() {
            None => "loading",
            Some(_) if self.deck().is_flying() => "race",
            Some(_) => "replay",
        }
    }

    fn activity(&self, _: &Context) -> Activity {
        match self.race.frame() {
            None => Activity::Menu,
            Some(_) if self.deck().is_flying() => Activity::Watching,
            Some(_) => Activity::Replay,
        }
    }

    fn group(&self) -> Option<Group> {
        Some(Group::ReplayViewer)
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(self.race.backdrop(cx.settings()))
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        let is_flying = is_top && self.deck().is_flying();
        let device_of = |seat| (is_flying && seat == Seat::FIRST).then_some(Source::Everything);
        self.race.update(&mut self.frames, frame, device_of, cx.settings_mut());
        if is_top && !is_flying && frame.pressed.contains(&Control::Camera) {
            self.race.next_camera(Seat::FIRST, cx.settings_mut());
        }
        // A room's next race must not start behind the replay of its last.
        Transition::pop_if(cx.room_view().is_some_and(|room| room.stage != Stage::Results))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let mut deck = self.deck();
        let Some(&hud) = self.race.huds(cx.settings(), frame, |_| None).first() else {
            return Transition::pop_if(waiting::show(
                ui,
                &t!("waiting-for-replay"),
                self.race.info().track.name(),
            ));
        };
        let page = view::Screen {
            hud,
            span: self.frames.playback.span(),
            verdict: self.verification.verdict(),
            legends: cx.player.legends(frame.controls),
        };
        match page.show(ui, &mut deck) {
            Some(view::Action::Seek(seconds)) => self.frames.seconds = seconds,
            Some(view::Action::Picture) => {
                cx.wanted_picture = Some(self.frames.playback.replay().summary().file_stem())
            }
            Some(view::Action::Back) => return Transition::Pop,
            None => {}
        }
        self.set_deck(deck);
        Transition::Stay
    }
}
