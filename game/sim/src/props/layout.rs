//! Where the props stand until they are hit. It never changes, so it is no part of the state.

use glam::{Mat3, Quat, Vec2, Vec3};
use hairpin_content::{PlacedProp, PropKind};

use crate::entity::{Prop, PropId, PropPhase, PropPose};
use crate::math::{bearing, plan};
use crate::physics::{Body, Motion};
use crate::road::{Road, StandingPlace};
use crate::world::{Region, Terrain};

/// The side of the index's squares, m.
const CELL: f32 = 4.0;
/// The ground's slope is measured over this many metres. One whose normal is less upright than this is an edge.
const SLOPE_STEP: f32 = 0.3;
const STEEPEST: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct StandingProp {
    pub(super) kind: PropKind,
    /// Of the centre of mass.
    pub(super) position: Vec3,
    rotation: Quat,
    pub(super) rests_on: Option<[PropId; 2]>,
    /// Known only for one that was placed by the road.
    region: Option<Region>,
}

impl StandingProp {
    pub(crate) fn position(&self) -> Vec3 {
        self.position
    }

    /// Those of a track's file.
    pub(crate) fn all_on(terrain: &Terrain, placed: &[PlacedProp]) -> Vec<Self> {
        let mut props: Vec<Self> = Vec::with_capacity(placed.len());
        for &PlacedProp { kind, placement, rests_on, .. } in placed {
            let (position, rotation) = match rests_on.map(|below| below.map(|id| props[usize::from(id)])) {
                Some([first, second]) => (
                    first.position.midpoint(second.position) + first.rotation * Vec3::Y * kind.size().y,
                    first.rotation,
                ),
                None => {
                    let (foot, up) = footing(terrain, placement.position);
                    let right = bearing(placement.heading).cross(up).normalize();
                    let rotation = Quat::from_mat3(&Mat3::from_cols(right, up, right.cross(up))).normalize();
                    (foot + up * kind.centre_of_mass_height(), rotation)
                }
            };
            let rests_on = rests_on.map(|below| below.map(PropId));
            props.push(Self { kind, position, rotation, rests_on, region: None });
        }
        props
    }

    pub(crate) fn by_road(road: &Road, kind: PropKind, place: StandingPlace) -> Self {
        let section = road.section_behind_line(place.behind);
        let ground = road.pose(section, place.offset);
        Self {
            kind,
            position: ground.position + ground.rotation * Vec3::Y * kind.centre_of_mass_height(),
            rotation: ground.rotation,
            rests_on: None,
            region: Some(Region::of_section(section)),
        }
    }

    pub(super) fn motion(&self) -> Motion {
        Motion::at_rest(self.position, self.rotation)
    }

    /// The entity that it becomes.
    pub(super) fn woken(&self, id: PropId, road: &Road) -> Prop {
        let nearest = || road.nearest_section(plan(self.position), 0, road.sections().len());
        Prop {
            id,
            kind: self.kind,
            body: Body::new(&self.motion()),
            region: self.region.unwrap_or_else(|| Region::of_section(nearest())),
            phase: PropPhase::Moving { age: 0, calm: 0 },
        }
    }

    pub(crate) fn poses(all: &[Self]) -> impl ExactSizeIterator<Item = PropPose> {
        all.iter().enumerate().map(|(index, prop)| prop.pose(PropId(index as u16)))
    }

    fn pose(&self, id: PropId) -> PropPose {
        PropPose { id, kind: self.kind, position: self.position, rotation: self.rotation, scale: 1.0 }
    }
}

/// The ground at a place, and its normal.
fn footing(terrain: &Terrain, place: Vec2) -> (Vec3, Vec3) {
    let [here, east, south] = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|by| terrain.top(place + by * SLOPE_STEP));
    let normal = Vec3::new(here - east, SLOPE_STEP, here - south).normalize();
    (Vec3::new(place.x, here, place.y), if normal.y < STEEPEST { Vec3::Y } else { normal })
}

/// All the props of a race, by id.
pub(crate) struct Layout {
    props: Vec<StandingProp>,
    /// Sorted, so that a row of squares is one slice.
    by_cell: Vec<([i32; 2], PropId)>,
}

impl Layout {
    pub(crate) fn new(props: Vec<StandingProp>) -> Self {
        let cells = props.iter().map(|prop| cell(plan(prop.position)));
        let mut by_cell = Vec::from_iter(cells.zip((0..=u16::MAX).map(PropId)));
        by_cell.sort_unstable();
        Self { props, by_cell }
    }

    pub(crate) fn poses(&self) -> impl ExactSizeIterator<Item = PropPose> {
        StandingProp::poses(&self.props)
    }

    pub(crate) fn pose(&self, id: PropId) -> Option<PropPose> {
        Some(self.props.get(id.index())?.pose(id))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.props.is_empty()
    }

    pub(super) fn get(&self, id: PropId) -> &StandingProp {
        &self.props[id.index()]
    }

    /// Every prop whose centre is within `reach` of `point` along x and z, and some that nearly are.
    pub(super) fn near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = PropId> {
        let [low, high] = [-reach, reach].map(|by| cell(plan(point) + by));
        (low[0]..=high[0]).flat_map(move |x| {
            let first = self.by_cell.partition_point(|entry| entry.0 < [x, low[1]]);
            self.by_cell[first..].iter().take_while(move |entry| entry.0 <= [x, high[1]]).map(|entry| entry.1)
        })
    }

    /// Those that lie directly on a prop.
    pub(super) fn upon(&self, id: PropId) -> impl Iterator<Item = PropId> {
        let below = self.get(id);
        self.near(below.position, below.kind.size().length())
            .filter(move |other| self.get(*other).rests_on.is_some_and(|supports| supports.contains(&id)))
    }
}

fn cell(place: Vec2) -> [i32; 2] {
    (place / CELL).floor().as_ivec2().to_array()
}
