//! Masters, servers and players of pucks, for the other modules to disturb.

use std::net::SocketAddr;

use hairpin_netcode::admin::Call;
use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::online::{Answer, Enquiry, MasterAddress, MasterError, RoomKind, Wish};
use hairpin_netcode::server::{Membership, Server, ServerConfig, Standing, Submission, Turn, Venue};
use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{Config, Event, Identity, LinkCommand, LinkEvent, Machine, Node, State, Status, Time};

use crate::pucks::{Pucks, Setup, Sight};
use crate::room::{Peer, Tamper, clean, config, seconds};

pub(crate) const QUICK: Wish = Wish::Quick(RoomKind(0));
pub(crate) const ROOM_SIZE: usize = 4;
/// Players whose keys begin so are seen at one address, as if behind one router.
pub(crate) const HOUSE_KEY_PREFIX: &[u8] = b"home";

/// Starts one match in each room, when that is full.
pub(crate) struct Rink {
    pub(crate) length_s: u32,
    pub(crate) sight: Sight,
    pub(crate) password: String,
    /// The length of what it submits at the end of a match, which names the room. With 0 it submits nothing.
    result_bytes: usize,
    pub(crate) splits: bool,
}

impl Venue for Rink {
    type Game = Pucks;
    type Room = Peer;

    fn config(&self) -> Config<Pucks> {
        let mut config = config(0);
        config.password.clone_from(&self.password);
        config
    }

    fn lobby(&mut self, _: RoomKind) -> String {
        "fresh".to_owned()
    }

    fn furnish(&mut self, node: Node<Pucks>, _: Time) -> Peer {
        Peer::new(node)
    }

    fn node(room: &Peer) -> &Node<Pucks> {
        &room.node
    }

    fn node_mut(room: &mut Peer) -> &mut Node<Pucks> {
        &mut room.node
    }

    fn splits(&self, _: RoomKind) -> bool {
        self.splits
    }

    fn announce(&mut self, room: &mut Peer, text: &str, _: Time) {
        room.node.as_host().unwrap().set_lobby(text.to_owned()).unwrap();
    }

    fn submission(room: &mut Peer) -> Option<Submission> {
        room.submission.take()
    }

    fn update(&mut self, room: &mut Peer, Turn { now, draining, .. }: Turn) {
        let seen = room.events.len();
        room.update(now);
        if self.result_bytes > 0
            && room.events[seen..].iter().any(|event| matches!(event, Event::Finished(_)))
        {
            let name = format!("{:?}", room.node.room_id());
            let bytes = name.bytes().cycle().take(self.result_bytes).collect();
            room.submission = Some(Submission { bytes, holds_room: true });
        }
        let players: Vec<_> = room.node.players().map(|player| Some(player.id)).collect();
        let is_due = players.len() == ROOM_SIZE
            && !draining
            && room.node.lobby().is_some_and(|lobby| lobby == "fresh");
        if let Some(mut host) = room.node.as_host().filter(|_| is_due) {
            let owners =
                players.into_iter().flat_map(|player| [player].into_iter().chain([None; 11])).collect();
            host.set_lobby("used".to_owned()).unwrap();
            host.start(Setup { owners, ticks: self.length_s * 60, sight: self.sight }).unwrap();
        }
    }
}

pub(crate) enum Unit {
    Master(Box<Master>),
    Server(Box<Server<Rink>>),
    Player(Box<Peer>),
    Enquiry(Box<Enquiry>),
    Call(Box<Call>),
    /// Any of those with what it sends rewritten, and what of that has yet to go.
    Liar(Box<Unit>, Tamper, Vec<LinkCommand>),
}

impl Unit {
    fn machine(&mut self) -> &mut dyn Machine {
        match self {
            Self::Master(master) => &mut **master,
            Self::Server(server) => &mut **server,
            Self::Player(player) => &mut **player,
            Self::Enquiry(enquiry) => &mut **enquiry,
            Self::Call(call) => &mut **call,
            Self::Liar(unit, ..) => &mut **unit,
        }
    }

    pub(crate) fn player(&self) -> &Peer {
        if let Self::Player(player) = self { player } else { panic!("no player") }
    }

    pub(crate) fn player_mut(&mut self) -> &mut Peer {
        if let Self::Player(player) = self { player } else { panic!("no player") }
    }

    pub(crate) fn server(&self) -> &Server<Rink> {
        match self {
            Self::Server(server) => server,
            Self::Liar(unit, ..) => unit.server(),
            _ => panic!("no server"),
        }
    }

    pub(crate) fn server_mut(&mut self) -> &mut Server<Rink> {
        if let Self::Server(server) = self { server } else { panic!("no server") }
    }

    pub(crate) fn master_mut(&mut self) -> &mut Master {
        if let Self::Master(master) = self { master } else { panic!("no master") }
    }
}

impl Machine for Unit {
    fn handle(&mut self, now: Time, mut event: LinkEvent) {
        if let LinkEvent::Opened(_, address, key) = &mut event
            && key.0.starts_with(HOUSE_KEY_PREFIX)
        {
            address.set_ip([198, 51, 100, 1].into());
        }
        self.machine().handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.machine().update(now)
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        let Self::Liar(unit, tamper, waiting) = self else { return self.machine().poll_command() };
        while waiting.is_empty() {
            *waiting = tamper(unit.poll_command()?);
        }
        Some(waiting.remove(0))
    }
}

pub(crate) fn master_identity() -> Identity {
    Identity::from_secret([200; 32])
}

pub(crate) fn server_key() -> Identity {
    Identity::from_secret([201; 32])
}

pub(crate) struct Service {
    pub(crate) world: World<Unit>,
    pub(crate) master: MachineId,
    pub(crate) length_s: u32,
    pub(crate) sight: Sight,
    pub(crate) result_bytes: usize,
    pub(crate) splits: bool,
    made: u8,
}

impl Service {
    pub(crate) fn new(seed: u64) -> Self {
        let mut world = World::new(seed);
        let master = world.add(
            master_identity().public_key(),
            clean(),
            Self::fresh_master(seed as u8, Time::default()),
        );
        Self {
            world,
            master,
            length_s: 20,
            sight: Sight::Everything,
            result_bytes: 0,
            splits: false,
            made: 0,
        }
    }

    pub(crate) fn fresh_master(seed: u8, now: Time) -> Unit {
        let mut config = MasterConfig::new(master_identity(), vec![server_key().public_key()]);
        config.seed = [seed; 32];
        Unit::Master(Box::new(Master::new(config, MemoryStore::default(), now)))
    }

    /// The master is out of reach for a while, and then knows nothing.
    pub(crate) fn restart_master(&mut self, down_s: f64) {
        self.world.conditions(self.master).loss = 1.0;
        self.world.run_for(seconds(down_s));
        self.world[self.master] = Self::fresh_master(self.made + 100, self.world.now());
        self.world.conditions(self.master).loss = 0.0;
    }

    pub(crate) fn make_lie(&mut self, id: MachineId, tamper: Tamper) {
        let honest = std::mem::replace(&mut self.world[id], Self::fresh_master(0, Time::default()));
        self.world[id] = Unit::Liar(Box::new(honest), tamper, Vec::new());
    }

    pub(crate) fn start_server(&mut self, adjust: impl FnOnce(&mut ServerConfig, &mut Rink)) -> MachineId {
        self.made += 1;
        let mut config = ServerConfig::new(Identity::from_secret([self.made; 32]));
        config.room_sizes = vec![ROOM_SIZE as u16];
        config.membership = Some(Membership::new(
            vec![self.master.address()],
            master_identity().public_key(),
            server_key(),
            1,
        ));
        let mut rink = Rink {
            length_s: self.length_s,
            sight: self.sight,
            password: String::new(),
            result_bytes: self.result_bytes,
            splits: self.splits,
        };
        adjust(&mut config, &mut rink);
        let key = config.identity.public_key();
        self.world.add(key, clean(), Unit::Server(Box::new(Server::new(config, rink, self.world.now()))))
    }

    pub(crate) fn server(&mut self) -> MachineId {
        let id = self.start_server(|_, _| {});
        self.until(2.0, "the server is listed", |world| {
            world[id].server().standing() == Some(&Standing::Listed)
        });
        self.world.run_for(seconds(0.1));
        id
    }

    pub(crate) fn add(
        &mut self,
        link: Conditions,
        enter: impl FnOnce(Config<Pucks>, Time) -> Node<Pucks>,
    ) -> MachineId {
        self.made += 1;
        let config = config(self.made);
        let key = config.key;
        self.world.add(key, link, Unit::Player(Box::new(Peer::new(enter(config, self.world.now())))))
    }

    pub(crate) fn ask(&mut self, wish: Wish, link: Conditions) -> MachineId {
        let master = MasterAddress::new(vec![self.master.address()], None);
        self.add(link, |config, now| Node::find(config, master, wish, now))
    }

    /// Players who are in a room.
    pub(crate) fn players(&mut self, count: usize, wish: Wish, link: Conditions) -> Vec<MachineId> {
        let ids: Vec<_> = (0..count).map(|_| self.ask(wish, link)).collect();
        self.until(10.0, "all join", |world| {
            ids.iter().all(|id| world[*id].player().node.status() == Status::Connected)
        });
        ids
    }

    /// The players of full rooms, three seconds into their matches.
    pub(crate) fn playing(&mut self, rooms: usize, link: Conditions) -> Vec<MachineId> {
        let ids = self.players(rooms * ROOM_SIZE, QUICK, link);
        self.until(20.0, "all play", |world| ids.iter().all(|id| world[*id].player().tick() > 180));
        ids
    }

    pub(crate) fn enquire(
        &mut self,
        whom: SocketAddr,
        ask: impl FnOnce(MasterAddress) -> Enquiry,
    ) -> Result<Answer, MasterError> {
        let enquiry = ask(MasterAddress::new(vec![whom], None));
        let id = self.world.add(config(255).key, clean(), Unit::Enquiry(Box::new(enquiry)));
        let outcome =
            |unit: &Unit| if let Unit::Enquiry(enquiry) = unit { enquiry.outcome().cloned() } else { None };
        self.until(5.0, "an answer", |world| outcome(&world[id]).is_some());
        outcome(&self.world[id]).unwrap().map(|(answer, _)| answer)
    }

    /// The players of each server that the master lists, the oldest first.
    pub(crate) fn counts(&mut self) -> Vec<u32> {
        self.world[self.master]
            .master_mut()
            .status()
            .servers
            .iter()
            .map(|(_, server)| server.players)
            .collect()
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub(crate) fn until(&mut self, limit_s: f64, what: &str, done: impl FnMut(&World<Unit>) -> bool) -> f64 {
        let took = self.world.run_until(seconds(limit_s), done);
        took.unwrap_or_else(|| panic!("not within {limit_s} s: {what}")).as_secs_f64()
    }

    /// Runs the matches to their end, which all of one room must reach once, with one state and no desync.
    #[track_caller]
    pub(crate) fn finish(&mut self, who: &[MachineId]) {
        self.until(100.0, "the matches end", |world| {
            who.iter().all(|id| world[*id].player().result().is_some())
        });
        let mut hashes = std::collections::BTreeMap::new();
        for player in who.iter().map(|id| self.world[*id].player()) {
            let hash = player.result().map(State::hash);
            assert_eq!(*hashes.entry(player.node.room_id()).or_insert(hash), hash);
            assert_eq!(player.node.stats().desyncs, 0);
            assert_eq!(player.events.iter().filter(|event| matches!(event, Event::Load(_))).count(), 1);
        }
    }
}
