//! What is kept of a mesh on the CPU: its triangles in small clusters, each with its box.

use glam::{Mat4, Vec3, Vec3A, Vec4};

/// Triangles in each cluster but the last.
pub(super) const CLUSTER_SIZE: usize = 32;

/// Only the side on which a triangle runs anticlockwise may show.
#[derive(Debug)]
pub(crate) struct Geometry {
    /// Meshes are built piece by piece, so triangles that follow each other are near each other.
    clusters: Box<[Cluster]>,
    /// Each cluster's own. Vertices that differ only in colour or normal are one.
    positions: Box<[Vec3]>,
    /// Among its cluster's positions.
    corners: Box<[[u8; 3]]>,
    /// Among the mesh's vertices.
    triangles: Box<[[u32; 3]]>,
}

#[derive(Clone, Copy, Debug)]
struct Cluster {
    least: Vec3,
    size: Vec3,
    first_position: u32,
    positions: u32,
    /// A bit for each triangle that road paint may touch.
    painted: u32,
}

impl Geometry {
    /// The two functions are given the number of a vertex.
    pub(crate) fn new(
        indices: &[u32],
        position: impl Fn(usize) -> Vec3,
        is_painted: impl Fn(usize) -> bool,
    ) -> Self {
        let triangles = indices.as_chunks::<3>().0;
        let (mut positions, mut corners) = (Vec::new(), Vec::with_capacity(triangles.len()));
        let cluster = |triangles: &[[u32; 3]]| {
            let first = positions.len();
            let mut number = |index: u32| {
                let position = position(index as usize);
                let known = positions[first..].iter().rposition(|&other| other == position);
                known.unwrap_or_else(|| {
                    positions.push(position);
                    positions.len() - 1 - first
                }) as u8
            };
            corners.extend(triangles.iter().map(|triangle| triangle.map(&mut number)));
            let own = &positions[first..];
            let (least, most) = own.iter().fold((Vec3::MAX, Vec3::MIN), |(a, b), &c| (a.min(c), b.max(c)));
            let painted = triangles.iter().rev().fold(0, |bits, triangle| {
                bits << 1 | u32::from(triangle.iter().any(|&index| is_painted(index as usize)))
            });
            Cluster {
                least,
                size: most - least,
                first_position: first as u32,
                positions: own.len() as u32,
                painted,
            }
        };
        let clusters = triangles.chunks(CLUSTER_SIZE).map(cluster).collect();
        Self { clusters, positions: positions.into(), corners: corners.into(), triangles: triangles.into() }
    }

    pub(super) fn cluster_count(&self) -> usize {
        self.clusters.len()
    }

    /// The x, y and z of the corners of a cluster's box, four at a time.
    #[inline]
    pub(super) fn box_of(&self, cluster: usize, transform: &Mat4) -> [[Vec4; 3]; 2] {
        let Cluster { least, size, .. } = self.clusters[cluster];
        let origin = *transform * least.extend(1.0);
        let [x, y, z] = [transform.x_axis * size.x, transform.y_axis * size.y, transform.z_axis * size.z];
        let face = [0, 1, 2].map(|axis| {
            origin[axis] + Vec4::new(0.0, 1.0, 0.0, 1.0) * x[axis] + Vec4::new(0.0, 0.0, 1.0, 1.0) * y[axis]
        });
        [face, [0, 1, 2].map(|axis| face[axis] + z[axis])]
    }

    /// A cluster's positions, and its triangles among them.
    #[inline]
    pub(super) fn cluster(&self, cluster: usize) -> (&[Vec3], &[[u8; 3]]) {
        let Cluster { first_position, positions, .. } = self.clusters[cluster];
        let corners = &self.corners[cluster * CLUSTER_SIZE..];
        (
            &self.positions[first_position as usize..][..positions as usize],
            &corners[..corners.len().min(CLUSTER_SIZE)],
        )
    }

    pub(super) fn corners_of(&self, triangle: usize) -> [Vec3A; 3] {
        let (positions, corners) = self.cluster(triangle / CLUSTER_SIZE);
        corners[triangle % CLUSTER_SIZE].map(|corner| positions[usize::from(corner)].into())
    }

    pub(super) fn is_painted(&self, triangle: usize) -> bool {
        self.clusters[triangle / CLUSTER_SIZE].painted >> (triangle % CLUSTER_SIZE) & 1 == 1
    }

    pub(super) fn indices_of(&self, triangle: usize) -> [u32; 3] {
        self.triangles[triangle]
    }

    pub(crate) fn index_count(&self) -> u32 {
        3 * self.triangles.len() as u32
    }
}
