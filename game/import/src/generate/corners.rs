//! Turns a rough shape into a road: varies its corners, rounds them, and puts esses, chicanes and jumps between them.

use super::circuit::{any_straight, tip};
use super::dice::Dice;
use super::plan::{Node, Plan, Role, towards};
use super::style::{Design, Form};

/// Each thing that is wanted is tried in so many places.
const TRIES: usize = 8;
/// The road is straight for this many metres on each side of a jump, since it may be driven either way.
const LANDING: f64 = 75.0;
/// From a gap to the boost pad on each side of it, and the straight road beyond that, m.
const RUN_UP: [f64; 2] = [70.0, 50.0];
/// A straight of more than this many metres gets a height of its own.
const LONG_STRAIGHT: f64 = 260.0;

type Addition = fn(&mut Dice, &Design, &mut Plan) -> bool;

pub(super) fn refine(dice: &mut Dice, design: &Design, plan: &mut Plan) {
    let style = design.style;
    if style.form == Form::Oval {
        return round(plan);
    }
    // Those that need the most room go first.
    let additions: [(_, Addition); 6] = [
        (style.gaps, gap),
        (style.jumps, jump),
        (style.sweepers, sweeper),
        (style.chicanes, chicane),
        ([0, 1], long_straight),
        (style.esses, esses),
    ];
    for (count, add) in additions {
        for _ in 0..dice.count(count) {
            (0..TRIES).any(|_| add(dice, design, plan));
        }
    }
    let is_street = matches!(style.form, Form::Blocks | Form::Streets);
    // Backwards, so that what is inserted does not move the nodes that are still to come.
    for i in (0..plan.nodes.len()).rev() {
        let is_plain = plan.nodes[i].role == Role::Corner && plan.nodes[i].radius == design.tightest_radius();
        if is_plain && dice.chance(if is_street { 0.12 } else { 0.4 }) {
            _ = dice.chance(0.5) && loop_out(dice, design, plan, i) || double_apex(dice, design, plan, i);
        }
    }
    for i in (0..plan.links()).rev() {
        if dice.chance(style.bending) {
            (0..3).any(|_| bend(dice, design, plan, i));
        }
    }
    round(plan);
    for i in (0..plan.links()).rev() {
        let straight = plan.straight(i);
        if straight.length > LONG_STRAIGHT {
            plan.try_insert(i, [Node::mark(straight.at(straight.length / 2.0, 0.0), Role::Level, 0.0)]);
        }
    }
}

/// Grows all the arcs together, so that neighbours share the room between them.
fn round(plan: &mut Plan) {
    let mut grown = plan.clone();
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for i in 0..grown.nodes.len() {
            let Node { radius, wanted_radius, .. } = grown.nodes[i];
            let larger = (radius * 1.05).ceil();
            if radius > 0.0 && larger <= wanted_radius {
                grown.nodes[i].radius = larger;
                match grown.has_room(i) {
                    true => is_growing = true,
                    false => grown.nodes[i].radius = radius,
                }
            }
        }
    }
    if grown.is_sound() {
        return *plan = grown;
    }
    // Some arc cuts across another stretch.
    for (i, node) in grown.nodes.iter().enumerate() {
        let least = plan.nodes[i].radius;
        let mut radii = [1.0, 0.7, 0.45].map(|share| (node.radius * share).round()).into_iter();
        radii.any(|radius| radius <= least || plan.try_change(|nodes| nodes[i].radius = radius));
    }
}

/// Gives a corner most of the room on each side of it, before anything else takes that.
fn sweeper(dice: &mut Dice, design: &Design, plan: &mut Plan) -> bool {
    let room = |i: usize| plan.straight(plan.index(i, -1)).length.min(plan.straight(i).length);
    let suits = |i: usize| plan.nodes[i].role == Role::Corner && (40.0..150.0).contains(&plan.turn(i).abs());
    let worth = |i: usize| if suits(i) { room(i) - 100.0 * design.style.scale } else { 0.0 };
    let Some(i) = dice.weighted((0..plan.nodes.len()).map(worth)) else { return false };
    let half_turn = towards(plan.turn(i).abs() / 2.0);
    let fitting = room(i) * dice.within([0.5, 0.85]) * half_turn.x / half_turn.y;
    let radius = fitting.min(design.scaled(dice, [150.0, 380.0])).round();
    radius > 2.0 * plan.nodes[i].radius && plan.try_change(|nodes| nodes[i].radius = radius)
}

/// Keeps the longest straight from being bent.
fn long_straight(_: &mut Dice, design: &Design, plan: &mut Plan) -> bool {
    let straights = (0..plan.links()).map(|i| (i, plan.straight(i)));
    let Some((i, straight)) = straights.max_by(|a, b| a.1.length.total_cmp(&b.1.length)) else {
        return false;
    };
    let reserved = (0.35 * straight.length).min(design.style.main_straight / 2.0);
    straight.length > LONG_STRAIGHT
        && plan.try_insert(i, [Node::mark(straight.at(straight.length / 2.0, 0.0), Role::Level, reserved)])
}

/// Makes two corners of one, so that it tightens, opens or has two apexes.
fn double_apex(dice: &mut Dice, design: &Design, plan: &mut Plan, i: usize) -> bool {
    let corner = plan.nodes[i];
    let sides = [plan.straight(plan.index(i, -1)), plan.straight(i)];
    if plan.turn(i).abs() < 60.0 || sides.iter().any(|side| side.length < 60.0 * design.style.scale) {
        return false;
    }
    let [before, after] = [-1, 1].map(|by| {
        let side = plan.node(i, by).at - corner.at;
        corner.at + side.clamp_length_max(420.0 * design.style.scale) * dice.within([0.15, 0.45])
    });
    let mut tips = [before, after].map(|at| tip(dice, design, at));
    tips[dice.count([0, 1])].wanted_radius *= 2.0;
    plan.try_replace(i, tips)
}

/// Swings wide before or after a sharp corner, and goes round it in one long loop.
fn loop_out(dice: &mut Dice, design: &Design, plan: &mut Plan, i: usize) -> bool {
    let (corner, turn) = (plan.nodes[i].at, plan.turn(i));
    if turn.abs() < 95.0 {
        return false;
    }
    let way = if dice.chance(0.5) { 1 } else { -1 };
    let ahead = (corner - plan.node(i, -way).at).normalize_or_zero();
    let inward = ahead.perp() * turn.signum() * way as f64;
    let size = design.tightest_radius() + design.scaled(dice, [15.0, 55.0]);
    let places = [(-3.2, 0.0), (-1.2, -1.5), (0.7, -0.6), (0.1, 1.3)];
    let mut tips = places.map(|(on, aside)| {
        let at = corner + (ahead * (on + dice.about(0.2)) + inward * (aside + dice.about(0.2))) * size;
        Node::corner(at, design.tightest_radius(), 1.3 * size)
    });
    tips[0].at = (corner + ahead * places[0].0 * size).round();
    if way < 0 {
        tips.reverse();
    }
    plan.try_replace(i, tips)
}

/// Makes a kink or one long curve of the straight after node `i`, or two curves in opposite ways.
fn bend(dice: &mut Dice, design: &Design, plan: &mut Plan, i: usize) -> bool {
    let straight = plan.straight(i);
    if straight.length < 230.0 * design.style.scale {
        return false;
    }
    let is_double = straight.length > 480.0 * design.style.scale && dice.chance(0.5);
    let (places, side): (&[(f64, f64)], _) =
        (if is_double { &[(0.3, 0.6), (0.7, -0.6)] } else { &[(0.5, 1.0)] }, dice.sign());
    let tips = places.iter().map(|&(share, aside)| {
        let aside = aside * side * dice.within([0.06, 0.2]);
        let at = straight.at(straight.length * (share + dice.about(0.12)), straight.length * aside);
        Node::corner(at, 2.0 * design.tightest_radius(), design.scaled(dice, [150.0, 900.0]))
    });
    plan.try_insert(i, Vec::from_iter(tips))
}

/// Left and right, one into the next.
fn esses(dice: &mut Dice, design: &Design, plan: &mut Plan) -> bool {
    let (count, pitch) = (dice.count([2, 4]), 25.0 + design.scaled(dice, [55.0, 105.0]));
    let length = pitch * (count as f64 + 0.5);
    let Some(i) = any_straight(dice, plan, length + 20.0) else { return false };
    let straight = plan.straight(i);
    let (from, mut side) = (dice.within([10.0, straight.length - length - 10.0]), dice.sign());
    let swing = towards(dice.within([28.0, 48.0]));
    let mut places = vec![straight.at(from, 0.0)];
    for bend in 0..count {
        let ahead = pitch * (bend as f64 + 0.75 + dice.about(0.18));
        places.push(
            straight.at(from + ahead, side * pitch / 2.0 * swing.y / swing.x * dice.within([0.6, 1.4])),
        );
        side = -side;
    }
    places.push(straight.at(from + length, 0.0));
    let node =
        |at| Node { role: Role::Esses, ..Node::corner(at, 1.5 * design.tightest_radius(), 2.0 * pitch) };
    plan.try_insert(i, places.into_iter().map(node))
}

/// A sharp step aside near the end of a straight. The road comes back at once, or makes for the next corner.
fn chicane(dice: &mut Dice, design: &Design, plan: &mut Plan) -> bool {
    let radius = design.tightest_radius();
    let (step, aside) = (radius * dice.within([1.1, 1.8]), radius * dice.within([1.3, 1.9]) * dice.sign());
    let is_bus_stop = dice.chance(0.45);
    let length = if is_bus_stop { 2.0 * step + 2.2 * radius } else { step };
    let Some(i) = any_straight(dice, plan, length + 170.0 * design.style.scale) else { return false };
    let straight = plan.straight(i);
    let from = (straight.length - length) * dice.within([0.45, 0.8]);
    let places = [(0.0, 0.0), (step, aside), (length - step, aside), (length, 0.0)];
    let node = |&(ahead, aside): &(f64, f64)| Node {
        role: Role::Chicane,
        ..Node::corner(straight.at(from + ahead, aside), radius, 1.5 * radius)
    };
    plan.try_insert(i, places[..if is_bus_stop { 4 } else { 2 }].iter().map(node))
}

fn jump(dice: &mut Dice, _: &Design, plan: &mut Plan) -> bool {
    let Some(i) = any_straight(dice, plan, 2.0 * LANDING + 30.0) else { return false };
    let straight = plan.straight(i);
    plan.try_insert(i, [Node::mark(straight.at(straight.length / 2.0, 0.0), Role::Jump, LANDING)])
}

fn gap(dice: &mut Dice, _: &Design, plan: &mut Plan) -> bool {
    let [to_pad, beyond] = RUN_UP;
    let Some(i) = any_straight(dice, plan, 2.0 * (to_pad + beyond) + 60.0) else { return false };
    let straight = plan.straight(i);
    let mark =
        |ahead, role, reserved| Node::mark(straight.at(straight.length / 2.0 + ahead, 0.0), role, reserved);
    plan.try_insert(
        i,
        [mark(-to_pad, Role::Boost, beyond), mark(0.0, Role::Gap, 0.0), mark(to_pad, Role::Boost, beyond)],
    )
}
