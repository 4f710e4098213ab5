//! Sends the player's instruments to a dashboard or a shaker, over UDP in the OutGauge format.
//!
//! The window hands over a reading each frame. A thread of its own sends the latest at a steady rate, so the rate does
//! not depend on the frames, and no frame waits for the network.

pub(crate) mod address;
mod packet;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use self::address::AddressError;
pub(crate) use self::packet::Reading;
use crate::settings;

const INTERVAL: Duration = Duration::from_micros(16_667);
/// A window that is being dragged may give no frames. A shaker must not go on with the last one.
const STALE: Duration = Duration::from_secs(1);
/// The packet that stops a shaker is sent this often, since any one may be lost.
const RESTING_PACKETS: u8 = 6;

#[derive(Debug)]
pub(crate) enum Problem {
    Address(AddressError),
    /// The game was told to keep its traffic on this computer.
    Confined(SocketAddr),
    Send(SocketAddr, io::Error),
}

#[derive(Default)]
pub(crate) struct OutGauge {
    /// From the command line. It stands in for the setting until the player changes that.
    pub(crate) wanted: Option<SocketAddr>,
    /// The setting as it was last seen.
    followed: Option<settings::Telemetry>,
    link: Option<Link>,
    /// It is told when the player next drives, and not while the address is being typed.
    problem: Option<Problem>,
}

impl OutGauge {
    /// Call every frame. `bind` is the only address of this computer that the game may use.
    pub(crate) fn follow(&mut self, setting: &settings::Telemetry, bind: Option<IpAddr>) {
        if self.followed.as_ref() == Some(setting) {
            return;
        }
        if self.followed.replace(setting.clone()).is_some() {
            self.wanted = None;
        }
        let address = self.wanted.map(Ok).or_else(|| setting.on.then(|| address::parse(&setting.address)));
        (self.link, self.problem) = match address.map(|to| Link::open(to.map_err(Problem::Address)?, bind)) {
            Some(Ok(link)) => (Some(link), None),
            failed => (None, failed.and_then(Result::err)),
        };
    }

    pub(crate) fn is_on(&self) -> bool {
        self.link.is_some() || self.problem.is_some()
    }

    /// Call every frame, with None while nobody drives. Returns what the player has yet to be told.
    pub(crate) fn send(&mut self, reading: Option<Reading>) -> Option<Problem> {
        let Some(link) = &self.link else { return self.problem.take_if(|_| reading.is_some()) };
        _ = link.messages.send(Message::Latest(reading));
        link.failures.try_recv().ok()
    }
}

enum Message {
    Latest(Option<Reading>),
    Stop,
}

struct Link {
    messages: Sender<Message>,
    failures: Receiver<Problem>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    fn open(to: SocketAddr, bind: Option<IpAddr>) -> Result<Self, Problem> {
        let from = match (to.ip(), bind) {
            (IpAddr::V4(ip), _) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            (ip, _) if ip.is_loopback() => ip,
            (_, Some(own)) if own.is_loopback() => return Err(Problem::Confined(to)),
            (_, Some(own)) => own,
            (IpAddr::V4(_), None) => Ipv4Addr::UNSPECIFIED.into(),
            (IpAddr::V6(_), None) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let ((messages, received), (failure, failures)) = (mpsc::channel(), mpsc::channel());
        let start = || {
            let socket = UdpSocket::bind((from, 0))?;
            socket.set_nonblocking(true)?;
            let mut failure = Some(failure);
            // The socket is not connected, so it hears nothing of a dashboard that has not started yet.
            let send = move |packet: &[u8]| {
                let error = socket
                    .send_to(packet, to)
                    .err()
                    .filter(|error| error.kind() != io::ErrorKind::WouldBlock);
                if let Some(error) = error
                    && let Some(first) = failure.take()
                {
                    _ = first.send(Problem::Send(to, error));
                }
            };
            thread::Builder::new().name("outgauge".into()).spawn(move || run(&received, send))
        };
        let thread = start().map_err(|error| Problem::Send(to, error))?;
        Ok(Self { messages, failures, thread: Some(thread) })
    }
}

impl Drop for Link {
    /// The thread never blocks, and a game that quits must first stop the shaker.
    fn drop(&mut self) {
        _ = self.messages.send(Message::Stop);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn run(messages: &Receiver<Message>, mut send: impl FnMut(&[u8])) {
    let (start, mut schedule) = (Instant::now(), Schedule::default());
    loop {
        let wait = schedule.next.map_or(STALE, |next| next.saturating_sub(start.elapsed()));
        let message = messages.recv_timeout(wait);
        let now = start.elapsed();
        let mut send = |reading: Reading| send(&reading.packet(now.as_millis() as u32));
        match message {
            Ok(Message::Latest(reading)) => schedule.set(reading, now),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => {
                return schedule.next.iter().for_each(|_| send(schedule.reading.at_rest()));
            }
        }
        schedule.take_due(now).into_iter().for_each(send);
    }
}

/// What is sent when. Times count from the thread's start.
#[derive(Default)]
struct Schedule {
    reading: Reading,
    /// From then on the car is at rest.
    until: Duration,
    resting_packets: u8,
    /// None while there is nothing to send.
    next: Option<Duration>,
}

impl Schedule {
    fn set(&mut self, reading: Option<Reading>, now: Duration) {
        let Some(reading) = reading else { return self.until = Duration::ZERO };
        *self = Self { reading, until: now + STALE, resting_packets: 0, next: self.next.or(Some(now)) };
    }

    fn take_due(&mut self, now: Duration) -> Option<Reading> {
        let due = self.next.filter(|next| *next <= now)?;
        let is_resting = now >= self.until;
        self.resting_packets += u8::from(is_resting);
        // Packets that were missed are not made up for in a burst.
        let next = if due + INTERVAL > now { due } else { now } + INTERVAL;
        self.next = (self.resting_packets < RESTING_PACKETS).then_some(next);
        Some(if is_resting { self.reading.at_rest() } else { self.reading })
    }
}
