//! What a circuit builds beside its track: stands, posts and flags.

use fastrand::Rng;
use glam::{Vec2, Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex};

use super::shapes::wall;
use super::{
    DARK_STEEL, DYED, Detail, STEEL, WHITEWASH, WINDOW, advert, block, matte, panel, people, toned, turned,
};

const CONCRETE: Finish = matte(0xb4b0a6);
/// Foundations go this deep, so that a building can stand on a slope.
const FOOTING: f32 = 8.0;

const STAND_WIDTH: f32 = 18.0;

/// One bay of a covered stand, full of people.
pub(super) fn grandstand(detail: Detail, rng: &mut Rng) -> MeshData {
    const ROWS: usize = 7;
    const SEATS: usize = 21;
    const FRONT: Vec3 = vec3(0.0, 1.8, 4.0);
    const STEP: Vec3 = vec3(0.0, 0.62, -1.1);
    const HALF: f32 = STAND_WIDTH / 2.0;
    let back = FRONT + STEP * ROWS as f32;
    let mut mesh = MeshData::new();
    for row in 0..ROWS {
        let tread = FRONT + STEP * row as f32;
        // Only the faces that show, since the rest would cover much of the picture many times.
        let (edge, rear) = (tread.with_x(HALF), tread.with_x(HALF) + Vec3::Z * STEP.z);
        let foot = edge.with_y(if row == 0 { -FOOTING } else { edge.y - STEP.y });
        let (left, concrete) = (|point: Vec3| point.with_x(-HALF), toned(CONCRETE, 0.8));
        // The seats' backs are in the shade of those who sit in them.
        let seats = if row == 0 { [concrete; 2] } else { [matte(0x23272e), matte(0x555e6c)] };
        wall(&mut mesh, [left(foot), foot], edge.y - foot.y, seats);
        mesh.polygon(&[left(edge), edge, rear, left(rear)], concrete);
        let mut end = [edge.with_y(-FOOTING), rear.with_y(-FOOTING), rear, edge];
        mesh.polygon(&end, concrete);
        end.reverse();
        mesh.polygon(&end.map(left), concrete);
        // The middle seat's place is the aisle.
        for seat in (0..SEATS).filter(|&seat| seat != SEATS / 2) {
            let along = (seat as f32 + 0.3 + 0.4 * rng.f32()) / SEATS as f32 * STAND_WIDTH - HALF;
            if rng.f32() < 0.8 {
                people::seated(&mut mesh, tread + vec3(along, 0.1, -0.5), detail, rng);
            }
        }
    }
    block(&mut mesh, FRONT + vec3(0.0, -1.0, 0.1), vec3(STAND_WIDTH, 1.35, 0.2), DYED);
    let stripe = [-HALF, HALF].map(|x| FRONT + vec3(x, -0.05, 0.23));
    wall(&mut mesh, stripe, 0.16, [WHITEWASH; 2]);
    for (number, x) in [-6.0, 0.0, 6.0].into_iter().enumerate().filter(|_| detail == Detail::Fine) {
        advert(&mut mesh, FRONT + vec3(x, -0.1, 0.26), 0.86, 1 + 3 * number);
    }
    block(&mut mesh, back.with_y(-FOOTING), vec3(STAND_WIDTH, FOOTING + back.y + 0.8, 0.3), CONCRETE);
    block(&mut mesh, back - Vec3::Y * 0.5, vec3(STAND_WIDTH + 0.1, 1.4, 0.5), DYED);
    for rib in 0..5 {
        let foot = vec3((rib as f32 / 4.0 - 0.5) * (STAND_WIDTH - 0.6), -FOOTING, back.z - 0.3);
        block(&mut mesh, foot, vec3(0.5, FOOTING + back.y - 0.5, 0.6), DARK_STEEL);
    }

    // A striped canopy, cantilevered from the back.
    const STRIPES: usize = 6;
    let (root, lip) = (back + vec3(0.0, 3.2, -0.6), vec3(0.0, back.y + 4.6, FRONT.z - 1.2));
    for stripe in 0..STRIPES {
        let width = STAND_WIDTH / STRIPES as f32;
        let edge = Vec3::X * (stripe as f32 * width - HALF);
        let outline = [root, lip - Vec3::Y * 0.45, lip, root + Vec3::Y * 0.2].map(|point| point + edge);
        mesh.prism(&outline, Vec3::X * width, [DYED, WHITEWASH][stripe % 2]);
    }
    for x in [-HALF + 0.3, 0.0, HALF - 0.3].map(|x| Vec3::X * x) {
        mesh.tube([back + x, root.with_z(back.z) + x], [0.18; 2], 4, WHITEWASH);
        mesh.tube([back + x, root.lerp(lip, 0.6) + x - Vec3::Y * 0.2], [0.12; 2], 4, WHITEWASH);
    }
    mesh
}

pub(super) fn control_tower(_: Detail, _: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    let profile = [
        (3.2, -FOOTING),
        (3.0, 7.0),
        (3.0, 8.2),
        (3.0, 11.0),
        (4.8, 11.8),
        (4.8, 12.8),
        (4.2, 12.8),
        (4.8, 15.2),
        (5.5, 15.2),
        (5.5, 15.7),
        (0.0, 16.3),
    ];
    let bands = [
        WHITEWASH,
        WINDOW,
        WHITEWASH,
        WHITEWASH,
        DYED,
        CONCRETE,
        matte(0x3f5a74),
        WHITEWASH,
        DYED,
        WHITEWASH,
    ];
    turned(&mut mesh, Vec3::ZERO, &profile, 8, |band| bands[band]);
    mesh.tube([Vec3::Y * 16.0, Vec3::Y * 21.0], [0.12, 0.04], 4, STEEL);
    mesh
}

pub(super) fn marshal_post(detail: Detail, rng: &mut Rng) -> MeshData {
    const FLOOR: f32 = 1.2;
    let orange = matte(0xe07a2c);
    let mut mesh = MeshData::new();
    block(&mut mesh, Vec3::Y * FLOOR, vec3(2.0, 0.9, 1.7), WHITEWASH);
    if detail == Detail::Fine {
        block(&mut mesh, Vec3::Y * (FLOOR + 0.82), vec3(2.1, 0.1, 1.8), orange);
        advert(&mut mesh, vec3(0.0, FLOOR + 0.45, 0.87), 0.35, 8);
        let [hand, tip] = [vec3(0.3, FLOOR + 1.2, 0.3), vec3(0.75, FLOOR + 1.9, 1.0)];
        mesh.tube([hand, tip], [0.02; 2], 3, DARK_STEEL);
        let hoist = hand.lerp(tip, 0.45);
        mesh.sheet(&[tip, hoist, hoist - Vec3::Y * 0.5, tip - Vec3::Y * 0.6], matte(0x3fa050));
    }
    block(&mut mesh, Vec3::Y * (FLOOR + 2.2), vec3(2.4, 0.18, 2.1), orange);
    for (x, z) in [(-0.9, -0.75), (0.9, -0.75), (0.9, 0.75), (-0.9, 0.75)] {
        mesh.tube([vec3(x, -2.0, z), vec3(x, FLOOR + 2.2, z)], [0.07; 2], 4, DARK_STEEL);
    }
    people::torso(&mut mesh, Vec3::Y * (FLOOR + 0.9), detail, rng);
    mesh
}

/// A swallow-tailed flag on a pole. It streams towards +X.
pub(super) fn flag(_: Detail, _: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 8.0;
    const SIZE: Vec2 = Vec2::new(2.3, 1.35);
    const COLUMNS: usize = 6;
    let mut mesh = MeshData::new();
    mesh.tube([Vec3::NEG_Y * 2.0, Vec3::Y * (HEIGHT + 0.15)], [0.08, 0.05], 4, WHITEWASH);
    let point = |row: usize, column: usize| {
        let along = column as f32 / (COLUMNS - 1) as f32;
        let notch = if row == 1 { 0.78 } else { 1.0 };
        let position = vec3(
            along * SIZE.x * notch,
            HEIGHT - SIZE.y * (1.0 - row as f32 / 2.0) - 0.25 * along * along,
            0.0,
        );
        let ripple = Vec2::new(0.24 * along, along * 6.0);
        Vertex { uv: ripple, ..Vertex::new(position, Vec3::Z, Material::Cloth.of(Rgb::WHITE)) }
    };
    let mut cloth = MeshData::new();
    cloth.grid(
        &(0..3 * COLUMNS).map(|index| point(index / COLUMNS, index % COLUMNS)).collect::<Vec<_>>(),
        COLUMNS,
    );
    mesh.merge(&cloth);
    cloth.flip();
    mesh.merge(&cloth);
    mesh
}

pub(super) fn lamp_post(_: Detail, _: &mut Rng) -> MeshData {
    let joints = [vec3(0.0, -2.0, 0.0), vec3(0.0, 7.6, 0.0), vec3(0.0, 8.5, 0.5), vec3(0.0, 8.7, 1.3)];
    let mut mesh = MeshData::new();
    joints.windows(2).for_each(|pair| mesh.tube([pair[0], pair[1]], [0.11, 0.08], 4, STEEL));
    mesh.cuboid(joints[3], vec3(0.36, 0.16, 0.9), super::BULB);
    mesh
}

pub(super) fn floodlight(_: Detail, _: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 19.0;
    let mut mesh = MeshData::new();
    mesh.tube([Vec3::NEG_Y * 3.0, Vec3::Y * HEIGHT], [0.38, 0.18], 6, STEEL);
    block(&mut mesh, vec3(0.0, HEIGHT - 1.0, 0.3), vec3(4.3, 2.3, 0.4), DARK_STEEL);
    for lamp in 0..8 {
        let centre = vec3((lamp % 4) as f32 - 1.5, HEIGHT - 0.35 + (lamp / 4) as f32, 0.56);
        panel(&mut mesh, centre, [0.78, 0.78], super::BULB);
    }
    mesh
}

/// A shipping container, side on.
pub(super) fn container(detail: Detail, _: &mut Rng) -> MeshData {
    const SIZE: Vec3 = vec3(6.0, 2.6, 2.35);
    let mut mesh = MeshData::new();
    block(&mut mesh, Vec3::NEG_Y, SIZE + Vec3::Y, DYED);
    for rib in (0..9).filter(|_| detail == Detail::Near) {
        block(
            &mut mesh,
            vec3(rib as f32 * 0.6 - 2.4, 0.2, 0.0),
            vec3(0.25, SIZE.y - 0.4, 2.45),
            toned(DYED, 0.8),
        );
    }
    for x in [-2.95, 2.95] {
        block(&mut mesh, vec3(x, -1.0, 0.0), vec3(0.2, SIZE.y + 1.03, 2.48), toned(DYED, 0.55));
    }
    mesh
}
