//! A race, as the netcode sees it.

use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{Game, ObjectId, PlayerId, Pose, Presence, Start, State, Step, TickEvent, clean_text};
use hairpin_sim::{
    Aids, CarChange, CarId, CarSpec, CarState, Device, Driver, Entry, Input, MAX_CARS, Race, RacePhase,
    RaceState, Scratch, TICK_RATE, Telemetry, Track,
};
use serde::{Deserialize, Serialize};

use crate::lobby::{Card, Contestant, Lobby};
use crate::setup::{Setup, Steered};
use crate::sharing::Parcel;
use crate::workshop::{Workshop, unusable};
use crate::{Colour, RoomError, Seat};

/// One car of a race, and who drives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    pub name: String,
    pub colour: Colour,
    /// Painted on the car; below 100.
    pub number: u8,
    pub model: Arc<CarSpec>,
    /// The [id](crate::CarChoice::id) of `model`.
    pub model_id: String,
    pub is_ai: bool,
    pub player: Option<PlayerId>,
    /// Which of the people at that player's window it is.
    pub seat: Seat,
    pub(crate) points_before: u32,
}

impl Entrant {
    pub(crate) fn contestant(&self) -> Contestant {
        match self.player {
            Some(player) => Contestant::Player(player, self.seat),
            None => Contestant::Ai(self.name.clone()),
        }
    }
}

/// What stays the same throughout a race. Each race has a new one, so `Arc::ptr_eq` tells two apart.
#[non_exhaustive]
pub struct RaceInfo {
    pub track: Arc<Track>,
    /// The [id](crate::TrackChoice::id) of `track`.
    pub track_id: String,
    pub laps: u8,
    /// By [`CarId`].
    pub entrants: Vec<Entrant>,
    pub race: Race,
}

impl RaceInfo {
    /// A player's cars, by [`Seat`].
    pub(crate) fn cars_of(&self, player: PlayerId) -> Vec<CarId> {
        let place = |seat| {
            self.entrants.iter().position(|entrant| entrant.player == Some(player) && entrant.seat == seat)
        };
        Seat::all().map_while(place).map(|index| CarId(index as u16)).collect()
    }
}

/// What players send each other outside a race's ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Message {
    Chat(String),
    Parcel(Parcel),
}

/// One loaded race. A car's [`ObjectId`] and its [`CarId`] are both its place on the grid.
pub(crate) struct Hairpin {
    pub(crate) info: Arc<RaceInfo>,
    pub(crate) setup: Arc<Setup>,
    scratch: Scratch,
    /// Made when first needed, since only a host needs them.
    drivers: BTreeMap<ObjectId, Driver>,
}

impl Hairpin {
    /// Builds the track. The setup may have come from the network.
    pub(crate) fn load(setup: &Arc<Setup>) -> Result<Self, RoomError> {
        Self::load_in(&mut Workshop::default(), setup)
    }

    /// The same, sharing whatever `workshop` has built before.
    pub(crate) fn load_in(workshop: &mut Workshop, setup: &Arc<Setup>) -> Result<Self, RoomError> {
        if !(1..=MAX_CARS).contains(&setup.grid.len()) || setup.models.len() > MAX_CARS {
            return Err(unusable(format_args!("a race takes 1 to {MAX_CARS} cars")));
        }
        let race = workshop.race(setup)?;

        let entrants = setup.grid.iter().map(|starter| {
            let (player, seat) = match starter.by {
                Steered::Player(player, seat) => (Some(player), seat),
                Steered::Ai { .. } => (None, Seat::FIRST),
            };
            Some(Entrant {
                name: clean_text(&starter.name, MAX_NAME_CHARS),
                colour: starter.colour,
                number: starter.number % 100,
                model_id: setup.models.get(usize::from(starter.model))?.id(),
                model: race.spec(starter.model).clone(),
                is_ai: player.is_none(),
                player,
                seat,
                points_before: starter.points,
            })
        });
        let entrants = entrants.collect::<Option<_>>().ok_or_else(|| unusable("a car has no model"))?;

        let track = race.track().clone();
        let info = RaceInfo { track, track_id: setup.track.id(), laps: setup.rules.laps, entrants, race };
        Ok(Self {
            info: Arc::new(info),
            setup: setup.clone(),
            scratch: Scratch::default(),
            drivers: BTreeMap::new(),
        })
    }

    /// Only until the race has been shown to anyone.
    pub(crate) fn info_mut(&mut self) -> Result<&mut RaceInfo, RoomError> {
        Arc::get_mut(&mut self.info).ok_or(RoomError::Fault)
    }
}

impl Game for Hairpin {
    const TICK_RATE: u32 = TICK_RATE;

    type Input = Input;
    type Shared = RaceState;
    type Object = CarState;
    type Event = (CarId, Aids);
    type Output = Vec<Telemetry>;
    type Setup = Setup;
    type Profile = Card;
    type Lobby = Lobby;
    type Message = Message;

    fn start(&mut self) -> Start<Self> {
        let entry = |starter: &crate::setup::Starter| Entry { model: starter.model, aids: starter.aids };
        let (state, cars) = self.info.race.start(&self.setup.grid.iter().map(entry).collect::<Vec<_>>());
        (state, self.info.entrants.iter().map(|entrant| entrant.player).zip(cars).collect())
    }

    fn step(&mut self, step: Step<'_, Self>) -> Self::Output {
        for event in step.events {
            let (index, change) = match *event {
                TickEvent::Presence(id, Presence::Here) => (id.0 as usize, CarChange::Back),
                TickEvent::Presence(id, Presence::Left) => (id.0 as usize, CarChange::Retire),
                TickEvent::Presence(id, _) => (id.0 as usize, CarChange::Absent),
                TickEvent::Game((car, aids)) => (car.index(), CarChange::Aids(aids)),
                _ => continue,
            };
            if let Some(car) = step.objects.get_mut(index) {
                car.apply(change);
            }
        }
        self.info.race.step(step.shared, step.objects, step.inputs, &mut self.scratch);
        self.scratch.telemetry().to_vec()
    }

    fn pose(car: &CarState) -> Pose {
        Pose { position: car.position().into(), rotation: car.rotation().to_array() }
    }

    fn drive(&mut self, state: &State<Self>, object: ObjectId) -> Input {
        let Some(starter) = self.setup.grid.get(object.0 as usize) else { return Input::default() };
        let Steered::Ai { level, seed } = starter.by else { return Input::default() };
        let race = &self.info.race;
        let new = || Driver::new(race, CarId(object.0 as u16), starter.model, level, seed, Device::Pad);
        self.drivers.entry(object).or_insert_with(new).drive(race, state.shared(), state.objects())
    }

    fn is_over(&self, state: &State<Self>) -> bool {
        self.info.race.phase(state.shared()) == RacePhase::Over
    }

    fn is_valid(&self, state: &RaceState, cars: &[CarState]) -> bool {
        let on_its_grid_slot = |(index, car): (usize, &CarState)| {
            car.id().index() == index && car.model() == self.setup.grid[index].model
        };
        cars.len() == self.setup.grid.len()
            && cars.iter().enumerate().all(on_its_grid_slot)
            && self.info.race.is_valid(state, cars)
    }
}

#[cfg(test)]
mod tests {
    use hairpin_netcode::testing::{Divergence, check_rewind};
    use hairpin_sim::ContactKind;

    use super::*;
    use crate::{RaceOptions, TrackChoice};

    const TICKS: u32 = 1200;

    fn setup() -> Setup {
        let options =
            RaceOptions { track: TrackChoice::built_in("test").unwrap(), ai_count: 16, ..Default::default() };
        Setup::draw_up(&Lobby::new(options), &[], 1)
    }

    /// Rewinds a pack in which every other car is flat out and weaves into the rest, and counts the
    /// contacts between cars. `meddle` is run on the second game before each wrong input.
    fn rewind(mut meddle: impl FnMut(&mut Hairpin)) -> (Result<State<Hairpin>, Divergence>, usize) {
        let setup = Arc::new(setup());
        let mut random = fastrand::Rng::with_seed(1);
        let mut contacts = 0;
        let right = |game: &mut Hairpin, state: &State<Hairpin>, car: ObjectId| {
            let contact = game.scratch.telemetry().get(car.0 as usize).and_then(|car| car.contact);
            contacts += usize::from(contact.is_some_and(|contact| contact.kind == ContactKind::Car));
            let input = game.drive(state, car);
            let weave = if (state.tick().0 / 25 + car.0).is_multiple_of(2) { 50 } else { -50 };
            let reckless = Input {
                steer: input.steer.saturating_add(weave).max(-127),
                throttle: 255,
                brake: 0,
                ..input
            };
            if car.0.is_multiple_of(2) { input } else { reckless }
        };
        let wrong = |game: &mut Hairpin, _: &State<Hairpin>, _| {
            meddle(game);
            Input::from_axes(2.0 * random.f32() - 1.0, random.f32(), random.f32())
        };
        let outcome = check_rewind([(); 2].map(|()| Hairpin::load(&setup).unwrap()), TICKS, right, wrong);
        (outcome, contacts)
    }

    #[test]
    fn a_pack_full_of_contacts_gives_the_same_bits_after_every_rewind() {
        let (outcome, contacts) = rewind(|_| {});
        assert_eq!(outcome.map(|state| state.tick().0), Ok(TICKS));
        assert!(contacts > 500, "only {contacts} contacts");
    }

    #[test]
    fn the_rewind_catches_a_step_that_wrong_inputs_have_changed() {
        let mut ghosts = setup();
        ghosts.rules.collisions = false;
        let ghosts = Hairpin::load(&Arc::new(ghosts)).unwrap().info;
        assert!(rewind(|game| game.info = ghosts.clone()).0.is_err());
    }

    #[test]
    fn a_setup_that_cannot_be_raced_is_refused() {
        let faults: [fn(&mut Setup); 3] = [
            |setup| setup.grid.clear(),
            |setup| setup.grid = vec![setup.grid[0].clone(); MAX_CARS + 1],
            |setup| setup.grid[3].model = 1,
        ];
        for fault in faults {
            let mut setup = setup();
            fault(&mut setup);
            assert!(matches!(Hairpin::load(&Arc::new(setup)), Err(RoomError::Content(_))));
        }
    }
}
