//! All the scenery in an area. The little that depends on the whole track is worked out once, and the rest on demand.

use std::sync::OnceLock;

use glam::Vec2;

use super::corners::{self, Corner};
use super::footprint::Footprint;
use super::growth::Proposal;
use super::rules::{Rule, Rules};
use super::site::{Site, at_height};
use super::venue::{self, Claimed, Venue};
use super::{Collider, MARGIN, SceneryForm, SceneryItem, SceneryLayer, landmark};
use crate::disc_index::DiscIndex;
use crate::math::{bearing, plan};
use crate::world::changes::differing;
use crate::world::{Area, World};

/// On a stage, a crowd gathers at a corner that turns this many radians, this many metres after the last crowd.
const BIG_TURN: f32 = 1.2;
const BETWEEN_CROWDS: f32 = 350.0;
/// No claim reaches further than this from its corner's area, m.
const WIDEST_CLAIM: f32 = 16.0;
/// Whether and how something stands depends on the land within this many metres of it.
const LAND_AROUND: f32 = 100.0;

pub(super) struct Plan {
    rules: Rules,
    /// What the track's file lists, its solids, and an index of those.
    listed: Vec<SceneryItem>,
    pub(super) colliders: Vec<Collider>,
    pub(super) collider_index: DiscIndex,
    /// The meeting at the start and the finish, and the landmark.
    fixed: Vec<SceneryItem>,
    /// The ground that is reserved, or that those take.
    taken: Vec<Footprint>,
    /// Nothing grows in it.
    clearing: Option<Footprint>,
    crowds: Vec<Crowd>,
}

struct Crowd {
    corner: Corner,
    area: Footprint,
    placed: OnceLock<Vec<Claimed>>,
}

/// One rule's proposals, in order of x.
struct Proposals<'a> {
    rule: &'a Rule,
    all: Vec<Proposal>,
    /// The radius of the widest claim.
    widest: f32,
}

impl Plan {
    pub(super) fn new(world: &World) -> Self {
        let (rules, road) = (Rules::of(world.landscape), &*world.roads()[0]);
        let listed = Vec::from_iter(world.scenery.listed.iter().enumerate().map(|(number, entry)| {
            let (place, facing) = (entry.placement.position, plan(bearing(entry.placement.heading)));
            let (foot, colour) =
                (at_height(place, world.terrain.top(place)), rules.colour_for(entry.kind, number));
            SceneryItem { size: entry.size, ..SceneryItem::new(entry.kind, number, foot, facing, colour) }
        }));
        let colliders = Vec::from_iter(listed.iter().flat_map(SceneryItem::solids).map(Collider::new));
        let discs = colliders.iter().map(|own| (plan(own.solid.centre), own.solid.radius() + MARGIN));

        let taken = world.scenery.reserved.iter().copied().chain(listed.iter().map(SceneryItem::outline));
        let mut site = Site::new(world, &rules, taken);
        let (mut fixed, claims): (Vec<_>, Vec<_>) = Venue::new(&site, 0).at_lines().into_iter().unzip();
        site.taken.extend(claims);
        let mut corners = corners::find(road);
        let (landmark, clearing) = landmark::place(&site, &corners).unzip();
        fixed.extend(landmark);
        site.taken.extend(landmark.map(|landmark| landmark.outline()));

        let mut next = 0;
        corners.retain(|corner| {
            let draws = road.is_loop() || corner.turn > BIG_TURN && corner.first >= next;
            next = if draws { corner.first + (BETWEEN_CROWDS / road.spacing()) as usize } else { next };
            draws && !world.is_arena
        });
        let crowd = |corner| Crowd { area: venue::area_of(road, &corner), corner, placed: OnceLock::new() };
        let (taken, collider_index) = (site.taken, DiscIndex::new(discs));
        let crowds = corners.into_iter().map(crowd).collect();
        Self { rules, listed, colliders, collider_index, fixed, taken, clearing, crowds }
    }

    /// Those of the track's own list that have their feet in an area, which has its low edges and not its high ones.
    pub(super) fn listed_in(
        &self,
        area: [Vec2; 2],
        layer: SceneryLayer,
    ) -> impl Iterator<Item = SceneryItem> {
        self.listed.iter().copied().filter(move |item| is_wanted(item, area, layer, 0.0))
    }

    /// The rest of the scenery with its feet in an area. With `or_reaching`, also all that may reach into it.
    pub(super) fn derived_in(
        &self,
        world: &World,
        area: [Vec2; 2],
        layer: SceneryLayer,
        or_reaching: bool,
    ) -> Vec<SceneryItem> {
        let is_asked_for = |rule: &Rule| SceneryLayer::of(rule.kind) == layer;
        let rules = &self.rules.in_order;
        let rules = &rules[..rules.iter().rposition(is_asked_for).map_or(0, |last| last + 1)];
        let beyond = |reach: f32| if or_reaching { reach } else { 0.0 };
        // A rule's proposals matter as far out as they can meet those that are wanted of it and of the later rules.
        let margins = Vec::from_iter((0..rules.len()).map(|number| {
            let later = rules[number..].iter().filter(|rule| is_asked_for(rule));
            later.map(|rule| beyond(rule.reach()) + rule.reach()).fold(0.0, f32::max) + rules[number].reach()
        }));
        let widest =
            rules.iter().zip(&margins).map(|(rule, margin)| margin + rule.reach()).fold(0.0, f32::max);
        let surroundings = Footprint::between(grown(area, widest + WIDEST_CLAIM));

        let crowds = self.crowds_near(world, &surroundings);
        let clearings = self.clearing.iter().chain(&world.scenery.gate_views);
        let taken = self.taken.iter().chain(clearings).chain(crowds.iter().map(|(_, claim)| claim));
        let site =
            Site::new(world, &self.rules, taken.copied().filter(|taken| taken.overlaps(&surroundings)));
        let built = self.fixed.iter().chain(crowds.iter().map(|(item, _)| item)).copied();
        let mut items = Vec::from_iter(built.filter(|item| {
            is_wanted(item, area, layer, beyond(SceneryForm::of(item.kind).reach() * item.size))
        }));

        let mut earlier: Vec<Proposals<'_>> = Vec::new();
        for (rule, margin) in rules.iter().zip(margins) {
            let own = Proposals::new(rule, rule.propose(&site, grown(area, margin)));
            for proposal in
                own.all.iter().filter(|one| is_wanted(&one.item, area, layer, beyond(rule.reach())))
            {
                let is_displaced = || {
                    own.displace(&site, proposal, proposal.rank)
                        || earlier.iter().any(|others| others.displace(&site, proposal, u32::MAX))
                };
                items.extend(rule.sound(&site, proposal).filter(|_| !is_displaced()));
            }
            earlier.push(own);
        }
        items
    }

    /// Where things differ from those of an `earlier` plan for the same roads, and where that and new `land` may make
    /// any scenery differ.
    pub(super) fn changes_since(&self, earlier: &Self, land: &[Area]) -> [Vec<Area>; 2] {
        let items =
            [differing(&self.listed, &earlier.listed), differing(&self.fixed, &earlier.fixed)].concat();
        let mut changed = Vec::from_iter(items.into_iter().map(|item| item.outline().area()));
        let clearings = differing(self.clearing.as_slice(), earlier.clearing.as_slice());
        changed
            .extend(differing(&self.taken, &earlier.taken).into_iter().chain(clearings).map(Footprint::area));

        let mut causes = changed.clone();
        causes.extend(land.iter().map(|area| area.grown(LAND_AROUND)));
        // A crowd is placed as a whole, and then gives way to its neighbours.
        for _ in 0..2 {
            let crowds = self.crowds.iter().map(|crowd| crowd.area.grown(WIDEST_CLAIM).area());
            let near =
                Vec::from_iter(crowds.filter(|crowd| causes.iter().any(|cause| cause.overlaps(*crowd))));
            causes.extend(near);
        }
        // From a cause to the foot of a proposal that it rules out, and on to the foot of one which that displaced.
        let ripple = 3.0 * self.rules.in_order.iter().map(Rule::reach).fold(0.0, f32::max);
        [changed, causes.into_iter().map(|cause| cause.grown(ripple)).collect()]
    }

    /// All of the crowds' things that claim any of an area, and some more. Each gives way to earlier corners' things.
    fn crowds_near(&self, world: &World, area: &Footprint) -> Vec<Claimed> {
        let near = |area: Footprint| {
            let crowds = self.crowds.iter().enumerate();
            crowds.filter(move |(_, crowd)| crowd.area.grown(WIDEST_CLAIM).overlaps(&area))
        };
        let placed = |(number, crowd): (usize, &'_ Crowd)| -> Vec<Claimed> {
            let place = || {
                let area = crowd.area.grown(WIDEST_CLAIM);
                let site = Site::new(
                    world,
                    &self.rules,
                    self.taken.iter().copied().filter(|taken| taken.overlaps(&area)),
                );
                Venue::new(&site, number + 1).at_corner(&crowd.corner, number)
            };
            crowd.placed.get_or_init(place).clone()
        };
        let mut kept = Vec::new();
        for (number, crowd) in near(*area) {
            let rivals = near(crowd.area.grown(WIDEST_CLAIM)).take_while(|rival| rival.0 < number);
            let rivals = Vec::from_iter(rivals.flat_map(placed));
            let is_free = |(_, claim): &Claimed| !rivals.iter().any(|(_, rival)| rival.overlaps(claim));
            kept.extend(placed((number, crowd)).into_iter().filter(is_free));
        }
        kept
    }
}

impl<'a> Proposals<'a> {
    fn new(rule: &'a Rule, mut all: Vec<Proposal>) -> Self {
        all.sort_by(|a, b| a.claim.centre.x.total_cmp(&b.claim.centre.x));
        Self { rule, widest: all.iter().map(|one| one.claim.radius).fold(0.0, f32::max), all }
    }

    /// Whether a sound one of these, with a rank below `rank`, claims any of the same ground.
    fn displace(&self, site: &Site<'_>, proposal: &Proposal, rank: u32) -> bool {
        let (claim, reach) = (&proposal.claim, proposal.claim.radius + self.widest);
        let [from, to] = [-reach, reach]
            .map(|by| self.all.partition_point(|one| one.claim.centre.x < claim.centre.x + by));
        self.all[from..to].iter().any(|other| {
            other.rank < rank
                && other.claim.radius > 0.0
                && other.claim.overlaps(claim)
                && self.rule.sound(site, other).is_some()
        })
    }
}

fn grown([low, high]: [Vec2; 2], by: f32) -> [Vec2; 2] {
    [low - by, high + by]
}

fn is_wanted(item: &SceneryItem, area: [Vec2; 2], layer: SceneryLayer, beyond: f32) -> bool {
    let [low, high] = grown(area, beyond);
    item.place().cmpge(low).all() && item.place().cmplt(high).all() && SceneryLayer::of(item.kind) == layer
}
