//! Invitations, through a relay on loopback. A game that is bound to loopback can reach no other.

use hairpin_netcode::{Relay, RelayServer};

use super::*;

/// A relay runs in real time, so from now on the test's rooms do.
fn relay() -> (RelayServer, Relay) {
    let (sender, turns) = std::sync::mpsc::sync_channel(0);
    std::thread::spawn(move || {
        while sender.send(()).is_ok() {
            std::thread::sleep(FRAME);
        }
    });
    clock::follow_master(Some(turns));
    let identity = Identity::generate();
    let server = RelayServer::listen(&identity, Ipv4Addr::LOCALHOST.into(), 0).unwrap();
    let relay = Relay::new("127.0.0.1", server.port(), identity.public_key()).unwrap();
    (server, relay)
}

#[test]
fn a_host_chooses_a_relay_invites_a_friend_and_withdraws_the_invitation() {
    let ((server, relay), mut game) = (relay(), Game::new());
    game.click("Settings");
    game.click_at("Section", 0.78);
    game.enter("Your own relay", "127.0.0.1");
    game.read("That is not a relay");
    game.click("Back");
    game.host();
    game.click("Invite a friend");
    game.read("That is not a relay");
    game.click("Choose relay");
    game.enter("Your own relay", &format!(" {relay} "));
    game.click("Back");
    game.read("the relay at 127.0.0.1");
    assert_eq!((server.connections(), game.view().relay_status), (0, hairpin_room::RelayStatus::Unused));

    game.click("New invitation");
    game.read("It is copied");
    let invitation = game.view().invitation.as_ref().unwrap().to_string();
    game.read(&invitation);
    let _guest = Room::join(config("Brice"), &invitation);
    game.read("direct");
    game.click("Withdraw");
    game.read("There is no invitation");
    let late = Room::join(config("Carol"), &invitation);
    wait(
        "the refusal",
        || matches!(&late.view().stage, Stage::Closed(error) if error.to_string().contains("withdrawn")),
    );
}

#[test]
fn an_invitation_that_is_pasted_in_the_menu_leads_to_the_lobby_and_a_mistyped_one_says_so() {
    let (_server, relay) = relay();
    let (host, _) = other_host(|config| (config.invites, config.relay) = (true, Some(relay)));
    wait("the invitation", || host.view().invitation.is_some());
    let invitation = host.view().invitation.as_ref().unwrap().to_string();
    let mut game = Game::new();
    game.harness.event(Event::Paste("192.168.1.20".into()));
    game.read("no track code");
    game.click("OK");
    assert_eq!(game.flow().screen(), "menu");
    game.harness.event(Event::Paste(invitation[..invitation.len() - 2].into()));
    game.read("mistyped");
    game.click("Back");
    game.reach("menu");

    game.harness.event(Event::Paste(format!("Ann: come!\n> {}\n> {}", &invitation[..40], &invitation[40..])));
    game.reach("lobby");
    game.read("Direct link");
    assert!(game.flow().settings().network.recent.is_empty());
}

#[test]
fn an_invitation_that_is_pasted_at_the_first_start_waits_for_the_name() {
    let (_server, relay) = relay();
    let (host, _) = other_host(|config| (config.invites, config.relay) = (true, Some(relay)));
    wait("the invitation", || host.view().invitation.is_some());
    let mut game = Game::new().welcomed();
    game.harness.event(Event::Paste(host.view().invitation.as_ref().unwrap().to_string()));
    game.read("Your invitation is ready");
    game.harness.event(Event::Text("Zoë".into()));
    game.click("Join");
    game.reach("lobby");
    wait("the name", || host.view().players.iter().any(|player| player.name == "Zoë"));
}
