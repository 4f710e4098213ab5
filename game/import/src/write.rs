//! Makes a track document of a shaped road, with points as far apart as its bends allow.

use glam::Vec2;
use hairpin_content::{BarrierChoice, BarrierKind, Edit, Landscape, PointKeys, TrackDocument};

use super::line::median;
use super::rails::Rails;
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

/// In a city the walls stand this close to the road, m.
const STREET_VERGE: f32 = 1.5;
/// Beside any other sprint the verge is this wide, m.
const SPRINT_VERGE: f32 = 2.5;

/// `rails` are for a sprint that is not in a city.
pub(super) fn document(
    ring: &Ring,
    name: &str,
    options: &ImportOptions,
    rails: Option<&Rails>,
) -> Result<TrackDocument, ImportError> {
    let tenths = |metres: f64| ((metres * 10.0).round() / 10.0) as f32;
    let hundredths = |metres: f64| ((metres * 100.0).round() / 100.0) as f32;
    let usual_width = tenths(median(ring.nodes.iter().map(|node| node.width)).unwrap_or_default());
    let lowest = ring.nodes.iter().map(|node| node.height).fold(f64::INFINITY, f64::min);
    let is_flat = ring.nodes.iter().all(|node| node.height - lowest < 0.01);

    let stations = stations(ring);
    let point = |(i, &station): (usize, &f64)| {
        let node = ring.between(station);
        let stretch = [station, stations.get(i + 1).copied().unwrap_or(station)]
            .map(|at| at / ring.side_count() as f64);
        let [left, right] = rails.map_or([false; 2], |rails| rails.between(stretch));
        let rail = |is_needed: bool| is_needed.then_some(BarrierChoice::Is(BarrierKind::GuardRail));
        PointKeys {
            position: Vec2::new(hundredths(node.at.x), hundredths(node.at.y)),
            height: (!is_flat).then(|| hundredths(node.height - lowest)),
            width: Some(tenths(node.width)).filter(|width| *width != usual_width),
            left: rail(left),
            right: rail(right),
            ..PointKeys::default()
        }
    };
    let points = stations.iter().enumerate().map(point);
    let is_street = options.landscape == Landscape::City;
    let document = if ring.is_closed && !is_street {
        TrackDocument::new(COMMENT, name, ImportOptions::default().landscape, points)
    } else {
        let kind = if ring.is_closed { "" } else { "kind = \"sprint\"\nkerbs = false\n" };
        let sides = match is_street {
            true => format!("run_off = {STREET_VERGE}\nbarrier = \"wall\"\n"),
            false => format!("run_off = {SPRINT_VERGE}\n"),
        };
        // The edits below fill in the name and the landscape.
        TrackDocument::under(
            &format!("# {COMMENT}\nformat = 2\nname = \"-\"\nlandscape = \"city\"\n{kind}{sides}"),
            points,
        )
    };
    let mut document = document.map_err(ImportError::Tangled)?;
    for edit in [Edit::Name(name.to_owned()), Edit::Width(usual_width)].into_iter().chain(options.edits()) {
        document.apply(edit)?;
    }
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
    let mut spacings = Vec::from_iter((0..ring.side_count()).map(wanted));
    if !ring.is_closed {
        // The road beyond an end continues the line of the last two points.
        (spacings[0], spacings[ring.side_count() - 1]) = (2.0 * CLOSEST, 2.0 * CLOSEST);
    }
    let spacings = ring.lowered(spacings, GRADING * step);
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
    stations.extend((!ring.is_closed).then(|| ring.side_count() as f64));
    stations
}
