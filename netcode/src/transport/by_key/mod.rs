//! Links that are dialled by key, with iroh: they begin through a relay, and go direct if the routers allow it.
//!
//! iroh runs on a thread of its own, which exists only while a node has asked for a relay.

mod endpoint;
mod link;
mod lookup;
#[cfg(feature = "relay")]
pub(crate) mod server;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use iroh::{Endpoint, Watcher};
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::AbortHandle;
use tokio::time::{Instant, timeout};

use self::endpoint::Relays;
use super::connection::LinkReport;
use super::listener::LinkLimit;
use super::stream::LINGER;
use crate::limits::RELAY_TIMEOUT;
use crate::{Identity, Invitation, LinkEvent, LinkId, PublicKey, Relay, RelayError};

/// How often the state of the relay and the path of each link are looked at.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// Far more than the protocol dials and the listener accepts together.
const MOST_LINKS: u32 = 4096;

/// What the tasks of the thread share.
struct Shared {
    reports: mpsc::Sender<LinkReport>,
    link_limit: Arc<LinkLimit>,
    /// Each link holds a permit.
    links: Arc<Semaphore>,
    /// Set once the relay is chosen.
    ready: watch::Sender<Option<(Endpoint, Relay)>>,
}

/// The owner's side of the connection to a relay. Dropping it ends that, once its links have ended.
pub(super) struct RelayClient {
    pub(super) link: LinkId,
    runtime: tokio::runtime::Handle,
    shared: Arc<Shared>,
    invitations: watch::Sender<Vec<Invitation>>,
}

impl RelayClient {
    /// Connects to whichever of `relays` answers soonest. `ip` is the only address to send from.
    pub(super) fn start(
        link: LinkId,
        relays: Vec<Relay>,
        (identity, ip): (&Identity, Option<IpAddr>),
        link_limit: Arc<LinkLimit>,
        reports: mpsc::Sender<LinkReport>,
    ) -> Result<Self, RelayError> {
        let (relays, identity) = (Relays::new(relays, ip)?, identity.clone());
        let failed = |error| {
            tracing::warn!(%error, "cannot start the relay's thread");
            RelayError::Unreachable
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let links = Arc::new(Semaphore::new(MOST_LINKS as usize));
        let shared = Arc::new(Shared { reports, link_limit, links, ready: watch::Sender::new(None) });
        let (invitations, wanted) = watch::channel(Vec::new());
        let client = Self { link, runtime: runtime.handle().clone(), shared: shared.clone(), invitations };
        let body = move || {
            runtime.block_on(run(link, &relays, &identity, &shared, wanted));
            runtime.shutdown_background();
        };
        std::thread::Builder::new().name("relay".to_owned()).spawn(body).map_err(failed)?;
        Ok(client)
    }

    pub(super) fn answer(&self, invitations: Vec<Invitation>) {
        self.invitations.send_replace(invitations);
    }

    pub(super) fn dial_key(&self, link: LinkId, key: PublicKey) -> AbortHandle {
        self.runtime.spawn(link::dial(link, key, false, self.shared.clone())).abort_handle()
    }

    pub(super) fn dial_invitation(&self, link: LinkId, invitation: &Invitation) -> AbortHandle {
        let key = invitation.identity().public_key();
        self.runtime.spawn(link::dial(link, key, true, self.shared.clone())).abort_handle()
    }
}

/// Returns when the owner has dropped its side of `invitations`, and the links have ended.
async fn run(
    link: LinkId,
    relays: &Relays,
    identity: &Identity,
    shared: &Arc<Shared>,
    invitations: watch::Receiver<Vec<Invitation>>,
) {
    let Some(endpoint) = relays.bind(identity).await else {
        let failed = LinkEvent::Relay(link, Err(RelayError::Unreachable));
        let _ = shared.reports.send(LinkReport::Event(failed)).await;
        return;
    };
    tokio::select! {
        () = watch_relay(link, &endpoint, relays, shared) => {}
        () = link::accept(&endpoint, shared) => {}
        () = lookup::answer_all(invitations, identity.public_key(), relays.ip) => {}
    }
    let _ = timeout(LINGER, shared.links.acquire_many(MOST_LINKS)).await;
    endpoint::close(&endpoint).await;
}

/// Settles on one relay, and then reports whenever it is lost or found again.
async fn watch_relay(link: LinkId, endpoint: &Endpoint, relays: &Relays, shared: &Shared) {
    let mut statuses = endpoint.home_relay_status();
    let (mut reported, mut last_connected) = (None, Instant::now());
    // With no choice to make, calls need not wait for the relay's answer.
    if let [only] = &relays.candidates[..] {
        shared.ready.send_replace(Some((endpoint.clone(), only.clone())));
    }
    loop {
        let home = statuses.get().into_iter().find(|status| status.is_connected());
        let outcome = match home.and_then(|home| relays.at(home.url())) {
            Some(relay) => {
                last_connected = Instant::now();
                if shared.ready.borrow().is_none() {
                    relays.keep_only(endpoint, relay).await;
                    shared.ready.send_replace(Some((endpoint.clone(), relay.clone())));
                }
                Some(Ok(relay.clone()))
            }
            None if relays.met_a_stranger() => Some(Err(RelayError::OtherIdentity)),
            None => (last_connected.elapsed() > RELAY_TIMEOUT).then_some(Err(RelayError::Unreachable)),
        };
        if let Some(outcome) = outcome.filter(|outcome| reported.as_ref() != Some(outcome)) {
            reported = Some(outcome.clone());
            let _ = shared.reports.send(LinkReport::Event(LinkEvent::Relay(link, outcome))).await;
        }
        if let Ok(Err(_)) = timeout(CHECK_INTERVAL, statuses.updated()).await {
            return;
        }
    }
}
