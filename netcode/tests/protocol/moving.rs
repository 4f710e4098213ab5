//! Rooms that change servers in the middle of a match: for balance, for a shutdown, and after a death.

use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{CloseReason, Event, LinkCommand, Status};

use crate::pucks::Sight;
use crate::room::{clean, poor, seconds};
use crate::service::{QUICK, ROOM_SIZE, Service};

fn server_of(service: &Service, player: MachineId, servers: &[MachineId]) -> MachineId {
    let address = service.world[player].player().node.host_address();
    *servers.iter().find(|server| Some(server.address()) == address).unwrap()
}

fn moves(service: &Service, player: MachineId) -> usize {
    service.world[player].player().events.iter().filter(|event| matches!(event, Event::Moved)).count()
}

/// The tick that a server's one match has reached.
fn tick_on(service: &Service, server: MachineId) -> Option<u32> {
    service.world[server].server().rooms().find_map(|room| room.node.confirmed()).map(|state| state.tick().0)
}

/// Kills the server of these players, and returns the seconds until they play again and the seconds that are lost.
#[track_caller]
fn kill_their_server(
    service: &mut Service,
    players: &[MachineId],
    servers: &mut Vec<MachineId>,
) -> (f64, f64) {
    let dead = server_of(service, players[0], servers);
    servers.retain(|server| *server != dead);
    let (reached, killed) = (tick_on(service, dead).unwrap(), service.world.now());
    service.world.kill(dead);
    let resumed = loop {
        service.world.run_for(seconds(0.01));
        assert!(service.world.now() - killed < seconds(20.0));
        if let Some(tick) = servers.iter().find_map(|server| tick_on(service, *server)) {
            break tick;
        }
    };
    service.until(10.0, "all play again", |world| {
        players.iter().map(|id| world[*id].player()).all(|player| {
            player.node.host_address() != Some(dead.address())
                && player.node.status() == Status::Connected
                && (resumed + 1..resumed + 30).contains(&player.tick())
        })
    });
    ((service.world.now() - killed).as_secs_f64(), f64::from(reached - resumed) / 60.0)
}

#[test]
fn a_match_outlives_one_server_after_another() {
    for (seed, link) in [(1, clean()), (2, poor()), (3, poor())] {
        let mut service = Service::new(seed);
        let mut servers = vec![service.server(), service.server(), service.server()];
        let players = service.playing(1, link);
        for wait in [0.95, 2.3] {
            service.world.run_for(seconds(wait));
            let (took, lost) = kill_their_server(&mut service, &players, &mut servers);
            assert!(took < 5.0 && lost <= 2.0, "{took} s, and {lost} s lost");
        }
        service.finish(&players);
        assert_eq!((service.counts(), moves(&service, players[0])), (vec![4], 2));
        assert_eq!(service.world[players[0]].player().node.lobby().unwrap(), "used");
    }
}

#[test]
fn a_state_that_the_server_did_not_sign_is_not_taken() {
    let mut service = Service::new(4);
    let mut servers = vec![service.server(), service.server()];
    let players = service.playing(1, clean());
    // A checkpoint is the only long message, and ends with the last puck's position, speed and push.
    for cheat in &players[1..] {
        service.world[*cheat].player_mut().tamper = Some(Box::new(|mut command| {
            if let LinkCommand::Message(_, bytes) = &mut command
                && bytes.len() > 600
            {
                bytes.last_mut().into_iter().for_each(|push| *push = (*push + 1) % 3);
            }
            vec![command]
        }));
    }
    service.world.conditions(players[0]).round_trip = seconds(0.15);
    let dead = server_of(&service, players[0], &servers);
    service
        .until(2.0, "a sealed tick", |world| world[dead].server().rooms().any(|room| room.tick() % 60 == 0));
    let sealed =
        service.world[dead].server().rooms().find_map(|room| room.node.confirmed().cloned()).unwrap();
    service.world.run_for(seconds(0.5));
    service.world.kill(dead);
    servers.retain(|server| *server != dead);
    service.until(6.0, "it goes on", |world| world[servers[0]].server().rooms().any(|room| room.tick() > 0));
    let resumed = service.world[servers[0]].server().rooms().find_map(|room| room.node.confirmed()).unwrap();
    assert_eq!(resumed.hash(), sealed.hash());
    service.finish(&players);
}

#[test]
fn every_player_keeps_their_object_though_each_held_only_a_part() {
    let mut service = Service::new(5);
    service.sight = Sight::Near { says_ties: true };
    let mut servers = vec![service.server(), service.server()];
    let players = service.playing(1, poor());
    kill_their_server(&mut service, &players, &mut servers);
    service.finish(&players);
    for player in players.iter().map(|id| service.world[*id].player()) {
        assert!(player.node.stats().most_objects < 30);
        assert_eq!(player.result().unwrap().owned_by(player.me()).count(), 1);
    }
}

#[test]
fn a_player_who_reaches_the_next_server_late_still_has_their_object() {
    let mut service = Service::new(12);
    service.sight = Sight::Near { says_ties: true };
    let mut servers = vec![service.server(), service.server()];
    let players = service.playing(1, clean());
    let late = players[2];
    service.world.conditions(late).loss = 1.0;
    kill_their_server(&mut service, &[players[0], players[1], players[3]], &mut servers);
    let me = service.world[late].player().me();
    let resumed = service.world[servers[0]].server().rooms().find_map(|room| room.node.confirmed()).unwrap();
    assert_eq!(resumed.owned_by(me).count(), 0, "nobody else held it");
    service.world.conditions(late).loss = 0.0;
    service.finish(&players);
    assert_eq!(service.world[late].player().result().unwrap().owned_by(me).count(), 1);
}

#[test]
fn a_new_server_takes_whole_rooms_until_the_load_is_even_and_then_nothing_moves() {
    let mut service = Service::new(6);
    service.length_s = 50;
    let first = service.server();
    let players = service.playing(5, clean());
    let second = service.server();
    for _ in 0..100 {
        assert_eq!(service.counts().iter().sum::<u32>(), 20);
        service.world.run_for(seconds(0.02));
    }
    service.finish(&players);
    assert_eq!(service.counts(), [12, 8]);
    assert_eq!([first, second].map(|id| service.world[id].server().status().players), [12, 8]);
    assert_eq!(players.iter().map(|id| moves(&service, *id)).sum::<usize>(), 8);
    for stats in players.iter().map(|id| service.world[*id].player().node.stats()) {
        assert!(stats.longest_stall < seconds(0.6), "{:?}", stats.longest_stall);
    }
}

#[test]
fn a_draining_server_hands_over_with_no_tick_lost() {
    let mut service = Service::new(7);
    let servers = [service.server(), service.server()];
    let players = service.playing(1, poor());
    let old = server_of(&service, players[0], &servers);
    let new = servers[usize::from(servers[0] == old)];
    let (now, reached) = (service.world.now(), tick_on(&service, old));
    service.world[old].server_mut().drain(now);
    service.until(0.3, "it is empty", |world| world[old].server().is_drained());
    service.until(2.0, "it goes on", |world| world[new].server().rooms().any(|room| room.tick() > 0));
    assert!(tick_on(&service, new) >= reached);
    service.finish(&players);
}

#[test]
fn the_last_server_finishes_its_matches_and_takes_nobody_new() {
    let mut service = Service::new(8);
    let server = service.server();
    let players = service.playing(1, clean());
    let now = service.world.now();
    service.world[server].server_mut().drain(now);
    service.world.run_for(seconds(0.3));
    let late = service.ask(QUICK, clean());
    service.finish(&players);
    service.until(1.0, "it is empty", |world| {
        world[players[0]].player().closed() == Some(&CloseReason::HostClosed)
    });
    assert!(service.world[server].server().is_drained());
    assert_eq!(service.world[players[0]].player().result().unwrap().tick().0, 20 * 60);
    assert_eq!(service.world[late].player().node.place_in_queue(), Some(1));
}

#[test]
fn matches_go_on_without_the_master_which_then_learns_everything_again() {
    let mut service = Service::new(9);
    service.length_s = 30;
    let mut servers = vec![service.server(), service.server()];
    let players = service.playing(1, clean());
    let before = service.world[service.master].master_mut().status();
    service.restart_master(5.0);
    service.world.run_for(seconds(1.0));
    assert_eq!(service.world[service.master].master_mut().status(), before);
    assert!(players.iter().all(|id| service.world[*id].player().node.stats().longest_stall < seconds(0.1)));

    // A master that never knew the dead server believes the tickets that it once signed.
    service.restart_master(0.0);
    kill_their_server(&mut service, &players, &mut servers);
    service.finish(&players);
}

#[test]
fn one_players_own_outage_moves_nothing() {
    let mut service = Service::new(10);
    service.length_s = 30;
    let _servers = [service.server(), service.server()];
    let players = service.playing(1, clean());
    service.world.conditions(players[0]).loss = 1.0;
    service.restart_master(15.0);
    service.world.conditions(players[0]).loss = 0.0;
    service.finish(&players);
    assert!(players.iter().all(|id| moves(&service, *id) == 0));
}

#[test]
fn a_room_with_no_server_left_waits_for_the_next() {
    let mut service = Service::new(11);
    let only = service.server();
    let racing = service.playing(1, clean());
    let in_lobby = service.players(ROOM_SIZE - 1, QUICK, clean());
    let me = service.world[in_lobby[1]].player().me();
    service.world.run_for(seconds(0.3));
    service.world.kill(only);
    service.world.run_for(seconds(40.0));
    assert_eq!(service.world[racing[0]].player().node.place_in_queue(), Some(1));
    service.server();
    service.finish(&racing);
    let idle = service.world[in_lobby[1]].player();
    assert_eq!(
        (idle.node.status(), idle.me(), idle.node.players().count()),
        (Status::Connected, me, ROOM_SIZE - 1)
    );
}
