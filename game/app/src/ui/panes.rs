//! How a split screen is divided. The renderer and the HUD both go by this.

use egui::{Rect, vec2};
use hairpin_render::{Camera, Viewport};

/// On a screen wider than this, two stacked views would be slits.
const ULTRAWIDE: f32 = 2.2;
const USUAL_ASPECT: f32 = 16.0 / 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Panes {
    /// From 1 to 4. Three leave a quarter free for something else.
    pub(crate) drivers: usize,
    /// What the player has chosen for two.
    pub(crate) side_by_side: bool,
}

impl Panes {
    pub(crate) const WHOLE: Self = Self { drivers: 1, side_by_side: false };

    /// Columns and rows.
    fn grid(self, aspect: f32) -> [u32; 2] {
        match self.drivers {
            ..=1 => [1, 1],
            2 if self.side_by_side || aspect > ULTRAWIDE => [2, 1],
            2 => [1, 2],
            _ => [2, 2],
        }
    }

    /// All have one size, so that the renderer can use one canvas. An odd pixel is left in the middle.
    pub(crate) fn viewport(self, index: usize, whole: Viewport) -> Viewport {
        let [columns, rows] = self.grid(whole.aspect());
        let (width, height) = (whole.width / columns, whole.height / rows);
        let (column, row) = (index as u32 % columns, index as u32 / columns);
        Viewport { x: column * (whole.width - width), y: row * (whole.height - height), width, height }
    }

    pub(crate) fn rect(self, index: usize, window: Rect) -> Rect {
        let [columns, rows] = self.grid(window.aspect_ratio());
        let size = window.size() / vec2(columns as f32, rows as f32);
        let cell = vec2((index as u32 % columns) as f32, (index as u32 / columns) as f32);
        Rect::from_min_size(window.min + cell * size, size)
    }
}

/// The size of the HUDs, for the interface scale that the player has chosen.
pub(crate) fn interface_scale(chosen: f32) -> f32 {
    const USUAL: f32 = 0.72;
    /// The most that fits a quarter of the window.
    const LARGEST: f32 = 0.76;
    (chosen * USUAL).min(LARGEST)
}

/// A camera keeps its height of view, which would stretch a low pane's edges and blinker a narrow one.
/// This goes part of the way towards keeping its width.
pub(crate) fn refit(camera: Camera, aspect: f32) -> Camera {
    let scale = (USUAL_ASPECT / aspect).powf(0.3).clamp(0.8, 1.25);
    Camera { fov_y: 2.0 * ((camera.fov_y / 2.0).tan() * scale).atan(), ..camera }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_and_the_hud_divide_every_window_alike_and_without_overlap() {
        for [width, height] in [[1280, 720], [1279, 719], [5120, 1440], [600, 900], [1, 1]] {
            for (count, side_by_side) in [(2, false), (2, true), (4, false)] {
                let panes = Panes { drivers: count, side_by_side };
                let window = Rect::from_min_size(egui::Pos2::ZERO, vec2(width as f32, height as f32));
                let mut area = 0.0;
                for index in 0..count {
                    let pixels = panes.viewport(index, Viewport { x: 0, y: 0, width, height });
                    let corner = egui::pos2(pixels.x as f32, pixels.y as f32);
                    let drawn = Rect::from_min_size(corner, vec2(pixels.width as f32, pixels.height as f32));
                    let rect = panes.rect(index, window);
                    assert!(
                        rect.contains_rect(drawn) && drawn.expand(0.5).contains_rect(rect),
                        "{panes:?} {rect}"
                    );
                    assert!(window.contains_rect(rect));
                    assert!((0..index).all(|other| panes.rect(other, window).intersect(rect).area() == 0.0));
                    area += rect.area();
                }
                assert_eq!(area, window.area());
            }
        }
    }
}
