//! The land round a track, as it is drawn: the meshes of the simulation's [`LandGrid`], and what is beyond it.

pub(super) mod aerial;
mod backdrop;
mod ranges;
mod relief;
mod tiles;

use glam::{Vec2, Vec3};
use hairpin_sim::{LandGrid, Track};

use self::relief::Relief;
use super::landscape::Style;

/// Land is drawn this many metres away on every preset; the backdrop's hills begin there.
pub(super) const LAND_RANGE: f32 = 1500.0;
/// The `uv.x` of ground with no paint on it.
pub(super) const UNPAINTED: f32 = -2.0;

/// From 0 at `from` to 1 at `to`, smoothly. They may be in either order.
pub(super) fn ease([from, to]: [f32; 2], value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub(super) struct Land<'a> {
    pub(super) track: &'a Track,
    pub(super) style: &'a Style,
    pub(super) relief: Relief<'a>,
    pub(super) grid: LandGrid<'a>,
}

impl<'a> Land<'a> {
    pub(super) fn new(track: &'a Track, style: &'a Style) -> Self {
        let relief = Relief { terrain: track.world().terrain(), style };
        Self { track, style, relief, grid: LandGrid::new(track.world()) }
    }

    /// The drawn ground at a place, and its normal. `None` beyond the last square.
    pub(super) fn ground(&self, place: Vec2) -> Option<(Vec3, Vec3)> {
        self.grid.ground(place)
    }
}
