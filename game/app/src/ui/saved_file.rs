//! Copy and Open folder, for a replay or a picture on the disk.

use egui::{Rect, Ui};
use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::theme::GAP;
use hairpin_ui::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileAction {
    Copy,
    OpenFolder,
}

pub(crate) fn buttons(ui: &Ui, rect: Rect) -> Option<FileAction> {
    let [copy, open] = rect.columns(GAP);
    let copy = Button::new(t!("copy")).show(ui, copy).then_some(FileAction::Copy);
    Button::new(t!("saved-open-folder")).show(ui, open).then_some(FileAction::OpenFolder).or(copy)
}
