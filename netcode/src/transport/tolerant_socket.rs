//! Keeps an error about one packet from ending a socket.
//!
//! quinn ends a whole endpoint at any error that a socket reports on receiving, other than a reset, and a connection
//! at any on sending. Windows reports there what became of an earlier packet, such as that its time to live ran out.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};

/// Treats each error as one more lost packet, which QUIC copes with.
#[derive(Debug)]
pub(super) struct TolerantSocket(pub(super) Arc<dyn AsyncUdpSocket>);

impl AsyncUdpSocket for TolerantSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.0.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        match self.0.try_send(transmit) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Err(error),
            _ => Ok(()),
        }
    }

    fn poll_recv(
        &self,
        cx: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        // quinn bounds the work of one poll, so a run of errors cannot hold the thread.
        Poll::Ready(Ok(ready!(self.0.poll_recv(cx, buffers, meta)).unwrap_or(0)))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.0.max_transmit_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.0.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.0.may_fragment()
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, UdpSocket};
    use std::sync::atomic::{AtomicUsize, Ordering};

    use quinn::{ClientConfig, Endpoint, Runtime, ServerConfig, TokioRuntime};

    use super::*;
    use crate::Identity;
    use crate::transport::{tls, tuning};

    const WSAENETRESET: i32 = 10052;

    /// Fails every other call to receive, and every fourth to send.
    #[derive(Debug)]
    struct Faulty {
        socket: Arc<dyn AsyncUdpSocket>,
        received: AtomicUsize,
        sent: AtomicUsize,
    }

    impl AsyncUdpSocket for Faulty {
        fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
            self.socket.clone().create_io_poller()
        }

        fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
            match self.sent.fetch_add(1, Ordering::Relaxed) % 4 {
                0 => Err(io::ErrorKind::HostUnreachable.into()),
                _ => self.socket.try_send(transmit),
            }
        }

        fn poll_recv(
            &self,
            cx: &mut Context<'_>,
            buffers: &mut [IoSliceMut<'_>],
            meta: &mut [RecvMeta],
        ) -> Poll<io::Result<usize>> {
            match self.received.fetch_add(1, Ordering::Relaxed) % 2 {
                0 => Poll::Ready(Err(io::Error::from_raw_os_error(WSAENETRESET))),
                _ => self.socket.poll_recv(cx, buffers, meta),
            }
        }

        fn local_addr(&self) -> io::Result<SocketAddr> {
            self.socket.local_addr()
        }
    }

    /// Whether a host whose faulty socket is wrapped so takes a call.
    async fn takes_a_call(wrap: fn(Arc<dyn AsyncUdpSocket>) -> Arc<dyn AsyncUdpSocket>) -> bool {
        let socket =
            || TokioRuntime.wrap_udp_socket(UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap()).unwrap();
        let (client, server) = tls::configs(&Identity::generate()).unwrap();
        let faulty = Faulty { socket: socket(), received: 0.into(), sent: 0.into() };
        let ends =
            [(Some(ServerConfig::with_crypto(Arc::new(server))), wrap(Arc::new(faulty))), (None, socket())];
        let [host, guest] = ends.map(|(server, socket)| {
            Endpoint::new_with_abstract_socket(tuning::endpoint(), server, socket, Arc::new(TokioRuntime))
                .unwrap()
        });
        let _call =
            guest.connect_with(ClientConfig::new(Arc::new(client)), host.local_addr().unwrap(), "peer");
        match host.accept().await {
            Some(incoming) => incoming.await.is_ok(),
            None => false,
        }
    }

    #[tokio::test]
    async fn errors_that_end_a_bare_endpoint_only_cost_packets() {
        assert!(!takes_a_call(|socket| socket).await);
        assert!(takes_a_call(|socket| Arc::new(TolerantSocket(socket))).await);
    }
}
