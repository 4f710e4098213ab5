//! Which screen is on top when a room goes on, or a file is dropped, under another.

use super::files::EIGHT;
use super::*;
use crate::replay_store::tests::LAP;

#[test]
fn the_settings_outlast_the_end_of_a_race_but_not_the_start_of_the_next() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&address);
    game.reach("lobby");
    let open_settings_in_a_race = |game: &mut Game| {
        load(&host);
        game.reach("race");
        game.press(Key::Escape);
        game.click("Settings");
        host.command(Command::EndRace);
        game.until("the end", |game| game.view().stage == Stage::Results);
        assert_eq!(game.flow().screen(), "settings");
    };
    let start = |game: &mut Game| {
        host.command(Command::Start);
        game.reach("loading");
    };
    start(&mut game);
    open_settings_in_a_race(&mut game);
    game.press(Key::Escape);
    assert_eq!(game.flow().screen(), "results", "the pause has gone with its race");

    start(&mut game);
    open_settings_in_a_race(&mut game);
    start(&mut game);
    host.command(Command::CancelRace);
    game.reach("lobby");
}

#[test]
fn a_map_waits_for_the_end_of_a_race_and_one_that_was_open_comes_back() {
    let mut game = Game::new();
    game.click("Quick race");
    game.reach("race");
    game.drop_file("eight.geojson", EIGHT);
    game.read("The map will open after this race");
    assert!(game.flow().is_driving());
    for (command, screen) in
        [(Command::EndRace, "import"), (Command::Start, "race"), (Command::EndRace, "import")]
    {
        game.harness.state_mut().0.cx.command_room(command);
        game.reach(screen);
    }
    game.press(Key::Escape);
    assert_eq!(game.flow().screen(), "results");
}

#[test]
fn a_map_pauses_a_trial_and_a_ghost_replaces_it_and_all_that_was_opened_from_it() {
    let mut game = Game::new();
    game.click("Time trial");
    game.click("Start");
    game.reach("race");
    game.until("the car move", |game| game.shot().frame.seconds > 1.0);
    game.drop_file("eight.geojson", EIGHT);
    game.reach("import");
    game.press(Key::Escape);
    game.click("Watch replay");
    game.reach("replay");

    let path = game.home.path().join("brice.hairpin");
    std::fs::write(&path, &*LAP).unwrap();
    game.harness.state_mut().0.open_file(&path);
    game.reach("trial");
    game.read("Brice's lap of");
    game.press(Key::Escape);
    assert!(game.flow().screen() == "play" && game.cx().trial.is_none());
}
