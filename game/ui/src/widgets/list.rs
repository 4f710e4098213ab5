//! A list that scrolls when its rows do not fit.

use egui::{Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

const BAR_WIDTH: f32 = 10.0;

/// Calls `row` with the place of each item. Rows that take the focus are scrolled into view.
pub fn list<T>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    height: f32,
    items: &[T],
    mut row: impl FnMut(&mut Ui, Rect, &T),
) {
    const GAP: f32 = 2.0;
    let overflows = items.len() as f32 * height > rect.height() + GAP;
    let width = rect.width() - if overflows { BAR_WIDTH } else { 0.0 };
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        for (index, item) in items.iter().enumerate() {
            let (place, _) = ui.allocate_exact_size(vec2(width, height - GAP), Sense::hover());
            row(&mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(place)), place, item);
        }
    });
}
