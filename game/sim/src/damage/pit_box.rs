//! Where cars are mended. A rule finds the place on any road, and changes nothing that a car can touch.

use glam::Vec3;

use crate::line::RacingLine;
use crate::math::{plan, ramp};
use crate::road::{Road, Section};
use crate::track::Track;
use crate::world::World;

/// Metres from the box's outer line to a barrier, and at most from its inner line to the road.
const BARRIER_GAP: f32 = 0.3;
const ROAD_GAP: f32 = 0.2;
/// A car is in the box while its middle is within this many metres of the lines, and this many above or below.
const LEEWAY: f32 = 0.4;
const HEADROOM: f32 = 2.5;
/// The metres before and after the box's middle that a car uses to pull in and out.
const WAY_IN: f32 = 40.0;
const WAY_OUT: f32 = 24.0;
/// A car cannot stop for this many metres after a stunt or a boost pad, and needs as many to get up to speed for a stunt.
const STUNT_ROOM: f32 = 130.0;
/// On a circuit the box would best be this far before the line, where the garages are.
const BEFORE_LINE: f32 = 34.0;
/// The racing line should be this many metres from the box's middle.
const LINE_ROOM: f32 = 7.0;
/// What counts against a place, in metres from the best one: a curvature of 1/m, a slope of 1, each metre of the box
/// that is on the road or too near the racing line, the side away from the garages, a bridge or a tunnel, and a stunt.
const CURVE_COST: f32 = 40_000.0;
const SLOPE_COST: f32 = 2000.0;
const ON_ROAD_COST: f32 = 60.0;
const NEAR_LINE_COST: f32 = 80.0;
const FAR_SIDE_COST: f32 = 60.0;
const STRUCTURE_COST: f32 = 400.0;
const STUNT_COST: f32 = 20_000.0;
/// So many of the best places are searched for one with nothing standing in it.
const MOST_TRIED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PitBox {
    /// Of the main road, at the box's middle.
    pub section: usize,
    /// Metres right of the centre line.
    pub offset: f32,
    /// On the ground.
    pub centre: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
}

impl PitBox {
    /// In metres.
    pub const WIDTH: f32 = 3.6;
    pub const LENGTH: f32 = 16.0;
    /// A car in it is worked on below this many m/s.
    pub const STOPPED: f32 = 1.5;

    /// None in an arena.
    pub(crate) fn on(track: &Track, line: &RacingLine) -> Option<Self> {
        track.route()?;
        let road = track.road();
        let garages = World::garage_side(track.world().terrain().relief(), road);
        let is_near_stunt =
            Vec::from_iter(road.sections().iter().map(|it| f32::from(it.is_stunt() || it.has_boost)));
        let is_near_stunt = road.topology().spread(&is_near_stunt, sections_in(road, STUNT_ROOM), f32::max);
        let timed = (0..road.lap_sections()).step_by(2).map(|by| road.index(road.start(), by as isize));
        let mut places =
            Vec::from_iter(timed.flat_map(|section| [(section, 0), (section, 1)]).map(|(section, side)| {
                let place = Self::beside(road, section, side);
                let far_side = if side == garages { 0.0 } else { FAR_SIDE_COST };
                (place.cost(road, line) + far_side + STUNT_COST * is_near_stunt[section], place)
            }));
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        let clear = places.iter().take(MOST_TRIED).find(|(_, place)| place.is_clear(track));
        clear.or(places.first()).map(|(_, place)| *place)
    }

    /// As far out as the verge allows.
    fn beside(road: &Road, section: usize, side: usize) -> Self {
        let outermost = |it: &Section| {
            let verge = it.sides[side].kerb_width + it.sides[side].run_off_width;
            it.half_width + (verge - BARRIER_GAP).min(ROAD_GAP + Self::WIDTH)
        };
        let outer =
            around(road, section, [Self::LENGTH, Self::LENGTH]).map(outermost).fold(f32::MAX, f32::min);
        let (here, offset) =
            (&road.sections()[section], [-1.0, 1.0][side] * (outer - Self::WIDTH / 2.0).max(0.1));
        Self { section, offset, centre: here.point(offset), forward: here.forward, right: here.right }
    }

    fn cost(&self, road: &Road, line: &RacingLine) -> f32 {
        let here = &road.sections()[self.section];
        let astray = match road.is_loop() {
            true => {
                let past = (here.distance + BEFORE_LINE).rem_euclid(road.length());
                past.min(road.length() - past)
            }
            false => (here.distance - road.length() / 2.0).abs(),
        };
        let unfit = |it: &Section| {
            CURVE_COST * it.curvature.abs()
                + SLOPE_COST * (it.forward.y.abs() + it.right.y.abs())
                + if it.on_bridge || it.feature.is_some() { STRUCTURE_COST } else { 0.0 }
        };
        let on_road = (here.half_width + Self::WIDTH / 2.0 - self.offset.abs()).max(0.0);
        let from_line = (line.offsets()[self.section] - self.offset).abs();
        astray
            + around(road, self.section, [WAY_IN, WAY_OUT]).map(unfit).fold(0.0, f32::max)
            + ON_ROAD_COST * on_road
            + NEAR_LINE_COST * LINE_ROOM * ramp(LINE_ROOM, 0.0, from_line)
    }

    /// Whether no scenery, prop, ramp, pad or water is in it or on the way through it.
    fn is_clear(&self, track: &Track) -> bool {
        let world = track.world();
        around(track.road(), self.section, [WAY_IN / 2.0, WAY_OUT / 2.0]).all(|section| {
            let point = section.point(self.offset);
            let is_within =
                |other: glam::Vec2, radius: f32| other.distance(plan(point)) < radius + Self::WIDTH / 2.0;
            let has_ramp = world.ramp_faces().iter().any(|face| {
                let [a, _, c, _] = face.corners.map(plan);
                is_within(a.midpoint(c), a.distance(c) / 2.0)
            });
            let has_solid = || world.solids_near(plan(point), 1.0).iter().any(|solid| !solid.is_leaves);
            !has_ramp
                && !track.props.iter().any(|prop| is_within(plan(prop.position()), 0.5))
                && !world
                    .pads()
                    .iter()
                    .any(|pad| is_within(pad.placement.position, pad.length.max(pad.width)))
                && (world.is_enclosed() || world.terrain().relief().depth(point.y) < 0.0 && !has_solid())
        })
    }

    /// -1 on the left of the road and 1 on the right.
    pub fn side(&self) -> f32 {
        self.offset.signum()
    }

    /// Whether a car whose middle is at `position` is in it.
    pub fn holds(&self, position: Vec3) -> bool {
        let from_centre = position - self.centre;
        from_centre.dot(self.right).abs() < Self::WIDTH / 2.0 + LEEWAY
            && from_centre.dot(self.forward).abs() < Self::LENGTH / 2.0 + LEEWAY
            && from_centre.dot(self.right.cross(self.forward)).abs() < HEADROOM
    }

    /// From a car that is `distance` from the start line to the box's middle, which is behind a car in its far half. None
    /// for one that has passed it on a sprint.
    pub fn metres_ahead_of(&self, road: &Road, distance: f32) -> Option<f32> {
        let to_end = road.sections()[self.section].distance + Self::LENGTH / 2.0 - distance;
        let to_end = if road.is_loop() { to_end.rem_euclid(road.length()) } else { to_end };
        (to_end >= 0.0).then_some(to_end - Self::LENGTH / 2.0)
    }
}

fn sections_in(road: &Road, metres: f32) -> isize {
    (metres / road.spacing()) as isize
}

/// The sections from so many metres before one to so many after it.
fn around(road: &Road, section: usize, [before, after]: [f32; 2]) -> impl Iterator<Item = &Section> {
    (-sections_in(road, before)..=sections_in(road, after)).map(move |by| road.section(section, by))
}
