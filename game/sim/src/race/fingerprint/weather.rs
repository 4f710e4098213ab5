//! The scripts for a wet road, and for the showers that wet it.

use hairpin_content::{Named, Surface};

use super::Probe;
use crate::car::Traction;
use crate::input::{Aids, Input};
use crate::race::{Entry, Race, Rules};
use crate::time::{TICK_RATE, Tick};
use crate::weather::{Sky, Weather};

impl Probe {
    /// One car accelerates, turns and brakes, and one runs wide over the white line and the kerb.
    pub(super) fn drive_wet_laps(&mut self) {
        for surface in Surface::NAMES.iter().map(|(_, it)| *it).chain([Surface::Kerb, Surface::Water]) {
            self.hash.update(&Traction::new(surface, 1.0).grip().to_le_bytes());
        }
        self.start_in_rain(Aids::STANDARD);
        for tick in 0..8 * TICK_RATE {
            let speed = if tick < 6 * TICK_RATE { 30.0 } else { 0.0 };
            self.step(&[self.follow_road(0, 0.0, speed), self.follow_road(1, 10.0, 14.0)]);
        }
    }

    /// Samples changing weather, and lets the corner assist take two cars through the rain.
    pub(super) fn drive_weather(&mut self) {
        let (Rules { time, .. }, landscape) = (self.race.rules, self.race.track.world().landscape());
        for sky in (0..8).map(|seed| Sky::new(Weather::Changing, time, seed, landscape)) {
            let samples = (0..100).map(|sample| sky.wetness_ahead(Tick(sample * 7 * TICK_RATE)));
            samples.for_each(|wetness| self.hash.update(&wetness.to_le_bytes()));
        }
        self.start_in_rain(Aids::BEGINNER);
        (0..8 * TICK_RATE).for_each(|_| self.step(&[Input::from_axes(0.0, 1.0, 0.0); 2]));
    }

    fn start_in_rain(&mut self, aids: Aids) {
        let rules = Rules { weather: Weather::Rain, ..self.race.rules };
        self.race = Race::with_models(self.race.track.clone(), self.race.models.clone(), rules);
        (self.state, self.entities) =
            self.race.start(&[0, 1].map(|model| Entry { model, aids, ..Entry::default() }));
        self.state.tick = Race::START;
    }
}
