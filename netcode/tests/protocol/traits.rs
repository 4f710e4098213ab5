//! The public types have the usual traits, though the game's own type has none.

use hairpin_netcode::{Event, Node, RoomConfig, TickEvent, Time};

use crate::pucks::Pucks;
use crate::room::{Room, clean, config};

#[test]
fn events_and_states_are_cloned_compared_and_printed() {
    let mut room = Room::playing(1, &[clean()], 2);
    room.finish(&room.everyone());
    let [host, guest] = [room.host, room.guests[0]].map(|id| &room.world[id]);
    assert_eq!(host.result(), guest.result());
    assert_eq!(host.events.clone(), host.events);
    assert_ne!(Event::<Pucks>::Message(None, "one".into()), Event::Message(None, "two".into()));
    assert_ne!(Event::<Pucks>::Joined, Event::Started);
    assert_eq!(format!("{:?}", TickEvent::<Pucks>::Game(7)), "Game(7)");
    assert!(format!("{:?}", host.events).contains("Finished(State { tick: Tick(120), shared: 0"));
}

#[test]
fn a_password_is_never_printed_and_a_node_can_be_shared_between_threads() {
    let mut config = config(0);
    config.password = "secret".into();
    let node = Node::host(config.clone(), RoomConfig::new(String::new()), Time::default());
    let printed = std::thread::scope(|scope| scope.spawn(|| format!("{config:?} {node:?}")).join().unwrap());
    assert!(printed.contains("Player 0") && printed.contains("Connected") && !printed.contains("secret"));
}
