//! Turf in mown stripes, laid over a level arena's floor and over its rim, which is a step higher.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{MeshData, Rgb};
use hairpin_sim::{Arena, World};

use super::pitch::{painted, within_wall};
use super::raised;

/// The two ways that it is mown.
const GREENS: [Rgb; 2] = [Rgb::hex(0x5e904e), Rgb::hex(0x4e7f46)];
/// In each half.
const STRIPES: f32 = 9.0;
/// However long and thin the arena is, the turf reaches only so many stripes from the spot.
const MOST_STRIPES: f32 = 60.0;
/// Metres above the floor.
const LIFT: f32 = 0.008;
/// The rim's turf reaches this many metres further in, over the bevel down to the floor.
pub(super) const LAP: f32 = 0.8;
/// Over this many metres it grows darker towards the wall, by this share.
const SHADED_EDGE: (f32, f32) = (14.0, 0.3);

/// The pitch runs along `axis` for `length` metres.
pub(super) fn add(mesh: &mut MeshData, world: &World, arena: &Arena, axis: Vec2, length: f32) {
    let (spot, stripe) = (arena.pitch().spot.xz(), (length / 2.0 / STRIPES).max(1.0));
    let along = |place: Vec2| (place - spot).dot(axis) / stripe;
    let mut lay = |mut corners: [Vec2; 4], height: f32| {
        if (corners[2] - corners[0]).perp_dot(corners[3] - corners[1]) > 0.0 {
            corners.reverse();
        }
        let [first, last] =
            [f32::min, f32::max].map(|pick| corners.map(along).into_iter().reduce(pick).unwrap_or(0.0));
        for number in (first + 0.001).floor() as i32..(last - 0.001).ceil() as i32 {
            let beyond = clipped(&corners, |place| along(place) - number as f32);
            let within = clipped(&beyond, |place| (number + 1) as f32 - along(place));
            let vertex = |&place: &Vec2| {
                let shade =
                    SHADED_EDGE.1 * (1.0 - arena.to_wall(place).distance / SHADED_EDGE.0).clamp(0.0, 1.0);
                let colour = GREENS[number.rem_euclid(2) as usize] * (1.0 - shade);
                painted(raised(place, height + LIFT), Vec3::Y, colour, 0.5)
            };
            mesh.face(&Vec::from_iter(within.iter().map(vertex)));
        }
    };

    let [rows, columns] = [axis, axis.perp()].map(|way| {
        let furthest =
            arena.wall().iter().map(|corner| (corner.xz() - spot).dot(way).abs()).fold(0.0, f32::max);
        (furthest / stripe).ceil().min(MOST_STRIPES) as i32
    });
    let floor = world.terrain().top(spot);
    for (row, column) in (-rows..rows).flat_map(|row| (-columns..columns).map(move |column| (row, column))) {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(x, y)| spot + (axis * (row + x) as f32 + axis.perp() * (column + y) as f32) * stripe);
        within_wall(arena, corners, 0.0).into_iter().for_each(|corners| lay(corners, floor));
    }
    let sections = world.roads()[0].sections();
    for pair in sections.iter().zip(sections.iter().cycle().skip(1)) {
        let [[a, b], [d, c]] = [pair.0, pair.1].map(|section| section.sides.map(|side| side.barrier.foot));
        let lapped = |(foot, other): (Vec3, Vec3)| {
            let is_inner = arena.to_wall(foot.xz()).distance > arena.to_wall(other.xz()).distance;
            foot.move_towards(other, if is_inner { -LAP } else { 0.0 }).xz()
        };
        lay([(a, b), (b, a), (c, d), (d, c)].map(lapped), a.y);
    }
}

/// The part of a convex figure where `distance` is positive.
fn clipped(corners: &[Vec2], distance: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let kept = edges.flat_map(|(&from, &to)| {
        let (start, end) = (distance(from), distance(to));
        [(start >= 0.0).then_some(from), (start * end < 0.0).then(|| from.lerp(to, start / (start - end)))]
    });
    kept.flatten().collect()
}
