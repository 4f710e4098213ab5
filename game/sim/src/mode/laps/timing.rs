//! A car's stopwatch. Each lap has gates, which count only in order and only once.

use serde::{Deserialize, Serialize};

use crate::route::{Route, TrackDistance};
use crate::time::Millis;

pub const SECTORS: usize = 3;
/// Gates a lap, the last being the line. There are more than sectors, for the live gap.
pub(crate) const GATES: usize = 4 * SECTORS;

/// The time from the lap's start to each gate.
pub(crate) type Splits = [Millis; GATES];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Timing {
    gates_passed: u32,
    /// On the race clock. The first lap starts when the lights go out.
    pub(crate) lap_start: Millis,
    /// This lap's splits up to the last gate passed, and the previous lap's after that.
    pub(crate) splits: Splits,
    /// The best lap without a cut.
    pub(crate) best: Option<Splits>,
    /// This lap has a cut in it.
    pub(crate) spoiled: bool,
}

impl Timing {
    pub(crate) fn laps_done(&self) -> u32 {
        self.gates_passed / GATES as u32
    }

    /// How many gates of this lap have been passed.
    pub(crate) fn gates_this_lap(&self) -> usize {
        self.gates_passed as usize % GATES
    }

    pub(crate) fn last_lap(&self) -> Option<Millis> {
        (self.laps_done() > 0).then(|| self.splits[GATES - 1])
    }

    pub(crate) fn best_lap(&self) -> Option<Millis> {
        self.best.map(|splits| splits[GATES - 1])
    }

    /// The gate last passed and the next one.
    pub(crate) fn between(&self, route: &Route) -> [TrackDistance; 2] {
        [0, 1].map(|ahead| TrackDistance::at_part(route, self.gates_passed.saturating_add(ahead), GATES))
    }

    /// Holds the first lap's stopwatch at zero until the car crosses the line.
    pub(crate) fn wait_for_line(&mut self, from: TrackDistance, to: TrackDistance, ticks: u32) {
        let line = TrackDistance::default();
        if self.gates_passed == 0 && from < line {
            let share = if to < line { 1.0 } else { line.share(from, to) };
            self.lap_start = Millis::from_fractional_ticks(f64::from(ticks) + share);
            self.spoiled = false;
        }
    }

    /// Times a move that began `ticks` after the start and took one tick. True if it ended a lap.
    pub(crate) fn record(
        &mut self,
        route: &Route,
        from: TrackDistance,
        to: TrackDistance,
        ticks: u32,
    ) -> bool {
        let [_, gate] = self.between(route);
        if to < gate {
            return false;
        }
        let clock = Millis::from_fractional_ticks(f64::from(ticks) + gate.share(from, to));
        self.splits[self.gates_this_lap()] = clock.since(self.lap_start);
        self.gates_passed = self.gates_passed.saturating_add(1);
        if self.gates_this_lap() > 0 {
            return false;
        }
        if !self.spoiled && self.best_lap().is_none_or(|best| self.splits[GATES - 1] < best) {
            self.best = Some(self.splits);
        }
        self.lap_start = clock;
        self.spoiled = false;
        true
    }
}
