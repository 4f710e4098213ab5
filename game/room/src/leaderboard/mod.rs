//! Leaderboards, as servers and players know them: what a server reports to its master, and what a player can ask
//! there. The master's side is in `hairpin-server`, and `docs/LEADERBOARDS.md` has the rules.

mod board;
mod client;
mod query;
mod report;
mod reporter;

pub use self::board::Board;
pub use self::client::{LeaderboardClient, LeaderboardError};
pub use self::query::{ListedBoard, MAX_LISTED_BOARDS, Page, Query, RATINGS, Row, TOP_ROWS};
pub use self::report::{BoardLaps, Driver, Placing, RatedRace, Report, ReportError, ReportedLap};
pub(crate) use self::reporter::Reporter;
