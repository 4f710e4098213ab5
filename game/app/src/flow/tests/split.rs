//! Several people at one window.

use hairpin_input::{Model, PadAxis};
use hairpin_room::Seat;

use super::*;

impl Game {
    /// Whether each seat's engine is being given throttle.
    fn throttles(&self) -> Vec<bool> {
        let backdrop = self.flow().backdrop();
        let own = backdrop.shots().iter().take(self.view().own_cars.len());
        own.map(|shot| shot.frame.cars[shot.followed.index()].throttle > 0.1).collect()
    }

    pub(super) fn hold(&mut self, key: KeyCode, pressed: bool) {
        self.harness.state_mut().1.key(key, pressed);
    }

    fn cameras(&self) -> Vec<CameraMode> {
        self.flow().backdrop().shots().iter().map(|shot| shot.mode).collect()
    }
}

#[test]
fn two_at_one_keyboard_each_have_their_own_name_car_camera_and_keys() {
    let mut game = Game::new();
    game.harness.state_mut().0.settings_mut().solo.own_cars = true;
    game.click("Solo race");
    game.enter("Name", "Ada");
    game.click("Split screen");
    assert_eq!(focused(&game.harness).as_deref(), Some("Add player"));
    game.click("Add player");
    game.read("Keyboard, right");
    game.enter("Name", "Brice");
    game.click_at("Car", 0.95);
    game.press_on("Aids", Key::ArrowLeft);
    game.press_on("Views", Key::ArrowRight);
    game.click("Done");
    game.click("Start race");
    game.reach("race");

    let Backdrop::Split(panes, shots) = game.flow().backdrop() else { panic!("the screen is not split") };
    let entrants: Vec<_> = shots.iter().map(|shot| &shot.info.entrants[shot.followed.index()]).collect();
    let cars: Vec<_> = entrants.iter().map(|entrant| (&*entrant.name, &*entrant.model_id)).collect();
    assert_eq!((panes.side_by_side, cars), (true, vec![("Ada", "roadster"), ("Brice", "gt")]));
    assert_ne!(entrants[0].colour, entrants[1].colour);
    let dials: Vec<_> = game
        .harness
        .query_all_by_label("km/h")
        .map(|dial| dial.rect().min.x > theme::CANVAS.x / 2.0)
        .collect();
    assert!(dials.len() == 2 && dials[0] != dials[1], "a HUD in each half");

    game.tap_key(KeyCode::KeyK);
    game.tap_key(KeyCode::Backspace);
    assert_eq!(game.cameras(), [CameraMode::Chase, CameraMode::Bonnet]);
    game.hold(KeyCode::ArrowUp, true);
    game.until("the second car go", |game| game.throttles() == [false, true]);
    game.hold(KeyCode::ArrowUp, false);
    game.hold(KeyCode::KeyW, true);
    game.until("the first car go", |game| game.throttles() == [true, false]);
    game.press(Key::Escape);
    let titles = ["Ada", "Brice"].map(|name| game.harness.get_by_label(name).rect().min.x);
    assert!(titles[0] < titles[1], "the pause menu has each one's controls");

    let game = game.restart();
    let second = game.cx().player.driver_in(Seat(1));
    assert_eq!((&*second.name, second.aids), ("Brice", Aids::BEGINNER));
    assert_eq!(game.flow().settings().driver.aids, Aids::STANDARD);
}

#[test]
fn gamepads_join_by_a_press_and_one_that_is_pulled_out_pauses_the_race_until_it_is_back() {
    let mut game = Game::new();
    (0..4).for_each(|pad| game.pad_event(pad, PadEvent::Connected(Model::gamepad())));
    game.click("Solo race");
    game.reach("lobby");
    game.control("Split screen").unwrap().focus();
    game.harness.run_steps(2);
    for pad in [0, 3, 1, 2] {
        game.tap(pad, &[PadButton::South]);
    }
    game.read("4 players");
    assert!(game.control("Add player").is_none());
    game.tap_key(KeyCode::KeyL);
    game.enter("Name", "Last");
    game.tap(3, &[PadButton::Down]);
    assert_eq!(
        game.control("Name").unwrap().value().as_deref(),
        Some("Player 2"),
        "a pad turns to its own driver"
    );
    game.click("Remove player");
    game.click("Done");
    game.read("Player 3  ·  Last");
    game.click("Start race");
    game.reach("race");
    assert_eq!(game.cameras(), [CameraMode::Chase, CameraMode::Chase, CameraMode::Chase, CameraMode::Tv]);
    game.read("Leader: ");

    game.pad_event(2, PadEvent::Axis(PadAxis::RightTrigger, 1.0));
    game.until("the third car go", |game| game.throttles() == [false, false, true]);
    game.pad_event(3, PadEvent::Disconnected);
    assert_eq!(game.flow().screen(), "race", "nobody had that one");
    game.pad_event(2, PadEvent::Disconnected);
    game.click("Resume");
    game.read("Plug the gamepad in again");
    game.until("it lift", |game| game.throttles() == [false; 3]);
    game.pad_event(9, PadEvent::Connected(Model::gamepad()));
    game.pad_event(9, PadEvent::Axis(PadAxis::RightTrigger, 1.0));
    game.until("it go again", |game| game.throttles() == [false, false, true]);
}

#[test]
fn two_at_one_window_are_guests_of_a_network_race() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&address);
    game.click("Split screen");
    game.click("Add player");
    game.click("Done");
    game.read("3 players");
    wait("the host see both", || host.view().people().any(|person| person.name == "Player 2"));

    host.command(Command::Start);
    game.until("the race", |game| {
        host.command(Command::Loaded);
        game.flow().screen() == "race"
    });
    let second = game.view().own_cars[1];
    game.hold(KeyCode::ArrowUp, true);
    game.tap_key(KeyCode::KeyT);
    assert!(game.flow().is_driving(), "no chat takes the keys from the other driver");
    game.until("the host see the second car go, alone", |_| {
        let cars = host.frame(now()).map(|frame| frame.cars).unwrap_or_default();
        cars.iter().filter(|car| car.throttle > 0.1).map(|car| car.id).eq([second])
    });
    host.command(Command::EndRace);
    game.read("No points");
}

#[test]
fn each_of_two_at_one_window_sets_a_record_of_their_own() {
    let mut game = Game::new().with_its_folder();
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.solo.laps, settings.solo.ai_cars, settings.solo.collisions) = (1, 0, false);
    (settings.driver.aids, settings.split.player[0].driver.aids) = (Aids::BEGINNER, Aids::BEGINNER);
    ["Solo race", "Split screen", "Add player", "Done", "Start race"]
        .into_iter()
        .for_each(|label| game.click(label));
    game.reach("race");
    [KeyCode::KeyW, KeyCode::ArrowUp].into_iter().for_each(|key| game.hold(key, true));
    game.read("At this screen");
    assert_eq!(game.harness.query_all_by_label("Your first record here").count(), 2);
    let rows = &game.view().results.as_ref().unwrap().rows;
    let lap_of =
        |car: &_| rows.iter().find(|row| row.standing.car == *car).unwrap().standing.best_lap.unwrap();
    let laps: Vec<_> = game.view().own_cars.iter().map(lap_of).collect();
    assert_ne!(laps[0], laps[1]);

    let mut game = game.restart().with_its_folder();
    game.until("the replays", |game| game.cx().player.replays.files.is_some());
    let (player, course) = (&game.cx().player, Course::of(&crate::replay_store::tests::test_course()));
    for (holder, lap) in player.holders(2).iter().zip(laps) {
        assert_eq!(player.records.value.best(holder, &course), Some(lap));
        assert_eq!(player.replays.find_lap(&course, lap).map(|(_, ghost)| ghost.time()), Some(lap));
    }
}
