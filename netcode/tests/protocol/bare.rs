//! A world of bare nodes, for the tests that bring a game of their own.

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{CloseReason, Config, Event, Game, Node, PublicKey, RoomConfig};

use crate::room::{clean, seconds};

pub(crate) fn config<G: Game<Profile: Default>>(number: u8) -> Config<G> {
    Config::new("Test 1", PublicKey([number; 32]), "Player", Default::default())
}

pub(crate) fn closed<G: Game>(node: &mut Node<G>) -> Option<CloseReason> {
    std::iter::from_fn(|| node.poll_event()).find_map(|event| match event {
        Event::Closed(reason) => Some(reason),
        _ => None,
    })
}

pub(crate) struct Bare<G: Game> {
    pub(crate) world: World<Node<G>>,
    pub(crate) host: MachineId,
    load: fn(&G::Setup) -> G,
}

impl<G: Game<Lobby: Default>> Bare<G> {
    pub(crate) fn open(seed: u64, config: Config<G>, load: fn(&G::Setup) -> G) -> Self {
        let (mut world, key) = (World::new(seed), config.key);
        let host =
            world.add(key, clean(), Node::host(config, RoomConfig::new(Default::default()), world.now()));
        world[host].set_loader(load);
        Self { world, host, load }
    }

    /// It answers no `Event::Load` until it is given a loader.
    pub(crate) fn call(&mut self, config: Config<G>, link: Conditions) -> MachineId {
        self.world.add(config.key, link, Node::join(config, vec![self.host.address()], self.world.now()))
    }

    #[track_caller]
    pub(crate) fn admit(&mut self, config: Config<G>, link: Conditions) -> MachineId {
        let id = self.call(config, link);
        self.world[id].set_loader(self.load);
        self.until(10.0, "the guest joins", |world| world[id].me().is_some());
        id
    }

    pub(crate) fn start(&mut self, setup: G::Setup) {
        self.world[self.host].as_host().unwrap().start(setup).unwrap();
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub(crate) fn until(
        &mut self,
        limit_s: f64,
        what: &str,
        done: impl FnMut(&World<Node<G>>) -> bool,
    ) -> f64 {
        let took = self.world.run_until(seconds(limit_s), done);
        took.unwrap_or_else(|| panic!("not within {limit_s} s: {what}")).as_secs_f64()
    }
}
