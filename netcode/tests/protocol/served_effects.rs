//! Effects, and objects that the step makes, when a room changes servers and when it is watched through a relay.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::online::{MasterAddress, RoomKind, Wish};
use hairpin_netcode::server::{Membership, Server, ServerConfig, Turn, Venue};
use hairpin_netcode::testing::{MachineId, World};
use hairpin_netcode::{
    Config, Event, Identity, LinkCommand, LinkEvent, Machine, Node, PublicKey, State, Time,
};

use crate::effects::tally;
use crate::gunners::{Gunners, Kind, Player, Setup, Sight};
use crate::room::{bad, clean, seconds};
use crate::service::{QUICK, master_identity, server_key};

const PLAYERS: usize = 3;

/// Each tick as the last server to step it had it.
type Truth = Rc<RefCell<BTreeMap<u32, State<Gunners>>>>;

fn config(number: u8) -> Config<Gunners> {
    let mut config = Config::new("Gunners 1", PublicKey([number; 32]), "Gunner", ());
    config.reports_ticks = true;
    config
}

/// Starts a match in a room that is full, unless there has been one.
struct Arena(Truth);

impl Venue for Arena {
    type Game = Gunners;
    type Room = Player;

    fn config(&self) -> Config<Gunners> {
        config(0)
    }

    fn lobby(&mut self, _: RoomKind) {}

    fn furnish(&mut self, node: Node<Gunners>, _: Time) -> Player {
        Player { node, events: Vec::new(), hold: None }
    }

    fn node(room: &Player) -> &Node<Gunners> {
        &room.node
    }

    fn node_mut(room: &mut Player) -> &mut Node<Gunners> {
        &mut room.node
    }

    fn update(&mut self, room: &mut Player, turn: Turn) {
        room.update(turn.now);
        for event in room.events.drain(..).filter(|_| room.node.is_host()) {
            if let Event::Confirmed(tick) = event {
                self.0.borrow_mut().insert(tick.state().tick().0, tick.state().clone());
            }
        }
        let owners: Vec<_> =
            room.node.players().flat_map(|player| [Some(player.id), None, None, None]).collect();
        let is_due =
            owners.len() == 4 * PLAYERS && room.node.match_id().is_none() && self.0.borrow().is_empty();
        if let Some(mut host) = room.node.as_host().filter(|_| is_due) {
            host.start(Setup { owners, ticks: 20 * 60, sight: Sight::Everything }).unwrap();
        }
    }
}

enum Unit {
    Master(Box<Master>),
    Server(Box<Server<Arena>>),
    Player(Box<Player>),
}

impl Unit {
    fn machine(&mut self) -> &mut dyn Machine {
        match self {
            Self::Master(master) => &mut **master,
            Self::Server(server) => &mut **server,
            Self::Player(player) => &mut **player,
        }
    }

    fn player(&self) -> &Player {
        if let Self::Player(player) = self { player } else { panic!("no player") }
    }
}

impl Machine for Unit {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.machine().handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.machine().update(now)
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.machine().poll_command()
    }
}

/// Three servers, a match on one of them, and a watcher on another. `disturb` is given the room's server and the relay.
/// Everyone must end with each real hit once, and with the bullets that the servers had.
fn play(seed: u64, loses_ticks: bool, disturb: impl FnOnce(&mut World<Unit>, [MachineId; 2])) {
    let (mut world, truth, master_key) = (World::new(seed), Truth::default(), master_identity().public_key());
    let master_config = MasterConfig::new(master_identity(), vec![server_key().public_key()]);
    let master = Master::new(master_config, MemoryStore::default(), world.now());
    let master = vec![world.add(master_key, clean(), Unit::Master(Box::new(master))).address()];
    let servers = [1, 2, 3].map(|number| {
        let mut config = ServerConfig::new(Identity::from_secret([number; 32]));
        config.room_sizes = vec![PLAYERS as u16];
        config.membership = Some(Membership::new(master.clone(), master_key, server_key(), 1));
        let key = config.identity.public_key();
        world.add(
            key,
            clean(),
            Unit::Server(Box::new(Server::new(config, Arena(truth.clone()), world.now()))),
        )
    });
    world.run_for(seconds(1.0));
    let enter = |world: &mut World<Unit>, number, wish| {
        let node = Node::find(config(number), MasterAddress::new(master.clone(), None), wish, world.now());
        world.add(
            config(number).key,
            bad(),
            Unit::Player(Box::new(Player { node, events: Vec::new(), hold: None })),
        )
    };
    let mut guests: Vec<_> = (1..=PLAYERS as u8).map(|number| enter(&mut world, number, QUICK)).collect();
    let plays = |world: &World<Unit>, id: &MachineId| world[*id].player().node.confirmed().is_some();
    world.run_until(seconds(20.0), |world| guests.iter().all(|id| plays(world, id))).unwrap();
    let code = world[guests[0]].player().node.nameplate().unwrap().code;
    guests.push(enter(&mut world, 9, Wish::Watch(code)));
    world.run_until(seconds(20.0), |world| plays(world, &guests[PLAYERS])).unwrap();
    world.run_for(seconds(3.5));

    let [own, relay] = [guests[0], guests[PLAYERS]].map(|id| {
        let address = world[id].player().node.host_address();
        *servers.iter().find(|server| Some(server.address()) == address).unwrap()
    });
    assert_ne!(own, relay);
    let last_before = *truth.borrow().keys().next_back().unwrap();
    disturb(&mut world, [own, relay]);
    world
        .run_until(seconds(60.0), |world| guests.iter().all(|id| world[*id].player().result().is_some()))
        .unwrap();

    let truth = truth.borrow();
    for player in guests.iter().map(|id| world[*id].player()) {
        let states = player.states();
        let first = *states.keys().next().unwrap();
        let real: Vec<_> = truth.range(first + 1..).flat_map(|(_, state)| state.effects()).cloned().collect();
        let tally = tally(player, &real, |_| true);
        // A checkpoint has no effects. So those of the ticks before it that never reached a guest died with the server.
        let never_sent = |tick: u32| {
            loses_ticks
                && tick <= last_before
                && states.get(&tick).is_none_or(|state| state.effects().is_empty())
        };
        let lost = real.iter().filter(|effect| never_sent(effect.tick.0)).count();
        assert!(
            tally.real > 50 && tally.missed <= lost && tally.extra == 0,
            "seed {seed}, {:?}: {tally:?}",
            player.node.me()
        );
        let (last, bullets) = (player.result().unwrap(), |state: &State<Gunners>| {
            state.objects().iter().filter(|thing| matches!(thing.kind, Kind::Bullet { .. })).count()
        });
        assert!(bullets(last) > 0 && last.hash() == truth[&last.tick().0].hash());
        let is_desync = |event: &&Event<Gunners>| matches!(event, Event::Desync(_));
        let (me, desync) = (player.node.me(), player.events.iter().find(is_desync));
        assert_eq!(player.node.stats().desyncs, 0, "seed {seed}, {me:?}, after {last_before}: {desync:?}");
    }
}

#[test]
fn a_room_that_is_handed_over_neither_repeats_nor_loses_one() {
    for seed in 0..3 {
        play(seed, false, |world, [own, _]| {
            let now = world.now();
            let Unit::Server(server) = &mut world[own] else { unreachable!() };
            server.drain(now);
        });
    }
}

#[test]
fn a_room_that_goes_on_from_a_checkpoint_withdraws_those_of_the_lost_ticks() {
    (3..6).for_each(|seed| play(seed, true, |world, [own, _]| world.kill(own)));
}

#[test]
fn a_watcher_whose_relay_dies_gets_those_that_it_missed_from_the_next() {
    (6..9).for_each(|seed| play(seed, false, |world, [_, relay]| world.kill(relay)));
}
