//! Joining by invitation, and telling of a host's.

use hairpin_netcode::{Invitation, Node, RelayStatus, Time};

use super::share::Sharing;
use super::{Session, node_config};
use crate::{Notice, RoomConfig};

/// What the room's owner was last told.
#[derive(Default, PartialEq)]
pub(super) struct Told {
    invitation: Option<Invitation>,
    status: RelayStatus,
}

impl Session {
    pub(crate) fn join_invited(config: RoomConfig, invitation: Invitation, seed: u64, now: Time) -> Self {
        let sharing = Sharing::new(&config);
        Self::new(Node::join_invited(node_config(&config, None), invitation, now), config, sharing, seed)
    }

    pub(super) fn tell_of_invitation(&mut self) {
        let node = &self.node;
        let now =
            Told { invitation: node.invitation().filter(|_| node.is_host()), status: node.relay_status() };
        if now == self.invitation_told {
            return;
        }
        match (&now.invitation, now.status) {
            (Some(invitation), _) if now.invitation != self.invitation_told.invitation => {
                self.notify(Notice::Invited(invitation.clone()))
            }
            (None, RelayStatus::Failed(error)) if node.is_host() && node.invitation_relay().is_none() => {
                self.notify(Notice::NotInvited(error))
            }
            _ => {}
        }
        (self.invitation_told, self.changed) = (now, true);
    }
}
