//! Split screen: several people at one computer. To the netcode they are one player who steers several cars.

use hairpin_netcode::limits::MAX_SEATS;
use hairpin_netcode::{Player, PlayerId, unique_name};
use hairpin_sim::Aids;
use serde::{Deserialize, Serialize};

use crate::lobby::livery::Numbers;
use crate::lobby::{Contestant, PlayerInfo};
use crate::{CarChoice, Colour, Livery, Profile};

/// One of the people at a split screen. The first is the player who joined the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    /// How many people can share a screen.
    pub const COUNT: usize = MAX_SEATS;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What everyone knows of someone who shares a player's screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Companion {
    name: String,
    colour: Colour,
    livery: Livery,
    car: String,
    aids: Aids,
}

impl Companion {
    pub(crate) fn new(profile: &Profile) -> Self {
        Self {
            name: unique_name(&profile.name, std::iter::empty()),
            colour: profile.colour,
            livery: profile.livery,
            car: CarChoice::built_in(&profile.car).unwrap_or_default().id(),
            aids: profile.aids,
        }
    }
}

/// A player or a companion.
pub(crate) struct Person {
    pub(crate) player: PlayerId,
    pub(crate) seat: Seat,
    /// Safe to show, and unique in the room.
    pub(crate) name: String,
    /// Unique too, until the palette runs out.
    pub(crate) colour: Colour,
    pub(crate) livery: Livery,
    /// Unique, until the numbers run out.
    pub(crate) number: u8,
    pub(crate) car: CarChoice,
    pub(crate) aids: Aids,
    pub(crate) sits_out: bool,
}

impl Person {
    /// As a room would seat them if nobody else were there.
    pub(crate) fn alone(profile: &Profile) -> Self {
        Self {
            player: PlayerId::default(),
            seat: Seat::FIRST,
            name: profile.name.clone(),
            colour: profile.colour,
            livery: profile.livery,
            number: profile.paintwork().number,
            car: CarChoice::built_in(&profile.car).unwrap_or_default(),
            aids: profile.aids,
            sits_out: false,
        }
    }

    pub(crate) fn contestant(&self) -> Contestant {
        Contestant::Player(self.player, self.seat)
    }
}

/// How many [`people`] there are, without the work of giving each a name and a colour.
pub(crate) fn head_count<'a>(players: impl Iterator<Item = &'a Player<PlayerInfo>>, most: usize) -> usize {
    let (players, companions) = players.fold((0, 0), |(players, companions), player| {
        (players + 1, companions + player.profile.companions.len().min(Seat::COUNT - 1))
    });
    (players + companions).min(most.max(players))
}

/// Every player, and then their companions until there are `most` people: all second seats before any third.
pub(crate) fn people(players: &[&Player<PlayerInfo>], most: usize) -> Vec<Person> {
    let first = |player: &&Player<PlayerInfo>| Person {
        player: player.id,
        seat: Seat::FIRST,
        name: player.name.clone(),
        colour: player.profile.colour,
        livery: player.profile.livery,
        number: 0,
        car: player.profile.car(),
        aids: player.profile.aids,
        sits_out: player.profile.sits_out,
    };
    let mut people: Vec<Person> = players.iter().map(first).collect();
    for seat in Seat::all().skip(1) {
        for player in players {
            let Some(companion) = player.profile.companions.get(seat.index() - 1) else { continue };
            if people.len() < most {
                people.push(Person {
                    player: player.id,
                    seat,
                    name: unique_name(&companion.name, people.iter().map(|person| person.name.as_str())),
                    colour: companion.colour,
                    livery: companion.livery,
                    number: 0,
                    car: CarChoice::built_in(&companion.car).unwrap_or_default(),
                    aids: companion.aids,
                    sits_out: player.profile.sits_out,
                });
            }
        }
    }
    // Two friends who kept the default colour should not get cars that look the same.
    let mut free = Vec::from_iter(
        Colour::PALETTE
            .into_iter()
            .rev()
            .filter(|colour| people.iter().all(|person| person.colour != *colour)),
    );
    for index in 0..people.len() {
        if !free.is_empty() && people[..index].iter().any(|person| person.colour == people[index].colour) {
            people[index].colour = free.pop().unwrap_or_default();
        }
    }
    let numbers = Numbers::give(people.iter().map(|person| person.livery));
    people.iter_mut().zip(numbers).for_each(|(person, number)| person.number = number);
    people
}

/// The car that most of those who drive have chosen. In a tie it is that of whoever came first.
pub(crate) fn favourite_car(people: &[Person]) -> CarChoice {
    let cars = || people.iter().filter(|person| !person.sits_out).map(|person| &person.car);
    cars()
        .min_by_key(|car| std::cmp::Reverse(cars().filter(|other| other == car).count()))
        .cloned()
        .unwrap_or_default()
}
