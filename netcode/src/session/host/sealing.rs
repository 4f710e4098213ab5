//! A server's signatures ("seals") on its room, the handing over of a room, and resuming one from a checkpoint.

use std::collections::BTreeMap;

use super::Host;
use super::peer::Peer;
use super::restore::Restoration;
use crate::core::state::Snapshot;
use crate::session::node_state::NodeState;
use crate::wire::checkpoint::{Context, Seal, fingerprint};
use crate::wire::messages::ToGuest;
use crate::wire::receipt::OwnObjects;
use crate::wire::ticket::SignedTicket;
use crate::{Game, Identity, PlayerId, PublicKey, State, Time};

pub(crate) struct CheckpointSigner {
    identity: Identity,
    serial: u32,
    /// The fingerprint of the context that was last sealed.
    sealed: Vec<u8>,
}

impl CheckpointSigner {
    pub(crate) fn new(identity: Identity) -> Self {
        Self { identity, serial: 0, sealed: Vec::new() }
    }

    /// Sends a seal of `state` to each guest in the match. With no state, seals the room for all if it has changed.
    pub(super) fn seal<G: Game>(
        &mut self,
        node: &mut NodeState<G>,
        peers: &mut BTreeMap<PlayerId, Peer<G>>,
        state: Option<&State<G>>,
    ) {
        let Some(context) = node.context().filter(|_| !peers.is_empty()) else { return };
        let context = fingerprint(&context);
        if std::mem::replace(&mut self.sealed, context.as_ref().to_vec()) == context.as_ref()
            && state.is_none()
        {
            return;
        }
        self.serial = self.serial.saturating_add(1);
        let seal = |state: Option<&State<G>>| {
            Seal::new(&self.identity, self.serial, &context, state.map(State::snapshot).as_ref())
        };
        let mut shared = None;
        for peer in peers.values_mut().filter(|peer| peer.feed.is_some() == state.is_some()) {
            let seal = match peer.feed.as_ref().and_then(|feed| feed.view.as_ref()).zip(state) {
                Some((view, state)) => seal(Some(&state.part(view.held.iter().copied()))),
                None => *shared.get_or_insert_with(|| seal(state)),
            };
            peer.tell(node, &ToGuest::Seal(seal));
        }
    }
}

impl<G: Game> Host<G> {
    /// The host of a room that another server had. Its guests are yet to be admitted.
    pub(crate) fn resume(
        node: &mut NodeState<G>,
        now: Time,
        context: Context<G>,
        state: Option<Snapshot<G>>,
    ) -> Self {
        let mut host = Self::new();
        host.missing = context.roster.guests().map(|guest| (guest.id, now)).collect();
        (node.roster, node.lobby) = (context.roster, Some(context.lobby));
        if let Some((id, setup)) = context.current {
            host.load(node, now, id, setup);
            host.restoration = state.as_ref().map(|_| Restoration::new(id, None));
            state.iter().for_each(|state| node.effects.resume(state.tick()));
            host.inherited = state;
        }
        host
    }

    /// Takes a player's objects as the last server sealed them, in case the state that was resumed lacks them.
    pub(crate) fn restore(&mut self, node: &NodeState<G>, key: PublicKey, own: &OwnObjects<G>) {
        if let Some((restoration, player)) = self.restoration.as_mut().zip(node.roster.by_key(key)) {
            restoration.offer(player.id, own);
        }
    }

    /// Sends each guest away with the room as it is now, and with their ticket if there is one.
    pub(crate) fn hand_over(&mut self, node: &mut NodeState<G>, tickets: &[SignedTicket]) {
        let is_scattered = tickets.iter().any(|ticket| ticket.claims.room.id != node.roster.room);
        self.parts.iter_mut().for_each(|parts| parts.disconnect(node, is_scattered));
        let (Some(checkpoint_signer), Some(context)) = (&self.checkpoint_signer, node.context()) else {
            return;
        };
        let state = || {
            self.authority.as_ref().map(|authority| authority.state().snapshot()).or(self.inherited.clone())
        };
        let seal =
            Seal::new(&checkpoint_signer.identity, Seal::LAST, &fingerprint(&context), state().as_ref());
        for (id, mut peer) in std::mem::take(&mut self.peers) {
            let key = node.roster.get(id).map(|player| player.key);
            let ticket = tickets.iter().find(|ticket| Some(ticket.claims.player) == key).copied();
            peer.tell_effects(node);
            peer.tell(node, &ToGuest::Relocate(ticket, Some((seal, state()))));
            node.outbox.close(peer.estimator.link);
        }
    }
}
