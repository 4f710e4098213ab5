//! Where each pattern puts a car's second colour. It is cut into the body's faces, so its edges are sharp on every
//! preset and no pixel costs more for it.
//!
//! A pattern is drawn once for all bodies, in a space where x runs from -1 at the left flank to 1 at the right, y from
//! 0 at the sill to 1 at the shoulder, and z from 0 at the nose to 1 at the tail. A roof is at a y of about 1.5.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use hairpin_room::Pattern;

use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::shape::{Detail, Face, Skin};

/// By detail, in m². A smaller face is not cut, but takes the colour at its middle.
const LEAST_AREA: [f32; 3] = [0.0, 0.0025, 0.012];

/// The side of a plane where a point's dot product with the vector is above the number.
type Side = (Vec3, f32);

/// A convex space in which the two colours change places. Where two overlap they change back.
#[derive(Clone)]
struct Region(Vec<Side>);

fn above(axis: Vec3, least: f32) -> Region {
    Region(vec![(axis, least)])
}

fn between(axis: Vec3, least: f32, most: f32) -> Region {
    above(axis, least).below(axis, most)
}

/// A triangle that is drawn on two axes, and goes right through along the third.
fn spike([first, second]: [Vec3; 2], corners: [Vec2; 3]) -> Region {
    let turn = (corners[1] - corners[0]).perp_dot(corners[2] - corners[0]).signum();
    let side = |index: usize| {
        let inwards = (corners[(index + 1) % 3] - corners[index]).perp().normalize() * turn;
        (first * inwards.x + second * inwards.y, inwards.dot(corners[index]))
    };
    Region((0..3).map(side).collect())
}

impl Region {
    fn above(mut self, axis: Vec3, least: f32) -> Self {
        self.0.push((axis, least));
        self
    }

    fn below(self, axis: Vec3, most: f32) -> Self {
        self.above(-axis, -most)
    }

    /// With its mirror image.
    fn on_both_sides(self) -> [Self; 2] {
        [Self(self.0.iter().map(|&(axis, least)| (axis.with_x(-axis.x), least)).collect()), self]
    }
}

/// Whether it is all narrow stripes or small shapes.
pub(super) fn is_fine(pattern: Pattern) -> bool {
    use Pattern::*;
    matches!(pattern, Pinstripes | Chevrons | Hoops | Rays | Flames | Chequers | Tiger)
}

/// The thinnest lines are left out of the far body.
fn regions(pattern: Pattern, detail: Detail) -> Vec<Region> {
    let [x, y, z] = Vec3::AXES;
    let both = |regions: Vec<Region>| regions.into_iter().flat_map(Region::on_both_sides).collect();
    let (bold, thin): (Vec<Region>, Vec<Region>) = match pattern {
        Pattern::Classic | Pattern::Plain => (vec![], vec![]),
        Pattern::Stripe => (vec![between(x, -0.27, 0.27)], both(vec![between(x, 0.32, 0.355)])),
        Pattern::Offset => (vec![between(x, 0.2, 0.5)], vec![between(x, 0.08, 0.14)]),
        Pattern::Pinstripes => (
            [-0.44, -0.22, 0.0, 0.22, 0.44].map(|at| between(x, at - 0.035, at + 0.035)).into(),
            both(vec![between(y, 0.68, 0.73).above(x, 0.7)]),
        ),
        Pattern::Flanks => (both(vec![above(x, 0.6)]), vec![]),
        Pattern::Halves => (vec![above(x, 0.0)], vec![]),
        Pattern::Quarters => (vec![above(x, 0.0), above(z, 0.56).above(y, 0.62), above(-z, -0.3)], vec![]),
        Pattern::Wedge => {
            let rising = y - z * 0.62;
            (vec![above(-rising, -0.16)], vec![between(rising, 0.22, 0.26)])
        }
        Pattern::Sash => {
            let slant = vec3(1.0, -1.0, -2.0);
            let at = [-2.7, -0.85];
            (
                at.map(|at| between(slant, at - 0.28, at + 0.28)).into(),
                at.map(|at| between(slant, at + 0.36, at + 0.43)).into(),
            )
        }
        Pattern::Chevrons => {
            let arm = |at: f32| between(vec3(-0.9, -0.9, 4.0), at, at + 0.32).above(x, 0.0);
            (both([-0.4, 0.65, 1.85, 2.5, 3.15].map(arm).into()), vec![])
        }
        Pattern::Hoops => {
            let hoop = |at: f32| between(z - y * 0.16, at, at + 0.04).above(z, 0.62);
            let hoops = [0.6, 0.675, 0.75, 0.825, 0.9].map(hoop);
            (hoops.into_iter().chain([between(z, 0.1, 0.16)]).collect(), vec![])
        }
        Pattern::Rays => {
            // They spread from a line along the car's floor. Each edge is so far across for each unit of height.
            let ray = |inner: f32, outer: f32| above(x - y * inner, 0.0).below(x - y * outer, 0.0);
            let mut rays: Vec<_> = both(vec![ray(0.28, 0.52), ray(0.85, 1.4), ray(2.3, 4.0)]);
            rays.push(ray(-0.09, 0.09));
            (rays, vec![])
        }
        Pattern::Flames => (flames(), vec![]),
        Pattern::Chequers => (chequers(), vec![]),
        Pattern::Tiger => (tiger(), vec![]),
    };
    bold.into_iter().chain(thin.into_iter().filter(|_| detail < Detail::Far)).collect()
}

/// Back from the nose over the bonnet and along the flanks, and up the tail.
fn flames() -> Vec<Region> {
    let [x, y, z] = Vec3::AXES;
    let tongue = |axes, middle: f32, half: f32, root: f32, tip: Vec2| {
        spike(axes, [vec2(middle - half, root), vec2(middle + half, root), tip])
    };
    let bonnet = [(0.0, 0.36), (0.44, 0.3)].map(|(at, tip)| tongue([x, z], at, 0.22, 0.05, vec2(at, tip)));
    let flank = [(0.12, 0.55), (0.42, 0.74), (0.72, 0.62)]
        .map(|(at, tip)| tongue([y, z], at, 0.15, 0.24, vec2(at + 0.08, tip)).above(x, 0.66));
    let tail = [(0.0, 1.5), (0.42, 1.3), (0.84, 1.05)]
        .map(|(at, tip)| tongue([x, y], at, 0.21, 0.3, vec2(at * 0.92, tip)).above(z, 0.86));
    let roots =
        [above(-z, -0.05).below(x, 0.66), above(-z, -0.24).above(x, 0.66), above(z, 0.86).below(y, 0.3)];
    let right = bonnet.into_iter().chain(flank).chain(tail).chain(roots);
    right.flat_map(|region| region.above(x, 0.0).on_both_sides()).collect()
}

/// A band four squares wide from nose to tail. Its rows lean, so that they cross upright panels too.
fn chequers() -> Vec<Region> {
    const HALF_WIDTH: f32 = 0.52;
    const CREST: f32 = 0.56;
    let [x, y, z] = Vec3::AXES;
    let row = |lean: f32, row: i8| {
        let along = z * 18.0 + y * lean;
        between(along, row.into(), f32::from(row) + 1.0).above(x, -HALF_WIDTH).below(x, HALF_WIDTH)
    };
    let front = (0..9).map(|pair| row(2.6, 2 * pair).below(z, CREST));
    let rear = (1..10).map(|pair| row(-2.6, 2 * pair).above(z, CREST));
    let columns = [-HALF_WIDTH, 0.0].map(|left| between(x, left, left + HALF_WIDTH / 2.0));
    front.chain(rear).chain(columns).collect()
}

/// Tapering from each flank towards the spine.
fn tiger() -> Vec<Region> {
    let axes = [Vec3::X, vec3(0.0, -0.14, 1.0)];
    let stripe = |at: f32| spike(axes, [vec2(1.7, at - 0.02), vec2(1.7, at + 0.05), vec2(0.04, at - 0.012)]);
    let stripes = [0.02, 0.11, 0.36, 0.46, 0.64, 0.745, 0.825, 0.9].map(stripe);
    stripes.into_iter().flat_map(Region::on_both_sides).collect()
}

/// From a car's frame to the space that patterns are drawn in.
pub(super) fn canvas(design: &Design, fit: &Fit) -> Affine3A {
    let (flank, sill, shoulder) = design.flank.into();
    let [low, high] =
        [vec3(0.0, sill, 0.0), vec3(flank, shoulder, design.length)].map(|point| fit.place(point));
    Affine3A::from_scale((high - low).recip()) * Affine3A::from_translation(-low)
}

/// Lettering in one colour on the other changes over with its ground, so it can still be read.
pub(super) fn paint(pattern: Pattern, canvas: Affine3A, detail: Detail, skin: &mut Skin) {
    let is_painted = |finish| matches!(finish, Finish::Paint | Finish::Accent);
    let mut painted = Skin { faces: skin.faces.extract_if(.., |face| is_painted(face.finish)).collect() };
    for Region(sides) in regions(pattern, detail) {
        let in_metres = |&(axis, least): &Side| {
            let normal = canvas.matrix3.transpose() * axis;
            normal.extend(axis.dot(canvas.translation.into()) - least) / normal.length()
        };
        let planes = Vec::from_iter(sides.iter().map(in_metres));
        let is_small = |face: &mut Face| face.area_vector().length() < detail.pick(LEAST_AREA);
        let mut small = Skin { faces: painted.faces.extract_if(.., is_small).collect() };
        let is_within =
            |face: &mut Face| planes.iter().all(|plane| plane.dot(face.centre().extend(1.0)) > 0.0);
        let mut inside = painted.take_within(&planes);
        inside.faces.extend(small.faces.extract_if(.., is_within));
        painted.add(small);
        for face in &mut inside.faces {
            face.finish = if face.finish == Finish::Paint { Finish::Accent } else { Finish::Paint };
        }
        painted.add(inside);
    }
    skin.add(painted);
}
