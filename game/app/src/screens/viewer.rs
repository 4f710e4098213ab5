//! A replay as it plays: the HUD, and the bar that works it.

use std::ops::RangeInclusive;
use std::time::Instant;

use egui::{Align2, Key, Rect, Ui, vec2};
use hairpin_input::{Control, Device, Legend, Legends, Source};
use hairpin_room::{Playback, RaceFrame, Seat, Stage, Unverified};
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{CarId, Lineup};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, GOOD, INK};
use hairpin_ui::widgets::{self, Button, Row, Scrub};
use hairpin_ui::{focus, layout, page, shapes, t};

use crate::flow::{Activity, Backdrop, Context, FrameInfo, Screen, ScreenGroup, Transition};
use crate::hud::{Hud, Showing};
use crate::race_view::{FrameSource, FrameTimer, REPLAY_CAMERAS, RaceView, cameras_in};
use crate::replay_store::{SavedPicture, Verification};
use crate::ui::control_sheet::flying_hints;
use crate::ui::saved_file::{self, FileAction};
use crate::ui::waiting;
use crate::ui::watching::{bar_opacity, drivers};
use crate::wording;

const SPEEDS: [(f64, &str); 10] = [
    (-4.0, "−4×"),
    (-1.0, "−1×"),
    (-0.25, "−¼×"),
    (0.1, "0.1×"),
    (0.25, "¼×"),
    (0.5, "½×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
];
/// For each press of left or right.
const STEP_SECONDS: f64 = 3.0;
const PAUSED_STEP_SECONDS: f64 = 0.1;
const BAR: egui::Vec2 = vec2(780.0, 96.0);
const ROW_HEIGHT: f32 = 35.0;
/// How long the way back to the bar is shown once it is hidden.
const REMINDER_SECONDS: f32 = 2.0;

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
    awaits_picture: bool,
    /// The last that was taken here.
    picture: Option<SavedPicture>,
}

impl ReplayViewer {
    /// None if the replay has no frame.
    pub(super) fn new(mut playback: Playback) -> Option<Self> {
        let (replay, seconds) = (playback.replay().clone(), playback.seek(0.0)?.seconds);
        let summary = replay.summary();
        let own = summary.rows().find(|(_, car, _)| car.own).map(|(result, ..)| result.car());
        let followed = own.or(summary.featured_lap().map(|lap| lap.car())).unwrap_or_default();
        let mut race = RaceView::new(playback.info().clone(), followed, &REPLAY_CAMERAS);
        // Whoever drove in it looks for their own car first.
        race.director.is_auto = own.is_none() && playback.info().mode().lineup() != Lineup::Solo;
        Some(Self {
            race,
            frames: ReplayFrames {
                playback,
                seconds,
                playing: true,
                speed: 1.0,
                timer: FrameTimer::default(),
            },
            verification: Verification::start(replay),
            hides_bar: false,
            awaits_picture: false,
            picture: None,
        })
    }

    fn state(&self) -> ViewerState {
        let (ReplayFrames { playing, speed, .. }, RaceView { director, camera, .. }) =
            (&self.frames, &self.race);
        ViewerState {
            playing: *playing,
            speed: *speed,
            followed: director.chosen(),
            camera: *camera,
            bare: self.hides_bar,
        }
    }

    fn use_picture(&self, action: FileAction, ui: &Ui, cx: &mut Context) {
        let Some(SavedPicture { path, picture }) = &self.picture else { return };
        match action {
            FileAction::Copy => {
                let size = [picture.width, picture.height].map(|side| side as usize);
                ui.ctx().copy_image(egui::ColorImage::from_rgba_unmultiplied(size, &picture.rgba));
                cx.messages.mention(t!("saved-picture-copied"));
            }
            FileAction::OpenFolder => cx.file_manager.open_folder_of(path),
        }
    }

    fn set_state(&mut self, state: ViewerState) {
        // The free camera would stay where it is, and show nothing of the new car.
        let is_changed = state.followed != self.race.director.chosen();
        let lands = is_changed && state.camera == CameraMode::Free;
        self.race.camera = if lands { CameraMode::Chase } else { state.camera };
        if is_changed {
            self.race.director.choose(state.followed);
        }
        (self.frames.speed, self.hides_bar) = (state.speed, state.bare);
        self.frames.set_playing(state.playing);
    }
}

impl Screen for ReplayViewer {
    /// The free camera takes a pad's buttons, as a car does, so flying it counts as a race.
    fn name(&self) -> &'static str {
        match self.race.frame() {
            None => "loading",
            Some(_) if self.state().is_flying() => "race",
            Some(_) => "replay",
        }
    }

    fn activity(&self, _: &Context) -> Activity {
        match self.race.frame() {
            None => Activity::Menu,
            Some(_) if self.state().is_flying() => Activity::Watching,
            Some(_) => Activity::Replay,
        }
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::ReplayViewer)
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(self.race.backdrop(cx.settings()))
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        let is_flying = is_top && self.state().is_flying();
        let device_of = |seat| (is_flying && seat == Seat::FIRST).then_some(Source::Everything);
        self.race.update(&mut self.frames, frame, device_of, cx.settings_mut());
        if is_top && !is_flying && frame.pressed.contains(&Control::Camera) {
            self.race.next_camera(Seat::FIRST, cx.settings_mut());
        }
        if let Some(saved) = cx.player.replays.saved_picture.take().filter(|_| self.awaits_picture) {
            self.picture = Some(saved);
        }
        // A room's next race must not start behind the replay of its last.
        Transition::pop_if(cx.room_view().is_some_and(|room| room.stage != Stage::Results))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let mut state = self.state();
        let Some(&hud) = self.race.huds(cx.settings(), frame, |_| None).first() else {
            return Transition::pop_if(waiting::show(
                ui,
                &t!("waiting-for-replay"),
                &wording::track_of(self.race.info()),
            ));
        };
        let page = View {
            hud,
            span: self.frames.playback.span(),
            verdict: self.verification.verdict(),
            has_picture: self.picture.is_some(),
            legends: cx.player.legends(frame.controls),
        };
        match page.show(ui, &mut state) {
            Some(Action::Seek(seconds)) => self.frames.seconds = seconds,
            Some(Action::Picture) => {
                cx.wanted_picture = Some(self.frames.playback.replay().summary().file_stem());
                (self.awaits_picture, self.picture) = (true, None);
            }
            Some(Action::File(action)) => self.use_picture(action, ui, cx),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        self.set_state(state);
        Transition::Stay
    }
}

/// How the replay is being played. The screen changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ViewerState {
    pub(crate) playing: bool,
    /// Negative for backwards.
    pub(crate) speed: f64,
    /// With None, the closest fight.
    pub(crate) followed: Option<CarId>,
    pub(crate) camera: CameraMode,
    /// The bar and the HUD are hidden. The free camera is flown only then.
    pub(crate) bare: bool,
}

impl ViewerState {
    pub(crate) fn is_flying(&self) -> bool {
        self.bare && self.camera == CameraMode::Free
    }
}

pub(crate) struct View<'a> {
    pub(crate) hud: Hud<'a>,
    pub(crate) span: RangeInclusive<f64>,
    /// None while the inputs are being simulated again.
    pub(crate) verdict: Option<&'a Result<(), Unverified>>,
    /// One has been taken and saved.
    pub(crate) has_picture: bool,
    pub(crate) legends: Legends<'a>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Seek(f64),
    Picture,
    File(FileAction),
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, state: &mut ViewerState) -> Option<Action> {
        let bar =
            Align2::CENTER_BOTTOM.anchor_size(layout::hud_area(ui).center_bottom() + vec2(18.0, 0.0), BAR);
        hairpin_ui::reader::set_title(ui.ctx(), &t!("reader-replay"));
        let reminder =
            ui.ctx().animate_bool_with_time(ui.scope_id().with("bare"), state.bare, REMINDER_SECONDS);
        if state.bare {
            return self.bare(
                &page::faded(ui, if state.is_flying() { 1.0 } else { 4.0 * (1.0 - reminder) }.min(1.0)),
                bar,
                state,
            );
        }
        self.hud.show(ui);
        let opacity = bar_opacity(ui, state.playing && state.followed.is_none());
        let ui = &page::faded(ui, opacity);
        self.verdict(ui, bar.left_top() - vec2(0.0, 4.0));
        let mut space = shapes::panel(ui, bar).expand(10.0);
        let mut upper = space.row(ROW_HEIGHT, GAP);

        state.playing ^= Button::new(if state.playing { t!("viewer-pause") } else { t!("viewer-play") })
            .show(ui, upper.cut_left(104.0));
        let bare = if state.camera == CameraMode::Free { t!("viewer-fly") } else { t!("viewer-hide") };
        let [hide, picture, back] =
            Button::row(ui, upper.cut_right(300.0), [&bare, &t!("viewer-picture"), &t!("back")]);
        let scrub = widgets::timeline(ui, upper.shrink2(vec2(GAP, 0.0)), self.span.clone(), self.seconds());
        state.bare = Button::new(bare).show(ui, hide);
        let picture = Button::new(t!("viewer-picture")).show(ui, picture);
        let back = Button::new(t!("back")).show(ui, back);

        Row::new(ui, space.cut_left(200.0), t!("viewer-speed")).choice(&mut state.speed, &SPEEDS);
        let camera = space.cut_right(236.0);
        let Hud { info, frame, followed, .. } = self.hud;
        // A track day offers those who are in the picture now.
        let cars =
            frame.cars.iter().filter(|car| !info.mode().is_open() || !car.retired || car.id == followed);
        let drivers = drivers(frame, cars.map(|car| car.id));
        Row::new(ui, space.shrink2(vec2(GAP, 0.0)), t!("driver")).choice(&mut state.followed, &drivers);
        Row::new(ui, camera, t!("camera"))
            .choice(&mut state.camera, &wording::named(cameras_in(info.mode(), &REPLAY_CAMERAS)));

        let with_file = self.has_picture.then(|| saved_picture(ui, bar.right_top())).flatten();
        let left =
            || with_file.map(Action::File).or_else(|| (back || focus::back(ui)).then_some(Action::Back));
        scrub.and_then(|scrub| self.scrub(scrub, state)).or(picture.then_some(Action::Picture)).or_else(left)
    }

    /// Where the replay is, though it may be showing a goal again.
    fn seconds(&self) -> f64 {
        if let Showing::GoalAgain(live) = self.hud.showing { live.seconds } else { self.hud.frame.seconds }
    }

    fn scrub(&self, scrub: Scrub, state: &mut ViewerState) -> Option<Action> {
        match scrub {
            Scrub::To(seconds) => Some(Action::Seek(seconds)),
            Scrub::Step(steps) => {
                let step = if state.playing { STEP_SECONDS } else { PAUSED_STEP_SECONDS };
                Some(Action::Seek(self.seconds() + f64::from(steps) * step))
            }
            Scrub::Pressed => {
                state.playing ^= true;
                None
            }
        }
    }

    fn bare(&self, ui: &Ui, mut bar: Rect, state: &mut ViewerState) -> Option<Action> {
        let mut row = shapes::panel(ui, bar.cut_bottom(44.0));
        let (is_flying, [select, back]) = (state.is_flying(), widgets::menu_keys(ui));
        // A pad's button for going back tilts the free camera.
        let is_taken = is_flying && focus::device(ui.ctx()) == Device::Pad;
        let back = if is_taken { self.legends.of(&[Control::Pause], Device::Pad, 1) } else { back };
        widgets::hint(ui, &mut row, &back, &t!("viewer-show-bar"));
        state.bare = !(focus::back(ui) || ui.input(|input| input.pointer.any_click()));
        if is_flying {
            flying_hints(ui, row, self.legends);
            return None;
        }
        widgets::hint(ui, &mut row, &select, &t!("viewer-pause"));
        widgets::hint(ui, &mut row, &["←", "→"].map(Legend::sign), &t!("viewer-scrub"));
        let keys = [
            (Key::Enter, Scrub::Pressed),
            (Key::Space, Scrub::Pressed),
            (Key::ArrowLeft, Scrub::Step(-1)),
            (Key::ArrowRight, Scrub::Step(1)),
        ];
        let (_, scrub) = keys.into_iter().find(|(key, _)| focus::take_key(ui.ctx(), *key))?;
        self.scrub(scrub, state)
    }

    /// Whether the times can be trusted, on a tab whose bottom left corner is `corner`.
    fn verdict(&self, ui: &Ui, corner: egui::Pos2) {
        let (words, colour) = match self.verdict {
            None => (t!("viewer-verifying"), DIM),
            Some(Ok(())) => (t!("viewer-verified"), GOOD),
            Some(Err(Unverified::Cut(_))) => (t!("viewer-verified-cut"), DIM),
            Some(Err(Unverified::Partial)) => (t!("viewer-partial"), DIM),
            Some(Err(Unverified::OtherPhysics { .. })) => (t!("viewer-other-physics"), DIM),
            Some(Err(_)) => (t!("viewer-edited"), BAD),
        };
        let words = text(words, theme::STRONG.sized(13.0)).colour(colour);
        let mut plate = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(words.size(ui).x + 112.0, 23.0));
        shapes::plate(ui, plate, theme::PANEL);
        let tab = plate.cut_left(84.0);
        shapes::plate(ui, tab, ACCENT);
        caption(t!("replay")).colour(INK).centre(ui, tab);
        words.centre(ui, plate);
    }
}

/// A card that stands on the bar, whose top right corner is `corner`.
fn saved_picture(ui: &Ui, corner: egui::Pos2) -> Option<FileAction> {
    let card = Align2::RIGHT_BOTTOM.anchor_size(corner - vec2(0.0, 32.0), vec2(300.0, 76.0));
    let mut space = shapes::panel(ui, card).expand(10.0);
    caption(t!("saved-picture")).colour(GOOD).left(ui, space.row(16.0, GAP).shrink2(vec2(GAP, 0.0)));
    saved_file::buttons(ui, space)
}
