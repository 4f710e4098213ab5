//! What is under the pointer, and the knobs by which a selection is dragged.

use egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{Item, ItemId};
use hairpin_editor::{Map, Node, Part, Road, Selection, Station, items};
use hairpin_sim::{SceneryForm, Terrain};

use super::view::Projection;

/// The pointer is on a point or a knob within this many points of the screen, and on a road within this many of its edge.
const REACH: f32 = 11.0;
const ROAD_REACH: f32 = 14.0;
/// How far a knob is from what it changes, on the screen.
const STALK: f32 = 38.0;

/// The land and the track, as they are seen.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub(super) projection: Projection,
    /// It may be a few edits behind.
    pub(super) terrain: Option<&'a Terrain>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Knob {
    Height,
    Width,
    Banking,
    Turn,
}

/// A knob, and the ends of its stalk.
pub(super) struct Handle {
    pub(super) knob: Knob,
    pub(super) from: Pos2,
    pub(super) at: Pos2,
}

/// How far a thing reaches from its middle line, and how high, m.
pub(super) fn extent(item: &Item) -> (f32, f32) {
    match item {
        Item::Path(_) => (0.0, 0.0),
        Item::Land(keys) => (keys.radius, 0.0),
        Item::Ramp(keys) => (keys.width.unwrap_or(6.0).max(keys.length.unwrap_or(12.0)) * 0.6, 0.0),
        Item::Pad(keys) => (keys.width.unwrap_or(4.0).max(keys.length.unwrap_or(6.0)) * 0.6, 0.0),
        Item::Props(keys) => {
            let side_by_side = if keys.to_x.or(keys.to_z).is_some() { 1 } else { keys.count.unwrap_or(1) };
            (keys.kind.size().x * side_by_side as f32 * 0.6, keys.layers.unwrap_or(1) as f32)
        }
        Item::Scenery(keys) => {
            let size = keys.size.unwrap_or(1.0);
            (SceneryForm::of(keys.kind).half.max_element().max(1.5) * size, 7.0 * size)
        }
    }
}

fn distance_to_line(at: Pos2, [from, to]: [Pos2; 2]) -> f32 {
    let share = ((at - from).dot(to - from) / (to - from).length_sq().max(1e-6)).clamp(0.0, 1.0);
    at.distance(from.lerp(to, share))
}

impl Sight<'_> {
    pub(super) fn land_at(self, at: Pos2) -> Vec3 {
        self.projection.on_land(at, self.terrain)
    }

    /// A place on the land.
    pub(super) fn raised(self, place: Vec2) -> Vec3 {
        Vec3::new(place.x, self.terrain.map_or(0.0, |terrain| terrain.top(place)), place.y)
    }

    pub(super) fn station_at(self, map: &Map, at: Pos2) -> Option<Station> {
        self.station_within(map, at, ROAD_REACH)
    }

    /// `reach` is in points of the screen, from the road's edge.
    pub(super) fn station_within(self, map: &Map, at: Pos2, reach: f32) -> Option<Station> {
        let seen = self.projection;
        map.station_along(seen.camera.position, seen.towards(at), reach * seen.pixel_angle())
    }

    fn node_at(self, map: &Map, at: Pos2) -> Option<(&Road, &Node)> {
        let nodes = map.roads.iter().flat_map(|road| road.nodes.iter().map(move |node| (road, node)));
        let near =
            nodes.filter_map(|found| Some((self.projection.to_screen(found.1.place())?.distance(at), found)));
        near.filter(|(away, _)| *away < REACH).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
    }

    /// A hill or a patch is found only by its middle line, since others stand on it.
    pub(super) fn item_at(self, map: &Map, at: Pos2) -> Option<ItemId> {
        /// Further from the land under the pointer than this, a tall thing is not looked at, m.
        const LEAN: f32 = 40.0;
        let (land, seen) = (self.land_at(at), self.projection);
        let search = LEAN + REACH * seen.pixel_at(land);
        let near = map.items.iter().filter_map(|(id, item)| {
            let (ends, (radius, height)) = (items::ends(item), extent(item));
            let radius = if matches!(item, Item::Land(_)) { 0.0 } else { radius };
            if items::middle(item).distance(land.xz()) > search + radius + ends[0].distance(ends[1]) {
                return None;
            }
            let [from, to] = ends.map(|end| self.raised(end));
            let line =
                [seen.to_screen(from)?, seen.to_screen(if from == to { to + Vec3::Y * height } else { to })?];
            let away = distance_to_line(at, line);
            (away < REACH.max(radius / seen.pixel_at(from))).then_some((away, *id))
        });
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// A ramp hides the point that it stands on.
    pub(super) fn part_at(self, map: &Map, at: Pos2) -> Option<Part> {
        let point = || self.node_at(map, at).map(|(road, node)| Part::Point(road.id, node.id));
        self.item_at(map, at).map(Part::Item).or_else(point)
    }

    pub(super) fn parts_in(self, map: &Map, area: Rect) -> impl Iterator<Item = Part> {
        let is_inside =
            move |place: Vec3| self.projection.to_screen(place).is_some_and(|at| area.contains(at));
        let nodes = map.roads.iter().flat_map(|road| road.nodes.iter().map(move |node| (road, node)));
        let points = nodes
            .filter(move |(_, node)| is_inside(node.place()))
            .map(|(road, node)| Part::Point(road.id, node.id));
        let things = map.items.iter().filter(move |(_, item)| is_inside(self.raised(items::middle(item))));
        points.chain(things.map(|(id, _)| Part::Item(*id)))
    }

    pub(super) fn handles(self, map: &Map, selection: &Selection) -> Vec<Handle> {
        self.try_handles(map, selection).unwrap_or_default()
    }

    fn try_handles(self, map: &Map, selection: &Selection) -> Option<Vec<Handle>> {
        let seen = self.projection;
        let nodes = Vec::from_iter(selection.nodes(map).take(2));
        if let ([(_, node)], 1) = (&nodes[..], selection.0.len()) {
            let (slice, from) = (node.slice(), seen.to_screen(node.slice().centre)?);
            let across = seen.to_screen(slice.centre + slice.right * slice.half_width)? - from;
            let across = across.normalized() * across.length().max(STALK * 0.75);
            // The knob for the height keeps clear of the others where the road runs across the picture.
            let clear = if across.y.abs() > 1.5 * across.x.abs() {
                vec2(STALK, -STALK * 0.6)
            } else {
                vec2(0.0, -STALK)
            };
            return Some(vec![
                Handle { knob: Knob::Width, from, at: from + across },
                Handle { knob: Knob::Banking, from, at: from - across },
                Handle { knob: Knob::Height, from, at: from + clear },
            ]);
        }
        let middle = self.raised(selection.middle(map)?);
        let (from, only) =
            (seen.to_screen(middle)?, selection.items(map).next().filter(|_| selection.0.len() == 1));
        let facing = only.map_or(Some(Vec2::X), |(_, item)| items::facing(item))?;
        let reach = only.map_or(0.0, |(_, item)| extent(item).0) + STALK * seen.pixel_at(middle);
        let turn =
            Handle { knob: Knob::Turn, from, at: seen.to_screen(middle + facing.extend(0.0).xzy() * reach)? };
        let height = Handle { knob: Knob::Height, from, at: from - vec2(0.0, STALK) };
        Some([turn].into_iter().chain((!nodes.is_empty()).then_some(height)).collect())
    }

    pub(super) fn knob_at(self, map: &Map, selection: &Selection, at: Pos2) -> Option<Knob> {
        let handles =
            self.handles(map, selection).into_iter().filter(|handle| handle.at.distance(at) < REACH + 3.0);
        handles.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at))).map(|handle| handle.knob)
    }
}
