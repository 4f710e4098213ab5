//! Where a document's roads and things are. After an edit it traces only the road round what has changed, so that an
//! edit shows at once on a track of any length.

use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{
    Item, ItemId, PathKeys, PointId, PointKeys, Surface, TrackDocument, TrackKind, TrackPoint, TrackSpec,
};
use hairpin_sim::{Slice, Trace};

use crate::{Node, Road, RoadId, Stretch};

/// A point shapes the road as far as this many points either side of it, and as far as this many heights.
const POINTS_AFFECTED: usize = 3;
const HEIGHTS_AFFECTED: usize = 2;

#[derive(Clone, Debug)]
pub struct Map {
    pub spec: Arc<TrackSpec>,
    /// The main road, and then the side roads in the file's order.
    pub roads: Vec<Road>,
    /// All but the side roads.
    pub items: Vec<(ItemId, Item)>,
    /// What each road was traced from.
    traced: Vec<Vec<TrackPoint>>,
}

/// A place on a road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    pub road: RoadId,
    pub along: f32,
}

impl Map {
    pub fn new(document: &TrackDocument) -> Self {
        Self::read(document, None)
    }

    /// A stretch that the edits have left alone is the same [`Arc`] as before.
    #[must_use]
    pub fn after_edits(&self, document: &TrackDocument) -> Self {
        Self::read(document, Some(self))
    }

    fn read(document: &TrackDocument, old: Option<&Self>) -> Self {
        let spec = Arc::new(document.spec());
        let mut map = Self { spec: spec.clone(), roads: Vec::new(), items: Vec::new(), traced: Vec::new() };
        let main = Road {
            id: RoadId::Main,
            is_loop: spec.kind != TrackKind::Sprint,
            nodes: Vec::new(),
            width: document.width(),
            surface: spec.surface,
            path: PathKeys::default(),
        };
        map.add(main, document.points(), spec.points().to_vec(), old);

        let mut paths = spec.features.paths.iter().cloned();
        for (id, item) in document.items() {
            let Item::Path(keys) = item else {
                map.items.push((id, item.clone()));
                continue;
            };
            let Some(mut points) = paths.next() else { continue };
            for end in [0, points.len() - 1] {
                let main = map.main();
                let height = main.at(main.nearest(points[end].position).0).centre.y;
                points[end].height.get_or_insert(height);
            }
            let road = Road {
                id: RoadId::Side(id),
                is_loop: false,
                nodes: Vec::new(),
                width: keys.width.unwrap_or(points[0].width),
                surface: keys.surface.unwrap_or(Surface::Dirt),
                path: PathKeys { points: Vec::new(), ..*keys },
            };
            map.add(road, (0..).map(PointId).zip(keys.points.iter().copied()), points, old);
        }
        map
    }

    fn add(
        &mut self,
        mut road: Road,
        keys: impl Iterator<Item = (PointId, PointKeys)>,
        points: Vec<TrackPoint>,
        old: Option<&Self>,
    ) {
        let is_same = |(own, _): &(&Road, _)| (own.id, own.is_loop) == (road.id, road.is_loop);
        let old = old.and_then(|old| old.roads.iter().zip(&old.traced).find(is_same));
        let stretches = old
            .and_then(|(old, old_points)| retrace(old, old_points, &points))
            .or_else(|| trace(&points, road.is_loop))
            .unwrap_or_else(|| straight_lines(&points, road.is_loop));
        let mut end = 0.0;
        road.nodes.extend(keys.zip(stretches).map(|((id, keys), stretch)| {
            let start = end;
            end += stretch.length;
            Node { id, keys, start, stretch }
        }));
        self.roads.push(road);
        self.traced.push(points);
    }

    pub fn main(&self) -> &Road {
        &self.roads[0]
    }

    pub fn road(&self, id: RoadId) -> Option<&Road> {
        self.roads.iter().find(|road| road.id == id)
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|(own, _)| *own == id).map(|(_, item)| item)
    }

    /// The road whose edge is nearest to a place, if it is within `margin`.
    pub fn station_near(&self, place: Vec2, margin: f32) -> Option<Station> {
        self.cheapest(margin, |road| {
            let (along, distance) = road.nearest(place);
            (along, distance - road.at(along).half_width)
        })
    }

    /// The road that a ray passes through, or misses by less than `margin` radians. `towards` is a unit vector.
    pub fn station_along(&self, from: Vec3, towards: Vec3, margin: f32) -> Option<Station> {
        let miss = |point: Vec3, radius: f32| {
            let depth = (point - from).dot(towards).max(0.1);
            point.distance(from + towards * depth) - radius - margin * depth
        };
        let widest = TrackSpec::WIDTH.end() / 2.0;
        self.cheapest(0.0, |road| {
            let least = |middle, radius: f32| miss(middle, radius * (1.0 + margin) + widest);
            road.cheapest(least, |_, slice| miss(slice.centre, slice.half_width))
        })
    }

    fn cheapest(&self, most: f32, search: impl Fn(&Road) -> (f32, f32)) -> Option<Station> {
        let found =
            self.roads.iter().map(|road| (road.id, search(road))).filter(|(_, (_, cost))| *cost <= most);
        let (road, (along, _)) = found.min_by(|a, b| a.1.1.total_cmp(&b.1.1))?;
        Some(Station { road, along })
    }

    /// The corners of a box round the roads.
    pub fn bounds(&self) -> [Vec3; 2] {
        let places = || self.roads.iter().flat_map(|road| &road.nodes).map(|node| node.slice().centre);
        [places().fold(Vec3::MAX, Vec3::min), places().fold(Vec3::MIN, Vec3::max)]
    }
}

/// The stretch after each point.
fn trace(points: &[TrackPoint], is_loop: bool) -> Option<Vec<Arc<Stretch>>> {
    let Trace { mut slices, arcs } = Trace::new(points, is_loop)?;
    slices.extend(slices.first().copied().filter(|_| is_loop));
    let stretches = arcs.iter().enumerate().map(|(index, &[first, arc_end])| {
        let last = arcs.get(index + 1).map_or(slices.len() - 1, |next| next[0]).max(first);
        Arc::new(Stretch::new(slices[first..=last].to_vec(), arc_end.clamp(first, last) - first))
    });
    Some(stretches.collect())
}

/// None if it is no less work than tracing all of it.
fn retrace(old: &Road, old_points: &[TrackPoint], points: &[TrackPoint]) -> Option<Vec<Arc<Stretch>>> {
    let count = points.len() as isize;
    let before = old_points.iter().zip(points).take_while(|(a, b)| a == b).count();
    let after = old_points[before..]
        .iter()
        .rev()
        .zip(points[before..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let kept = |index: usize| {
        let from_end = points.len() - index;
        old.nodes
            [if from_end <= after { old_points.len() - from_end } else { index.min(old_points.len() - 1) }]
        .stretch
        .clone()
    };
    let mut stretches = Vec::from_iter((0..points.len()).map(kept));
    if before == points.len() && before == old_points.len() {
        return Some(stretches);
    }

    let has_heights = old_points.iter().chain(points).any(|point| point.height.is_some());
    let point = |index: isize| &points[index.rem_euclid(count) as usize];
    // The index that lies beyond all that a point at `from` affects, going by `step`.
    let beyond = |from: isize, step: isize| {
        let mut heights = if has_heights { 0 } else { HEIGHTS_AFFECTED };
        (1..count).map(|steps| (steps, from + steps * step)).find_map(|(steps, index)| {
            if !old.is_loop && !(0..count).contains(&index) {
                return Some(index.clamp(0, count - 1));
            }
            heights += usize::from(point(index).height.is_some());
            (steps as usize >= POINTS_AFFECTED && heights >= HEIGHTS_AFFECTED).then_some(index)
        })
    };
    let widen = |range: Range<isize>| Some(beyond(range.start, -1)?..beyond(range.end - 1, 1)? + 1);
    let stale = widen(before as isize..count - after as isize)?;
    let traced = widen(stale.clone()).filter(|traced| traced.len() < points.len())?;
    let fresh = trace(&Vec::from_iter(traced.clone().map(|index| *point(index))), false)?;
    for index in stale {
        stretches[index.rem_euclid(count) as usize] = fresh[(index - traced.start) as usize].clone();
    }
    Some(stretches)
}

/// For a road that cannot be traced, so that its points can still be seen and mended.
fn straight_lines(points: &[TrackPoint], is_loop: bool) -> Vec<Arc<Stretch>> {
    let stretches = points.iter().enumerate().map(|(index, from)| {
        let to = points.get(index + 1).unwrap_or(if is_loop { &points[0] } else { from });
        let right = (to.position - from.position).normalize_or(Vec2::X).perp().extend(0.0).xzy();
        let slice = |point: &TrackPoint| Slice {
            centre: point.position.extend(point.height.unwrap_or(0.0)).xzy(),
            right,
            half_width: point.width / 2.0,
        };
        Arc::new(Stretch::new(vec![slice(from), slice(to)], 0))
    });
    stretches.collect()
}
