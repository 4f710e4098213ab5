//! What the host decides for a whole race, and for each car in it.

use hairpin_content::{Named, TrackKind};
use serde::{Deserialize, Serialize};

use crate::input::Aids;
use crate::mode::{Mode, Team};
use crate::time::TICK_RATE;
use crate::weather::{TimeOfDay, Weather};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    /// With 0 there is no flag: the cars lap for as long as they like.
    pub laps: u8,
    /// Between cars. Without them there is no slipstream either, and props still fly but slow nobody.
    pub collisions: bool,
    /// Ticks of play, in a [timed](Mode::minutes) mode. With 0 it is the mode's usual length.
    pub time_limit: u32,
    /// The points to reach, in a mode that [has a target](Mode::target). With 0 it is the usual one.
    pub target: u16,
    pub teams: bool,
    pub help: Help,
    pub weather: Weather,
    pub time: TimeOfDay,
    /// It decides when showers come, and whether there is fog.
    pub weather_seed: u32,
    pub damage: DamageRule,
}

/// What a crash does to a car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageRule {
    Off,
    /// It shows, and changes nothing of how the car drives.
    #[default]
    Visual,
    /// It also costs power, steering and downforce.
    Full,
}

impl Named for DamageRule {
    const NAMES: &[(&str, Self)] = &[("off", Self::Off), ("visual", Self::Visual), ("full", Self::Full)];
}

impl DamageRule {
    pub const ALL: [Self; 3] = [Self::Off, Self::Visual, Self::Full];
}

/// What keeps a mixed field together. A time that is set with any of it is no record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// A push at a button. Its tank fills more slowly for a car that is held back.
    pub boost: bool,
    /// Cars are held back by how far they are ahead of the last.
    pub catch_up: bool,
    /// Cars are held back by their [entry's](Entry::handicap) share.
    pub handicap: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// An index into the race's models.
    pub model: u8,
    pub aids: Aids,
    pub team: Option<Team>,
    /// From 0 for the driver with the fewest points to 255 for one who is far ahead.
    pub handicap: u8,
}

impl Help {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}

impl Rules {
    /// The longest that a timed mode can be.
    pub const MAX_MINUTES: u32 = 60;
    pub const MAX_TARGET: u16 = 500;

    /// With collisions, and all else as is usual for the mode.
    pub fn new(mode: Mode, laps: u8) -> Self {
        Self { mode, laps, collisions: true, ..Self::default() }
    }

    /// With whatever the mode and the track leave no choice about. A sprint has one lap and an arena none.
    pub(crate) fn in_force(self, kind: TrackKind) -> Self {
        let mode = self.mode;
        let usual_time = |minutes: u32| minutes * 60 * TICK_RATE;
        let or_usual = |usual| if self.time_limit == 0 { usual_time(usual) } else { self.time_limit };
        Self {
            mode,
            laps: match kind {
                TrackKind::Circuit => self.laps,
                TrackKind::Sprint => 1,
                TrackKind::Arena => 0,
            },
            collisions: mode.collisions().unwrap_or(self.collisions),
            time_limit: mode.minutes().map_or(0, or_usual).min(usual_time(Self::MAX_MINUTES)),
            target: mode
                .target()
                .map_or(0, |usual| if self.target == 0 { usual } else { self.target })
                .min(Self::MAX_TARGET),
            teams: mode.teams().unwrap_or(self.teams),
            help: mode.help_within(self.help),
            ..self
        }
    }

    /// Whether a lap that is driven under them can be a record.
    pub fn sets_records(self) -> bool {
        !self.help.is_any() && self.mode.has_real_handling()
    }
}
