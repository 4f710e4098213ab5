//! What is worked out once for all of a track's roads: their corners, gantries and piers, and the chunks in each square.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{IVec2, Vec3, Vec3Swizzles};
use hairpin_sim::{BarrierKind, LandGrid, Road, Section, Track};

use super::Circuit;
use super::corners::{self, Corner};
use crate::land::Land;

/// The most sections in a piece of road that is culled as one.
const LONGEST_CHUNK: usize = 128;
/// Roads often run along a round coordinate, so they go to squares by a place that is this many metres aside.
const ASIDE: f32 = 3.7;

/// A length of one road, whose meshes are made and culled together. It ends where the road leaves its square, so an edit
/// elsewhere does not move its ends.
#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    pub(super) road: usize,
    pub(super) span: Range<usize>,
    /// The ball round its centre line.
    pub(super) centre: Vec3,
    pub(super) radius: f32,
}

#[derive(Default)]
pub(crate) struct Layout {
    /// These three are of the route.
    pub(super) corners: Vec<Corner>,
    /// Whether it has a barrier all along both sides, as a race circuit has.
    pub(super) is_fenced: bool,
    pub(super) gantries: Vec<usize>,
    /// Of an enclosed track's bridges.
    pub(super) piers: Vec<Vec<usize>>,
    chunks: BTreeMap<[i32; 2], Vec<Chunk>>,
}

impl Layout {
    pub(crate) fn of(land: &Land<'_>) -> Self {
        let (track, mut layout) = (land.track, Self::default());
        if track.route().is_some() {
            let mut sides = track.road().sections().iter().flat_map(|section| &section.sides);
            layout.is_fenced = sides.all(|side| side.barrier.kind != BarrierKind::Open);
            layout.corners = corners::find(track);
            layout.gantries = Circuit::new(land, &layout, None).choose_gantries();
        }
        if track.world().is_enclosed() {
            layout.piers = Circuit::new(land, &layout, None).choose_piers();
        }
        let square = |section: &Section| LandGrid::square_at(section.centre.xz() + ASIDE).to_array();
        for (number, road) in track.world().roads().iter().enumerate() {
            let (squares, mut first) = (Vec::from_iter(road.sections()[..links(road)].iter().map(square)), 0);
            for run in squares.chunk_by(|a, b| a == b) {
                let parts = run.len().div_ceil(LONGEST_CHUNK);
                let end = |part: usize| first + part * run.len() / parts;
                let chunks = (0..parts).map(|part| Chunk::new(road, number, end(part)..end(part + 1)));
                layout.chunks.entry(run[0]).or_default().extend(chunks);
                first += run.len();
            }
        }
        layout
    }

    pub(crate) fn chunks_in(&self, square: IVec2) -> &[Chunk] {
        self.chunks.get(&square.to_array()).map_or(&[], Vec::as_slice)
    }
}

impl Chunk {
    fn new(road: &Road, number: usize, span: Range<usize>) -> Self {
        let centre = road.sections()[span.start.midpoint(span.end)].centre;
        Self { road: number, centre, radius: (span.len() / 2 + 1) as f32 * road.spacing(), span }
    }

    /// A section longer at each end.
    pub(crate) fn overlapping(&self, track: &Track) -> Self {
        let road = &track.world().roads()[self.road];
        Self::new(road, self.road, self.span.start.saturating_sub(1)..links(road).min(self.span.end + 1))
    }
}

fn links(road: &Road) -> usize {
    road.sections().len() - usize::from(!road.is_loop())
}
