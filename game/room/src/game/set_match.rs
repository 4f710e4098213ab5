//! A match that is the same every time: one person against AI drivers who are chosen one by one.

use std::sync::Arc;

use hairpin_netcode::{Game, State, TickEvent};
use hairpin_sim::{CarId, Device, Driver, Entities, Input, Rating};

use super::Hairpin;
use super::local_drivers::LocalDrivers;
use super::setup::{DrivenBy, Setup};
use crate::lobby::Lobby;
use crate::lobby::livery::Numbers;
use crate::lobby::seats::Person;
use crate::track_day::{self, laps_due, object_of};
use crate::{Colour, Livery, LocalMatch, Profile, RaceOptions, RaceResults, Role, RoomError};

/// One AI driver of a [`SetMatch`].
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    pub rating: Rating,
    /// With None it has the name and the paint that a room would give it.
    pub looks: Option<(String, Colour, Livery)>,
}

/// What [`Room::set_match`](crate::Room::set_match) starts, however often it is asked to.
#[derive(Clone, Debug, PartialEq)]
pub struct SetMatch {
    options: RaceOptions,
    opponents: Vec<Opponent>,
    seed: u64,
    /// How many start in front of the person. With None it is as in any room.
    ahead: Option<usize>,
}

impl SetMatch {
    /// The `opponents` are in the order of the grid, and the first is never in the person's team. The `seed` decides
    /// their mistakes and the showers. A track day ends once the person has driven the laps in `options`.
    pub fn new(mut options: RaceOptions, opponents: Vec<Opponent>, seed: u64) -> Self {
        options.ai_count = opponents.len() as u16;
        Self { options, opponents, seed, ahead: None }
    }

    /// Puts the person on the grid behind so many of the opponents.
    #[must_use]
    pub fn starting_behind(self, ahead: Option<usize>) -> Self {
        Self { ahead, ..self }
    }

    pub fn options(&self) -> &RaceOptions {
        &self.options
    }

    pub(crate) fn setup(&self, people: Vec<Person>) -> Setup {
        let mut setup = Setup::for_people(&Lobby::new(self.options.clone()), |_| people, self.seed);
        let (ai, humans): (Vec<_>, Vec<_>) =
            setup.grid.iter_mut().partition(|starter| matches!(starter.by, DrivenBy::Ai { .. }));
        let mut numbers = Numbers::default();
        humans.iter().for_each(|human| _ = numbers.claim(human.number));
        for ((starter, opponent), place) in ai.into_iter().zip(&self.opponents).zip(1..) {
            // The person's name and paint change how the room deals seeds, and must not change the race.
            let (rating, seed) = (opponent.rating, self.seed.wrapping_add(place));
            starter.by = DrivenBy::Ai { level: rating.level(), rating: Some(rating), seed };
            if let Some((name, colour, livery)) = opponent.looks.clone() {
                (starter.name, starter.colour, starter.livery) = (name, colour, livery);
            }
            starter.number = numbers.take_from(starter.livery.wanted_number().unwrap_or(starter.number));
        }
        self.keep_colours_apart(&mut setup);
        let own = setup.grid.iter().position(|starter| matches!(starter.by, DrivenBy::Player(..)));
        if let Some((own, ahead)) = own.zip(self.ahead) {
            setup.grid[ahead.min(own)..=own].rotate_right(1);
        }
        setup
    }

    /// An opponent whose looks are not chosen gives way to any other car of its colour.
    fn keep_colours_apart(&self, setup: &mut Setup) {
        let ai = (0..setup.grid.len()).filter(|&index| matches!(setup.grid[index].by, DrivenBy::Ai { .. }));
        for (index, opponent) in Vec::from_iter(ai).into_iter().zip(&self.opponents) {
            let wearers = |colour| setup.grid.iter().filter(|starter| starter.colour == colour).count();
            let free = Colour::PALETTE.into_iter().find(|colour| wearers(*colour) == 0);
            if let Some(free) =
                free.filter(|_| opponent.looks.is_none() && wearers(setup.grid[index].colour) > 1)
            {
                let starter = &mut setup.grid[index];
                (starter.colour, starter.livery) = (free, Livery::made_up(index as u64, free));
            }
        }
    }

    /// Whether it is a track day in which the person has driven all of the laps.
    pub(crate) fn has_had_its_laps(&self, state: &State<Hairpin>) -> bool {
        let own = state.objects().car(CarId(self.options.ai_count));
        !self.options.mode.is_contest() && own.is_some_and(|car| car.laps_done() >= self.options.laps.into())
    }
}

/// A [`SetMatch`] with no room and no clock, in which an AI driver works the person's controls.
pub struct Rehearsal {
    set: SetMatch,
    race: LocalMatch,
    car: CarId,
    stand_in: Driver,
    local_drivers: LocalDrivers,
    /// What a host would put into the next tick.
    events: Vec<TickEvent<Hairpin>>,
}

impl Rehearsal {
    /// The `seed` decides the stand-in's mistakes.
    pub fn new(
        set: &SetMatch,
        profile: &Profile,
        (rating, device, seed): (Rating, Device, u64),
    ) -> Result<Self, RoomError> {
        let race = LocalMatch::of(Hairpin::load(&Arc::new(set.setup(vec![Person::alone(profile)])))?);
        let info = race.info().clone();
        let on_grid = info.entrants.iter().position(|entrant| !entrant.is_ai);
        let car = CarId(on_grid.unwrap_or(info.entrants.len()) as u16);
        let mut local_drivers = LocalDrivers::new(Role::Person, seed);
        local_drivers.enter(info.clone());
        Ok(Self {
            set: set.clone(),
            events: track_day::arrival(&info, &race.state, &Person::alone(profile)),
            stand_in: Driver::rated(&info.race, car, 0, rating, seed, device),
            race,
            car,
            local_drivers,
        })
    }

    /// Advances by one tick.
    pub fn step(&mut self) {
        let (state, info) = (&self.race.state, self.race.info().clone());
        let mut events = std::mem::take(&mut self.events);
        let laps = state.shared().timesheet().map(|timesheet| laps_due(timesheet, state.objects()));
        events.extend(laps.into_iter().flatten().map(|it| TickEvent::Game(super::MatchEvent::Timesheet(it))));
        let controls: Input = self.stand_in.drive(&info.race, state.shared(), state.objects());
        self.race.step_with(&events, |game, state, object| match object == object_of(self.car) {
            true => self.local_drivers.input(state, object, |_| controls),
            false => game.drive(state, object),
        });
    }

    pub fn is_over(&self) -> bool {
        self.race.is_over() || self.set.has_had_its_laps(&self.race.state)
    }

    pub fn race(&self) -> &LocalMatch {
        &self.race
    }

    pub fn results(&self) -> RaceResults {
        self.race.results()
    }
}
