//! What a room shares between races: the host's choices, each player's info, and the points so far.

pub(crate) mod chat;
pub(crate) mod options;
pub(crate) mod points;
pub(crate) mod seats;

use hairpin_netcode::{Player, PlayerId};
use hairpin_sim::Aids;
use serde::{Deserialize, Serialize};

use crate::lobby::points::Points;
use crate::lobby::seats::Companion;
use crate::{CarChoice, Colour, Mode, Profile, RaceOptions, Seat, TrackChoice};

/// What everyone knows of a player, besides their name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerInfo {
    pub(crate) colour: Colour,
    car: String,
    pub(crate) aids: Aids,
    pub(crate) ready: bool,
    /// The id of the built-in track that they would like next.
    vote: Option<String>,
    /// The other people at their split screen, from the second seat on.
    pub(crate) companions: Vec<Companion>,
}

impl PlayerInfo {
    pub(crate) fn new(profile: &Profile, ready: bool, vote: Option<&TrackChoice>) -> Self {
        let car = CarChoice::built_in(&profile.car).unwrap_or_default().id();
        let vote = vote.map(TrackChoice::id);
        Self { colour: profile.colour, car, aids: profile.aids, ready, vote, companions: Vec::new() }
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
    /// On a server: the built-in tracks that can be voted for, and the seconds until it starts.
    pub(crate) rotation: Option<Vec<String>>,
    pub(crate) starts_in: Option<u8>,
    /// Its server is shutting down, and no other server has taken the room over.
    pub(crate) is_closing: bool,
}

impl Lobby {
    pub(crate) fn new(options: RaceOptions) -> Self {
        Self {
            options: options.within_limits(),
            points: Points::default(),
            rotation: None,
            starts_in: None,
            is_closing: false,
        }
    }

    /// Applies `edit`. In a championship it then restores the round's track, and a mode with a grid.
    pub(crate) fn edit(&mut self, edit: impl FnOnce(&mut Self)) {
        edit(self);
        if let Some(track) = self.points.due_track() {
            let mode = if self.options.mode.is_open() { Mode::Race } else { self.options.mode };
            let options = RaceOptions { mode, track, ..self.options.clone() };
            self.options = options.within_limits();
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
