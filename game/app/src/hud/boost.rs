//! The boost's tank with its key, and a note of any other help that is on.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_input::Control;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{ACCENT, HUD_PLATE, TEXT, Type};
use hairpin_ui::{shapes, t, widgets};

use super::{Followed, Hud, dial};

const METER_HEIGHT: f32 = 52.0;
const NOTE_HEIGHT: f32 = 20.0;
const GAP: f32 = 4.0;
const CELLS: usize = 10;

/// The room that this takes, with the dial under it.
pub(super) fn height(hud: &Hud) -> f32 {
    let meter = if hud.info.race.has_boost() { METER_HEIGHT + GAP } else { 0.0 };
    dial::SIZE + GAP + meter + if help(hud).is_some() { NOTE_HEIGHT + GAP } else { 0.0 }
}

/// As translations spell it.
fn help(hud: &Hud) -> Option<&'static str> {
    let help = hud.info.race.rules().help;
    match (help.catch_up, help.handicap) {
        (true, true) => Some("both"),
        (true, false) => Some("catch_up"),
        (false, true) => Some("handicap"),
        (false, false) => None,
    }
}

pub(super) fn show(ui: &Ui, mut area: Rect, hud: &Hud, followed: &Followed) {
    let mut space = area.cut_right(dial::SIZE).cut_bottom(height(hud));
    if let Some(help) = help(hud) {
        let words = caption(t!("hud-help", help)).shrink_to(ui, space.width() - 20.0);
        let size = vec2(words.size(ui).x + 20.0, NOTE_HEIGHT);
        let plate = Align2::RIGHT_TOP.anchor_size(space.row(NOTE_HEIGHT, GAP).right_top(), size);
        shapes::plate(ui, plate, HUD_PLATE);
        words.centre(ui, plate);
    }
    if !hud.info.race.has_boost() {
        return;
    }
    let plate = space.cut_top(METER_HEIGHT);
    shapes::plate(ui, plate, HUD_PLATE);
    let mut inside = plate.shrink2(vec2(16.0, 6.0));
    shapes::meter(ui, inside.cut_bottom(13.0).translate(vec2(-3.0, 0.0)), CELLS, followed.car.tank);
    inside.cut_bottom(3.0);
    let name = text(t!("control-boost"), Type::display(17.0));
    if let Some(driver) = &hud.driver {
        for key in driver.keys(ui, Control::Boost) {
            let width = widgets::keycap_width(ui, &key);
            // The hints at the start name the key too.
            if inside.width() - width < name.size(ui).x * 0.7 {
                break;
            }
            widgets::keycap(ui, &mut inside.cut_right(width), &key, driver.device(ui));
        }
    }
    let colour = if followed.car.boosting { ACCENT } else { TEXT };
    name.colour(colour).shrink_to(ui, inside.width() - 4.0).left(ui, inside);
}
