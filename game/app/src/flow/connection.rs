//! The window's state while it is in a room. It lives outside the stack, so a race goes on under any screen.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hairpin_input::{Control, Seating};
use hairpin_room::{
    BuildingView, Command, Connection, Mode, Profile, RaceFrame, RaceOptions, Room, RoomView, Seat, Stage,
};
use hairpin_scene::camera::watching;
use hairpin_sim::{CarId, Input, Millis};

use super::match_tally::{MatchReport, MatchTally};
use super::messages::Messages;
use super::record_attempt::RaceRecords;
use super::tour_attempt::TourAttempt;
use super::{Activity, Backdrop, EditorTie, FrameInfo, Player};
use crate::race_view::{FrameSource, RaceView, WATCHING_CAMERAS};
use crate::screens;
use crate::settings::{RaceChoices, SavedPlaylist, Settings};
use crate::wording::Worded;

const BRIEFING: Duration = Duration::from_secs(6);

/// The parts of a room's life that each have a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoomPhase {
    Lobby,
    /// In place of the lobby: the editor, or until the track has come a screen that waits for it.
    Building,
    /// Until the race has a frame to draw.
    Loading,
    Racing,
    Results,
}

pub(crate) struct RoomConnection {
    room: Room,
    view: Arc<RoomView>,
    pub(crate) editor: EditorTie,
    /// Who at this window has which device.
    pub(crate) seating: Seating,
    /// The race that is loading or running, or whose results are shown.
    pub(crate) race: Option<RaceView>,
    records: RaceRecords,
    tally: MatchTally,
    /// The player had finished no lap before this race.
    pub(crate) is_first_race: bool,
    pub(crate) shows_network: bool,
    /// For how long the host or the server has been lost.
    pub(crate) searched_for: Option<Duration>,
    lost_at: Option<Instant>,
    /// The address of the master that led here, if one did.
    pub(crate) master: String,
    /// Its playlist is the championship that a player alone saves.
    pub(crate) is_championship: bool,
    /// If its match is one of the tour's.
    pub(crate) tour: Option<TourAttempt>,
    /// What is typed so far, while the chat's dialog is open.
    pub(crate) chat_draft: Option<String>,
    /// Until then the match does not start, so that the player can read about its mode.
    pub(crate) briefing_ends: Option<Instant>,
    last_mode: Option<Mode>,
    /// The race that is to be hosted, until the port is open.
    pub(super) opening_with: Option<RaceOptions>,
    /// It is hosted on whichever port is free.
    pub(crate) is_on_any_port: bool,
    /// The drivers as they were last sent to the room.
    profile: Profile,
    companions: Vec<Profile>,
    /// A port that the host asked for. It is remembered once it has turned out to work.
    wanted_port: Option<u16>,
    /// The serial of the last line of chat that the player has seen.
    chat_seen: u64,
}

impl RoomConnection {
    pub(crate) fn new(room: Room, player: &Player) -> Self {
        Self {
            room,
            view: Arc::default(),
            editor: EditorTie::None,
            seating: Seating::default(),
            race: None,
            records: RaceRecords::default(),
            tally: MatchTally::default(),
            is_first_race: false,
            shows_network: false,
            searched_for: None,
            lost_at: None,
            master: String::new(),
            is_championship: false,
            tour: None,
            chat_draft: None,
            briefing_ends: None,
            last_mode: None,
            opening_with: None,
            is_on_any_port: false,
            profile: player.driver().profile(),
            companions: Vec::new(),
            wanted_port: None,
            chat_seen: 0,
        }
    }

    /// The room as it was when this frame began.
    pub(crate) fn view(&self) -> &RoomView {
        &self.view
    }

    /// The same, for a caller that also changes the connection.
    pub(crate) fn shared_view(&self) -> Arc<RoomView> {
        self.view.clone()
    }

    /// The latest, while the room is building.
    pub(crate) fn building(&self) -> Option<Arc<BuildingView>> {
        self.room.building()
    }

    /// None before the player is in, and once the room has closed.
    pub(crate) fn phase(&self) -> Option<RoomPhase> {
        match self.view.stage {
            Stage::Connecting | Stage::Closed(_) => None,
            Stage::Lobby if self.view.is_building => Some(RoomPhase::Building),
            Stage::Lobby if self.tour.is_some() => Some(RoomPhase::Loading),
            Stage::Lobby => Some(RoomPhase::Lobby),
            Stage::Racing if self.race.as_ref().and_then(RaceView::frame).is_some() => {
                Some(RoomPhase::Racing)
            }
            Stage::Loading | Stage::Racing => Some(RoomPhase::Loading),
            Stage::Results => Some(RoomPhase::Results),
        }
    }

    /// A driver's best lap here before this race.
    pub(crate) fn record_before(&self, seat: Seat) -> Option<Millis> {
        self.records.before(seat)
    }

    /// Of the match whose results are shown.
    pub(crate) fn report(&self) -> Option<&MatchReport> {
        self.tally.report.as_ref()
    }

    pub(crate) fn race_backdrop(&self, settings: &Settings) -> Backdrop<'_> {
        self.race.as_ref().map_or(Backdrop::Loading(None), |race| race.backdrop(settings))
    }

    pub(crate) fn command(&self, command: Command) {
        self.room.command(command);
    }

    /// Keeps the choices in a command for next time.
    pub(super) fn remember(&mut self, command: &Command, settings: &mut Settings) {
        match command {
            Command::SetOptions(options) if self.is_championship => {
                settings.championship.rules = RaceChoices::of(options)
            }
            Command::SetOptions(options) => {
                let kept = if self.view.is_solo { &mut settings.solo } else { &mut settings.hosted };
                *kept = if self.view.playlist.is_some() {
                    kept.with_rules_of(options)
                } else {
                    RaceChoices::of(options)
                };
            }
            Command::SetPlaylist(Some(rounds)) if !self.is_championship => {
                settings.playlist = SavedPlaylist::of(rounds)
            }
            Command::SetPort(port) => self.wanted_port = Some(*port),
            _ => {}
        }
    }

    /// `activity` is the top screen's.
    pub(super) fn update(
        &mut self,
        frame: &FrameInfo,
        activity: Activity,
        player: &mut Player,
        messages: &mut Messages,
    ) {
        self.view = self.room.view();
        self.update_editor_tie();
        if self.phase().is_some() {
            self.opening_with = None;
        }
        self.lost_at = (self.view.connection != Connection::Good).then(|| self.lost_at.unwrap_or(frame.now));
        self.searched_for = self.lost_at.map(|lost_at| frame.now - lost_at);
        self.shows_network ^= !self.view.is_solo && frame.pressed.contains(&Control::Network);
        self.seating.follow_plugs(frame.controls);
        self.update_race(frame, activity, player);
        self.mention_chat(messages);
        self.send_drivers(player);
        if let Some(attempt) = &mut self.tour {
            return attempt.update(&self.view, &mut player.career.value.tour);
        }

        let settings = &mut player.settings.value;
        if let Some(playlist) = self.view.playlist.as_ref().filter(|_| self.is_championship) {
            settings.championship.keep(playlist, &self.view.points);
        }
        if self.view.is_host && !self.view.is_dedicated && self.view.stage == Stage::Results {
            let kept = match (self.is_championship, self.view.is_solo) {
                (true, _) => &mut settings.championship.rules,
                (false, true) => &mut settings.solo,
                (false, false) => &mut settings.hosted,
            };
            kept.turn = self.view.options.turn;
        }
        let listening_on = self.view.listening.as_ref().map(|listening| listening.port);
        if let Some(port) = self.wanted_port.take_if(|port| Some(*port) == listening_on) {
            settings.network.port = port;
        }
    }

    /// A room that the editor has opened counts as building from the start, and so does its race alone.
    fn update_editor_tie(&mut self) {
        match &mut self.editor {
            EditorTie::None | EditorTie::Building(_) => return,
            EditorTie::Opening(id) if self.view.is_building => return self.editor = EditorTie::Building(*id),
            EditorTie::Opening(_) => {}
            EditorTie::Racing { has_begun } => {
                *has_begun |= !matches!(self.view.stage, Stage::Connecting | Stage::Lobby)
            }
        }
        Arc::make_mut(&mut self.view).is_building = true;
    }

    fn update_race(&mut self, frame: &FrameInfo, activity: Activity, player: &mut Player) {
        let has_controls = matches!(activity, Activity::Driving | Activity::Watching)
            && self.view.stage == Stage::Racing
            && !is_cut_off(&self.view);
        let view = &*self.view;
        self.race.take_if(|race| view.race.as_ref().is_none_or(|info| !Arc::ptr_eq(info, race.info())));
        let Some(info) = &view.race else { return };
        let race = self.race.get_or_insert_with(|| {
            (self.records, self.is_first_race) =
                (RaceRecords::default(), !player.settings.value.learnt.has_raced);
            self.tally = MatchTally::new(self.is_first_race);
            let is_new = self.last_mode.replace(info.mode()) != Some(info.mode());
            self.briefing_ends = (is_new && screens::is_explained(info.mode())).then(|| frame.now + BRIEFING);
            let first_person = info.entrants.iter().position(|entrant| !entrant.is_ai).unwrap_or(0);
            let mut race = RaceView::new(info.clone(), CarId(first_person as u16), &WATCHING_CAMERAS);
            race.director.choose(None);
            race
        });
        self.briefing_ends.take_if(|end| frame.now >= *end);
        if self.briefing_ends.is_some() {
            return;
        }
        race.is_over = view.stage == Stage::Results;
        let device_of = |seat| self.seating.source(seat).filter(|_| has_controls);
        race.update(&mut RoomFrames { room: &self.room, view }, frame, device_of, &mut player.settings.value);

        let Some(latest) = race.frame() else { return };
        self.records.note_frame(info, latest, race.own_cars(), player);
        self.tally.note_frame(view, latest, player);
        player.count_distance(race);
        if let Some(results) = view.results.as_ref().filter(|_| race.is_over) {
            self.records.note_results(results, race.own_cars(), player);
            self.tally.note_results(view, race.own_cars(), self.tour.is_none(), player, frame.date);
        }
        if race.own_cars().is_empty() {
            race.director.followed = watching::follow(latest, race.director.followed);
        }
    }

    /// The lobby has a chat of its own. Elsewhere new lines show in a corner.
    fn mention_chat(&mut self, messages: &mut Messages) {
        for line in self.view.chat.iter().filter(|line| line.serial > self.chat_seen) {
            if self.view.stage != Stage::Lobby || self.view.is_solo || self.view.is_building {
                messages.mention(line.worded());
            }
        }
        self.chat_seen = self.view.chat.last().map_or(0, |line| line.serial);
    }

    /// Tells the room of any change to the names, cars and aids of the people at this window.
    fn send_drivers(&mut self, player: &Player) {
        let profile = player.driver().profile();
        if profile != self.profile {
            self.profile = profile.clone();
            self.room.command(Command::SetProfile(profile));
        }
        let companions =
            Vec::from_iter(self.seating.seats().skip(1).map(|seat| player.driver_in(seat).profile()));
        if companions != self.companions {
            self.companions.clone_from(&companions);
            self.room.command(Command::SetCompanions(companions));
        }
    }
}

/// Whether the host is lost and the player is asked what to do, which takes the controls from a driver.
pub(crate) fn is_cut_off(view: &RoomView) -> bool {
    let Connection::Searching { can_race_alone } = view.connection else { return false };
    can_race_alone || view.online.is_some_and(|online| online.place_in_queue.is_some())
}

/// A room's race, which runs on the room's thread.
struct RoomFrames<'a> {
    room: &'a Room,
    view: &'a RoomView,
}

impl FrameSource for RoomFrames<'_> {
    fn start(&mut self) {
        self.room.command(Command::Loaded);
    }

    fn own_cars(&self) -> &[CarId] {
        &self.view.own_cars
    }

    fn set_input(&mut self, seat: Seat, input: Input) {
        self.room.set_input(seat, input);
    }

    fn frame(&mut self, now: Instant) -> Option<RaceFrame> {
        let frame =
            self.room.frame(now).filter(|_| matches!(self.view.stage, Stage::Racing | Stage::Results))?;
        // After a change of host, a track day's car can be missing until it has been sent out again.
        let lacks_own_car = self.view.own_car().is_some_and(|car| frame.car(car).is_none());
        (!(self.view.race.as_ref()?.mode().is_open() && lacks_own_car)).then_some(frame)
    }
}
