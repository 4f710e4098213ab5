//! One square of open ground, made ready for wheels and bodies.
//!
//! A tile also holds all that is within a margin of its square. So a body needs only the tile that its centre is in,
//! and never meets the seam between two.

use std::sync::OnceLock;

use glam::{IVec2, Vec2, Vec3};
use hairpin_content::Surface;

use super::faces::{self, Face, Part};
use super::terrain::{GRID_STEP, Terrain, TerrainSample, on_grid};
use crate::math::{plan, square};

/// The side of its square and the width of its margin, in steps of the land's grid.
const SIDE: i32 = 8;
const MARGIN: i32 = 2;
const CELLS: i32 = SIDE + 2 * MARGIN;
/// A ray looks this far each way from its point, m.
pub(super) const RAY_REACH: f32 = 0.9;
/// Nothing that belongs to a strip of road is further than this from its verges, m.
const WIDEST_STRUCTURE: f32 = 25.0;

pub(crate) struct Tile {
    pub(crate) key: IVec2,
    /// What wheels can stand on, and what only bodies can touch.
    pub(crate) floors: Vec<Placed>,
    pub(crate) walls: Vec<Placed>,
    /// For each cell of the grid, the floors that a ray from it may meet: where its run begins in `in_cells`.
    runs: Vec<u32>,
    in_cells: Vec<u32>,
    /// Whether one of the floors is no part of a road.
    pub(crate) has_ramps: bool,
    /// Made when first needed, which on a road is seldom.
    land: OnceLock<Vec<TerrainSample>>,
}

/// A face, with the ball round it and the strip that it belongs to.
pub(crate) struct Placed {
    pub(crate) face: Face,
    pub(crate) centre: Vec3,
    pub(crate) radius: f32,
    /// The road's number and the section.
    pub(super) strip: Option<(u8, u32)>,
}

/// Where a ray meets a floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) point: Vec3,
    pub(crate) normal: Vec3,
    pub(crate) part: Part,
    /// The road's number and the section.
    pub(super) strip: Option<(usize, usize)>,
}

impl Tile {
    pub(super) fn key_at(place: Vec2) -> IVec2 {
        (place / (SIDE as f32 * GRID_STEP)).floor().as_ivec2()
    }

    pub(super) fn new(key: IVec2, terrain: &Terrain, ramps: &[Face]) -> Self {
        let [low, high] = [0, CELLS].map(|cells| (first_point(key) + cells).as_vec2() * GRID_STEP);
        let (mut floors, mut walls) = (Vec::new(), Vec::new());
        let mut keep = |face: &Face, strip| {
            let (least, most) = bounds(face);
            if least.cmple(high).all() && most.cmpge(low).all() {
                let centre = face.corners.iter().sum::<Vec3>() / 4.0;
                let radius = face.corners.iter().map(|corner| corner.distance(centre)).fold(0.0, f32::max);
                let list = if face.part.surface().is_some() { &mut floors } else { &mut walls };
                list.push(Placed { face: *face, centre, radius, strip });
            }
        };
        let mut faces = Vec::new();
        for (road, section) in
            terrain.index.strips_near((low + high) / 2.0, low.distance(high) / 2.0 + WIDEST_STRUCTURE)
        {
            let here = &terrain.index.roads[road].sections()[section];
            let reach =
                here.sides.iter().map(|side| side.barrier.foot.distance(here.centre)).fold(0.0, f32::max)
                    + if here.feature.is_some() { WIDEST_STRUCTURE } else { GRID_STEP };
            if plan(here.centre).clamp(low, high).distance(plan(here.centre)) < reach {
                faces::add_strip(terrain, road, section, &mut faces);
                faces.drain(..).for_each(|face| keep(&face, Some((road as u8, section as u32))));
            }
        }
        ramps.iter().for_each(|face| keep(face, None));
        floors.shrink_to_fit();
        walls.shrink_to_fit();

        let mut entries = Vec::new();
        for (floor, number) in floors.iter().zip(0..) {
            let (least, most) = bounds(&floor.face);
            let [first, last] = [least - RAY_REACH, most + RAY_REACH].map(|place| cell_at(key, place));
            entries.extend(
                (first.y..=last.y).flat_map(|z| (first.x..=last.x).map(move |x| (z * CELLS + x, number))),
            );
        }
        entries.sort_unstable();
        Self {
            key,
            runs: (0..=CELLS * CELLS)
                .map(|cell| entries.partition_point(|entry| entry.0 < cell) as u32)
                .collect(),
            in_cells: entries.iter().map(|entry| entry.1).collect(),
            has_ramps: floors.iter().any(|floor| floor.strip.is_none()),
            floors,
            walls,
            land: OnceLock::new(),
        }
    }

    /// The highest floor that faces `up`, on the line along `up` within [`RAY_REACH`] of `point`.
    pub(super) fn cast(&self, point: Vec3, up: Vec3) -> Option<Hit> {
        let cell = cell_at(self.key, plan(point));
        let cell = (cell.y * CELLS + cell.x) as usize;
        let mut best: Option<(f32, Hit)> = None;
        for &number in &self.in_cells[self.runs[cell] as usize..self.runs[cell + 1] as usize] {
            let floor = &self.floors[number as usize];
            let apart = floor.centre - point;
            if apart.length_squared() - square(apart.dot(up)) > square(floor.radius) {
                continue;
            }
            if let Some((height, normal)) = meet(&floor.face, point, up)
                && height.abs() < RAY_REACH
                && best.is_none_or(|(highest, _)| height > highest)
            {
                let strip = floor.strip.map(|(road, section)| (road.into(), section as usize));
                best =
                    Some((height, Hit { point: point + up * height, normal, part: floor.face.part, strip }));
            }
        }
        best.map(|(_, hit)| hit)
    }

    /// The land at a place, its normal, and the nearest point of its grid.
    pub(super) fn land_at(&self, terrain: &Terrain, place: Vec2) -> (Vec3, Vec3, TerrainSample) {
        let (point, normal) = on_grid(place, |point| self.sample(terrain, point).height);
        (point, normal, self.sample(terrain, (place / GRID_STEP).round().as_ivec2()))
    }

    /// The land's triangles within `reach` of a place along x and z.
    pub(crate) fn land_near(
        &self,
        terrain: &Terrain,
        place: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = [Vec3; 3]> {
        let [first, last] =
            [place - reach, place + reach].map(|place| first_point(self.key) + cell_at(self.key, place));
        let corners = (first.y..=last.y).flat_map(move |z| (first.x..=last.x).map(move |x| IVec2::new(x, z)));
        corners.flat_map(move |corner| {
            let [a, b, c, d] = [IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X].map(|by| {
                let place = (corner + by).as_vec2() * GRID_STEP;
                Vec3::new(place.x, self.sample(terrain, corner + by).height, place.y)
            });
            [[a, b, c], [a, c, d]]
        })
    }

    /// At a point of the world's grid, or the nearest that the tile has.
    fn sample(&self, terrain: &Terrain, point: IVec2) -> TerrainSample {
        let first = first_point(self.key);
        let land = self.land.get_or_init(|| {
            let points = (0..=CELLS).flat_map(|z| (0..=CELLS).map(move |x| first + IVec2::new(x, z)));
            points.map(|point| terrain.sample(point.as_vec2() * GRID_STEP, GRID_STEP)).collect()
        });
        let own = (point - first).clamp(IVec2::ZERO, IVec2::splat(CELLS));
        land[(own.y * (CELLS + 1) + own.x) as usize]
    }
}

impl Hit {
    pub(super) fn surface(&self) -> Surface {
        self.part.surface().unwrap_or_default()
    }
}

/// The point of the land's grid at the lowest corner of a tile's margin.
fn first_point(key: IVec2) -> IVec2 {
    key * SIDE - MARGIN
}

fn cell_at(key: IVec2, place: Vec2) -> IVec2 {
    ((place / GRID_STEP).floor().as_ivec2() - first_point(key)).clamp(IVec2::ZERO, IVec2::splat(CELLS - 1))
}

fn bounds(face: &Face) -> (Vec2, Vec2) {
    let [a, b, c, d] = face.corners.map(plan);
    (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
}

/// How far along `up` from `point` the front of a face is, and its normal there.
fn meet(face: &Face, point: Vec3, up: Vec3) -> Option<(f32, Vec3)> {
    /// Lets a ray through the seam between two faces meet both.
    const OVERLAP: f32 = -1e-4;
    let corners = face.corners.map(|corner| corner - point);
    // Seen along the ray, each is twice the area between the ray and one edge.
    let area = |from: usize, to: usize| corners[from].cross(corners[to]).dot(up);
    let diagonal = area(2, 0);
    let (picked, weights) = if diagonal >= 0.0 {
        ([0, 1, 2], Vec3::new(area(1, 2), diagonal, area(0, 1)))
    } else {
        ([0, 2, 3], Vec3::new(area(2, 3), area(3, 0), -diagonal))
    };
    let whole = weights.element_sum();
    (whole > 1e-4 && weights.min_element() >= OVERLAP).then(|| {
        let blend = |values: [Vec3; 4]| (0..3).map(|i| values[picked[i]] * weights[i]).sum::<Vec3>() / whole;
        (blend(corners).dot(up), blend(face.normals).normalize_or(up))
    })
}
