//! Finds where the road comes close to another stretch of itself, and whether it crosses there.

use super::ring::{Ring, STEP};
use super::smooth::SMALLEST_LOOP;
use crate::nearby::Nearby;

/// Whether two stretches cross or run side by side is decided from where their edges are this close, m.
pub(super) const CLOSE: f64 = 4.5;

/// A node, and the nearest node of another stretch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) own: usize,
    pub(super) other: usize,
    /// How far `own` is to the right of the other stretch, m.
    pub(super) offset: f64,
    pub(super) distance: f64,
}

/// One stretch's side of a meeting. The other stretch has a contact of its own.
#[derive(Debug)]
pub(super) struct Contact {
    /// In driving order.
    pub(super) pairs: Vec<Pair>,
    /// 1 if it belongs on the right of the other stretch and -1 on the left. None if it crosses it.
    pub(super) side: Option<f64>,
}

/// Every run of nodes whose edge is within `gap` metres of the edge of another stretch.
pub(super) fn contacts(ring: &Ring, gap: f64) -> Vec<Contact> {
    /// A run goes on across so many nodes that have no pair, and the other stretch may skip so many.
    const HOLE: usize = 3;
    const SKIP: usize = 10;
    let follows = |last: &Pair, next: &Pair| {
        (1..=HOLE).contains(&((next.own + ring.len() - last.own) % ring.len()))
            && ring.separation(last.other, next.other) <= SKIP
    };
    let (mut runs, mut open): (Vec<Vec<Pair>>, Vec<usize>) = Default::default();
    for pair in pairs(ring, gap) {
        open.retain(|&run| runs[run].last().is_some_and(|last| last.own + HOLE >= pair.own));
        match open.iter().find(|&&run| runs[run].last().is_some_and(|last| follows(last, &pair))) {
            Some(&run) => runs[run].push(pair),
            None => {
                open.push(runs.len());
                runs.push(vec![pair]);
            }
        }
    }
    // A run through the first node has been found as two.
    for late in open {
        let carries_on = |early: &usize| {
            let ends = runs[late].last().zip(runs[*early].first());
            *early != late && ends.is_some_and(|(last, first)| first.own < last.own && follows(last, first))
        };
        if let Some(early) = (0..runs.len()).find(carries_on) {
            let rest = std::mem::take(&mut runs[early]);
            runs[late].extend(rest);
        }
    }
    runs.retain(|run| !run.is_empty());
    runs.into_iter().map(|pairs| Contact { side: side(ring, &pairs), pairs }).collect()
}

fn pairs(ring: &Ring, gap: f64) -> Vec<Pair> {
    /// Two nodes are on different stretches when the road between them is so many times the direct way.
    const DETOUR: f64 = 1.4;
    /// Nearer along the road than this, they are in one corner whatever its shape, m.
    const ONE_CORNER: f64 = 24.0;
    let nodes = &ring.nodes;
    let widest = nodes.iter().map(|node| node.width).fold(0.0, f64::max);
    let nearby = Nearby::new(nodes.iter().map(|node| node.at), widest + gap);
    let mut pairs = Vec::new();
    for (own, node) in nodes.iter().enumerate() {
        for cell in nearby.around(node.at) {
            for &other in cell {
                let along = ring.separation(own, other) as f64 * STEP;
                if along < ONE_CORNER {
                    continue;
                }
                let distance = nodes[other].at.distance(node.at);
                if distance < (node.width + nodes[other].width) / 2.0 + gap
                    && along > DETOUR * distance
                    && distance < ring.node(other, -1).at.distance(node.at)
                    && distance <= ring.node(other, 1).at.distance(node.at)
                {
                    pairs.push(Pair {
                        own,
                        other,
                        distance,
                        offset: (node.at - nodes[other].at).dot(ring.right(other)),
                    });
                }
            }
        }
    }
    pairs
}

/// Whatever it does in between, a stretch that leaves on the side that it came from has not crossed.
fn side(ring: &Ring, pairs: &[Pair]) -> Option<f64> {
    let sign = |offset: f64| if offset < -1e-6 { -1.0 } else { 1.0 };
    // At the tip of a hairpin the two never part, so that end tells nothing.
    let parted = |pair: &Pair| {
        (ring.separation(pair.own, pair.other) as f64 * STEP > SMALLEST_LOOP * 0.6).then(|| sign(pair.offset))
    };
    match (parted(&pairs[0]), parted(&pairs[pairs.len() - 1])) {
        (Some(first), Some(last)) => (first == last).then_some(first),
        (first, last) => first.or(last).or_else(|| Some(sign(pairs.iter().map(|pair| pair.offset).sum()))),
    }
}
