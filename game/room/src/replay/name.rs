//! What a recording's file is called.

use super::ReplaySummary;

const MOST_NAME_CHARS: usize = 24;

impl ReplaySummary {
    /// The date and time in UTC, then the letters and digits of the track's name. The microseconds keep two
    /// games on one computer apart.
    pub fn file_stem(&self) -> String {
        let (seconds, micros) = (self.recorded_us / 1_000_000, self.recorded_us % 1_000_000);
        let ((year, month, day), time) = (date(seconds / 86_400), seconds % 86_400);
        let name = self.track.name.to_lowercase();
        let words: Vec<_> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let track: String = words.join("-").chars().take(MOST_NAME_CHARS).collect();
        let (hour, minute, second) = (time / 3600, time / 60 % 60, time % 60);
        format!("{year}-{month:02}-{day:02}-{hour:02}{minute:02}{second:02}-{track}-{micros:05x}")
    }
}

/// The year, month and day that are so many days after the first of January 1970.
fn date(days: u64) -> (u64, u64, u64) {
    const DAYS_IN_400_YEARS: u64 = 146_097;
    let (mut year, mut month, mut left) =
        (1970 + days / DAYS_IN_400_YEARS * 400, 1, days % DAYS_IN_400_YEARS);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if left < length {
            return (year, month, left + 1);
        }
        (year, month, left) = (year + month / 12, month % 12 + 1, left - length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_name_is_a_date_and_only_the_letters_of_the_tracks() {
        let mut summary = crate::replay::tests::race().summary;
        (summary.recorded_us, summary.track.name) =
            (1_709_251_199_000_255, format!("../Côte: {}", "山".repeat(60)));
        assert_eq!(summary.file_stem(), format!("2024-02-29-235959-côte-{}-000ff", "山".repeat(19)));
        assert_eq!(
            [0, 11_016, 47_541, 146_097].map(date),
            [(1970, 1, 1), (2000, 2, 29), (2100, 3, 1), (2370, 1, 1)]
        );
    }
}
