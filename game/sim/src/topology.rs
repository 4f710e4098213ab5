//! Lists that run along a road, which is a loop or a line with two ends.

use std::ops::{Add, Mul};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topology {
    /// At least 1.
    pub(crate) len: usize,
    pub(crate) is_loop: bool,
}

impl Topology {
    /// The index `by` places on from `index`. It wraps round a loop, and stops at the end of a line.
    #[inline]
    pub(crate) fn index(self, index: usize, by: isize) -> usize {
        match index.wrapping_add_signed(by) {
            // Most steps neither wrap nor stop.
            within if within < self.len => within,
            _ if self.is_loop => (index as isize + by).rem_euclid(self.len as isize) as usize,
            _ => index.saturating_add_signed(by).min(self.len - 1),
        }
    }

    /// How many entries have a next one.
    pub(crate) fn links(self) -> usize {
        self.len - usize::from(!self.is_loop)
    }

    /// Each entry with the next. A loop is gone round twice, so that what is passed along reaches every entry.
    pub(crate) fn sweep(self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let rounds = if self.is_loop { 2 } else { 1 };
        (0..rounds).flat_map(move |_| 0..self.links()).map(move |i| (i, self.index(i, 1)))
    }

    /// Each pass adds half a place squared to the blur's variance. The ends of a line stay as they are.
    pub(crate) fn blur<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(
        self,
        values: &mut [T],
        passes: usize,
    ) {
        let last = self.len - 1;
        for _ in 0..passes {
            let (first, mut before) = (values[0], values[last]);
            for i in 0..=last {
                let after = if i == last { first } else { values[i + 1] };
                let here = values[i];
                if self.is_loop || (1..last).contains(&i) {
                    values[i] = (before + after) * 0.25 + here * 0.5;
                }
                before = here;
            }
        }
    }

    /// Each value combined, by `pick`, with those up to `reach` places either side.
    pub(crate) fn spread<T: Copy>(self, values: &[T], reach: isize, pick: impl Fn(T, T) -> T) -> Vec<T> {
        (0..self.len)
            .map(|i| (-reach..=reach).map(|by| values[self.index(i, by)]).fold(values[i], &pick))
            .collect()
    }
}
