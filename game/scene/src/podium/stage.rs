//! The stage, its steps and the sponsors' wall behind them. It stands on its origin and faces +Z.

use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb};

use super::Winner;
use crate::scenery::shapes::{column, icosahedron, wall};
use crate::scenery::{matte, toned};
use crate::signs::{BANNER_ASPECT, Sign};

const HALF_WIDTH: f32 = 3.5;
/// The z of its front and of the wall.
const FRONT: f32 = 1.2;
const BACK: f32 = -1.1;
/// The heights of the deck, and of the wall's top. The stage goes on into the ground, which may slope.
const DECK: f32 = 0.75;
const TOP: f32 = 4.95;
const FOOTING: f32 = 3.0;
const STEP_WIDTH: f32 = 1.75;
/// By place.
const STEP_HEIGHTS: [f32; Winner::MOST] = [1.05, 0.78, 0.58];
const NAVY: Finish = matte(0x1c212c);
const WHITE: Finish = Material::Lit.of(Rgb::hex(0xece7da));
const CARPET: Finish = matte(0xa82a24);
const TRUSS: Finish = matte(0xb8bec6);

/// Where the driver of a `place` stands, on step `number`: the middle, the left or the right.
pub(super) fn top_of_step(number: usize, place: usize) -> Vec3 {
    vec3([0.0, -STEP_WIDTH, STEP_WIDTH][number], DECK + STEP_HEIGHTS[place.clamp(1, Winner::MOST) - 1], 0.1)
}

/// With the place that each step is for.
pub(super) fn mesh(places: [usize; Winner::MOST]) -> MeshData {
    let mut mesh = MeshData::new();
    let (middle, size) = (FRONT.midpoint(BACK), vec3(2.0 * HALF_WIDTH, 0.0, FRONT - BACK));
    mesh.cuboid(vec3(0.0, (DECK - 0.06 - FOOTING) / 2.0, middle), size.with_y(DECK - 0.06 + FOOTING), NAVY);
    mesh.cuboid(vec3(0.0, DECK - 0.03, middle), size + vec3(0.1, 0.06, 0.1), CARPET);
    for side in [-0.5, 0.5] {
        print(&mut mesh, Sign::Chequers, vec3(side * HALF_WIDTH, 0.36, FRONT + 0.02), [HALF_WIDTH, 0.62]);
    }
    for (number, place) in places.into_iter().enumerate() {
        let top = top_of_step(number, place);
        let (height, centre) = (top.y - DECK, top.with_y(top.y.midpoint(DECK)));
        mesh.cuboid(centre - Vec3::Y * 0.03, vec3(STEP_WIDTH - 0.04, height - 0.06, 1.3), WHITE);
        mesh.cuboid(top - Vec3::Y * 0.03, vec3(STEP_WIDTH, 0.06, 1.36), NAVY);
        print(&mut mesh, Sign::Place(place), centre + vec3(0.0, -0.03, 0.66), [(height - 0.14).min(0.8); 2]);
    }
    backdrop(&mut mesh);
    let mut side = MeshData::new();
    tower(&mut side);
    flowers(&mut side, vec3(HALF_WIDTH - 0.45, DECK, FRONT - 0.45));
    side.mirror_x();
    mesh.merge(&side);
    mesh
}

fn print(mesh: &mut MeshData, sign: Sign, centre: Vec3, [width, height]: [f32; 2]) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    sign.add(mesh, corners.map(|(x, y)| centre + vec3(x * width, y * height, 0.0)));
}

/// It is plain behind the drivers, so that they stand out, with sponsors down its sides and the track's name on top.
fn backdrop(mesh: &mut MeshData) {
    const SPONSOR_WIDTH: f32 = 1.25;
    let inner = HALF_WIDTH - 0.3;
    mesh.cuboid(vec3(0.0, TOP.midpoint(DECK), BACK - 0.1), vec3(2.0 * inner, TOP - DECK, 0.16), NAVY);
    let blue = Material::Lit.of(Rgb::hex(0x4a6a9c));
    wall(mesh, [-inner, inner].map(|x| vec3(x, DECK, BACK)), TOP - DECK, [blue, toned(blue, 0.25)]);
    // Rays spread from behind the winner.
    let hub = vec3(0.0, DECK, BACK + 0.01);
    for ray in -3..=3 {
        let [left, right] = [-0.22, 0.22].map(|edge| vec3((ray as f32 + edge) * inner / 3.3, TOP, hub.z));
        mesh.polygon(&[hub, right, left], toned(blue, 0.95));
    }
    for (number, side) in (0..6).zip([-1.0, 1.0].into_iter().cycle()) {
        let centre = vec3(
            side * (inner - 0.1 - SPONSOR_WIDTH / 2.0),
            TOP - 0.3 - 0.33 * (number / 2) as f32,
            BACK + 0.03,
        );
        print(mesh, Sign::Sponsor(number), centre, [SPONSOR_WIDTH, SPONSOR_WIDTH / BANNER_ASPECT]);
    }
    let (height, centre) = (0.95, vec3(0.0, TOP + 0.475, BACK + 0.1));
    mesh.cuboid(centre, vec3(2.0 * HALF_WIDTH, height + 0.12, 0.5), matte(0xe0a51c));
    let name = height * BANNER_ASPECT;
    print(mesh, Sign::TrackName, centre + Vec3::Z * 0.27, [name, height]);
    for [left, right] in [[0.06 - HALF_WIDTH, -name / 2.0], [name / 2.0, HALF_WIDTH - 0.06]] {
        let corners = [(left, -0.5), (right, -0.5), (right, 0.5), (left, 0.5)];
        let corners = corners.map(|(x, y)| centre + vec3(x, y * height, 0.27));
        Sign::Chequers.add_part(mesh, corners, [0.0, 3.0 / 16.0]);
    }
}

/// The lattice that holds up the wall's right end, with a lamp.
fn tower(mesh: &mut MeshData) {
    const BRACES: usize = 10;
    let chord =
        |number: usize, up: f32| vec3(HALF_WIDTH - 0.3 * number as f32, DECK + (TOP - DECK) * up, BACK + 0.2);
    (0..2).for_each(|number| mesh.tube([chord(number, 0.0), chord(number, 1.0)], [0.04; 2], 6, TRUSS));
    for brace in 0..BRACES {
        mesh.tube(
            [brace, brace + 1].map(|end| chord(end % 2, end as f32 / BRACES as f32)),
            [0.02; 2],
            4,
            TRUSS,
        );
    }
    let lamp =
        [vec3(HALF_WIDTH - 0.1, TOP - 0.15, BACK + 0.35), vec3(HALF_WIDTH - 0.28, TOP - 0.33, BACK + 0.62)];
    mesh.cylinder(lamp, 0.15, 8, NAVY);
    mesh.cylinder([lamp[1], lamp[0].lerp(lamp[1], 1.04)], 0.12, 8, Material::Bulb.of(Rgb::hex(0xfff4dc)));
}

fn flowers(mesh: &mut MeshData, foot: Vec3) {
    column(mesh, foot, 10, &[(0.0, [0.17; 2], toned(WHITE, 0.6)), (0.42, [0.26; 2], WHITE)]);
    for number in 0..34 {
        let up = number as f32 / 34.0;
        let outward = crate::scenery::bearing(number as f32 * 2.4) * (1.0 - up * up).sqrt();
        let (colour, size, reach) =
            [(0x3f6a3a, 0.17, 0.2), (0xf0cc50, 0.07, 0.34), (0x4f7c40, 0.15, 0.22), (0xe2513a, 0.07, 0.34)]
                [number % 4];
        let place = foot + Vec3::Y * 0.5 + (outward + Vec3::Y * up) * reach;
        let transform =
            glam::Affine3A::from_translation(place) * glam::Affine3A::from_scale(Vec3::splat(size));
        mesh.append(&icosahedron(up, matte(colour)), transform);
    }
}
