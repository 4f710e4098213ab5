//! A surface as a loose set of convex faces, which makes it easy to slice and to bend.

use glam::{Affine3A, Mat3, Vec3};

use crate::car::finish::Finish;

/// Points closer than this to a plane count as lying in it, in metres.
pub(super) const TOUCHING: f32 = 1e-5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
}

/// A convex polygon, anticlockwise from outside.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub(crate) corners: Vec<Corner>,
    pub(crate) finish: Finish,
}

impl Face {
    pub(crate) fn flat(positions: &[Vec3], finish: Finish) -> Self {
        let normal = area_vector(positions.iter().copied()).normalize_or_zero();
        Self { corners: positions.iter().map(|&position| Corner { position, normal }).collect(), finish }
    }

    /// The face's normal, with its area for a length.
    pub(crate) fn area_vector(&self) -> Vec3 {
        area_vector(self.positions())
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.corners.iter().map(|corner| corner.position)
    }

    pub(crate) fn centre(&self) -> Vec3 {
        self.positions().sum::<Vec3>() / self.corners.len() as f32
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = (Corner, Corner)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// The parts where the signed distance to a plane is positive and negative.
    pub(super) fn split(self, distance: impl Fn(Vec3) -> f32) -> (Option<Self>, Option<Self>) {
        if self.positions().all(|position| distance(position) > -TOUCHING) {
            return (Some(self), None);
        }
        if self.positions().all(|position| distance(position) < TOUCHING) {
            return (None, Some(self));
        }
        let (mut above, mut below) = (Vec::new(), Vec::new());
        for (from, to) in self.edges() {
            let (start, end) = (distance(from.position), distance(to.position));
            if start > -TOUCHING {
                above.push(from);
            }
            if start < TOUCHING {
                below.push(from);
            }
            if start.min(end) <= -TOUCHING && start.max(end) >= TOUCHING {
                let t = start / (start - end);
                let crossing = Corner {
                    position: from.position.lerp(to.position, t),
                    normal: from.normal.lerp(to.normal, t),
                };
                above.push(crossing);
                below.push(crossing);
            }
        }
        let face = |corners| Some(Self { corners, finish: self.finish });
        (face(above), face(below))
    }
}

fn area_vector(positions: impl Iterator<Item = Vec3> + Clone) -> Vec3 {
    let Some(origin) = positions.clone().next() else { return Vec3::ZERO };
    let spokes = positions.map(move |position| position - origin);
    spokes.clone().zip(spokes.skip(1)).map(|(a, b)| a.cross(b)).sum::<Vec3>() / 2.0
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Skin {
    pub(crate) faces: Vec<Face>,
}

impl Skin {
    /// A smooth sheet through rows of points. It faces along (next column) × (next row), and closes
    /// without a seam where the first and last columns, or rows, are the same points.
    pub(crate) fn sheet(rows: &[Vec<Vec3>], finish: Finish) -> Self {
        let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
        if height < 2 || width < 2 {
            return Self::default();
        }
        let same = |a: Vec3, b: Vec3| a.abs_diff_eq(b, TOUCHING);
        let columns_close = rows.iter().all(|row| same(row[0], row[width - 1]));
        let rows_close = rows[0].iter().zip(&rows[height - 1]).all(|(&a, &b)| same(a, b));
        let slot = |(row, column): (usize, usize)| {
            let row = if rows_close { row % (height - 1) } else { row };
            row * width + if columns_close { column % (width - 1) } else { column }
        };
        let cells: Vec<[(usize, usize); 4]> = (0..height - 1)
            .flat_map(|r| (0..width - 1).map(move |c| [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]))
            .collect();

        let mut normals = vec![Vec3::ZERO; height * width];
        for cell in &cells {
            let area = area_vector(cell.iter().map(|&(row, column)| rows[row][column]));
            // Large panels count for more, so that they stay flat beside a small fillet.
            let weighted = area.normalize_or_zero() * area.length().sqrt();
            cell.iter().for_each(|&at| normals[slot(at)] += weighted);
        }
        let corner = |at: (usize, usize)| Corner {
            position: rows[at.0][at.1],
            normal: normals[slot(at)].normalize_or_zero(),
        };
        let mut skin = Self::default();
        for cell in cells {
            let mut corners = cell.map(corner).to_vec();
            corners.dedup_by(|a, b| same(a.position, b.position));
            skin.faces.extend((corners.len() >= 3).then_some(Face { corners, finish }));
        }
        skin
    }

    pub(crate) fn add_flat(&mut self, positions: &[Vec3], finish: Finish) {
        self.faces.push(Face::flat(positions, finish));
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.faces.extend(other.faces);
    }

    /// Divides the faces that `chosen` picks along a plane, so that a later bend can fold there.
    pub(crate) fn slice(&mut self, chosen: impl Fn(&Face) -> bool, distance: impl Fn(Vec3) -> f32) {
        for face in std::mem::take(&mut self.faces) {
            let (above, below) = if chosen(&face) { face.split(&distance) } else { (Some(face), None) };
            self.faces.extend(above.into_iter().chain(below));
        }
    }

    /// Removes and returns all that is on the positive side of a plane.
    pub(crate) fn split_off(&mut self, distance: impl Fn(Vec3) -> f32) -> Self {
        let mut taken = Self::default();
        for face in std::mem::take(&mut self.faces) {
            let (above, below) = face.split(&distance);
            taken.faces.extend(above);
            self.faces.extend(below);
        }
        taken
    }

    /// Moves every point, and turns the normals to match. A kink in `map` becomes a crease.
    pub(crate) fn bend(&mut self, map: impl Fn(Vec3) -> Vec3) {
        const PROBE: f32 = 5e-4; // m
        for face in &mut self.faces {
            let centre = face.centre();
            for corner in &mut face.corners {
                // Probed from just inside the face, which is on one side of any kink.
                let inside = corner.position.lerp(centre, 0.1);
                let here = map(inside);
                let [x, y, z] = Vec3::AXES.map(|axis| (map(inside + axis * PROBE) - here) / PROBE);
                let cofactors = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
                corner.normal = (cofactors * corner.normal).normalize_or_zero();
                corner.position = map(corner.position);
            }
        }
    }

    pub(crate) fn transformed(mut self, transform: Affine3A) -> Self {
        let for_normals = transform.matrix3.inverse().transpose();
        let reflects = transform.matrix3.determinant() < 0.0;
        for face in &mut self.faces {
            for corner in &mut face.corners {
                corner.position = transform.transform_point3(corner.position);
                corner.normal = for_normals.mul_vec3(corner.normal).normalize_or_zero();
            }
            if reflects {
                face.corners.reverse();
            }
        }
        self
    }

    /// With left and right changed over.
    pub(crate) fn mirrored(self) -> Self {
        self.transformed(Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)))
    }

    pub(crate) fn inside_out(mut self) -> Self {
        for face in &mut self.faces {
            face.corners.reverse();
            face.corners.iter_mut().for_each(|corner| corner.normal = -corner.normal);
        }
        self
    }

    /// A copy of the faces whose finish is `chosen`.
    pub(crate) fn only(&self, chosen: impl Fn(Finish) -> bool) -> Self {
        Self { faces: self.faces.iter().filter(|face| chosen(face.finish)).cloned().collect() }
    }

    /// The middle of its area.
    pub(crate) fn centroid(&self) -> Vec3 {
        let weighted = |face: &Face| face.centre().extend(1.0) * face.area_vector().length();
        let sum: glam::Vec4 = self.faces.iter().map(weighted).sum();
        sum.truncate() / sum.w.max(f32::EPSILON)
    }

    /// Makes a whole from the right half, with no ridge where the halves meet.
    pub(crate) fn with_left_half(mut self) -> Self {
        for corner in self.faces.iter_mut().flat_map(|face| &mut face.corners) {
            if corner.position.x.abs() < TOUCHING && corner.normal.x.abs() < 0.5 {
                corner.normal.x = 0.0;
            }
        }
        self.add(self.clone().mirrored());
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floor() -> Skin {
        Skin::sheet(&[vec![Vec3::X, Vec3::ZERO], vec![Vec3::X + Vec3::Z, Vec3::Z]], Finish::Paint)
    }

    #[test]
    fn bending_turns_normals_with_the_surface() {
        let mut skin = floor();
        skin.bend(|point| point + Vec3::Y * point.x);
        let expected = Vec3::new(-1.0, 1.0, 0.0).normalize();
        assert!(skin.faces[0].corners.iter().all(|corner| corner.normal.abs_diff_eq(expected, 1e-3)));
    }

    #[test]
    fn the_left_half_faces_outwards_too() {
        let areas: Vec<Vec3> = floor().with_left_half().faces.iter().map(Face::area_vector).collect();
        assert_eq!(areas, [Vec3::Y, Vec3::Y]);
    }
}
