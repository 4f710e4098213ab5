//! The flags that describe a race.

use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hairpin_room::{CarChoice, Length, LoadError, Mode, OrVaried, RaceOptions, ServerRules, TrackChoice};
use hairpin_sim::{AiLevel, DamageRule, Direction, Named, Rules, TICK_RATE, TimeOfDay, Weather};

fn modes() -> impl TypedValueParser<Value = Mode> {
    let values = Mode::in_rooms().map(|mode| PossibleValue::new(mode.id()).help(mode.about()));
    PossibleValuesParser::new(values).try_map(|id| Mode::from_id(&id).ok_or("there is no such mode"))
}

fn or_varied<T: Named + Send + Sync>() -> impl TypedValueParser<Value = OrVaried<T>> {
    PossibleValuesParser::new(OrVaried::<T>::all().map(OrVaried::word))
        .try_map(|word| OrVaried::from_word(&word).ok_or("there is no such choice"))
}

fn damage_rules() -> impl TypedValueParser<Value = DamageRule> {
    let find = |word: String| DamageRule::ALL.into_iter().find(|rule| rule.word() == word);
    PossibleValuesParser::new(DamageRule::ALL.map(DamageRule::word))
        .try_map(move |word| find(word).ok_or("there is no such choice"))
}

fn minutes(text: &str) -> Result<f64, String> {
    let is_in_range = |minutes: &f64| (0.01..=f64::from(Rules::MAX_MINUTES)).contains(minutes);
    text.parse()
        .ok()
        .filter(is_in_range)
        .ok_or_else(|| format!("give a number from 0.01 to {}, such as 2.5", Rules::MAX_MINUTES))
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl From<Level> for AiLevel {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Expert => Self::Expert,
        }
    }
}

/// The flags that describe a race.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RaceArgs {
    /// A built-in track (see `track list`) or a track file [default: one that suits the mode]
    #[arg(long, value_name = "NAME|FILE")]
    track: Option<String>,
    /// The car that everyone drives: a built-in one (see `car list`) or a car file
    #[arg(long, value_name = "NAME|FILE")]
    car: Option<String>,
    /// Laps of a circuit. A track day has no flag, but `simulate` ends one when every car has done them [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(RaceOptions::MAX_LAPS)))]
    laps: Option<u8>,
    /// AI cars: up to 32 in a race and 1280 in a track day [default: 0, or 8 where there are no players]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=i64::from(Mode::TrackDay.most_ai())))]
    ai: Option<u16>,
    /// How well the AI drives
    #[arg(long, value_name = "LEVEL")]
    ai_level: Option<Level>,
    /// Drive the track the other way round
    #[arg(long)]
    reverse: bool,
    /// Let cars pass through each other
    #[arg(long)]
    no_collisions: bool,
    /// The kind of session [default: a race, or in an arena a track day]
    #[arg(long, value_parser = modes())]
    mode: Option<Mode>,
    /// The length of a timed mode, extra time aside, or of a server's track day. It may have a fraction [default: the mode's own]
    #[arg(long, value_name = "M", value_parser = minutes)]
    minutes: Option<f64>,
    /// The points to reach in `--mode rounds` [default: 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(Rules::MAX_TARGET)))]
    target: Option<u16>,
    /// Play in two teams, as football always does
    #[arg(long)]
    teams: bool,
    /// Let each player drive the car that they chose, and not the one that most chose
    #[arg(long)]
    own_cars: bool,
    /// Give every car a boost. Like the next two, it keeps times out of the records
    #[arg(long)]
    boost: bool,
    /// Hold back the cars that are ahead
    #[arg(long)]
    catch_up: bool,
    /// Hold back the drivers who have the most points
    #[arg(long)]
    handicap: bool,
    /// In a landscape of snow, rain falls as snow. `varied` is another for each match of a room [default: dry]
    #[arg(long, value_parser = or_varied::<Weather>())]
    weather: Option<OrVaried<Weather>>,
    /// The time of day [default: day]
    #[arg(long, value_parser = or_varied::<TimeOfDay>())]
    time: Option<OrVaried<TimeOfDay>>,
    /// Whether crashes show, and with `full` also cost power, steering and downforce [default: visual]
    #[arg(long, value_parser = damage_rules())]
    damage: Option<DamageRule>,
}

impl RaceArgs {
    /// AI cars in a race that has no players.
    const EXHIBITION_CARS: u16 = 8;

    /// `options`, with whatever the flags name in place of its own.
    pub fn over(&self, mut options: RaceOptions) -> anyhow::Result<RaceOptions> {
        if let Some(track) = &self.track {
            options.track = TrackChoice::find(track)?;
        }
        if let Some(car) = &self.car {
            options.car = Some(CarChoice::find(car)?);
        }
        options.laps = self.laps.unwrap_or(options.laps);
        options.mode = self.mode.unwrap_or(options.mode);
        match (self.track.as_ref().zip(options.track.kind()), self.mode) {
            (Some((name, kind)), Some(mode)) => LoadError::unless_suited(mode, kind).map_err(|error| {
                let suited = Vec::from_iter(Mode::in_rooms().filter(|mode| mode.suits(kind)).map(Mode::id));
                anyhow::anyhow!("{name}: {error}; give another track, or --mode {}", suited.join(" or "))
            })?,
            (Some((_, kind)), None) => options.mode = options.mode.or_suited_to(kind),
            (None, Some(mode)) => options.track = TrackChoice::default_for(mode),
            (None, None) => {}
        }
        let most_ai = options.mode.most_ai();
        anyhow::ensure!(
            self.ai.is_none_or(|ai| ai <= most_ai),
            "a race takes at most {most_ai} AI cars; lower --ai, or add --mode trackday"
        );
        options.ai_count = self.ai.unwrap_or(options.ai_count.min(most_ai));
        options.ai_level = self.ai_level.map_or(options.ai_level, AiLevel::from);
        if self.reverse {
            options.direction = Direction::Reverse;
        }
        options.collisions &= !self.no_collisions;
        let mode = options.mode;
        for (is_given, applies, flag) in [
            (self.minutes.is_some(), (|mode| mode.minutes().is_some()) as fn(Mode) -> bool, "minutes"),
            (self.target.is_some(), |mode| mode.target().is_some(), "target"),
            (self.teams, |mode| mode.teams() != Some(false), "teams"),
        ] {
            let modes =
                Vec::from_iter(Mode::in_rooms().filter(|mode| applies(*mode)).map(Mode::id)).join(", ");
            anyhow::ensure!(
                !is_given || applies(mode),
                "--{flag} is not for --mode {}, only for {modes}",
                mode.id()
            );
        }
        let ticks = self.minutes.map(|minutes| (minutes * f64::from(60 * TICK_RATE)).round() as u32);
        (options.time_limit, options.target) =
            (ticks.unwrap_or(options.time_limit), self.target.unwrap_or(options.target));
        options.teams |= self.teams;
        options.own_cars |= self.own_cars;
        options.help.boost |= self.boost;
        options.help.catch_up |= self.catch_up;
        options.help.handicap |= self.handicap;
        options.weather = self.weather.unwrap_or(options.weather);
        options.time = self.time.unwrap_or(options.time);
        options.damage = self.damage.unwrap_or(options.damage);
        Ok(options)
    }

    /// A server's rules, with whatever the flags name in place of their own. A mode leaves only rooms of that mode,
    /// and a mode or a track replaces the playlist.
    pub(crate) fn over_rules(&self, mut rules: ServerRules) -> anyhow::Result<ServerRules> {
        let own_mode = rules.race.mode;
        // Only a server times a track day.
        let day_minutes = self.minutes.filter(|_| self.mode.is_some_and(|mode| !mode.is_contest()));
        let minutes = self.minutes.filter(|_| day_minutes.is_none());
        rules.race = Self { minutes, ..self.clone() }.over(rules.race)?;
        rules.track_day_length =
            day_minutes.map(|minutes| Duration::from_secs_f64(minutes * 60.0)).or(rules.track_day_length);
        if self.mode.is_some() || self.track.is_some() {
            rules.playlist.clear();
        }
        for round in &mut rules.playlist {
            let length = match Length::of(round.mode) {
                Length::Laps => self.laps.map(u16::from),
                Length::Minutes => self.minutes.map(|minutes| minutes.ceil() as u16),
                Length::Points => self.target,
            };
            round.length = length.unwrap_or(round.length);
            round.rules.weather.take_if(|_| self.weather.is_some());
            round.rules.time.take_if(|_| self.time.is_some());
            round.rules.damage.take_if(|_| self.damage.is_some());
        }
        let has_none = rules.tracks == [TrackChoice::default()]
            || !rules.tracks.iter().any(|it| it.suits(rules.race.mode));
        if self.track.is_some() || self.mode.is_some() && has_none {
            rules.tracks = vec![rules.race.track.clone()];
        }
        if let Some(ai) = self.ai {
            (rules.ai_fill, rules.track_day_ai) = (0, ai);
        }
        let offered = |size: usize| if size > 0 { size } else { rules.race.mode.most_people() };
        (rules.race_size, rules.track_day_size) =
            match self.mode.or(Some(rules.race.mode).filter(|mode| *mode != own_mode)) {
                Some(mode) if !mode.is_contest() => (0, offered(rules.track_day_size)),
                Some(_) => (offered(rules.race_size), 0),
                // A road with two ends has no track day.
                None if self.track.is_some()
                    && rules.race_size > 0
                    && !rules.race.track.suits(Mode::TrackDay) =>
                {
                    (rules.race_size, 0)
                }
                None => (rules.race_size, rules.track_day_size),
            };
        Ok(rules)
    }

    /// The same flags, to give to another process.
    pub(crate) fn flags(&self) -> Vec<String> {
        let word = |value: Option<PossibleValue>| value.map(|value| value.get_name().to_owned());
        let values = [
            ("track", self.track.clone()),
            ("car", self.car.clone()),
            ("laps", self.laps.map(|laps| laps.to_string())),
            ("ai", self.ai.map(|ai| ai.to_string())),
            ("ai-level", word(self.ai_level.and_then(|level| level.to_possible_value()))),
            ("mode", self.mode.map(|mode| mode.id().to_owned())),
            ("minutes", self.minutes.map(|minutes| minutes.to_string())),
            ("target", self.target.map(|target| target.to_string())),
            ("weather", self.weather.map(|weather| weather.word().to_owned())),
            ("time", self.time.map(|time| time.word().to_owned())),
            ("damage", self.damage.map(|damage| damage.word().to_owned())),
        ];
        let switches = [
            ("--reverse", self.reverse),
            ("--no-collisions", self.no_collisions),
            ("--teams", self.teams),
            ("--own-cars", self.own_cars),
            ("--boost", self.boost),
            ("--catch-up", self.catch_up),
            ("--handicap", self.handicap),
        ];
        let values = values.into_iter().filter_map(|(name, value)| Some(format!("--{name}={}", value?)));
        values
            .chain(switches.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name.to_owned()))
            .collect()
    }

    /// The mode that a master is asked for, and the flags without it.
    pub(crate) fn split_mode(&self) -> (Mode, Self) {
        (self.mode.unwrap_or_default(), Self { mode: None, ..self.clone() })
    }

    /// The track and the car, where they are files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let track = self.track.iter().filter(|name| TrackChoice::built_in(name).is_none());
        track.chain(self.car.iter().filter(|name| CarChoice::built_in(name).is_none())).map(Path::new)
    }

    /// The options of a race that has only AI cars.
    pub fn ai_race(&self) -> anyhow::Result<RaceOptions> {
        anyhow::ensure!(self.ai != Some(0), "this race has only AI cars, so give --ai 1 or more");
        let mut options = RaceOptions::default();
        options.ai_count = Self::EXHIBITION_CARS;
        self.over(options)
    }

    /// The options of a room that no menu has set up. The track is built once, so that a faulty one is
    /// refused now and not when the players have gathered.
    pub fn room(&self) -> anyhow::Result<RaceOptions> {
        let options = self.over(RaceOptions::default())?;
        let mut trial = options.clone();
        trial.ai_count = 1;
        hairpin_room::LocalMatch::new(&trial, 0)?;
        Ok(options)
    }

    /// Whether they choose anything that a guest cannot: more than a kind of room and a built-in car.
    pub(crate) fn are_a_hosts(&self) -> bool {
        self.split_mode().1.guest_car().is_err()
    }

    /// The built-in car that a guest asks for, which is all that a guest can choose.
    pub(crate) fn guest_car(&self) -> anyhow::Result<CarChoice> {
        let only_car = Self { car: self.car.clone(), ..Self::default() };
        anyhow::ensure!(*self == only_car, "the host chooses the race; add --host, or give only --car");
        let Some(car) = &self.car else { return Ok(CarChoice::default()) };
        CarChoice::built_in(car)
            .ok_or_else(|| anyhow::anyhow!("a guest can only ask for a built-in car; see `car list`"))
    }
}

#[cfg(test)]
mod tests {
    use hairpin_sim::TEST_TRACK;

    use super::*;

    #[test]
    fn the_flags_never_give_a_mode_on_a_track_that_does_not_suit_it() {
        let file = std::env::temp_dir().join(format!("hairpin-arena-{}.toml", std::process::id()));
        std::fs::write(&file, TEST_TRACK.source.replace("format = 1", "format = 2\nkind = 'arena'")).unwrap();
        let in_arena =
            |mode| RaceArgs { track: Some(file.display().to_string()), mode, ..RaceArgs::default() };
        let (unnamed, knockout) = (in_arena(None).ai_race(), in_arena(Some(Mode::Knockout)).ai_race());
        let rules = in_arena(None).over_rules(ServerRules::new(RaceOptions::default()));
        std::fs::remove_file(&file).unwrap();

        assert_eq!(unnamed.unwrap().mode, Mode::TrackDay);
        assert!(rules.is_ok_and(|rules| rules.race_size == 0 && rules.track_day_size > 0));
        let error = knockout.unwrap_err().to_string();
        assert!(
            error.ends_with("an arena does not suit a knockout; give another track, or --mode trackday or football or derby or tag"),
            "{error}"
        );
        for mode in Mode::in_rooms() {
            let options = RaceArgs { mode: Some(mode), ..RaceArgs::default() }.ai_race().unwrap();
            assert!(options.mode == mode && options.track.suits(mode));
        }
    }
}
