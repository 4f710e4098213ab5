//! Choices that several screens offer.

use egui::{Rect, Ui};
use hairpin_room::Colour;
use hairpin_sim::Direction;
use hairpin_ui::{t, widgets};

use crate::ui::figures;

pub(crate) const DIRECTIONS: [Direction; 2] = [Direction::Forward, Direction::Reverse];

/// Returns the paint that was chosen just now. Those that are `taken` cannot be.
pub(crate) fn paints(ui: &Ui, rect: Rect, current: Colour, taken: &[Colour]) -> Option<[u8; 3]> {
    let current = Colour::PALETTE.iter().position(|paint| *paint == current);
    let is_taken = |index: usize| Some(index) != current && taken.contains(&Colour::PALETTE[index]);
    let chosen =
        widgets::swatches(ui, rect, t!("colour"), &Colour::PALETTE.map(figures::paint), current, is_taken)?;
    Some(Colour::PALETTE[chosen].0)
}
