//! The roads, from verge to verge, and what is built on and beside them. All of it follows the simulation's sections
//! and faces, so what is drawn is what the cars touch.

mod barriers;
mod boards;
mod bridge;
pub(super) mod corners;
mod floor;
pub(super) mod gantry;
mod junctions;
mod layout;
pub(super) mod markers;
mod markings;
mod pads;
mod ramps;
mod road;
mod structures;
mod tyre_walls;
mod verge;
mod weathering;

use std::ops::Range;

use glam::{IVec2, Vec3, Vec3Swizzles};
use hairpin_render::{Instance, MeshData};
use hairpin_sim::{LandGrid, Part, RacingLine, Road, Section, Track};

use self::corners::Corner;
use self::junctions::Junctions;
use self::layout::Chunk;
pub(super) use self::layout::Layout;
pub(super) use self::tyre_walls::{tyre_stack, tyre_stack_levels};
use super::data::Piece;
use super::land::Land;

/// The track is drawn this many metres away on every preset.
const TRACK_RANGE: f32 = 800.0;
/// Open land lies only a little below the road, so no edge strays further than this up or down there, m.
const HEIGHT_TOLERANCE: f32 = 0.03;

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
    /// Away from the road, and square to `up`.
    pub(super) outward: Vec3,
    /// Straight up, except in a loop or a wall ride.
    up: Vec3,
}

impl Edge {
    /// The point `behind` metres behind the barrier's face, and `above` metres above its foot.
    pub(super) fn at(self, behind: f32, above: f32) -> Vec3 {
        self.foot + self.outward * behind + self.up * above
    }
}

/// The main road's section at an index on any lap. Beyond a sprint's end it is the last.
fn section(track: &Track, index: usize) -> &Section {
    &track.road().sections()[track.road().index(0, index as isize)]
}

/// Draws one road. The main road's also draws the chunks of the others.
pub(super) struct Circuit<'a> {
    pub(super) land: &'a Land<'a>,
    road: &'a Road,
    /// Among the world's roads.
    number: usize,
    /// These four are as its [`Layout`] has them.
    corners: &'a [Corner],
    is_fenced: bool,
    gantries: &'a [usize],
    piers: &'a [Vec<usize>],
    /// Along which it is worn. Only a route has one, and that can be drawn roughly without.
    line: Option<&'a RacingLine>,
}

impl<'a> Circuit<'a> {
    pub(super) fn new(land: &'a Land<'a>, layout: &'a Layout, line: Option<&'a RacingLine>) -> Self {
        let Layout { corners, is_fenced, gantries, piers, .. } = layout;
        let line = line.filter(|_| land.track.route().is_some());
        Self { corners, is_fenced: *is_fenced, gantries, piers, line, ..Self::plain(land, 0) }
    }

    /// A side road.
    fn plain(land: &'a Land<'a>, number: usize) -> Self {
        let road = &*land.track.world().roads()[number];
        Self { land, road, number, corners: &[], is_fenced: false, gantries: &[], piers: &[], line: None }
    }

    /// The index may be on any lap. Beyond the end of a road that has one, it is the last.
    pub(super) fn section(&self, index: usize) -> &'a Section {
        &self.road.sections()[self.road.index(0, index as isize)]
    }

    pub(super) fn edge(&self, index: usize, hand: Hand) -> Edge {
        let section = self.section(index);
        let up = section.upright();
        let outward = section.right.reject_from_normalized(up).normalize() * hand.sign();
        Edge { foot: section.sides[hand as usize].barrier.foot, outward, up }
    }

    pub(super) fn count(&self) -> usize {
        self.road.sections().len()
    }

    fn is_enclosed(&self) -> bool {
        self.land.track.world().is_enclosed()
    }

    /// Whether the strip at `row` has another before it (`way` -1) or after it (1).
    fn goes_on(&self, row: usize, way: isize) -> bool {
        let other = self.road.index(row, way);
        other != row && self.road.has_strip(other)
    }

    /// How many sections make up a length.
    fn sections_in(&self, metres: f32) -> usize {
        (metres / self.road.spacing()).round() as usize
    }

    /// The index that is `metres` before `index`, on the same lap or the one before. It stops at a sprint's end.
    pub(super) fn before(&self, index: usize, metres: f32) -> usize {
        self.road.index(0, index as isize - self.sections_in(metres) as isize)
    }

    /// Those of one square.
    pub(super) fn ramps_and_pads(&self, square: IVec2) -> Vec<Piece> {
        let (world, [mut ramps, mut pads]) = (self.land.track.world(), [MeshData::new(), MeshData::new()]);
        for part in [Part::RampTop, Part::RampSide] {
            let faces = world.ramp_faces().iter().filter(|face| face.part == part);
            let own = faces.filter(|face| LandGrid::square_at(face.corners[0].xz()) == square);
            own.enumerate().for_each(|(number, face)| ramps::add(&mut ramps, face, number));
        }
        for pad in world.pads().iter().filter(|pad| LandGrid::square_at(pad.placement.position) == square) {
            pads::add_on_land(&mut pads, world.terrain(), pad);
        }
        let all = [(ramps, true), (pads, false)].into_iter();
        all.filter_map(|(mesh, casts_shadow)| piece(vec![(mesh, TRACK_RANGE)], casts_shadow)).collect()
    }

    /// Copies of [`tyre_stack_levels`].
    pub(super) fn tyre_stacks(&self, chunk: &Chunk) -> Vec<Instance> {
        Self::plain(self.land, chunk.road).stacks_along(chunk.span.clone())
    }

    pub(super) fn chunk_pieces(&self, chunk: &Chunk) -> Vec<Piece> {
        if chunk.road == self.number {
            self.own_pieces(chunk.span.clone(), &Junctions::default())
        } else {
            Self::plain(self.land, chunk.road)
                .own_pieces(chunk.span.clone(), &Junctions::new(self.road, chunk))
        }
    }

    /// What lies on and beside a chunk on Medium and High.
    pub(super) fn chunk_weathering(&self, chunk: &Chunk) -> Option<Piece> {
        let (side_road, fidelity) = (Self::plain(self.land, chunk.road), FIDELITIES[0]);
        let (own, junctions) = match chunk.road == self.number {
            true => (self, Junctions::default()),
            false => (&side_road, Junctions::new(self.road, chunk)),
        };
        let mesh = own.weathering(&own.rows(chunk.span.clone(), fidelity, &junctions), &junctions);
        // It must be gone before the road under it is drawn more coarsely.
        (!mesh.is_empty()).then(|| Piece::in_place(vec![(mesh, fidelity.range * 0.7)], false))
    }

    fn own_pieces(&self, span: Range<usize>, junctions: &Junctions<'_>) -> Vec<Piece> {
        let [mut structures, mut paint, mut glowing] = [(); 3].map(|()| MeshData::new());
        self.banners(span.clone(), &mut structures);
        self.add_gantries(span.clone(), &mut structures);
        if self.is_enclosed() {
            for board in self.boards(span.clone()) {
                structures.append(&boards::mesh(board.sign), board.place);
            }
            self.bridges(span.clone(), &mut structures);
        } else {
            self.structures(span.clone(), &mut structures, &mut glowing);
            self.pads(span.clone(), &mut glowing);
            self.stunt_marks(span.clone(), &mut paint);
        }
        let [mut ground, mut standing] = [Vec::new(), Vec::new()];
        for fidelity in FIDELITIES {
            let rows = self.rows(span.clone(), fidelity, junctions);
            let [mut flat, mut upright] = [paint.clone(), structures.clone()];
            for run in rows.chunk_by(|&row, _| self.road.has_strip(row)).filter(|run| run.len() > 1) {
                self.add_ground(&mut flat, run, junctions);
                self.add_barriers(&mut upright, run, fidelity);
            }
            ground.push((flat, fidelity.range));
            standing.push((upright, fidelity.range));
        }
        // A raised road's deck casts its shadow.
        let all = [(ground, false), (standing, true), (vec![(glowing, TRACK_RANGE)], false)];
        all.into_iter().filter_map(|(levels, casts_shadow)| piece(levels, casts_shadow)).collect()
    }

    /// The sections that a mesh needs, from the start of `span` to the first one after it.
    fn rows(&self, span: Range<usize>, fidelity: Fidelity, junctions: &Junctions<'_>) -> Vec<usize> {
        let mut rows = vec![span.start];
        for index in span.start + 1..span.end {
            let last = rows[rows.len() - 1];
            let section = self.section(index);
            // Paint lies on a stunt's every section, and a tunnel's light and a junction's outline change at each.
            let is_detailed = section.is_stunt()
                || section.has_boost
                || fidelity.trimmings && section.feature.is_some()
                || junctions.at(section).is_some();
            if is_detailed
                || index % fidelity.stride == 0
                || !self.spans_well(last, index + 1, fidelity.tolerance)
            {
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
                section.feature,
                section.sides.map(|side| (side.barrier.kind, side.run_off_surface)),
            )
        };
        let (first, last) = (shape(from), shape(to));
        (from + 1..to).all(|index| {
            let along = (index - from) as f32 / (to - from) as f32;
            let near = |(point, actual): (usize, Vec3)| {
                let astray = first[point].lerp(last[point], along) - actual;
                astray.length() < tolerance && (self.is_enclosed() || astray.y.abs() < HEIGHT_TOLERANCE)
            };
            make(index) == make(from)
                && make(index) == make(to)
                && shape(index).into_iter().enumerate().all(near)
        })
    }
}

/// None if it has nothing to draw.
fn piece(levels: Vec<(MeshData, f32)>, casts_shadow: bool) -> Option<Piece> {
    let is_whole = levels.iter().all(|(mesh, _)| !mesh.is_empty());
    is_whole.then(|| Piece { always_within: TRACK_RANGE, ..Piece::in_place(levels, casts_shadow) })
}
