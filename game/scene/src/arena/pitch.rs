//! A football pitch on an arena's floor: lines and patches of colour that follow any ground, over turf where that can lie.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{Arena, Surface, Team, World};

use super::{floor_at, raised, turf};
use crate::land::UNPAINTED;
use crate::team_sign;

const LINE: Rgb = Rgb::hex(0xeceee6);
/// A team's patches are paled with this, or its cars would be lost on them.
const CHALK: Rgb = Rgb::hex(0x9cbca8);
/// In metres.
const LINE_WIDTH: f32 = 0.5;
const TOUCHLINE_INSET: f32 = 1.6;
/// Metres above the floor of patches of colour, and of lines. Both lie over the turf, and under a boost pad.
const LIFTS: [f32; 2] = [0.016, 0.024];
/// Where the ground bends, paint is this many times as high, to clear the bends between its own corners.
const UNEVEN_LIFT: f32 = 2.5;
/// Paint follows the ground in pieces of about this many metres, but no one stroke has more than so many.
const PIECE: f32 = 1.5;
const MOST_PIECES: f32 = 120.0;

struct Painter<'a> {
    mesh: &'a mut MeshData,
    world: &'a World,
    arena: &'a Arena,
    is_level: bool,
}

pub(super) fn add(mesh: &mut MeshData, world: &World, arena: &Arena) {
    let (spot, goals) = (arena.pitch().spot.xz(), Team::BOTH.map(|team| arena.pitch().goal_of(team)));
    let (axis, length) = (goals[1].centre - goals[0].centre).xz().normalize_and_length();
    let is_level = is_level(world, arena);
    if is_level && matches!(world.terrain().sample(spot, 0.0).surface, Surface::Asphalt | Surface::Grass) {
        turf::add(mesh, world, arena, axis, length);
    }
    let mut painter = Painter { mesh, world, arena, is_level };

    let inset = |corner: &Vec3| corner.xz() + arena.to_wall(corner.xz()).normal * TOUCHLINE_INSET;
    let touchline = arena.wall().iter().chain(arena.wall().first()).map(inset);
    painter.line(&Vec::from_iter(touchline));
    let to_side = |way: Vec2| spot + way * (arena.run_to_wall(spot, way) - TOUCHLINE_INSET).max(0.0);
    painter.line(&[to_side(axis.perp()), to_side(-axis.perp())]);
    let circle = (0.09 * length).clamp(5.0, 16.0);
    painter.line(&arc(spot, axis * circle, TAU));
    painter.fill(&arc(spot, axis * 0.9, TAU), LINE, 1);

    for (team, goal) in Team::BOTH.into_iter().zip(goals) {
        let (mouth, facing, colour) =
            (goal.centre.xz(), goal.facing.xz(), team_sign::colour(team).mix(CHALK, 0.3));
        let (half, depth) = (goal.half_width * 1.5, goal.half_width * 1.25);
        let at = |x: f32, y: f32| mouth + facing.perp() * x + facing * y;
        let area = [at(-half, TOUCHLINE_INSET), at(-half, depth), at(half, depth), at(half, TOUCHLINE_INSET)];
        painter.fill(&area, colour, 0);
        painter.line(&area);
        painter.line(&arc(at(0.0, depth), -facing.perp() * half * 0.4, PI));
        // The right way up for those who attack it.
        let (middle, up) = (spot.lerp(mouth, 0.42), (mouth - spot).normalize_or(Vec2::X));
        let place = |point: Vec2| middle + (up.perp() * point.x + up * point.y) * circle * 0.62;
        // At this size the sun's own outline would show its corners.
        let outline = if team == Team::Suns {
            Vec::from_iter((0..48).map(|side| Vec2::from_angle(TAU * side as f32 / 48.0)))
        } else {
            team_sign::outline(team)
        };
        let mut sign = Vec::from_iter(outline.into_iter().map(place));
        painter.fill(&sign, colour, 0);
        sign.push(sign[0]);
        painter.line(&sign);
    }
}

/// Points along `angle` radians of a circle, starting `radius` from its centre.
fn arc(centre: Vec2, radius: Vec2, angle: f32) -> Vec<Vec2> {
    let steps = (angle * (4.0 + radius.length() / 2.0)).ceil() as u16;
    let turned = |step| Vec2::from_angle(angle * f32::from(step) / f32::from(steps)).rotate(radius);
    (0..=steps).map(|step| centre + turned(step)).collect()
}

/// Whether the floor and the rim are each at one height.
fn is_level(world: &World, arena: &Arena) -> bool {
    const TOLERANCE: f32 = 0.006; // m
    let (spot, rim) = (arena.pitch().spot.xz(), arena.wall().first().map_or(0.0, |corner| corner.y));
    let floor = world.terrain().top(spot);
    let is_level = |corner: &Vec3| {
        let on_the_way = (1..16_u8).map(|step| spot.lerp(corner.xz(), f32::from(step) / 16.0));
        let inside = on_the_way.filter(|&place| arena.to_wall(place).distance > 0.0);
        let mut heights = inside.map(|place| world.terrain().top(place));
        (corner.y - rim).abs() < TOLERANCE
            && heights.all(|it| (it - floor).abs().min((it - rim).abs()) < TOLERANCE)
    };
    arena.wall().iter().all(is_level)
}

impl Painter<'_> {
    /// The rim is a step above a level floor. Paint climbs to it early, so that no piece cuts through its edge.
    fn level_at(&self, place: Vec2) -> f32 {
        let outwards = place - self.arena.to_wall(place).normal * (turf::LAP + PIECE);
        self.world.terrain().top(place).max(self.world.terrain().top(outwards).min(self.arena.wall()[0].y))
    }

    fn line(&mut self, points: &[Vec2]) {
        for pair in points.windows(2) {
            let along = (pair[1] - pair[0]).normalize_or_zero() * LINE_WIDTH / 2.0;
            // Each reaches a little past its ends, to close the corners.
            let ends = [pair[0] - along * 0.6, pair[1] + along * 0.6];
            self.quad(
                [ends[0] - along.perp(), ends[0] + along.perp()],
                [ends[1] - along.perp(), ends[1] + along.perp()],
                LINE,
                1,
            );
        }
    }

    /// A convex figure.
    fn fill(&mut self, outline: &[Vec2], colour: Rgb, layer: usize) {
        let middle = outline.iter().sum::<Vec2>() / outline.len() as f32;
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.quad([middle; 2], [from, to], colour, layer);
        }
    }

    /// From one edge to the opposite one.
    fn quad(&mut self, back: [Vec2; 2], front: [Vec2; 2], colour: Rgb, layer: usize) {
        let counts = (vec2(front[0].distance(front[1]), back[0].distance(front[0])) / PIECE).ceil();
        let counts = counts.clamp(Vec2::ONE, Vec2::splat(MOST_PIECES));
        let [columns, rows] = counts.to_array().map(|count| count as u16);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
                let share = (vec2(column.into(), row.into()) + corner) / counts;
                back[0].lerp(back[1], share.x).lerp(front[0].lerp(front[1], share.x), share.y)
            });
            let Some(mut corners) = within_wall(self.arena, corners, TOUCHLINE_INSET - LINE_WIDTH) else {
                continue;
            };
            if (corners[2] - corners[0]).perp_dot(corners[3] - corners[1]) > 0.0 {
                corners.reverse();
            }
            // Pulled in from the wall, a corner may point inwards. The diagonal has to start from that one.
            let folds = |at: usize| (corners[at] - corners[0]).perp_dot(corners[at + 1] - corners[0]) > 0.0;
            if folds(1) || folds(2) {
                corners.rotate_left(1);
            }
            let vertices = corners.map(|place| {
                let ((ground, normal), lift) = match self.is_level {
                    true => ((raised(place, self.level_at(place)), Vec3::Y), LIFTS[layer]),
                    false => (floor_at(self.world, place), LIFTS[layer] * UNEVEN_LIFT),
                };
                painted(ground + normal * lift, normal, colour, 0.3)
            });
            // It would hang down the side of a ramp.
            let is_on_a_step =
                vertices.iter().any(|it| (it.position - vertices[0].position).dot(it.normal).abs() > 0.3);
            if !is_on_a_step {
                self.mesh.face(&vertices);
            }
        }
    }
}

pub(super) fn painted(position: Vec3, normal: Vec3, colour: Rgb, grain: f32) -> Vertex {
    Vertex { uv: vec2(UNPAINTED, grain), ..Vertex::new(position, normal, Material::Ground.of(colour)) }
}

/// Pulls in the corners that are less than `margin` inside the wall. None if all of them are.
pub(super) fn within_wall(arena: &Arena, corners: [Vec2; 4], margin: f32) -> Option<[Vec2; 4]> {
    let pulls = corners.map(|place| {
        let wall = arena.to_wall(place);
        wall.normal * (margin - wall.distance).max(0.0)
    });
    pulls.contains(&Vec2::ZERO).then(|| [0, 1, 2, 3].map(|corner| corners[corner] + pulls[corner]))
}
