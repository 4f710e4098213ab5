//! The pits: two garages, one open and one shut, under a glazed lounge with a balcony, and an apron in front.

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb};

use super::shapes::{blended, column, wall};
use super::{DARK_STEEL, DYED, Detail, STEEL, WHITEWASH, WINDOW, advert, block, matte, panel, people, toned};

const HALF: f32 = 6.0;
/// The z of the front wall, of the back wall, and of the apron's edge.
const FRONT: f32 = 0.5;
const BACK: f32 = -6.5;
const APRON: f32 = 6.0;
/// Heights: the footings' foot, the floor, the doors' tops, the balcony's underside and its top, and the eaves.
const FOOTING: f32 = -8.0;
const FLOOR: f32 = 0.05;
const LINTEL: f32 = 3.1;
const BALCONY: [f32; 2] = [3.75, 4.65];
const EAVES: f32 = 6.9;
/// From left to right.
const OPEN_BAY: [f32; 2] = [-5.4, -0.6];
const SHUT_BAY: [f32; 2] = [0.6, 5.4];
const BAY_DEPTH: f32 = 3.6;
const RUBBER: Finish = matte(0x24262a);
const INSIDE: Finish = Material::Lit.of(Rgb::hex(0xf2ece0));

pub(super) fn garage(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    shell(&mut mesh);
    open_bay(&mut mesh, detail);
    shut_bay(&mut mesh, detail);
    lounge(&mut mesh, detail);
    for x in [-4.6, -3.8, 2.4, 3.1] {
        people::torso(&mut mesh, vec3(x, BALCONY[1] + 0.15, FRONT + 0.9), detail, rng);
    }
    if detail <= Detail::Near {
        tool_chest(&mut mesh, vec3(-0.2, 0.0, FRONT + 0.9), detail);
        [4.6, 5.3].into_iter().for_each(|x| tyres(&mut mesh, vec3(x, 0.0, FRONT + 0.8), detail));
        for foot in [vec3(-3.6, FLOOR, 2.2), vec3(-2.0, FLOOR, 3.0)] {
            people::person(&mut mesh, foot, detail, rng);
        }
    }
    mesh
}

/// A wall that faces +Z.
fn facade(mesh: &mut MeshData, across: [f32; 2], [low, high]: [f32; 2], z: f32, finishes: [Finish; 2]) {
    wall(mesh, across.map(|x| vec3(x, low, z)), high - low, finishes);
}

/// A floor, with a finish at its back and at its front.
fn floor(
    mesh: &mut MeshData,
    [left, right]: [f32; 2],
    [back, front]: [f32; 2],
    y: f32,
    [far, near]: [Finish; 2],
) {
    let corners = [(left, front, near), (right, front, near), (right, back, far), (left, back, far)];
    blended(mesh, &corners.map(|(x, z, finish)| (vec3(x, y, z), finish)));
}

fn shell(mesh: &mut MeshData) {
    let concrete = matte(0x9a978f);
    block(
        mesh,
        vec3(0.0, FOOTING, BACK.midpoint(APRON)),
        vec3(2.0 * HALF, FLOOR - FOOTING, APRON - BACK),
        concrete,
    );
    let corners =
        [(HALF, FRONT), (HALF, BACK), (-HALF, BACK), (-HALF, FRONT)].map(|(x, z)| vec3(x, FLOOR, z));
    for ends in corners.windows(2) {
        let [left, right] = [ends[0], ends[1]];
        wall(mesh, [left, right], BALCONY[0] - FLOOR, [toned(WHITEWASH, 0.7), WHITEWASH]);
        let upstairs = [left, right].map(|end| end.with_y(BALCONY[1]).with_z(end.z.min(FRONT - 1.0)));
        wall(mesh, upstairs, EAVES - BALCONY[1], [WHITEWASH, toned(WHITEWASH, 0.7)]);
        let outward = (right - left).cross(Vec3::Y).normalize() * 0.03;
        let window = [0.15, 0.85].map(|share| upstairs[0].lerp(upstairs[1], share) + outward + Vec3::Y * 0.6);
        wall(mesh, window, 1.1, [WINDOW; 2]);
    }
    for pier in [[-HALF, OPEN_BAY[0]], [OPEN_BAY[1], SHUT_BAY[0]], [SHUT_BAY[1], HALF]] {
        facade(mesh, pier, [FLOOR, LINTEL], FRONT, [toned(WHITEWASH, 0.8), WHITEWASH]);
    }
    facade(mesh, [-HALF, HALF], [LINTEL, BALCONY[0]], FRONT, [WHITEWASH, toned(WHITEWASH, 0.45)]);
}

/// Its walls are in the team's colours, and a low screen keeps cars out.
fn open_bay(mesh: &mut MeshData, detail: Detail) {
    let ([left, right], back) = (OPEN_BAY, FRONT - BAY_DEPTH);
    if detail > Detail::Near {
        return facade(mesh, OPEN_BAY, [FLOOR, LINTEL], FRONT, [toned(DYED, 0.3), toned(DYED, 0.06)]);
    }
    let corners =
        [(left, FRONT), (left, back), (right, back), (right, FRONT)].map(|(x, z)| vec3(x, FLOOR, z));
    for ends in corners.windows(2) {
        wall(mesh, [ends[0], ends[1]], 1.5, [toned(DYED, 0.3), toned(DYED, 0.55)]);
        wall(
            mesh,
            [ends[0], ends[1]].map(|end| end + Vec3::Y * 1.5),
            LINTEL - 1.5,
            [toned(INSIDE, 0.4), toned(INSIDE, 0.1)],
        );
    }
    mesh.polygon(&corners.map(|corner| corner.with_y(LINTEL)), toned(INSIDE, 0.15));
    facade(mesh, OPEN_BAY, [0.3, 0.92], FRONT, [toned(DYED, 0.75), DYED]);
    floor(mesh, [left + 0.3, right - 0.3], [FRONT + 0.6, APRON - 1.6], FLOOR + 0.02, [toned(DYED, 0.45); 2]);
    if detail == Detail::Fine {
        facade(mesh, OPEN_BAY, [0.56, 0.66], FRONT + 0.02, [WHITEWASH; 2]);
        for x in [left + 0.9, left + 2.1, right - 0.8] {
            tool_chest(mesh, vec3(x, 0.2, back + 0.4), detail);
            panel(mesh, vec3(x, 2.1, back + 0.05), [0.8, 0.5], Material::Lit.of(Rgb::hex(0x5fa8d8)));
        }
        (0..3)
            .for_each(|stack| tyres(mesh, vec3(left + 0.45, 0.3, FRONT - 0.8 - 0.75 * stack as f32), detail));
        for z in [FRONT - 0.9, back + 1.0] {
            mesh.cuboid(vec3(left.midpoint(right), LINTEL - 0.12, z), vec3(3.4, 0.1, 0.25), INSIDE);
        }
        // The boom that carries the air lines over the car.
        let [root, tip] = [FRONT, APRON - 1.8].map(|z| vec3(left + 1.0, LINTEL + 0.3, z));
        mesh.tube([root, tip], [0.08, 0.05], 4, DARK_STEEL);
        mesh.tube([tip, tip.with_y(2.0)], [0.025; 2], 3, RUBBER);
    }
}

/// A roller door, set back in its opening.
fn shut_bay(mesh: &mut MeshData, detail: Detail) {
    let (slats, door) = (if detail == Detail::Fine { 10 } else { detail.pick([4, 1, 1]) }, FRONT - 0.2);
    for slat in 0..slats {
        let heights = [slat, slat + 1].map(|edge| FLOOR + (LINTEL - FLOOR) * edge as f32 / slats as f32);
        let steel = toned(STEEL, 1.3 - 0.6 * slat as f32 / slats as f32);
        facade(mesh, SHUT_BAY, heights, door, [toned(steel, 0.62), steel]);
    }
    let [left, right] = SHUT_BAY;
    for reveal in [[(left, FRONT), (left, door)], [(right, door), (right, FRONT)]] {
        wall(mesh, reveal.map(|(x, z)| vec3(x, FLOOR, z)), LINTEL - FLOOR, [toned(WHITEWASH, 0.5); 2]);
    }
    if detail == Detail::Fine {
        for pane in 0..5 {
            panel(mesh, vec3(left + 0.7 + 0.85 * pane as f32, 1.73, door + 0.02), [0.6, 0.2], WINDOW);
        }
        for [left, right] in [OPEN_BAY, SHUT_BAY] {
            facade(
                mesh,
                [left + 0.9, right - 0.9],
                [LINTEL + 0.1, LINTEL + 0.5],
                FRONT + 0.03,
                [DARK_STEEL; 2],
            );
            for x in [left, right] {
                floor(mesh, [x - 0.06, x + 0.06], [FRONT, APRON - 1.2], FLOOR + 0.02, [WHITEWASH; 2]);
            }
        }
    }
}

fn lounge(mesh: &mut MeshData, detail: Detail) {
    const PANES: usize = 4;
    let ([under, rail], glass) = (BALCONY, FRONT - 1.0);
    let mut slab = |[from, to]: [f32; 2], front: f32, finish| {
        block(mesh, vec3(0.0, from, BACK.midpoint(front)), vec3(2.0 * HALF, to - from, front - BACK), finish);
    };
    slab(BALCONY, FRONT + 1.3, DYED);
    slab([EAVES, EAVES + 0.35], FRONT + 0.9, WHITEWASH);
    facade(mesh, [-HALF, HALF], [under + 0.14, under + 0.28], FRONT + 1.33, [WHITEWASH; 2]);
    // The glass mirrors the horizon low down, and the eaves higher up.
    let sky = Finish { colour: Rgb::hex(0x9cc0d8), ..WINDOW };
    let edge = |pane: usize| (2.0 * pane as f32 / PANES as f32 - 1.0) * HALF;
    for pane in 0..PANES {
        let sky = toned(sky, [1.0, 0.75, 0.9, 0.65][pane]);
        facade(mesh, [edge(pane), edge(pane + 1)], [rail, EAVES], glass, [sky, toned(WINDOW, 0.7)]);
    }
    for x in (0..PANES).map(|pane| edge(pane) + 0.12).filter(|_| detail <= Detail::Near) {
        let fin = [
            vec3(x, rail, glass),
            vec3(x, rail, glass + 0.25),
            vec3(x, EAVES, FRONT + 0.7),
            vec3(x, EAVES, glass),
        ];
        match detail {
            Detail::Fine => mesh.prism(&fin, Vec3::X * 0.14, WHITEWASH),
            _ => mesh.sheet(&fin, WHITEWASH),
        }
    }
    if detail == Detail::Fine {
        let top = |x: f32| vec3(x, rail + 0.4, FRONT + 1.25);
        mesh.tube([top(-HALF), top(HALF)], [0.035; 2], 4, STEEL);
        for x in (0..8).map(|post| 1.5 * post as f32 - HALF + 0.75) {
            mesh.tube([top(x).with_y(rail), top(x)], [0.025; 2], 3, STEEL);
        }
        advert(mesh, vec3(0.0, under + 0.45, FRONT + 1.36), 0.74, 4);
        block(mesh, vec3(3.0, EAVES + 0.35, -3.5), vec3(2.0, 0.8, 1.3), STEEL);
    }
}

fn tool_chest(mesh: &mut MeshData, foot: Vec3, detail: Detail) {
    block(mesh, foot, vec3(1.1, 1.1, 0.6), DYED);
    for drawer in (0..4).filter(|_| detail == Detail::Fine) {
        panel(mesh, foot + vec3(0.0, 0.3 + 0.2 * drawer as f32, 0.31), [0.9, 0.05], WHITEWASH);
    }
}

fn tyres(mesh: &mut MeshData, foot: Vec3, detail: Detail) {
    let (count, sides) = if detail == Detail::Fine { (4, 9) } else { (0, 5) };
    let mut rings = vec![(0.0, [0.3; 2], RUBBER)];
    for tyre in 0..count {
        let ring = |(up, radius, tone): (f32, f32, f32)| {
            (0.3 * (tyre as f32 + up), [radius; 2], toned(RUBBER, tone))
        };
        rings.extend([(0.2, 0.33, 1.6), (0.8, 0.33, 1.6), (0.98, 0.27, 0.2)].map(ring));
    }
    rings.extend([(1.2, [0.29; 2], RUBBER), (1.15, [0.0; 2], toned(RUBBER, 0.2))]);
    column(mesh, foot, sides, &rings);
}
