//! Confetti, in flurries of a few pieces that tumble as one, so that there are few to draw.

use fastrand::Rng;
use glam::{Affine3A, Quat, Vec3, vec3};
use hairpin_render::{DrawList, Instance, Material, Mesh, MeshData, Renderer, Rgb};

use crate::land::ease;
use crate::scenery::between;

const FLURRIES: usize = 48;
const PIECES: usize = 10;
/// It is fired as the trophy goes up.
const DELAY_SECONDS: f32 = 1.1;
/// It falls from this height, and starts again there when it is under the ground, m.
const HEIGHT: f32 = 9.0;
const GOLD: Rgb = Rgb::hex(0xf4c030);

pub(super) struct Confetti(Mesh);

impl Confetti {
    pub(super) fn new(renderer: &Renderer) -> Self {
        let (mut mesh, mut rng) = (MeshData::new(), Rng::with_seed(1));
        let mut anywhere = || Vec3::from([(); 3].map(|()| between(&mut rng, [-1.0, 1.0])));
        for _ in 0..PIECES {
            let (centre, (long, wide)) =
                (anywhere() * 0.8, anywhere().normalize_or(Vec3::Y).any_orthonormal_pair());
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            // The sun shines through paper as it does through leaves.
            let paper = Material::Foliage.of(Rgb::WHITE);
            mesh.sheet(&corners.map(|(x, y)| centre + long * x * 0.06 + wide * y * 0.032), paper);
        }
        Self(renderer.upload(&mesh))
    }

    /// Over the stage at `place`, in gold, white and the winner's `colour`.
    pub(super) fn submit(&self, place: Affine3A, colour: Rgb, seconds: f32, list: &mut DrawList) {
        let (seconds, mut rng) = (seconds - DELAY_SECONDS, Rng::with_seed(2));
        if seconds <= 0.0 {
            return;
        }
        for tint in [GOLD, colour, Rgb::WHITE].into_iter().cycle().take(FLURRIES) {
            let [x, z, start, pace, spin] = [[-5.5, 5.5], [0.0, 7.0], [0.0, 0.75], [0.7, 1.2], [1.2, 2.4]]
                .map(|range| between(&mut rng, range));
            let height = HEIGHT - (start * HEIGHT + seconds * pace) % (HEIGHT + 1.0);
            let drifting = vec3(x + 0.4 * (seconds * spin * 0.5 + z).sin(), height, z);
            let (cannon, flown) = (vec3(3.2 * x.signum(), 0.9, 1.0), 1.0 - (-3.5 * seconds).exp());
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(flown * ease([HEIGHT, HEIGHT - 0.6], height)).max(Vec3::splat(0.01)),
                Quat::from_axis_angle(vec3(x, 9.0, z - 3.5).normalize(), seconds * spin + x),
                cannon.lerp(drifting, flown),
            );
            list.add(
                &self.0,
                Instance { casts_shadow: false, ..Instance::at(place * transform).tinted(tint) },
            );
        }
    }
}
