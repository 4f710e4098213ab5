//! Measures how far the player drives.

use std::time::{Duration, Instant};

use hairpin_room::RaceFrame;
use hairpin_sim::CarId;

/// A longer step between two frames is another race, or a stretch that was missed, in seconds.
const LONGEST_STEP: f64 = 2.0;
/// The profile is not written for every frame: only after so many metres, or once the car has stood for a moment.
const METRES_A_SAVE: f64 = 2000.0;
const REST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Odometer {
    /// The race's clock at the last frame.
    seconds: f64,
    /// Since the game was started.
    pub(super) metres: f64,
    /// Those of them that have been taken.
    taken: u64,
    /// When `metres` was first seen to have this many whole ones.
    still_since: Option<(u64, Instant)>,
}

impl Odometer {
    /// A car that has finished, or whose driver is away, is not being driven.
    pub(super) fn follow(&mut self, frame: &RaceFrame, car: CarId) {
        let step = frame.seconds - std::mem::replace(&mut self.seconds, frame.seconds);
        let has_finished = frame.progress.get(car.index()).is_some_and(|progress| progress.finished);
        if let Some((_, car)) = frame.car(car).filter(|(_, car)| !car.away && !has_finished)
            && (0.0..=LONGEST_STEP).contains(&step)
        {
            self.metres += f64::from(car.speed()) * step;
        }
    }

    /// The whole metres since the last call.
    pub(super) fn take(&mut self) -> u64 {
        let whole = self.metres as u64;
        whole.saturating_sub(std::mem::replace(&mut self.taken, whole))
    }

    /// The same, or 0 while it is not yet time to save them.
    pub(super) fn take_if_due(&mut self, now: Instant) -> u64 {
        let whole = self.metres as u64;
        self.still_since.take_if(|(metres, _)| *metres != whole);
        let (_, since) = *self.still_since.get_or_insert((whole, now));
        let is_due = now >= since + REST || self.metres - self.taken as f64 >= METRES_A_SAVE;
        if is_due { self.take() } else { 0 }
    }
}
