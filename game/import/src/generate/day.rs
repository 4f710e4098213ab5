//! Which seed the track of the day has.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, NaiveDate};

/// A date. It is written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(NaiveDate);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("give a date as YYYY-MM-DD")]
pub struct NotADay;

impl Day {
    /// The date in UTC, so that the track changes at the same moment for everyone.
    pub fn at(time: SystemTime) -> Self {
        let seconds = time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs());
        let time = i64::try_from(seconds).ok().and_then(|seconds| DateTime::from_timestamp(seconds, 0));
        Self(time.unwrap_or_default().date_naive())
    }

    /// Its digits as one number, such as 20270131.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + u64::from(self.0.month() * 100 + self.0.day())
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let day = Self(text.parse().map_err(|_| NotADay)?);
        // The parser also takes years of two digits, or with a sign.
        if text.len() == "YYYY-MM-DD".len() && day.to_string() == text { Ok(day) } else { Err(NotADay) }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
