//! Flat little pictures of patterns and rims, for the paint shop's tiles.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use hairpin_room::{Pattern, Rims};
use hairpin_sim::CarSpec;

use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::pattern;
use super::shape::{Detail, Face, Skin, View};

/// A convex polygon, in a picture that reaches from -1 to 1 across, with y down. Later ones cover earlier ones.
#[derive(Clone, Debug)]
pub struct Patch {
    pub corners: Vec<Vec2>,
    /// 0 for the main colour and 1 for the second. None is dark: glass or a tyre.
    pub colour: Option<usize>,
    /// How much light it gets, from 0 to 1.
    pub light: f32,
}

/// A toy car from behind and above, which is how rivals see one.
pub fn pattern_thumbnail(pattern: Pattern) -> Vec<Patch> {
    let project = |point: Vec3| {
        let (across, along) = (point.x * 0.43, (0.5 - point.z) * 1.22);
        vec2(across * 0.92 + along * 0.95, across * 0.3 - along * 0.42 - (point.y - 0.6) * 0.32)
    };
    let patch = |face: &Face, light| Patch {
        corners: face.positions().map(project).collect(),
        colour: [Finish::Paint, Finish::Accent].iter().position(|finish| *finish == face.finish),
        light,
    };
    let level = |x: f32, [(y, z), (end_y, end_z)]: [(f32, f32); 2]| {
        vec![vec3(-x, y, z), vec3(x, y, z), vec3(x, end_y, end_z), vec3(-x, end_y, end_z)]
    };
    let side = |x: f32, outline: &[(f32, f32)]| Vec::from_iter(outline.iter().map(|&(y, z)| vec3(x, y, z)));
    let tyre = |z: f32| {
        let way = |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 12.0);
        Vec::from_iter((0..12).map(|step| vec3(1.0, 0.12 + 0.48 * way(step).y, z + 0.085 * way(step).x)))
    };
    let panels = [
        (level(1.0, [(0.7, 0.0), (1.0, 0.2)]), Finish::Paint, 1.0),
        (level(1.0, [(1.0, 0.2), (1.0, 1.0)]), Finish::Paint, 1.0),
        (side(1.0, &[(0.0, 0.0), (0.7, 0.0), (1.0, 0.2), (1.0, 1.0), (0.0, 1.0)]), Finish::Paint, 0.7),
        (level(1.0, [(1.0, 1.0), (0.0, 1.0)]), Finish::Paint, 0.85),
        (side(0.7, &[(1.0, 0.36), (1.5, 0.47), (1.5, 0.66), (1.0, 0.76)]), Finish::Glass, 0.7),
        (level(0.7, [(1.5, 0.66), (1.0, 0.76)]), Finish::Glass, 1.0),
        (level(0.7, [(1.5, 0.47), (1.5, 0.66)]), Finish::Paint, 1.0),
        (tyre(0.2), Finish::Tread, 0.4),
        (tyre(0.8), Finish::Tread, 0.4),
    ];
    let mut patches = Vec::new();
    for (corners, finish, light) in panels {
        let mut skin = Skin::default();
        skin.add_flat(&corners, finish);
        patches.push(patch(&skin.faces[0], light));
        if pattern == Pattern::Classic && light == 1.0 {
            let stripe =
                |sign: f32| [Vec3::X.extend(-0.07), Vec3::NEG_X.extend(0.3)].map(|it| it.with_x(it.x * sign));
            let stripes =
                [1.0, -1.0].map(|sign| skin.only(|it| it == Finish::Paint).take_within(&stripe(sign)));
            stripes.into_iter().for_each(|stripe| skin.add(stripe.refinished(Finish::Accent)));
        }
        pattern::paint(pattern, Affine3A::IDENTITY, Detail::Near, &mut skin);
        patches
            .extend(skin.only(|finish| finish == Finish::Accent).faces.iter().map(|face| patch(face, light)));
    }
    patches
}

/// The outline of each spoke that `spec` would have, in a rim whose radius is 1.
pub fn rims_thumbnail(spec: &CarSpec, rims: Rims) -> Vec<Vec<Vec2>> {
    let axle = Fit::of(spec).axles[0];
    let style = Design::of(spec.body).wheel.with(rims, false, &axle);
    let radius = axle.radius * style.rim;
    let spokes = style.spokes(radius, 0.0, 0.0);
    let fronts = spokes.faces.iter().filter(|face| face.centre().x > -0.005);
    fronts.map(|face| face.positions().map(|point| View::Side.flatten(point) / -radius).collect()).collect()
}
