//! Time trial and replays.

use std::path::PathBuf;

use hairpin_room::{Replay, TrackChoice};
use hairpin_sim::Millis;

use super::*;
use crate::replay_store::tests::{LAP, lap_time as friends_lap, test_course};

impl Game {
    pub(super) fn with_its_folder(mut self) -> Self {
        self.harness.state_mut().0.cx.use_folder(self.home.path());
        self
    }

    /// Someone whom the throttle alone takes round the track.
    pub(super) fn beginner() -> Self {
        let mut game = Self::new().with_its_folder();
        game.harness.state_mut().0.settings_mut().driver.aids = Aids::BEGINNER;
        game
    }

    fn start_trial(&mut self) {
        self.click("Time trial");
        self.click("Start");
        self.reach("race");
        self.harness.state_mut().1.key(KeyCode::KeyW, true);
    }

    /// Runs the race without drawing the screens until something holds.
    pub(super) fn hurry_until(&mut self, what: &str, done: impl Fn(&Shot) -> bool) {
        for tenths in 0.. {
            assert!(tenths < 900, "never saw {what}");
            let (flow, controls) = self.harness.state_mut();
            clock().advance(Duration::from_millis(100));
            with_frame(flow, controls, &[], Flow::update);
            if done(&self.shot()) {
                break;
            }
        }
        self.harness.run_steps(2);
    }

    pub(super) fn drive_a_lap(&mut self) -> Millis {
        let lap = self.shot().frame.progress[0].lap;
        self.hurry_until("the line", |shot| shot.frame.progress[0].lap > lap);
        self.shot().frame.progress[0].last_lap.unwrap()
    }

    pub(super) fn saved(&mut self, count: usize) -> Vec<PathBuf> {
        let listed = |game: &Self| game.cx().player.replays.files.clone();
        self.until("the replays", |game| listed(game).is_some_and(|replays| replays.len() == count));
        listed(self).into_iter().flatten().map(|replay| replay.path).collect()
    }

    fn with_friends_replay(&self, edit: impl FnOnce(&mut Vec<u8>)) -> PathBuf {
        let (path, mut bytes) = (self.home.path().join("replays/brice.hairpin"), LAP.clone());
        edit(&mut bytes);
        hairpin_storage::write_atomically(&path, &bytes).unwrap();
        path
    }

    pub(super) fn ghost_is_drawn(&self) -> bool {
        self.shot().frame.cars.get(1).is_some_and(|car| car.ghost && !car.retired)
    }
}

#[test]
fn a_trial_lap_is_the_same_in_the_hud_the_laps_the_record_the_replay_and_the_next_days_ghost() {
    let mut game = Game::beginner();
    game.start_trial();
    game.read("Run-up");
    let lap = game.drive_a_lap();
    let time = lap.to_string();
    assert!(shows(&game.harness, &format!("New record  {time}")) && shows(&game.harness, "S3"));
    game.hurry_until("the ghost", |shot| !shot.frame.cars[1].retired);

    let info = game.shot().info.clone();
    game.tap_key(KeyCode::Backspace);
    assert!(Arc::ptr_eq(game.shot().info, &info) && game.flow().is_driving(), "nothing is loaded again");
    assert!(game.shot().frame.progress[0].lap_time == Millis(0) && !game.ghost_is_drawn());
    game.hurry_until("the held throttle work", |shot| shot.frame.cars[0].speed() > 5.0);

    game.press(Key::Escape);
    assert!(shows(&game.harness, &time) && shows(&game.harness, "Best"));
    let paused_at = game.shot().frame.seconds;
    game.click("Settings");
    game.press(Key::Escape);
    assert_eq!((game.flow().screen(), game.shot().frame.seconds), ("pause", paused_at));
    game.click("Leave");

    let mut game = game.restart().with_its_folder();
    assert_eq!(game.cx().player.records.value.own_best(&Course::of(&test_course())), Some(lap));
    let replay = Replay::open(&game.saved(1)[0]).unwrap();
    assert_eq!(replay.verify().unwrap().rows[0].standing.best_lap, Some(lap));
    game.click("Replays");
    game.read("Record");
    game.click("Watch");
    game.reach("replay");
    game.hurry_until("the lap", |shot| shot.frame.progress[0].lap == 2);
    assert!(shows(&game.harness, &format!("Best lap  {time}")));
    (0..2).for_each(|_| game.press(Key::Escape));

    game.start_trial();
    game.hurry_until("the line", |shot| shot.frame.progress[0].lap_time > Millis(500));
    assert!(game.ghost_is_drawn() && shows(&game.harness, "Your best") && shows(&game.harness, &time));
}

#[test]
fn a_race_is_recorded_with_the_times_of_its_results_and_is_watched_from_them() {
    let mut game = Game::beginner();
    let solo = &mut game.harness.state_mut().0.settings_mut().solo;
    (solo.laps, solo.ai_cars) = (1, 0);
    game.click("Solo race");
    game.click("Start race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.reach("results");
    let lap = game.view().results.as_ref().unwrap().rows[0].standing.best_lap;
    let replay = Replay::open(&game.saved(1)[0]).unwrap();
    assert_eq!(replay.summary().standings[0].best_lap(), lap);
    assert_eq!(game.cx().player.records.value.own_best(&Course::of(&test_course())), lap);

    game.click("Watch replay");
    game.read("Verified");
    assert!(Arc::ptr_eq(game.shot().info, game.view().race.as_ref().unwrap()), "the scene is the race's own");
    game.click_at("Timeline", 0.99);
    assert!(shows(&game.harness, &lap.unwrap().to_string()) && shows(&game.harness, "Winner"));
    game.click("Back");
    game.reach("results");
}

#[test]
fn a_guest_who_leaves_keeps_the_race_so_far_and_can_follow_any_car_in_it() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new().with_its_folder();
    game.join(&address);
    game.reach("lobby");
    host.command(Command::Start);
    load(&host);
    game.reach("race");
    wait("six seconds of it", || {
        host.frame(now()).is_some_and(|frame| frame.progress[0].race_time > Millis(6000))
    });
    game.until("them here", |game| game.shot().frame.progress[0].race_time > Millis(6000));
    game.press(Key::Escape);
    game.click("Leave race");

    game.click("Replays");
    game.read("Unfinished");
    game.click("Watch");
    game.read("Verified");
    let name = |game: &Game| game.shot().info.entrants[game.shot().followed.index()].name.clone();
    assert_ne!(name(&game), "Brice", "it opens on the player's own car");
    game.press_on("Driver", Key::ArrowRight);
    assert_eq!(game.control("Driver").unwrap().value().as_deref(), Some("Auto"));
    game.press(Key::ArrowRight);
    assert_eq!(name(&game), "Brice");
}

#[test]
fn the_list_follows_the_keys_and_a_click_but_not_a_passing_mouse() {
    let mut game = Game::new().with_its_folder();
    game.with_friends_replay(|_| {});
    std::fs::write(game.home.path().join("replays/future.hairpin"), "Hairpin replay 9\n").unwrap();
    game.click("Replays");
    game.read("Cannot be read");
    let is_on_the_second = |game: &Game| shows(&game.harness, "it is from a newer version");
    game.press_on("Replay 1", Key::ArrowDown);
    assert!(is_on_the_second(&game) && game.control("Watch").is_none());

    let over = game.control("Replay 1").unwrap().rect().center();
    for nudge in [0.0, 5.0] {
        game.harness.event(Event::PointerMoved(over + vec2(nudge, 0.0)));
        game.harness.run_steps(2);
    }
    assert!(is_on_the_second(&game) && focused(&game.harness).as_deref() == Some("Replay 1"));
    game.click("Replay 1");
    assert!(!is_on_the_second(&game) && game.flow().screen() == "replays");
    game.click("Replay 1");
    game.reach("replay");
}

#[test]
fn the_viewer_pauses_scrubs_both_ways_changes_camera_and_takes_a_picture() {
    let mut game = Game::new().with_its_folder();
    game.with_friends_replay(|_| {});
    game.click("Replays");
    game.click("Watch");
    game.click("Pause");
    let seconds = |game: &Game| game.shot().frame.seconds;
    game.click_at("Timeline", 0.6);
    let later = seconds(&game);
    game.click_at("Timeline", 0.3);
    let earlier = seconds(&game);
    assert!(later > earlier + 2.0 && earlier > 2.0, "{later}, {earlier}");
    game.press(Key::ArrowLeft);
    assert!((earlier - 0.1 - seconds(&game)).abs() < 1e-6, "a paused replay moves in small steps");

    (0..5).for_each(|_| game.press_on("Speed", Key::ArrowLeft));
    game.click("Play");
    game.hurry_until("it run backwards", |shot| shot.frame.seconds < 0.02);
    assert!(game.control("Play").is_some(), "it stops at its start");

    game.press_on("Camera", Key::ArrowLeft);
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    assert_eq!((game.shot().mode, game.shot().controls.movement.z), (CameraMode::Free, 0.0));
    game.click("Fly");
    assert_eq!(game.shot().controls.movement.z, 1.0);
    game.press(Key::Escape);

    game.click("Picture");
    let picture = hairpin_render::Picture { width: 1, height: 1, rgba: vec![9; 4] };
    game.harness.state_mut().0.photograph(|_| Ok(picture));
    game.read("Saved ");
    assert_eq!(std::fs::read_dir(game.home.path().join("pictures")).unwrap().count(), 1);
}

#[test]
fn a_gamepad_alone_keeps_watches_races_and_deletes_a_replay() {
    use MenuKey::*;
    let mut game = Game::new().with_its_folder();
    let file = game.with_friends_replay(|_| {});
    let select = |game: &mut Game, label: &str| {
        game.until(label, |game| game.control(label).is_some());
        for _ in 0..20 {
            if focused(&game.harness).as_deref() == Some(label) {
                return game.pad(&[Confirm]);
            }
            game.pad(&[Next]);
        }
        panic!("{label} cannot be reached");
    };
    select(&mut game, "Garage");
    select(&mut game, "Replays");
    select(&mut game, "Stop keeping");
    select(&mut game, "Keep");
    game.read("Kept");
    select(&mut game, "Replay 1");
    game.reach("replay");
    game.pad(&[Confirm]);
    let paused_at = game.shot().frame.seconds;
    game.pad(&[Right, Right, Left]);
    assert!((game.shot().frame.seconds - paused_at - 0.1).abs() < 1e-6);
    game.pad(&[Back]);

    select(&mut game, "Race the ghost");
    game.read(&format!("Brice's lap of {}", friends_lap()));
    select(&mut game, "Records");
    game.pad(&[Back]);
    select(&mut game, "Start");
    game.reach("race");
    game.pad(&[Back, Confirm, Pause]);
    select(&mut game, "Leave");
    select(&mut game, "Delete");
    select(&mut game, "Yes, delete");
    game.read("Every race, track day and time trial is recorded");
    assert!(!file.exists());
}

#[test]
fn a_dropped_replay_is_raced_as_a_ghost_and_an_edited_or_broken_one_is_told_of() {
    let mut game = Game::beginner();
    let drop_file = |game: &mut Game, edit: &dyn Fn(&mut Vec<u8>)| {
        let path = game.with_friends_replay(edit);
        game.harness.state_mut().0.open_file(&path);
    };
    drop_file(&mut game, &|bytes| bytes.truncate(2500));
    game.read("brice.hairpin: it is cut short");
    game.click("OK");

    drop_file(&mut game, &|bytes| {
        let key = b"\"wall_hits\":";
        let at = bytes.windows(key.len()).position(|window| window == key).unwrap();
        bytes[at + key.len()] = b'7';
    });
    game.read("Brice's replay has been edited");

    drop_file(&mut game, &|_| {});
    game.read("Brice's lap is verified");
    game.click("Start");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.hurry_until("the ghost", |shot| !shot.frame.cars[1].retired);
    assert!(game.ghost_is_drawn() && shows(&game.harness, &friends_lap().to_string()));
    assert_eq!(game.cx().player.records.value, Records::default(), "a friend's lap is no record of ours");
}

#[test]
fn the_table_shows_each_record_with_its_medal_and_leads_to_its_course() {
    let mut game = Game::new().with_its_folder();
    game.harness.state_mut().0.cx.player.records.value.offer_own(&Course::of(&test_course()), Millis(1234));
    game.click("Time trial");
    game.read("All four are yours");
    game.click("Records");
    game.read("1 Platinum");
    assert!(shows(&game.harness, "0:01.234"));
    assert_eq!(focused(&game.harness).as_deref(), Some("Test Oval, Wren"));
    game.click_at("Direction", 0.9);
    assert!(!shows(&game.harness, "0:01.234") && shows(&game.harness, "0 Platinum"));
    game.click("Test Oval, Condor GT");
    let course = game.trial_course();
    assert_eq!(
        (game.flow().screen(), course.direction, &*course.car.id()),
        ("trial", Direction::Reverse, "gt")
    );
}

#[test]
fn a_changed_track_is_swapped_in_while_driving_and_a_faulty_one_is_not() {
    let mut game = Game::new().with_its_folder();
    game.start_trial();
    let length = game.shot().info.track.road().length();
    let swap = |game: &mut Game, from: &str, to: &str| {
        let path = game.home.path().join("mine.toml");
        std::fs::write(&path, TEST_TRACK.source.replace(from, to)).unwrap();
        let track = TrackChoice::find(path.to_str().unwrap()).unwrap();
        game.harness.state_mut().0.cx.trial.as_mut().unwrap().course.track = track;
    };
    swap(&mut game, "radius = 26", "radius = 900");
    game.read("cannot be loaded");
    assert!(game.flow().is_driving() && *game.trial_course() == test_course());
    swap(&mut game, "34", "60");
    game.until("the longer track", |game| {
        game.flow().is_driving() && game.shot().info.track.road().length() > length + 50.0
    });
}

#[test]
fn a_record_reaches_the_disk_only_after_its_ghost_so_that_a_killed_game_leaves_both() {
    let mut game = Game::beginner();
    game.start_trial();
    let lap = game.drive_a_lap();
    // No faster lap must replace it while the disk is waited for.
    game.harness.state_mut().1.key(KeyCode::KeyW, false);
    let records = game.home.path().join("records.toml");
    game.until("the record", |_| records.exists());

    // What is on the disk now is what a kill would leave.
    let left = TempDir::new().unwrap();
    let recent = std::fs::read_dir(game.home.path().join("replays/recent")).unwrap();
    for file in recent.map(|file| file.unwrap().path()).chain([records]) {
        let copy = left.path().join(file.strip_prefix(game.home.path()).unwrap());
        hairpin_storage::write_atomically(&copy, &std::fs::read(file).unwrap()).unwrap();
    }
    let mut game = Game::in_home(left, Some(0)).with_its_folder();
    game.click("Replays");
    game.read("Cut short");
    game.click("Watch");
    game.read("Verified as far as it goes");
    (0..2).for_each(|_| game.press(Key::Escape));
    game.start_trial();
    game.hurry_until("the ghost", |shot| !shot.frame.cars[1].retired);
    assert!(shows(&game.harness, &lap.to_string()));
}

#[test]
fn a_try_is_watched_from_the_pause_before_it_has_a_lap() {
    let mut game = Game::beginner();
    game.start_trial();
    game.hurry_until("it move", |shot| shot.frame.cars[0].speed() > 5.0);
    game.press(Key::Escape);
    game.click("Watch replay");
    game.read("Verified");
}

#[test]
fn old_times_are_marked_listed_with_their_reasons_and_each_players_own() {
    let home = TempDir::new().unwrap();
    let records = include_str!("../../settings/samples/records-2.toml");
    std::fs::write(home.path().join("records.toml"), records).unwrap();
    let mut game = Game::in_home(home, Some(0));
    game.click("Time trial");
    game.click("Records");
    game.read("Old  0:55.100");
    assert!(shows(&game.harness, "Old  0:58.000") && !shows(&game.harness, "1:04.500"));
    game.click("Old times");
    let said =
        ["The physics has changed", "The car has changed", "The track has changed", "Our street, reverse"];
    assert!(said.iter().all(|words| shows(&game.harness, words)) && !shows(&game.harness, "1:01.234"));
    game.press(Key::Escape);
    game.press_on("Driver", Key::ArrowRight);
    assert!(shows(&game.harness, "1:04.500") && game.control("Old times").is_none());
}
