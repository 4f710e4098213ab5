use hairpin_room::Mode;

use super::*;

fn own_model(game: &Game) -> Option<String> {
    let shot = game.shot();
    shot.frame.car(shot.followed).map(|(entrant, _)| entrant.model_id.clone())
}

#[test]
fn a_track_day_is_chosen_in_the_lobby_remembered_and_ended_from_the_pause() {
    let mut game = Game::new();
    game.click("Solo race");
    game.reach("lobby");
    game.press_on("Mode", Key::ArrowRight);
    game.until("the mode", |game| game.view().options.mode.is_open());
    assert!(game.control("Laps").is_none());

    let mut game = game.restart();
    game.click("Solo race");
    game.click("Open the track");
    game.read("Warm-up");
    game.until("a few seconds of it", |game| game.shot().frame.progress[0].race_time.seconds() > 5.5);
    game.press(Key::Escape);
    game.click("End track day");
    game.read("You set no time");
    game.click("Watch replay");
    game.read("Verified");
    game.click_at("Timeline", 0.5);
    assert_eq!(own_model(&game).as_deref(), Some("roadster"));
}

#[test]
fn a_late_arrival_at_a_track_day_drives_at_once_and_can_swap_cars() {
    let (host, address) = other_host(|_| {});
    let mut options = host.view().options.clone();
    options.mode = Mode::TrackDay;
    host.command(Command::SetOptions(options));
    host.command(Command::Start);
    load(&host);
    wait("the start", || host.view().stage == Stage::Racing);

    let mut game = Game::new();
    game.join(&address);
    game.read("Timing starts at the line");
    assert_eq!(
        (Some(game.shot().followed), own_model(&game).as_deref()),
        (game.view().own_car(), Some("roadster"))
    );
    game.press(Key::Escape);
    game.reach("pause");
    game.press_on("Swap car", Key::ArrowRight);
    game.press_on("Go out in it", Key::Enter);
    game.until("the other car", |game| own_model(game).as_deref() == Some("gt"));
}
