//! The list of controls, as the first race, the pause menu and the settings show it.

use egui::{Rect, Ui};
use hairpin_input::{Control, Device, Legends};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, DIM};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, keycap};
use hairpin_ui::{focus, t};

type Line = (fn() -> Message, &'static [Control]);

pub(crate) const ESSENTIALS: &[Line] = ALL.split_at(6).0;

pub(crate) const ALL: &[Line] = &[
    (|| t!("control-throttle"), &[Control::Throttle]),
    (|| t!("control-brake"), &[Control::Brake]),
    (|| t!("control-steer"), &[Control::SteerLeft, Control::SteerRight]),
    (|| t!("control-handbrake"), &[Control::Handbrake]),
    (|| t!("control-reset"), &[Control::Reset]),
    (|| t!("control-camera"), &[Control::Camera]),
    (|| t!("control-look-back"), &[Control::LookBack]),
    (|| t!("control-gears"), &[Control::ShiftDown, Control::ShiftUp]),
];

/// Fills `space` with the lines, evenly.
pub(crate) fn show(ui: &Ui, mut space: Rect, lines: &[Line], legends: Legends, device: Device) {
    const NAME_WIDTH: f32 = 132.0;
    let device = legends.device(device);
    let height = space.height() / lines.len() as f32;
    for (name, controls) in lines {
        let mut row = space.cut_top(height);
        text(name(), theme::BODY.sized(15.0)).colour(DIM).left(ui, row.cut_left(NAME_WIDTH));
        for key in legends.of(controls, device, if device == Device::Pad { 1 } else { 2 }) {
            keycap(ui, &mut row, &key, device);
        }
    }
}

/// How the free camera is flown.
pub(crate) fn flying_hints(ui: &Ui, mut space: Rect, legends: Legends) {
    let keys = |controls: &[Control]| legends.of(controls, focus::device(ui.ctx()), 1);
    widgets::hint(ui, &mut space, &keys(&[Control::Throttle, Control::Brake]), &t!("race-fly"));
    widgets::hint(ui, &mut space, &keys(&[Control::SteerLeft, Control::SteerRight]), &t!("race-turn"));
    widgets::hint(ui, &mut space, &keys(&[Control::LookBack, Control::Reset]), &t!("race-tilt"));
    widgets::hint(ui, &mut space, &keys(&[Control::ShiftDown, Control::ShiftUp]), &t!("race-height"));
    widgets::hint(ui, &mut space, &keys(&[Control::Camera]), &t!("camera"));
}
