//! Shapes to add to a mesh. All come out flat-shaded but [`MeshData::grid`]; see [`MeshData::smooth`].

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::{Finish, MeshData, Vertex};

impl MeshData {
    /// A convex face from ready-made vertices.
    pub fn face(&mut self, corners: &[Vertex]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend_from_slice(corners);
        for corner in 2..corners.len() as u32 {
            self.indices.extend([first, first + corner - 1, first + corner]);
        }
    }

    /// A flat convex face. Repeated corners are dropped, and a face with no area adds nothing.
    pub fn polygon(&mut self, corners: &[Vec3], finish: Finish) {
        let Some(&origin) = corners.first() else { return };
        let area: Vec3 = corners.windows(2).map(|edge| (edge[0] - origin).cross(edge[1] - origin)).sum();
        let Some(normal) = area.try_normalize() else { return };
        let following = corners.iter().cycle().skip(1);
        let distinct = corners.iter().zip(following).filter(|(corner, next)| corner != next);
        let vertices: Vec<_> = distinct.map(|(&corner, _)| Vertex::new(corner, normal, finish)).collect();
        self.face(&vertices);
    }

    /// A flat convex face that shows from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], finish: Finish) {
        self.polygon(corners, finish);
        self.polygon(&corners.iter().rev().copied().collect::<Vec<_>>(), finish);
    }

    /// A box along the axes.
    pub fn cuboid(&mut self, centre: Vec3, size: Vec3, finish: Finish) {
        let half = size / 2.0;
        let outline = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
            .map(|(x, z)| centre + half * Vec3::new(x, -1.0, z));
        self.prism(&outline, Vec3::Y * size.y, finish);
    }

    /// A convex outline, in either winding, swept along `sweep` and closed at both ends.
    pub fn prism(&mut self, outline: &[Vec3], sweep: Vec3, finish: Finish) {
        let mut near = outline.to_vec();
        let area: Vec3 = near.windows(2).map(|edge| (edge[0] - near[0]).cross(edge[1] - near[0])).sum();
        if area.dot(sweep) < 0.0 {
            near.reverse();
        }
        let far: Vec<_> = near.iter().map(|&corner| corner + sweep).collect();
        self.loft(&[&near, &far], true, |_, _| finish);
        self.polygon(&far, finish);
        near.reverse();
        self.polygon(&near, finish);
    }

    /// A skin over cross-sections that have equally many points. It faces outwards when each section
    /// runs anticlockwise as seen from the next one. `closed` joins each section's last point to its
    /// first. `finish(section, point)` is asked for the face that starts there.
    pub fn loft(
        &mut self,
        sections: &[impl AsRef<[Vec3]>],
        closed: bool,
        mut finish: impl FnMut(usize, usize) -> Finish,
    ) {
        for (section, pair) in sections.windows(2).enumerate() {
            let (near, far) = (pair[0].as_ref(), pair[1].as_ref());
            let points = near.len().min(far.len());
            for point in 0..if closed { points } else { points.saturating_sub(1) } {
                let next = (point + 1) % points;
                self.polygon(&[near[point], near[next], far[next], far[point]], finish(section, point));
            }
        }
    }

    /// A profile of (radius, height) points turned about +Y. It faces outwards where the profile climbs.
    /// `finish(point)` is asked for the band that starts there.
    pub fn lathe(&mut self, profile: &[Vec2], sides: usize, mut finish: impl FnMut(usize) -> Finish) {
        let ring = |point: &Vec2| -> Vec<Vec3> {
            let angles = (0..sides).map(|side| TAU * side as f32 / sides as f32);
            angles.map(|angle| Vec3::new(point.x * angle.sin(), point.y, point.x * angle.cos())).collect()
        };
        self.loft(&profile.iter().map(ring).collect::<Vec<_>>(), true, |band, _| finish(band));
    }

    /// An open tube between two points, with a radius at each: a pole, a strut, a trunk, a cone.
    pub fn tube(&mut self, ends: [Vec3; 2], radii: [f32; 2], sides: usize, finish: Finish) {
        let length = ends[0].distance(ends[1]);
        self.turned(ends, &[Vec2::new(radii[0], 0.0), Vec2::new(radii[1], length)], sides, finish);
    }

    /// A tube that is closed at both ends.
    pub fn cylinder(&mut self, ends: [Vec3; 2], radius: f32, sides: usize, finish: Finish) {
        let length = ends[0].distance(ends[1]);
        let profile = [(0.0, 0.0), (radius, 0.0), (radius, length), (0.0, length)].map(Vec2::from);
        self.turned(ends, &profile, sides, finish);
    }

    fn turned(&mut self, [from, to]: [Vec3; 2], profile: &[Vec2], sides: usize, finish: Finish) {
        let Some(axis) = (to - from).try_normalize() else { return };
        let mut shape = Self::new();
        shape.lathe(profile, sides, |_| finish);
        self.append(
            &shape,
            Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, axis), from),
        );
    }

    pub fn ellipsoid(&mut self, centre: Vec3, radii: Vec3, sides: usize, finish: Finish) {
        let bands = sides.div_ceil(2).max(2);
        let point = |band: usize| {
            let angle = PI * band as f32 / bands as f32;
            Vec2::new(if band == bands { 0.0 } else { angle.sin() }, -angle.cos())
        };
        let mut shape = Self::new();
        shape.lathe(&(0..=bands).map(point).collect::<Vec<_>>(), sides, |_| finish);
        self.append(&shape, Affine3A::from_scale_rotation_translation(radii, Quat::IDENTITY, centre));
    }

    /// Rows of `columns` ready-made vertices, shared between the faces. It shows from the side on which
    /// columns run to the right and rows run upwards.
    pub fn grid(&mut self, vertices: &[Vertex], columns: usize) {
        let first = self.vertices.len();
        self.vertices.extend_from_slice(vertices);
        for row in 1..vertices.len().checked_div(columns).unwrap_or(0) {
            for column in 1..columns {
                let above = first + row * columns + column;
                let below = above - columns;
                self.indices.extend([below - 1, below, above, below - 1, above, above - 1].map(|i| i as u32));
            }
        }
    }
}
