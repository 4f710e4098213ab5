//! Real masters, with servers and players that are no more than their messages.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::core::identity::Purpose;
use crate::core::impls::debug_with;
use crate::master::{Master, MasterConfig, Store};
use crate::online::{MasterStatus, RoomKind, Wish};
use crate::wire::master::{self, Ask, FromMaster, Report, RoomReport, ServerInfo, ToMaster};
use crate::wire::origin::Occupant;
use crate::wire::ticket::{SignedTicket, Ticket};
use crate::{Identity, LinkCommand, LinkEvent, LinkId, Machine, PublicKey, RoomId, Time, wire};

const VERSION: &str = "Fleet";
const ROOM_SIZE: u16 = 8;
/// Servers report, and players who have no room ask, once in this time.
const ROUND: Duration = Duration::from_millis(400);

struct Server {
    info: ServerInfo,
    rooms: BTreeMap<RoomId, Vec<SignedTicket>>,
    /// The master that it has enrolled with.
    master: Option<usize>,
}

/// Drives [`Master`]s that share a store through their real messages, to test a [`Store`] or to measure the
/// placing of far more players than one machine could run. Its rooms take eight.
pub struct Fleet {
    config: MasterConfig,
    server_key: Identity,
    /// None once it is killed.
    masters: Vec<Option<Master>>,
    servers: BTreeMap<PublicKey, Server>,
    homeless: BTreeMap<PublicKey, Ask>,
    keys_made: u32,
    moves: usize,
    now: Time,
}

debug_with!([] Fleet);

impl Default for Fleet {
    fn default() -> Self {
        let server_key = Identity::from_secret([1; 32]);
        let config = MasterConfig::new(Identity::from_secret([2; 32]), vec![server_key.public_key()]);
        let (masters, servers, homeless, now) = Default::default();
        Self { config, server_key, masters, servers, homeless, keys_made: 0, moves: 0, now }
    }
}

/// A key's number is its link and its address.
fn number(key: PublicKey) -> u32 {
    u32::from_le_bytes(key.0.as_chunks().0[0])
}

fn key(number: u32) -> PublicKey {
    let mut key = PublicKey([0; 32]);
    key.0[..4].copy_from_slice(&number.to_le_bytes());
    key
}

fn address(key: PublicKey) -> SocketAddr {
    (Ipv4Addr::from_bits(0x0a00_0000 + number(key)), 1).into()
}

impl Fleet {
    /// Starts a master.
    pub fn add_master(&mut self, store: impl Store + 'static) {
        let config = MasterConfig { seed: [self.masters.len() as u8; 32], ..self.config.clone() };
        self.masters.push(Some(Master::new(config, store, self.now)));
    }

    /// Stops the oldest master without a word. Its servers turn to another.
    pub fn kill_master(&mut self) {
        self.masters.iter_mut().find_map(Option::take);
    }

    fn new_key(&mut self) -> PublicKey {
        self.keys_made += 1;
        key(self.keys_made)
    }

    /// Starts servers that each take so many players.
    pub fn add_servers(&mut self, count: usize, max_players: u32, autoscaled: bool) {
        for _ in 0..count {
            let key = self.new_key();
            let info = ServerInfo {
                name: String::new(),
                version: VERSION.to_owned(),
                address: address(key),
                clock: self.now.0,
                max_players,
                max_rooms: max_players,
                room_sizes: vec![ROOM_SIZE],
                split_kinds: Vec::new(),
                draining: false,
                autoscaled,
                watchers: Vec::new(),
            };
            self.servers.insert(key, Server { info, rooms: BTreeMap::new(), master: None });
        }
    }

    /// Stops so many servers without a word. Their players ask where to go.
    pub fn kill_servers(&mut self, count: usize) {
        for (_, server) in std::iter::from_fn(|| self.servers.pop_first()).take(count) {
            let tickets = server.rooms.into_values().flatten();
            self.homeless.extend(tickets.map(|ticket| (ticket.claims.player, Ask::Return(ticket))));
        }
    }

    /// Adds players who want quick play. They ask in the next [`round`](Self::round).
    pub fn add_players(&mut self, count: usize) {
        for _ in 0..count {
            let key = self.new_key();
            self.homeless.insert(key, Ask::Wish(Wish::Quick(RoomKind(0))));
        }
    }

    /// Lets 0.4 s pass: each server reports and obeys, and each player who has no room asks for one. They are
    /// dealt out among the masters, and all ask before any master answers.
    pub fn round(&mut self) {
        self.now = self.now + ROUND;
        let live: Vec<usize> =
            (0..self.masters.len()).filter(|index| self.masters[*index].is_some()).collect();
        let master_of = |key: PublicKey| live.get(number(key) as usize % live.len().max(1)).copied();
        for key in Vec::from_iter(self.servers.keys().copied()) {
            master_of(key).into_iter().for_each(|master| self.report(master, key));
            // Reports are spread over the round, so an order is carried out before most others are given.
            if number(key).is_multiple_of(8) {
                self.settle();
            }
        }
        self.settle();
        for (player, ask) in self.homeless.clone() {
            let Some(master) = master_of(player) else { continue };
            self.open(master, player);
            self.send(master, player, &ToMaster::Ask(VERSION.to_owned(), ask));
        }
        self.settle();
    }

    fn report(&mut self, master: usize, key: PublicKey) {
        let Some(server) = self.servers.get_mut(&key) else { return };
        server.info.clock = self.now.0;
        let rooms = server.rooms.values().filter_map(|tickets| {
            let occupant = |Ticket { player, origin, .. }| Occupant { tag: player.into(), origin };
            let members = tickets.iter().map(|ticket| occupant(ticket.claims)).collect();
            Some(RoomReport {
                info: tickets.first()?.claims.room,
                members,
                in_match: true,
                about: String::new(),
                known_parts: None,
            })
        });
        let report = Report { server: server.info.clone(), rooms: rooms.collect(), refused: Vec::new() };
        if server.master.replace(master) != Some(master) {
            let signature =
                self.server_key.sign(Purpose::Enrolment, &(key, Some(self.config.identity.public_key())));
            self.open(master, key);
            self.send(master, key, &ToMaster::Enrol(self.server_key.public_key(), signature));
        }
        self.send(master, key, &ToMaster::Report(report));
    }

    fn open(&mut self, master: usize, key: PublicKey) {
        self.deliver(master, LinkEvent::Opened(LinkId::Accepted(number(key).into()), address(key), key));
    }

    fn send(&mut self, master: usize, from: PublicKey, message: &ToMaster) {
        let bytes = wire::encode(&master::marked(message));
        self.deliver(master, LinkEvent::Message(LinkId::Accepted(number(from).into()), bytes));
    }

    fn deliver(&mut self, master: usize, event: LinkEvent) {
        self.masters[master].iter_mut().for_each(|master| master.handle(self.now, event.clone()));
    }

    /// Runs the masters until none has more to say.
    fn settle(&mut self) {
        let mut is_busy = true;
        while std::mem::take(&mut is_busy) {
            for index in 0..self.masters.len() {
                let Some(master) = &mut self.masters[index] else { continue };
                is_busy |= master.update(self.now) <= self.now;
                for command in Vec::from_iter(std::iter::from_fn(|| master.poll_command())) {
                    if let LinkCommand::Message(LinkId::Accepted(link), bytes) = command
                        && let Ok(message) = master::read(&bytes)
                    {
                        is_busy |= self.hear(index, key(link as u32), message);
                    }
                }
            }
        }
    }

    /// Returns whether anything was said in answer.
    fn hear(&mut self, master: usize, to: PublicKey, message: FromMaster) -> bool {
        match message {
            FromMaster::Ticket(ticket) => {
                self.deliver(master, LinkEvent::Closed(LinkId::Accepted(number(to).into())));
                self.enter(ticket);
            }
            FromMaster::Moved(room, tickets) if !tickets.is_empty() => {
                self.servers.entry(to).and_modify(|server| _ = server.rooms.remove(&room));
                self.moves += 1;
                tickets.into_iter().for_each(|ticket| self.enter(ticket));
            }
            FromMaster::Shed(other, mut count) => {
                for (room, tickets) in
                    self.servers.get(&to).map(|server| server.rooms.clone()).unwrap_or_default()
                {
                    let Some(left) = count.checked_sub(tickets.len() as u32) else { continue };
                    count = left;
                    let players = tickets.iter().map(|ticket| ticket.claims.player).collect();
                    self.send(master, to, &ToMaster::Move(room, players, Some(other)));
                }
                return true;
            }
            _ => {}
        }
        false
    }

    /// A real server would refuse a player past its limits. These take them, for a test to see.
    fn enter(&mut self, ticket: SignedTicket) {
        let Ticket { player, server, room, .. } = ticket.claims;
        match self.servers.get_mut(&server) {
            Some(server) => {
                server.rooms.entry(room.id).or_default().push(ticket);
                self.homeless.remove(&player);
            }
            None => _ = self.homeless.entry(player).or_insert(Ask::Return(ticket)),
        }
    }

    /// Players who are in no room.
    pub fn homeless(&self) -> usize {
        self.homeless.len()
    }

    /// The players of each room, server by server, as the servers themselves count them.
    pub fn rooms(&self) -> Vec<Vec<usize>> {
        self.servers.values().map(|server| server.rooms.values().map(Vec::len).collect()).collect()
    }

    /// How often a room has moved from one live server to another.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// What each live master says.
    pub fn statuses(&self) -> Vec<MasterStatus> {
        self.masters.iter().flatten().map(Master::status).collect()
    }
}
