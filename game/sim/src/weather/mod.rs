//! The weather and the time of day. Both follow from a race's rules and its tick, so they are in no state and no packet.

mod showers;
#[cfg(test)]
mod tests;

use hairpin_content::{Landscape, Named};
use serde::{Deserialize, Serialize};

use self::showers::{Shower, chance};
use crate::math::lerp;
use crate::time::{Millis, TICK_RATE, Tick};

/// What the host asks for. In a landscape of snow, rain falls as snow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    #[default]
    Dry,
    /// The road is wholly wet from start to finish.
    Rain,
    /// Showers come and go, and the road dries between them.
    Changing,
}

impl Named for Weather {
    const NAMES: &[(&str, Self)] = &[("dry", Self::Dry), ("rain", Self::Rain), ("changing", Self::Changing)];
}

impl Weather {
    pub const ALL: [Self; 3] = [Self::Dry, Self::Rain, Self::Changing];

    /// Whether its laps count as wet ones. A lap in changing weather may be dry all the way, so it is measured against
    /// dry laps.
    pub fn sets_wet_times(self) -> bool {
        self == Self::Rain
    }
}

/// It changes only the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeOfDay {
    #[default]
    Day,
    Dusk,
    Night,
}

impl Named for TimeOfDay {
    const NAMES: &[(&str, Self)] = &[("day", Self::Day), ("dusk", Self::Dusk), ("night", Self::Night)];
}

impl TimeOfDay {
    pub const ALL: [Self; 3] = [Self::Day, Self::Dusk, Self::Night];
}

/// The sky and the road at one tick. Each number is from 0 to 1, and the default is a dry day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    pub time: TimeOfDay,
    /// How hard it falls. One of the two is always 0.
    pub rain: f32,
    pub snow: f32,
    /// At 1 a driver must still see the road 150 m ahead.
    pub fog: f32,
    /// From the landscape's own sky to an overcast one.
    pub cloud: f32,
    /// Of the ground. It lags behind the rain, and is all that the tyres feel.
    pub wetness: f32,
}

/// What a driver needs to know of the weather to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// The road is dry, and the next shower begins in so long. None if there is to be none.
    Dry {
        shower_in: Option<Millis>,
    },
    /// Rain or snow falls, and stops in so long. None if it never does.
    Falling {
        stops_in: Option<Millis>,
    },
    Drying {
        dry_in: Millis,
    },
}

/// The `weather` table of a landscape's file. `meadow.toml` explains every key.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Climate {
    fog_share: f32,
    thickest_fog: f32,
}

impl Climate {
    fn of(landscape: Landscape) -> Self {
        #[derive(Deserialize)]
        struct File {
            weather: Climate,
        }
        toml::from_str::<File>(landscape.source()).expect("the built-in landscapes are tested").weather
    }
}

/// The weather of one race, from start to finish.
#[derive(Clone, Copy, Debug)]
pub struct Sky {
    weather: Weather,
    time: TimeOfDay,
    seed: u32,
    snows: bool,
    fog: f32,
}

impl Sky {
    /// In daylight there is fog only under cloud, so a dry day is always clear.
    pub fn new(weather: Weather, time: TimeOfDay, seed: u32, landscape: Landscape) -> Self {
        let is_clear = (weather, time) == Default::default();
        let climate = if is_clear { Climate::default() } else { Climate::of(landscape) };
        let is_foggy = chance(seed, 0, b"fog") < climate.fog_share;
        let fog =
            if is_foggy { climate.thickest_fog * lerp(0.5, 1.0, chance(seed, 0, b"thickness")) } else { 0.0 };
        Self { weather, time, seed, snows: landscape.has_snowfall(), fog }
    }

    /// Whether what falls is snow.
    pub fn snows(&self) -> bool {
        self.snows
    }

    /// Whether there is fog at any time.
    pub fn is_foggy(&self) -> bool {
        self.fog > 0.0
    }

    pub fn at(&self, tick: Tick) -> Conditions {
        let (fall, cloud) = match self.weather {
            Weather::Dry => (0.0, 0.0),
            Weather::Rain => (showers::steady_fall(self.seed, tick), 1.0),
            Weather::Changing => {
                Shower::near(self.seed, tick).map_or((0.0, 0.0), |it| (it.fall(tick), it.cloud(tick)))
            }
        };
        let (rain, snow) = if self.snows { (0.0, fall) } else { (fall, 0.0) };
        let fog = self.fog * if self.time == TimeOfDay::Day { cloud } else { 1.0 };
        Conditions { time: self.time, rain, snow, fog, cloud, wetness: self.wetness(tick) }
    }

    pub fn wetness(&self, tick: Tick) -> f32 {
        match self.weather {
            Weather::Dry => 0.0,
            Weather::Rain => 1.0,
            Weather::Changing => Shower::near(self.seed, tick).map_or(0.0, |shower| shower.wetness(tick)),
        }
    }

    /// The wetness to plan speeds with: the worse of that now and that at the end of a braking zone.
    pub fn wetness_ahead(&self, tick: Tick) -> f32 {
        self.wetness(tick).max(self.wetness(Tick(tick.0.saturating_add(3 * TICK_RATE))))
    }

    pub fn forecast(&self, tick: Tick) -> Forecast {
        match self.weather {
            Weather::Dry => Forecast::Dry { shower_in: None },
            Weather::Rain => Forecast::Falling { stops_in: None },
            Weather::Changing => showers::forecast(self.seed, tick),
        }
    }
}
