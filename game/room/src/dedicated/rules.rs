//! How a server runs its rooms.

use std::path::PathBuf;
use std::time::Duration;

use std::sync::Arc;

use hairpin_sim::MAX_CARS;

use crate::content::track_cache::TrackCache;
use crate::game::setup::Setup;
use crate::lobby::Lobby;
use crate::{LoadError, Mode, RaceOptions, RoomError, Round, TrackChoice};

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ServerRules {
    /// For the rooms that are not track days. Its track is not used, and a track day counts as a race.
    pub race: RaceOptions,
    /// Each room plays those that suit its mode in turn, unless its players vote for another of them. It is never empty.
    pub tracks: Vec<TrackChoice>,
    /// Unless it is empty, the public rooms that are not track days play it again and again, in place of `tracks` and
    /// the mode of `race`. A master knows them as races.
    pub playlist: Vec<Round>,
    /// AI cars are added to a race until it has this many cars in all.
    pub ai_fill: u16,
    pub track_day_ai: u16,
    /// After it a public track day ends, and the next begins on the next track.
    pub track_day_length: Option<Duration>,
    pub private_rooms: PrivateRooms,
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

/// What the owner of a private room may ask of the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrivateRooms {
    pub most_ai: u16,
    /// Whether they may send tracks and cars of their own.
    pub own_files: bool,
    /// A match that takes more than this share of a core is ended. A room of more than 32 players gets more.
    pub share_of_a_core: f32,
}

impl PrivateRooms {
    /// Of all the owner's files that one lobby names.
    pub const MAX_FILE_BYTES: usize = 4 << 20;
}

impl Default for PrivateRooms {
    fn default() -> Self {
        Self { most_ai: MAX_CARS as u16, own_files: true, share_of_a_core: 0.2 }
    }
}

impl ServerRules {
    /// Rules for rooms that run `options` again and again, as soon as one player is ready.
    pub fn new(options: RaceOptions) -> Self {
        let size =
            |is_contest| if options.mode.is_contest() == is_contest { options.mode.most_people() } else { 0 };
        Self {
            tracks: vec![options.track.clone()],
            ai_fill: 0,
            playlist: Vec::new(),
            track_day_length: None,
            private_rooms: PrivateRooms::default(),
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

    /// Builds the first track, the car and all track files, so that a faulty one is refused now and not once players
    /// have joined. It is slow.
    pub fn check(&self) -> Result<(), RoomError> {
        self.build_in(&mut TrackCache::default())
    }

    /// The same, leaving the first track in `track_cache`.
    pub(super) fn build_in(&self, track_cache: &mut TrackCache) -> Result<(), RoomError> {
        self.check_tracks()?;
        for (index, track) in Vec::from_iter(self.all_tracks().enumerate()).into_iter().rev() {
            if index == 0 || track.file_text().is_some() {
                let options = RaceOptions { track: track.clone(), ..self.options(Mode::Race, 0) };
                track_cache.race(&Setup::draw_up(&Lobby::new(options), &[], 0))?;
            }
        }
        Ok(())
    }

    fn all_tracks(&self) -> impl Iterator<Item = &TrackChoice> {
        self.playlist.iter().map(|round| &round.track).chain(&self.tracks)
    }

    /// The texts of the tracks and the car that are not built in.
    pub(super) fn files(&self) -> Vec<Arc<str>> {
        let car = self.race.car.iter().filter_map(|car| car.file_text());
        self.all_tracks().filter_map(|track| track.file_text()).chain(car).cloned().collect()
    }

    /// What the rooms that are not track days are opened for.
    pub(crate) fn race_mode(&self) -> Mode {
        if self.race.mode.is_contest() && self.playlist.is_empty() { self.race.mode } else { Mode::Race }
    }

    /// The playlist of a public room that was opened for `mode`.
    pub(crate) fn rounds(&self, mode: Mode) -> Option<Vec<Round>> {
        (mode.is_contest() && !self.playlist.is_empty()).then(|| self.playlist.clone())
    }

    /// By kind of room.
    pub(super) fn room_sizes(&self) -> Vec<u16> {
        Mode::ALL.iter().map(|mode| self.room_size(*mode) as u16).collect()
    }

    pub(crate) fn room_size(&self, mode: Mode) -> usize {
        let size = match mode {
            Mode::TrackDay => self.track_day_size,
            _ if mode == self.race_mode() => self.race_size,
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
        let with_rooms =
            Mode::in_rooms().filter(|mode| self.room_size(*mode) > 0 && self.rounds(*mode).is_none());
        let mut with_no_track = with_rooms.filter(|mode| !self.tracks.iter().any(|track| track.suits(*mode)));
        let fault = with_no_track.next().zip(self.tracks.first().and_then(TrackChoice::kind));
        fault.map_or(Ok(()), |(mode, kind)| LoadError::unless_suited(mode, kind))
    }

    /// The options of a room on the `turn`th track, or on the first after it that suits the mode.
    pub(crate) fn options(&self, mode: Mode, turn: usize) -> RaceOptions {
        let (earlier, later) = self.tracks.split_at(turn % self.tracks.len().max(1));
        let track = later.iter().chain(earlier).find(|track| track.suits(mode)).cloned();
        let track = track.unwrap_or_else(|| TrackChoice::default_for(mode));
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
