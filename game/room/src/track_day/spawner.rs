//! On the host of a track day: spawns and removes cars as players come and go, and records laps. It keeps no state, so
//! a new host who has only some of the cars can carry on.

use glam::Vec3;
use hairpin_netcode::{Identity, MatchId, Player, PlayerId, Presence, PublicKey, State, TickEvent};
use hairpin_sim::{CarId, CarState, Entities, Entity, Entry, SpawnArea};

use super::object_of;
use super::timesheet::{DriverInfo, DriverKey, Timesheet, TimesheetChange};
use crate::game::setup::Setup;
use crate::game::{Hairpin, MatchEvent};
use crate::lobby::points::Points;
use crate::lobby::seats::{self, Person};
use crate::lobby::{Lobby, PlayerInfo};
use crate::{Livery, MAX_TRACK_DAY_PLAYERS, RaceInfo};

/// The laps that the cars have done and the timesheet does not show yet.
pub(crate) fn laps_due(timesheet: &Timesheet, entities: &[Entity]) -> Vec<TimesheetChange> {
    let due = |car: &CarState| {
        let laps = car.laps_done().min(u16::MAX.into()) as u16;
        (laps > 0 && timesheet.score(car.id())?.this_outing != laps)
            .then(|| TimesheetChange::Laps(car.id(), laps, car.best_lap()))
    };
    entities.cars().filter_map(due).collect()
}

/// The events for the tick after `state`. `players` are those who have seats. Of a split track day, only the part that
/// [`leads`](hairpin_netcode::Node::leads_parts) has the AI.
pub(crate) fn host_events(
    info: &RaceInfo,
    state: &State<Hairpin>,
    lobby: &Lobby,
    players: &[&Player<PlayerInfo>],
    current: MatchId,
    leads: Option<bool>,
) -> Vec<TickEvent<Hairpin>> {
    let Some(timesheet) = state.shared().timesheet() else { return Vec::new() };
    let mut spawner =
        Spawner { info, state, timesheet, events: Vec::new(), cars: Vec::new(), viewpoints: Vec::new() };
    laps_due(timesheet, state.objects()).into_iter().for_each(|event| spawner.emit(event));

    let people = seats::people(players, MAX_TRACK_DAY_PLAYERS);
    let (rules, points) =
        (info.race.rules(), people.iter().map(|person| lobby.points.of(&person.contestant())));
    let field = points.chain(info.setup.grid.iter().map(|starter| starter.points));
    let playing = people.iter().zip(lobby.teams.of(&people)).filter(|(person, _)| !person.sits_out);
    let requests = playing.take(MAX_TRACK_DAY_PLAYERS).filter_map(|(person, team)| {
        let player = players.iter().find(|player| player.id == person.player)?;
        let driver = driver(&info.setup, player.key, person);
        // A late arrival has no fixed team in the lobby, and must not change sides as others come and go.
        let earlier = timesheet.participants.iter().find(|it| it.driver.key == driver.key);
        let team = earlier.and_then(|it| it.driver.team).or(rules.teams.then_some(team));
        let points = lobby.points.of(&person.contestant());
        let driver = DriverInfo { team, points, ..driver };
        let handicap = if rules.help.handicap { Points::handicap(points, field.clone()) } else { 0 };
        let entry = Entry { model: driver.model, aids: person.aids, team, handicap };
        Some(SpawnRequest {
            driver,
            entry,
            can_drive: player.loaded == Some(current) && player.presence == Presence::Here,
        })
    });
    let requests: Vec<_> = requests.collect();
    let mut free = spawner.remove_leavers(&requests).into_iter();
    requests.into_iter().for_each(|request| spawner.admit(request, &mut free));
    match leads {
        Some(true) => spawner.respawn_ai(),
        Some(false) => {
            let ai = state.slots().iter().take_while(|slot| (slot.id.0 as usize) < info.setup.grid.len());
            spawner.events.extend(ai.map(|slot| TickEvent::Remove(slot.id)));
        }
        None => {}
    }
    spawner.events
}

/// The events that let one person on to the track. There are none unless the mode is open.
pub(crate) fn arrival(info: &RaceInfo, state: &State<Hairpin>, person: &Person) -> Vec<TickEvent<Hairpin>> {
    let Some(timesheet) = state.shared().timesheet() else { return Vec::new() };
    let mut spawner =
        Spawner { info, state, timesheet, events: Vec::new(), cars: Vec::new(), viewpoints: Vec::new() };
    let driver = driver(&info.setup, Identity::generate().public_key(), person);
    let entry = Entry { model: driver.model, aids: person.aids, ..Entry::default() };
    let mut free = spawner.remove_leavers(&[]).into_iter();
    spawner.admit(SpawnRequest { driver, entry, can_drive: true }, &mut free);
    spawner.events
}

fn driver(setup: &Setup, key: PublicKey, person: &Person) -> DriverInfo {
    DriverInfo {
        key: DriverKey::of(key, person.seat),
        player: person.player,
        seat: person.seat,
        name: person.name.clone(),
        colour: person.colour,
        // The room's own choice of number changes as others come and go, so the slot's is used instead.
        livery: Livery {
            number: person.livery.wanted_number().map_or(0, |_| person.number),
            ..person.livery
        },
        // Where the host has chosen the car, it is the only one.
        model: setup.models.iter().position(|model| *model == person.car).unwrap_or(0) as u8,
        team: None,
        points: 0,
    }
}

/// A person who should have a car on the track.
struct SpawnRequest {
    driver: DriverInfo,
    entry: Entry,
    /// They have loaded the track, and the host hears them. Otherwise they keep any car, but get no new one.
    can_drive: bool,
}

struct Spawner<'a> {
    info: &'a RaceInfo,
    state: &'a State<Hairpin>,
    timesheet: &'a Timesheet,
    events: Vec<TickEvent<Hairpin>>,
    /// The positions of all entities, new cars included, and of the players' cars. They are filled when first needed.
    cars: Vec<Vec3>,
    viewpoints: Vec<(PlayerId, Vec3)>,
}

impl Spawner<'_> {
    fn emit(&mut self, event: TimesheetChange) {
        self.events.push(TickEvent::Game(MatchEvent::Timesheet(event)));
    }

    /// Frees the slots of those who have left. Returns all that are free.
    fn remove_leavers(&mut self, requests: &[SpawnRequest]) -> Vec<CarId> {
        let setup = &self.info.setup;
        let mut free: Vec<_> = (setup.grid.len()..setup.slots()).map(|slot| CarId(slot as u16)).collect();
        for participant in &self.timesheet.participants {
            let Some(slot) = participant.slot else { continue };
            if requests.iter().any(|request| request.driver.key == participant.driver.key) {
                free.retain(|other| *other != slot);
            } else {
                self.emit(TimesheetChange::Leave(slot));
                self.events.push(TickEvent::Remove(object_of(slot)));
            }
        }
        free
    }

    fn admit(&mut self, request: SpawnRequest, free: &mut impl Iterator<Item = CarId>) {
        if !request.can_drive {
            return;
        }
        let known = self
            .timesheet
            .participants
            .iter()
            .find(|it| it.driver.key == request.driver.key && it.slot.is_some());
        let Some(slot) = known.and_then(|participant| participant.slot).or_else(|| free.next()) else {
            return;
        };
        let owner = Some(request.driver.player);
        let index = known
            .and(self.state.index_of(object_of(slot)))
            .filter(|&index| self.state.slots()[index].owner == owner);
        let car = index
            .and_then(|index| self.state.objects()[index].as_car())
            .filter(|car| car.model() == request.entry.model);
        if known.is_none_or(|participant| participant.driver != request.driver) {
            self.emit(TimesheetChange::Enter(slot, request.driver));
        }
        match car.map(CarState::aids) {
            None => self.spawn(slot, owner, request.entry, SpawnArea::BeforeTheLine),
            Some(aids) if aids == request.entry.aids => {}
            Some(_) => {
                self.events.push(TickEvent::Game(MatchEvent::Aids { car: slot, aids: request.entry.aids }))
            }
        }
    }

    /// Replaces the AI cars that were lost in a change of host.
    fn respawn_ai(&mut self) {
        let grid = &self.info.setup.grid;
        if self.state.slots().partition_point(|slot| (slot.id.0 as usize) < grid.len()) == grid.len() {
            return;
        }
        for (slot, starter) in (0..).map(CarId).zip(grid) {
            if self.state.index_of(object_of(slot)).is_none() {
                self.spawn(slot, None, starter.entry(), SpawnArea::OneOf(grid.len()));
            }
        }
    }

    /// Cars that spawn in the same tick may see each other, so that friends start side by side.
    fn spawn(&mut self, slot: CarId, owner: Option<PlayerId>, entry: Entry, area: SpawnArea) {
        if self.cars.is_empty() {
            self.cars = self.state.objects().iter().map(Entity::position).collect();
            let owners = self.state.slots().iter().map(|slot| slot.owner);
            self.viewpoints =
                owners.zip(&self.cars).filter_map(|(owner, place)| Some((owner?, *place))).collect();
        }
        let others = self.viewpoints.iter().filter(|(player, _)| Some(*player) != owner);
        let viewpoints: Vec<_> = others.map(|(_, place)| *place).collect();
        let car = self.info.race.newcomer(slot, entry, area, &self.cars, &viewpoints);
        self.cars.push(car.position());
        self.events.push(TickEvent::Insert(object_of(slot), owner, Entity::Car(car)));
    }
}
