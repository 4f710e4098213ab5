//! Trees, rocks, buildings and the meeting's stands. They are a pure function of the track, which is worked out for an
//! area when that is asked for, so only what is near a car or a camera costs anything.
//!
//! In order, each giving way to those before: what the track's file lists, the `venue` and the `landmark`, and then
//! the landscape's own `growth`.

mod corners;
mod footprint;
mod form;
mod growth;
mod item;
mod landmark;
mod plan;
mod reserved;
mod rules;
mod site;
mod solid;
#[cfg(test)]
mod tests;
mod venue;

use std::sync::{Arc, OnceLock};

use glam::{IVec2, Vec2};
use hairpin_content::{PlacedScenery, TrackSpec};

use self::footprint::Footprint;
pub use self::form::SceneryForm;
pub use self::item::{SceneryItem, SceneryLayer};
use self::plan::Plan;
pub use self::rules::Colour;
use self::solid::Collider;
pub use self::solid::Solid;
use super::tile_cache::TileCache;
use super::{Area, Terrain, World};
use crate::route::Gate;

/// Solids are kept in square cells of this side. Each also has those within this margin of it, which is more than a
/// body covers in a tick, m.
const CELL: f32 = 32.0;
const MARGIN: f32 = 6.0;

pub(super) struct Scenery {
    listed: Vec<PlacedScenery>,
    reserved: Vec<Footprint>,
    gate_views: Vec<Footprint>,
    plan: OnceLock<Plan>,
    /// The solids that the track's file does not list.
    cells: TileCache<Vec<Collider>>,
}

impl Scenery {
    pub(super) fn new(spec: &TrackSpec, terrain: &Terrain, gates: &[Gate]) -> Self {
        Self {
            listed: spec.features.scenery.clone(),
            reserved: reserved::reserved(spec, terrain, gates),
            gate_views: gates.iter().map(|gate| reserved::view_of(terrain, gate)).collect(),
            plan: OnceLock::new(),
            cells: TileCache::default(),
        }
    }
}

impl World {
    /// All of a layer that has its foot in an area, which has its low edges and not its high ones.
    pub fn scenery_in(&self, area: [Vec2; 2], layer: SceneryLayer) -> Vec<SceneryItem> {
        let mut items = self.plan().derived_in(self, area, layer, false);
        items.extend(self.plan().listed_in(area, layer));
        items
    }

    /// The solids within about `reach` of a place, seen from above. Asking again near the same place costs little.
    pub fn solids_near(&self, place: Vec2, reach: f32) -> Vec<Solid> {
        self.solids_along([place; 2], reach)
    }

    /// The same along a line.
    pub(crate) fn solids_along(&self, [from, to]: [Vec2; 2], reach: f32) -> Vec<Solid> {
        let area = Footprint::along([from, to], reach);
        let is_near = |solid: &Solid| solid.footprint().overlaps(&area);
        let mut solids = Vec::from_iter(self.plan().colliders.iter().map(|own| own.solid).filter(is_near));
        let [first, last] = [from.min(to) - reach, from.max(to) + reach].map(cell_at);
        for key in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| IVec2::new(x, z))) {
            if Footprint::between(corners_of(key, 0.0)).overlaps(&area) {
                for solid in self.cell(key).iter().map(|own| own.solid).filter(is_near) {
                    if !solids.contains(&solid) {
                        solids.push(solid);
                    }
                }
            }
        }
        solids
    }

    /// Shows `visit` every solid that a body at `place` may reach within a tick, and some more. Only those that the
    /// track's file lists can be on a road, so the rest are not worked out for a body that `stays_on_road`.
    pub(crate) fn visit_colliders(&self, place: Vec2, stays_on_road: bool, mut visit: impl FnMut(&Collider)) {
        let plan = self.plan();
        plan.collider_index.near(place).for_each(|number| visit(&plan.colliders[number]));
        if !stays_on_road {
            self.cell(cell_at(place)).iter().for_each(visit);
        }
    }

    /// The [changes](super::Changes) to its scenery and to its growth, since a world with the same roads.
    pub(super) fn scenery_changes(&self, earlier: &Self, land: &[Area]) -> [Vec<Area>; 2] {
        self.plan().changes_since(earlier.plan(), land)
    }

    /// Works out what depends on the whole track, so that no tick has to.
    pub(super) fn plan_scenery(&self) {
        self.plan();
    }

    fn plan(&self) -> &Plan {
        self.scenery.plan.get_or_init(|| Plan::new(self))
    }

    fn cell(&self, key: IVec2) -> Arc<Vec<Collider>> {
        self.scenery.cells.get(key, || {
            let corners = corners_of(key, MARGIN);
            let (items, area) = (
                self.plan().derived_in(self, corners, SceneryLayer::Large, true),
                Footprint::between(corners),
            );
            let solids = items.iter().flat_map(SceneryItem::solids);
            solids.filter(|solid| solid.footprint().overlaps(&area)).map(Collider::new).collect()
        })
    }
}

fn cell_at(place: Vec2) -> IVec2 {
    (place / CELL).floor().as_ivec2()
}

fn corners_of(key: IVec2, margin: f32) -> [Vec2; 2] {
    [key.as_vec2() * CELL - margin, (key + 1).as_vec2() * CELL + margin]
}
