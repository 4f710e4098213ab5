//! `server.toml`.

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use hairpin_netcode::limits::{MAX_ROOMS, MAX_SERVER_PLAYERS};
use hairpin_netcode::server::Ban;
use hairpin_room::{CarChoice, DEFAULT_PORT, HouseRules, PublicKey, RaceMode, RaceOptions, TrackChoice};
use hairpin_sim::{Direction, MAX_CARS};
use serde::{Deserialize, Deserializer};

use crate::race_args::Level;
use crate::storage::read_small;

const FORMAT: u32 = 1;
const MAX_TRACKS: usize = 32;
const MAX_MASTERS: usize = 8;
/// With every key, and a word on each.
pub(crate) const TEMPLATE: &str = include_str!("../../../../deploy/server.toml");

/// What is left out is as for a server that has no file.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ServerFile {
    format: u32,
    pub(super) name: String,
    password: String,
    pub(super) port: u16,
    pub(super) bind: Option<IpAddr>,
    pub(super) master: Option<Master>,
    race: Race,
    track_day: TrackDay,
    pub(super) limits: Limits,
    bans: Bans,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Master {
    #[serde(deserialize_with = "one_or_more")]
    pub(super) address: Vec<String>,
    pub(super) identity: Key,
    pub(super) public_address: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Race {
    room_size: usize,
    tracks: Vec<String>,
    laps: u8,
    car: Option<String>,
    ai_fill: u16,
    ai_level: Level,
    collisions: bool,
    reverse: bool,
    min_players: usize,
    wait_s: u8,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TrackDay {
    room_size: usize,
    ai: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Limits {
    pub(super) max_players: usize,
    pub(super) max_rooms: usize,
    pub(super) standing_rooms: Option<usize>,
    pub(super) drain_s: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Bans {
    keys: Vec<Key>,
    addresses: Vec<IpAddr>,
}

/// A public key as a file spells it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Key(pub(crate) PublicKey);

impl TryFrom<String> for Key {
    type Error = hairpin_netcode::KeyError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "give an address in quotes, or a list of them")]
    enum Either {
        One(String),
        More(Vec<String>),
    }
    Ok(match Either::deserialize(deserializer)? {
        Either::One(one) => vec![one],
        Either::More(more) => more,
    })
}

impl Default for ServerFile {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: "Server".to_owned(),
            password: String::new(),
            port: DEFAULT_PORT,
            bind: None,
            master: None,
            race: Race::default(),
            track_day: TrackDay::default(),
            limits: Limits::default(),
            bans: Bans::default(),
        }
    }
}

impl Default for Race {
    fn default() -> Self {
        let options = RaceOptions::default();
        Self {
            room_size: MAX_CARS,
            tracks: vec![options.track.id()],
            laps: options.laps,
            car: None,
            ai_fill: 0,
            ai_level: Level::default(),
            collisions: options.collisions,
            reverse: false,
            min_players: 1,
            wait_s: 0,
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_players: 256, max_rooms: 60, standing_rooms: None, drain_s: 600 }
    }
}

impl ServerFile {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let file = read_small(path).map_err(anyhow::Error::from).and_then(|text| Self::parse(&text));
        file.with_context(|| format!("cannot use {path:?}"))
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        // A newer file's keys are unknown, and that is not what to tell its owner.
        let format = text.parse::<toml::Table>().ok().and_then(|table| table.get("format")?.as_integer());
        if let Some(format) = format.filter(|format| *format > i64::from(FORMAT)) {
            bail!("it has format {format}, and this release reads format {FORMAT}; use a newer release");
        }
        let file: Self = toml::from_str(text).map_err(|error| {
            let line = 1 + text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|byte| *byte == b'\n')
                .count();
            anyhow::anyhow!("line {line}: {}", error.message())
        })?;
        let (race, day, limits) = (&file.race, &file.track_day, &file.limits);
        let ranges: [(_, _, RangeInclusive<usize>); _] = [
            ("format", file.format as usize, 1..=1),
            ("race.room_size", race.room_size, 0..=RaceMode::Race.most_people()),
            ("the number of race.tracks", race.tracks.len(), 1..=MAX_TRACKS),
            ("race.laps", race.laps.into(), 1..=RaceOptions::MAX_LAPS.into()),
            ("race.ai_fill", race.ai_fill.into(), 0..=MAX_CARS),
            ("track_day.room_size", day.room_size, 0..=RaceMode::TrackDay.most_people()),
            ("track_day.ai", day.ai.into(), 0..=RaceMode::TrackDay.most_ai().into()),
            ("limits.max_players", limits.max_players, 1..=MAX_SERVER_PLAYERS),
            ("limits.max_rooms", limits.max_rooms, 1..=MAX_ROOMS),
            ("limits.standing_rooms", limits.standing_rooms.unwrap_or(0), 0..=limits.max_rooms),
            (
                "the number of master.address",
                file.master.as_ref().map_or(1, |master| master.address.len()),
                1..=MAX_MASTERS,
            ),
        ];
        for (name, value, range) in ranges {
            ensure!(range.contains(&value), "{name} is {value}; give {} to {}", range.start(), range.end());
        }
        hairpin_room::checked_password(&file.password).map_err(anyhow::Error::msg)?;
        Ok(file)
    }

    /// Reads the tracks and the car that it names, which lie in `folder` unless they are built in.
    pub(super) fn rules(&self, folder: &Path) -> anyhow::Result<HouseRules> {
        let race = &self.race;
        let beside = |name: &str| folder.join(name).to_string_lossy().into_owned();
        let track =
            |name: &String| TrackChoice::built_in(name).map_or_else(|| TrackChoice::find(&beside(name)), Ok);
        let car =
            |name: &String| CarChoice::built_in(name).map_or_else(|| CarChoice::find(&beside(name)), Ok);

        let mut options = RaceOptions::default();
        (options.laps, options.ai_level, options.collisions) =
            (race.laps, race.ai_level.into(), race.collisions);
        options.direction = if race.reverse { Direction::Reverse } else { Direction::Forward };
        options.car = race.car.as_ref().map(car).transpose()?;
        let mut rules = HouseRules::new(options);
        rules.tracks = race.tracks.iter().map(track).collect::<Result<_, _>>()?;
        (rules.race_size, rules.ai_fill, rules.min_players) =
            (race.room_size, race.ai_fill, race.min_players);
        (rules.track_day_size, rules.track_day_ai) = (self.track_day.room_size, self.track_day.ai);
        (rules.wait, rules.password) = (Duration::from_secs(race.wait_s.into()), self.password.clone());
        Ok(rules)
    }

    pub(super) fn bans(&self) -> Vec<Ban> {
        let addresses = self.bans.addresses.iter().map(|ip| Ban::Address(ip.to_canonical()));
        self.bans.keys.iter().map(|key| Ban::Key(key.0)).chain(addresses).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let file = ServerFile::parse(include_str!("../../samples/server-1.toml")).unwrap();
        let rules = file.rules(Path::new(".")).unwrap();
        assert_eq!(
            (file.name.as_str(), file.port, file.bind),
            ("Garage", 25000, Some([127, 0, 0, 1].into()))
        );
        assert_eq!(
            (rules.tracks.len(), rules.race.laps, rules.race.ai_level),
            (2, 5, hairpin_sim::AiLevel::Hard)
        );
        assert_eq!((rules.race_size, rules.ai_fill, rules.min_players, rules.wait.as_secs()), (12, 4, 2, 30));
        assert_eq!((rules.track_day_size, rules.track_day_ai, rules.password.as_str()), (64, 20, "pit lane"));
        assert_eq!(
            (file.limits.max_players, file.limits.max_rooms, file.limits.standing_rooms),
            (100, 10, Some(2))
        );
        assert_eq!(file.bans(), [Ban::Key(PublicKey([0xab; 32])), Ban::Address([192, 0, 2, 9].into())]);
        assert_eq!(
            file.master.map(|master| (master.address.len(), master.identity.0)),
            Some((2, PublicKey([1; 32])))
        );
    }

    #[test]
    fn the_template_goes_round_every_built_in_track() {
        let tracks = ServerFile::parse(TEMPLATE).unwrap().race.tracks;
        assert_eq!(tracks, Vec::from_iter(hairpin_sim::built_in_tracks().iter().map(|track| track.id)));
    }

    #[test]
    fn a_fault_is_named() {
        for (text, named) in [
            ("name = \"a\"\n[race]\nlap = 3", "line 3: unknown field `lap`"),
            ("[race]\nlaps = 0", "race.laps is 0; give 1 to 99"),
            ("[race]\ntracks = []", "race.tracks is 0"),
            ("[bans]\nkeys = [\"abc\"]", "64 hexadecimal digits"),
            ("[master]\naddress = \"a\"", "identity"),
            ("format = 0", "format is 0"),
            ("format = 2\nnovelty = 1", "use a newer release"),
        ] {
            let error = ServerFile::parse(text).unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }

    #[test]
    fn no_damage_to_a_file_panics() {
        let mut random = fastrand::Rng::with_seed(1);
        let opened = (0..500).filter(|_| {
            let mut bytes = TEMPLATE.as_bytes().to_vec();
            let at = random.usize(..bytes.len());
            bytes.splice(at..=at, std::iter::repeat_n(random.u8(..), random.usize(..3)));
            ServerFile::parse(&String::from_utf8_lossy(&bytes)).is_ok()
        });
        assert!((100..500).contains(&opened.count()));
    }
}
