//! Stands in for `by_key` without the `invitations` feature.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::connection::LinkReport;
use super::listener::LinkLimit;
use crate::{Identity, Invitation, LinkId, PublicKey, Relay, RelayError};

pub(super) struct RelayClient {
    pub(super) link: LinkId,
    never: std::convert::Infallible,
}

impl RelayClient {
    pub(super) fn start(
        _: LinkId,
        _: Vec<Relay>,
        _: (&Identity, Option<IpAddr>),
        _: Arc<LinkLimit>,
        _: mpsc::Sender<LinkReport>,
    ) -> Result<Self, RelayError> {
        tracing::error!("a relay needs the `invitations` feature of hairpin-netcode");
        Err(RelayError::Unreachable)
    }

    pub(super) fn answer(&self, _: Vec<Invitation>) {
        match self.never {}
    }

    pub(super) fn dial_key(&self, _: LinkId, _: PublicKey) -> AbortHandle {
        match self.never {}
    }

    pub(super) fn dial_invitation(&self, _: LinkId, _: &Invitation) -> AbortHandle {
        match self.never {}
    }
}
