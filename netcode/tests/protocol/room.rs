//! A room of machines that play pucks, for the other modules to disturb.

use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::server::Submission;
use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{
    CloseReason, Config, Event, HostControls, LinkCommand, LinkEvent, Machine, Node, PlayerId, Presence,
    PublicKey, RoomConfig, State, Status, Time,
};

use crate::pucks::{Pucks, Push, Setup, Sight, restless};

pub(crate) fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

pub(crate) fn clean() -> Conditions {
    Conditions::default()
}

pub(crate) fn poor() -> Conditions {
    Conditions::new(100, 10, 5)
}

pub(crate) fn bad() -> Conditions {
    Conditions::new(200, 20, 10)
}

pub(crate) fn awful() -> Conditions {
    Conditions::new(250, 30, 20)
}

pub(crate) fn config(number: u8) -> Config<Pucks> {
    Config::new("Pucks 1", PublicKey([number; 32]), &format!("Player {number}"), String::new())
}

/// Rewrites or adds to what a machine sends.
pub(crate) type Tamper = Box<dyn FnMut(LinkCommand) -> Vec<LinkCommand>>;

pub(crate) struct Peer {
    pub(crate) node: Node<Pucks>,
    pub(crate) events: Vec<Event<Pucks>>,
    /// In place of the restless push.
    pub(crate) hold: Option<Push>,
    pub(crate) load_time: Duration,
    loading: Option<(Arc<Setup>, Time)>,
    /// On a server: what its master is yet to be given.
    pub(crate) submission: Option<Submission>,
    pub(crate) tamper: Option<Tamper>,
    tampered: Vec<LinkCommand>,
}

impl Peer {
    pub(crate) fn new(node: Node<Pucks>) -> Self {
        let load_time = Duration::ZERO;
        Self {
            node,
            events: vec![],
            hold: None,
            load_time,
            loading: None,
            submission: None,
            tamper: None,
            tampered: vec![],
        }
    }

    pub(crate) fn me(&self) -> PlayerId {
        self.node.me().expect("it has joined")
    }

    pub(crate) fn tick(&self) -> u32 {
        self.node.confirmed().map_or(0, |state| state.tick().0)
    }

    pub(crate) fn result(&self) -> Option<&State<Pucks>> {
        self.events
            .iter()
            .rev()
            .find_map(|event| if let Event::Finished(state) = event { Some(state) } else { None })
    }

    pub(crate) fn closed(&self) -> Option<&CloseReason> {
        self.events
            .iter()
            .find_map(|event| if let Event::Closed(reason) = event { Some(reason) } else { None })
    }

    pub(crate) fn presence_of(&self, player: PlayerId) -> Option<Presence> {
        self.node
            .confirmed()?
            .slots()
            .iter()
            .find(|slot| slot.owner == Some(player))
            .map(|slot| slot.presence)
    }
}

impl Machine for Peer {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.node.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.node.update(now, |state, object| self.hold.unwrap_or_else(|| restless(state, object)));
        while let Some(event) = self.node.poll_event() {
            if let Event::Load(setup) = &event {
                self.loading = Some((setup.clone(), now + self.load_time));
            }
            self.events.push(event);
        }
        if let Some((setup, _)) = self.loading.take_if(|(_, done)| now >= *done) {
            self.node.loaded(&setup, Pucks::new(&setup));
        }
        self.node.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        while self.tampered.is_empty() {
            let command = self.node.poll_command()?;
            self.tampered = match &mut self.tamper {
                Some(tamper) => tamper(command),
                None => vec![command],
            };
        }
        Some(self.tampered.remove(0))
    }
}

pub(crate) struct Room {
    pub(crate) world: World<Peer>,
    pub(crate) host: MachineId,
    pub(crate) guests: Vec<MachineId>,
}

impl Room {
    pub(crate) fn open(seed: u64, adjust: impl FnOnce(&mut Config<Pucks>, &mut RoomConfig<Pucks>)) -> Self {
        let (mut config, mut room) = (config(0), RoomConfig::new("first".to_owned()));
        adjust(&mut config, &mut room);
        let mut world = World::new(seed);
        let host = world.add(config.key, clean(), Peer::new(Node::host(config, room, world.now())));
        Self { world, host, guests: vec![] }
    }

    /// A player's room with a guest on each of these links.
    pub(crate) fn with_guests(seed: u64, links: &[Conditions]) -> Self {
        let mut room = Self::open(seed, |_, _| {});
        links.iter().for_each(|link| _ = room.admit(*link));
        room
    }

    /// The same, a second into a match of two pucks more than players.
    pub(crate) fn playing(seed: u64, links: &[Conditions], length_s: u32) -> Self {
        let mut room = Self::with_guests(seed, links);
        room.start(length_s);
        let guests = room.guests.clone();
        room.until(20.0, "all play", |world| guests.iter().all(|id| world[*id].tick() > 60));
        room
    }

    pub(crate) fn call(&mut self, host: MachineId, config: Config<Pucks>, link: Conditions) -> MachineId {
        let key = config.key;
        self.world.add(key, link, Peer::new(Node::join(config, vec![host.address()], self.world.now())))
    }

    pub(crate) fn admit(&mut self, link: Conditions) -> MachineId {
        let id = self.call(self.host, config(self.guests.len() as u8 + 1), link);
        self.until(10.0, "the guest joins", |world| world[id].node.status() == Status::Connected);
        self.guests.push(id);
        id
    }

    pub(crate) fn controls(&mut self) -> HostControls<'_, Pucks> {
        self.world[self.host].node.as_host().expect("it is the host")
    }

    pub(crate) fn start(&mut self, length_s: u32) {
        let players = self.world[self.host].node.players();
        let seats = players.flat_map(|player| std::iter::repeat_n(Some(player.id), player.seats.into()));
        let setup = Setup {
            owners: seats.chain([None, None]).collect(),
            ticks: length_s * 60,
            sight: Sight::Everything,
        };
        self.controls().start(setup).expect("it is small");
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub(crate) fn until(&mut self, limit_s: f64, what: &str, done: impl FnMut(&World<Peer>) -> bool) -> f64 {
        let took = self.world.run_until(seconds(limit_s), done);
        took.unwrap_or_else(|| panic!("not within {limit_s} s: {what}")).as_secs_f64()
    }

    pub(crate) fn everyone(&self) -> Vec<MachineId> {
        [self.host].into_iter().chain(self.guests.iter().copied()).collect()
    }

    /// Runs the match to its end, which all of `who` must reach with one state and no desync.
    #[track_caller]
    pub(crate) fn finish(&mut self, who: &[MachineId]) {
        self.until(4000.0, "the match ends", |world| who.iter().all(|id| world[*id].result().is_some()));
        let hashes: Vec<_> = who.iter().map(|id| self.world[*id].result().map(State::hash)).collect();
        assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
        assert!(who.iter().all(|id| self.world[*id].node.stats().desyncs == 0));
    }
}
