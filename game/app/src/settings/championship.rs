//! The championship that the player races alone, as it is kept between runs.

use hairpin_room::{Championship, Colour, Mode, Seat, TableRow, TrackChoice, Who};
use serde::{Deserialize, Serialize};

use super::RaceChoices;

const USUAL_ROUNDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedChampionship {
    /// The ids of built-in tracks.
    rounds: Vec<String>,
    rounds_run: usize,
    pub(crate) rules: RaceChoices,
    table: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    name: String,
    colour: [u8; 3],
    /// Which of the players at this computer it is, from 1. The AI has 0.
    player: u8,
    points: u32,
    wins: u32,
}

impl Default for SavedChampionship {
    fn default() -> Self {
        Self {
            // These suit every mode that scores points.
            rounds: TrackChoice::all_for(Mode::Knockout).take(USUAL_ROUNDS).map(|track| track.id()).collect(),
            rounds_run: 0,
            rules: RaceChoices { laps: 2, ..RaceChoices::default() },
            table: Vec::new(),
        }
    }
}

impl SavedChampionship {
    pub(crate) fn championship(&self) -> Championship {
        let row = |row: &Row| TableRow {
            name: row.name.clone(),
            colour: Colour(row.colour),
            who: row.player.checked_sub(1).map_or(Who::Ai, |seat| Who::Here(Seat(seat))),
            points: row.points,
            wins: row.wins,
        };
        match Vec::from_iter(self.rounds.iter().filter_map(|id| TrackChoice::built_in(id))) {
            rounds if rounds.is_empty() => Self::default().championship(),
            rounds => Championship {
                rounds,
                rounds_run: self.rounds_run,
                table: self.table.iter().map(row).collect(),
            },
        }
    }

    pub(crate) fn keep(&mut self, championship: &Championship) {
        let row = |row: &TableRow| Row {
            name: row.name.clone(),
            colour: row.colour.0,
            player: if let Who::Here(seat) = row.who { seat.0.saturating_add(1) } else { 0 },
            points: row.points,
            wins: row.wins,
        };
        self.rounds = championship.rounds.iter().map(TrackChoice::id).collect();
        (self.rounds_run, self.table) =
            (championship.rounds_run, championship.table.iter().map(row).collect());
    }
}
