//! The rows that switch telemetry on, and say where it goes.

use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, GAP};
use hairpin_ui::widgets::Field;

use super::{List, ROW_HEIGHT};
use crate::outgauge::address;
use crate::settings::Telemetry;
use crate::wording::Worded;

pub(super) fn rows(list: &mut List, telemetry: &mut Telemetry) {
    list.space.min.y += 3.0 * GAP;
    list.add(t!("telemetry"), t!("telemetry-about"), |row| row.switch(&mut telemetry.on));
    if !telemetry.on {
        return;
    }
    let field = Field::new(t!("telemetry-address"), address::MOST_CHARS);
    if field.show(list.ui, list.space.row(ROW_HEIGHT, GAP), &mut telemetry.address).active {
        list.explained = Some((t!("telemetry"), t!("telemetry-about")));
    }
    if let Err(error) = address::parse(&telemetry.address) {
        let note = text(error.worded(), theme::SMALL).colour(theme::PROBLEM);
        note.paragraph(list.ui, &mut list.space.row(36.0, GAP), 2);
    }
}
