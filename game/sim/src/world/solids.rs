//! The world's collision meshes. Both are wound to face the road and have their internal edges fixed, without which a
//! sliding body snags on the seams between triangles.

use glam::Vec3;
use hairpin_content::ContentError;
use rapier3d::parry::shape::{SharedShape, TriMeshFlags};

use crate::route::{Route, Section};

/// A barrier stops cars up to this height, well above what is drawn, so a jump never ends outside, m.
const WALL_TOP: f32 = 3.5;
const WALL_BOTTOM: f32 = -0.6;
/// The ground is cut into this many strips, so that it follows a twist in the banking.
const GROUND_STRIPS: u32 = 3;

pub(crate) struct Solids {
    pub(crate) ground: SharedShape,
    pub(crate) barriers: SharedShape,
}

impl Solids {
    pub(super) fn new(road: &Route) -> Result<Self, ContentError> {
        let feet = |section: &Section| section.sides.map(|side| side.barrier.foot);
        let mut ground = Mesh::default();
        ground.sweep(road, GROUND_STRIPS + 1, |section, i| {
            feet(section)[0].lerp(feet(section)[1], i as f32 / GROUND_STRIPS as f32)
        });
        let mut barriers = Mesh::default();
        for (side, heights) in [[WALL_TOP, WALL_BOTTOM], [WALL_BOTTOM, WALL_TOP]].into_iter().enumerate() {
            barriers.sweep(road, 2, |section, i| feet(section)[side] + Vec3::Y * heights[i as usize]);
        }
        Ok(Self { ground: ground.finish()?, barriers: barriers.finish()? })
    }
}

#[derive(Default)]
struct Mesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Sweeps a profile of `points` along the road. A profile from left to right faces up.
    fn sweep(&mut self, road: &Route, points: u32, profile: impl Fn(&Section, u32) -> Vec3) {
        let first = self.vertices.len() as u32;
        for (i, section) in road.sections().iter().enumerate() {
            self.vertices.extend((0..points).map(|point| profile(section, point)));
            for point in 0..points - 1 {
                let [here, next] = [i, road.index(i, 1)].map(|i| first + i as u32 * points + point);
                self.triangles.extend([[here, here + 1, next], [here + 1, next + 1, next]]);
            }
        }
    }

    fn finish(self) -> Result<SharedShape, ContentError> {
        SharedShape::trimesh_with_flags(self.vertices, self.triangles, TriMeshFlags::FIX_INTERNAL_EDGES)
            .map_err(|error| ContentError::NoShape(error.to_string()))
    }
}
