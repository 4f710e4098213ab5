//! Screens are laid out by cutting strips off rectangles.

use egui::{Order, Rect, Ui, Vec2, pos2, vec2};

use super::scroll;
use super::theme::{CANVAS, MARGIN};

const HUD_MARGIN: f32 = 24.0;
/// On a screen wider than this the corners are too far from the road to read.
const WIDEST_ASPECT: f32 = 21.5 / 9.0;

/// Two stacked panes are low, but no wider than an ordinary screen: this many points at most.
const WIDEST_PANE: f32 = 1700.0;

/// Each `cut_*` takes a strip off one side, returns it, and leaves the rest.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Cuts a strip off the top, and a gap below it.
    fn row(&mut self, height: f32, gap: f32) -> Rect;
    fn columns<const N: usize>(&self, gap: f32) -> [Rect; N];
    /// One of `count` equal columns.
    fn column(&self, index: usize, count: usize, gap: f32) -> Rect;
    fn centred(&self, size: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y = strip.max.y;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y = strip.min.y;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x = strip.max.x;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x = strip.min.x;
        strip
    }

    fn row(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.cut_top(height);
        self.min.y += gap;
        strip
    }

    fn columns<const N: usize>(&self, gap: f32) -> [Rect; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    fn column(&self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / count as f32;
        Rect::from_min_size(
            pos2(self.min.x + pitch * index as f32, self.min.y),
            vec2(pitch - gap, self.height()),
        )
    }

    fn centred(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), size)
    }
}

/// Where a menu's content goes: the canvas, in the middle of the window and inside the margins.
pub fn content(ui: &Ui) -> Rect {
    /// Panels move a little apart on a wide screen, but stay within a glance of each other.
    const WIDEST: f32 = 1480.0;
    if !scroll::fits(ui.ctx(), CANVAS) {
        return page(ui).shrink(MARGIN);
    }
    let window = ui.max_rect();
    window.centred(vec2(window.width().clamp(CANVAS.x, WIDEST), CANVAS.y)).shrink(MARGIN)
}

/// The whole window. With large text it is the canvas, which then scrolls.
pub fn page(ui: &Ui) -> Rect {
    let window = ui.ctx().viewport_rect();
    if scroll::fits(ui.ctx(), CANVAS) { window } else { scroll::place(ui.ctx(), Order::Middle, CANVAS) }
}

/// The part of the window that the HUD keeps to.
pub fn hud_area(ui: &Ui) -> Rect {
    hud_area_in(ui.ctx().viewport_rect())
}

pub fn hud_area_in(window: Rect) -> Rect {
    window
        .centred(vec2(
            window.width().min((window.height() * WIDEST_ASPECT).max(WIDEST_PANE)),
            window.height(),
        ))
        .shrink(HUD_MARGIN)
}
