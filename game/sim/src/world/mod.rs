//! All that a body can touch: the land, the roads, and what is built on them. It knows nothing of laps, and it is all
//! that the physics and the wheels see of a track.
//!
//! An enclosed track is a `corridor`. Any other is `open` ground, which is made in tiles round the bodies on it, from
//! the `terrain` and the `faces` of its roads and ramps. Its `scenery` is solid.

mod changes;
mod corridor;
mod faces;
mod land_grid;
mod open;
mod probe;
mod road_index;
mod scenery;
mod terrain;
mod tile;
mod tile_cache;

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hairpin_content::{ContentError, Landscape, Pad, TrackKind, TrackSpec};
use serde::{Deserialize, Serialize};

pub use self::changes::{Area, Changes};
use self::corridor::Corridor;
pub(crate) use self::faces::lip_of;
pub use self::faces::{Face, Part};
pub use self::land_grid::LandGrid;
pub(crate) use self::open::OpenGround;
pub use self::probe::{Blockers, RayHit};
use self::scenery::Scenery;
pub use self::scenery::{Colour, SceneryForm, SceneryItem, SceneryLayer, Solid};
pub use self::terrain::{DEEPEST_WATER, GRID_STEP, Relief, Terrain, TerrainSample};
pub(crate) use self::tile::Placed;
use self::tile::Tile;
use self::tile_cache::TileCache;
use crate::math::plan;
use crate::physics::{Body, Motion};
use crate::road::{Place, Road};
use crate::route::Gate;
use crate::track::Direction;
use crate::vehicle::{Ground, GroundPatch};

/// The world ends this far outside an arena's rim, m.
const ARENA_REACH: f32 = 5.0;

pub struct World {
    landscape: Landscape,
    terrain: Terrain,
    /// None on open ground.
    corridor: Option<Corridor>,
    is_arena: bool,
    /// From a road's verge to the world's edge, m.
    reach: f32,
    ramps: Vec<Face>,
    pads: Vec<Pad>,
    scenery: Scenery,
    tiles: TileCache<Tile>,
}

/// Why a body cannot go on from where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hazard {
    Water,
    /// Over a cliff, off a raised road, or into a gap.
    Fall,
    /// Beyond the world's edge, or an enclosed track's barriers.
    Edge,
}

/// The part of the world that one body can touch in one tick.
pub(crate) enum Surroundings<'a> {
    Corridor { corridor: &'a Corridor, road: &'a Road, place: Place },
    Open(OpenGround<'a>),
}

/// Where a body is after a tick.
pub(crate) struct Whereabouts {
    /// By the main road.
    pub(crate) place: Place,
    /// Whether it is on the main road, between its barriers.
    pub(crate) is_on_road: bool,
    pub(crate) hazard: Option<Hazard>,
}

/// The section of the main road by which a body was last found. It makes the next search short, and tells a bridge from the road below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Region(u32);

impl Region {
    pub(crate) fn of_section(section: usize) -> Self {
        Self(section as u32)
    }

    pub(crate) fn section(self) -> usize {
        self.0 as usize
    }
}

/// A point's surroundings on the track, for a camera that must stay inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// The track's ground straight below or above the point, extended past the barriers.
    pub ground: Vec3,
    pub normal: Vec3,
    /// Metres right of the centre line.
    pub offset: f32,
    /// How far the point is inside the nearer barrier; negative outside it.
    pub inside_barrier: f32,
    /// A level unit vector away from that barrier.
    pub inwards: Vec3,
}

impl World {
    /// The first of the `roads` is the main one.
    pub(crate) fn new(
        spec: &TrackSpec,
        roads: Vec<Arc<Road>>,
        gates: &[Gate],
        direction: Direction,
    ) -> Result<Self, ContentError> {
        let corridor = spec.is_enclosed.then(|| Corridor::new(&roads[0]));
        let (terrain, is_arena) = (Terrain::new(spec, roads, direction)?, spec.kind == TrackKind::Arena);
        let mut ramps = Vec::new();
        spec.features.ramps.iter().for_each(|ramp| faces::add_ramp(&terrain, ramp, &mut ramps));
        let world = Self {
            landscape: spec.landscape,
            scenery: Scenery::new(spec, &terrain, gates),
            terrain,
            corridor,
            is_arena,
            reach: if is_arena { ARENA_REACH } else { spec.reach },
            ramps,
            pads: spec.features.pads.clone(),
            tiles: TileCache::default(),
        };
        if !world.is_enclosed() {
            world.plan_scenery();
        }
        Ok(world)
    }

    pub fn landscape(&self) -> Landscape {
        self.landscape
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Whether it is one road between barriers that no car can pass or jump. The land is then only drawn.
    pub fn is_enclosed(&self) -> bool {
        self.corridor.is_some()
    }

    /// The side of a circuit's start that has the garages: 0 is left. The stands on the other face the sun, which lights
    /// the crowd and keeps their shadow off the grid.
    pub(crate) fn garage_side(relief: &Relief, road: &Road) -> usize {
        usize::from(relief.sunward().dot(plan(road.sections()[0].right)) > 0.0)
    }

    /// From a road's verge to the world's edge, m.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    /// The main road, and then the side roads.
    pub fn roads(&self) -> &[Arc<Road>] {
        &self.terrain.index.roads
    }

    /// All that is built for the strip of road number `road` from `section` to the next.
    pub fn strip_faces(&self, road: usize, section: usize) -> Vec<Face> {
        let mut faces = Vec::new();
        faces::add_strip(&self.terrain, road, section, &mut faces);
        faces
    }

    pub fn ramp_faces(&self) -> &[Face] {
        &self.ramps
    }

    /// The boost pads that are no part of a road.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    /// Where `point` is on the stretch within about 20 m of `near_distance` from the start line.
    pub fn spot(&self, point: Vec3, near_distance: f32) -> Spot {
        let road = &*self.roads()[0];
        let place = road.locate(point, road.section_index(near_distance));
        let [left, right] = road.to_barriers(&place);
        let across = road.sections()[place.section].right.with_y(0.0).normalize();
        Spot {
            ground: place.ground,
            normal: road.normal(&place),
            offset: place.offset,
            inside_barrier: left.min(right),
            inwards: if left < right { across } else { -across },
        }
    }

    pub(crate) fn has(&self, region: Region) -> bool {
        region.section() < self.roads()[0].sections().len()
    }

    /// Where `point` is by the main road.
    pub(crate) fn locate(&self, point: Vec3, last_seen: Region) -> Place {
        self.roads()[0].locate(point, last_seen.section())
    }

    /// The region of a body that is at `place`.
    pub(crate) fn region(&self, place: &Place) -> Region {
        Region::of_section(self.roads()[0].index(place.section, (place.fraction >= 1.0).into()))
    }

    /// Of a body that has been [located](Self::locate) at `place`.
    pub(crate) fn surroundings(&self, motion: &Motion, place: Place) -> Surroundings<'_> {
        match &self.corridor {
            Some(corridor) => Surroundings::Corridor { corridor, road: &self.roads()[0], place },
            None => Surroundings::Open(OpenGround::new(self, self.tile_near(plan(motion.position)), motion)),
        }
    }

    fn tile_near(&self, place: Vec2) -> Arc<Tile> {
        let key = Tile::key_at(place);
        self.tiles.get(key, || Tile::new(key, &self.terrain, &self.ramps))
    }
}

impl Surroundings<'_> {
    /// Whether the body is well clear of open ground.
    pub(crate) fn is_aloft(&self, motion: &Motion) -> bool {
        matches!(self, Self::Open(ground) if ground.is_aloft(motion))
    }

    /// Finds the body again after the tick.
    pub(crate) fn whereabouts(&self, body: &Body, last_seen: Region) -> Whereabouts {
        match self {
            Self::Corridor { road, .. } => {
                let place = road.locate(body.position(), last_seen.section());
                let is_outside = corridor::is_outside(road, body.position(), &place);
                Whereabouts { place, is_on_road: !is_outside, hazard: is_outside.then_some(Hazard::Edge) }
            }
            Self::Open(ground) => {
                let motion = body.motion();
                let ground = ground.moved(&motion);
                let on_road = ground.main_section();
                let place =
                    ground.world.locate(motion.position, on_road.map_or(last_seen, Region::of_section));
                Whereabouts { place, is_on_road: on_road.is_some(), hazard: ground.hazard(&motion, &place) }
            }
        }
    }
}

impl Ground for Surroundings<'_> {
    fn patch(&self, point: Vec3, up: Vec3) -> GroundPatch {
        match self {
            Self::Corridor { road, place, .. } => corridor::patch(road, place.section, point),
            Self::Open(ground) => ground.patch(point, up),
        }
    }
}
