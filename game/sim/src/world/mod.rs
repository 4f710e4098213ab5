//! All that a body can touch: the ground and the solids on it. It knows nothing of laps or driving order, and it is all
//! that the physics and the wheels see of a track.

mod ground;
mod solids;
mod terrain;

use std::sync::{Arc, OnceLock};

use glam::Vec3;
use hairpin_content::{ContentError, Landscape};
use serde::{Deserialize, Serialize};

use self::ground::RoadGround;
use self::solids::Solids;
pub use self::terrain::Terrain;
use crate::math::plan;
use crate::route::{Place, Route};
use crate::vehicle::Ground;

/// A body has left the world when it is this far outside a barrier or below the ground, m.
const OUTSIDE: f32 = 0.8;

pub struct World {
    landscape: Landscape,
    /// The ground is this road with its kerbs and run-off, between two barriers.
    road: Arc<Route>,
    pub(crate) solids: Solids,
    /// Made when first asked for, since a server never draws it.
    terrain: OnceLock<Terrain>,
}

/// Roughly where a body was last found. It makes the next search short, and tells a bridge from the road below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Region(u32);

impl Region {
    pub(crate) fn of_section(section: usize) -> Self {
        Self(section as u32)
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
    /// A corridor with nothing beyond its barriers.
    pub(crate) fn along(road: Arc<Route>, landscape: Landscape) -> Result<Self, ContentError> {
        Ok(Self { landscape, solids: Solids::new(&road)?, road, terrain: OnceLock::new() })
    }

    pub fn landscape(&self) -> Landscape {
        self.landscape
    }

    pub fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(self.road.clone()))
    }

    /// Where `point` is on the stretch within about 20 m of `near_distance` from the start line.
    pub fn spot(&self, point: Vec3, near_distance: f32) -> Spot {
        let road = &*self.road;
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
        (region.0 as usize) < self.road.sections().len()
    }

    pub(crate) fn locate(&self, point: Vec3, last_seen: Region) -> Place {
        self.road.locate(point, last_seen.0 as usize)
    }

    /// None if the point, found at `place`, has left the world.
    pub(crate) fn region(&self, point: Vec3, place: &Place) -> Option<Region> {
        let is_outside = self.road.inside_barrier(place) < -OUTSIDE
            || point.y < place.ground.y - OUTSIDE
            || plan(point - place.ground).length() > OUTSIDE;
        (!is_outside)
            .then(|| Region::of_section(self.road.index(place.section, (place.fraction >= 1.0).into())))
    }

    /// What the wheels of a car in `region` stand on.
    pub(crate) fn ground(&self, region: Region) -> impl Ground {
        RoadGround { road: &self.road, section: region.0 as usize }
    }

    pub(crate) fn normal(&self, place: &Place) -> Vec3 {
        self.road.normal(place)
    }

    /// The distance to the nearer barrier, and a unit vector at right angles to it.
    pub(crate) fn nearest_barrier(&self, place: &Place) -> (f32, Vec3) {
        (self.road.inside_barrier(place), self.road.sections()[place.section].right)
    }
}
