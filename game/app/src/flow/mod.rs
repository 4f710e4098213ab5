//! The way through the game: which screen shows, and what each of its actions does.
//!
//! It knows no window and no GPU, so tests drive it through its screens against real rooms.

mod backdrop;
mod chooser;
mod devices;
mod files;
mod importing;
mod modes;
mod online;
mod party;
mod player;
mod race;
mod rooms;
#[cfg(test)]
mod tests;
mod trial;
mod viewer;
mod visit;
mod watcher;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use egui::Ui;
use hairpin_render::Camera;
use hairpin_room::{Command, LanBrowser, RaceInfo, RaceOptions, RoomConfig, RoomView, Stage};

pub(crate) use self::backdrop::{Backdrop, Shot};
use hairpin_input::{Control, Controls};
use hairpin_ui::focus::Feedback;
use hairpin_ui::notices::Notices;
use hairpin_ui::{focus, page, widgets};

use self::player::Player;
use self::visit::Visit;
use crate::quality::Quality;
use crate::settings::{Records, Settings, Stored};
use crate::ui::catalogue::Catalogue;
use crate::ui::screens::{Screen, controls, join, menu, settings};

/// What the command line chose. None of it is remembered.
pub(crate) struct Launch {
    /// The key, the address to bind and the password of every room that is entered.
    pub(crate) room: RoomConfig,
    pub(crate) name: Option<String>,
    pub(crate) port: Option<u16>,
}

/// What the screens need to know of the window.
pub(crate) struct Surroundings<'a> {
    pub(crate) controls: &'a Controls,
    /// The cameras that the race was drawn with, one for each shot.
    pub(crate) cameras: &'a [Camera],
    /// The track behind the menu.
    pub(crate) showing: Option<&'a str>,
    pub(crate) adapter: &'a str,
    pub(crate) auto_quality: Quality,
}

/// What the screens of a room or a trial work with.
struct Means<'a> {
    player: &'a mut Player,
    catalogue: &'a Catalogue,
    around: &'a Surroundings<'a>,
}

/// Where the player is when not in a room.
enum Page {
    Menu,
    Join(Box<join::Form>, Option<LanBrowser>),
    Online(Box<online::Online>),
}

struct Message {
    title: &'static str,
    words: String,
    /// A race that could not be hosted, and can be tried on another port.
    retry: Option<RaceOptions>,
}

pub(crate) struct Flow {
    room_config: RoomConfig,
    port: Option<u16>,
    catalogue: Catalogue,
    files: files::Files,
    page: Page,
    visit: Option<Visit>,
    modes: modes::Modes,
    /// Dropped after those two, so that it can still save the race or the trial that they end.
    player: Player,
    /// The settings, when they are open over the menu or a race.
    settings_tab: Option<settings::Tab>,
    controls_form: controls::Form,
    messages: VecDeque<Message>,
    notices: Notices,
    error_to_sound: bool,
    screen: Screen,
    quit: bool,
}

impl Flow {
    pub(crate) fn new(launch: Launch, settings: Stored<Settings>, records: Stored<Records>) -> Self {
        Self {
            player: Player::new(settings, records, launch.name),
            room_config: launch.room,
            port: launch.port,
            catalogue: Catalogue::new(),
            files: files::Files::default(),
            page: Page::Menu,
            visit: None,
            modes: modes::Modes::default(),
            settings_tab: None,
            controls_form: controls::Form::default(),
            messages: VecDeque::new(),
            notices: Notices::default(),
            error_to_sound: false,
            screen: Screen::Menu,
            quit: false,
        }
    }

    pub(crate) fn unsaved(launch: Launch) -> Self {
        Self::new(launch, Stored::in_memory(Settings::default()), Stored::in_memory(Records::default()))
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.player.settings.value
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.player.settings.value
    }

    /// The screen that was last shown.
    pub(crate) fn screen(&self) -> Screen {
        self.screen
    }

    pub(crate) fn room(&self) -> Option<&RoomView> {
        self.visit.as_ref().map(Visit::view)
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    /// Returns once every room has been left in good order, and all that there is to save is saved.
    pub(crate) fn shut_down(mut self) {
        self.visit = None;
        // A room hands over its replay as it ends, so the player's files are closed only after this.
        hairpin_room::wait_for_left_rooms();
    }

    /// Whether keys and pads now work the car, and not a menu.
    pub(crate) fn is_driving(&self) -> bool {
        self.visit.as_ref().is_some_and(Visit::is_driving) || self.modes.is_driving()
    }

    /// Stops the player with a message until they dismiss it.
    pub(crate) fn tell(&mut self, title: &'static str, words: impl Into<String>) {
        self.messages.push_back(Message { title, words: words.into(), retry: None });
        self.error_to_sound = true;
    }

    /// Mentions something in a corner.
    pub(crate) fn mention(&mut self, words: impl Into<String>) {
        self.notices.push(words);
    }

    /// For when the player cannot be driving: the window is behind another, or the pad is gone.
    pub(crate) fn interrupt(&mut self) {
        self.visit.iter_mut().for_each(Visit::interrupt);
        self.modes.interrupt();
    }

    /// The window has built the scene of this race.
    pub(crate) fn race_is_ready(&mut self, info: &Arc<RaceInfo>) {
        self.visit.iter_mut().for_each(|visit| visit.race_is_ready(info));
        self.modes.race_is_ready(info);
    }

    /// Call once a frame, before [`Self::backdrop`] and [`Self::show`].
    pub(crate) fn update(&mut self, now: Instant, controls: &Controls, pressed: &[Control]) {
        if self.settings_tab != Some(settings::Tab::Controls) {
            self.controls_form = controls::Form::default();
        }
        self.controls_form.update(controls, &mut self.player.settings.value.controls, now);
        self.update_visit(now, controls, pressed);
        self.update_online();
        self.update_modes(now, controls, pressed);
        self.update_files();
        for problem in self.player.save_changes(now) {
            self.tell("A file needs your attention", problem);
        }
    }

    pub(crate) fn backdrop(&self) -> Backdrop<'_> {
        let in_room = self.visit.as_ref().and_then(|visit| visit.backdrop(self.settings(), &self.catalogue));
        self.modes_backdrop().or(in_room).unwrap_or(Backdrop::Demo)
    }

    /// Shows the screens and carries out what is asked on them. Returns the sounds to play.
    pub(crate) fn show(&mut self, ui: &mut Ui, around: &Surroundings) -> Vec<Feedback> {
        focus::frame(ui, around.controls.device(), |ui| {
            if std::mem::take(&mut self.error_to_sound) {
                focus::cue(ui.ctx(), Feedback::Error);
            }
            let in_room = self.visit.as_ref().and_then(Visit::screen);
            let in_modes = self.modes.screen();
            // A dialog would take the keys from a driver, so it waits for the end of the race.
            if in_modes.or(in_room) != Some(Screen::Race) {
                self.show_message(ui);
            }
            let errand = self.errand_screen();
            self.screen = match (&self.page, errand.or(in_modes).or(in_room)) {
                _ if self.settings_tab.is_some() => Screen::Settings,
                (_, Some(screen)) => screen,
                (Page::Menu, None) => Screen::Menu,
                (Page::Join(..), None) => Screen::Join,
                (Page::Online(_), None) => Screen::Online,
            };
            page::show(ui, egui::Id::unique(self.screen), |ui| match self.settings_tab {
                Some(tab) => self.show_settings(ui, tab, around),
                None if errand.is_some() => self.show_errand(ui),
                None if in_modes.is_some() => self.show_modes(ui, around),
                None if in_room.is_some() => self.show_room(ui, around),
                None => match self.page {
                    Page::Menu => self.show_menu(ui, around),
                    Page::Join(..) => self.show_join(ui),
                    Page::Online(_) => self.show_online(ui),
                },
            });
            self.notices.show(ui, matches!(self.screen, Screen::Race | Screen::Replay));
        })
    }

    fn show_message(&mut self, ui: &Ui) {
        let Some(message) = self.messages.front() else { return };
        let answer = match message.retry {
            Some(_) => widgets::confirm(ui, message.title, &message.words, hairpin_ui::t!("use-a-free-port")),
            None => widgets::message(ui, message.title, &message.words).then_some(false),
        };
        let Some(retry) = answer else { return };
        if let Some(options) = self.messages.pop_front().and_then(|message| message.retry).filter(|_| retry) {
            self.host_on(0, options);
        }
    }

    fn show_settings(&mut self, ui: &mut Ui, tab: settings::Tab, around: &Surroundings) {
        let screen = settings::Screen {
            tab,
            settings: &Settings { driver: self.player.driver(), ..self.settings().clone() },
            legends: self.player.legends(around.controls),
            adapter: around.adapter,
            auto_quality: around.auto_quality,
        };
        match screen.show(ui, &mut self.controls_form) {
            Some(settings::Action::Open(tab)) => self.settings_tab = Some(tab),
            Some(settings::Action::Change(settings)) => self.player.set_settings(*settings),
            Some(settings::Action::Back) => self.settings_tab = None,
            None => {}
        }
        // A race that ends meanwhile does not close the settings, but the next one must not start behind them.
        if self.room().is_some_and(|view| view.stage == Stage::Loading) {
            self.settings_tab = None;
        }
    }

    fn show_menu(&mut self, ui: &mut Ui, around: &Surroundings) {
        // The menu stays up for the moment that a room takes to open.
        let series = self.settings().championship.championship();
        match menu::show(ui, around.showing, &series).filter(|_| self.visit.is_none()) {
            Some(menu::Action::Quick) => {
                self.race_alone(self.catalogue.options(&self.settings().solo));
                self.ask_room(Command::Start);
            }
            Some(menu::Action::Championship) => {
                self.race_alone(self.catalogue.options(&self.settings().championship.rules));
                self.ask_room(Command::SetChampionship(Some(series)));
            }
            Some(menu::Action::Solo) => self.race_alone(self.catalogue.options(&self.settings().solo)),
            Some(menu::Action::Host) => self.host(self.catalogue.options(&self.settings().hosted)),
            Some(menu::Action::Trial) => self.open_trial(),
            Some(menu::Action::Replays) => self.open_replays(),
            Some(menu::Action::Import) => self.choose_map(),
            Some(menu::Action::Join) => self.open_join(join::Form::default()),
            Some(menu::Action::Online) => self.open_online(None),
            Some(menu::Action::Settings) => self.settings_tab = Some(settings::Tab::default()),
            Some(menu::Action::Quit) => self.quit = true,
            None => {}
        }
    }
}
