//! The real transport: QUIC on UDP, driven by tokio.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{timeout, timeout_at};

use super::by_key::RelayClient;
use super::cipher::LinkName;
use super::connection::{self, Handle, LinkReport, QueuedHandle};
use super::listener::{LinkLimit, ListenError, Listener};
use super::stream::LINGER;
use super::{tls, tuning};
use crate::core::impls::debug_with;
use crate::transport::machine::LONGEST_SLEEP;
use crate::{Game, Identity, LinkCommand, LinkEvent, LinkId, Machine, Node, ObjectId, State, Time};

/// Reports that wait for the owner. Past this, datagrams are dropped and streams are not read.
const MAX_REPORTS: usize = 8192;
/// For the packet that closes a connection to leave.
const LAST_PACKET: Duration = Duration::from_millis(20);
/// The runtime takes turns until one moves no packet, but under a flood no more than this.
const MOST_TURNS: usize = 16;

enum Link {
    Dialling(AbortHandle),
    Open(Box<Handle>),
    ByKey(QueuedHandle),
}

/// Sockets that dial and accept links, for one [`Node`] or other [`Machine`].
///
/// Either give it a thread of its own and call [`pump`](Self::pump), which waits, or call
/// [`pump_now`](Self::pump_now) from a loop that you already have. It has its own tokio runtime, so it cannot be used
/// inside an async task. Dropping it waits up to two seconds for last messages to be delivered.
pub struct Network {
    started: Instant,
    identity: Identity,
    ip: Option<IpAddr>,
    client: quinn::ClientConfig,
    server: quinn::ServerConfig,
    /// The newest last. Those that take no new links carry on with the ones that they have.
    listeners: Vec<Listener>,
    link_limit: Arc<LinkLimit>,
    /// None until the machine asks for a relay.
    relay: Option<RelayClient>,
    /// When the machine that is driven is next due.
    due: Time,
    /// The last time that the machine was handed. No later call has an earlier one.
    handed: Time,
    links: BTreeMap<LinkId, Link>,
    /// The open ones, by what their packets say.
    names: BTreeSet<(LinkName, LinkId)>,
    /// Counts what the runtime's tasks have read and written.
    packets: Arc<AtomicUsize>,
    /// The tasks have been given something to do since they last ran.
    has_queued: bool,
    report: mpsc::Sender<LinkReport>,
    reports: mpsc::Receiver<LinkReport>,
    runtime: Runtime,
}

debug_with!([] Network: ip, port());

impl Network {
    /// Listens on a UDP port of one address, or with `None` of all, IPv4 and IPv6. Port 0 lets the
    /// system choose. A guest listens too, so that it can take over.
    pub fn listen(identity: &Identity, ip: Option<IpAddr>, port: u16) -> Result<Self, ListenError> {
        sharpen_timers();
        let failed = |source| ListenError::Other { port, source };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let (client, server) = tls::configs(identity).map_err(|error| failed(io::Error::other(error)))?;
        let mut client = quinn::ClientConfig::new(Arc::new(client));
        let mut server = quinn::ServerConfig::with_crypto(Arc::new(server));
        client.transport_config(tuning::transport(Some(tuning::KEEP_ALIVE)));
        server.transport_config(tuning::transport(None));

        let (report, reports) = mpsc::channel(MAX_REPORTS);
        let mut network = Self {
            started: Instant::now(),
            identity: identity.clone(),
            ip,
            client,
            server,
            listeners: Vec::new(),
            link_limit: Arc::default(),
            relay: None,
            due: Time::default(),
            handed: Time::default(),
            links: BTreeMap::new(),
            names: BTreeSet::new(),
            packets: Arc::default(),
            has_queued: false,
            report,
            reports,
            runtime,
        };
        network.change_port(port)?;
        Ok(network)
    }

    /// Takes new links on another port from now on. Links that are open stay open.
    pub fn change_port(&mut self, port: u16) -> Result<(), ListenError> {
        self.add_port(port)?;
        self.listeners.iter_mut().rev().skip(1).for_each(|old| old.accept(None));
        Ok(())
    }

    /// Takes new links on this port too, and makes it the [`port`](Self::port). A guest that takes over can so be
    /// found on the game's usual one, and still be reached where the other guests know it.
    pub fn add_port(&mut self, port: u16) -> Result<(), ListenError> {
        self.listeners.retain(|listener| !listener.is_spent());
        let listener = match self.listeners.iter().position(|listener| listener.port() == port) {
            Some(index) => self.listeners.remove(index),
            None => {
                // The tasks of a listener that was dropped just now hold its port until they have run.
                self.runtime.block_on(tokio::task::yield_now());
                let _runtime = self.runtime.enter();
                Listener::bind(self.ip, port, &self.link_limit, &self.report, &self.packets)?
            }
        };
        self.listeners.push_mut(listener).accept(Some(&self.server));
        Ok(())
    }

    /// The port that takes new links.
    pub fn port(&self) -> u16 {
        self.listeners.last().map_or(0, Listener::port)
    }

    /// The time to hand to this network's node.
    pub fn now(&self) -> Time {
        Time(self.started.elapsed())
    }

    /// The instant from which [`now`](Self::now) counts, for another thread to time a [`Frame`](crate::Frame) by.
    pub fn started(&self) -> Instant {
        self.started
    }

    /// One turn of the loop: sends what `node` has queued, waits until something arrives or the node
    /// is due (50 ms at most), and updates it. See [`Node::update`] for `pilot`.
    pub fn pump<G: Game>(&mut self, node: &mut Node<G>, pilot: impl FnMut(&State<G>, ObjectId) -> G::Input) {
        self.flush_node(node);
        let events = self.wait(node.deadline());
        self.update_node(node, events, pilot);
    }

    /// The same turn with no waiting, for an engine's loop: takes what has arrived, steps the ticks that are due,
    /// and sends. Nothing happens between calls, so make one every frame.
    pub fn pump_now<G: Game>(
        &mut self,
        node: &mut Node<G>,
        pilot: impl FnMut(&State<G>, ObjectId) -> G::Input,
    ) {
        self.flush_node(node);
        let events = self.take_arrived();
        self.update_node(node, events, pilot);
        self.run_ready_tasks();
    }

    fn run_ready_tasks(&mut self) {
        self.has_queued = false;
        self.runtime.block_on(async {
            // The runtime asks the sockets on one turn, and on the next runs the tasks that this has woken.
            tokio::task::yield_now().await;
            for _ in 0..MOST_TURNS {
                let before = self.packets.load(Ordering::Relaxed);
                tokio::task::yield_now().await;
                if self.packets.load(Ordering::Relaxed) == before {
                    break;
                }
            }
        });
    }

    fn hand_time(&mut self) -> Time {
        self.handed = self.now();
        self.handed
    }

    fn hand_arrival(&mut self, arrived: Instant) -> Time {
        self.handed = self.handed.max(Time(arrived.saturating_duration_since(self.started)));
        self.handed
    }

    fn update_node<G: Game>(
        &mut self,
        node: &mut Node<G>,
        events: Vec<(Time, LinkEvent)>,
        pilot: impl FnMut(&State<G>, ObjectId) -> G::Input,
    ) {
        let (woke, ticks) = (Instant::now(), node.stats().ticks);
        events.into_iter().for_each(|(time, event)| node.handle(time, event));
        node.update(self.hand_time(), pilot);
        if node.stats().ticks > ticks {
            node.stats_mut().update_ms.record(woke.elapsed().as_secs_f32() * 1000.0);
        }
        self.flush_node(node);
    }

    /// The same turn of the loop for any other machine, such as a server or a master.
    pub fn drive(&mut self, machine: &mut impl Machine) {
        self.flush(machine);
        let can_sleep = machine.can_defer_events() && self.listeners.iter().all(Listener::knows_arrivals);
        let events = if can_sleep { self.sleep_until(self.due) } else { self.wait(self.due) };
        events.into_iter().for_each(|(time, event)| machine.handle(time, event));
        self.due = machine.update(self.hand_time()).min(self.now() + LONGEST_SLEEP);
        self.flush(machine);
    }

    /// Sends what `machine` has queued, without waiting for anything.
    pub fn flush(&mut self, machine: &mut impl Machine) {
        while let Some(command) = machine.poll_command() {
            self.execute(command).into_iter().for_each(|event| machine.handle(self.hand_time(), event));
        }
    }

    /// Leaves the room, and waits up to two seconds for the others to be told.
    pub fn leave<G: Game>(mut self, node: &mut Node<G>) {
        node.leave();
        self.flush_node(node);
    }

    /// Takes up to so many links, beside those of callers who have yet to say who they are. The default is
    /// enough for one room.
    pub fn allow_links(&mut self, links: usize) {
        self.link_limit.allow(links);
    }

    /// Waits until something has arrived or `deadline` has come, and returns all that has.
    fn wait(&mut self, deadline: Time) -> Vec<(Time, LinkEvent)> {
        let (reports, deadline) = (&mut self.reports, self.started + deadline.0);
        let first = self.runtime.block_on(async {
            // Lets quinn send and receive even when the deadline has already passed.
            tokio::task::yield_now().await;
            timeout_at(deadline.into(), reports.recv()).await.ok().flatten()
        });
        self.take_reports(first)
    }

    /// Waits until `deadline` whatever arrives, and returns all that has.
    fn sleep_until(&mut self, deadline: Time) -> Vec<(Time, LinkEvent)> {
        if self.has_queued {
            self.run_ready_tasks();
        }
        // On a whole millisecond, so that rooms which fall due close together share a waking.
        let deadline = Duration::from_millis(deadline.0.as_micros().div_ceil(1000) as u64);
        std::thread::sleep(Time(deadline) - self.now());
        self.take_arrived()
    }

    fn take_arrived(&mut self) -> Vec<(Time, LinkEvent)> {
        self.run_ready_tasks();
        let first = self.reports.try_recv().ok();
        self.take_reports(first)
    }

    fn take_reports(&mut self, first: Option<LinkReport>) -> Vec<(Time, LinkEvent)> {
        let reports: Vec<_> = std::iter::successors(first, |_| self.reports.try_recv().ok()).collect();
        reports.into_iter().filter_map(|report| self.track(report)).collect()
    }

    fn flush_node<G: Game>(&mut self, node: &mut Node<G>) {
        while let Some(command) = node.poll_command() {
            self.execute(command).into_iter().for_each(|event| node.handle(self.hand_time(), event));
        }
    }

    /// Returns what comes of it at once: the end of a link that cannot even be dialled, for one.
    fn execute(&mut self, command: LinkCommand) -> Option<LinkEvent> {
        self.has_queued |= !matches!(command, LinkCommand::Datagram(..));
        match command {
            LinkCommand::Dial(link, address) => {
                return self.dial(link, address).is_none().then_some(LinkEvent::Closed(link));
            }
            LinkCommand::DialKey(link, key) => {
                return self.dial_by_key(link, |relay| relay.dial_key(link, key));
            }
            LinkCommand::DialInvitation(link, invitation) => {
                return self.dial_by_key(link, |relay| relay.dial_invitation(link, &invitation));
            }
            LinkCommand::Datagram(link, bytes) => match self.links.get_mut(&link)? {
                Link::Open(handle) => self.has_queued |= handle.datagram(&bytes),
                Link::ByKey(handle) => _ = handle.datagrams.try_send(bytes),
                Link::Dialling(_) => {}
            },
            LinkCommand::Message(link, bytes) => match self.links.get(&link)? {
                Link::Open(handle) => handle.message(bytes),
                Link::ByKey(handle) => {
                    if !handle.messages.push(bytes) {
                        return self.remove(link).map(|_| LinkEvent::Closed(link));
                    }
                }
                Link::Dialling(_) => {}
            },
            LinkCommand::Close(link) => {
                self.relay.take_if(|relay| relay.link == link);
                if let Link::Dialling(task) = self.remove(link)? {
                    task.abort();
                }
            }
            LinkCommand::ConnectRelay(link, relays) => {
                let (link_limit, reports) = (self.link_limit.clone(), self.report.clone());
                self.relay = None;
                match RelayClient::start(link, relays, (&self.identity, self.ip), link_limit, reports) {
                    Ok(relay) => self.relay = Some(relay),
                    Err(error) => return Some(LinkEvent::Relay(link, Err(error))),
                }
            }
            LinkCommand::AnswerInvitations(invitations) => self.relay.as_ref()?.answer(invitations),
        }
        None
    }

    fn dial_by_key(
        &mut self,
        link: LinkId,
        dial: impl FnOnce(&RelayClient) -> AbortHandle,
    ) -> Option<LinkEvent> {
        let Some(relay) = &self.relay else { return Some(LinkEvent::Closed(link)) };
        self.links.insert(link, Link::Dialling(dial(relay)));
        None
    }

    fn dial(&mut self, link: LinkId, address: SocketAddr) -> Option<()> {
        let _runtime = self.runtime.enter();
        // A socket on loopback promises that nothing leaves the machine.
        let confined = self.ip.is_some_and(|ip| ip.is_loopback()) && !address.ip().is_loopback();
        // The oldest is the one that routers on the way have been opened for.
        let listener = self.listeners.iter().find(|listener| listener.accepting)?;
        let bound = listener.socket_for(address).filter(|_| !confined)?;
        let connecting = bound.endpoint.connect_with(self.client.clone(), address, "peer").ok()?;
        let task = tokio::spawn(connection::run(link, connecting, bound.socket.clone(), self.report.clone()));
        self.links.insert(link, Link::Dialling(task.abort_handle()));
        Some(())
    }

    fn remove(&mut self, link: LinkId) -> Option<Link> {
        let removed = self.links.remove(&link)?;
        if let Link::Open(handle) = &removed {
            self.names.remove(&(handle.name(), link));
        }
        Some(removed)
    }

    /// Keeps track of the links, and returns what the node should hear, and as of when.
    fn track(&mut self, report: LinkReport) -> Option<(Time, LinkEvent)> {
        let event = match report {
            LinkReport::Packet { bytes, arrived, in_quic } => {
                let event = self.decrypt(&bytes, arrived, in_quic)?;
                return Some((self.hand_arrival(arrived), event));
            }
            LinkReport::Datagram(link, bytes, arrived) => {
                return Some((self.hand_arrival(arrived), LinkEvent::Datagram(link, bytes)));
            }
            LinkReport::Open(link @ LinkId::Dialled(_), ..)
            | LinkReport::OpenByKey(link @ LinkId::Dialled(_), ..)
            | LinkReport::Event(LinkEvent::Path(link, _))
                if !self.links.contains_key(&link) =>
            {
                return None;
            }
            LinkReport::Open(link, handle, opened) => {
                self.names.insert((handle.name(), link));
                self.links.insert(link, Link::Open(handle));
                opened
            }
            LinkReport::OpenByKey(link, handle, opened) => {
                self.links.insert(link, Link::ByKey(handle));
                opened
            }
            LinkReport::Event(LinkEvent::Closed(link)) => {
                self.remove(link).map(|_| LinkEvent::Closed(link))?
            }
            LinkReport::Event(event) => event,
        };
        Some((self.hand_time(), event))
    }

    fn decrypt(&mut self, packet: &[u8], arrived: Instant, in_quic: bool) -> Option<LinkEvent> {
        let name = LinkName::of(packet)?;
        let mut named = self.names.range((name, LinkId::Dialled(0))..=(name, LinkId::Accepted(u64::MAX)));
        named.find_map(|&(_, link)| match self.links.get_mut(&link)? {
            Link::Open(handle) => Some(LinkEvent::Datagram(link, handle.receive(packet, arrived, in_quic)?)),
            Link::Dialling(_) | Link::ByKey(_) => None,
        })
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        for link in std::mem::take(&mut self.links).into_values() {
            if let Link::Dialling(task) = link {
                task.abort();
            }
        }
        self.relay = None;
        self.listeners.iter_mut().for_each(Listener::stop);
        // Each link's task holds a sender, so the channel closes when the last of them has finished.
        self.report = mpsc::channel(1).0;
        let reports = &mut self.reports;
        self.runtime.block_on(async {
            let _ = timeout(LINGER, async { while reports.recv().await.is_some() {} }).await;
            tokio::time::sleep(LAST_PACKET).await;
        });
    }
}

/// Windows wakes a sleeping thread only every 15.6 ms, about a whole tick, unless a process asks for better.
#[cfg(windows)]
#[allow(unsafe_code)]
fn sharpen_timers() {
    #[link(name = "winmm")]
    unsafe extern "system" {
        safe fn timeBeginPeriod(milliseconds: u32) -> u32;
    }
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| _ = timeBeginPeriod(1));
}

#[cfg(not(windows))]
fn sharpen_timers() {}
