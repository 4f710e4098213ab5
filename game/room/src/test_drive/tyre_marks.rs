//! Where a builder's wheels have run, through all drives and edits.

use std::collections::VecDeque;

use glam::{Vec3, Vec3Swizzles};
use hairpin_sim::{Telemetry, Terrain};

/// Metres from one print to the next, and how many are kept: 12 km.
const PITCH: f32 = 2.0;
const MOST_PRINTS: usize = 6000;
/// A print within this many metres of the topmost ground lies on it, and rises and falls with it.
const ON_TOP: f32 = 0.25;
/// After an edit, this many are put on the new ground in each frame.
const MOVED_A_FRAME: usize = 96;

/// Where the rear wheels were at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TyrePrint {
    /// Left and right.
    pub wheels: [Vec3; 2],
    /// 1 is the peak of grip.
    pub slip: f32,
    /// Whether the car rolled here from the print before.
    pub is_joined: bool,
    /// Counts all the prints that there have been.
    pub number: u32,
    is_on_top: bool,
}

/// The oldest make way for new ones.
#[derive(Default)]
pub struct TyreMarks {
    prints: VecDeque<TyrePrint>,
    is_rolling: bool,
    /// The next to put on the ground, and how many are still to be.
    next: usize,
    unsettled: usize,
}

impl TyreMarks {
    /// The oldest first.
    pub fn prints(&self) -> &VecDeque<TyrePrint> {
        &self.prints
    }

    pub(super) fn follow(&mut self, car: &Telemetry, terrain: &Terrain) {
        let [.., left, right] = &car.wheels;
        let wheels = left.contact.zip(right.contact).filter(|_| !car.just_reset).map(<[Vec3; 2]>::from);
        let is_joined = std::mem::replace(&mut self.is_rolling, wheels.is_some());
        let (Some(wheels), last) = (wheels, self.prints.back()) else { return };
        if is_joined && last.is_some_and(|last| last.wheels[0].distance(wheels[0]) < PITCH) {
            return;
        }
        let print = TyrePrint {
            wheels,
            slip: car.wheels.iter().map(|wheel| wheel.slip).fold(0.0, f32::max),
            is_joined,
            number: last.map_or(0, |last| last.number.wrapping_add(1)),
            is_on_top: (terrain.top(wheels[0].xz()) - wheels[0].y).abs() < ON_TOP,
        };
        if self.prints.len() == MOST_PRINTS {
            self.prints.pop_front();
            self.next = self.next.saturating_sub(1);
        }
        self.prints.push_back(print);
    }

    /// The car has been put somewhere else.
    pub(super) fn lift(&mut self) {
        self.is_rolling = false;
    }

    pub(super) fn ground_has_changed(&mut self) {
        self.unsettled = self.prints.len();
    }

    /// Call it once a frame.
    pub(super) fn settle(&mut self, terrain: &Terrain) {
        for _ in 0..self.unsettled.min(MOVED_A_FRAME) {
            (self.next, self.unsettled) = ((self.next + 1) % self.prints.len(), self.unsettled - 1);
            let print = &mut self.prints[self.next];
            if print.is_on_top {
                print.wheels = print.wheels.map(|wheel| wheel.with_y(terrain.top(wheel.xz())));
            }
        }
    }
}
