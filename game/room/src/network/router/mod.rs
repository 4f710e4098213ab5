//! Asks the home router, by PCP, NAT-PMP or UPnP, to forward a port from the internet to this computer.

mod lease;

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::num::NonZeroU16;
use std::pin::pin;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep, timeout};

use self::lease::Lease;

/// A mapping is renewed when half of it has run out, and at least this often, since a router that restarts
/// forgets it.
const LONGEST_RENEWAL_INTERVAL: Duration = Duration::from_secs(120);
const SHORTEST_RENEWAL_INTERVAL: Duration = Duration::from_millis(500);
/// A failed renewal is tried again this soon, and this many times in all.
const RENEWAL_RETRY: Duration = Duration::from_secs(5);
const RENEWAL_TRIES: u32 = 4;
/// A router that was not there, or refused, is asked again this often.
const RETRY: Duration = Duration::from_secs(30);
/// How long the router gets to remove the mapping, and before that to answer a request that is under way.
const RELEASE_WAIT: Duration = Duration::from_secs(1);

/// Whether friends outside the LAN can reach a hosted room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Internet {
    /// The host has not asked for it.
    #[default]
    Off,
    Asking,
    /// At this address, whose port is the router's choice.
    Open(SocketAddrV4),
    /// The router made the mapping, but it has a private address itself.
    BehindAnotherRouter,
    /// No router answered, or it refused.
    NotMapped,
}

impl Internet {
    fn mapped(address: SocketAddrV4) -> Self {
        if is_public(*address.ip()) { Self::Open(address) } else { Self::BehindAnotherRouter }
    }

    /// What the command line tells a host whose room is on UDP `port`.
    pub fn advice(self, port: u16) -> String {
        match self {
            Self::Off => format!("Asks your router to let friends far away in, on UDP port {port}."),
            Self::Asking => "Asking your router…".to_owned(),
            Self::Open(address) => format!("Friends on the internet join at {address}."),
            Self::BehindAnotherRouter => format!(
                "Your router is behind another. If that one is yours, forward UDP port {port} on both. \
                 If it is your provider's, let a friend host."
            ),
            Self::NotMapped => format!(
                "Your router did not open the port. In its settings, forward UDP port {port} to this computer \
                 or switch on UPnP."
            ),
        }
    }
}

fn is_public(ip: Ipv4Addr) -> bool {
    // 100.64.0.0/10 is what providers use between their NAT and a home (RFC 6598).
    let is_providers = matches!(ip.octets(), [100, 64..=127, ..]);
    !(is_providers || ip.is_private() || ip.is_loopback() || ip.is_link_local() || ip.is_unspecified())
}

/// Opens and closes a room's port on the router.
pub(crate) struct Gateway {
    pub(crate) wanted: bool,
    /// False for a room on loopback, which must send nothing off the machine.
    allowed: bool,
    mapping: Option<Mapping>,
    /// The thread of the last mapping, which the next one waits for.
    closing: Option<JoinHandle<()>>,
}

impl Gateway {
    pub(crate) fn new(wanted: bool, bind: Option<IpAddr>) -> Self {
        Self { wanted, allowed: !bind.is_some_and(|ip| ip.is_loopback()), mapping: None, closing: None }
    }

    /// `port` is the room's while this machine hosts, and otherwise None. It does not block.
    pub(crate) fn update(&mut self, port: Option<u16>) -> Internet {
        let port = port.and_then(NonZeroU16::new).filter(|_| self.wanted);
        if let Some(Mapping { thread, .. }) = self.mapping.take_if(|mapping| Some(mapping.port) != port) {
            self.closing = Some(thread);
        }
        let Some(port) = port else { return Internet::Off };
        self.closing.take_if(|thread| thread.is_finished());
        if self.closing.is_some() {
            return Internet::Asking;
        }
        if self.allowed && self.mapping.is_none() {
            self.mapping = Mapping::open(port);
        }
        let alive = self.mapping.as_ref().filter(|mapping| !mapping.thread.is_finished());
        alive.map_or(Internet::NotMapped, |mapping| *mapping.state.borrow())
    }

    /// Removes the mapping, and waits up to twice [`RELEASE_WAIT`] for that.
    pub(crate) fn close(&mut self) {
        self.update(None);
        let _ = self.closing.take().map(JoinHandle::join);
    }
}

/// Keeps one port mapped, on a thread of its own, until it is dropped.
struct Mapping {
    port: NonZeroU16,
    state: watch::Receiver<Internet>,
    _stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Mapping {
    /// None if its thread cannot be started.
    fn open(port: NonZeroU16) -> Option<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().ok()?;
        let (report, state) = watch::channel(Internet::Asking);
        let (stop, stopped) = oneshot::channel();
        let work = keep_mapped(port, report, stopped);
        let thread = thread::Builder::new().name("router".to_owned()).spawn(move || runtime.block_on(work));
        Some(Self { port, state, _stop: stop, thread: thread.ok()? })
    }
}

async fn keep_mapped(port: NonZeroU16, report: watch::Sender<Internet>, mut stopped: oneshot::Receiver<()>) {
    let mut renewer = Renewer { port, lease: None, granted: Instant::now(), failures: 0 };
    loop {
        let pause = {
            let mut step = pin!(renewer.step());
            tokio::select! {
                pause = &mut step => pause,
                // The router may be making a mapping, which can be removed only once it has answered.
                _ = &mut stopped => {
                    let _ = timeout(RELEASE_WAIT, step).await;
                    break;
                }
            }
        };
        report.send_replace(
            renewer.lease.as_ref().map_or(Internet::NotMapped, |lease| Internet::mapped(lease.address)),
        );
        tokio::select! {
            () = sleep(pause) => {}
            _ = &mut stopped => break,
        }
    }
    renewer.release().await;
}

struct Renewer {
    port: NonZeroU16,
    lease: Option<Lease>,
    granted: Instant,
    /// Failed renewals since the last that worked.
    failures: u32,
}

impl Renewer {
    /// Renews the mapping or makes one. Returns how long to wait before the next step.
    async fn step(&mut self) -> Duration {
        if let Some(lease) = &mut self.lease {
            match lease.renew().await {
                true => (self.granted, self.failures) = (Instant::now(), 0),
                false => self.failures += 1,
            }
            if self.failures >= RENEWAL_TRIES || self.granted.elapsed() > lease.lifetime() {
                self.release().await;
            }
        }
        if self.lease.is_none() {
            (self.lease, self.granted, self.failures) = (Lease::open(self.port).await, Instant::now(), 0);
        }
        let Some(lease) = &self.lease else { return RETRY };
        let longest = if self.failures > 0 { RENEWAL_RETRY } else { LONGEST_RENEWAL_INTERVAL };
        (lease.lifetime().saturating_sub(self.granted.elapsed()) / 2)
            .clamp(SHORTEST_RENEWAL_INTERVAL, longest)
    }

    async fn release(&mut self) {
        if let Some(lease) = self.lease.take() {
            let _ = timeout(RELEASE_WAIT, lease.release()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_on_loopback_asks_no_router() {
        let mut gateway = Gateway::new(true, Some(Ipv4Addr::LOCALHOST.into()));
        assert_eq!(gateway.update(Some(24680)), Internet::NotMapped);
        assert!(gateway.mapping.is_none());
        gateway.wanted = false;
        assert_eq!(gateway.update(Some(24680)), Internet::Off);
    }

    #[test]
    fn an_address_that_the_internet_cannot_reach_is_not_offered() {
        let at = |ip: [u8; 4]| Internet::mapped(SocketAddrV4::new(ip.into(), 1));
        for private in [[192, 168, 0, 2], [10, 1, 1, 1], [100, 64, 0, 1], [100, 127, 255, 255], [0; 4]] {
            assert_eq!(at(private), Internet::BehindAnotherRouter);
        }
        for public in [[203, 0, 113, 7], [100, 63, 0, 1], [100, 128, 0, 1]] {
            assert!(matches!(at(public), Internet::Open(_)));
        }
    }
}
