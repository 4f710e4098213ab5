//! Whom a watcher's camera follows.

use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_scene::camera::watching;
use hairpin_sim::CarId;

/// A shot lasts at least this many seconds of the race, so that there is time to see what it shows.
const SHORTEST_SHOT: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Director {
    pub(crate) followed: CarId,
    /// It goes to the closest fight by itself.
    pub(crate) is_auto: bool,
    cut_at: f64,
}

impl Director {
    pub(crate) fn new(followed: CarId) -> Self {
        Self { followed, is_auto: false, cut_at: f64::NEG_INFINITY }
    }

    /// With None it goes by itself.
    pub(crate) fn choose(&mut self, car: Option<CarId>) {
        *self = Self { is_auto: car.is_none(), ..Self::new(car.unwrap_or(self.followed)) };
    }

    /// As [`Self::choose`] takes it.
    pub(crate) fn chosen(&self) -> Option<CarId> {
        (!self.is_auto).then_some(self.followed)
    }

    /// To the car that is so many places behind, round the field.
    pub(super) fn step(&mut self, frame: &RaceFrame, places: isize) {
        let cars = watching::cars(frame);
        if let Some(place) = cars.iter().position(|&car| car == self.followed) {
            self.choose(Some(cars[(place as isize + places).rem_euclid(cars.len() as isize) as usize]));
        }
    }

    /// With `is_steady` it stays with the first car that it finds, for as long as that is there.
    pub(super) fn update(&mut self, info: &RaceInfo, frame: &RaceFrame, is_steady: bool) {
        let shortest = if is_steady { f64::INFINITY } else { SHORTEST_SHOT };
        // A replay may run backwards.
        let is_held = (frame.seconds - self.cut_at).abs() < shortest && frame.car(self.followed).is_some();
        if self.is_auto && !is_held {
            let next = watching::closest_fight(info, frame, self.followed);
            if next != self.followed || is_steady {
                (self.followed, self.cut_at) = (next, frame.seconds);
            }
        }
    }
}
