//! A goal: a lit frame in the wall, on a padded sill that covers the barrier, with a net and its team's sign behind.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Decal, DecalShape, Finish, Material, MeshData, Rgb};
use hairpin_sim::{Arena, Team};

use super::Fixtures;
use crate::scenery::matte;
use crate::team_sign;

const FRAME: Finish = Material::Gloss.of(Rgb::hex(0xf4f2ec));
const CASING: Finish = matte(0x222833);
/// In metres.
const DEPTH: f32 = 2.8;
const POST_RADIUS: f32 = 0.36;
const PAD_WIDTH: f32 = 2.4;
/// The sill stands this far out from the wall, and this far over it.
const PROUD: f32 = 0.12;
/// What is built goes this far down, so that it can stand on a slope.
const FOOTING: f32 = 4.0;

pub(super) fn add(fixtures: &mut Fixtures, arena: &Arena, team: Team, wall_height: f32) {
    let (goal, colour) = (arena.pitch().goal_of(team), team_sign::colour(team));
    let (right, half, top) =
        (Vec3::Y.cross(goal.facing), goal.half_width + POST_RADIUS, goal.height + POST_RADIUS);
    // Right of the middle, up, and into the pitch.
    let at = |x: f32, y: f32, z: f32| goal.centre + right * x + Vec3::Y * y + goal.facing * z;
    // The same, measured from the wall, which may curve.
    let on_wall = |x: f32, y: f32, z: f32| {
        let run = arena.run_to_wall(at(x, 0.0, half).xz(), -goal.facing.xz());
        at(x, y, z + if run > 0.0 { (half - run).max(-DEPTH / 2.0) } else { 0.0 })
    };
    let (mesh, sill) = (&mut fixtures.standing, wall_height + PROUD);
    let glow = |level: f32| Material::Glow.of(colour * level);

    let pads = (2.0 * half / PAD_WIDTH).round().max(1.0) as u16;
    for pad in 0..pads {
        let [a, b] = [pad, pad + 1].map(|edge| half * (2.0 * f32::from(edge) / f32::from(pads) - 1.0));
        let front = |x, y| on_wall(x, y, PROUD);
        let outline = [front(a, sill), front(b, sill), at(b, sill, -DEPTH), at(a, sill, -DEPTH)];
        mesh.prism(
            &outline,
            Vec3::NEG_Y * FOOTING,
            Material::Matte.of(colour * [0.85, 0.7][usize::from(pad % 2)]),
        );
        let across = (front(b, 0.0) - front(a, 0.0)).normalize_or(right);
        let middle = front(a, sill / 2.0).midpoint(front(b, sill / 2.0)) + goal.facing * 0.02;
        sign(mesh, team, middle, across * sill * 0.3, matte(0xf4f2ec));
    }

    let corners = [(-half, -1.0), (-half, top), (half, top), (half, -1.0)];
    let mouth = corners.map(|(x, y)| on_wall(x, y, 0.0));
    let back = corners.map(|(x, y)| at(x, y, -DEPTH));
    let mut frame = MeshData::new();
    for (front, rear) in mouth.windows(2).zip(back.windows(2)) {
        frame.tube([front[0], front[1]], [POST_RADIUS; 2], 10, FRAME);
        frame.tube([rear[0], rear[1]], [0.16; 2], 6, glow(0.35));
        // A strip of light outside the white, which is what shows from the far end.
        let outwards = (front[1] - front[0]).normalize_or_zero().cross(-goal.facing) * (POST_RADIUS + 0.3);
        frame.tube([front[0] + outwards, front[1] + outwards], [0.42; 2], 6, glow(0.42));
        fixtures.nets.push(net([front[0], front[1], rear[1], rear[0]]));
    }
    for corner in [1, 2] {
        frame.ellipsoid(mouth[corner], Vec3::splat(POST_RADIUS * 2.9), 10, glow(0.42));
        frame.tube([mouth[corner], back[corner]], [0.14; 2], 6, FRAME);
    }
    frame.smooth(1.2);
    mesh.merge(&frame);

    // A backboard, so that the goal stands out from whatever is behind it.
    let board = [vec2(-half, -FOOTING), vec2(half, -FOOTING), vec2(half, top), vec2(-half, top)];
    mesh.prism(&board.map(|it| at(it.x, it.y, -DEPTH - 0.1)), -goal.facing * 0.3, CASING);
    let first = mesh.vertices.len();
    mesh.polygon(&board.map(|it| at(it.x, it.y.max(sill), -DEPTH - 0.05)), glow(0.0));
    for (vertex, level) in mesh.vertices[first..].iter_mut().zip([0.16, 0.16, 0.01, 0.01]) {
        vertex.finish = glow(level);
    }
    let radius = (top - sill) * 0.34;
    sign(
        mesh,
        team,
        at(0.0, sill.midpoint(top), -DEPTH),
        right * radius,
        Material::Glow.of(colour.mix(Rgb::WHITE, 0.3) * 0.8),
    );
    fixtures.nets.push(net(
        [(-half, sill), (half, sill), (half, top), (-half, top)].map(|(x, y)| at(x, y, 0.1 - DEPTH))
    ));
}

/// An upright sign whose radius is `across`, which points to its right.
fn sign(mesh: &mut MeshData, team: Team, middle: Vec3, across: Vec3, finish: Finish) {
    let place = |point: Vec2| middle + across * point.x + Vec3::Y * across.length() * point.y;
    mesh.polygon(&Vec::from_iter(team_sign::outline(team).into_iter().map(place)), finish);
}

fn net(corners: [Vec3; 4]) -> Decal {
    Decal { corners, colour: Rgb::WHITE, opacity: [0.3; 2], shape: DecalShape::Net }
}
