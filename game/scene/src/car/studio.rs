//! The room that the showroom's car stands in: a team's workshop, with a turntable under its lamps. It is seen from +Z.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use hairpin_render::{Environment, Finish, Material, MeshData, Rgb};

use crate::land::ease;
use crate::scenery::shapes::{blended, column, wall};
use crate::scenery::{bearing, matte, toned};

const TURNTABLE_RADIUS: f32 = 2.5;
/// The z of the back wall, and half the room's width, which fills the widest window.
const BACK: f32 = -4.6;
const HALF_WIDTH: f32 = 24.0;
const TILE: f32 = 1.2;
/// The back wall is in bays this wide, with a strip light between each two.
const BAY: f32 = 3.0;
const HEIGHT: f32 = 9.0;
const YELLOW: Finish = matte(0xe0a51c);
const STRIP_LIGHT: Finish = Material::Glow.of(Rgb::hex(0x84745c));

/// The walls hide the sky, which is there for the paint to mirror.
pub(super) fn light() -> Environment {
    Environment {
        sun_direction: Vec3::new(-0.45, 0.75, 0.5).normalize(),
        sunlight: Rgb::new(1.9, 1.75, 1.55),
        skylight: Rgb::new(0.52, 0.55, 0.64),
        bounce: Rgb::new(0.14, 0.14, 0.15),
        zenith: Rgb::new(0.3, 0.36, 0.5),
        horizon: Rgb::new(1.7, 1.8, 2.1),
        visibility: 1e6,
        cloud_cover: 0.0,
        ..Environment::default()
    }
}

/// What is matte, and what glows. Apart, the first is the cheaper to draw.
pub(super) fn meshes() -> [MeshData; 2] {
    let [mut room, mut lamps] = [MeshData::new(), MeshData::new()];
    floor(&mut room);
    turntable(&mut room, &mut lamps);
    let bays = (HALF_WIDTH / BAY) as i32;
    (-bays..=bays).for_each(|number| bay(&mut room, &mut lamps, number));
    // Warm light pools round the car, and the rest is dim enough to lie behind panels.
    for vertex in &mut room.vertices {
        let away = (vertex.position * vec3(0.8, 1.0, 1.0)).length();
        vertex.finish.colour = vertex.finish.colour
            * Rgb::new(0.07, 0.08, 0.115).mix(Rgb::new(1.0, 0.86, 0.66), ease([7.6, 1.5], away));
    }
    [room, lamps]
}

fn floor(mesh: &mut MeshData) {
    let (columns, rows) = ((HALF_WIDTH / TILE) as i32, 16);
    for (column, row) in (-columns..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let tile = matte(if (column + row) % 2 == 0 { 0x62656c } else { 0x4c4f57 });
        let corner = |(x, z): (i32, i32)| {
            let place = vec3((column + x) as f32 * TILE, -0.08, BACK + (row + z) as f32 * TILE);
            (place, toned(tile, if row + z == 0 { 0.4 } else { 1.0 }))
        };
        blended(mesh, &[(0, 1), (1, 1), (1, 0), (0, 0)].map(corner));
    }
}

/// A disc in sectors of brushed steel, with a lit rim.
fn turntable(room: &mut MeshData, lamps: &mut MeshData) {
    const SIDES: usize = 72;
    let (edge, rim) = (TURNTABLE_RADIUS, Material::Glow.of(Rgb::hex(0xc08a14)));
    for side in 0..SIDES {
        let band = |mesh: &mut MeshData, [inner, outer]: [(f32, f32); 2], finish: &dyn Fn(f32) -> Finish| {
            let corner = |((radius, height), side): ((f32, f32), usize)| {
                let angle = TAU * side as f32 / SIDES as f32;
                (bearing(angle) * radius + Vec3::Y * height, finish(angle))
            };
            blended(mesh, &[(inner, side), (outer, side), (outer, side + 1), (inner, side + 1)].map(corner));
        };
        band(room, [(0.0, 0.0), (edge, 0.0)], &|angle| {
            toned(matte(0x70757e), 1.0 + 0.45 * (2.0 * angle + 1.0).cos())
        });
        band(lamps, [(edge, 0.0), (edge + 0.04, 0.0)], &|_| rim);
        band(room, [(edge + 0.04, 0.0), (edge + 0.22, -0.07)], &|_| matte(0x1c1e24));
    }
}

/// Bay 0 is behind the car, and has the door.
fn bay(room: &mut MeshData, lamps: &mut MeshData, number: i32) {
    let middle = vec3(number as f32 * BAY, -0.08, BACK);
    let face = |mesh: &mut MeshData, [left, right]: [f32; 2], [low, high]: [f32; 2], out: f32, finishes| {
        wall(mesh, [left, right].map(|x| middle + vec3(x, low, out)), high - low, finishes);
    };
    let (whole, plaster) = ([-BAY / 2.0, BAY / 2.0], matte(0x9a9890));
    // Each half is brightest beside its lamp.
    for side in whole {
        let [inner, outer] = [(0.0, 0.55), (side, 1.3)].map(|(x, tone)| (middle + Vec3::X * x, tone));
        let [left, right] = if side < 0.0 { [outer, inner] } else { [inner, outer] };
        let corners = [(left, 0.9), (right, 0.9), (right, HEIGHT), (left, HEIGHT)];
        blended(room, &corners.map(|((foot, tone), up)| (foot + Vec3::Y * up, toned(plaster, tone))));
    }
    face(room, whole, [0.0, 0.8], 0.0, [matte(0x1c1f26), matte(0x343944)]);
    face(room, whole, [0.8, 0.9], 0.0, [YELLOW; 2]);
    room.cuboid(middle + vec3(whole[1], HEIGHT / 2.0, 0.08), vec3(0.24, HEIGHT, 0.16), matte(0x2a2e37));
    face(lamps, [whole[1] - 0.035, whole[1] + 0.035], [0.5, 3.4], 0.17, [STRIP_LIGHT; 2]);
    match number.rem_euclid(4) {
        0 => {
            for slat in (0..14).map(|slat| slat as f32 * 0.22) {
                face(room, [-1.25, 1.25], [slat, slat + 0.22], 0.04, [matte(0x555a63), matte(0x868c96)]);
            }
        }
        1 => {
            for x in [-0.62, 0.5] {
                room.cuboid(middle + vec3(x, 0.55, 0.3), vec3(1.05, 0.95, 0.6), matte(0xa8322a));
                room.cuboid(middle + vec3(x, 1.05, 0.3), vec3(1.09, 0.05, 0.64), matte(0x22242a));
                for drawer in (0..4).map(|drawer| 0.25 + 0.2 * drawer as f32) {
                    face(room, [x - 0.42, x + 0.42], [drawer, drawer + 0.035], 0.61, [matte(0xd8dade); 2]);
                }
            }
            face(room, [-1.1, 1.0], [1.35, 2.2], 0.03, [matte(0x2c3038); 2]);
            for tool in (0..10).map(|tool| tool as f32) {
                let x = -0.95 + 0.195 * tool;
                face(room, [x, x + 0.05], [1.85 - 0.04 * tool, 2.08], 0.05, [matte(0xc4c8ce); 2]);
            }
        }
        2 => {
            for square in 0..24 {
                let (x, y) = (-1.0 + 0.25 * (square % 8) as f32, 1.3 + 0.25 * (square / 8) as f32);
                let ink = matte([0xe8e4da, 0x1c1e24][(square + square / 8) % 2]);
                face(room, [x, x + 0.25], [y, y + 0.25], 0.03, [ink; 2]);
            }
        }
        _ => {
            for (x, count) in [(-0.8, 5), (0.0, 3), (0.78, 4)] {
                (0..count).for_each(|tyre| self::tyre(room, middle + vec3(x, 0.27 * tyre as f32, 0.5)));
            }
        }
    }
}

fn tyre(mesh: &mut MeshData, foot: Vec3) {
    let rubber = matte(0x34363b);
    let rings = [
        (0.0, 0.28, 0.2),
        (0.05, 0.34, 1.0),
        (0.22, 0.34, 1.2),
        (0.27, 0.28, 1.0),
        (0.26, 0.19, 0.8),
        (0.2, 0.0, 0.05),
    ];
    column(mesh, foot, 14, &rings.map(|(height, radius, tone)| (height, [radius; 2], toned(rubber, tone))));
}
