//! Decides a race's setup: who starts where, and in which car.

use hairpin_netcode::{Player, PlayerId};
use hairpin_sim::{
    AiLevel, Aids, Direction, Entry, Help, MAX_CARS, Rating, Rules, TICK_RATE, Team, built_in_cars,
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::lobby::livery::Numbers;
use crate::lobby::points::Points;
use crate::lobby::seats::Person;
use crate::lobby::{Contestant, Lobby, PlayerInfo, seats, teams};
use crate::{
    CarChoice, Colour, GridOrder, Livery, MAX_TRACK_DAY_PLAYERS, Mode, RaceOptions, Seat, TrackChoice,
};

/// The AI drivers are named after birds.
const AI_NAMES: [&str; MAX_CARS] = [
    "Kestrel", "Dipper", "Heron", "Magpie", "Osprey", "Robin", "Falcon", "Plover", "Raven", "Merlin", "Lark",
    "Pipit", "Finch", "Harrier", "Puffin", "Starling", "Ibis", "Curlew", "Jay", "Gannet", "Oriole", "Kite",
    "Swallow", "Tern", "Egret", "Buzzard", "Linnet", "Petrel", "Rook", "Siskin", "Avocet", "Dunlin",
];
/// A track day can have more drivers than there are names, so later ones get one of these prefixes, and then a number.
const AI_KINDS: [&str; 7] = ["Grey", "Little", "Red", "Snowy", "Great", "Golden", "Sooty"];
/// Where the cars start one by one, so many of the AI set times for the players to beat.
const AI_AHEAD: usize = 2;
const QUALIFYING_TICKS: u32 = 3 * 60 * TICK_RATE;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DrivenBy {
    Player(PlayerId, Seat),
    /// Any host can rebuild the driver from this.
    Ai {
        level: AiLevel,
        /// An exact skill within that level. With None the seed decides it.
        rating: Option<Rating>,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Starter {
    pub(crate) by: DrivenBy,
    pub(crate) name: String,
    pub(crate) colour: Colour,
    pub(crate) livery: Livery,
    pub(crate) number: u8,
    /// An index into [`Setup::models`].
    pub(crate) model: u8,
    pub(crate) aids: Aids,
    /// Their points in this room before this race.
    pub(crate) points: u32,
    pub(crate) team: Option<Team>,
    pub(crate) handicap: u8,
}

impl Starter {
    pub(crate) fn entry(&self) -> Entry {
        Entry { model: self.model, aids: self.aids, team: self.team, handicap: self.handicap }
    }

    fn contestant(&self) -> Contestant {
        match self.by {
            DrivenBy::Player(player, seat) => Contestant::Player(player, seat),
            DrivenBy::Ai { .. } => Contestant::Ai(self.name.clone()),
        }
    }
}

/// All that any machine needs to build the same race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) track: TrackChoice,
    pub(crate) direction: Direction,
    pub(crate) rules: Rules,
    pub(crate) models: Vec<CarChoice>,
    /// From the front. In an open mode only the AI: people are spawned once it has begun.
    pub(crate) grid: Vec<Starter>,
    /// It sets the next match's grid, and gives no points.
    pub(crate) is_qualifying: bool,
}

impl Setup {
    /// One more than the highest id of a car.
    pub(crate) fn slots(&self) -> usize {
        self.grid.len() + if self.rules.mode.is_open() { MAX_TRACK_DAY_PLAYERS } else { 0 }
    }

    pub(crate) fn draw_up(lobby: &Lobby, players: &[&Player<PlayerInfo>], seed: u64) -> Self {
        Self::for_people(lobby, |most| seats::people(players, most), seed)
    }

    /// `people` is told how many the mode has room for.
    pub(super) fn for_people(lobby: &Lobby, people: impl FnOnce(usize) -> Vec<Person>, seed: u64) -> Self {
        let (mut options, is_qualifying) = (lobby.options.clone().within_limits(), lobby.is_qualifying_due());
        if is_qualifying {
            (options.mode, options.time_limit) = (Mode::TimeAttack, QUALIFYING_TICKS);
            (options.teams, options.help) = (false, Help::default());
        }
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut models, mut humans) = humans(lobby, &options, &people(options.mode.most_people()));
        let ai = ai(lobby, &options, &humans, &mut random);
        if options.mode.is_open() && options.has_own_cars() {
            // Whoever comes later may want any car.
            let all = built_in_cars().iter().filter_map(|car| CarChoice::built_in(car.id));
            all.for_each(|car| _ = model_of(&mut models, car));
        }
        let points = Vec::from_iter(humans.iter().chain(&ai).map(|starter| starter.points));
        humans.retain(|_| !options.mode.is_open());
        let mut grid = grid(lobby, &options, humans, ai, &mut random);
        for starter in grid.iter_mut().filter(|_| options.help.handicap) {
            starter.handicap = Points::handicap(starter.points, points.iter().copied());
        }
        let rules = options.rules(grid.len(), random.u32(..));
        Self { track: options.track, direction: options.direction, rules, models, grid, is_qualifying }
    }
}

/// The index of `car`, which is added if it is new.
fn model_of(models: &mut Vec<CarChoice>, car: CarChoice) -> u8 {
    let index = models.iter().position(|model| *model == car).unwrap_or(models.len());
    models.resize(models.len().max(index + 1), car);
    index as u8
}

/// Those who do not sit out, with the models that they drive. There is at least one model.
fn humans(lobby: &Lobby, options: &RaceOptions, people: &[Person]) -> (Vec<CarChoice>, Vec<Starter>) {
    let shared_car = options.car.clone().unwrap_or_else(|| seats::favourite_car(people));
    let mut models = Vec::new();
    let playing = people.iter().zip(lobby.teams.of(people)).filter(|(person, _)| !person.sits_out);
    let humans = Vec::from_iter(playing.take(MAX_CARS).map(|(person, team)| Starter {
        by: DrivenBy::Player(person.player, person.seat),
        name: person.name.clone(),
        colour: person.colour,
        livery: person.livery,
        number: person.number,
        model: model_of(&mut models, if options.has_own_cars() { &person.car } else { &shared_car }.clone()),
        aids: person.aids,
        points: lobby.points.of(&person.contestant()),
        team: options.has_teams().then_some(team),
        handicap: 0,
    }));
    if humans.is_empty() {
        model_of(&mut models, shared_car);
    }
    (models, humans)
}

/// They drive the humans' models, and each joins the smaller team. Where only teams play, more come until the teams are
/// even. In a playlist each keeps its colour and its seed, and so drives alike from round to round.
fn ai(lobby: &Lobby, options: &RaceOptions, humans: &[Starter], random: &mut fastrand::Rng) -> Vec<Starter> {
    let (mode, is_series) = (options.mode, lobby.playlist.is_some());
    let kept = Vec::from_iter(lobby.points.ai_colours().filter(|_| is_series));
    let mut colours = Colour::PALETTE;
    colours.sort_by_key(|colour| {
        let is_a_humans = humans.iter().any(|human| human.colour == *colour);
        kept.iter().filter(|(_, kept)| kept == colour).count() + usize::from(is_a_humans)
    });

    let mut members = Vec::from_iter(humans.iter().filter_map(|human| human.team));
    let [suns, peaks] = Team::BOTH.map(|team| members.iter().filter(|member| **member == team).count());
    let (asked, uneven) = (usize::from(options.ai_count), suns.abs_diff(peaks));
    let count = match mode.teams() {
        Some(true) if !humans.is_empty() => uneven + asked.saturating_sub(uneven).next_multiple_of(2),
        _ => asked,
    };
    let room = if mode.is_open() { usize::MAX } else { MAX_CARS - humans.len() };
    let names =
        (0..).map(ai_name).filter(|name| !humans.iter().any(|human| human.name.eq_ignore_ascii_case(name)));
    let mut unused = (0..).map(|index: usize| colours[(index + index / AI_NAMES.len()) % colours.len()]);
    let mut numbers = Numbers::default();
    humans.iter().for_each(|human| _ = numbers.claim(human.number));
    let starter = |(index, name): (usize, String)| {
        let team = options.has_teams().then(|| teams::smaller(members.iter().copied()));
        members.extend(team);
        let seed = if is_series { xxh3_64(name.as_bytes()) } else { random.u64(..) };
        let colour = kept.iter().find(|(kept, _)| *kept == name).map(|(_, colour)| *colour);
        let colour = colour.or_else(|| unused.next()).unwrap_or_default();
        let number = if mode.is_open() { 99 - index % 90 } else { humans.len() + 1 + 2 * index };
        Starter {
            by: DrivenBy::Ai { level: options.ai_level, rating: None, seed },
            colour,
            livery: Livery::made_up((index + index / Colour::PALETTE.len()) as u64, colour),
            number: numbers.take_from(number as u8),
            model: humans.get(index % humans.len().max(1)).map_or(0, |human| human.model),
            aids: Aids::default(),
            points: lobby.points.of(&Contestant::Ai(name.clone())),
            name,
            team,
            handicap: 0,
        }
    };
    names.take(count.min(room)).enumerate().map(starter).collect()
}

fn grid(
    lobby: &Lobby,
    options: &RaceOptions,
    mut humans: Vec<Starter>,
    mut grid: Vec<Starter>,
    random: &mut fastrand::Rng,
) -> Vec<Starter> {
    let order = if options.mode.has_grid_order() { options.grid } else { GridOrder::PlayersLast };
    humans.sort_by_key(|starter| starter.points);
    let is_early = options.mode.is_staggered() && order == GridOrder::PlayersLast;
    let ahead = if is_early { grid.len().min(AI_AHEAD) } else { grid.len() };
    grid.splice(ahead..ahead, humans);
    match order {
        GridOrder::PlayersLast => {}
        GridOrder::LeadersFirst => grid.sort_by_key(|starter| std::cmp::Reverse(starter.points)),
        GridOrder::LeadersLast => grid.sort_by_key(|starter| starter.points),
        GridOrder::Random => random.shuffle(&mut grid),
    }
    if let Some(qualified) = lobby.grid_order().filter(|_| options.mode.can_have_qualifying()) {
        grid.sort_by_key(|starter| {
            qualified.iter().position(|who| *who == starter.contestant()).unwrap_or(usize::MAX)
        });
    }
    grid
}

fn ai_name(index: usize) -> String {
    let (round, bird) = (index / AI_NAMES.len(), AI_NAMES[index % AI_NAMES.len()]);
    match round {
        0 => bird.to_owned(),
        _ if round <= AI_KINDS.len() => {
            format!("{} {bird}", AI_KINDS[(round + index % AI_NAMES.len()) % AI_KINDS.len()])
        }
        _ => format!("{bird} {}", 1 + round - AI_KINDS.len()),
    }
}
