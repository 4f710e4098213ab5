//! A football pitch on an arena's floor: turf where that is level and firm, and lines that follow any ground.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex, noise};
use hairpin_sim::{Arena, Surface, Team, World};

use super::{floor_at, raised};
use crate::land::UNPAINTED;
use crate::team_sign;

/// The two ways that it is mown.
const TURF: [Rgb; 2] = [Rgb::hex(0x4f8a48), Rgb::hex(0x427a41)];
const LINE: Rgb = Rgb::hex(0xeceee6);
/// In metres.
const LINE_WIDTH: f32 = 0.5;
const TOUCHLINE_INSET: f32 = 1.6;
/// Each half has this many stripes, and each stripe this many cells across.
const STRIPES: f32 = 9.0;
const CELLS: i32 = 2;
/// However long and thin the arena is, the turf reaches only so many cells from the spot.
const MOST_CELLS: f32 = 80.0;
/// Metres above the floor of the turf, of patches of colour, and of lines. All lie under a boost pad.
const LIFTS: [f32; 3] = [0.008, 0.016, 0.024];
/// Where the ground bends, paint is this many times as high, to clear the bends between its own corners.
const UNEVEN_LIFT: f32 = 2.5;
/// Paint follows the ground in pieces of about this many metres, but no one stroke has more than so many.
const PIECE: f32 = 1.5;
const MOST_PIECES: f32 = 120.0;

struct Painter<'a> {
    mesh: &'a mut MeshData,
    world: &'a World,
    arena: &'a Arena,
    /// The floor's height, if it is the same all over.
    level: Option<f32>,
}

pub(super) fn add(mesh: &mut MeshData, world: &World, arena: &Arena) {
    let (spot, goals) = (arena.pitch().spot.xz(), Team::BOTH.map(|team| arena.pitch().goal_of(team)));
    let (axis, length) = (goals[1].centre - goals[0].centre).xz().normalize_and_length();
    let mut painter = Painter { mesh, world, arena, level: level_of(world, arena) };
    let surface = world.terrain().sample(spot, 0.0).surface;
    if let Some(level) = painter.level.filter(|_| matches!(surface, Surface::Asphalt | Surface::Grass)) {
        painter.turf(level, axis, length);
    }

    let inset = |corner: &Vec3| corner.xz() + arena.to_wall(corner.xz()).normal * TOUCHLINE_INSET;
    let touchline = arena.wall().iter().chain(arena.wall().first()).map(inset);
    painter.line(&Vec::from_iter(touchline));
    let to_side = |way: Vec2| spot + way * (arena.run_to_wall(spot, way) - TOUCHLINE_INSET).max(0.0);
    painter.line(&[to_side(axis.perp()), to_side(-axis.perp())]);
    let circle = (0.09 * length).clamp(5.0, 16.0);
    painter.line(&arc(spot, axis * circle, TAU));
    painter.fill(&arc(spot, axis * 0.9, TAU), LINE, 2);

    for (team, goal) in Team::BOTH.into_iter().zip(goals) {
        let (mouth, facing, colour) = (goal.centre.xz(), goal.facing.xz(), team_sign::colour(team));
        let (half, depth) = (goal.half_width * 1.5, goal.half_width * 1.25);
        let at = |x: f32, y: f32| mouth + facing.perp() * x + facing * y;
        let area = [at(-half, TOUCHLINE_INSET), at(-half, depth), at(half, depth), at(half, TOUCHLINE_INSET)];
        painter.fill(&area, colour.mix(Rgb::grey(0.12), 0.3), 1);
        painter.line(&area);
        painter.line(&arc(at(0.0, depth), -facing.perp() * half * 0.4, PI));
        // The right way up for those who attack it.
        let (middle, up) = (spot.lerp(mouth, 0.42), (mouth - spot).normalize_or(Vec2::X));
        let place = |point: Vec2| middle + (up.perp() * point.x + up * point.y) * circle * 0.62;
        let mut sign = Vec::from_iter(team_sign::outline(team).into_iter().map(place));
        painter.fill(&sign, colour.mix(Rgb::grey(0.12), 0.2), 1);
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

fn level_of(world: &World, arena: &Arena) -> Option<f32> {
    const TOLERANCE: f32 = 0.02; // m
    let spot = arena.pitch().spot.xz();
    let level = world.terrain().top(spot);
    let is_level = |corner: &Vec3| {
        let on_the_way = (1..16_u8).map(|step| spot.lerp(corner.xz(), f32::from(step) / 16.0));
        let mut inside = on_the_way.filter(|&place| arena.to_wall(place).distance > 0.0);
        (corner.y - level).abs() < TOLERANCE
            && inside.all(|place| (world.terrain().top(place) - level).abs() < TOLERANCE)
    };
    arena.wall().iter().all(is_level).then_some(level)
}

impl Painter<'_> {
    fn turf(&mut self, level: f32, axis: Vec2, length: f32) {
        let (spot, cell) = (self.arena.pitch().spot.xz(), (length / 2.0 / STRIPES / CELLS as f32).max(1.0));
        let reach = |way: Vec2| {
            let furthest = self.arena.wall().iter().map(|corner| (corner.xz() - spot).dot(way).abs());
            (furthest.fold(0.0, f32::max) / cell).ceil().min(MOST_CELLS) as i32
        };
        let (rows, columns) = (reach(axis), reach(axis.perp()));
        for (row, column) in
            (-rows..rows).flat_map(|row| (-columns..columns).map(move |column| (row, column)))
        {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                .map(|(x, y)| spot + (axis * (row + x) as f32 + axis.perp() * (column + y) as f32) * cell);
            let mown = TURF[row.div_euclid(CELLS).rem_euclid(2) as usize];
            if let Some(corners) = self.within_wall(corners, -0.15) {
                self.mesh.face(&corners.map(|place| {
                    let wear = 0.9 + 0.2 * noise::hash((place / cell * 0.99).round().as_ivec2(), 3);
                    painted(raised(place, level + LIFTS[0]), Vec3::Y, mown * wear, 0.45)
                }));
            }
        }
    }

    /// Pulls in the corners that are less than `margin` inside the wall. None if all of them are.
    fn within_wall(&self, corners: [Vec2; 4], margin: f32) -> Option<[Vec2; 4]> {
        let pulls = corners.map(|place| {
            let wall = self.arena.to_wall(place);
            wall.normal * (margin - wall.distance).max(0.0)
        });
        pulls.contains(&Vec2::ZERO).then(|| [0, 1, 2, 3].map(|corner| corners[corner] + pulls[corner]))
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
                2,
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
        let piece = if self.level.is_some() { 3.0 * PIECE } else { PIECE };
        let counts = (vec2(front[0].distance(front[1]), back[0].distance(front[0])) / piece).ceil();
        let counts = counts.clamp(Vec2::ONE, Vec2::splat(MOST_PIECES));
        let [columns, rows] = counts.to_array().map(|count| count as u16);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
                let share = (vec2(column.into(), row.into()) + corner) / counts;
                back[0].lerp(back[1], share.x).lerp(front[0].lerp(front[1], share.x), share.y)
            });
            let Some(mut corners) = self.within_wall(corners, TOUCHLINE_INSET - LINE_WIDTH) else { continue };
            if (corners[2] - corners[0]).perp_dot(corners[3] - corners[1]) > 0.0 {
                corners.reverse();
            }
            let vertices = corners.map(|place| {
                let (ground, normal, lift) = match self.level {
                    Some(level) => (raised(place, level), Vec3::Y, LIFTS[layer]),
                    None => {
                        let (ground, normal) = floor_at(self.world, place);
                        (ground, normal, LIFTS[layer] * UNEVEN_LIFT)
                    }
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

fn painted(position: Vec3, normal: Vec3, colour: Rgb, grain: f32) -> Vertex {
    Vertex { uv: vec2(UNPAINTED, grain), ..Vertex::new(position, normal, Material::Ground.of(colour)) }
}
