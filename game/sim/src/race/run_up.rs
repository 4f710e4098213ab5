//! A flying start: a car alone sets off from before the last corner, and its lap begins at the line.

use super::{Format, Race};

/// The run-up begins this many metres before the slowest point of the last corner.
const BEFORE_APEX: f32 = 50.0;
/// The shortest and the longest, in metres. It is never more than half a lap.
const LENGTH: [f32; 2] = [90.0, 350.0];
/// A dip in the racing line's speed is a corner if the speed before it was this many times as high.
const CORNER: f32 = 1.1;

impl Race {
    /// Does away with the grid and the countdown. A car can move from the first tick, and reaches
    /// the line about as fast as on any later lap. All cars start on one spot, so it is for one.
    pub fn give_run_up(&mut self) {
        self.format = Format::RunUp;
    }

    /// How many sections before the line a car starts, and its offset from the centre.
    pub(super) fn run_up(&self, model: u8) -> (usize, f32) {
        let (speeds, spacing) = (self.racing_line(model).speeds(), self.track.spacing());
        let (mut apex, mut slowest) = (0, f32::INFINITY);
        for (behind, &speed) in speeds.iter().rev().enumerate() {
            if speed < slowest {
                (apex, slowest) = (behind, speed);
            } else if speed > CORNER * slowest {
                break;
            }
        }
        let metres = (apex as f32 * spacing + BEFORE_APEX).clamp(LENGTH[0], LENGTH[1]);
        (((metres / spacing) as usize).min(speeds.len() / 2), 0.0)
    }
}
