//! The list of controls, as the first race, the pause menu and the settings show it.

use egui::{Rect, Ui};
use hairpin_input::{Control, Device, Extras, Legends};
use hairpin_sim::{Help, Mode, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, DIM};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, keycap};
use hairpin_ui::{focus, t};

type Line = (fn() -> Message, &'static [Control]);

const LINES: &[Line] = &[
    (|| t!("control-throttle"), &[Control::Throttle]),
    (|| t!("control-brake"), &[Control::Brake]),
    (|| t!("control-steer"), &[Control::SteerLeft, Control::SteerRight]),
    (|| t!("control-boost"), &[Control::Boost]),
    (|| t!("control-hop"), &[Control::Hop]),
    (|| t!("control-restart"), &[Control::Restart]),
    (|| t!("control-handbrake"), &[Control::Handbrake]),
    (|| t!("control-reset"), &[Control::Reset]),
    (|| t!("control-camera"), &[Control::Camera]),
    (|| t!("control-look-back"), &[Control::LookBack]),
    (|| t!("control-gears"), &[Control::ShiftDown, Control::ShiftUp]),
    (|| t!("control-horn"), &[Control::Horn]),
];

/// In place of the pedals, for someone who drives with two keys.
const BOTH_KEYS: Line = (|| t!("school-brake-both"), &[Control::SteerLeft, Control::SteerRight]);

/// Which controls are listed.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    extras: Extras,
    /// Nobody changes gear in an arena.
    has_gears: bool,
    most_lines: usize,
}

/// Those of a plain race.
pub(crate) const ALL: Sheet = Sheet { extras: Extras::NONE, has_gears: true, most_lines: LINES.len() };

/// Those that a mode uses, with the keys that they have in it. There are ten lines at most.
pub(crate) fn of_mode(mode: Mode, help: Help) -> Sheet {
    Sheet { extras: Extras::of(mode, help), has_gears: mode.tracks() != [TrackKind::Arena], ..ALL }
}

impl Sheet {
    /// Its first six lines.
    pub(crate) const fn essentials(self) -> Self {
        Self { most_lines: 6, ..self }
    }

    fn lines(self, has_two_keys: bool) -> impl Iterator<Item = &'static Line> {
        let is_used =
            move |&control| self.extras.allow(control) && (self.has_gears || control != Control::ShiftUp);
        let (steer, rest) = LINES[2..].split_at(1);
        let driving = if has_two_keys { [steer, &[BOTH_KEYS]] } else { [&LINES[..2], steer] };
        driving
            .into_iter()
            .flatten()
            .chain(rest)
            .filter(move |(_, controls)| controls.iter().all(is_used))
            .take(self.most_lines)
    }
}

/// Fills `space` with the lines, evenly.
pub(crate) fn show(ui: &Ui, mut space: Rect, sheet: Sheet, legends: Legends, device: Device) {
    const NAME_WIDTH: f32 = 132.0;
    let (legends, device) = (legends.with(sheet.extras), legends.device(device));
    let height = space.height() / sheet.lines(legends.has_two_keys).count() as f32;
    for (name, controls) in sheet.lines(legends.has_two_keys) {
        let mut row = space.cut_top(height);
        text(name(), theme::BODY.sized(15.0))
            .colour(DIM)
            .left(ui, row.cut_left(NAME_WIDTH).cut_left(NAME_WIDTH - 6.0));
        let both = legends.of(controls, device, if device == Device::Pad { 1 } else { 2 });
        let fits = widgets::hint_width(ui, &both, "") - widgets::hint_width(ui, &[], "") <= row.width() + 8.0;
        for key in if fits { both } else { legends.of(controls, device, 1) } {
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
