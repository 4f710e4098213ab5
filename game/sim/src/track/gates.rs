//! Chooses where a route's gates stand.

use std::collections::BTreeSet;

use hairpin_content::BarrierKind;

use super::centreline::Centreline;
use crate::road::Road;
use crate::route::Gate;

/// Road with a smaller radius than this is a corner, m.
const CORNER_RADIUS: f32 = 250.0;
/// A corner that turns this far has a gate, and another for each `TURN_A_GATE`.
const LEAST_TURN: f32 = 35f32.to_radians();
const TURN_A_GATE: f32 = 110f32.to_radians();
/// Gates are at least the first and, outside a free stretch, about at most the second of these apart, m.
const SPACING: [f32; 2] = [24.0, 250.0];
/// Where there is no barrier a gate reaches this far beyond the road, and elsewhere this far beyond the verge, m.
const BEYOND_ROAD: f32 = 5.0;
const BEYOND_VERGE: f32 = 1.0;

/// In driving order. The first is the start line, and a sprint's last is its finish line.
pub(super) fn place(line: &Centreline, road: &Road) -> Vec<Gate> {
    let (samples, start) = (&line.samples, road.start());
    let finish = start + road.lap_sections();
    let [closest, furthest] = SPACING.map(|metres| (metres / line.spacing) as usize);
    let mut chosen = BTreeSet::from([start, finish]);
    let add = |chosen: &mut BTreeSet<usize>, i: usize| {
        let has_room = chosen.range(i.saturating_sub(closest)..i + closest).next().is_none();
        if has_room && !road.sections()[i].is_stunt() {
            chosen.insert(i);
        }
    };
    let is_asked_for =
        |&i: &usize| samples[i].flags.gate || samples[i].flags.free != samples[i - 1].flags.free;
    (start + 1..finish).filter(is_asked_for).for_each(|i| add(&mut chosen, i));
    apexes(line, start, finish).filter(|&i| !samples[i].flags.free).for_each(|i| add(&mut chosen, i));
    for &[from, to] in Vec::from_iter(chosen.iter().copied()).array_windows() {
        let parts = (to - from).div_ceil(furthest);
        let between = (1..parts).map(|part| from + (to - from) * part / parts);
        between.filter(|&i| !samples[i].flags.free).for_each(|i| add(&mut chosen, i));
    }

    let gate = |section: usize| {
        let at = &road.sections()[section];
        let [left, right] = at.sides.map(|side| {
            let is_open = side.barrier.kind == BarrierKind::Open && !at.on_bridge;
            at.half_width
                + if is_open { BEYOND_ROAD } else { side.kerb_width + side.run_off_width + BEYOND_VERGE }
        });
        Gate { section, edges: [-left, right] }
    };
    chosen.into_iter().filter(|&i| i < samples.len()).map(gate).collect()
}

/// The samples that cut each corner into equal parts of its turn.
fn apexes(line: &Centreline, start: usize, finish: usize) -> impl Iterator<Item = usize> {
    let way = |i: usize| (line.samples[i].curvature * CORNER_RADIUS).clamp(-1.0, 1.0) as i32;
    let turn = |i: usize| line.samples[i].curvature.abs() * line.spacing;
    let mut apexes = Vec::new();
    for corner in
        Vec::from_iter(start..finish).chunk_by(|&a, &b| way(a) == way(b)).filter(|run| way(run[0]) != 0)
    {
        let whole: f32 = corner.iter().map(|&i| turn(i)).sum();
        let part = whole / (whole / TURN_A_GATE).ceil();
        let mut turned = part / 2.0;
        for &i in corner.iter().filter(|_| whole > LEAST_TURN) {
            turned += turn(i);
            if turned >= part {
                turned -= part;
                apexes.push(i);
            }
        }
    }
    apexes.into_iter()
}
