//! The ways into a room (alone, as host, or by its address), and what follows when it opens or closes.

use std::time::Instant;

use egui::Ui;
use hairpin_input::{Control, Controls};
use hairpin_room::{Command, LanBrowser, RaceOptions, Room, RoomConfig, RoomError, Stage};

use super::visit::{Entrance, Request, Visit};
use super::{Flow, Means, Message, Page, Surroundings};
use crate::ui::screens::{Screen, join, settings};

impl Flow {
    pub(super) fn ask_room(&mut self, command: Command) {
        if let Some(visit) = &mut self.visit {
            visit.ask(command, &mut self.player);
        }
    }

    pub(super) fn race_alone(&mut self, options: RaceOptions) {
        let room = Room::solo(
            self.player.driver().profile(),
            options,
            self.player.replays.writer.clone(),
            self.room_config.clock.clone(),
        );
        self.visit = Some(Visit::new(room, Entrance::Solo, &self.player));
    }

    pub(crate) fn host(&mut self, options: RaceOptions) {
        self.host_on(self.port.unwrap_or(self.settings().network.port), options);
    }

    pub(super) fn host_on(&mut self, port: u16, options: RaceOptions) {
        let mut config = self.room_config.clone();
        (config.profile, config.port) = (self.player.driver().profile(), port);
        config.replays = Some(self.player.replays.writer.clone());
        let room = Room::host(config, options.clone());
        self.visit = Some(Visit::new(room, Entrance::Host(options), &self.player));
    }

    pub(super) fn guest_config(&self, password: &str) -> RoomConfig {
        let mut config = self.room_config.clone();
        (config.profile, config.password) = (self.player.driver().profile(), password.to_owned());
        config.replays = Some(self.player.replays.writer.clone());
        config.own_files = self.catalogue.own_files().cloned().collect();
        config
    }

    pub(crate) fn join(&mut self, address: &str, password: String) {
        let address = address.trim().to_owned();
        let room = Room::join(self.guest_config(&password), &address);
        let form = join::Form { address: address.clone(), ..join::Form::default() };
        match &mut self.page {
            Page::Join(old, _) => **old = form,
            Page::Menu | Page::Online(_) => self.open_join(form),
        }
        let entrance = Entrance::Join { address, gave_password: !password.is_empty() };
        self.visit = Some(Visit::new(room, entrance, &self.player));
    }

    pub(super) fn open_join(&mut self, form: join::Form) {
        let on_the_lan = !self.room_config.bind.is_some_and(|ip| ip.is_loopback());
        let warn = |error: &_| tracing::warn!("cannot look for games on the LAN: {error}");
        let browser = on_the_lan.then(LanBrowser::open).and_then(|opened| opened.inspect_err(warn).ok());
        self.page = Page::Join(Box::new(form), browser);
    }

    pub(super) fn show_join(&mut self, ui: &mut Ui) {
        let Page::Join(form, browser) = &mut self.page else { return };
        let games = browser.as_mut().map(LanBrowser::games);
        let screen = join::Screen {
            recent: &self.player.settings.value.network.recent,
            games: games.as_deref(),
            catalogue: &self.catalogue,
            connecting: self.visit.is_some(),
        };
        match screen.show(ui, form) {
            Some(join::Action::Connect { address, password }) => self.join(&address, password),
            Some(join::Action::Cancel) => self.visit = None,
            Some(join::Action::Back) => self.page = Page::Menu,
            None => {}
        }
    }

    pub(super) fn update_visit(&mut self, now: Instant, controls: &Controls, pressed: &[Control]) {
        let Some(visit) = &mut self.visit else { return };
        let was_connecting = visit.view().stage == Stage::Connecting;
        let was_counting = visit.view().starts_in.is_some();
        visit.update(now, controls, pressed, &mut self.player, &mut self.notices);
        let view = visit.view();
        // The lobby and the results show the countdown themselves.
        let is_elsewhere =
            !matches!(self.screen, Screen::Lobby | Screen::Results | Screen::Online | Screen::Join);
        if let Some(seconds) = view.starts_in.filter(|_| !was_counting && is_elsewhere) {
            self.notices.push(format!("The next race starts in {seconds} s"));
        }
        self.catalogue.include(&view.options.track, view.options.car.as_ref());
        if view.stage == Stage::Connecting {
            return;
        }
        match (view.stage.clone(), was_connecting.then(|| visit.entrance().clone())) {
            (Stage::Closed(error), entrance) => self.closed(&error, entrance),
            (_, Some(Entrance::Join { address, .. })) => {
                self.settings_mut().network.remember(&address);
                self.page = Page::Menu;
            }
            _ => {}
        }
    }

    /// `entrance` is how the player was trying to get in, if they never did.
    fn closed(&mut self, error: &RoomError, entrance: Option<Entrance>) {
        (self.visit, self.settings_tab) = (None, None);
        self.error_to_sound = true;
        match (entrance, &mut self.page) {
            (Some(Entrance::Join { gave_password, .. }), Page::Join(form, _)) => {
                form.password = error.needs_password().then(String::new);
                form.error = match error.needs_password() {
                    true => {
                        gave_password.then(|| "That is not the password. Ask the host for it.".to_owned())
                    }
                    false => Some(error.to_string()),
                };
            }
            (Some(Entrance::Online { attempt, .. }), Page::Online(online)) => online.failed(attempt, error),
            (Some(Entrance::Host(options)), _) => {
                let retry = matches!(error, RoomError::Listen(_)).then_some(options);
                self.messages.push_back(Message { title: "Cannot host", words: error.to_string(), retry });
            }
            _ => self.tell("You are out of the room", error.to_string()),
        }
    }

    pub(super) fn show_room(&mut self, ui: &mut Ui, around: &Surroundings) {
        let means = Means { player: &mut self.player, catalogue: &self.catalogue, around };
        match self.visit.as_mut().and_then(|visit| visit.show(ui, means)) {
            Some(Request::Settings) => self.settings_tab = Some(settings::Tab::default()),
            Some(Request::Replay) => self.watch_this_race(),
            Some(Request::Leave) => self.visit = None,
            None => {}
        }
    }
}
