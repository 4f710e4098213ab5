//! Puts jumps, loops and gates on a road, and shapes the road to suit them.

use glam::Vec2;
use hairpin_content::{Edit, Item, PadKeys, PointKeys, RampKeys, Stunt};

use crate::items::heading_of;
use crate::rework::Rework;
use crate::{Ids, Map, Outcome, Refusal, Road, Station, rounded, rounded_place};

const CREST_HEIGHT: f32 = 2.5;
const GAP: Stunt = Stunt::Gap { length: 20.0 };
const LOOP: Stunt = Stunt::Loop { height: 26.0 };
/// No stunt may be nearer than this to the start or the finish, with a little to spare, m.
const CLEAR_OF_LINES: f32 = 150.0;
/// The spacing of the points that keep a spline straight, m.
const STRAIGHT_SPACING: f32 = 14.0;
/// The road has this far to swing into a straight, m.
const SWING: f32 = 35.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feature {
    #[default]
    Ramp,
    Crest,
    Gap,
    Loop,
    WallRide,
    Boost,
    Gate,
}

/// `station` is the road at `place`, if there is one. Off the road a ramp or a pad faces `facing`.
pub fn add(
    map: &Map,
    feature: Feature,
    station: Option<Station>,
    place: Vec2,
    facing: Vec2,
    ids: &mut Ids,
) -> Outcome {
    let on_road = station.and_then(|station| Some((map.road(station.road)?, station.along)));
    let (position, heading) =
        on_road.map_or((place, facing), |(road, along)| (road.place_at(along), road.heading_at(along)));
    let (position, heading) = (rounded_place(position), Some(heading_of(heading)));
    let item = match (feature, on_road) {
        // It slopes down behind, so that it can be driven from both sides.
        (Feature::Ramp, _) => {
            let width = on_road.map(|(road, along)| rounded(2.0 * road.at(along).half_width));
            Item::Ramp(RampKeys {
                position,
                heading,
                width,
                length: Some(14.0),
                height: Some(1.0),
                back: Some(10.0),
            })
        }
        (Feature::Boost, None) => Item::Pad(PadKeys { position, heading, ..PadKeys::default() }),
        (_, None) => return Err(Refusal::OffRoad),
        (_, Some((road, along))) => return build(road, feature, along, ids),
    };
    Ok(vec![Edit::AddItem { id: ids.item(), item }])
}

fn build(road: &Road, feature: Feature, along: f32, ids: &mut Ids) -> Outcome {
    let mut rework = Rework::new(road);
    let stunt = match feature {
        Feature::Gap => GAP,
        Feature::Loop => LOOP,
        Feature::WallRide => Stunt::WallRide { degrees: 60.0 },
        Feature::Crest | Feature::Ramp | Feature::Boost | Feature::Gate => {
            let index = rework.point_at(along, ids);
            let keys = &mut rework.points[index].keys;
            match feature {
                Feature::Gate => keys.flags.gate = true,
                Feature::Boost => keys.flags.boost = true,
                _ => keys.jump = Some(CREST_HEIGHT),
            }
            return Ok(rework.edits());
        }
    };
    place(&mut rework, stunt, along, ids)?;
    Ok(rework.edits())
}

/// How far each way the road is straight and level for a stunt, and how far it is taken up by it.
fn reaches(stunt: Stunt) -> [f32; 2] {
    match stunt {
        Stunt::Gap { length } => [length / 2.0 + 44.0, length / 2.0 + 26.0],
        Stunt::Loop { height } => [height + 30.0, height + 90.0],
        Stunt::WallRide { degrees } => [0.0, 1.4 * degrees],
    }
}

/// The places along the road that its stunts take up, each with how far it reaches.
fn taken(rework: &Rework) -> Vec<(f32, f32)> {
    rework.points.iter().filter_map(|point| Some((point.along, reaches(point.keys.stunt?)[1]))).collect()
}

/// Shapes the road for a stunt and puts it there. If it is too near a circuit's start, the start moves.
pub(crate) fn place(rework: &mut Rework, stunt: Stunt, along: f32, ids: &mut Ids) -> Result<(), Refusal> {
    let (road, [straight, reach]) = (rework.road.clone(), reaches(stunt));
    let mut taken = taken(rework);
    let shaped = reach.max(straight + STRAIGHT_SPACING + SWING);
    let is_in_tunnel = road
        .line(along - reach, 2.0 * reach, 10.0)
        .enumerate()
        .any(|(step, _)| road.nodes[road.index_at(along - reach + 10.0 * step as f32)].keys.flags.tunnel);
    if is_in_tunnel || taken.iter().any(|&(other, far)| road.offset(along, other).abs() < shaped + far) {
        return Err(Refusal::NoRoom);
    }
    taken.push((along, reach));
    let room_at =
        |line: f32| taken.iter().map(|&(at, far)| road.offset(line, at).abs() - far).fold(f32::MAX, f32::min);
    let new_start = match room_at(0.0).min(room_at(road.length())) >= CLEAR_OF_LINES {
        true => None,
        false if road.is_loop => {
            let lines = (0..(road.length() / 10.0) as usize).map(|step| step as f32 * 10.0);
            let clear = lines.filter(|&line| room_at(line) >= CLEAR_OF_LINES + SWING);
            Some(
                clear
                    .min_by(|a, b| road.offset(0.0, *a).abs().total_cmp(&road.offset(0.0, *b).abs()))
                    .ok_or(Refusal::NoRoom)?,
            )
        }
        false => return Err(Refusal::NoRoom),
    };
    match stunt {
        Stunt::WallRide { degrees } => make_corner(rework, degrees, along, ids)?,
        _ => straighten(rework, stunt, along, ids),
    }
    if let Some(line) = new_start {
        let index = rework.point_at(line, ids);
        rework.start_at(index, ids);
    }
    Ok(())
}

/// It is given a boost pad before it, since a car that comes too slowly falls off.
fn straighten(rework: &mut Rework, stunt: Stunt, along: f32, ids: &mut Ids) {
    let (road, straight) = (rework.road.clone(), reaches(stunt)[0]);
    let outer = straight + STRAIGHT_SPACING;
    let ends = [-outer, outer].map(|by| road.place_at(along + by));
    let heading = (ends[1] - ends[0]).normalize_or(road.heading_at(along));
    let middle = road.place_at(along).midpoint(ends[0].midpoint(ends[1]));
    let height = Some(rounded(road.at(along).centre.y));
    let has_heights = rework.points.iter().any(|point| point.keys.height.is_some());
    let [from, to] = [-outer - SWING, outer + SWING].map(|by| {
        let index = rework.point_at(along + by, ids);
        rework.points[index].along
    });
    // A corner whose arc reaches into the straight is itself given up.
    let [from, to] = [road.offset(along, from).min(-outer - 1.0), road.offset(along, to).max(outer + 1.0)];
    rework.cut(along + from, to - from);
    let points = [-outer, -straight, 0.0, straight, outer].map(|by| {
        let mut keys = PointKeys {
            position: middle + heading * by,
            height: height.filter(|_| has_heights),
            banking: None,
            stunt: Some(stunt).filter(|_| by == 0.0),
            ..road.keys_at(along + by)
        };
        keys.flags.boost = by == -straight;
        (along + by, keys)
    });
    rework.add(points, ids);
}

/// Turns the bend at a place into one rounded corner, which is what a wall ride is built on.
fn make_corner(rework: &mut Rework, degrees: f32, along: f32, ids: &mut Ids) -> Result<(), Refusal> {
    /// The arc that each degree of the wall needs, with a little to spare, m.
    const ARC_A_DEGREE: f32 = 1.15;
    const LEAST_DEGREES: f32 = 40.0;
    let road = rework.road.clone();
    let wall = |arc: f32| {
        let degrees = degrees.min((arc / ARC_A_DEGREE).floor());
        (degrees >= LEAST_DEGREES).then_some(Stunt::WallRide { degrees })
    };
    let node = &road.nodes[road.index_at(along)];
    if let Some(stunt) =
        wall(node.stretch.arc).filter(|_| road.wrapped(along) < node.start + node.stretch.arc)
    {
        let index = rework.point_at(along, ids);
        rework.points[index].keys.stunt = Some(stunt);
        return Ok(());
    }
    let corner = [55.0, 70.0, 45.0, 85.0].into_iter().find_map(|reach: f32| {
        let [(entry, arriving), (exit, leaving)] =
            [-reach, reach].map(|by| (road.place_at(along + by), road.heading_at(along + by)));
        let turn = Some(arriving.angle_to(leaving).abs()).filter(|turn| (0.5..2.7).contains(turn))?;
        let legs = [leaving, arriving].map(|other| (exit - entry).perp_dot(other).abs() / turn.sin());
        let radius = ((legs[0].min(legs[1]) - 4.0) / (turn / 2.0).tan()).floor();
        Some((reach, entry, entry + arriving * legs[0], exit, radius, wall(radius * turn)?))
    });
    let (reach, entry, tip, exit, radius, stunt) = corner.ok_or(Refusal::NoBend)?;
    let has_heights =
        rework.cut(along - reach - 8.0, 2.0 * reach + 16.0).iter().any(|point| point.keys.height.is_some());
    let points = [(-reach, entry), (0.0, tip), (reach, exit)].map(|(by, position)| {
        let keys = PointKeys {
            position,
            height: has_heights.then(|| rounded(road.at(along + by).centre.y)),
            radius: (by == 0.0).then_some(radius),
            stunt: (by == 0.0).then_some(stunt),
            banking: None,
            ..road.keys_at(along + by)
        };
        (along + by, keys)
    });
    rework.add(points, ids);
    Ok(())
}
