//! Makes room for the road: opens corners that are too tight, and parts stretches that would overlap.

use std::f64::consts::PI;

use glam::DVec2;

use super::contacts::{CLOSE, Pair, contacts};
use super::ring::{Ring, STEP, landmarks};
use super::smooth::TAPER;
use crate::Change;
use crate::line::Fix;
use crate::nearby::Nearby;

/// The tightest corner has this radius, and this much more than half the road's width, m.
const TIGHTEST: f64 = 9.5;
const INSIDE_RADIUS: f64 = 3.5;
/// Between the edges of two stretches, for their barriers, m.
const EDGE_GAP: f64 = 2.4;
/// With less than this between the edges, the track's run-off does not fit, m.
const RUN_OFF_GAP: f64 = 11.0;
/// A road beside another is narrowed as far as this, and only then moved, m.
const NARROWEST: f64 = 9.0;
/// A push fades out at this slope, in metres a metre of road, and is blurred over this many metres.
const PUSH_FADE: f64 = 0.15;
const PUSH_BLUR: f64 = 7.0;
/// A push goes this much further than is needed, so that the work ends, m.
const SLACK: f64 = 0.3;
const MOST_ROUNDS: usize = 60;
/// Changes nearer to each other than this are told of as one, m.
const ONE_PLACE: f64 = 40.0;

pub(super) fn make_room(ring: &mut Ring, source: &[Fix], changes: &mut Vec<Change>) {
    let mut tell = |change: fn(Vec<DVec2>) -> Change, places: Vec<DVec2>| {
        changes.extend((!places.is_empty()).then(|| change(landmarks(places, ONE_PLACE))));
    };
    tell(Change::OpenedCorners, tight_nodes(ring).map(|i| ring.nodes[i].at).collect());
    let apexes = hairpin_apexes(ring, source);
    let mut moved = Vec::new();
    for round in 0..MOST_ROUNDS {
        let mut pushes = Pushes::new(ring.len());
        let parted = part_stretches(ring, &mut pushes);
        if round == 0 {
            moved = parted;
        }
        widen_hairpins(ring, &mut pushes);
        if round < MOST_ROUNDS / 2 {
            hold_apexes(ring, &apexes, &mut pushes);
        }
        if !pushes.apply(ring) && tight_nodes(ring).next().is_none() {
            break;
        }
        round_corners(ring);
        ring.even_out();
    }
    tell(Change::MovedApart, moved);

    let pairs = side_by_side(ring, RUN_OFF_GAP).into_iter();
    // The inside of any hairpin has little run-off, and that is no news.
    let far_apart =
        pairs.filter(|pair| ring.separation(pair.own, pair.other) as f64 * STEP > 4.0 * pair.distance);
    tell(Change::NarrowedRunOff, far_apart.map(|pair| ring.nodes[pair.own].at).collect());
    narrow(ring, changes);
}

fn side_by_side(ring: &Ring, gap: f64) -> Vec<Pair> {
    contacts(ring, gap)
        .into_iter()
        .filter(|contact| contact.side.is_some())
        .flat_map(|contact| contact.pairs)
        .collect()
}

fn least_radius(width: f64) -> f64 {
    TIGHTEST.max(width / 2.0 + INSIDE_RADIUS)
}

/// More than 1 where the road is too tight.
fn tightness(ring: &Ring, i: usize) -> f64 {
    ring.curvature(i).abs() * least_radius(ring.nodes[i].width)
}

fn tight_nodes(ring: &Ring) -> impl Iterator<Item = usize> {
    (0..ring.len()).filter(|&i| tightness(ring, i) > 1.0)
}

/// How far each node must move to its left and to its right.
struct Pushes([Vec<f64>; 2]);

impl Pushes {
    fn new(len: usize) -> Self {
        Self([vec![0.0; len], vec![0.0; len]])
    }

    /// + is to the right.
    fn add(&mut self, node: usize, metres: f64) {
        let push = &mut self.0[usize::from(metres > 0.0)][node];
        *push = push.max(metres.abs());
    }

    /// Moves the road by a smooth curve over the pushes. Returns whether there were any.
    fn apply(self, ring: &mut Ring) -> bool {
        /// More than this at once could fold the inside of a corner, m.
        const LONGEST: f64 = 2.0;
        if self.0.iter().flatten().all(|push| *push == 0.0) {
            return false;
        }
        let [left, right] = self.0.map(|pushes| {
            ring.raised(pushes.iter().map(|push| push.min(LONGEST)).collect(), PUSH_FADE * STEP)
        });
        let moves =
            ring.blurred((0..ring.len()).map(|i| ring.right(i) * (right[i] - left[i])).collect(), PUSH_BLUR);
        ring.nodes.iter_mut().zip(moves).for_each(|(node, by)| node.at += by);
        true
    }
}

/// Returns the places that are too close.
fn part_stretches(ring: &Ring, pushes: &mut Pushes) -> Vec<DVec2> {
    let mut places = Vec::new();
    for contact in contacts(ring, CLOSE) {
        let Some(side) = contact.side else { continue };
        for pair in contact.pairs {
            let [own, other] = [pair.own, pair.other].map(|i| ring.nodes[i].width.min(NARROWEST));
            let lack = (own + other) / 2.0 + EDGE_GAP - pair.offset * side;
            if lack > 0.0 {
                let same_way = ring.right(pair.own).dot(ring.right(pair.other)).signum();
                pushes.add(pair.own, side * same_way * (lack / 2.0 + SLACK));
                places.push(ring.nodes[pair.own].at);
            }
        }
    }
    places
}

/// A U-turn cannot be rounded between legs that are closer than its diameter, so they are pushed apart.
fn widen_hairpins(ring: &Ring, pushes: &mut Pushes) {
    for tip in tight_nodes(ring) {
        let radius = least_radius(ring.nodes[tip].width) * 1.1;
        let reach = (PI * radius / 2.0 / STEP).ceil() as isize;
        let legs = [-reach, reach].map(|by| ring.index(tip, by));
        let across = ring.nodes[legs[1]].at - ring.nodes[legs[0]].at;
        let lack = 2.0 * radius - across.length();
        if lack > 0.0 {
            // Legs that lie on each other part as `contacts` would have them.
            let outwards = if across.dot(ring.right(legs[0])) > 1e-6 { -1.0 } else { 1.0 };
            legs.into_iter().for_each(|leg| pushes.add(leg, outwards * (lack / 2.0 + SLACK)));
        }
    }
}

/// Where the file has the tip of each hairpin that is too tight.
fn hairpin_apexes(ring: &Ring, source: &[Fix]) -> Vec<DVec2> {
    /// Smoothing has moved a tip by no more than this, m.
    const MOVED: f64 = 10.0;
    /// A hairpin has turned by this cosine so many nodes either side of its apex.
    const TURNED: f64 = -0.6;
    const LEG: isize = 5;
    let is_apex = |&i: &usize| {
        let near = |by| ring.index(i, by);
        (1..=LEG).all(|by| {
            tightness(ring, near(-by)) < tightness(ring, i) && tightness(ring, near(by)) <= tightness(ring, i)
        }) && ring.right(near(-LEG)).dot(ring.right(near(LEG))) < TURNED
    };
    let nearby = Nearby::new(source.iter().map(|fix| fix.at), MOVED);
    let tip = |i: usize| {
        let (apex, outwards) = (ring.nodes[i].at, ring.right(i) * -ring.curvature(i));
        let near =
            nearby.around(apex).flatten().map(|&fix| source[fix].at).filter(|at| at.distance(apex) < MOVED);
        near.fold(apex, |tip, at| if (at - tip).dot(outwards) > 0.0 { at } else { tip })
    };
    tight_nodes(ring).filter(is_apex).map(tip).collect()
}

/// Smoothing draws a hairpin back along its legs, and would shorten the lap. This pushes it out again.
fn hold_apexes(ring: &Ring, apexes: &[DVec2], pushes: &mut Pushes) {
    const REACH: f64 = 20.0;
    const NEAR_ENOUGH: f64 = 1.0;
    let nearby = Nearby::new(ring.nodes.iter().map(|node| node.at), REACH);
    for &apex in apexes {
        let apart = |i: &usize| ring.nodes[*i].at.distance(apex);
        let Some(i) = nearby.around(apex).flatten().copied().min_by(|a, b| apart(a).total_cmp(&apart(b)))
        else {
            continue;
        };
        let offset = (apex - ring.nodes[i].at).dot(ring.right(i));
        if offset * ring.curvature(i) < 0.0 && offset.abs() > NEAR_ENOUGH {
            pushes.add(i, offset);
        }
    }
}

/// Smooths the road round each node that is too tight, and nowhere else.
fn round_corners(ring: &mut Ring) {
    const PASSES: usize = 4;
    /// The smoothing fades out over so many nodes.
    const FADE: f64 = 5.0;
    let tight = (0..ring.len()).map(|i| f64::from(tightness(ring, i) > 0.95)).collect();
    let weights = Vec::from_iter(
        ring.raised(tight, 1.0 / FADE).into_iter().enumerate().filter(|(_, weight)| *weight > 0.0),
    );
    for _ in 0..PASSES {
        let pull = |&(i, weight): &(usize, f64)| {
            (ring.node(i, -1).at + ring.node(i, 1).at - ring.nodes[i].at * 2.0) * (weight / 4.0)
        };
        let pulls = Vec::from_iter(weights.iter().map(pull));
        weights.iter().zip(pulls).for_each(|(&(i, _), pull)| ring.nodes[i].at += pull);
    }
}

/// Shares the room between two stretches in proportion to their widths.
fn narrow(ring: &mut Ring, changes: &mut Vec<Change>) {
    /// The blur would widen the narrowest place again, unless it reached this many nodes each way.
    const HOLD: isize = 4;
    let mut widths = ring.get(|node| node.width);
    let mut places = Vec::new();
    for pair in side_by_side(ring, CLOSE) {
        let [own, other] = [pair.own, pair.other].map(|i| ring.nodes[i].width);
        let room = 2.0 * (pair.distance - EDGE_GAP);
        let fits = (room * own / (own + other)).min(room - other.min(NARROWEST)).max(own.min(NARROWEST));
        if fits < own - 0.2 {
            places.push(ring.nodes[pair.own].at);
            for i in (-HOLD..=HOLD).map(|by| ring.index(pair.own, by)) {
                widths[i] = widths[i].min(fits);
            }
        }
    }
    if !places.is_empty() {
        let to = widths
            .iter()
            .zip(&ring.nodes)
            .filter(|(new, old)| **new < old.width)
            .fold(f64::MAX, |to, (new, _)| to.min(*new));
        ring.set(ring.blurred(ring.lowered(widths, TAPER * STEP), 4.0), |node| &mut node.width);
        changes.push(Change::Narrowed { to, places: landmarks(places, ONE_PLACE) });
    }
}
