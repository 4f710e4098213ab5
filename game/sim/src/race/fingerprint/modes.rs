//! The script for the modes: the first seconds of each, with all the help that it takes.

use std::sync::Arc;

use hairpin_content::{TrackKind, TrackSpec};

use super::Probe;
use crate::entity::{Entities, Entity};
use crate::input::{Buttons, Input};
use crate::mode::Mode;
use crate::race::{Entry, Help, Race, Rules};
use crate::time::TICK_RATE;
use crate::track::{Direction, Track};

const ARENA: &str = "format = 2
name = 'Arena'
landscape = 'desert'
kind = 'arena'
width = 8
points = [
    { x = 36, z = -24, radius = 16 },
    { x = 36, z = 24, radius = 16 },
    { x = -36, z = 24, radius = 16 },
    { x = -36, z = -24, radius = 16 },
]";

impl Probe {
    /// On a road, one car makes for each edge. In an arena both make for the middle.
    pub(super) fn drive_modes(&mut self) {
        let arena = TrackSpec::parse(ARENA).and_then(|spec| Track::build(&spec, Direction::Forward));
        let arena = Arc::new(arena.expect("the fingerprint's arena is built in"));
        let (circuit, models) = (self.race.track.clone(), self.race.models.clone());
        let in_arena = Race::new(arena.clone(), vec![models[0].spec.clone()], Rules::default()).models;
        for &mode in Mode::ALL {
            self.hash.update(mode.id().as_bytes());
            let help = Help { boost: true, catch_up: true, handicap: true };
            let rules = Rules { help, ..Rules::new(mode, mode.laps(2, 2)) };
            let is_on_road = mode.suits(TrackKind::Circuit);
            let (track, models) = if is_on_road { (&circuit, &models) } else { (&arena, &in_arena) };
            self.race = Race::with_models(track.clone(), models.clone(), rules);
            (self.state, self.entities) =
                self.race.start(&[0, 200].map(|handicap| Entry { handicap, ..Entry::default() }));
            self.state.tick = Race::START;
            let edge = self.race.road().sections()[0].half_width;
            for tick in 0..3 * TICK_RATE {
                let mut inputs = [(0, -edge), (1, edge)].map(|(car, offset)| match is_on_road {
                    true => self.follow_road(car, offset, 20.0),
                    false => Input::from_axes(0.0, 1.0, 0.0),
                });
                inputs[0].buttons.set(Buttons::BOOST, tick > 20);
                inputs[1].buttons.set(Buttons::HOP, tick == 10);
                self.step(&inputs);
            }
            let ball = self.entities.iter().filter(|entity| entity.as_ball().is_some()).map(Entity::position);
            ball.flat_map(|ball| ball.to_array()).for_each(|part| self.hash.update(&part.to_le_bytes()));
            self.entities.cars().for_each(|car| self.hash.update(&car.score.to_le_bytes()));
        }
    }
}
