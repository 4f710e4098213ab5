//! Finds out what a player means to bind, and measures an axis while they move it.

use std::time::{Duration, Instant};

use super::control::{Control, Group};
use super::keys::Key;
use super::pad::{DeviceKind, PadAxis, PadButton, PadEvent, PadId, PadInput, Stroke};
use super::{Controls, Heard};

/// With no movement for this long the player has changed their mind. A gamepad has no other way to say so.
const PATIENCE: Duration = Duration::from_secs(8);
/// An axis is at rest once it has stayed within `TREMBLE` of one place for this long.
const SETTLING: Duration = Duration::from_millis(350);
const TREMBLE: f32 = 0.02;
/// An axis has been let go once it is back within this share of its stroke.
const LET_GO: f32 = 0.35;
/// The least stroke that is meant. A quarter turn of a wheel is a fifth of its travel.
const LEAST_ON_A_GAMEPAD: f32 = 0.4;
const LEAST_ON_A_WHEEL: f32 = 0.15;
/// A wheel knows its own centre better than the hand that brought it back to within this.
const WHEEL_CENTRE: f32 = 0.4;

/// The first key that was pressed in this frame and can be bound.
pub(crate) fn pressed_key(controls: &Controls) -> Option<Key> {
    controls.heard.iter().find_map(|heard| match heard {
        Heard::Key(code) => Key::new(*code),
        Heard::Pad(..) => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Captured {
    Input(PadInput),
    /// The time ran out, or the device was unplugged.
    Nothing,
}

/// What one axis has done.
#[derive(Clone, Copy)]
struct Sweep {
    axis: PadAxis,
    start: f32,
    furthest: f32,
    position: f32,
    /// Where and when it last moved by more than a tremble.
    moved: (f32, Instant),
    /// How many positions it has reported, if it had reported none before.
    first_reports: Option<u32>,
    /// It was moving the menu's focus when this began, and has not yet been let go.
    is_left_over: bool,
}

impl Sweep {
    fn new(axis: PadAxis, start: f32, now: Instant) -> Self {
        let (furthest, position, moved) = (start, start, (start, now));
        Self { axis, start, furthest, position, moved, first_reports: None, is_left_over: false }
    }

    fn follow(&mut self, position: f32, now: Instant) {
        if self.is_left_over {
            *self = Self { is_left_over: position.abs() > LET_GO, ..Self::new(self.axis, position, now) };
        }
        self.position = position;
        self.first_reports = self.first_reports.map(|count| count + 1);
        if (position - self.start).abs() > self.length() {
            self.furthest = position;
        }
        if (position - self.moved.0).abs() > TREMBLE {
            self.moved = (position, now);
        }
    }

    fn length(&self) -> f32 {
        (self.furthest - self.start).abs()
    }

    /// Where it rests and how far it goes, once it has been let go.
    fn ends(&self) -> Option<[f32; 2]> {
        // A switch that reports as an axis says only "on" and then "off".
        if self.first_reports == Some(2) {
            return Some([self.position, self.start]);
        }
        ((self.position - self.start) / (self.furthest - self.start) < LET_GO)
            .then_some([self.position, self.furthest])
    }
}

/// Listens to one device until a button has been pressed and let go, or an axis pushed and let go.
pub(crate) struct Capture {
    pad: PadId,
    is_gamepad: bool,
    steers: bool,
    sweeps: Vec<Sweep>,
    /// The first button to go down, and whether it is up again.
    button: Option<(PadButton, bool)>,
    deadline: Instant,
}

impl Capture {
    pub(crate) fn begin(controls: &Controls, id: PadId, control: Control, now: Instant) -> Option<Self> {
        let pad = controls.pads.get(&id)?;
        let held_in_menus: Vec<_> = (pad.down.iter().filter(|control| control.group() == Group::Menus))
            .flat_map(|&control| controls.bindings.inputs(&pad.model, control))
            .collect();
        let sweep = |&(axis, position): &(PadAxis, f32)| {
            let is_this = |input: &PadInput| matches!(input, PadInput::Axis(stroke) if stroke.axis == axis);
            let is_left_over = position.abs() > LET_GO && held_in_menus.iter().any(is_this);
            Sweep { is_left_over, ..Sweep::new(axis, position, now) }
        };
        Some(Self {
            pad: id,
            is_gamepad: controls.bindings.kind(&pad.model) == DeviceKind::Gamepad,
            steers: control.opposite().is_some(),
            sweeps: pad.axes.iter().map(sweep).collect(),
            button: None,
            deadline: now + PATIENCE,
        })
    }

    /// Call once a frame.
    pub(crate) fn update(&mut self, controls: &Controls, now: Instant) -> Option<Captured> {
        for heard in &controls.heard {
            match heard {
                Heard::Pad(id, event) if *id == self.pad => self.follow(event, now),
                _ => {}
            }
        }
        if !controls.pads.contains_key(&self.pad) {
            return Some(Captured::Nothing);
        }
        // An analogue trigger may report a button as well, and the axis is the better of the two.
        let input = match (self.longest().copied(), self.button) {
            (Some(sweep), _) => {
                self.deadline = self.deadline.max(sweep.moved.1 + PATIENCE);
                let ends = sweep.ends().filter(|_| now >= sweep.moved.1 + SETTLING);
                ends.map(|[rest, full]| {
                    let is_centred = self.steers && !self.is_gamepad && rest.abs() < WHEEL_CENTRE;
                    PadInput::Axis(Stroke::new(sweep.axis, if is_centred { 0.0 } else { rest }, full))
                })
            }
            (None, Some((button, true))) => Some(PadInput::Button { button }),
            (None, _) => None,
        };
        input.map(Captured::Input).or((now >= self.deadline).then_some(Captured::Nothing))
    }

    /// How far an axis has been pushed so far and where it is now, as shares of a whole stroke.
    pub(crate) fn progress(&self) -> Option<[f32; 2]> {
        let sweep = self.longest()?;
        let whole = 1.0_f32.copysign(sweep.furthest - sweep.start) - sweep.start;
        Some([sweep.furthest, sweep.position].map(|at| ((at - sweep.start) / whole).clamp(0.0, 1.0)))
    }

    pub(crate) fn time_left(&self, now: Instant) -> Duration {
        self.deadline.saturating_duration_since(now)
    }

    fn longest(&self) -> Option<&Sweep> {
        let least = if self.is_gamepad { LEAST_ON_A_GAMEPAD } else { LEAST_ON_A_WHEEL };
        let meant = self.sweeps.iter().filter(|sweep| sweep.length() >= least);
        meant.max_by(|a, b| a.length().total_cmp(&b.length()))
    }

    fn follow(&mut self, event: &PadEvent, now: Instant) {
        match *event {
            PadEvent::Button(button, true) => _ = self.button.get_or_insert((button, false)),
            PadEvent::Button(button, false) if self.button == Some((button, false)) => {
                self.button = Some((button, true))
            }
            PadEvent::Axis(axis, position) if position.is_finite() => {
                let position = position.clamp(-1.0, 1.0);
                if !self.sweeps.iter().any(|sweep| sweep.axis == axis) {
                    self.sweeps.push(match axis {
                        PadAxis::Other(_) => {
                            Sweep { first_reports: Some(0), ..Sweep::new(axis, position, now) }
                        }
                        _ => Sweep::new(axis, if self.is_gamepad { 0.0 } else { position }, now),
                    });
                }
                self.sweeps
                    .iter_mut()
                    .filter(|sweep| sweep.axis == axis)
                    .for_each(|sweep| sweep.follow(position, now));
            }
            _ => {}
        }
    }
}
