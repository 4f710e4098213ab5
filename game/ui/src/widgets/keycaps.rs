//! Pictures of keys and gamepad buttons.

use egui::{Context, Id, Rect, Stroke, StrokeKind, Ui, vec2};
use hairpin_input::{Device, Legend};

use crate::layout::Cut;
use crate::text::{Text, text};
use crate::theme::{self, DIM, HUD_PLATE, RADIUS};
use crate::{focus, t};

const HEIGHT: f32 = 22.0;
const SPACING: f32 = 4.0;
const HINT_GAP: f32 = 22.0;

pub fn legend_name(legend: &Legend) -> String {
    match legend {
        Legend::Sign(sign) => return sign.clone(),
        Legend::Key(code) => t!("legend-key", code),
        Legend::Numpad(key) => t!("legend-numpad", key),
        Legend::Button(name) => t!("legend-button", name),
        Legend::NumberedButton(number) => t!("legend-numbered-button", number),
        Legend::LeftStick => t!("legend-left-stick"),
        Legend::RightStick => t!("legend-right-stick"),
        Legend::Axis(axis) => t!("legend-axis", axis),
    }
    .into()
}

fn legend(key: &Legend) -> Text {
    text(legend_name(key), theme::STRONG.sized(12.5)).silent()
}

pub fn keycap_width(ui: &Ui, key: &Legend) -> f32 {
    (legend(key).size(ui).x + 12.0).max(HEIGHT).round()
}

/// Draws a key at the left of `space`, and takes from `space` what it used.
pub fn keycap(ui: &Ui, space: &mut Rect, key: &Legend, device: Device) {
    let width = keycap_width(ui, key);
    let cap = space.cut_left(width).centred(vec2(width, HEIGHT));
    space.cut_left(SPACING);
    let radius = if device == Device::Pad { HEIGHT / 2.0 } else { RADIUS };
    ui.painter().rect(cap, radius, HUD_PLATE, Stroke::new(1.0, DIM.gamma_multiply(0.7)), StrokeKind::Inside);
    legend(key).centre(ui, cap);
}

/// Draws keys and what they do at the left of `space`, and takes from `space` what it used.
pub fn hint(ui: &Ui, space: &mut Rect, keys: &[Legend], words: &str) {
    hint_for(ui, space, keys, words, focus::device(ui.ctx()));
}

/// The same for a device that need not be the one in hand.
pub fn hint_for(ui: &Ui, space: &mut Rect, keys: &[Legend], words: &str, device: Device) {
    for key in keys {
        keycap(ui, space, key, device);
    }
    space.cut_left(SPACING);
    space.min.x = text(words, theme::SMALL).colour(DIM).shadow().silent().left(ui, *space).max.x + HINT_GAP;
}

pub fn hint_width(ui: &Ui, keys: &[Legend], words: &str) -> f32 {
    let keys: f32 = keys.iter().map(|key| keycap_width(ui, key) + SPACING).sum();
    keys + SPACING + text(words, theme::SMALL).size(ui).x + HINT_GAP
}

/// What selects and what goes back, on the pad in hand.
#[derive(Clone)]
struct MenuButtons([Vec<Legend>; 2]);

pub fn name_menu_buttons(ctx: &Context, names: [Vec<Legend>; 2]) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, MenuButtons(names)));
}

/// What selects and what goes back, on the device in hand.
pub fn menu_keys(ui: &Ui) -> [Vec<Legend>; 2] {
    let named = |keys: [Legend; 2]| MenuButtons(keys.map(|key| vec![key]));
    let MenuButtons(keys) = match focus::device(ui.ctx()) {
        Device::Keyboard => named(["Enter", "Escape"].map(Legend::Key)),
        Device::Pad => {
            ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| named(["A", "B"].map(Legend::sign)))
        }
    };
    keys
}

/// How a menu is worked with the device in hand.
pub fn menu_hints(ui: &Ui, mut space: Rect, can_go_back: bool) {
    let [select, back] = menu_keys(ui);
    hint(ui, &mut space, &["↑", "↓"].map(Legend::sign), &t!("hint-move"));
    if can_go_back {
        hint(ui, &mut space, &["←", "→"].map(Legend::sign), &t!("hint-change"));
    }
    hint(ui, &mut space, &select, &t!("hint-select"));
    if can_go_back {
        hint(ui, &mut space, &back, &t!("hint-back"));
    }
}
