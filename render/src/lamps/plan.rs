//! The plan: all the ground in view, out to any distance, in a square. Like a picture it gives most room to what is near.
//! Lamps are sorted into its cells, and on Low drawn on it. `on_plan` in `shaders/common/lamps.wgsl` is its other half.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::Camera;

/// Along each side.
pub(crate) const PLAN_CELLS: usize = 24;
/// The least metres from its near edge to its middle.
const LEAST_DEPTH: f32 = 10.0;

/// A convex patch of ground, in the order of a strip: near left, near right, far left, far right.
pub(crate) type Outline = [Vec2; 4];

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Each takes (x, z, 1) to one coordinate, before the division by `ahead` + `depth`.
    pub(super) across: Vec3,
    pub(super) ahead: Vec3,
    pub(super) depth: f32,
}

impl Plan {
    pub(super) fn new(camera: &Camera, aspect: f32) -> Self {
        let (forward, lens) = (camera.forward(), (camera.fov_y / 2.0).tan());
        // Looking straight down, the top of the picture is ahead.
        let heading = (forward - camera.up() * forward.y).xz().normalize_or(Vec2::Y);
        let spread = lens * (aspect + camera.right().y.abs()) * 1.1;
        let behind = 1.0 + 1.5 * camera.focus * forward.y.powi(2);
        let row = |way: Vec2, offset: f32| way.extend(offset - way.dot(camera.position.xz()));
        Self {
            across: row(heading.perp() / (2.0 * spread), 0.0),
            ahead: row(heading, behind),
            depth: camera.focus.max(LEAST_DEPTH),
        }
    }

    /// Calls `visit` with the index of each cell that a patch touches. What is off the plan counts as at its edge.
    pub(super) fn cells_under(&self, [a, b, d, c]: Outline, mut visit: impl FnMut(usize)) {
        let corners =
            [a, b, c, d].map(|it| Vec2::new(self.across.dot(it.extend(1.0)), self.ahead.dot(it.extend(1.0))));
        let cell = |share: f32| ((share * PLAN_CELLS as f32) as usize).min(PLAN_CELLS - 1);
        let divisor = |point: Vec2| point.y.max(0.0) + self.depth;
        let rows = corners.map(|corner| cell(corner.y.max(0.0) / divisor(corner)));
        let start_of = |row: usize| self.depth * row as f32 / (PLAN_CELLS - row) as f32;
        for row in rows.into_iter().fold(PLAN_CELLS, usize::min)..=rows.into_iter().fold(0, usize::max) {
            let (near, far) = (if row == 0 { f32::NEG_INFINITY } else { start_of(row) }, start_of(row + 1));
            let (mut left, mut right) = (f32::INFINITY, f32::NEG_INFINITY);
            for (from, to) in (0..4).map(|side| (corners[side], corners[(side + 1) % 4])) {
                let crossing = |line: f32| {
                    ((from.y < line) != (to.y < line))
                        .then(|| from.lerp(to, (line - from.y) / (to.y - from.y)))
                };
                let corner = (near..=far).contains(&from.y).then_some(from);
                let at_edge = crossing(0.0).filter(|_| row == 0);
                for point in [corner, crossing(near), crossing(far), at_edge].into_iter().flatten() {
                    let share = point.x / divisor(point) + 0.5;
                    (left, right) = (left.min(share), right.max(share));
                }
            }
            (cell(left)..=cell(right)).for_each(|column| visit(row * PLAN_CELLS + column));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;
    use crate::noise;

    /// As the shaders work it out.
    fn on_plan(plan: &Plan, place: Vec2) -> Vec2 {
        let ahead = plan.ahead.dot(place.extend(1.0)).max(0.0);
        Vec2::new(plan.across.dot(place.extend(1.0)), ahead) / (ahead + plan.depth) + Vec2::new(0.5, 0.0)
    }

    #[test]
    fn all_the_ground_in_view_is_on_the_plan() {
        for (eye, fov) in [
            ([0.0, 2.2, 6.5], 1.1),
            ([40.0, 6.0, 70.0], 0.15),
            ([0.0, 20.0, 14.0], 1.0),
            ([0.0, 60.0, 0.0], 1.0),
        ] {
            let camera = Camera::looking_at(eye.into(), Vec3::Y * 0.8, fov);
            let (plan, mut seen) = (Plan::new(&camera, 2.0), 0);
            for place in (0..201 * 201).map(|at| IVec2::new(at % 201 - 100, at / 201 - 100).as_vec2()) {
                let is_inside = |point: Vec2| point == point.clamp(Vec2::ZERO, Vec2::ONE);
                if camera.project(place.extend(0.0).xzy(), 2.0).is_some_and(is_inside) {
                    let point = on_plan(&plan, place);
                    assert!(is_inside(point) && point.y > 0.0, "{place} from {eye:?} is at {point}");
                    seen += 1;
                }
            }
            assert!(seen > 100);
        }
    }

    #[test]
    fn a_patch_is_listed_in_the_cell_of_each_of_its_points_and_not_everywhere() {
        let plan = Plan::new(&Camera::looking_at(Vec3::new(3.0, 2.0, 6.0), Vec3::ZERO, 1.0), 1.8);
        let mut listed = 0;
        for seed in 0..300 {
            let chance = |part: i32| noise::hash(IVec2::new(part, 0), seed);
            let (foot, way) =
                (Vec2::new(chance(0), chance(1)) * 120.0 - 60.0, Vec2::from_angle(chance(2) * 7.0));
            let at = |across: f32, along: f32| {
                foot + way.rotate(Vec2::new(along * 50.0, across * (1.0 + along * 15.0)))
            };
            let mut cells = Vec::new();
            plan.cells_under([at(-1.0, 0.0), at(1.0, 0.0), at(-1.0, 1.0), at(1.0, 1.0)], |cell| {
                cells.push(cell)
            });
            for sample in 3..60 {
                let point = on_plan(&plan, at(chance(sample) * 1.98 - 0.99, chance(-sample) * 0.98 + 0.01));
                let cell = (point * PLAN_CELLS as f32)
                    .as_ivec2()
                    .clamp(IVec2::ZERO, IVec2::splat(PLAN_CELLS as i32 - 1));
                assert!(cells.contains(&(cell.y as usize * PLAN_CELLS + cell.x as usize)), "seed {seed}");
            }
            listed += cells.len();
        }
        assert!(listed / 300 < PLAN_CELLS * PLAN_CELLS / 6, "{listed}");
    }
}
