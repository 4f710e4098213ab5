//! One spectator, who faces +Z.

use fastrand::Rng;
use glam::{Affine3A, Quat, Vec3, vec3};
use hairpin_render::{Finish, MeshData};

use super::shapes::{blended, column, limb};
use super::{DYED, Detail, WHITEWASH, between, matte, toned};

const SHIRTS: [u32; 10] =
    [0xb9493c, 0xe2dccd, 0x3f6594, 0xd6ab4c, 0x2f3b4c, 0x5a8a7a, 0x55606e, 0xe2dccd, 0x8fb0c8, 0x8c4458];
const TROUSERS: [u32; 4] = [0x2f3b52, 0x3a3633, 0x8a7c62, 0x48628a];
const SKINS: [u32; 4] = [0xe8bd9a, 0xd19f78, 0xa06f4c, 0x6b4630];
const HAIR: [u32; 6] = [0x2a211c, 0x2a211c, 0x4a3222, 0x7a5230, 0xc2a060, 0xb4b0aa];
const SHOES: Finish = matte(0x26272b);

/// The elbow and the hand of a right arm, from the shoulder.
type Arm = [Vec3; 2];
const HANGING: Arm = [vec3(0.06, -0.29, 0.0), vec3(0.04, -0.53, 0.09)];
const CLAPPING: Arm = [vec3(0.05, -0.26, 0.1), vec3(-0.17, -0.1, 0.3)];
const RAISED: Arm = [vec3(0.15, 0.22, 0.06), vec3(0.18, 0.52, 0.1)];
const POSES: [[Arm; 2]; 8] = [
    [HANGING; 2],
    [HANGING; 2],
    [HANGING; 2],
    [CLAPPING; 2],
    [CLAPPING; 2],
    [RAISED; 2],
    [HANGING, RAISED],
    [RAISED, HANGING],
];

fn one_of(colours: &[u32], rng: &mut Rng) -> Finish {
    matte(colours[rng.usize(..colours.len())])
}

/// It is chosen alike at every level of detail.
struct Looks {
    shirt: Finish,
    skin: Finish,
    /// Or a cap.
    hair: Finish,
    has_cap: bool,
    has_flag: bool,
    /// Metres from the hips up to the shoulders, and from the middle out to one.
    shoulders: [f32; 2],
    arms: [Arm; 2],
    /// Radians from +Z.
    turn: f32,
}

impl Looks {
    fn any(rng: &mut Rng) -> Self {
        let (is_fan, has_cap) = (rng.f32() < 0.18, rng.f32() < 0.25);
        Self {
            shirt: if is_fan { DYED } else { one_of(&SHIRTS, rng) },
            skin: one_of(&SKINS, rng),
            hair: one_of(if has_cap { &SHIRTS } else { &HAIR }, rng),
            has_cap,
            has_flag: rng.f32() < 0.3,
            shoulders: [between(rng, [0.46, 0.58]), between(rng, [0.19, 0.23])],
            arms: POSES[rng.usize(..POSES.len())],
            turn: between(rng, [-0.5, 0.5]),
        }
    }

    /// Each arm's shoulder, elbow and hand.
    fn arms(&self) -> [[Vec3; 3]; 2] {
        let [height, width] = self.shoulders;
        [0, 1].map(|arm| {
            let (shoulder, [elbow, hand]) = (vec3(width, height - 0.06, 0.0), self.arms[arm]);
            [shoulder, shoulder + elbow, shoulder + hand]
                .map(|joint| joint * vec3([-1.0, 1.0][arm], 1.0, 1.0))
        })
    }

    fn fine(&self, mesh: &mut MeshData) {
        let (&Self { shirt, skin, hair, .. }, [height, width]) = (self, self.shoulders);
        let trunk = [
            (0.0, [width * 0.85, 0.12], toned(shirt, 0.55)),
            (height - 0.1, [width, 0.13], shirt),
            (height, [width * 0.75, 0.09], shirt),
            (height + 0.03, [0.0; 2], shirt),
        ];
        column(mesh, Vec3::ZERO, 6, &trunk);
        let mut head = MeshData::new();
        let face = [
            (-0.17, [0.045; 2], toned(skin, 0.5)),
            (-0.09, [0.085, 0.095], skin),
            (0.04, [0.108, 0.115], skin),
        ];
        column(&mut head, Vec3::ZERO, 6, &face);
        column(
            &mut head,
            Vec3::ZERO,
            6,
            &[(0.02, [0.118, 0.125], hair), (0.11, [0.085, 0.095], hair), (0.14, [0.0; 2], hair)],
        );
        if self.has_cap {
            head.sheet(
                &[(-0.09, 0.1), (-0.07, 0.23), (0.07, 0.23), (0.09, 0.1)]
                    .map(|(x, z)| vec3(x, 0.08 - z * 0.5, z)),
                hair,
            );
        }
        mesh.append(&head, self.head());
        for (arm, [shoulder, elbow, hand]) in self.arms().into_iter().enumerate() {
            limb(mesh, [shoulder.with_x(shoulder.x * 0.85), elbow], [0.06, 0.05], 4, [shirt; 2]);
            limb(mesh, [elbow, hand], [0.044, 0.036], 3, [skin; 2]);
            if self.has_flag && self.arms[arm] == RAISED && self.arms[1 - arm] != RAISED {
                let [top, fly] = [hand + Vec3::Y * 0.5, vec3(-0.42 * hand.x.signum(), -0.04, 0.0)];
                limb(mesh, [hand, top], [0.012; 2], 3, [WHITEWASH; 2]);
                mesh.sheet(&[top, top + fly, top + fly - Vec3::Y * 0.28, top - Vec3::Y * 0.28], DYED);
            }
        }
    }

    fn near(&self, mesh: &mut MeshData) {
        let (&Self { shirt, skin, hair, .. }, [height, width]) = (self, self.shoulders);
        let trunk = [
            (0.0, [width, 0.13], toned(shirt, 0.5)),
            (height - 0.05, [width * 1.35, 0.15], shirt),
            (height + 0.06, [0.0; 2], shirt),
        ];
        column(mesh, Vec3::ZERO, 4, &trunk);
        // Tipped back, the point of the chin is the neck and the hair comes down behind.
        let mut head = MeshData::new();
        column(&mut head, Vec3::ZERO, 4, &[(-0.15, [0.085; 2], toned(skin, 0.7)), (0.06, [0.125; 2], skin)]);
        let top = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
            .map(|(x, z)| vec3(x, 0.0, z) * 0.105 + Vec3::Y * 0.06);
        head.polygon(&top, hair);
        for vertex in
            head.vertices.iter_mut().filter(|vertex| vertex.position.y > 0.0 && vertex.position.z < 0.0)
        {
            vertex.finish = hair;
        }
        let brow = [(-0.11, 0.0), (0.11, 0.0), (0.07, 0.11), (-0.07, 0.11)];
        head.polygon(&brow.map(|(x, y)| vec3(x, y + 0.01, 0.11 - y * 0.1)), hair);
        mesh.append(&head, self.head());
        for [shoulder, _, hand] in self.arms().into_iter().filter(|[shoulder, _, hand]| hand.y > shoulder.y) {
            let across = Vec3::X * 0.05;
            blended(
                mesh,
                &[
                    (shoulder - across, shirt),
                    (shoulder + across, shirt),
                    (hand + across * 0.7, skin),
                    (hand - across * 0.7, skin),
                ],
            );
        }
    }

    /// Two flat patches.
    fn far(&self, mesh: &mut MeshData) {
        let (&Self { shirt, skin, hair, .. }, [height, width]) = (self, self.shoulders);
        let mut patch = |[low, high]: [f32; 2], [bottom, top]: [f32; 2], [under, over]: [Finish; 2]| {
            let corners =
                [(-bottom, low, under), (bottom, low, under), (top, high, over), (-top, high, over)];
            blended(mesh, &corners.map(|(x, y, finish)| (vec3(x, y, 0.0), finish)));
        };
        patch([0.0, height], [width * 1.2, width * 1.05], [toned(shirt, 0.5), shirt]);
        patch(
            [height, height + 0.28],
            [0.085, 0.115],
            [skin, Finish { colour: skin.colour.mix(hair.colour, 0.8), ..skin }],
        );
    }

    fn head(&self) -> Affine3A {
        let rotation = Quat::from_rotation_y(self.turn * 0.8) * Quat::from_rotation_x(-0.3);
        Affine3A::from_rotation_translation(rotation, vec3(0.0, self.shoulders[0] + 0.17, 0.0))
    }
}

/// The upper half of someone, from the hips.
pub(super) fn torso(mesh: &mut MeshData, hips: Vec3, detail: Detail, rng: &mut Rng) {
    let (looks, mut body) = (Looks::any(rng), MeshData::new());
    match detail {
        Detail::Fine => looks.fine(&mut body),
        Detail::Near => looks.near(&mut body),
        _ => looks.far(&mut body),
    }
    mesh.append(&body, Affine3A::from_rotation_translation(Quat::from_rotation_y(looks.turn * 0.6), hips));
}

pub(super) fn seated(mesh: &mut MeshData, hips: Vec3, detail: Detail, rng: &mut Rng) {
    let trousers = one_of(&TROUSERS, rng);
    if detail == Detail::Fine {
        let lap = [(0.0, [0.17, 0.09], trousers), (0.42, [0.19, 0.07], trousers), (0.46, [0.0; 2], trousers)];
        let mut thighs = MeshData::new();
        column(&mut thighs, Vec3::ZERO, 4, &lap);
        mesh.append(&thighs, Affine3A::from_rotation_translation(Quat::from_rotation_x(1.5), hips));
    }
    torso(mesh, hips, detail, rng);
}

pub(super) fn person(mesh: &mut MeshData, foot: Vec3, detail: Detail, rng: &mut Rng) {
    let (height, trousers) = (between(rng, [0.82, 0.96]), one_of(&TROUSERS, rng));
    let hips = foot + Vec3::Y * height;
    // Legs go on into the ground, which may slope.
    for x in [-0.09, 0.09].into_iter().filter(|_| detail <= Detail::Near) {
        if detail == Detail::Fine {
            let leg = [
                (-0.5, [0.06, 0.12], SHOES),
                (-0.1, [0.06, 0.11], SHOES),
                (0.04, [0.055, 0.06], toned(trousers, 0.7)),
            ];
            let rings = Vec::from_iter(leg.into_iter().chain([(height + 0.03, [0.092, 0.115], trousers)]));
            column(mesh, foot + Vec3::X * x, 5, &rings);
        } else {
            let ends = [foot + vec3(x * 1.3, -0.5, 0.0), hips + Vec3::X * x];
            limb(mesh, ends, [0.04, 0.085], 3, [toned(trousers, 0.4), trousers]);
        }
    }
    if detail > Detail::Near {
        limb(mesh, [foot - Vec3::Y * 0.5, hips], [0.09, 0.16], 3, [toned(trousers, 0.4), trousers]);
    }
    torso(mesh, hips, detail, rng);
}
