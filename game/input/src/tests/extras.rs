//! The controls that only some modes have.

use hairpin_sim::{Help, Mode};

use super::binding::assert_no_clash;
use super::*;
use crate::keys::Key;

fn extras(mode: Mode) -> Extras {
    Extras::of(mode, Help::default())
}

impl Script {
    fn buttons(&self, source: Source, mode: Mode) -> Buttons {
        let mut buttons = self.controls.of(source).with(extras(mode)).input().buttons;
        buttons.set(Buttons::KEYS, false);
        buttons
    }
}

#[test]
fn a_key_does_what_the_mode_has_a_use_for() {
    use {Buttons as B, KeyCode as K};
    let cases = [
        (KeySet::Whole, K::Space, [B::HANDBRAKE, B::HOP, B::HANDBRAKE]),
        (KeySet::Whole, K::ControlLeft, [B::HANDBRAKE; 3]),
        (KeySet::Whole, K::ShiftLeft, [B::NONE, B::BOOST, B::NONE]),
        (KeySet::Whole, K::Backspace, [B::NONE, B::NONE, B::RESTART]),
        (KeySet::Whole, K::KeyH, [B::HORN; 3]),
        (KeySet::Left, K::KeyG, [B::NONE, B::NONE, B::RESTART]),
        (KeySet::Left, K::Backspace, [B::NONE; 3]),
        (KeySet::Right, K::Backspace, [B::NONE, B::NONE, B::RESTART]),
        (KeySet::Right, K::Slash, [B::HANDBRAKE, B::HOP, B::HANDBRAKE]),
        (KeySet::Right, K::ShiftRight, [B::NONE, B::BOOST, B::NONE]),
    ];
    for (set, key, wanted) in cases {
        let mut script = Script::new();
        script.controls.key(key, true);
        let got = [Mode::Race, Mode::Football, Mode::TimeAttack]
            .map(|mode| script.buttons(Source::Keys(set), mode));
        assert_eq!(got, wanted, "{key:?} of {set:?}");
    }
}

#[test]
fn a_pads_best_buttons_hop_and_boost_where_they_can_and_are_named_so() {
    let mut script = Script::with(Model::gamepad());
    [PadButton::South, PadButton::East]
        .into_iter()
        .for_each(|button| script.pad(PadEvent::Button(button, true)));
    let looks_back = |script: &Script, mode| {
        script.controls.of(Source::Everything).with(extras(mode)).value(Control::LookBack) > 0.0
    };
    for _ in ["as they go down", "as they are held"] {
        assert_eq!(script.buttons(Source::Everything, Mode::Race), Buttons::HANDBRAKE);
        assert_eq!(script.buttons(Source::Everything, Mode::Football), Buttons::HOP | Buttons::BOOST);
        assert!(looks_back(&script, Mode::Race) && !looks_back(&script, Mode::Football));
        script.settled();
    }
    script.with_axis(PadAxis::RightStickY, -1.0);
    assert!(looks_back(&script, Mode::Football));

    let letters = KeyLetters::default();
    let handbrake =
        |mode| letters.legends(&script.controls).with(extras(mode)).of(&[Control::Handbrake], Device::Pad, 1);
    assert_eq!([Mode::Race, Mode::Football].map(handbrake), [[Legend::sign("A")], [Legend::RightStick]]);
}

#[test]
fn older_settings_get_each_new_default_that_the_player_has_not_used_for_something_else() {
    let bindings: Bindings = toml::from_str(
        "keyboard = { handbrake = ['ShiftLeft'], chat = ['KeyJ'] }
        keyboard_left = { handbrake = ['Slash'] }
        [[device]]
        name = 'Gamepad'
        usb = [0, 0]
        bindings = { camera = [{ button = 'down' }] }",
    )
    .unwrap();
    assert_no_clash(&bindings);
    assert_eq!(bindings.keys(KeySet::Whole, Control::Boost), [Key(KeyCode::ShiftRight)]);
    assert_eq!(bindings.keys(KeySet::Whole, Control::Hop), [Key(KeyCode::Space)]);
    assert_eq!(bindings.keys(KeySet::Left, Control::Boost), [Key(KeyCode::ShiftLeft)]);
    assert_eq!(bindings.keys(KeySet::Right, Control::Horn), []);
    assert_eq!(bindings.keys(KeySet::Right, Control::Hop), []);
    let on_the_pad = |control| bindings.inputs(&Model::gamepad(), control).len();
    assert_eq!([Control::Horn, Control::Boost, Control::MenuDown].map(on_the_pad), [0, 1, 2]);
}

#[test]
fn a_digit_is_free_until_it_is_bound() {
    let (mut script, mut bindings) = (Script::new(), Bindings::default());
    bindings.bind_key(KeySet::Left, Control::Horn, 0, Key(KeyCode::Digit2));
    script.controls.set_bindings(&bindings);
    let heard = [KeyCode::Digit2, KeyCode::Digit3].map(|key| {
        script.controls.key(key, true);
        script.frame_after(16);
        script.controls.free_digit()
    });
    assert_eq!(heard, [None, Some(3)]);
}
