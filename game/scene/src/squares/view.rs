//! What the editor's camera needs, from close by to several kilometres up.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_sim::LandGrid;

use super::{Job, Layer};
use crate::land::LAND_RANGE;

/// From this many metres away, the subject is seen with the ranges that the best preset has in a race. They are in
/// proportion to the distance, so that a picture holds about as much at any height, and no tree at the focus is missing.
const FULL_RANGES_FROM: f32 = 500.0;
/// They grow to no more than this many times: on no detail at all, and on the best preset.
const MOST_REACH: [f32; 2] = [1.4, 4.0];
/// Roads, land and scenery are made within this many times the camera's distance, and no more than this many metres.
const RADIUS: [f32; 2] = [2.5, 3000.0];
/// The backdrop grows by its own size for each so many metres of that distance, and no more than this many times.
const BACKDROP_GROWTH: [f32; 2] = [500.0, 4.0];
/// At its own size, its nearest hills hide all land beyond this, m.
const INSIDE_BACKDROP: f32 = 2300.0;
/// Fine land and small scenery are seen within this many metres at full detail.
const NEAR_RANGE: f32 = 330.0;
/// A layer is made this many metres before it comes into sight, and kept this many after.
const LEAD: f32 = 60.0;
const LAG: f32 = 280.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub(crate) eye: Vec3,
    pub(crate) focus: Vec3,
    /// The preset's.
    pub(crate) detail: f32,
}

impl View {
    pub(crate) fn distance(&self) -> f32 {
        self.eye.distance(self.focus)
    }

    /// Multiplies the range of every level of detail.
    pub(crate) fn reach(&self) -> f32 {
        let most = MOST_REACH[0] + (MOST_REACH[1] - MOST_REACH[0]) * self.detail;
        (self.distance() / FULL_RANGES_FROM).min(most).max(self.detail)
    }

    pub(crate) fn backdrop_scale(&self) -> f32 {
        (1.0 + self.distance() / BACKDROP_GROWTH[0]).min(BACKDROP_GROWTH[1])
    }

    /// Whether what was loaded for the one serves the other.
    pub(super) fn is_close_to(&self, other: &Self) -> bool {
        let slack = LEAD / 2.0;
        self.focus.distance(other.focus) < slack
            && self.eye.distance(other.eye) < slack.max(0.05 * self.distance())
            && self.detail == other.detail
    }

    pub(super) fn wanted(&self) -> impl Iterator<Item = Job> {
        let round_focus = move |layer: Layer| {
            let side = Job::whole(layer).area().high.x;
            let (centre, reach) = (self.centre(layer), self.radius(layer) + LEAD);
            let [first, last] =
                [centre - reach, centre + reach].map(|corner| (corner / side).floor().as_ivec2());
            (first.x..=last.x)
                .flat_map(move |x| (first.y..=last.y).map(move |z| Job { square: [x, z], layer }))
        };
        let layers = Layer::OF_A_SQUARE.into_iter().chain([Layer::Outland]);
        let near = layers.flat_map(round_focus).filter(|job| self.is_within(*job, LEAD));
        near.chain(Layer::OF_THE_TRACK.map(Job::whole))
    }

    pub(super) fn keeps(&self, job: Job) -> bool {
        Layer::OF_THE_TRACK.contains(&job.layer) || self.is_within(job, LAG)
    }

    fn is_within(&self, job: Job, beyond: f32) -> bool {
        let radius = self.radius(job.layer);
        radius > 0.0 && job.area().distance(self.centre(job.layer)) < radius + beyond
    }

    fn centre(&self, layer: Layer) -> Vec2 {
        if matches!(layer, Layer::NearLand | Layer::Small) { self.eye } else { self.focus }.xz()
    }

    /// Within which a layer is seen, from above.
    fn radius(&self, layer: Layer) -> f32 {
        let height = (self.eye.y - self.focus.y).abs();
        let on_the_ground = |range: f32| (range * range - height * height).max(0.0).sqrt();
        match layer {
            Layer::Outland => INSIDE_BACKDROP * self.backdrop_scale(),
            // A square's land is as near as the ball round it is.
            Layer::NearLand => {
                on_the_ground(NEAR_RANGE * self.reach() + LandGrid::SIDE * FRAC_1_SQRT_2)
                    - LandGrid::SIDE / 2.0
            }
            Layer::Small => on_the_ground(NEAR_RANGE * self.reach()),
            _ => (RADIUS[0] * self.distance()).clamp(LAND_RANGE, RADIUS[1]),
        }
    }
}
