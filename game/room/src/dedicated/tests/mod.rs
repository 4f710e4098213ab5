//! A real master, real servers and their players, under a virtual clock.

#[cfg(target_os = "linux")]
mod many_servers;
mod parts;
mod private_rooms;
mod rules;

use std::time::{Duration, Instant};

use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::server::{Membership, Server, ServerConfig, Standing};
use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{Identity, LinkCommand, LinkEvent, Machine, PlayerId, Time};
use hairpin_sim::Device;

use super::rooms::ServerRooms;
use crate::session::Session;
use crate::{
    ChatBody, Command, Mode, Profile, RaceOptions, Role, RoomConfig, RoomNews, RoomView, Round, ServerRules,
    Stage, TrackChoice, Wish,
};

enum Unit {
    Master(Box<Master>),
    Server(Box<Server<ServerRooms>>),
    Player(Box<Session>),
}

impl Unit {
    fn machine(&mut self) -> &mut dyn Machine {
        match self {
            Self::Master(master) => &mut **master,
            Self::Server(server) => &mut **server,
            Self::Player(player) => &mut **player,
        }
    }

    fn player(&self) -> &Session {
        if let Self::Player(player) = self { player } else { panic!("no player") }
    }

    fn server(&self) -> &Server<ServerRooms> {
        if let Self::Server(server) = self { server } else { panic!("no server") }
    }
}

impl Machine for Unit {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.machine().handle(now, event);
    }

    /// Building takes no time on this clock.
    fn update(&mut self, now: Time) -> Time {
        let due = self.machine().update(now);
        if let Self::Server(server) = self {
            for room in server.rooms_mut() {
                room.builder.finish(&mut room.session);
                room.builder.time_spent = Duration::ZERO;
            }
        }
        due
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.machine().poll_command()
    }
}

struct Service {
    world: World<Unit>,
    master: MachineId,
    made: u8,
}

fn identity(number: u8) -> Identity {
    Identity::from_secret([number; 32])
}

fn oval() -> TrackChoice {
    TrackChoice::built_in("test").unwrap()
}

/// The test track under another name, with a comment that makes its file so many bytes longer.
fn own_track(name: &str, bytes: usize) -> TrackChoice {
    let text = hairpin_sim::TEST_TRACK.source.replace("Test Oval", name);
    TrackChoice::of_file(format!("{text}\n#{}", "-".repeat(bytes)).into())
}

/// Races of one lap, and track days. A private room may take a whole core, since this machine may be busy.
fn rules() -> ServerRules {
    let mut rules = ServerRules::new(RaceOptions { track: oval(), laps: 1, ..RaceOptions::default() });
    (rules.race_size, rules.track_day_size, rules.private_rooms.share_of_a_core) = (8, 8, 1.0);
    rules
}

impl Service {
    const MASTER: u8 = 200;
    const SERVER_KEY: u8 = 201;

    fn new() -> Self {
        let mut world = World::new(1);
        let mut config =
            MasterConfig::new(identity(Self::MASTER), vec![identity(Self::SERVER_KEY).public_key()]);
        config.seed = [1; 32];
        let master = Unit::Master(Box::new(Master::new(config, MemoryStore::default(), Time::default())));
        let master = world.add(identity(Self::MASTER).public_key(), Conditions::default(), master);
        Self { world, master, made: 0 }
    }

    fn add_server(&mut self, rules: ServerRules) -> MachineId {
        self.made += 1;
        let mut config = ServerConfig::new(identity(self.made));
        let (master, key) = (identity(Self::MASTER).public_key(), identity(Self::SERVER_KEY));
        config.membership = Some(Membership::new(vec![self.master.address()], master, key, 1));
        config.room_sizes = rules.room_sizes();
        let rooms = ServerRooms::new(rules, identity(self.made), "Server", Instant::now()).unwrap();
        let server = Unit::Server(Box::new(Server::new(config, rooms, self.world.now())));
        let id = self.world.add(identity(self.made).public_key(), Conditions::default(), server);
        self.until(5, |world| world[id].server().standing() == Some(&Standing::Listed));
        id
    }

    fn server(&mut self, id: MachineId) -> &mut Server<ServerRooms> {
        if let Unit::Server(server) = &mut self.world[id] { server } else { panic!("no server") }
    }

    /// A player whom the AI drives and who is always ready, with a round trip of 100 ms.
    fn enter(&mut self, name: &str, wish: Wish) -> MachineId {
        self.enter_with(name, wish, |_| {})
    }

    fn enter_with(&mut self, name: &str, wish: Wish, adjust: impl FnOnce(&mut RoomConfig)) -> MachineId {
        self.made += 1;
        let mut config =
            RoomConfig::new(identity(self.made), Profile { name: name.into(), ..Profile::default() });
        config.role = Role::Bot(Device::Pad);
        adjust(&mut config);
        let (key, master) =
            (config.identity.public_key(), MasterAddress::new(vec![self.master.address()], None));
        let session = Session::find(config, master, wish, self.made.into(), self.world.now());
        let id = self.world.add(key, Conditions::new(100, 0, 0), Unit::Player(Box::new(session)));
        self.all(&[id], 10, |view| view.stage != Stage::Connecting);
        id
    }

    fn session(&mut self, id: MachineId) -> &mut Session {
        if let Unit::Player(player) = &mut self.world[id] { player } else { panic!("no player") }
    }

    fn view(&self, id: MachineId) -> RoomView {
        self.world[id].player().view()
    }

    fn id(&self, id: MachineId) -> PlayerId {
        self.world[id].player().node.me().unwrap()
    }

    fn watch(&mut self, player: MachineId) -> MachineId {
        self.enter("Watcher", Wish::Watch(self.view(player).online.unwrap().code.unwrap()))
    }

    fn tell(&mut self, id: MachineId, command: Command) {
        let now = self.world.now();
        self.session(id).command(now, command);
    }

    fn wait(&mut self, seconds: u64) {
        self.world.run_for(Duration::from_secs(seconds));
    }

    #[track_caller]
    fn until(&mut self, seconds: u64, done: impl FnMut(&World<Unit>) -> bool) {
        assert!(self.world.run_until(Duration::from_secs(seconds), done).is_some(), "not within {seconds} s");
    }

    /// Until it is so for each of them. Making a view is slow, so it looks only ten times a second.
    #[track_caller]
    fn all(&mut self, who: &[MachineId], seconds: u64, is_so: impl Fn(&RoomView) -> bool) {
        for _ in 0..10 * seconds {
            if who.iter().all(|id| is_so(&self.view(*id))) {
                return;
            }
            self.world.run_for(Duration::from_millis(100));
        }
        let views = who.iter().map(|id| self.view(*id));
        panic!("not within {seconds} s: {:?}", Vec::from_iter(views.map(|view| (view.stage, view.chat))));
    }

    #[track_caller]
    fn all_reach(&mut self, who: &[MachineId], stage: Stage) {
        self.all(who, 90, |view| view.stage == stage);
    }

    #[track_caller]
    fn all_hear(&mut self, who: &[MachineId], news: RoomNews) {
        self.all(who, 15, |view| times_heard(view, &news) > 0);
    }

    /// Runs a match to its end, which must be the same for all, with no desync on the way.
    #[track_caller]
    fn finish(&mut self, who: &[MachineId]) {
        self.all_reach(who, Stage::Racing);
        self.all_reach(who, Stage::Results);
        let first = self.view(who[0]).results.unwrap();
        assert!(!first.is_void);
        for id in who {
            assert_eq!(self.view(*id).results.unwrap().state_hash, first.state_hash);
            assert_eq!(self.world[*id].player().node.stats().desyncs, 0);
        }
    }
}

fn times_heard(view: &RoomView, news: &RoomNews) -> usize {
    view.chat.iter().filter(|line| line.body == ChatBody::News(news.clone())).count()
}
