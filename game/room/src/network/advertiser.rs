//! Makes a host reachable: lists its addresses for the player, answers the LAN's probes, and opens the router's port.

use std::net::IpAddr;
use std::time::Duration;

use hairpin_netcode::{Beacon, RoomId, Time, local_addresses};

use crate::network::lan::{Advert, DISCOVERY_PORT};
use crate::network::router::Gateway;
use crate::{Listening, Notice};

/// Adapters come and go, but listing them takes a while on Windows.
const ADDRESS_REFRESH: Duration = Duration::from_secs(3);

pub(crate) struct Advertiser {
    bind: Option<IpAddr>,
    /// Some while this machine hosts.
    pub(crate) listening: Option<Listening>,
    pub(crate) is_on_the_lan: bool,
    /// Whether to answer probes even when bound to one address. A guest that takes over needs that, since nobody knows
    /// its port.
    pub(crate) tells_its_port: bool,
    beacon: Option<Beacon>,
    next_addresses: Time,
    pub(crate) gateway: Gateway,
}

impl Advertiser {
    pub(crate) fn new(bind: Option<IpAddr>, internet: bool) -> Self {
        let (is_on_the_lan, gateway) =
            (bind.is_none_or(|ip| ip.is_unspecified()), Gateway::new(internet, bind));
        Self {
            bind,
            listening: None,
            is_on_the_lan,
            tells_its_port: false,
            beacon: None,
            next_addresses: Time::default(),
            gateway,
        }
    }

    pub(crate) fn stop(&mut self) {
        (self.listening, self.beacon, self.next_addresses) = Default::default();
        self.gateway.update(None);
    }

    /// Call it a few times a second. `is_idle` is whether there is time to list the adapters again.
    pub(crate) fn update(&mut self, now: Time, port: u16, is_idle: bool, mut notify: impl FnMut(Notice)) {
        let listening = self.listening.get_or_insert_with(|| {
            notify(Notice::Listening(port));
            let beacon = match self.bind {
                _ if self.is_on_the_lan => Some(Beacon::open(DISCOVERY_PORT)),
                // Broadcasts do not reach a socket bound to one address, but probes sent to that address do.
                Some(IpAddr::V4(ip)) if self.tells_its_port => Some(Beacon::open_on(ip, DISCOVERY_PORT)),
                _ => None,
            };
            let warn = |error: &_| tracing::warn!(%error, "this game can be joined only by address and port");
            self.beacon = beacon.and_then(|beacon| beacon.inspect_err(warn).ok());
            Listening { port, ..Listening::default() }
        });
        if is_idle && now >= self.next_addresses || self.next_addresses == Time::default() {
            self.next_addresses = now + ADDRESS_REFRESH;
            listening.addresses = local_addresses();
            listening.addresses.retain(|own| self.bind.is_none_or(|ip| ip == own.ip || ip.is_unspecified()));
        }
        let internet = self.gateway.update(Some(port));
        if std::mem::replace(&mut listening.internet, internet) != internet {
            notify(Notice::Internet(internet, port));
        }
    }

    /// Answers the LAN's probes.
    pub(crate) fn answer(&mut self, room: RoomId, advert: impl Fn() -> Advert) {
        if let Some((beacon, listening)) = self.beacon.as_mut().zip(self.listening.as_ref()) {
            beacon.answer(room, listening.port, advert);
        }
    }
}
