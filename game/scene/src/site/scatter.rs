//! A landscape's own rules: rows along the track, and things scattered over the land.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::Rgb;

use super::{Placement, Site};
use crate::circuit::Hand;
use crate::circuit::corners::outside_at;
use crate::land::{TILE_SIZE, ease};
use crate::landscape::{Colour, Habitat, Row, Scatter, Stretch};
use crate::scenery::{SceneryKind, bearing, between};

/// The first layers of noise that rows and scatter rules use; each rule takes the next.
const ROW_LAYERS: u32 = 40;
const SCATTER_LAYERS: u32 = 80;
/// A clump is about this many of a rule's spacings across.
const CLUMP_SPACINGS: f32 = 7.0;
/// Between these distances from the track, in metres, things get fewer and larger. From the road a
/// distant wood looks as dense, and costs a third.
const THINNING: [f32; 2] = [50.0, 260.0];
const THINNEST: f32 = 0.3;
/// Metres of water that a boat needs.
const DRAUGHT: f32 = 4.0;

impl Site<'_> {
    pub(super) fn place_scenery(&mut self) {
        let style = self.land.style;
        let (large, small): (Vec<_>, Vec<_>) =
            (SCATTER_LAYERS..).zip(&style.scatter).partition(|(_, rule)| rule.kind.is_building());
        large.into_iter().for_each(|(layer, rule)| self.scatter(rule, layer));
        (ROW_LAYERS..).zip(&style.rows).for_each(|(layer, rule)| self.line(rule, layer));
        small.into_iter().for_each(|(layer, rule)| self.scatter(rule, layer));
    }

    fn line(&mut self, rule: &Row, layer: u32) {
        const RUN_LENGTH: f32 = 110.0;
        let (circuit, track) = (self.circuit, self.land.track);
        let mut rng = Rng::with_seed(layer.into());
        for (hand, number) in Hand::BOTH
            .into_iter()
            .flat_map(|hand| (0..(track.road().length() / rule.spacing) as usize).map(move |n| (hand, n)))
        {
            let along = number as f32 * rule.spacing / track.road().spacing();
            let row = along as usize;
            let suits = match rule.along {
                Stretch::Straights => outside_at(track, row).is_none(),
                Stretch::Corners => outside_at(track, row) == Some(hand),
                Stretch::Everywhere => true,
            };
            let (edge, behind) = (circuit.edge(row, hand), between(&mut rng, rule.distance));
            let place =
                edge.at(behind, 0.0).lerp(circuit.edge(row + 1, hand).at(behind, 0.0), along.fract()).xz();
            let in_run =
                self.land.relief.patches(place + hand.sign() * RUN_LENGTH, RUN_LENGTH, rule.share, layer)
                    > 0.5;
            if let Some(foot) = self.dry_ground(place, uprightness(rule.kind)).filter(|_| suits && in_run) {
                // Close to the barrier things stand on the verge, which is higher than the land under it.
                let verge = foot.y + (edge.foot.y - foot.y) * ease([7.0, 0.0], behind);
                let foot = if circuit.section(row).on_bridge { foot } else { foot.with_y(verge.max(foot.y)) };
                let mut placement =
                    self.natural(rule.kind, foot, &rule.colours, between(&mut rng, rule.size), &mut rng);
                if rule.kind == SceneryKind::LampPost {
                    placement.facing = -edge.outward;
                }
                self.place(placement);
            }
        }
    }

    fn scatter(&mut self, rule: &Scatter, layer: u32) {
        let land = self.land;
        let [nearest, farthest] = rule.distance;
        let across = (TILE_SIZE / rule.spacing).ceil() as usize;
        let mut rng = Rng::with_seed(u64::from(layer) << 32 | u64::from(land.relief.seed()));
        let in_reach =
            |origin: &Vec2| land.relief.distance(origin + TILE_SIZE / 2.0) < farthest + TILE_SIZE * 0.75;
        for (origin, index) in land
            .tile_origins()
            .filter(in_reach)
            .flat_map(|origin| (0..across * across).map(move |index| (origin, index)))
        {
            let cell = Vec2::new((index % across) as f32 + rng.f32(), (index / across) as f32 + rng.f32());
            let place = origin + cell * TILE_SIZE / across as f32;
            let luck = rng.f32();
            let suitability = match rule.habitat {
                Habitat::Woods => land.relief.woods(place),
                Habitat::Open => 1.0 - land.relief.woods(place),
                Habitat::Land | Habitat::Water => 1.0,
            };
            if luck >= suitability
                || luck >= land.relief.patches(place, rule.spacing * CLUMP_SPACINGS, rule.share, layer)
            {
                continue;
            }
            let distance = land.relief.distance(place);
            let thinned = if rule.habitat == Habitat::Woods { ease(THINNING, distance) } else { 0.0 };
            if !(nearest..farthest).contains(&distance) || rng.f32() < thinned * (1.0 - THINNEST) {
                continue;
            }
            let foot = if rule.habitat == Habitat::Water {
                let afloat = land.ground(place).filter(|(bed, _)| land.relief.depth(bed.y) > DRAUGHT);
                afloat.map(|(bed, _)| bed.with_y(land.relief.water_level().unwrap_or_default()))
            } else {
                self.dry_ground(place, uprightness(rule.kind))
            };
            if let Some(foot) = foot {
                let size = between(&mut rng, rule.size) * (1.0 + 0.4 * thinned);
                let placement = self.natural(rule.kind, foot, &rule.colours, size, &mut rng);
                self.place(placement);
            }
        }
    }

    /// A placement that is turned and coloured at random, though buildings face the track.
    fn natural(
        &self,
        kind: SceneryKind,
        foot: Vec3,
        colours: &[Colour],
        size: f32,
        rng: &mut Rng,
    ) -> Placement {
        /// Neighbours within about this many metres tend to share a colour.
        const KINSHIP: f32 = 45.0;
        let relief = &self.land.relief;
        let leaning = ease([0.2, 0.8], relief.field(foot.xz(), KINSHIP, 1, 11)) + (rng.f32() - 0.5) * 0.7;
        let choice = (leaning.rem_euclid(1.0) * colours.len() as f32) as usize;
        let tint = colours.get(choice).map_or(Rgb::WHITE, |colour| colour.0) * between(rng, [0.86, 1.1]);
        let mut facing = bearing(rng.f32() * TAU);
        if kind.is_building() {
            let slope = |step: Vec2| {
                relief.distance(foot.xz() - step * 8.0) - relief.distance(foot.xz() + step * 8.0)
            };
            facing = Vec3::new(slope(Vec2::X), 0.0, slope(Vec2::Y)).normalize_or(facing) + facing * 0.3;
        }
        let personal_space = match kind {
            SceneryKind::Grass | SceneryKind::Flowers | SceneryKind::Balloon => 0.0,
            _ if kind.is_building() => 1.05,
            _ => 0.5,
        };
        Placement { kind, foot, facing, size, tint, personal_space }
    }
}

/// The least upright ground normal that this kind will stand on.
fn uprightness(kind: SceneryKind) -> f32 {
    match kind {
        SceneryKind::Rock | SceneryKind::SnowyRock | SceneryKind::Butte | SceneryKind::Balloon => 0.0,
        SceneryKind::HayBale | SceneryKind::LogPile => 0.98,
        _ if kind.is_building() => 0.955,
        _ => 0.76,
    }
}
