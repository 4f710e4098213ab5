//! The only user of gilrs. It renames events and does nothing else.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use super::pad::{PadAxis, PadButton, PadEvent, PadId};

pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    /// Where the system has no gamepad support, there are simply no events.
    pub(crate) fn open() -> Self {
        // The default filters would put a second dead zone inside ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        Self(gilrs.inspect_err(|error| tracing::warn!("gamepads are not available: {error}")).ok())
    }

    pub(crate) fn next_event(&mut self) -> Option<(PadId, PadEvent)> {
        let gilrs = self.0.as_mut()?;
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            if let Some(renamed) = rename(event.event) {
                return Some((PadId(event.id.into()), renamed));
            }
        }
    }
}

fn rename(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::Connected => PadEvent::Connected,
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::ButtonChanged(Button::LeftTrigger2, travel, _) => {
            PadEvent::Axis(PadAxis::LeftTrigger, travel)
        }
        EventType::ButtonChanged(Button::RightTrigger2, travel, _) => {
            PadEvent::Axis(PadAxis::RightTrigger, travel)
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadEvent::Axis(PadAxis::StickX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadEvent::Axis(PadAxis::StickY, value),
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::North => PadButton::North,
        Button::West => PadButton::West,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
