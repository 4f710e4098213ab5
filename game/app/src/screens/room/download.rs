//! A track or a car on its way from the host.

use egui::{Rect, Ui};
use hairpin_room::RoomView;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT};
use hairpin_ui::{shapes, t};

use crate::ui::figures;

pub(super) const HEIGHT: f32 = 36.0;

/// A progress bar, if anything is being received. Returns whether there is one.
pub(super) fn bar(ui: &Ui, mut rect: Rect, view: &RoomView) -> bool {
    const CELLS: usize = 20;
    let Some(download) = view.download else { return false };
    let share = download.received_bytes as f32 / download.total_bytes.max(1) as f32;
    let heading = rect.row(18.0, 6.0);
    let what =
        if view.options.track.is_here() { t!("lobby-receiving-car") } else { t!("lobby-receiving-track") };
    caption(what).colour(ACCENT).left(ui, heading);
    text(figures::percent((share * 100.0).floor()), theme::STRONG.sized(14.0)).tabular().right(ui, heading);
    shapes::meter(ui, rect, CELLS, share);
    true
}
