//! A master's links: who is on each, what they may say, and how often.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::activity::Activity;
use super::archive::{ArchiveRequest, Assembly};
use super::records::PlaceRequest;
use crate::admin::{AdminError, Order};
use crate::core::identity::Purpose;
use crate::core::rate::subscriber;
use crate::limits::{CALLS_PER_SECOND, MAX_LABEL_CHARS, MAX_PLAYERS, MAX_ROOMS};
use crate::online::MasterError;
use crate::transport::link::Outbox;
use crate::wire::bans::BanList;
use crate::wire::master::{self, Ask, FromMaster, Report, ToMaster, Unreadable};
use crate::wire::messages::Rejection;
use crate::wire::origin::Origin;
use crate::wire::ticket::Ticket;
use crate::{LinkEvent, LinkId, PublicKey, RateLimit, Refusal, RoomId, Time, clean_text};

const SILENT_AFTER: Duration = Duration::from_secs(10);
/// Messages a second on one link, with a burst of four times as many. A draining server asks for each of its rooms.
const PLAYER_RATE: u32 = 10;
const SERVER_RATE: u32 = 2 * MAX_ROOMS as u32;
/// The addresses' limits are forgotten this often, which bounds their number.
const LIMIT_RESET_INTERVAL: Duration = Duration::from_secs(60);
/// A question for a list costs as much as this many for a place.
const LIST_COST: usize = 5;

/// A message that has passed every check which needs no directory.
pub(super) enum MasterRequest {
    Status,
    Rooms(String),
    Grant(PlaceRequest, Origin),
    Return(String, Ticket),
    Subscribe(RoomId),
    Report(Report),
    Move(RoomId, Vec<PublicKey>, Option<PublicKey>),
    Goodbye,
}

struct Connection {
    key: PublicKey,
    ip: IpAddr,
    /// The key that it has proved, if it is a server.
    enrolled_by: Option<PublicKey>,
    heard: Option<Time>,
    opened: Time,
    rate: RateLimit,
    assembly: Assembly,
}

pub(super) struct Connections {
    own: PublicKey,
    server_keys: Vec<PublicKey>,
    connections: BTreeMap<LinkId, Connection>,
    addresses: BTreeMap<IpAddr, RateLimit>,
    next_limit_reset: Time,
    pub(super) activity: Activity,
    pub(super) for_archive: Vec<(LinkId, ArchiveRequest)>,
    pub(super) outbox: Outbox,
    pub(super) admin_keys: Vec<PublicKey>,
    /// Those that are yet to be carried out, each with its operator's link and key.
    pub(super) orders: Vec<(LinkId, PublicKey, Order)>,
    pub(super) bans: Arc<BanList>,
}

impl Connections {
    pub(super) fn new(own: PublicKey, server_keys: Vec<PublicKey>) -> Self {
        let (connections, addresses, next_limit_reset, activity, for_archive, outbox) = Default::default();
        let (admin_keys, orders, bans) = Default::default();
        Self {
            own,
            server_keys,
            admin_keys,
            orders,
            bans,
            connections,
            addresses,
            next_limit_reset,
            activity,
            for_archive,
            outbox,
        }
    }

    pub(super) fn set_server_keys(&mut self, keys: Vec<PublicKey>) {
        let revoked = self
            .connections
            .iter()
            .filter(|(_, connection)| connection.enrolled_by.is_some_and(|key| !keys.contains(&key)));
        for link in Vec::from_iter(revoked.map(|(link, _)| *link)) {
            self.send(link, &FromMaster::Denied(MasterError::WrongKey));
        }
        self.server_keys = keys;
    }

    pub(super) fn set_bans(&mut self, bans: Arc<BanList>) {
        let old = std::mem::replace(&mut self.bans, bans);
        if !old.in_force.keys().eq(self.bans.in_force.keys()) {
            let servers = self.connections.iter().filter(|(_, connection)| connection.enrolled_by.is_some());
            Vec::from_iter(servers.map(|(link, _)| *link)).into_iter().for_each(|link| self.send_bans(link));
        }
    }

    fn send_bans(&mut self, server: LinkId) {
        self.send(server, &FromMaster::Bans(self.bans.in_force.keys().copied().collect()));
    }

    pub(super) fn send(&mut self, link: LinkId, message: &FromMaster) {
        self.outbox.message(link, &master::marked(message));
        if let Some(connection) = self.connections.get(&link) {
            self.activity.note_sent(message, connection.ip);
        }
        if let FromMaster::Denied(_) | FromMaster::Goodbye | FromMaster::Admin(..) = message {
            self.connections.remove(&link);
            self.outbox.close(link);
        }
    }

    pub(super) fn say_goodbye(&mut self) {
        Vec::from_iter(self.connections.keys().copied())
            .into_iter()
            .for_each(|link| self.send(link, &FromMaster::Goodbye));
    }

    pub(super) fn close_silent_links(&mut self, now: Time) {
        for (link, _) in self.connections.extract_if(.., |_, connection| {
            now - connection.heard.unwrap_or(connection.opened) > SILENT_AFTER
        }) {
            self.outbox.close(link);
        }
        if now >= self.next_limit_reset {
            (self.addresses, self.next_limit_reset) = (BTreeMap::new(), now + LIMIT_RESET_INTERVAL);
        }
    }

    /// Returns a request, with the key of whoever made it.
    pub(super) fn handle(&mut self, now: Time, event: LinkEvent) -> Option<(PublicKey, MasterRequest)> {
        match event {
            LinkEvent::Opened(link, address, key) => {
                let rate = RateLimit::new(PLAYER_RATE, 4 * PLAYER_RATE);
                self.connections.insert(
                    link,
                    Connection {
                        key,
                        ip: address.ip(),
                        enrolled_by: None,
                        heard: None,
                        opened: now,
                        rate,
                        assembly: Assembly::default(),
                    },
                );
            }
            LinkEvent::Closed(link) => _ = self.connections.remove(&link),
            LinkEvent::Datagram(..) | LinkEvent::Path(..) | LinkEvent::Relay(..) => {}
            LinkEvent::Message(link, bytes) => {
                let key = self.connections.get(&link)?.key;
                let request = match master::read(&bytes) {
                    Ok(message) => self.check(now, link, message),
                    Err(Unreadable::Protocol) => Err(MasterError::Protocol),
                    Err(Unreadable::Unmarked) => {
                        self.connections.remove(&link);
                        self.outbox.close_with(link, &Rejection::Refused(Refusal::IsMaster));
                        return None;
                    }
                };
                match request {
                    Ok(request) => return Some((key, request?)),
                    Err(error) => self.send(link, &FromMaster::Denied(error)),
                }
            }
        }
        None
    }

    fn check(
        &mut self,
        now: Time,
        link: LinkId,
        message: ToMaster,
    ) -> Result<Option<MasterRequest>, MasterError> {
        let Some(connection) = self.connections.get_mut(&link) else { return Ok(None) };
        let is_first = connection.heard.replace(now).is_none();
        let cost = if let ToMaster::Status | ToMaster::Rooms(_) | ToMaster::Query(_) = message {
            LIST_COST
        } else {
            is_first.into()
        };
        let limit = self
            .addresses
            .entry(subscriber(connection.ip))
            .or_insert_with(|| RateLimit::new(CALLS_PER_SECOND, 6 * CALLS_PER_SECOND));
        if !connection.rate.allow(now) || !(0..cost).all(|_| limit.allow(now)) {
            return Err(MasterError::Busy);
        }
        let label = |text: &str| clean_text(text, MAX_LABEL_CHARS);
        Ok(Some(match message {
            ToMaster::Status => MasterRequest::Status,
            ToMaster::Rooms(version) => MasterRequest::Rooms(label(&version)),
            ToMaster::Ask(_, Ask::Wish(_) | Ask::Return(_))
                if self.bans.covers(connection.key, connection.ip) =>
            {
                return Err(MasterError::Banned);
            }
            ToMaster::Admin(_, order) if self.admin_keys.contains(&connection.key) => {
                self.orders.push((link, connection.key, order));
                return Ok(None);
            }
            ToMaster::Admin(..) => {
                self.send(link, &FromMaster::Admin(String::new(), Err(AdminError::WrongKey)));
                return Ok(None);
            }
            ToMaster::Ask(version, Ask::Wish(wish)) => MasterRequest::Grant(
                PlaceRequest { version: label(&version), wish },
                Origin::of(connection.ip),
            ),
            ToMaster::Ask(version, Ask::Return(ticket)) => {
                let ticket = ticket.checked(self.own).filter(|ticket| ticket.player == connection.key);
                MasterRequest::Return(label(&version), ticket.ok_or(MasterError::RoomClosed)?)
            }
            ToMaster::Ask(_, Ask::Subscribe(room)) => MasterRequest::Subscribe(room),
            ToMaster::Query(query) => {
                self.for_archive.push((link, ArchiveRequest::Query(query)));
                return Ok(None);
            }
            ToMaster::Enrol(key, signature) => {
                let statement = (connection.key, Some(self.own));
                if !self.server_keys.contains(&key)
                    || !key.has_signed(Purpose::Enrolment, &statement, &signature)
                {
                    return Err(MasterError::WrongKey);
                }
                (connection.enrolled_by, connection.rate) =
                    (Some(key), RateLimit::new(SERVER_RATE, 4 * SERVER_RATE));
                self.send_bans(link);
                return Ok(None);
            }
            _ if connection.enrolled_by.is_none() => return Err(MasterError::WrongKey),
            ToMaster::Report(mut report) => {
                let server = &mut report.server;
                (server.name, server.version) = (label(&server.name), label(&server.version));
                if server.address.ip().is_unspecified() {
                    server.address.set_ip(connection.ip);
                }
                MasterRequest::Report(report)
            }
            ToMaster::Move(_, players, _) if players.len() > MAX_PLAYERS => {
                return Err(MasterError::Protocol);
            }
            ToMaster::Move(room, players, to) => MasterRequest::Move(room, players, to),
            ToMaster::Submit(part) => {
                self.for_archive.extend(connection.assembly.add(part)?.map(|request| (link, request)));
                return Ok(None);
            }
            ToMaster::Goodbye => {
                self.activity.note_goodbye(connection.key);
                MasterRequest::Goodbye
            }
        }))
    }
}
