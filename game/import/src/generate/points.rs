//! Makes a file's points of a plan: with heights, widths, banking, surfaces, barriers, jumps and a tunnel.

use glam::DVec2;
use hairpin_content::{BarrierChoice, BarrierKind, PointKeys, Stunt, Surface};

use super::dice::Dice;
use super::heights::heights;
use super::plan::{Plan, Role};
use super::style::{Design, Form, Paving, loose_surfaces};

/// Banking needs this many metres of straight for each degree.
const BANKING_ROOM: f64 = 4.0;
/// A hairpin is this much wider than the road, to pass in, m.
const HAIRPIN_WIDENING: f64 = 2.0;
const TUNNEL_LENGTH: [f64; 2] = [100.0, 320.0];
/// Other roads stay this far from a tunnel, and so clear of the hill over it, m.
const TUNNEL_CLEARANCE: f64 = 55.0;

/// One for each node, and the surface of those that name none.
pub(super) fn points(dice: &mut Dice, design: &Design, plan: &Plan) -> (Vec<PointKeys>, Surface) {
    let heights = heights(dice, design, plan);
    let is_flat = heights.iter().flatten().all(|&height| height == 0.0);
    let point = |(i, height): (usize, Option<f64>)| PointKeys {
        position: position(plan, i).as_vec2(),
        height: height.filter(|_| !is_flat).map(|height| height as f32),
        radius: Some(plan.nodes[i].radius as f32).filter(|&radius| radius > 0.0),
        ..PointKeys::default()
    };
    let mut points = Vec::from_iter(heights.into_iter().enumerate().map(point));
    bank(dice, design, plan, &mut points);
    widen(design, plan, &mut points);
    add_jumps(dice, plan, &mut points);
    guard(design, plan, &mut points);
    if dice.chance(design.style.tunnel) {
        dig_tunnel(dice, plan, &mut points);
    }
    let surface = pave(dice, design, plan, &mut points);
    (points, surface)
}

/// Corners are at whole metres. A mark is put on the line between those on each side of it, to a tenth of a metre.
fn position(plan: &Plan, i: usize) -> DVec2 {
    let node = &plan.nodes[i];
    let corner = |way: isize| {
        (1..plan.nodes.len() as isize).map(|by| plan.node(i, way * by)).find(|node| !node.is_mark())
    };
    let place = match (corner(-1), corner(1)) {
        (Some(before), Some(after)) if node.is_mark() && node.role != Role::Start => {
            let on_line = before.at + (node.at - before.at).project_onto(after.at - before.at);
            (on_line * 10.0).round() / 10.0
        }
        _ => node.at.round(),
    };
    // Adding zero turns -0 into 0.
    place + 0.0
}

fn bank(dice: &mut Dice, design: &Design, plan: &Plan, points: &mut [PointKeys]) {
    let most = dice.within(design.style.banking);
    for (i, node) in plan.nodes.iter().enumerate() {
        let degrees = if design.style.form == Form::Oval && !node.is_mark() {
            most
        } else if node.role == Role::Corner && plan.turn(i).abs() > 45.0 && dice.chance(0.6) {
            let room = plan.run(plan.index(i, -1)).min(plan.run(i));
            (most * dice.within([0.5, 1.0])).min(room / BANKING_ROOM)
        } else {
            0.0
        };
        points[i].banking = Some(degrees.floor() as f32).filter(|&degrees| degrees >= 2.0);
    }
}

fn widen(design: &Design, plan: &Plan, points: &mut [PointKeys]) {
    let start = (plan.is_loop && design.width < 13.0).then_some(0);
    for i in plan.hairpins().flatten().chain(start) {
        points[i].width = Some((design.width + HAIRPIN_WIDENING) as f32);
    }
}

fn add_jumps(dice: &mut Dice, plan: &Plan, points: &mut [PointKeys]) {
    for (node, point) in plan.nodes.iter().zip(points) {
        match node.role {
            Role::Jump => point.jump = Some(dice.count([8, 14]) as f32 / 10.0),
            Role::Gap => point.stunt = Some(Stunt::Gap { length: 2.0 * dice.count([5, 9]) as f32 }),
            Role::Boost => point.flags.boost = true,
            _ => {}
        }
    }
}

/// A street has tyres outside its hairpins. An open road of asphalt has a wall there, and rails outside its bends.
fn guard(design: &Design, plan: &Plan, points: &mut [PointKeys]) {
    let mut put_outside = |i: usize, kind: BarrierKind| {
        let side = if plan.turn(i) > 0.0 { &mut points[i].left } else { &mut points[i].right };
        *side = Some(BarrierChoice::Is(kind));
    };
    let at_hairpins = match design.style.form {
        Form::Blocks | Form::Streets => BarrierKind::TyreWall,
        Form::Winding | Form::Switchbacks if design.style.paving == Paving::Asphalt => {
            let bends = (0..plan.nodes.len()).filter(|&i| plan.turn(i).abs() > 40.0);
            bends.for_each(|i| put_outside(i, BarrierKind::GuardRail));
            BarrierKind::Concrete
        }
        _ => return,
    };
    plan.hairpins().flatten().for_each(|i| put_outside(i, at_hairpins));
}

/// From the beginning of a gentle corner to that of the next, where no other road is near.
fn dig_tunnel(dice: &mut Dice, plan: &Plan, points: &mut [PointKeys]) {
    let (stations, trace) = (plan.stations(), plan.trace());
    let suits = |i: usize| {
        let (arc, node) = (plan.arc_length(i), &plan.nodes[i]);
        let (from, length) = (stations[i] - arc / 2.0, arc + plan.run(i));
        let beyond = |station: f64| (from - station).max(station - from - length);
        let is_clear = |&(_, inside): &(f64, DVec2)| {
            let mut others = trace.iter().filter(|(station, _)| beyond(*station) > 1.5 * TUNNEL_CLEARANCE);
            others.all(|(_, other)| other.distance(inside) > TUNNEL_CLEARANCE)
        };
        node.role == Role::Corner
            && (node.radius >= 50.0 || plan.turn(i).abs() < 50.0)
            && matches!(plan.node(i, 1).role, Role::Corner | Role::Level)
            && (TUNNEL_LENGTH[0]..TUNNEL_LENGTH[1]).contains(&length)
            && trace.iter().filter(|(station, _)| beyond(*station) <= 0.0).step_by(3).all(is_clear)
    };
    if let Some(i) = dice.weighted((0..plan.links()).map(|i| f64::from(suits(i)))) {
        points[i].flags.tunnel = true;
        (points[i].left, points[i].right) = (None, None);
    }
}

/// Returns the track's own surface.
fn pave(dice: &mut Dice, design: &Design, plan: &Plan, points: &mut [PointKeys]) -> Surface {
    let loose = loose_surfaces(design.landscape);
    let (usual, other) = match design.style.paving {
        Paving::Asphalt => return Surface::Asphalt,
        Paving::Mixed => (dice.pick(loose), Surface::Asphalt),
        Paving::Loose if plan.is_loop => return Surface::Dirt,
        Paving::Loose => {
            (dice.pick(loose), if dice.chance(0.3) { Surface::Asphalt } else { dice.pick(loose) })
        }
    };
    // On a circuit the other surface lies round the start line.
    let middle = if plan.is_loop { 0.0 } else { dice.within([0.2, 0.8]) };
    let (half, stations, length) = (dice.within([0.12, 0.24]), plan.stations(), plan.length());
    let last = points.len() - 1;
    for (i, point) in points.iter_mut().enumerate().filter(|_| other != usual) {
        let away = (stations[i] / length - middle).abs();
        let is_grid = plan.is_loop && i == last;
        if is_grid || away < half || plan.is_loop && 1.0 - away < half {
            point.surface = Some(other);
        }
    }
    usual
}
