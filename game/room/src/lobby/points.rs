//! The points of a room's matches, and what each match gave.

use std::cmp::Reverse;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{PlayerId, clean_text};
use hairpin_sim::Team;
use serde::{Deserialize, Serialize};

use crate::lobby::Contestant;
use crate::{Colour, Mode, Playlist, RaceInfo, RaceResults, Seat};

/// Beyond this many, those with the fewest points are forgotten.
const MAX_SCORES: usize = 128;
/// Earlier matches leave the history, and their points stay.
const MAX_HISTORY: usize = Playlist::MAX_ROUNDS;
const MAX_TRACK_CHARS: usize = 64;

/// The points, as one player sees them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PointsTable {
    /// By points, then by wins, then by the latest match.
    pub rows: Vec<TableRow>,
    /// The oldest first.
    pub history: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    pub name: String,
    pub colour: Colour,
    pub who: Who,
    pub points: u32,
    pub wins: u32,
    /// One for each match of the history. None where they did not play.
    pub awards: Vec<Option<Award>>,
}

/// What a driver took from one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub points: u8,
    pub has_won: bool,
}

/// A match that has given points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub mode: Mode,
    pub track_id: String,
    pub track_name: String,
    /// The team that won, if one did. The awards say which drivers did.
    pub team: Option<Team>,
    /// The host has taken its points back.
    pub is_void: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Ai,
    /// Someone at this computer.
    Here(Seat),
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Score {
    who: Contestant,
    name: String,
    colour: Colour,
    points: u32,
    wins: u32,
    awards: Vec<Option<Award>>,
}

/// The points, as the lobby shares them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Points {
    /// The leader first.
    scores: Vec<Score>,
    history: Vec<Played>,
}

impl Points {
    /// Resumes a saved table. `me` is the player that [`Who::Here`] stands for.
    pub(crate) fn resumed(table: &PointsTable, me: Option<PlayerId>) -> Self {
        let score = |row: &TableRow| {
            let who = match row.who {
                Who::Ai => Contestant::Ai(row.name.clone()),
                Who::Here(seat) => Contestant::Player(me?, seat),
                Who::Elsewhere => return None,
            };
            let (name, awards) = (clean_text(&row.name, MAX_NAME_CHARS), row.awards.clone());
            Some(Score { who, name, colour: row.colour, points: row.points, wins: row.wins, awards })
        };
        let mut points =
            Self { scores: table.rows.iter().filter_map(score).collect(), history: table.history.clone() };
        points.tidy();
        points
    }

    pub(crate) fn of(&self, who: &Contestant) -> u32 {
        self.scores.iter().find(|score| score.who == *who).map_or(0, |score| score.points)
    }

    /// The colour in which an AI driver has scored.
    pub(crate) fn ai_colours(&self) -> impl Iterator<Item = (&str, Colour)> {
        let ai = self.scores.iter().filter(|score| matches!(score.who, Contestant::Ai(_)));
        ai.map(|score| (score.name.as_str(), score.colour))
    }

    /// From 0 for those with the fewest points to 255 for a leader who is far ahead.
    pub(crate) fn handicap(points: u32, field: impl Iterator<Item = u32> + Clone) -> u8 {
        /// A lead of fewer points than this gives less than the whole handicap.
        const FULL_LEAD: u32 = 40;
        let (least, most) = (field.clone().min().unwrap_or(0), field.max().unwrap_or(0));
        (255 * u64::from(points.saturating_sub(least)) / u64::from((most - least).max(FULL_LEAD))).min(255)
            as u8
    }

    pub(crate) fn add(&mut self, info: &RaceInfo, results: &RaceResults) {
        self.tidy();
        let mut absent = std::mem::take(&mut self.scores);
        for row in &results.rows {
            let (who, entrant) = (row.entrant.contestant(), &row.entrant);
            let earlier = absent.extract_if(.., |score| score.who == who).last();
            let (points, wins, mut awards) =
                earlier.map(|it| (it.points, it.wins, it.awards)).unwrap_or_default();
            awards.resize(self.history.len(), None);
            awards
                .push(Some(Award { points: row.points.try_into().unwrap_or(u8::MAX), has_won: row.has_won }));
            self.scores.push(Score {
                who,
                name: entrant.name.clone(),
                colour: entrant.own_colour,
                points: points.saturating_add(row.points),
                wins: wins.saturating_add(row.has_won.into()),
                awards,
            });
        }
        self.scores.extend(absent);
        self.history.push(Played {
            mode: info.mode(),
            track_id: info.track_id.clone(),
            track_name: clean_text(info.track.name(), MAX_TRACK_CHARS),
            team: results.winning_team,
            is_void: false,
        });
        self.tidy();
    }

    /// Takes back what one match of the history gave. The latest leaves the history, so that it can be played again, and
    /// then the result is true.
    pub(crate) fn void(&mut self, index: usize) -> bool {
        let Some(played) = self.history.get_mut(index).filter(|played| !played.is_void) else { return false };
        played.is_void = true;
        for score in &mut self.scores {
            let Some(award) = score.awards.get_mut(index).and_then(Option::take) else { continue };
            score.points = score.points.saturating_sub(award.points.into());
            score.wins = score.wins.saturating_sub(award.has_won.into());
        }
        let is_latest = index + 1 == self.history.len();
        self.history.pop_if(|_| is_latest);
        self.tidy();
        is_latest
    }

    /// Sorts the scores, keeps to the limits, and gives each score an award for each match.
    fn tidy(&mut self) {
        let forgotten = self.history.len().saturating_sub(MAX_HISTORY);
        for score in &mut self.scores {
            score.awards.resize(self.history.len(), None);
            score.awards.drain(..forgotten);
        }
        self.history.drain(..forgotten);
        self.scores.sort_by_key(|score| Reverse((score.points, score.wins)));
        self.scores.truncate(MAX_SCORES);
    }

    /// Cleans and limits everything, since the points may have come from the network.
    pub(crate) fn table(&self, me: Option<PlayerId>) -> PointsTable {
        let played = |played: &Played| Played {
            track_id: clean_text(&played.track_id, MAX_TRACK_CHARS),
            track_name: clean_text(&played.track_name, MAX_TRACK_CHARS),
            ..*played
        };
        let history = Vec::from_iter(self.history.iter().take(MAX_HISTORY).map(played));
        let row = |score: &Score| TableRow {
            name: clean_text(&score.name, MAX_NAME_CHARS),
            colour: score.colour,
            who: match score.who {
                Contestant::Ai(_) => Who::Ai,
                Contestant::Player(player, seat) if Some(player) == me => Who::Here(seat),
                Contestant::Player(..) => Who::Elsewhere,
            },
            points: score.points,
            wins: score.wins,
            awards: (0..history.len()).map(|index| score.awards.get(index).copied().flatten()).collect(),
        };
        PointsTable { rows: self.scores.iter().take(MAX_SCORES).map(row).collect(), history }
    }
}
