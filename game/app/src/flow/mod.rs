//! The game without its window: a stack of [`Screen`]s, and the [`Context`] that they share.
//!
//! It knows no window, no GPU and no clock, so tests drive it through its screens against real rooms.

mod advice;
mod backdrop;
mod building;
mod connection;
mod context;
mod devices;
mod file_manager;
mod file_watcher;
mod language;
mod match_tally;
mod messages;
mod music;
mod odometer;
mod own_files;
mod player;
mod record_attempt;
mod stack;
#[cfg(test)]
mod tests;
mod tour_attempt;
mod track_changes;
mod track_saver;
mod trial_choice;

use std::path::{Path, PathBuf};

use egui::Ui;
use hairpin_audio::MusicDirector;
use hairpin_import::{CodeError, SharedTrack};
use hairpin_input::PadAxis;
use hairpin_render::Picture;
use hairpin_room::REPLAY_EXTENSION;
use hairpin_ui::focus::{self, Feedback};
use hairpin_ui::{motion, page, scroll, t};

pub(crate) use self::backdrop::{Backdrop, EditorShot, Shot};
pub(crate) use self::building::EditorTie;
pub(crate) use self::connection::{RoomConnection, RoomPhase, is_cut_off};
pub(crate) use self::context::{Context, FrameInfo, Launch};
pub(crate) use self::file_manager::whole_path;
pub(crate) use self::match_tally::MatchReport;
pub(crate) use self::own_files::Use;
pub(crate) use self::player::Player;
pub(crate) use self::record_attempt::RecordAttempt;
use self::stack::Stack;
pub(crate) use self::stack::{Activity, Screen, ScreenGroup, Transition};
pub(crate) use self::tour_attempt::Earned;
pub(crate) use self::track_changes::TrackChange;
pub(crate) use self::track_saver::TrackSaver;
pub(crate) use self::trial_choice::{Rival, TrialChoice};
use crate::outgauge::{OutGauge, Reading};
use crate::screens::{self, FileChooser, Import, Menu, OpeningReplay, Tracks};
use crate::settings::Settings;
use crate::wording::Worded;

pub(crate) struct Flow {
    /// Dropped before the context, so that the trial that a screen ends can still be saved.
    stack: Stack,
    pub(crate) cx: Context,
    /// The phase of the room that the stack has screens for.
    room_phase: Option<RoomPhase>,
    /// A map that was dropped on the window in a race.
    waiting_map: Option<PathBuf>,
    last_shown: &'static str,
    music: MusicDirector,
    pub(crate) outgauge: OutGauge,
}

impl Flow {
    pub(crate) fn new(cx: Context) -> Self {
        Self {
            stack: Stack::new(Menu),
            cx,
            room_phase: None,
            waiting_map: None,
            last_shown: Menu.name(),
            music: MusicDirector::default(),
            outgauge: OutGauge::default(),
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.cx.settings()
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        self.cx.settings_mut()
    }

    /// The [name](Screen::name) of the screen that was last shown.
    pub(crate) fn screen(&self) -> &'static str {
        self.last_shown
    }

    pub(crate) fn activity(&self) -> Activity {
        self.stack.top().activity(&self.cx)
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.stack.push(Box::new(screen));
    }

    /// Returns once every room has been left in good order, and all that there is to save is saved.
    pub(crate) fn shut_down(mut self) {
        self.cx.room = None;
        // A room hands over its replay as it ends, so the player's files are closed only after this.
        hairpin_room::wait_for_left_rooms();
    }

    /// For when the player cannot be driving: the window is behind another, or the pad is gone.
    pub(crate) fn interrupt(&mut self) {
        self.stack.call_top(|screen| screen.interrupt(&mut self.cx));
    }

    /// Call once a frame, before [`Self::backdrop`] and [`Self::show`].
    pub(crate) fn update(&mut self, frame: &FrameInfo) {
        let was_counting = self.cx.room_view().is_some_and(|view| view.starts_in.is_some());
        self.cx.update(frame, self.activity(), self.stack.has(ScreenGroup::ReplayList));
        self.stack.call_all(|screen, is_top| screen.update(&mut self.cx, frame, is_top));
        // The screen that was calling the room has had its chance to explain a failure.
        self.cx.report_closed_room();
        self.follow_context();
        self.update_music();
        self.update_outgauge();

        let countdown = self.cx.room_view().and_then(|view| view.starts_in);
        if let Some(seconds) = countdown.filter(|_| !was_counting && !self.stack.top().shows_countdown()) {
            self.cx.messages.mention(t!("notice-next-race", seconds));
        }
        for problem in self.cx.player.save_changes(frame.now) {
            self.cx.messages.tell(t!("dialog-file-problem"), problem);
        }
    }

    /// The first seat's car is sent for as long as it is driven.
    fn update_outgauge(&mut self) {
        self.outgauge.follow(&self.cx.player.settings.value.telemetry, self.cx.room_config.bind);
        let is_driving =
            self.outgauge.is_on() && matches!(self.activity(), Activity::Driving | Activity::Chatting);
        let reading = is_driving.then(|| self.backdrop()).and_then(|backdrop| {
            let shot = backdrop.shots().first()?;
            Reading::of(shot.frame, shot.followed, self.settings().view.units)
        });
        if let Some(problem) = self.outgauge.send(reading) {
            self.cx.messages.mention(problem.worded());
        }
    }

    pub(crate) fn backdrop(&self) -> Backdrop<'_> {
        self.stack.backdrop(&self.cx).unwrap_or(Backdrop::Demo)
    }

    /// Has `camera` take a picture of the backdrop, if the player has asked for one.
    pub(crate) fn photograph(&mut self, camera: impl FnOnce(&Backdrop) -> Result<Picture, String>) {
        let Some(stem) = self.cx.wanted_picture.take() else { return };
        match camera(&self.backdrop()) {
            Ok(picture) => self.cx.player.replays.save_picture(stem, picture),
            Err(problem) => self.cx.messages.tell(t!("dialog-no-picture"), problem),
        }
    }

    /// Shows the top screen, and carries out what is asked on it. Returns the sounds to play.
    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &FrameInfo) -> Vec<Feedback> {
        let activity = self.activity();
        self.cx.file_manager.update(frame.now, ui.input(|input| input.focused), &mut self.cx.messages);
        motion::set(ui.ctx(), self.settings().access.into());
        if let Some(pad) = frame.controls.held_pad() {
            scroll::lean(
                ui.ctx(),
                egui::vec2(pad.axis(PadAxis::RightStickX), -pad.axis(PadAxis::RightStickY)),
            );
        }
        let feedback = focus::frame(ui, frame.controls.device(), |ui| {
            if let Some(options) = self.cx.messages.show_dialog(ui, activity) {
                self.cx.host_on(0, options);
            }
            self.last_shown = self.stack.top().name();
            page::show(ui, egui::Id::unique(self.last_shown), |ui| {
                self.stack.call_top(|screen| match screen.group() {
                    Some(ScreenGroup::Room | ScreenGroup::RoomPhase(_)) => {
                        screens::show_in_room(screen, ui, &mut self.cx, frame)
                    }
                    _ => screen.show(ui, &mut self.cx, frame),
                });
            });
            self.cx.messages.show_notices(ui, activity);
        });
        self.follow_context();
        feedback
    }

    /// Opens and closes the screens that depend on the context, and not on one another.
    fn follow_context(&mut self) {
        self.follow_room();
        self.follow_building();
        if self.cx.trial.is_none() {
            self.stack.close(ScreenGroup::Trial);
        }
        let is_racing = self.is_racing_in_room();
        if let Some(path) = self.cx.chosen_file.take().or_else(|| self.waiting_map.take_if(|_| !is_racing)) {
            self.open_file(&path);
        }
    }

    fn follow_room(&mut self) {
        let phase = self.cx.room.as_ref().and_then(RoomConnection::phase);
        match std::mem::replace(&mut self.room_phase, phase) {
            before if before == phase => return,
            Some(before) => self.stack.close(ScreenGroup::RoomPhase(before)),
            None => {}
        }
        // The lobby is under the others for as long as the room lasts, except while the editor has its place.
        if !matches!(phase, None | Some(RoomPhase::Building)) && !self.stack.has(ScreenGroup::Room) {
            self.stack.push(screens::for_room(RoomPhase::Lobby, &self.cx));
        }
        match phase {
            None | Some(RoomPhase::Building) => self.stack.close(ScreenGroup::Room),
            Some(RoomPhase::Lobby) => {}
            // A race must not start behind another screen, but its end does not take the player from one.
            Some(phase @ (RoomPhase::Loading | RoomPhase::Racing)) => {
                self.stack.push(screens::for_room(phase, &self.cx))
            }
            Some(phase @ RoomPhase::Results) => {
                self.stack.insert_above(ScreenGroup::Room, screens::for_room(phase, &self.cx))
            }
        }
    }

    fn is_racing_in_room(&self) -> bool {
        matches!(self.room_phase, Some(RoomPhase::Loading | RoomPhase::Racing))
    }

    fn open_code(&mut self, found: Result<SharedTrack, CodeError>) {
        let Context { room, trial, editor, .. } = &self.cx;
        let is_busy =
            room.is_some() || trial.is_some() || editor.is_some() || self.stack.has(ScreenGroup::ReplayList);
        match found {
            Err(error) => self.cx.messages.tell(t!("code-cannot-open"), error.worded()),
            Ok(_) if is_busy => self.cx.messages.mention(t!("code-needs-the-menu")),
            Ok(shared) => {
                self.stack.close(ScreenGroup::Tracks);
                self.open(Tracks::opening(&shared));
            }
        }
    }

    /// Does what suits a file that was dropped on the window or chosen.
    pub(crate) fn open_file(&mut self, path: &Path) {
        let path = whole_path(path);
        let is_folder = path.is_dir();
        if !is_folder && !path.is_file() {
            return self.cx.messages.tell(t!("dialog-cannot-open"), t!("dialog-cannot-open-why"));
        }
        self.stack.close(ScreenGroup::FileDialog);
        self.cx.own_files.last_folder =
            if is_folder { Some(&*path) } else { path.parent() }.map(Path::to_owned);
        let is_in_replays = self.stack.has(ScreenGroup::ReplayList) && self.cx.trial.is_none();
        let extension = path.extension().filter(|_| !is_folder).unwrap_or_default();
        // Some chats turn a long message into such a file.
        let code =
            extension.eq_ignore_ascii_case("txt").then(|| SharedTrack::find_in_file(&path).ok()).flatten();
        if let Some(found) = code.filter(|found| !matches!(found, Err(CodeError::NoCode))) {
            return self.open_code(found);
        }
        match extension.to_string_lossy().to_lowercase().as_str() {
            REPLAY_EXTENSION if self.cx.room.is_some() => {
                self.cx.messages.mention(t!("notice-replay-in-room"))
            }
            REPLAY_EXTENSION if is_in_replays => self.open(OpeningReplay::to_watch(path)),
            REPLAY_EXTENSION => self.open(OpeningReplay::to_race(path)),
            "toml" => self.cx.own_files.open(path),
            _ if self.is_racing_in_room() => {
                self.waiting_map = Some(path);
                self.cx.messages.mention(t!("notice-map-waits"));
            }
            _ if is_folder => self.open(FileChooser::for_map(&self.cx)),
            _ => self.open(Import::new(path, is_in_replays)),
        }
    }
}
