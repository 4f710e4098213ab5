//! The shooter with no window and no sockets.

use std::collections::BTreeSet;
use std::time::Duration;

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{Config, Node, ObjectId, PublicKey, RoomConfig, State};

use crate::rules::{Controls, Shooter};
use crate::screen::{BULLET, FLASH, OTHER_SHIP, OWN_SHIP, Screen};

/// Paces left and right, and fires both ways.
fn bot(state: &State<Shooter>, ship: ObjectId) -> Controls {
    let side = |period: u32| if (state.tick().0 / period + ship.0).is_multiple_of(2) { 1 } else { -1 };
    Controls { walk: [side(45), 0], fire: [side(100), 0] }
}

fn add(world: &mut World<Node<Shooter>>, number: u8, host: Option<MachineId>) -> MachineId {
    let config = Config::new("Shooter 1", PublicKey([number; 32]), "Bot", ());
    let (key, now) = (config.key, world.now());
    let (mut node, link) = match host {
        Some(host) => (Node::join(config, vec![host.address()], now), Conditions::new(200, 20, 10)),
        None => (Node::host(config, RoomConfig::new(()), now), Conditions::default()),
    };
    node.set_loader(|()| Shooter);
    node.set_pilot(bot);
    world.add(key, link, node)
}

/// Plays for 20 s, and returns how many different ships the player had meanwhile.
fn watch(world: &mut World<Node<Shooter>>, player: MachineId) -> usize {
    let (mut screen, mut colours, mut ships) = (Screen::new(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..200 {
        world.run_for(Duration::from_millis(100));
        let (now, node) = (world.now(), &mut world[player]);
        assert_eq!(screen.update(node, now), Ok(()));
        for colour in [OWN_SHIP, OTHER_SHIP, BULLET, FLASH] {
            colours.extend(screen.pixels.contains(&colour).then_some(colour));
        }
        if let Some((state, me)) = node.confirmed().zip(node.me()) {
            assert!(state.owned_by(me).count() <= 1);
            ships.extend(state.owned_by(me));
        }
    }
    assert_eq!(colours.len(), 4, "ships, bullets and flashes are drawn");
    ships.len()
}

#[test]
fn late_arrivals_fight_on_a_bad_link_and_go_on_without_the_host() {
    let mut world = World::new(1);
    let host = add(&mut world, 0, None);
    world[host].as_host().unwrap().start(()).unwrap();
    world.run_for(Duration::from_secs(1));
    let guests = [1, 2].map(|number| add(&mut world, number, Some(host)));
    assert!(watch(&mut world, guests[0]) > 1, "a ship that is shot down is replaced");

    world.kill(host);
    assert!(watch(&mut world, guests[1]) > 1);
    assert!(guests.iter().any(|guest| world[*guest].is_host()));
    assert!(guests.iter().all(|guest| world[*guest].stats().desyncs == 0));
}
