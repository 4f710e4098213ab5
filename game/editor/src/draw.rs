//! Makes roads from drawn lines.

use glam::Vec2;
use hairpin_content::{Edit, EditError, Item, Landscape, PathKeys, PointKeys, TrackDocument, TrackKind};

use crate::rework::Rework;
use crate::stroke::{self, STEP, Stroke, TIGHTEST};
use crate::{Ids, Map, Outcome, Refusal, Road, rounded_place};

/// A hand wobbles by about this many pixels, and no more than this many metres are evened out.
const WOBBLE: f32 = 9.0;
const LARGEST_WOBBLE: f32 = 60.0;
/// A line of fewer pixels is a slip.
const SHORTEST_LINE: f32 = 40.0;
/// A line ends on a road if it is within this many pixels of its edge.
const SNAP: f32 = 18.0;
/// A track that is drawn smaller is enlarged to this many metres.
const SHORTEST_TRACK: f32 = 450.0;
const SHORTEST_SIDE_ROAD: f32 = 24.0;
/// Where a line joins a road, this much of the road is smoothed with it, m.
const JOIN: f32 = 40.0;
/// A little wider than a file's default, since a first track should be easy to stay on.
const WIDTH: f32 = 14.0;

/// A line as it was drawn.
#[derive(Clone, Debug)]
pub struct Line {
    pub places: Vec<Vec2>,
    /// Metres to a pixel, which says how exact it is.
    pub pixel: f32,
}

impl Line {
    fn wobble(&self) -> f32 {
        (WOBBLE * self.pixel).clamp(STEP, LARGEST_WOBBLE)
    }

    fn ends(&self) -> Result<[Vec2; 2], Refusal> {
        let is_long = stroke::length(&self.places) >= SHORTEST_LINE * self.pixel;
        let ends = self.places.first().zip(self.places.last()).filter(|_| is_long);
        ends.map(|(first, last)| [*first, *last]).ok_or(Refusal::ShortLine)
    }

    /// The circuit that it makes, if it comes back to about where it began. What overshoots is left out.
    pub fn circuit(&self) -> Option<Vec<Vec2>> {
        /// The places that are compared.
        const PLACES: usize = 400;
        let [first, last] = self.ends().ok()?;
        let length = stroke::length(&self.places);
        let places = stroke::evenly(&self.places, length / PLACES as f32);
        let size =
            places.iter().fold(Vec2::MIN, |a, b| a.max(*b)) - places.iter().fold(Vec2::MAX, |a, b| a.min(*b));
        let fifth = places.len() / 5;
        let pairs =
            (0..fifth).flat_map(|from| (places.len() - fifth..places.len()).map(move |to| (from, to)));
        let gap = |(from, to): &(usize, usize)| places[*from].distance(places[*to]);
        let nearest = pairs.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        if gap(&nearest) < 0.08 * size.length() {
            return Some(places[nearest.0..=nearest.1].to_vec());
        }
        (first.distance(last) < (0.36 * size.length()).min(0.2 * length)).then(|| self.places.clone())
    }

    fn as_track(&self) -> Result<(TrackKind, Vec<PointKeys>), Refusal> {
        self.ends()?;
        let (mut places, is_loop) =
            self.circuit().map_or_else(|| (self.places.clone(), false), |places| (places, true));
        let middle = places.iter().sum::<Vec2>() / places.len() as f32;
        let scale = (SHORTEST_TRACK / stroke::length(&places)).max(1.0);
        places.iter_mut().for_each(|place| *place = middle + (*place - middle) * scale);
        let stroke = Stroke::new(&places, is_loop).smoothed(self.wobble(), TIGHTEST).started_on_a_straight();
        // A scribble that only goes to and fro is smoothed away.
        if stroke::length(&stroke.places) < SHORTEST_TRACK / 2.0 {
            return Err(Refusal::ShortLine);
        }
        Ok((if is_loop { TrackKind::Circuit } else { TrackKind::Sprint }, plain(&stroke.points())))
    }
}

fn plain(places: &[Vec2]) -> Vec<PointKeys> {
    places.iter().map(|&place| PointKeys { position: rounded_place(place), ..PointKeys::default() }).collect()
}

/// A circuit or a sprint. The inner error is for a line that goes beyond a file's limits.
pub fn new_track(line: &Line, name: &str, seed: u32) -> Result<Result<TrackDocument, EditError>, Refusal> {
    let (kind, points) = line.as_track()?;
    let keys = vec![Edit::Format(2), Edit::Width(WIDTH), Edit::Kind(kind), Edit::Seed(seed)];
    let document = TrackDocument::new("", name, Landscape::Meadow, points).map_err(EditError::from);
    Ok(document.and_then(|mut document| document.apply_all(keys).map(|_| document)))
}

/// What a line would do to the main road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It takes the place of `length` metres after `from`. It is `reversed` if it was drawn against the driving order.
    Redraws { from: f32, length: f32, reversed: bool },
    /// It carries a sprint on from its finish, or else back from its start.
    Extends { at_finish: bool, reversed: bool },
    /// It does not touch the road, and is a new one.
    Replaces,
}

pub fn effect(map: &Map, line: &Line) -> Result<Effect, Refusal> {
    let (road, ends) = (map.main(), line.ends()?);
    let nearest = ends.map(|end| road.nearest(end));
    let touches = nearest.map(|(along, away)| away < road.at(along).half_width + SNAP * line.pixel);
    let tips = [false, true]
        .map(|at_finish| (at_finish, road.place_at(if at_finish { road.length() } else { 0.0 })));
    let tip_at = |end: Vec2| {
        let is_near = |tip: Vec2| !road.is_loop && tip.distance(end) < road.width + 2.0 * SNAP * line.pixel;
        tips.into_iter().find(|(_, tip)| is_near(*tip)).map(|(at_finish, _)| at_finish)
    };
    Ok(match (ends.map(tip_at), touches) {
        ([Some(at_finish), None], [_, false]) => Effect::Extends { at_finish, reversed: !at_finish },
        ([None, Some(at_finish)], [false, _]) => Effect::Extends { at_finish, reversed: at_finish },
        ([Some(at_finish), Some(other)], _) if at_finish != other => {
            Effect::Extends { at_finish: true, reversed: !at_finish }
        }
        (_, [false, false]) => Effect::Replaces,
        _ if line.circuit().is_some() && stroke::length(&line.places) > road.length() / 2.0 => {
            Effect::Replaces
        }
        _ => {
            let offset = road.offset(nearest[0].0, nearest[1].0);
            let reversed = offset < 0.0;
            Effect::Redraws { from: nearest[usize::from(reversed)].0, length: offset.abs(), reversed }
        }
    })
}

/// Changes the main road as [`effect`] says.
pub fn main_road(map: &Map, line: &Line, ids: &mut Ids) -> Outcome {
    let (road, mut rework) = (map.main(), Rework::new(map.main()));
    let in_order = |reversed: bool| {
        let mut places = line.places.clone();
        if reversed {
            places.reverse();
        }
        places
    };
    let mut kind = map.spec.kind;
    match effect(map, line)? {
        Effect::Redraws { from, length, reversed } => {
            redraw(&mut rework, [from, length], &in_order(reversed), [line.wobble(), TIGHTEST], ids)
        }
        Effect::Extends { at_finish, reversed } => {
            let places = in_order(reversed);
            let closes = at_finish
                && places[places.len() - 1].distance(road.place_at(0.0))
                    < road.width + 2.0 * SNAP * line.pixel;
            kind = if closes { TrackKind::Circuit } else { kind };
            extend(&mut rework, &places, at_finish, closes, line.wobble(), ids);
        }
        Effect::Replaces => {
            let (drawn, points) = line.as_track()?;
            kind = if (kind, drawn) == (TrackKind::Arena, TrackKind::Circuit) { kind } else { drawn };
            rework.points.clear();
            rework.add((0..).map(|index| index as f32 * 1e-3).zip(points), ids);
        }
    }
    Ok([Vec::from_iter((kind != map.spec.kind).then_some(Edit::Kind(kind))), rework.edits()].concat())
}

fn places_of(road: &Road, from: f32, length: f32) -> Vec<Vec2> {
    road.line(from, length, STEP).map(|slice| Vec2::new(slice.centre.x, slice.centre.z)).collect()
}

/// Leads the road along `places` in place of `length` metres after `from`, with smooth joins.
pub(crate) fn redraw(
    rework: &mut Rework,
    [from, length]: [f32; 2],
    places: &[Vec2],
    [wobble, tightest]: [f32; 2],
    ids: &mut Ids,
) {
    let road = rework.road.clone();
    let join = if road.is_loop { JOIN.min((road.length() - length) / 3.0) } else { JOIN };
    let [first, last] = [from - join, from + length + join].map(|along| {
        let index = rework.point_at(along, ids);
        let point = rework.points[index];
        // The road leaves a rounded corner at the end of its arc.
        (point.along, road.node(point.id).map_or(0.0, |node| node.stretch.arc / 2.0))
    });
    let lead_in = places_of(&road, first.0 + first.1, (road.offset(first.0, from) - first.1).max(0.0));
    let run_out = (road.offset(from + length, last.0) - last.1).max(0.0);
    let whole = [&lead_in, places, &places_of(&road, last.0 - last.1 - run_out, run_out)].concat();
    let points = Stroke::new(&whole, false).smoothed(wobble, tightest).points();
    let inner = points.get(1..points.len() - 1).unwrap_or_default();
    rework.lead_through(first.0, road.onwards(first.0, last.0), inner, ids);
}

/// `places` are in driving order. With `closes` they lead from the finish back to the start.
pub(crate) fn extend(
    rework: &mut Rework,
    places: &[Vec2],
    at_finish: bool,
    closes: bool,
    wobble: f32,
    ids: &mut Ids,
) {
    let road = rework.road.clone();
    let (length, join) = (road.length(), JOIN.min(road.length() / 3.0));
    let [before, after] =
        [(at_finish, length - join), (closes || !at_finish, join)].map(|(is_joined, along)| {
            let index = is_joined.then(|| rework.point_at(along, ids))?;
            Some(rework.points[index].along)
        });
    let lead_in = before.map(|along| places_of(&road, along, length - along)).unwrap_or_default();
    let run_out = after.map(|along| places_of(&road, 0.0, along)).unwrap_or_default();
    let points =
        Stroke::new(&[&lead_in, places, &run_out].concat(), false).smoothed(wobble, TIGHTEST).points();
    let new = &points[usize::from(before.is_some())..points.len() - usize::from(after.is_some())];
    rework.points.retain(|point| (after.unwrap_or(0.0)..=before.unwrap_or(length)).contains(&point.along));
    let (end, first) = if at_finish { (length, length + 1.0) } else { (0.0, -(new.len() as f32)) };
    let like = road.keys_at(end);
    rework.add(
        new.iter()
            .enumerate()
            .map(|(index, &position)| (first + index as f32, PointKeys { position, ..like })),
        ids,
    );
}

/// An end that is near another road is put on it.
pub fn side_road(map: &Map, line: &Line, ids: &mut Ids) -> Outcome {
    let [first, last] = line.ends()?.map(|end| {
        let station = map.station_near(end, SNAP * line.pixel);
        station.and_then(|station| Some(map.road(station.road)?.place_at(station.along))).unwrap_or(end)
    });
    let stroke =
        Stroke::new(&[&[first], &*line.places, &[last]].concat(), false).smoothed(line.wobble(), TIGHTEST);
    if stroke::length(&stroke.places) < SHORTEST_SIDE_ROAD {
        return Err(Refusal::ShortLine);
    }
    let mut edits = allow_short_cut(map.main(), [first, last], ids);
    let item = Item::Path(PathKeys { points: plain(&stroke.points()), ..PathKeys::default() });
    edits.push(Edit::AddItem { id: ids.item(), item });
    Ok(edits)
}

/// If both ends are on the main road, takes the gates off it between them, so that the side road is fair to take.
fn allow_short_cut(main: &Road, ends: [Vec2; 2], ids: &mut Ids) -> Vec<Edit> {
    let [(a, a_away), (b, b_away)] = ends.map(|end| main.nearest(end));
    let mut rework = Rework::new(main);
    if a_away.max(b_away) < main.width {
        // The way between them that does not cross the start line
        let [from, to] = [a.min(b) - JOIN, a.max(b) + JOIN].map(|along| {
            let index = rework.point_at(along.clamp(0.0, main.length() - JOIN / 2.0), ids);
            rework.points[index].along
        });
        rework.points.iter_mut().for_each(|point| point.keys.flags.free |= (from..to).contains(&point.along));
    }
    rework.edits()
}
