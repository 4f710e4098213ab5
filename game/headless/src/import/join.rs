//! Joins lines whose ends meet, since a map often holds a circuit as many pieces, in any order.

use glam::DVec2;

use super::ImportError;
use super::line::{Line, distances, fix_at, length};
use super::nearby::Nearby;

/// Two ends this close are one place, m.
const MEETING: f64 = 15.0;
/// At a junction, a right angle counts as an end so many metres further away.
const TURN_COST: f64 = 3.0;
const MAX_LINES: usize = 5000;

/// One end of a line.
#[derive(Clone, Copy)]
struct End {
    at: DVec2,
    /// The direction in which the line runs out of this end.
    outwards: DVec2,
}

pub(super) fn join(mut lines: Vec<Line>) -> Result<Vec<Line>, ImportError> {
    lines.iter_mut().for_each(|line| line.fixes.dedup_by_key(|fix| fix.at));
    lines.retain(|line| line.fixes.len() > 1);
    if lines.len() > MAX_LINES {
        let problem = format!(
            "it has {} lines, and at most {MAX_LINES} are read; export only the circuit",
            lines.len()
        );
        return Err(ImportError::Unreadable(problem));
    }
    let is_closed = |line: &Line| {
        let [first, last] = ends(line);
        first.at.distance(last.at) < MEETING.min(line.length() / 4.0)
    };
    let (mut joined, open): (Vec<_>, Vec<_>) = lines.into_iter().partition(is_closed);
    let open = without_copies(open);
    let mut network = Network::new(&open);

    let lengths = Vec::from_iter(open.iter().map(Line::length));
    let mut longest_first = Vec::from_iter(0..open.len());
    longest_first.sort_by(|&a, &b| lengths[b].total_cmp(&lengths[a]));
    // Loops are looked for first without the dead ends, which would lead a chain astray.
    let dead_ends = network.set_dead_ends_aside();
    for only_loops in [true, false] {
        let mut unclosed = Vec::new();
        for &seed in &longest_first {
            match network.chain_from(seed) {
                Some((chain, closed)) if closed || !only_loops => joined.push(assemble(&open, chain, closed)),
                Some((chain, _)) => unclosed.extend(chain.iter().map(|end| end / 2)),
                None => {}
            }
        }
        dead_ends.iter().chain(&unclosed).for_each(|&line| network.free[line] = true);
    }
    Ok(joined)
}

/// A file often has one line twice, as a route and as a track. Joined, they would lead there and back.
fn without_copies(lines: Vec<Line>) -> Vec<Line> {
    /// So much nearer than its length a copy runs to its original, so that two short pieces in a row differ.
    const LIKENESS: f64 = 0.02;
    let waypoints = |line: &Line| {
        let along = distances(&line.fixes);
        let total = along[along.len() - 1];
        (
            MEETING.min(total * LIKENESS),
            [0.0, 0.3, 0.7, 1.0].map(|share| fix_at(&line.fixes, &along, total * share).at),
        )
    };
    let all = Vec::from_iter(lines.iter().map(waypoints));
    let nearby = Nearby::new(all.iter().map(|(_, places)| places[0]), MEETING);
    let is_copy = |index: usize| {
        let (reach, places) = all[index];
        let mut earlier = nearby.around(places[0]).flatten().filter(|&&other| other < index);
        earlier.any(|&other| places.iter().zip(all[other].1).all(|(own, other)| own.distance(other) < reach))
    };
    lines.into_iter().enumerate().filter(|(index, _)| !is_copy(*index)).map(|(_, line)| line).collect()
}

fn ends(line: &Line) -> [End; 2] {
    let last = line.fixes.len() - 1;
    [(0, 1), (last, last - 1)].map(|(end, inner)| {
        let at = line.fixes[end].at;
        End { at, outwards: (at - line.fixes[inner].at).normalize_or_zero() }
    })
}

/// Line `n` has the ends `2n` and `2n + 1`, so `end ^ 1` is the other end of the same line.
struct Network {
    ends: Vec<End>,
    nearby: Nearby,
    free: Vec<bool>,
}

impl Network {
    fn new(lines: &[Line]) -> Self {
        let ends: Vec<End> = lines.iter().flat_map(ends).collect();
        let nearby = Nearby::new(ends.iter().map(|end| end.at), MEETING);
        Self { ends, nearby, free: vec![true; lines.len()] }
    }

    /// The ends of other free lines that meet this one.
    fn meeting(&self, end: usize) -> impl Iterator<Item = usize> + '_ {
        let at = self.ends[end].at;
        self.nearby.around(at).flatten().copied().filter(move |&other| {
            other / 2 != end / 2 && self.free[other / 2] && self.ends[other].at.distance(at) < MEETING
        })
    }

    fn set_dead_ends_aside(&mut self) -> Vec<usize> {
        let (mut dead, mut suspects) = (Vec::new(), Vec::from_iter(0..self.ends.len()));
        while let Some(end) = suspects.pop() {
            if self.free[end / 2] && self.meeting(end).next().is_none() {
                self.free[end / 2] = false;
                dead.push(end / 2);
                suspects.extend(self.meeting(end ^ 1));
            }
        }
        dead
    }

    fn cost(&self, from: usize, to: usize) -> f64 {
        let (from, to) = (self.ends[from], self.ends[to]);
        from.at.distance(to.at) + TURN_COST * (1.0 + from.outwards.dot(to.outwards))
    }

    /// The ends by which a chain enters each of its lines, and whether it closes.
    fn chain_from(&mut self, seed: usize) -> Option<(Vec<usize>, bool)> {
        std::mem::take(&mut self.free[seed]).then_some(())?;
        let mut chain = vec![2 * seed];
        for _ in ["onwards", "backwards"] {
            loop {
                let (first, last) = (chain[0], chain[chain.len() - 1] ^ 1);
                let closes = chain.len() > 1 && self.ends[last].at.distance(self.ends[first].at) < MEETING;
                let ways = closes.then_some(first).into_iter().chain(self.meeting(last));
                match ways.min_by(|&a, &b| self.cost(last, a).total_cmp(&self.cost(last, b))) {
                    Some(next) if next == first => return Some((chain, true)),
                    Some(next) => {
                        self.free[next / 2] = false;
                        chain.push(next);
                    }
                    None => break,
                }
            }
            turn_round(&mut chain);
        }
        Some((chain, false))
    }
}

fn turn_round(chain: &mut [usize]) {
    chain.reverse();
    chain.iter_mut().for_each(|end| *end ^= 1);
}

/// The line runs the way that most of it was drawn, and a loop starts with its earliest piece.
fn assemble(lines: &[Line], mut chain: Vec<usize>, closed: bool) -> Line {
    let along = |end: &usize| length(&lines[end / 2].fixes) * if end.is_multiple_of(2) { 1.0 } else { -1.0 };
    if chain.iter().map(along).sum::<f64>() < 0.0 {
        turn_round(&mut chain);
    }
    let earliest = (0..chain.len()).min_by_key(|&place| chain[place]).filter(|_| closed);
    chain.rotate_left(earliest.unwrap_or(0));

    let mut fixes = Vec::new();
    for end in &chain {
        let from = fixes.len();
        fixes.extend(&lines[end / 2].fixes);
        if !end.is_multiple_of(2) {
            fixes[from..].reverse();
        }
    }
    // Pieces with names of their own are corners and straights, and none of those names the circuit.
    let mut names = chain.iter().filter_map(|end| lines[end / 2].name.as_deref());
    let name = names.next().filter(|first| names.all(|name| name == *first));
    Line { pieces: chain.len(), ..Line::new(name, fixes) }
}
