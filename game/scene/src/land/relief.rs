//! The shape and colour of the land at any place: the track's own terrain, with hills and water added.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Rgb, noise};
use hairpin_sim::Track;

use super::ease;
use crate::landscape::{Style, WaterKind};

/// Metres from the lowest barrier down to the water, and from there down to the bed.
const FREEBOARD: f32 = 2.5;
pub(super) const DEEPEST: f32 = 9.0;
const LAKE_RADIUS: f32 = 125.0;

/// Metres from one hilltop to the next, for each kind of feature.
const BUMP_SIZE: f32 = 46.0;
const HILL_SIZE: f32 = 290.0;
const MOUNTAIN_SIZE: f32 = 620.0;
const WOOD_SIZE: f32 = 130.0;
const PATCH_SIZE: f32 = 75.0;
const FIELD_SIZE: Vec2 = Vec2::new(150.0, 95.0);

#[derive(Clone, Copy)]
enum Basin {
    Lake {
        centre: Vec2,
    },
    /// It lies beyond `centre` in the direction of `seaward`, whose length is one over the track's reach.
    Sea {
        centre: Vec2,
        seaward: Vec2,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) height: f32,
    /// Metres to the nearest barrier.
    pub(super) distance: f32,
}

pub(crate) struct Relief<'a> {
    track: &'a Track,
    style: &'a Style,
    basin: Option<Basin>,
    /// Where any water stands. It is below the whole track.
    pub(crate) water_level: f32,
    /// Moves every field of noise, so that two tracks in one landscape differ.
    pub(crate) seed: u32,
}

impl<'a> Relief<'a> {
    /// Any sea lies towards the sun, where it glitters.
    pub(super) fn new(track: &'a Track, style: &'a Style, sun: Vec3) -> Self {
        let feet =
            track.route().sections().iter().flat_map(|section| section.sides.map(|side| side.barrier.foot.y));
        let water_level = feet.fold(f32::MAX, f32::min) - FREEBOARD;
        let basin = style.water.as_ref().map(|water| match water.kind {
            WaterKind::Lake => Basin::Lake { centre: lake_site(track, water_level) },
            WaterKind::Sea => {
                let centres = || track.route().sections().iter().map(|section| section.centre.xz());
                let centre = centres().sum::<Vec2>() / track.route().sections().len() as f32;
                let direction = sun.xz().normalize_or(Vec2::X);
                let reach = centres().map(|place| direction.dot(place - centre)).fold(1.0, f32::max);
                Basin::Sea { centre, seaward: direction / reach }
            }
        });
        let seed =
            track.name().bytes().fold(0_u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        Self { track, style, basin, water_level, seed }
    }

    /// The direction of the open sea, if there is one.
    pub(crate) fn seaward(&self) -> Option<Vec2> {
        match self.basin {
            Some(Basin::Sea { seaward, .. }) => Some(seaward.normalize()),
            _ => None,
        }
    }

    /// Metres of water over ground of this height; negative on dry land.
    pub(crate) fn depth(&self, height: f32) -> f32 {
        if self.basin.is_some() { self.water_level - height } else { f32::MIN }
    }

    pub(crate) fn distance(&self, place: Vec2) -> f32 {
        self.track.world().terrain().distance_to_track(place.x, place.y)
    }

    /// Noise with features `size` metres apart. Each `layer` is unrelated to the others.
    pub(crate) fn field(&self, place: Vec2, size: f32, octaves: u32, layer: u32) -> f32 {
        noise::fractal(place / size, octaves, self.seed.wrapping_add(layer * 16))
    }

    pub(super) fn sample(&self, place: Vec2) -> Sample {
        let (distance, relief) = (self.distance(place), &self.style.relief);
        let bumps = (self.field(place, BUMP_SIZE, 2, 0) - 0.35) * ease([5.0, 40.0], distance);
        let hills = (self.field(place, HILL_SIZE, 3, 1) - 0.28) * ease([15.0, 240.0], distance);
        let ridges = 1.0 - (self.field(place, MOUNTAIN_SIZE, 4, 2) * 4.0 - 2.0).abs().min(1.0);
        let mountains = (0.25 + 0.75 * ridges * ridges) * ease([220.0, 850.0], distance);
        let mut height = self.track.world().terrain().height(place.x, place.y)
            + 2.0 * (bumps * relief.bumps + hills * relief.hills)
            + mountains * relief.mountains;
        if let Some(basin) = self.basin {
            let dry = height.max(self.water_level + FREEBOARD / 2.0);
            height = dry + (self.water_level - DEEPEST - dry) * self.wetness(basin, place, distance);
        }
        Sample { height, distance }
    }

    /// From 0 on untouched land to 1 on the bed of the water.
    fn wetness(&self, basin: Basin, place: Vec2, distance: f32) -> f32 {
        let wander = self.field(place, PATCH_SIZE * 1.5, 3, 3) - 0.5;
        let inside = match basin {
            Basin::Lake { centre } => ease([1.2, 0.55], place.distance(centre) / LAKE_RADIUS + wander * 0.7),
            Basin::Sea { centre, seaward } => {
                // The bay widens with distance, and its shores grow gentler.
                let offshore = distance * seaward.length();
                ease([-0.75 - offshore * 0.3, -0.25], seaward.dot(place - centre) + wander * 0.6)
            }
        };
        inside * ease([7.0, 52.0], distance * (1.0 + wander))
    }

    /// From 0 in the open to 1 inside a wood.
    pub(crate) fn woods(&self, place: Vec2) -> f32 {
        self.patches(place, WOOD_SIZE, self.style.relief.wooded, 4)
    }

    /// 1 over about `share` of the land, in patches `size` metres apart, and 0 elsewhere.
    pub(crate) fn patches(&self, place: Vec2, size: f32, share: f32, layer: u32) -> f32 {
        if share >= 1.0 {
            return 1.0;
        }
        // The noise is about evenly spread between these two values.
        let threshold = 0.76 + (0.24 - 0.76) * share;
        ease([threshold - 0.04, threshold + 0.04], self.field(place, size, 2, layer))
    }

    /// The colour of level open ground.
    pub(crate) fn turf(&self, place: Vec2) -> Rgb {
        let [usual, light, dark] = self.style.palette.ground.map(|colour| colour.0);
        let mottle = 0.9 + 0.2 * self.field(place, PATCH_SIZE / 5.0, 1, 7);
        let patched = usual.mix(light, ease([0.45, 0.7], self.field(place, PATCH_SIZE, 2, 5)));
        patched.mix(dark, ease([0.5, 0.75], self.field(place, PATCH_SIZE * 1.7, 2, 6))) * mottle
    }

    pub(crate) fn colour(&self, position: Vec3, normal: Vec3, distance: f32) -> Rgb {
        let (place, palette) = (position.xz(), &self.style.palette);
        let mut colour = self.turf(place);
        let plot = (Vec2::new(0.9, 0.44).rotate(place) / FIELD_SIZE).floor().as_ivec2();
        // Half of the plots are left as they are.
        if let Some(crop) =
            palette.fields.get((noise::hash(plot, self.seed) * 2.0 * palette.fields.len() as f32) as usize)
        {
            colour = colour.mix(crop.0, ease([35.0, 60.0], distance));
        }
        colour = colour.mix(palette.woodland.0, self.woods(place) * ease([1.0, 12.0], distance) * 0.85);
        if let Some(water) = &self.style.water {
            colour = colour.mix(water.shore.0, ease([-1.2, -0.5], self.depth(position.y)));
        }
        let strata = 0.75 + 0.5 * self.field(Vec2::new(position.y * 9.0, place.x), PATCH_SIZE, 2, 8);
        colour.mix(
            palette.rock.0 * strata,
            ease([0.82, 0.7], normal.y + (self.field(place, 11.0, 1, 12) - 0.5) * 0.22),
        )
    }
}

/// The place beside a low part of the track that has the most room for a lake.
fn lake_site(track: &Track, water_level: f32) -> Vec2 {
    /// Metres of room that one metre of height above the water is worth.
    const HEIGHT_COST: f32 = 4.0;
    let candidates = track.route().sections().iter().step_by(10).flat_map(|section| {
        [-1.0, 1.0].map(|side| {
            let place = section.point(side * LAKE_RADIUS * 0.7).xz();
            let room = track.world().terrain().distance_to_track(place.x, place.y).min(LAKE_RADIUS * 0.55);
            // The stands would hide a lake at the start line.
            let hidden =
                ease([220.0, 120.0], place.distance(track.route().sections()[0].centre.xz())) * LAKE_RADIUS;
            (room - hidden - (section.centre.y - water_level) * HEIGHT_COST, place)
        })
    });
    candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |best| best.1)
}
