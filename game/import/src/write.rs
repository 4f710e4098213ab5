//! Writes a shaped road as a track file, with points as far apart as its bends allow.

use std::fmt::Write;

use hairpin_sim::Landscape;

use super::line::median;
use super::shape::Ring;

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

pub(super) fn track_file(ring: &Ring, name: &str, landscape: Landscape) -> String {
    let tenths = |metres: f64| (metres * 10.0).round() / 10.0;
    // Adding zero turns a negative zero into a plain one.
    let hundredths = |metres: f64| (metres * 100.0).round() / 100.0 + 0.0;
    let usual_width = tenths(median(ring.nodes.iter().map(|node| node.width)).unwrap_or_default());
    let lowest = ring.nodes.iter().map(|node| node.height).fold(f64::INFINITY, f64::min);
    let is_flat = ring.nodes.iter().all(|node| node.height - lowest < 0.01);

    let mut text = format!(
        "# Imported from a map. Metres, with x to the east and z to the south.\n\
         format = 1\nname = {}\nlandscape = \"{}\"\nwidth = {usual_width}\n\npoints = [\n",
        toml::Value::from(name),
        landscape.id(),
    );
    for node in stations(ring).into_iter().map(|station| ring.between(station)) {
        let _ = write!(text, "    {{ x = {}, z = {}", hundredths(node.at.x), hundredths(node.at.y));
        if !is_flat {
            let _ = write!(text, ", height = {}", hundredths(node.height - lowest));
        }
        if tenths(node.width) != usual_width {
            let _ = write!(text, ", width = {}", tenths(node.width));
        }
        text += " },\n";
    }
    text + "]\n"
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
