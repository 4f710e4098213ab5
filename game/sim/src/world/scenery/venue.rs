//! The meeting: a circuit's pits and stands, a stage's service parks, an arena's stands, and the crowds at corners.

use fastrand::Rng;
use glam::{Vec2, Vec3};
use hairpin_content::{SceneryKind, Surface};

use super::corners::Corner;
use super::footprint::Footprint;
use super::site::{Edge, Site, at_height, between};
use super::{Colour, SceneryForm, SceneryItem};
use crate::math::plan;
use crate::road::Road;

/// The stands and the pits begin this many metres before the start line.
const PADDOCK_START: f32 = 58.0;
const STANDS: usize = 6;
const GARAGES: usize = 7;
/// Metres from the nearest that scenery may be to the road, to the middle of each.
const STAND_SETBACK: f32 = 7.0;
const GARAGE_SETBACK: f32 = 6.7;
/// An arena has a run of this many stands every so many metres, but only so many runs.
const ARENA_STANDS: usize = 3;
const ARENA_PITCH: f32 = 85.0;
const MOST_ARENA_RUNS: usize = 8;
/// One of a circuit's corners in this many has stands of its own.
const CORNERS_TO_A_STAND: usize = 3;
/// A corner's crowd is within this many sections of its end, and this many metres of the road's edge.
const AFTER_CORNER: isize = 24;
const DEEPEST_CROWD: f32 = 24.0;
/// The landscape's scenery keeps this many metres from the meeting's.
const ELBOW_ROOM: f32 = 2.0;
/// On an embankment or a bridge that is higher than this, things stand on the land instead, m.
const HIGHEST_FOOTING: f32 = 1.2;
const HOLIDAY_COLOURS: [u32; 5] = [0xd9_663f, 0x5b_9bb0, 0xe3_b94f, 0x7f_ae8e, 0xe8_e0cc];

/// An item, and the ground that it keeps the landscape's scenery off.
pub(super) type Claimed = (SceneryItem, Footprint);

/// Places one part of the meeting, each thing after those that matter more.
pub(super) struct Venue<'a> {
    site: &'a Site<'a>,
    road: &'a Road,
    rng: Rng,
    placed: Vec<Claimed>,
}

/// All that the crowd at a corner may take up.
pub(super) fn area_of(road: &Road, corner: &Corner) -> Footprint {
    let sections = (0..corner.length + AFTER_CORNER).map(|by| road.section(corner.first, by));
    let feet = sections.flat_map(|section| section.sides.map(|side| plan(side.barrier.foot)));
    let (low, high) = feet.fold((Vec2::MAX, Vec2::MIN), |(low, high), foot| (low.min(foot), high.max(foot)));
    Footprint::between([low, high]).grown(DEEPEST_CROWD)
}

impl<'a> Venue<'a> {
    /// `number` tells it from the meeting's other parts.
    pub(super) fn new(site: &'a Site<'a>, number: usize) -> Self {
        Self { site, road: &site.world.roads()[0], rng: site.rng([number as u32, 0, 0]), placed: Vec::new() }
    }

    /// What stands at the start and the finish, or round an arena.
    pub(super) fn at_lines(mut self) -> Vec<Claimed> {
        if self.site.world.is_arena {
            self.round_arena();
        } else if self.road.is_loop() {
            self.paddock();
        } else {
            self.service_park(self.road.start(), -1.0);
            self.service_park(self.road.finish(), 1.0);
        }
        self.placed
    }

    /// `number` counts the corners that have a crowd.
    pub(super) fn at_corner(mut self, corner: &Corner, number: usize) -> Vec<Claimed> {
        let (road, outside) = (self.road, corner.outside);
        if road.is_loop() && number.is_multiple_of(CORNERS_TO_A_STAND) {
            self.terrace(SceneryKind::Grandstand, road.index(corner.first, 4), outside, 2);
        }
        let exit = road.index(corner.first, corner.length + 6);
        self.place(self.beside(SceneryKind::MarshalPost, exit, outside, 2.3, Colour::WHITE));
        // Nobody camps in a street.
        let camping = usize::from(self.site.world.terrain.ground_surface() != Surface::Asphalt);
        let people = if road.is_loop() { 7 } else { 4 };
        let along = [0.0, corner.length as f32 + 12.0];
        self.gather(self.people(), people, corner.first, along, [2.9, 5.5], outside);
        self.gather(SceneryKind::Tent, 2 * camping, corner.first, along, [7.5, 13.5], outside);
        self.gather(SceneryKind::Camper, people / 2 * camping, corner.first, along, [8.5, 17.5], outside);
        for flag in 0..3 {
            let section = road.index(corner.first, corner.length / 2 + flag * 3);
            self.fly(section, 1 - outside, flag as usize);
        }
        let area = area_of(road, corner).grown(-DEEPEST_CROWD / 4.0);
        self.placed.retain(|(_, claim)| area.overlaps(&Footprint::disc(claim.centre, 0.0)));
        self.placed
    }

    fn paddock(&mut self) {
        let pit_side = crate::world::World::garage_side(self.site.relief(), self.road);
        let first = self.road.index(0, -self.sections_in(PADDOCK_START));
        self.terrace(SceneryKind::Grandstand, first, 1 - pit_side, STANDS);
        let after = self.terrace(SceneryKind::Garage, first, pit_side, GARAGES);
        let livery = self.site.rules.livery(0);
        self.place(self.beside(SceneryKind::ControlTower, self.road.index(after, 1), pit_side, 8.5, livery));
    }

    /// Tents and vans along the road beyond a stage's line, which is the `way` from it, and people at the line.
    fn service_park(&mut self, line: usize, way: f32) {
        for side in 0..2 {
            let at = |metres: f32| self.road.index(line, self.sections_in(metres * way));
            let (post, flags) = (at(-9.0), [-36.0, -24.0, 10.0, 22.0].map(at));
            let bays = [30.0, 46.0, 62.0, 78.0].map(at);
            self.place(self.beside(SceneryKind::MarshalPost, post, side, 2.3, Colour::WHITE));
            for (number, section) in bays.into_iter().enumerate() {
                let (livery, van) = (self.site.rules.livery(number + side), self.road.index(section, 4));
                self.set_down(self.beside(SceneryKind::Tent, section, side, 5.5, livery));
                self.set_down(self.beside(SceneryKind::Camper, van, side, 7.0, livery));
            }
            flags.into_iter().enumerate().for_each(|(number, section)| self.fly(section, side, number));
            let along = [-60.0, 24.0].map(|metres| self.sections_in(metres * way) as f32);
            self.gather(self.people(), 9, line, along, [2.0, 4.5], side);
        }
    }

    fn round_arena(&mut self) {
        let count = self.road.sections().len();
        let turn: f32 = self.road.sections().iter().map(|section| section.curvature).sum();
        let (outside, runs) = (usize::from(turn < 0.0), (self.road.length() / ARENA_PITCH) as usize);
        let runs = runs.clamp(2, MOST_ARENA_RUNS);
        for run in 0..runs {
            let after = self.terrace(SceneryKind::Grandstand, run * count / runs, outside, ARENA_STANDS);
            self.place(self.beside(SceneryKind::Floodlight, after, outside, 4.0, Colour::WHITE));
        }
        self.gather(self.people(), 4 * runs, 0, [0.0, count as f32], [2.0, 4.0], outside);
    }

    /// Where a car can reach them, people stand behind a fence.
    fn people(&self) -> SceneryKind {
        if self.site.world.is_enclosed() { SceneryKind::Spectators } else { SceneryKind::Crowd }
    }

    fn sections_in(&self, metres: f32) -> isize {
        (metres / self.road.spacing()).round() as isize
    }

    /// Level with the road and facing it, `behind` metres beyond the nearest that scenery may be.
    fn beside(
        &self,
        kind: SceneryKind,
        section: usize,
        side: usize,
        behind: f32,
        colour: Colour,
    ) -> SceneryItem {
        let edge = Edge::of(&self.road.sections()[section], side);
        let place = edge.at(behind + self.site.clearance());
        let land = self.site.land.ground(place).map(|(ground, _)| ground.y);
        let height = land.filter(|land| (edge.foot.y - land).abs() >= HIGHEST_FOOTING).unwrap_or(edge.foot.y);
        SceneryItem::new(kind, self.placed.len(), at_height(place, height), -edge.outward, colour)
    }

    /// Places it if there is room.
    fn place(&mut self, item: SceneryItem) -> bool {
        // Stands and garages touch their neighbours.
        let own = item.outline().scaled(0.8);
        let fits = self.placed.iter().all(|(other, _)| !other.outline().scaled(0.8).overlaps(&own))
            && self.site.relief().depth(item.foot.y) < 0.0
            && self.site.has_room(&item, 0.0);
        self.placed.extend(fits.then(|| (item, item.outline().grown(ELBOW_ROOM))));
        fits
    }

    /// Places it on the land itself, if that is level.
    fn set_down(&mut self, item: SceneryItem) {
        // Behind a barrier the verge is drawn a little above the land.
        let lift = if self.site.world.is_enclosed() { 0.15 } else { 0.0 };
        if let Some(foot) = self.site.dry_ground(item.place(), 0.97) {
            self.place(SceneryItem { foot: foot + Vec3::Y * lift, ..item });
        }
    }

    /// Tries `count` of a kind, between two numbers of sections from section `from`, and mostly on one `side`.
    fn gather(
        &mut self,
        kind: SceneryKind,
        count: usize,
        from: usize,
        along: [f32; 2],
        behind: [f32; 2],
        side: usize,
    ) {
        for _ in 0..count {
            let section = self.road.index(from, between(&mut self.rng, along) as isize);
            let side = if self.rng.f32() < 0.7 { side } else { 1 - side };
            let colour = Colour(HOLIDAY_COLOURS[self.rng.u32(..HOLIDAY_COLOURS.len() as u32) as usize]);
            let behind = between(&mut self.rng, behind);
            let item = self.beside(kind, section, side, behind, colour);
            let facing = (item.facing + item.facing.perp() * between(&mut self.rng, [-0.3, 0.3])).normalize();
            self.set_down(SceneryItem { facing, ..item });
        }
    }

    /// Stands or garages side by side, each with a flag on its roof. Returns the section after the last.
    fn terrace(&mut self, kind: SceneryKind, first: usize, side: usize, bays: usize) -> usize {
        const MOST_SECTIONS_A_BAY: isize = 40;
        let is_garage = kind == SceneryKind::Garage;
        let (setback, roof) = if is_garage { (GARAGE_SETBACK, 4.0) } else { (STAND_SETBACK, 7.0) };
        let (width, rules) = (SceneryForm::of(kind).half.x * 2.0, self.site.rules);
        let (mut section, mut flags) = (first, Vec::new());
        for bay in 0..bays {
            let item =
                self.beside(kind, section, side, setback, rules.livery(if is_garage { bay } else { 0 }));
            if self.is_level_with(&item) && self.place(item) {
                let foot = at_height(item.place() - item.facing * 3.5, item.foot.y + roof);
                // With its stand's claim, it gives way only when that does.
                let flag = SceneryItem::new(SceneryKind::Flag, 0, foot, self.wind(), rules.livery(bay + 1));
                flags
                    .extend(self.site.has_room(&flag, 0.0).then(|| (flag, item.outline().grown(ELBOW_ROOM))));
            }
            // Round a bend the bays are spaced along their own line, not the road's.
            let is_apart = |next: &usize| {
                let edge = Edge::of(&self.road.sections()[*next], side);
                edge.at(setback + self.site.clearance()).distance(item.place()) > width - 0.4
            };
            let mut ahead = (1..MOST_SECTIONS_A_BAY).map(|by| self.road.index(section, by));
            section = ahead.find(is_apart).unwrap_or(section);
        }
        self.placed.extend(flags);
        section
    }

    /// Whether the ground from a building's front to its back is near enough to its floor.
    fn is_level_with(&self, item: &SceneryItem) -> bool {
        const TOLERANCE: f32 = 2.5;
        [-6.0, 4.0].into_iter().all(|ahead| {
            let ground = self.site.dry_ground(item.place() + item.facing * ahead, 0.0);
            ground.is_some_and(|ground| (ground.y - item.foot.y).abs() < TOLERANCE)
        })
    }

    /// The way that every flag faces, so that they all stream across the start straight.
    fn wind(&self) -> Vec2 {
        let ahead = self.site.world.terrain.start_direction();
        ahead.lerp(ahead.perp(), 0.3).normalize()
    }

    fn fly(&mut self, section: usize, side: usize, livery: usize) {
        let flag = self.beside(SceneryKind::Flag, section, side, 2.7, self.site.rules.livery(livery));
        self.place(SceneryItem { facing: self.wind(), ..flag });
    }
}
