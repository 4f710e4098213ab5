//! `playlist` under `[race]` in `server.toml`.

use anyhow::Context;
use hairpin_content::{Expected, KeyProblem};
use hairpin_room::{
    ChoiceError, Length, LoadError, Mode, Playlist, RaceOptions, Round, RoundRules, TrackChoice,
};
use hairpin_sim::{DamageRule, TimeOfDay, Weather};
use serde::Deserialize;

/// Where it is silent, a round has the mode, the length and the rules of `[race]`, and a track that suits it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PlaylistEntry {
    mode: Option<Mode>,
    pub(super) track: Option<String>,
    laps: Option<usize>,
    minutes: Option<usize>,
    target: Option<usize>,
    qualifying: bool,
    weather: Option<Weather>,
    time: Option<TimeOfDay>,
    damage: Option<DamageRule>,
}

impl PlaylistEntry {
    /// The end of a sentence that begins with the round.
    fn fault(&self, mode: Mode) -> Option<String> {
        let unit = Length::of(mode);
        let (key, length) = match unit {
            Length::Laps => ("laps", self.laps),
            Length::Minutes => ("minutes", self.minutes),
            Length::Points => ("target", self.target),
        };
        let lengths = [self.laps, self.minutes, self.target].iter().flatten().count();
        Some(if !mode.is_contest() {
            let modes = Vec::from_iter(Mode::in_rooms().filter(|mode| mode.is_contest()).map(Mode::id));
            format!("needs one of the modes {}", modes.join(", "))
        } else if lengths > usize::from(length.is_some()) {
            format!("takes its length as `{key}`")
        } else if length.is_some_and(|length| !(1..=unit.most().into()).contains(&length)) {
            format!(
                "may have 1 to {} {}",
                unit.most(),
                if unit == Length::Points { "as its target" } else { key }
            )
        } else if self.qualifying && !mode.can_have_qualifying() {
            "can have no qualifying in that mode".to_owned()
        } else if self.track.as_ref()?.contains(char::is_control) {
            "has a backslash that was read as an escape; write / in a path".to_owned()
        } else {
            return None;
        })
    }
}

/// All that can be checked without reading a track.
pub(super) fn check(entries: &[PlaylistEntry], usual_mode: Mode) -> Result<(), KeyProblem> {
    if entries.len() > Playlist::MAX_ROUNDS {
        return Err(KeyProblem::MustBe(Expected::ListIn { least: 0, most: Playlist::MAX_ROUNDS }));
    }
    let fault = (1..).zip(entries).find_map(|(number, entry)| {
        Some(format!("round {number} {}", entry.fault(entry.mode.unwrap_or(usual_mode))?))
    });
    fault.map_or(Ok(()), |fault| Err(KeyProblem::Unusable(fault)))
}

/// `entries` have passed their [`check`].
pub(super) fn rounds(
    entries: &[PlaylistEntry],
    usual: &RaceOptions,
    find_track: impl Fn(&String) -> Result<TrackChoice, ChoiceError>,
) -> anyhow::Result<Vec<Round>> {
    let round = |entry: &PlaylistEntry| {
        let mut options = usual.clone();
        options.mode = entry.mode.unwrap_or(usual.mode);
        let (mode, track) = (options.mode, entry.track.as_ref().map(&find_track).transpose()?);
        let track = track.unwrap_or_else(|| TrackChoice::default_for(mode));
        track.kind().map_or(Ok(()), |kind| LoadError::unless_suited(mode, kind))?;
        let length = entry.laps.or(entry.minutes).or(entry.target).map_or(options.length(), |it| it as u16);
        let rules = RoundRules { weather: entry.weather, time: entry.time, damage: entry.damage };
        anyhow::Ok(Round { mode, track, length, has_qualifying: entry.qualifying, rules })
    };
    let numbered = (1..).zip(entries);
    numbered
        .map(|(number, entry)| round(entry).with_context(|| format!("round {number} of the playlist")))
        .collect()
}
