//! `Conditions` in `shaders/common/lamps.wgsl`.

use bytemuck::{Pod, Zeroable};

use super::plan::{PLAN_CELLS, Plan};
use super::{Chosen, Lamp, Roof};
use crate::Frame;
use crate::passes::precipitation::Shower;

/// With the cells, these fill the 16 KiB that any adapter allows a uniform.
pub(crate) const MOST_LAMPS: usize = 96;
pub(crate) const MOST_GLEAMS: usize = 32;
pub(crate) const MOST_ROOFS: usize = 8;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct ConditionsUniform {
    plan_across_and_depth: [f32; 4],
    plan_ahead_and_eye_height: [f32; 4],
    eye_velocity_and_pixel: [f32; 4],
    sky: [f32; 4],
    weather: [f32; 4],
    shower: [f32; 4],
    roofs: [[[f32; 4]; 2]; MOST_ROOFS],
    lamps: [[[f32; 4]; 3]; MOST_LAMPS],
    gleams: [[[f32; 4]; 2]; MOST_GLEAMS],
    cells: [[[u32; 4]; PLAN_CELLS]; PLAN_CELLS],
}

impl Lamp {
    pub(crate) fn packed(&self) -> [[f32; 4]; 3] {
        let edge = self.spread.cos();
        [
            self.position.extend(self.range.powi(-2)).to_array(),
            self.direction.extend(edge).to_array(),
            self.colour.with((1.0 - edge).recip()),
        ]
    }
}

impl ConditionsUniform {
    /// For a picture of `size` pixels.
    pub(crate) fn new(frame: &Frame<'_>, chosen: &Chosen, shower: &Shower, size: [u32; 2]) -> Self {
        let Frame { camera, environment, list, .. } = frame;
        let plan = Plan::new(camera, size[0] as f32 / size[1] as f32);
        let pixel = 2.0 * (camera.fov_y / 2.0).tan() / size[1] as f32;
        let mut uniform = Self {
            plan_across_and_depth: plan.across.extend(plan.depth).to_array(),
            plan_ahead_and_eye_height: plan.ahead.extend(list.eye_height).to_array(),
            eye_velocity_and_pixel: list.eye_velocity.extend(pixel).to_array(),
            sky: [environment.darkness, environment.stars, environment.sun_disc, environment.cloud_light],
            weather: [environment.wetness, environment.fog, shower.drops, shower.flakes],
            shower: shower.centre.extend(shower.size).to_array(),
            ..Zeroable::zeroed()
        };
        let cells = uniform.cells.as_flattened_mut();
        for (index, lamp) in chosen.lamps.iter().enumerate() {
            uniform.lamps[index] = lamp.packed();
            plan.cells_under(lamp.outline(), |cell| cells[cell][index / 32] |= 1 << (index % 32));
        }
        for (index, gleam) in chosen.gleams.iter().enumerate() {
            uniform.gleams[index] = [gleam.position.extend(gleam.radius).to_array(), gleam.colour.with(0.0)];
            // On a hill the heights over the road are not what they seem from above.
            let outline = gleam.outline(camera.position, 2.0 * list.eye_height + 2.0);
            plan.cells_under(outline, |cell| cells[cell][3] |= 1 << index);
        }
        let mut roofs = Vec::from_iter(&list.roofs);
        let away = |roof: &Roof| roof.ends[0].midpoint(roof.ends[1]).distance(shower.centre);
        roofs.sort_by(|a, b| away(a).total_cmp(&away(b)));
        for (packed, roof) in uniform.roofs.iter_mut().zip(roofs) {
            *packed = roof.ends.map(|end| end.extend(roof.half_width).to_array());
        }
        uniform
    }
}
