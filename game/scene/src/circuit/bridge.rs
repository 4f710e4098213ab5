//! Stone arches under every stretch of an enclosed track that crosses another.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Finish, MeshData};
use hairpin_sim::Section;

use super::{Circuit, Hand};
use crate::scenery::{matte, toned};

const STONE: Finish = matte(0x9c8f7c);
/// Metres of masonry at an arch's crown.
const DECK_THICKNESS: f32 = 0.8;
/// The deck reaches this far behind the barriers, to carry them.
const LEDGE: f32 = 0.6;
/// The fewest sections from one pier to the next.
const SHORTEST_SPAN: usize = 6;
/// Metres that a pier keeps from the barriers of the road below.
const PIER_CLEARANCE: f32 = 1.0;
/// Metres that an arch leaves above the road below.
const HEADROOM: f32 = 4.6;

impl Circuit<'_> {
    /// The rows of each bridge's piers. Each pier fills the gap from its section to the next.
    pub(super) fn choose_piers(&self) -> Vec<Vec<usize>> {
        let on_bridge = |row: usize| self.section(row).on_bridge;
        let bridge = |start: usize| {
            let end = (start + 1..=start + self.count()).find(|&row| !on_bridge(row)).unwrap_or(start + 1);
            let mut piers = vec![start];
            for row in start + SHORTEST_SPAN..end.saturating_sub(SHORTEST_SPAN / 2) {
                let is_clear = |row: usize| self.roads_below(row).next().is_none();
                if row >= piers[piers.len() - 1] + SHORTEST_SPAN && is_clear(row) && is_clear(row + 1) {
                    piers.push(row);
                }
            }
            piers.push(end);
            piers
        };
        (0..self.count()).filter(|&row| on_bridge(row + 1) && !on_bridge(row)).map(bridge).collect()
    }

    /// Every pier and arch that starts in `span`.
    pub(super) fn bridges(&self, span: Range<usize>, mesh: &mut MeshData) {
        let is_here = |row: usize| span.contains(&(row % self.count()));
        for piers in self.piers {
            piers.iter().filter(|&&row| is_here(row)).for_each(|&row| mesh.merge(&self.pier(row)));
            for pair in piers.windows(2).filter(|pair| is_here(pair[0])) {
                mesh.merge(&self.arch(pair[0] + 1, pair[1]));
            }
        }
    }

    /// The heights of the sections of any other road that passes under a section.
    fn roads_below(&self, row: usize) -> impl Iterator<Item = f32> {
        /// Sections that are passed over together.
        const RUN: usize = 8;
        let (deck, spacing) =
            (Hand::BOTH.map(|hand| self.edge(row, hand).at(LEDGE, 0.0)), self.road.spacing());
        let probes: [Vec2; 9] = std::array::from_fn(|probe| deck[0].lerp(deck[1], probe as f32 / 8.0).xz());
        let reach = probes[0].distance(probes[4]) + PIER_CLEARANCE + spacing;
        let is_near = move |other: &Section, more: f32| {
            let verge =
                other.sides.iter().map(|side| side.kerb_width + side.run_off_width).fold(0.0, f32::max);
            other.centre.xz().distance(probes[4]) < reach + other.half_width + verge + more
        };
        let runs =
            self.road.sections().chunks(RUN).filter(move |run| is_near(&run[0], 2.0 * RUN as f32 * spacing));
        let lower =
            runs.flatten().filter(move |other| other.centre.y < deck[0].y.min(deck[1].y) - HEADROOM / 2.0);
        let under = lower.filter(move |other| {
            let [left, right] = other.sides.map(|side| side.barrier.foot.xz());
            let is_over_it = |probe: &Vec2| {
                let along =
                    ((*probe - left).dot(right - left) / left.distance_squared(right)).clamp(0.0, 1.0);
                left.lerp(right, along).distance(*probe) < PIER_CLEARANCE + spacing
            };
            is_near(other, 0.0) && probes.iter().any(is_over_it)
        });
        under.map(|other| other.centre.y)
    }

    /// The masonry's outline at a section, reaching `depth` metres below the deck.
    fn masonry(&self, row: usize, depth: f32, ledge: f32) -> [Vec3; 6] {
        let [left, right] = Hand::BOTH.map(|hand| self.edge(row, hand));
        let rim = [(0.0, -0.05), (ledge, -0.05), (ledge, -depth)];
        let ([a, b, c], [f, e, d]) =
            (rim.map(|(out, up)| right.at(out, up)), rim.map(|(out, up)| left.at(out, up)));
        [a, b, c, d, e, f]
    }

    fn pier(&self, row: usize) -> MeshData {
        let edges = Hand::BOTH.map(|hand| self.edge(row, hand).foot);
        let drop = |foot: Vec3| self.land.ground(foot.xz()).map_or(0.0, |(ground, _)| foot.y - ground.y);
        let depth = drop(edges[0]).max(drop(edges[1])) + 4.0;
        let ends = [row, row + 1].map(|row| self.masonry(row, depth, LEDGE + 0.25));
        let mut mesh = MeshData::new();
        mesh.loft(&ends, false, |_, _| toned(STONE, 0.85));
        ends.iter().for_each(|end| mesh.sheet(&end[1..5], toned(STONE, 0.85)));
        mesh
    }

    fn arch(&self, from: usize, to: usize) -> MeshData {
        let span = (to - from).max(1) as f32;
        let rise = (span * self.land.track.road().spacing() * 0.35).min(5.0);
        let outline = |row: usize| {
            let from_crown = (row - from) as f32 / span * 2.0 - 1.0;
            let depth = DECK_THICKNESS + rise * (1.0 - (1.0 - from_crown * from_crown).max(0.0).sqrt());
            let below = self.roads_below(row).reduce(f32::max);
            let room = below.map_or(f32::MAX, |road| self.section(row).centre.y - road - HEADROOM);
            self.masonry(row, depth.min(room).max(DECK_THICKNESS / 2.0), LEDGE)
        };
        let mut mesh = MeshData::new();
        let outlines: Vec<_> = (from..=to).map(outline).collect();
        mesh.loft(&outlines, false, |course, _| toned(STONE, if course % 2 == 0 { 1.0 } else { 0.92 }));
        mesh
    }
}
