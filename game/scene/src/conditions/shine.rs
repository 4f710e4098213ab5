//! What a lamp shows of itself: its halo, and its streak on a wet road.

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Environment, Gleam, Particle, Rgb};

/// No halo is smaller than this share of half the picture's height, so that none flickers.
const SMALLEST: f32 = 0.011;

/// Adds halos and gleams for one camera.
pub(crate) struct Shine {
    pub(crate) eye: Vec3,
    /// How plainly lamps show against the daylight, from 0 to 1.
    pub(crate) plainness: f32,
    lens: f32,
    /// Multiplies the size of halos.
    mist: f32,
    is_wet: bool,
}

impl Shine {
    pub(crate) fn new(camera: &Camera, environment: &Environment) -> Self {
        let &Environment { darkness, wetness, rain, snow, fog, .. } = environment;
        let murk = rain.max(snow).max(fog);
        Self {
            eye: camera.position,
            plainness: darkness.max(0.55 * murk.max(wetness)),
            lens: (camera.fov_y / 2.0).tan(),
            mist: 1.0 + 0.25 * murk + 0.6 * fog,
            is_wet: wetness > 0.0,
        }
    }

    pub(crate) fn halo(&self, position: Vec3, radius: f32, colour: Rgb, opacity: f32, list: &mut DrawList) {
        let least = position.distance(self.eye) * self.lens * SMALLEST;
        let (radius, opacity) = (radius * self.mist + least, opacity * self.plainness);
        if opacity > 0.0 {
            list.particles.push(Particle {
                position,
                radius,
                colour,
                opacity,
                glow: 1.0,
                ..Particle::default()
            });
        }
    }

    pub(crate) fn gleam(&self, position: Vec3, height: f32, radius: f32, colour: Rgb, list: &mut DrawList) {
        let colour = colour * self.plainness;
        if self.is_wet && colour.0.max_element() > 0.0 {
            list.gleams.push(Gleam { position, height, radius, colour });
        }
    }
}
