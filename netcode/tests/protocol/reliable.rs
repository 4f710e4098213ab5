//! Reliable messages arrive once and in order, through bursts, lost links and changes of host.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{Delivery, Event, LinkCommand, Node, Recipient, SendError, Status, limits};

use crate::room::{Peer, Room, awful, clean, config, seconds};

fn heard(peer: &Peer) -> Vec<String> {
    let texts = peer.events.iter().filter_map(|event| match event {
        Event::Message(_, text) => Some(text.clone()),
        _ => None,
    });
    texts.collect()
}

fn numbers(count: usize) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

fn say(room: &mut Room, sender: MachineId, to: Recipient, text: &str) {
    room.world[sender].node.send(to, Delivery::Reliable, text.to_owned()).unwrap();
}

#[test]
fn messages_sent_before_while_and_after_the_host_dies_arrive_once_and_in_order() {
    for seed in 0..20 {
        let links = [Conditions::new(200, 20, 10); 3];
        let mut room =
            if seed % 2 == 0 { Room::playing(seed, &links, 600) } else { Room::with_guests(seed, &links) };
        room.world.run_for(seconds(2.0));
        let guests = room.guests.clone();
        for number in 0..100 {
            if number == 30 {
                room.world.kill(room.host);
            }
            for (index, guest) in guests.iter().enumerate() {
                say(&mut room, *guest, Recipient::All, &format!("{index}:{number}"));
            }
            room.world.run_for(seconds(0.05));
        }
        room.until(90.0, "all is delivered", |world| {
            guests.iter().all(|id| world[*id].node.pending_messages() == 0)
        });
        for (receiver, sender) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let all = heard(&room.world[guests[receiver]]);
            let from_one: Vec<_> =
                all.iter().filter_map(|text| text.strip_prefix(&format!("{sender}:"))).collect();
            assert_eq!(from_one, numbers(100), "seed {seed}, from {sender} to {receiver}");
            assert_eq!(all.len(), 200);
        }
    }
}

#[test]
fn a_message_for_a_dead_host_reaches_its_successor_even_if_that_is_the_sender() {
    let mut room = Room::with_guests(1, &[clean(); 2]);
    let (first, second) = (room.guests[0], room.guests[1]);
    room.world.run_for(seconds(1.0));
    room.world.kill(room.host);
    say(&mut room, first, Recipient::Host, "first");
    say(&mut room, second, Recipient::Host, "second");
    room.world.run_for(seconds(10.0));
    assert!(room.world[first].node.is_host());
    let mut texts = heard(&room.world[first]);
    texts.sort();
    assert_eq!(texts, ["first", "second"]);
    assert!(heard(&room.world[second]).is_empty());
}

#[test]
fn a_guest_whose_link_is_replaced_misses_nothing_and_hears_nothing_twice() {
    let mut room = Room::with_guests(1, &[awful()]);
    let (host, guest) = (room.host, room.guests[0]);
    for (index, text) in numbers(100).iter().enumerate() {
        room.world.conditions(guest).loss = if (20..70).contains(&index) { 1.0 } else { 0.2 };
        say(&mut room, host, Recipient::All, text);
        say(&mut room, guest, Recipient::Host, text);
        if index == 19 {
            // Its acknowledgements are lost with the link.
            room.world[guest].tamper = Some(Box::new(|command| match command {
                LinkCommand::Message(hairpin_netcode::LinkId::Dialled(1), _) => vec![],
                command => vec![command],
            }));
        }
        if index == 69 {
            room.world[host].tamper = Some(Box::new(|command| match command {
                LinkCommand::Datagram(..) => vec![],
                command => vec![command],
            }));
        }
        room.world.run_for(seconds(0.2));
    }
    room.until(20.0, "a new link", |world| world[guest].node.stats().reconnects > 0);
    room.world[host].tamper = None;
    room.until(30.0, "all is delivered", |world| {
        [host, guest].iter().all(|id| world[*id].node.pending_messages() == 0)
    });
    assert_eq!([heard(&room.world[host]), heard(&room.world[guest])], [numbers(100), numbers(100)]);
}

#[test]
fn a_burst_is_paced_and_its_sender_stays() {
    let mut room = Room::playing(1, &[awful(), awful()], 60);
    let (sender, other) = (room.guests[0], room.guests[1]);
    for text in numbers(500) {
        say(&mut room, sender, Recipient::All, &text);
        room.world[sender].node.set_profile("Player 1", text).unwrap();
    }
    let took = room.until(40.0, "all is delivered", |world| world[sender].node.pending_messages() == 0);
    assert!(took > 10.0, "the host's limit holds: {took}");
    assert_eq!([heard(&room.world[room.host]), heard(&room.world[other])], [numbers(500), numbers(500)]);
    assert_eq!(room.world[other].node.player(room.world[sender].me()).unwrap().profile, "499");
    room.finish(&room.everyone());
}

#[test]
fn a_burst_just_before_leaving_arrives() {
    let mut room = Room::with_guests(1, &[clean()]);
    let guest = room.guests[0];
    numbers(100).iter().for_each(|text| say(&mut room, guest, Recipient::Host, text));
    room.world[guest].node.leave();
    room.world.run_for(seconds(1.0));
    assert_eq!(heard(&room.world[room.host]), numbers(100));
    let late = room.world[guest].node.send(Recipient::All, Delivery::Reliable, String::new());
    assert_eq!(late, Err(SendError::Closed));
}

#[test]
fn a_message_sent_while_joining_waits_and_a_restarted_game_is_heard_afresh() {
    let mut room = Room::open(1, |_, _| {});
    let guest = room.call(room.host, config(1), clean());
    say(&mut room, guest, Recipient::Host, "before");
    room.world.run_for(seconds(1.0));
    let again = Node::join(config(1), vec![room.host.address()], room.world.now());
    room.world.restart(guest, config(1).key, Peer::new(again));
    say(&mut room, guest, Recipient::Host, "after");
    room.world.run_for(seconds(1.0));
    assert_eq!(heard(&room.world[room.host]), ["before", "after"]);
}

#[test]
fn a_full_queue_is_an_error() {
    for (text, fits) in
        [(String::new(), limits::MAX_PENDING_MESSAGES), ("x".repeat(8189), limits::MAX_PENDING_BYTES / 8192)]
    {
        let mut node = Node::join(config(1), vec![], Default::default());
        let mut send = || node.send(Recipient::All, Delivery::Reliable, text.clone());
        assert!((0..fits).all(|_| send().is_ok()));
        assert_eq!(send(), Err(SendError::QueueFull));
    }
}

#[test]
fn a_guest_that_never_acknowledges_cannot_hold_a_sender_up_for_ever() {
    let mut room = Room::with_guests(1, &[clean(); 2]);
    let (sender, deaf) = (room.guests[0], room.guests[1]);
    room.world[deaf].tamper =
        Some(Box::new(
            |command| if matches!(command, LinkCommand::Message(..)) { vec![] } else { vec![command] },
        ));
    say(&mut room, sender, Recipient::All, "hello");
    let took = room.until(70.0, "the sender lets go", |world| world[sender].node.pending_messages() == 0);
    assert!(took > limits::PATIENCE_IN_LOBBY.as_secs_f64());
    assert_eq!(room.world[sender].node.status(), Status::Connected);
}
