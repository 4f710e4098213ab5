//! The player's stay in one room, from knocking to leaving.

use std::sync::Arc;
use std::time::Instant;

use egui::Ui;
use hairpin_room::{Colour, Command, Connection, Profile, RaceInfo, RaceOptions, Room, RoomView, Stage};
use hairpin_sim::Input;

use super::player::Player;
use super::race::Race;
use super::{Backdrop, Surroundings};
use crate::controls::{Control, Controls};
use crate::settings::{RaceChoices, Settings};
use crate::ui::catalogue::Catalogue;
use crate::ui::hud::{self, Hud};
use crate::ui::notices::Notices;
use crate::ui::screens::{Screen, loading, lobby, network, pause, race, reconnecting, results};

#[derive(Clone)]
pub(super) enum Entrance {
    Solo,
    Host(RaceOptions),
    Join(String),
}

/// What a room's screens can ask that the room cannot do itself.
pub(super) enum Request {
    Settings,
    Leave,
}

pub(super) struct Visit {
    room: Room,
    view: Arc<RoomView>,
    entrance: Entrance,
    /// As the room last heard it.
    profile: Profile,
    race: Option<Race>,
    lobby: lobby::Form,
    in_race: race::Form,
    pause: Option<pause::Form>,
    shows_network: bool,
    /// A port that the host asked for. It is remembered once it has turned out to work.
    wanted_port: Option<u16>,
    /// The serial of the last line of chat that the player has seen.
    chat_seen: u64,
}

impl Visit {
    pub(super) fn new(room: Room, entrance: Entrance, password: String, player: &Player) -> Self {
        let mut lobby = lobby::Form::default();
        lobby.password = password;
        Self {
            room,
            view: Arc::default(),
            entrance,
            profile: player.driver().profile(),
            race: None,
            lobby,
            in_race: race::Form::default(),
            pause: None,
            shows_network: false,
            wanted_port: None,
            chat_seen: 0,
        }
    }

    pub(super) fn view(&self) -> &RoomView {
        &self.view
    }

    pub(super) fn entrance(&self) -> &Entrance {
        &self.entrance
    }

    pub(super) fn has_password(&self) -> bool {
        !self.lobby.password.is_empty()
    }

    /// The screen that the room's stage calls for.
    pub(super) fn screen(&self) -> Option<Screen> {
        match self.view.stage {
            Stage::Connecting | Stage::Closed(_) => None,
            Stage::Lobby => Some(Screen::Lobby),
            Stage::Racing if self.pause.is_some() => Some(Screen::Pause),
            Stage::Racing if self.race.as_ref().is_some_and(|race| race.frame.is_some()) => {
                Some(Screen::Race)
            }
            Stage::Loading | Stage::Racing => Some(Screen::Loading),
            Stage::Results => Some(Screen::Results),
        }
    }

    /// The race is on screen with nothing open over it.
    fn has_controls(&self) -> bool {
        let asking = self.view.connection == Connection::Searching { can_race_alone: true };
        self.screen() == Some(Screen::Race) && self.in_race.chat.is_none() && !asking
    }

    pub(super) fn is_driving(&self) -> bool {
        self.has_controls()
            && self.view.own_car.is_some()
            && !self.race.as_ref().is_some_and(Race::has_finished)
    }

    pub(super) fn interrupt(&mut self) {
        if self.view.is_solo && self.is_driving() {
            self.set_paused(true);
        }
    }

    fn set_paused(&mut self, paused: bool) {
        self.pause = paused.then(pause::Form::default);
        self.room.command(Command::Pause(paused));
    }

    pub(super) fn race_is_ready(&mut self, info: &Arc<RaceInfo>) {
        if let Some(race) = self.race.as_mut().filter(|race| Arc::ptr_eq(&race.info, info) && !race.announced)
        {
            race.announced = true;
            self.room.command(Command::Loaded);
        }
    }

    pub(super) fn update(
        &mut self,
        now: Instant,
        controls: &Controls,
        pressed: &[Control],
        player: &mut Player,
        notices: &mut Notices,
    ) {
        self.view = self.room.view();
        self.follow_race(now, player);
        self.mention_chat(notices);

        let has_controls = self.has_controls();
        self.room.set_input(
            hairpin_room::Seat::FIRST,
            if has_controls { controls.input() } else { Input::default() },
        );
        if let Some(race) = &mut self.race {
            race.work_camera(has_controls.then_some(controls), pressed, &mut player.settings.value.view);
        }
        if !self.view.is_solo {
            self.shows_network ^= pressed.contains(&Control::Network);
            if has_controls && pressed.contains(&Control::Chat) {
                self.in_race.chat = Some(String::new());
            }
        }

        let listening_on = self.view.listening.as_ref().map(|listening| listening.port);
        if let Some(port) = self.wanted_port.take_if(|port| Some(*port) == listening_on) {
            player.settings.value.network.port = port;
        }
        let profile = player.driver().profile();
        if profile != self.profile {
            self.profile = profile.clone();
            self.room.command(Command::SetProfile(profile));
        }
    }

    fn follow_race(&mut self, now: Instant, player: &mut Player) {
        let view = &self.view;
        self.race.take_if(|race| view.race.as_ref().is_none_or(|info| !Arc::ptr_eq(info, &race.info)));
        if let Some(info) = &view.race {
            let race = self.race.get_or_insert_with(|| Race::new(info.clone(), view.own_car, player));
            if let (Stage::Racing | Stage::Results, Some(frame)) = (&view.stage, self.room.frame(now)) {
                race.advance(frame, player);
            }
            if let (Stage::Results, Some(results)) = (&view.stage, &view.results) {
                race.end(results, player);
            }
        }
        if view.stage != Stage::Racing {
            (self.pause, self.in_race.chat) = (None, None);
        }
        if view.stage != Stage::Lobby {
            self.lobby.dialog = None;
        }
    }

    /// The lobby has a chat of its own. Elsewhere new lines show in a corner.
    fn mention_chat(&mut self, notices: &mut Notices) {
        for line in self.view.chat.iter().filter(|line| line.serial > self.chat_seen) {
            match &line.from {
                _ if self.view.stage == Stage::Lobby && !self.view.is_solo => {}
                Some((name, _)) => notices.push(format!("{name}: {}", line.text)),
                None => notices.push(&line.text),
            }
        }
        self.chat_seen = self.view.chat.last().map_or(0, |line| line.serial);
    }

    pub(super) fn backdrop<'a>(
        &'a self,
        settings: &Settings,
        catalogue: &'a Catalogue,
    ) -> Option<Backdrop<'a>> {
        let view = &self.view;
        self.screen()?;
        if view.stage == Stage::Lobby {
            let car = &catalogue.car(&settings.driver.car, view.options.car.as_ref()).spec;
            let number = 1 + view.players.iter().position(|player| player.is_me).unwrap_or(0) as u8;
            return Some(Backdrop::Showroom { car, colour: Colour(settings.driver.colour), number });
        }
        let shot =
            self.race.as_ref().and_then(|race| race.shot(&settings.view, view.stage == Stage::Results));
        Some(shot.map_or(Backdrop::Loading(view.race.as_ref()), Backdrop::Race))
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        catalogue: &Catalogue,
        around: &Surroundings,
    ) -> Option<Request> {
        if let Connection::Searching { can_race_alone } = self.view.connection {
            match reconnecting::show(ui, can_race_alone) {
                Some(reconnecting::Action::CarryOnAlone) => self.room.command(Command::RaceOnAlone),
                Some(reconnecting::Action::Leave) => return Some(Request::Leave),
                None => {}
            }
        }
        let request = match self.screen()? {
            Screen::Lobby => self.show_lobby(ui, player, catalogue, around),
            Screen::Loading => self.show_loading(ui, player, catalogue),
            Screen::Pause => self.show_pause(ui, player, around),
            Screen::Race => self.show_race(ui, player, around),
            Screen::Results => self.show_results(ui, catalogue),
            _ => None,
        };
        if self.shows_network {
            network::show(ui, &self.view.network);
        }
        request
    }

    fn show_lobby(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        catalogue: &Catalogue,
        around: &Surroundings,
    ) -> Option<Request> {
        let screen = lobby::Screen {
            view: &self.view,
            driver: &player.driver(),
            units: player.settings.value.view.units,
            records: &player.records.value,
            catalogue,
            legends: player.legends(around.controls),
        };
        match screen.show(ui, &mut self.lobby)? {
            lobby::Action::SetDriver(driver) => player.set_driver(driver),
            lobby::Action::Room(command) => self.ask(command, player),
            lobby::Action::Leave => return Some(Request::Leave),
        }
        None
    }

    /// Gives the room a command, and remembers the choices in it.
    pub(super) fn ask(&mut self, command: Command, player: &mut Player) {
        let settings = &mut player.settings.value;
        match &command {
            Command::SetOptions(options) if self.view.is_solo => settings.solo = RaceChoices::of(options),
            Command::SetOptions(options) => settings.hosted = RaceChoices::of(options),
            Command::SetPort(port) => self.wanted_port = Some(*port),
            _ => {}
        }
        self.room.command(command);
    }

    fn show_loading(&self, ui: &mut Ui, player: &Player, catalogue: &Catalogue) -> Option<Request> {
        match (loading::Screen { view: &self.view, catalogue, units: player.settings.value.view.units })
            .show(ui)?
        {
            loading::Action::Room(command) => self.room.command(command),
            loading::Action::Leave => return Some(Request::Leave),
        }
        None
    }

    fn show_pause(&mut self, ui: &mut Ui, player: &Player, around: &Surroundings) -> Option<Request> {
        let screen = pause::Screen { view: &self.view, legends: player.legends(around.controls) };
        match screen.show(ui, self.pause.as_mut()?)? {
            pause::Action::Resume => self.set_paused(false),
            pause::Action::Room(command) => self.room.command(command),
            pause::Action::Settings => return Some(Request::Settings),
            pause::Action::Leave => return Some(Request::Leave),
        }
        None
    }

    fn show_race(&mut self, ui: &mut Ui, player: &Player, around: &Surroundings) -> Option<Request> {
        let race = self.race.as_mut()?;
        let legends = player.legends(around.controls);
        let hud = Hud {
            info: &race.info,
            frame: race.frame.as_ref()?,
            followed: race.followed,
            camera: around.camera.as_ref()?,
            units: player.settings.value.view.units,
            driver: self.view.own_car.map(|_| hud::Driver {
                legends,
                record: race.record,
                first_race: race.is_first && !self.shows_network,
            }),
        };
        match (race::Screen { view: &self.view, hud, camera: race.watching, legends })
            .show(ui, &mut self.in_race)?
        {
            race::Action::Pause => self.set_paused(true),
            race::Action::Follow(car) => race.followed = car,
            race::Action::Camera(mode) => race.watching = mode,
            race::Action::Room(command) => self.room.command(command),
        }
        None
    }

    fn show_results(&self, ui: &mut Ui, catalogue: &Catalogue) -> Option<Request> {
        let (Some(race), Some(results)) = (&self.race, &self.view.results) else {
            self.room.command(Command::BackToLobby);
            return None;
        };
        let screen =
            results::Screen { view: &self.view, info: &race.info, results, catalogue, record: race.record };
        self.room.command(screen.show(ui)?);
        None
    }
}
