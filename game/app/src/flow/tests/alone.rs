use hairpin_room::OrVaried;
use hairpin_sim::{TimeOfDay, Weather};

use super::*;

#[test]
fn two_clicks_reach_the_grid_and_escape_pauses_and_resumes() {
    let mut game = Game::new();
    game.click("Solo race");
    game.click("Start race");
    game.reach("race");
    assert!(game.flow().is_driving());

    game.press(Key::Escape);
    game.until("the pause", |game| game.view().is_paused);
    assert!(!game.flow().is_driving());
    game.click("Settings");
    game.press(Key::Escape);
    assert_eq!(game.flow().screen(), "pause", "Escape goes back one screen");
    game.press(Key::Escape);
    game.until("the race go on", |game| !game.view().is_paused);

    game.harness.state_mut().0.interrupt();
    game.click("Leave race");
    game.reach("menu");
    game.click("Quit");
    assert!(game.cx().wants_to_quit);
}

#[test]
fn a_throttle_held_through_a_restart_drives_to_the_flag_and_sets_the_record() {
    let mut game = Game::new();
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.solo.laps, settings.solo.ai_cars, settings.driver.aids) = (1, 0, Aids::BEGINNER);
    game.click("Solo race");
    game.click("Start race");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.press(Key::Escape);
    game.click("Restart race");

    game.reach("results");
    let lap = game.view().results.as_ref().unwrap().rows[0].standing.best_lap.unwrap();
    game.read("You won");
    assert!(shows(&game.harness, &lap.to_string()));
    game.click("Change race");
    game.reach("lobby");

    let mut game = game.restart();
    let course = Course { track: TEST_TRACK.id.into(), reverse: false, car: "roadster".into(), wet: false };
    assert_eq!(game.cx().player.records.value.own_best(&course), Some(lap));
    assert!(game.flow().settings().learnt.has_raced);
    game.click("Solo race");
    game.read(&lap.to_string());
}

#[test]
fn what_is_chosen_in_the_lobby_reaches_the_room_and_is_remembered() {
    let mut game = Game::new();
    game.click("Solo race");
    game.enter("Name", "Zoë 山田");
    game.click_at("Car", 0.95);
    game.press_on("Colour", Key::ArrowRight);
    game.press_on("Aids", Key::ArrowLeft);
    game.click_at("Laps", 0.95);
    game.until("four laps", |game| game.view().options.laps == 4);
    game.press_on("Direction", Key::Enter);
    game.until("reverse", |game| game.view().options.direction == Direction::Reverse);
    game.until("the profile", |game| {
        game.view().me().is_some_and(|me| me.name == "Zoë 山田" && me.car == "gt")
    });
    let colour = game.view().me().unwrap().colour;
    assert_ne!(colour.0, Settings::default().driver.colour);

    let game = game.restart();
    let Settings { driver, solo, hosted, .. } = game.flow().settings();
    assert_eq!(
        (&*driver.name, &*driver.car, driver.colour, driver.aids),
        ("Zoë 山田", "gt", colour.0, Aids::BEGINNER)
    );
    assert_eq!((solo.laps, solo.reverse, hosted.laps), (4, true, 3));
}

#[test]
fn the_first_race_is_a_dry_day_the_next_is_not_and_a_wet_lap_is_a_record_of_its_own() {
    let mut game = Game::new();
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.solo.laps, settings.solo.ai_cars, settings.driver.aids) = (1, 0, Aids::BEGINNER);
    game.click("Solo race");
    game.until("the lobby", |game| game.view().options.time == OrVaried::Varied);
    let options = &game.view().options;
    assert_eq!((options.weather_due(), options.time_due()), (Weather::Dry, TimeOfDay::Day));
    for weather in [Weather::Dry, Weather::Rain] {
        game.click_at("Weather", 0.95);
        game.until("the weather", |game| game.view().options.weather == weather.into());
    }
    game.click("Start race");
    game.reach("race");
    assert_eq!(game.shot().frame.conditions.wetness, 1.0);
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.reach("results");
    let lap = game.view().results.as_ref().unwrap().rows[0].standing.best_lap;
    game.until("the next turn", |game| game.flow().settings().solo.turn == 1);

    let mut game = game.restart();
    let record = |wet| {
        let course = Course { track: TEST_TRACK.id.into(), reverse: false, car: "roadster".into(), wet };
        game.cx().player.records.value.own_best(&course)
    };
    assert!(lap.is_some() && [false, true].map(record) == [None, lap]);
    game.click("Solo race");
    game.until("a wet dusk", |game| {
        let options = &game.view().options;
        (options.weather_due(), options.time_due()) == (Weather::Rain, TimeOfDay::Dusk)
    });
}

#[test]
fn a_trial_is_driven_at_the_time_and_in_the_weather_that_were_chosen() {
    let mut game = Game::new();
    game.click("Time trial");
    game.click_at("Weather", 0.95);
    game.click_at("Time of day", 0.05);
    game.click("Start");
    game.reach("race");
    let conditions = game.shot().frame.conditions;
    assert_eq!((conditions.time, conditions.wetness), (TimeOfDay::Night, 1.0));
    let trial = game.restart().flow().settings().trial;
    assert!(trial.wet && trial.time == TimeOfDay::Night);
}

#[test]
fn settings_change_by_mouse_and_by_key() {
    let mut game = Game::new();
    game.click("Settings");
    game.click("ABS");
    assert_eq!(game.control("Aids").unwrap().value().as_deref(), Some("Custom"));
    game.click_at("Section", 0.5);
    game.press_on("Quality", Key::ArrowRight);
    game.press_on("Render scale", Key::ArrowLeft);
    game.click("Vsync");
    game.press_on("Section", Key::ArrowRight);
    game.click_at("Volume", 0.48);
    game.click("Back");
    game.reach("menu");

    let Settings { driver, video, sound, .. } = game.flow().settings();
    assert!(!driver.aids.abs && !video.vsync);
    assert_eq!((video.quality, video.render_scale, sound.master), (Preset::Fixed(Quality::Low), 95, 0));
}

#[test]
fn a_gamepad_alone_types_an_address_and_gets_to_the_grid() {
    use MenuKey::*;
    let mut game = Game::new();
    game.pad(&[Down, Down, Down, Confirm]);
    assert_eq!((game.flow().screen(), focused(&game.harness).as_deref()), ("join", Some("Address")));
    game.pad(&[Confirm, Confirm, Right, Confirm, Down, Confirm, Back]);
    assert_eq!(game.control("Address").unwrap().value().as_deref(), Some("12b"));

    game.pad(&[Back, Down, Confirm, Right, Confirm]);
    game.reach("lobby");
    game.pad(&[Confirm]);
    game.reach("race");
    game.pad(&[Back, Confirm]);
    assert_eq!(game.flow().screen(), "race", "those buttons look back and pull the handbrake");
    game.pad(&[Pause]);
    assert_eq!(game.flow().screen(), "pause");
}

#[test]
fn a_file_that_cannot_be_read_is_told_of_and_the_game_runs() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("records.toml"), "format = 7").unwrap();
    let mut game = Game::in_home(home, Some(0));
    game.read("newer version");
    game.click("OK");
    game.assert_the_menu_works();
}

#[test]
fn one_click_reaches_the_grid_with_the_last_choices() {
    let mut game = Game::new();
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.solo.laps, settings.view.braking_line) = (7, true);
    game.click("Quick race");
    game.reach("race");
    assert_eq!((game.shot().info.laps, game.shot().braking_line), (7, true));
}

#[test]
fn the_results_of_a_solo_race_lead_back_to_the_menu() {
    let mut game = Game::new();
    game.click("Quick race");
    game.reach("race");
    game.harness.state_mut().0.cx.command_room(Command::EndRace);
    game.click("Main menu");
    game.reach("menu");
}

#[test]
fn the_rules_dialog_reaches_the_race_and_is_remembered() {
    let mut game = Game::new();
    game.click("Solo race");
    game.click("More rules");
    game.click("Collisions");
    game.until("no collisions", |game| !game.view().options.collisions);
    game.press_on("Car class", Key::ArrowLeft);
    game.until("one class", |game| game.view().options.car.is_some());

    let mut game = game.restart();
    game.click("Quick race");
    game.reach("race");
    let (info, last) = (game.shot().info, hairpin_sim::built_in_cars().last().unwrap().id);
    assert!(!info.race.rules().collisions && info.entrants.iter().all(|car| car.model_id == last));
}

#[test]
fn a_championship_is_saved_after_a_round_and_ends_on_a_podium() {
    let mut game = Game::new();
    let saved = &mut game.harness.state_mut().0.settings_mut().championship;
    let test = hairpin_room::TrackChoice::built_in(TEST_TRACK.id).unwrap();
    let round = hairpin_room::Round::new(hairpin_room::Mode::Race, test, 1);
    saved.keep(&hairpin_room::Playlist::new(vec![round; 2]), &Default::default());
    (saved.rules.laps, saved.rules.ai_cars) = (1, 0);
    game.harness.state_mut().0.settings_mut().driver.aids = Aids::BEGINNER;
    let rounds =
        [("Championship", "Start round 1", "Standings"), ("Resume championship", "Start round 2", "Podium")];
    for (way_in, start, next) in rounds {
        game.click(way_in);
        game.click(start);
        game.reach("race");
        game.harness.state_mut().1.key(KeyCode::KeyW, true);
        game.click(next);
        game.reach("standings");
        game.read(if next == "Podium" { "wins with 50 points" } else { "After round 1 of 2" });
        game = game.restart();
    }
    game.click("Championship");
    game.read("won the last championship");
    game.click("Start a new championship");
    game.until("a clean table", |game| game.flow().settings().championship.table().rows.is_empty());
    assert_eq!(game.flow().settings().solo.laps, 3, "the single race keeps its own choices");
}
