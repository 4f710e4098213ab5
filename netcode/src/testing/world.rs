//! Machines on a simulated network, under a virtual clock.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::{Index, IndexMut};
use std::time::Duration;

use super::Conditions;
use crate::core::impls::debug_with;
use crate::transport::machine::LONGEST_SLEEP;
use crate::{BY_KEY, Invitation, LinkCommand, LinkEvent, LinkId, Machine, Path, PublicKey, Relay, Time};

/// The least that a packet takes.
const WIRE_DELAY: Duration = Duration::from_micros(200);
/// A lost packet of a stream or a handshake is sent again after a round trip and this.
const RESEND_DELAY: Duration = Duration::from_millis(100);
/// A packet is given up after this long, and its link with it.
const GIVE_UP: Duration = Duration::from_secs(50);
const PORT: u16 = 1;

/// A machine of a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MachineId(usize);

impl MachineId {
    /// Where the others reach it. It exists only in the simulation.
    pub fn address(self) -> SocketAddr {
        (Ipv4Addr::from(u32::from(Ipv4Addr::new(192, 0, 2, 1)) + self.0 as u32), PORT).into()
    }
}

struct SimulatedMachine<M> {
    machine: M,
    key: PublicKey,
    conditions: Conditions,
    /// Seconds on its clock in one of the world's.
    clock_rate: f64,
    alive: bool,
    due: Time,
    /// The machines that it has dialled, which a home router in front of it would let in.
    dialled: BTreeSet<MachineId>,
    relay: Option<(LinkId, Relay)>,
    /// Those that it answers for.
    invitations: Vec<Invitation>,
}

type End = (MachineId, LinkId);

/// One direction of a link.
struct Pipe {
    to: End,
    /// The other end has been told of the link.
    is_open: bool,
    is_by_key: bool,
    /// The stream's events that are yet to be handed over, each once it has arrived.
    stream: VecDeque<(u64, Option<LinkEvent>)>,
}

enum Packet {
    Datagram(End, Vec<u8>),
    /// A part of the stream that `from` sends: its number, since when it has been tried, and whether
    /// it has got through.
    Reliable {
        from: End,
        number: u64,
        event: LinkEvent,
        since: Time,
        arrived: bool,
    },
}

/// Runs machines against each other with no sockets and no waiting: an hour of bad network takes seconds,
/// and the same seed gives the same run.
pub struct World<M> {
    now: Time,
    random: fastrand::Rng,
    machines: Vec<SimulatedMachine<M>>,
    pipes: BTreeMap<End, Pipe>,
    in_flight: BTreeMap<(Time, u64), Packet>,
    serial: u64,
}

debug_with!([M] World<M>: now);

impl<M: Machine> World<M> {
    /// A world with no machines, at time zero.
    pub fn new(seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self {
            now: Time::default(),
            random,
            machines: vec![],
            pipes: BTreeMap::new(),
            in_flight: BTreeMap::new(),
            serial: 0,
        }
    }

    /// The world's time.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Starts a machine whose links prove `key`.
    pub fn add(&mut self, key: PublicKey, conditions: Conditions, machine: M) -> MachineId {
        let (due, dialled) = (self.now, BTreeSet::new());
        self.machines.push(SimulatedMachine {
            machine,
            key,
            conditions,
            clock_rate: 1.0,
            alive: true,
            due,
            dialled,
            relay: None,
            invitations: Vec::new(),
        });
        MachineId(self.machines.len() - 1)
    }

    /// A machine's connection, to change it.
    pub fn conditions(&mut self, id: MachineId) -> &mut Conditions {
        &mut self.machines[id.0].conditions
    }

    /// Makes a machine's clock run fast (above 1) or slow. Call it before the machine first runs.
    pub fn set_clock_rate(&mut self, id: MachineId, rate: f64) {
        self.machines[id.0].clock_rate = rate;
    }

    /// The relay that a machine is connected to. Each is always up, and passes on any link by key, which counts as
    /// relayed if either end is firewalled.
    pub fn relay_of(&self, id: MachineId) -> Option<&Relay> {
        self.machines[id.0].relay.as_ref().map(|(_, relay)| relay)
    }

    /// Stops a machine without a word to anyone.
    pub fn kill(&mut self, id: MachineId) {
        self.machines[id.0].alive = false;
    }

    /// Starts another machine at the address of `id`, whose links end without a word to anyone.
    pub fn restart(&mut self, id: MachineId, key: PublicKey, machine: M) {
        self.pipes.retain(|from, pipe| from.0 != id && pipe.to.0 != id);
        let simulated = &mut self.machines[id.0];
        (simulated.machine, simulated.key, simulated.alive, simulated.due) = (machine, key, true, self.now);
        (simulated.relay, simulated.invitations) = (None, Vec::new());
    }

    /// Lets this much time pass.
    pub fn run_for(&mut self, time: Duration) {
        self.run_until(time, |_| false);
    }

    /// Runs until `done`, and returns how long that took; or None if it takes longer than `limit`.
    pub fn run_until(&mut self, limit: Duration, mut done: impl FnMut(&Self) -> bool) -> Option<Duration> {
        let (start, end) = (self.now, self.now + limit);
        while !done(self) {
            let machines =
                self.machines.iter().filter(|simulated| simulated.alive).map(|simulated| simulated.due);
            let next = machines.chain(self.in_flight.keys().next().map(|(at, _)| *at)).min();
            let Some(next) = next.filter(|next| *next <= end) else {
                self.now = end;
                return None;
            };
            self.now = self.now.max(next);
            while let Some(entry) = self.in_flight.first_entry().filter(|entry| entry.key().0 <= self.now) {
                let packet = entry.remove();
                self.land(packet);
            }
            (0..self.machines.len()).map(MachineId).for_each(|id| self.run_if_due(id));
        }
        Some(self.now - start)
    }

    fn run_if_due(&mut self, id: MachineId) {
        let simulated = &mut self.machines[id.0];
        if simulated.alive && simulated.due <= self.now {
            let now = Time(self.now.0.mul_f64(simulated.clock_rate));
            let due = simulated.machine.update(now).min(now + LONGEST_SLEEP);
            simulated.due =
                Time(due.0.div_f64(simulated.clock_rate)).max(self.now) + Duration::from_micros(1);
            while let Some(command) = self.machines[id.0].machine.poll_command() {
                self.execute(id, command);
            }
        }
    }

    fn execute(&mut self, id: MachineId, command: LinkCommand) {
        match command {
            LinkCommand::Dial(link, address) => {
                let callee = (0..self.machines.len()).map(MachineId).find(|other| other.address() == address);
                self.machines[id.0].dialled.extend(callee);
                self.connect(
                    (id, link),
                    callee.filter(|callee| !self.machines[callee.0].conditions.firewalled),
                    false,
                );
            }
            LinkCommand::DialKey(link, key) => {
                self.connect((id, link), self.newest(|other| other.key == key), true)
            }
            LinkCommand::DialInvitation(link, invitation) => {
                self.connect((id, link), self.newest(|other| other.invitations.contains(&invitation)), true);
            }
            LinkCommand::ConnectRelay(link, relays) => {
                let simulated = &mut self.machines[id.0];
                (simulated.relay, simulated.invitations) =
                    (relays.first().map(|relay| (link, relay.clone())), Vec::new());
                relays
                    .into_iter()
                    .take(1)
                    .for_each(|relay| self.deliver(id, LinkEvent::Relay(link, Ok(relay))));
            }
            LinkCommand::AnswerInvitations(invitations) => self.machines[id.0].invitations = invitations,
            LinkCommand::Close(link)
                if self.machines[id.0].relay.as_ref().is_some_and(|(own, _)| *own == link) =>
            {
                self.machines[id.0].relay = None;
            }
            LinkCommand::Datagram(link, bytes) => {
                let Some(to) = self.pipes.get(&(id, link)).map(|pipe| pipe.to) else { return };
                let duplication =
                    self.machines[id.0].conditions.duplication + self.machines[to.0.0].conditions.duplication;
                for _ in 0..if self.random.f64() < duplication { 2 } else { 1 } {
                    if let Some(delay) = self.delay(id, to.0) {
                        self.launch(delay, Packet::Datagram(to, bytes.clone()));
                    }
                }
            }
            LinkCommand::Message(link, bytes) => {
                self.stream((id, link), |far| LinkEvent::Message(far, bytes))
            }
            LinkCommand::Close(link) => match self.pipes.get(&(id, link)) {
                // A call that is given up before it has got through is never heard of.
                Some(&Pipe { to: far @ (_, LinkId::Accepted(_)), is_open: false, .. }) => {
                    self.pipes.retain(|end, _| *end != (id, link) && *end != far);
                }
                _ => self.stream((id, link), LinkEvent::Closed),
            },
        }
    }

    /// The last to start of the living machines that fit.
    fn newest(&self, fits: impl Fn(&SimulatedMachine<M>) -> bool) -> Option<MachineId> {
        self.machines.iter().rposition(|simulated| simulated.alive && fits(simulated)).map(MachineId)
    }

    fn connect(&mut self, near: End, callee: Option<MachineId>, is_by_key: bool) {
        let Some(callee) = callee else { return };
        self.serial += 1;
        let far = (callee, LinkId::Accepted(self.serial));
        for (from, to) in [(near, far), (far, near)] {
            self.pipes.insert(from, Pipe { to, is_open: false, is_by_key, stream: VecDeque::new() });
        }
        self.introduce(near);
    }

    /// One half of a handshake.
    fn introduce(&mut self, from: End) {
        let key = self.machines[from.0.0].key;
        let by_key_to = self.pipes.get(&from).filter(|pipe| pipe.is_by_key).map(|pipe| pipe.to.0);
        self.stream(from, |link| {
            LinkEvent::Opened(link, by_key_to.map_or(from.0.address(), |_| BY_KEY), key)
        });
        if let Some(to) = by_key_to {
            let is_relayed = [from.0, to].iter().any(|id| self.machines[id.0].conditions.firewalled);
            self.stream(from, |link| {
                LinkEvent::Path(link, if is_relayed { Path::Relayed } else { Path::Direct })
            });
        }
    }

    fn delay(&mut self, from: MachineId, to: MachineId) -> Option<Duration> {
        let [out, back] = [from, to].map(|id| self.machines[id.0].conditions.delay(&mut self.random));
        Some(WIRE_DELAY + out? + back?).filter(|_| self.machines[to.0].alive)
    }

    fn launch(&mut self, delay: Duration, packet: Packet) {
        self.serial += 1;
        self.in_flight.insert((self.now + delay, self.serial), packet);
    }

    fn stream(&mut self, from: End, event: impl FnOnce(LinkId) -> LinkEvent) {
        let Some(pipe) = self.pipes.get_mut(&from) else { return };
        self.serial += 1;
        pipe.stream.push_back((self.serial, None));
        let event = event(pipe.to.1);
        self.land(Packet::Reliable { from, number: self.serial, event, since: self.now, arrived: false });
    }

    fn land(&mut self, packet: Packet) {
        match packet {
            Packet::Datagram(to, bytes) if self.pipes.contains_key(&to) => {
                self.deliver(to.0, LinkEvent::Datagram(to.1, bytes));
            }
            Packet::Datagram(..) => {}
            Packet::Reliable { from, number, event, arrived: true, .. } => self.arrive(from, number, event),
            Packet::Reliable { from, number, event, since, .. } => {
                let Some(&Pipe { to: (to, _), is_by_key, .. }) = self.pipes.get(&from) else { return };
                if self.machines[from.0.0].alive && self.now - since < GIVE_UP {
                    let round_trip = self.machines[from.0.0].conditions.round_trip
                        + self.machines[to.0].conditions.round_trip;
                    let callee = &self.machines[to.0];
                    let is_out_of_reach = match is_by_key {
                        true => callee.relay.is_none() || self.relay_of(to) != self.relay_of(from.0),
                        false => callee.conditions.behind_router && !callee.dialled.contains(&from.0),
                    };
                    let is_kept_out =
                        is_out_of_reach && matches!(event, LinkEvent::Opened(LinkId::Accepted(_), ..));
                    let delay = self.delay(from.0, to).filter(|_| !is_kept_out);
                    let packet = Packet::Reliable { from, number, event, since, arrived: delay.is_some() };
                    self.launch(delay.unwrap_or(round_trip + RESEND_DELAY), packet);
                }
            }
        }
    }

    fn arrive(&mut self, from: End, number: u64, event: LinkEvent) {
        let Some(pipe) = self.pipes.get_mut(&from) else { return };
        let to = pipe.to;
        if let Some((_, slot)) = pipe.stream.iter_mut().find(|(queued, _)| *queued == number) {
            *slot = Some(event);
        }
        while let Some(pipe) = self.pipes.get_mut(&from)
            && let Some((_, Some(event))) = pipe.stream.pop_front_if(|(_, slot)| slot.is_some())
        {
            pipe.is_open = true;
            match event {
                LinkEvent::Opened(LinkId::Accepted(_), ..) => self.introduce(to),
                LinkEvent::Closed(_) => self.pipes.retain(|end, _| *end != from && *end != to),
                _ => {}
            }
            self.deliver(to.0, event);
        }
    }

    fn deliver(&mut self, to: MachineId, event: LinkEvent) {
        let simulated = &mut self.machines[to.0];
        if simulated.alive {
            simulated.machine.handle(Time(self.now.0.mul_f64(simulated.clock_rate)), event);
            simulated.due = self.now;
        }
    }
}

impl<M> Index<MachineId> for World<M> {
    type Output = M;

    fn index(&self, id: MachineId) -> &M {
        &self.machines[id.0].machine
    }
}

/// The machine runs again at once, so that whatever is done to it takes effect.
impl<M> IndexMut<MachineId> for World<M> {
    fn index_mut(&mut self, id: MachineId) -> &mut M {
        self.machines[id.0].due = self.now;
        &mut self.machines[id.0].machine
    }
}
