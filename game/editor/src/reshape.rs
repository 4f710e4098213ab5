//! Dragging one place of a road. The road on either side follows, less and less, so that it stays smooth.

use glam::Vec2;
use hairpin_content::{Edit, PointId, PointKeys, TrackSpec};

use crate::rework::{Point, Rework};
use crate::{BANKING, Ids, Road, RoadId, bell, rounded, rounded_place};

/// A hill spreads at least this far each way, m.
const SHORTEST_SLOPE: f32 = 60.0;
/// Points are added this far each way for it, m.
const FILLED_IN: f32 = 135.0;
/// The road follows a pulled point for this many times the pull, and at most this many metres.
const PULL_SPREAD: f32 = 1.6;
const LONGEST_PULL_SPREAD: f32 = 300.0;
/// A change of width or banking is spread over this many metres for each metre or degree.
const TAPER: f32 = 5.0;

/// Each method gives the edits from the last call to a new value, which counts from the road as it was at first.
#[derive(Clone, Debug)]
pub struct Reshape {
    rework: Rework,
    first: Vec<Point>,
    index: usize,
}

impl Reshape {
    /// It adds a point there if there is none.
    pub fn at(road: &Road, along: f32, ids: &mut Ids) -> Self {
        let mut rework = Rework::new(road);
        let index = rework.point_at(along, ids);
        Self { first: rework.points.clone(), rework, index }
    }

    /// The same, with enough points round it to [`lift`](Self::lift) it into a hill.
    pub fn for_hill(road: &Road, along: f32, ids: &mut Ids) -> Self {
        let mut rework = Rework::new(road);
        rework.point_at(along, ids);
        rework.fill_in(along, FILLED_IN, ids);
        let index = rework.point_at(along, ids);
        Self { first: rework.points.clone(), rework, index }
    }

    /// The point that is dragged.
    pub fn point(&self) -> (RoadId, PointId) {
        let road = self.rework.road.id;
        (road, if road == RoadId::Main { self.first[self.index].id } else { PointId(self.index as u64) })
    }

    pub fn first_width(&self) -> f32 {
        self.first[self.index].keys.width.unwrap_or(self.rework.road.width)
    }

    /// In degrees.
    pub fn first_banking(&self) -> f32 {
        self.first[self.index].keys.banking.unwrap_or(0.0)
    }

    /// A rounded corner moves alone, since the straights on either side are what its author meant.
    pub fn pull(&mut self, by: Vec2) -> Vec<Edit> {
        let is_corner = self.first[self.index].keys.radius.is_some();
        let reach = if is_corner { 0.0 } else { (by.length() * PULL_SPREAD).min(LONGEST_PULL_SPREAD) };
        self.spread(reach, |keys, share| {
            if share == 1.0 || keys.radius.is_none() {
                keys.position = rounded_place(keys.position + by * share);
            }
        })
    }

    /// The most that [`Self::lift`] raises or lowers it, since its slopes must fit on the road.
    pub fn highest(&self) -> f32 {
        self.slope() * self.rework.road.length() / 2.0
    }

    fn slope(&self) -> f32 {
        self.rework.gentle_slope(self.first[self.index].along, FILLED_IN)
    }

    pub fn lift(&mut self, rise: f32) -> Vec<Edit> {
        let rise = rise.clamp(-self.highest(), self.highest());
        self.rework.points.clone_from(&self.first);
        self.rework.lift(
            self.first[self.index].along,
            rise,
            0.0,
            (rise.abs() / self.slope()).max(SHORTEST_SLOPE),
        );
        self.rework.edits()
    }

    pub fn set_width(&mut self, width: f32) -> Vec<Edit> {
        let within = |width: f32| rounded(width.clamp(*TrackSpec::WIDTH.start(), *TrackSpec::WIDTH.end()));
        let (usual, by) = (self.rework.road.width, within(width) - self.first_width());
        self.spread(by.abs() * TAPER, |keys, share| {
            keys.width =
                Some(within(keys.width.unwrap_or(usual) + by * share)).filter(|&width| width != usual);
        })
    }

    pub fn set_banking(&mut self, degrees: f32) -> Vec<Edit> {
        let within = |degrees: f32| degrees.clamp(*BANKING.start(), *BANKING.end()).round();
        let by = within(degrees) - self.first_banking();
        self.spread(by.abs() * TAPER, |keys, share| {
            keys.banking =
                Some(within(keys.banking.unwrap_or(0.0) + by * share)).filter(|&degrees| degrees != 0.0);
        })
    }

    fn spread(&mut self, reach: f32, change: impl Fn(&mut PointKeys, f32)) -> Vec<Edit> {
        self.rework.points.clone_from(&self.first);
        for index in 0..self.first.len() {
            let share = bell(self.rework.apart(index, self.first[self.index].along), 0.0, reach);
            if share > 0.0 {
                change(&mut self.rework.points[index].keys, share);
            }
        }
        self.rework.edits()
    }
}
