//! A race, as the netcode sees it.

pub(crate) mod aids_as_bits;
pub(crate) mod frame;
pub(crate) mod impacts;
pub(crate) mod local_drivers;
pub(crate) mod local_match;
pub(crate) mod results;
pub(crate) mod set_match;
pub(crate) mod setup;
pub(crate) mod shared;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{
    Game, Guess, Horizon, ObjectId, PartEntry, Player, PlayerId, Pose, Presence, Start, State, Step,
    TickEvent, clean_text,
};
use hairpin_sim::{
    Aids, CarChange, CarId, CarSpec, CarState, Device, Driver, Entities, Entity, Guesser, Input, MAX_CARS,
    MOST_LOOSE_PROPS, PropId, Race, RacePhase, RoadOrder, Scratch, TICK_RATE, Team, Telemetry, Track,
};
use serde::{Deserialize, Serialize};

use crate::building::BuildMessage;
use crate::content::sharing::TransferMessage;
use crate::content::track_cache::TrackCache;
use crate::game::setup::{DrivenBy, Setup, Starter};
use crate::game::shared::Shared;
use crate::lobby::chat::Line;
use crate::lobby::owner::{Declined, OwnerCommand};
use crate::lobby::{Contestant, Lobby, PlayerInfo};
use crate::track_day::{self, Timesheet, TimesheetChange};
use crate::{CarChoice, Colour, Livery, LoadError, Mode, Paintwork, RoomError, Seat};

/// One car of a race, and who drives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    pub name: String,
    /// Its paint, which in a team is the team's.
    pub colour: Colour,
    pub livery: Livery,
    pub team: Option<Team>,
    /// Painted on the car; below 100.
    pub number: u8,
    pub model: Arc<CarSpec>,
    /// The [id](crate::CarChoice::id) of `model`.
    pub model_id: String,
    pub is_ai: bool,
    pub player: Option<PlayerId>,
    /// Which seat of that player's split screen drives it.
    pub seat: Seat,
    pub(crate) own_colour: Colour,
    pub(crate) points_before: u32,
}

impl Entrant {
    /// That of a free slot.
    pub(crate) fn nobody(info: &RaceInfo) -> Self {
        Self {
            name: String::new(),
            colour: Colour::default(),
            livery: Livery::default(),
            team: None,
            number: 0,
            model: info.race.spec(0).clone(),
            model_id: String::new(),
            is_ai: false,
            player: None,
            seat: Seat::FIRST,
            own_colour: Colour::default(),
            points_before: 0,
        }
    }

    pub fn paintwork(&self) -> Paintwork {
        Paintwork { colour: self.colour, livery: self.livery, number: self.number }
    }

    /// Its driver's paint, also in a team.
    pub fn own_colour(&self) -> Colour {
        self.own_colour
    }

    pub(crate) fn painted(self, Paintwork { colour, livery, number }: Paintwork) -> Self {
        Self { colour, livery, number: number % 100, ..self }
    }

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
    /// 0 if there is no lap limit.
    pub laps: u8,
    /// By [`CarId`]. In a track day these are only the AI; [`RaceFrame::entrants`](crate::RaceFrame) has the people
    /// too.
    pub entrants: Arc<[Entrant]>,
    pub race: Race,
    pub(crate) setup: Arc<Setup>,
}

impl RaceInfo {
    pub(crate) fn new(race: Race, setup: &Arc<Setup>) -> Result<Self, RoomError> {
        let entrants = setup.grid.iter().map(|starter| {
            let (player, seat) = match starter.by {
                DrivenBy::Player(player, seat) => (Some(player), seat),
                DrivenBy::Ai { .. } => (None, Seat::FIRST),
            };
            Some(Entrant {
                name: clean_text(&starter.name, MAX_NAME_CHARS),
                colour: starter.team.map_or(starter.colour, Colour::of_team),
                team: starter.team,
                own_colour: starter.colour,
                livery: starter.livery,
                number: starter.number % 100,
                model_id: setup.models.get(usize::from(starter.model))?.id(),
                model: race.spec(starter.model).clone(),
                is_ai: player.is_none(),
                player,
                seat,
                points_before: starter.points,
            })
        });
        let entrants = entrants.collect::<Option<_>>().ok_or(LoadError::MissingModel)?;

        let (track, track_id, laps) = (race.track().clone(), setup.track.id(), race.rules().laps);
        Ok(Self { track, track_id, laps, entrants, race, setup: setup.clone() })
    }

    pub fn mode(&self) -> Mode {
        self.setup.rules.mode
    }

    /// It sets the next match's grid, and gives no points.
    pub fn is_qualifying(&self) -> bool {
        self.setup.is_qualifying
    }

    /// Whether `car` is one of the race's models.
    pub fn has_model(&self, car: &CarChoice) -> bool {
        self.setup.models.contains(car)
    }

    /// One more than the highest [`CarId`] that a car can have.
    pub fn slots(&self) -> usize {
        self.setup.slots()
    }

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
    Chat(Line),
    /// To the host, for one of the sender's seats.
    JoinTeam(Seat, Team),
    /// From the host, who has taken back a match's points.
    Voided,
    Transfer(TransferMessage),
    /// To a server, from the owner of a private room, who numbers them.
    Owner(u32, OwnerCommand),
    /// From a server.
    Declined(Declined),
    Building(BuildMessage),
    /// Between the parts of a split track day, and from each to its players: a speaker's name and colour, and their line.
    ChatFromAfar(String, Colour, Line),
}

/// A change that the host applies in a tick. Replays store the names of its variants and fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MatchEvent {
    Aids {
        car: CarId,
        #[serde(with = "aids_as_bits")]
        aids: Aids,
    },
    Timesheet(TimesheetChange),
}

/// One loaded race. A car's [`ObjectId`] and its [`CarId`] are both its place on the grid, or its slot in a track day.
/// A ball's is the next. A loose prop's is made from its [`PropId`], and so comes after those.
pub(crate) struct Hairpin {
    pub(crate) info: Arc<RaceInfo>,
    scratch: Scratch,
    /// Made when first needed, since only a host needs them.
    drivers: BTreeMap<ObjectId, Driver>,
    /// An index of the cars before the next step, which the AI drivers share.
    road_order: OnceCell<RoadOrder>,
    /// Only a guest needs these.
    guessers: BTreeMap<CarId, Guesser>,
}

impl Hairpin {
    /// Builds the track. The setup may have come from the network.
    pub(crate) fn load(setup: &Arc<Setup>) -> Result<Self, RoomError> {
        Self::load_in(&mut TrackCache::default(), setup)
    }

    /// The same, reusing whatever `track_cache` has built before.
    pub(crate) fn load_in(track_cache: &mut TrackCache, setup: &Arc<Setup>) -> Result<Self, RoomError> {
        let mode = setup.rules.mode;
        let (least, most) = if mode.is_open() { (0, mode.most_ai().into()) } else { (1, mode.most_people()) };
        if !(least..=most).contains(&setup.grid.len()) || !(1..=MAX_CARS).contains(&setup.models.len()) {
            return Err(LoadError::CarCount { least, most }.into());
        }
        let race = track_cache.race(setup)?;
        LoadError::unless_suited(mode, race.track().kind())?;

        Ok(Self::of(Arc::new(RaceInfo::new(race, setup)?)))
    }

    pub(crate) fn of(info: Arc<RaceInfo>) -> Self {
        Self {
            info,
            scratch: Scratch::default(),
            drivers: BTreeMap::new(),
            road_order: OnceCell::new(),
            guessers: BTreeMap::new(),
        }
    }

    /// Fails once the info has been shared.
    pub(crate) fn info_mut(&mut self) -> Result<&mut RaceInfo, RoomError> {
        Arc::get_mut(&mut self.info).ok_or(RoomError::Fault)
    }
}

fn object_of_prop(id: PropId) -> ObjectId {
    ObjectId::from_key(id.0.into())
}

impl Game for Hairpin {
    const TICK_RATE: u32 = TICK_RATE;
    /// Short, so that a false crash is withdrawn while it still rings.
    const EFFECT_SLACK: u32 = 6;

    type Input = Input;
    type Shared = Shared;
    type Object = Entity;
    type Event = MatchEvent;
    type Output = Vec<Telemetry>;
    type Setup = Setup;
    type Profile = PlayerInfo;
    type Lobby = Lobby;
    type Message = Message;

    fn start(&mut self) -> Start<Self> {
        let (race, entities) =
            self.info.race.start(&self.info.setup.grid.iter().map(Starter::entry).collect::<Vec<_>>());
        let timesheet = self.info.mode().is_open().then(|| Arc::new(Timesheet::new(&self.info.setup)));
        let owned = |entity: Entity| {
            let driver = entity.as_car().and_then(|car| self.info.entrants.get(car.id().index()));
            (driver.and_then(|driver| driver.player), entity)
        };
        (Shared { race, timesheet }, entities.into_iter().map(owned).collect())
    }

    fn step(&mut self, mut step: Step<'_, Self>) -> Self::Output {
        let Shared { race, timesheet } = step.shared;
        for event in step.events {
            let (id, change) = match (event, &mut *timesheet) {
                (&TickEvent::Presence(id, Presence::Here), _) => (id, CarChange::Back),
                (&TickEvent::Presence(id, Presence::Left), _) => (id, CarChange::Retire),
                (&TickEvent::Presence(id, _), _) => (id, CarChange::Absent),
                (&TickEvent::Game(MatchEvent::Aids { car, aids }), _) => {
                    (track_day::object_of(car), CarChange::Aids(aids))
                }
                (TickEvent::Game(MatchEvent::Timesheet(change)), Some(timesheet)) => {
                    Arc::make_mut(timesheet).apply(&self.info.setup, change);
                    continue;
                }
                // A car that has laps is not new: its driver has brought it back after a change of host.
                (TickEvent::Insert(.., Entity::Car(car)), Some(timesheet)) if car.laps_done() == 0 => {
                    Arc::make_mut(timesheet).begin_outing(&self.info.setup, car.id());
                    continue;
                }
                _ => continue,
            };
            if let Ok(index) = step.slots.binary_search_by_key(&id, |slot| slot.id)
                && let Some(car) = step.objects[index].as_car_mut()
            {
                car.apply(change);
            }
        }
        self.road_order.take();
        let props = self.info.race.step_in_place(race, step.objects, step.inputs, &mut self.scratch);
        props.put_back.into_iter().for_each(|id| step.commands.remove(object_of_prop(id)));
        for prop in props.woken {
            step.commands.insert(prop.id().0.into(), Entity::Prop(prop));
        }
        impacts::report(self.scratch.telemetry(), &mut step.commands);
        self.scratch.telemetry().to_vec()
    }

    fn horizon(&self) -> Option<Horizon> {
        let mut horizon = Horizon::new(track_day::NEAR);
        // A heap of props must not crowd out the cars beyond it.
        horizon.most_held += self.info.race.standing_props().len().min(MOST_LOOSE_PROPS);
        horizon.whole_up_to = track_day::whole_up_to(self.info.mode());
        self.info.mode().is_open().then_some(horizon)
    }

    fn ties(&self) -> Option<Vec<(usize, usize)>> {
        self.scratch.ties()
    }

    fn pose(entity: &Entity) -> Pose {
        Pose { position: entity.position().into(), rotation: entity.rotation().to_array() }
    }

    fn drive(&mut self, state: &State<Self>, object: ObjectId) -> Input {
        let Some(starter) = self.info.setup.grid.get(object.0 as usize) else { return Input::default() };
        let DrivenBy::Ai { level, rating, seed } = starter.by else { return Input::default() };
        let race = &self.info.race;
        let (car, model) = (CarId(object.0 as u16), starter.model);
        let new = || match rating {
            Some(rating) => Driver::rated(race, car, model, rating, seed, Device::Pad),
            None => Driver::new(race, car, model, level, seed, Device::Pad),
        };
        let driver = self.drivers.entry(object).or_insert_with(new);
        driver.drive_in_field(race, state.shared(), state.objects(), &self.road_order)
    }

    fn guess(&mut self, guess: Guess<'_, Self>) -> Input {
        let Some(car) = guess.object().as_car() else { return guess.previous() };
        let (race, state, entities) = (&self.info.race, guess.state.shared(), guess.state.objects());
        let guesser = self.guessers.entry(car.id()).or_default();
        if guess.ticks_ahead == 1 {
            guesser.observe(race, state, entities, car, guess.previous());
        }
        guesser.guess(race, state, entities, car).unwrap_or(guess.previous())
    }

    fn part_entries(&self, state: &State<Self>, _: &[Player<PlayerInfo>]) -> Vec<PartEntry> {
        track_day::entries(&self.info, state)
    }

    fn skip(&mut self, shared: &mut Shared, ticks: u32) {
        shared.race.skip(ticks);
    }

    /// Each server has its own operator's announcements, and shuts down by itself.
    fn follow_lobby(own: &Lobby, mut leaders: Lobby) -> Lobby {
        (leaders.announcements, leaders.is_closing) = (own.announcements.clone(), own.is_closing);
        leaders
    }

    fn is_over(&self, state: &State<Self>) -> bool {
        let (race, shared) = (&self.info.race, state.shared());
        race.phase(shared) == RacePhase::Over
            || self.info.mode().is_open() && race.clock(shared) >= track_day::LONGEST
    }

    fn is_valid(&self, shared: &Shared, entities: &[Entity]) -> bool {
        let setup = &self.info.setup;
        let is_in_its_slot = |car: &CarState| match setup.grid.get(car.id().index()) {
            Some(starter) => car.model() == starter.model,
            None => car.id().index() < setup.slots(),
        };
        let is_complete = match shared.timesheet() {
            Some(timesheet) => self.info.mode().is_open() && timesheet.is_valid(setup),
            None => !self.info.mode().is_open() && entities.cars().count() == setup.grid.len(),
        };
        let has_its_ball = entities.ball().is_some() == self.info.mode().has_ball();
        is_complete
            && has_its_ball
            && entities.cars().all(is_in_its_slot)
            && self.info.race.is_valid(entities)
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
        let faults: [fn(&mut Setup); 4] = [
            |setup| {
                let arena =
                    hairpin_sim::TEST_TRACK.source.replace("format = 1", "format = 2\nkind = 'arena'");
                setup.track = TrackChoice::of_file(arena.into());
            },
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
