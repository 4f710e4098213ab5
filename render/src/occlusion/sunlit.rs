//! Finds the ground that no shadow can reach. Its pixels need not look one up.

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3A, Vec3Swizzles};

use super::Geometry;
use super::coverage::{Corners, Coverage};
use crate::camera::Sphere;

/// Cells along a side.
const SIDE: u32 = 512;
/// Cells by which a triangle is grown so that it covers each one that it touches.
const TOUCHING: f32 = 0.5;
/// Cells by which the map's filter spreads a shadow.
const BLUR: f32 = 0.5;
/// Metres by which `shadow_point` in sunlight.wgsl lifts the ground on Low.
const LIFT: f32 = 0.12;

/// A coarse copy of a shadow map, with a bit set wherever nothing was drawn.
pub(crate) struct SunlitMap {
    clear: Coverage,
    to_cells: Affine3A,
    /// In cells, round a triangle of the ground.
    margin: f32,
}

impl SunlitMap {
    /// All clear, for a shadow map that is drawn with this matrix.
    pub(crate) fn new(to_clip: Mat4) -> Self {
        let half = SIDE as f32 / 2.0;
        let to_cells = Mat4::from_translation(Vec3::new(half, half, 0.0))
            * Mat4::from_scale(Vec3::new(half, -half, 1.0))
            * to_clip;
        let cells_a_metre = [0, 1].map(|row| to_cells.row(row).truncate().length());
        Self {
            clear: Coverage::full([SIDE; 2]),
            to_cells: Affine3A::from_mat4(to_cells),
            margin: TOUCHING + BLUR + LIFT * cells_a_metre[0].max(cells_a_metre[1]),
        }
    }

    pub(crate) fn add_caster(&mut self, geometry: &Geometry, transform: Mat4) {
        let to_cells = self.to_cells * Affine3A::from_mat4(transform);
        let mut places = [Vec2::ZERO; 256];
        for cluster in 0..geometry.cluster_count() {
            let (positions, triangles) = geometry.cluster(cluster);
            for (place, &position) in places.iter_mut().zip(positions) {
                *place = to_cells.transform_point3a(position.into()).xy();
            }
            for triangle in triangles {
                let [a, b, c] = triangle.map(|corner| places[usize::from(corner)]);
                // The map has only the faces that are turned from the sun.
                if (b - a).perp_dot(c - a) > 0.0 {
                    self.shade([a, c, b]);
                }
            }
        }
    }

    /// For a caster that the shader moves.
    pub(crate) fn add_moving_caster(&mut self, bounds: Sphere, transform: Mat4) {
        let Sphere { centre, radius } = bounds.transformed(&Affine3A::from_mat4(transform));
        let rows = self.to_cells.matrix3.transpose();
        let reach = Vec2::new(rows.x_axis.length(), rows.y_axis.length()) * radius;
        let centre = self.to_cells.transform_point3(centre).xy();
        let [a, b, c, d] =
            [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]].map(|way| centre + reach * Vec2::from(way));
        self.shade([a, b, c]);
        self.shade([a, c, d]);
    }

    fn shade(&mut self, corners: Corners) {
        if let Some(bounds) = self.clear.bounds(corners, TOUCHING) {
            self.clear.erase(corners, bounds, TOUCHING);
        }
    }

    /// A test of the triangles of a mesh at `transform`.
    pub(super) fn test(&self, transform: Mat4) -> impl Fn([Vec3A; 3]) -> bool {
        let to_cells = self.to_cells * Affine3A::from_mat4(transform);
        move |corners| {
            let [a, b, c] = corners.map(|corner| to_cells.transform_point3a(corner).xy());
            let corners = if (b - a).perp_dot(c - a) < 0.0 { [a, b, c] } else { [a, c, b] };
            let bounds = self.clear.bounds(corners, self.margin);
            bounds.is_none_or(|bounds| self.clear.hides(corners, bounds, self.margin))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the sun overhead, 128 m across.
    fn map() -> SunlitMap {
        SunlitMap::new(Mat4::from_scale(Vec3::splat(1.0 / 64.0)))
    }

    fn is_sunlit(map: &SunlitMap, x: f32) -> bool {
        let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(|[dx, dy]| Vec3A::new(x + dx, dy, 0.0));
        map.test(Mat4::IDENTITY)(corners)
    }

    #[test]
    fn a_face_shades_what_its_blur_reaches_however_thin_it_is_and_only_if_it_is_turned_from_the_sun() {
        let sliver = [Vec3::new(10.0, -5.0, 3.0), Vec3::new(10.0, 5.0, 3.0), Vec3::new(10.001, 0.0, 3.0)];
        let [mut turned_away, mut facing] = [map(), map()];
        for (map, indices) in [(&mut turned_away, [0, 1, 2]), (&mut facing, [0, 2, 1])] {
            map.add_caster(&Geometry::new(&indices, |index| sliver[index], |_| false), Mat4::IDENTITY);
        }
        let places = [7.5, 8.8, 9.5, 10.2, 11.5, 500.0];
        assert_eq!(places.map(|x| is_sunlit(&turned_away, x)), [true, false, false, false, true, true]);
        assert!(places.into_iter().all(|x| is_sunlit(&facing, x)));
    }

    #[test]
    fn a_flag_shades_all_that_it_could_reach() {
        let mut map = map();
        map.add_moving_caster(
            Sphere { centre: Vec3::ZERO, radius: 2.0 },
            Mat4::from_translation(Vec3::X * 20.0),
        );
        assert_eq!([15.0, 17.5, 21.9, 24.0].map(|x| is_sunlit(&map, x)), [true, false, false, true]);
    }
}
