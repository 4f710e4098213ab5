//! The part of the state that belongs to no entity.

use serde::{Deserialize, Serialize};

use super::START_TICK;
use crate::entity::CarId;
use crate::mode::{Announcement, Happening, MatchRecord, Team};
use crate::time::Tick;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaceState {
    pub(crate) tick: Tick,
    /// When the race ends, once that is known.
    pub(crate) deadline: Option<Tick>,
    /// When the lights go out. Each kick-off and each round has a new start.
    pub(crate) start: Tick,
    /// Play has stopped until then, and nothing counts.
    pub(crate) stoppage: Option<Tick>,
    /// Ticks of play in a timed mode, without countdowns and stoppages.
    pub(crate) played: u32,
    /// The latest.
    pub(crate) announcement: Option<Announcement>,
    pub(crate) record: MatchRecord,
}

impl Default for RaceState {
    fn default() -> Self {
        Self::at(Tick(0))
    }
}

impl RaceState {
    pub(crate) fn at(tick: Tick) -> Self {
        let record = MatchRecord::default();
        Self {
            tick,
            deadline: None,
            start: START_TICK,
            stoppage: None,
            played: 0,
            announcement: None,
            record,
        }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Puts the clock forward with no car moved, so a lap that is under way takes that much longer.
    pub fn skip(&mut self, ticks: u32) {
        self.tick = self.after(ticks);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.tick >= deadline)
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.tick >= self.start && self.stoppage.is_none() && !self.is_over()
    }

    pub(crate) fn after(&self, ticks: u32) -> Tick {
        Tick(self.tick.0.saturating_add(ticks))
    }

    pub(crate) fn since(&self, earlier: Tick) -> u32 {
        self.tick.0.saturating_sub(earlier.0)
    }

    /// The mode resumes play after so many ticks.
    pub(crate) fn stop_for(&mut self, ticks: u32) {
        self.stoppage = Some(self.after(ticks));
    }

    /// Stops play for good. The results come after so many ticks.
    pub(crate) fn end_after(&mut self, ticks: u32) {
        self.stop_for(ticks);
        self.deadline = self.stoppage;
    }

    pub(crate) fn announce(&mut self, happening: Happening, cars: [Option<CarId>; 2], team: Option<Team>) {
        self.announcement =
            Some(Announcement { tick: self.tick, happening, car: cars[0], other: cars[1], team });
    }
}
