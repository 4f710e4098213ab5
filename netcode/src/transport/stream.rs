//! A link's reliable stream: each message is a length of 32 bits and that many bytes.

use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;

use super::connection::LinkReport;
use crate::limits::{MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES};
use crate::{LinkEvent, LinkId};

/// How long a closing link waits for its last messages to be acknowledged.
pub(super) const LINGER: Duration = Duration::from_secs(2);
/// Messages that wait for a peer which does not read them. Past this the link is dropped.
const MAX_QUEUED_BYTES: usize = 3 * MAX_HOST_MESSAGE_BYTES;

pub(super) type Queued = mpsc::UnboundedReceiver<(Vec<u8>, OwnedSemaphorePermit)>;

/// The messages that wait to be written. Dropping it ends the stream after them.
pub(super) struct MessageQueue {
    queue: mpsc::UnboundedSender<(Vec<u8>, OwnedSemaphorePermit)>,
    room: Arc<Semaphore>,
}

impl MessageQueue {
    pub(super) fn new() -> (Self, Queued) {
        let (queue, queued) = mpsc::unbounded_channel();
        (Self { queue, room: Arc::new(Semaphore::new(MAX_QUEUED_BYTES)) }, queued)
    }

    /// False if there is no room.
    pub(super) fn push(&self, bytes: Vec<u8>) -> bool {
        let permit = self.room.clone().try_acquire_many_owned(bytes.len().try_into().unwrap_or(u32::MAX));
        permit.map(|permit| _ = self.queue.send((bytes, permit))).is_ok()
    }
}

/// Returns when the stream has ended, or has a message that is too long.
pub(super) async fn read_messages(
    link: LinkId,
    mut stream: impl AsyncRead + Unpin,
    reports: &mpsc::Sender<LinkReport>,
) -> Option<()> {
    let limit = match link {
        LinkId::Dialled(_) => MAX_HOST_MESSAGE_BYTES,
        LinkId::Accepted(_) => MAX_GUEST_MESSAGE_BYTES,
    };
    loop {
        let length = stream.read_u32_le().await.ok()? as usize;
        let mut bytes = (length <= limit).then(|| vec![0; length])?;
        stream.read_exact(&mut bytes).await.ok()?;
        reports.send(LinkReport::Event(LinkEvent::Message(link, bytes))).await.ok()?;
    }
}

/// Returns Some when the queue is dropped and all is written, or None if the peer has taken nothing for [`LINGER`]
/// since.
pub(super) async fn write_messages(stream: &mut (impl AsyncWrite + Unpin), mut queued: Queued) -> Option<()> {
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
    Some(())
}
