//! The loops that can be driven in a network of roads, and the lines that are left over.

use std::collections::{BTreeMap, BTreeSet};

use super::Joined;
use super::network::Network;
use crate::line::Line;
use crate::road::{Class, Road};
use crate::{MAX_LOOPS, MAX_POINTS, RIVAL_SHARE};

/// The search stops after so many steps from one piece, so many in all, or so many loops.
const STEPS_A_PIECE: usize = 200_000;
const MOST_STEPS: usize = 2_000_000;
const MOST_CYCLES: usize = 2000;
/// Loops on the same roads whose lengths differ by less than this share are one layout, give or take a chicane.
const SAME_LAYOUT: f64 = 0.025;
/// A loop that has one name throughout is the circuit, if it has this share of the longest one's length.
const NAMED_SHARE: f64 = 0.85;

pub(super) struct Layouts {
    pub(super) loops: Vec<Joined>,
    /// Lines that do not close, the longest first.
    pub(super) chains: Vec<Joined>,
    /// There are more loops than were looked at, as among a town's streets.
    pub(super) are_countless: bool,
}

/// The ends by which it enters each of its pieces.
struct Cycle {
    ends: Vec<usize>,
    length: f64,
    cost: f64,
}

impl Layouts {
    pub(super) fn of(lines: Vec<Line>) -> Self {
        let (mut network, closed) = Network::of(lines);
        let whole = |line| Joined { line, pieces: 1, is_variant: false };
        let mut loops = Vec::from_iter(closed.into_iter().map(whole));
        if network.pieces.len() == 1 {
            let chains = network.pieces.drain(..).map(|piece| whole(piece.line)).collect();
            return Self { loops, chains, are_countless: false };
        }
        let mut longest_first = Vec::from_iter(0..network.pieces.len());
        longest_first.sort_by(|&a, &b| network.pieces[b].length.total_cmp(&network.pieces[a].length));
        let (cycles, are_countless) = cycles(&network, &longest_first);
        let mut is_in_loop = vec![false; network.pieces.len()];
        cycles.iter().flat_map(|cycle| &cycle.ends).for_each(|end| is_in_loop[end / 2] = true);
        for group in sharing_road(cycles) {
            loops.extend(choices(&network, group, are_countless));
        }
        Self { loops, chains: chains(&network, &longest_first, &is_in_loop), are_countless }
    }
}

fn length(network: &Network, ends: &[usize]) -> f64 {
    ends.iter().map(|end| network.pieces[end / 2].length).sum()
}

/// Every way round that uses no piece twice, and whether the search had to stop.
fn cycles(network: &Network, longest_first: &[usize]) -> (Vec<Cycle>, bool) {
    let mut is_free = vec![true; network.pieces.len()];
    set_dead_ends_aside(network, &mut is_free, Vec::from_iter(0..network.links.len()));
    let (mut cycles, mut seen, mut steps, mut has_stopped) = (Vec::new(), BTreeSet::new(), 0, false);
    for &seed in longest_first {
        if !std::mem::take(&mut is_free[seed]) {
            continue;
        }
        for start in [2 * seed, 2 * seed + 1].into_iter().filter(|&start| network.may_enter(start)) {
            // Each piece on the way, and how many of the links out of it have been tried.
            let mut way = vec![(start, 0)];
            let last_step = MOST_STEPS.min(steps + STEPS_A_PIECE);
            while let Some((end, tried)) = way.last_mut() {
                let is_spent = steps >= last_step || cycles.len() >= MOST_CYCLES;
                has_stopped |= is_spent;
                let Some(link) = network.links[*end ^ 1].get(*tried).filter(|_| !is_spent) else {
                    is_free[*end / 2] = *end != start;
                    way.pop();
                    continue;
                };
                (*tried, steps) = (*tried + 1, steps + 1);
                if link.end == start {
                    steps += way.len();
                    let ends = Vec::from_iter(way.iter().map(|(end, _)| *end));
                    let mut pieces = Vec::from_iter(ends.iter().map(|end| end / 2));
                    pieces.sort_unstable();
                    if seen.insert(pieces) {
                        let cost =
                            way.iter().map(|(end, tried)| network.links[end ^ 1][tried - 1].cost).sum();
                        cycles.push(Cycle { length: length(network, &ends), ends, cost });
                    }
                } else if network.may_enter(link.end) && std::mem::take(&mut is_free[link.end / 2]) {
                    way.push((link.end, 0));
                }
            }
        }
        let neighbours = network.links[2 * seed..2 * seed + 2].iter().flatten().map(|link| link.end);
        set_dead_ends_aside(network, &mut is_free, neighbours.collect());
    }
    (cycles, has_stopped)
}

fn set_dead_ends_aside(network: &Network, is_free: &mut [bool], mut suspects: Vec<usize>) {
    while let Some(end) = suspects.pop() {
        if is_free[end / 2] && !network.links[end].iter().any(|link| is_free[link.end / 2]) {
            is_free[end / 2] = false;
            suspects.extend(network.links[end ^ 1].iter().map(|link| link.end));
        }
    }
}

/// The longest loop with all that share a piece with it, and then the same for the rest.
fn sharing_road(mut cycles: Vec<Cycle>) -> Vec<Vec<Cycle>> {
    let mut groups = Vec::new();
    cycles.sort_by(|a, b| b.length.total_cmp(&a.length));
    while let Some(longest) = cycles.first().filter(|_| groups.len() < MAX_LOOPS) {
        let pieces = BTreeSet::from_iter(longest.ends.iter().map(|end| end / 2));
        let shares = |cycle: &mut Cycle| cycle.ends.iter().any(|end| pieces.contains(&(end / 2)));
        groups.push(cycles.extract_if(.., shares).collect());
    }
    groups
}

/// The likeliest of some loops that share road, of which the first is the longest.
fn choices(network: &Network, mut group: Vec<Cycle>, are_countless: bool) -> Vec<Joined> {
    let longest = group[0].length;
    let is_near_longest = |cycle: &Cycle| cycle.length > longest * (1.0 - SAME_LAYOUT);
    let is_short = |cycle: &Cycle| cycle.length <= longest * RIVAL_SHARE;
    let is_one_road = |cycle: &Cycle| {
        let mut pieces = cycle.ends.iter().map(|end| &network.pieces[end / 2]);
        pieces.next().is_some_and(|first| {
            pieces.all(|piece| {
                piece.source == first.source
                    || piece.line.name.is_some() && piece.line.name == first.line.name
            })
        })
    };
    group.sort_by(|a, b| is_short(a).cmp(&is_short(b)).then(a.cost.total_cmp(&b.cost)));
    let named = Vec::from_iter((0..group.len()).filter(|&i| !is_short(&group[i]) && is_one_road(&group[i])));
    let named = match named[..] {
        [only] if group[only].length >= longest * NAMED_SHARE => Some(only),
        _ => None,
    };
    let best = named.or(group.iter().position(is_near_longest)).unwrap_or(0);
    group[..=best].rotate_right(1);
    let points: usize = group[0].ends.iter().map(|end| network.pieces[end / 2].line.fixes.len()).sum();
    let offered = (MAX_POINTS / points).clamp(2, MAX_LOOPS);
    let joined = group.into_iter().take(offered).enumerate().map(|(index, cycle)| Joined {
        is_variant: index > 0 && !are_countless && (named.is_some() || is_near_longest(&cycle)),
        ..assemble(network, cycle.ends, true)
    });
    joined.collect()
}

/// The lines that the pieces in no loop make. One may be a circuit with a piece missing.
fn chains(network: &Network, longest_first: &[usize], is_in_loop: &[bool]) -> Vec<Joined> {
    let mut is_free = vec![true; network.pieces.len()];
    let mut chains = Vec::new();
    for &seed in longest_first.iter().filter(|&&seed| !is_in_loop[seed]) {
        if !is_free[seed] {
            continue;
        }
        let starts = [2 * seed + 1, 2 * seed].into_iter().filter(|&start| network.may_enter(start));
        let both_ways = starts.map(|start| chain_through(network, start, &is_free));
        let chain =
            both_ways.max_by(|a, b| length(network, a).total_cmp(&length(network, b))).unwrap_or_default();
        let own = Vec::from_iter(chain.iter().copied().filter(|end| !is_in_loop[end / 2]));
        own.iter().for_each(|end| is_free[end / 2] = false);
        if length(network, &own) > length(network, &chain) / 2.0 {
            chains.push((length(network, &chain), chain));
        }
    }
    chains.sort_by(|a, b| b.0.total_cmp(&a.0));
    chains.into_iter().take(MAX_LOOPS).map(|(_, chain)| assemble(network, chain, false)).collect()
}

/// Goes on from a piece, and back from it, by the plainest way that is no dead end if there is one.
fn chain_through(network: &Network, start: usize, is_free: &[bool]) -> Vec<usize> {
    let mut used = BTreeSet::from([start / 2]);
    let mut chain = vec![start];
    for is_backwards in [false, true] {
        loop {
            let is_open = |end: &usize| {
                is_free[end / 2]
                    && !used.contains(&(end / 2))
                    && network.may_enter(end ^ usize::from(is_backwards))
            };
            let ways = network.links[chain[chain.len() - 1] ^ 1].iter().map(|link| link.end).filter(is_open);
            let Some(next) = ways.min_by_key(|end| network.links[end ^ 1].is_empty()) else { break };
            used.insert(next / 2);
            chain.push(next);
        }
        turn_round(&mut chain);
    }
    chain
}

fn turn_round(chain: &mut [usize]) {
    chain.reverse();
    chain.iter_mut().for_each(|end| *end ^= 1);
}

/// With no one-way piece, the line runs the way that most of it was drawn. A loop starts with its earliest piece.
fn assemble(network: &Network, mut chain: Vec<usize>, is_closed: bool) -> Joined {
    let piece = |end: &usize| &network.pieces[end / 2];
    let along = |end: &usize| piece(end).length * if end.is_multiple_of(2) { 1.0 } else { -1.0 };
    let is_one_way = chain.iter().any(|end| piece(end).line.road.is_one_way);
    if !is_one_way && chain.iter().map(along).sum::<f64>() < 0.0 {
        turn_round(&mut chain);
    }
    let earliest = (0..chain.len()).min_by_key(|&place| chain[place]).filter(|_| is_closed);
    chain.rotate_left(earliest.unwrap_or(0));

    let (mut fixes, mut names) = (Vec::new(), BTreeMap::new());
    for end in &chain {
        let from = fixes.len();
        fixes.extend(&piece(end).line.fixes);
        if !end.is_multiple_of(2) {
            fixes[from..].reverse();
        }
        *names.entry(piece(end).line.name.as_deref()).or_insert(0.0) += piece(end).length;
    }
    // Pieces with names of their own are corners and straights, and none of those names the circuit.
    let total = length(network, &chain);
    let least = if names.keys().flatten().count() == 1 { total / 5.0 } else { total / 2.0 };
    let name = names.into_iter().find_map(|(name, length)| name.filter(|_| length > least));
    let first = &piece(&chain[0]).line;
    let is_raceway = chain.iter().any(|end| piece(end).line.road.class == Class::Raceway);
    let road = Road {
        class: if is_raceway { Class::Raceway } else { first.road.class },
        is_one_way,
        circuits: Vec::new(),
    };
    let pieces = BTreeSet::from_iter(chain.iter().map(|end| piece(end).source)).len();
    Joined { line: Line { road, ..Line::new(name, fixes, first.origin) }, pieces, is_variant: false }
}
