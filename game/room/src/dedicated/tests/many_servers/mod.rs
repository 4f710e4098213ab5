//! Measures one track day on many servers, under the virtual clock. It prints a JSON line for each run, and fails past a limit.
//!
//! ```sh
//! cargo test --release -p hairpin-room --lib many_servers -- --ignored --nocapture
//! ```
//!
//! The master and the servers are the real ones, 20 ms apart each way. Each driver has a link of their own. One in 16 is a whole
//! guest, of whom the figures are taken. The others are [puppets](make_puppet), whose cars the same AI drives.

mod meter;

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::server::{Membership, Server, ServerConfig};
use hairpin_netcode::testing::{Conditions, MachineId, World, make_puppet};
use hairpin_netcode::{Identity, Node, PublicKey, Samples, Status, Time};
use hairpin_sim::{Device, Direction, Track, TrackSpec};
use serde_json::json;

use self::meter::{Meter, Readings, Strings};
use super::{Service, Unit, identity};
use crate::dedicated::rooms::ServerRooms;
use crate::session::{Session, node_config};
use crate::track_day::NEAR;
use crate::{Mode, Profile, RaceOptions, Role, RoomConfig, ServerRules, TrackChoice, Wish};

const DRIVERS_A_SERVER: usize = 128;
const WHOLE_ONE_IN: usize = 16;
/// For the cars to get up to speed, and to measure.
const WARM_UP: Duration = Duration::from_secs(10);
const MEASURED: Duration = Duration::from_secs(10);
/// A turn is about as long as from one update of a server to the next.
const TURNS: u32 = 320;
/// A track repeats these corners round a ring, once in 1,250 m: metres outside the ring, and the corner's radius.
const CORNERS: [(f32, f32); 4] = [(0.0, 50.0), (170.0, 70.0), (-40.0, 35.0), (80.0, 110.0)];

fn ring(length: f32) -> TrackChoice {
    let count = CORNERS.len() * (length / 1250.0).round() as usize;
    let text = |radius: f32| {
        let corner = |index: usize| {
            let ((outside, own_radius), angle) =
                (CORNERS[index % CORNERS.len()], TAU * index as f32 / count as f32);
            (glam::Vec2::from_angle(angle) * (radius + outside), own_radius)
        };
        let line = corner(0).0.midpoint(corner(count - 1).0);
        let points = (0..count)
            .map(corner)
            .map(|(at, radius)| format!("{{ x = {:.2}, z = {:.2}, radius = {radius} }}", at.x, at.y));
        let points = Vec::from_iter(points).join(", ");
        format!(
            "format = 1\nname = 'Ring'\nlandscape = 'meadow'\nwidth = 14\npoints = [{{ x = {:.2}, z = {:.2} }}, {points}]",
            line.x, line.y
        )
    };
    let mut radius = 0.8 * length / TAU;
    for _ in 0..3 {
        let track = Track::build(&TrackSpec::parse(&text(radius)).unwrap(), Direction::Forward).unwrap();
        radius *= length / track.road().length();
    }
    TrackChoice::of_file(text(radius).into())
}

/// Beside a server's own 20 ms. Every other whole guest of a track day has the poor one.
fn link(is_poor: bool) -> Conditions {
    if is_poor { Conditions::new(80, 10, 5) } else { Conditions::new(40, 0, 0) }
}

struct Bench {
    world: World<Meter>,
    servers: Vec<MachineId>,
    drivers: Vec<MachineId>,
    /// Those on the clean link, and those on the poor one.
    whole: [Vec<MachineId>; 2],
}

impl Bench {
    fn start(mode: Mode, track: &TrackChoice, servers: u8, drivers: usize) -> Self {
        let (mut world, strings) = (World::new(1), Strings::default());
        let keys = Arc::new(BTreeSet::from_iter((1..=servers).map(|number| identity(number).public_key())));
        let mut add = |key: PublicKey, link: Conditions, unit: Unit, is_puppet: bool| {
            let mut meter = Meter::new(unit, &strings, &keys, key.0[0].into());
            meter.is_puppet = is_puppet;
            (world.add(key, link, meter), world.now())
        };
        let (master_key, server_key) =
            (identity(Service::MASTER).public_key(), identity(Service::SERVER_KEY));
        let mut config = MasterConfig::new(identity(Service::MASTER), vec![server_key.public_key()]);
        config.seed = [1; 32];
        let master = Unit::Master(Box::new(Master::new(config, MemoryStore::default(), Time::default())));
        let (master, now) = add(master_key, Conditions::default(), master, false);

        let mut rules = ServerRules::new(RaceOptions {
            mode,
            track: track.clone(),
            laps: 9,
            ai_count: 0,
            ..Default::default()
        });
        rules.min_players = if mode.is_contest() { drivers } else { 1 };
        let servers = Vec::from_iter((1..=servers).map(|number| {
            let mut config = ServerConfig::new(identity(number));
            config.membership =
                Some(Membership::new(vec![master.address()], master_key, server_key.clone(), 1));
            (config.room_sizes, config.max_players) = (rules.room_sizes(), 2 * DRIVERS_A_SERVER);
            let rooms = ServerRooms::new(rules.clone(), identity(number), "Server", Instant::now()).unwrap();
            let server = Unit::Server(Box::new(Server::new(config, rooms, now)));
            add(identity(number).public_key(), Conditions::new(20, 0, 0), server, false).0
        }));
        world.run_for(Duration::from_secs(3));

        let mut bench = Self { world, servers, drivers: Vec::new(), whole: Default::default() };
        for number in 0..drivers {
            let is_whole = mode.is_contest() || number % WHOLE_ONE_IN == 0;
            let is_poor = is_whole && !mode.is_contest() && number / WHOLE_ONE_IN % 2 == 1;
            let identity = Identity::from_secret(std::array::from_fn(|index| {
                (number >> (8 * (index % 2))) as u8 ^ index as u8
            }));
            let (key, name) = (identity.public_key(), format!("Driver {number}"));
            let mut config = RoomConfig::new(identity, Profile { name, ..Profile::default() });
            config.role = Role::Bot(if number % 3 == 0 { Device::Keyboard } else { Device::Pad });
            config.own_files = rules.files();
            let (master, now) = (MasterAddress::new(vec![master.address()], None), bench.world.now());
            let mut session =
                Session::find(config.clone(), master.clone(), Wish::Quick(mode), number as u64, now);
            if !is_whole {
                let mut node_config = node_config(&config, None);
                node_config.input_delay = 1;
                session.node = Node::find(node_config, master, Wish::Quick(mode).into(), now);
                make_puppet(&mut session.node);
                strings.lock().unwrap().insert(key, Default::default());
            }
            let mut meter = Meter::new(Unit::Player(Box::new(session)), &strings, &keys, 0);
            meter.is_puppet = !is_whole;
            let id =
                bench.world.add(key, if is_whole { link(is_poor) } else { Conditions::default() }, meter);
            bench.drivers.push(id);
            bench.whole[usize::from(is_poor)].extend(is_whole.then_some(id));
            if number % 32 == 31 {
                bench.world.run_for(Duration::from_millis(100));
            }
        }
        bench.wait_for("all drive", Duration::from_secs(20), |node| node.confirmed().is_some());
        bench
    }

    fn node(&self, id: MachineId) -> &Node<crate::game::Hairpin> {
        &self.world[id].unit.player().node
    }

    /// Returns how long it took until that was so of every driver.
    fn wait_for(
        &mut self,
        what: &str,
        limit: Duration,
        is_so: impl Fn(&Node<crate::game::Hairpin>) -> bool,
    ) -> Duration {
        let began = self.world.now();
        while !self.drivers.iter().all(|id| is_so(self.node(*id))) {
            assert!(self.world.now() - began < limit, "not within {limit:?}: {what}");
            self.world.run_for(Duration::from_millis(100));
        }
        self.world.now() - began
    }

    fn take_readings(&mut self) -> BTreeMap<MachineId, Readings> {
        let all = [&self.servers[..], &self.drivers].concat();
        all.into_iter().map(|id| (id, std::mem::take(&mut self.world[id].readings))).collect()
    }

    /// The runs take turns, so that the machine's load and the state of its caches are the same for each.
    fn measure<const N: usize>(mut runs: [(&mut Self, &str); N]) -> [Figures; N] {
        runs.iter_mut().for_each(|(bench, _)| bench.world.run_for(WARM_UP));
        let mut earlier = runs.each_mut().map(|(bench, _)| bench.take_readings()).into_iter();
        for _ in 0..TURNS {
            runs.iter_mut().for_each(|(bench, _)| bench.world.run_for(MEASURED / TURNS));
        }
        runs.map(|(bench, name)| bench.figures(name, &earlier.next().unwrap()))
    }

    fn figures(&mut self, name: &str, earlier: &BTreeMap<MachineId, Readings>) -> Figures {
        let readings = self.take_readings();
        let seconds = MEASURED.as_secs_f64();
        let mean = |of: &[MachineId], value: &dyn Fn(&Readings) -> f64| {
            of.iter().map(|id| value(&readings[id])).sum::<f64>() / of.len().max(1) as f64 / seconds
        };
        let mut truth = BTreeMap::<u32, Vec<(MachineId, &BTreeMap<u64, glam::Vec3>)>>::new();
        for (id, sighting) in
            self.servers.iter().flat_map(|id| readings[id].sightings.iter().map(move |it| (*id, it)))
        {
            truth.entry(sighting.tick).or_default().push((id, &sighting.places));
        }
        let (mut errors, mut near, mut shown) = ([Samples::default(), Samples::default()], 0_u32, 0_u32);
        for (errors, id) in errors.iter_mut().zip(&self.whole) {
            for (guest, sighting) in
                id.iter().flat_map(|id| readings[id].sightings.iter().map(move |it| (*id, it)))
            {
                let own = self.node(guest).host_address();
                let others = truth
                    .get(&sighting.tick)
                    .into_iter()
                    .flatten()
                    .filter(|(server, _)| Some(server.address()) != own);
                for (key, place) in
                    others.flat_map(|(_, places)| *places).filter(|(_, at)| at.distance(sighting.eye) <= NEAR)
                {
                    let seen = sighting.places.get(key).inspect(|seen| errors.record(seen.distance(*place)));
                    (near, shown) = (near + 1, shown + u32::from(seen.is_some()));
                }
            }
        }
        let looks = self.whole.iter().flatten().map(|id| readings[id].sightings.len()).sum::<usize>().max(1);
        let speeds = Vec::from_iter(self.servers.iter().flat_map(|id| readings[id].speeds.iter().copied()));
        let figures = Figures {
            download: mean(&self.whole[0], &|it| it.bytes as f64),
            most_download: self.whole[0]
                .iter()
                .map(|id| readings[id].bytes as f64 / seconds)
                .fold(0.0, f64::max),
            server_cpu: mean(&self.servers, &|it| it.cpu.as_secs_f64()),
            error_p99: errors[0].quantile(0.99),
            shown: f64::from(shown) / f64::from(near.max(1)),
        };
        let whole = || self.whole.iter().flatten().map(|id| self.node(*id));
        let desyncs: u64 = whole().map(|node| node.stats().desyncs).sum();
        let codes =
            BTreeSet::from_iter(self.drivers.iter().map(|id| self.node(*id).nameplate().map(|it| it.code)));
        let round = |value: f64, steps: f64| (value.abs() * steps).round() / steps;
        let spread =
            |errors: &Samples| [0.5, 0.99, 1.0].map(|share| round(errors.quantile(share).into(), 100.0));
        let line = json!({
            "run": name,
            "drivers": self.drivers.len(),
            "servers": self.servers.len(),
            "mean_speed_mps": round(f64::from(speeds.iter().sum::<f32>()) / speeds.len().max(1) as f64, 10.0),
            "download_Bps": figures.download.round(),
            "most_download_Bps": figures.most_download.round(),
            "poor_link_download_Bps": mean(&self.whole[1], &|it| it.bytes as f64).abs().round(),
            "bytes_before_that": self.whole[0].last().map(|id| earlier[id].bytes),
            "near_cars_of_other_servers": round(f64::from(near) / looks as f64, 10.0),
            "of_them_shown": round(figures.shown, 1000.0),
            "error_m_p50_p99_max": spread(&errors[0]),
            "poor_link_error_m_p50_p99_max": spread(&errors[1]),
            "server_cpu": round(figures.server_cpu, 10_000.0),
            "from_other_servers_Bps": mean(&self.servers, &|it| it.bytes_from_servers as f64).round(),
        });
        println!("{line}");
        assert_eq!((codes.len(), desyncs), (1, 0));
        figures
    }

    /// Kills the first server. Returns how long until all its drivers drive again, and the longest stall of any other.
    fn kill_a_server(&mut self) -> (Duration, Duration) {
        let dead = self.servers[0];
        let others =
            self.whole[0].iter().copied().filter(|id| self.node(*id).host_address() != Some(dead.address()));
        let others = Vec::from_iter(others);
        let ticks = self.drivers.iter().filter_map(|id| Some(self.node(*id).confirmed()?.tick().0));
        let later = ticks.max().unwrap_or(0) + 60;
        self.servers.iter().for_each(|id| self.world[*id].spreads_cars = false);
        self.world.kill(dead);
        let took = self.wait_for("all are back", Duration::from_secs(10), |node| {
            node.status() == Status::Connected && node.confirmed().is_some_and(|state| state.tick().0 > later)
        });
        (took, others.iter().map(|id| self.node(*id).stats().longest_stall).max().unwrap_or_default())
    }
}

struct Figures {
    download: f64,
    most_download: f64,
    server_cpu: f64,
    error_p99: f32,
    shown: f64,
}

#[test]
#[ignore = "a benchmark of some minutes"]
fn a_thousand_drivers_on_eight_servers() {
    let [long, middling, short] = [20_000.0, 5000.0, 2500.0].map(ring);
    let day = |track, servers: u8| {
        Bench::start(Mode::TrackDay, track, servers, usize::from(servers) * DRIVERS_A_SERVER)
    };
    let mut bench = day(&long, 8);
    let [whole, alone, eighth] = Bench::measure([
        (&mut bench, "all: 20 km"),
        (&mut day(&long, 1), "one server alone, 20 km"),
        (&mut day(&short, 1), "an eighth: 2.5 km"),
    ]);
    let (back, stall) = bench.kill_a_server();
    let [race] = Bench::measure([(&mut Bench::start(Mode::Race, &long, 1, 16), "race of 16")]);
    Bench::measure([(&mut day(&middling, 2), "a quarter: 5 km")]);

    let download = [whole.download, whole.most_download, eighth.download].map(|it| it / race.download);
    let cpu = [alone.server_cpu, eighth.server_cpu].map(|it| whole.server_cpu / it);
    let two_places = |ratios: &[f64]| Vec::from_iter(ratios.iter().map(|it| (it * 100.0).round() / 100.0));
    let ratios = json!({
        "download_to_race_mean_most_eighth": two_places(&download),
        "server_cpu_to_alone_and_to_eighth": two_places(&cpu),
        "back_after_a_kill_ms": back.as_millis() as u64,
        "longest_stall_of_the_others_ms": stall.as_millis() as u64,
    });
    println!("{ratios}");
    assert!(download[0] <= 2.0 && whole.error_p99 < 1.0 && whole.shown > 0.99 && cpu[0] <= 1.5);
    assert!(back < Duration::from_secs(5) && stall < Duration::from_millis(200));
}
