//! Finds the points that are near a place.

use std::collections::HashMap;

use glam::DVec2;

/// A grid of square cells. Its answers are in an order that depends on the points alone.
pub(super) struct Nearby {
    reach: f64,
    cells: HashMap<u64, Vec<usize>>,
}

impl Nearby {
    pub(super) fn new(points: impl IntoIterator<Item = DVec2>, reach: f64) -> Self {
        let mut nearby = Self { reach, cells: HashMap::new() };
        for (index, point) in points.into_iter().enumerate() {
            nearby.cells.entry(nearby.key(point.x, point.y)).or_default().push(index);
        }
        nearby
    }

    /// Lists of indices, each rising, that hold every point within reach of `place`, and some others.
    pub(super) fn around(&self, place: DVec2) -> impl Iterator<Item = &[usize]> {
        let (west, east) = (place.x - self.reach, place.x + self.reach);
        let (north, south) = (place.y - self.reach, place.y + self.reach);
        let keys =
            [self.key(west, north), self.key(east, north), self.key(west, south), self.key(east, south)];
        keys.into_iter().filter_map(|key| self.cells.get(&key).map(Vec::as_slice))
    }

    /// How many points share a point's cell, on average.
    pub(super) fn crowding(&self) -> usize {
        let sizes = || self.cells.values().map(Vec::len);
        sizes().map(|size| size * size).sum::<usize>() / sizes().sum::<usize>().max(1)
    }

    /// A cell is twice the reach across, so four of them cover it.
    fn key(&self, x: f64, z: f64) -> u64 {
        let cell = |metres: f64| u64::from((metres / (2.0 * self.reach)).floor() as i32 as u32);
        cell(x) << 32 | cell(z)
    }
}
