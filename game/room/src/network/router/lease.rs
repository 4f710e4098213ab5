//! One port mapping on the router, by whichever of PCP, NAT-PMP and UPnP it speaks.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    InternetProtocol, PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp, pcp,
};
use igd_next::PortMappingProtocol::UDP;
use igd_next::aio::Gateway;
use igd_next::aio::tokio::{Tokio, search_gateway};
use igd_next::{AddAnyPortError, AddPortError, RequestError, SearchOptions};
use tokio::time::timeout;

/// What is asked for. A router may give less.
const LIFETIME_S: u32 = 2 * 60 * 60;
/// UPnP's lifetime for a mapping that never expires.
const PERMANENT: u32 = 0;
const ONLY_PERMANENT_LEASES: u16 = 725;
/// What the router lists the mapping as.
const DESCRIPTION: &str = "Hairpin";
/// Retries for PCP and NAT-PMP: two tries in 0.75 s.
const RESENDING: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(250), max_retries: 1, max_retry_timeout: None };
const SEARCH_WAIT: Duration = Duration::from_secs(2);
/// For all of UPnP's requests about one mapping, which have no limit of their own.
const UPNP_WAIT: Duration = Duration::from_secs(5);

pub(super) struct Lease {
    pub(super) address: SocketAddrV4,
    protocol: Protocol,
}

enum Protocol {
    /// Or NAT-PMP. A PCP router renews and removes a mapping only for the nonce that this holds.
    Pcp(PortMapping),
    Upnp {
        router: Box<Gateway<Tokio>>,
        local: SocketAddr,
        lifetime_s: u32,
    },
}

impl Lease {
    /// Asks for the same port outside, so that a friend need type none. None if no router gives any.
    pub(super) async fn open(port: NonZeroU16) -> Option<Self> {
        match Self::by_pcp(port).await {
            None => Self::by_upnp(port.get()).await,
            lease => lease,
        }
    }

    async fn by_pcp(port: NonZeroU16) -> Option<Self> {
        let router = *netdev::get_default_gateway().ok()?.ipv4.first()?;
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LIFETIME_S),
            timeout_config: Some(RESENDING),
        };
        let request =
            pcp::BaseMapRequest::new(router.into(), own_ip(router.into())?, InternetProtocol::Udp, port);
        let mapping = match pcp::port_mapping(request, None, None, options).await {
            Ok(mapping) => mapping,
            // Some routers that have only NAT-PMP do not answer PCP at all.
            Err(error) => {
                tracing::debug!(%error, "no mapping by PCP");
                let mapping = natpmp::port_mapping(router.into(), InternetProtocol::Udp, port, options).await;
                mapping.inspect_err(|error| tracing::debug!(%error, "no mapping by NAT-PMP")).ok()?
            }
        };
        match external_address(&mapping).await {
            Some(address) => Some(Self { address, protocol: Protocol::Pcp(mapping) }),
            None => {
                let _ = mapping.try_drop().await;
                None
            }
        }
    }

    async fn by_upnp(port: u16) -> Option<Self> {
        let router =
            search_gateway(SearchOptions { timeout: Some(SEARCH_WAIT), ..SearchOptions::default() }).await;
        let router = router.inspect_err(|error| tracing::debug!(%error, "no router answers UPnP")).ok()?;
        let local = SocketAddr::new(own_ip(router.addr.ip())?, port);
        let ask = async {
            let ip = ipv4(router.get_external_ip().await.ok()?)?;
            for lifetime_s in [LIFETIME_S, PERMANENT] {
                match add_port(&router, local, lifetime_s).await {
                    Ok(port) => return Some((SocketAddrV4::new(ip, port), lifetime_s)),
                    Err(
                        AddAnyPortError::OnlyPermanentLeasesSupported
                        | AddAnyPortError::RequestError(RequestError::ErrorCode(ONLY_PERMANENT_LEASES, _)),
                    ) => {}
                    Err(error) => {
                        tracing::debug!(%error, "no mapping by UPnP");
                        break;
                    }
                }
            }
            None
        };
        let (address, lifetime_s) = timeout(UPNP_WAIT, ask).await.ok()??;
        Some(Self { address, protocol: Protocol::Upnp { router: Box::new(router), local, lifetime_s } })
    }

    /// From when it was last granted.
    pub(super) fn lifetime(&self) -> Duration {
        match &self.protocol {
            Protocol::Pcp(mapping) => Duration::from_secs(mapping.lifetime().into()),
            Protocol::Upnp { lifetime_s: PERMANENT, .. } => Duration::MAX,
            Protocol::Upnp { lifetime_s, .. } => Duration::from_secs((*lifetime_s).into()),
        }
    }

    /// Asks for it again, which also restores it on a router that has restarted. The address may change.
    /// Returns whether the router agreed.
    pub(super) async fn renew(&mut self) -> bool {
        let port = self.address.port();
        let address = match &mut self.protocol {
            Protocol::Pcp(mapping) => match mapping.renew().await {
                Ok(()) => external_address(mapping).await,
                Err(_) => None,
            },
            Protocol::Upnp { router, local, lifetime_s } => {
                let ask = async {
                    router.add_port(UDP, port, *local, *lifetime_s, DESCRIPTION).await.ok()?;
                    Some(SocketAddrV4::new(ipv4(router.get_external_ip().await.ok()?)?, port))
                };
                timeout(UPNP_WAIT, ask).await.ok().flatten()
            }
        };
        self.address = address.unwrap_or(self.address);
        address.is_some()
    }

    /// The caller limits how long this takes.
    pub(super) async fn release(self) {
        match self.protocol {
            Protocol::Pcp(mapping) => _ = mapping.try_drop().await,
            Protocol::Upnp { router, .. } => _ = router.remove_port(UDP, self.address.port()).await,
        }
    }
}

async fn external_address(mapping: &PortMapping) -> Option<SocketAddrV4> {
    let ip = match mapping.mapping_type() {
        PortMappingType::Pcp { external_ip, .. } => ipv4(external_ip)?,
        PortMappingType::NatPmp => natpmp::external_address(mapping.gateway(), Some(RESENDING)).await.ok()?,
    };
    Some(SocketAddrV4::new(ip, mapping.external_port().get()))
}

/// Returns the port outside. Trying the same one first also takes over a permanent mapping that a game which was
/// killed has left behind, so that those do not pile up.
async fn add_port(
    router: &Gateway<Tokio>,
    local: SocketAddr,
    lifetime_s: u32,
) -> Result<u16, AddAnyPortError> {
    match router.add_port(UDP, local.port(), local, lifetime_s, DESCRIPTION).await {
        Ok(()) => Ok(local.port()),
        Err(AddPortError::OnlyPermanentLeasesSupported) => Err(AddAnyPortError::OnlyPermanentLeasesSupported),
        Err(_) => router.add_any_port(UDP, local, lifetime_s, DESCRIPTION).await,
    }
}

/// This computer's address as `router` sees it. Nothing is sent.
fn own_ip(router: IpAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((router, crab_nat::GATEWAY_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn ipv4(ip: IpAddr) -> Option<Ipv4Addr> {
    if let IpAddr::V4(ip) = ip { Some(ip) } else { None }
}
