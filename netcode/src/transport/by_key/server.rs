//! A relay of one's own. It has a key and no certificate, so it needs no domain.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::JoinHandle;

use iroh::EndpointId;
use iroh_relay::server::{
    Access, AccessControl, CertConfig, ClientRateLimit, ClientRequest, ConnectionId, QuicConfig, RelayConfig,
    Server, ServerConfig, TlsConfig,
};
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::core::impls::debug_with;
use crate::limits::{MAX_RELAY_CONNECTIONS, RELAY_BYTES_PER_SECOND};
use crate::transport::stream::LINGER;
use crate::transport::tls;
use crate::{Identity, ListenError};

/// How often the system is asked for a port, when the one that it gives for TCP is taken for UDP.
const PORT_TRIES: usize = 16;

/// Serves invitations on a thread of its own, until it is dropped. [`Relay::new`](crate::Relay::new) describes it to
/// players, from its address, its port and the key of its identity.
///
/// It passes on packets that it cannot read, between any two machines that connect to it.
pub struct RelayServer {
    port: u16,
    connections: Arc<Connections>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

debug_with!([] RelayServer: port);

impl RelayServer {
    /// Listens on a port of `ip`, for both TCP and UDP. Port 0 lets the system choose.
    pub fn listen(identity: &Identity, ip: IpAddr, port: u16) -> Result<Self, ListenError> {
        let port = free_port(ip, port).map_err(|source| ListenError::of(ip, port, source))?;
        let failed = |source| ListenError::Other { port, source };
        let (address, connections) = (SocketAddr::new(ip, port), Arc::new(Connections::default()));
        let server_config = tls::relay_config(identity).map_err(|error| failed(io::Error::other(error)))?;
        // iroh insists on a port for plain HTTP, which nothing here uses.
        let mut relay = RelayConfig::new((Ipv4Addr::LOCALHOST, 0));
        relay.tls = Some(TlsConfig::new(address, CertConfig::Manual { server_config }));
        relay.limits.client_rx = NonZeroU32::new(RELAY_BYTES_PER_SECOND).map(ClientRateLimit::new);
        relay.key_cache_capacity = Some(MAX_RELAY_CONNECTIONS);
        relay.access = connections.clone();
        let mut config = ServerConfig::default();
        (config.relay, config.quic) = (Some(relay), Some(QuicConfig::new(address)));

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let server =
            runtime.block_on(Server::spawn(config)).map_err(|error| failed(io::Error::other(error)))?;
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("relay server".to_owned());
        let thread = thread.spawn(move || runtime.block_on(serve(server, stopped))).map_err(failed)?;
        Ok(Self { port, connections, running: Some((stop, thread)) })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// How many are open. A guest has one, and a host one more for each invitation that it answers for.
    pub fn connections(&self) -> usize {
        self.connections.0.load(Ordering::Relaxed)
    }

    /// False once it has stopped by a fault, which is logged.
    pub fn is_running(&self) -> bool {
        self.running.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }
}

impl Drop for RelayServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn serve(mut server: Server, stopped: oneshot::Receiver<()>) {
    tokio::select! {
        end = server.join() => return tracing::error!(?end, "the relay has stopped"),
        _ = stopped => {}
    }
    let _ = timeout(LINGER, server.shutdown()).await;
}

/// iroh opens the sockets itself, and could not be made to choose one number for both.
fn free_port(ip: IpAddr, port: u16) -> io::Result<u16> {
    let probe = || {
        let address = TcpListener::bind((ip, port))?.local_addr()?;
        UdpSocket::bind(address).map(|_| address.port())
    };
    (1..PORT_TRIES).filter(|_| port == 0).find_map(|_| probe().ok()).map_or_else(probe, Ok)
}

#[derive(Debug, Default)]
struct Connections(AtomicUsize);

impl AccessControl for Connections {
    async fn on_connect(&self, _: &ClientRequest) -> Access {
        let one_more = |open| (open < MAX_RELAY_CONNECTIONS).then_some(open + 1);
        match self.0.try_update(Ordering::Relaxed, Ordering::Relaxed, one_more) {
            Ok(_) => Access::Allow,
            Err(_) => Access::Deny { reason: Some("the relay is full".to_owned()) },
        }
    }

    fn on_disconnect(&self, _: EndpointId, _: ConnectionId) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
