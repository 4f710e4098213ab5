//! The drivers on the steps, in overalls and helmets of their cars' colours, and the trophy.

use glam::{Affine3A, Quat, Vec3, vec3};
use hairpin_render::{DrawList, Finish, Instance, Material, Mesh, MeshData, Particle, Renderer, Rgb};
use hairpin_room::Entrant;

use crate::land::ease;
use crate::scenery::shapes::{column, limb};
use crate::scenery::{bearing, matte, toned};

const SUIT: Finish = Material::Dyed.of(Rgb::WHITE);
const WHITE: Finish = matte(0xe8e4da);
const BLACK: Finish = matte(0x22242a);
const GOLD: Finish = Material::Gloss.of(Rgb::hex(0xf0b429));
/// They are stockier than life, and their helmets larger, to be seen beside their cars.
const SCALE: Vec3 = vec3(1.3, 1.08, 1.3);
const HELMET_SCALE: Vec3 = vec3(1.12, 1.35, 1.12);
const SHOULDER: Vec3 = vec3(0.21, 1.4, 0.0);
/// The length of each half of an arm, m.
const ARM: f32 = 0.31;
/// From the trophy's origin, which is between the hands that hold it, out to each of them.
const GRIP: f32 = 0.13;

pub(super) struct Drivers {
    body: Mesh,
    /// These two run up from their origins.
    upper_arm: Mesh,
    forearm: Mesh,
    trophy: Mesh,
    bottle: Mesh,
}

impl Drivers {
    pub(super) fn new(renderer: &Renderer) -> Self {
        let [body, upper_arm, forearm, trophy, bottle] =
            [body(), upper_arm(), forearm(), trophy(), bottle()].map(|mesh| renderer.upload(&mesh));
        Self { body, upper_arm, forearm, trophy, bottle }
    }

    /// Driver `number` 0 lifts the trophy, 1 waves and 2 sprays champagne.
    pub(super) fn submit(
        &self,
        foot: Affine3A,
        entrant: &Entrant,
        number: usize,
        seconds: f32,
        list: &mut DrawList,
    ) {
        let [tint, accent] = crate::car::colours_of(entrant);
        let sway = (seconds * 1.3 + number as f32 * 2.0).sin();
        let stance = Quat::from_rotation_y([0.0, 0.25, -0.45][number] + 0.14 * sway)
            * Quat::from_rotation_z(0.015 * sway);
        let place = foot * Affine3A::from_scale_rotation_translation(SCALE, stance, Vec3::ZERO);
        let mut add =
            |mesh, own: Affine3A| list.add(mesh, Instance { tint, accent, ..Instance::at(place * own) });
        add(&self.body, Affine3A::IDENTITY);
        let hands = match number {
            0 => {
                let lift = ease([0.5, 1.5], seconds) * (0.96 + 0.04 * (seconds * 4.5).sin());
                let grip = vec3(0.0, 1.05 + 0.97 * lift, 0.3 + 0.5 * lift * (1.0 - lift) - 0.27 * lift);
                add(&self.trophy, Affine3A::from_translation(grip));
                [grip - Vec3::X * GRIP, grip + Vec3::X * GRIP]
            }
            1 => [vec3(-0.46 + 0.13 * (seconds * 6.0).sin(), 1.88, 0.1), vec3(0.22, 0.98, 0.06)],
            _ => {
                let (grip, aim) =
                    (vec3(0.0, 1.12 + 0.03 * (seconds * 14.0).sin(), 0.34), champagne_aim(seconds));
                add(
                    &self.bottle,
                    Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, aim), grip),
                );
                [grip + aim * 0.2 - Vec3::X * 0.04, grip + Vec3::X * 0.07]
            }
        };
        for (side, hand) in [-1.0, 1.0].into_iter().zip(hands) {
            let shoulder = SHOULDER.with_x(side * SHOULDER.x);
            let elbow = elbow(shoulder, hand, vec3(side, -0.5, -0.2));
            for (mesh, [from, to]) in [(&self.upper_arm, [shoulder, elbow]), (&self.forearm, [elbow, hand])] {
                let rotation = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
                add(mesh, Affine3A::from_rotation_translation(rotation, from));
            }
        }
        if number == 2 {
            spray(place, seconds, list);
        }
    }
}

/// The way that the bottle points, in its holder's frame.
fn champagne_aim(seconds: f32) -> Vec3 {
    vec3(0.75 + 0.45 * (seconds * 1.7).sin(), 0.9, 0.7).normalize()
}

/// Each drop flies on from where the bottle pointed when it left.
fn spray(holder: Affine3A, seconds: f32, list: &mut DrawList) {
    const DROPS: usize = 44;
    const LIFE_SECONDS: f32 = 1.1;
    for drop in 0..DROPS {
        let age = (seconds + LIFE_SECONDS * drop as f32 / DROPS as f32) % LIFE_SECONDS;
        let (aim, stray) = (champagne_aim(seconds - age), bearing(drop as f32 * 2.4) * 0.25);
        let flown = aim * 0.36 + (aim * 4.4 + stray) * age - Vec3::Y * 3.5 * age * age;
        list.particles.push(Particle {
            position: holder.transform_point3(vec3(0.0, 1.12, 0.34) + flown),
            radius: 0.05 + 0.16 * age,
            colour: Rgb::hex(0xfff6dc),
            opacity: 1.0 - age / LIFE_SECONDS,
            glow: 0.2,
            seed: drop as f32 * 0.37,
            ..Particle::default()
        });
    }
}

fn bottle() -> MeshData {
    let (mut mesh, glass) = (MeshData::new(), Material::Gloss.of(Rgb::hex(0x1c4a2c)));
    let rings = [
        (-0.1, 0.0, glass),
        (-0.1, 0.065, glass),
        (0.12, 0.065, glass),
        (0.22, 0.025, GOLD),
        (0.36, 0.022, GOLD),
    ];
    column(&mut mesh, Vec3::ZERO, 10, &rings.map(|(up, radius, finish)| (up, [radius; 2], finish)));
    mesh
}

/// It bends towards `outward`.
fn elbow(shoulder: Vec3, hand: Vec3, outward: Vec3) -> Vec3 {
    let (along, reach) = (hand - shoulder).normalize_and_length();
    let bend = (ARM * ARM - reach * reach / 4.0).max(0.0).sqrt();
    shoulder.midpoint(hand) + outward.reject_from_normalized(along).normalize_or_zero() * bend
}

fn ball(mesh: &mut MeshData, centre: Vec3, radii: Vec3, finish: Finish) {
    let mut shape = MeshData::new();
    shape.ellipsoid(centre, radii, 14, finish);
    shape.smooth(1.2);
    mesh.merge(&shape);
}

fn body() -> MeshData {
    let mut mesh = MeshData::new();
    let leg =
        [(0.1, [0.055, 0.06], toned(SUIT, 0.6)), (0.5, [0.075, 0.08], SUIT), (0.95, [0.095, 0.11], SUIT)];
    column(&mut mesh, Vec3::X * 0.1, 10, &leg);
    limb(&mut mesh, [vec3(0.14, 0.14, 0.02), vec3(0.185, 0.9, 0.03)], [0.02; 2], 4, [WHITE; 2]);
    ball(&mut mesh, vec3(0.1, 0.06, 0.04), vec3(0.065, 0.08, 0.135), BLACK);
    mesh.mirror_x();
    let mut band = |rings: &[(f32, f32, f32)], finish| {
        let rings = Vec::from_iter(rings.iter().map(|&(height, x, z)| (height, [x, z], finish)));
        column(&mut mesh, Vec3::ZERO, 14, &rings);
    };
    band(&[(0.82, 0.0, 0.0), (0.9, 0.185, 0.115), (1.0, 0.175, 0.115)], SUIT);
    band(&[(1.0, 0.178, 0.118), (1.05, 0.172, 0.118)], BLACK);
    band(&[(1.05, 0.168, 0.114), (1.23, 0.19, 0.128)], SUIT);
    band(&[(1.23, 0.19, 0.128), (1.33, 0.205, 0.13)], WHITE);
    band(&[(1.33, 0.205, 0.13), (1.43, 0.2, 0.11), (1.49, 0.08, 0.07)], SUIT);
    band(&[(1.48, 0.075, 0.075), (1.56, 0.07, 0.07)], BLACK);
    let place = Affine3A::from_translation(vec3(0.0, 1.7, 0.01)) * Affine3A::from_scale(HELMET_SCALE);
    mesh.append(&helmet(), place);
    mesh
}

fn helmet() -> MeshData {
    let mut mesh = MeshData::new();
    ball(&mut mesh, Vec3::ZERO, vec3(0.145, 0.155, 0.16), Material::Gloss.of(WHITE.colour));
    ball(&mut mesh, vec3(0.0, -0.075, 0.035), vec3(0.128, 0.075, 0.145), Material::Paint.of(Rgb::WHITE));
    ball(&mut mesh, vec3(0.0, 0.012, 0.0), vec3(0.075, 0.152, 0.163), Material::Paint.of(Rgb::WHITE));
    ball(
        &mut mesh,
        vec3(0.0, 0.005, 0.055),
        vec3(0.132, 0.068, 0.125),
        Material::Glass.of(Rgb::hex(0x141c28)),
    );
    mesh
}

fn upper_arm() -> MeshData {
    let mut mesh = MeshData::new();
    ball(&mut mesh, Vec3::ZERO, Vec3::splat(0.072), Material::Accent.of(Rgb::WHITE));
    limb(&mut mesh, [Vec3::ZERO, Vec3::Y * ARM], [0.064, 0.054], 10, [SUIT; 2]);
    ball(&mut mesh, Vec3::Y * ARM, Vec3::splat(0.055), SUIT);
    mesh
}

fn forearm() -> MeshData {
    let mut mesh = MeshData::new();
    limb(&mut mesh, [Vec3::ZERO, Vec3::Y * (ARM - 0.05)], [0.053, 0.042], 10, [SUIT; 2]);
    ball(&mut mesh, Vec3::Y * ARM, vec3(0.05, 0.075, 0.05), WHITE);
    mesh
}

/// A two-handled cup on a plinth.
fn trophy() -> MeshData {
    let mut mesh = MeshData::new();
    let handle =
        [(0.17, 0.56), (0.29, 0.6), (0.34, 0.52), (0.29, 0.39), (0.12, 0.3)].map(|(x, y)| vec3(x, y, 0.0));
    handle.windows(2).for_each(|pair| limb(&mut mesh, [pair[0], pair[1]], [0.02; 2], 6, [GOLD; 2]));
    mesh.mirror_x();
    let cup = [
        (0.05, 0.1, 0.8),
        (0.09, 0.04, 0.6),
        (0.2, 0.028, 0.8),
        (0.26, 0.09, 0.6),
        (0.38, 0.17, 0.9),
        (0.58, 0.19, 1.0),
    ];
    let rings = cup.into_iter().chain([(0.63, 0.22, 1.0), (0.55, 0.0, 0.3)]);
    column(
        &mut mesh,
        Vec3::ZERO,
        16,
        &Vec::from_iter(rings.map(|(up, radius, tone)| (up, [radius; 2], toned(GOLD, tone)))),
    );
    mesh.cylinder([Vec3::Y * -0.05, Vec3::Y * 0.05], GRIP - 0.01, 12, BLACK);
    mesh
}
