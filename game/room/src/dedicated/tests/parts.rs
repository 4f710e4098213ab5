//! One track day on several servers.

use std::collections::BTreeSet;

use hairpin_netcode::{PartEntry, RemoteId};
use hairpin_sim::{CarId, Millis};

use super::*;
use crate::track_day::{TimesheetView, entries};
use crate::{ChatLine, RaceFrame};

const DAY: Wish = Wish::Quick(Mode::TrackDay);

/// Each server takes one driver of a track day.
fn day_rules() -> ServerRules {
    ServerRules { track_day_size: 1, track_day_ai: 1, ..rules() }
}

impl Service {
    fn add_servers<const N: usize>(&mut self, rules: [ServerRules; N]) -> [MachineId; N] {
        rules.map(|rules| self.add_server(rules))
    }

    fn server_of(&self, player: MachineId, servers: &[MachineId]) -> MachineId {
        *servers.iter().find(|server| Some(server.address()) == self.view(player).host_address).unwrap()
    }

    fn frame(&mut self, id: MachineId) -> Option<RaceFrame> {
        let now = self.world.now();
        Some(self.session(id).live()?.at(now))
    }

    /// Each row's name and best lap.
    fn table(&mut self, id: MachineId) -> Vec<(String, Option<Millis>)> {
        let Some(frame) = self.frame(id) else { return Vec::new() };
        let rows = frame.scoreboard.standings.iter();
        rows.map(|row| (frame.entrants[row.car.index()].name.clone(), row.best_lap)).collect()
    }

    #[track_caller]
    fn wait_for(&mut self, seconds: u64, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        for _ in 0..10 * seconds {
            if is_so(self) {
                return;
            }
            self.world.run_for(Duration::from_millis(100));
        }
        panic!("not within {seconds} s: {what}");
    }
}

/// The cars that a frame shows, near or on the map, and whether each is another server's.
fn cars(frame: &RaceFrame) -> BTreeSet<(String, bool)> {
    let near = frame.cars.iter().filter(|car| !car.retired).map(|car| car.id);
    let ids = near.chain(frame.far.iter().map(|(id, _)| *id));
    ids.map(|id| (frame.entrants[id.index()].name.clone(), frame.is_remote(id))).collect()
}

fn named<const N: usize>(cars: [(&str, bool); N]) -> BTreeSet<(String, bool)> {
    cars.map(|(name, is_remote)| (name.to_owned(), is_remote)).into()
}

#[test]
fn drivers_on_two_servers_see_and_hear_each_other_and_keep_their_laps_when_the_first_dies() {
    let mut service = Service::new();
    let servers = service.add_servers([day_rules(), day_rules(), day_rules()]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| service.enter(name, DAY));
    service.all_reach(&[ada, ben], Stage::Racing);
    let first = service.server_of(ada, &servers);
    assert_ne!(first, service.server_of(ben, &servers));
    assert_eq!(service.view(ada).online.unwrap().code, service.view(ben).online.unwrap().code);
    assert_eq!(service.view(ada).race.unwrap().setup, service.view(ben).race.unwrap().setup);
    let watcher = service.watch(ada);

    service.wait_for(5, "all cars are shown, and the AI once", |service| {
        let [adas, bens] = [ada, ben].map(|id| cars(&service.frame(id).unwrap()));
        adas == named([("Ada", false), ("Kestrel", false), ("Ben", true)])
            && bens == named([("Ada", true), ("Kestrel", true), ("Ben", false)])
            && service.frame(watcher).is_some_and(|frame| cars(&frame).len() == 3)
    });
    service.tell(ben, Command::Chat("Hello\u{7} there".to_owned()));
    let times_said = |view: &RoomView| {
        view.chat.iter().map(ChatLine::to_string).filter(|it| it == "Ben: Hello there").count()
    };
    service.all(&[ada, ben, watcher], 2, |view| times_said(view) == 1);
    service.tell(ada, Command::Chat("Hello".to_owned()));
    service.all(&[ada, ben, watcher], 2, |view| {
        view.chat.iter().filter(|it| it.to_string() == "Ada: Hello").count() == 1
    });
    service.session(watcher).node.leave();

    // Each draws the other where that one draws itself, at the same moment.
    service.wait(5);
    let mut compared = 0;
    service.wait_for(90, "both have a lap in both tables", |service| {
        let [adas, bens] = [ada, ben].map(|id| service.frame(id).unwrap());
        let own = bens.cars[service.view(ben).own_cars[0].index()];
        if let Some(seen) = adas.cars.iter().find(|car| !car.retired && adas.is_remote(car.id)) {
            let then = own.position + own.velocity * (adas.seconds - bens.seconds) as f32;
            let (apart, error) = (adas.seconds - bens.seconds, seen.position.distance(then));
            assert!(apart.abs() < 0.04 && error < 1.0, "{apart} s, {error} m");
            assert!(seen.ghost && seen.rotation.angle_between(own.rotation) < 0.3);
            compared += 1;
        }
        let table = service.table(ada);
        table == service.table(ben) && table.len() == 3 && table.iter().all(|(_, best)| best.is_some())
    });
    assert!(compared > 50, "{compared}");
    assert!(service.world[ada].player().node.stats().most_remote_objects > 0);

    let table = service.table(ben);
    // The master has moved Ben's part once, since the watcher made his server the fullest.
    let stats = service.world[ben].player().node.stats();
    let before = (stats.longest_stall, stats.full_states);
    service.world.kill(first);
    service.wait_for(5, "Ada is back, at the same tick", |service| {
        let [Some(adas), Some(bens)] = [ada, ben].map(|id| service.frame(id)) else { return false };
        service.view(ada).host_address != Some(first.address())
            && (adas.seconds - bens.seconds).abs() < 0.1
            && service.table(ada) == table
    });
    assert_eq!(service.table(ben), table);
    let [adas, bens] = [ada, ben].map(|id| service.world[id].player().node.stats());
    assert_eq!(((bens.longest_stall, bens.full_states), adas.desyncs + bens.desyncs), (before, 0));

    // Her part empties, and its times stay. Someone who comes later is told them too, and the AI drives on in Ben's part.
    service.session(ada).node.leave();
    service.wait_for(5, "the AI has moved", |service| {
        cars(&service.frame(ben).unwrap()) == named([("Ben", false), ("Kestrel", false)])
    });
    let cy = service.enter("Cy", DAY);
    let adas_row = table.iter().find(|(name, _)| name == "Ada").unwrap();
    service.wait_for(5, "Cy has the table", |service| {
        service.table(cy).len() == 4 && service.table(cy).contains(adas_row)
    });
}

#[test]
fn a_part_fetches_the_track_from_another_and_all_end_with_one_table_and_go_on_together() {
    let (mut service, own) = (Service::new(), own_track("Own", 20_000));
    let length = Some(Duration::from_secs(3));
    let first = ServerRules { tracks: vec![own.clone(), oval()], track_day_length: length, ..day_rules() };
    service.add_servers([first]);
    let ada = service.enter("Ada", DAY);
    service.add_server(day_rules());
    let ben = service.enter("Ben", DAY);
    service.all_reach(&[ada, ben], Stage::Racing);
    assert_eq!(service.view(ben).race.unwrap().track_id, own.id());
    assert_eq!(service.view(ben).options.track, own);

    service.all_reach(&[ada, ben], Stage::Results);
    let names = |id| {
        Vec::from_iter(service.view(id).results.unwrap().rows.iter().map(|row| row.entrant.name.clone()))
    };
    assert_eq!((names(ada).len(), names(ada)), (3, names(ben)));

    // Nobody is ready in the part that leads.
    service.tell(ada, Command::SetReady(false));
    service.all_reach(&[ada, ben], Stage::Racing);
    let [adas, bens] = [ada, ben].map(|id| service.view(id).race.unwrap());
    assert!(adas.setup == bens.setup && adas.track_id == oval().id());
}

#[test]
fn a_private_track_day_stays_on_one_server() {
    let mut service = Service::new();
    service.add_servers([day_rules(), day_rules()]);
    let ada = service.enter("Ada", Wish::Private(Mode::TrackDay));
    let ben = service.enter("Ben", Wish::Join(service.view(ada).online.unwrap().code.unwrap()));
    assert!(matches!(service.view(ben).stage, Stage::Closed(error) if error.to_string().contains("full")));
}

#[test]
fn any_entries_give_a_table_whose_rows_can_be_shown() {
    let mut service = Service::new();
    service.add_server(day_rules());
    let ada = service.enter("Ada", DAY);
    service.all_reach(&[ada], Stage::Racing);
    let (info, state) =
        (service.view(ada).race.unwrap(), service.session(ada).node.confirmed().unwrap().clone());
    let (honest, mut random, mut taken) = (entries(&info, &state), fastrand::Rng::with_seed(1), 0);
    const CASES: usize = 400;
    for _ in 0..CASES {
        let mut entry: PartEntry = honest[random.usize(..honest.len())].clone();
        entry.score = hairpin_netcode::to_bytes(&(3_u16, Some((Millis(1), 0_u8))));
        let bytes = if random.bool() { &mut entry.about } else { &mut entry.score };
        let at = random.usize(..bytes.len());
        bytes[at] = random.u8(..) >> random.u8(..8);
        let id = random.bool().then(|| RemoteId(random.u16(..2000)));
        let view = TimesheetView::new(&info, state.shared().timesheet().unwrap())
            .with_other_parts(&info, &[(id, &entry)]);
        let rows = Vec::from_iter(view.scoreboard.standings.iter().map(|row| row.car));
        assert!(rows.len() == 2 && rows.iter().all(|car: &CarId| view.timed_entrant(&info, *car).is_some()));
        taken += usize::from(view.scoreboard.standings.iter().any(|row| row.laps_done > 0));
    }
    assert!((1..CASES).contains(&taken), "{taken}");
}

#[test]
fn a_day_that_ends_just_after_a_server_has_died_has_every_driver_in_every_table() {
    let rules = ServerRules { track_day_length: Some(Duration::from_secs(9)), ..day_rules() };
    // The day ends 12 s after the countdown has begun.
    for (victim, killed_at) in [(0, 11.0), (0, 11.75), (1, 9.5), (1, 11.0), (1, 11.75)] {
        let mut service = Service::new();
        let servers = service.add_servers([rules.clone(), rules.clone(), rules.clone()]);
        let drivers = ["Ada", "Ben"].map(|name| service.enter(name, DAY));
        service.all_reach(&drivers, Stage::Racing);
        service.wait_for(20, "the moment", |service| service.frame(drivers[0]).unwrap().seconds >= killed_at);
        service.world.kill(service.server_of(drivers[victim], &servers));
        service.all(&drivers, 8, |view| view.stage == Stage::Results);
        let [adas, bens] = drivers.map(|id| {
            Vec::from_iter(service.view(id).results.unwrap().rows.iter().map(|row| row.entrant.name.clone()))
        });
        assert_eq!((adas.len(), &adas), (3, &bens), "server {victim} at {killed_at} s");
    }
}
