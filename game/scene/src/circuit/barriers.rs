//! Guard rail and concrete, and how any barrier is swept along the road.

use glam::Vec3;
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex};
use hairpin_sim::BarrierKind;

use super::markings::{CAUTION, TAR};
use super::{Circuit, Fidelity, Hand};
use crate::scenery::{matte, toned};

const RAIL: Finish = matte(0xc3c8cc);
const POST: Finish = matte(0x6d747a);
const CONCRETE: Finish = matte(0xd0ccc2);
/// Metres of concrete under a rail or tyres on a raised road.
const LEDGE_DEPTH: f32 = 0.4;

/// Outlines from the foot of the face, over the top and down the back: metres behind the face,
/// and the part of the barrier's height.
const RAIL_OUTLINE: &[(f32, f32)] =
    &[(0.07, 0.46), (0.0, 0.6), (0.06, 0.73), (0.0, 0.87), (0.07, 1.0), (0.08, 0.46)];
const PLAIN_RAIL_OUTLINE: &[(f32, f32)] = &[(0.0, 0.46), (0.05, 1.0), (0.1, 0.46)];
const WALL_OUTLINE: &[(f32, f32)] = &[(0.0, -0.2), (0.0, 0.92), (0.08, 1.0), (0.36, 1.0), (0.45, -1.0)];
/// On a raised road, where its underside shows.
const PARAPET_OUTLINE: &[(f32, f32)] =
    &[(0.0, 0.0), (0.0, 0.92), (0.08, 1.0), (0.4, 1.0), (0.45, -0.38), (0.0, -0.38)];

impl Circuit<'_> {
    /// Along rows with no gap between them.
    pub(super) fn add_barriers(&self, mesh: &mut MeshData, rows: &[usize], fidelity: Fidelity) {
        for (hand, pair) in
            Hand::BOTH.into_iter().flat_map(|hand| rows.windows(2).map(move |pair| (hand, pair)))
        {
            let ends = [pair[0], pair[1]];
            let kind = self.section(pair[0]).sides[hand as usize].barrier.kind;
            let is_raised = self.section(pair[0]).on_bridge && !self.is_enclosed();
            if is_raised && !matches!(kind, BarrierKind::Open | BarrierKind::Concrete) {
                let (back, low) = (kind.thickness(), -LEDGE_DEPTH / kind.height());
                self.sweep(
                    mesh,
                    ends,
                    hand,
                    &[(0.0, 0.0), (back, 0.0), (back, low), (0.0, low)],
                    toned(CONCRETE, 0.9),
                );
            }
            if kind == BarrierKind::GuardRail {
                self.rail_ends(mesh, ends, hand);
            }
            match kind {
                BarrierKind::GuardRail if fidelity.trimmings => {
                    self.sweep(mesh, ends, hand, RAIL_OUTLINE, RAIL);
                    for edge in (pair[0]..pair[1]).filter(|row| row % 2 == 0).map(|row| self.edge(row, hand))
                    {
                        mesh.tube(
                            [edge.at(0.17, if is_raised { 0.0 } else { -0.5 }), edge.at(0.17, 0.74)],
                            [0.09; 2],
                            3,
                            POST,
                        );
                    }
                }
                BarrierKind::GuardRail => self.sweep(mesh, ends, hand, PLAIN_RAIL_OUTLINE, RAIL),
                BarrierKind::Open => {}
                BarrierKind::Concrete => {
                    let weathering = if (pair[0] / fidelity.stride).is_multiple_of(2) { 1.0 } else { 0.88 };
                    let outline = if is_raised { PARAPET_OUTLINE } else { WALL_OUTLINE };
                    let colour = CONCRETE.colour * weathering * self.lighting(pair[0]).mix(Rgb::WHITE, 0.5);
                    let first = mesh.vertices.len();
                    self.sweep(mesh, ends, hand, outline, Material::Matte.of(colour));
                    self.soil_foot(&mut mesh.vertices[first..], pair[0], hand, 0.5);
                }
                BarrierKind::TyreWall => self.add_tyre_wall(mesh, ends, hand),
            }
        }
    }

    /// Darkens a length of barrier that starts at `row` where it meets the ground.
    pub(super) fn soil_foot(&self, vertices: &mut [Vertex], row: usize, hand: Hand, tone: f32) {
        let (foot, up) = (self.edge(row, hand).foot, self.section(row).up);
        for vertex in vertices.iter_mut().filter(|vertex| (vertex.position - foot).dot(up) < 0.3) {
            vertex.finish = toned(vertex.finish, tone);
        }
    }

    /// A striped post closes a rail where no barrier follows on.
    fn rail_ends(&self, mesh: &mut MeshData, ends: [usize; 2], hand: Hand) {
        const BANDS: usize = 4;
        for (row, next) in ends.into_iter().zip(self.neighbours(ends, hand)) {
            let edge = self.edge(row, hand);
            for band in (0..BANDS).filter(|_| next == BarrierKind::Open) {
                let heights = [band, band + 1].map(|edge| -0.2 + 1.1 * edge as f32 / BANDS as f32);
                let finish = Material::Matte.of([TAR, CAUTION][band % 2]);
                mesh.cylinder(heights.map(|height| edge.at(0.12, height)), 0.15, 6, finish);
            }
        }
    }

    /// The kinds of barrier before and after one length of it.
    fn neighbours(&self, [first, last]: [usize; 2], hand: Hand) -> [BarrierKind; 2] {
        [(first, -1), (last - 1, 1)].map(|(row, way)| match self.goes_on(row, way) {
            true => self.section(self.road.index(row, way)).sides[hand as usize].barrier.kind,
            false => BarrierKind::Open,
        })
    }

    /// One length of barrier, closed where the next is of another kind.
    pub(super) fn sweep(
        &self,
        mesh: &mut MeshData,
        ends: [usize; 2],
        hand: Hand,
        outline: &[(f32, f32)],
        finish: Finish,
    ) {
        let own = self.section(ends[0]).sides[hand as usize].barrier;
        let outlines = ends.map(|row| {
            let edge = self.edge(row, hand);
            let mut points: Vec<Vec3> =
                outline.iter().map(|&(behind, up)| edge.at(behind, up * own.height)).collect();
            if hand == Hand::Left {
                points.reverse();
            }
            points
        });
        mesh.loft(&outlines, false, |_, _| finish);
        for (outline, neighbour) in outlines.iter().zip(self.neighbours(ends, hand)) {
            if own.kind != BarrierKind::GuardRail && neighbour != own.kind {
                mesh.sheet(outline, finish);
            }
        }
    }
}
