//! The models of the scenery that the simulation places. Each stands on its origin and faces +Z.

mod broadleaves;
mod buildings;
mod city;
mod crowd;
mod garage;
mod landmarks;
mod paddock;
mod people;
mod plants;
mod rocks;
mod ruins;
pub(super) mod shapes;
#[cfg(test)]
mod tests;
mod trees;

use fastrand::Rng;
use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Finish, Material, MeshData, Rgb};
use hairpin_sim::{SceneryForm, SceneryItem, SceneryKind};

pub(super) use self::landmarks::{SAILS_HUB, sails};
use crate::signs::{BANNER_ASPECT, Sign};

const TIMBER: Finish = matte(0x6b4e38);
const STEEL: Finish = matte(0x9aa1a8);
const DARK_STEEL: Finish = matte(0x343a42);
const WHITEWASH: Finish = matte(0xe9e4d8);
const WINDOW: Finish = window(0x2c3e52);
const BULB: Finish = Material::Bulb.of(Rgb::hex(0xfff0d4));
/// Takes the colour that the landscape gives each copy.
const DYED: Finish = Material::Dyed.of(Rgb::WHITE);

pub(super) const fn matte(code: u32) -> Finish {
    Material::Matte.of(Rgb::hex(code))
}

const fn window(code: u32) -> Finish {
    Material::Window.of(Rgb::hex(code))
}

/// The same finish, darker or lighter.
pub(super) fn toned(finish: Finish, factor: f32) -> Finish {
    Finish { colour: finish.colour * factor, ..finish }
}

/// A random number from `least` to `most`.
pub(super) fn between(rng: &mut Rng, [least, most]: [f32; 2]) -> f32 {
    least + (most - least) * rng.f32()
}

/// A level unit vector, `angle` radians round from +Z.
pub(super) fn bearing(angle: f32) -> Vec3 {
    Vec3::new(angle.sin(), 0.0, angle.cos())
}

/// How much detail to model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    /// In place of the next, on Medium and High. Only some kinds have it.
    Fine,
    Near,
    Middle,
    Far,
}

impl Detail {
    /// Near, middle or far. Fine counts as near.
    fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[(self as usize).saturating_sub(1)]
    }
}

/// Metres out to which each level of detail is used, for things of each size.
const TINY: &[f32] = &[120.0];
const SMALL: &[f32] = &[90.0, 330.0];
const TREE: &[f32] = &[100.0, 280.0, 1350.0];
const BUILDING: &[f32] = &[260.0, 2000.0];
const STREET: &[f32] = &[170.0, 520.0, 2000.0];
const HUGE: &[f32] = &[500.0, 7000.0];

/// A mesh at each level of detail, with the metres out to which that level is used.
pub(super) type Levels = Vec<(MeshData, f32)>;

type Builder<'a> = &'a dyn Fn(Detail, &mut Rng) -> MeshData;

/// Each `variant` of a kind has a shape of its own.
pub(super) fn model(kind: SceneryKind, variant: u8) -> Levels {
    levels(kind, variant, &[Detail::Near, Detail::Middle, Detail::Far])
}

/// What replaces its nearest level on Medium and High, if anything does.
pub(super) fn fine_mesh(kind: SceneryKind, variant: u8) -> Option<MeshData> {
    use SceneryKind::*;
    let is_green = matches!(kind, Oak | Birch | Poplar | StonePine | Bush | Fir | SnowyFir | Palm);
    let has_people = matches!(kind, Grandstand | Garage | Spectators | Crowd | MarshalPost | Tent);
    let is_house = matches!(kind, Cottage | Barn | Villa | Chalet | Cabin | Lighthouse);
    (is_green || has_people || is_house).then(|| levels(kind, variant, &[Detail::Fine]).remove(0).0)
}

/// Makes each copy of a tree its own, in the height of its crown and the warmth of its green: a scale, and a filter for
/// its colour. Its trunk keeps its girth, since cars hit that.
pub(super) fn variety(item: &SceneryItem) -> (Vec3, Rgb) {
    use SceneryKind::*;
    let range = match item.kind {
        Poplar => 0.24,
        Oak | Birch | Fir | SnowyFir | Bush => 0.16,
        _ => return (Vec3::ONE, Rgb::WHITE),
    };
    let chance = |seed| hairpin_render::noise::hash(item.foot.xz().as_ivec2(), seed) * 2.0 - 1.0;
    let warmth = chance(2) * range * 0.7;
    (Vec3::ONE.with_y(1.0 + range * chance(1)), Rgb::new(1.0 + 1.5 * warmth, 1.0 + 0.7 * warmth, 1.0))
}

fn levels(kind: SceneryKind, variant: u8, details: &[Detail]) -> Levels {
    use SceneryKind::*;
    let height = SceneryForm::of(kind).heights().get(usize::from(variant)).copied().unwrap_or_default();
    let (build, ranges): (Builder<'_>, &[f32]) = match kind {
        Oak => (&broadleaves::oak, TREE),
        Birch => (&broadleaves::birch, TREE),
        Poplar => (&broadleaves::poplar, TREE),
        Fir => (&trees::fir, TREE),
        SnowyFir => (&trees::snowy_fir, TREE),
        StonePine => (&broadleaves::stone_pine, TREE),
        Palm => (&trees::palm, TREE),
        Bush => (&broadleaves::bush, SMALL),
        Cactus => (&plants::cactus, &[140.0, 600.0]),
        Grass => (&plants::grass, TINY),
        Flowers => (&plants::flowers, TINY),
        Rock => (&rocks::rock, &[140.0, 600.0]),
        SnowyRock => (&rocks::snowy_rock, &[140.0, 600.0]),
        Butte => (&|detail, rng| rocks::butte(height, detail, rng), HUGE),
        HayBale => (&plants::hay_bale, &[450.0]),
        LogPile => (&plants::log_pile, SMALL),
        Cottage => (&buildings::cottage, BUILDING),
        Barn => (&buildings::barn, BUILDING),
        Villa => (&buildings::villa, BUILDING),
        Chalet => (&buildings::chalet, BUILDING),
        Cabin => (&buildings::cabin, BUILDING),
        WaterTower => (&landmarks::water_tower, BUILDING),
        Sailboat => (&landmarks::sailboat, &[3000.0]),
        Balloon => (&landmarks::balloon, &[4000.0]),
        Windmill => (&landmarks::windmill, HUGE),
        Lighthouse => (&landmarks::lighthouse, HUGE),
        Chapel => (&landmarks::chapel, HUGE),
        Castle => (&landmarks::castle, HUGE),
        StoneArch => (&rocks::arch, HUGE),
        Grandstand => (&paddock::grandstand, &[110.0, 2000.0]),
        Garage => (&garage::garage, &[140.0, 2000.0]),
        ControlTower => (&paddock::control_tower, BUILDING),
        Spectators => (&crowd::spectators, &[130.0, 520.0]),
        Tent => (&crowd::tent, &[700.0]),
        Camper => (&crowd::camper, &[160.0, 700.0]),
        MarshalPost => (&paddock::marshal_post, &[500.0]),
        Flag => (&paddock::flag, &[500.0]),
        LampPost => (&paddock::lamp_post, &[450.0]),
        Crowd => (&crowd::fenced, &[130.0, 520.0]),
        Floodlight => (&paddock::floodlight, &[900.0]),
        Container => (&paddock::container, &[160.0, 700.0]),
        Townhouse => (&|detail, rng| city::townhouse(variant, height, detail, rng), STREET),
        Offices => (&|detail, rng| city::offices(variant, height, detail, rng), STREET),
        Tower => (&|detail, rng| city::tower(variant, height, detail, rng), HUGE),
        BigWheel => (&city::big_wheel, HUGE),
        Ruin => (&|detail, rng| ruins::ruin(variant, detail, rng), BUILDING),
        Pyramid => (&ruins::pyramid, HUGE),
    };
    // Every level starts from the same seed, so that they share a shape.
    let level = |(detail, &range)| {
        (number_rooms(build(detail, &mut Rng::with_seed(u64::from(variant) * 97 + kind as u64))), range)
    };
    details.iter().copied().zip(ranges).map(level).collect()
}

pub(super) fn casts_shadow(kind: SceneryKind) -> bool {
    use SceneryKind::*;
    !matches!(kind, Grass | Flowers | Spectators | Crowd | Balloon | Sailboat)
}

/// Whether it swells as it comes into range, and from one level of detail to the next. A street's buildings are too
/// large and too square for that to pass unseen.
pub(super) fn grows_in(kind: SceneryKind) -> bool {
    !matches!(kind, SceneryKind::Townhouse | SceneryKind::Offices | SceneryKind::Tower)
}

/// Gives each pane the number that says whether its room is lit. It goes by the pane's place, so that every level of
/// detail has the same rooms lit.
fn number_rooms(mut mesh: MeshData) -> MeshData {
    for triangle in mesh.indices.as_chunks::<3>().0 {
        // The triangles of a face share their first corner.
        let first = mesh.vertices[triangle[0] as usize];
        let place = (first.position * 2.0).round().as_ivec3();
        for &corner in triangle.iter().filter(|_| first.finish.material == Material::Window) {
            mesh.vertices[corner as usize].uv.x = hairpin_render::noise::hash(place.xz(), place.y as u32);
        }
    }
    mesh
}

/// A box that stands on `foot`.
fn block(mesh: &mut MeshData, foot: Vec3, size: Vec3, finish: Finish) {
    mesh.cuboid(foot + Vec3::Y * size.y / 2.0, size, finish);
}

/// An upright rectangle that faces +Z.
fn panel(mesh: &mut MeshData, centre: Vec3, [width, height]: [f32; 2], finish: Finish) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    mesh.polygon(&corners.map(|(x, y)| centre + Vec3::new(x * width, y * height, 0.0)), finish);
}

/// A sponsor's banner that faces +Z. Only a [fine mesh](fine_mesh) has the signs' texture for it.
fn advert(mesh: &mut MeshData, centre: Vec3, height: f32, sponsor: usize) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    Sign::Sponsor(sponsor)
        .add(mesh, corners.map(|(x, y)| centre + Vec3::new(x * BANNER_ASPECT, y, 0.0) * height));
}

/// A profile of (radius, height) points turned about an upright axis through `foot`.
fn turned(
    mesh: &mut MeshData,
    foot: Vec3,
    profile: &[(f32, f32)],
    sides: usize,
    finish: impl FnMut(usize) -> Finish,
) {
    let mut shape = MeshData::new();
    shape.lathe(&profile.iter().map(|&point| point.into()).collect::<Vec<_>>(), sides, finish);
    mesh.append(&shape, glam::Affine3A::from_translation(foot));
}

/// Closed shapes as one mesh, without the triangles of each that are wholly inside another.
fn union(shapes: &[MeshData]) -> MeshData {
    let corners =
        |shape: &MeshData, triangle: &[u32; 3]| triangle.map(|at| shape.vertices[at as usize].position);
    let holds = |shape: &MeshData, points: [Vec3; 3]| {
        let mut faces = shape.indices.as_chunks().0.iter().map(|triangle| corners(shape, triangle));
        faces.all(|[a, b, c]| points.iter().all(|point| (b - a).cross(c - a).dot(point - a) < 0.0))
    };
    let mut mesh = MeshData::new();
    for shape in shapes {
        let shows = |triangle: &&[u32; 3]| !shapes.iter().any(|other| holds(other, corners(shape, triangle)));
        let indices = shape.indices.as_chunks().0.iter().filter(shows).flatten().copied().collect();
        mesh.merge(&MeshData { vertices: shape.vertices.clone(), indices });
    }
    mesh
}

/// Pushes every corner about by up to `amount` metres. Corners that were together stay together.
fn roughen(mesh: &mut MeshData, amount: Vec3, seed: u32) {
    for vertex in &mut mesh.vertices {
        let key = (vertex.position * 50.0 + 0.37).floor().as_ivec3();
        let cell = key.xz() + key.y * 131;
        let shift =
            [0, 1, 2].map(|axis| hairpin_render::noise::hash(cell, seed.wrapping_add(axis)) * 2.0 - 1.0);
        vertex.position += Vec3::from(shift) * amount;
    }
    mesh.facet();
}
