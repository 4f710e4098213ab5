//! AI races for the tests of the cars, cameras, effects and sound.

use std::sync::Arc;

use hairpin_room::{CarChoice, Exhibition, RaceInfo, RaceOptions, TrackChoice};
use hairpin_sim::{TICK_RATE, Telemetry};

pub(crate) fn exhibition(track: &str, car: &str, cars: u16) -> Exhibition {
    let mut options = RaceOptions::default();
    (options.track, options.car) = (TrackChoice::built_in(track).unwrap(), CarChoice::built_in(car));
    options.ai_count = cars;
    Exhibition::new(&options, 1).unwrap()
}

/// A race that can be looked at at any instant.
pub(crate) struct Recording {
    pub(crate) info: Arc<RaceInfo>,
    ticks: Vec<Vec<Telemetry>>,
}

impl Recording {
    pub(crate) fn of(track: &str, car: &str, cars: u16, seconds: u32) -> Self {
        let mut race = exhibition(track, car, cars);
        let record = |_| {
            race.step();
            race.frame(1.0).cars
        };
        let ticks = (0..=seconds * TICK_RATE).map(record).collect();
        Self { info: race.info().clone(), ticks }
    }

    pub(crate) fn seconds(&self) -> f64 {
        (self.ticks.len() - 1) as f64 / f64::from(TICK_RATE)
    }

    pub(crate) fn at(&self, seconds: f64) -> Vec<Telemetry> {
        let tick = seconds * f64::from(TICK_RATE);
        let pairs = self.ticks[tick as usize].iter().zip(&self.ticks[tick as usize + 1]);
        pairs.map(|(before, after)| before.lerp(after, tick.fract() as f32)).collect()
    }
}
