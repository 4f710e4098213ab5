//! What a driver reads the track by: braking boards, chevrons, warnings and sponsors' banners.

use std::ops::Range;

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};
use hairpin_render::{Finish, MeshData};
use hairpin_sim::{BarrierKind, Feature};

use super::corners::Corner;
use super::{Circuit, Hand, corners};
use crate::scenery::matte;
use crate::signs::{BANNER_ASPECT, BRAKING_DISTANCES, Sign};

const BACKING: Finish = matte(0x7c8288);
/// Corners tighter than this radius have chevrons, so many metres apart: on a fenced road, and on any other.
const CHEVRONS: [(f32, f32); 2] = [(75.0, 8.0), (48.0, 12.0)];
/// A corner has braking boards if the racing line loses this many m/s for it.
const HARD_BRAKING: f32 = 9.0;
/// Metres before a gap's lip at which it is announced.
const GAP_WARNINGS: [f32; 2] = [30.0, 90.0];
/// Banners come in runs of this many for each sponsor.
const BANNER_RUN: usize = 2;
/// A hoarding stands in the place of one banner in this many, and none within so many metres of the start.
const HOARDING_PITCH: usize = 5;
const PADDOCK_REACH: f32 = 70.0;
/// Beside a road that is not fenced, sponsors keep within this many metres of the start and the finish.
const SPONSORED_REACH: f32 = 200.0;

/// A square board on legs.
pub(super) struct Board {
    pub(super) sign: Sign,
    /// For its [`mesh`].
    pub(super) place: Affine3A,
}

/// Metres: a board's size, and how far back the driver is that it is turned to.
fn size_and_sight(sign: Sign) -> (f32, f32) {
    if matches!(sign, Sign::ChevronLeft | Sign::ChevronRight) { (1.35, 28.0) } else { (1.8, 60.0) }
}

/// A board that stands on its origin and faces +Z.
pub(super) fn mesh(sign: Sign) -> MeshData {
    const UNDERSIDE: f32 = 1.3;
    let (size, _) = size_and_sight(sign);
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)]
        .map(|(x, y)| vec3(x * size, UNDERSIDE + y * size, 0.0));
    let mut mesh = MeshData::new();
    sign.add(&mut mesh, corners);
    Sign::Back.add(&mut mesh, [1, 0, 3, 2].map(|corner| corners[corner]));
    for leg in [-0.3, 0.3].map(|side| vec3(side * size, 0.0, -0.08)) {
        mesh.tube([leg - Vec3::Y * 2.0, leg + Vec3::Y * (UNDERSIDE + 0.3)], [0.06; 2], 3, BACKING);
    }
    mesh
}

impl Circuit<'_> {
    /// Those that stand by the sections of `span`.
    pub(super) fn boards(&self, span: Range<usize>) -> Vec<Board> {
        let (radius, spacing) = CHEVRONS[usize::from(!self.is_fenced)];
        let mut wanted = Vec::new();
        for corner in self.corners {
            wanted.extend(self.braking_boards(corner));
            if corner.radius < radius {
                let sign = if corner.outside == Hand::Left { Sign::ChevronRight } else { Sign::ChevronLeft };
                let rows = corner.sections.clone().step_by(self.sections_in(spacing));
                wanted.extend(rows.map(|row| (row, corner.outside, sign)));
            }
        }
        let is_gap = |row: usize| self.section(row).feature == Some(Feature::Gap);
        for lip in span.clone().filter(|&row| !is_gap(row) && is_gap(row + 1)) {
            let rows = GAP_WARNINGS.map(|metres| self.before(lip, metres));
            wanted.extend(rows.into_iter().flat_map(|row| Hand::BOTH.map(|hand| (row, hand, Sign::Jump))));
        }
        let here = wanted.into_iter().filter(|(row, ..)| span.contains(&(row % self.count())));
        here.filter_map(|(row, hand, sign)| self.board(row, hand, sign)).collect()
    }

    /// A loose road with no fence is a stage, which has pace notes instead.
    fn braking_boards(&self, corner: &Corner) -> Vec<(usize, Hand, Sign)> {
        let is_stage = !self.is_fenced && self.section(corner.sections.start).surface.is_loose();
        let Some(line) = self.line.filter(|_| !is_stage) else { return Vec::new() };
        let speed = |row: usize| line.speeds()[row % self.count()];
        let slowest = corner.sections.clone().map(speed).fold(f32::MAX, f32::min);
        let places =
            BRAKING_DISTANCES.iter().enumerate().filter(|&(_, &metres)| (metres as f32) < corner.approach);
        let boards = Vec::from_iter(places.map(|(index, &metres)| {
            (self.before(corner.sections.start, metres as f32), corner.outside, Sign::Braking(index))
        }));
        if boards.iter().all(|&(row, ..)| speed(row) - slowest < HARD_BRAKING) { Vec::new() } else { boards }
    }

    /// Behind the barrier or the verge. `None` if there is no ground for it, or another part of the track is in the way.
    fn board(&self, row: usize, hand: Hand, sign: Sign) -> Option<Board> {
        /// Its legs reach the land if that is no more than this many metres below the verge.
        const LEGS: f32 = 1.5;
        let (section, (size, seen_from)) = (self.section(row), size_and_sight(sign));
        if section.on_bridge || section.feature.is_some() {
            return None;
        }
        let mut foot = self.edge(row, hand).at(0.8 + size / 2.0, 0.0);
        let land = self.land.track.world().terrain().sample(foot.xz(), 0.0);
        if land.distance < size / 2.0 || !self.is_enclosed() && land.height < foot.y - LEGS {
            return None;
        }
        if !self.is_enclosed() {
            foot.y = foot.y.max(land.height);
        }
        let facing = self.section(self.before(row, seen_from)).centre - foot;
        let rotation = Quat::from_rotation_y(facing.x.atan2(facing.z));
        Some(Board { sign, place: Affine3A::from_rotation_translation(rotation, foot) })
    }

    /// Banners are painted along concrete, and hoardings stand at intervals behind a fenced road's guard rail.
    pub(super) fn banners(&self, span: Range<usize>, mesh: &mut MeshData) {
        /// Sections that one banner takes, and the gap that it leaves to the next.
        const PITCH: usize = 6;
        let firsts = span.start.next_multiple_of(PITCH)..span.end.min(self.count().saturating_sub(PITCH));
        for (first, hand) in firsts.step_by(PITCH).flat_map(|first| Hand::BOTH.map(|hand| (first, hand))) {
            let section = self.section(first);
            let kind = section.sides[hand as usize].barrier.kind;
            let is_unfit = |row: usize| {
                let section = self.section(row);
                section.sides[hand as usize].barrier.kind != kind || section.feature.is_some()
            };
            let from_line = section.distance.abs().min((self.road.length() - section.distance).abs());
            let is_sponsored = self.is_fenced
                || self.number == 0 && (self.land.track.route().is_none() || from_line < SPONSORED_REACH);
            if !is_sponsored || (first..=first + PITCH).any(is_unfit) {
                continue;
            }
            let run = first / PITCH / BANNER_RUN + hand as usize * 5;
            // Stands, posts and flags are at the start and round corners.
            let has_room = self.is_fenced
                && !section.on_bridge
                && from_line > PADDOCK_REACH
                && !self.has_braking_boards_near(first, hand)
                && (first..=first + PITCH).all(|row| corners::outside_at(self.land.track, row).is_none());
            match kind {
                BarrierKind::Concrete => self.banner(mesh, [first, first + PITCH - 1], hand, run),
                BarrierKind::GuardRail
                    if has_room && (first / PITCH + 2 * hand as usize).is_multiple_of(HOARDING_PITCH) =>
                {
                    self.hoarding(mesh, first, hand, first / PITCH / HOARDING_PITCH + hand as usize * 4);
                }
                _ => {}
            }
        }
    }

    /// Whether a hoarding here might hide one, or be taken for part of one.
    fn has_braking_boards_near(&self, row: usize, hand: Hand) -> bool {
        const REACH: f32 = 200.0;
        let is_ahead = |corner: &Corner| {
            (corner.sections.start + self.count() - row) % self.count() < self.sections_in(REACH)
        };
        self.corners.iter().any(|corner| corner.outside == hand && is_ahead(corner))
    }

    /// A banner that bends with a wall. It is seen at a slant, so it is painted twice as long as it should look.
    fn banner(&self, mesh: &mut MeshData, [first, last]: [usize; 2], hand: Hand, sponsor: usize) {
        for row in first..last {
            // A reader on the road has the earlier section on the left of a left-hand banner.
            let [left, right] = hand.other().left_to_right([row, row + 1]);
            let part = |row: usize| {
                let along = (row - first) as f32 / (last - first) as f32;
                if hand == Hand::Left { along } else { 1.0 - along }
            };
            let corners = [(left, 0.06), (right, 0.06), (right, 0.92), (left, 0.92)];
            let corners = corners.map(|(row, up)| self.edge(row, hand).at(-0.05, up));
            Sign::Sponsor(sponsor).add_part(mesh, corners, [part(left), part(right)]);
        }
    }

    /// A board on legs, printed on both sides, and turned from the barrier so that it reads from along the road.
    fn hoarding(&self, mesh: &mut MeshData, row: usize, hand: Hand, sponsor: usize) {
        const UNDERSIDE: f32 = 1.9;
        let [near, far] = [self.edge(row + 2, hand).at(0.5, 0.0), self.edge(row, hand).at(4.6, 0.0)];
        let land = self.land.track.world().terrain().sample(far.xz(), 0.0);
        if land.distance < 3.0 || (land.height - near.y).abs() > UNDERSIDE - 0.4 {
            return;
        }
        let [left, right] =
            hand.left_to_right([near, far.with_y(near.y)]).map(|end| end + Vec3::Y * UNDERSIDE);
        let up = Vec3::Y * left.distance(right) / BANNER_ASPECT * 1.1;
        let front = (right - left).cross(up).normalize() * 0.08;
        for (ends, out) in [([left, right], front), ([right, left], -front)] {
            let corners = [ends[0], ends[1], ends[1] + up, ends[0] + up];
            Sign::Sponsor(sponsor).add(mesh, corners.map(|corner| corner + out));
        }
        for leg in [left, right] {
            mesh.tube([leg - Vec3::Y * 2.0 * UNDERSIDE, leg + up * 1.05], [0.11; 2], 4, BACKING);
        }
    }
}
