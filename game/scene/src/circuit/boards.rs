//! What a driver reads the track by: braking boards, chevrons and sponsors' banners.

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Finish, MeshData};
use hairpin_sim::BarrierKind;

use super::corners::{Corner, outside_at};
use super::{Circuit, Hand};
use crate::scenery::matte;
use crate::signs::{BANNER_ASPECT, BRAKING_DISTANCES, Sign};

const BACKING: Finish = matte(0x7c8288);
/// Corners tighter than this radius have chevrons, in metres.
const CHEVRON_RADIUS: f32 = 75.0;
const CHEVRON_SPACING: f32 = 8.0;
/// A corner has braking boards if the racing line loses this many m/s for it.
const HARD_BRAKING: f32 = 9.0;
/// Banners come in runs of this many for each sponsor.
const BANNER_RUN: usize = 3;

impl Circuit<'_> {
    /// Each with the section that it stands by.
    pub(super) fn boards(&self) -> Vec<(usize, MeshData)> {
        let mut boards = Vec::new();
        for corner in &self.corners {
            boards.extend(self.braking_boards(corner));
            if corner.radius < CHEVRON_RADIUS {
                let sign = if corner.outside == Hand::Left { Sign::ChevronRight } else { Sign::ChevronLeft };
                let rows = corner.sections.clone().step_by(self.sections_in(CHEVRON_SPACING));
                // Each is turned to a driver who is still some way short of it.
                boards.extend(rows.filter_map(|row| self.board(row, corner.outside, sign, 1.35, 28.0)));
            }
        }
        for hand in Hand::BOTH {
            self.banners(hand, &mut boards);
        }
        boards
    }

    fn braking_boards(&self, corner: &Corner) -> Vec<(usize, MeshData)> {
        let speed = |row: usize| self.line.speeds()[row % self.count()];
        let slowest = corner.sections.clone().map(speed).fold(f32::MAX, f32::min);
        let places =
            BRAKING_DISTANCES.iter().enumerate().filter(|&(_, &metres)| (metres as f32) < corner.approach);
        let places: Vec<_> = places
            .map(|(index, &metres)| (index, self.before(corner.sections.start, metres as f32)))
            .collect();
        if places.iter().all(|&(_, row)| speed(row) - slowest < HARD_BRAKING) {
            return Vec::new();
        }
        places
            .into_iter()
            .filter_map(|(index, row)| self.board(row, corner.outside, Sign::Braking(index), 1.8, 60.0))
            .collect()
    }

    /// A square board on legs behind the barrier, facing the road `seen_from` metres back.
    /// `None` if another part of the track is in the way.
    fn board(
        &self,
        row: usize,
        hand: Hand,
        sign: Sign,
        size: f32,
        seen_from: f32,
    ) -> Option<(usize, MeshData)> {
        const UNDERSIDE: f32 = 1.3;
        let foot = self.edge(row, hand).at(0.8 + size / 2.0, 0.0);
        if self.section(row).on_bridge || self.land.relief.distance(foot.xz()) < size / 2.0 {
            return None;
        }
        let facing =
            (self.section(self.before(row, seen_from)).centre - foot).with_y(0.0).normalize_or(Vec3::Z);
        let half = Vec3::Y.cross(facing) * size / 2.0;
        let [bottom, top] = [UNDERSIDE, UNDERSIDE + size].map(|height| foot + Vec3::Y * height);
        let corners = [bottom - half, bottom + half, top + half, top - half];
        let mut mesh = MeshData::new();
        sign.add(&mut mesh, corners);
        mesh.polygon(&[3, 2, 1, 0].map(|corner| corners[corner]), BACKING);
        for leg in [-0.6, 0.6].map(|side| foot + half * side - facing * 0.08) {
            mesh.tube([leg - Vec3::Y * 2.0, leg + Vec3::Y * (UNDERSIDE + 0.3)], [0.06; 2], 3, BACKING);
        }
        Some((row, mesh))
    }

    /// Banners are painted along concrete, and stand on hoardings at intervals behind guard rail.
    fn banners(&self, hand: Hand, boards: &mut Vec<(usize, MeshData)>) {
        /// Sections that one banner takes, and the gap that it leaves to the next.
        const PITCH: usize = 4;
        for (number, first) in (0..self.count().saturating_sub(PITCH)).step_by(PITCH).enumerate() {
            let barrier = |row: usize| self.section(row).sides[hand as usize].barrier;
            let kind = barrier(first).kind;
            if (first..=first + PITCH).any(|row| barrier(row).kind != kind) {
                continue;
            }
            let run = number / BANNER_RUN + hand as usize * 5;
            let inside_of_bend = outside_at(self.land.track, first) == Some(hand.other());
            let mut mesh = MeshData::new();
            match kind {
                BarrierKind::Concrete => self.banner(&mut mesh, [first, first + 3], hand, run, [-0.05, 0.06]),
                BarrierKind::GuardRail if run.is_multiple_of(6) && !inside_of_bend => {
                    self.banner(
                        &mut mesh,
                        [first, first + PITCH],
                        hand,
                        run / 6 + hand as usize * 4,
                        [0.35, 0.85],
                    );
                }
                _ => continue,
            }
            boards.push((first, mesh));
        }
    }

    /// A banner that bends with the barrier, with its lower edge at a place behind and above the foot.
    fn banner(
        &self,
        mesh: &mut MeshData,
        [first, last]: [usize; 2],
        hand: Hand,
        sponsor: usize,
        [behind, above]: [f32; 2],
    ) {
        let on_hoarding = behind > 0.0;
        let length = (last - first) as f32 * self.land.track.road().spacing();
        // Seen at a slant, letters read better for being stretched.
        let height = if on_hoarding { length / BANNER_ASPECT * 0.9 } else { 0.86 };
        for row in first..last {
            // A reader on the road has the earlier section on the left of a left-hand banner.
            let [left, right] = hand.other().left_to_right([row, row + 1]);
            let part = |row: usize| {
                let along = (row - first) as f32 / (last - first) as f32;
                if hand == Hand::Left { along } else { 1.0 - along }
            };
            let corner = |row: usize, up: f32| self.edge(row, hand).at(behind, above + up);
            let corners =
                [corner(left, 0.0), corner(right, 0.0), corner(right, height), corner(left, height)];
            Sign::Sponsor(sponsor).add_part(mesh, corners, [part(left), part(right)]);
            if on_hoarding {
                mesh.polygon(&[3, 2, 1, 0].map(|corner| corners[corner]), BACKING);
                let edge = self.edge(row, hand);
                mesh.tube(
                    [edge.at(behind + 0.1, -1.0), edge.at(behind + 0.1, above + height)],
                    [0.06; 2],
                    3,
                    BACKING,
                );
            }
        }
    }
}
