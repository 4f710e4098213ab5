//! Computer drivers. They give the same inputs as a player, and have no more grip than one.

use serde::{Deserialize, Serialize};

use crate::input::Input;
use crate::line::RacingLine;
use crate::math::{GRAVITY, plan};
use crate::race::{CarId, CarState, Race, RaceState};
use crate::vehicle::full_curvature;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum AiLevel {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl AiLevel {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// The kind of controls that a driver holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Device {
    #[default]
    Pad,
    Keyboard,
}

pub struct Driver {
    car: CarId,
    line: RacingLine,
}

impl Driver {
    pub fn new(race: &Race, car: CarId, model: u8, level: AiLevel, _seed: u64, _device: Device) -> Self {
        Self {
            car,
            line: RacingLine::at_commitment(
                race.track(),
                race.spec(model),
                0.6 + 0.05 * f32::from(level as u8),
            ),
        }
    }

    pub fn drive(&mut self, race: &Race, state: &RaceState, cars: &[CarState]) -> Input {
        let Some(car) = cars.iter().find(|car| car.id() == self.car) else { return Input::default() };
        let (track, motion) = (race.track(), car.body.motion());
        let speed = motion.velocity.length();
        let position = car.station.position(track);
        let ahead = position + (5.0 + 0.45 * speed) / track.spacing();
        let section = track.section(ahead as usize, 0);
        let to = plan(section.point(self.line.offset_at(ahead)) - motion.position);
        let heading = plan(motion.velocity + motion.forward() * 3.0).normalize_or_zero();
        let curvature = 2.0 * heading.perp_dot(to) / to.length_squared();
        let steer = curvature / full_curvature(race.spec(car.model()), section.surface, speed, GRAVITY);
        let spare = self.line.limit_at(position + 2.0) - speed;
        let mut input = Input::from_axes(steer, spare, -spare / 2.0);
        input.buttons.set(crate::input::Buttons::RESET, race.progress(state, car).stuck);
        input
    }
}
