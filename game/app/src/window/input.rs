//! Routes keys and pads: to the car, to the menus, or to the window itself.

use std::time::Instant;

use egui::{Event, Key, Modifiers};
use hairpin_input::{Control, Controls, Device, Gamepads, KeySet, MenuKey, PadEvent, PadId, Source};
use hairpin_ui::{t, widgets};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::flow::{Activity, Flow};

pub(super) struct Input {
    pub(super) controls: Controls,
    gamepads: Gamepads,
    pub(super) focused: bool,
    /// A key that is still held from the last screen does not repeat on this one.
    pressed_on: Option<&'static str>,
    /// A text field has the focus.
    is_typing: bool,
}

impl Input {
    pub(super) fn new() -> Self {
        Self {
            controls: Controls::default(),
            gamepads: Gamepads::open(),
            focused: false,
            pressed_on: None,
            is_typing: false,
        }
    }

    /// Returns whether the menus should have the event too.
    pub(super) fn window_event(&mut self, event: &WindowEvent, flow: &mut Flow) -> bool {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                return self.key(event, *is_synthetic, flow);
            }
            WindowEvent::MouseInput { .. } => self.controls.put_the_pad_down(),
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
        // A key that is bound to one of the game's controls is still a letter in a name.
        if pressed && self.is_typing && event.text.is_some() {
            self.controls.put_the_pad_down();
        } else {
            self.controls.key(key, pressed);
        }
        let is_for_a_binding = matches!(flow.listens_to(), Some(Source::Keys(_))) && key != KeyCode::Escape;
        if event.repeat {
            let is_one_off = matches!(key, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape);
            return !is_one_off && !is_for_a_binding && self.pressed_on == Some(flow.screen());
        }
        if pressed && !is_synthetic {
            self.pressed_on = Some(flow.screen()).filter(|_| !is_for_a_binding);
            if let Some(typed) = event.key_without_modifiers().to_text() {
                flow.settings_mut().learnt.key_letters.learn(key, typed);
            }
        }
        !(pressed && is_for_a_binding)
    }

    /// Reads the pads, and then does as [`route`].
    pub(super) fn begin_frame(
        &mut self,
        now: Instant,
        flow: &mut Flow,
        ctx: &egui::Context,
        events: &mut Vec<Event>,
    ) -> Vec<Control> {
        while let Some((pad, event)) = self.gamepads.next_event() {
            pad_event(&mut self.controls, flow, pad, event, now);
        }
        self.is_typing = ctx.text_edit_focused();
        // Every game on the computer hears a pad, whichever window is in front.
        route(&mut self.controls, flow, ctx, now, self.focused.then_some(events))
    }

    pub(super) fn rumble(&self, flow: &Flow) {
        self.gamepads.rumble(&if self.focused { flow.rumbles(&self.controls) } else { Vec::new() });
    }
}

pub(crate) fn pad_event(controls: &mut Controls, flow: &mut Flow, pad: PadId, event: PadEvent, now: Instant) {
    match &event {
        PadEvent::Connected(model) if flow.settings().controls.is_new(model) => {
            flow.cx.messages.mention(t!("notice-wheel-connected", name = model.name))
        }
        PadEvent::Connected(model) => flow.cx.messages.mention(t!("notice-pad-connected", name = model.name)),
        PadEvent::Disconnected => {
            flow.cx.messages.mention(match controls.model(pad) {
                Some(model) => t!("notice-pad-disconnected", name = model.name),
                None => t!("notice-unknown-pad-disconnected"),
            });
            if flow.needs(pad) {
                flow.interrupt();
            }
        }
        PadEvent::Button(..) | PadEvent::Axis(..) => {}
    }
    controls.pad(pad, event, now);
}

/// Begins the controls' frame. What is for the menus goes into `events` as keys, and the rest is
/// returned. There are no `events` while another window is in front.
pub(crate) fn route(
    controls: &mut Controls,
    flow: &mut Flow,
    ctx: &egui::Context,
    now: Instant,
    events: Option<&mut Vec<Event>>,
) -> Vec<Control> {
    controls.set_bindings(&flow.settings().controls);
    let presses = controls.begin_frame(now);
    if flow.is_driving() || flow.listens_to().is_some() {
        controls.stop_menu_repeat();
    }
    let legends = flow.settings().learnt.key_letters.legends(controls);
    widgets::name_menu_buttons(
        ctx,
        [Control::MenuSelect, Control::MenuBack].map(|control| legends.of(&[control], Device::Pad, 1)),
    );

    let Some(events) = events else { return Vec::new() };
    for &(pad, key) in &presses.menu {
        if !flow.take_pad_key(pad, key, controls) {
            events.extend(as_key_events(key, flow));
        }
    }
    if flow.listens_to().is_some() {
        return Vec::new();
    }
    // A pad's Pause is among its menu keys. A key's is only for a race, since Enter is at hand elsewhere.
    if is_in_a_race(flow) && controls.of(Source::Keys(KeySet::Whole)).pressed(Control::Pause) {
        events.extend(as_key_events(MenuKey::Pause, flow));
    }
    flow.settings_mut().video.full_screen ^= presses.controls.contains(&Control::FullScreen);
    presses.controls
}

fn is_in_a_race(flow: &Flow) -> bool {
    flow.activity().is_in_race() || flow.activity() == Activity::Paused
}

/// The key press that a pad's button stands for on the present screen.
pub(crate) fn as_key_events(key: MenuKey, flow: &Flow) -> impl Iterator<Item = Event> + use<> {
    let plain = |key| Some((key, Modifiers::NONE));
    let press = match key {
        MenuKey::Pause => plain(if is_in_a_race(flow) { Key::Escape } else { Key::Enter }),
        _ if flow.is_driving() => None,
        MenuKey::Back if flow.activity() == Activity::Watching => None,
        MenuKey::Back => plain(Key::Escape),
        MenuKey::Confirm => plain(Key::Enter),
        MenuKey::Up => plain(Key::ArrowUp),
        MenuKey::Down => plain(Key::ArrowDown),
        MenuKey::Left => plain(Key::ArrowLeft),
        MenuKey::Right => plain(Key::ArrowRight),
        MenuKey::Clear => plain(Key::Delete).filter(|_| matches!(flow.activity(), Activity::Binding { .. })),
        MenuKey::Next => plain(Key::Tab),
        MenuKey::Previous => Some((Key::Tab, Modifiers::SHIFT)),
    };
    press.into_iter().flat_map(|(key, modifiers)| {
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    })
}
