//! One link: its datagrams, and the task that carries one stream of framed messages each way.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::{Connecting, Connection, VarInt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;

use super::cipher::{Cipher, EXPORTER_LABEL, LinkName, Secrets};
use super::shared_socket::SharedSocket;
use super::tls;
use crate::limits::{MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES};
use crate::{LinkEvent, LinkId};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a closing link waits for its last messages to be acknowledged.
pub(super) const LINGER: Duration = Duration::from_secs(2);
/// Messages that wait for a peer which does not read them. Past this the link is dropped.
const MAX_QUEUED_BYTES: usize = 3 * MAX_HOST_MESSAGE_BYTES;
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
}

/// The owner's side of an open link. Dropping it closes the link.
pub(super) struct Handle {
    connection: Connection,
    queue: mpsc::UnboundedSender<(Vec<u8>, OwnedSemaphorePermit)>,
    room: Arc<Semaphore>,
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
        match self.room.clone().try_acquire_many_owned(bytes.len().try_into().unwrap_or(u32::MAX)) {
            Ok(permit) => _ = self.queue.send((bytes, permit)),
            Err(_) => self.connection.close(VarInt::from_u32(0), b"too slow"),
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
    let (queue, queued) = mpsc::unbounded_channel();
    let mut secrets: Secrets = [[0; _]; _];
    connection.export_keying_material(secrets.as_flattened_mut(), EXPORTER_LABEL, b"").ok()?;
    let handle = Box::new(Handle {
        connection: connection.clone(),
        queue,
        room: Arc::new(Semaphore::new(MAX_QUEUED_BYTES)),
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
        write_messages(connection, queued).await;
        connection.close(VarInt::from_u32(0), b"");
    };
    tokio::select! {
        biased;
        end = read_messages(link, connection, reports) => end,
        _ = async { tokio::join!(datagrams, write); std::future::pending::<()>().await } => None,
    }
}

async fn read_messages(
    link: LinkId,
    connection: &Connection,
    reports: &mpsc::Sender<LinkReport>,
) -> Option<()> {
    let limit = match link {
        LinkId::Dialled(_) => MAX_HOST_MESSAGE_BYTES,
        LinkId::Accepted(_) => MAX_GUEST_MESSAGE_BYTES,
    };
    let mut stream = connection.accept_uni().await.ok()?;
    loop {
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = u32::from_le_bytes(length) as usize;
        let mut bytes = (length <= limit).then(|| vec![0; length])?;
        stream.read_exact(&mut bytes).await.ok()?;
        reports.send(LinkReport::Event(LinkEvent::Message(link, bytes))).await.ok()?;
    }
}

/// Returns when the handle is dropped and all is delivered, or [`LINGER`] has passed since.
async fn write_messages(
    connection: &Connection,
    mut queued: mpsc::UnboundedReceiver<(Vec<u8>, OwnedSemaphorePermit)>,
) -> Option<()> {
    let mut stream = connection.open_uni().await.ok()?;
    while let Some((bytes, _permit)) = queued.recv().await {
        let framed = [&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat();
        let mut rest = &framed[..];
        while !rest.is_empty() {
            match timeout(LINGER, stream.write(rest)).await {
                Ok(written) => rest = &rest[written.ok()?..],
                Err(_) if queued.is_closed() => return None,
                Err(_) => {}
            }
        }
    }
    stream.finish().ok()?;
    timeout(LINGER, stream.stopped()).await.ok()?.ok().map(drop)
}

fn canonical(mut address: SocketAddr) -> SocketAddr {
    address.set_ip(address.ip().to_canonical());
    address
}
