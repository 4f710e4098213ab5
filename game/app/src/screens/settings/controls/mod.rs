//! The Controls tab of the settings: the devices, the chosen one's bindings, and its feel.

mod feel;
mod prompt;

use std::time::Instant;

use egui::{Key, Rect, Ui, vec2};
use hairpin_input::{
    Analogue, Bindings, Control, Controls, Device, DeviceName, Group, KeySet, Layout, Legend, Legends, PadId,
    Rebinding, SLOTS, Source,
};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, FAINT, GAP, GUTTER, ROW, TEXT};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use crate::wording::Worded;

const GROUPS: [Group; 4] = [Group::Driving, Group::Extras, Group::Game, Group::Menus];

#[derive(Default)]
pub(crate) struct Form {
    /// Until one is chosen, it is the device in the player's hands.
    pub(crate) device: Option<Source>,
    group: Group,
    analogue: Analogue,
    pub(crate) rebinding: Option<Rebinding>,
    /// What the last change did to another binding.
    remark: String,
    is_asking_to_reset: bool,
    /// When the rumble was last changed, by egui's clock, for as long as it is being tried.
    rumble_changed: Option<f64>,
}

impl Form {
    /// Call once a frame, before the screen is shown.
    pub(crate) fn update(&mut self, controls: &Controls, bindings: &mut Bindings, now: Instant) {
        if let Some(outcome) = self.rebinding.as_mut().and_then(|wait| wait.update(controls, bindings, now)) {
            self.remark = outcome.worded();
        }
        self.rebinding.take_if(|rebinding| rebinding.control().is_none());
    }

    /// The pad that should shake, so that its strength can be felt.
    pub(crate) fn trying_rumble(&self) -> Option<PadId> {
        if let (Some(Source::Pad(id)), Some(_)) = (self.device, self.rumble_changed) {
            Some(id)
        } else {
            None
        }
    }
}

pub(super) struct Tab<'a> {
    pub(super) legends: Legends<'a>,
    pub(super) bindings: &'a mut Bindings,
    pub(super) form: &'a mut Form,
}

impl Tab<'_> {
    /// `footer` is what the settings have left of their row of buttons.
    pub(super) fn show(mut self, ui: &mut Ui, mut space: Rect, mut footer: Rect) {
        let controls = self.legends.input.controls();
        let layout_of = |source| match source {
            Source::Keys(set) => Some((source, Layout::Keys(set))),
            Source::Pad(id) => Some((source, Layout::Pad(controls.model(id)?.clone()))),
            Source::Everything => None,
        };
        let (source, layout) = (self.form.device.and_then(layout_of))
            .or_else(|| layout_of(Source::Pad(controls.pad_in_hand()?)))
            .unwrap_or((Source::Keys(KeySet::Whole), Layout::Keys(KeySet::Whole)));
        self.form.device = Some(source);

        // A dialog opens a frame late, so that the focus comes back to what was clicked.
        let was_asked = self.form.rebinding.is_some() || self.form.is_asking_to_reset;
        self.devices(ui, space.cut_left(264.0), source);
        space.cut_left(GUTTER);
        let side = space.cut_right(372.0);
        space.cut_right(GUTTER);
        self.table(ui, space, source, &layout);
        match &layout {
            Layout::Pad(model) => feel::show(ui, side, controls.of(source), model, self.bindings, self.form),
            Layout::Keys(set) => about_keys(ui, side, *set),
        }

        self.form.is_asking_to_reset |=
            Button::new(t!("bindings-defaults")).show(ui, footer.cut_right(170.0));
        footer.cut_right(GAP);
        if matches!(layout, Layout::Pad(_))
            && Button::new(t!("bindings-calibrate")).show(ui, footer.cut_right(196.0))
        {
            (self.form.rebinding, self.form.group) = (Some(Rebinding::set_up(source)), Group::Driving);
        }
        footer.min.x = space.min.x + 4.0;
        self.status(ui, footer, &layout);

        if !was_asked {
            return;
        }
        if let Some(rebinding) = &self.form.rebinding {
            if prompt::show(ui, rebinding, &controls.name(source).worded()) {
                self.form.rebinding = None;
            }
        } else if self.form.is_asking_to_reset {
            self.ask_to_reset(ui, &controls.name(source).worded(), &layout);
        }
    }

    fn devices(&mut self, ui: &mut Ui, rect: Rect, chosen: Source) {
        let controls = self.legends.input.controls();
        let pads = controls.pads().map(|(id, _)| Source::Pad(id));
        let sources: Vec<_> = KeySet::ALL.into_iter().map(Source::Keys).chain(pads).collect();
        let mut space = shapes::panel(ui, rect).expand(6.0);
        caption(t!("bindings-devices")).colour(ACCENT).left(ui, space.row(18.0, 8.0).shrink2(vec2(6.0, 0.0)));
        let mut note = space.cut_bottom(44.0).shrink2(vec2(6.0, 0.0));
        text(t!("bindings-plug-in"), theme::SMALL).colour(FAINT).paragraph(ui, &mut note, 2);
        widgets::list(ui, space, "devices", ROW + 2.0, &sources, |ui, row, &source| {
            let name = controls.name(source).worded();
            if widgets::list_item(ui, row, Label::new(device_id(source), &name)).clicked() {
                (self.form.device, self.form.remark) = (Some(source), String::new());
            }
            let mut row = row.shrink2(vec2(14.0, 0.0));
            let mark = row.cut_right(14.0).center();
            if source == chosen {
                shapes::chevron(ui, mark, egui::Vec2::RIGHT, 12.0, ACCENT);
            }
            let colour = if source == chosen { ACCENT } else { TEXT };
            text(name, theme::STRONG.sized(15.0)).colour(colour).clip(row.width()).silent().left(ui, row);
        });
    }

    fn table(&mut self, ui: &Ui, rect: Rect, source: Source, layout: &Layout) {
        let mut space = shapes::panel(ui, rect).expand(6.0);
        let groups: Vec<_> = GROUPS.into_iter().filter(|group| !layout.controls(*group).is_empty()).collect();
        let mut current = groups.iter().position(|group| *group == self.form.group).unwrap_or(0);
        let header = space.row(34.0, 10.0);
        if groups.len() > 1 {
            let names: Vec<_> = groups.iter().map(Worded::worded).collect();
            current = widgets::tabs(ui, header, t!("bindings-group"), &names, current);
        } else {
            caption(groups[current].worded()).colour(ACCENT).left(ui, header.shrink2(vec2(8.0, 0.0)));
        }
        self.form.group = groups[current];

        let listed = layout.controls(self.form.group);
        let pitch = ((space.height() + 3.0) / listed.len() as f32).min(ROW);
        for control in listed {
            self.row(ui, space.row(pitch - 3.0, 3.0), source, layout, control);
        }
    }

    fn row(&mut self, ui: &Ui, mut row: Rect, source: Source, layout: &Layout, control: Control) {
        let bound = self.legends.slots(layout, control);
        let is_pressed = self.legends.input.controls().of(source).value(control) > 0.0;
        let name = row.cut_left(row.width() * 0.36).shrink2(vec2(8.0, 0.0));
        text(control.worded(), theme::BODY)
            .colour(if is_pressed { ACCENT } else { DIM })
            .silent()
            .left(ui, name);
        for (slot, cell) in row.columns::<SLOTS>(3.0).into_iter().enumerate() {
            let name = if slot == 0 {
                control.worded()
            } else {
                t!("bindings-second", control = control.worded()).into()
            };
            let label = Label::new(format!("binding-{}-{}", control.id(), slot + 1), name);
            let (words, colour) = match bound.get(slot) {
                Some(legend) => (legend.worded(), TEXT),
                None if slot == 0 && control.group().is_personal() => (t!("bindings-not-set").into(), BAD),
                None => ("–".to_owned(), FAINT),
            };
            let response = widgets::slot(ui, cell, label, &words, colour);
            if response.clicked() {
                self.form.rebinding = Some(Rebinding::of(source, control, slot));
            } else if response.secondary_clicked()
                || focus::holds(&response)
                    && (focus::take_key(ui.ctx(), Key::Delete) || focus::take_key(ui.ctx(), Key::Backspace))
            {
                self.form.remark = self.bindings.clear(layout, control, slot).worded();
            }
        }
    }

    fn status(&self, ui: &Ui, mut rect: Rect, layout: &Layout) {
        let is_new_wheel = matches!(layout, Layout::Pad(model) if self.bindings.is_new(model));
        let words = match self.form.remark.as_str() {
            "" if is_new_wheel => t!("bindings-new-wheel").into(),
            remark => remark.to_owned(),
        };
        if words.is_empty() {
            let keys = match focus::device(ui.ctx()) {
                Device::Keyboard => vec![Legend::Key("Delete")],
                Device::Pad => self.legends.of(&[Control::MenuClear], Device::Pad, 1),
            };
            widgets::hint(ui, &mut rect, &keys, &t!("control-menu-clear"));
        } else {
            text(words, theme::STRONG).colour(ACCENT).shadow().clip(rect.width()).left(ui, rect);
        }
    }

    fn ask_to_reset(&mut self, ui: &Ui, name: &str, layout: &Layout) {
        let words = match layout {
            Layout::Keys(KeySet::Whole) => {
                t!("bindings-reset-keyboard")
            }
            Layout::Keys(_) => {
                t!("bindings-reset-halves")
            }
            Layout::Pad(_) => t!("bindings-reset-pad", name),
        };
        let Some(agreed) = widgets::confirm(ui, &t!("bindings-reset-question"), &words, t!("yes")) else {
            return;
        };
        (self.form.is_asking_to_reset, self.form.remark) = (false, String::new());
        if agreed {
            self.bindings.reset(layout);
        }
    }
}

fn device_id(source: Source) -> String {
    match source {
        Source::Everything => "device-any".to_owned(),
        Source::Keys(KeySet::Whole) => "device-keyboard".to_owned(),
        Source::Keys(KeySet::Left) => "device-keyboard-left".to_owned(),
        Source::Keys(KeySet::Right) => "device-keyboard-right".to_owned(),
        Source::Pad(PadId(number)) => format!("device-pad-{number}"),
    }
}

fn about_keys(ui: &Ui, rect: Rect, set: KeySet) {
    let words = match set {
        KeySet::Whole => {
            t!("bindings-about-keyboard")
        }
        KeySet::Left | KeySet::Right => {
            t!("bindings-about-halves")
        }
    };
    super::explain(ui, rect, &DeviceName::Keys(set).worded(), &words);
}
