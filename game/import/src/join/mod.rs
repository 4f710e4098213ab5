//! Picks the lines of a file that may be the circuit, and joins them, since a map often holds it as many pieces.

mod layouts;
mod network;

use glam::DVec2;

use self::layouts::Layouts;
use super::ImportError;
use super::lap::widest_gap;
use super::line::{Line, Origin, median};
use super::nearby::Nearby;
use super::road::{Circuit, Class};

/// Of those that may be the circuit.
const MAX_LINES: usize = 5000;
/// Of the circuits that one map lists.
const MOST_CIRCUITS: usize = 40;

/// A loop, or the longest line that some pieces make.
pub(super) struct Joined {
    pub(super) line: Line,
    /// How many of the file's lines it is made of.
    pub(super) pieces: usize,
    /// It is offered, but another loop on the same roads is plainly the one that is meant.
    pub(super) is_variant: bool,
}

/// The longest drive of a file, or the longest road that its pieces make.
pub(super) fn longest(lines: Vec<Line>) -> Result<Joined, ImportError> {
    let lines = tidied(lines);
    let is_whole = lines.len() == 1 || lines.iter().all(|line| line.origin == Origin::Recorded);
    let whole = |line| Joined { line, pieces: 1, is_variant: false };
    let all = if is_whole { lines.into_iter().map(whole).collect() } else { join(lines)? };
    let measured =
        all.into_iter().filter(|joined| !joined.is_variant).map(|joined| (joined.line.length(), joined));
    measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, joined)| joined).ok_or(ImportError::NoLine)
}

fn tidied(mut lines: Vec<Line>) -> Vec<Line> {
    lines.iter_mut().for_each(|line| line.fixes.dedup_by_key(|fix| fix.at));
    lines.retain(|line| line.fixes.len() > 1);
    with_recordings_joined(without_plans(lines))
}

pub(super) fn join(lines: Vec<Line>) -> Result<Vec<Joined>, ImportError> {
    let lines = tidied(lines);
    let listed = listed_circuits(&lines)?;

    let has = |class| lines.iter().any(|line| line.road.class == class);
    let wanted: &[Class] = match () {
        () if has(Class::Raceway) => &[Class::Raceway, Class::Untagged],
        () if has(Class::Street) || has(Class::Untagged) => &[Class::Street, Class::Untagged],
        () if has(Class::NoRoad) => &[Class::NoRoad],
        () => &[Class::PitLane],
    };
    let (likely, mut rest): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| wanted.contains(&line.road.class));
    let is_raceway = wanted[0] == Class::Raceway;
    rest.retain(|line| line.road.class == Class::Street);
    // A street circuit has raceway only where it leaves the public roads.
    let with_streets = (is_raceway && !rest.is_empty()).then(|| [likely.clone(), rest].concat());
    let layouts = match layouts_of(likely) {
        Ok(layouts) if is_raceway || !layouts.are_countless => layouts,
        _ if !listed.is_empty() => return Ok(listed),
        Ok(_) => return Err(ImportError::ManyRoads),
        Err(error) => return Err(error),
    };
    let nearly_closes = |chain: &Joined| {
        let fixes = &chain.line.fixes;
        fixes[0].at.distance(fixes[fixes.len() - 1].at) <= widest_gap(chain.line.length())
    };
    if let Some(lines) = with_streets
        && listed.is_empty()
        && layouts.loops.is_empty()
        && !layouts.chains.first().is_some_and(nearly_closes)
        && let Ok(mut wider) = layouts_of(lines)
    {
        wider.loops.retain(|joined| joined.line.road.class == Class::Raceway);
        if wider.loops.len() == 1 && !wider.are_countless {
            return Ok(wider.loops);
        }
    }

    let longest_listed = listed.iter().map(|joined| joined.line.length()).fold(0.0, f64::max);
    let others = layouts.loops.into_iter().chain(layouts.chains).map(|joined| Joined {
        is_variant: joined.is_variant || joined.line.length() < 1.05 * longest_listed,
        ..joined
    });
    Ok(listed.into_iter().chain(others).collect())
}

fn layouts_of(lines: Vec<Line>) -> Result<Layouts, ImportError> {
    if lines.len() > MAX_LINES {
        return Err(ImportError::TooManyLines { count: lines.len(), limit: MAX_LINES });
    }
    Ok(Layouts::of(lines))
}

/// The loops of each circuit whose ways the map lists.
fn listed_circuits(lines: &[Line]) -> Result<Vec<Joined>, ImportError> {
    let mut circuits: Vec<&Circuit> = Vec::new();
    for circuit in lines.iter().flat_map(|line| &line.road.circuits) {
        if circuits.len() < MOST_CIRCUITS && !circuits.contains(&circuit) {
            circuits.push(circuit);
        }
    }
    let mut loops = Vec::new();
    for circuit in circuits {
        let is_member =
            |line: &&Line| line.road.class != Class::PitLane && line.road.circuits.contains(circuit);
        let mut members = Vec::from_iter(lines.iter().filter(is_member).cloned());
        let mut own = layouts_of(members.clone())?.loops;
        if own.is_empty() {
            // A race closes the streets, and may run against their traffic.
            members.iter_mut().for_each(|line| line.road.is_one_way &= line.road.class != Class::Street);
            own = layouts_of(members)?.loops;
        }
        own.iter_mut().for_each(|joined| joined.line.name = circuit.name.clone().or(joined.line.name.take()));
        loops.append(&mut own);
    }
    Ok(loops)
}

/// A planner saves the points that were clicked as a route, and the road between them as a track.
fn without_plans(mut lines: Vec<Line>) -> Vec<Line> {
    /// A click is within this distance of the road, m.
    const REACH: f64 = 100.0;
    if lines.iter().any(|line| line.origin == Origin::Planned) {
        let tracks = lines.iter().filter(|line| line.origin != Origin::Planned);
        let nearby = Nearby::new(tracks.flat_map(|line| &line.fixes).map(|fix| fix.at), REACH / 2.0);
        lines.retain(|line| {
            let on_a_track = line.fixes.iter().filter(|fix| nearby.around(fix.at).next().is_some());
            line.origin != Origin::Planned || on_a_track.count() * 5 < line.fixes.len() * 4
        });
    }
    lines
}

/// A lap timer may write each lap as a line of its own.
fn with_recordings_joined(mut lines: Vec<Line>) -> Vec<Line> {
    /// From the end of one to the start of the next, m.
    const PAUSE: f64 = 200.0;
    // Such lines may have no times. They show by all starting and ending near one place, but none where it began.
    let (start, usual) = (
        lines.first().map(|line| line.fixes[line.fixes.len() - 1].at),
        median(lines.iter().map(Line::length)),
    );
    let is_lap = |line: &Line| {
        let ends = [line.fixes[0].at, line.fixes[line.fixes.len() - 1].at];
        let is_near = |at: &DVec2| start.is_some_and(|start| at.distance(start) < PAUSE / 2.0);
        let is_usual =
            usual.is_some_and(|usual| usual > 2.0 * PAUSE && (line.length() / usual - 1.0).abs() < 0.1);
        line.road.class == Class::Untagged && ends[0] != ends[1] && ends.iter().all(is_near) && is_usual
    };
    if lines.iter().filter(|line| is_lap(line)).count() >= (lines.len() / 2).max(3) {
        lines.iter_mut().for_each(|line| line.origin = Origin::Recorded);
    }
    lines.dedup_by(|next, kept| {
        let follows = [next.origin, kept.origin] == [Origin::Recorded; 2]
            && kept.fixes[kept.fixes.len() - 1].at.distance(next.fixes[0].at) < PAUSE;
        if follows {
            kept.fixes.append(&mut next.fixes);
        }
        follows
    });
    lines
}
