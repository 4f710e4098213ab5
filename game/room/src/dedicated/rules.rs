//! How a server runs its rooms.

use std::path::PathBuf;
use std::time::Duration;

use crate::{RaceMode, RaceOptions, TrackChoice};

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HouseRules {
    /// Its mode and its track are not used, and its AI cars are those of a race.
    pub race: RaceOptions,
    /// Each room goes round these, unless its players vote for another of them. It is never empty.
    pub tracks: Vec<TrackChoice>,
    /// A race gets further AI cars until it has so many cars in all.
    pub ai_fill: u16,
    pub track_day_ai: u16,
    /// The players that a room of each mode takes. Zero if there are to be no such rooms.
    pub race_size: usize,
    pub track_day_size: usize,
    /// A race needs so many who are ready. With zero, even an empty room races.
    pub min_players: usize,
    /// How long it then waits for the others.
    pub wait: Duration,
    /// Empty for none.
    pub password: String,
    /// The folder in which every race and track day is recorded.
    pub replays: Option<PathBuf>,
}

impl HouseRules {
    /// Rooms that run `options` again and again, as soon as one player is ready.
    pub fn new(options: RaceOptions) -> Self {
        let size = |mode: RaceMode| if options.mode == mode { mode.most_people() } else { 0 };
        Self {
            tracks: vec![options.track.clone()],
            ai_fill: 0,
            track_day_ai: options.ai_count,
            race_size: size(RaceMode::Race),
            track_day_size: size(RaceMode::TrackDay),
            min_players: 1,
            wait: Duration::ZERO,
            password: String::new(),
            replays: None,
            race: options,
        }
    }

    pub(crate) fn room_size(&self, mode: RaceMode) -> usize {
        if mode == RaceMode::TrackDay { self.track_day_size } else { self.race_size }.min(mode.most_people())
    }

    pub(crate) fn ai_count(&self, mode: RaceMode, people: usize) -> u16 {
        match mode {
            RaceMode::Race => self.race.ai_count.max(self.ai_fill.saturating_sub(people as u16)),
            RaceMode::TrackDay => self.track_day_ai,
        }
        .min(mode.most_ai())
    }

    /// The options of a room on the `turn`th track.
    pub(crate) fn options(&self, mode: RaceMode, turn: usize) -> RaceOptions {
        let track = self.tracks.get(turn % self.tracks.len().max(1)).cloned().unwrap_or_default();
        RaceOptions { mode, track, ai_count: self.ai_count(mode, 0), ..self.race.clone() }
    }
}
