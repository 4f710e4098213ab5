//! A spatial index: which places along the track are near a point on the map.

use std::collections::BTreeMap;

use glam::Vec2;

/// The side of a cell, m.
const CELL: f32 = 16.0;

#[derive(Debug)]
pub(crate) struct DiscIndex {
    cells: BTreeMap<[i32; 2], Vec<u32>>,
}

impl DiscIndex {
    /// Indexes discs, each a centre and a radius, by their order.
    pub(crate) fn new(discs: impl Iterator<Item = (Vec2, f32)>) -> Self {
        let mut cells = BTreeMap::<_, Vec<u32>>::new();
        for (i, (centre, radius)) in discs.enumerate() {
            let (low, high) = (cell(centre - radius), cell(centre + radius));
            for key in (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |z| [x, z])) {
                let corner = Vec2::new(key[0] as f32, key[1] as f32) * CELL;
                if centre.clamp(corner, corner + CELL).distance(centre) <= radius {
                    cells.entry(key).or_default().push(i as u32);
                }
            }
        }
        Self { cells }
    }

    /// Every disc that covers `point`, and some that nearly do, in order.
    pub(crate) fn near(&self, point: Vec2) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.cells.get(&cell(point)).map_or(&[][..], Vec::as_slice).iter().map(|&i| i as usize)
    }
}

fn cell(point: Vec2) -> [i32; 2] {
    (point / CELL).floor().as_ivec2().to_array()
}
