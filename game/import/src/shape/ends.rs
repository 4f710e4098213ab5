//! Shapes a sprint's two ends, so that the straight road that the game adds beyond each runs into nothing.

use glam::DVec2;

use super::ring::{Node, Ring, STEP};
use crate::Change;
use crate::nearby::Nearby;

/// What the game adds, and a little more, m.
const LEAD: f64 = 215.0;
/// An end is straight for so many nodes, and its slope fades out over so many.
const STRAIGHT: usize = 4;
const LEVELLING: usize = 12;
/// An end may be turned aside by up to so many nodes of an arc, which has this radius more than half the road's width.
const MOST_TURNED: isize = 12;
const TURNING_RADIUS: f64 = 10.0;
/// It may be cut back by up to so many nodes, and by at most this share of the road.
const MOST_CUT: usize = 100;
const CUT_SHARE: f64 = 0.1;
/// Between the edge of a lead and that of another stretch, m.
const EDGE_GAP: f64 = 5.0;

pub(super) fn fit_ends(ring: &mut Ring, reverse: bool, changes: &mut Vec<Change>) {
    let (mut other_lead, mut moved) = (Vec::new(), Vec::new());
    for _ in ["the start", "the finish"] {
        ring.nodes.reverse();
        let end = End::that_fits(&ring.nodes, &other_lead);
        ring.nodes.truncate(end.kept);
        ring.nodes.extend(&end.nodes[..end.before_lead]);
        level_off(&mut ring.nodes);
        moved.extend(end.is_moved.then(|| end.nodes[end.before_lead - 1].at));
        other_lead = end.nodes[end.before_lead..].to_vec();
    }
    if reverse {
        ring.nodes.reverse();
    }
    changes.extend((!moved.is_empty()).then_some(Change::MovedEnds(moved)));
}

/// What takes the place of a road's last nodes.
struct End {
    /// How many of the road's own are kept.
    kept: usize,
    /// Up to the line, and then the lead.
    nodes: Vec<Node>,
    before_lead: usize,
    is_moved: bool,
}

impl End {
    /// The least change that leaves the lead clear. If there is none, no change: the game may find room for a bridge.
    fn that_fits(road: &[Node], other_lead: &[Node]) -> Self {
        let all = [road, other_lead].concat();
        let widest = road.iter().map(|node| node.width).fold(0.0, f64::max);
        let nearby = Nearby::new(all.iter().map(|node| node.at), widest + EDGE_GAP);
        let is_clear = |end: &Self| {
            end.nodes.iter().enumerate().all(|(onwards, node)| {
                nearby.around(node.at).flatten().all(|&i| {
                    let room = (node.width + all[i].width) / 2.0 + EDGE_GAP;
                    let is_own_stretch = i < road.len()
                        && (i >= end.kept || (end.kept - i + onwards) as f64 * STEP < 2.0 * room);
                    is_own_stretch || all[i].at.distance(node.at) > room
                })
            })
        };
        let cuts = (0..=MOST_CUT.min((road.len() as f64 * CUT_SHARE) as usize)).step_by(4);
        let mut tries = Vec::from_iter(
            cuts.flat_map(|cut| (-MOST_TURNED..=MOST_TURNED).map(move |turned| (cut, turned))),
        );
        tries.retain(|&(cut, turned)| cut + turned.unsigned_abs() + STRAIGHT + LEVELLING < road.len() / 2);
        tries.sort_by_key(|&(cut, turned)| cut + turned.unsigned_abs());
        let mut ends = tries.into_iter().map(|(cut, turned)| Self::new(road, cut, turned));
        ends.find(is_clear).unwrap_or_else(|| Self::new(road, 0, 0))
    }

    /// The road is shorter by `cut` nodes, and its last ones turn right, or left if `turned` is negative.
    fn new(road: &[Node], cut: usize, turned: isize) -> Self {
        let before_lead = turned.unsigned_abs() + STRAIGHT;
        let kept = road.len() - cut - before_lead;
        let (mut node, before) = (road[kept - 1], road[kept - 2]);
        let (mut heading, rise) = ((node.at - before.at).normalize_or(DVec2::X), node.height - before.height);
        let (sin, cos) = libm::sincos(turned.signum() as f64 * STEP / (node.width / 2.0 + TURNING_RADIUS));
        let next = |count: usize| {
            if count < turned.unsigned_abs() {
                heading = DVec2::new(cos, sin).rotate(heading);
            }
            node = Node { at: node.at + heading * STEP, height: node.height + rise, ..node };
            node
        };
        let nodes = (0..before_lead + (LEAD / STEP) as usize).map(next).collect();
        Self { kept, nodes, before_lead, is_moved: cut > 0 || turned != 0 }
    }
}

/// The lead is level.
fn level_off(road: &mut [Node]) {
    let first = road.len() - LEVELLING - 1;
    let rises = Vec::from_iter(road[first..].array_windows().map(|[from, to]| to.height - from.height));
    for (step, rise) in rises.into_iter().enumerate() {
        road[first + step + 1].height =
            road[first + step].height + rise * (1.0 - (step + 1) as f64 / LEVELLING as f64);
    }
}
