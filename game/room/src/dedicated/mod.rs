//! A dedicated server: many rooms on one port and one thread.

mod budget;
mod rooms;
mod rules;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use hairpin_netcode::admin::BanStore;
use hairpin_netcode::limits::MAX_PARTS;
use hairpin_netcode::online::{RoomCode, ServerStatus};
use hairpin_netcode::server::{Ban, Server, ServerConfig, Spool, Standing};
use hairpin_netcode::{Identity, Network, PublicKey, RoomId, Samples, Time};

use self::rooms::ServerRooms;
pub use self::rules::{PrivateRooms, ServerRules};
use crate::network::advertiser::Advertiser;
use crate::{Notice, OnlineRoom, RoomError, TrackChoice};

const ADVERT_INTERVAL: Duration = Duration::from_millis(250);
/// How long a server that is closing waits for its master to store the last results.
const DELIVERY_PATIENCE: Duration = Duration::from_millis(1500);
/// A relay has two links besides its watchers', and a player who reconnects has two for a moment.
const LINKS_A_PLAYER: usize = 2;

/// A dedicated server. Its owner calls [`turn`](Self::turn) in a loop. Dropping it closes every room.
pub struct Dedicated {
    network: Network,
    server: Server<ServerRooms>,
    name: String,
    advertiser: Advertiser,
    /// The server's id on the LAN. It stays the same whichever room is advertised.
    lan_id: RoomId,
    next_advert: Time,
}

impl Dedicated {
    /// Listens on the address `bind`, or with None on all. `config`'s room sizes are taken from `rules`, and a public
    /// port of zero becomes the one listened on. With `internet` the router is asked to forward the port.
    pub fn open(
        mut config: ServerConfig,
        rules: ServerRules,
        (bind, port): (Option<IpAddr>, u16),
        internet: bool,
    ) -> Result<Self, RoomError> {
        let mut network = Network::listen(&config.identity, bind, port)?;
        network.allow_links(LINKS_A_PLAYER * config.max_players + MAX_PARTS);
        config.room_sizes = rules.room_sizes();
        for address in
            config.membership.iter_mut().map(|member| &mut member.public_address).filter(|at| at.port() == 0)
        {
            address.set_port(network.port());
        }
        let mut advertiser = Advertiser::new(bind, internet);
        advertiser.is_on_the_lan &= config.membership.is_none();
        let lan_id = RoomId(xxhash_rust::xxh3::xxh3_64(&config.identity.public_key().0));
        let mut rooms = ServerRooms::new(rules, config.identity.clone(), &config.name, network.started())?;
        rooms.reports_results = config.membership.is_some();
        let (name, server) = (config.name.clone(), Server::new(config, rooms, network.now()));
        Ok(Self { network, server, name, advertiser, lan_id, next_advert: Time::default() })
    }

    /// Waits up to 50 ms for something to do, and does it. Returns what has happened, and in which room.
    pub fn turn(&mut self) -> Vec<(Option<RoomCode>, Notice)> {
        self.network.drive(&mut self.server);
        let (now, mut notices) = (self.network.now(), Vec::new());
        if now >= self.next_advert {
            self.next_advert = now + ADVERT_INTERVAL;
            self.advertiser.update(now, self.network.port(), false, |notice| notices.push((None, notice)));
            let sessions = self.server.rooms().map(|room| &room.session);
            let likeliest = sessions.max_by_key(|session| {
                let players = session.node.players().count();
                (players < session.node.capacity(), session.node.match_id().is_none(), players)
            });
            likeliest
                .into_iter()
                .for_each(|session| self.advertiser.answer(self.lan_id, || session.advert()));
        }
        notices.append(&mut self.server.venue_mut().notices);
        notices
    }

    pub fn port(&self) -> u16 {
        self.network.port()
    }

    pub fn status(&self) -> ServerStatus {
        self.server.status()
    }

    /// None if it has no master.
    pub fn standing(&self) -> Option<&Standing> {
        self.server.standing()
    }

    /// The rooms that it hosts, without those that it only relays.
    pub fn rooms(&self) -> Vec<OnlineRoom> {
        let nodes = self.server.rooms().map(|room| &room.session.node).filter(|node| node.is_host());
        let rooms = nodes.filter_map(|node| {
            let options = &node.lobby()?.options;
            Some(OnlineRoom {
                code: node.nameplate()?.code,
                mode: options.mode,
                track: TrackChoice::built_in(&options.track.id()),
                server: self.name.clone(),
                players: node.players().count() as u16,
                capacity: node.capacity() as u16,
                racing: node.match_id().is_some(),
            })
        });
        rooms.collect()
    }

    /// The links from its track days to their other parts, and the cars of those whose motion it is sent.
    pub fn other_parts(&self) -> (usize, usize) {
        let hosted = self.server.rooms().map(|room| &room.session.node).filter(|node| node.is_host());
        hosted.fold((0, 0), |(links, cars), node| {
            (links + node.linked_parts().count(), cars + node.remote_objects())
        })
    }

    /// How many ticks all its rooms have run, and how many milliseconds late the ticks of each update finished.
    pub fn ticks(&mut self) -> (u64, &Samples) {
        let rooms = self.server.venue_mut();
        (rooms.ticks, &rooms.lateness_ms)
    }

    /// Takes the name and the limits of `config`, and rules that have passed their [check](ServerRules::check). Nobody
    /// has to leave, and a match that is on runs to its end as it is.
    pub fn reconfigure(&mut self, config: ServerConfig, rules: ServerRules) {
        self.network.allow_links(LINKS_A_PLAYER * config.max_players + MAX_PARTS);
        self.name.clone_from(&config.name);
        reconfigure(&mut self.server, config, rules);
    }

    pub fn set_admin_keys(&mut self, keys: Vec<PublicKey>) {
        self.server.set_admin_keys(keys);
    }

    /// See [`Server::keep_bans_in`].
    pub fn keep_bans_in(&mut self, store: impl BanStore + 'static) -> io::Result<()> {
        self.server.keep_bans_in(store)
    }

    pub fn reload_bans(&mut self) -> io::Result<()> {
        self.server.reload_bans()
    }

    /// Keeps the reports for the leaderboards there until the master has stored them.
    pub fn set_spool(&mut self, spool: impl Spool + 'static) {
        self.server.set_spool(spool);
    }

    /// How many of them the master has yet to store.
    pub fn unsent_reports(&self) -> usize {
        self.server.unsent()
    }

    pub fn set_bans(&mut self, bans: Vec<Ban>) {
        self.server.set_bans(bans);
    }

    pub fn set_key(&mut self, key: Identity) {
        self.server.set_key(key);
    }

    pub fn set_master_addresses(&mut self, addresses: &[SocketAddr]) {
        self.server.set_master_addresses(addresses);
    }

    /// Takes no more players, and hands each room over or closes it when its race has ended.
    pub fn drain(&mut self) {
        self.server.drain(self.network.now());
    }

    pub fn is_drained(&self) -> bool {
        self.server.is_drained()
    }
}

fn reconfigure(server: &mut Server<ServerRooms>, mut config: ServerConfig, rules: ServerRules) {
    config.room_sizes = rules.room_sizes();
    let (rules, room_config) = server.venue_mut().set_rules(rules, &config.name);
    server.rooms_mut().for_each(|room| room.session.set_rules(rules.clone(), &room_config));
    server.reconfigure(config);
}

impl Drop for Dedicated {
    fn drop(&mut self) {
        let deadline = self.network.now() + DELIVERY_PATIENCE;
        while self.server.is_delivering() && self.network.now() < deadline && !std::thread::panicking() {
            self.drain();
            self.network.drive(&mut self.server);
        }
        self.server.close(self.network.now());
        self.network.flush(&mut self.server);
        // The goodbyes are sent while the router is asked to close the port.
        self.network.drive(&mut self.server);
        self.advertiser.gateway.close();
    }
}
