//! While a time trial or a replay is being loaded.

use egui::{Ui, vec2};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{ACCENT, Type};
use hairpin_ui::{focus, shapes, t, widgets};

/// Returns whether the player has given up.
pub(crate) fn show(ui: &Ui, kind: &str, name: &str) -> bool {
    let mut space = layout::content(ui).shrink2(vec2(40.0, 10.0));
    let mut footer = space.cut_bottom(46.0);
    let mut words = space.centred(vec2(space.width(), 100.0));
    caption(kind).colour(ACCENT).left(ui, words.row(16.0, 4.0));
    text(name, Type::display(64.0)).shrink_to(ui, words.width()).left(ui, words);

    shapes::spinner(ui, footer.cut_left(38.0).left_center() + vec2(12.0, 0.0), 11.0);
    text(t!("loading"), Type::figure(20.0)).left(ui, footer);
    let [_, back] = widgets::menu_keys(ui);
    widgets::hint(ui, &mut footer.cut_right(100.0), &back, &t!("cancel"));
    focus::back(ui)
}
