//! `server.toml`.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use hairpin_content::{Expected, KeyProblem, TomlFile};
use hairpin_netcode::limits::{MAX_ROOMS, MAX_SERVER_PLAYERS};
use hairpin_room::{
    CarChoice, DEFAULT_PORT, Mode, OrVaried, PrivateRooms, RaceOptions, ServerRules, TrackChoice,
};
use hairpin_sim::{AiLevel, DamageRule, Direction, Help, MAX_CARS, Rules, TICK_RATE, TimeOfDay, Weather};
use hairpin_storage::key_file::Key;
use hairpin_storage::read_small;
use serde::{Deserialize, Deserializer};

use super::bans::Bans;
use super::playlist::{self, PlaylistEntry};

const FORMAT: u32 = 1;
const MAX_TRACKS: usize = 32;
const MAX_MASTERS: usize = 8;
/// A track day ends after a day in any case.
const MAX_TRACK_DAY_MINUTES: usize = 24 * 60;
/// An example file that explains every key.
pub(crate) const TEMPLATE: &str = include_str!("../../../../deploy/server.toml");
/// TOML cut short at a line's end is still TOML, so a file that has the template's first line must have its last.
const FIRST_LINE: &str = "# A Hairpin server. Keep the last line, which shows that the file is whole.";
const LAST_LINE: &str = "# End of file.";
/// How release 0.1.0's template begins, which has no such last line.
const OLD_FIRST_LINE: &str = "# A Hairpin server. Flags of";

/// A key that is left out has the value that a server with no file uses.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ServerFile {
    #[serde(rename = "format")]
    _format: u32,
    pub(super) name: String,
    pub(super) password: Option<String>,
    pub(super) port: u16,
    pub(super) bind: Option<IpAddr>,
    pub(super) master: Option<MasterLink>,
    race: Race,
    track_day: TrackDay,
    private_rooms: PrivateRoomLimits,
    pub(super) limits: Limits,
    pub(super) bans: Bans,
}

/// Only where a server and its master are, so that a fault in another key does not keep `admin` out.
#[derive(Default, Deserialize)]
pub(crate) struct Whereabouts {
    pub(crate) port: Option<u16>,
    pub(crate) bind: Option<IpAddr>,
    pub(crate) master: Option<MasterLink>,
}

impl Whereabouts {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let read = || anyhow::Ok(TomlFile::parse(&read_small(path)?, FORMAT)?.read()?);
        read().with_context(|| format!("cannot use {path:?}"))
    }
}

/// The `[master]` table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MasterLink {
    /// Names or addresses, all of which are called.
    #[serde(deserialize_with = "one_or_more")]
    pub address: Vec<String>,
    pub(crate) identity: Key,
    pub(super) public_address: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Race {
    room_size: usize,
    mode: Mode,
    tracks: Option<Vec<String>>,
    playlist: Vec<PlaylistEntry>,
    laps: usize,
    minutes: Option<usize>,
    target: Option<usize>,
    teams: bool,
    car: Option<String>,
    own_cars: bool,
    boost: bool,
    catch_up: bool,
    handicap: bool,
    ai_fill: usize,
    ai_level: AiLevel,
    collisions: bool,
    reverse: bool,
    weather: OrVaried<Weather>,
    time: OrVaried<TimeOfDay>,
    damage: DamageRule,
    min_players: usize,
    wait_s: u8,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TrackDay {
    room_size: usize,
    ai: usize,
    minutes: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PrivateRoomLimits {
    max_ai: usize,
    own_files: bool,
    cpu_percent: usize,
}

impl Default for PrivateRoomLimits {
    fn default() -> Self {
        let PrivateRooms { most_ai, own_files, share_of_a_core } = PrivateRooms::default();
        Self { max_ai: most_ai.into(), own_files, cpu_percent: (share_of_a_core * 100.0).round() as usize }
    }
}

/// The `[limits]` table.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub max_players: usize,
    pub max_rooms: usize,
    /// Rooms that stay open when they are empty. The default is 1, or 0 with a master.
    pub standing_rooms: Option<usize>,
    pub(super) drain_s: u32,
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
            _format: FORMAT,
            name: "Server".to_owned(),
            password: None,
            port: DEFAULT_PORT,
            bind: None,
            master: None,
            race: Race::default(),
            track_day: TrackDay::default(),
            private_rooms: PrivateRoomLimits::default(),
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
            tracks: None,
            playlist: Vec::new(),
            laps: options.laps.into(),
            car: None,
            mode: options.mode,
            minutes: None,
            target: None,
            teams: false,
            own_cars: false,
            boost: false,
            catch_up: false,
            handicap: false,
            ai_fill: 0,
            ai_level: AiLevel::default(),
            collisions: options.collisions,
            reverse: false,
            weather: options.weather,
            time: options.time,
            damage: options.damage,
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
        ensure!(
            !text.starts_with(FIRST_LINE) || text.lines().any(|line| line.trim() == LAST_LINE),
            "it is cut short, since its last line is not `{LAST_LINE}`; restore the password, the bans and that line"
        );
        let toml = TomlFile::parse(text, FORMAT)?;
        let file: Self = toml.read()?;
        // What is left of a file that was emptied, or cut before its password, would start an open server.
        let is_heading = |key: &String| key == "format" || key == "name" && text.starts_with(OLD_FIRST_LINE);
        ensure!(
            !toml.read::<toml::Table>()?.keys().all(is_heading),
            "it is empty or cut short; restore it, or write `password = \"\"` for a server that is open to all"
        );
        file.check(&toml)?;
        Ok(file)
    }

    fn check(&self, toml: &TomlFile) -> Result<(), hairpin_sim::ContentError> {
        let (race, day, limits) = (&self.race, &self.track_day, &self.limits);
        for (path, value, least, most) in [
            ("race.room_size", race.room_size, 0, Mode::Race.most_people()),
            ("race.laps", race.laps, 1, RaceOptions::MAX_LAPS.into()),
            ("race.minutes", race.minutes.unwrap_or(1), 1, Rules::MAX_MINUTES as usize),
            ("race.target", race.target.unwrap_or(1), 1, Rules::MAX_TARGET.into()),
            ("race.ai_fill", race.ai_fill, 0, MAX_CARS),
            ("track_day.room_size", day.room_size, 0, Mode::TrackDay.most_people()),
            ("track_day.ai", day.ai, 0, Mode::TrackDay.most_ai().into()),
            ("track_day.minutes", day.minutes, 0, MAX_TRACK_DAY_MINUTES),
            ("private_rooms.max_ai", self.private_rooms.max_ai, 0, Mode::TrackDay.most_ai().into()),
            ("private_rooms.cpu_percent", self.private_rooms.cpu_percent, 1, 100),
            ("limits.max_players", limits.max_players, 1, MAX_SERVER_PLAYERS),
            ("limits.max_rooms", limits.max_rooms, 1, MAX_ROOMS),
            ("limits.standing_rooms", limits.standing_rooms.unwrap_or(0), 0, limits.max_rooms),
        ] {
            if !(least..=most).contains(&value) {
                let expected = Expected::NumberIn { least: least as f32, most: most as f32 };
                return Err(toml.error(path, KeyProblem::MustBe(expected)));
            }
        }
        if !race.mode.is_contest() {
            let modes =
                Vec::from_iter(Mode::in_rooms().filter(|mode| mode.is_contest()).map(Mode::id)).join(", ");
            return Err(toml.error("race.mode", KeyProblem::Unusable(format!("give one of {modes}"))));
        }
        playlist::check(&race.playlist, race.mode).map_err(|problem| toml.error("race.playlist", problem))?;
        let masters = self.master.as_ref().map_or(1, |master| master.address.len());
        for (path, count, most) in [
            ("race.tracks", race.tracks.as_ref().map_or(1, Vec::len), MAX_TRACKS),
            ("master.address", masters, MAX_MASTERS),
        ] {
            if !(1..=most).contains(&count) {
                return Err(toml.error(path, KeyProblem::MustBe(Expected::ListIn { least: 1, most })));
            }
        }
        // "tracks\test.toml" is good TOML, with a tab in it.
        for (path, names) in
            [("race.tracks", race.tracks.as_deref().unwrap_or_default()), ("race.car", race.car.as_slice())]
        {
            if names.iter().any(|name| name.contains(char::is_control)) {
                return Err(toml.error(path, KeyProblem::Backslash));
            }
        }
        match hairpin_room::checked_password(self.password.as_deref().unwrap_or_default()) {
            Ok(_) => Ok(()),
            Err(problem) => Err(toml.error("password", KeyProblem::Unusable(problem))),
        }
    }

    /// The tracks and the car that it names and that are not built in.
    pub(super) fn content_files(&self, folder: &Path) -> Vec<PathBuf> {
        let in_playlist = self.race.playlist.iter().filter_map(|entry| entry.track.as_ref());
        let tracks = self.race.tracks.iter().flatten().chain(in_playlist);
        let car = self.race.car.iter().filter(|name| CarChoice::built_in(name).is_none());
        let names = tracks.filter(|name| TrackChoice::built_in(name).is_none()).chain(car);
        names.map(|name| folder.join(name)).collect()
    }

    /// Reads the tracks and the car that it names, which lie in `folder` unless they are built in.
    pub(super) fn rules(&self, folder: &Path) -> anyhow::Result<ServerRules> {
        let race = &self.race;
        let beside = |name: &str| folder.join(name).to_string_lossy().into_owned();
        let track =
            |name: &String| TrackChoice::built_in(name).map_or_else(|| TrackChoice::find(&beside(name)), Ok);
        let car =
            |name: &String| CarChoice::built_in(name).map_or_else(|| CarChoice::find(&beside(name)), Ok);

        let mut options = RaceOptions::default();
        (options.laps, options.ai_level, options.collisions) =
            (race.laps as u8, race.ai_level, race.collisions);
        options.direction = if race.reverse { Direction::Reverse } else { Direction::Forward };
        options.car = race.car.as_ref().map(car).transpose()?;
        (options.mode, options.teams, options.own_cars) = (race.mode, race.teams, race.own_cars);
        options.time_limit = race.minutes.unwrap_or(0) as u32 * 60 * TICK_RATE;
        options.target = race.target.unwrap_or(0) as u16;
        options.help = Help { boost: race.boost, catch_up: race.catch_up, handicap: race.handicap };
        (options.weather, options.time, options.damage) = (race.weather, race.time, race.damage);
        options.track = TrackChoice::default_for(race.mode);
        let mut rules = ServerRules::new(options);
        if let Some(tracks) = &race.tracks {
            rules.tracks = tracks.iter().map(track).collect::<Result<_, _>>()?;
        }
        rules.playlist = playlist::rounds(&race.playlist, &rules.race, track)?;
        (rules.race_size, rules.ai_fill, rules.min_players) =
            (race.room_size, race.ai_fill as u16, race.min_players);
        (rules.track_day_size, rules.track_day_ai) = (self.track_day.room_size, self.track_day.ai as u16);
        (rules.wait, rules.password) =
            (Duration::from_secs(race.wait_s.into()), self.password.clone().unwrap_or_default());
        rules.track_day_length =
            Some(Duration::from_mins(self.track_day.minutes as u64)).filter(|it| !it.is_zero());
        let PrivateRoomLimits { max_ai, own_files, cpu_percent } = self.private_rooms;
        rules.private_rooms =
            PrivateRooms { most_ai: max_ai as u16, own_files, share_of_a_core: cpu_percent as f32 / 100.0 };
        Ok(rules)
    }
}

#[cfg(test)]
mod tests {
    use hairpin_netcode::server::Ban;
    use hairpin_room::PublicKey;

    use super::*;

    #[test]
    fn format_1_opens() {
        let file = ServerFile::parse(include_str!("../../samples/server-1.toml")).unwrap();
        let rules = file.rules(Path::new(".")).unwrap();
        assert_eq!(
            (file.name.as_str(), file.port, file.bind),
            ("Garage", 25000, Some([127, 0, 0, 1].into()))
        );
        assert_eq!((rules.tracks.len(), rules.race.laps, rules.race.ai_level), (2, 5, AiLevel::Hard));
        assert_eq!((rules.race_size, rules.ai_fill, rules.min_players, rules.wait.as_secs()), (12, 4, 2, 30));
        assert_eq!((rules.track_day_size, rules.track_day_ai, rules.password.as_str()), (64, 20, "pit lane"));
        assert_eq!(
            (file.limits.max_players, file.limits.max_rooms, file.limits.standing_rooms),
            (100, 10, Some(2))
        );
        assert_eq!(file.bans.all(), [Ban::Key(PublicKey([0xab; 32])), Ban::Address([192, 0, 2, 9].into())]);
        assert_eq!(
            file.master.map(|master| (master.address.len(), master.identity.0)),
            Some((2, PublicKey([1; 32])))
        );
    }

    #[test]
    fn a_playlist_a_length_and_private_rooms_open() {
        let rules = |text: &str| ServerFile::parse(text).unwrap().rules(Path::new("."));
        let read = rules(include_str!("../../samples/server-1-playlist.toml")).unwrap();
        let rounds =
            read.playlist.iter().map(|it| (it.mode.id(), it.track.id(), it.length, it.has_qualifying));
        let wanted = [
            ("race", "quarry", 4, true),
            ("knockout", "orchard", 2, false),
            ("football", "stadium", 7, false),
            ("rounds", "kartway", 12, false),
        ];
        assert_eq!(
            Vec::from_iter(rounds),
            wanted.map(|(mode, track, length, is)| (mode, track.into(), length, is))
        );
        assert_eq!(read.track_day_length, Some(Duration::from_secs(45 * 60)));
        assert_eq!(read.private_rooms, PrivateRooms { most_ai: 7, own_files: false, share_of_a_core: 0.5 });

        let usual = rules(TEMPLATE).unwrap();
        assert_eq!((usual.playlist.len(), usual.track_day_length, usual.private_rooms), Default::default());
        assert_eq!(
            rules(&TEMPLATE.replace("#playlist", "playlist").replace("#    {", "{").replace("#]", "]"))
                .unwrap()
                .playlist
                .len(),
            3
        );
        assert_eq!(rules("[[race.playlist]]\nlaps = 9").unwrap().playlist[0].length, 9);
        let unsuited = rules("[race]\nplaylist = [{}, { track = 'stadium' }]").unwrap_err();
        assert_eq!(format!("{unsuited:#}"), "round 2 of the playlist: an arena does not suit a race");
    }

    #[test]
    fn a_round_may_have_its_own_weather_time_and_damage() {
        let text = "[race]\nweather = ' Varied'\ntime = 'NIGHT'\ndamage = 'Off'\n\
            playlist = [{}, { weather = 'Rain', time = 'dusk', damage = 'full' }]";
        let rules = ServerFile::parse(text).unwrap().rules(Path::new(".")).unwrap();
        let RaceOptions { weather, time, damage, .. } = rules.race;
        assert_eq!((weather, time, damage), (OrVaried::Varied, TimeOfDay::Night.into(), DamageRule::Off));
        let own = hairpin_room::RoundRules {
            weather: Some(Weather::Rain),
            time: Some(TimeOfDay::Dusk),
            damage: Some(DamageRule::Full),
        };
        assert_eq!(Vec::from_iter(rules.playlist.iter().map(|round| round.rules)), [Default::default(), own]);
    }

    #[test]
    fn the_template_goes_round_every_built_in_track() {
        let tracks = ServerFile::parse(TEMPLATE).unwrap().race.tracks;
        assert_eq!(
            tracks.unwrap(),
            Vec::from_iter(hairpin_sim::built_in_tracks().iter().map(|track| track.id))
        );
    }

    #[test]
    fn a_file_cut_short_anywhere_starts_no_server() {
        for length in 0..TEMPLATE.trim_end().len() {
            let error = ServerFile::parse(&TEMPLATE[..length]).unwrap_err().to_string();
            assert!(error.contains("cut short"), "cut at {length}: {error}");
        }
        for emptied in [" \r\n", "# notes\n", "format = 1\n"] {
            assert!(ServerFile::parse(emptied).unwrap_err().to_string().contains("empty"), "{emptied:?}");
        }
    }

    #[test]
    fn the_first_releases_template_opens_but_not_without_its_password() {
        let text = include_str!("../../samples/server-1-template.toml")
            .replace("password = \"", "password = \"gate");
        assert_eq!(ServerFile::parse(&text).unwrap().race.tracks.unwrap().len(), 6);
        for length in 0..text.find("port =").unwrap() {
            assert!(
                ServerFile::parse(&text[..length])
                    .ok()
                    .is_none_or(|file| file.password.as_deref() == Some("gate")),
                "{length}"
            );
        }
    }

    #[test]
    fn keys_and_words_may_be_in_any_letter_case() {
        let file = ServerFile::parse("Password = 'Gate'\n[RACE]\nai_level = 'Hard'\nreverse = True").unwrap();
        assert_eq!(
            (file.password.unwrap().as_str(), file.race.ai_level, file.race.reverse),
            ("Gate", AiLevel::Hard, true)
        );
    }

    #[test]
    fn a_fault_is_named() {
        for (text, named) in [
            ("name = \"a\"\n[race]\nlap = 3", "line 3: `lap` is not a key here; the keys are room_size"),
            ("[race]\nlaps = 300", "line 2: `laps` must be a number from 1 to 99"),
            ("[race]\ntracks = []", "line 2: `tracks` must be a list of 1 to 32"),
            ("[track_day]\nminutes = 1441", "line 2: `minutes` must be a number from 0 to 1440"),
            ("[race]\nplaylist = [{ lap = 2 }]", "line 2: `lap` is not a key here"),
            (
                "[race]\nplaylist = [{}, { mode = 'trackday' }]",
                "line 2: `playlist` cannot be used: round 2 needs one of",
            ),
            ("[race]\nplaylist = [{ mode = 'football', laps = 2 }]", "round 1 takes its length as `minutes`"),
            ("[race]\nplaylist = [{ laps = 100 }]", "round 1 may have 1 to 99 laps"),
            ("[race]\nplaylist = [{ mode = 'tag', qualifying = true }]", "round 1 can have no qualifying"),
            (
                "[race]\nweather = 'hail'",
                "line 2: `weather` cannot be read: give one of dry, rain, changing, varied",
            ),
            ("[race]\ntime = 12", "line 2: `time` must be"),
            ("[bans]\nkeys = [\"abc\"]", "64 hexadecimal digits"),
            ("[master]\naddress = \"a\"", "line 1: `identity` is missing"),
            ("format = 0", "line 1: `format` must be a number from 1"),
            ("format = 2\nnovelty = 1", "needs a newer version"),
            ("format = 1\nport\u{a0}= 24680", "no-break space"),
            ("[race]\ntracks = [\"tracks\\mill.toml\"]", "write / in a path"),
            ("[race]\ntracks = [\"C:\\Users\\mill.toml\"]", "write / in a path"),
            ("[race]\ntracks = [\"tracks\\test.toml\"]", "write / in a path"),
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
