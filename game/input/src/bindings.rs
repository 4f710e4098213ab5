//! Which key or button does what on each device, as it is kept in the settings.
//!
//! Only what the player has changed is kept. So a control that a later release adds has its default,
//! unless the player has given that input to another, and one that this release does not know survives.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::control::{Control, Group};
use super::defaults;
use super::keys::{Key, KeySet};
use super::pad::{DeviceKind, Model, PadInput};
use super::response::{Analogue, Response};

/// How many inputs of one device a control can have.
pub const SLOTS: usize = 2;
/// Past this, the device that was changed longest ago is forgotten.
const MOST_DEVICES: usize = 32;

/// By [`Control::id`].
type Changes<T> = BTreeMap<String, Vec<T>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keyboard: Changes<Key>,
    keyboard_left: Changes<Key>,
    keyboard_right: Changes<Key>,
    device: Vec<Remembered>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Remembered {
    name: String,
    usb: [u16; 2],
    /// What the player has said that it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<DeviceKind>,
    #[serde(flatten)]
    feel: Feel,
    #[serde(default)]
    bindings: Changes<PadInput>,
}

/// All that is set for a device, apart from its bindings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feel {
    steering: Response,
    throttle: Response,
    brake: Response,
    /// Per cent.
    pub rumble: i16,
}

impl Default for Feel {
    fn default() -> Self {
        Self { steering: Response::STICK, throttle: Response::PEDAL, brake: Response::PEDAL, rumble: 70 }
    }
}

impl Feel {
    pub const RUMBLE: RangeInclusive<i16> = 0..=100;

    fn usual_for(kind: DeviceKind) -> Self {
        match kind {
            DeviceKind::Gamepad => Self::default(),
            DeviceKind::Wheel => Self { steering: Response::WHEEL, ..Self::default() },
        }
    }

    pub fn response(mut self, of: Analogue) -> Response {
        *self.response_mut(of)
    }

    pub fn response_mut(&mut self, of: Analogue) -> &mut Response {
        match of {
            Analogue::Steering => &mut self.steering,
            Analogue::Throttle => &mut self.throttle,
            Analogue::Brake => &mut self.brake,
        }
    }
}

/// What has bindings of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Keys(KeySet),
    Pad(Model),
}

impl Layout {
    /// The controls that it has.
    pub fn controls(&self, group: Group) -> Vec<Control> {
        let has_them = match self {
            Self::Keys(KeySet::Whole) => group != Group::Menus,
            Self::Keys(_) => group.is_personal(),
            Self::Pad(_) => true,
        };
        Control::all().filter(|control| has_them && control.group() == group).collect()
    }
}

/// What a change of one binding did to the others, or why it was not made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    /// That control had the input, and now has the one that was replaced.
    Swapped(Control),
    TakenFrom(Control),
    /// That control would have been left with nothing, and the menus cannot do without it.
    Needed(Control),
}

impl Bindings {
    pub fn keys(&self, set: KeySet, control: Control) -> Vec<Key> {
        if let Some(keys) = self.changed_keys(set).get(control.id()) {
            return keys.iter().copied().take(SLOTS).collect();
        }
        let is_taken = |key: &Key| {
            KeySet::ALL.into_iter().any(|other_set| {
                changed(self.changed_keys(other_set))
                    .any(|(other, had)| had == *key && keys_clash((set, control), (other_set, other)))
            })
        };
        defaults::keys(set, control).iter().copied().map(Key).filter(|key| !is_taken(key)).collect()
    }

    pub fn inputs(&self, model: &Model, control: Control) -> Vec<PadInput> {
        let changes = self.find(model).map(|device| &device.bindings);
        if let Some(inputs) = changes.and_then(|changes| changes.get(control.id())) {
            return inputs.iter().copied().take(SLOTS).collect();
        }
        let mut inputs = defaults::pad(self.kind(model) == DeviceKind::Gamepad, control);
        if let Some(changes) = changes.filter(|_| !control.is_vital()) {
            inputs.retain(|&input| {
                !changed(changes).any(|(other, had)| had.overlaps(input) && control.clashes_with(other))
            });
        }
        inputs
    }

    fn changed_keys(&self, set: KeySet) -> &Changes<Key> {
        match set {
            KeySet::Whole => &self.keyboard,
            KeySet::Left => &self.keyboard_left,
            KeySet::Right => &self.keyboard_right,
        }
    }

    pub fn kind(&self, model: &Model) -> DeviceKind {
        self.find(model).and_then(|device| device.kind).unwrap_or(model.detected)
    }

    /// Whatever the player has not changed takes the defaults of that kind.
    pub fn set_kind(&mut self, model: &Model, kind: DeviceKind) {
        let before = self.kind(model);
        if kind != before {
            let device = self.remember(model);
            device.kind = Some(kind);
            if device.feel.steering == Feel::usual_for(before).steering {
                device.feel.steering = Feel::usual_for(kind).steering;
            }
        }
    }

    pub fn feel(&self, model: &Model) -> Feel {
        self.find(model).map_or(Feel::usual_for(model.detected), |device| device.feel)
    }

    pub fn set_feel(&mut self, model: &Model, feel: Feel) {
        if feel != self.feel(model) {
            self.remember(model).feel = feel;
        }
    }

    /// Pedals, a shifter and a wheel that is not yet set up cannot.
    pub fn can_steer(&self, model: &Model) -> bool {
        !self.inputs(model, Control::SteerLeft).is_empty()
    }

    /// It does nothing until the player has set it up.
    pub fn is_new(&self, model: &Model) -> bool {
        self.kind(model) == DeviceKind::Wheel
            && self.find(model).is_none_or(|device| device.bindings.is_empty())
    }

    /// Puts `key` into one of a control's slots, and takes it from whatever it would work as well.
    pub fn bind_key(&mut self, set: KeySet, control: Control, slot: usize, key: Key) -> Outcome {
        let (keys, replaced) = placed(self.keys(set, control), slot, key, |a, b| a == b);
        let outcome = self.claim_key(set, control, key, replaced);
        self.set_keys(set, control, keys);
        outcome
    }

    /// Takes `key` from whatever it would work as well as `control`, which has `replaced` to offer for it.
    fn claim_key(&mut self, set: KeySet, control: Control, key: Key, replaced: Option<Key>) -> Outcome {
        let mut outcome = Outcome::Done;
        for (other_set, other) in controls_of(&KeySet::ALL) {
            let is_spare = |spare: &Key| {
                let shares_it = |third: (KeySet, Control)| {
                    third != (set, control)
                        && keys_clash((other_set, other), third)
                        && self.keys(third.0, third.1).contains(spare)
                };
                control.can_swap_with(other) && !controls_of(&KeySet::ALL).any(shares_it)
            };
            if keys_clash((set, control), (other_set, other))
                && let Some((left, lost)) =
                    robbed(other, self.keys(other_set, other), replaced.filter(is_spare), |had| had == key)
            {
                self.set_keys(other_set, other, left);
                outcome = lost;
            }
        }
        outcome
    }

    /// As [`Self::bind_key`], for a button or an axis. One way of steering with an axis brings the other with it.
    pub fn bind(&mut self, model: &Model, control: Control, slot: usize, input: PadInput) -> Outcome {
        let before = self.clone();
        let outcome = self.bind_one(model, control, slot, input);
        if let (Some(opposite), PadInput::Axis(stroke)) = (control.opposite(), input)
            && let Some(mirrored) = stroke.mirrored().map(PadInput::Axis)
        {
            let mut others = self.inputs(model, opposite);
            let old_axis = others.iter().position(|other| matches!(other, PadInput::Axis(_)));
            let slot = old_axis.unwrap_or(others.len().min(SLOTS - 1));
            match others.iter_mut().find(|other| other.overlaps(mirrored)) {
                Some(PadInput::Axis(other)) => {
                    other.rest = stroke.rest;
                    self.set_inputs(model, opposite, others);
                }
                _ => _ = self.bind_one(model, opposite, slot, mirrored),
            }
        }
        self.unless_stranded(before, model, outcome)
    }

    fn bind_one(&mut self, model: &Model, control: Control, slot: usize, input: PadInput) -> Outcome {
        let (inputs, replaced) = placed(self.inputs(model, control), slot, input, PadInput::overlaps);
        let mut outcome = Outcome::Done;
        for other in Control::all().filter(|&other| other != control && control.clashes_with(other)) {
            let is_taken = |had: PadInput| had.overlaps(input);
            let is_spare = |spare: &PadInput| {
                let shares_it = |third: Control| {
                    ![control, other].contains(&third)
                        && other.clashes_with(third)
                        && self.inputs(model, third).iter().any(|had| had.overlaps(*spare))
                };
                control.can_swap_with(other) && !Control::all().any(shares_it)
            };
            if let Some((left, lost)) =
                robbed(other, self.inputs(model, other), replaced.filter(is_spare), is_taken)
            {
                self.set_inputs(model, other, left);
                outcome = lost;
            }
        }
        self.set_inputs(model, control, inputs);
        outcome
    }

    pub fn clear(&mut self, layout: &Layout, control: Control, slot: usize) -> Outcome {
        fn without<T>(inputs: Vec<T>, slot: usize) -> Vec<T> {
            inputs.into_iter().enumerate().filter(|(index, _)| *index != slot).map(|(_, kept)| kept).collect()
        }
        match layout {
            Layout::Keys(set) => {
                self.set_keys(*set, control, without(self.keys(*set, control), slot));
                Outcome::Done
            }
            Layout::Pad(model) => {
                let before = self.clone();
                self.set_inputs(model, control, without(self.inputs(model, control), slot));
                self.unless_stranded(before, model, Outcome::Done)
            }
        }
    }

    /// Back to the defaults. The halves of the keyboard go together, since each may hold the other's keys.
    pub fn reset(&mut self, layout: &Layout) {
        let sets: &[KeySet] = match layout {
            Layout::Keys(KeySet::Whole) => {
                self.keyboard.clear();
                &[KeySet::Whole]
            }
            Layout::Keys(_) => {
                (self.keyboard_left, self.keyboard_right) = Default::default();
                &[KeySet::Left, KeySet::Right]
            }
            Layout::Pad(model) => {
                let kind = self.kind(model);
                self.device.retain(|device| !device.is(model));
                // A wheel is still a wheel.
                return self.set_kind(model, kind);
            }
        };
        // Another set may have taken some of the defaults.
        for (set, control) in controls_of(sets) {
            for &key in defaults::keys(set, control) {
                self.claim_key(set, control, Key(key), None);
            }
        }
    }

    /// Undoes a change that has left a control that the menus need with no input.
    fn unless_stranded(&mut self, before: Self, model: &Model, outcome: Outcome) -> Outcome {
        let is_lost = |&control: &Control| {
            self.inputs(model, control).is_empty() && !before.inputs(model, control).is_empty()
        };
        let Some(needed) = Control::all().filter(|control| control.is_vital()).find(is_lost) else {
            return outcome;
        };
        *self = before;
        Outcome::Needed(needed)
    }

    fn set_keys(&mut self, set: KeySet, control: Control, keys: Vec<Key>) {
        let changes = match set {
            KeySet::Whole => &mut self.keyboard,
            KeySet::Left => &mut self.keyboard_left,
            KeySet::Right => &mut self.keyboard_right,
        };
        changes.insert(control.id().to_owned(), keys);
    }

    fn set_inputs(&mut self, model: &Model, control: Control, inputs: Vec<PadInput>) {
        self.remember(model).bindings.insert(control.id().to_owned(), inputs);
    }

    fn find(&self, model: &Model) -> Option<&Remembered> {
        self.device.iter().find(|device| device.is(model))
    }

    fn remember(&mut self, model: &Model) -> &mut Remembered {
        let (name, usb, feel) = (model.name.clone(), model.usb, self.feel(model));
        let device = self.find(model).cloned().unwrap_or(Remembered {
            name,
            usb,
            kind: None,
            feel,
            bindings: Changes::new(),
        });
        self.device.retain(|other| !other.is(model));
        self.device.truncate(MOST_DEVICES - 1);
        self.device.insert(0, device);
        &mut self.device[0]
    }
}

impl Remembered {
    fn is(&self, model: &Model) -> bool {
        self.usb == model.usb && self.name == model.name
    }
}

/// Each input that the player has chosen, with its control.
fn changed<T: Copy>(changes: &Changes<T>) -> impl Iterator<Item = (Control, T)> {
    let known = changes.iter().filter_map(|(id, inputs)| Some((Control::from_id(id)?, inputs)));
    known.flat_map(|(control, inputs)| inputs.iter().take(SLOTS).map(move |&input| (control, input)))
}

/// Whether two controls cannot share a key.
fn keys_clash(one: (KeySet, Control), other: (KeySet, Control)) -> bool {
    // Two who share the keyboard have its halves in place of its personal keys, and share the rest.
    let steps_aside =
        |(set, control): (KeySet, Control)| set == KeySet::Whole && control.group().is_personal();
    match one.0 == other.0 {
        true => one.1 != other.1 && one.1.clashes_with(other.1),
        false => !steps_aside(one) && !steps_aside(other),
    }
}

fn controls_of(sets: &[KeySet]) -> impl Iterator<Item = (KeySet, Control)> {
    sets.iter().flat_map(|&set| Control::all().map(move |control| (set, control)))
}

/// A control's inputs with `new` in `slot`, and the input that has had to go for it.
fn placed<T: Copy>(mut inputs: Vec<T>, slot: usize, new: T, same: fn(T, T) -> bool) -> (Vec<T>, Option<T>) {
    let last = inputs.len().saturating_sub(1);
    match (inputs.iter().position(|&had| same(had, new)), inputs.get_mut(slot)) {
        (Some(index), _) => {
            inputs[index] = new;
            inputs.swap(index, slot.min(last));
            (inputs, None)
        }
        (None, Some(old)) => {
            let replaced = std::mem::replace(old, new);
            (inputs, Some(replaced))
        }
        (None, None) => ([inputs, vec![new]].concat(), None),
    }
}

/// What is left to a control that loses an input, if it does. Rather than nothing it gets `spare`.
fn robbed<T: Copy>(
    control: Control,
    had: Vec<T>,
    spare: Option<T>,
    is_taken: impl Fn(T) -> bool,
) -> Option<(Vec<T>, Outcome)> {
    let left: Vec<T> = had.iter().copied().filter(|&input| !is_taken(input)).collect();
    match spare {
        _ if left.len() == had.len() => None,
        Some(spare) if left.is_empty() => Some((vec![spare], Outcome::Swapped(control))),
        _ => Some((left, Outcome::TakenFrom(control))),
    }
}
