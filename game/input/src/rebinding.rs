//! The wait for a key, a button or an axis, after the player has asked to change a binding.

use std::time::{Duration, Instant};

use super::capture::{Capture, Captured, pressed_key};
use super::{Bindings, Control, Controls, Outcome, Source};

/// All that a wheel needs before it can be driven.
const SET_UP: [Control; 4] = [Control::SteerLeft, Control::SteerRight, Control::Throttle, Control::Brake];

pub struct Rebinding {
    pub source: Source,
    /// The controls that are still to be bound, the present one first.
    steps: Vec<Control>,
    slot: usize,
    capture: Option<Capture>,
    /// `None` for a key, where Escape ends the wait.
    pub time_left: Option<Duration>,
}

impl Rebinding {
    pub fn of(source: Source, control: Control, slot: usize) -> Self {
        Self { source, steps: vec![control], slot, capture: None, time_left: None }
    }

    /// The steering and the pedals, one after another.
    pub fn set_up(source: Source) -> Self {
        Self { steps: SET_UP.to_vec(), ..Self::of(source, SET_UP[0], 0) }
    }

    /// `None` once it is over.
    pub fn control(&self) -> Option<Control> {
        self.steps.first().copied()
    }

    /// See [`Capture::progress`].
    pub fn progress(&self) -> Option<[f32; 2]> {
        self.capture.as_ref()?.progress()
    }

    /// Call once a frame. Returns something when a binding has been made or refused.
    pub fn update(&mut self, controls: &Controls, bindings: &mut Bindings, now: Instant) -> Option<Outcome> {
        let control = self.control()?;
        let outcome = match self.source {
            Source::Keys(set) => Some(bindings.bind_key(set, control, self.slot, pressed_key(controls)?)),
            Source::Pad(id) => match &mut self.capture {
                Some(capture) => {
                    self.time_left = Some(capture.time_left(now));
                    match (capture.update(controls, now)?, controls.model(id)) {
                        (Captured::Input(input), Some(model)) => {
                            Some(bindings.bind(model, control, self.slot, input))
                        }
                        _ => None,
                    }
                }
                None => {
                    self.capture = Capture::begin(controls, id, control, now);
                    if self.capture.is_some() {
                        return None;
                    }
                    None
                }
            },
            Source::Everything => None,
        };
        self.capture = None;
        self.steps.drain(..if outcome.is_some() { 1 } else { self.steps.len() });
        outcome
    }
}
