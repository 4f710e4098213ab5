//! Makes a track document of a shaped road, with points as far apart as its bends allow.

use glam::Vec2;
use hairpin_content::{Edit, PointKeys, TrackDocument};

use super::line::median;
use super::shape::Ring;
use super::{ImportError, ImportOptions};

/// From one point to the next, m.
const CLOSEST: f64 = 3.0;
const FURTHEST: f64 = 30.0;
/// The most that the road turns, and that its slope changes, from one point to the next, radians.
const TURN: f64 = 0.1;
const PITCH: f64 = 0.012;
/// The most that its width changes, m.
const WIDENING: f64 = 1.0;
/// The spacing grows by at most this much a metre, since a spline wobbles where it jumps.
const GRADING: f64 = 0.12;
/// A little under what a track file may hold.
const MOST_POINTS: f64 = 9900.0;

const COMMENT: &str = "Imported from a map. Metres, with x to the east and z to the south.";

pub(super) fn document(ring: &Ring, name: &str) -> Result<TrackDocument, ImportError> {
    let tenths = |metres: f64| ((metres * 10.0).round() / 10.0) as f32;
    let hundredths = |metres: f64| ((metres * 100.0).round() / 100.0) as f32;
    let usual_width = tenths(median(ring.nodes.iter().map(|node| node.width)).unwrap_or_default());
    let lowest = ring.nodes.iter().map(|node| node.height).fold(f64::INFINITY, f64::min);
    let is_flat = ring.nodes.iter().all(|node| node.height - lowest < 0.01);

    let points = stations(ring).into_iter().map(|station| ring.between(station)).map(|node| PointKeys {
        position: Vec2::new(hundredths(node.at.x), hundredths(node.at.y)),
        height: (!is_flat).then(|| hundredths(node.height - lowest)),
        width: Some(tenths(node.width)).filter(|width| *width != usual_width),
        ..PointKeys::default()
    });
    let landscape = ImportOptions::default().landscape;
    let mut document = TrackDocument::new(COMMENT, name, landscape, points).map_err(ImportError::Tangled)?;
    document.apply(Edit::Width(usual_width))?;
    Ok(document)
}

/// Where the points go, counted in nodes from the start.
fn stations(ring: &Ring) -> Vec<f64> {
    let step = ring.step();
    let wanted = |i: usize| {
        let [before, here, after] = [-1, 0, 1].map(|by| ring.node(i, by));
        let crest = (before.height - 2.0 * here.height + after.height).abs() / (step * step);
        let taper = (after.width - here.width).abs() / step;
        (TURN / ring.curvature(i).abs()).min(PITCH / crest).min(WIDENING / taper).clamp(CLOSEST, FURTHEST)
    };
    let spacings = super::shape::lowered(Vec::from_iter((0..ring.len()).map(wanted)), GRADING * step);
    let needed: f64 = spacings.iter().map(|spacing| step / spacing).sum();
    let count = needed.ceil().min(MOST_POINTS);

    let (mut stations, mut passed) = (Vec::new(), 0.0);
    for (i, spacing) in spacings.iter().enumerate() {
        let share = step / spacing * count / needed;
        while (stations.len() as f64) < (passed + share).min(count) {
            stations.push(i as f64 + (stations.len() as f64 - passed) / share);
        }
        passed += share;
    }
    stations
}
