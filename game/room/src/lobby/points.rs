//! The points of a room's races, and the championship that they may count for.

use std::cmp::Reverse;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{PlayerId, clean_text};
use serde::{Deserialize, Serialize};

use crate::lobby::Contestant;
use crate::{Colour, Mode, RaceResults, Seat, TrackChoice};

/// Beyond this many, those with the fewest points are forgotten.
const MAX_SCORES: usize = 128;

/// A series of races, as one player sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Championship {
    /// Built-in circuits and sprints, from 1 to `MAX_ROUNDS` of them.
    pub rounds: Vec<TrackChoice>,
    pub rounds_run: usize,
    /// By points, then by wins, then by the latest race.
    pub table: Vec<TableRow>,
}

impl Championship {
    const MAX_ROUNDS: usize = 24;

    pub fn new(rounds: Vec<TrackChoice>) -> Self {
        Self { rounds, ..Self::default() }
    }

    /// None once all are run.
    pub fn next_round(&self) -> Option<&TrackChoice> {
        self.rounds.get(self.rounds_run)
    }

    pub fn is_over(&self) -> bool {
        self.next_round().is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    pub name: String,
    pub colour: Colour,
    pub who: Who,
    pub points: u32,
    pub wins: u32,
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
}

/// The points and the championship, as the lobby shares them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Points {
    /// The leader first.
    scores: Vec<Score>,
    /// The ids of a championship's tracks. Empty if there is no championship.
    rounds: Vec<String>,
    rounds_run: u8,
}

impl Points {
    /// Resumes a saved championship. `me` is the player that [`Who::Here`] stands for.
    pub(crate) fn resumed(championship: &Championship, me: Option<PlayerId>) -> Self {
        let score = |row: &TableRow| {
            let who = match row.who {
                Who::Ai => Contestant::Ai(row.name.clone()),
                Who::Here(seat) => Contestant::Player(me?, seat),
                Who::Elsewhere => return None,
            };
            let name = clean_text(&row.name, MAX_NAME_CHARS);
            Some(Score { who, name, colour: row.colour, points: row.points, wins: row.wins })
        };
        let ids = championship.rounds.iter().map(TrackChoice::id);
        let ids = ids.filter(|id| TrackChoice::built_in(id).is_some_and(|track| track.suits(Mode::Race)));
        let rounds: Vec<_> = ids.take(Championship::MAX_ROUNDS).collect();
        Self {
            scores: championship.table.iter().filter_map(score).take(MAX_SCORES).collect(),
            rounds_run: championship.rounds_run.min(rounds.len()) as u8,
            rounds,
        }
    }

    pub(crate) fn of(&self, who: &Contestant) -> u32 {
        self.scores.iter().find(|score| score.who == *who).map_or(0, |score| score.points)
    }

    pub(crate) fn is_a_championship(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// The track that a championship goes to next. After its last round, that is its first again.
    pub(crate) fn due_track(&self) -> Option<TrackChoice> {
        TrackChoice::built_in(self.rounds.get(usize::from(self.rounds_run)).or(self.rounds.first())?)
    }

    pub(crate) fn start_again_if_over(&mut self) {
        if self.is_a_championship() && usize::from(self.rounds_run) >= self.rounds.len() {
            (self.scores, self.rounds_run) = (Vec::new(), 0);
        }
    }

    /// A void race changes nothing, so its round is still due.
    pub(crate) fn add(&mut self, results: &RaceResults) {
        if results.is_void {
            return;
        }
        let mut absent = std::mem::take(&mut self.scores);
        for (place, row) in results.rows.iter().enumerate() {
            let (who, entrant) = (row.entrant.contestant(), &row.entrant);
            let wins = absent.extract_if(.., |score| score.who == who).last().map_or(0, |score| score.wins);
            self.scores.push(Score {
                who,
                name: entrant.name.clone(),
                colour: entrant.colour,
                points: row.total_points,
                wins: wins.saturating_add((place == 0 && row.points > 0).into()),
            });
        }
        self.scores.extend(absent);
        self.scores.sort_by_key(|score| Reverse((score.points, score.wins)));
        self.scores.truncate(MAX_SCORES);
        self.rounds_run = self.rounds_run.saturating_add(self.is_a_championship().into());
    }

    /// Cleans and limits everything, since the points may have come from the network.
    pub(crate) fn championship(&self, me: Option<PlayerId>) -> Option<Championship> {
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
        };
        let ids = self.rounds.iter().take(Championship::MAX_ROUNDS);
        let rounds: Vec<_> = ids.filter_map(|id| TrackChoice::built_in(id)).collect();
        (!rounds.is_empty()).then(|| Championship {
            rounds_run: usize::from(self.rounds_run).min(rounds.len()),
            rounds,
            table: self.scores.iter().take(MAX_SCORES).map(row).collect(),
        })
    }
}
