//! What the host does to make the cars match the people, and the sheet the cars. It remembers nothing, so a
//! successor who has only some of the cars does the same.

use glam::Vec3;
use hairpin_netcode::{MatchId, Player, PlayerId, Presence, State, TickEvent};
use hairpin_sim::{CarId, CarState, Entities, Entity, Entry, SpawnArea};

use super::object_of;
use super::sheet::{Badge, Note, Sheet, Tag};
use crate::game::setup::Setup;
use crate::game::{Deed, Hairpin};
use crate::lobby::Card;
use crate::lobby::seats::{self, Person};
use crate::{MAX_TRACK_DAY_PLAYERS, RaceInfo};

/// The laps that the cars have done and the sheet does not show yet.
pub(crate) fn laps_due(sheet: &Sheet, entities: &[Entity]) -> Vec<Note> {
    let due = |car: &CarState| {
        let laps = car.laps_done().min(u16::MAX.into()) as u16;
        (laps > 0 && sheet.score(car.id())?.this_outing != laps)
            .then(|| Note::Laps(car.id(), laps, car.best_lap()))
    };
    entities.cars().filter_map(due).collect()
}

/// The events for the tick after `state`. `players` are those who have seats.
pub(crate) fn orders(
    info: &RaceInfo,
    state: &State<Hairpin>,
    players: &[&Player<Card>],
    current: MatchId,
) -> Vec<TickEvent<Hairpin>> {
    let Some(sheet) = state.shared().sheet() else { return Vec::new() };
    let mut marshal = Marshal { info, state, sheet, events: Vec::new(), cars: Vec::new(), eyes: Vec::new() };
    laps_due(sheet, state.objects()).into_iter().for_each(|note| marshal.note(note));

    let people = seats::people(players, MAX_TRACK_DAY_PLAYERS);
    let wishes = people.iter().take(MAX_TRACK_DAY_PLAYERS).filter_map(|person| {
        let player = players.iter().find(|player| player.id == person.player)?;
        let badge = badge(&info.setup, player, person);
        let entry = Entry { model: badge.model, aids: person.aids };
        Some(Wish {
            badge,
            entry,
            can_drive: player.loaded == Some(current) && player.presence == Presence::Here,
        })
    });
    let wishes: Vec<_> = wishes.collect();
    let mut free = marshal.see_off(&wishes).into_iter();
    wishes.into_iter().for_each(|wish| marshal.grant(wish, &mut free));
    marshal.fetch_the_ai();
    marshal.events
}

fn badge(setup: &Setup, player: &Player<Card>, person: &Person) -> Badge {
    Badge {
        tag: Tag::of(player.key, person.seat),
        player: player.id,
        seat: person.seat,
        name: person.name.clone(),
        colour: person.colour,
        // Where the host has chosen the car, it is the only one.
        model: setup.models.iter().position(|model| *model == person.car).unwrap_or(0) as u8,
    }
}

/// Someone who wants to be on the track.
struct Wish {
    badge: Badge,
    entry: Entry,
    /// They have loaded the track, and the host hears them. Otherwise they keep any car, but are given none.
    can_drive: bool,
}

struct Marshal<'a> {
    info: &'a RaceInfo,
    state: &'a State<Hairpin>,
    sheet: &'a Sheet,
    events: Vec<TickEvent<Hairpin>>,
    /// Where the cars are, the new ones included, and where people watch from. Made when first needed.
    cars: Vec<Vec3>,
    eyes: Vec<(PlayerId, Vec3)>,
}

impl Marshal<'_> {
    fn note(&mut self, note: Note) {
        self.events.push(TickEvent::Game(Deed::Timesheet(note)));
    }

    /// Frees the bays of those who have left. Returns all that are free.
    fn see_off(&mut self, wishes: &[Wish]) -> Vec<CarId> {
        let setup = &self.info.setup;
        let mut free: Vec<_> = (setup.grid.len()..setup.bays()).map(|bay| CarId(bay as u16)).collect();
        for visitor in &self.sheet.visitors {
            let Some(bay) = visitor.bay else { continue };
            if wishes.iter().any(|wish| wish.badge.tag == visitor.badge.tag) {
                free.retain(|other| *other != bay);
            } else {
                self.note(Note::Leave(bay));
                self.events.push(TickEvent::Remove(object_of(bay)));
            }
        }
        free
    }

    fn grant(&mut self, wish: Wish, free: &mut impl Iterator<Item = CarId>) {
        if !wish.can_drive {
            return;
        }
        let known = self.sheet.visitors.iter().find(|it| it.badge.tag == wish.badge.tag && it.bay.is_some());
        let Some(bay) = known.and_then(|visitor| visitor.bay).or_else(|| free.next()) else { return };
        let owner = Some(wish.badge.player);
        let index = known
            .and(self.state.index_of(object_of(bay)))
            .filter(|&index| self.state.slots()[index].owner == owner);
        let car = index
            .and_then(|index| self.state.objects()[index].as_car())
            .filter(|car| car.model() == wish.entry.model);
        if known.is_none_or(|visitor| visitor.badge != wish.badge) {
            self.note(Note::Enter(bay, wish.badge));
        }
        match car.map(CarState::aids) {
            None => self.send_out(bay, owner, wish.entry, SpawnArea::BeforeTheLine),
            Some(aids) if aids == wish.entry.aids => {}
            Some(_) => self.events.push(TickEvent::Game(Deed::Aids { car: bay, aids: wish.entry.aids })),
        }
    }

    /// Replaces the AI cars that were lost with the last host.
    fn fetch_the_ai(&mut self) {
        let grid = &self.info.setup.grid;
        if self.state.slots().partition_point(|slot| (slot.id.0 as usize) < grid.len()) == grid.len() {
            return;
        }
        for (bay, starter) in (0..).map(CarId).zip(grid) {
            if self.state.index_of(object_of(bay)).is_none() {
                self.send_out(bay, None, starter.entry(), SpawnArea::OneOf(grid.len()));
            }
        }
    }

    /// Those who are sent out together may see each other, so that friends start side by side.
    fn send_out(&mut self, bay: CarId, owner: Option<PlayerId>, entry: Entry, area: SpawnArea) {
        if self.cars.is_empty() {
            self.cars = self.state.objects().iter().map(Entity::position).collect();
            let owners = self.state.slots().iter().map(|slot| slot.owner);
            self.eyes = owners.zip(&self.cars).filter_map(|(owner, place)| Some((owner?, *place))).collect();
        }
        let others = self.eyes.iter().filter(|(player, _)| Some(*player) != owner);
        let eyes: Vec<_> = others.map(|(_, place)| *place).collect();
        let car = self.info.race.newcomer(bay, entry, area, &self.cars, &eyes);
        self.cars.push(car.position());
        self.events.push(TickEvent::Insert(object_of(bay), owner, Entity::Car(car)));
    }
}
