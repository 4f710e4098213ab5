//! The race meeting: pits and stands at the start, and crowds, marshals and flags at the corners.

use fastrand::Rng;
use glam::{Vec3, Vec3Swizzles};
use hairpin_render::Rgb;

use super::{Placement, Site};
use crate::circuit::Hand;
use crate::circuit::corners::Corner;
use crate::scenery::{GARAGE_WIDTH, STAND_WIDTH, SceneryKind, between};

/// The stands and the pits begin this many metres before the start line.
const PADDOCK_START: f32 = 58.0;
const STANDS: usize = 6;
const GARAGES: usize = 7;
/// Metres from the barrier to the middle of each.
const STAND_SETBACK: f32 = 7.5;
const GARAGE_SETBACK: f32 = 7.2;
/// One corner in this many has stands of its own.
const CORNERS_TO_A_STAND: usize = 3;
const HOLIDAY_COLOURS: [Rgb; 5] =
    [Rgb::hex(0xd9663f), Rgb::hex(0x5b9bb0), Rgb::hex(0xe3b94f), Rgb::hex(0x7fae8e), Rgb::hex(0xe8e0cc)];

impl Site<'_> {
    pub(super) fn place_venue(&mut self, sun: Vec3) {
        let circuit = self.circuit;
        for (row, hand) in
            circuit.gantry_rows().into_iter().flat_map(|row| Hand::BOTH.map(|hand| (row, hand)))
        {
            self.claims.claim(circuit.edge(row, hand).at(1.0, 0.0).xz(), 1.0);
        }
        // The stands face the sun, which lights the crowd and keeps their shadow off the grid.
        let pit_side = if sun.dot(circuit.section(0).right) > 0.0 { Hand::Right } else { Hand::Left };
        let first = circuit.before(0, PADDOCK_START);
        self.terrace(SceneryKind::Grandstand, first, pit_side.other(), STANDS);
        let after_pits = self.terrace(SceneryKind::Garage, first, pit_side, GARAGES);
        self.place(self.beside(SceneryKind::ControlTower, after_pits + 1, pit_side, 9.0, self.livery(0)));

        let mut rng = Rng::with_seed(self.land.relief.seed().into());
        for (number, corner) in circuit.corners.iter().enumerate() {
            if number % CORNERS_TO_A_STAND == 0 {
                self.terrace(SceneryKind::Grandstand, corner.sections.start + 4, corner.outside, 2);
            }
            self.place(self.beside(
                SceneryKind::MarshalPost,
                corner.sections.end + 6,
                corner.outside,
                2.8,
                Rgb::WHITE,
            ));
            self.place_crowd(corner, &mut rng);
        }
    }

    fn livery(&self, number: usize) -> Rgb {
        let livery = &self.land.style.palette.livery;
        livery[number % livery.len()].0
    }

    /// A placement `behind` metres behind the barrier, level with it and facing the road.
    fn beside(&self, kind: SceneryKind, row: usize, hand: Hand, behind: f32, tint: Rgb) -> Placement {
        let edge = self.circuit.edge(row, hand);
        let mut foot = edge.at(behind, 0.0);
        // On an embankment or a bridge it goes down to the ground instead.
        const HIGHEST_FOOTING: f32 = 1.2;
        if let Some((ground, _)) = self.land.ground(foot.xz()) {
            foot.y = if (foot.y - ground.y).abs() < HIGHEST_FOOTING { foot.y } else { ground.y };
        }
        Placement { kind, foot, facing: -edge.outward, size: 1.0, tint, personal_space: 0.6 }
    }

    /// Stands or garages side by side, each with a flag. Returns the section after the last.
    fn terrace(&mut self, kind: SceneryKind, first: usize, hand: Hand, bays: usize) -> usize {
        let (width, setback) = if kind == SceneryKind::Garage {
            (GARAGE_WIDTH, GARAGE_SETBACK)
        } else {
            (STAND_WIDTH, STAND_SETBACK)
        };
        let mut row = first;
        let mut fronts = Vec::new();
        for bay in 0..bays {
            let tint = self.livery(if kind == SceneryKind::Garage { bay } else { 0 });
            let placement = self.beside(kind, row, hand, setback, tint);
            if self.is_level_with(&placement) && self.place(placement) {
                let flagpole = placement.foot - placement.facing * 3.5
                    + Vec3::Y * if kind == SceneryKind::Garage { 4.0 } else { 7.0 };
                fronts.push((
                    placement.foot,
                    Placement {
                        kind: SceneryKind::Flag,
                        foot: flagpole,
                        tint: self.livery(bay + 1),
                        ..placement
                    },
                ));
            }
            // Round a bend the bays are spaced along their own line, not the road's.
            let apart = |next: &usize| {
                self.circuit.edge(*next, hand).at(setback, 0.0).xz().distance(placement.foot.xz())
                    > width - 0.3
            };
            row = (row + 1..row + self.circuit.count()).find(apart).unwrap_or(row + 1);
        }
        for (foot, flag) in fronts {
            self.fly(flag);
            self.claims.claim(foot.xz(), width * 0.62);
        }
        row
    }

    /// Whether the ground from a building's front to its back is near enough to its floor.
    fn is_level_with(&self, placement: &Placement) -> bool {
        const TOLERANCE: f32 = 2.5;
        let ground = |ahead: f32| self.dry_ground((placement.foot + placement.facing * ahead).xz(), 0.0);
        [-6.0, 4.0]
            .map(ground)
            .iter()
            .all(|ground| ground.is_some_and(|ground| (ground.y - placement.foot.y).abs() < TOLERANCE))
    }

    /// Every flag streams the same way, across the start straight, and may stand on a roof.
    fn fly(&mut self, flag: Placement) {
        let facing = self.circuit.section(0).forward.with_y(0.0).lerp(self.circuit.section(0).right, 0.3);
        self.place(Placement { facing, personal_space: 0.0, ..flag });
    }

    fn place_crowd(&mut self, corner: &Corner, rng: &mut Rng) {
        /// Each thing, how many a corner may have, and the metres behind the barrier that it keeps to.
        const CROWD: [(SceneryKind, usize, [f32; 2]); 3] = [
            (SceneryKind::Spectators, 7, [3.4, 6.0]),
            (SceneryKind::Tent, 2, [8.0, 14.0]),
            (SceneryKind::Camper, 3, [9.0, 18.0]),
        ];
        for (kind, count, behind) in CROWD {
            for _ in 0..count {
                let row = rng.usize(corner.sections.start..corner.sections.end + 12);
                let hand = if rng.f32() < 0.7 { corner.outside } else { corner.outside.other() };
                let tint = HOLIDAY_COLOURS[rng.usize(..HOLIDAY_COLOURS.len())];
                let placement = self.beside(kind, row, hand, between(rng, behind), tint);
                if let Some(foot) = self.dry_ground(placement.foot.xz(), 0.97) {
                    let facing = placement.facing + Vec3::new(rng.f32() - 0.5, 0.0, rng.f32() - 0.5) * 0.6;
                    self.place(Placement {
                        foot: foot + Vec3::Y * 0.15,
                        facing,
                        personal_space: 1.0,
                        ..placement
                    });
                }
            }
        }
        for flag in 0..3 {
            let row = corner.middle() + flag * 3;
            self.fly(self.beside(SceneryKind::Flag, row, corner.outside.other(), 3.2, self.livery(flag)));
        }
    }
}
