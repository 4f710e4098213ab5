//! Keeps the tiles that bodies have been in lately. A tile is the same whenever it is made, so what is kept never
//! affects a result.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use glam::IVec2;

/// This many tiles are kept however long ago they were used: about 3 km of road.
const KEPT: usize = 112;
/// The old ones are dropped each time that this many more have been made.
const BATCH: usize = 16;
/// A tile is in use if it was asked for within this many requests. That covers a tick of the largest track day.
const IN_USE: u64 = 4096;

pub(super) struct TileCache<Tile>(Mutex<Tiles<Tile>>);

struct Tiles<Tile> {
    /// Each with the request that last asked for it.
    by_key: BTreeMap<[i32; 2], (Arc<Tile>, u64)>,
    requests: u64,
    made: usize,
}

impl<Tile> Default for TileCache<Tile> {
    fn default() -> Self {
        Self(Mutex::new(Tiles { by_key: BTreeMap::new(), requests: 0, made: 0 }))
    }
}

impl<Tile> TileCache<Tile> {
    pub(super) fn get(&self, key: IVec2, make: impl FnOnce() -> Tile) -> Arc<Tile> {
        let mut tiles = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        tiles.requests += 1;
        let now = tiles.requests;
        if let Some((tile, used)) = tiles.by_key.get_mut(&key.to_array()) {
            *used = now;
            return tile.clone();
        }
        tiles.made += 1;
        if tiles.made.is_multiple_of(BATCH) && tiles.by_key.len() > KEPT {
            let mut uses = Vec::from_iter(tiles.by_key.values().map(|(_, used)| *used));
            uses.sort_unstable();
            let oldest = uses[uses.len() - KEPT].min(now.saturating_sub(IN_USE));
            tiles.by_key.retain(|_, (_, used)| *used >= oldest);
        }
        let tile = Arc::new(make());
        tiles.by_key.insert(key.to_array(), (tile.clone(), now));
        tile
    }
}
