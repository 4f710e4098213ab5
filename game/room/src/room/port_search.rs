//! Finds the port of a host whose address was typed without one, and who is not on the usual one.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use hairpin_netcode::{Browser, Node, Status, Time};

use crate::DEFAULT_PORT;
use crate::game::Hairpin;
use crate::network::lan::{Advert, DISCOVERY_PORT};

/// A host on the usual port has answered by then, and is preferred to any other on its machine.
const HEAD_START: Duration = Duration::from_millis(700);

pub(super) struct PortSearch(Vec<Browser<Advert>>);

impl PortSearch {
    /// `addresses` have port 0 if none was typed, and are given the usual one.
    pub(super) fn new(addresses: &mut [SocketAddr], bind: Option<IpAddr>) -> Self {
        let mut browsers = Vec::new();
        for address in addresses.iter_mut().filter(|address| address.port() == 0) {
            address.set_port(DEFAULT_PORT);
            if let (IpAddr::V4(machine), IpAddr::V4(own)) = (address.ip(), bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into()))
                // A game on loopback promises that nothing leaves the machine.
                && (machine.is_loopback() || !own.is_loopback())
            {
                browsers.extend(Browser::of_machine(machine, own, DISCOVERY_PORT).ok());
            }
        }
        Self(browsers)
    }

    /// `now` counts from the first call.
    pub(super) fn update(&mut self, now: Time, node: &mut Node<Hairpin>) {
        if node.status() != Status::Joining {
            self.0.clear();
        } else if now.0 >= HEAD_START {
            self.0.iter_mut().flat_map(Browser::poll).for_each(|found| node.add_host_address(found.address));
        }
    }
}
