//! The window's icon: the bend of the logo, on a dark tile.

use egui::{Color32, Vec2, vec2};
use winit::window::Icon;

use crate::ui::theme::{ACCENT, INK, LEAN};

const PIXELS: u32 = 64;
// In pixels from the middle.
const TILE_CORNER: f32 = 12.0;
const BEND_RADIUS: f32 = 13.0;
const BEND_CENTRE: f32 = 5.0;
const ROAD_START: f32 = -21.0;
const ROAD_WIDTH: f32 = 9.0;

pub(super) fn icon() -> Option<Icon> {
    let half = PIXELS as f32 / 2.0;
    let pixel = |index: u32| {
        colour_at(vec2((index % PIXELS) as f32, (index / PIXELS) as f32) - Vec2::splat(half - 0.5), half)
    };
    let rgba = (0..PIXELS * PIXELS).flat_map(|index| pixel(index).to_srgba_unmultiplied()).collect();
    Icon::from_rgba(rgba, PIXELS, PIXELS).ok()
}

fn colour_at(point: Vec2, half: f32) -> Color32 {
    let covered = |outside_by: f32| (0.5 - outside_by).clamp(0.0, 1.0);
    let tile = (point.abs() - Vec2::splat(half - TILE_CORNER)).max(Vec2::ZERO).length() - TILE_CORNER;
    let along = point.x + point.y * LEAN;
    let from_middle = (vec2((along - BEND_CENTRE).max(0.0), point.y).length() - BEND_RADIUS).abs();
    let road = (from_middle - ROAD_WIDTH / 2.0).max(ROAD_START - along);
    INK.lerp_to_gamma(ACCENT, covered(road)).gamma_multiply(covered(tile))
}
