//! Fits a side road to the main road where they meet.

use glam::Vec2;
use hairpin_content::TrackPoint;

use super::centreline::Centreline;
use crate::math::{lerp, plan, smoothstep};
use crate::road::{Place, Road};

/// A side road leaves the main road's plane between these distances beyond its verge, m.
const PARTING: [f32; 2] = [8.0, 45.0];
/// It lies this far under the main road, so that the main road is the one that shows, m.
const SUNK: f32 = 0.04;
/// One that is this far above or below the main road does not meet it, m.
const OTHER_LEVEL: f32 = 5.0;

/// An end with no height of its own takes that of the nearest piece of the main road.
pub(super) fn with_end_heights(points: &[TrackPoint], main: &Road) -> Vec<TrackPoint> {
    let mut points = points.to_vec();
    for end in [0, points.len() - 1] {
        let nearest = nearest(main, points[end].position);
        points[end].height.get_or_insert(main.point_at(nearest.position(), 0.0).y);
    }
    points
}

/// Lays `path` in the main road's plane wherever it is on it or near it.
pub(super) fn join(path: &mut Centreline, main: &Road) {
    for sample in &mut path.samples {
        let place = nearest(main, plan(sample.centre));
        let beyond = plan(place.ground - sample.centre).length() + (-main.inside_barrier(&place)).max(0.0);
        let share = smoothstep(PARTING[1], PARTING[0], beyond);
        if share > 0.0 && (place.ground.y - sample.centre.y).abs() < OTHER_LEVEL {
            let normal = main.normal(&place);
            let falling = plan(normal).dot(sample.heading.perp()) / normal.y.max(0.5);
            sample.centre.y = lerp(sample.centre.y, place.ground.y - SUNK, share);
            sample.banking = lerp(sample.banking, libm::atanf(falling), share);
        }
    }
}

fn nearest(road: &Road, place: Vec2) -> Place {
    let section = road.nearest_section(place, 0, road.sections().len());
    road.locate(road.sections()[section].centre.with_x(place.x).with_z(place.y), section)
}
