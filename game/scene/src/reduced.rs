//! What is left out of the picture for a player who wants less motion, or fewer flashes.

use hairpin_render::{Particle, Rgb};

/// With fewer flashes, sparks and flames give no more light than this, where white paint in the sun gives about 1.
pub(crate) const DIMMED: f32 = 0.45;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reduced {
    pub motion: bool,
    pub flashes: bool,
}

impl Reduced {
    /// For particles that come and go.
    pub(crate) fn dim(self, particles: &mut [Particle]) {
        for particle in particles.iter_mut().filter(|particle| self.flashes && particle.glow > 0.0) {
            let Rgb(light) = particle.colour;
            // Without its glow it covers what is behind it, so that many do not add up.
            (particle.colour, particle.glow) = (Rgb(light * (DIMMED / light.max_element().max(DIMMED))), 0.0);
        }
    }
}
