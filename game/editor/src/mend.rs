//! Mends a road's faults with as small a change as will do.
//!
//! Each try makes one change and looks again, since that change may have caused another fault. Later tries are bolder.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{ContentError, Edit, RoadProblem, Stunt, TrackDocument};
use hairpin_sim::{Fault, Track};

use crate::rework::Rework;
use crate::stroke::{STEP, TIGHTEST};
use crate::{Ids, Map, bell, draw, rounded, rounded_place, stunts};

const MOST_TRIES: usize = 60;
/// Faults that are within this many metres count as the same one, and the tries on it are counted.
const SAME_FAULT: f32 = 40.0;
const MOST_TRIES_ON_ONE: usize = 9;

/// The edits that mend `fault`, and cause no other. None if no way is found.
pub fn one(document: &TrackDocument, fault: &Fault, ids: &mut Ids) -> Option<Vec<Edit>> {
    let mut others = Track::faults(&document.spec());
    others.retain(|other| !is_same(other, fault));
    let (edits, is_mended) = mend(document, &others, ids);
    is_mended.then_some(edits)
}

/// The edits that mend as many faults as can be, apart from those that are `allowed`.
pub fn all(document: &TrackDocument, allowed: &[Fault], ids: &mut Ids) -> Vec<Edit> {
    mend(document, allowed, ids).0
}

fn is_same(a: &Fault, b: &Fault) -> bool {
    a.is_like(b) && a.place.xz().distance(b.place.xz()) < SAME_FAULT
}

/// Returns the edits that leave the fewest faults, and whether that is none.
fn mend(document: &TrackDocument, allowed: &[Fault], ids: &mut Ids) -> (Vec<Edit>, bool) {
    let (mut document, mut map) = (document.clone(), Map::new(document));
    let (mut edits, mut tried) = (Vec::new(), Vec::<Fault>::new());
    let (mut fewest, mut best) = (usize::MAX, 0);
    for _ in 0..MOST_TRIES {
        let mut faults = Track::faults(&map.spec);
        faults.retain(|fault| !allowed.iter().any(|other| is_same(fault, other)));
        if faults.len() < fewest {
            (fewest, best) = (faults.len(), edits.len());
        }
        let tries_on = |fault: &Fault| tried.iter().filter(|other| is_same(fault, other)).count();
        // The plan is settled before the heights, which depend on it.
        let is_in_height = |fault: &Fault| {
            matches!(fault.problem(), Some(RoadProblem::TooSteep { .. } | RoadProblem::SharpCrest))
        };
        let next =
            faults.into_iter().filter(|fault| tries_on(fault) < MOST_TRIES_ON_ONE).min_by_key(is_in_height);
        let Some(fault) = next else { break };
        let change = change_for(&map, &fault, tries_on(&fault) as f32, ids);
        tried.push(fault);
        if document.apply_all(change.clone()).is_ok() {
            edits.extend(change);
            map = map.after_edits(&document);
        }
    }
    edits.truncate(best);
    (edits, fewest == 0)
}

fn change_for(map: &Map, fault: &Fault, tries: f32, ids: &mut Ids) -> Vec<Edit> {
    let (path, error) = fault.by_road();
    let Some(road) = map.roads.get(path.map_or(0, |path| path + 1)) else { return Vec::new() };
    let mut rework = Rework::new(road);
    let (index, problem) = match *error {
        ContentError::Place { point, problem, .. } => ((point - 1).min(road.nodes.len() - 1), problem),
        ContentError::LapLength { length, shortest, longest } => {
            scale(&mut rework, length.clamp(shortest * 1.5, longest * 0.95) / length.max(1.0));
            return rework.edits();
        }
        _ => return Vec::new(),
    };
    // Where the road crosses itself, the point tells which stretch is meant.
    let near_point =
        |along: f32| road.index_at(along) == index || (road.index_at(along) + 1) % road.nodes.len() == index;
    let away = |along: f32, place: Vec2| {
        place.distance(fault.place.xz()) + if near_point(along) { 0.0 } else { 1e4 }
    };
    let (along, _) = road.cheapest(|_, _| 0.0, |along, slice| away(along, slice.centre.xz()));
    let reach = 30.0 + 15.0 * tries;
    match problem {
        RoadProblem::RepeatedPoint => _ = rework.points.remove(index),
        RoadProblem::CornersOverlap { next, needed, apart } => {
            for index in [index, (next - 1).min(road.nodes.len() - 1)] {
                let radius = &mut rework.points[index].keys.radius;
                *radius =
                    radius.map(|radius| (radius * apart / needed).floor()).filter(|&radius| radius >= 5.0);
            }
        }
        RoadProblem::TooTight { radius, .. } => match &mut rework.points[index].keys.radius {
            Some(own) if tries < 2.0 => *own = (own.max(radius) + 2.0 * tries + 1.0).round(),
            _ => open_corner(&mut rework, along, reach, (radius + 4.0).max(TIGHTEST) + 2.0 * tries, ids),
        },
        RoadProblem::TooSteep { .. } => ease_slopes(&mut rework, along, tries, ids),
        RoadProblem::SharpCrest => round_crest(&mut rework, along, reach),
        RoadProblem::SuddenBanking => {
            for index in round(&rework, along, reach) {
                let banking = &mut rework.points[index].keys.banking;
                *banking = banking.map(|degrees| (degrees * 0.6).trunc()).filter(|&degrees| degrees != 0.0);
            }
        }
        RoadProblem::SuddenWidth => {
            let mean = 2.0 * road.at(along).half_width;
            for index in round(&rework, along, reach) {
                let width = &mut rework.points[index].keys.width;
                *width = Some(rounded(width.unwrap_or(road.width).midpoint(mean)));
            }
        }
        RoadProblem::RunsIntoItself { apart, headroom, .. } => {
            part(&mut rework, along, [apart, headroom], tries, ids)
        }
        RoadProblem::StuntNeedsStraight { .. }
        | RoadProblem::WallRideNeedsArc { .. }
        | RoadProblem::StuntTooNear => {
            return place_again(rework, along, ids);
        }
        RoadProblem::TooMuchLand { .. } => {
            return vec![Edit::Reach((map.spec.reach * 0.7).round().max(30.0))];
        }
        RoadProblem::ArenaTooLarge { limit } => scale(&mut rework, 0.95 * limit / road.length()),
        RoadProblem::Knot => {}
    }
    rework.edits()
}

/// The points within `reach` of a place, and the two that it lies between.
fn round(rework: &Rework, along: f32, reach: f32) -> Vec<usize> {
    let before =
        rework.points.iter().rposition(|point| point.along <= along).unwrap_or(rework.points.len() - 1);
    let is_beside = |index: usize| index == before || Some(index) == rework.beside(before, 1);
    (0..rework.points.len()).filter(|&index| is_beside(index) || rework.apart(index, along) < reach).collect()
}

fn scale(rework: &mut Rework, by: f32) {
    let middle =
        rework.points.iter().map(|point| point.keys.position).sum::<Vec2>() / rework.points.len() as f32;
    for keys in rework.points.iter_mut().map(|point| &mut point.keys) {
        keys.position = rounded_place(middle + (keys.position - middle) * by);
        keys.radius = keys.radius.map(|radius| rounded(radius * by).clamp(5.0, 2000.0));
    }
}

fn open_corner(rework: &mut Rework, along: f32, reach: f32, radius: f32, ids: &mut Ids) {
    let road = rework.road.clone();
    let reach = reach.min(road.length() / 4.0);
    let [from, to] =
        [along - reach, along + reach].map(|end| if road.is_loop { end } else { road.wrapped(end) });
    let places = Vec::from_iter(road.line(from, to - from, STEP).map(|slice| slice.centre.xz()));
    draw::redraw(rework, [from, to - from], &places, [STEP, radius], ids);
}

/// Lengthens the slopes by raising the road at their feet, so that a hill or a bridge keeps its height.
fn ease_slopes(rework: &mut Rework, along: f32, tries: f32, ids: &mut Ids) {
    let reach = 150.0 + 60.0 * tries;
    rework.fill_in(along, reach, ids);
    let slope = rework.gentle_slope(along, reach) * (1.25 - 0.08 * tries);
    let tops = Vec::from_iter(
        round(rework, along, reach)
            .into_iter()
            .map(|index| (rework.points[index].along, rework.height(index))),
    );
    let rises = (0..rework.points.len()).map(|index| {
        let needed = tops
            .iter()
            .map(|&(top, height)| height - slope * rework.apart(index, top))
            .fold(f32::MIN, f32::max);
        (needed - rework.height(index)).max(0.0)
    });
    rework.raise(&Vec::from_iter(rises));
    if tries >= 2.0 {
        lower_crests(rework, along, SAME_FAULT);
    }
}

fn round_crest(rework: &mut Rework, along: f32, reach: f32) {
    let mut rises = vec![0.0; rework.points.len()];
    for index in round(rework, along, reach) {
        let [Some(before), Some(after)] = [-1, 1].map(|by| rework.beside(index, by)) else { continue };
        let [back, on] = [before, after].map(|other| rework.apart(other, rework.points[index].along));
        let level = (rework.height(before) * on + rework.height(after) * back) / (back + on).max(0.1);
        rises[index] = (level - rework.height(index)) / 2.0;
    }
    rework.raise(&rises);
    lower_crests(rework, along, reach);
}

fn lower_crests(rework: &mut Rework, along: f32, reach: f32) {
    for index in round(rework, along, reach) {
        let keys = &mut rework.points[index].keys;
        if keys.stunt.is_none() {
            keys.jump = keys.jump.map(|height| rounded(height * 0.75));
        }
    }
}

/// Where two stretches cross, one becomes a bridge. Where they only touch, they move apart.
fn part(rework: &mut Rework, along: f32, [apart, headroom]: [f32; 2], tries: f32, ids: &mut Ids) {
    /// A curl that is shorter has no room for a bridge's slopes, and is cut out, m.
    const SHORTEST_CURL: f32 = 110.0;
    /// They are looked at this far each way, to see whether they cross, m.
    const LOOK: f32 = 60.0;
    let road = rework.road.clone();
    // The nearest place on another stretch: on one of the same level, or else on the one that passes `within`.
    let other_than = |own: f32, within: Option<f32>| {
        let place = road.at(own).centre;
        let away = |centre: Vec3| centre.xz().distance(place.xz());
        let cost = |along: f32, centre: Vec3| {
            let is_other = road.offset(own, along).abs() > 1.5 * away(centre) + STEP;
            let is_level = (centre.y - place.y).abs() < headroom + 0.2;
            let is_meant = within.map_or(is_level, |near| road.offset(near, along).abs() < 1.5 * LOOK);
            if is_other && is_meant { away(centre) } else { f32::MAX }
        };
        road.cheapest(|middle, radius| away(middle) - radius, |along, slice| cost(along, slice.centre))
    };
    // The fault is where they first touch. They are closest a little further on.
    let first = other_than(along, None).0;
    let near = (-8..=12)
        .map(|step| road.wrapped(along + step as f32 * STEP))
        .map(|own| (own, other_than(own, Some(first))));
    let Some((own, (other, gap))) = near.min_by(|a, b| a.1.1.total_cmp(&b.1.1)) else { return };
    let side = |by: f32| {
        let place = road.place_at(own + by);
        let beside = other_than(road.wrapped(own + by), Some(other)).0;
        road.heading_at(beside).perp_dot(place - road.place_at(beside))
    };
    let separation = road.offset(own, other);
    let look = LOOK.min(separation.abs() / 3.0);
    let crosses = gap < STEP && side(-look) * side(look) < 0.0;

    if separation.abs() < SHORTEST_CURL && (crosses || tries >= 2.0) {
        let from = if separation > 0.0 { own } else { other };
        let ends = [road.place_at(from), road.place_at(from + separation.abs())];
        draw::redraw(rework, [from, separation.abs()], &ends, [STEP, TIGHTEST], ids);
    } else if crosses || tries >= 4.0 {
        let above = road.at(own).centre.y - road.at(other).centre.y;
        // Two bridges that are close cannot go over and under in turn, so in the end the later stretch is always on top.
        let is_own_on_top = if above.abs() > 0.5 && tries < 2.0 { above > 0.0 } else { own > other };
        let (top, above) = if is_own_on_top { (own, above) } else { (other, -above) };
        let rise = headroom + 1.0 + 0.3 * tries - above;
        let slant = road.heading_at(own).perp_dot(road.heading_at(other)).abs().max(0.25);
        let flat = (apart / slant + 4.0).min(separation.abs() / 4.0);
        let reach = (rise / rework.gentle_slope(top, 150.0)).max(50.0).min(separation.abs() - 2.0 * flat);
        rework.fill_in(top, flat + reach, ids);
        [-flat, flat].into_iter().for_each(|by| _ = rework.point_at(top + by, ids));
        rework.lift(top, rise.max(1.0), flat, reach);
    } else {
        let across = road.heading_at(other).perp();
        let towards = across * (side(-look) + side(0.0) + side(look)).signum();
        let push = (apart + 6.0 + 3.0 * tries - gap) / 2.0;
        for along in [own, other] {
            rework.fill_in(along, LOOK, ids);
            rework.point_at(along, ids);
        }
        for point in &mut rework.points {
            let [from_own, from_other] =
                [own, other].map(|at| bell(road.offset(at, point.along), 15.0, LOOK + 3.0 * push));
            if from_own != from_other {
                point.keys.position =
                    rounded_place(point.keys.position + towards * push * (from_own - from_other));
            }
        }
    }
}

/// Takes the stunt at a place off, and puts it on the nearest piece of road that can be shaped for it.
fn place_again(mut rework: Rework, along: f32, ids: &mut Ids) -> Vec<Edit> {
    let with_stunts = (0..rework.points.len()).filter(|&index| rework.points[index].keys.stunt.is_some());
    let Some(index) = with_stunts.min_by(|&a, &b| rework.apart(a, along).total_cmp(&rework.apart(b, along)))
    else {
        return Vec::new();
    };
    let (along, keys) = (rework.points[index].along, &mut rework.points[index].keys);
    let Some(stunt) = keys.stunt.take() else { return Vec::new() };
    keys.jump.take_if(|_| matches!(stunt, Stunt::Gap { .. }));
    let mut offsets = (0..30).flat_map(|step| [20.0, -20.0].map(|by| by * step as f32));
    let placed = offsets.find_map(|by| {
        let (along, mut rework) = (rework.road.wrapped(along + by), rework.clone());
        stunts::place(&mut rework, stunt, along, ids).ok().map(|()| rework.edits())
    });
    placed.unwrap_or_default()
}
