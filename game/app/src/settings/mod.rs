//! What the game remembers between runs: the player's choices and their best laps.

mod access;
pub(crate) mod career;
mod masters;
mod playlist;
mod records;
mod split;
mod telemetry;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::RangeInclusive;

pub(crate) use access::{Access, TEXT_SIZE};
use hairpin_audio::Volumes;
use hairpin_input::{Bindings, KeyLetters};
use hairpin_netcode::clean_text;
use hairpin_netcode::{NotARelay, Relay};
use hairpin_room::{
    CarChoice, Colour, GridOrder, Livery, Mode, OrVaried, Profile, RaceOptions, Seat, TrackChoice,
};
use hairpin_scene::MirrorUse;
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{
    AiLevel, Aids, DamageRule, Direction, Help, TICK_RATE, TimeOfDay, Weather, built_in_cars, built_in_tracks,
};
pub(crate) use hairpin_storage::Stored;
use hairpin_storage::StoredValue;
pub(crate) use masters::Masters;
use playlist::SavedChampionship;
pub(crate) use playlist::SavedPlaylist;
pub(crate) use records::{Change, Course, Holder, Lap as RecordLap, Records};
use serde::{Deserialize, Serialize};
use split::Split;
pub(crate) use telemetry::Telemetry;

use crate::quality::Quality;

pub(crate) const LAPS: RangeInclusive<u8> = 1..=RaceOptions::MAX_LAPS;
/// Per cent of the window's width and height.
pub(crate) const RENDER_SCALE: RangeInclusive<i16> = 50..=100;
/// Per cent.
pub(crate) const VOLUME: RangeInclusive<i16> = 0..=100;
/// Degrees added to each driving camera's own.
pub(crate) const FIELD_OF_VIEW: RangeInclusive<i16> = -10..=20;
/// Per cent of the size that fits the window.
pub(crate) const INTERFACE_SCALE: RangeInclusive<i16> = 70..=120;
const LOWEST_FRAME_CAP: u16 = 10;
const MOST_RECENT_ADDRESSES: usize = 4;

/// With the player, the most make a full field.
pub(crate) fn ai_cars(mode: Mode) -> RangeInclusive<u16> {
    0..=mode.most_people() as u16 - 1
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language's tag, or empty for the system's language.
    pub(crate) language: String,
    pub(crate) driver: Driver,
    pub(crate) solo: RaceChoices,
    pub(crate) hosted: RaceChoices,
    pub(crate) trial: TrialChoices,
    pub(crate) championship: SavedChampionship,
    /// The last that was put together in a lobby.
    pub(crate) playlist: SavedPlaylist,
    pub(crate) network: Network,
    pub(crate) telemetry: Telemetry,
    pub(crate) view: View,
    pub(crate) access: Access,
    pub(crate) video: Video,
    pub(crate) sound: Sound,
    pub(crate) controls: Bindings,
    pub(crate) split: Split,
    pub(crate) learnt: Learnt,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            driver: Driver::default(),
            solo: RaceChoices::default(),
            hosted: RaceChoices { ai_cars: 3, ..RaceChoices::default() },
            trial: TrialChoices::default(),
            championship: SavedChampionship::default(),
            playlist: SavedPlaylist::default(),
            network: Network::default(),
            telemetry: Telemetry::default(),
            view: View::default(),
            access: Access::default(),
            video: Video::default(),
            sound: Sound::default(),
            controls: Bindings::default(),
            split: Split::default(),
            learnt: Learnt::default(),
        }
    }
}

impl Settings {
    pub(crate) fn races_mut(&mut self) -> [&mut RaceChoices; 3] {
        [&mut self.solo, &mut self.hosted, &mut self.championship.rules]
    }

    /// The first seat's name may be overridden by the command line, which this does not know.
    pub(crate) fn driver_in(&self, seat: Seat) -> &Driver {
        self.split.companion(seat).map_or(&self.driver, |companion| &companion.driver)
    }

    pub(crate) fn camera_in(&self, seat: Seat) -> CameraMode {
        self.split.companion(seat).map_or(self.view.camera, |companion| companion.camera)
    }

    pub(crate) fn camera_in_mut(&mut self, seat: Seat) -> &mut CameraMode {
        self.split.companion_mut(seat).map_or(&mut self.view.camera, |companion| &mut companion.camera)
    }
}

/// The settings name a car that does not exist.
#[derive(Debug, thiserror::Error)]
#[error("there is no car {id:?}. The cars are {}", .known.join(", "))]
pub(crate) struct UnknownCar {
    pub(crate) id: String,
    pub(crate) known: Vec<&'static str>,
}

impl StoredValue for Settings {
    const NAME: &'static str = "settings";
    const HOLDS: &'static str = "settings";

    type Warning = UnknownCar;

    fn normalise(&mut self) {
        fn clamp<T: Ord + Copy>(value: &mut T, range: RangeInclusive<T>) {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        for race in self.races_mut() {
            clamp(&mut race.laps, LAPS);
            race.mode = Mode::in_rooms().find(|mode| *mode == race.mode).unwrap_or_default();
            clamp(&mut race.ai_cars, ai_cars(race.mode));
        }
        let Sound { master, engines, effects, menu, music } = &mut self.sound;
        for volume in [master, engines, effects, menu, music] {
            clamp(volume, VOLUME);
        }
        clamp(&mut self.view.field_of_view, FIELD_OF_VIEW);
        clamp(&mut self.view.interface_scale, INTERFACE_SCALE);
        clamp(&mut self.access.text_size, TEXT_SIZE);
        self.split.normalise();
        clamp(&mut self.video.render_scale, RENDER_SCALE);
        self.video.frame_cap = self.video.cap().map_or(0, |cap| cap.max(LOWEST_FRAME_CAP));
        self.network.recent.truncate(MOST_RECENT_ADDRESSES);
        self.network.masters.normalise();
    }

    fn warning(&self) -> Option<UnknownCar> {
        let for_all = [&self.solo, &self.hosted, &self.championship.rules].map(|race| &race.car);
        let companions =
            Seat::all().filter_map(|seat| self.split.companion(seat)).map(|other| &other.driver.car);
        let mut cars =
            companions.chain([&self.driver.car]).chain(for_all.into_iter().filter(|car| !car.is_empty()));
        // The game itself writes the id of a car file, which is its hash.
        let unknown = cars.find(|car| CarChoice::built_in(car).is_none() && !car.starts_with("file-"))?;
        let known: Vec<_> = built_in_cars().iter().map(|car| car.id).collect();
        Some(UnknownCar { id: clean_text(unknown, 40), known })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Driver {
    pub(crate) name: String,
    pub(crate) colour: [u8; 3],
    /// A built-in car's id.
    pub(crate) car: String,
    pub(crate) aids: Aids,
    /// They only steer, and the rest is done for them.
    pub(crate) two_keys: bool,
    pub(crate) livery: Livery,
}

impl Default for Driver {
    /// Named after the account, and in a colour that follows from the name, so that two new players differ.
    fn default() -> Self {
        const BRIGHT_PAINTS: usize = 5;
        let name = Self::name_of_account().unwrap_or_else(|| "Driver".into());
        let paint = name.bytes().map(usize::from).sum::<usize>() % BRIGHT_PAINTS;
        Self {
            name,
            colour: Colour::PALETTE[paint].0,
            car: built_in_cars()[0].id.into(),
            aids: Aids::STANDARD,
            two_keys: false,
            livery: Livery::default(),
        }
    }
}

impl Driver {
    /// That of the account on the computer, with a capital.
    pub(crate) fn name_of_account() -> Option<String> {
        let account = ["USER", "USERNAME"].into_iter().find_map(|variable| std::env::var(variable).ok())?;
        let mut letters = account.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }

    pub(crate) fn profile(&self) -> Profile {
        let mut profile = Profile::default();
        (profile.name, profile.colour) = (self.name.clone(), Colour(self.colour));
        (profile.car, profile.aids, profile.livery) = (self.car.clone(), self.aids, self.livery);
        profile
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RaceChoices {
    pub(crate) mode: Mode,
    /// A built-in track's id, or that of one of the player's files.
    pub(crate) track: String,
    pub(crate) reverse: bool,
    pub(crate) laps: u8,
    pub(crate) ai_cars: u16,
    pub(crate) ai_level: AiLevel,
    /// The id of the car that everyone drives. Empty for the one that most have chosen, or with `own_cars` for each one's own.
    pub(crate) car: String,
    pub(crate) collisions: bool,
    pub(crate) grid: GridOrder,
    pub(crate) own_cars: bool,
    /// With 0 these two are the mode's usual ones.
    pub(crate) minutes: u16,
    pub(crate) target: u16,
    pub(crate) qualifying: bool,
    pub(crate) teams: bool,
    pub(crate) boost: bool,
    pub(crate) catch_up: bool,
    pub(crate) handicap: bool,
    pub(crate) weather: OrVaried<Weather>,
    pub(crate) time: OrVaried<TimeOfDay>,
    /// See [`RaceOptions::turn`]. It is kept, so that only a player's very first race is sure to be a dry day.
    pub(crate) turn: u16,
    pub(crate) damage: DamageRule,
}

impl Default for RaceChoices {
    fn default() -> Self {
        Self {
            mode: Mode::Race,
            track: built_in_tracks()[0].id.into(),
            reverse: false,
            laps: 3,
            ai_cars: 7,
            ai_level: AiLevel::Easy,
            car: String::new(),
            collisions: true,
            grid: GridOrder::default(),
            own_cars: false,
            minutes: 0,
            target: 0,
            qualifying: false,
            teams: false,
            boost: false,
            catch_up: false,
            handicap: false,
            weather: OrVaried::Varied,
            time: OrVaried::Varied,
            turn: 0,
            damage: DamageRule::default(),
        }
    }
}

impl RaceChoices {
    pub(crate) fn options(&self) -> RaceOptions {
        let mut options = RaceOptions::default();
        options.mode = self.mode;
        options.track = TrackChoice::built_in(&self.track).unwrap_or_default();
        options.direction = if self.reverse { Direction::Reverse } else { Direction::Forward };
        (options.laps, options.ai_count, options.ai_level) = (self.laps, self.ai_cars, self.ai_level);
        (options.car, options.collisions, options.grid) =
            (CarChoice::built_in(&self.car), self.collisions, self.grid);
        (options.time_limit, options.target) = (u32::from(self.minutes) * 60 * TICK_RATE, self.target);
        (options.own_cars, options.qualifying, options.teams) = (self.own_cars, self.qualifying, self.teams);
        options.help = Help { boost: self.boost, catch_up: self.catch_up, handicap: self.handicap };
        (options.weather, options.time, options.turn, options.damage) =
            (self.weather, self.time, self.turn, self.damage);
        options
    }

    pub(crate) fn of(options: &RaceOptions) -> Self {
        Self {
            mode: options.mode,
            track: options.track.id(),
            reverse: options.direction == Direction::Reverse,
            laps: options.laps,
            ai_cars: options.ai_count,
            ai_level: options.ai_level,
            car: options.car.as_ref().map(CarChoice::id).unwrap_or_default(),
            collisions: options.collisions,
            grid: options.grid,
            own_cars: options.own_cars,
            minutes: options.time_limit.div_ceil(60 * TICK_RATE) as u16,
            target: options.target,
            qualifying: options.qualifying,
            teams: options.teams,
            boost: options.help.boost,
            catch_up: options.help.catch_up,
            handicap: options.help.handicap,
            weather: options.weather,
            time: options.time,
            turn: options.turn,
            damage: options.damage,
        }
    }

    /// The `options` without what a playlist's round has put into them.
    pub(crate) fn with_rules_of(&self, options: &RaceOptions) -> Self {
        let Self { mode, laps, minutes, target, qualifying, .. } = *self;
        Self { mode, track: self.track.clone(), laps, minutes, target, qualifying, ..Self::of(options) }
    }
}

/// A time trial's track, direction and car are those of a solo race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TrialChoices {
    pub(crate) wet: bool,
    pub(crate) time: TimeOfDay,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Network {
    pub(crate) port: u16,
    /// The latest first.
    pub(crate) recent: Vec<String>,
    pub(crate) masters: Masters,
    /// The relay for invitations, as it was pasted. Empty for the public ones.
    pub(crate) relay: String,
}

impl Default for Network {
    fn default() -> Self {
        Self {
            port: hairpin_room::DEFAULT_PORT,
            recent: Vec::new(),
            masters: Masters::default(),
            relay: String::new(),
        }
    }
}

impl Network {
    /// None for the public ones. Text that is no relay is an error, since its owner did not want those.
    pub(crate) fn relay(&self) -> Option<Result<Relay, NotARelay>> {
        (!self.relay.trim().is_empty()).then(|| self.relay.parse())
    }

    pub(crate) fn remember(&mut self, address: &str) {
        self.recent.retain(|known| !known.eq_ignore_ascii_case(address));
        self.recent.insert(0, address.to_owned());
        self.recent.truncate(MOST_RECENT_ADDRESSES);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pub(crate) camera: CameraMode,
    pub(crate) field_of_view: i16,
    pub(crate) shake: bool,
    pub(crate) mirror: MirrorUse,
    pub(crate) braking_line: bool,
    pub(crate) pace_notes: PaceNotes,
    pub(crate) units: Units,
    pub(crate) interface_scale: i16,
}

impl Default for View {
    fn default() -> Self {
        Self {
            camera: CameraMode::Chase,
            field_of_view: 0,
            shake: true,
            mirror: MirrorUse::default(),
            braking_line: false,
            pace_notes: PaceNotes::default(),
            units: Units::Metric,
            interface_scale: 100,
        }
    }
}

/// When they are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PaceNotes {
    /// On sprints and stages.
    #[default]
    Rally,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Units {
    Metric,
    Imperial,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Video {
    pub(crate) quality: Preset,
    pub(crate) render_scale: i16,
    pub(crate) full_screen: bool,
    pub(crate) vsync: bool,
    /// Frames a second, or 0 for no cap.
    pub(crate) frame_cap: u16,
}

impl Default for Video {
    fn default() -> Self {
        Self { quality: Preset::Auto, render_scale: 100, full_screen: false, vsync: true, frame_cap: 0 }
    }
}

impl Video {
    pub(crate) fn cap(self) -> Option<u16> {
        (self.frame_cap > 0).then_some(self.frame_cap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Preset {
    /// Chosen from the adapter, and stepped down when frames are missed.
    Auto,
    #[serde(untagged)]
    Fixed(Quality),
}

impl<'de> Deserialize<'de> for Preset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        match <Quality as clap::ValueEnum>::from_str(&word, true) {
            Ok(quality) => Ok(Self::Fixed(quality)),
            Err(_) if word.eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            Err(_) => Err(serde::de::Error::unknown_variant(&word, &["auto", "low", "medium", "high"])),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sound {
    pub(crate) master: i16,
    pub(crate) engines: i16,
    pub(crate) effects: i16,
    pub(crate) menu: i16,
    pub(crate) music: i16,
}

impl Default for Sound {
    fn default() -> Self {
        Self { master: 80, engines: 100, effects: 100, menu: 100, music: 80 }
    }
}

impl From<Sound> for Volumes {
    fn from(sound: Sound) -> Self {
        let [master, engines, effects, menu, music] =
            [sound.master, sound.engines, sound.effects, sound.menu, sound.music]
                .map(|per_cent| f32::from(per_cent) / 100.0);
        Self { master, engines, effects, menu, music }
    }
}

/// What the game has found out by itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learnt {
    /// Until then, a race starts by showing the controls.
    pub(crate) has_raced: bool,
    /// The first start's question has been answered or skipped.
    pub(crate) is_welcomed: bool,
    pub(crate) key_letters: KeyLetters,
}
