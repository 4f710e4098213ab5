//! The only user of gilrs. It renames events and runs motors, and decides nothing.

use std::collections::BTreeMap;

use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use super::Rumble;
use super::pad::{Model, PadAxis, PadButton, PadEvent, PadId};

/// A motor that is not told to go on stops after this long, so a stalled window leaves none running.
const RUMBLE_MILLISECONDS: u32 = 300;

pub(crate) struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The heavy one and the light one.
    motors: BTreeMap<PadId, [Effect; 2]>,
}

impl Gamepads {
    /// Where the system has no gamepad support, there are simply no events.
    pub(crate) fn open() -> Self {
        // The default filters would put a second dead zone inside ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let mut gilrs = gilrs.inspect_err(|error| tracing::warn!("gamepads are not available: {error}")).ok();
        // Those that were plugged in before the game started are not announced on every system.
        if let Some(gilrs) = &mut gilrs {
            let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
            present.into_iter().for_each(|id| gilrs.insert_event(Event::new(id, EventType::Connected)));
        }
        Self { gilrs, motors: BTreeMap::new() }
    }

    pub(crate) fn next_event(&mut self) -> Option<(PadId, PadEvent)> {
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            let id = PadId(event.id.into());
            let renamed = match event.event {
                EventType::Connected => {
                    let motors = motors(gilrs, event.id);
                    let model = model(gilrs, event.id, motors.is_some());
                    self.motors.extend(motors.map(|motors| (id, motors)));
                    PadEvent::Connected(model)
                }
                EventType::Disconnected => {
                    self.motors.remove(&id);
                    PadEvent::Disconnected
                }
                // A trigger is an analogue button, and is taken as an axis.
                EventType::ButtonChanged(Button::LeftTrigger2, travel, _) => {
                    PadEvent::Axis(PadAxis::LeftTrigger, travel)
                }
                EventType::ButtonChanged(Button::RightTrigger2, travel, _) => {
                    PadEvent::Axis(PadAxis::RightTrigger, travel)
                }
                EventType::ButtonPressed(Button::LeftTrigger2 | Button::RightTrigger2, _)
                | EventType::ButtonReleased(Button::LeftTrigger2 | Button::RightTrigger2, _) => continue,
                EventType::ButtonPressed(name, code) => PadEvent::Button(button(name, code), true),
                EventType::ButtonReleased(name, code) => PadEvent::Button(button(name, code), false),
                EventType::AxisChanged(name, position, code) => PadEvent::Axis(axis(name, code), position),
                _ => continue,
            };
            return Some((id, renamed));
        }
    }

    /// Call every frame. Pads that are not listed are still.
    pub(crate) fn rumble(&self, wanted: &[(PadId, Rumble)]) {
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

fn model(gilrs: &Gilrs, id: GamepadId, can_rumble: bool) -> Model {
    let pad = gilrs.gamepad(id);
    let usb = [pad.vendor_id(), pad.product_id()].map(Option::unwrap_or_default);
    Model::new(pad.name(), usb, pad.button_code(Button::South).is_some(), can_rumble)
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
