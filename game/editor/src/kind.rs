//! Changes to the whole of the main road: its kind, its start and its direction.

use hairpin_content::{Edit, PointFlags, PointKeys, TrackKind};

use crate::rework::{Point, Rework};
use crate::stroke::STEP;
use crate::{Ids, Map, Outcome, Refusal, RoadId, Station, draw};

/// A sprint keeps at least this many metres when its start is moved.
const SHORTEST_SPRINT: f32 = 200.0;
/// A circuit that is opened ends this far before its start, so that the roads beyond its two lines have room, m.
const OPENING: f32 = 460.0;

/// A circuit's start line goes there. A sprint loses the road before it.
pub fn move_start(map: &Map, station: Station, ids: &mut Ids) -> Outcome {
    let road = Some(map.main()).filter(|_| station.road == RoadId::Main).ok_or(Refusal::OffMainRoad)?;
    let mut rework = Rework::new(road);
    let index = rework.point_at(station.along, ids);
    if road.is_loop {
        rework.start_at(index, ids);
    } else if road.length() - station.along < SHORTEST_SPRINT {
        return Err(Refusal::NoRoom);
    } else {
        rework.point_at(station.along.midpoint(road.length()), ids);
        rework.points.drain(..index);
    }
    Ok(rework.edits())
}

/// A sprint is closed with a smooth piece of road, and a loop is opened by leaving its last piece out.
pub fn change(map: &Map, kind: TrackKind, ids: &mut Ids) -> Vec<Edit> {
    let (road, mut rework) = (map.main(), Rework::new(map.main()));
    let length = road.length();
    match (road.is_loop, kind != TrackKind::Sprint) {
        (true, false) => {
            let end = (length - OPENING).max(length * 0.6);
            rework.point_at(end / 2.0, ids);
            let last = rework.point_at(end, ids);
            rework.points.truncate((last + 1).max(3));
        }
        (false, true) => {
            let [from, to] = [length, 0.0].map(|along| road.place_at(along));
            let swing = from.distance(to).max(150.0) * 0.5;
            let [out, back] = [from + road.heading_at(length) * swing, to - road.heading_at(0.0) * swing];
            let curve = (0..=32).map(|step| step as f32 / 32.0).map(|t| {
                let [a, b, c] = [(from, out), (out, back), (back, to)].map(|(a, b)| a.lerp(b, t));
                a.lerp(b, t).lerp(b.lerp(c, t), t)
            });
            draw::extend(&mut rework, &Vec::from_iter(curve), true, true, 3.0 * STEP, ids);
        }
        _ => {}
    }
    [vec![Edit::Kind(kind)], rework.edits()].concat()
}

/// The same road, driven the other way.
pub fn reverse(map: &Map, ids: &mut Ids) -> Vec<Edit> {
    let mut rework = Rework::new(map.main());
    let old = rework.points.clone();
    for (index, point) in old.iter().enumerate() {
        // A stretch's keys belong to the point at which it begins.
        let PointKeys { surface, barrier, left, right, flags, .. } =
            rework.beside(index, -1).map_or(point, |before| &old[before]).keys;
        let flags = PointFlags { gate: point.keys.flags.gate, boost: point.keys.flags.boost, ..flags };
        let keys = PointKeys { surface, barrier, left: right, right: left, flags, ..point.keys };
        rework.points[index] = Point { id: ids.point(), keys, ..*point };
    }
    rework.points[usize::from(map.main().is_loop)..].reverse();
    rework.edits()
}
