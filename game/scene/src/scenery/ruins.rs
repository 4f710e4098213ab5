//! What an older people left in the desert, in the landscape's colour of stone.

use fastrand::Rng;
use glam::{Vec2, Vec3, vec3};
use hairpin_render::MeshData;

use super::city::tiers;
use super::{DYED, Detail, between, block, matte, toned, turned};

const FOOTING: f32 = 4.0;

/// A gateway in a broken wall, or what is left of a temple's columns.
pub(super) fn ruin(variant: u8, detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    if variant == 0 {
        // Each wall is a row of stacks: the foot of the first, the step to the next, and their heights.
        let walls: [(Vec3, Vec3, &[f32]); 3] = [
            (vec3(-6.85, 0.0, 4.0), Vec3::X * 1.5, &[4.8, 5.6, 6.4, 6.4]),
            (vec3(2.225, 0.0, 4.0), Vec3::X * 1.25, &[6.4, 5.6, 4.0, 2.4]),
            (vec3(-6.9, 0.0, 2.5), Vec3::Z * -1.6, &[4.8, 3.2, 3.2, 2.4, 1.6]),
        ];
        for (first, step, heights) in walls {
            let plan = if step.z == 0.0 { vec3(step.x, 0.0, 1.4) } else { vec3(1.4, 0.0, -step.z) };
            for (stack, &height) in heights.iter().enumerate() {
                let foot = first + step * stack as f32;
                block(&mut mesh, foot - Vec3::Y * FOOTING, plan.with_y(FOOTING), toned(DYED, 0.75));
                let courses = if detail == Detail::Near { (height / 0.8).round() } else { 1.0 };
                for course in 0..courses as usize {
                    let (tall, tone) = (height / courses, between(rng, [0.74, 1.0]));
                    block(
                        &mut mesh,
                        foot + Vec3::Y * tall * course as f32,
                        plan.with_y(tall),
                        toned(DYED, tone),
                    );
                }
            }
        }
        block(&mut mesh, vec3(0.0, 4.0, 4.0), vec3(4.6, 1.5, 1.6), DYED);
        return mesh;
    }
    let columns = [(-6.0, 7.0), (-2.0, 7.0), (2.0, 7.0), (6.0, 3.2)].map(|(x, top)| (vec3(x, 0.0, 3.5), top));
    let behind = [(-6.0, 4.4), (2.0, 1.6), (6.0, 6.0)].map(|(x, top)| (vec3(x, 0.0, -3.5), top));
    for (foot, top) in columns.into_iter().chain(behind) {
        let drums =
            [-FOOTING, top * 0.35, top * 0.7, top].map(|height| (0.74 - height.max(0.0) * 0.02, height));
        let profile = [&drums[..], &[(0.0, top)]].concat();
        turned(&mut mesh, foot, &profile, detail.pick([9, 5, 5]), |_| toned(DYED, between(rng, [0.8, 1.0])));
        if top >= 6.0 {
            block(&mut mesh, foot + Vec3::Y * (top - 0.4), vec3(1.7, 0.4, 1.7), DYED);
        }
    }
    block(&mut mesh, vec3(-2.0, 7.0, 3.5), vec3(9.8, 1.0, 1.4), toned(DYED, 0.9));
    block(&mut mesh, vec3(-3.6, 8.0, 3.5), vec3(6.8, 0.6, 1.8), DYED);
    mesh
}

pub(super) fn pyramid(detail: Detail, rng: &mut Rng) -> MeshData {
    const HEIGHTS: [f32; 2] = [-10.0, 44.0];
    const SIDE: f32 = 72.0;
    let courses = detail.pick([27, 9, 9]);
    let plan = |course: usize| {
        let share = course as f32 / courses as f32;
        (Vec2::splat(SIDE * (1.0 - 0.98 * share)), HEIGHTS[0] + (HEIGHTS[1] - HEIGHTS[0]) * share)
    };
    let mut mesh = MeshData::new();
    // Its smooth white casing is left only at the top.
    tiers(&mut mesh, &Vec::from_iter((0..=courses).map(plan)), |course| match course * 9 / courses {
        7.. => matte(0xeadfc4),
        _ => toned(DYED, between(rng, [0.78, 1.0])),
    });
    mesh
}
