//! Things that are seen from afar.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use fastrand::Rng;
use glam::{Affine3A, Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb};

use super::buildings::House;
use super::{
    DARK_STEEL, DYED, Detail, TIMBER, WHITEWASH, WINDOW, bearing, block, matte, panel, toned, turned,
};

const SLATE: Finish = matte(0x4a5260);
const RED: Finish = matte(0xb8432f);

/// Where a windmill's sails turn, about +Z.
pub(crate) const SAILS_HUB: Vec3 = vec3(0.0, 18.5, 5.2);

pub(super) fn windmill(_: Detail, _: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    let tower = [
        (5.8, -6.0),
        (5.0, 5.0),
        (6.8, 5.2),
        (6.8, 6.0),
        (4.8, 6.0),
        (3.3, 17.0),
        (3.9, 17.0),
        (3.2, 20.0),
        (0.0, 22.0),
    ];
    let bands = [matte(0x96624a), TIMBER, TIMBER, TIMBER, WHITEWASH, SLATE, SLATE, SLATE];
    turned(&mut mesh, Vec3::ZERO, &tower, 10, |band| bands[band]);
    mesh.cylinder([SAILS_HUB.with_z(0.0), SAILS_HUB + Vec3::Z * 0.5], 0.55, 6, TIMBER);
    for (height, out) in [(1.6, 5.3), (9.0, 4.4), (13.5, 3.8)] {
        mesh.cuboid(vec3(0.0, height, out - 0.4), vec3(1.1, 1.7, 1.0), WINDOW);
    }
    mesh
}

/// A windmill's sails, about their hub.
pub(crate) fn sails() -> MeshData {
    let mut sail = MeshData::new();
    block(&mut sail, Vec3::ZERO, vec3(0.35, 12.5, 0.35), TIMBER);
    block(&mut sail, vec3(1.35, 2.8, 0.0), vec3(2.4, 9.5, 0.1), matte(0xe6d9bd));
    for bar in 0..5 {
        block(&mut sail, vec3(1.3, 2.8 + bar as f32 * 2.35, 0.0), vec3(2.7, 0.16, 0.22), TIMBER);
    }
    let mut mesh = MeshData::new();
    (0..4).for_each(|arm| mesh.append(&sail, Affine3A::from_rotation_z(FRAC_PI_2 * arm as f32)));
    mesh
}

pub(super) fn lighthouse(detail: Detail, _: &mut Rng) -> MeshData {
    const BANDS: usize = 5;
    const GALLERY: f32 = 30.0;
    let mut mesh = MeshData::new();
    let shaft: Vec<_> =
        (0..=BANDS).map(|band| band as f32 / BANDS as f32).map(|up| (4.6 - 1.9 * up, GALLERY * up)).collect();
    turned(&mut mesh, Vec3::ZERO, &shaft, 14, |band| [WHITEWASH, RED][band % 2]);
    let lantern = [(2.7, -0.8), (4.0, 0.0), (4.0, 1.0), (2.0, 1.0), (2.0, 4.0), (2.7, 4.0), (0.0, 6.6)];
    let lamp = Material::Glow.of(Rgb::hex(0xffe2a0));
    turned(&mut mesh, Vec3::Y * GALLERY, &lantern, 14, |band| {
        [DARK_STEEL, DARK_STEEL, DARK_STEEL, lamp, RED, RED][band]
    });
    mesh.smooth(0.5);
    turned(&mut mesh, Vec3::ZERO, &[(9.0, -14.0), (6.5, 1.0), (0.0, 1.0)], 9, |_| matte(0x9a8f80));
    for (number, height) in (0..).zip([4.0, 9.0, 15.0, 21.0, 26.5]).filter(|_| detail <= Detail::Near) {
        let mut window = MeshData::new();
        let centre = vec3(0.0, height, 4.6 - 1.9 * (height - 1.0) / GALLERY);
        if detail == Detail::Fine {
            window.cuboid(centre, vec3(1.15, 2.0, 0.3), matte(0x9a8f80));
        }
        super::panel(&mut window, centre + Vec3::Z * 0.17, [0.7, 1.5], super::WINDOW);
        for side in 0..3 {
            mesh.append(&window, Affine3A::from_rotation_y(2.1 * side as f32 + 1.05 * (number % 2) as f32));
        }
    }
    for &(radius, height) in shaft.iter().skip(1).filter(|_| detail == Detail::Fine) {
        let moulding = [(radius, -0.25), (radius + 0.22, -0.1), (radius + 0.22, 0.1), (radius - 0.05, 0.2)];
        turned(&mut mesh, Vec3::Y * height, &moulding, 14, |_| WHITEWASH);
    }
    let keeper = House { walls: WHITEWASH, roof: RED, ..House::PLAIN };
    mesh.append(&keeper.build(detail), Affine3A::from_translation(vec3(8.0, 0.0, 0.0)));
    mesh
}

pub(super) fn chapel(detail: Detail, _: &mut Rng) -> MeshData {
    const TOWER: Vec3 = vec3(0.0, 0.0, 10.0);
    let nave = House {
        width: 10.0,
        depth: 17.0,
        storeys: 2,
        pitch: 1.1,
        walls: WHITEWASH,
        roof: DYED,
        chimney: false,
        ..House::PLAIN
    };
    let mut mesh = nave.build(detail);
    block(&mut mesh, TOWER - Vec3::Y * 5.0, vec3(5.4, 27.0, 5.4), WHITEWASH);
    let dome = [(4.2, 22.0), (1.9, 23.2), (3.1, 25.2), (2.7, 27.0), (0.7, 29.4), (0.0, 37.0)];
    turned(&mut mesh, TOWER, &dome, 8, |_| matte(0x4f8576));
    let mut face = MeshData::new();
    panel(&mut face, vec3(0.0, 19.3, 2.76), [1.7, 3.0], WINDOW);
    face.cylinder([vec3(0.0, 15.0, 2.6), vec3(0.0, 15.0, 2.85)], 1.3, 10, matte(0xd1a74a));
    for wall in 0..4 {
        mesh.append(
            &face,
            Affine3A::from_translation(TOWER) * Affine3A::from_rotation_y(FRAC_PI_2 * wall as f32),
        );
    }
    panel(&mut mesh, TOWER + vec3(0.0, 1.7, 2.76), [2.2, 3.6], TIMBER);
    mesh
}

pub(super) fn castle(detail: Detail, _: &mut Rng) -> MeshData {
    const HALF: f32 = 13.0;
    const WALL_HEIGHT: f32 = 11.0;
    const FOOTING: f32 = 12.0;
    let stone = matte(0xbdb29c);
    let tower = |mesh: &mut MeshData, foot: Vec3, radius: f32, height: f32| {
        let profile = [
            (radius * 1.15, -FOOTING),
            (radius, height),
            (radius * 1.3, height),
            (0.0, height + radius * 2.6),
        ];
        turned(mesh, foot, &profile, 10, |band| if band == 0 { stone } else { DYED });
        for side in 0..5 {
            let window = foot + bearing(TAU * side as f32 / 5.0) * (radius - 0.3) + Vec3::Y * (height - 2.5);
            mesh.cuboid(window, vec3(0.9, 1.8, 0.9), WINDOW);
        }
    };
    let mut side = MeshData::new();
    block(
        &mut side,
        vec3(0.0, -FOOTING, HALF),
        vec3(HALF * 2.0, FOOTING + WALL_HEIGHT, 1.8),
        toned(stone, 0.85),
    );
    for merlon in -3..=3 {
        block(&mut side, vec3(merlon as f32 * 2.8, WALL_HEIGHT, HALF), vec3(1.5, 1.4, 1.8), stone);
    }
    tower(&mut side, vec3(HALF, 0.0, HALF), 3.4, 17.0);
    let mut mesh = MeshData::new();
    (0..4).for_each(|wall| mesh.append(&side, Affine3A::from_rotation_y(FRAC_PI_2 * wall as f32)));
    let hall =
        House { width: 11.0, depth: 15.0, storeys: 7, pitch: 1.3, walls: stone, roof: DYED, ..House::PLAIN };
    mesh.append(&hall.build(detail), Affine3A::from_translation(vec3(3.0, 0.0, 0.0)));
    tower(&mut mesh, vec3(-4.5, 0.0, 2.0), 4.0, 32.0);
    panel(&mut mesh, vec3(0.0, 2.0, HALF + 1.0), [4.4, 7.0], TIMBER);
    mesh
}

pub(super) fn water_tower(_: Detail, _: &mut Rng) -> MeshData {
    const DECK: f32 = 9.0;
    let mut mesh = MeshData::new();
    let tank = [(0.0, 0.0), (3.0, 0.0), (3.0, 4.4), (3.3, 4.4), (0.0, 6.2)];
    turned(&mut mesh, Vec3::Y * DECK, &tank, 10, |band| if band == 1 { DYED } else { SLATE });
    let leg = |corner: usize, up: f32| {
        bearing(FRAC_PI_4 + FRAC_PI_2 * corner as f32) * (3.6 - up) + Vec3::Y * DECK * up
    };
    for corner in 0..4 {
        mesh.tube([leg(corner, -0.3), leg(corner, 1.0)], [0.2; 2], 4, TIMBER);
        mesh.tube([leg(corner, 0.1), leg(corner + 1, 0.9)], [0.1; 2], 3, TIMBER);
        mesh.tube([leg(corner + 1, 0.1), leg(corner, 0.9)], [0.1; 2], 3, TIMBER);
    }
    mesh
}

pub(super) fn sailboat(_: Detail, _: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    let deck =
        [(0.0, 5.5), (1.5, 1.5), (1.3, -4.0), (-1.3, -4.0), (-1.5, 1.5)].map(|(x, z)| vec3(x, -0.3, z));
    mesh.prism(&deck, Vec3::Y * 1.3, DYED);
    block(&mut mesh, vec3(0.0, 1.0, -0.5), vec3(1.7, 0.6, 3.2), WHITEWASH);
    let canvas = Material::Foliage.of(Rgb::WHITE);
    mesh.sheet(&[vec3(0.0, 2.0, 1.0), vec3(0.0, 13.5, 1.0), vec3(1.2, 2.0, -4.0)], WHITEWASH);
    mesh.sheet(&[vec3(0.0, 1.4, 5.4), vec3(0.0, 11.5, 1.2), vec3(1.0, 1.8, 1.4)], canvas);
    mesh
}

/// A hot-air balloon, high above its origin.
pub(super) fn balloon(_: Detail, _: &mut Rng) -> MeshData {
    const ALTITUDE: f32 = 85.0;
    const GORES: usize = 14;
    let envelope = [(1.3, 3.0), (5.0, 8.0), (8.0, 13.0), (8.6, 17.0), (7.2, 21.0), (4.0, 23.6), (0.0, 24.4)];
    let ring = |&(radius, height): &(f32, f32)| -> Vec<Vec3> {
        (0..GORES)
            .map(|gore| bearing(TAU * gore as f32 / GORES as f32) * radius + Vec3::Y * (ALTITUDE + height))
            .collect()
    };
    let mut mesh = MeshData::new();
    mesh.loft(&envelope.iter().map(ring).collect::<Vec<_>>(), true, |_, gore| [DYED, WHITEWASH][gore % 2]);
    mesh.smooth(0.8);
    block(&mut mesh, Vec3::Y * ALTITUDE, vec3(1.6, 1.4, 1.6), TIMBER);
    mesh
}
