//! Keeps slopes drivable, and lifts one stretch over the other where the road crosses itself.

use super::contacts::{CLOSE, Pair, contacts};
use super::ring::{Ring, STEP, around};
use crate::line::ease;
use crate::{Change, Doubt};

/// Rise over run. A bridge's ramp may add to it, and must still be within a track's limit.
const STEEPEST: f64 = 0.18;
/// From a bridge's deck to the road below, m.
const HEADROOM: f64 = 7.0;
/// A ramp is this long, if there is room: gentle enough that a fast car stays on the road over the top, m.
const RAMP: f64 = 190.0;
/// Where the file has one stretch this much above the other, that one stays on top, m.
const CLEARLY_ABOVE: f64 = 1.5;
const MOST_ROUNDS: usize = 40;

pub(super) fn ease_slopes(ring: &mut Ring, changes: &mut Vec<Change>) {
    const BLUR: f64 = 12.0;
    let heights = ring.get(|node| node.height);
    let (cut, filled) =
        (ring.lowered(heights.clone(), STEEPEST * STEP), ring.raised(heights, STEEPEST * STEP));
    if cut.iter().zip(&filled).any(|(cut, filled)| filled - cut > 0.5) {
        let between = cut.iter().zip(filled).map(|(cut, filled)| (cut + filled) / 2.0);
        ring.set(ring.blurred(between.collect(), BLUR), |node| &mut node.height);
        changes.push(Change::EasedSlopes);
    }
}

/// A receiver's drift makes roads that run side by side seem to cross, and so does a detour that was left in.
pub(super) fn check_crossings(ring: &Ring, laps: f64, changes: &mut Vec<Change>) {
    /// Two roads that are this far apart in height have a bridge, m.
    const BRIDGE: f64 = 3.5;
    /// The sine of an angle at which no drift makes two roads cross.
    const STEEP: f64 = 0.45;
    let crossings = contacts(ring, CLOSE).into_iter().filter(|contact| contact.side.is_none());
    let middles = crossings
        .filter_map(|contact| contact.pairs.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance)));
    let middles = Vec::from_iter(middles.filter(|pair| pair.own < pair.other));
    let has_heights = ring.nodes.iter().any(|node| (node.height - ring.nodes[0].height).abs() > 0.5);
    let is_unsupported = |pair: &&Pair| {
        let is_steep = ring.right(pair.own).perp_dot(ring.right(pair.other)).abs() > STEEP;
        // Drift makes crossings in pairs. One that lap after lap goes through is there, with or without a bridge.
        let is_plain = if laps > 1.9 {
            is_steep || middles.len() == 1
        } else {
            is_steep && middles.len() == 1 && !has_heights
        };
        !is_plain && (ring.nodes[pair.own].height - ring.nodes[pair.other].height).abs() < BRIDGE
    };
    let places = Vec::from_iter(middles.iter().filter(is_unsupported).map(|pair| ring.nodes[pair.own].at));
    changes.extend((!places.is_empty()).then_some(Change::Doubt(Doubt::UnsupportedBridges(places))));
}

/// A way to choose which stretch goes on top. Where crossings are close, some leave no room for the ramps.
#[derive(Clone, Copy)]
pub(crate) struct Stacking {
    /// Which of the longest stretches without a crossing is at ground level, from 0.
    ground: usize,
    later_on_top: bool,
}

impl Stacking {
    pub(crate) const USUAL: Self = Self { ground: 0, later_on_top: true };

    pub(crate) fn others() -> impl Iterator<Item = Self> {
        (0..4).flat_map(|ground| [true, false].map(|later_on_top| Self { ground, later_on_top })).skip(1)
    }
}

/// Returns the nodes that are on a bridge or under one.
pub(super) fn build_bridges(ring: &mut Ring, stacking: Stacking, changes: &mut Vec<Change>) -> Vec<usize> {
    let crossings = contacts(ring, CLOSE).into_iter().filter(|contact| contact.side.is_none());
    let crossings = Vec::from_iter(crossings.map(|contact| contact.pairs));
    let rise = |ring: &Ring, pair: &Pair| ring.nodes[pair.own].height - ring.nodes[pair.other].height;
    let middle = |pairs: &[Pair]| pairs.iter().copied().min_by(|a, b| a.distance.total_cmp(&b.distance));

    // Each crossing is found from both of its stretches, and is decided by one. That one goes
    // on top unless the file says otherwise, which is an order that any number of crossings can keep.
    let nodes = Vec::from_iter(crossings.iter().flatten().map(|pair| pair.own));
    let (len, origin) =
        (ring.len(), if ring.is_closed { ground_level(ring, nodes.clone(), stacking.ground) } else { 0 });
    let order = |node: usize| (node + len - origin) % len;
    let mut bridges: Vec<Vec<Pair>> = Vec::new();
    let mut places = Vec::new();
    for pairs in &crossings {
        let Some(middle) =
            middle(pairs).filter(|middle| (order(middle.own) > order(middle.other)) == stacking.later_on_top)
        else {
            continue;
        };
        places.push(ring.nodes[middle.own].at);
        if rise(ring, &middle) > -CLEARLY_ABOVE {
            bridges.push(pairs.clone());
        } else {
            bridges
                .push(pairs.iter().map(|pair| Pair { own: pair.other, other: pair.own, ..*pair }).collect());
        }
    }
    for _ in 0..MOST_ROUNDS {
        let mut settled = true;
        for pairs in &bridges {
            let [deck, road] =
                [Span::of(ring, pairs, |pair| pair.own), Span::of(ring, pairs, |pair| pair.other)];
            let lack = HEADROOM - pairs.iter().map(|pair| rise(ring, pair)).fold(f64::MAX, f64::min);
            if lack > 0.05 {
                settled = false;
                lift(ring, deck, road, lack);
            }
        }
        if settled {
            break;
        }
    }
    changes.extend((!places.is_empty()).then_some(Change::BuiltBridges(places)));
    nodes
}

/// A node with room to come down from the last bridge before passing under the first: the start, if it will do.
fn ground_level(ring: &Ring, mut crossings: Vec<usize>, rank: usize) -> usize {
    crossings.sort_unstable();
    let (Some(&first), Some(&last)) = (crossings.first(), crossings.last()) else { return 0 };
    let round_the_start = [last, first + ring.len()];
    if rank == 0 && (round_the_start[1] - last) as f64 * STEP > 2.0 * RAMP {
        return 0;
    }
    let mut gaps = Vec::from_iter(crossings.array_windows().chain([&round_the_start]));
    gaps.sort_by_key(|[from, to]| to - from);
    gaps.into_iter().nth_back(rank).map_or(0, |[from, to]| (from + to) / 2 % ring.len())
}

/// The nodes of one stretch at a crossing.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Span {
    fn of(ring: &Ring, pairs: &[Pair], node: fn(&Pair) -> usize) -> Self {
        /// At a right angle all pairs share one node of the other stretch, which is as wide as any road.
        const MARGIN: isize = 3;
        let (origin, half) = (node(&pairs[0]), ring.len() as isize / 2);
        let offsets =
            pairs.iter().map(|pair| around(node(pair), half - origin as isize, ring.len()) as isize - half);
        let (least, most) =
            offsets.fold((0, 0), |(least, most), offset| (offset.min(least), offset.max(most)));
        Self { first: ring.index(origin, least - MARGIN), last: ring.index(origin, most + MARGIN) }
    }
}

/// Raises a deck, with ramps that end before they reach the road below it.
fn lift(ring: &mut Ring, deck: Span, road: Span, by: f64) {
    let len = ring.len();
    let onwards = |from: usize, to: usize| (to + len - from) % len;
    for step in 0..=onwards(deck.first, deck.last) {
        ring.nodes[(deck.first + step) % len].height += by;
    }
    let ramps =
        [(deck.last, 1, onwards(deck.last, road.first)), (deck.first, -1, onwards(road.last, deck.first))];
    for (top, direction, room) in ramps {
        let steps = room.min((RAMP / STEP) as usize) as isize;
        let is_closed = ring.is_closed;
        for step in (1..steps)
            .filter(|step| is_closed || (0..len as isize).contains(&(top as isize + direction * step)))
        {
            ring.nodes[around(top, direction * step, len)].height +=
                by * ease(1.0 - step as f64 / steps as f64);
        }
    }
}
