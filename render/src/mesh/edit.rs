//! Changes to a whole mesh.

use std::collections::HashMap;

use glam::{Affine3A, IVec3, Vec3};

use super::{MeshData, Vertex};

/// Metres within which two vertices count as one corner.
const WELD_DISTANCE: f32 = 0.0005;

impl MeshData {
    /// Adds a moved copy of another mesh. A mirroring transform keeps its faces turned outwards.
    pub fn append(&mut self, other: &Self, transform: Affine3A) {
        let first = self.vertices.len() as u32;
        let for_normals = transform.matrix3.inverse().transpose();
        self.vertices.extend(other.vertices.iter().map(|vertex| Vertex {
            position: transform.transform_point3(vertex.position),
            normal: (for_normals * vertex.normal).normalize_or(Vec3::Y),
            ..*vertex
        }));
        let order = if transform.matrix3.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        for triangle in other.indices.chunks_exact(3) {
            self.indices.extend(order.map(|corner| first + triangle[corner]));
        }
    }

    /// Adds another mesh where it is.
    pub fn merge(&mut self, other: &Self) {
        self.append(other, Affine3A::IDENTITY);
    }

    /// Adds the mirror image of everything so far, across x = 0.
    pub fn mirror_x(&mut self) {
        self.append(&self.clone(), Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)));
    }

    /// Turns every face over.
    pub fn flip(&mut self) {
        self.indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
        self.vertices.iter_mut().for_each(|vertex| vertex.normal = -vertex.normal);
    }

    /// Gives every triangle its own corners and its own true normal, as after moving vertices.
    pub fn facet(&mut self) {
        let source = std::mem::take(self);
        for triangle in source.indices.chunks_exact(3) {
            let [a, b, c] = [0, 1, 2].map(|corner| source.vertices[triangle[corner] as usize]);
            if let Some(normal) = (b.position - a.position).cross(c.position - a.position).try_normalize() {
                self.face(&[a, b, c].map(|vertex| Vertex { normal, ..vertex }));
            }
        }
    }

    /// Rounds off the shading across every edge that bends by less than `crease` radians.
    pub fn smooth(&mut self, crease: f32) {
        let corner = |vertex: &Vertex| (vertex.position / WELD_DISTANCE).round().as_ivec3();
        let mut normals_at: HashMap<IVec3, Vec<Vec3>> = HashMap::new();
        for vertex in &self.vertices {
            normals_at.entry(corner(vertex)).or_default().push(vertex.normal);
        }
        let least_alignment = crease.cos();
        for vertex in &mut self.vertices {
            let alike =
                normals_at[&corner(vertex)].iter().filter(|n| n.dot(vertex.normal) >= least_alignment);
            vertex.normal = alike.sum::<Vec3>().normalize_or(vertex.normal);
        }
    }
}
