//! From a lap's points to a smooth ring. Corners are cut, never passed through, so nothing overshoots.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::ring::{Node, Ring, STEP};
use crate::lap::{Lap, NOISY};
use crate::line::{Fix, distances, lerp, median, turn};
use crate::{Change, ImportOptions};

/// Of the file's widths, m. Two cars need this much to pass in a corner.
const WIDTH: RangeInclusive<f64> = 7.0..=30.0;
/// The most that the width changes, in metres a metre.
pub(super) const TAPER: f64 = 0.12;
/// Rounding a corner keeps the road within this distance of the point, m.
const CORNER_CUT: f64 = 3.0;
/// The deviations of the blurs, m.
const PLAN_BLUR: f64 = 4.0;
const WIDTH_BLUR: f64 = 10.0;
const HEIGHT_BLUR: f64 = 22.0;
/// A receiver's noise is blurred over so many times the root of its scatter.
const NOISE_BLUR: f64 = 14.0;
const WIDEST_BLUR: f64 = 24.0;
/// A sprint, however long, may have hairpins to lose, m.
const SPRINT_BLUR: f64 = 9.0;
/// The noise is blurred over at most this share of the lap.
const BLUR_SHARE: f64 = 0.006;
/// Points further apart than this, in metres, are blurred less.
const SPARSE: f64 = 22.0;
/// A loop shorter than this cannot climb over itself, m.
pub(super) const SMALLEST_LOOP: f64 = 100.0;

pub(super) fn smooth(lap: &Lap, width: Option<f64>, changes: &mut Vec<Change>) -> Ring {
    let mut ring = Ring::along(rounded(&nodes(&lap.fixes, width, changes), lap.is_closed), lap.is_closed);
    if lap.scatter > NOISY {
        let deviation = (NOISE_BLUR * lap.scatter.sqrt()).min(WIDEST_BLUR);
        // Between points that are far apart the noise bends the road little, and a blur would lose corners.
        let deviation = deviation * (SPARSE / lap.spacing).min(1.0);
        // A short lap has tight corners to lose, and an average has lost most of its noise already.
        let widest = lap.length * BLUR_SHARE;
        let deviation = deviation.min(if lap.laps > 1.0 { widest } else { widest.max(2.0 * PLAN_BLUR) });
        blur_keeping_corners(&mut ring, if lap.is_closed { deviation } else { deviation.min(SPRINT_BLUR) });
        ring.even_out();
        changes.push(Change::SmoothedNoise(lap.scatter));
    }
    remove_curls(&mut ring, changes);
    // A recording has no sharp corners to round.
    if lap.is_recorded {
        blur_keeping_corners(&mut ring, PLAN_BLUR);
    } else {
        ring.set(ring.blurred(ring.get(|node| node.at), PLAN_BLUR), |node| &mut node.at);
    }
    ring.set(ring.blurred(ring.lowered(ring.get(|node| node.width), TAPER * STEP), WIDTH_BLUR), |node| {
        &mut node.width
    });
    // A receiver knows its height less well than its place.
    let height_blur = HEIGHT_BLUR * if lap.scatter > NOISY { 2.0 } else { 1.0 };
    ring.set(ring.blurred(ring.get(|node| node.height), height_blur), |node| &mut node.height);
    ring.even_out();
    ring
}

/// Blurring what the first blur took away gives the corners back, and little of the noise.
fn blur_keeping_corners(ring: &mut Ring, deviation: f64) {
    let rough = ring.blurred(ring.get(|node| node.at), deviation);
    let lost = ring
        .blurred(ring.nodes.iter().zip(&rough).map(|(node, rough)| node.at - *rough).collect(), deviation);
    ring.set(rough.iter().zip(lost).map(|(rough, lost)| *rough + lost).collect(), |node| &mut node.at);
}

fn nodes(fixes: &[Fix], width: Option<f64>, changes: &mut Vec<Change>) -> Vec<Node> {
    let along = distances(fixes);
    let heights = filled(&along, fixes.iter().map(|fix| fix.height).collect(), 0.0);

    let widths = Vec::from_iter(fixes.iter().map(|fix| fix.width.filter(|width| *width > 0.0)));
    if width.is_none() && widths.iter().flatten().any(|width| !WIDTH.contains(width)) {
        changes.push(Change::LimitedWidths);
    }
    let widths = filled(&along, widths, ImportOptions::USUAL_WIDTH.into());
    let node = |i: usize| Node {
        at: fixes[i].at,
        height: without_outlier(&heights, &along, i),
        width: width.unwrap_or(widths[i].clamp(*WIDTH.start(), *WIDTH.end())),
    };
    (0..fixes.len()).map(node).collect()
}

/// A height that no road could climb to and come back from gives way to its neighbours'.
fn without_outlier(heights: &[f64], along: &[f64], i: usize) -> f64 {
    let (first, last) = (i.saturating_sub(2), (i + 2).min(heights.len() - 1));
    let usual = median(heights[first..=last].iter().copied()).unwrap_or(heights[i]);
    if (heights[i] - usual).abs() > (along[last] - along[first]) / 8.0 { usual } else { heights[i] }
}

/// Fills each hole from the values on either side of it.
fn filled(along: &[f64], values: Vec<Option<f64>>, otherwise: f64) -> Vec<f64> {
    let known = Vec::from_iter(along.iter().zip(&values).filter_map(|(at, value)| Some((*at, (*value)?))));
    let guess = |at: f64| {
        let next = known.partition_point(|&(known_at, _)| known_at < at);
        match (known.get(next.wrapping_sub(1)), known.get(next)) {
            (Some(a), Some(b)) => lerp(a.1, b.1, (at - a.0) / (b.0 - a.0)),
            (a, b) => a.or(b).map_or(otherwise, |only| only.1),
        }
    };
    along.iter().zip(values).map(|(at, value)| value.unwrap_or_else(|| guess(*at))).collect()
}

/// Rounds each corner with a parabola. Close points make one curve, and a long side stays straight.
fn rounded(corners: &[Node], is_closed: bool) -> Vec<Node> {
    /// One arm of a parabola is at most so many times the other.
    const LOPSIDED: f64 = 2.5;
    let mut nodes = Vec::new();
    for (i, &tip) in corners.iter().enumerate() {
        if !is_closed && (i == 0 || i + 1 == corners.len()) {
            nodes.push(vec![tip]);
            continue;
        }
        let [before, after] = [corners.len() - 1, 1].map(|by| corners[(i + by) % corners.len()]);
        let sides = [before, after].map(|other| other.at.distance(tip.at).max(1e-6));
        let angle = turn(tip.at - before.at, after.at - tip.at).abs();
        let reach = (2.0 * CORNER_CUT / libm::sin(angle / 2.0).max(1e-6))
            .min(LOPSIDED * sides[0].min(sides[1]) / 2.0);
        let from = tip.towards(before, (reach / sides[0]).min(0.5));
        let to = tip.towards(after, (reach / sides[1]).min(0.5));
        // An even number of steps has a node at the middle, so the ring can start at the file's first point.
        let steps = 2 * (reach.min(sides[0].max(sides[1])) / STEP).ceil() as usize;
        let curve = (0..=steps).map(|step| step as f64 / steps as f64);
        nodes.push(Vec::from_iter(curve.map(|t| from.towards(tip, t).towards(tip.towards(to, t), t))));
    }
    let start = nodes[0].len() / 2;
    let mut nodes = nodes.concat();
    nodes.rotate_left(start);
    nodes
}

/// Cuts out each small loop that crosses itself, such as a spin in a recording.
fn remove_curls(ring: &mut Ring, changes: &mut Vec<Change>) {
    let longest = ((SMALLEST_LOOP / STEP) as isize).min(ring.len() as isize / 4);
    let (mut kept, mut places) = (vec![true; ring.len()], Vec::new());
    let turns = Vec::from_iter((0..ring.len()).map(|i| ring.curvature(i).abs() * STEP));
    for i in 0..ring.len() {
        let ahead = |by: isize| ring.index(i, by);
        // A line must turn by more than half a circle to cross itself.
        if !kept[i] || (1..=longest).map(|by| turns[ahead(by)]).sum::<f64>() < 3.0 {
            continue;
        }
        let side = |by: isize| [ring.node(i, by).at, ring.node(i, by + 1).at];
        if let Some(end) = (2..=longest).rev().find(|&by| intersect(side(0), side(by))) {
            (1..=end).for_each(|by| kept[ahead(by)] = false);
            places.push(ring.nodes[i].at);
        }
    }
    let nodes = Vec::from_iter(ring.nodes.iter().zip(kept).filter(|(_, kept)| *kept).map(|(node, _)| *node));
    if !places.is_empty() && nodes.len() > ring.len() / 2 {
        *ring = Ring::along(nodes, ring.is_closed);
        changes.push(Change::RemovedCurls(places));
    }
}

fn intersect(a: [DVec2; 2], b: [DVec2; 2]) -> bool {
    /// Two lines that lie on each other do not cross, whatever rounding says.
    const CLEARLY: f64 = 1e-9;
    let straddles = |[from, to]: [DVec2; 2], ends: [DVec2; 2]| {
        (to - from).perp_dot(ends[0] - from) * (to - from).perp_dot(ends[1] - from) < -CLEARLY
    };
    straddles(a, b) && straddles(b, a)
}
