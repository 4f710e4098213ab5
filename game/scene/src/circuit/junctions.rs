//! Where a side road runs over the main road. The two lie within a few centimetres of each other there, so each part of
//! the side road is drawn a little higher or lower, to settle which one shows.

use glam::Vec3;
use hairpin_sim::{Road, Section};

use super::Chunk;

/// Metres that a side road's surface rises over the main road's verge, and that any other part of it sinks.
const OVER: f32 = 0.08;
const UNDER: f32 = -0.05;
/// It is the main road's business within this many metres of its verge, and of its plane.
const BESIDE: f32 = 1.5;
const LEVEL: f32 = 0.5;

/// The sections of the main road that are near one chunk of a side road.
#[derive(Default)]
pub(super) struct Junctions<'a>(Vec<&'a Section>);

impl<'a> Junctions<'a> {
    pub(super) fn new(main: &'a Road, chunk: &Chunk) -> Self {
        const STRIDE: usize = 8;
        /// Covers a stride and the widest road, m.
        const MARGIN: f32 = 50.0;
        let is_near = |run: &&[Section]| run[0].centre.distance(chunk.centre) < chunk.radius + MARGIN;
        Self(main.sections().chunks(STRIDE).filter(is_near).flatten().collect())
    }

    /// The section of the main road that a section of the side road is on or beside.
    pub(super) fn at(&self, section: &Section) -> Option<&'a Section> {
        let apart = |other: &Section| other.centre.distance_squared(section.centre);
        let nearest = self.0.iter().copied().min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
        let reach = |section: &Section| section.sides[0].barrier.foot.distance(section.sides[1].barrier.foot);
        (apart(nearest).sqrt() < reach(nearest).midpoint(reach(section)) + BESIDE).then_some(nearest)
    }
}

/// How much higher a point of a side road is drawn, beside the main road's section `main`.
pub(super) fn lift(main: &Section, point: Vec3, is_carriageway: bool) -> f32 {
    let offset = (point - main.centre).dot(main.right);
    let side = main.sides[usize::from(offset > 0.0)];
    let beyond_kerb = offset.abs() - main.half_width - side.kerb_width;
    if beyond_kerb > side.run_off_width + BESIDE || (point - main.centre).dot(main.up).abs() > LEVEL {
        0.0
    } else if is_carriageway {
        (UNDER + (OVER - UNDER) * (beyond_kerb + 0.4)).clamp(UNDER, OVER)
    } else if beyond_kerb < side.run_off_width {
        UNDER
    } else {
        0.0
    }
}
