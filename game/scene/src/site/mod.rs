//! Placing scenery round a track. Everything goes through [`Site::place`], which keeps it off the road.

mod landmark;
mod scatter;
mod venue;

use std::collections::{BTreeMap, HashMap};

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Instance, Rgb};

use super::circuit::Circuit;
use super::data::Piece;
use super::land::Land;
use super::scenery::{self, Levels, SceneryKind};
use crate::camera::Solid;

/// Metres that all scenery keeps from the barriers' faces.
const BARRIER_CLEARANCE: f32 = 0.5;
/// `distance_to_track` is exact up to about here, in metres.
const TRUSTED_DISTANCE: f32 = 28.0;
/// Metres between the points of an outline that are checked. No road is narrower.
const OUTLINE_STEP: f32 = 3.0;
/// Metres along a side of the squares by which claimed ground is looked up.
const CLAIM_CELL: f32 = 16.0;

/// A piece of scenery that is to be placed.
#[derive(Clone, Copy)]
struct Placement {
    kind: SceneryKind,
    foot: Vec3,
    /// The level direction that its front faces.
    facing: Vec3,
    size: f32,
    tint: Rgb,
    /// The part of its radius that nothing else may enter. Crowns may overlap; houses may not.
    personal_space: f32,
}

impl Placement {
    fn transform(&self) -> Affine3A {
        let rotation = Quat::from_rotation_y(self.facing.x.atan2(self.facing.z));
        Affine3A::from_scale_rotation_translation(Vec3::splat(self.size), rotation, self.foot)
    }
}

/// One variant of a kind of scenery, and its copies.
struct SceneryModel {
    levels: Levels,
    radius: f32,
    bounds: (Vec3, Vec3),
    instances: Vec<Instance>,
}

impl SceneryModel {
    fn new(kind: SceneryKind, variant: u64) -> Self {
        let levels = kind.model(variant);
        let boxes = levels.iter().map(|(mesh, _)| mesh.bounds());
        let bounds = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        Self { radius: scenery::radius(&levels), bounds, levels, instances: Vec::new() }
    }
}

/// Ground that is taken, as discs.
#[derive(Default)]
struct Claims(HashMap<IVec2, Vec<(Vec2, f32)>>);

impl Claims {
    fn cells(centre: Vec2, radius: f32) -> impl Iterator<Item = IVec2> {
        let [low, high] =
            [centre - radius, centre + radius].map(|corner| (corner / CLAIM_CELL).floor().as_ivec2());
        (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |z| IVec2::new(x, z)))
    }

    fn is_free(&self, centre: Vec2, radius: f32) -> bool {
        let mut near = Self::cells(centre, radius).filter_map(|cell| self.0.get(&cell)).flatten();
        near.all(|&(other, other_radius)| other.distance(centre) >= radius + other_radius)
    }

    fn claim(&mut self, centre: Vec2, radius: f32) {
        Self::cells(centre, radius).for_each(|cell| self.0.entry(cell).or_default().push((centre, radius)));
    }
}

pub(super) struct Site<'a> {
    land: &'a Land<'a>,
    circuit: &'a Circuit<'a>,
    models: BTreeMap<(SceneryKind, u64), SceneryModel>,
    claims: Claims,
    placed: u64,
}

impl<'a> Site<'a> {
    /// Places everything, the most important first.
    pub(super) fn new(circuit: &'a Circuit<'a>, sun: Vec3) -> Self {
        let mut site = Self {
            land: circuit.land,
            circuit,
            models: BTreeMap::new(),
            claims: Claims::default(),
            placed: 0,
        };
        site.place_venue(sun);
        site.place_landmark();
        site.place_scenery();
        site
    }

    pub(super) fn copies_of(&self, kind: SceneryKind) -> impl Iterator<Item = &Instance> {
        self.models.range((kind, 0)..=(kind, u64::MAX)).flat_map(|(_, model)| &model.instances)
    }

    pub(super) fn solids(&self) -> impl Iterator<Item = Solid> {
        let model = self.models.iter().filter(|((kind, _), _)| kind.is_solid()).map(|(_, model)| model);
        model.flat_map(|model| model.instances.iter().map(|copy| Solid::new(copy.transform, model.bounds)))
    }

    pub(super) fn into_pieces(self) -> impl Iterator<Item = Piece> {
        let used = self.models.into_values().filter(|model| !model.instances.is_empty());
        used.map(|model| Piece {
            levels: model.levels,
            instances: model.instances,
            grows_in: true,
            always_within: 0.0,
        })
    }

    /// Places a piece of scenery if its ground is free and no part of it is over the track.
    fn place(&mut self, placement: Placement) -> bool {
        let variant = self.placed % placement.kind.variants();
        let model = self
            .models
            .entry((placement.kind, variant))
            .or_insert_with(|| SceneryModel::new(placement.kind, variant));
        let space = model.radius * placement.size * placement.personal_space;
        if !self.claims.is_free(placement.foot.xz(), space) || !clears_track(self.land, model, &placement) {
            return false;
        }
        if space > 0.0 {
            self.claims.claim(placement.foot.xz(), space);
        }
        let instance = Instance::at(placement.transform()).tinted(placement.tint);
        model.instances.push(Instance { casts_shadow: placement.kind.casts_shadow(), ..instance });
        self.placed += 1;
        true
    }

    /// The ground at a place, if it is dry and its normal is at least this upright.
    fn dry_ground(&self, place: Vec2, uprightness: f32) -> Option<Vec3> {
        const SHORE_HEIGHT: f32 = 0.9;
        let (ground, normal) = self.land.ground(place)?;
        (normal.y >= uprightness && self.land.relief.depth(ground.y) < -SHORE_HEIGHT).then_some(ground)
    }
}

fn clears_track(land: &Land<'_>, model: &SceneryModel, placement: &Placement) -> bool {
    let (reach, distance) =
        (model.radius * placement.size + BARRIER_CLEARANCE, land.relief.distance(placement.foot.xz()));
    if distance > if reach < TRUSTED_DISTANCE { reach } else { reach * 2.0 + TRUSTED_DISTANCE } {
        return true;
    }
    // It is close, so walk round the box that holds it.
    let (transform, (low, high)) = (placement.transform(), model.bounds);
    let corners = [(low.x, low.z), (high.x, low.z), (high.x, high.z), (low.x, high.z), (low.x, low.z)];
    let corners = corners.map(|(x, z)| transform.transform_point3(Vec3::new(x, 0.0, z)).xz());
    distance > BARRIER_CLEARANCE
        && corners.windows(2).all(|side| {
            let steps = (side[0].distance(side[1]) / OUTLINE_STEP).ceil().max(2.0);
            let mut points = (0..steps as usize).map(|step| side[0].lerp(side[1], step as f32 / steps));
            points.all(|point| land.relief.distance(point) > BARRIER_CLEARANCE)
        })
}
