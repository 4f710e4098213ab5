//! The roads, from verge to verge, and what is built on and beside them. All of it follows the simulation's sections
//! and faces, so what is drawn is what the cars touch.

mod barriers;
mod boards;
mod bridge;
pub(super) mod corners;
pub(super) mod gantry;
mod junctions;
pub(super) mod markers;
mod markings;
mod pads;
mod ramps;
mod road;
mod structures;
mod verge;

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::MeshData;
use hairpin_sim::{BarrierKind, Part, RacingLine, Road, Section, Track};

use self::corners::Corner;
use self::junctions::Junctions;
use super::data::Piece;
use super::land::Land;

/// Sections in each piece of the track that is culled as one. A multiple of every stride below.
const CHUNK: usize = 96;
/// The track is drawn this many metres away on every preset.
const TRACK_RANGE: f32 = 800.0;
/// Metres along a side of the squares in which ramps and pads are culled together.
const SQUARE: f32 = 192.0;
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

/// A length of one road, whose meshes are made and culled together.
#[derive(Clone, Debug)]
pub(super) struct Chunk {
    road: usize,
    span: Range<usize>,
    /// The ball round its centre line.
    pub(super) centre: Vec3,
    pub(super) radius: f32,
}

/// Draws one road. The main road's also hands out the [chunks](Self::chunks) of the others.
pub(super) struct Circuit<'a> {
    pub(super) land: &'a Land<'a>,
    road: &'a Road,
    /// Among the world's roads.
    number: usize,
    pub(super) corners: Vec<Corner>,
    /// Along which it is worn. Only a route has one.
    line: Option<RacingLine>,
    /// Whether it is a route with a barrier all along both sides, as a race circuit has.
    is_fenced: bool,
    gantries: Vec<usize>,
}

impl<'a> Circuit<'a> {
    pub(super) fn new(land: &'a Land<'a>, line: RacingLine) -> Self {
        let mut circuit = Self::plain(land, 0);
        if land.track.route().is_some() {
            let mut sides = circuit.road.sections().iter().flat_map(|section| &section.sides);
            circuit.is_fenced = sides.all(|side| side.barrier.kind != BarrierKind::Open);
            (circuit.corners, circuit.line) = (corners::find(land.track), Some(line));
            circuit.gantries = circuit.choose_gantries();
        }
        circuit
    }

    /// A side road, or an arena's rim.
    fn plain(land: &'a Land<'a>, number: usize) -> Self {
        let road = &*land.track.world().roads()[number];
        Self { land, road, number, corners: Vec::new(), line: None, is_fenced: false, gantries: Vec::new() }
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

    /// All that is in no chunk, but for the markings.
    pub(super) fn fixed_pieces(&self) -> Vec<Piece> {
        let world = self.land.track.world();
        let mut squares: BTreeMap<[i32; 2], [MeshData; 2]> = BTreeMap::new();
        let square = |place: Vec2| (place / SQUARE).floor().as_ivec2().to_array();
        for part in [Part::RampTop, Part::RampSide] {
            for (number, face) in world.ramp_faces().iter().filter(|face| face.part == part).enumerate() {
                ramps::add(&mut squares.entry(square(face.corners[0].xz())).or_default()[0], face, number);
            }
        }
        for pad in world.pads() {
            pads::add_on_land(
                &mut squares.entry(square(pad.placement.position)).or_default()[1],
                world.terrain(),
                pad,
            );
        }
        let roads = (0..world.roads().len()).map(|number| Self::plain(self.land, number));
        let mut pieces = vec![barriers::tyre_stacks(roads)];
        for [ramps, pads] in squares.into_values() {
            pieces.extend(
                [(ramps, true), (pads, false)]
                    .into_iter()
                    .filter_map(|(mesh, casts_shadow)| piece(vec![(mesh, TRACK_RANGE)], casts_shadow)),
            );
        }
        pieces
    }

    /// Of every road.
    pub(super) fn chunks(&self) -> Vec<Chunk> {
        let mut chunks = Vec::new();
        for (number, road) in self.land.track.world().roads().iter().enumerate() {
            let links = road.sections().len() - usize::from(!road.is_loop());
            chunks.extend((0..links).step_by(CHUNK).map(|first| {
                let span = first..(first + CHUNK).min(links);
                let centre = road.sections()[first.midpoint(span.end)].centre;
                Chunk { road: number, centre, radius: (span.len() / 2 + 1) as f32 * road.spacing(), span }
            }));
        }
        chunks
    }

    pub(super) fn chunk_pieces(&self, chunk: &Chunk) -> Vec<Piece> {
        if chunk.road == self.number {
            self.own_pieces(chunk.span.clone(), &Junctions::default())
        } else {
            Self::plain(self.land, chunk.road)
                .own_pieces(chunk.span.clone(), &Junctions::new(self.road, chunk))
        }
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
