//! A circuit's rough shape: a few sides round its main straight, folded until it is long enough.

use std::f64::consts::TAU;

use glam::DVec2;

use super::dice::Dice;
use super::outlines;
use super::plan::{Node, Plan, Role, towards};
use super::style::{Design, Form};

/// Rounding the corners takes about this share from the length.
const LOST_TO_ROUNDING: f64 = 0.1;
const MOST_FOLDS_TRIED: usize = 150;
/// The road is straight for this many metres on each side of a bridge.
const BRIDGE_APPROACH: f64 = 55.0;
/// A shape that is rounder than this is a blob. Real circuits are from 0.1 to 0.45, and a circle is 1.
const ROUNDEST: f64 = 0.42;

/// None if the shape that it began with would not do.
pub(super) fn plan(dice: &mut Dice, design: &Design) -> Option<Plan> {
    if design.style.form == Form::Oval {
        return oval(dice, design);
    }
    let wanted = design.length / (1.0 - LOST_TO_ROUNDING);
    let is_square = design.style.form == Form::Blocks;
    let has_arms = design.style.form != Form::Eight && dice.chance(if is_square { 0.75 } else { 0.6 });
    // Arms are folds already.
    let perimeter = wanted * (1.0 - dice.within(design.style.folding) * if has_arms { 0.55 } else { 1.0 });
    let outline = match design.style.form {
        _ if has_arms => outlines::arms(dice, is_square, 1.7 * design.clearance() / perimeter),
        Form::Blocks => outlines::blocks(dice),
        Form::Eight => outlines::eight(dice),
        _ => outlines::ring(dice),
    };
    let side = if design.style.form == Form::Eight { 0 } else { outlines::long_side(dice, &outline) };
    let tips = outlines::placed(&outline, side, perimeter, dice.sign());
    let mut nodes = Vec::from_iter(tips.iter().map(|&at| tip(dice, design, at)));
    let main_straight = tips[0].distance(tips[tips.len() - 1]);
    let reserved = (main_straight * dice.within([0.26, 0.38]))
        .clamp((220.0 * design.style.scale).min(140.0), design.style.main_straight / 2.0);
    nodes.insert(0, Node::mark(DVec2::ZERO, Role::Start, reserved));
    let mut plan = Plan { nodes, is_loop: true, clearance: design.clearance() };
    if design.style.form == Form::Eight {
        mark_crossing(&mut plan)?;
    }
    if !plan.is_sound() {
        return None;
    }
    for _ in 0..MOST_FOLDS_TRIED {
        let spare = wanted - plan.length();
        if spare < 0.04 * wanted {
            cut_corners(dice, design, &mut plan);
            return Some(plan).filter(|plan| roundness(plan) < ROUNDEST);
        }
        match dice.weighted([3.0, 4.0, if design.style.form == Form::Blocks { 0.3 } else { 2.0 }]) {
            Some(0) => finger(dice, design, &mut plan, spare),
            Some(1) => double_back(dice, design, &mut plan, spare),
            _ => dent(dice, design, &mut plan),
        };
    }
    None
}

/// The area inside it, beside that of a circle as long.
fn roundness(plan: &Plan) -> f64 {
    let trace = plan.trace();
    let twice_area: f64 =
        trace.iter().zip(trace.iter().cycle().skip(1)).map(|(a, b)| a.1.perp_dot(b.1)).sum();
    TAU * twice_area.abs() / (plan.length() * plan.length())
}

/// A corner as tight as any may be, which is rounded later.
pub(super) fn tip(dice: &mut Dice, design: &Design, at: DVec2) -> Node {
    Node::corner(at, design.tightest_radius(), design.any_radius(dice))
}

/// Puts a mark on each of the two sides that cross.
fn mark_crossing(plan: &mut Plan) -> Option<()> {
    let count = plan.nodes.len();
    let mut pairs = (0..count).flat_map(|a| (a + 2..count).map(move |b| (a, b)));
    let (a, b, at) = pairs.find_map(|(a, b)| {
        let [(from, side), (other_from, other)] =
            [a, b].map(|i| (plan.nodes[i].at, plan.node(i, 1).at - plan.nodes[i].at));
        let shares = [other, side].map(|line| (other_from - from).perp_dot(line) / side.perp_dot(other));
        shares.iter().all(|share| (0.05..0.95).contains(share)).then(|| (a, b, from + side * shares[0]))
    })?;
    for after in [b, a] {
        plan.nodes.insert(after + 1, Node::mark(at, Role::Crossing, BRIDGE_APPROACH));
    }
    Some(())
}

/// A paperclip, an egg, a rectangle, a triangle, or one with a bent back straight. All turn left.
fn oval(dice: &mut Dice, design: &Design) -> Option<Plan> {
    let long = dice.within([2.2, 3.6]);
    let (far_side, radius): (&[(f64, f64)], f64) = match dice.count([0, 6]) {
        0 | 6 => (&[(long, 1.0), (0.0, 1.0)], 1.0),
        1 => (&[(long, dice.within([0.55, 0.75])), (0.0, 1.0)], 1.0),
        2 => (&[(long, 1.25), (0.0, 1.25)], 0.42),
        3 => (&[(long * dice.within([0.3, 0.6]), 0.62 * long)], dice.within([0.3, 0.4])),
        4 => (&[(long, 0.8), (long / 2.0, 1.35), (0.0, 0.8)], 1.2),
        _ => (&[(long, 0.8), (long * 0.66, 1.2), (long * 0.34, 1.2), (0.0, 0.8)], 1.0),
    };
    let outline = Vec::from_iter([(0.0, 0.0), (long, 0.0)].iter().chain(far_side).map(|&at| DVec2::from(at)));
    let tips = outlines::placed(&outline, 0, design.length * 1.15, -1.0);
    let unit = 2.0 * tips[0].x / long;
    let corners = tips.iter().map(|&at| Node::corner(at, design.tightest_radius(), unit * radius));
    let nodes = [Node::mark(DVec2::ZERO, Role::Start, 0.2 * unit)].into_iter().chain(corners).collect();
    Some(Plan { nodes, is_loop: true, clearance: design.clearance() }).filter(Plan::is_sound)
}

/// A straight, the likelier the longer it is.
pub(super) fn any_straight(dice: &mut Dice, plan: &Plan, shortest: f64) -> Option<usize> {
    dice.weighted((0..plan.links()).map(|i| plan.straight(i).length - shortest))
}

/// How far a fold reaches, so that it adds no more than is wanted.
fn depth(dice: &mut Dice, design: &Design, spare: f64) -> f64 {
    design.scaled(dice, [170.0, 620.0]).min(0.6 * spare).max(110.0 * design.style.scale)
}

/// Between the two sides of a fold: mostly a hairpin's width, and sometimes a wide loop's.
fn breadth(dice: &mut Dice, design: &Design) -> f64 {
    let span = if dice.chance(0.5) { [0.0, 35.0] } else { [50.0, 190.0] };
    2.0 * design.tightest_radius() + 12.0 + design.scaled(dice, span)
}

/// A turn of up to `most` degrees, by which a fold leans. Streets hardly do.
fn lean(dice: &mut Dice, design: &Design, most: f64) -> DVec2 {
    towards(dice.about(if design.style.form == Form::Blocks { most / 10.0 } else { most }))
}

/// Sends the road off to one side of a straight, and back.
fn finger(dice: &mut Dice, design: &Design, plan: &mut Plan, spare: f64) -> bool {
    let [foot, end] = [breadth(dice, design) + design.scaled(dice, [0.0, 120.0]), breadth(dice, design)];
    let end = if design.style.form == Form::Blocks { foot } else { end };
    let Some(i) = any_straight(dice, plan, foot) else { return false };
    let straight = plan.straight(i);
    let middle = dice.within([foot / 2.0, straight.length - foot / 2.0]);
    let side = dice.sign();
    let out = (straight.along.perp() * side).rotate(lean(dice, design, 50.0));
    let far = straight.at(middle, 0.0) + out * depth(dice, design, spare);
    let across = (-out.perp() * side).rotate(lean(dice, design, 25.0)) * end / 2.0;
    let places = [
        straight.at(middle - foot / 2.0, 0.0),
        far - across,
        far + across,
        straight.at(middle + foot / 2.0, 0.0),
    ];
    // Without one of its feet, a side of the fold runs straight from the corner before or to the one after.
    let (first, last) =
        if design.style.form == Form::Blocks { (0, 3) } else { dice.pick(&[(0, 3), (1, 3), (0, 2)]) };
    plan.try_insert(i, Vec::from_iter(places[first..=last].iter().map(|&at| tip(dice, design, at))))
}

/// Turns a corner into a U, so that the road runs back beside the way that it came before it goes on.
fn double_back(dice: &mut Dice, design: &Design, plan: &mut Plan, spare: f64) -> bool {
    let i = dice.count([0, plan.nodes.len() - 1]);
    if plan.nodes[i].is_mark() || plan.turn(i).abs() < 50.0 {
        return false;
    }
    let way = if dice.chance(0.5) { 1 } else { -1 };
    let corner = plan.nodes[i].at;
    let [back, onward] = [-way, way].map(|by| (plan.node(i, by).at - corner).normalize_or_zero());
    let across = (onward - back * onward.dot(back)).normalize_or_zero();
    let first = corner + across.rotate(lean(dice, design, 20.0)) * breadth(dice, design);
    let reach = depth(dice, design, spare);
    let second = first + back.rotate(lean(dice, design, 14.0)) * reach;
    let mut places = vec![first, second];
    let is_square = design.style.form == Form::Blocks;
    if is_square || dice.chance(0.7) {
        let third = second + across.rotate(lean(dice, design, 25.0)) * breadth(dice, design);
        places.push(third);
        if is_square || dice.chance(0.3) {
            places.push(corner + onward * ((third - corner).dot(across) / onward.dot(across).max(0.1)));
        }
    }
    if way < 0 {
        places.reverse();
    }
    let after = if way < 0 { plan.index(i, -1) } else { i };
    plan.try_insert(after, Vec::from_iter(places.into_iter().map(|at| tip(dice, design, at))))
}

/// Pulls the middle of a straight aside.
fn dent(dice: &mut Dice, design: &Design, plan: &mut Plan) -> bool {
    let Some(i) = any_straight(dice, plan, 220.0 * design.style.scale) else { return false };
    let straight = plan.straight(i);
    let aside = straight.length * dice.within([0.2, 0.6]) * dice.sign();
    let at = straight.at(straight.length * dice.within([0.2, 0.8]), aside);
    plan.try_insert(i, [tip(dice, design, at)])
}

/// Takes a street circuit round the other side of a block or two.
fn cut_corners(dice: &mut Dice, design: &Design, plan: &mut Plan) {
    for _ in 0..if design.style.form == Form::Blocks { 7 } else { 0 } {
        let i = dice.count([1, plan.nodes.len() - 1]);
        let corner = plan.nodes[i].at;
        let [back, onward] = [-1, 1].map(|by| (plan.node(i, by).at - corner) * dice.within([0.25, 0.6]));
        if back.length().min(onward.length()) > 55.0 {
            plan.try_replace(i, [back, back + onward, onward].map(|to| tip(dice, design, corner + to)));
        }
    }
}
