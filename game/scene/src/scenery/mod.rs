//! The fixed scenery round a track. Each model stands on its origin and faces +Z.

mod buildings;
mod crowd;
mod landmarks;
mod paddock;
mod plants;
mod rocks;
mod trees;

use fastrand::Rng;
use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Finish, Material, MeshData, Rgb};
use serde::Deserialize;

pub(super) use landmarks::{SAILS_HUB, sails};
pub(super) use paddock::{GARAGE_WIDTH, STAND_WIDTH};

const TIMBER: Finish = matte(0x6b4e38);
const STEEL: Finish = matte(0x9aa1a8);
const DARK_STEEL: Finish = matte(0x343a42);
const WHITEWASH: Finish = matte(0xe9e4d8);
const WINDOW: Finish = matte(0x2c3e52);
/// Takes the colour that the landscape gives each copy.
const DYED: Finish = Material::Dyed.of(Rgb::WHITE);

pub(super) const fn matte(code: u32) -> Finish {
    Material::Matte.of(Rgb::hex(code))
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

/// Landscape files call these by their names in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SceneryKind {
    Oak,
    Birch,
    Poplar,
    Fir,
    SnowyFir,
    StonePine,
    Palm,
    Bush,
    Cactus,
    Grass,
    Flowers,
    Rock,
    SnowyRock,
    Butte,
    HayBale,
    LogPile,
    Cottage,
    Barn,
    Villa,
    Chalet,
    Cabin,
    WaterTower,
    Sailboat,
    Balloon,
    Windmill,
    Lighthouse,
    Chapel,
    Castle,
    StoneArch,
    Grandstand,
    Garage,
    ControlTower,
    Spectators,
    Tent,
    Camper,
    MarshalPost,
    Flag,
    LampPost,
}

/// How much detail to model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Near,
    Middle,
    Far,
}

impl Detail {
    fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

/// Metres out to which each level of detail is used, for things of each size.
const TINY: &[f32] = &[120.0];
const SMALL: &[f32] = &[90.0, 330.0];
const TREE: &[f32] = &[100.0, 280.0, 1350.0];
const BUILDING: &[f32] = &[260.0, 2000.0];
const HUGE: &[f32] = &[500.0, 7000.0];

/// A mesh at each level of detail, with the metres out to which that level is used.
pub(super) type Levels = Vec<(MeshData, f32)>;

impl SceneryKind {
    /// Each `variant` of a natural thing has a shape of its own.
    pub(super) fn model(self, variant: u64) -> Levels {
        let (build, ranges): (fn(Detail, &mut Rng) -> MeshData, _) = match self {
            Self::Oak => (trees::oak, TREE),
            Self::Birch => (trees::birch, TREE),
            Self::Poplar => (trees::poplar, TREE),
            Self::Fir => (trees::fir, TREE),
            Self::SnowyFir => (trees::snowy_fir, TREE),
            Self::StonePine => (trees::stone_pine, TREE),
            Self::Palm => (trees::palm, TREE),
            Self::Bush => (trees::bush, SMALL),
            Self::Cactus => (plants::cactus, &[140.0, 600.0]),
            Self::Grass => (plants::grass, TINY),
            Self::Flowers => (plants::flowers, TINY),
            Self::Rock => (rocks::rock, &[140.0, 600.0]),
            Self::SnowyRock => (rocks::snowy_rock, &[140.0, 600.0]),
            Self::Butte => (rocks::butte, HUGE),
            Self::HayBale => (plants::hay_bale, &[450.0]),
            Self::LogPile => (plants::log_pile, SMALL),
            Self::Cottage => (buildings::cottage, BUILDING),
            Self::Barn => (buildings::barn, BUILDING),
            Self::Villa => (buildings::villa, BUILDING),
            Self::Chalet => (buildings::chalet, BUILDING),
            Self::Cabin => (buildings::cabin, BUILDING),
            Self::WaterTower => (landmarks::water_tower, BUILDING),
            Self::Sailboat => (landmarks::sailboat, &[3000.0]),
            Self::Balloon => (landmarks::balloon, &[4000.0]),
            Self::Windmill => (landmarks::windmill, HUGE),
            Self::Lighthouse => (landmarks::lighthouse, HUGE),
            Self::Chapel => (landmarks::chapel, HUGE),
            Self::Castle => (landmarks::castle, HUGE),
            Self::StoneArch => (rocks::arch, HUGE),
            Self::Grandstand => (paddock::grandstand, &[110.0, 2000.0]),
            Self::Garage => (paddock::garage, BUILDING),
            Self::ControlTower => (paddock::control_tower, BUILDING),
            Self::Spectators => (crowd::spectators, &[130.0, 520.0]),
            Self::Tent => (crowd::tent, &[700.0]),
            Self::Camper => (crowd::camper, &[160.0, 700.0]),
            Self::MarshalPost => (paddock::marshal_post, &[500.0]),
            Self::Flag => (paddock::flag, &[500.0]),
            Self::LampPost => (paddock::lamp_post, &[450.0]),
        };
        let details = [Detail::Near, Detail::Middle, Detail::Far];
        // Every level starts from the same seed, so that they share a shape.
        let level =
            |(detail, &range)| (build(detail, &mut Rng::with_seed(variant * 97 + self as u64)), range);
        details.into_iter().zip(ranges).map(level).collect()
    }

    /// How many shapes it comes in. Each costs draw calls of its own.
    pub(super) fn variants(self) -> u64 {
        match self {
            Self::Butte => 3,
            Self::Oak | Self::Rock | Self::SnowyRock | Self::Spectators | Self::Cactus => 2,
            _ => 1,
        }
    }

    pub(super) fn casts_shadow(self) -> bool {
        !matches!(self, Self::Grass | Self::Flowers | Self::Spectators | Self::Balloon | Self::Sailboat)
    }

    /// Whether it is large, and fills most of the box round it.
    pub(super) fn is_solid(self) -> bool {
        use SceneryKind::{
            Butte, Camper, Castle, Chapel, ControlTower, Garage, Grandstand, Lighthouse, Windmill,
        };
        self.is_building()
            || matches!(
                self,
                Butte | Camper | Castle | Chapel | ControlTower | Garage | Grandstand | Lighthouse | Windmill
            )
    }

    /// Whether it has a front to turn to the track, and needs level ground.
    pub(super) fn is_building(self) -> bool {
        matches!(
            self,
            Self::Cottage | Self::Barn | Self::Villa | Self::Chalet | Self::Cabin | Self::WaterTower
        )
    }
}

/// Metres from a model's foot to its farthest part, seen from above.
pub(super) fn radius(levels: &Levels) -> f32 {
    let vertices = levels.iter().flat_map(|(mesh, _)| &mesh.vertices);
    vertices.map(|vertex| vertex.position.xz().length()).fold(0.0, f32::max)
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
