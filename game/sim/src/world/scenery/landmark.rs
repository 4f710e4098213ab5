//! Each track's landmark, which stands where a driver looks for longest: beyond the end of a straight.

use std::cmp::Reverse;

use glam::Vec2;

use super::SceneryItem;
use super::corners::Corner;
use super::footprint::Footprint;
use super::site::{Edge, Site};
use crate::math::plan;

/// Metres beyond a corner's entry at which a landmark is tried.
const DISTANCES: [f32; 12] = [115.0, 105.0, 95.0, 85.0, 75.0, 65.0, 55.0, 45.0, 35.0, 145.0, 190.0, 260.0];
/// It is tried beyond this many corners at most, and then beside this many sections.
const MOST_TRIED: usize = 32;
/// Metres within which there is water behind a landmark on the shore.
const SHORE_REACH: f32 = 45.0;
/// Half the width of the clearing that keeps the view of it open, m.
const CLEARING: f32 = 14.0;

/// The landmark, and the clearing before it.
pub(super) fn place(site: &Site<'_>, corners: &[Corner]) -> Option<(SceneryItem, Footprint)> {
    let (road, choices) = (&site.world.roads()[0], &site.rules.landmarks);
    let landmark = choices.get(site.relief().seed() as usize % choices.len().max(1))?;
    let mut corners = corners.to_vec();
    corners.sort_by_key(|corner| Reverse(corner.approach));
    let sight_lines = corners.iter().take(MOST_TRIED).map(|corner| {
        let entry = &road.sections()[corner.first];
        (plan(entry.centre), plan(entry.forward).normalize_or(Vec2::X))
    });
    let sections = road.sections().iter().step_by(road.sections().len().div_ceil(MOST_TRIED));
    let edges = sections.flat_map(|section| [0, 1].map(|side| Edge::of(section, side)));
    let views = sight_lines.chain(edges.map(|edge| (plan(edge.foot), edge.outward)));

    let try_at = |(eye, direction): (Vec2, Vec2), distance: f32, on_shore: bool| {
        let place = eye + direction * distance;
        if on_shore && !site.is_under_water(place + direction * SHORE_REACH) {
            return None;
        }
        // It shows a corner, which has more shape than a flat front.
        let facing = (direction.perp() * 0.35 - direction).normalize();
        let item = SceneryItem::new(landmark.kind, 0, site.dry_ground(place, 0.8)?, facing, landmark.colour);
        let item = SceneryItem { size: landmark.size, ..item };
        site.has_room(&item, 0.0).then(|| (item, Footprint::along([eye, place], CLEARING)))
    };
    let search = |on_shore: bool| {
        views
            .clone()
            .find_map(|view| DISTANCES.into_iter().find_map(|distance| try_at(view, distance, on_shore)))
    };
    // By the sea it belongs on the shore, if there is room anywhere.
    site.relief().seaward().and_then(|_| search(true)).or_else(|| search(false))
}
