//! Sets up iroh so that it talks to the relays that it is given and to peers, and to nothing else.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, Controller, ControllerFactory, QuicTransportConfig, VarInt, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey};
use iroh_relay::RelayQuicConfig;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, Error, SignatureScheme};
use tokio::time::timeout;

use crate::core::relay::{Pin, pin_of};
use crate::limits::MAX_DATAGRAM_BYTES;
use crate::transport::tls::{self, ALPN, signature_checks};
use crate::transport::tuning::{self, FixedWindow};
use crate::{Identity, PublicKey, Relay, RelayError};

/// A direct path that has been silent this long is given up for the relay. iroh's own 15 s would end a race.
const PATH_TIMEOUT: Duration = Duration::from_secs(3);
const PATH_KEEP_ALIVE: Duration = Duration::from_secs(1);
/// For the packets that close the connections to leave.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(300);

/// The relays from which an endpoint may choose.
pub(super) struct Relays {
    pub(super) candidates: Vec<Relay>,
    /// The only address to send from.
    pub(super) ip: Option<IpAddr>,
    /// The last key that was shown had none of the pins.
    met_a_stranger: Arc<AtomicBool>,
}

impl Relays {
    /// A handshake asks either for a key or for a certificate, so only those of the first one's kind are kept.
    pub(super) fn new(mut candidates: Vec<Relay>, ip: Option<IpAddr>) -> Result<Self, RelayError> {
        let ip = ip.filter(|ip| !ip.is_unspecified());
        // A socket on loopback promises that nothing leaves the machine.
        if ip.is_some_and(|ip| ip.is_loopback()) {
            let is_here =
                |host: String| host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
            candidates.retain(|relay| is_here(relay.host()));
        }
        let is_pinned = candidates.first().ok_or(RelayError::Confined)?.pin().is_some();
        candidates.retain(|relay| relay.pin().is_some() == is_pinned);
        Ok(Self { candidates, ip, met_a_stranger: Arc::default() })
    }

    pub(super) fn met_a_stranger(&self) -> bool {
        self.candidates.len() == 1 && self.met_a_stranger.load(Ordering::Relaxed)
    }

    pub(super) fn at(&self, url: &RelayUrl) -> Option<&Relay> {
        self.candidates.iter().find(|relay| url_of(relay).as_ref() == Some(url))
    }

    /// iroh would otherwise move to whichever is quickest, where the others would not look.
    pub(super) async fn keep_only(&self, endpoint: &Endpoint, kept: &Relay) {
        for url in self.candidates.iter().filter(|relay| *relay != kept).filter_map(url_of) {
            endpoint.remove_relay(&url).await;
        }
    }

    /// An endpoint that also has UDP sockets, for direct paths.
    pub(super) async fn bind(&self, identity: &Identity) -> Option<Endpoint> {
        let builder = self.builder(identity);
        let builder = match self.ip {
            Some(ip) => builder.clear_ip_transports().bind_addr((ip, 0)).ok()?,
            None => builder,
        };
        open(builder).await
    }

    /// An endpoint whose callers learn no address.
    pub(super) async fn bind_without_sockets(&self, identity: &Identity) -> Option<Endpoint> {
        open(self.builder(identity).clear_ip_transports()).await
    }

    fn builder(&self, identity: &Identity) -> Builder {
        let config = |relay: &Relay| {
            // A relay tells an endpoint its public address by QUIC. One's own does that on its one port.
            let quic =
                relay.pin().map_or_else(RelayQuicConfig::default, |_| RelayQuicConfig::new(relay.port()));
            Some(RelayConfig::new(url_of(relay)?, Some(quic)))
        };
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        // Only the system's name servers, and no directory of endpoints.
        Endpoint::builder(presets::Minimal)
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
            .relay_mode(RelayMode::Custom(self.candidates.iter().filter_map(config).collect()))
            .net_report_config(probes)
            .ca_tls_config(self.trust())
            .secret_key(SecretKey::from_bytes(&identity.secret()))
            .alpns(vec![ALPN.to_vec()])
            .transport_config(transport())
    }

    fn trust(&self) -> CaTlsConfig {
        let pins: Vec<_> = self.candidates.iter().filter_map(Relay::pin).collect();
        if pins.is_empty() {
            return CaTlsConfig::embedded();
        }
        let met_a_stranger = self.met_a_stranger.clone();
        CaTlsConfig::custom_server_cert_verifier(Arc::new(move |provider| {
            Ok(Arc::new(PinnedKey(
                provider.signature_verification_algorithms,
                pins.clone(),
                met_a_stranger.clone(),
            )))
        }))
    }
}

async fn open(builder: Builder) -> Option<Endpoint> {
    builder
        .bind()
        .await
        .inspect_err(|error| tracing::warn!(%error, "cannot open a socket for the relay"))
        .ok()
}

pub(super) async fn close(endpoint: &Endpoint) {
    let _ = timeout(CLOSE_TIMEOUT, endpoint.close()).await;
}

fn url_of(relay: &Relay) -> Option<RelayUrl> {
    format!("https://{}:{}", relay.host(), relay.port()).parse().ok()
}

pub(super) fn address(key: PublicKey, relay: &Relay) -> Option<EndpointAddr> {
    Some(EndpointAddr::new(iroh::PublicKey::from_bytes(&key.0).ok()?).with_relay_url(url_of(relay)?))
}

/// The settings of [`tuning`], but for datagrams that travel inside QUIC.
fn transport() -> QuicTransportConfig {
    QuicTransportConfig::builder()
        .congestion_controller_factory(Arc::new(FixedWindow))
        .mtu_discovery_config(None)
        .enable_segmentation_offload(false)
        .initial_rtt(tuning::INITIAL_RTT)
        .max_idle_timeout(Some(VarInt::from_u32(tuning::IDLE_TIMEOUT_MS).into()))
        .default_path_max_idle_timeout(PATH_TIMEOUT)
        .default_path_keep_alive_interval(PATH_KEEP_ALIVE)
        .datagram_send_buffer_size(4 * MAX_DATAGRAM_BYTES)
        .datagram_receive_buffer_size(Some(64 * MAX_DATAGRAM_BYTES))
        .max_concurrent_uni_streams(VarInt::from_u32(1))
        .max_concurrent_bidi_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(tuning::STREAM_WINDOW_BYTES))
        .build()
}

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(Self)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: bool, _: u64, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        tuning::WINDOW_BYTES
    }

    fn initial_window(&self) -> u64 {
        tuning::WINDOW_BYTES
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(*self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn std::any::Any> {
        self
    }
}

/// Accepts a relay whose key has one of the pins. iroh only keeps trying after a refusal, so that is noted too.
#[derive(Debug)]
struct PinnedKey(WebPkiSupportedAlgorithms, Vec<Pin>, Arc<AtomicBool>);

impl ServerCertVerifier for PinnedKey {
    signature_checks!();

    fn verify_server_cert(
        &self,
        key: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Self(_, pins, met_a_stranger) = self;
        let is_known = tls::parse(key).is_ok_and(|key| pins.contains(&pin_of(key)));
        met_a_stranger.store(!is_known, Ordering::Relaxed);
        is_known.then(ServerCertVerified::assertion).ok_or(CertificateError::UnknownIssuer.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_relays_are_those_that_iroh_names() {
        let mut ours: Vec<_> = Relay::public().iter().filter_map(url_of).collect();
        ours.sort();
        assert_eq!(ours, iroh::defaults::prod::default_relay_map().urls::<Vec<_>>());
    }

    #[test]
    fn a_network_on_loopback_takes_no_relay_elsewhere() {
        let on_loopback = |relays| Relays::new(relays, Some([127, 0, 0, 1].into())).err();
        let own = |host| vec![Relay::new(host, 1, PublicKey([1; 32])).unwrap()];
        assert_eq!([Relay::public(), own("192.0.2.1")].map(on_loopback), [Some(RelayError::Confined); 2]);
        assert_eq!([own("127.0.0.1"), own("::1")].map(on_loopback), [None; 2]);
    }
}
