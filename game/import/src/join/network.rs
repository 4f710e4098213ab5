//! Lines as a network of roads: cut at their junctions, with the turns that can be taken at each.

use std::collections::HashMap;

use glam::DVec2;

use crate::line::{Fix, Line, Origin, distances, fix_at};
use crate::nearby::Nearby;
use crate::road::Class;

/// Two ends this close are one place, m.
const MEETING: f64 = 15.0;
/// And two this close were meant to be the same point, m.
const SAME_POINT: f64 = 0.5;
/// Of loose ends, a right angle counts as so many metres further away.
const TURN_COST: f64 = 3.0;
/// The cosine of a turn that no car takes at a junction.
const DOUBLING_BACK: f64 = -0.7;
/// At one end, and in all.
const MOST_LINKS: usize = 8;
const MOST_PIECES: usize = 20_000;

/// A line, or a part of one between junctions.
pub(super) struct Piece {
    pub(super) line: Line,
    /// Which of the given lines it is from.
    pub(super) source: usize,
    pub(super) length: f64,
}

/// A way from one piece into another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) end: usize,
    /// Low where the road plainly carries on this way.
    pub(super) cost: f64,
}

/// Piece `n` has the ends `2n` and `2n + 1`, so `end ^ 1` is the other end of the same piece.
pub(super) struct Network {
    pub(super) pieces: Vec<Piece>,
    /// From each end, the cheapest first. They take no account of one-way roads.
    pub(super) links: Vec<Vec<Link>>,
}

#[derive(Clone, Copy)]
struct End {
    at: DVec2,
    /// The direction in which the line runs out of this end.
    outwards: DVec2,
}

fn ends(line: &Line) -> [End; 2] {
    let last = line.fixes.len() - 1;
    [(0, 1), (last, last - 1)].map(|(end, inner)| {
        let at = line.fixes[end].at;
        End { at, outwards: (at - line.fixes[inner].at).normalize_or_zero() }
    })
}

fn is_closed(line: &Line) -> bool {
    let [first, last] = ends(line);
    first.at.distance(last.at) < MEETING.min(line.length() / 4.0)
}

impl Network {
    /// Also the lines that are loops by themselves, and that nothing leads into.
    pub(super) fn of(lines: Vec<Line>) -> (Self, Vec<Line>) {
        let (closed, open): (Vec<_>, Vec<_>) =
            cut_at_junctions(lines).into_iter().partition(|piece| is_closed(&piece.line));
        let pieces = without_copies(open);
        let network = Self { links: links(&pieces), pieces };
        (network, closed.into_iter().map(|piece| piece.line).collect())
    }

    /// Whether a piece may be driven from this end.
    pub(super) fn may_enter(&self, end: usize) -> bool {
        end.is_multiple_of(2) || !self.pieces[end / 2].line.road.is_one_way
    }
}

/// A map's road may branch off in the middle of another, with which it then shares a point.
fn cut_at_junctions(lines: Vec<Line>) -> Vec<Piece> {
    let key = |fix: &Fix| fix.at.to_array().map(f64::to_bits);
    // The line that ends at a point, or None if several do.
    let mut ending: HashMap<[u64; 2], Option<usize>> = HashMap::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_closed(line)) {
        for fix in [&line.fixes[0], &line.fixes[line.fixes.len() - 1]] {
            ending.entry(key(fix)).and_modify(|only| *only = None).or_insert(Some(index));
        }
    }
    let is_alone = lines.len() == 1;
    let mut pieces = Vec::new();
    for (source, mut line) in lines.into_iter().enumerate() {
        let is_junction =
            |&i: &usize| ending.get(&key(&line.fixes[i])).is_some_and(|only| *only != Some(source));
        let inner = if is_alone || line.origin == Origin::Recorded { 0..0 } else { 1..line.fixes.len() - 1 };
        let cuts = Vec::from_iter(inner.filter(is_junction).take(MOST_PIECES.saturating_sub(pieces.len())));
        let mut parts = Vec::new();
        for &cut in cuts.iter().rev() {
            let fixes = line.fixes[cut..].to_vec();
            line.fixes.truncate(cut + 1);
            parts.push(Line { fixes, name: line.name.clone(), origin: line.origin, road: line.road.clone() });
        }
        parts.push(line);
        pieces.extend(parts.into_iter().rev().map(|line| Piece { length: line.length(), line, source }));
    }
    pieces
}

/// A file often has one line twice, as a way and in a route. Joined, they would lead there and back.
fn without_copies(pieces: Vec<Piece>) -> Vec<Piece> {
    /// So much nearer than its length a copy runs to its original, so that two short pieces in a row differ.
    const LIKENESS: f64 = 0.02;
    let waypoints = |piece: &Piece| {
        let along = distances(&piece.line.fixes);
        [0.0, 0.15, 0.3, 0.5, 0.7, 0.85, 1.0]
            .map(|share| fix_at(&piece.line.fixes, &along, piece.length * share).at)
    };
    let all = Vec::from_iter(pieces.iter().map(waypoints));
    let nearby = Nearby::new(all.iter().map(|places| places[0]), MEETING);
    // Of two, the one that says more is kept.
    let rank = |index: usize| (!pieces[index].line.road.is_one_way, index);
    let is_copy = |index: usize| {
        let reach = MEETING.min(pieces[index].length * LIKENESS);
        let mut better =
            nearby.around(all[index][0]).flatten().take(200).filter(|&&other| rank(other) < rank(index));
        better.any(|&other| all[index].iter().zip(all[other]).all(|(own, other)| own.distance(other) < reach))
    };
    let copies = Vec::from_iter((0..pieces.len()).map(is_copy));
    pieces.into_iter().zip(copies).filter(|(_, is_copy)| !is_copy).map(|(piece, _)| piece).collect()
}

fn links(pieces: &[Piece]) -> Vec<Vec<Link>> {
    let ends = Vec::from_iter(pieces.iter().flat_map(|piece| ends(&piece.line)));
    let nearby = Nearby::new(ends.iter().map(|end| end.at), MEETING);
    let apart = |a: usize, b: usize| ends[a].at.distance(ends[b].at);
    let straightness = |a: usize, b: usize| -ends[a].outwards.dot(ends[b].outwards);
    let distance = |a, b| apart(a, b) + TURN_COST * (1.0 - straightness(a, b));

    let mut meeting = vec![Vec::new(); ends.len()];
    for (end, own) in ends.iter().enumerate() {
        let near = nearby.around(own.at).flatten().copied().take(200);
        let mut near =
            Vec::from_iter(near.filter(|&other| other / 2 != end / 2 && apart(end, other) < MEETING));
        if near.iter().any(|&other| apart(end, other) < SAME_POINT) {
            near.retain(|&other| apart(end, other) < SAME_POINT);
        } else {
            let nearest = near.iter().map(|&other| distance(end, other)).fold(f64::MAX, f64::min);
            near.retain(|&other| distance(end, other) <= nearest + TURN_COST);
        }
        for (from, to) in near.into_iter().flat_map(|other| [(end, other), (other, end)]) {
            if meeting[from].len() < MOST_LINKS && !meeting[from].contains(&to) {
                meeting[from].push(to);
            }
        }
    }
    let links = meeting.iter().enumerate().map(|(end, others)| {
        let is_junction = others.len() > 1;
        let link = |&other: &usize| {
            let [from, to] = [end, other].map(|end| &pieces[end / 2]);
            let roads = [&from.line.road, &to.line.road];
            // Two ways that a map has side by side, such as a straight and its pit lane, make no hairpin.
            let is_parallel =
                roads.iter().all(|road| road.class != Class::Untagged) && (end ^ other).is_multiple_of(2);
            if straightness(end, other) < DOUBLING_BACK && (is_junction || is_parallel) {
                return None;
            }
            let change =
                0.1 * f64::from(from.source != to.source) + 0.1 * f64::from(from.line.name != to.line.name);
            let choice = if is_junction { 1.0 - straightness(end, other) + change } else { 0.0 };
            Some(Link { end: other, cost: choice + apart(end, other) / MEETING })
        };
        let mut links = Vec::from_iter(others.iter().filter_map(link));
        links.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        links
    });
    links.collect()
}
