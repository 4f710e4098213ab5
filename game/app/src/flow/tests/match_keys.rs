//! The keys that do something in a match besides driving.

use hairpin_input::Model;
use hairpin_room::{ChatBody, Mode, QuickMessage};
use hairpin_sim::RacePhase;

use super::*;

#[test]
fn in_a_time_attack_each_at_a_split_screen_restarts_only_their_own_run() {
    let mut game = Game::new();
    let solo = &mut game.harness.state_mut().0.settings_mut().solo;
    (solo.mode, solo.ai_cars) = (Mode::TimeAttack, 0);
    ["Solo race", "Split screen", "Add player", "Done"].into_iter().for_each(|label| game.click(label));
    game.cx().room.as_ref().unwrap().command(Command::Start);
    game.reach("race");
    let race = game.view().race.clone().unwrap();
    let are_moving = |game: &Game| {
        let backdrop = game.flow().backdrop();
        Vec::from_iter(
            backdrop.shots().iter().map(|shot| shot.frame.cars[shot.followed.index()].speed() > 5.0),
        )
    };
    game.until("the start", |game| {
        game.flow().backdrop().shots().iter().any(|shot| shot.frame.phase == RacePhase::Running)
    });
    assert_eq!(are_moving(&game), [false, false]);
    game.harness.state_mut().1.key(KeyCode::Backspace, true);
    game.until("the second roll to the line", |game| are_moving(game) == [false, true]);
    assert!(Arc::ptr_eq(&race, game.view().race.as_ref().unwrap()));
}

#[test]
fn alone_in_a_time_attack_a_restart_leaves_the_clock_running() {
    let mut game = Game::new();
    let solo = &mut game.harness.state_mut().0.settings_mut().solo;
    (solo.mode, solo.ai_cars) = (Mode::TimeAttack, 0);
    game.click("Quick race");
    game.reach("race");
    let race = game.view().race.clone().unwrap();
    let speed = |game: &Game| game.shot().frame.cars[game.shot().followed.index()].speed();
    game.until("the start", |game| game.shot().frame.phase == RacePhase::Running);
    assert!(speed(&game) < 1.0);
    game.harness.state_mut().1.key(KeyCode::Backspace, true);
    game.until("it roll to the line", |game| speed(game) > 5.0);
    assert!(Arc::ptr_eq(&race, game.view().race.as_ref().unwrap()));
}

#[test]
fn a_digit_or_a_pad_says_a_quick_message_while_the_car_is_driven() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.pad_event(0, PadEvent::Connected(Model::gamepad()));
    game.join(&address);
    game.reach("lobby");
    host.command(Command::Start);
    game.until("the race", |game| {
        host.command(Command::Loaded);
        game.flow().screen() == "race"
    });
    let heard = || {
        let quick =
            |body: &ChatBody| if let ChatBody::Quick { message, .. } = body { Some(*message) } else { None };
        Vec::from_iter(host.view().chat.iter().filter_map(|line| quick(&line.body)))
    };
    game.tap_key(KeyCode::Digit3);
    game.tap(0, &[PadButton::Up; 3]);
    assert!(game.flow().is_driving() && shows(&game.harness, "Sorry"));
    game.until("both messages", |_| heard().len() == 2);
    assert_eq!(heard(), [QuickMessage::Thanks, QuickMessage::Sorry]);
}
