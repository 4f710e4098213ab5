//! What the player has done so far, which is kept in `profile.toml`.

pub(crate) mod advice;
mod friends;
mod medals;
pub(crate) mod school;
#[cfg(test)]
mod tests;
pub(crate) mod tour;

use hairpin_room::{Mode, TrackChoice};
use hairpin_sim::{AiLevel, Aids};
use serde::{Deserialize, Serialize};

pub(crate) use self::friends::{Friend, Friends, Meeting};
pub(crate) use self::medals::MedalsWon;
pub(crate) use self::school::SchoolProgress;
use self::tour::TourProgress;

const MOST_RECENT: usize = 10;
/// Of the ids of modes, of tracks and of matches.
const MOST_IDS: usize = 64;
const MOST_ID_CHARS: usize = 40;
/// Far more than anyone drives, and far less than TOML can hold.
const MOST_METRES: u64 = 1_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Career {
    /// All that the player has driven.
    pub(crate) metres: u64,
    /// Those that the player was in to their end, and that counted.
    pub(crate) matches: u32,
    pub(crate) wins: u32,
    pub(crate) podiums: u32,
    /// The ids of the modes that have been played, and of the built-in tracks.
    modes: Vec<String>,
    tracks: Vec<String>,
    /// The ids of the last matches with others, so that none counts twice.
    counted: Vec<String>,
    pub(crate) school: SchoolProgress,
    pub(crate) tour: TourProgress,
    /// The last matches that the player drove alone against the AI, the latest last. The tour's are not among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) recent: Vec<SoloResult>,
    #[serde(rename = "friend", skip_serializing_if = "Friends::is_empty")]
    pub(crate) friends: Friends,
    #[serde(rename = "medal", skip_serializing_if = "MedalsWon::is_empty")]
    pub(crate) medals: MedalsWon,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SoloResult {
    pub(crate) mode: Mode,
    pub(crate) ai_level: AiLevel,
    /// From 1.
    pub(crate) place: u16,
    /// The number of cars.
    pub(crate) field: u16,
    /// Seconds behind the winner for every 100 of the winner's time. A winner's is negative: the lead over the second.
    /// None in a mode without a finish line, and for someone who did not reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gap_percent: Option<f64>,
    /// How often the car was put back on the road.
    pub(crate) resets: u16,
    pub(crate) aids: Aids,
}

impl Career {
    pub(crate) fn has_played(&self, mode: Mode) -> bool {
        self.modes.iter().any(|id| id == mode.id())
    }

    pub(crate) fn has_played_on(&self, track: &str) -> bool {
        self.tracks.iter().any(|id| id == track)
    }

    pub(crate) fn note_played(&mut self, mode: Mode, track: &str) {
        include(&mut self.modes, mode.id());
        if TrackChoice::built_in(track).is_some() {
            include(&mut self.tracks, track);
        }
    }

    /// Whether the match has yet to be counted. From now on it has been.
    pub(crate) fn claim_match(&mut self, id: &str) -> bool {
        include(&mut self.counted, id)
    }

    pub(crate) fn note_solo(&mut self, result: SoloResult) {
        self.recent.push(result);
        keep_last(&mut self.recent, MOST_RECENT);
    }

    pub(crate) fn add_metres(&mut self, metres: u64) {
        self.metres = self.metres.saturating_add(metres).min(MOST_METRES);
    }
}

/// Returns whether it was missing.
fn include(ids: &mut Vec<String>, id: &str) -> bool {
    let is_new = !ids.iter().any(|known| known == id);
    if is_new {
        ids.push(id.to_owned());
        keep_last(ids, MOST_IDS);
    }
    is_new
}

fn keep_last<T>(list: &mut Vec<T>, count: usize) {
    list.drain(..list.len().saturating_sub(count));
}

impl hairpin_storage::StoredValue for Career {
    const NAME: &'static str = "profile";
    const HOLDS: &'static str = "results";

    type Warning = std::convert::Infallible;

    fn normalise(&mut self) {
        self.school.normalise();
        self.tour.normalise();
        self.friends.normalise();
        self.medals.normalise();
        self.metres = self.metres.min(MOST_METRES);
        for ids in [&mut self.modes, &mut self.tracks, &mut self.counted] {
            ids.retain(|id| id.len() <= MOST_ID_CHARS);
            keep_last(ids, MOST_IDS);
        }
        keep_last(&mut self.recent, MOST_RECENT);
        for result in &mut self.recent {
            result.gap_percent.take_if(|gap| !gap.is_finite());
            result.field = result.field.max(1);
            result.place = result.place.clamp(1, result.field);
        }
    }

    /// A spare file began with nothing, so the two have no match in common.
    fn merge(&mut self, spare: &Self) {
        let main = std::mem::replace(self, spare.clone());
        self.merge_since(&Self::default(), &main);
    }

    fn merge_since(&mut self, before: &Self, other: &Self) {
        self.school.merge(&other.school);
        self.tour.merge(&other.tour);
        self.friends.merge_since(&before.friends, &other.friends);
        self.medals.merge(&other.medals);
        self.metres = self.metres.saturating_sub(before.metres);
        self.add_metres(other.metres);
        for (own, before, other) in [
            (&mut self.matches, before.matches, other.matches),
            (&mut self.wins, before.wins, other.wins),
            (&mut self.podiums, before.podiums, other.podiums),
        ] {
            *own = own.saturating_sub(before).saturating_add(other);
        }
        for (own, other) in [
            (&mut self.modes, &other.modes),
            (&mut self.tracks, &other.tracks),
            (&mut self.counted, &other.counted),
        ] {
            std::mem::replace(own, other.clone()).iter().for_each(|id| _ = include(own, id));
        }
        if self.recent == before.recent {
            self.recent.clone_from(&other.recent);
        }
    }
}
