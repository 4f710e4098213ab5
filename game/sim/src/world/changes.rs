//! Where two worlds differ, so that a picture of the one can be turned into a picture of the other.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{Face, World};
use crate::math::plan;
use crate::road::{Place, Road, Section, Side};

/// A road is compared at every this many sections, and an area holds this many of them.
const STRIDE: usize = 2;
const SECTIONS_AN_AREA: usize = 16;
/// A road that is moved by less than this has not plainly changed, m.
const UNSEEN: f32 = 0.1;
/// The same for where its verges end.
const UNSEEN_IN_A_VERGE: f32 = 0.5;
/// And for a lake, along each axis.
const UNSEEN_IN_A_LAKE: Vec3 = Vec3::new(20.0, 0.5, 20.0);
/// The grid and the paddock are within this many metres of the line.
const AT_THE_LINE: f32 = 70.0;

/// A rectangle seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub low: Vec2,
    pub high: Vec2,
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Changes {
    /// All of it looks different, and the lists are empty.
    pub is_total: bool,
    /// Then anything may differ a little anywhere, since a road's sections are spaced by its whole length and the land
    /// follows all the roads. Otherwise nothing differs outside the areas below.
    pub has_new_roads: bool,
    /// Where a road plainly differs.
    pub roads: Vec<Area>,
    pub land: Vec<Area>,
    /// Ramps and pads.
    pub ramps: Vec<Area>,
    /// Where scenery has been put or taken away, or must give way.
    pub scenery: Vec<Area>,
    /// Where any scenery may differ because of all that, since each piece makes room for its neighbours.
    pub growth: Vec<Area>,
}

impl Area {
    pub fn round(centre: Vec2, reach: f32) -> Self {
        Self { low: centre - reach, high: centre + reach }
    }

    fn of(places: impl IntoIterator<Item = Vec2>) -> Self {
        let none = Self { low: Vec2::MAX, high: Vec2::MIN };
        places
            .into_iter()
            .fold(none, |area, place| Self { low: area.low.min(place), high: area.high.max(place) })
    }

    #[must_use]
    pub fn grown(self, by: f32) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.low.cmple(other.high).all() && other.low.cmple(self.high).all()
    }

    /// 0 inside it.
    pub fn distance(self, place: Vec2) -> f32 {
        place.max(self.low).min(self.high).distance(place)
    }
}

impl World {
    pub fn changes_since(&self, earlier: &Self) -> Changes {
        let is_same = |(a, b): (&Arc<Road>, &Arc<Road>)| Arc::ptr_eq(a, b) || a.sections() == b.sections();
        let has_new_roads = self.roads().len() != earlier.roads().len()
            || !self.roads().iter().zip(earlier.roads()).all(is_same);
        let kind = |world: &Self| {
            let is_loop = world.roads()[0].is_loop();
            (world.landscape, world.is_enclosed(), world.is_arena, is_loop, world.terrain.relief().seed())
        };
        let has_new_relief = self.reach != earlier.reach || !self.terrain.has_relief_of(&earlier.terrain);
        if kind(self) != kind(earlier) || has_new_relief && !has_new_roads {
            return Changes { is_total: true, has_new_roads, ..Changes::default() };
        }
        let landforms = differing(self.terrain.landforms(), earlier.terrain.landforms());
        let mut land = Vec::from_iter(landforms.iter().map(|form| Area::of(form.ends).grown(form.radius)));
        if has_new_roads {
            let roads = [self.roads_not_in(earlier), earlier.roads_not_in(self)].concat();
            // A lake lies where the roads leave most room for it.
            if let [Some(own), Some(other)] = [self, earlier].map(|world| world.terrain.relief().lake())
                && ((own.0 - other.0) / UNSEEN_IN_A_LAKE).length() > 1.0
            {
                land.extend([own, other].map(|(middle, radius)| Area::round(plan(middle), radius)));
            }
            return Changes { has_new_roads, roads, land, ..Changes::default() };
        }
        let area_of_pad =
            |pad: &super::Pad| Area::round(pad.placement.position, pad.length.midpoint(pad.width));
        let is_on_new_land = |pad: &Area| land.iter().any(|area| area.overlaps(*pad));
        let area_of_face = |face: &Face| Area::of(face.corners.map(plan));
        let mut ramps = Vec::from_iter(differing(&self.ramps, &earlier.ramps).into_iter().map(area_of_face));
        ramps.extend(differing(&self.pads, &earlier.pads).into_iter().map(area_of_pad));
        ramps.extend(self.pads.iter().map(area_of_pad).filter(is_on_new_land));
        let [scenery, growth] = self.scenery_changes(earlier, &land);
        Changes { land, ramps, scenery, growth, ..Changes::default() }
    }

    /// The stretches of its roads that the `other` has no road like.
    fn roads_not_in(&self, other: &Self) -> Vec<Area> {
        let mut areas = Vec::new();
        for road in self.roads() {
            // The other's road and section that the last one was like.
            let mut last = (0, 0);
            for run in road.sections().chunks(SECTIONS_AN_AREA) {
                let mut has_its_like = |section: &Section| {
                    let like = |(number, near): (usize, usize)| {
                        let road = &other.roads()[number];
                        let place = road.locate(section.centre, near);
                        is_like(section, road, &place).then_some((number, place.section))
                    };
                    let nearby = || other.terrain.index.strips_near(plan(section.centre), 0.0).step_by(8);
                    like(last).or_else(|| nearby().find_map(like)).map(|found| last = found).is_some()
                };
                if !run.iter().step_by(STRIDE).all(&mut has_its_like) {
                    let feet =
                        run.iter().flat_map(|section| section.sides.map(|side| plan(side.barrier.foot)));
                    areas.push(Area::of(feet).grown(road.spacing()));
                }
            }
        }
        let [own, others] = [self, other].map(|world| {
            let road = &world.roads()[0];
            [road.start(), road.finish()].map(|line| road.sections()[line].centre)
        });
        // A line is at a section, and those lie a little differently on any new road.
        let has_moved = |(own, other): &(Vec3, Vec3)| own.distance(*other) > self.roads()[0].spacing();
        let lines = own.into_iter().zip(others).filter(has_moved);
        areas.extend(lines.map(|(line, _)| Area::round(plan(line), AT_THE_LINE)));
        areas
    }
}

/// Whether a `road` looks the same at `place` as another does at `section`.
fn is_like(section: &Section, road: &Road, place: &Place) -> bool {
    let make = |section: &Section| {
        let sides = section.sides.map(|side| side.barrier.kind);
        (section.surface, section.on_bridge, section.feature, section.has_boost, sides)
    };
    let is_close = |part: &dyn Fn(&Section) -> f32, unseen: f32| {
        (road.blend(place, part) - part(section)).abs() < unseen
    };
    let verge = |side: &Side| side.kerb_width + side.run_off_width;
    place.offset.abs() < UNSEEN
        && place.ground.distance(section.centre) < UNSEEN
        && is_close(&|section| section.half_width, UNSEEN)
        && is_close(&|section| section.right.y * section.half_width, UNSEEN)
        && (0..2).all(|side| is_close(&|section| verge(&section.sides[side]), UNSEEN_IN_A_VERGE))
        && (-1..=2).any(|by| make(road.section(place.section, by)) == make(section))
}

/// Those of two lists that are not in both in the same order, and perhaps some more.
pub(super) fn differing<'a, T: PartialEq>(one: &'a [T], other: &'a [T]) -> Vec<&'a T> {
    /// Beyond this many pairs, it is not worth searching for what has stayed.
    const MOST_PAIRS: usize = 250_000;
    let head = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[head..], &other[head..]);
    let tail = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[..one.len() - tail], &other[..other.len() - tail]);
    if one.len() * other.len() <= MOST_PAIRS {
        let split =
            |own: &'a [T], others: &[T]| own.iter().partition::<Vec<_>, _>(|item| others.contains(item));
        let [(kept, mut gone), (also_kept, new)] = [split(one, other), split(other, one)];
        if kept == also_kept {
            gone.extend(new);
            return gone;
        }
    }
    one.iter().chain(other).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Track, TrackSpec};

    fn stage(bend: f32, more: &str) -> Track {
        let source = format!(
            "format = 2\nname = 'Stage'\nlandscape = 'meadow'\nkind = 'sprint'\n{more}
            points = [{{ x = 0, z = 0 }}, {{ x = 300, z = 50 }}, {{ x = 600, z = {bend} }}, {{ x = 900, z = 50 }},
                {{ x = 1200, z = 0, radius = 40 }}, {{ x = 1600, z = 300 }}, {{ x = 2400, z = 0 }}]"
        );
        Track::draft(&TrackSpec::parse(&source).unwrap()).0.unwrap()
    }

    #[test]
    fn a_moved_point_changes_its_own_stretch_although_every_section_after_it_has_shifted() {
        let changes = stage(-33.0, "").world().changes_since(stage(0.0, "").world());
        assert!(changes.has_new_roads && !changes.is_total);
        assert!(changes.roads.iter().any(|area| area.distance(Vec2::new(600.0, -15.0)) < 20.0));
        assert!(changes.roads.iter().all(|area| area.low.x < 1250.0), "{:?}", changes.roads);
    }

    #[test]
    fn each_kind_of_edit_is_found_where_it_is() {
        let plain = stage(0.0, "");
        let changes = |more| stage(0.0, more).world().changes_since(plain.world());
        let is_there = |areas: &[Area]| {
            !areas.is_empty() && areas.iter().all(|area| area.distance(Vec2::new(2000.0, 400.0)) < 50.0)
        };
        let none = changes("");
        assert!(!none.has_new_roads && !none.is_total && none.growth.is_empty());
        assert!(is_there(&changes("land = [{ x = 2000, z = 400, radius = 30, rise = 5 }]").land));
        assert!(is_there(&changes("ramps = [{ x = 2000, z = 400 }]").ramps));
        assert!(is_there(&changes("pads = [{ x = 2000, z = 400 }]").ramps));
        assert!(is_there(&changes("scenery = [{ kind = 'barn', x = 2000, z = 400 }]").scenery));
        for total in ["seed = 3", "hills = 2", "water = -1", "reach = 300"] {
            assert!(changes(total).is_total, "{total}");
        }
    }

    #[test]
    fn a_change_of_order_counts_as_a_difference() {
        assert_eq!(differing(&[1, 2, 3, 4, 5], &[1, 3, 6, 5]), [&2, &4, &6]);
        assert_eq!(differing(&[1, 2, 3], &[1, 3, 2]), [&2, &3, &3, &2]);
    }
}
