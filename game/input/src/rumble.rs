//! What a driver feels through a gamepad.

use hairpin_room::RaceFrame;
use hairpin_sim::{CarId, Surface, TICK_SECONDS};

/// The speed, in m/s, from which the ground shakes as hard as it can.
const ROUGH_SPEED: f32 = 25.0;
/// The slips between which a sliding tyre is felt. Grip peaks at 1.
const FELT_SLIP: [f32; 2] = [1.1, 2.5];
/// The change of speed, in m/s, of a hit that is felt in full, and how long it is felt for.
const WORST_HIT: f32 = 6.0;
const HIT_SECONDS: f32 = 0.35;

/// A gamepad's two motors, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rumble {
    /// The slow one: hits and rough ground.
    pub heavy: f32,
    /// The fast one: kerbs, slides and scrapes.
    pub light: f32,
}

impl Rumble {
    pub const FULL: Self = Self { heavy: 1.0, light: 1.0 };

    pub fn of(frame: &RaceFrame, id: CarId) -> Self {
        let Some((car, entrant)) = frame.cars.get(id.index()).zip(frame.entrants.get(id.index())) else {
            return Self::default();
        };
        let mut felt = Self::default();
        for wheel in car.wheels.iter().filter(|wheel| wheel.contact.is_some()) {
            let sliding = ((wheel.slip - FELT_SLIP[0]) / (FELT_SLIP[1] - FELT_SLIP[0])).clamp(0.0, 1.0);
            let (heavy, light) = match wheel.surface {
                Surface::Asphalt => (0.0, 0.12 * sliding),
                Surface::Kerb => (0.1, 0.3),
                Surface::Grass | Surface::Water => (0.09, 0.02),
                Surface::Gravel | Surface::Snow | Surface::Sand | Surface::Dirt => {
                    (0.04, 0.03 + 0.04 * sliding)
                }
            };
            (felt.heavy, felt.light) = (felt.heavy + heavy, felt.light + light);
        }
        let mut felt = felt.times(car.speed() / ROUGH_SPEED);
        felt.light += car.contact.map_or(0.0, |contact| contact.sliding_speed / ROUGH_SPEED);
        for hit in frame.impacts.iter().filter(|hit| hit.car == id) {
            let age = frame.tick.0.saturating_sub(hit.tick.0) as f32 * TICK_SECONDS;
            let force = (hit.contact.impulse / entrant.model.mass / WORST_HIT).min(1.0).sqrt();
            felt.heavy += force * (1.0 - age / HIT_SECONDS).max(0.0);
        }
        felt.times(1.0)
    }

    /// `share` and the result are held between 0 and 1.
    pub(super) fn times(self, share: f32) -> Self {
        let [heavy, light] = [self.heavy, self.light].map(|motor| motor.min(1.0) * share.clamp(0.0, 1.0));
        Self { heavy, light }
    }
}
