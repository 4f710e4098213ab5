//! How numbers are written for a player.

use std::fmt::Display;

use egui::Color32;
use hairpin_import::Day;
use hairpin_room::Colour;
use hairpin_sim::{Millis, TrackKind};
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use crate::settings::Units;

const METRES_IN_A_MILE: f32 = 1609.344;
const METRES_IN_A_FOOT: f32 = 0.3048;

pub(crate) fn paint(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn lap_time(time: Option<Millis>) -> String {
    time.map_or_else(|| "—".into(), |time| time.to_string())
}

/// A player's record, and their last one that can no longer be matched.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub(crate) best: Option<Millis>,
    pub(crate) old: Option<Millis>,
}

impl Record {
    /// A label and a value. The old time is shown until there is a new one.
    pub(crate) fn fact(self, kind: TrackKind) -> (Message, String) {
        match (self.best, self.old) {
            (None, Some(old)) => (t!("record-old"), old.to_string()),
            (best, _) => (
                t!("record-best", kind = kind.id()),
                best.map_or_else(|| t!("record-none").into(), |lap| lap.to_string()),
            ),
        }
    }
}

/// A sector's time, in seconds.
pub(crate) fn split(time: Option<Millis>) -> String {
    time.map_or_else(|| "—".into(), |time| format!("{}.{:03}", time.0 / 1000, time.0 % 1000))
}

/// By how many milliseconds `time` is slower than `other`. Negative if it is faster.
pub(crate) fn behind(time: Millis, other: Millis) -> i64 {
    i64::from(time.0) - i64::from(other.0)
}

/// A gap with its sign, cut (never rounded up) to `decimals` places, from 1 to 3.
pub(crate) fn gap(milliseconds: i64, decimals: u32) -> String {
    let size = milliseconds.unsigned_abs();
    let (seconds, fraction) = (size / 1000, size % 1000 / 10_u64.pow(3 - decimals));
    let sign = if milliseconds < 0 && seconds + fraction > 0 { '−' } else { '+' };
    let whole =
        if seconds < 60 { seconds.to_string() } else { format!("{}:{:02}", seconds / 60, seconds % 60) };
    format!("{sign}{whole}.{fraction:0width$}", width = decimals as usize)
}

/// A time that is still to be found.
pub(crate) fn seconds_to_find(milliseconds: i64) -> String {
    decimal(milliseconds as f64 / 1000.0, 3)
}

pub(crate) fn ordinal(place: usize) -> String {
    t!("ordinal", place).into()
}

/// Rounded to so many `places`, with the language's decimal mark.
pub(crate) fn decimal(number: impl Into<f64>, places: usize) -> String {
    format!("{:.places$}", number.into()).replace('.', &t!("decimal-mark"))
}

pub(crate) fn date(day: Day) -> Message {
    let digits = day.seed();
    let [month, day] = [digits / 100, digits].map(|digits| format!("{:02}", digits % 100));
    t!("date", year = digits / 10_000, month, day)
}

pub(crate) fn percent(number: impl Display) -> Message {
    t!("percent", number)
}

/// In km/h or mph.
pub(crate) fn speed(metres_a_second: f32, units: Units) -> u32 {
    let metres = match units {
        Units::Metric => 1000.0,
        Units::Imperial => METRES_IN_A_MILE,
    };
    (metres_a_second * 3600.0 / metres).round() as u32
}

pub(crate) fn length(metres: f32, units: Units) -> String {
    match units {
        Units::Metric => t!("kilometres", number = decimal(metres / 1000.0, 2)),
        Units::Imperial => t!("miles", number = decimal(metres / METRES_IN_A_MILE, 2)),
    }
    .into()
}

/// In tenths, so that it is still for long enough to be read.
pub(crate) fn distance_to_go(metres: f32, units: Units) -> Message {
    match units {
        Units::Metric => t!("kilometres", number = decimal(metres / 1000.0, 1)),
        Units::Imperial => t!("miles", number = decimal(metres / METRES_IN_A_MILE, 1)),
    }
}

/// All that someone has driven: in tenths at first, and then in whole ones.
pub(crate) fn total_distance(metres: u64, units: Units) -> Message {
    let amount = metres as f64 / if units == Units::Metric { 1000.0 } else { f64::from(METRES_IN_A_MILE) };
    let number = decimal(amount, usize::from(amount < 1000.0));
    if units == Units::Metric { t!("kilometres", number) } else { t!("miles", number) }
}

/// To something that is coming, in tens of metres or of yards.
pub(crate) fn short_distance(metres: f32, units: Units) -> String {
    let number = bare_distance(metres, units);
    match units {
        Units::Metric => t!("metres", number),
        Units::Imperial => t!("yards", number),
    }
    .into()
}

/// The same with no unit.
pub(crate) fn bare_distance(metres: f32, units: Units) -> u32 {
    let unit = if units == Units::Metric { 1.0 } else { 3.0 * METRES_IN_A_FOOT };
    10 * (metres / unit / 10.0).ceil() as u32
}

pub(crate) fn height(metres: f32, units: Units) -> String {
    match units {
        Units::Metric => t!("metres", number = decimal(metres, 0)),
        Units::Imperial => t!("feet", number = decimal(metres / METRES_IN_A_FOOT, 0)),
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_always_has_its_sign() {
        assert_eq!(gap(-42, 3), "−0.042");
        assert_eq!(gap(-4, 2), "+0.00");
        assert_eq!(gap(1_059, 2), "+1.05");
        assert_eq!(gap(59_999, 1), "+59.9");
        assert_eq!(gap(61_005, 3), "+1:01.005");
    }

    #[test]
    fn places_and_speeds_read_as_spoken() {
        assert_eq!(
            [1, 2, 3, 4, 11, 12, 13, 21, 32].map(ordinal).join(" "),
            "1st 2nd 3rd 4th 11th 12th 13th 21st 32nd"
        );
        assert_eq!(speed(27.78, Units::Metric), 100);
        assert_eq!(speed(27.78, Units::Imperial), 62);
    }
}
