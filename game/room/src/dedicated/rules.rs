//! How a server runs its rooms.

use std::path::PathBuf;
use std::time::Duration;

use crate::{LoadError, Mode, RaceOptions, TrackChoice};

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ServerRules {
    /// For the rooms that are not track days. Its track is not used, and a track day counts as a race.
    pub race: RaceOptions,
    /// Each room plays those that suit its mode in turn, unless its players vote for another of them. It is never empty.
    pub tracks: Vec<TrackChoice>,
    /// AI cars are added to a race until it has this many cars in all.
    pub ai_fill: u16,
    pub track_day_ai: u16,
    /// The most players in each kind of room. Zero if there are to be no such rooms.
    pub race_size: usize,
    pub track_day_size: usize,
    /// A race starts only once this many players are ready. With zero, even an empty room races.
    pub min_players: usize,
    /// How long it then waits for the others.
    pub wait: Duration,
    /// Empty for none.
    pub password: String,
    /// The folder in which every race and track day is recorded.
    pub replays: Option<PathBuf>,
}

impl ServerRules {
    /// Rules for rooms that run `options` again and again, as soon as one player is ready.
    pub fn new(options: RaceOptions) -> Self {
        let size =
            |is_contest| if options.mode.is_contest() == is_contest { options.mode.most_people() } else { 0 };
        Self {
            tracks: vec![options.track.clone()],
            ai_fill: 0,
            track_day_ai: options.ai_count,
            race_size: size(true),
            track_day_size: size(false),
            min_players: 1,
            wait: Duration::ZERO,
            password: String::new(),
            replays: None,
            race: options,
        }
    }

    pub(crate) fn room_size(&self, mode: Mode) -> usize {
        let race_mode = if self.race.mode.is_contest() { self.race.mode } else { Mode::Race };
        let size = match mode {
            Mode::TrackDay => self.track_day_size,
            _ if mode == race_mode => self.race_size,
            _ => 0,
        };
        size.min(mode.most_people())
    }

    pub(crate) fn ai_count(&self, mode: Mode, people: usize) -> u16 {
        let in_a_race = self.race.ai_count.max(self.ai_fill.saturating_sub(people as u16));
        if mode.is_contest() { in_a_race } else { self.track_day_ai }.min(mode.most_ai())
    }

    /// Fails if a mode that has rooms has no track.
    pub(crate) fn check_tracks(&self) -> Result<(), LoadError> {
        let with_rooms = Mode::in_rooms().filter(|mode| self.room_size(*mode) > 0);
        let mut with_no_track = with_rooms.filter(|mode| !self.tracks.iter().any(|track| track.suits(*mode)));
        let fault = with_no_track.next().zip(self.tracks.first().and_then(TrackChoice::kind));
        fault.map_or(Ok(()), |(mode, kind)| LoadError::unless_suited(mode, kind))
    }

    /// The options of a room on the `turn`th track, or on the first after it that suits the mode.
    pub(crate) fn options(&self, mode: Mode, turn: usize) -> RaceOptions {
        let (earlier, later) = self.tracks.split_at(turn % self.tracks.len().max(1));
        let track = later.iter().chain(earlier).find(|track| track.suits(mode)).cloned().unwrap_or_default();
        RaceOptions { mode, track, ai_count: self.ai_count(mode, 0), ..self.race.clone() }
    }
}

#[cfg(test)]
mod tests {
    use hairpin_sim::{TEST_TRACK, TrackKind};

    use super::*;

    #[test]
    fn a_room_goes_round_only_the_tracks_that_suit_it_and_needs_one() {
        let arena = TrackChoice::of_file(
            TEST_TRACK.source.replace("format = 1", "format = 2\nkind = 'arena'").into(),
        );
        let mut rules = ServerRules::new(RaceOptions::default());
        rules.tracks.push(arena.clone());
        assert_eq!(
            [0, 1].map(|turn| rules.options(Mode::Race, turn).track),
            [(); 2].map(|()| TrackChoice::default())
        );
        assert_eq!((rules.options(Mode::TrackDay, 1).track, rules.check_tracks()), (arena, Ok(())));
        rules.tracks.remove(0);
        assert_eq!(
            rules.check_tracks(),
            Err(LoadError::Unsuited { mode: Mode::Race, kind: TrackKind::Arena })
        );
    }
}
