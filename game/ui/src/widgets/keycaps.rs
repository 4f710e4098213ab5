//! Pictures of keys and gamepad buttons.

use egui::{Context, Id, Rect, Stroke, StrokeKind, Ui, vec2};
use hairpin_input::Device;

use crate::focus;
use crate::layout::Cut;
use crate::text::{Text, text};
use crate::theme::{self, DIM, HUD_PLATE, RADIUS};

const HEIGHT: f32 = 22.0;
const SPACING: f32 = 4.0;
const HINT_GAP: f32 = 22.0;

fn legend(name: &str) -> Text {
    text(name, theme::STRONG.sized(12.5)).silent()
}

fn keycap_width(ui: &Ui, name: &str) -> f32 {
    (legend(name).size(ui).x + 12.0).max(HEIGHT).round()
}

/// Draws a key at the left of `space`, and takes from `space` what it used.
pub fn keycap(ui: &Ui, space: &mut Rect, name: &str, device: Device) {
    let width = keycap_width(ui, name);
    let cap = space.cut_left(width).centred(vec2(width, HEIGHT));
    space.cut_left(SPACING);
    let radius = if device == Device::Pad { HEIGHT / 2.0 } else { RADIUS };
    ui.painter().rect(cap, radius, HUD_PLATE, Stroke::new(1.0, DIM.gamma_multiply(0.7)), StrokeKind::Inside);
    legend(name).centre(ui, cap);
}

/// Draws keys and what they do at the left of `space`, and takes from `space` what it used.
pub fn hint(ui: &Ui, space: &mut Rect, keys: &[impl AsRef<str>], words: &str) {
    hint_for(ui, space, keys, words, focus::device(ui.ctx()));
}

/// The same for a device that need not be the one in hand.
pub fn hint_for(ui: &Ui, space: &mut Rect, keys: &[impl AsRef<str>], words: &str, device: Device) {
    for key in keys {
        keycap(ui, space, key.as_ref(), device);
    }
    space.cut_left(SPACING);
    space.min.x = text(words, theme::SMALL).colour(DIM).shadow().silent().left(ui, *space).max.x + HINT_GAP;
}

pub fn hint_width(ui: &Ui, keys: &[impl AsRef<str>], words: &str) -> f32 {
    let keys: f32 = keys.iter().map(|key| keycap_width(ui, key.as_ref()) + SPACING).sum();
    keys + SPACING + text(words, theme::SMALL).size(ui).x + HINT_GAP
}

/// What selects and what goes back, on the pad in hand.
#[derive(Clone)]
struct MenuButtons([Vec<String>; 2]);

pub fn name_menu_buttons(ctx: &Context, names: [Vec<String>; 2]) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, MenuButtons(names)));
}

/// What selects and what goes back, on the device in hand.
pub fn menu_keys(ui: &Ui) -> [Vec<String>; 2] {
    let named = |names: [&str; 2]| MenuButtons(names.map(|name| vec![name.to_owned()]));
    let MenuButtons(keys) = match focus::device(ui.ctx()) {
        Device::Keyboard => named(["Enter", "Esc"]),
        Device::Pad => ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| named(["A", "B"])),
    };
    keys
}

/// How a menu is worked with the device in hand.
pub fn menu_hints(ui: &Ui, mut space: Rect, can_go_back: bool) {
    let [select, back] = menu_keys(ui);
    hint(ui, &mut space, &["↑", "↓"], "Move");
    if can_go_back {
        hint(ui, &mut space, &["←", "→"], "Change");
    }
    hint(ui, &mut space, &select, "Select");
    if can_go_back {
        hint(ui, &mut space, &back, "Back");
    }
}
