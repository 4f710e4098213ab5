//! What went into each tick: the inputs, and the host's events as the file names them.

use std::collections::BTreeSet;

use hairpin_netcode::{ObjectId, PlayerId, Presence, State, TickEvent};
use hairpin_sim::{CarId, Entities, Entity, Entry, Input, Race, SpawnPoint, Team};
use serde::{Deserialize, Serialize};

use crate::RaceInfo;
use crate::game::aids_as_bits::{aids_from_bits, aids_to_bits};
use crate::game::{Hairpin, MatchEvent};
use crate::track_day::{TimesheetChange, laps_due, object_of};

/// All that turns one state into the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Step {
    pub(super) events: Vec<Event>,
    /// Of every car, in rising order of id.
    pub(super) inputs: Vec<(CarId, Input)>,
}

/// Replays store the names of its variants and fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Back {
        car: u16,
    },
    Absent {
        car: u16,
    },
    Left {
        car: u16,
    },
    /// A car joins a track day, and replaces any that has its id.
    Spawn {
        car: u16,
        player: Option<u32>,
        model: u8,
        aids: u8,
        sections_before_line: u32,
        right: bool,
        #[serde(default)]
        team: Option<Team>,
        #[serde(default)]
        handicap: u8,
    },
    Remove {
        car: u16,
    },
    /// Any [`MatchEvent`].
    #[serde(untagged)]
    Game(MatchEvent),
}

impl Step {
    /// None if `events` alone do not lead from the cars of `before` to those of `after`, as on a guest that is sent
    /// only the nearby cars, or if one of the events cannot be stored.
    pub(super) fn between(
        race: &Race,
        [before, after]: [&State<Hairpin>; 2],
        events: &[TickEvent<Hairpin>],
    ) -> Option<Self> {
        let car_ids =
            |state: &State<Hairpin>| state.objects().cars().map(|car| object_of(car.id())).collect();
        let mut ids: BTreeSet<_> = car_ids(before);
        for event in events {
            match event {
                TickEvent::Insert(id, ..) => _ = ids.insert(*id),
                TickEvent::Remove(id) => _ = ids.remove(id),
                _ => {}
            }
        }
        let events = events.iter().map(|event| Event::of(race, event)).collect::<Option<_>>()?;
        let inputs = after.objects().cars().zip(after.inputs()).map(|(car, input)| (car.id(), *input));
        let has_those_cars = car_ids(after) == ids;
        has_those_cars.then(|| Self { events, inputs: inputs.collect() })
    }

    pub(super) fn input_of(&self, car: ObjectId) -> Input {
        let index = self.inputs.binary_search_by_key(&car, |(id, _)| object_of(*id));
        index.map_or_else(|_| Input::default(), |index| self.inputs[index].1)
    }
}

impl Event {
    fn of(race: &Race, event: &TickEvent<Hairpin>) -> Option<Self> {
        let car = |id: &ObjectId| id.0.try_into().ok();
        Some(match event {
            TickEvent::Game(event) => Self::Game(event.clone()),
            TickEvent::Presence(id, Presence::Here) => Self::Back { car: car(id)? },
            TickEvent::Presence(id, Presence::Absent) => Self::Absent { car: car(id)? },
            TickEvent::Presence(id, Presence::Left) => Self::Left { car: car(id)? },
            TickEvent::Remove(id) => Self::Remove { car: car(id)? },
            TickEvent::Insert(id, owner, Entity::Car(newcomer)) if *id == object_of(newcomer.id()) => {
                let point = race.spawn_point(newcomer)?;
                Self::Spawn {
                    car: newcomer.id().0,
                    player: owner.map(|player| player.0),
                    model: newcomer.model(),
                    aids: aids_to_bits(newcomer.aids()),
                    sections_before_line: point.sections_before_line.try_into().ok()?,
                    right: point.right,
                    team: newcomer.team(),
                    handicap: newcomer.entry().handicap,
                }
            }
            _ => return None,
        })
    }

    /// The netcode's event for the tick after `state`. None for one that no honest host makes, such as a lap that no
    /// car has driven.
    pub(super) fn after(&self, info: &RaceInfo, state: &State<Hairpin>) -> Option<TickEvent<Hairpin>> {
        let (timesheet, object) = (state.shared().timesheet(), |car| object_of(CarId(car)));
        Some(match *self {
            Self::Back { car } => TickEvent::Presence(object(car), Presence::Here),
            Self::Absent { car } => TickEvent::Presence(object(car), Presence::Absent),
            Self::Left { car } => TickEvent::Presence(object(car), Presence::Left),
            Self::Remove { car } => timesheet.map(|_| TickEvent::Remove(object(car)))?,
            Self::Spawn { car, player, model, aids, sections_before_line, right, team, handicap } => {
                timesheet.filter(|_| usize::from(car) < info.slots())?;
                let entry = Entry { model, aids: aids_from_bits(aids), team, handicap };
                let point = SpawnPoint { sections_before_line: sections_before_line as usize, right };
                let newcomer = info.race.newcomer_at(CarId(car), entry, point)?;
                TickEvent::Insert(object(car), player.map(PlayerId), Entity::Car(newcomer))
            }
            Self::Game(MatchEvent::Timesheet(ref change @ TimesheetChange::Laps(..)))
                if !laps_due(timesheet?, state.objects()).contains(change) =>
            {
                return None;
            }
            Self::Game(ref event) => TickEvent::Game(event.clone()),
        })
    }
}
