//! Whole rooms with the real simulation, under a virtual clock.

mod auto_host;
mod ball;
mod ballot;
mod building;
mod fairness;
mod hand_over;
mod impacts;
mod invitations;
mod links;
mod liveries;
mod modes;
mod playlists;
mod props;
mod races;
mod recording;
mod reports;
mod seats;
mod sharing;
mod teams;
mod time_attack;
mod track_day;
mod void;
mod weather;

use std::cell::{Cell, RefCell};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{Identity, LinkCommand, LinkEvent, Machine, Node, PlayerId, State, Status, Time};
use hairpin_sim::{Aids, CarId, Device, Entities, Input, Mode, Outcome, Race, TICK_RATE, built_in_tracks};

use super::{Session, node_config};
use crate::content::track_cache::TrackCache;
use crate::game::Hairpin;
use crate::game::local_drivers::LocalDrivers;
use crate::lobby::Lobby;
use crate::{
    Command, GridOrder, Playlist, Profile, RaceOptions, RaceResults, Replay, Role, RoomConfig, RoomView,
    Round, Seat, ServerRules, Stage, TrackChoice, Who,
};

/// Where a guest says that it listens. Every simulated machine has this port.
const OWN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);

/// A person's input, from the state and who they are.
type Script = fn(&State<Hairpin>, PlayerId) -> Input;

thread_local! {
    /// Replaces [`seat_input`] for the rest of a test.
    static SCRIPT: Cell<Option<Script>> = const { Cell::new(None) };
    static TRACKS: RefCell<TrackCache> = RefCell::default();
}

/// The second seat holds the throttle, and the others stay where they are.
fn seat_input(seat: Seat) -> Input {
    Input::from_axes(0.0, f32::from(seat == Seat(1)), 0.0)
}

impl Machine for Session {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.node.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        let script = SCRIPT.get().zip(self.node.me());
        self.node.update(now, |state, object| {
            let person = |seat| script.map_or(seat_input(seat), |(script, me)| script(state, me));
            self.local_drivers.input(state, object, person)
        });
        self.settle(now);
        if let Some(setup) = self.take_load() {
            self.built(&setup, TRACKS.with_borrow_mut(|tracks| Hairpin::load_in(tracks, &setup)));
            self.command(now, Command::Loaded);
        }
        self.node.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.node.poll_command()
    }
}

/// A server's room, without the server.
fn serve(config: RoomConfig, rules: ServerRules) -> Session {
    let mode = rules.race.mode;
    let mut room = hairpin_netcode::RoomConfig::new(Lobby::new(rules.options(mode, 0)));
    (room.capacity, room.dedicated) = (rules.room_size(mode), true);
    Session::serve(Node::host(node_config(&config, None), room, Time::default()), config, Arc::new(rules), 0)
}

/// A room whose races start only when it is told.
fn open(config: RoomConfig, options: RaceOptions) -> Session {
    match config.role {
        Role::Server => serve(config, ServerRules { min_players: usize::MAX, ..ServerRules::new(options) }),
        _ => Session::host(config, options, 0, Time::default()),
    }
}

struct Party {
    world: World<Session>,
    /// The host first.
    machines: Vec<MachineId>,
    arrivals: usize,
}

impl Party {
    fn config(&self, role: Role) -> RoomConfig {
        let number = self.arrivals;
        let profile = Profile { name: format!("Driver {number}"), ..Profile::default() };
        RoomConfig { role, ..RoomConfig::new(Identity::from_secret([number as u8; 32]), profile) }
    }

    fn hosted_by(role: Role, open: impl FnOnce(RoomConfig) -> Session) -> Self {
        let mut party = Self { world: World::new(1), machines: Vec::new(), arrivals: 0 };
        let config = party.config(role);
        let key = config.identity.public_key();
        party.machines.push(party.world.add(key, Conditions::default(), open(config)));
        party.arrivals += 1;
        party
    }

    fn new(role: Role, track: &str, laps: u8, ai_count: u16) -> Self {
        let track = TrackChoice::built_in(track).unwrap();
        Self::with(role, RaceOptions { track, laps, ai_count, ..Default::default() })
    }

    fn with(role: Role, options: RaceOptions) -> Self {
        Self::hosted_by(role, |config| open(config, options))
    }

    fn admit(&mut self, role: Role, link: Conditions) -> MachineId {
        let config = self.config(role);
        let key = config.identity.public_key();
        let (to, seed) = (vec![self.machines[0].address()], self.machines.len() as u64);
        let id = self.world.add(key, link, Session::join(config, to, OWN_ADDRESS, seed, self.world.now()));
        self.machines.push(id);
        self.arrivals += 1;
        self.until(10, |world| world[id].stage != Stage::Connecting);
        id
    }

    fn tell(&mut self, index: usize, command: Command) {
        let now = self.world.now();
        self.world[self.machines[index]].command(now, command);
    }

    fn view(&self, index: usize) -> RoomView {
        self.world[self.machines[index]].view()
    }

    fn choose(&mut self, change: impl FnOnce(&mut RaceOptions)) {
        let mut options = self.view(0).options;
        change(&mut options);
        self.tell(0, Command::SetOptions(options));
    }

    fn id(&self, index: usize) -> PlayerId {
        self.world[self.machines[index]].node.me().unwrap()
    }

    /// Has the AI drive at a machine, which records.
    fn seat_a_driver(&mut self, index: usize) {
        let session = &mut self.world[self.machines[index]];
        session.local_drivers = LocalDrivers::new(BOT, index as u64);
        session.config.replays = Some(crate::replay::tests::writer());
    }

    #[track_caller]
    fn replay_at(&self, machine: MachineId) -> Replay {
        self.world[machine].config.replays.as_ref().unwrap().latest().unwrap()
    }

    /// Until the first machine has confirmed so many seconds after the first start.
    #[track_caller]
    fn until_played(&mut self, seconds: u32) {
        let (first, tick) = (self.machines[0], Race::START.0 + seconds * TICK_RATE);
        self.until(30 + u64::from(seconds), |world| {
            world[first].node.confirmed().is_some_and(|state| state.tick().0 >= tick)
        });
    }

    /// Plays the next match to its end, and lets everyone hear of its points.
    #[track_caller]
    fn play(&mut self) -> RaceResults {
        self.tell(0, Command::Start);
        self.all_reach(Stage::Racing);
        let results = self.results();
        self.wait(1);
        results
    }

    /// Kills the host, and puts whoever takes over first.
    #[track_caller]
    fn lose_host(&mut self) {
        self.world.kill(self.machines.remove(0));
        self.until_united();
    }

    #[track_caller]
    fn until_united(&mut self) {
        let machines = self.machines.clone();
        self.until(30, |world| {
            let host = machines.iter().map(|id| &world[*id].node).find(|node| node.is_host());
            let follows = |node: &Node<Hairpin>| {
                node.status() == Status::Connected && node.host_id() == host.and_then(Node::me)
            };
            host.is_some() && machines.iter().all(|id| follows(&world[*id].node))
        });
        self.machines.sort_by_key(|id| !self.world[*id].node.is_host());
    }

    fn wait(&mut self, seconds: u64) {
        self.world.run_for(Duration::from_secs(seconds));
    }

    #[track_caller]
    fn until(&mut self, seconds: u64, done: impl FnMut(&World<Session>) -> bool) {
        assert!(self.world.run_until(Duration::from_secs(seconds), done).is_some(), "not within {seconds} s");
    }

    #[track_caller]
    fn all_reach(&mut self, stage: Stage) {
        let machines = self.machines.clone();
        self.until(300, |world| machines.iter().all(|id| world[*id].stage == stage));
    }

    /// The results, which must be the same for everyone, with no desync on the way.
    #[track_caller]
    fn results(&mut self) -> RaceResults {
        self.all_reach(Stage::Results);
        let results = |id: &MachineId| self.world[*id].results.as_deref().cloned().unwrap();
        let first = results(&self.machines[0]);
        let table = |results: &RaceResults| -> Vec<_> {
            results
                .rows
                .iter()
                .map(|row| (row.entrant.name.clone(), row.standing, row.total_points))
                .collect()
        };
        for id in &self.machines {
            assert_eq!((results(id).state_hash, table(&results(id))), (first.state_hash, table(&first)));
            assert_eq!(self.world[*id].node.stats().desyncs, 0);
        }
        first
    }
}

const BOT: Role = Role::Bot(Device::Pad);

fn awful() -> Conditions {
    Conditions::new(250, 30, 20)
}

/// One lap or so many `seconds`, on the test track where that suits the mode.
fn short(mode: Mode, seconds: u32) -> RaceOptions {
    let track = TrackChoice::built_in("test").filter(|track| track.suits(mode));
    let track = track.unwrap_or_else(|| TrackChoice::default_for(mode));
    RaceOptions { mode, track, laps: 1, time_limit: seconds * TICK_RATE, target: 1, ..RaceOptions::default() }
}

fn chat_of(view: &RoomView) -> Vec<String> {
    view.chat.iter().map(ToString::to_string).collect()
}

fn names_of(results: &RaceResults) -> Vec<&str> {
    results.rows.iter().map(|row| row.entrant.name.as_str()).collect()
}

fn companion(name: &str, car: &str) -> Profile {
    Profile { name: name.into(), car: car.into(), ..Profile::default() }
}
