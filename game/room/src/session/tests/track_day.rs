//! Track days, checked at every confirmed tick of every machine.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{
    Confirmed, Event, Horizon, Identity, LinkCommand, LinkEvent, Machine, ObjectId, State, Time,
};
use hairpin_sim::{
    AiLevel, Aids, CarId, ContactKind, Device, Driver, Entities, Input, Millis, TICK_RATE, Telemetry,
};

use crate::game::Hairpin;
use crate::session::Session;
use crate::track_day::NEAR;
use crate::{
    CarChoice, Command, Mode, Profile, RaceFrame, RaceOptions, Role, RoomConfig, Stage, TrackChoice,
};

/// How the people at one computer drive.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Parked,
    Careful,
    /// As if they were alone, and so into the back of anyone slower.
    Blind,
}

struct Window {
    session: Session,
    style: Style,
    drivers: BTreeMap<ObjectId, Driver>,
    ticks: BTreeMap<u32, Confirmed<Hairpin>>,
}

impl Machine for Window {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.session.node.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        let Self { session, style, drivers, ticks } = self;
        let info = session.race.clone();
        session.node.update(now, |state, object| {
            let Some((info, index)) = info.as_ref().zip(state.index_of(object)) else {
                return Input::default();
            };
            let (race, cars) = (&info.race, state.objects());
            let new = || {
                Driver::new(
                    race,
                    cars[index].as_car().unwrap().id(),
                    0,
                    AiLevel::Expert,
                    object.0.into(),
                    Device::Pad,
                )
            };
            let seen = match style {
                Style::Parked => return Input::default(),
                Style::Careful => cars,
                Style::Blind => &cars[index..=index],
            };
            drivers.entry(object).or_insert_with(new).drive(race, state.shared(), seen)
        });
        while let Some(event) = session.node.poll_event() {
            match event {
                Event::Confirmed(tick) => drop(ticks.insert(tick.state().tick().0, tick)),
                event => session.on_event(now, event),
            }
        }
        session.settle(now);
        if let Some(setup) = session.take_load() {
            session.built(&setup, Hairpin::load(&setup));
            session.command(now, Command::Loaded);
        }
        session.node.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.session.node.poll_command()
    }
}

struct Day {
    world: World<Window>,
    host: MachineId,
}

fn config(name: &str, role: Role) -> RoomConfig {
    let profile = Profile { name: name.into(), ..Profile::default() };
    RoomConfig { role, ..RoomConfig::new(Identity::from_secret([name.as_bytes()[0]; 32]), profile) }
}

/// A level rectangle with round corners, from one corner of it to the opposite one.
fn circuit([left, top]: [u32; 2], [right, bottom]: [u32; 2]) -> TrackChoice {
    let corners = [(right, top), (right, bottom), (left, bottom), (left, top)];
    let corners = corners.map(|(x, z)| format!("{{ x = {x}, z = {z}, height = 20, radius = 30 }}")).join(",");
    let line = format!("{{ x = {}, z = {top}, height = 20 }}", (left + right) / 2);
    let head = "format = 1\nname = 'Ring'\nlandscape = 'meadow'\nwidth = 12\nrun_off = 2";
    TrackChoice::of_file(format!("{head}\npoints = [{line}, {corners}]").into())
}

fn options(track: TrackChoice, ai_count: u16) -> RaceOptions {
    RaceOptions { mode: Mode::TrackDay, track, ai_count, ai_level: AiLevel::Easy, ..Default::default() }
}

fn oval(ai_count: u16) -> RaceOptions {
    options(TrackChoice::built_in("test").unwrap(), ai_count)
}

impl Day {
    fn open(role: Role, style: Style, options: RaceOptions) -> Self {
        let (mut world, config) = (World::new(1), config("Host", role));
        let key = config.identity.public_key();
        let session = super::open(config, options);
        let window = Window { session, style, drivers: BTreeMap::new(), ticks: BTreeMap::new() };
        Self { host: world.add(key, Conditions::default(), window), world }
    }

    fn join(&mut self, name: &str, style: Style, link: Conditions) -> MachineId {
        let config = config(name, Role::Person);
        let key = config.identity.public_key();
        let session =
            Session::join(config, vec![self.host.address()], super::OWN_ADDRESS, 1, self.world.now());
        let window = Window { session, style, drivers: BTreeMap::new(), ticks: BTreeMap::new() };
        let id = self.world.add(key, link, window);
        self.until(10, |world| world[id].session.stage != Stage::Connecting);
        id
    }

    fn tell(&mut self, id: MachineId, command: Command) {
        let now = self.world.now();
        self.world[id].session.command(now, command);
    }

    fn wait(&mut self, seconds: u64) {
        self.world.run_for(Duration::from_secs(seconds));
    }

    #[track_caller]
    fn until(&mut self, seconds: u64, done: impl FnMut(&World<Window>) -> bool) {
        assert!(self.world.run_until(Duration::from_secs(seconds), done).is_some(), "not within {seconds} s");
    }

    #[track_caller]
    fn reaches(&mut self, id: MachineId, stage: Stage) {
        self.until(90, |world| world[id].session.stage == stage);
    }

    /// Waits until a guest has been told that its first car has set a time.
    #[track_caller]
    fn sets_a_time(&mut self, id: MachineId) {
        self.until(60, |world| {
            let session = &world[id].session;
            let cars = session.node.confirmed().map_or(&[][..], State::objects);
            cars.cars().any(|car| session.own_cars.first() == Some(&car.id()) && car.best_lap().is_some())
        });
        self.wait(1);
    }

    fn frame(&mut self, id: MachineId) -> RaceFrame {
        let now = self.world.now();
        self.world[id].session.live().unwrap().at(now)
    }

    /// The names and best laps, as a window shows them.
    fn table(&mut self, id: MachineId) -> Vec<(String, Option<Millis>)> {
        let frame = self.frame(id);
        frame
            .scoreboard
            .standings
            .iter()
            .map(|row| (frame.entrants[row.car.index()].name.clone(), row.best_lap))
            .collect()
    }

    fn time_of(&mut self, name: &str, seen_by: MachineId) -> Option<Millis> {
        self.table(seen_by).into_iter().find(|row| row.0 == name)?.1
    }

    fn desyncs(&self, id: MachineId) -> u64 {
        self.world[id].session.node.stats().desyncs
    }

    /// Each tick that a guest has confirmed while it had a car: its state, and the host's cars.
    fn ticks_of(&self, guest: MachineId) -> impl Iterator<Item = (&State<Hairpin>, &[Telemetry])> {
        let me = self.world[guest].session.node.me().unwrap();
        let driven =
            self.world[guest].ticks.iter().filter(move |(_, own)| own.state().owned_by(me).count() > 0);
        driven.filter_map(|(tick, own)| Some((own.state(), &self.world[self.host].ticks[tick].output()?[..])))
    }
}

fn holds(state: &State<Hairpin>, car: &Telemetry) -> bool {
    state.index_of(ObjectId(car.id.0.into())).is_some()
}

fn chunk_of(place: Vec3) -> [i32; 3] {
    Horizon::new(NEAR).chunk_of(place.into(), TICK_RATE)
}

#[test]
fn cars_in_contact_cross_chunks_and_a_guests_edge_on_a_lossy_link_with_no_desync() {
    let mut day = Day::open(Role::Person, Style::Blind, options(circuit([0, 0], [420, 70]), 36));
    let guests = [("Ada", Style::Careful), ("Ben", Style::Parked)];
    let guests = guests.map(|(name, style)| day.join(name, style, Conditions::new(60, 10, 10)));
    day.tell(day.host, Command::SetCompanions(vec![Profile { car: "gt".into(), ..Profile::default() }; 3]));
    day.tell(day.host, Command::Start);
    day.wait(45);

    let [mut touching_across, mut towed_across, mut into_another_chunk, mut came, mut went] = [0; 5];
    for guest in guests {
        let (session, mut last) = (&day.world[guest].session, None);
        for (state, cars) in day.ticks_of(guest) {
            let own = cars.iter().find(|car| car.id == session.own_cars[0]).unwrap();
            let touches =
                |car: &Telemetry| car.contact.is_some_and(|contact| contact.kind == ContactKind::Car);
            for car in cars {
                assert!(
                    holds(state, car) || car.position.distance(own.position) > NEAR,
                    "{:?} is near",
                    car.id
                );
                let mut beyond = cars.iter().filter(|other| holds(state, car) && !holds(state, other));
                let apart = |other: &Telemetry| other.position.distance(car.position);
                touching_across += usize::from(
                    touches(car) && beyond.clone().any(|other| touches(other) && apart(other) < 5.5),
                );
                towed_across += usize::from(car.slipstream > 0.0 && beyond.any(|other| apart(other) < 45.0));
                let Some((earlier, earlier_cars)): Option<(_, &[Telemetry])> = last else { continue };
                let Some(was) = earlier_cars.iter().find(|was| was.id == car.id) else { continue };
                let moved_on = chunk_of(was.position) != chunk_of(car.position);
                into_another_chunk += usize::from(moved_on && touches(car) && holds(state, car));
                came += usize::from(holds(state, car) && !holds(earlier, car));
                went += usize::from(!holds(state, car) && holds(earlier, car));
            }
            last = Some((state, cars));
        }
        let stats = session.node.stats();
        assert!(stats.desyncs == 0 && stats.ticks > 2400 && stats.edge_ticks > 100, "{stats:?}");
        assert!(stats.full_states <= 1, "nothing is mended by sending the whole state");
    }
    let seen = [touching_across, towed_across, into_another_chunk, came, went];
    assert!(seen.iter().all(|count| *count > 0), "the test has not tried everything: {seen:?}");

    let frame = day.frame(guests[1]);
    let held = frame.cars.iter().filter(|car| !car.retired).count();
    assert!(!frame.far.is_empty() && (41..=42).contains(&(held + frame.far.len())), "the rest are dots");
}

#[test]
fn with_more_than_64_cars_in_one_chunk_the_nearest_32_are_predicted() {
    let mut day = Day::open(Role::Person, Style::Blind, options(circuit([11, 11], [110, 110]), 68));
    let guest = day.join("Ada", Style::Careful, Conditions::new(40, 5, 5));
    day.tell(day.host, Command::Start);
    day.reaches(guest, Stage::Racing);
    day.wait(6);

    let own = day.world[guest].session.own_cars[0];
    let nearest = |cars: &[Telemetry]| {
        let own = cars.iter().find(|car| car.id == own).unwrap().position;
        let mut cars = cars.to_vec();
        cars.sort_by(|a, b| a.position.distance(own).total_cmp(&b.position.distance(own)));
        cars.truncate(33);
        cars
    };
    for (state, cars) in day.ticks_of(guest) {
        assert!(cars.len() == 70 && cars.iter().all(|car| chunk_of(car.position) == [0; 3]));
        assert!(nearest(cars).iter().all(|car| holds(state, car)));
    }
    let node = &day.world[guest].session.node;
    let (present, (confirmed, cars)) = (node.frame().unwrap(), day.ticks_of(guest).last().unwrap());
    assert!(present.state().tick() > confirmed.tick(), "it runs ahead");
    assert!(nearest(cars).iter().all(|car| holds(present.state(), car) && car.speed() > 0.0));
    assert!(node.stats().desyncs == 0 && node.stats().ticks > 300);
    assert_eq!(node.stats().most_objects, 64);
}

#[test]
fn a_guest_who_comes_late_and_holds_only_some_cars_has_the_same_shower() {
    let weather = hairpin_sim::Weather::Changing.into();
    let mut day = Day::open(
        Role::Person,
        Style::Parked,
        RaceOptions { weather, ..options(circuit([0, 0], [900, 70]), 33) },
    );
    day.tell(day.host, Command::Start);
    day.reaches(day.host, Stage::Racing);
    let (host, race) = (day.host, day.world[day.host].session.race.clone().unwrap());
    let is_changing = |tick: u32| (0.05..0.5).contains(&race.race.sky().wetness(hairpin_sim::Tick(tick)));
    day.until(120, |world| world[host].session.node.confirmed().is_some_and(|it| is_changing(it.tick().0)));
    let guest = day.join("Ada", Style::Careful, Conditions::new(60, 5, 5));
    day.reaches(guest, Stage::Racing);
    day.wait(4);
    let frame = day.frame(guest);
    assert!(!frame.far.is_empty() && frame.conditions.wetness > 0.0);
    assert_eq!((frame.conditions, day.desyncs(guest)), (race.race.sky().at(frame.tick), 0));
}

#[test]
fn people_come_and_go_and_their_times_stay() {
    let mut day = Day::open(Role::Person, Style::Parked, oval(2));
    day.tell(day.host, Command::Start);
    day.wait(5);
    let ada = day.join("Ada", Style::Careful, Conditions::new(60, 5, 2));
    day.reaches(ada, Stage::Racing);
    let (own, frame) = (day.world[ada].session.view().own_car().unwrap(), day.frame(ada));
    let (entrant, car) = frame.car(own).expect("the window waits for its car");
    assert!(entrant.name == "Ada" && car.ghost && frame.progress[own.index()].lap_time == Millis(0));
    day.sets_a_time(ada);
    let (first_id, time) = (day.world[ada].session.node.me(), day.time_of("Ada", day.host));
    assert!(time.is_some() && time == day.time_of("Ada", ada));

    day.world[ada].session.node.leave();
    day.wait(1);
    let ben = day.join("Ben", Style::Parked, Conditions::default());
    let second = Profile { name: "Cy".into(), car: "formula".into(), ..Profile::default() };
    day.tell(ben, Command::SetCompanions(vec![second.clone()]));
    day.wait(2);
    let (slots, frame) = (day.world[ben].session.view().own_cars, day.frame(ben));
    let cars =
        slots.iter().map(|slot| frame.car(*slot).map(|(who, _)| (&*who.name, &*who.model_id)).unwrap());
    assert_eq!(cars.collect::<Vec<_>>(), [("Ben", "roadster"), ("Cy", "formula")]);
    assert_eq!((slots[0], day.time_of("Ada", ben), day.time_of("Ben", ben)), (own, time, None));

    day.tell(ben, Command::SetCompanions(vec![Profile { car: "rally".into(), ..second }]));
    day.tell(
        ben,
        Command::SetProfile(Profile { name: "Ben".into(), aids: Aids::EXPERT, ..Profile::default() }),
    );
    day.wait(1);
    let state = day.world[ben].session.node.confirmed().unwrap();
    let [first, second] =
        [0, 1].map(|seat| state.objects().cars().find(|car| car.id() == slots[seat]).unwrap());
    assert_eq!((first.aids(), second.model()), (Aids::EXPERT, 2));

    day.world.kill(ada);
    let ada = day.join("Ada", Style::Parked, Conditions::default());
    day.reaches(ada, Stage::Racing);
    assert_eq!(day.world[ada].session.node.me(), first_id);
    let own = day.world[ada].session.own_cars[0];
    assert_eq!(day.frame(ada).progress[own.index()].best_lap, time);

    day.tell(day.host, Command::EndRace);
    let results = [day.host, ada, ben].map(|id| {
        day.reaches(id, Stage::Results);
        assert_eq!(day.desyncs(id), 0);
        let results = day.world[id].session.results.clone().unwrap();
        let rows = results.rows.iter().map(|row| (row.entrant.name.clone(), row.standing.best_lap));
        (results.state_hash, rows.collect::<Vec<_>>())
    });
    let rows = &results[0].1;
    assert!(results.iter().all(|other| *other == results[0]));
    assert_eq!((rows.len(), &rows[0]), (6, &("Ada".to_owned(), time)));
    assert!(rows.is_sorted_by_key(|row| (row.1.is_none(), row.1)));
    assert!(day.world[ada].session.view().players.iter().all(|player| player.points == 0));
}

#[test]
fn the_table_outlives_the_host_and_its_successor_sends_out_the_cars_that_it_lacks() {
    let mut options = options(circuit([0, 0], [380, 64]), 6);
    (options.car, options.ai_level) = (CarChoice::built_in("formula"), AiLevel::Hard);
    let mut day = Day::open(Role::Person, Style::Careful, options);
    let [ada, ben] = [("Ada", Style::Parked), ("Ben", Style::Careful)]
        .map(|(name, style)| day.join(name, style, Conditions::default()));
    day.tell(day.host, Command::Start);
    day.sets_a_time(ben);
    day.sets_a_time(day.host);
    day.until(30, |world| world[ada].session.node.confirmed().unwrap().objects().len() < 6);
    let table = day.table(ada);
    assert!(day.time_of("Host", ada).is_some() && day.time_of("Ben", ada).is_some());

    day.world.kill(day.host);
    day.until(5, |world| world[ada].session.node.is_host());
    day.wait(2);
    for id in [ada, ben] {
        let after = day.table(id);
        let is_kept = |(name, time): &(String, Option<Millis>)| {
            after
                .iter()
                .any(|row| row.0 == *name && time.is_none_or(|time| row.1.is_some_and(|now| now <= time)))
        };
        assert!(table.iter().all(is_kept) && day.desyncs(id) == 0, "{table:?} became {after:?}");
    }
    let frame = day.frame(ada);
    let mut driven = (0..6).map(CarId).chain(day.world[ben].session.own_cars.clone());
    assert!(driven.all(|slot| frame.car(slot).is_some_and(|(_, car)| car.speed() > 1.0)));
}

#[test]
fn a_far_drivers_lap_goes_on_through_a_change_of_host() {
    let lap_of_ben = |kills_the_host: bool| {
        let mut options = options(circuit([0, 0], [380, 64]), 0);
        options.car = CarChoice::built_in("formula");
        let mut day = Day::open(Role::Person, Style::Parked, options);
        let [ada, ben] = [("Ada", Style::Parked), ("Ben", Style::Careful)]
            .map(|(name, style)| day.join(name, style, Conditions::default()));
        day.tell(day.host, Command::Start);
        day.reaches(ben, Stage::Racing);
        let slot = day.world[ben].session.own_cars[0];
        let is_far = |day: &Day| {
            let held = day.world[ada].session.node.confirmed().unwrap();
            held.objects().cars().all(|car| car.id() != slot)
        };
        while day.frame(ben).progress[slot.index()].lap_time == Millis(0) || !is_far(&day) {
            assert!(day.world.now().0 < Duration::from_secs(40));
            day.wait(1);
        }
        if kills_the_host {
            day.world.kill(day.host);
        }
        day.sets_a_time(ben);
        assert_eq!((day.world[ada].session.node.is_host(), day.desyncs(ben)), (kills_the_host, 0));
        (day.time_of("Ben", ada).unwrap().0, day.world[ada].session.node.confirmed().unwrap().tick().0)
    };
    let ((time, tick), (usual_time, usual_tick)) = (lap_of_ben(true), lap_of_ben(false));
    assert!(
        time.abs_diff(usual_time) < 500 && tick.abs_diff(usual_tick) < TICK_RATE,
        "{time} at {tick}, not {usual_time} at {usual_tick}"
    );
}

#[test]
fn a_newcomer_appears_out_of_sight() {
    let mut day = Day::open(Role::Person, Style::Parked, options(circuit([0, 0], [900, 70]), 0));
    day.tell(day.host, Command::Start);
    day.wait(1);
    let ada = day.join("Ada", Style::Parked, Conditions::default());
    day.reaches(ada, Stage::Racing);
    let frame = day.frame(day.host);
    assert!(frame.cars[0].position.distance(frame.car(CarId(1)).unwrap().1.position) > NEAR);
}

#[test]
fn a_server_keeps_a_track_day_open_until_it_has_been_empty_for_a_minute() {
    let mut day = Day::open(Role::Server, Style::Parked, oval(0));
    let ada = day.join("Ada", Style::Parked, Conditions::default());
    assert_eq!(day.world[ada].session.node.capacity(), crate::MAX_TRACK_DAY_PLAYERS);
    day.tell(day.host, Command::Start);
    day.wait(70);
    assert_eq!(day.world[day.host].session.stage, Stage::Racing);
    day.world[ada].session.node.leave();
    day.reaches(day.host, Stage::Results);
    let ticks = day.world[day.host].session.results.as_ref().unwrap().ticks;
    assert!(ticks.abs_diff((70 + 60) * TICK_RATE) < TICK_RATE, "{ticks}");

    day.tell(day.host, Command::SetOptions(RaceOptions::default()));
    assert_eq!(day.world[day.host].session.node.capacity(), hairpin_sim::MAX_CARS);
}
