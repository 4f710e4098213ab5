//! Routes keys and pads: to the car, to the menus, or to the window itself.

use std::time::Instant;

use egui::{Event, Key, Modifiers};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::controls::{Control, Controls, Gamepads, MenuKey, PadEvent};
use crate::flow::Flow;
use crate::ui::screens::Screen;

pub(super) struct Input {
    pub(super) controls: Controls,
    gamepads: Gamepads,
    pub(super) focused: bool,
    /// A key that is still held from the last screen does not repeat on this one.
    pressed_on: Option<Screen>,
}

impl Input {
    pub(super) fn new() -> Self {
        Self { controls: Controls::default(), gamepads: Gamepads::open(), focused: false, pressed_on: None }
    }

    /// Returns whether the menus should have the event too.
    pub(super) fn window_event(&mut self, event: &WindowEvent, flow: &mut Flow) -> bool {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                return self.key(event, *is_synthetic, flow);
            }
            WindowEvent::MouseInput { .. } => self.controls.mouse_used(),
            WindowEvent::DroppedFile(path) => flow.open_file(path),
            WindowEvent::Focused(focused) => {
                if self.focused && !focused {
                    self.controls.release_keys();
                    flow.interrupt();
                }
                self.focused = *focused;
            }
            _ => {}
        }
        true
    }

    /// A synthetic press is a key that was already down when the window got the focus.
    fn key(&mut self, event: &KeyEvent, is_synthetic: bool, flow: &mut Flow) -> bool {
        let PhysicalKey::Code(key) = event.physical_key else { return true };
        let pressed = event.state.is_pressed();
        self.controls.key(key, pressed);
        if event.repeat {
            let is_one_off = matches!(key, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape);
            return !is_one_off && self.pressed_on == Some(flow.screen());
        }
        if pressed && !is_synthetic {
            self.pressed_on = Some(flow.screen());
            let settings = flow.settings_mut();
            settings.video.full_screen ^= key == KeyCode::F11;
            if let Some(typed) = event.key_without_modifiers().to_text() {
                settings.learnt.key_letters.learn(key, typed);
            }
        }
        true
    }

    /// Reads the pads. Their menu presses go into `events` as keys; the rest is returned.
    pub(super) fn begin_frame(
        &mut self,
        now: Instant,
        flow: &mut Flow,
        events: &mut Vec<Event>,
    ) -> Vec<Control> {
        while let Some((pad, event)) = self.gamepads.next_event() {
            match event {
                PadEvent::Connected => flow.mention("Gamepad connected"),
                PadEvent::Disconnected => {
                    flow.mention("Gamepad disconnected");
                    flow.interrupt();
                }
                PadEvent::Button(..) | PadEvent::Axis(..) => {}
            }
            self.controls.pad(pad, event, now);
        }
        let presses = self.controls.begin_frame(now);
        if flow.is_driving() {
            self.controls.stop_menu_repeat();
        }
        // Every game on the computer hears a pad, whichever window is in front.
        if self.focused {
            events.extend(presses.menu.into_iter().flat_map(|key| as_key_events(key, flow)));
        }
        presses.controls
    }
}

/// The key press that a pad's button stands for on the present screen.
pub(crate) fn as_key_events(key: MenuKey, flow: &Flow) -> impl Iterator<Item = Event> + use<> {
    let in_race = matches!(flow.screen(), Screen::Race | Screen::Pause);
    let plain = |key| Some((key, Modifiers::NONE));
    let press = match key {
        MenuKey::Pause => plain(if in_race { Key::Escape } else { Key::Enter }),
        _ if flow.is_driving() => None,
        MenuKey::Back if flow.screen() == Screen::Race => None,
        MenuKey::Back => plain(Key::Escape),
        MenuKey::Confirm => plain(Key::Enter),
        MenuKey::Up => plain(Key::ArrowUp),
        MenuKey::Down => plain(Key::ArrowDown),
        MenuKey::Left => plain(Key::ArrowLeft),
        MenuKey::Right => plain(Key::ArrowRight),
        MenuKey::Next => plain(Key::Tab),
        MenuKey::Previous => Some((Key::Tab, Modifiers::SHIFT)),
    };
    press.into_iter().flat_map(|(key, modifiers)| {
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    })
}
