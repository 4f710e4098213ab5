//! From an invitation to the key of whoever hosts its room now.
//!
//! The host waits at the relay under each invitation's own key too, and tells any caller its player's key.

use std::net::IpAddr;
use std::sync::Arc;

use iroh::endpoint::{Incoming, VarInt};
use iroh::{Endpoint, EndpointAddr};
use tokio::sync::{Semaphore, oneshot, watch};
use tokio::time::timeout;

use super::endpoint::{self, Relays};
use crate::limits::MAX_STRANGERS;
use crate::transport::connection::HANDSHAKE_TIMEOUT;
use crate::transport::tls::ALPN;
use crate::{Invitation, PublicKey};

pub(super) async fn ask(endpoint: &Endpoint, invitation: EndpointAddr) -> Option<PublicKey> {
    let connection = endpoint.connect(invitation, ALPN).await.ok()?;
    let mut key = PublicKey([0; _]);
    connection.accept_uni().await.ok()?.read_exact(&mut key.0).await.ok()?;
    connection.close(VarInt::from_u32(0), b"");
    Some(key)
}

/// Answers for whichever invitations are in the channel, until its sender is dropped.
pub(super) async fn answer_all(
    mut wanted: watch::Receiver<Vec<Invitation>>,
    host: PublicKey,
    ip: Option<IpAddr>,
) {
    // Each task ends when its sender is dropped.
    let mut running: Vec<(Invitation, oneshot::Sender<()>)> = Vec::new();
    while wanted.changed().await.is_ok() {
        let invitations = wanted.borrow_and_update().clone();
        running.retain(|(invitation, _)| invitations.contains(invitation));
        for invitation in invitations {
            if running.iter().all(|(other, _)| *other != invitation) {
                let (stop, stopped) = oneshot::channel();
                tokio::spawn(answer(invitation.clone(), host, ip, stopped));
                running.push((invitation, stop));
            }
        }
    }
}

async fn answer(
    invitation: Invitation,
    host: PublicKey,
    ip: Option<IpAddr>,
    stopped: oneshot::Receiver<()>,
) -> Option<()> {
    let relays = Relays::new(vec![invitation.relay().clone()], ip).ok()?;
    let endpoint = relays.bind_without_sockets(&invitation.identity()).await?;
    let callers = Arc::new(Semaphore::new(MAX_STRANGERS));
    let accept = async {
        while let Some(incoming) = endpoint.accept().await {
            match callers.clone().try_acquire_owned() {
                Ok(permit) => {
                    _ = tokio::spawn(async move {
                        (timeout(HANDSHAKE_TIMEOUT, tell(incoming, host)).await, drop(permit))
                    })
                }
                Err(_) => incoming.refuse(),
            }
        }
    };
    tokio::select! {
        () = accept => {}
        _ = stopped => {}
    }
    endpoint::close(&endpoint).await;
    Some(())
}

async fn tell(incoming: Incoming, host: PublicKey) -> Option<()> {
    let connection = incoming.await.ok()?;
    let mut stream = connection.open_uni().await.ok()?;
    stream.write_all(&host.0).await.ok()?;
    connection.closed().await;
    Some(())
}
