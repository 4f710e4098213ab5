//! The size of each kind of scenery, and the solids that stand for it. The scene's tests hold its meshes to these.
//!
//! Each thing stands on its origin and faces +z. Its solids go down as far as its footings, for sloping land.

use glam::{Vec2, Vec3};
use hairpin_content::SceneryKind;

use super::Solid;

/// The height of each variant of the kinds whose variants differ in it, m.
const BUTTES: [f32; 3] = [15.0, 23.0, 19.0];
const TOWNHOUSES: [f32; 6] = [14.4, 17.6, 20.8, 17.6, 11.2, 24.0];
const OFFICES: [f32; 3] = [22.6, 33.4, 44.2];
const TOWERS: [f32; 3] = [84.0, 112.0, 148.0];
/// Footings go at least this deep, m.
const FOOTING: f32 = -4.0;

/// How a kind is placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A city's building, which stands square to its street or its neighbours.
    Block,
    /// It turns its front to the road, and has room all round.
    House,
    Crag,
    Tree,
    Stone,
    /// Anything else that is made.
    Fitting,
    /// On the water or in the air.
    Floating,
    Bush,
    Tuft,
}

impl Role {
    pub(super) fn of(kind: SceneryKind) -> Self {
        use SceneryKind::*;
        match kind {
            Townhouse | Offices | Tower => Self::Block,
            Cottage | Barn | Villa | Chalet | Cabin | WaterTower | Ruin => Self::House,
            Butte | StoneArch => Self::Crag,
            Oak | Birch | Poplar | Fir | SnowyFir | StonePine | Palm | Cactus => Self::Tree,
            Rock | SnowyRock => Self::Stone,
            Sailboat | Balloon => Self::Floating,
            Bush => Self::Bush,
            Grass | Flowers => Self::Tuft,
            HayBale | LogPile | Windmill | Lighthouse | Chapel | Castle | Grandstand | Garage
            | ControlTower | Spectators | Tent | Camper | MarshalPost | Flag | LampPost | Crowd
            | Floodlight | Container | BigWheel | Pyramid => Self::Fitting,
        }
    }
}

/// The plan of a kind at size 1: a rectangle, and a rounded margin outside it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SceneryForm {
    pub centre: Vec2,
    pub half: Vec2,
    pub margin: f32,
    kind: SceneryKind,
}

impl SceneryForm {
    pub fn of(kind: SceneryKind) -> Self {
        use SceneryKind::*;
        let disc = |margin: f32| Self { centre: Vec2::ZERO, half: Vec2::ZERO, margin, kind };
        let within = |[left, right]: [f32; 2], [back, front]: [f32; 2]| {
            let (low, high) = (Vec2::new(left, back), Vec2::new(right, front));
            Self { centre: low.midpoint(high), half: (high - low) / 2.0, margin: 0.0, kind }
        };
        let even = |x: f32, z: f32| within([-x, x], [-z, z]);
        match kind {
            Oak => disc(5.4),
            Birch => disc(3.2),
            Poplar => disc(2.1),
            Fir | SnowyFir => disc(3.1),
            StonePine => disc(6.0),
            Palm => disc(5.6),
            Bush => disc(1.8),
            Cactus => disc(1.4),
            Grass => disc(0.7),
            Flowers => disc(1.15),
            Rock | SnowyRock => disc(2.4),
            Butte => disc(10.3),
            HayBale => even(0.7, 0.85),
            LogPile => even(1.3, 2.3),
            Cottage => within([-4.0, 9.6], [-5.5, 5.5]),
            Barn => within([-5.5, 10.0], [-8.5, 8.5]),
            Villa => within([-4.7, 11.1], [-5.7, 5.7]),
            Chalet => even(6.4, 6.9),
            Cabin => within([-4.05, 4.05], [-4.8, 6.65]),
            WaterTower => even(3.3, 3.3),
            Sailboat => disc(5.5),
            Balloon => disc(8.6),
            Windmill => disc(6.8),
            Lighthouse => within([-9.0, 12.0], [-9.0, 9.0]),
            Chapel => within([-5.5, 5.5], [-9.0, 14.2]),
            Castle => even(17.5, 17.5),
            StoneArch => even(33.5, 12.5),
            Grandstand => within([-9.05, 9.05], [-4.35, 4.2]),
            Garage => within([-6.0, 6.0], [-6.5, 6.0]),
            ControlTower => disc(5.5),
            Spectators => within([-3.0, 3.0], [-2.6, 0.9]),
            Tent => disc(2.9),
            Camper => even(2.4, 1.0),
            MarshalPost => even(1.2, 1.05),
            Flag => within([-0.1, 2.3], [-0.1, 0.1]),
            LampPost => within([-0.2, 0.2], [-0.15, 1.75]),
            Crowd => within([-3.25, 3.25], [-2.6, 1.05]),
            Floodlight => even(2.2, 0.9),
            Container => even(3.05, 1.25),
            Townhouse => within([-8.0, 8.0], [-7.4, 8.4]),
            Offices => within([-12.2, 12.2], [-10.2, 11.5]),
            Tower => even(15.0, 15.0),
            BigWheel => even(31.5, 7.0),
            Ruin => even(8.5, 5.5),
            Pyramid => even(36.0, 36.0),
        }
    }

    /// From its origin to its furthest part, m.
    pub(super) fn reach(&self) -> f32 {
        (self.centre.abs() + self.half).length() + self.margin
    }

    /// How many shapes it comes in. Each costs draw calls of its own.
    pub fn variants(&self) -> u8 {
        use SceneryKind::*;
        match self.kind {
            Oak | Rock | SnowyRock | Spectators | Crowd | Cactus | Ruin => 2,
            _ => self.heights().len().max(1) as u8,
        }
    }

    /// Of each variant, if they differ in it, m.
    pub fn heights(&self) -> &'static [f32] {
        match self.kind {
            SceneryKind::Butte => &BUTTES,
            SceneryKind::Townhouse => &TOWNHOUSES,
            SceneryKind::Offices => &OFFICES,
            SceneryKind::Tower => &TOWERS,
            _ => &[],
        }
    }

    pub fn solids(&self, variant: u8) -> Vec<Solid> {
        use SceneryKind::*;
        const HERE: [f32; 2] = [0.0; 2];
        let height = self.heights().get(usize::from(variant)).copied().unwrap_or_default();
        let corners = |x: f32, z: f32| [[x, z], [-x, z], [x, -z], [-x, -z]];
        let with = |some: &[Solid], more: &[Solid]| [some, more].concat();
        match self.kind {
            Bush | Grass | Flowers | Sailboat | Balloon | Spectators => Vec::new(),
            Oak => vec![post(HERE, 0.4, 6.0), leaves(4.3, [3.8, 10.0], 0.7)],
            Birch => vec![post(HERE, 0.21, 7.0), leaves(2.5, [4.0, 11.0], 0.6)],
            Poplar => vec![post(HERE, 0.27, 9.0), leaves(1.7, [1.6, 13.5], 0.6)],
            Fir | SnowyFir => vec![post(HERE, 0.28, 10.0), leaves(2.9, [1.5, 13.0], 0.05)],
            StonePine => vec![post(HERE, 0.32, 9.0), leaves(5.0, [7.4, 11.0], 0.7)],
            Palm => vec![
                post([0.05, 0.0], 0.28, 3.5),
                round([0.75, 0.0], [0.4, 0.22], [3.5, 9.0], 1.0),
                Solid { centre: Vec3::new(1.4, 9.4, 0.0), ..leaves(3.4, [8.0, 10.8], 0.7) },
            ],
            Cactus => vec![post(HERE, 0.36, 4.8)],
            Rock | SnowyRock => {
                vec![
                    round(HERE, [1.22, 0.96], [-0.8, 1.3], 1.0),
                    round([1.2, 0.6], [0.55; 2], [-0.7, 0.6], 1.0),
                ]
            }
            Butte => [([-0.9, 0.0], [9.8, 9.35]), ([0.0, 0.2], [9.35, 7.15]), ([0.2, 1.0], [7.0, 5.2])]
                .map(|(shares, [low, high])| {
                    round(HERE, [low, low * 0.78], shares.map(|share| share * height), high / low)
                })
                .into(),
            HayBale => vec![block(HERE, [1.4, 1.55], 1.5)],
            LogPile => vec![block(HERE, [2.1, 4.2], 1.0), block(HERE, [1.2, 4.2], 1.55)],
            Cottage => vec![block(HERE, [7.0, 10.0], 8.0), block([5.6, -1.0], [7.0, 5.25], 4.6)],
            Barn => vec![block(HERE, [10.0, 16.0], 5.5), post([7.8, -3.0], 2.15, 11.0)],
            Villa => vec![block(HERE, [8.0, 10.0], 7.2), block([6.4, -1.0], [8.0, 6.0], 4.0)],
            Chalet => vec![block(HERE, [10.0, 11.0], 8.0)],
            Cabin => with(
                &[block(HERE, [6.5, 8.0], 4.6), block([0.0, 5.2], [6.5, 2.4], 0.4)],
                &[-3.0, -1.0, 1.0, 3.0].map(|x| post([x, 6.2], 0.1, 2.9)),
            ),
            WaterTower => with(
                &corners(2.45, 2.45).map(|leg| post(leg, 0.2, 4.0)),
                &[round(HERE, [3.0; 2], [9.0, 14.5], 1.0)],
            ),
            Windmill => {
                vec![round(HERE, [5.65; 2], [-6.0, 5.0], 0.86), round(HERE, [4.8; 2], [5.0, 21.0], 0.68)]
            }
            Lighthouse => vec![
                round(HERE, [8.75; 2], [-14.0, 1.0], 0.72),
                round(HERE, [4.6; 2], [1.0, 34.0], 0.6),
                block([8.0, 0.0], [7.0, 10.0], 5.0),
            ],
            Chapel => vec![block(HERE, [10.0, 17.0], 9.5), block([0.0, 10.0], [5.4, 5.4], 28.0)],
            Castle => with(
                &corners(13.0, 13.0).map(|tower| round(tower, [3.5; 2], [-12.0, 21.0], 1.0)),
                &[
                    cuboid(HERE, [27.8, 27.8], [-12.0, 12.4]),
                    block([3.0, 0.0], [11.0, 15.0], 25.0),
                    post([-4.5, 2.0], 4.0, 37.0),
                ],
            ),
            StoneArch => vec![
                round([20.7, 0.0], [11.1; 2], [-10.0, 15.0], 0.72),
                round([-20.7, 0.0], [8.3; 2], [-10.0, 15.0], 0.75),
                cuboid(HERE, [36.0, 7.0], [29.0, 38.0]),
            ],
            Grandstand => vec![cuboid([0.0, 0.01], [18.0, 8.18], [-8.0, 10.5])],
            Garage => vec![
                cuboid([0.0, -3.0], [12.0, 7.0], [-8.0, 7.25]),
                cuboid([0.0, 3.25], [12.0, 5.5], [-8.0, 0.05]),
                block([-0.2, 1.4], [1.1, 0.6], 1.1),
                block([4.95, 1.3], [1.35, 0.65], 1.2),
                post([-3.6, 2.2], 0.22, 1.7),
                post([-2.0, 3.0], 0.22, 1.7),
            ],
            ControlTower => vec![post(HERE, 3.0, 11.0), round(HERE, [4.8; 2], [11.0, 16.0], 1.0)],
            Tent => with(
                &[[2.8, 0.0], [-2.8, 0.0], [0.0, 2.8], [0.0, -2.8]].map(|pole| post(pole, 0.06, 2.3)),
                &[block(HERE, [1.8, 0.8], 0.85), post([0.3, -0.9], 0.22, 1.7), leaves(2.5, [2.2, 4.2], 0.1)],
            ),
            Camper => vec![block(HERE, [4.7, 1.9], 2.2)],
            MarshalPost => with(
                &corners(0.9, 0.75).map(|leg| post(leg, 0.07, 1.2)),
                &[cuboid(HERE, [2.0, 1.7], [1.2, 3.55])],
            ),
            Flag => vec![post(HERE, 0.08, 8.0)],
            LampPost => vec![post(HERE, 0.11, 8.0)],
            Crowd => vec![block([0.0, -0.35], [6.4, 2.7], 1.6)],
            Floodlight => vec![post(HERE, 0.34, 19.0)],
            Container => vec![block(HERE, [6.1, 2.45], 2.6)],
            Townhouse => vec![cuboid(HERE, [16.0, 14.0], [-8.0, height + 1.0])],
            Offices => vec![cuboid(HERE, [24.0, 20.0], [-8.0, height])],
            Tower => {
                vec![cuboid(HERE, [30.0, 30.0], [-12.0, 9.0]), cuboid(HERE, [24.0, 24.0], [9.0, height])]
            }
            BigWheel => {
                vec![cuboid(HERE, [34.0, 14.0], [-8.0, 2.4]), cuboid(HERE, [46.0, 3.0], [10.0, 59.0])]
            }
            Ruin if variant == 0 => vec![
                block([-4.6, 4.0], [6.0, 1.4], 5.6),
                block([4.1, 4.0], [5.0, 1.4], 5.0),
                cuboid([0.0, 4.0], [3.2, 1.4], [4.0, 5.6]),
                block([-6.9, -0.7], [1.4, 8.0], 3.0),
            ],
            Ruin => with(
                &[(-6.0, 7.0), (-2.0, 7.0), (2.0, 7.0), (6.0, 3.2)].map(|(x, top)| post([x, 3.5], 0.7, top)),
                &[(-6.0, 4.4), (2.0, 1.6), (6.0, 6.0)].map(|(x, top)| post([x, -3.5], 0.7, top)),
            ),
            Pyramid => vec![Solid { taper: 0.02, ..cuboid(HERE, [72.0, 72.0], [-10.0, 44.0]) }],
        }
    }
}

fn cuboid([x, z]: [f32; 2], [width, depth]: [f32; 2], [bottom, top]: [f32; 2]) -> Solid {
    Solid {
        centre: Vec3::new(x, bottom.midpoint(top), z),
        facing: Vec2::Y,
        half: Vec3::new(width, top - bottom, depth) / 2.0,
        is_round: false,
        taper: 1.0,
        is_leaves: false,
    }
}

fn block(centre: [f32; 2], size: [f32; 2], top: f32) -> Solid {
    cuboid(centre, size, [FOOTING, top])
}

fn round(centre: [f32; 2], radii: [f32; 2], heights: [f32; 2], taper: f32) -> Solid {
    Solid { is_round: true, taper, ..cuboid(centre, radii.map(|radius| radius * 2.0), heights) }
}

fn post(centre: [f32; 2], radius: f32, top: f32) -> Solid {
    round(centre, [radius; 2], [FOOTING, top], 1.0)
}

fn leaves(radius: f32, heights: [f32; 2], taper: f32) -> Solid {
    Solid { is_leaves: true, ..round([0.0; 2], [radius; 2], heights, taper) }
}
