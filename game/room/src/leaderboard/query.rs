//! What a player can ask a master about its leaderboards, and the answers. Both travel as JSON.

use hairpin_netcode::PublicKey;
use serde::{Deserialize, Serialize};

use super::Board;
use super::report::{read_key, write_key};

/// Stands for the table of ratings, where a [`Board`]'s key would.
pub const RATINGS: &str = "ratings";
pub const TOP_ROWS: usize = 10;
/// Past this, those with the fewest drivers are left out.
pub const MAX_LISTED_BOARDS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    /// Answered with [`ListedBoard`]s.
    Boards { physics: String },
    /// Answered with a [`Page`].
    Page {
        table: String,
        #[serde(serialize_with = "write_key", deserialize_with = "read_key")]
        player: PublicKey,
    },
    /// Answered with the ghost's own bytes, or with none.
    Ghost { board: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedBoard {
    pub board: Board,
    pub drivers: u64,
}

/// The head of a table, and where one player stands in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub drivers: u64,
    pub top: Vec<Row>,
    pub own: Option<Row>,
    /// The name and the time of the fastest lap that has a ghost.
    pub ghost: Option<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// From 1. Equal values share a rank.
    pub rank: u64,
    pub name: String,
    /// A lap's milliseconds, or a rating.
    pub value: u32,
    /// How many of the driver's races have been rated.
    pub races: u32,
    /// When the value was reached, in milliseconds since 1970.
    pub at_ms: u64,
    pub is_own: bool,
}
