//! What a recording's file is called.

use chrono::DateTime;

use super::ReplaySummary;

const MOST_NAME_CHARS: usize = 24;

impl ReplaySummary {
    /// The date and time in UTC, the letters and digits of the track's name, and microseconds so that two games on one
    /// computer get different names.
    pub fn file_stem(&self) -> String {
        let time = i64::try_from(self.recorded_us).ok().and_then(DateTime::from_timestamp_micros);
        let (time, micros) =
            (time.unwrap_or_default().format("%Y-%m-%d-%H%M%S"), self.recorded_us % 1_000_000);
        let name = self.track.name.to_lowercase();
        let words: Vec<_> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let track: String = words.join("-").chars().take(MOST_NAME_CHARS).collect();
        format!("{time}-{track}-{micros:05x}")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_files_name_is_a_date_and_only_the_letters_of_the_tracks() {
        let mut summary = crate::replay::tests::race().summary;
        (summary.recorded_us, summary.track.name) =
            (1_709_251_199_000_255, format!("../Côte: {}", "山".repeat(60)));
        assert_eq!(summary.file_stem(), format!("2024-02-29-235959-côte-{}-000ff", "山".repeat(19)));
        summary.recorded_us = u64::MAX;
        assert!(summary.file_stem().starts_with("1970-01-01-000000-côte"));
    }
}
