//! The controls as one person has them: every device when alone, and their own in a split screen.

use hairpin_sim::{Buttons, Input};

use super::keys::{Key, KeySet};
use super::pad::{DeviceKind, Model, Pad, PadId, PadInput};
use super::{Analogue, Bindings, Control, Controls, Extras, Press, RELEASE_TRAVEL, Rumble};

/// What someone drives with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Everything,
    Keys(KeySet),
    Pad(PadId),
}

/// The controls of one [`Source`].
#[derive(Clone, Copy)]
pub struct SeatInput<'a> {
    pub(super) controls: &'a Controls,
    pub(super) source: Source,
    pub(super) extras: Extras,
}

impl<'a> SeatInput<'a> {
    /// The controls of all seats.
    pub fn controls(self) -> &'a Controls {
        self.controls
    }

    /// The same in a mode that has these.
    pub fn with(self, extras: Extras) -> Self {
        Self { extras, ..self }
    }

    /// How far a control is pressed, from 0 to 1, on whichever device presses it furthest.
    pub fn value(self, control: Control) -> f32 {
        let Controls { bindings, keys, taps, .. } = self.controls;
        let mut held = keys.iter().map(|&key| Press::Key(key)).chain(taps.iter().map(|(press, _)| *press));
        let on_pad = |pad: &Pad| {
            let inputs = self.inputs(&pad.model, control).into_iter();
            inputs.map(|input| shaped(pad, bindings, control, input)).fold(0.0, f32::max)
        };
        self.pads()
            .map(|(_, pad)| on_pad(pad))
            .fold(f32::from(held.any(|press| self.works(press, control))), f32::max)
    }

    /// Whether it went down since the last frame.
    pub fn pressed(self, control: Control) -> bool {
        self.controls.presses.iter().any(|&press| self.works(press, control))
    }

    pub fn input(self) -> Input {
        let steer = self.value(Control::SteerRight) - self.value(Control::SteerLeft);
        let mut input = Input::from_axes(steer, self.value(Control::Throttle), self.value(Control::Brake));
        for (button, control) in [
            (Buttons::HANDBRAKE, Control::Handbrake),
            (Buttons::RESET, Control::Reset),
            (Buttons::SHIFT_UP, Control::ShiftUp),
            (Buttons::SHIFT_DOWN, Control::ShiftDown),
            (Buttons::BOOST, Control::Boost),
            (Buttons::HOP, Control::Hop),
            (Buttons::RESTART, Control::Restart),
            (Buttons::HORN, Control::Horn),
        ] {
            if self.extras.allow(control) && self.value(control) > 0.0 {
                input.buttons |= button;
            }
        }
        let steering = self.own_pad(self.controls.steering).and_then(|id| self.controls.pads.get(&id));
        input.buttons.set(Buttons::KEYS, !steering.is_some_and(|pad| pad.steers_smoothly));
        input
    }

    /// How far the stick, wheel or pedal itself has moved, before its response.
    pub fn travel(self, of: Analogue) -> f32 {
        let inputs = |pad: &'a Pad| {
            let controls = Control::all().filter(move |&control| Analogue::of(control) == Some(of));
            let inputs = controls.flat_map(move |control| self.controls.bindings.inputs(&pad.model, control));
            inputs.map(|input| pad.travel(input))
        };
        self.pads().flat_map(|(_, pad)| inputs(pad)).fold(0.0, f32::max)
    }

    /// The pad that this person holds, if it can shake, and `rumble` at the strength that is set for it.
    pub fn rumble(self, rumble: Rumble) -> Option<(PadId, Rumble)> {
        let id = self.own_pad(self.controls.in_hand)?;
        let model = self.controls.model(id).filter(|model| model.can_rumble)?;
        Some((id, rumble.times(f32::from(self.controls.bindings.feel(model).rumble) / 100.0)))
    }

    /// `latest` is the answer for someone who has them all.
    pub(super) fn own_pad(self, latest: Option<PadId>) -> Option<PadId> {
        match self.source {
            Source::Everything => latest,
            Source::Keys(_) => None,
            Source::Pad(id) => Some(id),
        }
    }

    pub(super) fn works(self, press: Press, control: Control) -> bool {
        let set = match (press, self.source) {
            (Press::Pad(id, pressed), _) => {
                let came_with =
                    |other| self.controls.taps.iter().any(|(tap, _)| *tap == Press::Pad(id, other));
                return pressed == control
                    && self.hears(id)
                    && !self.extras.displacing(control).is_some_and(came_with);
            }
            (Press::Key(_), Source::Pad(_)) => return false,
            (Press::Key(_), Source::Everything) => KeySet::Whole,
            (Press::Key(_), Source::Keys(set)) => set,
        };
        self.keys(set, control).iter().any(|key| press == Press::Key(key.0))
    }

    /// Those that work a control in this mode.
    pub(super) fn keys(self, set: KeySet, control: Control) -> Vec<Key> {
        let mut keys = self.controls.bindings.keys(set, control);
        if let Some(other) = self.extras.displacing(control) {
            let taken = self.controls.bindings.keys(set, other);
            keys.retain(|key| !taken.contains(key));
        }
        keys
    }

    /// As [`Self::keys`].
    pub(super) fn inputs(self, model: &Model, control: Control) -> Vec<PadInput> {
        let mut inputs = self.controls.bindings.inputs(model, control);
        if let Some(other) = self.extras.displacing(control) {
            let taken = self.controls.bindings.inputs(model, other);
            inputs.retain(|input| !taken.iter().any(|taken| taken.overlaps(*input)));
        }
        inputs
    }

    pub(super) fn pads(self) -> impl Iterator<Item = (PadId, &'a Pad)> {
        self.controls.pads.iter().map(|(id, pad)| (*id, pad)).filter(move |(id, _)| self.hears(*id))
    }

    /// Pedals and shifters with plugs of their own go with the first wheel.
    fn hears(self, id: PadId) -> bool {
        let controls = self.controls;
        let wheels = |steers| {
            let others =
                controls.pads().filter(|(_, model)| controls.bindings.kind(model) == DeviceKind::Wheel);
            others.filter(move |(_, model)| controls.bindings.can_steer(model) == steers).map(|(id, _)| id)
        };
        match self.source {
            Source::Everything => true,
            Source::Keys(_) => false,
            Source::Pad(own) => {
                own == id || wheels(true).next() == Some(own) && wheels(false).any(|other| other == id)
            }
        }
    }
}

/// What one input gives a control, from 0 to 1.
pub(super) fn shaped(pad: &Pad, bindings: &Bindings, control: Control, input: PadInput) -> f32 {
    match Analogue::of(control) {
        Some(analogue) => bindings.feel(&pad.model).response(analogue).apply(analogue, pad.travel(input)),
        None => f32::from(pad.down.contains(&control) && pad.travel(input) > RELEASE_TRAVEL),
    }
}
