//! Matches a recording to a guess at its lap: where it follows the lap, and how far round it each probe is.

use glam::{DMat2, DVec2};

use super::path::{Path, SPACING};
use crate::line::{Fix, distances, fix_at};
use crate::nearby::Nearby;

/// A closed line of evenly spaced nodes, about two to a probe's spacing.
pub(super) struct Template {
    pub(super) nodes: Vec<Fix>,
    pub(super) headings: Vec<DVec2>,
    pub(super) length: f64,
}

/// A stretch of the recording that follows the lap without leaving it for long.
pub(super) struct Pass {
    /// The index of its first probe.
    pub(super) first: usize,
    /// For each of its probes, how far round the lap that is, in nodes. These count on from lap to lap.
    pub(super) places: Vec<f64>,
}

impl Pass {
    pub(super) fn nodes(&self) -> f64 {
        self.places[self.places.len() - 1] - self.places[0]
    }

    /// How far along the recording it reaches a place, m.
    pub(super) fn distance_at(&self, place: f64) -> f64 {
        let after = self.places.partition_point(|&at| at <= place).clamp(1, self.places.len() - 1);
        let share =
            (place - self.places[after - 1]) / (self.places[after] - self.places[after - 1]).max(1e-9);
        ((self.first + after - 1) as f64 + share.clamp(0.0, 1.0)) * SPACING
    }
}

impl Template {
    /// Along the lines between `corners`, whose last joins the first.
    pub(super) fn along(mut corners: Vec<Fix>) -> Self {
        corners.push(corners[0]);
        let along = distances(&corners);
        let length = along[along.len() - 1];
        let count = 2 * ((length / SPACING).round() as usize).max(8);
        let nodes =
            Vec::from_iter((0..count).map(|i| fix_at(&corners, &along, length * i as f64 / count as f64)));
        let heading =
            |i: usize| (nodes[(i + 2) % count].at - nodes[(i + count - 2) % count].at).normalize_or_zero();
        Self { headings: (0..count).map(heading).collect(), nodes, length }
    }

    /// From one node to the next, m.
    pub(super) fn step(&self) -> f64 {
        self.length.max(1.0) / self.nodes.len() as f64
    }

    /// The place and the heading so many nodes round.
    fn at(&self, place: f64) -> (DVec2, DVec2) {
        let count = self.nodes.len();
        let place = place.rem_euclid(count as f64);
        let (from, to, share) = (place as usize % count, (place as usize + 1) % count, place.fract());
        (
            self.nodes[from].at.lerp(self.nodes[to].at, share),
            self.headings[from].lerp(self.headings[to], share),
        )
    }

    /// The stretches of `path` that stay within `reach` metres of the lap, and pass its nodes in order.
    pub(super) fn passes(&self, path: &Path, reach: f64) -> Vec<Pass> {
        /// A stretch may leave the lap for this far, m, or for this share of it, if it comes back where it should.
        const EXCURSION: f64 = 300.0;
        const EXCURSION_SHARE: f64 = 0.15;
        const FEWEST_PROBES: usize = 6;
        let count = self.nodes.len() as f64;
        let longest = EXCURSION.max(EXCURSION_SHARE * self.length).min(self.length / 3.0);
        // Another way that is longer or shorter than this is another layout.
        let slack = (0.025 * self.length).max(4.0 * SPACING + reach / 2.0);
        let mut passes: Vec<Pass> = Vec::new();
        for (probe, node) in self.likeliest_nodes(path, reach) {
            let onward = passes.last().and_then(|pass| {
                let (last, missed) =
                    (pass.places[pass.places.len() - 1], probe + 1 - pass.first - pass.places.len());
                let by = (node as f64 - last + count / 2.0).rem_euclid(count) - count / 2.0;
                let (round, driven) = (by * self.step(), missed as f64 * SPACING);
                let is_guess = || missed > 1 && path.at((probe as f64 - missed as f64 / 2.0) * SPACING).1;
                let fits = (-4.0 * SPACING..=longest).contains(&round)
                    && ((driven - round).abs() <= slack
                        || round <= 2.0 * driven && driven < round && is_guess());
                fits.then_some((last, by, missed))
            });
            match onward.zip(passes.last_mut()) {
                Some(((last, by, missed), pass)) => {
                    pass.places.extend((1..=missed).map(|i| {
                        if i == missed { (last + by).round() } else { last + by * i as f64 / missed as f64 }
                    }));
                }
                None => passes.push(Pass { first: probe, places: vec![node as f64] }),
            }
        }
        passes.retain(|pass| pass.places.len() >= FEWEST_PROBES && pass.nodes() > 0.0);
        passes
    }

    /// Each probe that is on the lap, with its node. Viterbi's algorithm finds the cheapest account of the whole
    /// recording, so that where two roads lie closer than the drift, the order of the nodes tells them apart.
    fn likeliest_nodes(&self, path: &Path, reach: f64) -> Vec<(usize, usize)> {
        /// The costs of a probe off the lap, of joining or leaving it, of gaining or losing a node on it, of a
        /// probe at the edge of reach, and of one at right angles.
        const OFF: f32 = 1.0;
        const SWITCH: f32 = 3.0;
        const SLIP: f32 = 0.25;
        const FAR: f64 = 0.7;
        const ACROSS: f64 = 0.9;
        const MOST_STATES: usize = 40;
        /// In place of a node, and of an earlier state.
        const NONE: u32 = u32::MAX;
        // Only every other node is a state, so that a probe moves on by one.
        let count = self.nodes.len() / 2;
        let nearby = Nearby::new(self.nodes.iter().step_by(2).map(|node| node.at), reach);
        // Each state's node, and the state before it.
        let mut states: Vec<[u32; 2]> = vec![[NONE, NONE]];
        // For each node, the probe that last had it as a state, that state, and its cost.
        let mut latest = vec![(usize::MAX, NONE, 0.0_f32); count];
        let (mut off, mut best_on, mut fresh) = ((0_u32, 0.0_f32), (NONE, f32::MAX), Vec::new());
        for (index, probe) in path.probes.iter().enumerate() {
            fresh.clear();
            for cell in nearby.around(probe.at) {
                for &node in cell {
                    let distance = self.nodes[2 * node].at.distance_squared(probe.at) / (reach * reach);
                    let agreement = self.headings[2 * node].dot(probe.heading);
                    if distance > 1.0 || agreement < -0.3 {
                        continue;
                    }
                    let mut from = (off.0, off.1 + SWITCH);
                    for (back, slip) in [(1, 0.0), (0, SLIP), (2, SLIP)] {
                        let (when, state, cost) = latest[(node + count - back) % count];
                        if when == index && cost + slip < from.1 {
                            from = (state, cost + slip);
                        }
                    }
                    fresh.push((node, from.0, from.1 + (FAR * distance + ACROSS * (1.0 - agreement)) as f32));
                }
            }
            if fresh.len() > MOST_STATES {
                fresh.sort_by(|a, b| a.2.total_cmp(&b.2));
                fresh.truncate(MOST_STATES);
            }
            let leaving = if best_on.1 < off.1 - SWITCH { (best_on.0, best_on.1 + SWITCH) } else { off };
            // Costs are kept small, since only their differences count.
            let base = leaving.1 + OFF;
            (off, best_on) = ((states.len() as u32, 0.0), (NONE, f32::MAX));
            states.push([NONE, leaving.0]);
            for &(node, from, cost) in &fresh {
                let state = (states.len() as u32, cost - base);
                latest[node] = (index + 1, state.0, state.1);
                states.push([node as u32, from]);
                if state.1 < best_on.1 {
                    best_on = state;
                }
            }
        }
        let mut state = if best_on.1 < off.1 { best_on.0 } else { off.0 };
        let mut matched = Vec::new();
        for probe in (0..path.probes.len()).rev() {
            let [node, before] = states[state as usize];
            matched.extend((node != NONE).then(|| (probe, 2 * node as usize)));
            state = before;
        }
        matched.reverse();
        matched
    }

    /// Moves each probe of a pass to the place that it was at. That is not the nearest one: a receiver that has
    /// drifted along a straight shows it only at the next corner. So the drift is first found from the
    /// probes on either side, by least squares on their sideways errors.
    pub(super) fn align(&self, path: &Path, pass: &mut Pass) {
        /// In probes each way. The drift over the wider window stands in where the narrow one is straight.
        const WINDOWS: [usize; 2] = [30, 8];
        const STIFFNESS: f64 = 1.5;
        const ROUNDS: usize = 3;
        let len = pass.places.len();
        for _ in 0..ROUNDS {
            let mut sums = vec![(DMat2::ZERO, DVec2::ZERO)];
            let mut errors = Vec::with_capacity(len);
            for (i, &place) in pass.places.iter().enumerate() {
                let (at, heading) = self.at(place);
                let (error, aside) = (path.probes[pass.first + i].at - at, heading.perp());
                let (normals, pulls) = sums[i];
                sums.push((
                    normals + DMat2::from_cols(aside * aside.x, aside * aside.y),
                    pulls + aside * aside.dot(error),
                ));
                errors.push((error, heading));
            }
            let moved = Vec::from_iter(errors.iter().enumerate().map(|(i, (error, heading))| {
                let drift = WINDOWS.iter().fold(DVec2::ZERO, |guess, reach| {
                    let (from, to) = (sums[i.saturating_sub(*reach)], sums[(i + reach + 1).min(len)]);
                    (to.0 - from.0 + DMat2::IDENTITY * STIFFNESS).inverse()
                        * (to.1 - from.1 + guess * STIFFNESS)
                });
                pass.places[i] + (*error - drift).dot(*heading).clamp(-SPACING, SPACING) / self.step()
            }));
            let mut furthest = f64::MIN;
            for (i, place) in pass.places.iter_mut().enumerate() {
                let is_inside = i > 0 && i + 1 < len;
                furthest = furthest.max(if is_inside {
                    (moved[i - 1] + moved[i] + moved[i + 1]) / 3.0
                } else {
                    moved[i]
                });
                *place = furthest;
            }
        }
    }
}
