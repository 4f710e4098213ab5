//! Tyre walls: stacks of black tyres, faced with a belt in blocks of colour.

use std::ops::Range;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{Finish, Instance, Material, MeshData, Rgb};
use hairpin_sim::BarrierKind;

use super::{Circuit, Hand};
use crate::scenery::shapes::column;
use crate::scenery::{Levels, matte, toned};

const RADIUS: f32 = 0.34;
/// Metres from the belt to the middle of a stack.
const SETBACK: f32 = 0.39;
/// Sections in each block of colour.
const BLOCK: usize = 2;
const RUBBER: Finish = matte(0x3e4044);
/// The part of the wall's height that the belt covers. The top tyre shows above it.
const BELT_HEIGHT: f32 = 0.66;
/// As the other barriers' outlines. The core fills the gaps between the stacks, and replaces them from afar.
const BELT_OUTLINE: &[(f32, f32)] = &[(0.0, -0.2), (0.0, BELT_HEIGHT)];
const CORE_OUTLINE: &[(f32, f32)] = &[(0.0, BELT_HEIGHT), (0.36, 0.84), (0.55, -0.5)];

impl Circuit<'_> {
    pub(super) fn add_tyre_wall(&self, mesh: &mut MeshData, ends: [usize; 2], hand: Hand) {
        self.sweep(mesh, ends, hand, CORE_OUTLINE, toned(RUBBER, 0.5));
        let colours = [self.land.style.palette.kerb.0 * 0.85, Rgb::hex(0xdedad0)];
        let edges = Vec::from_iter((ends[0]..=ends[1]).filter(|row| row % BLOCK == 0 || ends.contains(row)));
        for pair in edges.windows(2) {
            let (first, colour) = (mesh.vertices.len(), colours[pair[0] / BLOCK % colours.len()]);
            self.sweep(mesh, [pair[0], pair[1]], hand, BELT_OUTLINE, Material::Matte.of(colour));
            self.soil_foot(&mut mesh.vertices[first..], pair[0], hand, 0.4);
        }
    }

    /// The stacks along any tyre wall in `span`. Now and then one has a painted tyre on top.
    pub(super) fn stacks_along(&self, span: Range<usize>) -> Vec<Instance> {
        let mut instances = Vec::new();
        for (row, hand) in span.flat_map(|row| Hand::BOTH.map(|hand| (row, hand))) {
            let barrier = self.section(row).sides[hand as usize].barrier;
            if barrier.kind != BarrierKind::TyreWall || !self.road.has_strip(row) {
                continue;
            }
            let [from, to] = [row, row + 1].map(|row| self.edge(row, hand).at(SETBACK, 0.0));
            let stacks = (from.distance(to) / (RADIUS * 2.0)).round().max(1.0);
            instances.extend((0..stacks as usize).map(|stack| {
                let foot = from.lerp(to, (stack as f32 + 0.5) / stacks);
                let chance = hairpin_render::noise::hash([row as i32, stack as i32].into(), hand as u32);
                let scale = Vec3::new(1.0, barrier.height * (0.98 + 0.06 * chance), 1.0);
                let rotation = Quat::from_rotation_arc(Vec3::Y, self.section(row).upright())
                    * Quat::from_rotation_y(foot.x);
                let transform = Affine3A::from_scale_rotation_translation(scale, rotation, foot);
                let is_painted = stack == 0 && row % (2 * BLOCK) == 0;
                let top = if is_painted { Rgb::hex(0xdedad0) } else { RUBBER.colour * (1.0 + chance) };
                // The wall's core casts the shadow.
                Instance { casts_shadow: false, ..Instance::at(transform).tinted(top) }
            }));
        }
        instances
    }
}

pub(crate) fn tyre_stack_levels() -> Levels {
    vec![(tyre_stack(false), 150.0)]
}

/// One metre high. Only a fine one has a tread on each tyre.
pub(crate) fn tyre_stack(is_fine: bool) -> MeshData {
    let (top, sides) = (Material::Dyed.of(Rgb::WHITE), if is_fine { 10 } else { 6 });
    let ring =
        |(height, radius, tone): (f32, f32, f32), finish| (height, [RADIUS * radius; 2], toned(finish, tone));
    let tread = |tyre: f32| {
        [(0.0, 0.82, 0.15), (0.05, 1.0, 0.9), (0.2, 1.0, 1.0)]
            .map(|(up, radius, tone)| (tyre * 0.25 + up, radius, tone))
    };
    let mut mesh = MeshData::new();
    let mut rings = vec![(0.6, 0.95, 0.1), (0.96, 1.0, 0.9)];
    if is_fine {
        let lower = [0.0, 1.0, 2.0].into_iter().flat_map(tread).chain([(0.75, 0.82, 0.15)]);
        column(&mut mesh, Vec3::ZERO, sides, &Vec::from_iter(lower.map(|at| ring(at, RUBBER))));
        rings =
            tread(3.0).into_iter().chain([(1.0, 0.86, 1.0), (0.99, 0.56, 0.9), (0.88, 0.5, 0.04)]).collect();
    } else {
        rings.push((1.0, 0.55, 1.0));
    }
    column(&mut mesh, Vec3::ZERO, sides, &Vec::from_iter(rings.into_iter().map(|at| ring(at, top))));
    let hole = (if is_fine { 0.88 } else { 1.0 }, 0.55, 0.15);
    column(&mut mesh, Vec3::ZERO, sides, &[ring(hole, RUBBER), ring((hole.0, 0.0, 0.15), RUBBER)]);
    mesh
}
