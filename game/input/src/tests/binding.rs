//! Binding, and the calibration that comes with it.

use super::*;
use crate::keys::Key;

impl Script {
    /// Runs a rebinding through events that are 20 ms apart, and a pause after them.
    fn rebind(&mut self, mut rebinding: Rebinding, moves: &[&[PadEvent]]) -> Option<Outcome> {
        let Source::Pad(PadId(id)) = rebinding.source else { panic!("not a pad") };
        let (mut bindings, mut outcome) = (self.controls.bindings.clone(), None);
        let pause = || std::iter::repeat_n(None, 25);
        for event in pause().chain(moves.iter().flat_map(|events| events.iter().map(Some).chain(pause()))) {
            event.into_iter().for_each(|event| self.other_pad(id, event.clone()));
            self.frame_after(20);
            outcome = rebinding.update(&self.controls, &mut bindings, self.now).or(outcome);
            self.controls.set_bindings(&bindings);
        }
        outcome
    }

    fn bind(&mut self, control: Control, events: &[PadEvent]) -> Option<Outcome> {
        self.rebind(Rebinding::of(Source::Pad(PadId(0)), control, 0), &[events])
    }

    fn slots(&self, control: Control) -> Vec<(Legend, Option<char>)> {
        let layout = Layout::Pad(self.controls.model(PadId(0)).unwrap().clone());
        KeyLetters::default().legends(&self.controls).slots(&layout, control)
    }
}

fn moves(axis: PadAxis, positions: &[f32]) -> Vec<PadEvent> {
    positions.iter().map(|&position| PadEvent::Axis(axis, position)).collect()
}

fn tap(button: PadButton) -> [PadEvent; 2] {
    [true, false].map(|pressed| PadEvent::Button(button, pressed))
}

#[test]
fn a_wheel_whose_pedals_rest_at_one_is_calibrated_as_it_is_bound() {
    let mut script = Script::with(wheel());
    let mut throttle = moves(THROTTLE_PEDAL, &[0.97, 0.2, -0.6, -1.0, -0.3, 0.6, 1.0]);
    throttle.insert(2, PadEvent::Axis(PadAxis::StickX, 0.06));
    let steps: [&[PadEvent]; 4] = [
        &moves(PadAxis::StickX, &[-0.01, -0.2, -0.4, -0.2, -0.05]),
        &moves(PadAxis::StickX, &[0.2, 0.4, 0.2, 0.04]),
        &throttle,
        &moves(BRAKE_PEDAL, &[-0.98, -0.4, 0.2, -0.5, -1.0]),
    ];
    script.rebind(Rebinding::set_up(Source::Pad(PadId(0))), &steps);

    assert_eq!(script.with_axis(PadAxis::StickX, 0.0), Input::default());
    assert_eq!(
        [-0.4, -0.1, 0.2, 0.9].map(|at| script.with_axis(PadAxis::StickX, at).steer),
        [-127, -32, 64, 127]
    );
    assert_eq!([0.5, -1.0, 1.0].map(|at| script.with_axis(THROTTLE_PEDAL, at).throttle), [64, 255, 0]);
    assert_eq!(
        script.with_axis(BRAKE_PEDAL, 0.2).brake,
        255,
        "a stiff pedal is floored where it was pushed to"
    );

    script.pad(PadEvent::Disconnected);
    script.other_pad(3, PadEvent::Connected(wheel()));
    let input = script.settled();
    assert_eq!((input.throttle, input.brake), (0, 0), "pedals that have not reported yet are at rest");
    script.other_pad(3, PadEvent::Axis(THROTTLE_PEDAL, -1.0));
    assert_eq!(script.settled().throttle, 255);
}

#[test]
fn a_pedal_that_is_held_down_is_not_taken_to_rest_there() {
    let mut script = Script::with(wheel());
    let steps: [&[PadEvent]; 2] =
        [&moves(THROTTLE_PEDAL, &[0.95, 0.0, -1.0]), &moves(THROTTLE_PEDAL, &[0.0, 1.0])];
    script.rebind(Rebinding::of(Source::Pad(PadId(0)), Control::Throttle, 0), &steps);
    assert_eq!([1.0, -1.0].map(|at| script.with_axis(THROTTLE_PEDAL, at).throttle), [0, 255]);
}

#[test]
fn two_pedals_on_one_axis_and_pedals_with_their_own_plug_both_work() {
    let mut script = Script::with(wheel());
    script.bind(Control::SteerLeft, &moves(PadAxis::StickX, &[0.0, -0.5, -1.0, 0.0]));
    script.other_pad(1, PadEvent::Connected(Model::new("Pedals", [1, 2], DeviceKind::Wheel, false)));
    for (control, end) in [(Control::Throttle, 1.0), (Control::Brake, -1.0)] {
        let rebinding = Rebinding::of(Source::Pad(PadId(1)), control, 0);
        assert_eq!(
            script.rebind(rebinding, &[&moves(PadAxis::StickX, &[0.02 * end, end, 0.0])]),
            Some(Outcome::Done)
        );
    }
    script.other_pad(1, PadEvent::Axis(PadAxis::StickX, -1.0));
    script.with_axis(PadAxis::StickX, 1.0);
    assert_eq!(
        script.controls.of(Source::Pad(PadId(0))).input(),
        Input { steer: 127, brake: 255, ..Input::default() }
    );
    assert_eq!(Seating::default().free(&script.controls), [Holding::Pad(PadId(0)), Holding::Keyboard]);
}

#[test]
fn a_stick_that_rests_off_centre_is_centred_there_and_still_reaches_full_lock() {
    let mut script = Script::with(Model::gamepad());
    script.pad(PadEvent::Axis(PadAxis::RightStickX, 0.15));
    script.bind(Control::SteerLeft, &moves(PadAxis::RightStickX, &[-0.4, -1.0, 0.0, 0.15]));
    assert_eq!(
        script.slots(Control::SteerRight),
        [(Legend::RightStick, Some('→')), (Legend::sign("→"), None)]
    );
    let steer = [0.15, 0.28, -0.02, -1.0, 1.0].map(|at| script.with_axis(PadAxis::RightStickX, at).steer);
    assert_eq!(steer, [0, 0, 0, -127, 127]);
}

#[test]
fn what_was_held_to_reach_the_binding_is_not_bound() {
    let mut script = Script::with(Model::gamepad());
    script.pad(PadEvent::Axis(PadAxis::StickY, -1.0));
    script.pad(PadEvent::Button(PadButton::South, true));
    let mut events = vec![PadEvent::Button(PadButton::South, false)];
    events.extend(moves(PadAxis::StickY, &[-0.6, -0.2, 0.0]));
    events.extend(tap(PadButton::Other(9)));
    script.bind(Control::Reset, &events);
    assert_eq!(script.slots(Control::Reset), [(Legend::NumberedButton(9), None)]);
}

#[test]
fn a_trigger_that_also_clicks_is_bound_as_an_axis_and_a_switch_as_one_the_right_way_round() {
    let mut script = Script::with(Model::gamepad());
    let [down, up] = tap(PadButton::Other(312));
    let events = [
        vec![down],
        moves(PadAxis::LeftTrigger, &[0.3, 1.0, 0.2]),
        vec![up],
        moves(PadAxis::LeftTrigger, &[0.0]),
    ];
    assert_eq!(script.bind(Control::Throttle, &events.concat()), Some(Outcome::Swapped(Control::Brake)));
    assert_eq!(
        [Control::Throttle, Control::Brake].map(|control| script.slots(control)),
        ["LT", "RT"].map(|sign| [(Legend::sign(sign), None)])
    );

    script.bind(Control::ShiftUp, &moves(PadAxis::Other(16), &[1.0, 0.0]));
    let shifts =
        [1.0, 0.0].map(|at| script.with_axis(PadAxis::Other(16), at).buttons.contains(Buttons::SHIFT_UP));
    assert_eq!(shifts, [true, false]);
}

#[test]
fn waiting_or_unplugging_ends_a_binding_and_changes_nothing() {
    for unplugged in [false, true] {
        let mut script = Script::with(Model::gamepad());
        let (mut rebinding, mut bindings) = (Rebinding::set_up(Source::Pad(PadId(0))), Bindings::default());
        rebinding.update(&script.controls, &mut bindings, script.now);
        script.pad(if unplugged { PadEvent::Disconnected } else { PadEvent::Axis(PadAxis::StickX, 0.1) });
        script.frame_after(if unplugged { 16 } else { 8000 });
        rebinding.update(&script.controls, &mut bindings, script.now);
        assert_eq!((rebinding.control(), bindings), (None, Bindings::default()));
    }
}

#[test]
fn a_gamepad_cannot_be_left_unable_to_work_the_menus() {
    let (model, mut bindings) = (Model::gamepad(), Bindings::default());
    let south = PadInput::Button { button: PadButton::South };
    let needed = Outcome::Needed(Control::MenuSelect);
    assert_eq!(bindings.clear(&Layout::Pad(model.clone()), Control::MenuSelect, 0), needed);
    assert_eq!(bindings.bind(&model, Control::MenuNext, 1, south), needed);
    assert_eq!(bindings.bind(&model, Control::FullScreen, 0, south), needed);
    assert_eq!(bindings, Bindings::default());
    assert_eq!(bindings.bind(&model, Control::MenuBack, 0, south), Outcome::Swapped(Control::MenuSelect));
    assert_eq!(bindings.inputs(&model, Control::Handbrake)[0], south, "driving is another matter");
}

/// No input does two things at once.
pub(super) fn assert_no_clash(bindings: &Bindings) {
    let model = Model::gamepad();
    for (a, b) in Control::all().flat_map(|a| Control::all().map(move |b| (a, b))) {
        let shared =
            |first, second| bindings.keys(first, a).iter().any(|key| bindings.keys(second, b).contains(key));
        assert!(!shared(KeySet::Left, KeySet::Right), "{a:?} and {b:?}");
        if a != b && a.clashes_with(b) {
            assert!(KeySet::ALL.iter().all(|&set| !shared(set, set)), "{a:?} and {b:?}");
            let is_for_all = !a.group().is_personal();
            assert!(
                !is_for_all || !shared(KeySet::Whole, KeySet::Left) && !shared(KeySet::Whole, KeySet::Right),
                "{a:?} and {b:?}"
            );
            let others = bindings.inputs(&model, b);
            assert!(
                !bindings
                    .inputs(&model, a)
                    .iter()
                    .any(|input| others.iter().any(|other| input.overlaps(*other))),
                "{a:?} and {b:?}"
            );
        }
    }
}

#[test]
fn whatever_is_bound_no_input_does_two_things_and_all_of_it_is_stored() {
    let (model, mut bindings) = (Model::gamepad(), Bindings::default());
    assert_no_clash(&bindings);
    let mut random = fastrand::Rng::with_seed(1);
    let keys = [KeyCode::KeyW, KeyCode::KeyT, KeyCode::ArrowUp, KeyCode::Space, KeyCode::KeyP, KeyCode::KeyL];
    let inputs: Vec<_> = Control::all().flat_map(|control| bindings.inputs(&model, control)).collect();
    for _ in 0..150 {
        let set = KeySet::ALL[random.usize(..3)];
        let controls = [Group::Driving, Group::Extras, Group::Game]
            .map(|group| Layout::Keys(set).controls(group))
            .concat();
        let key = Key::new(keys[random.usize(..keys.len())]).unwrap();
        bindings.bind_key(set, random.choice(controls).unwrap(), random.usize(..SLOTS), key);
        let control = random.choice(Control::all().collect::<Vec<_>>()).unwrap();
        bindings.bind(&model, control, random.usize(..SLOTS), inputs[random.usize(..inputs.len())]);
        assert_no_clash(&bindings);
    }
    assert!(
        Control::all().all(|control| !control.is_vital() || !bindings.inputs(&model, control).is_empty())
    );
    assert_eq!(toml::from_str(&toml::to_string(&bindings).unwrap()), Ok(bindings));
}

#[test]
fn going_back_to_the_defaults_takes_their_keys_back() {
    let cases = [
        (KeySet::Left, Control::Camera, KeyCode::KeyP, KeySet::Whole),
        (KeySet::Whole, Control::Pause, KeyCode::KeyL, KeySet::Right),
    ];
    for (set, control, key, robbed) in cases {
        let mut bindings = Bindings::default();
        bindings.bind_key(set, control, 0, Key(key));
        bindings.reset(&Layout::Keys(robbed));
        assert_no_clash(&bindings);
        bindings.reset(&Layout::Keys(set));
        assert_eq!(bindings, Bindings::default());
    }
}

#[test]
fn the_bindings_of_format_1_still_drive() {
    #[derive(serde::Deserialize)]
    struct Settings {
        controls: Bindings,
    }
    let settings: Settings =
        toml::from_str(include_str!("../../../app/src/settings/samples/settings-1.toml")).unwrap();
    let mut script = Script::with(wheel());
    script.controls.set_bindings(&settings.controls);
    script.controls.key(KeyCode::Numpad0, true);
    script.pad(PadEvent::Button(PadButton::Other(65828), true));
    script.pad(PadEvent::Axis(PadAxis::Other(196610), 0.5));
    let input = script.with_axis(PadAxis::StickX, -0.32);
    assert_eq!(
        input,
        Input { steer: -127, throttle: 64, brake: 0, buttons: Buttons::HANDBRAKE | Buttons::SHIFT_UP }
    );
    assert_eq!(settings.controls.keys(KeySet::Whole, Control::LookBack), []);
    assert_eq!(settings.controls.keys(KeySet::Left, Control::LookBack), [Key(KeyCode::KeyZ)]);
    assert_eq!(settings.controls.keys(KeySet::Right, Control::Reset), [Key(KeyCode::End)]);
    let feel = settings.controls.feel(&wheel());
    let [throttle, brake] = [Analogue::Throttle, Analogue::Brake].map(|pedal| feel.response(pedal));
    assert_eq!((feel.rumble, throttle.dead_zone, brake.curve), (40, 3, 150));
}
