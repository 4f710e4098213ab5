//! A landscape's own scenery: rows along the roads, and things scattered over the land.
//!
//! Each rule proposes things in places that follow from the track's seed alone. A proposal is sound if the land suits
//! it, and is kept unless a sound one that goes before it claims the same ground. Whether that one is kept does not
//! matter, so the answer for any place depends only on what is close by.

use std::cell::OnceCell;
use std::f32::consts::{FRAC_PI_2, TAU};

use fastrand::Rng;
use glam::{IVec2, Vec2};
use hairpin_content::{BarrierKind, SceneryKind};

use super::corners::outside_of;
use super::footprint::Footprint;
use super::form::Role;
use super::rules::{Habitat, Rule, Stretch};
use super::site::{Edge, Site, at_height, between};
use super::{Colour, SceneryForm, SceneryItem};
use crate::math::{bearing, lerp, plan, smoothstep};
use crate::road::Road;

/// A row is spaced evenly along each run of this many sections.
const RUN: usize = 64;
/// A row comes and goes over about this many metres.
const ROW_PATCH: f32 = 110.0;
/// A clump is about this many of a rule's spacings across.
const CLUMP_SPACINGS: f32 = 7.0;
/// Neighbours within about this many metres tend to share a colour.
const KINSHIP: f32 = 45.0;
/// Between these distances from the roads, in metres, a wood's trees get this much fewer and larger. From the road a
/// distant wood looks as dense, and costs a third.
const THINNING: [f32; 2] = [50.0, 260.0];
const THINNEST: f32 = 0.3;
const LARGEST: f32 = 1.4;
/// Where there is no barrier, this share of the crown of a tree in a row may reach over the verge.
const OVERHANG: f32 = 0.5;
/// Metres of water that a boat needs, and within which a shore has water.
const DRAUGHT: f32 = 4.0;
const SHORE_WIDTH: f32 = 30.0;

pub(super) struct Proposal {
    /// Before the land has had its say.
    pub(super) item: SceneryItem,
    pub(super) claim: Footprint,
    /// Among one rule's proposals, the lower goes before.
    pub(super) rank: u32,
    /// From 0 to 1: the lower, the sooner that it is thinned out.
    luck: f32,
    /// For one in a row: the edge that it is by, unless that is on a bridge.
    edge: Option<(Edge, BarrierKind)>,
    sound: OnceCell<Option<SceneryItem>>,
}

impl Rule {
    /// How far from its foot one of its things may reach, and its claim.
    pub(super) fn reach(&self) -> f32 {
        SceneryForm::of(self.kind).reach() * self.size[1] * if self.is_thinned() { LARGEST } else { 1.0 }
    }

    fn is_thinned(&self) -> bool {
        self.habitat == Habitat::Woods && self.along.is_none()
    }

    /// Its proposals with their feet between two corners.
    pub(super) fn propose(&self, site: &Site<'_>, [low, high]: [Vec2; 2]) -> Vec<Proposal> {
        let (mut proposals, index) = (Vec::new(), &site.world.terrain.index);
        let is_within = |place: Vec2| place.cmpge(low).all() && place.cmple(high).all();
        let (centre, reach) = (low.midpoint(high), low.distance(high) / 2.0 + self.distance[1]);
        if let Some(along) = self.along {
            let mut runs =
                Vec::from_iter(index.strips_near(centre, reach).map(|(road, strip)| (road, strip / RUN)));
            runs.dedup();
            for ((road, run), side) in runs.into_iter().flat_map(|run| [(run, 0), (run, 1)]) {
                for (number, (section, edge)) in (0..).zip(self.row(&index.roads[road], run * RUN, side)) {
                    let section = &index.roads[road].sections()[section];
                    let barrier = section.sides[side].barrier.kind;
                    let suits = match along {
                        Stretch::Straights => outside_of(section).is_none(),
                        Stretch::Corners => outside_of(section) == Some(side),
                        Stretch::Unfenced => barrier == BarrierKind::Open,
                        Stretch::Everywhere => true,
                    };
                    let mut rng =
                        site.rng([self.layer, (run * 2 + side) as u32, (road as u32) << 16 | number]);
                    let place = edge.at(between(&mut rng, self.distance));
                    let patch = || {
                        site.relief().patches(
                            place + [-ROW_PATCH, ROW_PATCH][side],
                            ROW_PATCH,
                            self.share,
                            self.layer,
                        )
                    };
                    if suits && !section.is_steep() && is_within(place) && patch() > 0.5 {
                        let proposal = self.proposal(site, place, Some(-edge.outward), &mut rng);
                        let edge = (!section.on_bridge).then_some((edge, barrier));
                        proposals.extend(proposal.map(|proposal| Proposal { edge, ..proposal }));
                    }
                }
            }
        } else if index.strips_near(centre, reach + 2.0 * THINNING[0]).next().is_some() {
            let [first, last] = [low, high].map(|corner| (corner / self.spacing).floor().as_ivec2());
            // A city's blocks stand on a grid of streets.
            let stray = if Role::of(self.kind) == Role::Block { 0.0 } else { 0.4 };
            for cell in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| IVec2::new(x, z))) {
                let mut rng = site.rng([self.layer, cell.x as u32, cell.y as u32]);
                let within = [0; 2].map(|_| between(&mut rng, [0.5 - stray, 0.5 + stray]));
                let place = (cell.as_vec2() + Vec2::from(within)) * self.spacing;
                let clump =
                    || site.relief().patches(place, self.spacing * CLUMP_SPACINGS, self.share, self.layer);
                if is_within(place) && rng.f32() < clump() {
                    proposals.extend(self.proposal(site, place, None, &mut rng));
                }
            }
        }
        proposals
    }

    /// Places along one side of the run that begins at section `first`, each with its section. They are evenly spaced
    /// along the row's own line, which is longer than the road outside a bend.
    fn row(&self, road: &Road, first: usize, side: usize) -> Vec<(usize, Edge)> {
        let sections =
            (first..=(first + RUN).min(road.topology().links())).map(|index| road.section(index, 0));
        let edges = Vec::from_iter(sections.map(|section| Edge::of(section, side)));
        let behind = self.distance[0].midpoint(self.distance[1]);
        let step = |[from, to]: &[Edge; 2]| {
            (from.outward.perp_dot(to.at(behind) - from.at(behind)) * [1.0, -1.0][side]).max(0.0)
        };
        let length: f32 = edges.array_windows().map(step).sum();
        let spacing = length / (length / self.spacing).round();
        let (mut places, mut next) = (Vec::new(), spacing / 2.0);
        for (section, ends) in (first..).zip(edges.array_windows()) {
            while next < step(ends) {
                let share = next / step(ends);
                let outward = ends[0].outward.lerp(ends[1].outward, share).normalize_or(ends[0].outward);
                places.push((section, Edge { foot: ends[0].foot.lerp(ends[1].foot, share), outward }));
                next += spacing;
            }
            next -= step(ends);
        }
        places
    }

    /// None outside its habitat.
    fn proposal(
        &self,
        site: &Site<'_>,
        place: Vec2,
        to_road: Option<Vec2>,
        rng: &mut Rng,
    ) -> Option<Proposal> {
        let (relief, role) = (site.relief(), Role::of(self.kind));
        let suitability = match self.habitat {
            Habitat::Woods => relief.woods(place),
            Habitat::Open => 1.0 - relief.woods(place),
            Habitat::Land => 1.0,
            Habitat::Shore | Habitat::Water => relief.water_level().map_or(0.0, |_| 1.0),
        };
        if rng.f32() >= suitability {
            return None;
        }
        let leaning = match role {
            Role::Block => rng.f32(),
            _ => smoothstep(0.2, 0.8, relief.field(place, KINSHIP, 1, 11)) + (rng.f32() - 0.5) * 0.7,
        };
        let colour = self.colours.get((leaning.rem_euclid(1.0) * self.colours.len() as f32) as usize);
        let facing = match to_road {
            Some(to_road) if role == Role::Block || self.kind == SceneryKind::LampPost => to_road,
            _ if role == Role::Block => plan(bearing(FRAC_PI_2 * f32::from(rng.u8(..4)))),
            _ => plan(bearing(rng.f32() * TAU)),
        };
        let (variant, colour) = (rng.u16(..).into(), colour.copied().unwrap_or(Colour::WHITE));
        let item = SceneryItem {
            size: between(rng, self.size),
            brightness: between(rng, [0.86, 1.1]),
            ..SceneryItem::new(self.kind, variant, at_height(place, 0.0), facing, colour)
        };
        let (rank, luck) = (rng.u32(..), rng.f32());
        Some(Proposal { item, claim: item.claim(), rank, luck, edge: None, sound: OnceCell::new() })
    }

    /// One of its proposals as it stands on the land, if the land suits it and it has room.
    pub(super) fn sound(&self, site: &Site<'_>, proposal: &Proposal) -> Option<SceneryItem> {
        *proposal.sound.get_or_init(|| self.settle(site, proposal))
    }

    fn settle(&self, site: &Site<'_>, proposal: &Proposal) -> Option<SceneryItem> {
        let (mut item, place, relief) = (proposal.item, proposal.item.place(), site.relief());
        let (sample, away) = site.land.near(place)?;
        let is_in_range = (self.distance[0]..self.distance[1]).contains(&sample.distance);
        let thinned =
            if self.is_thinned() { smoothstep(THINNING[0], THINNING[1], sample.distance) } else { 0.0 };
        let terrain = &site.world.terrain;
        let is_painted = sample.is_patch
            || ![terrain.ground_surface(), terrain.natural_surface(place)].contains(&sample.surface);
        if self.along.is_none() && !is_in_range || proposal.luck < thinned * (1.0 - THINNEST) || is_painted {
            return None;
        }
        item.size *= lerp(1.0, LARGEST, thinned);
        if Role::of(self.kind) == Role::House {
            item.facing = (item.facing * 0.3 - away).normalize_or(item.facing);
        }
        item.foot = if self.habitat == Habitat::Water {
            let depth = relief.depth(site.land.ground(place)?.0.y);
            at_height(place, relief.water_level().filter(|_| depth > DRAUGHT)?)
        } else {
            site.dry_ground(place, uprightness(self.kind))?
        };
        let around = [item.facing, item.facing.perp(), -item.facing, -item.facing.perp()];
        if self.habitat == Habitat::Shore
            && !around.iter().any(|way| site.is_under_water(place + way * SHORE_WIDTH))
        {
            return None;
        }
        let mut overhang = 0.0;
        match proposal.edge {
            // Close to a barrier things stand on the verge, which is drawn higher than the land under it.
            Some((edge, _)) if site.world.is_enclosed() => {
                let share = smoothstep(7.0, 0.0, plan(edge.foot).distance(place));
                item.foot.y = item.foot.y.max(lerp(item.foot.y, edge.foot.y, share));
            }
            Some((_, BarrierKind::Open)) if Role::of(self.kind) == Role::Tree => overhang = OVERHANG,
            _ => {}
        }
        site.has_room(&item, overhang).then_some(item)
    }
}

/// The least upright ground normal that this kind will stand on.
fn uprightness(kind: SceneryKind) -> f32 {
    match Role::of(kind) {
        Role::Stone | Role::Crag | Role::Floating => 0.0,
        _ if matches!(kind, SceneryKind::HayBale | SceneryKind::LogPile) => 0.98,
        Role::House => 0.955,
        Role::Block => 0.9,
        _ => 0.76,
    }
}
