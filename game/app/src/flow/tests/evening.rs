//! What a host does from match to match, and what the others see of it.

use hairpin_room::{Mode, QuickMessage, Round, TrackChoice};
use hairpin_sim::Team;

use super::together::hosting;
use super::*;

fn rounds(game: &Game) -> Vec<Round> {
    game.view().playlist.iter().flat_map(|playlist| playlist.rounds.clone()).collect()
}

#[test]
fn one_click_makes_a_party_which_the_host_can_reorder_and_gets_back_next_time() {
    let (mut game, guest) = hosting();
    game.click("Party");
    game.until("seven rounds", |game| rounds(game).len() == 7);
    let mut wanted = rounds(&game);
    game.click("Up: round 2");
    wanted.swap(0, 1);
    game.until("the new order", |game| rounds(game) == wanted);
    game.click("Drop: round 7");
    wanted.pop();
    wait("the guest see it", || {
        guest.view().playlist.as_ref().is_some_and(|playlist| playlist.rounds == wanted)
    });
    assert_eq!((guest.view().options.mode, &guest.view().options.track), (wanted[0].mode, &wanted[0].track));
    game.click("Done");
    game.read("Round 1 of 6");

    let mut game = game.restart();
    game.click("Solo race");
    game.press_on("Mode", Key::ArrowLeft);
    game.until("the same playlist", |game| rounds(game) == wanted);
    assert_eq!(game.flow().settings().championship, Settings::default().championship);
}

#[test]
fn a_mode_from_the_sheet_gets_its_own_track_and_is_explained_before_it_starts() {
    let mut game = Game::new();
    game.click("Solo race");
    game.click("See all");
    game.click("Football");
    game.until("the stadium", |game| game.view().options.track.id() == "stadium");
    game.click("Start match");
    game.reach("loading");
    game.read("Push the ball into the other team's goal.");
    game.click("Go");
    game.reach("race");
    let teams = game.shot().info.entrants.iter().filter(|car| car.team == Some(Team::Suns)).count();
    assert_eq!((teams, game.shot().info.entrants.len()), (1, 2));
}

#[test]
fn a_vote_starts_its_winner() {
    let (mut game, guest) = hosting();
    game.click("Call a vote");
    wait("the ballot", || guest.view().ballot.is_some());
    let wanted = guest.view().ballot.as_ref().unwrap().choices[2].clone();
    guest.command(Command::Pick(2));
    game.read("What shall we play next?");
    game.click(&crate::wording::Worded::worded(&wanted.mode));
    game.reach("loading");
    assert_eq!(Round::of(&game.view().options), wanted);
}

#[test]
fn the_host_moves_a_guest_to_the_other_team() {
    let (mut game, guest) = hosting();
    let team = |guest: &Room| guest.view().me().and_then(|me| me.team);
    game.click("Teams");
    game.click("Play in teams");
    game.until("teams", |_| team(&guest) == Some(Team::Peaks));
    game.click("Move Brice");
    game.until("the move", |_| team(&guest) == Some(Team::Suns));
    game.click("Balance by points");
    game.until("one each", |game| game.view().players[0].team != game.view().players[1].team);
}

#[test]
fn two_keys_change_the_list_of_controls() {
    let mut game = Game::new();
    game.harness.state_mut().0.cx.settings_mut().driver.two_keys = true;
    game.click("Solo race");
    game.read("Brake (both together)");
    assert!(!crate::screens::tests::shows(&game.harness, "Throttle"));
}

#[test]
fn after_a_match_the_host_sees_who_is_ready_chats_and_voids_it() {
    let (mut game, guest) = hosting();
    let mut options = game.view().options.clone();
    (options.mode, options.track, options.time_limit) =
        (Mode::Drift, TrackChoice::built_in(TEST_TRACK.id).unwrap(), 30);
    game.harness.state_mut().0.cx.command_room(Command::SetOptions(options));
    game.click("Start match");
    game.click("Go");
    load(&guest);
    game.reach("results");
    game.read("0 of 1 ready");
    guest.command(Command::SetReady(true));
    game.read("1 of 1 ready");

    game.click("Chat");
    game.click("Good game!");
    let is_it = |line: &hairpin_room::ChatLine| {
        matches!(line.body, hairpin_room::ChatBody::Quick { message: QuickMessage::GoodGame, .. })
    };
    game.until("the message", |_| guest.view().chat.iter().any(is_it));

    game.click("History");
    game.click("Strike out match 1");
    game.click("Strike out");
    game.until("no points", |_| {
        guest.view().points.history.is_empty() && guest.view().people().all(|it| it.points == 0)
    });
}

#[test]
fn a_guest_on_the_results_is_told_what_the_host_sets_up_and_follows_a_new_playlist_to_the_lobby() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&address);
    game.reach("lobby");
    let mut options = host.view().options.clone();
    (options.mode, options.time_limit) = (Mode::Drift, 30);
    host.command(Command::SetOptions(options.clone()));
    host.command(Command::Start);
    load(&host);
    game.click("Go");
    game.reach("results");

    options.mode = Mode::Knockout;
    host.command(Command::SetOptions(options.clone()));
    game.read("Next: Knockout");
    host.command(Command::SetPlaylist(Some(vec![Round::of(&options)])));
    game.reach("lobby");
    game.click("Show");
    assert!(
        game.view().people().any(|it| it.points > 0) && !crate::screens::tests::shows(&game.harness, " pts")
    );
}
