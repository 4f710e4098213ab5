//! One link by key. Its datagrams travel inside QUIC, since only iroh knows which way that goes.

use std::sync::Arc;
use std::time::Instant;

use iroh::Endpoint;
use iroh::endpoint::{Connection, VarInt};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::{CHECK_INTERVAL, MOST_LINKS, Shared, endpoint, lookup};
use crate::limits::MAX_DATAGRAM_BYTES;
use crate::transport::connection::{HANDSHAKE_TIMEOUT, LinkReport, QueuedHandle};
use crate::transport::stream::{LINGER, MessageQueue, read_messages, write_messages};
use crate::transport::tls::ALPN;
use crate::{BY_KEY, LinkEvent, LinkId, Path, PublicKey};

/// Datagrams that wait for the thread. One that has waited longer is worthless.
const MAX_QUEUED_DATAGRAMS: usize = 16;

/// Calls the holder of `key`, or if that is an invitation's, the host whom it names.
pub(super) async fn dial(link: LinkId, key: PublicKey, is_invitation: bool, shared: Arc<Shared>) {
    let _permit = shared.links.try_acquire();
    let connect = async {
        let (endpoint, relay) = shared.ready.subscribe().wait_for(Option::is_some).await.ok()?.clone()?;
        let key =
            if is_invitation { lookup::ask(&endpoint, endpoint::address(key, &relay)?).await? } else { key };
        endpoint.connect(endpoint::address(key, &relay)?, ALPN).await.ok()
    };
    run(link, connect, &shared.reports).await;
}

pub(super) async fn accept(endpoint: &Endpoint, shared: &Shared) {
    while let Some(incoming) = endpoint.accept().await {
        let has_room = MOST_LINKS as usize - shared.links.available_permits() < shared.link_limit.limit();
        let Some(permit) = shared.links.clone().try_acquire_owned().ok().filter(|_| has_room) else {
            incoming.refuse();
            continue;
        };
        let (link, reports) = (shared.link_limit.next_link(), shared.reports.clone());
        tokio::spawn(async move {
            run(link, async { incoming.await.ok() }, &reports).await;
            drop(permit);
        });
    }
}

async fn run(
    link: LinkId,
    connect: impl Future<Output = Option<Connection>>,
    reports: &mpsc::Sender<LinkReport>,
) {
    if let Ok(Some(connection)) = timeout(HANDSHAKE_TIMEOUT, connect).await {
        carry(link, &connection, reports).await;
        connection.close(VarInt::from_u32(0), b"");
    }
    let _ = reports.send(LinkReport::Event(LinkEvent::Closed(link))).await;
}

async fn carry(link: LinkId, connection: &Connection, reports: &mpsc::Sender<LinkReport>) -> Option<()> {
    let (messages, queued) = MessageQueue::new();
    let (datagrams, mut outgoing) = mpsc::channel::<Vec<u8>>(MAX_QUEUED_DATAGRAMS);
    let opened = LinkEvent::Opened(link, BY_KEY, PublicKey(*connection.remote_id().as_bytes()));
    reports.send(LinkReport::OpenByKey(link, QueuedHandle { messages, datagrams }, opened)).await.ok()?;

    let receive = async {
        while let Ok(bytes) = connection.read_datagram().await {
            if bytes.len() <= MAX_DATAGRAM_BYTES {
                let _ = reports.try_send(LinkReport::Datagram(link, bytes.into(), Instant::now()));
            }
        }
    };
    let send = async {
        while let Some(bytes) = outgoing.recv().await {
            let _ = connection.send_datagram(bytes.into());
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
    // The link's end is reported only when the stream has been read, so a final message is never lost.
    tokio::select! {
        biased;
        end = async { read_messages(link, connection.accept_uni().await.ok()?, reports).await } => end,
        _ = async { tokio::join!(receive, send, write, report_path(link, connection, reports)) } => None,
    }
}

/// Never returns.
async fn report_path(link: LinkId, connection: &Connection, reports: &mpsc::Sender<LinkReport>) {
    let mut reported = None;
    loop {
        let is_relayed =
            connection.paths().iter().find(|path| path.is_selected()).map(|path| path.is_relay());
        let path = is_relayed.map(|is_relayed| if is_relayed { Path::Relayed } else { Path::Direct });
        if let Some(path) = path.filter(|path| reported != Some(*path)) {
            reported = Some(path);
            let _ = reports.send(LinkReport::Event(LinkEvent::Path(link, path))).await;
        }
        sleep(CHECK_INTERVAL).await;
    }
}
