//! The task that carries one link: its datagrams, and one stream of framed messages each way.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connecting, Connection, VarInt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;

use super::tls;
use crate::limits::{MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES};
use crate::{LinkEvent, LinkId};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a closing link waits for its last messages to be acknowledged.
pub(super) const LINGER: Duration = Duration::from_secs(2);
/// Messages that wait for a peer which does not read them. Past this the link is dropped.
const MAX_QUEUED_BYTES: usize = 3 * MAX_HOST_MESSAGE_BYTES;

/// What a link's task tells the network's owner.
pub(super) enum LinkReport {
    Open(LinkId, Handle, LinkEvent),
    Event(LinkEvent),
}

/// The sending side of an open link. Dropping it closes the link.
pub(super) struct Handle {
    connection: Connection,
    queue: mpsc::UnboundedSender<(Vec<u8>, OwnedSemaphorePermit)>,
    room: Arc<Semaphore>,
}

impl Handle {
    pub(super) fn datagram(&self, bytes: Vec<u8>) {
        // A datagram may be lost, and a link that has ended reports that by itself.
        let _ = self.connection.send_datagram(bytes.into());
    }

    pub(super) fn message(&self, bytes: Vec<u8>) {
        match self.room.clone().try_acquire_many_owned(bytes.len().try_into().unwrap_or(u32::MAX)) {
            Ok(permit) => _ = self.queue.send((bytes, permit)),
            Err(_) => self.connection.close(VarInt::from_u32(0), b"too slow"),
        }
    }
}

pub(super) async fn run(link: LinkId, connecting: Connecting, reports: mpsc::Sender<LinkReport>) {
    if let Ok(Ok(connection)) = timeout(HANDSHAKE_TIMEOUT, connecting).await {
        carry(link, &connection, &reports).await;
        connection.close(VarInt::from_u32(0), b"");
    }
    let _ = reports.send(LinkReport::Event(LinkEvent::Closed(link))).await;
}

async fn carry(link: LinkId, connection: &Connection, reports: &mpsc::Sender<LinkReport>) -> Option<()> {
    let (queue, queued) = mpsc::unbounded_channel();
    let handle =
        Handle { connection: connection.clone(), queue, room: Arc::new(Semaphore::new(MAX_QUEUED_BYTES)) };
    let opened = LinkEvent::Opened(link, canonical(connection.remote_address()), tls::peer_key(connection)?);
    reports.send(LinkReport::Open(link, handle, opened)).await.ok()?;

    // The link's end is reported only when the stream has been read, so a final message is never lost.
    let datagrams = async {
        while let Ok(bytes) = connection.read_datagram().await {
            let _ = reports.try_send(LinkReport::Event(LinkEvent::Datagram(link, bytes.into())));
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
