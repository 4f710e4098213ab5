//! An AI race through the public interface, for the tests here and the benchmark.

use std::sync::Arc;

use hairpin_sim::*;

pub(crate) struct Field {
    pub(crate) race: Race,
    pub(crate) state: RaceState,
    pub(crate) entities: Vec<Entity>,
    pub(crate) scratch: Scratch,
    drivers: Vec<Driver>,
}

pub(crate) fn track(source: &str, direction: Direction) -> Arc<Track> {
    Arc::new(TrackSpec::parse(source).and_then(|spec| Track::build(&spec, direction)).expect("a sound track"))
}

impl Field {
    /// Each of the `grid` is an index into the built-in cars, and its driver's level.
    pub(crate) fn new(track: Arc<Track>, laps: u8, grid: &[(u8, AiLevel)]) -> Self {
        Self::under(Rules::new(Mode::Race, laps), track, grid)
    }

    pub(crate) fn under(rules: Rules, track: Arc<Track>, grid: &[(u8, AiLevel)]) -> Self {
        // Each model costs a racing line.
        let needed = grid.iter().map(|&(model, _)| usize::from(model) + 1).max().unwrap_or(1);
        let models = built_in_cars()[..needed]
            .iter()
            .map(|car| Arc::new(CarSpec::parse(car.source).expect("a sound car")));
        let race = Race::new(track, models.collect(), rules);
        let entries: Vec<_> = grid
            .iter()
            .map(|&(model, _)| Entry { model, aids: Aids::STANDARD, ..Entry::default() })
            .collect();
        let (state, entities) = race.start(&entries);
        let driver = |(car, &(model, level)): (&CarState, _)| {
            Driver::new(&race, car.id(), model, level, 1, Device::Pad)
        };
        let drivers = entities.cars().zip(grid).map(driver).collect();
        Self { race, state, entities, scratch: Scratch::default(), drivers }
    }

    /// Gives the inputs that it used.
    pub(crate) fn step(&mut self) -> Vec<Input> {
        self.step_with(|_, _| {})
    }

    /// `overrule` may change the drivers' inputs.
    pub(crate) fn step_with(&mut self, overrule: impl FnOnce(&Self, &mut [Input])) -> Vec<Input> {
        let drive = |driver: &mut Driver| driver.drive(&self.race, &self.state, &self.entities);
        let mut inputs: Vec<Input> = self.drivers.iter_mut().map(drive).collect();
        overrule(self, &mut inputs);
        self.race.step(&mut self.state, &mut self.entities, &inputs, &mut self.scratch);
        inputs
    }

    pub(crate) fn is_over(&self) -> bool {
        assert!(self.state.tick().0 < 30 * 60 * TICK_RATE, "the race never ends");
        self.race.phase(&self.state) == RacePhase::Over
    }
}
