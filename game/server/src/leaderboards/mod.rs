//! A master's leaderboards: each player's best laps and rating, in SQLite or in Redis.
//!
//! What a report changes is decided in one place, `changes.rs`. A store only reads what that needs and writes the
//! outcome, in one transaction.

mod archive;
mod changes;
mod export;
mod rating;
mod redis_tables;
mod sqlite_tables;
#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::cmp::Reverse;
use std::path::PathBuf;

use hairpin_room::PublicKey;
use hairpin_room::leaderboard::{ListedBoard, MAX_LISTED_BOARDS, Page, RATINGS, Report, Row};
use serde::{Deserialize, Serialize};

pub(crate) use self::archive::{ArchiveCounts, LeaderboardArchive};
pub use self::export::{ExportFormat, ExportTable};
use self::rating::Rating;
use self::redis_tables::RedisTables;
use self::sqlite_tables::SqliteTables;

/// Of what either store holds.
const FORMAT: u32 = 1;

/// Where leaderboards are kept.
#[derive(Clone)]
pub enum LeaderboardStore {
    Sqlite(PathBuf),
    /// Shared by the masters of this identity, whatever their release.
    Redis {
        url: String,
        master: PublicKey,
    },
}

/// A connection to a store. Each call blocks.
pub struct Leaderboards(Box<dyn Tables>);

/// A table is a board, or the ratings. It has one [`Entry`] for each player in it.
trait Tables: Send {
    /// Fails if a kill of the store could lose what it has been given.
    fn check_durability(&mut self) -> anyhow::Result<()>;
    /// Makes the report's [changes](changes::Changes), all or none, and returns once they would survive a kill.
    fn store(&mut self, report: &Report) -> anyhow::Result<()>;
    fn boards(&mut self) -> anyhow::Result<Vec<ListedBoard>>;
    fn head(&mut self, table: &str, player: PublicKey) -> anyhow::Result<Head>;
    /// In no order.
    fn all(&mut self, table: &str) -> anyhow::Result<Vec<Listed>>;
    fn ghost(&mut self, board: &str) -> anyhow::Result<Option<Vec<u8>>>;
    fn remove(&mut self, player: PublicKey) -> anyhow::Result<bool>;
}

/// Tables are in the order of these, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// A lap's milliseconds, or a rating's [sort value](Rating::sort_value).
    value: u32,
    at_ms: u64,
}

/// Redis keeps the names of its fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Player {
    name: String,
    /// The time of the report that gave the name.
    named_at_ms: u64,
    /// None until their first rated race.
    rating: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq)]
struct Listed {
    key: PublicKey,
    player: Player,
    entry: Entry,
}

/// What a [`Page`] is made from.
#[derive(Default)]
struct Head {
    drivers: u64,
    /// In order.
    top: Vec<Listed>,
    /// With how many have a lower value.
    own: Option<(u64, Listed)>,
    ghost: Option<(String, u32)>,
}

impl Leaderboards {
    /// Makes an SQLite file if there is none.
    pub fn open(store: &LeaderboardStore) -> anyhow::Result<Self> {
        Ok(Self(match store {
            LeaderboardStore::Sqlite(path) => Box::new(SqliteTables::open(path)?),
            LeaderboardStore::Redis { url, master } => Box::new(RedisTables::open(url, *master)?),
        }))
    }

    /// Returns once a kill could no longer lose it. A second time changes nothing.
    pub fn store(&mut self, report: &Report) -> anyhow::Result<()> {
        self.0.store(report)
    }

    /// Those with the most drivers first.
    pub fn boards(&mut self, physics: &str) -> anyhow::Result<Vec<ListedBoard>> {
        let mut boards = self.0.boards()?;
        boards.retain(|listed| listed.board.physics == physics && listed.drivers > 0);
        boards.sort_by_cached_key(|listed| (Reverse(listed.drivers), listed.board.key.clone()));
        boards.truncate(MAX_LISTED_BOARDS);
        Ok(boards)
    }

    /// `table` is a board's key, or [`RATINGS`]. One that nobody is in has an empty page.
    pub fn page(&mut self, table: &str, own_key: PublicKey) -> anyhow::Result<Page> {
        let Head { drivers, top, own, ghost } = self.0.head(table, own_key)?;
        let row = |rank, Listed { key, player, entry }: &Listed| Row {
            rank,
            name: player.name.clone(),
            value: if table == RATINGS { Rating::points_of(entry.value) } else { entry.value },
            races: player.rating.map_or(0, |rating| rating.races),
            at_ms: entry.at_ms,
            is_own: *key == own_key,
        };
        let top = ranked(&top).map(|(rank, listed)| row(rank, listed)).collect();
        Ok(Page { drivers, top, own: own.map(|(ahead, listed)| row(ahead + 1, &listed)), ghost })
    }

    /// Forgets a player's name, times, rating and ghosts. False if it does not know them.
    pub fn remove(&mut self, player: PublicKey) -> anyhow::Result<bool> {
        self.0.remove(player)
    }

    pub fn ghost(&mut self, board: &str) -> anyhow::Result<Option<Vec<u8>>> {
        self.0.ghost(board)
    }
}

/// `rows` are the first of a table, in order. Equal values share a rank.
fn ranked(rows: &[Listed]) -> impl Iterator<Item = (u64, &Listed)> {
    rows.iter().map(|row| (rows.partition_point(|other| other.entry.value < row.entry.value) as u64 + 1, row))
}

fn check_format(found: u32) -> anyhow::Result<()> {
    anyhow::ensure!(found == FORMAT, "they have format {found}, which needs a newer release");
    Ok(())
}
