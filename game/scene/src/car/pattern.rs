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
    matches!(
        pattern,
        Pinstripes
            | Chevrons
            | Hoops
            | Rays
            | Flames
            | Chequers
            | Tiger
            | Bolt
            | Diamonds
            | Teeth
            | Stars
            | Dazzle
            | Grid
    )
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
        Pattern::Bolt => (bolt(), vec![]),
        Pattern::Diamonds => (diamonds(), vec![]),
        Pattern::Teeth => (teeth(), vec![]),
        Pattern::Stars => (stars(), vec![]),
        Pattern::Dazzle => (dazzle(), vec![]),
        Pattern::Grid => grid(),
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

/// Two zigzags from nose to tail, and one along each flank.
fn bolt() -> Vec<Region> {
    let [x, y, z] = Vec3::AXES;
    // Each stroke slants outwards, and the next begins further in.
    let stroke = |along: Vec3, from: f32, to: f32| {
        let slant = 0.34 / (to - from);
        let across = x - along * slant;
        between(along, from, to).above(across, 0.04 - from * slant).below(across, 0.3 - from * slant)
    };
    let top = [(0.0, 0.17), (0.17, 0.36), (0.36, 0.58), (0.58, 0.8)].map(|(from, to)| stroke(z, from, to));
    let tail = [(0.45, 0.72), (0.72, 1.02)].map(|(from, to)| stroke(z - y * 0.3, from, to).above(z, 0.8));
    let flank = [
        [vec2(0.08, 0.8), vec2(0.56, 0.3), vec2(0.56, 0.62)],
        [vec2(0.96, 0.36), vec2(0.56, 0.52), vec2(0.56, 0.9)],
    ]
    .map(|corners| spike([z, y], corners).above(x, 0.7));
    top.into_iter().chain(tail).chain(flank).flat_map(Region::on_both_sides).collect()
}

/// A harlequin's, all over: two sets of bands that cross.
fn diamonds() -> Vec<Region> {
    let band = |at: f32| between(vec3(1.5, -1.1, 5.0), at, at + 1.0);
    [-2.0, 0.0, 2.0, 4.0, 6.0].map(band).into_iter().flat_map(Region::on_both_sides).collect()
}

/// They rise from the sills and the tail, and point back from the nose.
fn teeth() -> Vec<Region> {
    let [x, y, z] = Vec3::AXES;
    let tooth = |axes, middle: f32, half: f32, root: f32, tip: f32| {
        spike(axes, [vec2(middle - half, root), vec2(middle + half, root), vec2(middle, tip)])
    };
    let flank = [0.26, 0.38, 0.5, 0.62, 0.74].map(|at| tooth([z, y], at, 0.06, 0.0, 0.85).above(x, 0.66));
    let nose = [0.16, 0.48].map(|at| tooth([x, z], at, 0.16, 0.0, 0.22));
    let deck = [0.25, 0.75].map(|at| tooth([x, z - y * 0.3], at, 0.25, 0.95, 0.36).above(z, 0.8));
    let roof = [tooth([x, z], 0.22, 0.22, 0.72, 0.46).above(y, 1.0)];
    flank.into_iter().chain(nose).chain(deck).chain(roof).flat_map(Region::on_both_sides).collect()
}

/// On the bonnet, the roof, each door and the tail.
fn stars() -> Vec<Region> {
    let [x, y, z] = Vec3::AXES;
    // Five kites that meet in the middle, each made of two triangles' sides.
    let star = |axes: [Vec3; 2], middle: Vec2, size: Vec2, within: Side| {
        (0..5u8).map(move |point| {
            let at = |tenths: f32, reach: f32| {
                let way = Vec2::from_angle((f32::from(2 * point) + tenths) * std::f32::consts::TAU / 10.0);
                middle + vec2(way.y, way.x) * size * reach
            };
            let halves = [-1.0, 1.0].map(|side| spike(axes, [at(0.0, 1.0), at(side, 0.42), middle]).0);
            Region(halves.iter().flat_map(|half| &half[..2]).copied().chain([within]).collect())
        })
    };
    let bonnet = star([x, z], vec2(0.0, 0.18), vec2(0.6, -0.14), (y, 0.4));
    let roof = star([x, z], vec2(0.0, 0.58), vec2(0.56, -0.13), (y, 0.4));
    let door = star([z, y], vec2(0.66, 0.5), vec2(0.075, 0.42), (x, 0.66));
    let tail = star([x, y], vec2(0.5, 0.72), vec2(0.46, 0.72), (z, 0.8));
    bonnet.chain(roof).chain(door.chain(tail).flat_map(Region::on_both_sides)).collect()
}

/// Wedges at all angles, as on a ship that hides its heading.
fn dazzle() -> Vec<Region> {
    let wedge = |first: Vec3, least: f32, second: Vec3, most: f32| above(first, least).below(second, most);
    vec![
        wedge(vec3(1.0, 0.6, 3.0), 0.4, vec3(0.6, 0.2, 3.0), 0.75),
        wedge(vec3(-1.0, 0.9, 2.4), 1.5, vec3(-1.3, 0.5, 2.4), 1.55),
        wedge(vec3(0.8, -1.0, 3.0), 0.9, vec3(0.4, -1.0, 3.0), 1.35),
        wedge(vec3(1.0, 0.9, 1.0), 1.9, vec3(1.0, 0.4, 1.0), 1.85),
        wedge(vec3(-1.0, -0.7, 3.0), 2.2, vec3(-1.0, -1.1, 3.0), 2.35),
        wedge(vec3(-0.3, 1.0, -1.0), -0.5, vec3(-0.1, 1.0, -1.0), -0.28),
        above(vec3(0.5, -0.4, 3.0), 2.75),
    ]
}

/// Lines along the car and round it. The second set is left out of the far body.
fn grid() -> (Vec<Region>, Vec<Region>) {
    let [x, y, z] = Vec3::AXES;
    let round = |at: f32| between(z, at - 0.009, at + 0.009);
    let along = between(x, 0.3, 0.4).on_both_sides().into_iter().chain([between(y, 0.5, 0.6)]);
    (along.chain([round(0.86)]).collect(), [0.12, 0.4, 0.63].map(round).into())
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
