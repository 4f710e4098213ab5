//! Each way of ending a round early says what it will do, and does that.

use hairpin_room::{Mode, Playlist, Round, TrackChoice};

use super::*;

fn one_round() -> Playlist {
    Playlist::new(vec![Round::new(Mode::Race, TrackChoice::built_in(TEST_TRACK.id).unwrap(), 2)])
}

#[test]
fn a_host_who_ends_the_last_round_is_told_whether_it_will_be_void_or_decide_the_title() {
    let mut game = Game::new();
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.hosted.laps, settings.hosted.ai_cars, settings.driver.aids) = (2, 0, Aids::BEGINNER);
    game.host();
    game.harness.state_mut().0.cx.command_room(Command::SetPlaylist(Some(one_round().rounds)));
    game.click("Start round 1");
    game.reach("race");
    game.press(Key::Escape);
    game.click("End race");
    game.read("the race does not count and nobody scores. Round 1 of 1 has to be run again.");
    game.click("Yes");
    game.read("No points");
    assert!(shows(&game.harness, "Round 1 of 1") && game.view().playlist == Some(one_round()));

    assert!(matches!(game.flow().backdrop(), Backdrop::Race(_)), "a void race has no podium");

    game.click("Run the round again");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.until("half distance", |game| !game.shot().frame.scoreboard.is_void);
    game.press(Key::Escape);
    game.click("End race");
    game.read("score full points. Round 1 of 1 decides who wins.");
    game.click("Yes");
    game.reach("results");
    let has_one_winner = |game: &Game| matches!(game.flow().backdrop(), Backdrop::Podium { winners, .. } if winners.len() == 1);
    assert!(
        has_one_winner(&game) && game.control("Show table").is_some() && game.control("Podium").is_some()
    );
    game.until("the table", |game| game.control("Hide table").is_some());
    game.click("Hide table");
    assert!(game.control("Show table").is_some());
    game.click("Podium");
    game.read("wins with 25 points");
    assert!(has_one_winner(&game));
}

#[test]
fn a_round_of_a_solo_championship_is_not_thrown_away_unasked() {
    let mut game = Game::new();
    game.harness.state_mut().0.settings_mut().championship.keep(&one_round(), &Default::default());
    game.click("Championship");
    game.click("Start round 1");
    game.reach("race");
    let race = game.shot().info.clone();
    game.tap_key(KeyCode::Backspace);
    for next in ["Restart race", "Change race", "Leave race"] {
        game.read("Nobody scores. Round 1 of 1 has to be run again.");
        game.click("Cancel");
        assert!(Arc::ptr_eq(game.shot().info, &race));
        game.click(next);
    }
    game.read("Round 1 of 1 will not count");
    game.click("Yes");
    game.reach("menu");
    assert_eq!(game.flow().settings().championship.playlist(&game.cx().catalogue), one_round());
}
