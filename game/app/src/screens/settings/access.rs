//! The Access section: text size, motion, flashes, and driving with two keys.

use hairpin_sim::Aids;
use hairpin_ui::t;
use hairpin_ui::widgets::{Label, Row};

use super::{GAP, List, ROW_HEIGHT};
use crate::settings::{Driver, Settings, TEXT_SIZE};
use crate::ui::figures;
use hairpin_ui::layout::Cut;

pub(super) fn show(list: &mut List, settings: &mut Settings) {
    let access = &mut settings.access;
    list.add(t!("access-text-size"), t!("access-text-size-about"), |row| {
        let sizes = Vec::from_iter(TEXT_SIZE.step_by(25).map(|size| (size, figures::percent(size))));
        row.choice(&mut access.text_size, &sizes)
    });
    list.add(t!("access-less-motion"), t!("access-less-motion-about"), |row| {
        row.switch(&mut access.less_motion)
    });
    list.add(t!("access-fewer-flashes"), t!("access-fewer-flashes-about"), |row| {
        row.switch(&mut access.fewer_flashes)
    });
    list.add(t!("access-two-keys"), t!("access-two-keys-about"), |row| two_keys(row, &mut settings.driver));
    for (number, other) in (2..).zip(&mut settings.split.player) {
        let name = t!("access-two-keys-player", number);
        let label = Label::new(format!("access-two-keys-{number}"), name.clone());
        if two_keys(Row::new(list.ui, list.space.row(ROW_HEIGHT, GAP), label), &mut other.driver) {
            (list.explained, list.has_focus) = (Some((name, t!("access-two-keys-player-about"))), true);
        }
    }
}

/// Switching it on also gives the driver every aid, which they can then change.
fn two_keys(row: Row, driver: &mut Driver) -> bool {
    let was_on = driver.two_keys;
    let has_focus = row.switch(&mut driver.two_keys);
    if driver.two_keys && !was_on {
        driver.aids = Aids::BEGINNER;
    }
    has_focus
}
