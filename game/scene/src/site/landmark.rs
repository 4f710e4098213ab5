//! Each track's landmark, which stands where a driver looks for longest: beyond the end of a straight.

use glam::{Vec3, Vec3Swizzles};

use super::{Placement, Site};
use crate::circuit::Hand;

/// Metres beyond a corner's entry at which a landmark is tried.
const DISTANCES: [f32; 12] = [115.0, 105.0, 95.0, 85.0, 75.0, 65.0, 55.0, 45.0, 35.0, 145.0, 190.0, 260.0];
/// Metres within which there is water behind a landmark on the shore.
const SHORE_REACH: f32 = 45.0;
/// The radius, in metres, of the clearings that keep the view of it open.
const CLEARING: f32 = 15.0;

impl Site<'_> {
    pub(super) fn place_landmark(&mut self) {
        let (circuit, choices) = (self.circuit, &self.land.style.landmarks);
        let Some(landmark) = choices.get(self.land.relief.seed() as usize % choices.len().max(1)) else {
            return;
        };
        let mut corners: Vec<_> = circuit.corners.iter().collect();
        corners.sort_by(|a, b| b.approach.total_cmp(&a.approach));
        let sight_lines = corners.iter().map(|corner| {
            let entry = circuit.section(corner.sections.start);
            (entry.centre, entry.forward.with_y(0.0).normalize())
        });
        // Failing those, anywhere beside the track will do.
        let rows = (0..circuit.count()).step_by(20);
        let sideways = rows
            .flat_map(|row| Hand::BOTH.map(|hand| circuit.edge(row, hand)))
            .map(|edge| (edge.foot, edge.outward));

        let views: Vec<_> = sight_lines.chain(sideways).collect();
        // By the sea it belongs on the shore, if there is room anywhere.
        let shore_first = [self.land.relief.seaward().is_some(), false];
        for (on_shore, &(eye, direction)) in
            shore_first.into_iter().flat_map(|on_shore| views.iter().map(move |view| (on_shore, view)))
        {
            for distance in DISTANCES {
                let Some(foot) = self.dry_ground((eye + direction * distance).xz(), 0.8) else { continue };
                let beyond = self.land.ground((foot + direction * SHORE_REACH).xz());
                if on_shore && !beyond.is_some_and(|(ground, _)| self.land.relief.depth(ground.y) > 0.0) {
                    continue;
                }
                // It shows a corner, which has more shape than a flat front.
                let facing = -direction + direction.cross(Vec3::Y) * 0.35;
                let (size, tint) = (landmark.size, landmark.colour.0);
                if self.place(Placement {
                    kind: landmark.kind,
                    foot,
                    facing,
                    size,
                    tint,
                    personal_space: 0.9,
                }) {
                    for step in 0..=(distance / CLEARING) as usize {
                        self.claims.claim((foot - direction * CLEARING * step as f32).xz(), CLEARING);
                    }
                    return;
                }
            }
        }
    }
}
