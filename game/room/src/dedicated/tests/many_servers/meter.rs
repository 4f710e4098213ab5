//! A machine of the benchmark, with what is measured of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glam::Vec3;
use hairpin_netcode::server::Server;
use hairpin_netcode::{LinkCommand, LinkEvent, LinkId, Machine, ObjectId, PublicKey, Time};
use hairpin_sim::{AiLevel, Device, Driver, Entity, Input, SpawnPoint};

use super::super::Unit;
use crate::dedicated::rooms::ServerRooms;
use crate::session::Session;
use crate::track_day;

/// IPv4, UDP and our own encryption; and for a message of a stream, QUIC's headers and an acknowledgement too.
const DATAGRAM_OVERHEAD: usize = 48;
const MESSAGE_OVERHEAD: usize = 66;
/// Places are compared at every so many ticks. It is even, as a server's ticks are between its updates.
const COMPARED_TICKS: u32 = 10;

/// The input of each puppet, which is worked out beside its server.
pub(super) type Strings = Arc<Mutex<BTreeMap<PublicKey, Input>>>;

/// The processor time that this thread has had. Wall time would count whatever else the machine does.
#[allow(unsafe_code)]
fn thread_time() -> Duration {
    use std::ffi::{c_int, c_long};
    const CLOCK_THREAD_CPUTIME_ID: c_int = 3;
    unsafe extern "C" {
        fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    }
    let mut time = [0; 2];
    // SAFETY: It writes one `timespec`, which is two `long`s.
    assert_eq!(unsafe { clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time) }, 0);
    Duration::new(time[0] as u64, time[1] as u32)
}

/// Where drivers were at a tick, by their keys: on a server its own, and on a guest those of other servers that it showed.
pub(super) struct Sighting {
    pub(super) tick: u32,
    pub(super) places: BTreeMap<u64, Vec3>,
    /// A guest's own car.
    pub(super) eye: Vec3,
}

#[derive(Default)]
pub(super) struct Readings {
    pub(super) cpu: Duration,
    pub(super) bytes: usize,
    pub(super) bytes_from_servers: usize,
    pub(super) sightings: Vec<Sighting>,
    pub(super) speeds: Vec<f32>,
}

pub(super) struct Meter {
    pub(super) unit: Unit,
    pub(super) readings: Readings,
    pub(super) is_puppet: bool,
    strings: Strings,
    server_keys: Arc<BTreeSet<PublicKey>>,
    server_links: BTreeSet<LinkId>,
    /// A server sleeps through what arrives until it is due, as it does on a real socket.
    arrived: Vec<(Time, LinkEvent)>,
    due: Time,
    commands: std::collections::VecDeque<LinkCommand>,
    last_ticks: BTreeMap<hairpin_netcode::RoomId, u32>,
    /// Of the cars that have been put somewhere round the lap.
    drivers: BTreeMap<PublicKey, Driver>,
    random: fastrand::Rng,
    pub(super) spreads_cars: bool,
}

impl Meter {
    pub(super) fn new(
        unit: Unit,
        strings: &Strings,
        server_keys: &Arc<BTreeSet<PublicKey>>,
        seed: u64,
    ) -> Self {
        Self {
            unit,
            readings: Readings::default(),
            is_puppet: false,
            strings: strings.clone(),
            server_keys: server_keys.clone(),
            server_links: BTreeSet::new(),
            arrived: Vec::new(),
            due: Time::default(),
            commands: Default::default(),
            last_ticks: BTreeMap::new(),
            drivers: BTreeMap::new(),
            random: fastrand::Rng::with_seed(seed),
            spreads_cars: true,
        }
    }

    fn run_server(&mut self, now: Time) -> Time {
        if now < self.due && self.unit.server().can_defer_events() {
            return self.due;
        }
        let began = thread_time();
        self.arrived.drain(..).for_each(|(time, event)| self.unit.handle(time, event));
        self.due = self.unit.update(now);
        self.commands.extend(std::iter::from_fn(|| self.unit.poll_command()));
        self.readings.cpu += thread_time() - began;

        let Unit::Server(server) = &mut self.unit else { return self.due };
        let server: &mut Server<ServerRooms> = server;
        for session in server.rooms_mut().map(|room| &mut room.session) {
            let (Some(info), Some(state), Some(room)) =
                (session.race_info(), session.node.confirmed(), session.node.room_id())
            else {
                continue;
            };
            let tick = state.tick().0;
            if !info.mode().is_open() || self.last_ticks.insert(room, tick) == Some(tick) {
                continue;
            }
            if tick.is_multiple_of(COMPARED_TICKS) {
                let place = |id: ObjectId| Some(state.objects()[state.index_of(id)?].position());
                let entries = track_day::entries(&info, state).into_iter();
                let places = entries.filter_map(|entry| Some((entry.key, place(entry.object?)?))).collect();
                self.readings.sightings.push(Sighting { tick, places, eye: Vec3::ZERO });
                self.readings
                    .speeds
                    .extend(state.objects().iter().filter_map(|it| Some(it.as_car()?.velocity().length())));
            }
            // The AI thinks on every third tick, and must see the one between two updates too.
            let mut next = state.shared().race.clone();
            next.skip(1);
            let (order, mut strings, mut moved) =
                (Default::default(), self.strings.lock().unwrap(), Vec::new());
            let keys = BTreeMap::from_iter(session.node.players().map(|player| (player.id, player.key)));
            for (slot, car) in
                state.slots().iter().zip(state.objects()).filter_map(|(slot, it)| Some((slot, it.as_car()?)))
            {
                let Some(&key) = slot.owner.and_then(|owner| keys.get(&owner)) else { continue };
                let driver = self.drivers.entry(key).or_insert_with(|| {
                    let sections_before_line = self.random.usize(1..info.track.road().sections().len());
                    let point = SpawnPoint { sections_before_line, right: self.random.bool() };
                    let elsewhere =
                        info.race.newcomer_at(car.id(), car.entry(), point).filter(|_| self.spreads_cars);
                    moved.extend(elsewhere.map(|car| (*slot, car)));
                    let device = if self.random.bool() { Device::Pad } else { Device::Keyboard };
                    Driver::new(&info.race, car.id(), car.model(), AiLevel::Hard, self.random.u64(..), device)
                });
                if let Some(string) = strings.get_mut(&key) {
                    for race in [&state.shared().race, &next] {
                        *string = driver.drive_in_field(&info.race, race, state.objects(), &order);
                    }
                }
            }
            let mut host = session.node.as_host().unwrap();
            moved.into_iter().for_each(|(slot, car)| host.insert(slot.id, slot.owner, Entity::Car(car)));
        }
        self.due
    }

    fn run_puppet(session: &mut Session, strings: &Strings, now: Time) -> Time {
        if session.node.confirmed().is_none() {
            return session.update(now);
        }
        let key = session.node.me().and_then(|me| session.node.player(me)).map(|me| me.key);
        session.node.update(now, |_, _| {
            key.and_then(|key| strings.lock().unwrap().get(&key).copied()).unwrap_or_default()
        });
        while session.node.poll_event().is_some() {}
        session.node.deadline()
    }

    fn look_round(&mut self) {
        let node = &self.unit.player().node;
        let Some((frame, me)) = node.frame().zip(node.me()) else { return };
        let tick = frame.state().tick().0;
        let is_due = tick.is_multiple_of(COMPARED_TICKS)
            && self.readings.sightings.last().is_none_or(|last| last.tick != tick);
        if let Some(own) =
            frame.state().owned_by(me).next().filter(|_| is_due).and_then(|own| frame.pose(own, 1.0))
        {
            let shown = BTreeMap::from_iter(frame.remote(1.0));
            let places = node
                .remote_entries()
                .filter_map(|(id, it)| Some((it.key, shown.get(&id?)?.pose.position.into())));
            self.readings.sightings.push(Sighting {
                tick,
                places: places.collect(),
                eye: own.position.into(),
            });
        }
    }
}

impl Machine for Meter {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        let (link, bytes) = match &event {
            LinkEvent::Datagram(link, bytes) => (Some(link), bytes.len() + DATAGRAM_OVERHEAD),
            LinkEvent::Message(link, bytes) => (Some(link), bytes.len() + MESSAGE_OVERHEAD),
            LinkEvent::Opened(link, _, key) if self.server_keys.contains(key) => {
                self.server_links.insert(*link);
                (None, 0)
            }
            _ => (None, 0),
        };
        self.readings.bytes += bytes;
        self.readings.bytes_from_servers +=
            if link.is_some_and(|link| self.server_links.contains(link)) { bytes } else { 0 };
        match self.unit {
            Unit::Server(_) => self.arrived.push((now, event)),
            _ => self.unit.handle(now, event),
        }
    }

    fn update(&mut self, now: Time) -> Time {
        match &mut self.unit {
            Unit::Server(_) => self.run_server(now),
            Unit::Master(master) => master.update(now),
            Unit::Player(session) if self.is_puppet => Self::run_puppet(session, &self.strings, now),
            Unit::Player(session) => {
                let due = session.update(now);
                self.look_round();
                due
            }
        }
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.commands.pop_front().or_else(|| self.unit.poll_command())
    }
}
