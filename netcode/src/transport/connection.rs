//! One link: its datagrams, and the task that carries one stream of framed messages each way.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::{Connecting, Connection, VarInt};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::cipher::{Cipher, EXPORTER_LABEL, LinkName, Secrets};
use super::shared_socket::SharedSocket;
use super::stream::{LINGER, MessageQueue, read_messages, write_messages};
use super::tls;
use crate::{LinkEvent, LinkId};

pub(super) const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// After this long with no datagram, each that is sent also goes inside QUIC. If a router has given the link another
/// address, that is how QUIC learns of it.
const FALL_BACK_AFTER: Duration = Duration::from_millis(300);

/// What a socket or a link's task tells the network's owner.
pub(super) enum LinkReport {
    Open(LinkId, Box<Handle>, LinkEvent),
    /// What may be a datagram of some link, still encrypted.
    Packet {
        bytes: Vec<u8>,
        arrived: Instant,
        in_quic: bool,
    },
    Event(LinkEvent),
    #[cfg_attr(not(feature = "invitations"), expect(dead_code))]
    OpenByKey(LinkId, QueuedHandle, LinkEvent),
    /// A datagram of a link by key, and when it arrived.
    #[cfg_attr(not(feature = "invitations"), expect(dead_code))]
    Datagram(LinkId, Vec<u8>, Instant),
}

/// The owner's side of a link that another thread carries. Dropping it closes the link.
pub(super) struct QueuedHandle {
    pub(super) messages: MessageQueue,
    pub(super) datagrams: mpsc::Sender<Vec<u8>>,
}

/// The owner's side of an open link. Dropping it closes the link.
pub(super) struct Handle {
    connection: Connection,
    messages: MessageQueue,
    cipher: Cipher,
    socket: Arc<SharedSocket>,
    /// The addresses of the handshake, which has shown that the peer is really there.
    peer: SocketAddr,
    own_ip: Option<IpAddr>,
    /// When a datagram last came outside QUIC.
    heard: Instant,
}

impl Handle {
    pub(super) fn name(&self) -> LinkName {
        self.cipher.name()
    }

    /// Returns whether it has given QUIC something to send.
    pub(super) fn datagram(&mut self, bytes: &[u8]) -> bool {
        let Some(packet) = self.cipher.encrypt(bytes) else { return false };
        // A new address may be forged. QUIC checks it, and until then sends little there.
        let has_moved = self.connection.remote_address() != self.peer;
        if !has_moved {
            self.socket.send(&packet, self.peer, self.own_ip);
        }
        // A link that has ended reports that by itself.
        (has_moved || self.heard.elapsed() > FALL_BACK_AFTER)
            && self.connection.send_datagram(packet.into()).is_ok()
    }

    /// The datagram in a packet, if that is this link's and has not come before.
    pub(super) fn receive(&mut self, packet: &[u8], arrived: Instant, in_quic: bool) -> Option<Vec<u8>> {
        let datagram = self.cipher.decrypt(packet)?;
        if !in_quic {
            self.heard = self.heard.max(arrived);
        }
        Some(datagram)
    }

    pub(super) fn message(&self, bytes: Vec<u8>) {
        if !self.messages.push(bytes) {
            self.connection.close(VarInt::from_u32(0), b"too slow");
        }
    }
}

pub(super) async fn run(
    link: LinkId,
    connecting: Connecting,
    socket: Arc<SharedSocket>,
    reports: mpsc::Sender<LinkReport>,
) {
    let peer = connecting.remote_address();
    if let Ok(Ok(connection)) = timeout(HANDSHAKE_TIMEOUT, connecting).await {
        carry(link, &connection, (socket, peer), &reports).await;
        connection.close(VarInt::from_u32(0), b"");
    }
    let _ = reports.send(LinkReport::Event(LinkEvent::Closed(link))).await;
}

async fn carry(
    link: LinkId,
    connection: &Connection,
    (socket, peer): (Arc<SharedSocket>, SocketAddr),
    reports: &mpsc::Sender<LinkReport>,
) -> Option<()> {
    let (messages, queued) = MessageQueue::new();
    let mut secrets: Secrets = [[0; _]; _];
    connection.export_keying_material(secrets.as_flattened_mut(), EXPORTER_LABEL, b"").ok()?;
    let handle = Box::new(Handle {
        connection: connection.clone(),
        messages,
        cipher: Cipher::new(&secrets, matches!(link, LinkId::Dialled(_)))?,
        socket,
        peer,
        own_ip: connection.local_ip(),
        heard: Instant::now(),
    });
    let opened = LinkEvent::Opened(link, canonical(connection.remote_address()), tls::peer_key(connection)?);
    reports.send(LinkReport::Open(link, handle, opened)).await.ok()?;

    // The link's end is reported only when the stream has been read, so a final message is never lost.
    let datagrams = async {
        while let Ok(bytes) = connection.read_datagram().await {
            let _ = reports.try_send(LinkReport::Packet {
                bytes: bytes.into(),
                arrived: Instant::now(),
                in_quic: true,
            });
        }
    };
    let write = async {
        if let Ok(mut stream) = connection.open_uni().await
            && write_messages(&mut stream, queued).await.is_some()
            && stream.finish().is_ok()
        {
            let _ = timeout(LINGER, stream.stopped()).await;
        }
        connection.close(VarInt::from_u32(0), b"");
    };
    tokio::select! {
        biased;
        end = async { read_messages(link, connection.accept_uni().await.ok()?, reports).await } => end,
        _ = async { tokio::join!(datagrams, write); std::future::pending::<()>().await } => None,
    }
}

fn canonical(mut address: SocketAddr) -> SocketAddr {
    address.set_ip(address.ip().to_canonical());
    address
}
