//! What is copied and pasted: a piece of road, things, or both.

use glam::{Affine2, Vec2};
use hairpin_content::{Edit, Item, PathKeys, PointKeys};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rework::Rework;
use crate::selection::{mirror_in, transform_point};
use crate::{Ids, Map, Part, Road, Selection, Station, items, rounded};

/// Begins a clip on the system's clipboard.
const MARKER: &str = "Hairpin track parts: ";
/// A longer text is not read, in bytes.
const LONGEST_TEXT: usize = 4 << 20;
/// No number in a clip is larger: it is the width of the world, m.
const LARGEST_NUMBER: f64 = 32_000.0;
/// A pasted piece replaces the road's own points for this far beyond its ends, m.
const CLEARED: f32 = 12.0;

/// Its places count from its middle, and its heights from that of its first point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// None, or at least two.
    points: Vec<PointKeys>,
    items: Vec<Item>,
}

/// A clip where it would go.
pub struct Pasting<'a> {
    pub points: Vec<PointKeys>,
    pub items: Vec<Item>,
    /// The road that the points become a part of, with the place and the length of what they replace.
    into: Option<(&'a Road, f32, f32)>,
}

impl Clip {
    /// None if nothing is selected.
    pub fn of(map: &Map, selection: &Selection) -> Option<Self> {
        let to_middle = Affine2::from_translation(-selection.middle(map)?);
        let run = Some(selection.run(map)).filter(|run| run.len() > 1).unwrap_or_default();
        let base = run.first().map_or(0.0, |node| node.slice().centre.y);
        let points = run.iter().map(|node| {
            let mut keys = PointKeys { height: node.keys.height.map(|height| height - base), ..node.keys };
            transform_point(&mut keys, to_middle);
            keys
        });
        let items = Vec::from_iter(selection.items(map).map(|(_, item)| items::transformed(item, to_middle)));
        (!run.is_empty() || !items.is_empty()).then(|| Self { points: points.collect(), items })
    }

    /// For the system's clipboard, by which it reaches another track or another window.
    pub fn text(&self) -> String {
        format!("{MARKER}{}", serde_json::to_string(self).unwrap_or_default())
    }

    /// None if it is any other text. Its numbers are checked when it is pasted, like those of any edit.
    pub fn from_text(text: &str) -> Option<Self> {
        let json = text.trim().strip_prefix(MARKER).filter(|json| json.len() <= LONGEST_TEXT)?;
        let value = serde_json::from_str(json).ok().filter(is_to_scale)?;
        serde_json::from_value(value).ok().filter(|clip: &Self| clip.points.len() != 1)
    }

    /// Clockwise as seen from above.
    pub fn turn(&mut self, radians: f32) {
        *self = self.transformed(Affine2::from_angle(radians));
    }

    pub fn mirror(&mut self) {
        *self = self.transformed(mirror_in(Vec2::ZERO, Vec2::Y));
    }

    fn transformed(&self, by: Affine2) -> Self {
        let mut points = self.points.clone();
        points.iter_mut().for_each(|keys| transform_point(keys, by));
        Self { points, items: self.items.iter().map(|item| items::transformed(item, by)).collect() }
    }

    /// On a road, a piece of road takes the place of as much as it spans. Elsewhere it is a side road.
    pub fn at<'a>(&self, map: &'a Map, place: Vec2, station: Option<Station>) -> Pasting<'a> {
        let fitted = station.and_then(|station| self.fitted(map.road(station.road)?, station.along));
        let Self { mut points, items } =
            self.transformed(fitted.map_or(Affine2::from_translation(place), |(by, _)| by));
        let into = fitted.map(|(_, into)| into);
        let base =
            into.map_or_else(|| map.main().at(map.main().nearest(place).0), |(road, from, _)| road.at(from));
        points
            .iter_mut()
            .for_each(|keys| keys.height = keys.height.map(|height| rounded(height + base.centre.y)));
        Pasting { points, items, into }
    }

    /// Lays its ends on the road, on either side of `along`.
    fn fitted<'a>(&self, road: &'a Road, along: f32) -> Option<(Affine2, (&'a Road, f32, f32))> {
        let (first, last) = (self.points.first()?.position, self.points.last()?.position);
        let ends = |half: f32| [-half, half].map(|by| road.place_at(along + by));
        let room =
            if road.is_loop { road.length() / 3.0 } else { along.min(road.length() - along) - 2.0 * CLEARED };
        let mut halves = (1..room as usize).map(|metres| metres as f32);
        let half = halves.find(|&half| ends(half)[0].distance(ends(half)[1]) >= first.distance(last))?;
        let [from, to] = ends(half);
        let turn = Affine2::from_angle((last - first).try_normalize()?.angle_to(to - from));
        Some((
            Affine2::from_translation(from - turn.transform_point2(first)) * turn,
            (road, along - half, 2.0 * half),
        ))
    }
}

impl Pasting<'_> {
    /// With the things among what it adds.
    pub fn edits(self, ids: &mut Ids) -> (Vec<Edit>, Selection) {
        let Self { mut points, mut items, into } = self;
        let mut edits = Vec::new();
        if let Some((road, from, length)) = into {
            // The road goes on after it as it did.
            if let Some(last) = points.last_mut() {
                *last =
                    PointKeys { position: last.position, height: last.height, ..road.keys_at(from + length) };
            }
            let mut rework = Rework::new(road);
            [from - 2.5 * CLEARED, from + length + 2.5 * CLEARED]
                .into_iter()
                .for_each(|along| _ = rework.point_at(along, ids));
            rework.cut(from - CLEARED, length + 2.0 * CLEARED);
            let step = length / (points.len() - 1) as f32;
            rework.add(
                points.into_iter().enumerate().map(|(index, keys)| (from + step * index as f32, keys)),
                ids,
            );
            edits = rework.edits();
        } else if !points.is_empty() {
            items.push(Item::Path(PathKeys { points, ..PathKeys::default() }));
        }
        let added = Vec::from_iter(items.into_iter().map(|item| (ids.item(), item)));
        let selection = Selection::of(added.iter().map(|(id, _)| Part::Item(*id)));
        edits.extend(added.into_iter().map(|(id, item)| Edit::AddItem { id, item }));
        (edits, selection)
    }
}

/// A clip is drawn before any edit has checked it.
fn is_to_scale(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_f64().is_some_and(|number| number.abs() <= LARGEST_NUMBER),
        Value::Array(values) => values.iter().all(is_to_scale),
        Value::Object(values) => values.values().all(is_to_scale),
        _ => true,
    }
}
