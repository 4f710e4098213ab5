//! Playlists as they are kept between runs: the last that the player has hosted, and the championship that they play
//! alone.

use hairpin_room::{
    Award, Colour, Mode, Played, Playlist, PointsTable, Round, Seat, TableRow, TrackChoice, Who,
};
use serde::{Deserialize, Serialize};

use super::RaceChoices;
use crate::ui::catalogue::Catalogue;

const USUAL_ROUNDS: usize = 4;
const USUAL_LAPS: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedPlaylist {
    /// The ids of the tracks, and what is played on each.
    rounds: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    matches: Vec<Match>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedChampionship {
    /// As in a [`SavedPlaylist`]. A round with no match has the mode and the laps of the `rules`.
    rounds: Vec<String>,
    rounds_run: usize,
    pub(crate) rules: RaceChoices,
    table: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    matches: Vec<Match>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    history: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Match {
    mode: Mode,
    length: u16,
    #[serde(default)]
    qualifying: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    name: String,
    colour: [u8; 3],
    /// Which of the players at this computer it is, from 1. The AI has 0.
    player: u8,
    points: u32,
    wins: u32,
    /// For each match of the history: the points, or -1 if they did not play; and whether they won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    awards: Vec<i16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    won: Vec<bool>,
}

/// They suit every mode that has laps.
fn usual_tracks() -> impl Iterator<Item = TrackChoice> {
    TrackChoice::all_for(Mode::Knockout).take(USUAL_ROUNDS)
}

/// A track of the player's own that is gone gives way to a built-in one, so that the rounds keep their numbers.
fn rounds(ids: &[String], matches: &[Match], (mode, laps): (Mode, u8), catalogue: &Catalogue) -> Vec<Round> {
    if ids.is_empty() {
        return usual_tracks().map(|track| Round::new(Mode::Race, track, laps)).collect();
    }
    let round = |(index, id): (usize, &String)| {
        let own = || catalogue.tracks.iter().find(|track| track.id == *id).map(|track| track.choice.clone());
        let (track, saved) = (TrackChoice::built_in(id).or_else(own), matches.get(index));
        let mode = saved.map_or(mode, |saved| saved.mode);
        let mode = if mode.is_contest() { mode } else { Mode::Race };
        let track = track.unwrap_or_else(|| TrackChoice::default_for(mode));
        let usual = Round::new(if track.suits(mode) { mode } else { Mode::Race }, track, laps);
        saved.map_or(usual.clone(), |saved| Round {
            length: saved.length,
            has_qualifying: saved.qualifying,
            ..usual
        })
    };
    ids.iter().enumerate().map(round).collect()
}

impl SavedPlaylist {
    pub(crate) fn of(rounds: &[Round]) -> Self {
        let saved = |round: &Round| Match {
            mode: round.mode,
            length: round.length,
            qualifying: round.has_qualifying,
        };
        let (rounds, matches) = rounds.iter().map(|round| (round.track.id(), saved(round))).unzip();
        Self { rounds, matches }
    }

    pub(crate) fn rounds(&self, catalogue: &Catalogue) -> Vec<Round> {
        rounds(&self.rounds, &self.matches, (Mode::Race, USUAL_LAPS), catalogue)
    }
}

impl Default for SavedChampionship {
    fn default() -> Self {
        Self {
            rounds: usual_tracks().map(|track| track.id()).collect(),
            rounds_run: 0,
            rules: RaceChoices { laps: USUAL_LAPS, ..RaceChoices::default() },
            table: Vec::new(),
            matches: Vec::new(),
            history: Vec::new(),
        }
    }
}

impl SavedChampionship {
    pub(crate) fn playlist(&self, catalogue: &Catalogue) -> Playlist {
        let rounds = rounds(&self.rounds, &self.matches, (self.rules.mode, self.rules.laps), catalogue);
        Playlist { rounds, rounds_run: self.rounds_run }
    }

    pub(crate) fn table(&self) -> PointsTable {
        let row = |row: &Row| {
            let award =
                |(&points, &has_won): (&i16, &bool)| Some(Award { points: points.try_into().ok()?, has_won });
            TableRow {
                name: row.name.clone(),
                colour: Colour(row.colour),
                who: row.player.checked_sub(1).map_or(Who::Ai, |seat| Who::Here(Seat(seat))),
                points: row.points,
                wins: row.wins,
                awards: row.awards.iter().zip(&row.won).map(award).collect(),
            }
        };
        PointsTable { rows: self.table.iter().map(row).collect(), history: self.history.clone() }
    }

    pub(crate) fn keep(&mut self, playlist: &Playlist, table: &PointsTable) {
        let row = |row: &TableRow| Row {
            name: row.name.clone(),
            colour: row.colour.0,
            player: if let Who::Here(seat) = row.who { seat.0.saturating_add(1) } else { 0 },
            points: row.points,
            wins: row.wins,
            awards: row.awards.iter().map(|award| award.map_or(-1, |award| award.points.into())).collect(),
            won: row.awards.iter().map(|award| award.is_some_and(|award| award.has_won)).collect(),
        };
        SavedPlaylist { rounds: self.rounds, matches: self.matches } = SavedPlaylist::of(&playlist.rounds);
        (self.rounds_run, self.table) = (playlist.rounds_run, table.rows.iter().map(row).collect());
        self.history.clone_from(&table.history);
    }
}

impl super::Settings {
    /// One of the player's tracks has been edited, and so has a new id.
    pub(crate) fn rename_in_playlists(&mut self, old: &str, new: &str) {
        let ids = self.playlist.rounds.iter_mut().chain(&mut self.championship.rounds);
        ids.filter(|id| *id == old).for_each(|id| new.clone_into(id));
    }
}
