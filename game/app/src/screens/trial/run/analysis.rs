//! Compares a lap with a ghost's, metre by metre and corner by corner.

use glam::Vec3;
use hairpin_room::Ghost;
use hairpin_sim::{Call, Corner, PaceNote, Track};

/// About one for every two points of the chart's width.
const POINTS: usize = 320;
/// A stretch is searched at so many places for its fastest or its slowest.
const PROBES: usize = 32;
const MOST_CORNERS: usize = 3;
/// A corner that cost fewer seconds than this is not named.
const LEAST_LOSS: f32 = 0.05;
/// m/s
const ALMOST_STOPPED: f32 = 3.0;
const CLEARLY_SLOWER: f32 = 1.0;

/// The laps at one place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    /// m/s
    pub(crate) speed: f32,
    pub(crate) ghost_speed: f32,
    /// Seconds behind the ghost.
    pub(crate) gap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    Stopped,
    /// By so many m/s, at the slowest point.
    Slower(f32),
    WayIn,
    WayOut,
    LongerWay,
}

#[derive(Clone, Debug)]
pub(crate) struct NamedCorner {
    /// From 1, in driving order.
    pub(crate) number: usize,
    pub(crate) corner: Corner,
    /// Its middle, in metres from the line and in the world.
    pub(crate) metres: f32,
    pub(crate) place: Vec3,
    /// m/s
    pub(crate) lowest_speed: f32,
    /// The seconds lost from the braking for it to the braking for the next, and why. None without a ghost.
    pub(crate) loss: Option<(f32, Cause)>,
}

pub(crate) struct Analysis {
    /// m
    pub(crate) length: f32,
    /// Evenly from line to line. Without a ghost, the lap is compared with itself.
    pub(crate) points: Vec<Point>,
    /// Those that cost most, or without a ghost the slowest. The worst is first.
    pub(crate) corners: Vec<NamedCorner>,
    pub(crate) has_corners: bool,
}

fn spread(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| from + (to - from) * index as f32 / (count - 1) as f32)
}

impl Analysis {
    pub(crate) fn new(track: &Track, lap: &Ghost, ghost: Option<&Ghost>) -> Self {
        let (road, other) = (track.road(), ghost.unwrap_or(lap));
        let length = road.length();
        let gap = |metres| lap.seconds_to(metres) - other.seconds_to(metres);
        let point = |metres| Point {
            speed: lap.speed_at(metres),
            ghost_speed: other.speed_at(metres),
            gap: gap(metres),
        };

        let bends = Vec::from_iter(PaceNote::all_on(track).into_iter().filter_map(|note| {
            let Call::Corner(corner) = note.call else { return None };
            Some((corner, note.distance.max(0.0), (note.distance + note.length).min(length)))
        }));
        // A corner's stretch begins where the first of the two cars stops gaining speed before it.
        let mut starts = Vec::from_iter((0..bends.len()).map(|index| {
            let (from, to) = (index.checked_sub(1).map_or(0.0, |before| bends[before].2), bends[index].1);
            let speed = |metres: f32| lap.speed_at(metres).min(other.speed_at(metres));
            spread(from.min(to), to, PROBES)
                .fold(to, |best, at| if speed(at) > speed(best) { at } else { best })
        }));
        starts.push(length);

        let mut all = Vec::from_iter(bends.iter().enumerate().map(|(index, &(corner, from, to))| {
            let (start, end, metres) = (starts[index], starts[index + 1], (from + to) / 2.0);
            let lowest = |lap: &Ghost, [from, to]: [f32; 2]| {
                spread(from, to, PROBES).map(|at| lap.speed_at(at)).fold(f32::MAX, f32::min)
            };
            let mean = |lap: &Ghost| {
                spread(start, end, PROBES).map(|at| lap.speed_at(at)).sum::<f32>() / PROBES as f32
            };
            let [lowest_speed, ghosts_lowest] = [lap, other].map(|lap| lowest(lap, [from, to]));
            let has_stopped =
                lowest(lap, [start, end]) < ALMOST_STOPPED && lowest(other, [start, end]) >= ALMOST_STOPPED;
            let (way_in, way_out) = (gap(metres) - gap(start), gap(end) - gap(metres));
            let cause = match ghosts_lowest - lowest_speed {
                _ if has_stopped => Cause::Stopped,
                slower @ CLEARLY_SLOWER.. => Cause::Slower(slower),
                _ if mean(lap) >= mean(other) => Cause::LongerWay,
                _ if way_in > way_out => Cause::WayIn,
                _ => Cause::WayOut,
            };
            let sections = road.sections();
            let section =
                sections.partition_point(|section| section.distance < metres).min(sections.len() - 1);
            let loss = ghost.map(|_| (way_in + way_out, cause));
            NamedCorner {
                number: index + 1,
                corner,
                metres,
                place: sections[section].centre,
                lowest_speed,
                loss,
            }
        }));
        all.retain(|corner| corner.loss.is_none_or(|(seconds, _)| seconds >= LEAST_LOSS));
        let badness = |corner: &NamedCorner| corner.loss.map_or(-corner.lowest_speed, |(seconds, _)| seconds);
        let worst = std::iter::from_fn(|| {
            let index = (0..all.len()).max_by(|a, b| badness(&all[*a]).total_cmp(&badness(&all[*b])))?;
            Some(all.swap_remove(index))
        });
        Self {
            length,
            points: spread(0.0, length, POINTS).map(point).collect(),
            corners: worst.take(MOST_CORNERS).collect(),
            has_corners: !bends.is_empty(),
        }
    }
}
