//! The only user of gilrs. It translates its events and its descriptions of devices, and runs motors.

use std::collections::{BTreeMap, VecDeque};

use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use super::Rumble;
use super::pad::{DeviceKind, Model, PadAxis, PadButton, PadEvent, PadId};

/// A motor that is not told to go on stops after this long, so a stalled window leaves none running.
const RUMBLE_MILLISECONDS: u32 = 300;

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The heavy one and the light one.
    motors: BTreeMap<PadId, [Effect; 2]>,
    /// Translated, and not yet taken.
    events: VecDeque<(PadId, PadEvent)>,
}

impl Gamepads {
    /// Where the system has no gamepad support, there are simply no events.
    pub fn open() -> Self {
        // The default filters would put a second dead zone inside ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let mut gilrs = gilrs.inspect_err(|error| tracing::warn!("gamepads are not available: {error}")).ok();
        // Those that were plugged in before the game started are not announced on every system.
        if let Some(gilrs) = &mut gilrs {
            let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
            present.into_iter().for_each(|id| gilrs.insert_event(Event::new(id, EventType::Connected)));
        }
        Self { gilrs, motors: BTreeMap::new(), events: VecDeque::new() }
    }

    pub fn next_event(&mut self) -> Option<(PadId, PadEvent)> {
        let gilrs = self.gilrs.as_mut()?;
        while self.events.is_empty() {
            let event = gilrs.next_event()?;
            let id = PadId(event.id.into());
            let translated = match event.event {
                EventType::Connected => {
                    let motors = motors(gilrs, event.id);
                    let model = model(gilrs, event.id, motors.is_some());
                    self.motors.extend(motors.map(|motors| (id, motors)));
                    vec![PadEvent::Connected(model)]
                }
                EventType::Disconnected => {
                    self.motors.remove(&id);
                    vec![PadEvent::Disconnected]
                }
                movement => translate(movement),
            };
            self.events.extend(translated.into_iter().map(|event| (id, event)));
        }
        self.events.pop_front()
    }

    /// Call every frame. Pads that are not listed are still.
    pub fn rumble(&self, wanted: &[(PadId, Rumble)]) {
        for (id, motors) in &self.motors {
            let rumble =
                wanted.iter().find(|(pad, _)| pad == id).map(|(_, rumble)| *rumble).unwrap_or_default();
            for (motor, gain) in motors.iter().zip([rumble.heavy, rumble.light]) {
                // It fails only when the pad has gone, and an event will say so.
                _ = if gain > 0.0 { motor.set_gain(gain).and_then(|()| motor.play()) } else { motor.stop() };
            }
        }
    }
}

/// What a movement of a button or an axis means here.
pub(super) fn translate(movement: EventType) -> Vec<PadEvent> {
    let one = |event| vec![event];
    match movement {
        // A trigger is an analogue button, and is taken as an axis.
        EventType::ButtonChanged(Button::LeftTrigger2, travel, _) => {
            one(PadEvent::Axis(PadAxis::LeftTrigger, travel))
        }
        EventType::ButtonChanged(Button::RightTrigger2, travel, _) => {
            one(PadEvent::Axis(PadAxis::RightTrigger, travel))
        }
        EventType::ButtonPressed(Button::LeftTrigger2 | Button::RightTrigger2, _)
        | EventType::ButtonReleased(Button::LeftTrigger2 | Button::RightTrigger2, _) => Vec::new(),
        EventType::ButtonPressed(name, code) => one(PadEvent::Button(button(name, code), true)),
        EventType::ButtonReleased(name, code) => one(PadEvent::Button(button(name, code), false)),
        EventType::AxisChanged(Axis::DPadX, position, _) => hat(position, PadButton::Left, PadButton::Right),
        EventType::AxisChanged(Axis::DPadY, position, _) => hat(position, PadButton::Down, PadButton::Up),
        EventType::AxisChanged(name, position, code) => one(PadEvent::Axis(axis(name, code), position)),
        _ => Vec::new(),
    }
}

/// Many D-pads are a hat: two axes, each of which stands for two buttons. Both are reported every time, so no
/// state is kept that could leave one held. gilrs's own filter keeps such state, and skips some hats.
fn hat(position: f32, negative: PadButton, positive: PadButton) -> Vec<PadEvent> {
    let mut buttons = [(negative, position < -0.5), (positive, position > 0.5)];
    // A hat can go from one side to the other in one report. The old side is let go first.
    buttons.sort_by_key(|(_, pressed)| *pressed);
    buttons.map(|(button, pressed)| PadEvent::Button(button, pressed)).into()
}

fn model(gilrs: &Gilrs, id: GamepadId, can_rumble: bool) -> Model {
    let pad = gilrs.gamepad(id);
    let usb = [pad.vendor_id(), pad.product_id()].map(Option::unwrap_or_default);
    let has = |button| pad.button_code(button).is_some();
    Model::new(pad.name(), usb, kind(std::env::consts::OS, pad.mapping_source(), pad.uuid(), has), can_rumble)
}

/// gilrs names the buttons of any device as a gamepad's, so those names alone prove nothing.
pub(super) fn kind(
    os: &str,
    source: MappingSource,
    uuid: [u8; 16],
    has: impl Fn(Button) -> bool,
) -> DeviceKind {
    let is_gamepad = match (source, os) {
        // SDL's database lists only gamepads.
        (MappingSource::SdlMappings, _) => true,
        // gilrs gives this id to whatever Windows itself calls a gamepad.
        (MappingSource::Driver, "windows") => uuid == [0; 16],
        // A gamepad's driver gives out just the codes that apply. The generic one numbers a wheel's
        // buttons straight through them, C included.
        (MappingSource::Driver, "linux") => has(Button::South) && has(Button::Start) && !has(Button::C),
        _ => false,
    };
    if is_gamepad { DeviceKind::Gamepad } else { DeviceKind::Wheel }
}

fn motors(gilrs: &mut Gilrs, id: GamepadId) -> Option<[Effect; 2]> {
    let mut motor = |kind| {
        EffectBuilder::new()
            .add_effect(BaseEffect { kind, ..BaseEffect::default() })
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLISECONDS)))
            .gamepads(&[id])
            .finish(gilrs)
            .ok()
    };
    let magnitude = u16::MAX;
    Some([motor(BaseEffectType::Strong { magnitude })?, motor(BaseEffectType::Weak { magnitude })?])
}

fn button(button: Button, code: Code) -> PadButton {
    match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::North => PadButton::North,
        Button::West => PadButton::West,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => PadButton::Other(code.into_u32()),
    }
}

fn axis(axis: Axis, code: Code) -> PadAxis {
    match axis {
        Axis::LeftStickX => PadAxis::StickX,
        Axis::LeftStickY => PadAxis::StickY,
        Axis::RightStickX => PadAxis::RightStickX,
        Axis::RightStickY => PadAxis::RightStickY,
        _ => PadAxis::Other(code.into_u32()),
    }
}
