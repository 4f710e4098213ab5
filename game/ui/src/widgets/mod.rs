//! The controls that screens are made of. Each works by mouse, keys and gamepad.

mod buttons;
mod dialog;
mod field;
mod keycaps;
mod label;
mod list;
mod menu_entry;
mod pad_keyboard;
mod rows;
mod tiles;
mod timeline;

pub use buttons::{Button, MENU_INDENT, list_item, menu_item, slot, tabs};
pub use dialog::{confirm, dialog, dialog_button, message};
pub use field::Field;
pub use keycaps::{
    hint, hint_for, hint_width, keycap, keycap_width, legend_name, menu_hints, menu_keys, name_menu_buttons,
};
pub use label::Label;
pub use list::list;
pub use menu_entry::menu_entry;
pub use rows::{Row, carousel, swatches};
pub use tiles::Tiles;
pub use timeline::{Scrub, timeline};

use egui::accesskit::Action;
use egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::focus;
use crate::focus::Feedback;

/// Makes `rect` a control that can be focused and pressed. Also returns how focused it should look.
fn control(ui: &Ui, rect: Rect, role: Role, label: &Label, value: Option<&str>) -> (Response, f32) {
    let sense = if role == Role::Slider { Sense::click_and_drag() } else { Sense::click() };
    let response = ui.interact(rect, ui.scope_id().with((&label.id, "control")), sense);
    response.widget_info(|| WidgetInfo {
        current_text_value: value.map(str::to_owned),
        ..WidgetInfo::labeled(role, true, &label.text)
    });
    label.identify(&response);
    if matches!(role, Role::Slider | Role::SpinButton | Role::TabList | Role::ColorWell) {
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        });
    }
    let lit = focus::stop(ui, &response);
    if role == Role::Button && response.clicked() {
        focus::cue(ui.ctx(), Feedback::Confirm);
    }
    (response.on_hover_cursor(egui::CursorIcon::PointingHand), lit)
}

/// As [`focus::take_sideways`], for a strip whose items a screen reader cannot point at. Its press is a step on.
fn take_steps(response: &Response) -> i32 {
    let is_pressed =
        response.ctx.input(|input| input.has_accesskit_action_request(response.id, Action::Click));
    focus::take_sideways(response) + i32::from(is_pressed)
}

/// The item `step` places from `current`, going round at the ends.
fn step_round(current: usize, step: i32, count: usize) -> usize {
    (current as i32 + step).rem_euclid(count.max(1) as i32) as usize
}
