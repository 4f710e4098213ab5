//! The points and things that the player has chosen, and what can be done to them all at once.

use std::collections::BTreeSet;

use glam::{Affine2, Mat2, Vec2};
use hairpin_content::{Edit, Item, ItemId, PointId, PointKeys};

use crate::rework::Rework;
use crate::{Ids, Map, Node, Road, RoadId, items, rounded, rounded_place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// With the stretch that follows it.
    Point(RoadId, PointId),
    Item(ItemId),
}

/// A part that is no longer in the track is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(pub BTreeSet<Part>);

/// `by` moves, turns or mirrors, and does not scale.
pub(crate) fn transform_point(keys: &mut PointKeys, by: Affine2) {
    keys.position = rounded_place(by.transform_point2(keys.position));
    if by.matrix2.determinant() < 0.0 {
        std::mem::swap(&mut keys.left, &mut keys.right);
    }
}

/// Mirrors in the line that runs through `place` in the direction `along`.
pub(crate) fn mirror_in(place: Vec2, along: Vec2) -> Affine2 {
    let axes = Mat2::from_cols(along, along.perp());
    about(place, axes * Mat2::from_diagonal(Vec2::new(1.0, -1.0)) * axes.transpose())
}

fn about(place: Vec2, matrix: Mat2) -> Affine2 {
    Affine2::from_mat2_translation(matrix, place - matrix * place)
}

impl Selection {
    pub fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        Self(parts.into_iter().collect())
    }

    pub fn everything(map: &Map) -> Self {
        let points =
            map.roads.iter().flat_map(|road| road.nodes.iter().map(|node| Part::Point(road.id, node.id)));
        Self::of(points.chain(map.items.iter().map(|(id, _)| Part::Item(*id))))
    }

    /// The road for `length` metres after `from`, and the edits that give it a point at each end.
    pub fn stretch(road: &Road, from: f32, length: f32, ids: &mut Ids) -> (Self, Vec<Edit>) {
        let mut rework = Rework::new(road);
        let [from, to] = [from, from + length].map(|along| {
            let index = rework.point_at(along, ids);
            rework.points[index].along
        });
        let inside = rework.points.iter().zip(0..).filter(|(point, _)| {
            point.along == from || (0.0..road.onwards(from, to)).contains(&road.onwards(from, point.along))
        });
        let parts = inside.map(|(point, index)| {
            Part::Point(road.id, if road.id == RoadId::Main { point.id } else { PointId(index) })
        });
        (Self::of(parts), rework.edits())
    }

    pub fn has(&self, part: Part) -> bool {
        self.0.contains(&part)
    }

    pub fn nodes<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (&'a Road, &'a Node)> {
        let all = map
            .roads
            .iter()
            .filter(|road| self.touches(road))
            .flat_map(|road| road.nodes.iter().map(move |node| (road, node)));
        all.filter(|(road, node)| self.has(Part::Point(road.id, node.id)))
    }

    pub fn items<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (ItemId, &'a Item)> {
        map.items.iter().filter(|(id, _)| self.has(Part::Item(*id))).map(|(id, item)| (*id, item))
    }

    fn touches(&self, road: &Road) -> bool {
        let [first, last] = [0, u64::MAX].map(|id| Part::Point(road.id, PointId(id)));
        self.0.range(first..=last).next().is_some()
    }

    /// None if there is nothing in it.
    pub fn middle(&self, map: &Map) -> Option<Vec2> {
        let points = self.nodes(map).map(|(_, node)| node.keys.position);
        let places = Vec::from_iter(points.chain(self.items(map).map(|(_, item)| items::middle(item))));
        Some(places.iter().copied().reduce(Vec2::min)?.midpoint(places.iter().copied().reduce(Vec2::max)?))
    }

    /// The first run of neighbouring points in it, with the point at which their last stretch ends.
    pub(crate) fn run<'a>(&self, map: &'a Map) -> Vec<&'a Node> {
        let Some(road) = map.roads.iter().find(|road| self.touches(road)) else { return Vec::new() };
        let (count, has) = (road.nodes.len(), |node: &Node| self.has(Part::Point(road.id, node.id)));
        let begins = |&index: &usize| {
            has(&road.nodes[index]) && (!has(&road.nodes[(index + count - 1) % count]) || !road.is_loop)
        };
        let first = (0..count).find(begins).unwrap_or(0);
        let onwards =
            road.nodes.iter().cycle().skip(first).take(if road.is_loop { count } else { count - first });
        let chosen = onwards.clone().take_while(|node| has(node)).count();
        onwards.take(if chosen > 0 { chosen + 1 } else { 0 }).collect()
    }

    fn rework(&self, map: &Map, change: impl Fn(&mut Rework, &[usize])) -> Vec<Edit> {
        let edits = map.roads.iter().filter(|road| self.touches(road)).flat_map(|road| {
            let chosen =
                (0..road.nodes.len()).filter(|&index| self.has(Part::Point(road.id, road.nodes[index].id)));
            let mut rework = Rework::new(road);
            change(&mut rework, &Vec::from_iter(chosen));
            rework.edits()
        });
        edits.collect()
    }

    pub fn change_points(&self, map: &Map, change: impl Fn(&mut PointKeys)) -> Vec<Edit> {
        self.rework(map, |rework, chosen| {
            chosen.iter().for_each(|&index| change(&mut rework.points[index].keys))
        })
    }

    pub fn change_items(&self, map: &Map, change: impl Fn(&Item) -> Item) -> Vec<Edit> {
        let changed =
            self.items(map).filter_map(|(id, old)| Some((id, Some(change(old)).filter(|new| new != old)?)));
        changed.map(|(id, item)| Edit::ChangeItem { id, item }).collect()
    }

    /// Raises its points. The road on either side slopes up to them.
    pub fn raise(&self, map: &Map, rise: f32) -> Vec<Edit> {
        self.rework(map, |rework, chosen| {
            let mut rises = vec![0.0; rework.points.len()];
            chosen.iter().for_each(|&index| rises[index] = rounded(rise));
            rework.raise(&rises);
        })
    }

    /// `by` moves, turns or mirrors, and does not scale.
    pub fn transform(&self, map: &Map, by: Affine2) -> Vec<Edit> {
        let points = self.change_points(map, |keys| transform_point(keys, by));
        [points, self.change_items(map, |item| items::transformed(item, by))].concat()
    }

    /// Clockwise as seen from above, about its middle.
    pub fn turn(&self, map: &Map, radians: f32) -> Vec<Edit> {
        self.middle(map)
            .map_or_else(Vec::new, |middle| self.transform(map, about(middle, Mat2::from_angle(radians))))
    }

    /// A piece of a road is mirrored in the line between its ends, so that it stays joined. Anything else is mirrored
    /// from east to west.
    pub fn mirror(&self, map: &Map) -> Vec<Edit> {
        let is_whole = |road: &Road| road.nodes.iter().all(|node| self.has(Part::Point(road.id, node.id)));
        let is_piece = self.nodes(map).next().is_some_and(|(road, _)| !is_whole(road));
        let line = match self.run(map)[..] {
            [first, .., last] if is_piece => {
                let along = (last.keys.position - first.keys.position).try_normalize();
                along.map(|along| (first.keys.position, along))
            }
            _ => self.middle(map).map(|middle| (middle, Vec2::Y)),
        };
        line.map_or_else(Vec::new, |(place, along)| self.transform(map, mirror_in(place, along)))
    }

    /// A side road goes whole once it has only one point left.
    pub fn remove(&self, map: &Map) -> Vec<Edit> {
        let points = self.rework(map, |rework, chosen| {
            chosen.iter().rev().for_each(|&index| _ = rework.points.remove(index))
        });
        points.into_iter().chain(self.items(map).map(|(id, _)| Edit::RemoveItem(id))).collect()
    }
}
