//! A car's stopwatch. Each lap has split points, which count only in order and only once.

use serde::{Deserialize, Serialize};

use crate::road::{Road, TrackDistance};
use crate::time::Millis;

pub const SECTORS: usize = 3;
/// Split points a lap, the last being the line. There are more than sectors, for the live gap.
pub(crate) const SPLITS: usize = 4 * SECTORS;

/// The time from the lap's start to each split point.
pub(crate) type Splits = [Millis; SPLITS];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Timing {
    splits_taken: u32,
    /// On the race clock. The first lap starts when the lights go out.
    pub(crate) lap_start: Millis,
    /// This lap's splits up to the last one taken, and the previous lap's after that.
    pub(crate) splits: Splits,
    /// The best lap without a cut.
    pub(crate) best: Option<Splits>,
    /// This lap has a cut in it.
    pub(crate) spoiled: bool,
}

impl Timing {
    pub(crate) fn laps_done(&self) -> u32 {
        self.splits_taken / SPLITS as u32
    }

    /// How many of this lap's splits have been taken.
    pub(crate) fn splits_this_lap(&self) -> usize {
        self.splits_taken as usize % SPLITS
    }

    pub(crate) fn last_lap(&self) -> Option<Millis> {
        (self.laps_done() > 0).then(|| self.splits[SPLITS - 1])
    }

    pub(crate) fn best_lap(&self) -> Option<Millis> {
        self.best.map(|splits| splits[SPLITS - 1])
    }

    /// The split point last passed and the next one.
    pub(crate) fn between(&self, road: &Road) -> [TrackDistance; 2] {
        [0, 1].map(|ahead| TrackDistance::at_part(road, self.splits_taken.saturating_add(ahead), SPLITS))
    }

    /// Holds the first lap's stopwatch at zero until the car crosses the line.
    pub(crate) fn wait_for_line(&mut self, from: TrackDistance, to: TrackDistance, ticks: u32) {
        let line = TrackDistance::default();
        if self.splits_taken == 0 && from < line {
            let share = if to < line { 1.0 } else { line.share(from, to) };
            self.lap_start = Millis::from_fractional_ticks(f64::from(ticks) + share);
            self.spoiled = false;
        }
    }

    /// Times a move that began `ticks` after the start and took one tick. True if it ended a lap.
    pub(crate) fn record(&mut self, road: &Road, from: TrackDistance, to: TrackDistance, ticks: u32) -> bool {
        let [_, split] = self.between(road);
        if to < split {
            return false;
        }
        let clock = Millis::from_fractional_ticks(f64::from(ticks) + split.share(from, to));
        self.splits[self.splits_this_lap()] = clock.since(self.lap_start);
        self.splits_taken = self.splits_taken.saturating_add(1);
        if self.splits_this_lap() > 0 {
            return false;
        }
        if !self.spoiled && self.best_lap().is_none_or(|best| self.splits[SPLITS - 1] < best) {
            self.best = Some(self.splits);
        }
        self.lap_start = clock;
        self.spoiled = false;
        true
    }
}
