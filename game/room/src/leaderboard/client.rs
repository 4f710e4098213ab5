//! Asks a master about its leaderboards.

use std::net::IpAddr;

use hairpin_netcode::online::{Answer, Enquiry, MasterAddress, MasterError};
use hairpin_netcode::{CloseReason, PublicKey, resolve, unique_name};
use serde::de::DeserializeOwned;

use super::{Board, ListedBoard, MAX_LISTED_BOARDS, Page, Query, TOP_ROWS};
use crate::network::online::{enquire, loopback_for};
use crate::{DEFAULT_MASTER_PORT, Ghost, RoomError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LeaderboardError {
    #[error(transparent)]
    Master(#[from] RoomError),
    #[error("The master has no ghost of that record that this release can race.")]
    NoGhost,
}

/// Each of its calls blocks until the master has answered, or has failed to. What they return is safe to show.
#[derive(Clone, Debug)]
pub struct LeaderboardClient {
    /// As the player typed it.
    pub master: String,
    /// The key that it must prove, if it is known.
    pub known: Option<PublicKey>,
    /// The one address to call from.
    pub bind: Option<IpAddr>,
}

impl LeaderboardClient {
    /// Those that this release can drive.
    pub fn boards(&self) -> Result<Vec<ListedBoard>, LeaderboardError> {
        let listed: Vec<ListedBoard> = self.ask_for(&Query::Boards { physics: Board::physics() })?;
        let usable =
            listed.into_iter().take(MAX_LISTED_BOARDS).filter_map(|ListedBoard { board, drivers }| {
                Some(ListedBoard { board: board.cleaned().filter(|board| !board.is_outdated())?, drivers })
            });
        Ok(usable.collect())
    }

    /// `table` is a board's key, or [`RATINGS`](super::RATINGS).
    pub fn page(&self, table: &str, player: PublicKey) -> Result<Page, LeaderboardError> {
        let mut page: Page = self.ask_for(&Query::Page { table: table.to_owned(), player })?;
        page.top.truncate(TOP_ROWS);
        let names = page.top.iter_mut().chain(&mut page.own).map(|row| &mut row.name);
        for name in names.chain(page.ghost.as_mut().map(|(name, _)| name)) {
            *name = unique_name(name, std::iter::empty());
        }
        Ok(page)
    }

    /// It brings its track and its car, if those are a server's own files.
    pub fn ghost(&self, board: &str) -> Result<Ghost, LeaderboardError> {
        let ghost = Ghost::from_bytes(&self.ask(&Query::Ghost { board: board.to_owned() })?);
        let can_be_raced =
            |ghost: &Ghost| ghost.course.track.spec().is_ok() && ghost.course.car.spec().is_ok();
        ghost.filter(can_be_raced).ok_or(LeaderboardError::NoGhost)
    }

    fn ask_for<T: DeserializeOwned>(&self, query: &Query) -> Result<T, RoomError> {
        serde_json::from_slice(&self.ask(query)?)
            .map_err(|_| CloseReason::Master(MasterError::Protocol).into())
    }

    fn ask(&self, query: &Query) -> Result<Vec<u8>, RoomError> {
        let addresses = resolve(&self.master, DEFAULT_MASTER_PORT)?;
        let (bind, query) =
            (self.bind.or(loopback_for(&addresses)), serde_json::to_vec(query).unwrap_or_default());
        match enquire(bind, Enquiry::query(MasterAddress::new(addresses, self.known), query))? {
            (Answer::Reply(bytes), _) => Ok(bytes),
            _ => Err(CloseReason::Master(MasterError::NotAMaster).into()),
        }
    }
}
