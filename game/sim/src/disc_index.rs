//! A spatial index: which places along the track are near a point on the map.

use std::ops::Range;

use glam::Vec2;

/// The side of a cell, m.
const CELL: f32 = 16.0;
/// Discs that follow one another within this many metres are indexed as one run.
const LONGEST_RUN: f32 = 48.0;

#[derive(Debug)]
pub(crate) struct DiscIndex {
    /// In order.
    entries: Vec<Entry>,
}

/// Those of one run that touch one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cell: u64,
    first: u32,
    /// A bit for each, from the first on.
    touching: u32,
}

impl DiscIndex {
    /// Indexes discs, each a centre and a radius, by their order.
    pub(crate) fn new(discs: impl Iterator<Item = (Vec2, f32)>) -> Self {
        let (discs, mut entries, mut first) = (Vec::from_iter(discs), Vec::new(), 0);
        while let Some(&(origin, _)) = discs.get(first) {
            let later = discs[first + 1..].iter().take(u32::BITS as usize - 1);
            let run = &discs
                [first..=first + later.take_while(|disc| disc.0.distance(origin) < LONGEST_RUN).count()];
            let reaches = Vec::from_iter(
                run.iter().map(|&(centre, radius)| cells_between(centre - radius, centre + radius)),
            );
            let span = |axis: usize| {
                let all = reaches.iter().map(|reach| reach[axis].clone());
                all.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
            };
            let (columns, rows) = (span(0), span(1));
            let mut touching = vec![0_u32; columns.len() * rows.len()];
            let place =
                |x: i32, z: i32| (x - columns.start) as usize * rows.len() + (z - rows.start) as usize;
            for (bit, (&(centre, radius), [own_columns, own_rows])) in run.iter().zip(reaches).enumerate() {
                for x in own_columns {
                    for z in own_rows.clone() {
                        let corner = Vec2::new(x as f32, z as f32) * CELL;
                        let touches = centre.max(corner).min(corner + CELL).distance(centre) <= radius;
                        touching[place(x, z)] |= u32::from(touches) << bit;
                    }
                }
            }
            let cells = columns.clone().flat_map(|x| rows.clone().map(move |z| key([x, z])));
            let all =
                cells.zip(touching).map(|(cell, touching)| Entry { cell, first: first as u32, touching });
            entries.extend(all.filter(|entry| entry.touching != 0));
            first += run.len();
        }
        entries.sort_by_key(|entry| entry.cell);
        Self { entries }
    }

    /// Every disc that covers `point`, and some that nearly do, in order.
    pub(crate) fn near(&self, point: Vec2) -> Near<'_> {
        let cell = key(cell(point));
        let rest = &self.entries[self.entries.partition_point(|entry| entry.cell < cell)..];
        Near {
            rest: &rest[..rest.iter().take_while(|entry| entry.cell == cell).count()],
            first: 0,
            touching: 0,
        }
    }
}

/// The numbers of some discs.
#[derive(Clone)]
pub(crate) struct Near<'a> {
    rest: &'a [Entry],
    /// What is left of the entry before those.
    first: u32,
    touching: u32,
}

impl Iterator for Near<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.touching == 0 {
            let entry = self.rest.split_off_first()?;
            (self.first, self.touching) = (entry.first, entry.touching);
        }
        let bit = self.touching.trailing_zeros();
        self.touching &= self.touching - 1;
        Some((self.first + bit) as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self
            .rest
            .iter()
            .fold(self.touching.count_ones(), |count, entry| count + entry.touching.count_ones());
        (count as usize, Some(count as usize))
    }
}

impl ExactSizeIterator for Near<'_> {}

fn cell(point: Vec2) -> [i32; 2] {
    (point / CELL).floor().as_ivec2().to_array()
}

/// Along x and along z.
fn cells_between(low: Vec2, high: Vec2) -> [Range<i32>; 2] {
    let [low, high] = [low, high].map(cell);
    [low[0]..high[0] + 1, low[1]..high[1] + 1]
}

fn key([x, z]: [i32; 2]) -> u64 {
    u64::from(x as u32) << 32 | u64::from(z as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_just_the_discs_that_touch_a_points_cell_in_order() {
        let (mut rng, mut centre) = (fastrand::Rng::with_seed(1), Vec2::ZERO);
        let mut step = |most: f32| Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * most;
        let discs = Vec::from_iter((0..600).map(|number| {
            centre += step(if number % 70 < 5 { 150.0 } else { 6.0 });
            (centre, 1.0 + step(80.0).x.abs())
        }));
        let (index, mut found) = (DiscIndex::new(discs.iter().copied()), 0);
        for point in discs.iter().map(|disc| disc.0 + step(100.0)) {
            let corner = (point / CELL).floor() * CELL;
            let touches =
                |&i: &usize| discs[i].0.clamp(corner, corner + CELL).distance(discs[i].0) <= discs[i].1;
            let expected = Vec::from_iter((0..discs.len()).filter(touches));
            assert_eq!(
                (index.near(point).len(), Vec::from_iter(index.near(point))),
                (expected.len(), expected.clone())
            );
            found += expected.len();
        }
        assert!(found > 2000);
    }
}
