//! The football, and the marks under it by which its height is judged.

use glam::{Affine3A, Vec3};
use hairpin_render::{
    Camera, DecalShape, DrawList, Finish, Instance, Material, Mesh, MeshData, Particle, Renderer, Rgb, Vertex,
};
use hairpin_sim::{Ball, BallPose, World};

use super::round;
use crate::land::ease;

const HEXAGON: Finish = Material::Gloss.of(Rgb::hex(0xf6f4ee));
const PENTAGON: Finish = Material::Gloss.of(Rgb::hex(0x1c2230));
const SHADE: Rgb = Rgb::new(0.004, 0.006, 0.014);
/// Rings from a panel's middle to its seam: the share of the way out, of the ball's radius, and of its brightness.
const PANEL: [(f32, f32, f32); 5] =
    [(0.0, 1.0, 1.0), (0.5, 1.0, 1.0), (0.88, 0.997, 1.0), (0.96, 0.99, 0.85), (1.0, 0.975, 0.12)];
/// Between these many metres away a ring appears round it.
const RINGED_FROM: [f32; 2] = [42.0, 58.0];
/// It trails a streak between these speeds, m/s.
const STREAKING: [f32; 2] = [16.0, 34.0];

pub(super) struct Football(Mesh);

impl Football {
    pub(super) fn new(renderer: &Renderer) -> Self {
        Self(renderer.upload(&mesh()))
    }

    pub(super) fn submit(&self, world: &World, ball: &BallPose, camera: &Camera, list: &mut DrawList) {
        // It thins out before the camera is inside it.
        let opacity = ease([0.2, 2.0], camera.position.distance(ball.position) - Ball::RADIUS);
        let transform = Affine3A::from_rotation_translation(ball.rotation, ball.position);
        list.add(&self.0, Instance { opacity, ..Instance::at(transform) });

        let below = world.ground_under(ball.position, Vec3::Y, 0.0);
        let (ground, height) = ((below.point, below.normal), ball.position.y - Ball::RADIUS - below.point.y);
        let nearness = 1.0 / (1.0 + height.max(0.0) / 4.0);
        list.decals.extend([
            round(
                DecalShape::Blob,
                ground,
                Ball::RADIUS * (0.7 + 0.3 * nearness),
                SHADE,
                0.25 + 0.4 * nearness,
            ),
            round(DecalShape::Ring, ground, Ball::RADIUS * 1.45, Rgb::grey(1.3), 0.85),
            // This one closes on the other as the ball comes down.
            round(
                DecalShape::Ring,
                ground,
                Ball::RADIUS * 1.45 * nearness,
                Rgb::grey(1.3),
                0.85 * ease([0.3, 1.2], height),
            ),
        ]);

        // From afar it would be lost against a crowd.
        let (towards, range) = (camera.position - ball.position).normalize_and_length();
        let (range, facing) = (range / camera.zoom(), (ball.position, towards));
        let (radius, opacity) = (Ball::RADIUS * 1.2 + 0.016 * range, 0.9 * ease(RINGED_FROM, range));
        list.decals.extend(
            (opacity > 0.0)
                .then(|| round(DecalShape::Ring, facing, radius, Rgb::new(2.2, 2.0, 0.9), opacity)),
        );

        let pace = ease(STREAKING, ball.velocity.length());
        list.particles.extend((pace > 0.0).then_some(Particle {
            position: ball.position - ball.velocity * 0.05,
            radius: Ball::RADIUS * 0.9,
            streak: -ball.velocity * 0.16,
            colour: Rgb::new(1.0, 0.95, 0.8),
            opacity: 0.4 * pace,
            glow: 0.8,
            seed: 0.0,
        }));
    }
}

/// An icosahedron with its corners cut off, blown up round.
pub(super) fn mesh() -> MeshData {
    const GOLDEN: f32 = 1.618_034;
    let mut corners = Vec::new();
    for (a, b) in [(1.0, GOLDEN), (-1.0, GOLDEN), (1.0, -GOLDEN), (-1.0, -GOLDEN)] {
        corners.extend([Vec3::new(0.0, a, b), Vec3::new(a, b, 0.0), Vec3::new(b, 0.0, a)]);
    }
    // An edge is 2 long.
    let are_joined = |a: Vec3, b: Vec3| (a.distance(b) - 2.0).abs() < 0.01;
    let third = |from: Vec3, to: Vec3| from.lerp(to, 1.0 / 3.0);
    let mut mesh = MeshData::new();
    for (index, &a) in corners.iter().enumerate() {
        let neighbours = corners.iter().filter(|&&b| are_joined(a, b));
        panel(&mut mesh, neighbours.map(|&b| third(a, b)).collect(), PENTAGON);
        for (later, &b) in corners.iter().enumerate().skip(index).filter(|(_, b)| are_joined(a, **b)) {
            for &c in corners[later..].iter().filter(|&&c| are_joined(a, c) && are_joined(b, c)) {
                let edges = [(a, b), (b, a), (b, c), (c, b), (c, a), (a, c)];
                panel(&mut mesh, edges.map(|(from, to)| third(from, to)).into(), HEXAGON);
            }
        }
    }
    mesh
}

/// Its corners may come in any order.
fn panel(mesh: &mut MeshData, mut corners: Vec<Vec3>, finish: Finish) {
    let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
    let (right, up) = middle.normalize().any_orthonormal_pair();
    corners.sort_by(|a, b| b.dot(up).atan2(b.dot(right)).total_cmp(&a.dot(up).atan2(a.dot(right))));
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut seam = Vec::from_iter(sides.flat_map(|(&from, &to)| [from, from.midpoint(to)]));
    seam.push(seam[0]);
    let ring = |(out, radius, brightness): (f32, f32, f32)| {
        seam.iter().map(move |&point| {
            let way = middle.lerp(point, out).normalize();
            // A panel is padded, so it turns down into its seam.
            let normal = (way + (point - middle).normalize() * (1.0 - radius) * 16.0).normalize();
            Vertex::new(way * radius * Ball::RADIUS, normal, finish.material.of(finish.colour * brightness))
        })
    };
    mesh.grid(&Vec::from_iter(PANEL.into_iter().flat_map(ring)), seam.len());
}
