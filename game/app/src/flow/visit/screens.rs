//! Shows a room's screens, and carries out what is asked on them.

use egui::Ui;
use hairpin_room::{Command, Seat};

use super::{Request, Visit};
use crate::flow::player::Player;
use crate::flow::{Means, Shot, Surroundings};
use crate::settings::Driver;
use crate::ui::catalogue::Catalogue;
use crate::ui::hud::split::{self, Pane};
use crate::ui::hud::{self, Hud};
use crate::ui::screens::{Screen, loading, lobby, network, pause, race, reconnecting, results, standings};

impl Visit {
    pub(in crate::flow) fn show(
        &mut self,
        ui: &mut Ui,
        Means { player, catalogue, around }: Means,
    ) -> Option<Request> {
        if let Some((since, now)) = self.search {
            match reconnecting::show(ui, &self.view, now - since) {
                Some(reconnecting::Action::CarryOnAlone) => self.room.command(Command::RaceOnAlone),
                Some(reconnecting::Action::Leave) => return Some(Request::Leave),
                None => {}
            }
        }
        let request = match self.screen()? {
            Screen::Lobby | Screen::Seats => self.show_lobby(ui, Means { player, catalogue, around }),
            Screen::Loading => self.show_loading(ui, player, catalogue),
            Screen::Pause => self.show_pause(ui, Means { player, catalogue, around }),
            Screen::Race => self.show_race(ui, player, around),
            Screen::Results => self.show_results(ui, catalogue),
            Screen::Standings => {
                let screen =
                    standings::Screen { view: &self.view, championship: self.standings()?, catalogue };
                self.room.command(screen.show(ui)?);
                None
            }
            _ => None,
        };
        if self.shows_network {
            network::show(ui, &self.view.network);
        }
        request
    }

    fn show_lobby(&mut self, ui: &mut Ui, Means { player, catalogue, around }: Means) -> Option<Request> {
        let screen = lobby::Screen {
            view: &self.view,
            driver: &player.driver_in(self.party.editing.unwrap_or_default()),
            units: player.settings.value.view.units,
            records: &player.records.value,
            catalogue,
            legends: (player.legends(around.controls)).of_source(self.party.seating.source(Seat::FIRST)?),
        };
        if self.party.editing.is_some() {
            let action = self.party.show(ui, screen, player)?;
            self.party.act(action, around.controls, player);
            return None;
        }
        match screen.show(ui, &mut self.lobby)? {
            lobby::Action::SplitScreen => self.party.open(around.controls),
            lobby::Action::SetDriver(driver) => player.set_driver(driver),
            lobby::Action::Room(command) => self.ask(command, player),
            lobby::Action::Leave => return Some(Request::Leave),
        }
        None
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

    fn show_pause(&mut self, ui: &mut Ui, Means { player, catalogue, around }: Means) -> Option<Request> {
        let (panes, legends) = (self.panes(&player.settings.value), player.legends(around.controls));
        let frame = self.race.as_ref().and_then(|race| race.frame.as_ref());
        let is_past_half_distance = frame.is_some_and(|frame| !frame.scoreboard.is_void);
        let screen = pause::Screen { view: &self.view, is_past_half_distance, legends, catalogue };
        let form = self.pause.as_mut()?;
        let action = match panes.zip(self.race.as_ref()) {
            Some((panes, race)) => {
                split::dividers(ui, panes);
                let sheets = Seat::all().zip(&self.view.own_cars).filter_map(|(seat, car)| {
                    let name = race.frame.as_ref()?.entrants.get(car.index())?.name.as_str();
                    Some((name, legends.of_source(self.party.seating.source(seat)?)))
                });
                screen.show_with(ui, form, &sheets.collect::<Vec<_>>())
            }
            None => screen.show(ui, form),
        };
        match action? {
            pause::Action::Resume => self.set_paused(false),
            pause::Action::Room(command) => self.room.command(command),
            pause::Action::Car(car) => {
                player.set_driver(Driver { car, ..player.driver() });
                self.set_paused(false);
            }
            pause::Action::Settings => return Some(Request::Settings),
            pause::Action::Leave => return Some(Request::Leave),
        }
        None
    }

    fn show_race(&mut self, ui: &mut Ui, player: &Player, around: &Surroundings) -> Option<Request> {
        let (race, settings, seating) = (self.race.as_ref()?, &player.settings.value, &self.party.seating);
        let (shots, legends) = (race.shots(settings, false), player.legends(around.controls));
        let panes = Seat::all().zip(shots.iter().zip(around.cameras)).map(|(seat, (shot, camera))| {
            let source = seating.source(seat).filter(|_| seat.index() < self.view.own_cars.len());
            let driver = source.map(|source| hud::Driver {
                legends: legends.of_source(source),
                record: race.record_in(seat),
                first_race: race.is_first && !self.shows_network && shots.len() == 1,
            });
            let Shot { info, frame, followed, .. } = *shot;
            let hud = Hud { info, frame, followed, camera, units: settings.view.units, driver };
            Pane { hud, is_unplugged: seating.is_unplugged(seat, around.controls) }
        });
        let panes: Vec<_> = panes.collect();
        let screen =
            race::Screen { view: &self.view, hud: panes.first()?.hud, camera: race.watching, legends };
        let action = if let Some(layout) = self.panes(settings) {
            split::show(ui, layout, &panes);
            screen.show_without_hud(ui, &mut self.in_race)
        } else {
            screen.show(ui, &mut self.in_race)
        };
        let race = self.race.as_mut()?;
        match action? {
            race::Action::Pause => self.set_paused(true),
            race::Action::Follow(car) => race.followed = car,
            race::Action::Camera(mode) => race.watching = mode,
            race::Action::Room(command) => self.room.command(command),
        }
        None
    }

    fn show_results(&mut self, ui: &mut Ui, catalogue: &Catalogue) -> Option<Request> {
        let (Some(race), Some(results)) = (&self.race, &self.view.results) else {
            self.room.command(Command::BackToLobby);
            return None;
        };
        let records = &Seat::all().map(|seat| race.record_in(seat)).collect::<Vec<_>>();
        let screen = results::Screen { view: &self.view, info: &race.info, results, catalogue, records };
        match screen.show(ui)? {
            results::Action::Room(command) => self.room.command(command),
            results::Action::Replay => return Some(Request::Replay),
            results::Action::Leave => return Some(Request::Leave),
            results::Action::Standings => self.shows_standings = true,
        }
        None
    }
}
