//! What a room shares between races: the host's choices, each player's info, and the points so far.

pub(crate) mod ballot;
pub(crate) mod chat;
pub(crate) mod livery;
pub(crate) mod options;
pub(crate) mod owner;
pub(crate) mod party;
pub(crate) mod playlist;
pub(crate) mod points;
pub(crate) mod seats;
pub(crate) mod teams;
pub(crate) mod variety;

use hairpin_netcode::{Player, PlayerId};
use hairpin_sim::Aids;
use serde::{Deserialize, Serialize};

use crate::building::BuildingRules;
use crate::content::sharing::{ContentCache, ContentId};
use crate::lobby::owner::Owner;
use crate::lobby::points::Points;
use crate::lobby::seats::Companion;
use crate::lobby::teams::Teams;
use crate::{
    Ballot, CarChoice, Colour, Livery, Playlist, Profile, RaceInfo, RaceOptions, RaceResults, Round, Seat,
    TrackChoice,
};

/// What everyone knows of a player, besides their name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerInfo {
    pub(crate) colour: Colour,
    pub(crate) livery: Livery,
    car: String,
    pub(crate) aids: Aids,
    pub(crate) ready: bool,
    /// They watch the next match.
    pub(crate) sits_out: bool,
    /// A ballot's id, and the index of their choice in it.
    pub(crate) pick: Option<(u32, u8)>,
    /// The id of the built-in track that they would like next.
    vote: Option<String>,
    /// The other people at their split screen, from the second seat on.
    pub(crate) companions: Vec<Companion>,
}

impl PlayerInfo {
    pub(crate) fn new(profile: &Profile, ready: bool, vote: Option<&TrackChoice>) -> Self {
        let car = CarChoice::built_in(&profile.car).unwrap_or_default().id();
        let vote = vote.map(TrackChoice::id);
        Self {
            colour: profile.colour,
            livery: profile.livery,
            car,
            aids: profile.aids,
            ready,
            sits_out: false,
            pick: None,
            vote,
            companions: Vec::new(),
        }
    }

    pub(crate) fn car(&self) -> CarChoice {
        CarChoice::built_in(&self.car).unwrap_or_default()
    }

    pub(crate) fn vote(&self) -> Option<TrackChoice> {
        TrackChoice::built_in(self.vote.as_ref()?)
    }
}

/// Someone who can score points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contestant {
    Player(PlayerId, Seat),
    Ai(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub(crate) options: RaceOptions,
    pub(crate) points: Points,
    /// Rises with each result, so that no two hosts score the same match.
    pub(crate) matches_noted: u32,
    /// While there is one, its due round decides the mode, the track and the length in `options`.
    pub(crate) playlist: Option<Playlist>,
    pub(crate) teams: Teams,
    pub(crate) ballot: Option<Ballot>,
    pub(crate) building: Option<BuildingRules>,
    /// The id of the track on which there has been a qualifying for the next match, and its order.
    qualified: Option<(String, Vec<Contestant>)>,
    /// On a server: the built-in tracks that can be voted for, and the seconds until it starts.
    pub(crate) rotation: Option<Vec<String>>,
    pub(crate) starts_in: Option<u8>,
    /// Its server is shutting down, and no other server has taken the room over.
    pub(crate) is_closing: bool,
    /// Of a private room on a server, from when its maker arrives.
    pub(crate) owner: Option<Owner>,
    /// The latest from a server's operator, each with an id.
    pub(crate) announcements: Vec<(u32, String)>,
    /// Of a server's track day that has a length.
    pub(crate) minutes_left: Option<u16>,
}

impl Lobby {
    pub(crate) const MAX_ANNOUNCEMENTS: usize = 8;

    pub(crate) fn new(options: RaceOptions) -> Self {
        Self {
            options: options.within_limits(),
            points: Points::default(),
            matches_noted: 0,
            playlist: None,
            teams: Teams::default(),
            ballot: None,
            building: None,
            qualified: None,
            rotation: None,
            starts_in: None,
            is_closing: false,
            owner: None,
            announcements: Vec::new(),
            minutes_left: None,
        }
    }

    /// Applies `edit`, and then the playlist's due round. Files go into the `cache`, and only their ids stay.
    pub(crate) fn edit(&mut self, cache: &mut ContentCache, edit: impl FnOnce(&mut Self)) {
        edit(self);
        self.playlist = self.playlist.take().and_then(Playlist::checked);
        self.options.of_round = Default::default();
        if let Some(playlist) = &mut self.playlist {
            playlist.rounds.iter_mut().for_each(|round| round.track.move_to_cache(cache));
            playlist.rounds[playlist.due()].apply_to(&mut self.options);
            self.options = self.options.clone().within_limits();
        }
        self.ballot.take_if(|ballot| !ballot.is_sound());
        self.ballot
            .iter_mut()
            .flat_map(|ballot| &mut ballot.choices)
            .for_each(|it| it.track.move_to_cache(cache));
        self.options.move_to_cache(cache);
    }

    /// The files that it names, each once.
    pub(crate) fn files(&self) -> Vec<ContentId> {
        let rounds =
            self.playlist.iter().flat_map(|playlist| playlist.rounds.iter().take(Playlist::MAX_ROUNDS));
        let tracks = rounds.map(|round| &round.track).chain([&self.options.track]);
        let car = self.options.car.iter().filter_map(CarChoice::content_id);
        let mut files = Vec::from_iter(tracks.filter_map(TrackChoice::content_id).chain(car));
        files.sort_unstable();
        files.dedup();
        files
    }

    /// In a playlist the due round changes with the options.
    pub(crate) fn choose(&mut self, options: RaceOptions) {
        self.options = RaceOptions { turn: self.options.turn, ..options.within_limits() };
        self.playlist.iter_mut().for_each(|playlist| playlist.follow(Round::of(&self.options)));
    }

    /// One that is under way keeps the rounds that it has run.
    pub(crate) fn set_playlist(&mut self, rounds: Option<Vec<Round>>) {
        let old = self.playlist.take().filter(Playlist::is_under_way).unwrap_or_default();
        let run = old.rounds.into_iter().take(old.rounds_run);
        self.playlist = rounds.map(|rounds| Playlist {
            rounds: run.chain(rounds.into_iter().skip(old.rounds_run)).collect(),
            rounds_run: old.rounds_run,
        });
    }

    /// Makes `round` the next, in place of the one that was due.
    pub(crate) fn play_next(&mut self, round: Round) {
        round.apply_to(&mut self.options);
        self.playlist.take_if(|playlist| playlist.is_over());
        if let Some(due) = self.playlist.as_mut().and_then(|it| it.rounds.get_mut(it.rounds_run)) {
            *due = round;
        }
    }

    /// A playlist's first round begins a new table.
    pub(crate) fn before_start(&mut self) {
        self.ballot = None;
        if let Some(playlist) = self.playlist.as_mut().filter(|playlist| !playlist.is_under_way()) {
            (playlist.rounds_run, self.points) = (0, Points::default());
        }
    }

    /// Whether Start would begin a qualifying, and not the match itself.
    pub(crate) fn is_qualifying_due(&self) -> bool {
        self.options.qualifying && self.options.mode.can_have_qualifying() && self.grid_order().is_none()
    }

    /// From the qualifying for the next match, the fastest first.
    pub(crate) fn grid_order(&self) -> Option<&[Contestant]> {
        let (track, order) = self.qualified.as_ref().filter(|_| self.options.qualifying)?;
        (*track == self.options.track.id()).then_some(order)
    }

    /// A void match changes nothing, so its round is still due.
    pub(crate) fn note_results(&mut self, info: &RaceInfo, results: &RaceResults) {
        self.matches_noted = self.matches_noted.wrapping_add(1);
        self.options.turn =
            self.options.turn.wrapping_add((!results.is_qualifying && !results.is_void).into());
        if results.is_qualifying {
            let timed = results.rows.iter().filter(|row| row.standing.best_lap.is_some());
            self.qualified =
                Some((self.options.track.id(), timed.map(|row| row.entrant.contestant()).collect()));
        } else if info.mode().is_contest() && !results.is_void {
            self.points.add(info, results);
            self.playlist
                .iter_mut()
                .for_each(|playlist| playlist.rounds_run = playlist.rounds_run.saturating_add(1));
            self.qualified = None;
        }
    }

    /// Takes back the points of one match of the history. In a playlist the latest is then due again.
    pub(crate) fn void(&mut self, index: usize) {
        if self.points.void(index) {
            self.playlist
                .iter_mut()
                .for_each(|playlist| playlist.rounds_run = playlist.rounds_run.saturating_sub(1));
        }
    }

    /// Of the tracks that suit the mode, that with most votes. A tie, or no vote at all, goes to the next in the list.
    pub(crate) fn next_track<'a>(
        &self,
        players: impl Iterator<Item = &'a Player<PlayerInfo>>,
    ) -> TrackChoice {
        let votes: Vec<_> = players.filter_map(|player| player.profile.vote()).collect();
        let mut tracks = Vec::from_iter(TrackChoice::all_for(self.options.mode));
        let after_current =
            tracks.iter().position(|track| *track == self.options.track).map_or(0, |index| index + 1);
        tracks.rotate_left(after_current);
        // A server has already moved on to its next track, so a tie goes to that.
        if let Some(rotation) = &self.rotation {
            tracks.retain(|track| rotation.contains(&track.id()));
            tracks.insert(0, self.options.track.clone());
        }
        let wanted =
            |track: &TrackChoice| std::cmp::Reverse(votes.iter().filter(|vote| *vote == track).count());
        tracks.into_iter().min_by_key(wanted).unwrap_or_default()
    }
}
