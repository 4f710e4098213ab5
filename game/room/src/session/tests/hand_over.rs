//! A host who gives the room to a guest.

use std::time::Instant;

use super::*;
use crate::{Notice, Room};

#[test]
fn a_room_changes_hands_on_the_results_and_in_the_lobby_and_its_evening_goes_on() {
    let mut party = Party::with(BOT, short(Mode::Race, 0));
    let [first, second, third] =
        [party.machines[0], party.admit(BOT, awful()), party.admit(BOT, Conditions::default())];
    party.tell(0, Command::SetPlaylist(Some(vec![Round::of(&short(Mode::Race, 0)); 3])));
    party.tell(0, Command::SetPassword("gate".into()));
    party.tell(0, Command::Start);
    party.until(60, |world| world[first].stage == Stage::Results);
    let points =
        |view: RoomView| Vec::from_iter(view.players.iter().map(|player| (player.id, player.points)));
    let (before, heir) = (points(party.view(0)), party.id(1));
    assert_eq!(before.iter().map(|player| player.1).sum::<u32>(), 58);

    // At once, so the heir has yet to hear that the race is over.
    party.tell(0, Command::HandOver(heir));
    party.until(10, |world| world[second].node.is_host() && !world[first].node.is_host());
    party.until_united();
    party.wait(2);
    for (index, view) in (0..3).map(|index| (index, party.view(index))) {
        assert_eq!((&view.stage, view.is_host, view.has_password), (&Stage::Results, index == 0, true));
        let news = if index == 0 { "You are the host now" } else { "Driver 1 is the host now" };
        assert_eq!(chat_of(&view).last().map(String::as_str), Some(news));
        assert_eq!((view.playlist.as_ref().map(|it| it.rounds_run), points(view)), (Some(1), before.clone()));
    }

    (0..3).for_each(|index| party.tell(index, Command::BackToLobby));
    party.tell(0, Command::HandOver(party.world[third].node.me().unwrap()));
    party.until(10, |world| world[third].node.is_host() && !world[second].node.is_host());
    party.until_united();
    party.wait(2);
    assert_eq!(party.play().rows.iter().map(|row| row.total_points).sum::<u32>(), 2 * 58);
}

#[test]
fn a_host_is_told_when_the_room_stays_theirs() {
    let mut party = Party::with(Role::Person, short(Mode::Race, 0));
    let guest = party.admit(Role::Person, Conditions::default());
    party.world.conditions(guest).firewalled = true;
    party.tell(1, Command::HandOver(party.id(0)));
    (0..2).for_each(|_| party.tell(0, Command::HandOver(party.id(1))));
    party.wait(7);
    party.tell(0, Command::Start);
    party.tell(0, Command::HandOver(party.id(1)));
    party.all_reach(Stage::Racing);
    let told = "Driver 1 could not take the room, so you are still the host";
    assert_eq!(chat_of(&party.view(0)), ["Driver 1 joined", told, told]);
    assert!(party.view(0).is_host && party.view(1).chat.is_empty());
}

#[test]
fn on_real_sockets_the_heir_listens_and_a_newcomer_at_the_old_address_is_sent_there() {
    let (notices, heard) = std::sync::mpsc::channel();
    let config = |name: &str| RoomConfig {
        bind: Some(Ipv4Addr::LOCALHOST.into()),
        port: 0,
        password: "gate".into(),
        notices: (name == "Ben").then(|| notices.clone()),
        ..RoomConfig::new(Identity::generate(), companion(name, ""))
    };
    let until = |room: &Room, done: &dyn Fn(&RoomView) -> bool| {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(&room.view()) {
            assert!(Instant::now() < deadline, "{:?}", room.view().stage);
            std::thread::sleep(Duration::from_millis(5));
        }
        room.view()
    };
    let port_of = |room| until(room, &|view| view.listening.is_some()).listening.as_ref().unwrap().port;
    let has = |count| move |view: &RoomView| view.players.iter().filter(|it| !it.absent).count() == count;

    let ann = Room::host(config("Ann"), short(Mode::Race, 0));
    let address = format!("127.0.0.1:{}", port_of(&ann));
    let [ben, cat] = ["Ben", "Cat"].map(|name| Room::join(config(name), &address));
    let ids = |view: Arc<RoomView>| Vec::from_iter(view.players.iter().map(|it| (it.id, it.name.clone())));
    let players = ids(until(&ann, &has(3)));
    ann.command(Command::HandOver(players.iter().find(|(_, name)| name == "Ben").unwrap().0));

    let port = port_of(&ben);
    for guest in [&ann, &cat] {
        let view = until(guest, &|view| view.host_address.is_some_and(|host| host.port() == port));
        assert!(!view.is_host && view.listening.is_none());
        assert_eq!(ids(view), players);
    }
    assert!(heard.try_iter().any(|notice| matches!(notice, Notice::Listening(told) if told == port)));
    let dan = Room::join(config("Dan"), &address);
    assert_eq!(until(&dan, &has(4)).host_address.map(|host| host.port()), Some(port));

    ben.command(Command::HandOver(players[0].0));
    assert_eq!(format!("127.0.0.1:{}", port_of(&ann)), address);
    until(&ann, &has(4));
}
