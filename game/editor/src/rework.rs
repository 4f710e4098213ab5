//! A road's points while a tool changes them. What the tool has done comes out as the fewest edits.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use hairpin_content::{Edit, Item, PathKeys, PointChange, PointId, PointKeys, Stunt};

use crate::{Ids, Road, RoadId, bell, rounded, rounded_place};

/// A point that is within this many metres serves, and no other is added.
const NEAR_ENOUGH: f32 = 7.0;
/// The points under a hill are at most this far apart, m.
const HILL_SPACING: f32 = 45.0;
/// The slope that a hill is given on asphalt. It is well under what a track may have, so that hills can overlap.
const GENTLE_SLOPE: f32 = 0.17;
/// A smooth rise is steepest in its middle, at this many times its mean.
const PEAK_SLOPE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) id: PointId,
    pub(crate) keys: PointKeys,
    /// Where it is, or what it stands in for, on the road as it was.
    pub(crate) along: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Rework {
    /// As it was.
    pub(crate) road: Road,
    /// In driving order.
    pub(crate) points: Vec<Point>,
    /// As the edits so far have left them.
    written: Vec<Point>,
}

impl Rework {
    pub(crate) fn new(road: &Road) -> Self {
        let points =
            road.nodes.iter().map(|node| Point { id: node.id, keys: node.keys, along: node.along() });
        let points = Vec::from_iter(points);
        Self { road: road.clone(), written: points.clone(), points }
    }

    /// The index of a point at that place, which is added if there is none. On an arc it is the corner's.
    pub(crate) fn point_at(&mut self, along: f32, ids: &mut Ids) -> usize {
        let along = self.road.wrapped(along);
        let node = &self.road.nodes[self.road.index_at(along)];
        let corner =
            self.points.iter().position(|point| point.id == node.id && along < node.start + node.stretch.arc);
        let nearest = self.nearest(along);
        corner.or(Some(nearest).filter(|&index| self.apart(index, along) < NEAR_ENOUGH)).unwrap_or_else(
            || {
                let index = self.points.partition_point(|point| point.along < along);
                self.points.insert(index, Point { id: ids.point(), keys: self.road.keys_at(along), along });
                index
            },
        )
    }

    pub(crate) fn nearest(&self, along: f32) -> usize {
        (0..self.points.len())
            .min_by(|&a, &b| self.apart(a, along).total_cmp(&self.apart(b, along)))
            .unwrap_or(0)
    }

    pub(crate) fn apart(&self, index: usize, along: f32) -> f32 {
        self.road.offset(along, self.points[index].along).abs()
    }

    /// The index `by` places on. There is none beyond an end.
    pub(crate) fn beside(&self, index: usize, by: isize) -> Option<usize> {
        let (index, count) = (index as isize + by, self.points.len() as isize);
        (self.road.is_loop || (0..count).contains(&index)).then(|| index.rem_euclid(count) as usize)
    }

    /// Adds points within `reach` of a place wherever they are too far apart to carry a hill.
    pub(crate) fn fill_in(&mut self, along: f32, reach: f32, ids: &mut Ids) {
        let steps = (reach / HILL_SPACING).ceil() as i32;
        for step in -steps..=steps {
            let along = self.road.wrapped(along + step as f32 * HILL_SPACING);
            if self.apart(self.nearest(along), along) > HILL_SPACING * 0.6 {
                self.point_at(along, ids);
            }
        }
    }

    /// The steepest that the tools make the road within `reach` of a place, on average between two points.
    pub(crate) fn gentle_slope(&self, along: f32, reach: f32) -> f32 {
        let near = self.points.iter().filter(|point| self.road.offset(along, point.along).abs() < reach);
        let grips = near.map(|point| point.keys.surface.unwrap_or(self.road.surface).grip());
        GENTLE_SLOPE / PEAK_SLOPE * grips.fold(self.road.surface.grip(), f32::min)
    }

    /// Raises the road by `rise` within `flat` of a place, and by less and less for a further `reach`.
    pub(crate) fn lift(&mut self, along: f32, rise: f32, flat: f32, reach: f32) {
        let rises =
            self.points.iter().map(|point| rise * bell(self.road.offset(along, point.along), flat, reach));
        self.raise(&Vec::from_iter(rises));
    }

    /// Raises each point by so much. Those next to one that moves keep their height, and so hold the rest of the road.
    pub(crate) fn raise(&mut self, rises: &[f32]) {
        let moves = |index: Option<usize>| index.is_some_and(|index| rounded(rises[index]) != 0.0);
        for (index, rise) in rises.iter().enumerate() {
            if (-2..=2).any(|by| moves(self.beside(index, by))) {
                self.points[index].keys.height = Some(rounded(self.height(index) + rise));
            }
        }
    }

    pub(crate) fn height(&self, index: usize) -> f32 {
        self.road.height_at(self.points[index].along, &self.points[index].keys)
    }

    /// Takes out the points within `length` after `from`, and returns them.
    pub(crate) fn cut(&mut self, from: f32, length: f32) -> Vec<Point> {
        let is_inside =
            |point: &mut Point| (0.01..length - 0.01).contains(&self.road.onwards(from, point.along));
        self.points.extract_if(.., is_inside).collect()
    }

    /// Puts points in, in the order of their places along the road.
    pub(crate) fn add(&mut self, points: impl IntoIterator<Item = (f32, PointKeys)>, ids: &mut Ids) {
        for (along, keys) in points {
            let along = if self.road.is_loop { self.road.wrapped(along) } else { along };
            let keys = PointKeys { position: rounded_place(keys.position), ..keys };
            self.points.push(Point { id: ids.point(), keys, along });
        }
        self.points.sort_by(|a, b| a.along.total_cmp(&b.along));
    }

    /// Leads the road through other places for `length` after `from`. Its heights, surfaces and stunts go with it.
    pub(crate) fn lead_through(&mut self, from: f32, length: f32, places: &[Vec2], ids: &mut Ids) {
        let old = self.cut(from, length);
        let has_heights = old.iter().any(|point| point.keys.height.is_some());
        let mut new = Vec::from_iter(places.iter().enumerate().map(|(index, &position)| {
            let along = from + length * (index + 1) as f32 / (places.len() + 1) as f32;
            let height = has_heights.then(|| rounded(self.road.at(along).centre.y));
            (along, PointKeys { position, height, ..self.road.keys_at(along) })
        }));
        for Point { keys: old, along, .. } in old {
            let apart = |other: f32| self.road.offset(along, other).abs();
            let Some((_, keys)) = new.iter_mut().min_by(|a, b| apart(a.0).total_cmp(&apart(b.0))) else {
                break;
            };
            keys.jump = keys.jump.or(old.jump);
            keys.stunt = keys.stunt.or(old.stunt.filter(|stunt| !matches!(stunt, Stunt::WallRide { .. })));
            keys.flags.gate |= old.flags.gate;
            keys.flags.boost |= old.flags.boost;
        }
        self.add(new, ids);
    }

    /// Makes the point with this index the first of a loop.
    pub(crate) fn start_at(&mut self, index: usize, ids: &mut Ids) {
        // A point cannot change its place in the list, so the fewer of them are put in anew.
        let count = self.points.len();
        let anew = if index < count / 2 { 0..index } else { index..count };
        self.points[anew].iter_mut().for_each(|point| point.id = ids.point());
        self.points.rotate_left(index);
    }

    /// All that has changed since the last call.
    pub(crate) fn edits(&mut self) -> Vec<Edit> {
        let old = std::mem::replace(&mut self.written, self.points.clone());
        let RoadId::Side(id) = self.road.id else { return differences(&old, &self.points) };
        let points = Vec::from_iter(self.points.iter().map(|point| point.keys));
        if points.len() < 2 {
            vec![Edit::RemoveItem(id)]
        } else if old.iter().map(|point| &point.keys).eq(&points) {
            Vec::new()
        } else {
            vec![Edit::ChangeItem { id, item: Item::Path(PathKeys { points, ..self.road.path }) }]
        }
    }
}

/// Points are taken out last, so that the road has enough of them throughout.
fn differences(old: &[Point], new: &[Point]) -> Vec<Edit> {
    let before = BTreeMap::from_iter(old.iter().map(|point| (point.id, &point.keys)));
    let (mut edits, mut after) = (Vec::new(), None);
    for &Point { id, keys, .. } in new {
        match before.get(&id) {
            None => edits.push(Edit::InsertPoint { id, after, keys }),
            Some(&&was) if was != keys => {
                edits.extend(
                    (was.position != keys.position).then_some(Edit::MovePoint { id, to: keys.position }),
                );
                let changed = settings(&keys).into_iter().zip(settings(&was)).filter(|(now, was)| now != was);
                edits.extend(changed.map(|(change, _)| Edit::ChangePoint { id, change }));
            }
            Some(_) => {}
        }
        after = Some(id);
    }
    let kept = BTreeSet::from_iter(new.iter().map(|point| point.id));
    edits.extend(
        old.iter().filter(|point| !kept.contains(&point.id)).map(|point| Edit::RemovePoint(point.id)),
    );
    edits
}

fn settings(keys: &PointKeys) -> [PointChange; 15] {
    [
        PointChange::Height(keys.height),
        PointChange::Radius(keys.radius),
        PointChange::Width(keys.width),
        PointChange::Banking(keys.banking),
        PointChange::Surface(keys.surface),
        PointChange::Jump(keys.jump),
        PointChange::Barrier(keys.barrier),
        PointChange::Left(keys.left),
        PointChange::Right(keys.right),
        PointChange::Tunnel(keys.flags.tunnel),
        PointChange::Raised(keys.flags.raised),
        PointChange::Free(keys.flags.free),
        PointChange::Gate(keys.flags.gate),
        PointChange::Boost(keys.flags.boost),
        PointChange::Stunt(keys.stunt),
    ]
}
