//! Decides a race's setup: who starts where, and in which car.

use hairpin_netcode::{Player, PlayerId};
use hairpin_sim::{AiLevel, Aids, Direction, Entry, MAX_CARS, Rules, built_in_cars};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::lobby::{Contestant, Lobby, PlayerInfo, seats};
use crate::{CarChoice, Colour, GridOrder, MAX_TRACK_DAY_PLAYERS, Seat, TrackChoice, Who};

/// The AI drivers are named after birds. There are enough for a full grid even if players take some of the names.
const AI_NAMES: [&str; MAX_CARS] = [
    "Kestrel", "Dipper", "Heron", "Magpie", "Osprey", "Robin", "Falcon", "Plover", "Raven", "Merlin", "Lark",
    "Pipit", "Finch", "Harrier", "Puffin", "Starling", "Ibis", "Curlew", "Jay", "Gannet", "Oriole", "Kite",
    "Swallow", "Tern", "Egret", "Buzzard", "Linnet", "Petrel", "Rook", "Siskin", "Avocet", "Dunlin",
];
/// A track day can have more drivers than there are names, so later ones get one of these prefixes, and then a number.
const AI_KINDS: [&str; 7] = ["Grey", "Little", "Red", "Snowy", "Great", "Golden", "Sooty"];
/// Where the cars start one by one, so many of the AI set times for the players to beat.
const AI_AHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DrivenBy {
    Player(PlayerId, Seat),
    /// Any host can rebuild the driver from this.
    Ai {
        level: AiLevel,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Starter {
    pub(crate) by: DrivenBy,
    pub(crate) name: String,
    pub(crate) colour: Colour,
    pub(crate) number: u8,
    /// An index into [`Setup::models`].
    pub(crate) model: u8,
    pub(crate) aids: Aids,
    /// Their points in this room before this race.
    pub(crate) points: u32,
}

impl Starter {
    pub(crate) fn entry(&self) -> Entry {
        Entry { model: self.model, aids: self.aids }
    }
}

/// All that any machine needs to build the same race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) track: TrackChoice,
    pub(crate) direction: Direction,
    pub(crate) rules: Rules,
    pub(crate) models: Vec<CarChoice>,
    /// From the front. In a track day only the AI: people are spawned once it has begun.
    pub(crate) grid: Vec<Starter>,
}

impl Setup {
    /// One more than the highest id of a car.
    pub(crate) fn slots(&self) -> usize {
        self.grid.len() + if self.rules.mode.is_open() { MAX_TRACK_DAY_PLAYERS } else { 0 }
    }

    pub(crate) fn draw_up(lobby: &Lobby, players: &[&Player<PlayerInfo>], seed: u64) -> Self {
        let options = lobby.options.clone().within_limits();
        let mut models: Vec<CarChoice> = Vec::new();
        let mut model_of = |car: CarChoice| {
            let index = models.iter().position(|model| *model == car).unwrap_or(models.len());
            models.resize(models.len().max(index + 1), car);
            index as u8
        };

        let mut humans: Vec<Starter> = (1..)
            .zip(seats::people(players, MAX_CARS).into_iter().take(MAX_CARS))
            .map(|(number, person)| Starter {
                by: DrivenBy::Player(person.player, person.seat),
                points: lobby.points.of(&person.contestant()),
                name: person.name,
                colour: person.colour,
                number,
                model: model_of(options.car.clone().unwrap_or(person.car)),
                aids: person.aids,
            })
            .collect();
        let mut ai_models: Vec<u8> = humans.iter().map(|starter| starter.model).collect();
        if ai_models.is_empty() {
            ai_models.push(model_of(options.car.clone().unwrap_or_default()));
        }

        // A championship's AI drivers keep their colours, whoever joins, leaves or changes colour.
        let mut rivals = lobby.points.championship(None).map(|series| series.table).unwrap_or_default();
        rivals.retain(|row| row.who == Who::Ai);
        let mut colours = Colour::PALETTE;
        colours.sort_by_key(|colour| {
            let is_a_humans = humans.iter().any(|human| human.colour == *colour);
            rivals.iter().filter(|rival| rival.colour == *colour).count() + usize::from(is_a_humans)
        });

        let mut random = fastrand::Rng::with_seed(seed);
        let (mode, track, direction) = (options.mode, options.track, options.direction);
        if mode.is_open() {
            // Whoever comes later may want any car.
            let all = built_in_cars().iter().filter_map(|car| CarChoice::built_in(car.id));
            all.filter(|_| options.car.is_none()).for_each(|car| _ = model_of(car));
            let ai_starter = |index: usize| Starter {
                by: DrivenBy::Ai { level: options.ai_level, seed: random.u64(..) },
                name: ai_name(index),
                // Each round of the names shifts the palette, so that drivers named after the same bird differ.
                colour: colours[(index + index / AI_NAMES.len()) % colours.len()],
                number: (99 - index % 90) as u8,
                model: ai_models[index % ai_models.len()],
                aids: Aids::default(),
                points: 0,
            };
            let grid = (0..options.ai_count.into()).map(ai_starter).collect();
            let rules = Rules {
                mode,
                laps: mode.laps(options.laps, options.ai_count.into()),
                collisions: options.collisions,
            };
            return Self { track, direction, rules, models, grid };
        }

        let names =
            AI_NAMES.iter().filter(|name| !humans.iter().any(|human| human.name.eq_ignore_ascii_case(name)));
        // A championship's AI drivers keep their seed, and so drive alike from round to round.
        let mut seed_of = |name: &str| {
            if lobby.points.is_a_championship() { xxh3_64(name.as_bytes()) } else { random.u64(..) }
        };
        let mut unused = colours.into_iter().cycle();
        let mut colour_of = |name: &str| {
            let kept = rivals.iter().find(|rival| rival.name == name).map(|rival| rival.colour);
            kept.or_else(|| unused.next()).unwrap_or_default()
        };
        let mut grid: Vec<Starter> = names
            .take(usize::from(options.ai_count).min(MAX_CARS - humans.len()))
            .enumerate()
            .map(|(index, name)| Starter {
                by: DrivenBy::Ai { level: options.ai_level, seed: seed_of(name) },
                name: (*name).to_owned(),
                colour: colour_of(name),
                number: (humans.len() + 1 + 2 * index) as u8,
                model: ai_models[index % ai_models.len()],
                aids: Aids::default(),
                points: lobby.points.of(&Contestant::Ai((*name).to_owned())),
            })
            .collect();

        humans.sort_by_key(|starter| starter.points);
        let is_early = mode.is_staggered() && options.grid == GridOrder::PlayersLast;
        let ahead = if is_early { grid.len().min(AI_AHEAD) } else { grid.len() };
        grid.splice(ahead..ahead, humans);
        match options.grid {
            GridOrder::PlayersLast => {}
            GridOrder::LeadersFirst => grid.sort_by_key(|starter| std::cmp::Reverse(starter.points)),
            GridOrder::LeadersLast => grid.sort_by_key(|starter| starter.points),
            GridOrder::Random => random.shuffle(&mut grid),
        }
        let rules = Rules { mode, laps: mode.laps(options.laps, grid.len()), collisions: options.collisions };
        Self { track, direction, rules, models, grid }
    }
}

/// The name of a track day's AI driver.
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
