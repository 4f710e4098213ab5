//! Boost pads: glowing chevrons on a dark plate.

use std::ops::Range;

use glam::{Vec2, Vec3, vec2};
use hairpin_render::{Finish, Material, MeshData, Rgb};
use hairpin_sim::{Pad, Terrain};

use super::Circuit;
use crate::scenery::matte;

const PLATE: Finish = matte(0x1c4f86);
const CHEVRON: Finish = Material::Glow.of(Rgb::new(0.03, 0.55, 0.8));
/// Metres above the ground, of the plate and of the chevrons.
const LIFTS: [f32; 2] = [0.035, 0.05];
/// In metres: about the size of the piece of plate that has one chevron, and the width of the rim.
const CELL: Vec2 = vec2(4.6, 2.0);
const RIM: f32 = 0.14;

impl Circuit<'_> {
    /// Those that begin in `span`.
    pub(super) fn pads(&self, span: Range<usize>, mesh: &mut MeshData) {
        let is_boosted = |row: usize| {
            self.road.has_strip(row) && self.section(row).has_boost && self.section(row + 1).has_boost
        };
        for row in span.filter(|&row| is_boosted(row)) {
            let (here, next) = (self.section(row), self.section(row + 1));
            let size = vec2(2.0 * here.half_width, self.road.spacing());
            add(mesh, size, |place, lift| {
                let offset = place.x - here.half_width;
                here.point(offset).lerp(next.point(offset), place.y / size.y) + here.up * lift
            });
        }
    }
}

pub(super) fn add_on_land(mesh: &mut MeshData, terrain: &Terrain, pad: &Pad) {
    let ahead = vec2(pad.placement.heading.sin(), -pad.placement.heading.cos());
    let size = vec2(pad.width, pad.length);
    add(mesh, size, |place, lift| {
        let own = place - size / 2.0;
        let place = pad.placement.position + ahead.perp() * own.x + ahead * own.y;
        Vec3::new(place.x, terrain.top(place) + lift, place.y)
    });
}

/// `at` gives the point so many metres right of and ahead of the back left corner, and so high above the ground.
fn add(mesh: &mut MeshData, size: Vec2, at: impl Fn(Vec2, f32) -> Vec3) {
    let counts = (size / CELL).round().max(Vec2::ONE);
    let (cell, [columns, rows]) = (size / counts, counts.to_array().map(|count| count as usize));
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let corner = vec2(column as f32, row as f32) * cell;
        let [[a, b, c, d], [e, f, g, h]] = LIFTS
            .map(|lift| [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|by| at(corner + by * cell, lift)));
        mesh.polygon(&[a, b, c, d], PLATE);
        let mut glow = |outline: [(f32, f32); 4]| {
            mesh.polygon(&outline.map(|(x, y)| e.lerp(f, x).lerp(h.lerp(g, x), y)), CHEVRON);
        };
        glow([(0.2, 0.0), (0.5, 0.6), (0.5, 1.0), (0.2, 0.4)]);
        glow([(0.5, 0.6), (0.8, 0.0), (0.8, 0.4), (0.5, 1.0)]);
        let rim = RIM / cell.x;
        for (from, is_edge) in [(0.0, column == 0), (1.0 - rim, column + 1 == columns)] {
            if is_edge {
                glow([(from, 0.0), (from + rim, 0.0), (from + rim, 1.0), (from, 1.0)]);
            }
        }
    }
}
