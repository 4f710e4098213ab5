use super::pad::PadAxis;
use super::*;

/// Controls under a clock that the test moves.
struct Script {
    controls: Controls,
    now: Instant,
}

impl Script {
    fn new() -> Self {
        Self { controls: Controls::default(), now: Instant::now() }
    }

    fn pad(&mut self, event: PadEvent) {
        self.controls.pad(PadId(0), event, self.now);
    }

    fn frame_after(&mut self, milliseconds: u64) -> Presses {
        self.now += Duration::from_millis(milliseconds);
        self.controls.begin_frame(self.now)
    }

    /// The input once every tap has run out.
    fn settled(&mut self) -> Input {
        self.frame_after(50);
        self.frame_after(50);
        self.controls.input()
    }

    fn with_axis(&mut self, axis: PadAxis, value: f32) -> Input {
        self.pad(PadEvent::Axis(axis, value));
        self.settled()
    }
}

#[test]
fn letters_and_arrows_both_drive() {
    for [throttle, left] in [[KeyCode::KeyW, KeyCode::KeyA], [KeyCode::ArrowUp, KeyCode::ArrowLeft]] {
        let mut script = Script::new();
        script.controls.key(throttle, true);
        script.controls.key(left, true);
        assert_eq!(script.settled(), Input { steer: -127, throttle: 255, brake: 0, buttons: Buttons::KEYS });
    }
}

#[test]
fn letting_go_of_one_of_two_throttle_keys_keeps_the_throttle() {
    let mut script = Script::new();
    script.controls.key(KeyCode::KeyW, true);
    script.controls.key(KeyCode::ArrowUp, true);
    script.controls.key(KeyCode::KeyW, false);
    assert_eq!(script.settled().throttle, 255);
}

#[test]
fn losing_the_focus_releases_every_key() {
    let mut script = Script::new();
    script.controls.key(KeyCode::KeyW, true);
    script.controls.key(KeyCode::KeyD, true);
    script.controls.release_keys();
    assert_eq!(script.controls.input(), Controls::default().input());
}

#[test]
fn a_tap_inside_one_slow_frame_still_reaches_the_car() {
    let mut script = Script::new();
    script.controls.key(KeyCode::KeyR, true);
    script.controls.key(KeyCode::KeyR, false);
    assert_eq!(script.frame_after(200).controls, [Control::Reset]);
    assert!(script.controls.input().buttons.contains(Buttons::RESET));
    script.frame_after(17);
    assert!(script.controls.input().buttons.contains(Buttons::RESET), "it lasts longer than a tick");
    assert!(!script.settled().buttons.contains(Buttons::RESET));
}

#[test]
fn a_repeating_key_is_one_press() {
    let mut script = Script::new();
    script.controls.key(KeyCode::KeyC, true);
    script.controls.key(KeyCode::KeyC, true);
    assert_eq!(script.frame_after(0).controls, [Control::Camera]);
}

#[test]
fn a_trigger_at_a_quarter_is_a_quarter_throttle() {
    let mut script = Script::new();
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 0.25).throttle, 64);
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 0.02).throttle, 0);
    assert_eq!(script.with_axis(PadAxis::LeftTrigger, 0.98).brake, 255);
}

#[test]
fn a_drifting_stick_is_ignored_and_still_reaches_full_lock() {
    let mut script = Script::new();
    assert_eq!(script.with_axis(PadAxis::StickX, 0.15).steer, 0);
    assert_eq!(script.controls.device(), Device::Keyboard, "drift is not someone picking the pad up");
    assert_eq!(script.with_axis(PadAxis::StickX, -0.96).steer, -127);
    let steps: Vec<i8> =
        (17..=100).map(|n| script.with_axis(PadAxis::StickX, n as f32 / 100.0).steer).collect();
    assert!(steps.windows(2).all(|pair| (0..=3).contains(&(pair[1] - pair[0]))), "no jump: {steps:?}");
    assert_eq!(script.with_axis(PadAxis::StickX, f32::NAN).steer, 0);
}

#[test]
fn only_on_or_off_steering_is_ramped() {
    let mut script = Script::new();
    assert!(!script.with_axis(PadAxis::StickX, 0.6).buttons.contains(Buttons::KEYS));
    assert!(!script.with_axis(PadAxis::StickX, 0.0).buttons.contains(Buttons::KEYS));
    script.pad(PadEvent::Button(PadButton::Left, true));
    assert_eq!(script.settled(), Input { steer: -127, buttons: Buttons::KEYS, ..Input::default() });
}

#[test]
fn a_pad_lost_at_full_throttle_goes_neutral_and_works_when_plugged_in_again() {
    let mut script = Script::new();
    script.pad(PadEvent::Connected);
    script.pad(PadEvent::Axis(PadAxis::StickX, 1.0));
    script.pad(PadEvent::Button(PadButton::South, true));
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 1.0).throttle, 255);
    script.pad(PadEvent::Disconnected);
    assert_eq!(script.settled(), Input::default());
    script.pad(PadEvent::Connected);
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 1.0), Input { throttle: 255, ..Input::default() });
}

#[test]
fn a_held_stick_steps_through_a_menu_and_a_trembling_one_does_not() {
    let mut script = Script::new();
    for value in [-0.7, -0.55, -0.7, -0.55, -0.9] {
        script.pad(PadEvent::Axis(PadAxis::StickY, value));
    }
    assert_eq!(script.frame_after(16).menu, [MenuKey::Down]);
    assert_eq!(script.frame_after(200).menu, []);
    assert_eq!(script.frame_after(200).menu, [MenuKey::Down]);
    script.controls.stop_menu_repeat();
    assert_eq!(script.frame_after(500).menu, []);
    script.pad(PadEvent::Axis(PadAxis::StickY, 0.0));
    script.pad(PadEvent::Button(PadButton::Right, true));
    script.pad(PadEvent::Button(PadButton::Right, false));
    script.pad(PadEvent::Button(PadButton::South, true));
    assert_eq!(script.frame_after(16).menu, [MenuKey::Right, MenuKey::Confirm]);
}

#[test]
fn a_french_keyboard_shows_its_own_letters() {
    let bindings = Bindings::default();
    let driving = [Control::Throttle, Control::SteerLeft, Control::Brake, Control::SteerRight];
    let shown = |letters: &KeyLetters| {
        Legends { bindings: &bindings, letters }.of(&driving, Device::Keyboard, 1).concat()
    };
    let mut letters = KeyLetters::default();
    assert_eq!(shown(&letters), "WASD");
    letters.learn(KeyCode::KeyQ, "a");
    letters.learn(KeyCode::KeyS, "s");
    assert_eq!(shown(&letters), "ZQSD");
    letters.learn(KeyCode::KeyW, "w");
    assert_eq!(shown(&letters), "WASD", "the layout was switched back");
}
