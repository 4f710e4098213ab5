//! The track itself, from barrier to barrier, and what is fixed to it. All of it follows the
//! simulation's sections, so what is drawn is what the cars touch.

mod barriers;
mod boards;
mod bridge;
pub(super) mod corners;
pub(super) mod gantry;
mod markings;
mod road;

use std::ops::Range;

use glam::Vec3;
use hairpin_render::MeshData;
use hairpin_sim::{RacingLine, Section, Track};

use self::corners::Corner;
use super::data::Piece;
use super::land::Land;

/// Sections in each piece of the track that is culled as one. A multiple of every stride below.
const CHUNK: usize = 96;
/// The track is drawn this many metres away on every preset.
const TRACK_RANGE: f32 = 800.0;

/// How closely a mesh follows the sections.
#[derive(Clone, Copy)]
struct Fidelity {
    /// Metres out to which it is used. The last also serves out to `TRACK_RANGE`.
    range: f32,
    /// Metres that an edge may stray from the truth.
    tolerance: f32,
    /// Every this many sections, one is kept whatever the shape.
    stride: usize,
    /// Whether posts and mouldings are there.
    trimmings: bool,
}

const FIDELITIES: [Fidelity; 2] = [
    Fidelity { range: 200.0, tolerance: 0.02, stride: 4, trimmings: true },
    Fidelity { range: 200.0, tolerance: 0.25, stride: 8, trimmings: false },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hand {
    Left,
    Right,
}

impl Hand {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn sign(self) -> f32 {
        [-1.0, 1.0][self as usize]
    }

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Puts things that are listed from the road outwards in order from left to right.
    fn left_to_right<T, const N: usize>(self, mut outwards: [T; N]) -> [T; N] {
        if self == Self::Left {
            outwards.reverse();
        }
        outwards
    }
}

/// Where a barrier stands at one section.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) foot: Vec3,
    /// Level, and away from the road.
    pub(super) outward: Vec3,
}

impl Edge {
    /// The point `behind` metres behind the barrier's face, and `above` metres above its foot.
    pub(super) fn at(self, behind: f32, above: f32) -> Vec3 {
        self.foot + self.outward * behind + Vec3::Y * above
    }
}

/// The section at an index on any lap.
fn section(track: &Track, index: usize) -> &Section {
    &track.road().sections()[index % track.road().sections().len()]
}

pub(super) struct Circuit<'a> {
    pub(super) land: &'a Land<'a>,
    pub(super) corners: Vec<Corner>,
    line: RacingLine,
}

impl<'a> Circuit<'a> {
    pub(super) fn new(land: &'a Land<'a>, line: RacingLine) -> Self {
        Self { land, corners: corners::find(land.track), line }
    }

    pub(super) fn section(&self, index: usize) -> &'a Section {
        section(self.land.track, index)
    }

    pub(super) fn edge(&self, index: usize, hand: Hand) -> Edge {
        let section = self.section(index);
        let outward = section.right.with_y(0.0).normalize() * hand.sign();
        Edge { foot: section.sides[hand as usize].barrier.foot, outward }
    }

    pub(super) fn count(&self) -> usize {
        self.land.track.road().sections().len()
    }

    /// How many sections make up a length.
    fn sections_in(&self, metres: f32) -> usize {
        (metres / self.land.track.road().spacing()).round() as usize
    }

    /// The index that is `metres` before `index`, on the same lap or the one before.
    pub(super) fn before(&self, index: usize, metres: f32) -> usize {
        (index + self.count() - self.sections_in(metres) % self.count()) % self.count()
    }

    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut structures = vec![MeshData::new(); self.count().div_ceil(CHUNK)];
        for (index, mesh) in self.boards().into_iter().chain(self.gantries()).chain(self.bridges()) {
            structures[index % self.count() / CHUNK].merge(&mesh);
        }
        let mut pieces = vec![self.markings(), self.tyre_stacks()];
        for (chunk, structures) in structures.iter().enumerate() {
            let span = chunk * CHUNK..((chunk + 1) * CHUNK).min(self.count());
            let [mut ground, mut standing] = [Vec::new(), Vec::new()];
            for fidelity in FIDELITIES {
                let rows = self.rows(span.clone(), fidelity);
                ground.push((self.road(&rows), fidelity.range));
                let mut mesh = self.barriers(&rows, fidelity);
                mesh.merge(structures);
                standing.push((mesh, fidelity.range));
            }
            let both = [Piece::in_place(ground, false), Piece::in_place(standing, true)];
            pieces.extend(both.map(|piece| Piece { always_within: TRACK_RANGE, ..piece }));
        }
        pieces
    }

    /// The sections that a mesh needs, from the start of `span` to the first one after it.
    fn rows(&self, span: Range<usize>, fidelity: Fidelity) -> Vec<usize> {
        let mut rows = vec![span.start];
        for index in span.start + 1..span.end {
            let last = rows[rows.len() - 1];
            if index % fidelity.stride == 0 || !self.spans_well(last, index + 1, fidelity.tolerance) {
                rows.push(index);
            }
        }
        rows.push(span.end);
        rows
    }

    /// Whether straight edges from one section to another stay within `tolerance` of all those between.
    fn spans_well(&self, from: usize, to: usize, tolerance: f32) -> bool {
        let shape = |index: usize| {
            let section = self.section(index);
            let kerb = |hand: Hand| {
                section.point(hand.sign() * (section.half_width + section.sides[hand as usize].kerb_width))
            };
            [
                kerb(Hand::Left),
                kerb(Hand::Right),
                section.sides[0].barrier.foot,
                section.sides[1].barrier.foot,
            ]
        };
        let make = |index: usize| {
            let section = self.section(index);
            (
                section.surface,
                section.on_bridge,
                section.sides.map(|side| (side.barrier.kind, side.run_off_surface)),
            )
        };
        let (first, last) = (shape(from), shape(to));
        (from + 1..to).all(|index| {
            let along = (index - from) as f32 / (to - from) as f32;
            let near = |(point, actual): (usize, Vec3)| {
                first[point].lerp(last[point], along).distance(actual) < tolerance
            };
            make(index) == make(from)
                && make(index) == make(to)
                && shape(index).into_iter().enumerate().all(near)
        })
    }
}
