//! The weather, the time of day and the rule for damage.

use hairpin_sim::{DamageRule, Forecast, Millis, TimeOfDay, Weather};
use hairpin_ui::t;

use super::Worded;

impl Worded for TimeOfDay {
    fn worded(&self) -> String {
        match self {
            Self::Day => t!("time-day"),
            Self::Dusk => t!("time-dusk"),
            Self::Night => t!("time-night"),
        }
        .into()
    }
}

impl Worded for DamageRule {
    fn worded(&self) -> String {
        match self {
            Self::Off => t!("damage-rule-off"),
            Self::Visual => t!("damage-rule-visual"),
            Self::Full => t!("damage-rule-full"),
        }
        .into()
    }
}

/// The `$falls` of a message.
fn falls(snows: bool) -> &'static str {
    if snows { "snow" } else { "rain" }
}

pub(crate) fn weather_name(weather: Weather, snows: bool) -> String {
    match weather {
        Weather::Dry => t!("weather-dry"),
        Weather::Rain => t!("weather-rain", falls = falls(snows)),
        Weather::Changing => t!("weather-changing", falls = falls(snows)),
    }
    .into()
}

pub(crate) fn forecast(forecast: Forecast, snows: bool) -> String {
    let falls = falls(snows);
    match forecast {
        Forecast::Dry { shower_in: None } => t!("forecast-dry"),
        Forecast::Dry { shower_in: Some(time) } => t!("forecast-begins", falls, wait = wait(time)),
        Forecast::Falling { stops_in: None } => t!("forecast-steady", falls),
        Forecast::Falling { stops_in: Some(time) } => t!("forecast-stops", falls, wait = wait(time)),
        Forecast::Drying { dry_in } => t!("forecast-drying", wait = wait(dry_in)),
    }
    .into()
}

/// In steps of five seconds, since a figure that never rests draws a driver's eye.
fn wait(time: Millis) -> String {
    match time.0.div_ceil(5000).max(1) * 5 {
        seconds @ ..100 => t!("forecast-seconds", seconds),
        seconds => t!("forecast-minutes", minutes = (seconds + 30) / 60),
    }
    .into()
}
