//! Where a list of points puts the road, whatever is wrong with it. It is quick enough for every frame of a drag.

use glam::Vec3;
use hairpin_content::TrackPoint;

use super::centreline::Centreline;
use super::faults::Faults;
use super::outline::Outline;
use super::shape::Shape;

/// A road's centre line without its stunts, about every two metres.
pub struct Trace {
    pub slices: Vec<Slice>,
    /// The first and the last slice of each point's arc, which are the same for a point with no radius.
    pub arcs: Vec<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slice {
    pub centre: Vec3,
    /// A unit vector towards the right edge.
    pub right: Vec3,
    pub half_width: f32,
}

impl Trace {
    /// None if two neighbours are at one place, or the road is shorter than a car or longer than a track may be.
    pub fn new(points: &[TrackPoint], is_loop: bool) -> Option<Self> {
        let shape = if is_loop { Shape::Loop } else { Shape::Part };
        let points = Some(points).filter(|points| points.len() > 1)?;
        let outline = Outline::new(points, shape, &mut Faults::List(Vec::new())).ok()?;
        let line = Centreline::new(points, &outline, shape);
        let index = |distance: f32| ((distance / line.spacing).round() as usize).min(line.samples.len() - 1);
        let slices = line.samples.iter().map(|sample| Slice {
            centre: sample.centre,
            right: sample.across(),
            half_width: sample.half_width,
        });
        Some(Self {
            slices: slices.collect(),
            arcs: outline.spans.iter().map(|span| [span.start, span.end].map(index)).collect(),
        })
    }
}
