//! Whole rooms with the real simulation, under a virtual clock.

mod auto_host;
mod impacts;
mod props;
mod recording;
mod sharing;
mod track_day;
mod void;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{Identity, LinkCommand, LinkEvent, Machine, Node, Time};
use hairpin_sim::{Aids, CarId, Device, Entities, Input, Outcome, built_in_tracks};

use super::{Session, node_config};
use crate::game::Hairpin;
use crate::lobby::Lobby;
use crate::{
    Championship, Command, GridOrder, Profile, RaceOptions, RaceResults, Role, RoomConfig, Seat, ServerRules,
    Stage, TrackChoice, Who,
};

/// Where a guest says that it listens. Every simulated machine has this port.
const OWN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);

/// The second seat holds the throttle, and the others stay where they are.
fn seat_input(seat: Seat) -> Input {
    Input::from_axes(0.0, f32::from(seat == Seat(1)), 0.0)
}

impl Machine for Session {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.node.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.node.update(now, |state, object| self.local_drivers.input(state, object, seat_input));
        self.settle(now);
        if let Some(setup) = self.take_load() {
            self.built(&setup, Hairpin::load(&setup));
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
}

impl Party {
    fn config(&self, role: Role) -> RoomConfig {
        let number = self.machines.len();
        let profile = Profile { name: format!("Driver {number}"), ..Profile::default() };
        RoomConfig { role, ..RoomConfig::new(Identity::from_secret([number as u8; 32]), profile) }
    }

    fn hosted_by(role: Role, open: impl FnOnce(RoomConfig) -> Session) -> Self {
        let mut party = Self { world: World::new(1), machines: Vec::new() };
        let config = party.config(role);
        let key = config.identity.public_key();
        party.machines.push(party.world.add(key, Conditions::default(), open(config)));
        party
    }

    fn new(role: Role, track: &str, laps: u8, ai_count: u16) -> Self {
        let track = TrackChoice::built_in(track).unwrap();
        Self::hosted_by(role, |config| {
            open(config, RaceOptions { track, laps, ai_count, ..Default::default() })
        })
    }

    fn admit(&mut self, role: Role, link: Conditions) -> MachineId {
        let config = self.config(role);
        let key = config.identity.public_key();
        let (to, seed) = (vec![self.machines[0].address()], self.machines.len() as u64);
        let id = self.world.add(key, link, Session::join(config, to, OWN_ADDRESS, seed, self.world.now()));
        self.machines.push(id);
        self.until(10, |world| world[id].stage != Stage::Connecting);
        id
    }

    fn tell(&mut self, index: usize, command: Command) {
        let now = self.world.now();
        self.world[self.machines[index]].command(now, command);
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

/// Eight bots, half with pads and half with keys, against a link's limits for late inputs, lead, and
/// the 99th percentile of the own car's and the others' corrections.
fn race_over(link: Conditions, [late, lead, own_m, others_m]: [f64; 4]) {
    let mut party = Party::new(Role::Server, built_in_tracks()[0].id, 3, 0);
    let devices = [Device::Pad, Device::Keyboard].into_iter().cycle().take(8);
    let bots: Vec<_> = devices.map(|device| party.admit(Role::Bot(device), link)).collect();
    party.tell(0, Command::Start);
    party.wait(30);
    party.tell(0, Command::EndRace);
    party.results();
    for stats in bots.iter().map(|id| party.world[*id].node.stats()) {
        let [own, others] =
            [&stats.own_corrections, &stats.other_corrections].map(|all| f64::from(all.quantile(0.99)));
        let figures = [stats.late_inputs as f64 / stats.ticks as f64, stats.lead_ticks(), own, others];
        let within =
            figures.iter().zip([late, lead, own_m, others_m]).all(|(figure, limit)| *figure <= limit);
        assert!(within && stats.ticks > 1600, "{figures:?} in {} ticks", stats.ticks);
    }
}

#[test]
fn a_clean_link() {
    race_over(Conditions::default(), [0.002, 2.0, 0.02, 0.1]);
}

#[test]
fn a_poor_link() {
    race_over(Conditions::new(100, 10, 5), [0.01, 4.0, 0.05, 0.3]);
}

#[test]
fn an_awful_link() {
    race_over(Conditions::new(250, 30, 20), [0.03, 6.0, 0.25, 0.3]);
}

#[test]
fn a_session_of_two_races_with_a_late_arrival() {
    let mut party = Party::new(BOT, "test", 1, 2);
    party.admit(BOT, Conditions::new(40, 5, 1));
    party.tell(1, Command::Start);
    party.wait(1);
    assert_eq!(party.world[party.machines[0]].stage, Stage::Lobby, "only the host starts a race");

    party.tell(0, Command::Start);
    party.wait(3);
    let late = party.admit(BOT, Conditions::default());
    party.all_reach(Stage::Racing);
    assert_eq!(party.world[late].view().own_car(), None);
    let first = party.results();
    assert!(first.rows.iter().all(|row| row.standing.finished()));
    assert_eq!(first.rows.iter().map(|row| row.total_points).collect::<Vec<_>>(), [25, 18, 15, 12]);

    party.tell(2, Command::BackToLobby);
    assert_eq!(party.world[late].stage, Stage::Lobby);
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    assert!(party.world[late].view().own_car().is_some());
    let second = party.results();
    assert_eq!(second.rows.iter().map(|row| row.total_points).sum::<u32>(), 70 + 80);
}

#[test]
fn the_race_goes_on_with_its_ai_when_the_host_is_killed() {
    let mut party = Party::new(BOT, "test", 3, 3);
    let successor = party.admit(BOT, Conditions::default());
    party.admit(BOT, Conditions::default());
    party.tell(0, Command::Start);
    party.until(60, |world| {
        let live = world[successor].race.as_ref().zip(world[successor].node.confirmed());
        live.is_some_and(|(info, state)| {
            info.race
                .scoreboard(state.shared(), state.objects())
                .standings
                .iter()
                .all(|car| car.laps_done == 1)
        })
    });
    party.world.kill(party.machines.remove(0));

    let results = party.results();
    let outcomes: Vec<_> =
        results.rows.iter().map(|row| (row.standing.outcome, row.standing.laps_done)).collect();
    assert_eq!(outcomes[..5], [(Outcome::Finished, 3); 5]);
    assert_eq!(
        (results.rows[5].entrant.name.as_str(), outcomes[5]),
        ("Driver 0", (Outcome::DidNotFinish, 1))
    );
    assert!(results.rows[5].standing.best_lap.is_some());
    assert!(party.world[successor].view().is_host);
    assert!(party.world[party.machines[1]].node.stats().longest_stall < Duration::from_secs(3));
}

#[test]
fn chat_votes_and_aids_reach_everyone() {
    let mut party = Party::new(Role::Person, built_in_tracks()[0].id, 1, 0);
    let (host, guest) = (party.machines[0], party.admit(Role::Person, Conditions::new(40, 0, 0)));
    assert_eq!(party.world[host].view().next_track.id(), built_in_tracks()[1].id);

    let wanted = TrackChoice::built_in(built_in_tracks()[3].id);
    party.tell(1, Command::Vote(wanted.clone()));
    party.tell(1, Command::SetReady(true));
    (0..50).for_each(|_| party.tell(1, Command::Chat(" good\nluck\u{1b}".into())));
    party.wait(1);
    let view = party.world[host].view();
    assert_eq!(view.players.iter().map(|player| player.ready).collect::<Vec<_>>(), [false, true]);
    let lines: Vec<_> = view.chat.iter().map(|line| line.to_string()).collect();
    assert_eq!(lines, [&["Driver 1 joined"][..], &["Driver 1: good luck"; 6]].concat());
    assert_eq!(view.chat[1].colour(), Some(view.players[1].colour));

    party.tell(0, Command::NextTrack);
    party.all_reach(Stage::Racing);
    let race = party.world[guest].race.clone().unwrap();
    assert_eq!(Some(&race.track_id), wanted.map(|track| track.id()).as_ref());
    assert_ne!(race.entrants[0].colour, race.entrants[1].colour);

    party.tell(1, Command::SetProfile(Profile { aids: Aids::EXPERT, ..Profile::default() }));
    party.until(2, |world| {
        world[guest].node.confirmed().unwrap().objects().car(CarId(1)).unwrap().aids() == Aids::EXPERT
    });
    party.tell(0, Command::CancelRace);
    party.all_reach(Stage::Lobby);
    assert!(!party.world[host].view().players[1].ready);
}

#[test]
fn results_outlast_a_server_that_closes() {
    let mut party = Party::new(Role::Server, "test", 1, 1);
    let (server, guest) = (party.machines[0], party.admit(Role::Person, Conditions::default()));
    party.tell(0, Command::Start);
    party.results();
    party.world[server].node.leave();
    party.wait(1);
    assert_eq!(party.world[guest].stage, Stage::Results);
    party.tell(1, Command::BackToLobby);
    assert_eq!(party.world[guest].stage, Stage::Closed(hairpin_netcode::CloseReason::HostClosed.into()));
}

fn companion(name: &str, car: &str) -> Profile {
    Profile { name: name.into(), car: car.into(), ..Profile::default() }
}

#[test]
fn each_person_at_the_hosts_window_and_at_a_guests_has_a_car_and_points_of_their_own() {
    let mut party = Party::new(Role::Person, "test", 1, 0);
    let (host, guest) = (party.machines[0], party.admit(Role::Person, Conditions::new(80, 5, 2)));
    let longest = "👨‍👩‍👧".repeat(20);
    party.tell(1, Command::SetCompanions(vec![companion(&longest, "roadster"); 9]));
    party.wait(1);
    party.tell(0, Command::SetCompanions(vec![companion("driver 1\n", "rally")]));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);

    let race = party.world[guest].race.clone().unwrap();
    let [hosts, guests] = [host, guest].map(|id| party.world[id].view().own_cars);
    assert_eq!((hosts.len(), guests.len()), (2, Seat::COUNT));
    let second = &race.entrants[hosts[1].index()];
    assert_eq!((&*second.name, &*second.model_id), ("driver 1 2", "rally"));
    let names: std::collections::BTreeSet<_> = race.entrants.iter().map(|entrant| &entrant.name).collect();
    assert_eq!(names.len(), 6, "everyone can be told apart");

    let at_speed = |party: &mut Party| -> Vec<_> {
        let (now, session) = (party.world.now(), &mut party.world[host]);
        let frame = session.live().unwrap().at(now);
        frame.cars.iter().filter(|car| car.throttle > 0.5).map(|car| car.id).collect()
    };
    party.until(20, |world| {
        world[host].node.confirmed().is_some_and(|state| state.tick().0 > hairpin_sim::Race::START.0 + 20)
    });
    assert_eq!(at_speed(&mut party), [hosts[1], guests[1]]);

    let expert = Profile { aids: Aids::EXPERT, ..Profile::default() };
    party.tell(1, Command::SetCompanions(vec![Profile::default(), expert, Profile::default()]));
    party.wait(1);
    let cars = party.world[guest].node.confirmed().unwrap().objects();
    let experts: Vec<_> = cars.cars().filter(|car| car.aids() == Aids::EXPERT).map(|car| car.id()).collect();
    assert_eq!(experts, [guests[2]]);

    party.tell(0, Command::EndRace);
    let results = party.results();
    party.wait(1);
    for person in party.world[guest].view().people() {
        let is_theirs = |row: &&crate::ResultRow| {
            (row.entrant.player, row.entrant.seat) == (Some(person.id), person.seat)
        };
        assert_eq!(person.points, results.rows.iter().find(is_theirs).unwrap().total_points);
    }
}

#[test]
fn on_a_full_grid_every_window_gets_a_car_before_any_gets_a_fourth() {
    let mut party = Party::new(Role::Person, "test", 1, 5);
    for _ in 0..8 {
        party.admit(Role::Person, Conditions::default());
    }
    (0..9).for_each(|index| party.tell(index, Command::SetCompanions(vec![Profile::default(); 3])));
    party.wait(1);
    let view = party.world[party.machines[0]].view();
    let seats: Vec<_> = view.players.iter().map(|player| 1 + player.companions.len()).collect();
    assert_eq!(seats, [4, 4, 4, 4, 4, 3, 3, 3, 3]);
    let count = |most| crate::lobby::seats::head_count(party.world[party.machines[0]].node.players(), most);
    assert_eq!([4, 32, 128].map(count), [9, 32, 36]);
}

#[test]
fn motion_is_even_and_the_race_the_same_at_every_frame_rate() {
    let race_drawn_at = |rate: u32| {
        let mut party = Party::new(BOT, "test", 1, 0);
        let host = party.machines[0];
        party.tell(0, Command::Start);
        party.wait(7);
        let (interval, mut last) = (Duration::from_secs(1) / rate, None);
        for _ in 0..rate {
            party.world.run_for(interval);
            let now = party.world.now();
            let car = party.world[host].live().unwrap().at(now).cars[0];
            if let Some(last) = last.replace(car.position) {
                let shown = car.position.distance(last) / interval.as_secs_f32();
                assert!((shown / car.speed() - 1.0).abs() < 0.1, "{shown} m/s for {} at {rate}", car.speed());
            }
        }
        let results = party.results();
        (results.rows[0].standing.best_lap.unwrap(), results.state_hash)
    };
    let races = [30, 60, 144, 240].map(race_drawn_at);
    assert_eq!(races, [races[0]; 4]);
}

#[test]
fn a_server_ends_a_race_that_nobody_drives() {
    let mut party = Party::new(Role::Server, "test", 1, 0);
    party.admit(Role::Person, Conditions::default());
    party.tell(0, Command::Start);
    let results = party.results();
    assert!(!results.rows[0].standing.finished());
    assert_eq!(results.ticks / 60, 60);
}

#[test]
fn a_beginner_who_never_steers_loses_to_the_easy_ai() {
    let mut party = Party::new(Role::Person, "speedbowl", 1, 1);
    let options = party.world[party.machines[0]].view().options;
    party.tell(0, Command::SetOptions(RaceOptions { ai_level: hairpin_sim::AiLevel::Easy, ..options }));
    party.tell(0, Command::SetProfile(companion("Parked", "formula")));
    party.tell(
        0,
        Command::SetCompanions(vec![Profile { aids: Aids::BEGINNER, ..companion("Idle", "formula") }]),
    );
    party.tell(0, Command::Start);
    let order: Vec<_> = party.results().rows.iter().map(|row| row.entrant.name.clone()).collect();
    assert_eq!(order, ["Kestrel", "Idle", "Parked"]);
}

#[test]
fn a_championships_rivals_keep_their_paint_whoever_comes_or_repaints() {
    let mut party = Party::new(BOT, "test", 1, 3);
    let test = TrackChoice::built_in("test").unwrap();
    party.tell(0, Command::SetChampionship(Some(Championship::new(vec![test; 2]))));
    party.tell(0, Command::Start);
    let first = party.results();
    party.wait(1);

    party.admit(BOT, Conditions::default());
    let host = party.machines[0];
    party.tell(0, Command::SetProfile(Profile { colour: crate::Colour::PALETTE[2], ..Profile::default() }));
    party.tell(0, Command::SetOptions(RaceOptions { ai_count: 5, ..party.world[host].view().options }));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let entrants = &party.world[host].race.as_ref().unwrap().entrants;
    let rivals: Vec<_> = entrants.iter().filter(|car| car.is_ai).collect();
    for earlier in first.rows.iter().map(|row| &row.entrant).filter(|car| car.is_ai) {
        assert_eq!(rivals.iter().find(|car| car.name == earlier.name).unwrap().colour, earlier.colour);
    }
    let paints: std::collections::HashSet<_> = rivals.iter().map(|car| car.colour).collect();
    assert_eq!(paints.len(), 5, "the new rivals have paints of their own");
}

#[test]
fn a_championship_adds_up_its_rounds_outlives_its_host_and_starts_again() {
    let mut party = Party::new(BOT, built_in_tracks()[0].id, 1, 2);
    let guest = party.admit(BOT, Conditions::default());
    let options = party.world[guest].view().options;
    party.tell(0, Command::SetOptions(RaceOptions { grid: GridOrder::LeadersFirst, ..options }));
    let test = TrackChoice::built_in("test").unwrap();
    party.tell(0, Command::SetChampionship(Some(Championship::new(vec![test.clone(); 2]))));
    party.tell(0, Command::Start);
    let first = party.results();
    party.wait(1);
    let series = party.world[guest].view().championship.unwrap();
    assert_eq!((series.rounds_run, series.next_round()), (1, Some(&test)));
    assert_eq!((series.table[0].points, series.table[0].wins), (25, 1));
    let count = |who| series.table.iter().filter(|row| row.who == who).count();
    assert_eq!([Who::Ai, Who::Elsewhere, Who::Here(crate::Seat::FIRST)].map(count), [2, 1, 1]);

    party.world[party.machines.remove(0)].node.leave();
    party.until(5, |world| world[guest].node.is_host());
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let grid: Vec<_> =
        party.world[guest].race.as_ref().unwrap().entrants.iter().map(|car| car.name.clone()).collect();
    let stayed = first.rows.iter().map(|row| row.entrant.name.clone()).filter(|name| name != "Driver 0");
    assert_eq!(grid, stayed.collect::<Vec<_>>());
    party.results();
    let series = party.world[guest].view().championship.unwrap();
    assert!(series.is_over() && series.table.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(series.table.iter().map(|row| row.points).sum::<u32>(), 70 + 58);

    party.tell(0, Command::Start);
    assert_eq!(party.world[guest].view().championship, Some(Championship::new(vec![test; 2])));
}

#[test]
fn a_game_with_other_physics_is_refused() {
    let mut party = Party::new(BOT, "test", 1, 0);
    let mut config = party.config(BOT);
    config.other_version = Some(crate::content::version_with(hairpin_sim::Fingerprint::of_lap_physics()));
    let (key, theirs) = (config.identity.public_key(), config.version());
    let guest = Session::join(config, vec![party.machines[0].address()], OWN_ADDRESS, 1, party.world.now());
    let guest = party.world.add(key, Conditions::default(), guest);
    party.until(10, |world| world[guest].stage != Stage::Connecting);
    let Stage::Closed(error) = &party.world[guest].stage else { panic!("it was let in") };
    assert!([theirs, crate::version()].iter().all(|version| error.to_string().contains(version)), "{error}");
}

/// On such links each of the two can win with a vote that the other has since taken back.
#[test]
fn two_survivors_on_awful_links_end_up_under_one_host() {
    let is_split = |step: &u64| {
        let mut party = Party::new(Role::Person, "test", 9, 0);
        (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::new(250, 30, 20)));
        party.tell(0, Command::Start);
        party.world.run_for(Duration::from_millis(3000 + 37 * step));
        party.world.kill(party.machines.remove(0));
        let pair = [party.machines[0], party.machines[1]];
        let agree = |world: &World<Session>| {
            let [first, second] = pair.map(|machine| world[machine].node.host_id());
            first == second && pair.iter().any(|machine| world[*machine].node.is_host())
        };
        party.world.run_until(Duration::from_secs(30), agree).is_none()
    };
    assert_eq!(Vec::from_iter((0..60).filter(is_split)), [0_u64; 0]);
}
