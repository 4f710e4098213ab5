//! Reads a tour's file, and checks that every event in it can be played as it is written.

use hairpin_content::{ContentError, TomlFile};
use hairpin_room::{CarChoice, Mode, Opponent, RaceOptions, SetMatch, TrackChoice};
use hairpin_sim::{
    DamageRule, Direction, MAX_CARS, Ranking, Rating, Rules, TICK_RATE, TimeOfDay, TrackKind, Weather,
};
use serde::Deserialize;

use crate::{Cup, Event, Goal, Prize, Rival, STARS, Tour};

const FORMAT: u32 = 1;
/// Each driver after the rival is rated this share of the rival's rating lower.
const FIELD_STEP: f32 = 0.09;
/// The slowest has at least this share.
const FIELD_FLOOR: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TourError {
    #[error(transparent)]
    File(#[from] ContentError),
    #[error("the event \"{id}\" {problem}")]
    Event { id: String, problem: EventProblem },
    #[error("the id \"{0}\" is used twice")]
    Twice(String),
    #[error("the cup \"{0}\" has no event")]
    EmptyCup(String),
    #[error("the prize for {stars} stars must take more than the one before it, and at most {most}")]
    Prize { stars: u32, most: u32 },
}

/// Each displays as the rest of a sentence that begins with the event.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EventProblem {
    #[error("has the {key} \"{name}\", and there is none of that id")]
    Unknown { key: &'static str, name: String },
    #[error("has a mode that cannot be played against the AI on its track")]
    Unsuited,
    #[error("needs `{key}` from {least} to {most}")]
    Range { key: &'static str, least: u32, most: u32 },
    #[error("cannot have `{0}` in its mode, or on its track")]
    NoUseFor(&'static str),
    #[error("needs an even number of `cars`, for two teams")]
    UnevenTeams,
    #[error("has a goal for star {0} that its mode does not measure, or that is out of range")]
    Goal(usize),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTour {
    #[serde(rename = "format")]
    _format: u32,
    prizes: Vec<Prize>,
    rival: Vec<Rival>,
    cup: Vec<WrittenCup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCup {
    id: String,
    name: String,
    #[serde(default)]
    event: Vec<WrittenEvent>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenEvent {
    id: String,
    #[serde(default)]
    was: Vec<String>,
    name: String,
    mode: Mode,
    track: String,
    #[serde(default)]
    reverse: bool,
    car: String,
    laps: Option<u32>,
    seconds: Option<u32>,
    target: Option<u32>,
    #[serde(default)]
    weather: Weather,
    #[serde(default)]
    time: TimeOfDay,
    #[serde(default)]
    damage: DamageRule,
    #[serde(default)]
    boost: bool,
    cars: u32,
    start: Option<u32>,
    rival: String,
    rating: u32,
    #[serde(default)]
    seed: u32,
    stars: [Goal; STARS as usize],
}

impl Tour {
    pub fn parse(text: &str) -> Result<Self, TourError> {
        let WrittenTour { prizes, rival: rivals, cup, .. } = TomlFile::parse(text, FORMAT)?.read()?;
        let cups = cup.into_iter().map(|cup| cup.checked(&rivals)).collect::<Result<_, _>>()?;
        let tour = Self { cups, rivals, prizes };
        each_once(tour.events().flat_map(Event::ids).collect())?;
        each_once(tour.cups.iter().map(|cup| &*cup.id).collect())?;
        each_once(tour.rivals.iter().map(|rival| &*rival.id).collect())?;
        let (mut before, most) = (0, tour.events().count() as u32 * u32::from(STARS));
        for &Prize { stars, .. } in &tour.prizes {
            if stars <= std::mem::replace(&mut before, stars) || stars > most {
                return Err(TourError::Prize { stars, most });
            }
        }
        Ok(tour)
    }
}

fn each_once(ids: Vec<&str>) -> Result<(), TourError> {
    let repeated = ids.iter().enumerate().find(|(index, id)| ids[..*index].contains(id));
    repeated.map_or(Ok(()), |(_, id)| Err(TourError::Twice((*id).to_owned())))
}

impl WrittenCup {
    fn checked(self, rivals: &[Rival]) -> Result<Cup, TourError> {
        if self.event.is_empty() {
            return Err(TourError::EmptyCup(self.id));
        }
        let event = |event: &WrittenEvent| {
            event.checked(rivals).map_err(|problem| TourError::Event { id: event.id.clone(), problem })
        };
        Ok(Cup {
            events: self.event.iter().map(event).collect::<Result<_, _>>()?,
            id: self.id,
            name: self.name,
        })
    }
}

fn within(key: &'static str, value: Option<u32>, least: u32, most: u32) -> Result<u32, EventProblem> {
    value.filter(|value| (least..=most).contains(value)).ok_or(EventProblem::Range { key, least, most })
}

/// A length, which must be given if it `counts`, and only then.
fn length(key: &'static str, value: Option<u32>, counts: bool, most: u32) -> Result<u32, EventProblem> {
    match value {
        _ if counts => within(key, value, 1, most),
        Some(_) => Err(EventProblem::NoUseFor(key)),
        None => Ok(0),
    }
}

impl WrittenEvent {
    fn checked(&self, rivals: &[Rival]) -> Result<Event, EventProblem> {
        let rival = rivals.iter().find(|rival| rival.id == self.rival);
        let rival = rival.ok_or_else(|| EventProblem::Unknown { key: "rival", name: self.rival.clone() })?;
        let options = self.options()?;
        let cars = within("cars", Some(self.cars), 2, MAX_CARS as u32)?;
        let rating = within("rating", Some(self.rating), Rating::LEAST.into(), Rating::MOST.into())? as u8;
        if options.has_teams() && cars % 2 == 1 {
            return Err(EventProblem::UnevenTeams);
        }
        if let Some(index) = self.stars.iter().position(|goal| !self.measures(*goal)) {
            return Err(EventProblem::Goal(index + 1));
        }
        let ahead = match self.start {
            Some(_) if !self.mode.can_have_qualifying() => return Err(EventProblem::NoUseFor("start")),
            Some(_) => Some(within("start", self.start, 1, cars)? as usize - 1),
            None => None,
        };
        let opponent = |index: u32| {
            let share = (1.0 - FIELD_STEP * index as f32).max(FIELD_FLOOR);
            Opponent {
                rating: Rating::from((f32::from(rating) * share).round() as u8),
                looks: (index == 0).then(|| (rival.name.clone(), rival.colour, rival.livery)),
            }
        };
        Ok(Event {
            id: self.id.clone(),
            earlier_ids: self.was.clone(),
            name: self.name.clone(),
            rival: rival.clone(),
            rating,
            goals: self.stars,
            set_match: SetMatch::new(options, (0..cars - 1).map(opponent).collect(), self.seed.into())
                .starting_behind(ahead),
        })
    }

    fn options(&self) -> Result<RaceOptions, EventProblem> {
        let unknown = |key, name: &String| EventProblem::Unknown { key, name: name.clone() };
        let (mut options, mode) = (RaceOptions::default(), self.mode);
        options.track = TrackChoice::built_in(&self.track).ok_or_else(|| unknown("track", &self.track))?;
        options.car = Some(CarChoice::built_in(&self.car).ok_or_else(|| unknown("car", &self.car))?);
        let suits = |kind: &TrackKind| {
            mode.suits(*kind) && mode.most_ai() > 0 && (mode.is_contest() || *kind == TrackKind::Circuit)
        };
        let kind = options.track.kind().filter(suits).ok_or(EventProblem::Unsuited)?;
        let has_laps = mode.has_choice_of_laps(kind) || !mode.is_contest();
        options.laps = length("laps", self.laps, has_laps, RaceOptions::MAX_LAPS.into())?.max(1) as u8;
        options.time_limit =
            length("seconds", self.seconds, mode.minutes().is_some(), Rules::MAX_MINUTES * 60)? * TICK_RATE;
        options.target =
            length("target", self.target, mode.target().is_some(), Rules::MAX_TARGET.into())? as u16;
        options.direction = if self.reverse { Direction::Reverse } else { Direction::Forward };
        (options.mode, options.damage, options.help.boost) = (mode, self.damage, self.boost);
        (options.weather, options.time) = (self.weather.into(), self.time.into());
        if mode.help_within(options.help) != options.help {
            return Err(EventProblem::NoUseFor("boost"));
        }
        Ok(options)
    }

    fn measures(&self, goal: Goal) -> bool {
        let (mode, is_time) = (self.mode, |seconds: f32| seconds > 0.0 && seconds < 3600.0);
        let (is_timed, has_teams) = (mode.ranking() != Ranking::Score, mode.teams() == Some(true));
        match goal {
            Goal::Lap(seconds) => is_timed && is_time(seconds),
            _ if !mode.is_contest() => false,
            Goal::Finish | Goal::Win => true,
            Goal::Place(place) => !has_teams && (2..self.cars).contains(&place.into()),
            Goal::Margin(seconds) => is_timed && is_time(seconds),
            Goal::Clean => mode.ranking() == Ranking::Position,
            Goal::Score(score) => !is_timed && !has_teams && score > 0,
            Goal::Goals(goals) | Goal::Lead(goals) => mode.has_ball() && goals > 0,
        }
    }
}
