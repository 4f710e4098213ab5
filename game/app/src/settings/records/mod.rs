//! Each player's best lap of each track, each way round, in each car, dry and wet.
//!
//! A lap is stored with the conditions that it was driven in. When those change it stays, as an old time, and a new
//! record begins beside it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hairpin_import::Day;
use hairpin_netcode::clean_text;
use hairpin_room::TrialCourse;
use hairpin_sim::{BuiltIn, Direction, Fingerprint, Millis, TEST_TRACK, built_in_cars, built_in_tracks};
use serde::{Deserialize, Serialize};

const MOST_NAME_CHARS: usize = 64;

/// Format 1 does not say what its laps were driven with. Only release 0.1.0 wrote it, and these are that one's.
const FORMAT_1_PHYSICS: &str = "3d4978bb6c0d0ee9";
const FORMAT_1_TRACKS: [(&str, &str); 7] = [
    ("orchard", "22ed903d6e199400"),
    ("lighthouse", "d80d34d0d878a6eb"),
    ("viaduct", "f8ceb9494992de87"),
    ("speedbowl", "d58219896581c073"),
    ("quarry", "62f87b0ad724c725"),
    ("summit", "782fbc700380f73a"),
    ("test", "df59d41d2a812c2d"),
];
const FORMAT_1_CARS: [(&str, &str); 4] = [
    ("roadster", "0ea0d27db3953cc1"),
    ("gt", "a0442c2badd17f36"),
    ("rally", "022f3e8744354885"),
    ("formula", "20c8a683d74dc4aa"),
];

/// What a lap was driven on and in. The id of a player's own file changes with its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Course {
    pub(crate) track: String,
    pub(crate) reverse: bool,
    pub(crate) car: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) wet: bool,
}

impl Course {
    pub(crate) fn of(TrialCourse { track, direction, car, wet }: &TrialCourse) -> Self {
        Self { track: track.id(), reverse: *direction == Direction::Reverse, car: car.id(), wet: *wet }
    }
}

/// Whose records they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Holder {
    pub(crate) name: String,
    /// Known by name. Otherwise it is the computer's main player, whose records follow a change of name.
    is_guest: bool,
}

/// Why a time can no longer be matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Physics,
    Track,
    Car,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lap {
    #[serde(flatten)]
    pub(crate) course: Course,
    time_ms: u32,
    /// None for the main player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    /// Each is a [`Fingerprint`]. A player's own file has none beside its id.
    #[serde(default)]
    physics: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    track_version: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    car_version: String,
    /// To show the lap by once a file has changed or gone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) track_name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) car_name: String,
}

/// This release's physics, and its versions of a course's track and car.
fn conditions_now(course: &Course) -> [&'static str; 3] {
    type Versions = BTreeMap<&'static str, String>;
    fn versions<'a>(all: impl IntoIterator<Item = &'a BuiltIn>) -> Versions {
        all.into_iter().map(|one| (one.id, Fingerprint::of_built_in(*one).to_string())).collect()
    }
    static PHYSICS: LazyLock<String> = LazyLock::new(|| Fingerprint::of_lap_physics().to_string());
    static WET_PHYSICS: LazyLock<String> = LazyLock::new(|| Fingerprint::of_wet_lap_physics().to_string());
    static TRACKS: LazyLock<Versions> =
        LazyLock::new(|| versions(built_in_tracks().iter().chain([&TEST_TRACK])));
    static CARS: LazyLock<Versions> = LazyLock::new(|| versions(built_in_cars()));
    [
        Some(if course.wet { &*WET_PHYSICS } else { &*PHYSICS }),
        TRACKS.get(&*course.track),
        CARS.get(&*course.car),
    ]
    .map(|it| it.map_or("", String::as_str))
}

fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.trim().to_lowercase();
    letters(a) == letters(b)
}

fn is_same_player(a: Option<&str>, b: Option<&str>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| is_same_name(a, b))
}

impl Lap {
    pub(crate) fn time(&self) -> Millis {
        Millis(self.time_ms)
    }

    fn conditions(&self) -> [&str; 3] {
        [&self.physics, &self.track_version, &self.car_version]
    }

    /// None while this release drives its course as it was driven then.
    pub(crate) fn change(&self) -> Option<Change> {
        let both = self.conditions().into_iter().zip(conditions_now(&self.course));
        let mut changes = [Change::Physics, Change::Track, Change::Car].into_iter().zip(both);
        changes.find(|(_, (then, now))| then != now).map(|(change, _)| change)
    }

    fn is_of(&self, player: Option<&str>) -> bool {
        is_same_player(self.player.as_deref(), player)
    }
}

impl Holder {
    fn key(&self) -> Option<&str> {
        self.is_guest.then_some(&self.name)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        is_same_player(self.key(), other.key())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// The name under which the main player last drove a lap, which finds them in another seat.
    #[serde(skip_serializing_if = "String::is_empty")]
    main_player: String,
    /// For the id of a file that drives like an earlier one, as after a change of name, that one's id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    same_track: BTreeMap<String, String>,
    /// For the id of a track of the day, its date.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    day: BTreeMap<String, String>,
    lap: Vec<Lap>,
}

impl hairpin_storage::StoredValue for Records {
    const NAME: &'static str = "records";
    const HOLDS: &'static str = "best laps";
    const FORMAT: u32 = 3;

    type Warning = std::convert::Infallible;

    fn normalise(&mut self) {
        for lap in self.lap.iter_mut().filter(|lap| lap.physics.is_empty()) {
            let version = |all: &[(&str, &str)], id: &str| {
                all.iter().find(|(listed, _)| *listed == id).map_or("", |(_, version)| version).to_owned()
            };
            FORMAT_1_PHYSICS.clone_into(&mut lap.physics);
            lap.track_version = version(&FORMAT_1_TRACKS, &lap.course.track);
            lap.car_version = version(&FORMAT_1_CARS, &lap.course.car);
        }
    }

    fn merge(&mut self, other: &Self) {
        if self.main_player.is_empty() {
            self.main_player.clone_from(&other.main_player);
        }
        other.same_track.iter().for_each(|(later, first)| self.join_tracks(first, later));
        self.day.extend(other.day.clone());
        other.lap.iter().for_each(|lap| self.keep(lap.clone()));
    }
}

impl Records {
    /// Of those who drive at this computer now, by seat. The main player is whoever has that player's name, and
    /// otherwise the one in the first seat, unless they have records under their own.
    pub(crate) fn holders<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Vec<Holder> {
        let names: Vec<_> = names.into_iter().map(|name| clean_text(name, MOST_NAME_CHARS)).collect();
        let is_known = |name: &String| self.lap.iter().any(|lap| lap.is_of(Some(name)));
        let main = names.iter().position(|name| !name.is_empty() && is_same_name(name, &self.main_player));
        let main = main.or(names.first().filter(|name| !is_known(name)).map(|_| 0));
        (0..).zip(names).map(|(seat, name)| Holder { name, is_guest: Some(seat) != main }).collect()
    }

    /// Of someone who drives alone.
    pub(crate) fn holder(&self, name: &str) -> Holder {
        self.holders([name]).pop().unwrap_or_default()
    }

    /// The main player, and then everyone else who has a time.
    pub(crate) fn everyone(&self) -> Vec<Holder> {
        let mut all = vec![Holder { name: clean_text(&self.main_player, MOST_NAME_CHARS), is_guest: false }];
        for name in self.lap.iter().filter_map(|lap| lap.player.as_ref()) {
            if !all[1..].iter().any(|known| is_same_name(&known.name, name)) {
                all.push(Holder { name: clean_text(name, MOST_NAME_CHARS), is_guest: true });
            }
        }
        all
    }

    fn first_id<'a>(&'a self, track: &'a str) -> &'a str {
        self.same_track.get(track).map_or(track, String::as_str)
    }

    /// Whether two ids name one track, perhaps before and after it was renamed.
    pub(crate) fn is_same_track(&self, a: &str, b: &str) -> bool {
        self.first_id(a) == self.first_id(b)
    }

    pub(crate) fn is_same_course(&self, a: &Course, b: &Course) -> bool {
        (a.reverse, a.wet, &a.car) == (b.reverse, b.wet, &b.car) && self.is_same_track(&a.track, &b.track)
    }

    fn has_laps_on(&self, track: &str) -> bool {
        self.lap.iter().any(|lap| self.is_same_track(&lap.course.track, track))
    }

    /// The laps on either of two files, which drive just the same, now count on both.
    pub(crate) fn share_laps(&mut self, old: &str, new: &str) {
        if self.has_laps_on(old) || self.has_laps_on(new) {
            self.join_tracks(old, new);
        }
    }

    fn join_tracks(&mut self, old: &str, new: &str) {
        let [first, later] = [old, new].map(|id| self.first_id(id).to_owned());
        if first != later {
            self.same_track.values_mut().filter(|id| **id == later).for_each(|id| id.clone_from(&first));
            self.same_track.insert(later, first);
        }
    }

    /// Earlier days on which no lap was set are forgotten.
    pub(crate) fn note_day(&mut self, track: &str, day: Day) {
        let mut days = std::mem::take(&mut self.day);
        days.retain(|track, _| self.has_laps_on(track));
        days.insert(track.to_owned(), day.to_string());
        self.day = days;
    }

    /// The date on which it was the track of the day.
    pub(crate) fn day_of(&self, track: &str) -> Option<Day> {
        self.day.iter().find(|(id, _)| self.is_same_track(id, track))?.1.parse().ok()
    }

    /// Old times too, the one that was set last first.
    pub(crate) fn laps_of<'a>(&'a self, holder: &'a Holder) -> impl Iterator<Item = &'a Lap> {
        self.lap.iter().rev().filter(|lap| lap.is_of(holder.key()))
    }

    /// Of the times that can still be matched.
    pub(crate) fn best(&self, holder: &Holder, course: &Course) -> Option<Millis> {
        let laps = self.laps_of(holder).filter(|lap| self.is_same_course(&lap.course, course));
        laps.filter(|lap| lap.change().is_none()).map(Lap::time).min()
    }

    /// The latest of those that cannot.
    pub(crate) fn old(&self, holder: &Holder, course: &Course) -> Option<Millis> {
        let mut laps = self.laps_of(holder).filter(|lap| self.is_same_course(&lap.course, course));
        laps.find(|lap| lap.change().is_some()).map(Lap::time)
    }

    /// Whether it is anyone's record, old or not.
    pub(crate) fn has(&self, course: &Course, time: Millis) -> bool {
        self.lap.iter().any(|lap| lap.time() == time && self.is_same_course(&lap.course, course))
    }

    /// Keeps a lap that has just been driven, if it is its driver's best. `names` are the track's and the car's.
    pub(crate) fn offer(&mut self, holder: &Holder, course: &Course, names: [&str; 2], time: Millis) {
        if !holder.is_guest {
            self.main_player.clone_from(&holder.name);
        }
        let [physics, track_version, car_version] = conditions_now(course).map(str::to_owned);
        let [track_name, car_name] = names.map(str::to_owned);
        let (course, time_ms, player) = (course.clone(), time.0, holder.key().map(str::to_owned));
        self.keep(Lap { course, time_ms, player, physics, track_version, car_version, track_name, car_name });
    }

    fn keep(&mut self, new: Lap) {
        let is_rival = |lap: &Lap| {
            self.is_same_course(&lap.course, &new.course)
                && lap.conditions() == new.conditions()
                && lap.is_of(new.player.as_deref())
        };
        if !self.lap.iter().any(|lap| is_rival(lap) && lap.time_ms <= new.time_ms) {
            let others = Vec::from_iter(self.lap.iter().filter(|lap| !is_rival(lap)).cloned());
            self.lap = others;
            self.lap.push(new);
        }
    }
}

#[cfg(test)]
impl Records {
    /// The main player's.
    pub(crate) fn own_best(&self, course: &Course) -> Option<Millis> {
        self.best(&Holder::default(), course)
    }

    pub(crate) fn offer_own(&mut self, course: &Course, time: Millis) {
        self.offer(&Holder::default(), course, ["", ""], time);
    }
}

#[cfg(test)]
mod tests;
