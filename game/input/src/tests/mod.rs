//! Scripted devices.

mod binding;
mod extras;
mod gilrs_events;
mod two_keys;

use hairpin_room::{LocalMatch, Mode, RaceOptions, Seat, TrackChoice};
use hairpin_sim::{Buttons, CarId, Input, Surface};

use super::*;

const THROTTLE_PEDAL: PadAxis = PadAxis::Other(2);
const BRAKE_PEDAL: PadAxis = PadAxis::Other(5);

fn wheel() -> Model {
    Model::new("Racing Wheel", [1133, 49743], DeviceKind::Wheel, true)
}

impl Controls {
    /// That of someone who has every device to themselves.
    fn input(&self) -> Input {
        self.of(Source::Everything).input()
    }
}

/// Controls under a clock that the test moves.
struct Script {
    controls: Controls,
    now: Instant,
}

impl Script {
    fn new() -> Self {
        Self { controls: Controls::default(), now: Instant::now() }
    }

    fn with(model: Model) -> Self {
        let mut script = Self::new();
        script.pad(PadEvent::Connected(model));
        script
    }

    fn pad(&mut self, event: PadEvent) {
        self.other_pad(0, event);
    }

    fn other_pad(&mut self, id: usize, event: PadEvent) {
        self.controls.pad(PadId(id), event, self.now);
    }

    fn frame_after(&mut self, milliseconds: u64) -> Presses {
        self.now += Duration::from_millis(milliseconds);
        self.controls.begin_frame(self.now)
    }

    fn menu_after(&mut self, milliseconds: u64) -> Vec<MenuKey> {
        self.frame_after(milliseconds).menu.into_iter().map(|(_, key)| key).collect()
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
    let neutral = script.settled();
    script.pad(PadEvent::Connected(Model::gamepad()));
    script.pad(PadEvent::Axis(PadAxis::StickX, 1.0));
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 1.0).throttle, 255);
    script.pad(PadEvent::Button(PadButton::South, true));
    script.pad(PadEvent::Disconnected);
    assert_eq!(script.controls.input(), neutral);
    script.frame_after(16);
    assert_eq!(script.menu_after(1000), [], "its stick no longer runs through a menu");
    script.pad(PadEvent::Connected(Model::gamepad()));
    assert_eq!(script.with_axis(PadAxis::RightTrigger, 1.0), Input { throttle: 255, ..neutral });
}

#[test]
fn a_held_stick_steps_through_a_menu_and_a_trembling_one_does_not() {
    let mut script = Script::new();
    for value in [-0.7, -0.55, -0.7, -0.55, -0.9] {
        script.pad(PadEvent::Axis(PadAxis::StickY, value));
    }
    script.pad(PadEvent::Axis(PadAxis::StickX, 0.65));
    assert_eq!(script.menu_after(16), [MenuKey::Down]);
    assert_eq!(script.menu_after(200), []);
    assert_eq!(script.menu_after(200), [MenuKey::Down]);
    script.controls.stop_menu_repeat();
    assert_eq!(script.menu_after(500), []);
    script.pad(PadEvent::Axis(PadAxis::StickX, 0.0));
    script.pad(PadEvent::Axis(PadAxis::StickY, 0.0));
    script.pad(PadEvent::Button(PadButton::Right, true));
    script.pad(PadEvent::Button(PadButton::Right, false));
    script.pad(PadEvent::Button(PadButton::South, true));
    assert_eq!(script.menu_after(16), [MenuKey::Right, MenuKey::Confirm]);
}

#[test]
fn a_french_keyboard_shows_its_own_letters() {
    let controls = Controls::default();
    let driving = [Control::Throttle, Control::SteerLeft, Control::Brake, Control::SteerRight];
    let shown = |letters: &KeyLetters| letters.legends(&controls).of(&driving, Device::Keyboard, 1);
    let mut letters = KeyLetters::default();
    assert_eq!(shown(&letters), ["W", "A", "S", "D"].map(Legend::sign));
    letters.learn(KeyCode::KeyQ, "a");
    letters.learn(KeyCode::KeyS, "s");
    letters.learn(KeyCode::Slash, "=");
    assert_eq!(shown(&letters), ["Z", "Q", "S", "D"].map(Legend::sign));
    let right = letters.legends(&controls).of_source(Source::Keys(KeySet::Right));
    assert_eq!(
        right.of(&[Control::LookBack, Control::ShiftUp, Control::Handbrake], Device::Pad, 1),
        [",", ":", "="].map(Legend::sign)
    );
    letters.learn(KeyCode::KeyW, "w");
    assert_eq!(shown(&letters), ["W", "A", "S", "D"].map(Legend::sign), "the layout was switched back");
}

#[test]
fn a_wheel_that_is_not_set_up_neither_drives_nor_runs_through_the_menus() {
    for model in [wheel(), Model::new("G920 Driving Force", [0; 2], DeviceKind::Gamepad, false)] {
        let mut script = Script::with(model);
        for axis in [PadAxis::StickY, PadAxis::RightTrigger, THROTTLE_PEDAL] {
            script.pad(PadEvent::Axis(axis, 1.0));
        }
        assert_eq!(script.frame_after(16), Presses::default());
        assert_eq!(script.settled(), Controls::default().input());
    }
}

#[test]
fn every_response_runs_from_nothing_to_all_without_a_step_back() {
    let extremes =
        |range: std::ops::RangeInclusive<i16>| [i16::MIN, *range.start() + 7, *range.end(), i16::MAX];
    for dead_zone in extremes(Response::DEAD_ZONE) {
        for (curve, range) in extremes(Response::CURVE)
            .into_iter()
            .flat_map(|curve| extremes(Response::RANGE).map(|range| (curve, range)))
        {
            for of in [Analogue::Steering, Analogue::Throttle] {
                let response = Response { dead_zone, curve, range };
                let values: Vec<_> = (0..=100).map(|step| response.apply(of, step as f32 / 100.0)).collect();
                assert!(values.is_sorted() && (values[0], values[100]) == (0.0, 1.0), "{response:?}");
            }
        }
    }
    let quick = Response { dead_zone: 20, curve: 200, range: 50 };
    assert_eq!(
        [0.1, 0.3, 0.5].map(|travel| (quick.apply(Analogue::Steering, travel) * 100.0).round()),
        [0.0, 25.0, 100.0]
    );
}

#[test]
fn four_people_each_work_only_their_own_car() {
    let mut script = Script::with(Model::gamepad());
    script.other_pad(1, PadEvent::Connected(Model::gamepad()));
    let mut seating = Seating::default();
    assert_eq!(seating.source(Seat::FIRST), Some(Source::Everything));
    let joined = [
        Holding::Pad(PadId(1)),
        Holding::Keyboard,
        Holding::Keyboard,
        Holding::Pad(PadId(1)),
        Holding::Pad(PadId(0)),
    ]
    .map(|holding| seating.join(holding, &script.controls).map(|seat| seat.0));
    assert_eq!(joined, [Some(1), Some(2), None, None, Some(3)]);

    for key in [KeyCode::KeyW, KeyCode::ArrowLeft, KeyCode::KeyK] {
        script.controls.key(key, true);
    }
    script.other_pad(1, PadEvent::Axis(PadAxis::StickX, 1.0));
    script.other_pad(0, PadEvent::Axis(PadAxis::LeftTrigger, 1.0));
    script.frame_after(16);
    let seats: Vec<_> =
        seating.seats().map(|seat| script.controls.of(seating.source(seat).unwrap())).collect();
    let keys = Input::default().with(Buttons::KEYS);
    assert_eq!(
        seats.iter().map(|seat| seat.input()).collect::<Vec<_>>(),
        [
            Input { throttle: 255, ..keys },
            Input { steer: 127, ..Input::default() },
            Input { steer: -127, ..keys },
            Input { brake: 255, ..keys }
        ]
    );
    assert_eq!(
        seats.iter().map(|seat| seat.pressed(Control::Camera)).collect::<Vec<_>>(),
        [false, false, true, false]
    );
}

#[test]
fn a_pad_that_returns_with_a_new_id_goes_to_whoever_lost_one() {
    let mut script = Script::with(Model::gamepad());
    script.other_pad(1, PadEvent::Connected(Model::gamepad()));
    let mut seating = Seating::default();
    seating.join(Holding::Pad(PadId(0)), &script.controls);
    seating.follow_plugs(&script.controls);
    script.pad(PadEvent::Disconnected);
    seating.follow_plugs(&script.controls);
    assert!(seating.is_unplugged(Seat(1), &script.controls), "a pad that was lying about is not taken");
    script.other_pad(7, PadEvent::Connected(Model::gamepad()));
    seating.follow_plugs(&script.controls);
    assert_eq!(seating.source(Seat(1)), Some(Source::Pad(PadId(7))));
}

#[test]
fn kerbs_and_hits_are_felt_at_the_strength_that_is_set_and_only_in_the_pad_in_hand() {
    let mut race = hairpin_fixtures::ai_race("test", "gt", 1);
    (0..hairpin_sim::Race::START.0 / 2).for_each(|_| race.step());
    let mut frame = race.frame(1.0);
    let felt = |frame: &_| Rumble::of(frame, CarId(0));
    frame.cars[0].velocity = glam::Vec3::X * 30.0;
    assert_eq!(felt(&frame), Rumble::default(), "a smooth road is still");
    frame.cars[0].wheels[0].surface = Surface::Kerb;
    let kerb = felt(&frame);
    assert!(kerb.light > 0.2 && kerb.light > kerb.heavy);

    let mut options = RaceOptions::default();
    (options.mode, options.track, options.ai_count) =
        (Mode::Derby, TrackChoice::built_in("bowl").unwrap(), 6);
    let mut pack = LocalMatch::new(&options, 1).unwrap();
    while pack.frame(1.0).impacts.is_empty() {
        assert!(!pack.is_over(), "nobody touched");
        pack.step();
    }
    let mut frame = pack.frame(1.0);
    let car = frame.impacts[0].car;
    frame.impacts[0].contact.impulse = 1e5;
    assert_eq!(Rumble::of(&frame, car).heavy, 1.0);
    frame.tick.0 += 25;
    assert!(Rumble::of(&frame, car).heavy < 0.4, "it dies away");

    let mut script = Script::with(Model::gamepad());
    let shaken = |script: &Script| script.controls.of(Source::Everything).rumble(Rumble::FULL);
    assert_eq!(shaken(&script), None, "it lies on the desk");
    script.with_axis(PadAxis::RightTrigger, 0.5);
    assert_eq!(shaken(&script), Some((PadId(0), Rumble { heavy: 0.7, light: 0.7 })));
}
