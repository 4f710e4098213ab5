//! Reads the mouse, the keys and a gamepad as the same few things: a pointer, the camera's moves, and commands.

use std::time::Instant;

use egui::{Event, Key, Modifiers, Order, PointerButton, Pos2, Rect, Ui, Vec2, vec2};
use hairpin_input::{HeldPad, PadAxis, PadButton};

use super::tool::Tool;

/// Radians for each point that the mouse moves, and each second that a key or a stick is held.
const MOUSE_ORBIT: f32 = 0.006;
const ORBIT_SPEED: f32 = 1.9;
/// Heights of the picture a second.
const PAN_SPEED: f32 = 0.9;
/// Points a second.
const POINTER_SPEED: f32 = 620.0;
/// The logarithm of the zoom for each point that is scrolled, each notch of a wheel, and each second.
const SCROLL_ZOOM: f32 = 0.004;
const WHEEL_ZOOM: f32 = 0.2;
const ZOOM_SPEED: f32 = 1.6;
/// A frame that takes longer moves things only as far as one of this many seconds.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Point(Pos2),
    Press {
        adds: bool,
    },
    Release,
    Choose(Tool),
    NextTool(isize),
    /// Takes the pencil, over the whole track.
    Redraw,
    Undo,
    Redo,
    Copy,
    Cut,
    /// With the system clipboard's text, if that is where it came from.
    Paste(Option<String>),
    Mirror,
    /// One step clockwise, or with -1 the other way.
    Turn(f32),
    Delete,
    SelectAll,
    SwitchView,
    ShowAll,
    /// From the place under the pointer.
    Drive,
    Back,
}

#[derive(Default)]
pub(super) struct Reading {
    pub(super) commands: Vec<Command>,
    /// Since the last reading.
    pub(super) seconds: f32,
    /// For [`View::orbit`](super::view::View::orbit) and `pan`.
    pub(super) orbit: Vec2,
    pub(super) pan: Vec2,
    /// The logarithm of how much nearer to come.
    pub(super) zoom: f32,
}

/// Where the keys and the pad go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Place {
    #[default]
    Land,
    /// They move the focus, which is about to go to the tool's panel or the top bar.
    ToPanel,
    ToBar,
    Controls,
}

#[derive(Default)]
pub(super) struct Input {
    /// None until there is one.
    pub(super) pointer: Option<Pos2>,
    pub(super) place: Place,
    pub(super) has_dialog: bool,
    /// What hid the land in the last frame.
    pub(super) covered: Vec<Rect>,
    /// The button that drags the camera.
    dragging: Option<PointerButton>,
    read_at: Option<Instant>,
    /// Where a pad's pointer pressed on a control in this reading.
    pad_press: Option<Pos2>,
}

impl Input {
    /// None while it is over a control.
    pub(super) fn pointer_on_land(&self) -> Option<Pos2> {
        self.pointer.filter(|&at| !self.has_dialog && !self.covers(at))
    }

    pub(super) fn covers(&self, at: Pos2) -> bool {
        self.covered.iter().any(|rect| rect.contains(at))
    }

    /// egui knows nothing of a pad's pointer, so a button that lies on the land asks here.
    pub(super) fn was_pressed_by_pad(&self, button: Rect) -> bool {
        self.pad_press.is_some_and(|at| button.contains(at))
    }

    /// `free` is the part of the window in which a pad's pointer moves. `now` may be that of the last reading.
    pub(super) fn read(&mut self, ui: &Ui, free: Rect, pad: Option<HeldPad>, now: Instant) -> Reading {
        let since = self.read_at.replace(now).map(|last| now.saturating_duration_since(last));
        let mut reading = Reading {
            seconds: since.unwrap_or_default().as_secs_f32().min(LONGEST_FRAME),
            ..Reading::default()
        };
        let over_all = ui.ctx().layer_id_at(ui.ctx().viewport_rect().min + Vec2::splat(1.0));
        self.has_dialog = over_all.is_some_and(|layer| layer.order >= Order::Foreground);
        self.pad_press = None;
        self.read_mouse(ui, &mut reading);
        if !self.has_dialog && !ui.ctx().text_edit_focused() {
            self.read_keys(ui, &mut reading);
        }
        if let Some(pad) = pad.filter(|_| !self.has_dialog && since.is_some_and(|since| !since.is_zero())) {
            self.read_pad(pad, free, &mut reading);
        }
        reading
    }

    /// Forgets what is held, and has the next reading skip the pad's presses, which were for something else.
    pub(super) fn interrupt(&mut self) {
        (self.dragging, self.read_at, self.place) = (None, None, Place::Land);
    }

    /// Every move is kept, so that a line is as exact on a slow computer as on a fast one.
    fn read_mouse(&mut self, ui: &Ui, reading: &mut Reading) {
        let (events, modifiers) = ui.input(|input| (input.raw.events.clone(), input.modifiers));
        let height = ui.ctx().viewport_rect().height();
        for event in events {
            match event {
                Event::PointerMoved(to) => {
                    let by = to - self.pointer.replace(to).unwrap_or(to);
                    match self.dragging {
                        Some(PointerButton::Secondary) if !modifiers.shift => {
                            reading.orbit += by * MOUSE_ORBIT
                        }
                        Some(_) => reading.pan -= by / height,
                        None => {}
                    }
                    self.place = Place::Land;
                    reading.commands.push(Command::Point(to));
                }
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    self.pointer = Some(pos);
                    let begins = pressed && self.pointer_on_land().is_some();
                    match button {
                        PointerButton::Primary if begins => reading.commands.extend([
                            Command::Point(pos),
                            Command::Press { adds: modifiers.shift || modifiers.command },
                        ]),
                        PointerButton::Primary if !pressed => reading.commands.push(Command::Release),
                        PointerButton::Primary => {}
                        _ => self.dragging = begins.then_some(button),
                    }
                }
                Event::MouseWheel { unit, delta, .. } if self.pointer_on_land().is_some() => {
                    reading.zoom +=
                        delta.y * if unit == egui::MouseWheelUnit::Point { SCROLL_ZOOM } else { WHEEL_ZOOM };
                }
                Event::Zoom(factor) if factor > 0.0 => reading.zoom += factor.ln(),
                Event::WindowFocused(false) => {
                    self.dragging = None;
                    reading.commands.push(Command::Release);
                }
                _ => {}
            }
        }
    }

    fn read_keys(&mut self, ui: &Ui, reading: &mut Reading) {
        const DIGITS: [Key; 10] = [
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
            Key::Num0,
        ];
        let is_on_land = self.place == Place::Land;
        let mut command_for = |key: Key, physical: Option<Key>, with: Modifiers| {
            Some(match key {
                Key::Z if with.command && with.shift => Command::Redo,
                Key::Z if with.command => Command::Undo,
                Key::Y if with.command => Command::Redo,
                Key::A if with.command => Command::SelectAll,
                _ if with.command || with.alt => return None,
                Key::Delete | Key::Backspace => Command::Delete,
                Key::M => Command::Mirror,
                Key::R => Command::Turn(if with.shift { -1.0 } else { 1.0 }),
                Key::V => Command::SwitchView,
                Key::F => Command::ShowAll,
                Key::Enter if is_on_land => Command::Drive,
                Key::Escape => Command::Back,
                Key::Tab if is_on_land => {
                    self.place = Place::Controls;
                    return None;
                }
                // By their place, since some keyboards have the digits over other signs.
                _ => Command::Choose(
                    Tool::ALL[DIGITS.iter().position(|&digit| Some(digit) == physical.or(Some(key)))?],
                ),
            })
        };
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let command = match event {
                    Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                        command_for(*key, *physical_key, *modifiers)
                    }
                    Event::Copy => Some(Command::Copy),
                    Event::Cut => Some(Command::Cut),
                    Event::Paste(text) => Some(Command::Paste(Some(text.clone()))),
                    _ => None,
                };
                let pans = matches!(
                    event,
                    Event::Key {
                        key: Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Space,
                        ..
                    }
                );
                let is_left_for_others = command.is_none() && !(pans && is_on_land);
                reading.commands.extend(command);
                is_left_for_others
            });
            let held = |key| f32::from(input.key_down(key) && !input.modifiers.command);
            let arrows = f32::from(is_on_land);
            let along = |less, more, [arrow_less, arrow_more]: [Key; 2]| {
                held(more) - held(less) + arrows * (held(arrow_more) - held(arrow_less))
            };
            let pan = vec2(
                along(Key::A, Key::D, [Key::ArrowLeft, Key::ArrowRight]),
                along(Key::W, Key::S, [Key::ArrowUp, Key::ArrowDown]),
            );
            reading.pan += pan * PAN_SPEED * reading.seconds;
            reading.orbit.x += (held(Key::E) - held(Key::Q)) * ORBIT_SPEED * reading.seconds;
            reading.zoom +=
                (held(Key::Plus).max(held(Key::Equals)) - held(Key::Minus)) * ZOOM_SPEED * reading.seconds;
        });
    }

    fn read_pad(&mut self, pad: HeldPad, free: Rect, reading: &mut Reading) {
        let stick = |x, y| vec2(pad.axis(x), -pad.axis(y)) * reading.seconds;
        let (left, right) =
            (stick(PadAxis::StickX, PadAxis::StickY), stick(PadAxis::RightStickX, PadAxis::RightStickY));
        reading.orbit += right * ORBIT_SPEED;
        reading.zoom +=
            (pad.axis(PadAxis::RightTrigger) - pad.axis(PadAxis::LeftTrigger)) * ZOOM_SPEED * reading.seconds;
        let is_on_land = self.place == Place::Land;
        if is_on_land {
            // At the edge it moves the land instead.
            let wanted = self.pointer.map_or(free.center(), |at| free.clamp(at)) + left * POINTER_SPEED;
            let at = free.clamp(wanted);
            reading.pan += (wanted - at) / free.height();
            self.pointer = Some(at);
            reading.commands.push(Command::Point(at));
        }
        for (button, is_down) in pad.buttons() {
            reading.commands.push(match (button, is_down) {
                (PadButton::South, false) => Command::Release,
                (_, false) => continue,
                (PadButton::West | PadButton::North, _) => {
                    let wanted = if button == PadButton::West { Place::ToPanel } else { Place::ToBar };
                    self.place = if is_on_land { wanted } else { Place::Land };
                    Command::Release
                }
                _ if !is_on_land => continue,
                (PadButton::South, _) if self.pointer_on_land().is_none() => {
                    self.pad_press = self.pointer;
                    continue;
                }
                (PadButton::South, _) => Command::Press { adds: false },
                (PadButton::LeftStick, _) => Command::ShowAll,
                (PadButton::East, _) => Command::Back,
                (PadButton::Start, _) => Command::Drive,
                (PadButton::LeftBumper, _) => Command::NextTool(-1),
                (PadButton::RightBumper, _) => Command::NextTool(1),
                (PadButton::Left, _) => Command::Undo,
                (PadButton::Right, _) => Command::Redo,
                (PadButton::Up, _) => Command::Turn(1.0),
                (PadButton::Down, _) => Command::Delete,
                (PadButton::Select | PadButton::RightStick, _) => Command::SwitchView,
                (PadButton::Other(_), _) => continue,
            });
        }
    }
}
