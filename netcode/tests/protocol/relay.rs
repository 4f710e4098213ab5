//! Watchers on another server than the room's.

use hairpin_netcode::online::Wish;
use hairpin_netcode::server::Ban;
use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{CloseReason, Delivery, Event, LinkCommand, Recipient, Refusal, limits};

use crate::pucks::Sight;
use crate::room::{Peer, clean, poor, seconds};
use crate::service::Service;

fn watch(service: &mut Service, player: MachineId, count: usize) -> Vec<MachineId> {
    let code = service.world[player].player().node.nameplate().unwrap().code;
    let watchers = service.players(count, Wish::Watch(code), poor());
    service.until(10.0, "all watch", |world| watchers.iter().all(|id| world[*id].player().tick() > 0));
    watchers
}

/// The server that hosts the one room, and that room.
fn origin<'a>(service: &'a Service, servers: &[MachineId]) -> (MachineId, &'a Peer) {
    let hosted =
        |id: &MachineId| Some((*id, service.world[*id].server().rooms().find(|room| room.node.is_host())?));
    servers.iter().find_map(hosted).unwrap()
}

fn bytes_a_second(service: &mut Service, servers: &[MachineId]) -> u64 {
    let before = origin(service, servers).1.node.stats().bytes_sent;
    service.world.run_for(seconds(3.0));
    (origin(service, servers).1.node.stats().bytes_sent - before) / 3
}

#[test]
fn fifty_watchers_cost_the_rooms_server_one_stream_and_see_its_state() {
    let mut service = Service::new(1);
    service.sight = Sight::Near { says_ties: true };
    let servers = [service.server(), service.server(), service.server()];
    let players = service.playing(1, clean());
    let mut watchers = watch(&mut service, players[0], 1);
    let with_one = bytes_a_second(&mut service, &servers);
    watchers.extend(watch(&mut service, players[0], 49));
    let with_fifty = bytes_a_second(&mut service, &servers);
    assert!(with_fifty < with_one * 11 / 10, "{with_one} and {with_fifty}");

    let (own, room) = origin(&service, &servers);
    assert_eq!((room.node.watchers(), room.node.players().count()), (1, 4));
    let relay = service.world[watchers[0]].player().node.host_address();
    assert!(
        relay != Some(own.address())
            && watchers.iter().all(|id| service.world[*id].player().node.host_address() == relay)
    );
    let behind = room.tick() - service.world[watchers[49]].player().tick();
    assert!(behind < 25, "{behind} ticks behind");

    service.world[players[0]]
        .player_mut()
        .node
        .send(Recipient::All, Delivery::Reliable, "hello".to_owned())
        .unwrap();
    service.world[watchers[0]]
        .player_mut()
        .node
        .send(Recipient::All, Delivery::Reliable, "boo".to_owned())
        .unwrap();
    service.finish(&[players.clone(), watchers.clone()].concat());
    let heard =
        |id: MachineId| {
            let texts = service.world[id].player().events.iter();
            Vec::from_iter(texts.filter_map(|event| {
                if let Event::Message(_, text) = event { Some(text.as_str()) } else { None }
            }))
        };
    assert_eq!([heard(watchers[7]), heard(players[1])], [["hello"]; 2]);
    assert_eq!(service.world[watchers[7]].player().node.stats().most_objects, 48);

    players.iter().for_each(|id| service.world[*id].player_mut().node.leave());
    service.until(4.0, "the end", |world| {
        world[watchers[7]].player().closed() == Some(&CloseReason::HostClosed)
    });
    service.until(1.0, "nothing is left", |world| {
        servers.iter().all(|id| world[*id].server().rooms().count() == 0)
    });
}

#[test]
fn a_watcher_is_held_to_the_size_of_a_message() {
    let mut service = Service::new(4);
    service.server();
    let players = service.playing(1, clean());
    let watcher = watch(&mut service, players[0], 1)[0];
    let sender = service.world[watcher].player_mut();
    sender.node.send(Recipient::Host, Delivery::Reliable, "?".to_owned()).unwrap();
    sender.tamper = Some(Box::new(|mut command| {
        if let LinkCommand::Message(_, bytes) = &mut command
            && bytes.ends_with(b"\x01?")
        {
            // The text's length, as a varint of 16 bits, and the text.
            let length = limits::MAX_RELIABLE_BYTES;
            bytes.truncate(bytes.len() - 2);
            bytes.extend([&[251][..], &(length as u16).to_le_bytes(), &vec![b'?'; length]].concat());
        }
        vec![command]
    }));
    service.until(3.0, "it is removed", |world| {
        world[watcher].player().closed() == Some(&CloseReason::Refused(Refusal::Misbehaved))
    });
}

#[test]
fn a_ban_removes_a_watcher_too() {
    let mut service = Service::new(5);
    let server = service.server();
    let players = service.playing(1, clean());
    let banned = watch(&mut service, players[0], 2)[0];
    service.world[server].server_mut().set_bans(vec![Ban::Address(banned.address().ip())]);
    service.until(3.0, "it is removed", |world| {
        world[banned].player().closed() == Some(&CloseReason::Refused(Refusal::Banned))
    });
    assert_eq!(service.world[server].server().status().watchers, 1);
}

#[test]
fn watchers_outlive_the_rooms_server_and_their_own() {
    for kills_the_relay in [false, true] {
        let mut service = Service::new(2);
        let servers = [service.server(), service.server(), service.server()];
        let players = service.playing(1, clean());
        let watchers = watch(&mut service, players[0], 3);
        let victim = service.world[if kills_the_relay { watchers[0] } else { players[0] }]
            .player()
            .node
            .host_address();
        service.world.kill(*servers.iter().find(|id| Some(id.address()) == victim).unwrap());
        service.finish(&[players, watchers.clone()].concat());
        assert!(service.world[watchers[0]].player().node.stats().ticks > 600);
    }
}

#[test]
fn with_one_server_a_room_is_watched_there_and_through_a_move() {
    let mut service = Service::new(3);
    let first = service.server();
    let players = service.playing(1, clean());
    let watchers = watch(&mut service, players[0], 2);
    assert_eq!(service.world[first].server().status().watchers, 2);
    service.server();
    let now = service.world.now();
    service.world[first].server_mut().drain(now);
    service.finish(&[players, watchers].concat());
}
