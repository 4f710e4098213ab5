//! A landscape's own hills, woods and water, which follow from the track's seed.

use glam::{Vec2, Vec3};
use hairpin_content::{ContentError, TrackKind, TrackSpec};
use serde::Deserialize;

use super::noise;
use super::roadside::Roadside;
use crate::math::{plan, smoothstep};
use crate::track::Direction;
use crate::world::road_index::RoadIndex;

/// Metres from the lowest barrier down to the water.
const FREEBOARD: f32 = 2.5;
/// Metres from there down to the bed of a landscape's lake or sea.
pub const DEEPEST_WATER: f32 = 9.0;
const LAKE_RADIUS: f32 = 125.0;

/// Metres from one hilltop to the next, for each kind of feature.
const BUMP_SIZE: f32 = 46.0;
const HILL_SIZE: f32 = 290.0;
const MOUNTAIN_SIZE: f32 = 620.0;
const DUNE_SIZE: f32 = 74.0;
const WOOD_SIZE: f32 = 130.0;
const SHORE_SIZE: f32 = 112.5;
/// Mountains begin this far from the roads, or beyond the world's edge, and rise over this distance, m.
const NEAREST_MOUNTAINS: f32 = 220.0;
const MOUNTAINSIDE: f32 = 630.0;

/// The parts of a landscape's file that shape the land. `meadow.toml` explains every key.
#[derive(Debug, Deserialize)]
struct Style {
    sky: Sky,
    relief: Heights,
    water: Water,
}

#[derive(Debug, Deserialize)]
struct Sky {
    sun_bearing: f32,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Heights {
    bumps: f32,
    hills: f32,
    mountains: f32,
    wooded: f32,
    #[serde(default)]
    dunes: f32,
}

#[derive(Debug, Deserialize)]
struct Water {
    kind: Option<WaterKind>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WaterKind {
    Lake,
    Sea,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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

#[derive(Debug, PartialEq)]
pub struct Relief {
    heights: Heights,
    /// Multiplies the bumps and the hills.
    scale: f32,
    nearest_mountains: f32,
    basin: Option<Basin>,
    water_level: Option<f32>,
    /// The track's file sets the water's level, and then every hollow below it is flooded.
    floods: bool,
    sunward: Vec2,
    seed: u32,
}

impl Relief {
    /// Any sea lies towards the sun, where it glitters.
    pub(super) fn new(
        spec: &TrackSpec,
        index: &RoadIndex,
        direction: Direction,
    ) -> Result<Self, ContentError> {
        let style: Style = toml::from_str(spec.landscape.source())
            .map_err(|error| ContentError::NoShape(error.to_string()))?;
        let road = &index.roads[0];
        let feet = index
            .roads
            .iter()
            .flat_map(|road| road.sections())
            .flat_map(|section| section.sides.map(|side| side.barrier.foot.y));
        let level = spec.water.unwrap_or(feet.fold(f32::MAX, f32::min) - FREEBOARD);
        let (sin, cos) = libm::sincosf(style.sky.sun_bearing.to_radians());
        let sunward = Vec2::new(cos, sin).rotate(super::start_direction(road, direction));
        let basin = match style.water.kind {
            Some(WaterKind::Sea) => {
                let centres = || road.sections().iter().map(|section| plan(section.centre));
                let centre = centres().sum::<Vec2>() / road.sections().len() as f32;
                let reach = centres().map(|place| sunward.dot(place - centre)).fold(1.0, f32::max);
                Some(Basin::Sea { centre, seaward: sunward / reach })
            }
            Some(WaterKind::Lake) if spec.water.is_none() && spec.kind != TrackKind::Arena => {
                Some(Basin::Lake { centre: lake_site(index, level) })
            }
            _ => None,
        };
        Ok(Self {
            heights: style.relief,
            scale: spec.hills,
            nearest_mountains: NEAREST_MOUNTAINS.max(spec.reach),
            basin,
            water_level: (basin.is_some() || spec.water.is_some()).then_some(level),
            floods: spec.water.is_some(),
            sunward,
            seed: spec.seed,
        })
    }

    /// Moves every field of noise, so that two tracks in one landscape differ.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The way to the sun, seen from above.
    pub(in crate::world) fn sunward(&self) -> Vec2 {
        self.sunward
    }

    /// The height at which any water stands.
    pub fn water_level(&self) -> Option<f32> {
        self.water_level
    }

    /// The middle of the landscape's own lake, on the water, and how far its shore is from there at most.
    pub(in crate::world) fn lake(&self) -> Option<(Vec3, f32)> {
        let (Some(Basin::Lake { centre }), Some(level)) = (self.basin, self.water_level) else { return None };
        Some((Vec3::new(centre.x, level, centre.y), 1.3 * LAKE_RADIUS))
    }

    /// The direction of the open sea, if there is one.
    pub fn seaward(&self) -> Option<Vec2> {
        match self.basin {
            Some(Basin::Sea { seaward, .. }) => Some(seaward.normalize()),
            _ => None,
        }
    }

    /// Metres of water over ground of this height; negative on dry land.
    pub fn depth(&self, height: f32) -> f32 {
        self.water_level.map_or(f32::MIN, |level| level - height)
    }

    /// Noise with features `size` metres apart. Each `layer` is unrelated to the others.
    pub fn field(&self, place: Vec2, size: f32, octaves: u32, layer: u32) -> f32 {
        noise::fractal(place / size, octaves, self.seed.wrapping_add(layer * 16))
    }

    /// From 0 in the open to 1 inside a wood.
    pub fn woods(&self, place: Vec2) -> f32 {
        self.patches(place, WOOD_SIZE, self.heights.wooded, 4)
    }

    /// 1 over about `share` of the land, in patches `size` metres apart, and 0 elsewhere.
    pub fn patches(&self, place: Vec2, size: f32, share: f32, layer: u32) -> f32 {
        if share >= 1.0 {
            return 1.0;
        }
        // The noise is about evenly spread between these two values.
        let threshold = 0.76 + (0.24 - 0.76) * share;
        smoothstep(threshold - 0.04, threshold + 0.04, self.field(place, size, 2, layer))
    }

    /// The land at `distance` from the roads, where it would be at `base` if it had no hills.
    pub(super) fn height(&self, place: Vec2, base: f32, distance: f32) -> f32 {
        let bumps = (self.field(place, BUMP_SIZE, 2, 0) - 0.35) * smoothstep(5.0, 40.0, distance);
        let hills = (self.field(place, HILL_SIZE, 3, 1) - 0.28) * smoothstep(15.0, 240.0, distance);
        let mut height = base + 2.0 * self.scale * (bumps * self.heights.bumps + hills * self.heights.hills);
        if self.heights.dunes > 0.0 {
            height += self.scale * self.heights.dunes * self.dune(place) * smoothstep(2.0, 45.0, distance);
        }
        if distance > self.nearest_mountains {
            let ridges = 1.0 - (self.field(place, MOUNTAIN_SIZE, 4, 2) * 4.0 - 2.0).abs().min(1.0);
            let risen = smoothstep(0.0, MOUNTAINSIDE, distance - self.nearest_mountains);
            height += (0.25 + 0.75 * ridges * ridges) * risen * self.heights.mountains;
        }
        let Some((basin, level)) = self.basin.zip(self.water_level) else { return height };
        let dry = if self.floods { height } else { height.max(level + FREEBOARD / 2.0) };
        dry + (level - DEEPEST_WATER - dry) * self.wetness(basin, place, distance)
    }

    /// From 0 in a trough to 1 on a crest. Dunes wander across the wind, and are steeper on their lee side.
    fn dune(&self, place: Vec2) -> f32 {
        const WIND: Vec2 = Vec2::new(0.8, 0.6);
        const CREST: f32 = 0.66;
        let along = WIND.dot(place) / DUNE_SIZE + 3.0 * self.field(place, DUNE_SIZE * 2.2, 2, 14);
        let phase = along - along.floor();
        let side = (phase / CREST).min((1.0 - phase) / (1.0 - CREST));
        side * side * (2.0 - side) * smoothstep(0.2, 0.7, self.field(place, DUNE_SIZE * 1.7, 1, 15))
    }

    /// From 0 on untouched land to 1 on the bed of the water.
    fn wetness(&self, basin: Basin, place: Vec2, distance: f32) -> f32 {
        let wander = self.field(place, SHORE_SIZE, 3, 3) - 0.5;
        let inside = match basin {
            Basin::Lake { centre } => {
                smoothstep(1.2, 0.55, place.distance(centre) / LAKE_RADIUS + wander * 0.7)
            }
            Basin::Sea { centre, seaward } => {
                // The bay widens with distance, and its shores grow gentler.
                let offshore = distance * seaward.length();
                smoothstep(-0.75 - offshore * 0.3, -0.25, seaward.dot(place - centre) + wander * 0.6)
            }
        };
        inside * smoothstep(7.0, 52.0, distance * (1.0 + wander))
    }
}

/// The place beside a low part of the main road that has the most room for a lake.
fn lake_site(index: &RoadIndex, water_level: f32) -> Vec2 {
    /// Metres of room that one metre of height above the water is worth.
    const HEIGHT_COST: f32 = 4.0;
    const MOST_TRIED: usize = 400;
    let (sections, start) = (index.roads[0].sections(), index.roads[0].start());
    let candidates =
        sections.iter().step_by(sections.len().div_ceil(MOST_TRIED).max(10)).flat_map(|section| {
            [-1.0, 1.0].map(|side| {
                let place = plan(section.point(side * LAKE_RADIUS * 0.7));
                let room = Roadside::at(index, place, 0.0).distance.min(LAKE_RADIUS * 0.55);
                // The stands would hide a lake at the start line.
                let hidden =
                    smoothstep(220.0, 120.0, place.distance(plan(sections[start].centre))) * LAKE_RADIUS;
                (room - hidden - (section.centre.y - water_level) * HEIGHT_COST, place)
            })
        });
    candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |best| best.1)
}
