//! One strip of road, from shoulder to shoulder, with its barriers.

use glam::Vec3;
use hairpin_content::BarrierKind;

use super::{Face, Part, left_to_right, sign, sweep};
use crate::road::{KERB_HEIGHT, Place, Road, Section};

/// The road is cut into lanes no wider than this, so that it follows a twist in the banking, m.
const WIDEST_LANE: f32 = 4.5;
/// A shoulder's width and its drop, m.
const SHOULDER: [f32; 2] = [1.2, 0.25];
/// The same for the retaining wall below it. A road's end drops as far.
const RETAINING_WALL: [f32; 2] = [0.6, 9.0];
/// A barrier goes this far into the ground, m.
const FOOTING: f32 = 0.4;

/// One edge of a band along the road. For a section it gives its offset, and its height above the section's plane.
type Edge<'a> = &'a dyn Fn(&Section) -> (f32, f32);

pub(super) fn add(road: &Road, index: usize, faces: &mut Vec<Face>) {
    let ends = [index, road.index(index, 1)];
    let sections = ends.map(|i| &road.sections()[i]);
    let [here, _] = sections;
    let mut band = |edges: [Edge<'_>; 2], part: Part| {
        let corner = |end: usize, edge: usize| {
            let (offset, rise) = edges[edge](sections[end]);
            let ground = sections[end].point(offset);
            (
                ground + sections[end].up * rise,
                road.normal(&Place { section: ends[end], fraction: 0.0, offset, ground }),
            )
        };
        let corners = [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)];
        faces.push(Face {
            corners: corners.map(|corner| corner.0),
            normals: corners.map(|corner| corner.1),
            part,
        });
    };

    let lanes = (2.0 * here.half_width / WIDEST_LANE).ceil();
    for lane in 0..lanes as usize {
        let [left, right] = [lane, lane + 1]
            .map(|edge| move |at: &Section| (at.half_width * (2.0 * edge as f32 / lanes - 1.0), 0.0));
        band([&left, &right], Part::Road(here.surface));
    }
    for side in 0..2 {
        // The share of the kerb and of the run-off that lies inside an edge, and the share of the kerb's height.
        let edge = |[kerb, run_off, crown]: [f32; 3]| {
            move |at: &Section| {
                let own = at.sides[side];
                let offset = at.half_width + kerb * own.kerb_width + run_off * own.run_off_width;
                (sign(side) * offset, crown * KERB_HEIGHT * own.kerb_width.min(1.0))
            }
        };
        let [inner, crown, outer, foot] =
            [[0.0; 3], [0.5, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0]].map(edge);
        let mut outwards = |from, to, part| band(if side == 0 { [to, from] } else { [from, to] }, part);
        if sections.iter().any(|section| section.sides[side].kerb_width > 0.0) {
            outwards(&inner, &crown, Part::Kerb);
            outwards(&crown, &outer, Part::Kerb);
        }
        outwards(&outer, &foot, Part::Verge(here.sides[side].run_off_surface));
    }

    for side in 0..2 {
        add_barrier(road, index, side, faces);
        if !here.on_bridge {
            let [top, lower] = [[0, 1], [1, 2]]
                .map(|pair| sections.map(|at| left_to_right(side, pair.map(|i| at.bank(side)[i]))));
            sweep(top, here.forward, Part::Shoulder(here.sides[side].run_off_surface), faces);
            sweep(lower, here.forward, Part::RetainingWall, faces);
        }
    }
    for (end, way) in [(0, -1), (1, 1)] {
        if !goes_on(road, index, way) {
            let [[left, _, low_left], [right, _, low_right]] = [0, 1].map(|side| sections[end].bank(side));
            faces.push(Face::flat(
                [left, right, low_right, low_left],
                here.forward * way as f32,
                Part::RoadEnd,
            ));
        }
    }
}

/// Whether the strip at `index` has another before it (`way` -1) or after it (1).
pub(super) fn goes_on(road: &Road, index: usize, way: isize) -> bool {
    let other = road.index(index, way);
    other != index && road.has_strip(other)
}

impl Section {
    /// On open ground, beside a road that is not raised: the verge's edge, the shoulder's, and the retaining wall's foot.
    pub fn bank(&self, side: usize) -> [Vec3; 3] {
        let (foot, outward) = (self.sides[side].barrier.foot, self.right * sign(side));
        let shoulder = foot + outward * SHOULDER[0] - Vec3::Y * SHOULDER[1];
        [foot, shoulder, shoulder + outward * RETAINING_WALL[0] - Vec3::Y * RETAINING_WALL[1]]
    }
}

fn add_barrier(road: &Road, index: usize, side: usize, faces: &mut Vec<Face>) {
    let kind_at = |by: isize| road.section(index, by).sides[side].barrier.kind;
    let (kind, forward) = (kind_at(0), road.sections()[index].forward);
    if kind == BarrierKind::Open {
        return;
    }
    let outlines = [0, 1].map(|by| {
        let section = road.section(index, by);
        let (foot, up) = (section.sides[side].barrier.foot, section.upright());
        let back =
            section.right.reject_from_normalized(up).normalize_or_zero() * sign(side) * kind.thickness();
        let (low, high) = (foot - up * FOOTING, foot + up * kind.height());
        left_to_right(side, [low, high, high + back, low + back])
    });
    sweep(outlines, forward, Part::Barrier(kind), faces);
    for (outline, way) in outlines.into_iter().zip([-1, 1]) {
        if !goes_on(road, index, way) || kind_at(way) == BarrierKind::Open {
            faces.push(Face::flat(outline, forward * way as f32, Part::Barrier(kind)));
        }
    }
}
