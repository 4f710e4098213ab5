//! Turns keys, gamepads and wheels into cars' inputs and into menu keys.
//!
//! [`Controls`] is handed events and the time, so tests script it with no device.

mod bindings;
mod capture;
mod control;
mod defaults;
mod extras;
mod gamepads;
mod held_pad;
mod keys;
mod legends;
mod menu_keys;
mod pad;
mod rebinding;
mod response;
mod rumble;
mod seat_input;
mod seating;
#[cfg(test)]
mod tests;
mod two_keys;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use winit::keyboard::KeyCode;

pub use self::bindings::{Bindings, Feel, Layout, Outcome, SLOTS};
pub use self::control::{Control, Group};
pub use self::extras::Extras;
pub use self::gamepads::Gamepads;
pub use self::held_pad::HeldPad;
pub use self::keys::KeySet;
pub use self::legends::{DeviceName, KeyLetters, Legend, Legends};
use self::menu_keys::HeldDirection;
pub use self::menu_keys::MenuKey;
pub use self::pad::{DeviceKind, Model, PadEvent, PadId};
use self::pad::{Pad, PadInput};
pub use self::pad::{PadAxis, PadButton};
pub use self::rebinding::Rebinding;
pub use self::response::{Analogue, Response};
pub use self::rumble::Rumble;
pub use self::seat_input::{SeatInput, Source};
pub use self::seating::{Holding, Seating};
pub use self::two_keys::{Held, Situation, TwoKeys};

/// The kind of device in the player's hands, which decides the legends that are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// A tap that begins and ends within one frame is held this long, so that a tick is sure to see it.
const SHORTEST_PRESS: Duration = Duration::from_millis(35);
/// An axis lets go nearer its rest than it presses, so that a trembling thumb presses once.
const PRESS_TRAVEL: f32 = 0.6;
const RELEASE_TRAVEL: f32 = 0.4;

/// What was pressed since the last frame, on any device.
#[derive(Debug, Default, PartialEq)]
pub struct Presses {
    pub controls: Vec<Control>,
    /// Only from gamepads: egui reads the keyboard itself.
    pub menu: Vec<(PadId, MenuKey)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Press {
    Key(KeyCode),
    Pad(PadId, Control),
}

/// An event before any binding is applied.
enum Heard {
    Key(KeyCode),
    Pad(PadId, PadEvent),
}

/// What has happened since the frame began, and is for the next.
#[derive(Default)]
struct Pending {
    heard: Vec<Heard>,
    presses: Vec<Press>,
    menu: Vec<(PadId, MenuKey)>,
}

#[derive(Default)]
pub struct Controls {
    bindings: Bindings,
    keys: Vec<KeyCode>,
    pads: BTreeMap<PadId, Pad>,
    pending: Pending,
    /// This frame's.
    heard: Vec<Heard>,
    presses: Vec<Press>,
    /// Recent presses, each with the first time that a frame saw it.
    taps: Vec<(Press, Option<Instant>)>,
    direction: Option<HeldDirection>,
    /// The pad that was used last, unless the keys or the mouse have been since.
    in_hand: Option<PadId>,
    /// The same for the steering alone.
    steering: Option<PadId>,
}

impl Controls {
    /// Costs little when nothing has changed.
    pub fn set_bindings(&mut self, bindings: &Bindings) {
        if self.bindings != *bindings {
            self.bindings.clone_from(bindings);
            self.pads.values_mut().for_each(|pad| pad.down = held_controls(pad, bindings));
        }
    }

    pub fn device(&self) -> Device {
        self.in_hand.map_or(Device::Keyboard, |_| Device::Pad)
    }

    pub fn pad_in_hand(&self) -> Option<PadId> {
        self.in_hand
    }

    /// Those that are plugged in.
    pub fn pads(&self) -> impl Iterator<Item = (PadId, &Model)> {
        self.pads.iter().map(|(id, pad)| (*id, &pad.model))
    }

    pub fn model(&self, id: PadId) -> Option<&Model> {
        self.pads.get(&id).map(|pad| &pad.model)
    }

    pub fn name(&self, source: Source) -> DeviceName<'_> {
        let id = match source {
            Source::Everything => return DeviceName::Any,
            Source::Keys(set) => return DeviceName::Keys(set),
            Source::Pad(id) => id,
        };
        let Some(Model { name, .. }) = self.model(id) else { return DeviceName::Unplugged };
        let twins = || self.pads().filter(|(_, model)| model.name == *name);
        let index = twins().position(|(twin, _)| twin == id).filter(|_| twins().count() > 1);
        DeviceName::Pad { name, number: index.map(|index| index + 1) }
    }

    /// For when the mouse is used, or text is typed.
    pub fn put_the_pad_down(&mut self) {
        self.in_hand = None;
    }

    pub fn key(&mut self, key: KeyCode, pressed: bool) {
        if !pressed {
            self.keys.retain(|&held| held != key);
        } else if !self.keys.contains(&key) {
            self.keys.push(key);
            self.in_hand = None;
            if self.is_key_for(key, Control::SteerLeft) || self.is_key_for(key, Control::SteerRight) {
                self.steering = None;
            }
            self.pending.heard.push(Heard::Key(key));
            self.pending.presses.push(Press::Key(key));
            self.taps.push((Press::Key(key), None));
        }
    }

    /// Whether a key works a control for someone who has the keyboard to themselves.
    fn is_key_for(&self, key: KeyCode, control: Control) -> bool {
        self.bindings.keys(KeySet::Whole, control).iter().any(|bound| bound.0 == key)
    }

    /// For when the window loses the focus, and will not hear of keys being let go.
    pub fn release_keys(&mut self) {
        self.keys.clear();
        self.taps.clear();
    }

    pub fn pad(&mut self, id: PadId, event: PadEvent, now: Instant) {
        let pad = self.pads.entry(id).or_insert_with(|| Pad::new(Model::gamepad()));
        match event {
            PadEvent::Connected(ref model) => *pad = Pad::new(model.clone()),
            PadEvent::Button(button, pressed) => pad.set_button(button, pressed),
            PadEvent::Axis(axis, position) => pad.move_axis(axis, position),
            PadEvent::Disconnected => {
                self.pads.remove(&id);
                self.taps.retain(|(press, _)| !matches!(press, Press::Pad(pad, _) if *pad == id));
                self.in_hand.take_if(|pad| *pad == id);
            }
        }
        self.note_use(id, &event);
        self.note_presses(id, matches!(event, PadEvent::Button(..)), now);
        self.pending.heard.push(Heard::Pad(id, event));
    }

    /// A stick that drifts within its dead zone is not someone picking the pad up.
    fn note_use(&mut self, id: PadId, event: &PadEvent) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let is_moved = |input: &PadInput| match (input, event) {
            (PadInput::Button { button }, PadEvent::Button(pressed, true)) => button == pressed,
            (PadInput::Axis(stroke), PadEvent::Axis(axis, _)) => stroke.axis == *axis,
            _ => false,
        };
        if matches!(event, PadEvent::Button(_, true)) {
            self.in_hand = Some(id);
        }
        for control in [Control::SteerLeft, Control::SteerRight, Control::Throttle, Control::Brake] {
            /// A wheel has no dead zone, and one that nobody touches still trembles.
            const MEANT: f32 = 0.03;
            let mut moved = self.bindings.inputs(&pad.model, control).into_iter().filter(is_moved);
            if let Some(input) =
                moved.find(|&input| seat_input::shaped(pad, &self.bindings, control, input) > MEANT)
            {
                // Pedals of their own do not take the place of the wheel that they go with.
                if self.in_hand.is_none() || self.bindings.can_steer(&pad.model) {
                    self.in_hand = Some(id);
                }
                if control.opposite().is_some() {
                    (pad.steers_smoothly, self.steering) = (matches!(input, PadInput::Axis(_)), Some(id));
                }
            }
        }
    }

    fn note_presses(&mut self, id: PadId, by_button: bool, now: Instant) {
        let down = self.pads.get(&id).map(|pad| held_controls(pad, &self.bindings)).unwrap_or_default();
        self.direction.take_if(|held| held.pad == id && !down.contains(&held.control));
        let Some(pad) = self.pads.get_mut(&id) else { return };
        for &control in down.iter().filter(|control| !pad.down.contains(control)) {
            self.in_hand = self.in_hand.or(Some(id));
            self.pending.presses.push(Press::Pad(id, control));
            if by_button || Analogue::of(control).is_none() {
                self.taps.push((Press::Pad(id, control), None));
            }
            let Some(key) = MenuKey::of(control) else { continue };
            if key.is_a_direction() {
                if self.direction.is_some_and(|held| held.pad == id) {
                    continue;
                }
                self.direction = Some(HeldDirection::new(id, control, now));
            }
            self.in_hand = Some(id);
            self.pending.menu.push((id, key));
        }
        pad.down = down;
    }

    /// Call once a frame, before anything is read.
    pub fn begin_frame(&mut self, now: Instant) -> Presses {
        self.taps.retain_mut(|(_, seen)| now.duration_since(*seen.get_or_insert(now)) < SHORTEST_PRESS);
        let Pending { heard, presses, mut menu } = std::mem::take(&mut self.pending);
        (self.heard, self.presses) = (heard, presses);
        menu.extend(self.direction.as_mut().and_then(|held| held.repeat(now)));
        let everything = self.of(Source::Everything);
        let controls = self.presses.iter().flat_map(|&press| {
            Control::all()
                .filter(move |&control| control.group() != Group::Menus && everything.works(press, control))
        });
        Presses { controls: controls.collect(), menu }
    }

    /// The number, from 1 to 9, of a key in the top row that went down since the last frame and is bound to nothing.
    pub fn free_digit(&self) -> Option<usize> {
        use KeyCode as K;
        const DIGITS: [KeyCode; 9] = [
            K::Digit1,
            K::Digit2,
            K::Digit3,
            K::Digit4,
            K::Digit5,
            K::Digit6,
            K::Digit7,
            K::Digit8,
            K::Digit9,
        ];
        let is_bound = |key| {
            let has_it = |set, control| self.bindings.keys(set, control).iter().any(|bound| bound.0 == key);
            KeySet::ALL.into_iter().any(|set| Control::all().any(|control| has_it(set, control)))
        };
        let index = DIGITS.iter().position(|&key| self.presses.contains(&Press::Key(key)) && !is_bound(key));
        index.map(|index| index + 1)
    }

    pub fn stop_menu_repeat(&mut self) {
        self.direction.iter_mut().for_each(HeldDirection::stop_repeating);
    }

    /// The controls as one person has them.
    pub fn of(&self, source: Source) -> SeatInput<'_> {
        SeatInput { controls: self, source, extras: Extras::NONE }
    }
}

fn held_controls(pad: &Pad, bindings: &Bindings) -> Vec<Control> {
    let is_held = |control: &Control| {
        let enough = if pad.down.contains(control) { RELEASE_TRAVEL } else { PRESS_TRAVEL };
        bindings.inputs(&pad.model, *control).into_iter().any(|input| pad.travel(input) > enough)
    };
    Control::all().filter(is_held).collect()
}
