//! The Controls tab, and the rest of what the settings do to keys, pads and the screen.

use hairpin_input::{Analogue, Bindings, DeviceKind, Model, PadAxis};

use super::*;

impl Game {
    fn open_controls(&mut self) {
        self.click("Settings");
        self.click_at("Section", 0.95);
    }

    fn value(&self, label: &str) -> String {
        self.control(label).unwrap().value().unwrap()
    }

    /// Moves an axis through these positions, and waits for it to be bound.
    fn sweep(&mut self, axis: PadAxis, positions: &[f32]) {
        let before = self.flow().settings().controls.clone();
        positions.iter().for_each(|&position| self.pad_event(0, PadEvent::Axis(axis, position)));
        self.until("the binding", |game| game.flow().settings().controls != before);
    }
}

#[test]
fn a_key_is_rebound_cleared_and_remembered() {
    let mut game = Game::new();
    game.open_controls();
    game.click("Handbrake");
    game.read("Press the key");
    game.press(Key::Escape);
    assert_eq!((game.flow().screen(), game.value("Handbrake")), ("settings", "Space".into()));

    game.click("Handbrake");
    game.tap_key(KeyCode::KeyR);
    game.read("Taken from “Back on track”");
    assert_eq!(game.value("Back on track"), "Not set", "Space is still the hop's");
    assert_eq!(focused(&game.harness).as_deref(), Some("Handbrake"));
    game.click("Gear up");
    game.tap_key(KeyCode::KeyQ);
    game.read("Swapped with “Gear down”");
    assert_eq!(game.value("Gear down"), "E");
    game.press_on("Throttle, second", Key::Delete);
    game.click("Keyboard, right");
    game.click("Camera, second");
    game.tap_key(KeyCode::F11);
    game.read("Taken from “Full screen”");
    assert!(!game.flow().settings().video.full_screen, "the key was only being named");

    let mut game = game.restart();
    [KeyCode::KeyR, KeyCode::ArrowUp].into_iter().for_each(|key| game.harness.state_mut().1.key(key, true));
    let input = game.harness.state().1.of(hairpin_input::Source::Everything).input();
    assert!(input.buttons.contains(hairpin_sim::Buttons::HANDBRAKE) && input.throttle == 0);
    game.open_controls();
    game.click("Defaults");
    game.click("Yes");
    assert_eq!(game.value("Handbrake"), "Space");
}

#[test]
fn a_gamepad_alone_rebinds_a_button_and_sets_its_dead_zone_and_rumble() {
    use PadButton::*;
    let mut game = Game::new();
    game.pad_event(0, PadEvent::Connected(Model::gamepad()));
    let go = |game: &mut Game, by, label: &str| {
        for _ in 0..60 {
            if focused(&game.harness).as_deref() == Some(label) {
                return;
            }
            game.tap(0, &[by]);
        }
        panic!("never reached {label}");
    };
    go(&mut game, Down, "Settings");
    game.tap(0, &[South, Left, Left]);
    go(&mut game, RightBumper, "Camera");
    game.tap(0, &[South, East]);
    assert_eq!(game.flow().screen(), "settings", "that B was a binding, and did not go back");
    assert_eq!([game.value("Camera"), game.value("Look back")], ["B", "Right stick ↓"]);
    game.tap(0, &[West]);
    assert_eq!(game.value("Camera"), "Not set");

    go(&mut game, RightBumper, "Type");
    game.tap(0, &[Right]);
    assert_eq!([game.value("Type"), game.value("Throttle")], ["Wheel or pedals", "Not set"]);
    game.tap(0, &[Right]);
    assert_eq!([game.value("Type"), game.value("Throttle")], ["Gamepad", "RT"]);

    go(&mut game, RightBumper, "Dead zone");
    game.tap(0, &[Right, Right]);
    go(&mut game, Down, "Rumble");
    let (flow, controls) = game.harness.state_mut();
    assert_eq!(flow.rumbles(controls), []);
    controls.pad(PadId(0), PadEvent::Button(Left, true), now());
    controls.pad(PadId(0), PadEvent::Button(Left, false), now());
    game.harness.run_steps(2);
    let (flow, controls) = game.harness.state();
    assert_eq!(flow.rumbles(controls)[0].1.heavy, 0.6, "the new strength is felt");
    assert_eq!(flow.settings().controls.feel(&Model::gamepad()).response(Analogue::Steering).dead_zone, 20);
    game.tap(0, &[East]);
    assert_eq!(game.flow().screen(), "menu");
}

#[test]
fn a_gamepad_alone_chats_in_a_race_or_thinks_better_of_it() {
    use PadButton::*;
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&address);
    game.reach("lobby");
    host.command(Command::Start);
    game.until("the race", |game| {
        host.command(Command::Loaded);
        game.flow().screen() == "race"
    });
    game.tap(0, &[LeftStick, East]);
    assert!(game.flow().is_driving());
    game.tap(0, &[LeftStick, South, Down, South, Up, LeftBumper, South]);
    wait("the line", || host.view().chat.iter().any(|line| line.to_string().ends_with(": a")));
    assert!(game.flow().is_driving());
}

#[test]
fn a_new_wheel_is_pointed_to_its_calibration_and_walked_through_it() {
    let mut game = Game::new();
    game.pad_event(
        0,
        PadEvent::Connected(Model::new("Racing Wheel", [1133, 49743], DeviceKind::Wheel, true)),
    );
    game.read("Calibrate it in Settings");
    game.open_controls();
    game.click("Racing Wheel");
    game.click("Calibrate");
    game.read("Steer left as far");
    game.sweep(PadAxis::StickX, &[-0.02, -0.5, 0.0]);
    game.read("Steer right as far");
    game.sweep(PadAxis::StickX, &[0.4, 0.0]);
    game.sweep(PadAxis::Other(2), &[0.9, -1.0, 1.0]);
    game.sweep(PadAxis::Other(5), &[0.9, -1.0, 1.0]);
    assert_eq!(game.flow().listens_to(), None);
    assert_eq!(["Steer right", "Throttle"].map(|label| game.value(label)), ["Axis X +", "Axis 2"]);
    game.pad_event(0, PadEvent::Axis(PadAxis::StickX, 0.1));
    game.read("25%");

    game.pad_event(0, PadEvent::Disconnected);
    assert_eq!(game.value("Throttle"), "W", "the keyboard takes its place");
    assert_ne!(game.restart().flow().settings().controls, Bindings::default());
}

#[test]
fn bound_keys_pause_restart_and_go_full_screen_and_only_a_running_race_keeps_the_screen_lit() {
    let mut game = Game::new();
    game.tap_key(KeyCode::F11);
    game.tap_key(KeyCode::KeyP);
    assert_eq!((game.flow().screen(), game.flow().settings().video.full_screen), ("menu", true));
    assert!(!game.flow().activity().shows_a_race());
    game.click("Solo race");
    game.click("Start race");
    game.reach("race");
    assert!(game.flow().activity().shows_a_race());

    let first = game.shot().info.clone();
    game.tap_key(KeyCode::Backspace);
    game.until("another race", |game| {
        game.view().race.as_ref().is_some_and(|info| !Arc::ptr_eq(info, &first))
    });
    game.reach("race");
    game.tap_key(KeyCode::KeyP);
    assert_eq!((game.flow().screen(), game.flow().activity().shows_a_race()), ("pause", false));
}

#[test]
fn name_colour_and_interface_scale_apply_at_once() {
    let mut game = Game::new();
    game.click("Solo race");
    game.click("Start race");
    game.reach("race");
    game.press(Key::Escape);
    game.click("Settings");
    game.click_at("Section", 0.05);
    game.enter("Name", "Zoë");
    game.click_at("Colour", 0.95);
    game.click_at("Section", 0.44);
    game.press_on("Interface scale", Key::ArrowLeft);
    assert_eq!(game.flow().interface_scale(), 0.9);
    game.press(Key::ArrowRight);
    game.press(Key::ArrowRight);
    assert_eq!(game.flow().interface_scale(), 1.0, "a menu has no room to grow");
    game.press(Key::Escape);
    game.press(Key::Escape);
    assert_eq!(game.flow().interface_scale(), 1.1);
    game.until("the room hear of it", |game| {
        game.view().me().is_some_and(|me| me.name == "Zoë" && me.colour == Colour::PALETTE[15])
    });
}

#[test]
fn guests_race_on_while_the_hosts_window_is_blocked_and_nothing_hurries_afterwards() {
    const BLOCKED_TICKS: u32 = 15 * hairpin_sim::TICK_RATE;
    let mut game = Game::new();
    game.harness.state_mut().0.settings_mut().hosted.ai_cars = 0;
    let guest = Room::join(config("Brice"), &game.host());
    game.read("Brice joined");
    game.click("Start race");
    game.until("the race", |game| {
        guest.command(Command::Loaded);
        game.flow().screen() == "race" && guest.frame(now()).is_some()
    });

    let guests_tick = || guest.frame(now()).unwrap().tick.0;
    let blocked_at = guests_tick();
    wait("the guest race on", || {
        assert_eq!(guest.view().connection, hairpin_room::Connection::Good);
        guests_tick() > blocked_at + BLOCKED_TICKS
    });
    game.harness.step();
    let caught_up = game.shot().frame.tick.0;
    assert!(
        caught_up > blocked_at + BLOCKED_TICKS - 60,
        "its first frame is of the present, not {caught_up}"
    );
}
