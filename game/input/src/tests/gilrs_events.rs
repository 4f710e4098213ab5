//! Devices as gilrs reports them, in its own types.

use gilrs::{Axis, Button, EventType, MappingSource};

use super::*;
use crate::gamepads::{kind, translate};

impl Script {
    fn report(&mut self, event: EventType) {
        translate(event).into_iter().for_each(|event| self.pad(event));
    }

    fn hat(&mut self, axis: Axis, position: f32) {
        // gilrs makes codes only for buttons. That of a named axis is not looked at.
        self.report(EventType::AxisChanged(axis, position, Button::DPadUp.to_nec().unwrap()));
    }
}

#[test]
fn a_hat_moves_through_a_menu_one_step_for_each_push() {
    let mut script = Script::with(Model::gamepad());
    let pushes = [
        (Axis::DPadY, -1.0, MenuKey::Down),
        (Axis::DPadY, -1.0, MenuKey::Down),
        (Axis::DPadY, 1.0, MenuKey::Up),
        (Axis::DPadX, -1.0, MenuKey::Left),
        (Axis::DPadX, 1.0, MenuKey::Right),
    ];
    for (axis, position, key) in pushes {
        script.hat(axis, position);
        assert_eq!(script.menu_after(16), [key]);
        script.hat(axis, 0.0);
        assert_eq!(script.menu_after(1000), [], "{key:?} is still held");
    }
}

#[test]
fn a_hat_that_skips_its_centre_lets_go_of_the_other_side() {
    let mut script = Script::with(Model::gamepad());
    for (position, key, steer) in
        [(-1.0, MenuKey::Left, -127), (1.0, MenuKey::Right, 127), (-1.0, MenuKey::Left, -127)]
    {
        script.hat(Axis::DPadX, position);
        assert_eq!(script.menu_after(16), [key]);
        assert_eq!(script.settled().steer, steer);
    }
    script.hat(Axis::DPadX, 0.0);
    assert_eq!(script.settled().steer, 0);
}

#[test]
fn a_d_pad_of_buttons_and_an_analogue_trigger_work_too() {
    let mut script = Script::with(Model::gamepad());
    let [left, trigger] = [Button::DPadLeft, Button::RightTrigger2].map(|button| button.to_nec().unwrap());
    script.report(EventType::ButtonPressed(Button::DPadLeft, left));
    script.report(EventType::ButtonChanged(Button::DPadLeft, 1.0, left));
    script.report(EventType::ButtonPressed(Button::RightTrigger2, trigger));
    script.report(EventType::ButtonChanged(Button::RightTrigger2, 0.8, trigger));
    assert_eq!((script.settled().steer, script.settled().throttle), (-127, 204));
    script.report(EventType::ButtonReleased(Button::DPadLeft, left));
    script.report(EventType::ButtonChanged(Button::RightTrigger2, 0.0, trigger));
    assert_eq!((script.settled().steer, script.settled().throttle), (0, 0));
}

#[test]
fn a_device_with_a_gamepads_buttons_is_a_gamepad_only_on_good_authority() {
    use DeviceKind::{Gamepad, Wheel};
    use MappingSource::{Driver, SdlMappings};
    let [all, none, all_but_c]: [fn(Button) -> bool; 3] = [|_| true, |_| false, |button| button != Button::C];
    let (usb, nil) = ([3; 16], [0; 16]);
    let devices = [
        ("MOZA R5 Base", "linux", Driver, usb, all, Wheel),
        ("MOZA R5 Base", "windows", Driver, usb, all, Wheel),
        ("SimuCUBE", "macos", Driver, usb, all, Wheel),
        ("SimuCUBE", "windows", Driver, usb, all_but_c, Wheel),
        ("Heusinkveld Sprint", "linux", Driver, usb, none, Wheel),
        ("G920 Driving Force", "windows", Driver, nil, all, Wheel),
        ("PS5 Controller", "windows", SdlMappings, usb, all, Gamepad),
        ("Switch Pro Controller", "macos", SdlMappings, usb, all, Gamepad),
        ("Xbox One Game Controller", "windows", Driver, nil, all, Gamepad),
        ("Generic X-Box pad", "linux", Driver, usb, all_but_c, Gamepad),
    ];
    for (name, os, source, uuid, has, expected) in devices {
        let model = Model::new(name, [1, 2], kind(os, source, uuid, has), false);
        assert_eq!(Bindings::default().kind(&model), expected, "{name} on {os}");
    }
}

#[test]
fn the_players_word_on_what_a_device_is_counts_and_is_kept() {
    let model = Model::gamepad();
    let mut script = Script::with(model.clone());
    let mut bindings = Bindings::default();
    bindings.set_kind(&model, DeviceKind::Wheel);
    bindings.reset(&Layout::Pad(model.clone()));
    let mut bindings: Bindings = toml::from_str(&toml::to_string(&bindings).unwrap()).unwrap();
    assert!(bindings.is_new(&model));
    assert_eq!(bindings.feel(&model).response(Analogue::Steering), Response::WHEEL);
    script.controls.set_bindings(&bindings);
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 1.0).throttle, 0, "a pedal at rest does not drive");

    let mut feel = bindings.feel(&model);
    feel.response_mut(Analogue::Steering).curve = 170;
    bindings.set_feel(&model, feel);
    bindings.set_kind(&model, DeviceKind::Gamepad);
    script.controls.set_bindings(&bindings);
    assert_eq!((script.settled().throttle, bindings.feel(&model)), (255, feel));
}
