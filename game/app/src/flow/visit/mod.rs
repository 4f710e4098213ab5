//! The player's stay in one room, from knocking to leaving.

mod screens;

use std::sync::Arc;
use std::time::Instant;

use hairpin_input::{Control, Controls};
use hairpin_room::{
    Championship, Colour, Command, Connection, Profile, RaceInfo, RaceOptions, Room, RoomView, Stage,
};
use hairpin_ui::notices::Notices;

use super::Backdrop;
use super::party::Party;
use super::player::Player;
use super::race::Race;
use crate::settings::{RaceChoices, Settings};
use crate::ui::catalogue::Catalogue;
use crate::ui::panes::Panes;
use crate::ui::screens::online::Attempt;
use crate::ui::screens::{Screen, lobby, pause, race, reconnecting};

#[derive(Clone)]
pub(super) enum Entrance {
    Solo,
    Host(RaceOptions),
    Join { address: String, gave_password: bool },
    Online { master: String, attempt: Attempt },
}

/// What a room's screens can ask that the room cannot do itself.
pub(super) enum Request {
    Settings,
    Replay,
    Leave,
}

pub(super) struct Visit {
    room: Room,
    view: Arc<RoomView>,
    entrance: Entrance,
    pub(super) party: Party,
    /// As the room last heard them.
    profile: Profile,
    companions: Vec<Profile>,
    race: Option<Race>,
    lobby: lobby::Form,
    in_race: race::Form,
    pause: Option<pause::Form>,
    shows_network: bool,
    /// The player has gone on from a round's results to the championship's table.
    shows_standings: bool,
    /// A port that the host asked for. It is remembered once it has turned out to work.
    wanted_port: Option<u16>,
    /// The serial of the last line of chat that the player has seen.
    chat_seen: u64,
    /// When the host or the server was lost, and when that was last so.
    search: Option<(Instant, Instant)>,
}

impl Visit {
    pub(super) fn new(room: Room, entrance: Entrance, player: &Player) -> Self {
        let mut lobby = lobby::Form::default();
        if let Entrance::Online { master, .. } = &entrance {
            lobby.master.clone_from(master);
        }
        Self {
            room,
            view: Arc::default(),
            entrance,
            party: Party::default(),
            profile: player.driver().profile(),
            companions: Vec::new(),
            race: None,
            lobby,
            in_race: race::Form::default(),
            pause: None,
            shows_network: false,
            shows_standings: false,
            wanted_port: None,
            chat_seen: 0,
            search: None,
        }
    }

    pub(super) fn view(&self) -> &RoomView {
        &self.view
    }

    pub(super) fn entrance(&self) -> &Entrance {
        &self.entrance
    }

    /// The screen that the room's stage calls for.
    pub(super) fn screen(&self) -> Option<Screen> {
        match self.view.stage {
            Stage::Connecting | Stage::Closed(_) => None,
            Stage::Lobby if self.party.editing.is_some() => Some(Screen::Seats),
            Stage::Lobby => Some(Screen::Lobby),
            Stage::Racing if self.pause.is_some() => Some(Screen::Pause),
            Stage::Racing if self.race.as_ref().is_some_and(|race| race.frame.is_some()) => {
                Some(Screen::Race)
            }
            Stage::Loading | Stage::Racing => Some(Screen::Loading),
            Stage::Results if self.standings().is_some() => Some(Screen::Standings),
            Stage::Results => Some(Screen::Results),
        }
    }

    fn standings(&self) -> Option<&Championship> {
        self.view.championship.as_ref().filter(|_| self.shows_standings)
    }

    /// The race is on screen with nothing open over it.
    fn has_controls(&self) -> bool {
        self.screen() == Some(Screen::Race) && self.in_race.chat.is_none() && !reconnecting::asks(&self.view)
    }

    pub(super) fn is_driving(&self) -> bool {
        self.has_controls() && !self.race.as_ref().is_none_or(Race::has_finished)
    }

    pub(super) fn is_chatting(&self) -> bool {
        self.in_race.chat.is_some()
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
        let since = self.search.map_or(now, |(since, _)| since);
        self.search = (self.view.connection != Connection::Good).then_some((since, now));
        self.follow_race(now, player);
        self.mention_chat(notices);

        let has_controls = self.has_controls();
        self.party.seating.follow_plugs(controls);
        for seat in self.party.seating.seats() {
            let hands = self.party.seating.source(seat).filter(|_| has_controls).map(|own| controls.of(own));
            self.room.set_input(seat, hands.map(|hands| hands.input()).unwrap_or_default());
            if let Some(race) = &mut self.race {
                race.work_camera(seat, hands, &mut player.settings.value);
            }
        }
        // With others at the window, a restart would throw their race away, and a chat take their controls.
        let is_free_to =
            |control| has_controls && !self.party.seating.is_split() && pressed.contains(&control);
        if self.view.is_solo && is_free_to(Control::Restart) {
            if self.view.championship.is_some() {
                self.room.command(Command::Pause(true));
                self.pause = Some(pause::Form::asking_to_restart());
            } else {
                self.room.command(Command::Start);
            }
        }
        if !self.view.is_solo {
            self.shows_network ^= pressed.contains(&Control::Network);
            if is_free_to(Control::Chat) && !self.view.is_watcher() {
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
        let companions = self.party.companions(player);
        if companions != self.companions {
            self.companions.clone_from(&companions);
            self.room.command(Command::SetCompanions(companions));
        }
    }

    fn follow_race(&mut self, now: Instant, player: &mut Player) {
        let view = &self.view;
        self.race.take_if(|race| view.race.as_ref().is_none_or(|info| !Arc::ptr_eq(info, &race.info)));
        if let Some(info) = &view.race {
            let race = self.race.get_or_insert_with(|| Race::new(info.clone(), &view.own_cars, player));
            if let (Stage::Racing | Stage::Results, Some(frame)) = (&view.stage, self.room.frame(now)) {
                race.advance(frame, &view.own_cars, player);
            }
            if let (Stage::Results, Some(results)) = (&view.stage, &view.results) {
                race.end(results, player);
            }
        }
        self.shows_standings &= view.stage == Stage::Results;
        if let Some(series) = view.championship.as_ref().filter(|_| view.is_solo) {
            player.settings.value.championship.keep(series);
        }
        if view.stage != Stage::Racing {
            (self.pause, self.in_race.chat) = (None, None);
        }
        if view.stage != Stage::Lobby {
            (self.lobby.dialog, self.party.editing) = (None, None);
        }
    }

    /// The lobby has a chat of its own. Elsewhere new lines show in a corner.
    fn mention_chat(&mut self, notices: &mut Notices) {
        for line in self.view.chat.iter().filter(|line| line.serial > self.chat_seen) {
            if self.view.stage != Stage::Lobby || self.view.is_solo {
                notices.push(line.to_string());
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
            let seat = self.party.editing.unwrap_or_default();
            let driver = settings.split.companion(seat).map_or(&settings.driver, |other| &other.driver);
            let car = &catalogue.car(&driver.car, view.options.car.as_ref()).spec;
            let mut people: Vec<_> = view.people().collect();
            people.sort_by_key(|person| person.seat);
            let own = people.iter().position(|person| person.is_me && person.seat == seat);
            // The room changes a paint that someone else has.
            let colour = own.map_or(Colour(driver.colour), |own| people[own].colour);
            return Some(Backdrop::Showroom { car, colour, number: 1 + own.unwrap_or(0) as u8 });
        }
        if let Some((leader, results)) =
            self.standings().and_then(|series| series.table.first()).zip(view.results.as_ref())
            && let Some(entrant) =
                results.rows.iter().map(|row| &row.entrant).find(|entrant| entrant.name == leader.name)
        {
            return Some(Backdrop::Showroom {
                car: &entrant.model,
                colour: entrant.colour,
                number: entrant.number,
            });
        }
        let is_over = view.stage == Stage::Results;
        let shots = self.race.as_ref().map(|race| race.shots(settings, is_over)).unwrap_or_default();
        Some(match (shots.first(), self.panes(settings)) {
            (None, _) => Backdrop::Loading(view.race.as_ref()),
            (Some(shot), None) => Backdrop::Race(*shot),
            (Some(_), Some(panes)) => Backdrop::Split(panes, shots),
        })
    }

    /// `None` unless several drive here now.
    fn panes(&self, settings: &Settings) -> Option<Panes> {
        let panes = Panes { drivers: self.view.own_cars.len(), side_by_side: settings.split.side_by_side };
        (panes.drivers > 1 && self.view.stage == Stage::Racing).then_some(panes)
    }

    /// Gives the room a command, and remembers the choices in it.
    pub(super) fn ask(&mut self, command: Command, player: &mut Player) {
        let settings = &mut player.settings.value;
        match &command {
            Command::SetOptions(options) if self.view.is_solo && self.view.championship.is_some() => {
                settings.championship.rules = RaceChoices::of(options)
            }
            Command::SetOptions(options) if self.view.is_solo => settings.solo = RaceChoices::of(options),
            Command::SetOptions(options) => settings.hosted = RaceChoices::of(options),
            Command::SetPort(port) => self.wanted_port = Some(*port),
            _ => {}
        }
        self.room.command(command);
    }
}
