//! What the screens share, and the ways into a room.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use hairpin_input::{Control, Controls};
use hairpin_netcode::{NotARelay, Relay};
use hairpin_render::Camera;
use hairpin_room::{Command, Horn, RaceInfo, RaceOptions, Room, RoomConfig, RoomError, RoomView, Stage};
use hairpin_sim::BodyStyle;
use hairpin_ui::t;

use super::file_manager::FileManager;
use super::messages::Messages;
use super::own_files::OwnFiles;
use super::{Activity, Player, RoomConnection, TrialChoice};
use crate::editor::Editor;
use crate::languages::Languages;
use crate::quality::Quality;
use crate::replay_store::{News, ReplayStore};
use crate::screens::Offered;
use crate::settings::{Records, Settings, Stored};
use crate::ui::catalogue::Catalogue;
use crate::ui::medals::MedalCache;
use crate::wording::Worded;

/// What the command line chose. None of it is remembered.
pub(crate) struct Launch {
    /// The key, the address to bind, the password, the relay and the clock of every room that is entered.
    pub(crate) room: RoomConfig,
    pub(crate) name: Option<String>,
    pub(crate) port: Option<u16>,
}

/// What the window knows in this frame. The screens have no other clock.
#[derive(Clone, Copy)]
pub(crate) struct FrameInfo<'a> {
    pub(crate) now: Instant,
    pub(crate) date: SystemTime,
    pub(crate) controls: &'a Controls,
    /// The controls that have gone down since the last frame, on any device.
    pub(crate) pressed: &'a [Control],
    /// The race whose scene the window has built.
    pub(crate) ready_race: Option<&'a Arc<RaceInfo>>,
    /// The cameras that the race was last drawn with, one for each shot.
    pub(crate) cameras: &'a [Camera],
    /// The race behind the menu.
    pub(crate) demo_race: Option<&'a Arc<RaceInfo>>,
    /// The graphics adapter's name, and the preset that Auto means on it.
    pub(crate) adapter: &'a str,
    pub(crate) auto_quality: Quality,
}

pub(crate) struct Context {
    /// It goes on whichever screen is on top. Set it to `None` to leave the room, which closes its screens.
    pub(crate) room: Option<RoomConnection>,
    /// While time trial is open. Set it to `None` to close its screens.
    pub(crate) trial: Option<TrialChoice>,
    /// While a track is being built. Set it to `None` to close its screen.
    pub(crate) editor: Option<Box<Editor>>,
    /// Dropped after the room, so that it can still save the race that was running.
    pub(crate) player: Player,
    pub(crate) catalogue: Catalogue,
    pub(crate) languages: Languages,
    pub(crate) medals: MedalCache,
    pub(crate) offered: Offered,
    pub(crate) own_files: OwnFiles,
    pub(crate) messages: Messages,
    pub(crate) file_manager: FileManager,
    pub(crate) room_config: RoomConfig,
    port: Option<u16>,
    /// Set it to have a file opened as if it had been dropped on the window.
    pub(crate) chosen_file: Option<PathBuf>,
    /// Set it to the start of a file's name to have a picture of the backdrop saved.
    pub(crate) wanted_picture: Option<String>,
    /// Set it to have this horn sounded once, as on a car of that body.
    pub(crate) wanted_horn: Option<(Horn, BodyStyle)>,
    pub(crate) wants_to_quit: bool,
}

impl Context {
    pub(crate) fn new(launch: Launch, settings: Stored<Settings>, records: Stored<Records>) -> Self {
        Self {
            room: None,
            trial: None,
            editor: None,
            player: Player::new(settings, records, launch.name),
            catalogue: Catalogue::new(),
            languages: Languages::default(),
            medals: MedalCache::default(),
            offered: Offered::default(),
            own_files: OwnFiles::default(),
            messages: Messages::default(),
            file_manager: FileManager::default(),
            room_config: launch.room,
            port: launch.port,
            chosen_file: None,
            wanted_picture: None,
            wanted_horn: None,
            wants_to_quit: false,
        }
    }

    /// Lists the player's own tracks and cars from the game's folder, follows changes to them, and keeps
    /// replays and the profile there.
    pub(crate) fn use_folder(&mut self, home: &Path) {
        self.languages.use_folder(home);
        self.own_files = OwnFiles::in_folder(home);
        self.player.replays = ReplayStore::open(Some(home));
        self.player.career = Stored::open(home);
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.player.settings.value
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.player.settings.value
    }

    pub(crate) fn room_view(&self) -> Option<&RoomView> {
        self.room.as_ref().map(RoomConnection::view)
    }

    /// Does the work that goes on under every screen. `activity` is the top one's.
    pub(super) fn update(&mut self, frame: &FrameInfo, activity: Activity, is_in_replays: bool) {
        // A driver's frames do not wait for the disk.
        if activity != Activity::Driving {
            self.follow_language(frame.now);
        }
        if let Some(room) = &mut self.room {
            room.update(frame, activity, &mut self.player, &mut self.messages);
            let options = &room.view().options;
            self.catalogue.include(&options.track, options.car.as_ref());
        }
        self.room.take_if(|room| room.tour.as_ref().is_some_and(|attempt| attempt.is_given_up(room.view())));
        for news in self.player.replays.update(&self.player.records.value) {
            match news {
                News::Done(words) => self.messages.mention(words),
                News::Problem(words) => self.messages.tell(t!("dialog-file-problem"), words),
            }
        }
        self.update_own_files(activity, is_in_replays);
        if let Some(trial) = &mut self.trial {
            trial.mention_verdict(&mut self.messages);
            self.catalogue.include(&trial.course.track, Some(&trial.course.car));
        }
    }

    pub(crate) fn race_alone(&mut self, options: RaceOptions) {
        let (profile, writer) = (self.player.driver().profile(), self.player.replays.writer.clone());
        let room = Room::solo(profile, options, writer, self.room_config.clock.clone());
        self.room = Some(RoomConnection::new(room, &self.player));
    }

    pub(crate) fn host(&mut self, options: RaceOptions) {
        self.host_on(self.port.unwrap_or(self.settings().network.port), options);
    }

    pub(crate) fn host_on(&mut self, port: u16, options: RaceOptions) {
        let mut config = self.players_config();
        config.port = port;
        let mut room = RoomConnection::new(Room::host(config, options.clone()), &self.player);
        (room.opening_with, room.is_on_any_port) = (Some(options), port == 0);
        self.room = Some(room);
    }

    pub(crate) fn guest_config(&self, password: &str) -> RoomConfig {
        let mut config = self.players_config();
        password.clone_into(&mut config.password);
        config.own_files = self.catalogue.own_files().cloned().collect();
        config
    }

    fn players_config(&self) -> RoomConfig {
        let mut config = self.room_config.clone();
        (config.profile, config.replays) =
            (self.player.driver().profile(), Some(self.player.replays.writer.clone()));
        config
    }

    /// The relay for this player's invitations: the command line's, or else the setting. None for the public ones.
    pub(crate) fn chosen_relay(&self) -> Option<Result<Relay, NotARelay>> {
        self.room_config.relay.clone().map(Ok).or_else(|| self.settings().network.relay())
    }

    pub(crate) fn invite(&mut self) {
        match self.chosen_relay().transpose() {
            Ok(relay) => self.command_room(Command::Invite(relay)),
            Err(error) => self.messages.tell(t!("settings-relay"), error.worded()),
        }
    }

    /// Gives the room a command, if there is a room, and remembers the choices in it.
    pub(crate) fn command_room(&mut self, command: Command) {
        if let Some(room) = &mut self.room {
            room.remember(&command, &mut self.player.settings.value);
            room.command(command);
        }
    }

    /// Lets go of a room that has closed, and returns why it has. It is for the caller to tell the player.
    pub(crate) fn take_room_error(&mut self) -> Option<RoomError> {
        let Stage::Closed(error) = self.room_view()?.stage.clone() else { return None };
        self.room = None;
        self.messages.sound_error();
        Some(error)
    }

    pub(super) fn report_closed_room(&mut self) {
        let options = self.room.as_ref().and_then(|room| room.opening_with.clone());
        let has_tried_any_port = self.room.as_ref().is_some_and(|room| room.is_on_any_port);
        let Some(error) = self.take_room_error() else { return };
        match (options, &error) {
            (Some(options), RoomError::Listen(_)) if !has_tried_any_port => {
                self.messages.offer_free_port(error.worded(), options)
            }
            (Some(_), _) => self.messages.tell(t!("dialog-cannot-host"), error.worded()),
            (None, _) => self.messages.tell(t!("dialog-room-closed"), error.worded()),
        }
    }
}
