//! How much of the rooms' thread a private room's match may take. Its owner's track or car can be made to be slow.

use std::time::Duration;

use hairpin_netcode::Time;
use hairpin_sim::MAX_CARS;

/// A room may be ahead of its share by what it is due in this time. One that has gone past that rests for as long.
pub(super) const WINDOW: Duration = Duration::from_secs(10);
/// A match is updated more often than this, unless the thread is held up. A room earns nothing while it is.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// It takes at least so many updates to go past the limit, since the whole machine may stall during any one.
const LEAST_UPDATES: u32 = 4;

#[derive(Default)]
pub(super) struct Budget {
    debt: Duration,
    last_update: Time,
}

impl Budget {
    /// Counts an update of a match that `took` so long. False if that overdraws a room with this `share` of a core,
    /// which grows with its `players` beyond a full race's.
    pub(super) fn spend(&mut self, now: Time, took: Duration, share: f32, players: usize) -> bool {
        let share = (share * (players as f32 / MAX_CARS as f32).max(1.0)).clamp(0.0, 1.0);
        let earned = (now - std::mem::replace(&mut self.last_update, now)).min(LONGEST_GAP).mul_f32(share);
        let limit = WINDOW.mul_f32(share);
        self.debt = (self.debt + took.min(limit / LEAST_UPDATES)).saturating_sub(earned);
        if self.debt <= limit {
            return true;
        }
        self.debt = Duration::ZERO;
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds after which a match with a fifth of a core is ended, if it is within five minutes.
    fn ended_after(players: usize, milliseconds_taken: impl Fn(u32) -> u64) -> Option<u64> {
        let (mut budget, mut now) = (Budget::default(), Time::default());
        (0..9000).find_map(|update| {
            let took = Duration::from_millis(milliseconds_taken(update));
            now = now + took.max(Duration::from_millis(33));
            (!budget.spend(now, took, 0.2, players)).then_some(now.0.as_secs())
        })
    }

    #[test]
    fn a_match_is_ended_for_lasting_slowness_and_not_for_a_stall() {
        assert_eq!(ended_after(8, |_| 6), None);
        assert_eq!(ended_after(8, |update| if update % 1000 == 0 { 30_000 } else { 1 }), None);
        assert_eq!(ended_after(8, |_| 13), Some(10));
        assert_eq!(ended_after(128, |_| 13), None);
        assert_eq!(ended_after(8, |_| 1000), Some(5));
    }
}
