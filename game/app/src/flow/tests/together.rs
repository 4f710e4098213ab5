use super::*;

pub(super) fn hosting() -> (Game, Room) {
    let mut game = Game::new();
    let address = game.host();
    assert!(shows(&game.harness, &address), "the lobby shows what a friend must type");
    let guest = Room::join(config("Brice"), &address);
    game.read("Brice joined");
    (game, guest)
}

#[test]
fn a_host_sees_a_guest_arrive_chats_races_and_ends_the_race() {
    let (mut game, guest) = hosting();
    game.read(" ms");
    game.enter("Chat", "Lights out soon");
    wait("the line", || guest.view().chat.iter().any(|line| line.to_string().ends_with(": Lights out soon")));
    guest.command(Command::SetReady(true));
    game.read("1 of 1 ready");

    game.click("Start race");
    game.read("Waiting for Brice");
    load(&guest);
    game.reach("race");
    guest.command(Command::Chat("Good luck".into()));
    game.read("Brice: Good luck");
    game.press(Key::Escape);
    game.read("The race goes on");
    game.click("End race");
    game.click("Yes");
    game.reach("results");
    game.harness.run_steps(4);
    game.click("Race again");
    game.reach("loading");
}

#[test]
fn a_host_can_copy_the_address_and_remove_a_guest() {
    let (mut game, guest) = hosting();
    game.click("Copy");
    assert_eq!(focused(&game.harness).as_deref(), Some("Copied"));
    game.click("Player Brice");
    game.click("Kick");
    wait("the guest be told", || matches!(guest.view().stage, Stage::Closed(_)));
}

#[test]
fn a_banned_guest_cannot_come_back_but_another_can() {
    let mut game = Game::new();
    let address = game.host();
    let banned = config("Brice");
    let guest = Room::join(banned.clone(), &address);
    game.click("Player Brice");
    game.click("Ban");
    wait("the guest be told", || matches!(guest.view().stage, Stage::Closed(_)));
    let again = Room::join(banned, &address);
    wait(
        "the refusal",
        || matches!(&again.view().stage, Stage::Closed(error) if error.to_string().contains("banned")),
    );
    let _other = Room::join(config("Carol"), &address);
    game.read("Carol joined");
}

#[test]
fn with_no_router_the_internet_switch_says_which_port_to_forward() {
    let (mut game, _guest) = hosting();
    let port = game.view().listening.as_ref().unwrap().port;
    game.click("Port & more");
    game.read("Asks your router");
    game.click("Open to the internet");
    game.read(&format!("forward UDP port {port}"));
    game.click("Open to the internet");
    game.read("Asks your router");
}

#[test]
fn a_port_that_cannot_be_had_is_explained_and_a_free_one_is_taken() {
    let taken = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut game = Game::in_home(TempDir::new().unwrap(), Some(port));
    game.click("Host");
    game.read(&format!("{port} is in use"));
    game.click("Use a free port");

    game.click("Port & more");
    game.enter("Port", &port.to_string());
    game.read(&format!("{port} is in use"));
    assert_eq!(game.flow().settings().network.port, hairpin_room::DEFAULT_PORT);
    drop(taken);
    game.enter("Port", &port.to_string());
    game.read(&format!("127.0.0.1:{port}"));
    assert_eq!(game.flow().settings().network.port, port);
    game.assert_the_menu_works();
}

#[test]
fn a_guest_joins_by_typing_and_next_time_with_one_click() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&format!("  {address} "));
    game.reach("lobby");
    assert!(game.control("Laps").is_none() && game.control("Start race").is_none(), "those are the host's");
    game.press_on("Vote", Key::ArrowRight);
    game.click("Ready");
    wait("the mark and the vote", || {
        host.view().players.iter().any(|player| player.ready && player.vote.is_some())
    });
    game.press(Key::Escape);
    game.click("Leave");
    game.reach("menu");

    game.click("Join");
    game.click(&address);
    game.reach("lobby");
}

#[test]
fn a_late_arrival_watches() {
    let (host, address) = other_host(|_| {});
    let mut options = host.view().options.clone();
    options.ai_count = 1;
    host.command(Command::SetOptions(options));
    host.command(Command::Start);
    load(&host);
    wait("the start", || host.view().stage == Stage::Racing);

    let mut game = Game::new();
    game.join(&address);
    game.read("You are in the next race");
    let before = game.shot().followed;
    game.press(Key::ArrowRight);
    game.click_at("Camera", 0.95);
    assert_ne!(game.shot().followed, before);
    assert_eq!(game.shot().mode, CameraMode::Chase);
}

#[test]
fn the_paint_picker_shows_the_paint_that_was_given_and_skips_those_that_are_taken() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.harness.state_mut().0.settings_mut().driver.colour = Colour::PALETTE[0].0;
    game.join(&address);
    game.read("Your paint is taken");
    let picked = |game: &Game| game.control("Colour").unwrap().value().unwrap();
    assert_eq!((game.view().me().unwrap().colour, picked(&game).as_str()), (Colour::PALETTE[1], "2 of 16"));
    game.until("the notice go", |game| !shows(&game.harness, "Your paint is taken"));
    assert_eq!(game.flow().settings().driver.colour, Colour::PALETTE[0].0, "the wish stands for other rooms");

    game.click_at("Colour", 0.05);
    assert_eq!(picked(&game), "2 of 16", "the host's cannot be clicked");
    game.press_on("Colour", Key::ArrowLeft);
    assert_eq!(picked(&game), "16 of 16");
    wait("the new paint", || host.view().players[1].colour == Colour::PALETTE[15]);
}

#[test]
fn a_password_is_asked_for_until_it_is_right() {
    let (_host, address) = other_host(|config| config.password = "apex".into());
    let mut game = Game::new();
    game.join(&address);
    game.enter("Password", "kerb");
    game.read("not the password");
    game.enter("Password", "apex");
    game.reach("lobby");
}

#[test]
fn a_hosts_password_is_still_in_its_field_when_the_dialog_is_opened_again() {
    let (mut game, _guest) = hosting();
    game.click("Port & more");
    game.enter("Password", "apex");
    game.click("Done");
    game.read("with the password");
    game.click("Port & more");
    assert_eq!(game.control("Password").unwrap().value().as_deref(), Some("apex"));
}

#[test]
fn a_guest_is_told_that_their_name_is_taken() {
    let (_host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.harness.state_mut().0.settings_mut().driver.name = "Brice".into();
    game.join(&address);
    game.read("taken, so you are Brice 2");
}

#[test]
fn a_wrong_address_is_explained_and_the_wait_can_be_cancelled() {
    let silent = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut game = Game::new();
    game.join("127.0.0.1:port");
    game.read("is not a port");
    game.enter("Address", &silent.local_addr().unwrap().to_string());
    game.click("Cancel");
    assert!(game.cx().room_view().is_none());
    game.click("Connect");
    game.read("Nobody answered");
    assert!(game.flow().settings().network.recent.is_empty());
    game.assert_the_menu_works();
}

#[test]
fn a_full_room_and_another_version_are_explained() {
    type Change = fn(&mut RoomConfig);
    let cases: [(&str, Change); 2] = [
        ("The room is full", |config| config.max_players = 1),
        ("The host runs Hairpin 99", |config| config.other_version = Some("Hairpin 99".into())),
    ];
    for (words, change) in cases {
        let (_host, address) = other_host(change);
        let mut game = Game::new();
        game.join(&address);
        game.read(words);
        game.assert_the_menu_works();
    }
}

#[test]
fn when_the_host_leaves_the_guest_gets_the_hosts_controls() {
    let (host, address) = other_host(|_| {});
    let mut game = Game::new();
    game.join(&address);
    game.reach("lobby");
    drop(host);
    game.read("Start race");
}
