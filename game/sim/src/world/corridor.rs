//! The world of an enclosed track: one road between two barriers, with nothing beyond them.

use std::sync::OnceLock;

use glam::Vec3;
use hairpin_content::Surface;
use rapier3d::parry::shape::{SharedShape, TriMeshFlags};

use crate::math::plan;
use crate::road::{KERB_HEIGHT, Place, Road, Section};
use crate::vehicle::GroundPatch;

/// A body has left the corridor when it is this far outside a barrier or below the ground, m.
const OUTSIDE: f32 = 0.8;
/// Run-off is soft, so it drags in proportion to speed: the share of a wheel's load for each m/s.
const RUN_OFF_DRAG: f32 = 0.007;
/// A barrier stops cars up to this height, well above what is drawn, so a jump never ends outside, m.
const WALL_TOP: f32 = 3.5;
const WALL_BOTTOM: f32 = -0.6;
/// The ground is cut into this many strips, so that it follows a twist in the banking.
const GROUND_STRIPS: u32 = 3;
/// On a road of more sections than this, building the ground's mesh would hold up a tick, so it is built at once.
const MOST_LAZY_SECTIONS: usize = 1500;

/// Its collision meshes. Both are wound to face the road and have their internal edges fixed, without which a sliding
/// body snags on the seams between triangles.
pub(crate) struct Corridor {
    /// Built when a body first nears it. Only a hard landing or a roll does that, so many races never need it.
    ground: OnceLock<Option<SharedShape>>,
    pub(crate) barriers: Option<SharedShape>,
}

impl Corridor {
    pub(super) fn new(road: &Road) -> Self {
        let mut barriers = Mesh::default();
        for (side, heights) in [[WALL_TOP, WALL_BOTTOM], [WALL_BOTTOM, WALL_TOP]].into_iter().enumerate() {
            barriers.sweep(road, 2, |section, i| feet(section)[side] + Vec3::Y * heights[i as usize]);
        }
        let corridor = Self { ground: OnceLock::new(), barriers: barriers.finish() };
        if road.sections().len() > MOST_LAZY_SECTIONS {
            corridor.ground(road);
        }
        corridor
    }

    pub(crate) fn ground(&self, road: &Road) -> Option<SharedShape> {
        let build = || {
            let mut ground = Mesh::default();
            ground.sweep(road, GROUND_STRIPS + 1, |section, i| {
                feet(section)[0].lerp(feet(section)[1], i as f32 / GROUND_STRIPS as f32)
            });
            ground.finish()
        };
        self.ground.get_or_init(build).clone()
    }
}

fn feet(section: &Section) -> [Vec3; 2] {
    section.sides.map(|side| side.barrier.foot)
}

/// The road, kerb or run-off straight below or above `point`, which is close to section `near`.
pub(super) fn patch(road: &Road, near: usize, point: Vec3) -> GroundPatch {
    let place = road.locate(point, near);
    let section = &road.sections()[place.section];
    let beyond_road = place.offset.abs() - road.blend(&place, |section| section.half_width);
    let beyond_kerb = road.beyond_kerb(&place);
    let (surface, rise, drag) = if beyond_road <= 0.0 {
        (section.surface, 0.0, 0.0)
    } else if beyond_kerb < 0.0 {
        let across = beyond_road / (beyond_road - beyond_kerb);
        (Surface::Kerb, KERB_HEIGHT * 4.0 * across * (1.0 - across), 0.0)
    } else {
        let surface = section.sides[place.side()].run_off_surface;
        (surface, 0.0, if surface.is_loose() { RUN_OFF_DRAG } else { 0.0 })
    };
    GroundPatch {
        drag,
        is_painted: section.is_painted(place.offset),
        stays_dry: section.stays_dry(),
        ..GroundPatch::plain(place.ground + Vec3::Y * rise, road.normal(&place), surface)
    }
}

pub(super) fn is_outside(road: &Road, point: Vec3, place: &Place) -> bool {
    road.inside_barrier(place) < -OUTSIDE
        || point.y < place.ground.y - OUTSIDE
        || plan(point - place.ground).length() > OUTSIDE
}

#[derive(Default)]
struct Mesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Sweeps a profile of `points` along the road. A profile from left to right faces up.
    fn sweep(&mut self, road: &Road, points: u32, profile: impl Fn(&Section, u32) -> Vec3) {
        let first = self.vertices.len() as u32;
        for (i, section) in road.sections().iter().enumerate() {
            self.vertices.extend((0..points).map(|point| profile(section, point)));
            for point in 0..points - 1 {
                let [here, next] = [i, road.index(i, 1)].map(|i| first + i as u32 * points + point);
                self.triangles.extend([[here, here + 1, next], [here + 1, next + 1, next]]);
            }
        }
    }

    /// None if it has no triangles.
    fn finish(self) -> Option<SharedShape> {
        SharedShape::trimesh_with_flags(self.vertices, self.triangles, TriMeshFlags::FIX_INTERNAL_EDGES).ok()
    }
}
