//! A car's horn: two reeds a little out of harmony, at a pitch that suits its class.

use hairpin_sim::BodyStyle;

use super::dsp::{Block, Glide, Sine, saturate};

const LEVEL: f32 = 0.2;
/// A reed starts this share flat, and comes up to its pitch as it gets loud.
const FLAT: f32 = 0.06;

pub(super) struct Horn {
    hertz: [f32; 2],
    reeds: [Sine; 2],
    doppler: f32,
    /// From 0 to 1.
    blown: Glide,
    volume: Glide,
}

impl Horn {
    pub(super) fn new(body: BodyStyle) -> Self {
        let hertz = match body {
            BodyStyle::Pickup => [147.0, 186.0],
            BodyStyle::Muscle => [233.0, 279.0],
            BodyStyle::Gt => [330.0, 415.0],
            BodyStyle::Rally => [392.0, 523.0],
            BodyStyle::Roadster => [466.0, 556.0],
            BodyStyle::Hatchback => [610.0, 617.0],
            BodyStyle::Formula => [660.0, 988.0],
            BodyStyle::Kart => [990.0, 1050.0],
        };
        Self {
            hertz,
            reeds: Default::default(),
            doppler: 1.0,
            blown: Glide::default(),
            volume: Glide::default(),
        }
    }

    pub(super) fn follow(&mut self, is_held: bool, volume: f32, doppler: f32, block: Block) {
        self.blown.aim(f32::from(is_held), 0.018, block);
        self.volume.aim(volume, 0.03, block);
        self.doppler = doppler;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.blown.is_silent()
    }

    pub(super) fn sample(&mut self, dt: f32) -> f32 {
        let blown = self.blown.next();
        let pitch = self.doppler * (1.0 - FLAT * (1.0 - blown));
        let waves = [0, 1].map(|note| reed(self.reeds[note].next(self.hertz[note] * pitch, dt)));
        (waves[0] + 0.8 * waves[1]) * blown * LEVEL * self.volume.next()
    }
}

/// Gives a sine both odd and even overtones, with its mean kept near 0.
pub(super) fn reed(sine: f32) -> f32 {
    0.8 * saturate(3.5 * sine) + 0.7 * (sine * sine - 0.5)
}
