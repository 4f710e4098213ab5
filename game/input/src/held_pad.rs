//! The gamepad in hand by its own sticks and buttons, for a screen that uses all of them and has no bindings.

use super::pad::Pad;
use super::{Controls, Heard, Legend, PadAxis, PadButton, PadEvent, PadId, legends};

/// A stick or a trigger must move this far to count.
const DEAD_ZONE: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct HeldPad<'a> {
    id: PadId,
    pad: &'a Pad,
    controls: &'a Controls,
}

impl Controls {
    /// None while the keys or the mouse are in use.
    pub fn held_pad(&self) -> Option<HeldPad<'_>> {
        let id = self.in_hand?;
        Some(HeldPad { id, pad: self.pads.get(&id)?, controls: self })
    }
}

impl HeldPad<'_> {
    /// It is fine near its rest, for pointing.
    pub fn axis(self, axis: PadAxis) -> f32 {
        let position =
            self.pad.axes.iter().find(|(own, _)| *own == axis).map_or(0.0, |(_, position)| *position);
        ((position.abs() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE)).powi(2).copysign(position)
    }

    /// Each button that went down or came up since the last frame, in order.
    pub fn buttons(self) -> impl Iterator<Item = (PadButton, bool)> {
        self.controls.heard.iter().filter_map(move |heard| match heard {
            Heard::Pad(id, PadEvent::Button(button, is_down)) if *id == self.id => Some((*button, *is_down)),
            _ => None,
        })
    }

    pub fn legend(self, button: PadButton) -> Legend {
        legends::button_legend(&self.pad.model, button)
    }
}
