//! What a guest keeps of its server's seals, to bring the room to another server.

use std::collections::VecDeque;

use super::timeline::Timeline;
use crate::core::state::Snapshot;
use crate::limits::KEYFRAMES_KEPT;
use crate::session::node_state::NodeState;
use crate::wire::checkpoint::{Checkpoint, Context, Seal};
use crate::wire::ticket::SignedTicket;
use crate::{Game, PublicKey, wire};

pub(super) struct Seals<G: Game> {
    /// For the server that seals.
    ticket: Option<SignedTicket>,
    /// The newest last, each with its state if that came with it.
    recent: VecDeque<(Seal, Context<G>, Option<Snapshot<G>>)>,
    /// An encoded checkpoint. It is kept until there is a newer one, in case the next server dies too.
    packed: Option<Vec<u8>>,
}

impl<G: Game> Default for Seals<G> {
    fn default() -> Self {
        Self { ticket: None, recent: VecDeque::new(), packed: None }
    }
}

impl<G: Game> Seals<G> {
    pub(super) fn trust(&mut self, ticket: SignedTicket) {
        self.ticket = Some(ticket);
    }

    pub(super) fn are_from(&self, server: PublicKey) -> bool {
        self.ticket.is_some_and(|ticket| ticket.claims.server == server)
    }

    pub(super) fn keep(&mut self, node: &NodeState<G>, seal: Seal, state: Option<Snapshot<G>>) {
        self.recent.extend(node.context().map(|context| (seal, context, state)));
        self.recent.drain(..self.recent.len().saturating_sub(KEYFRAMES_KEPT));
    }

    /// Makes a checkpoint of the newest seal that matches what this guest holds.
    pub(super) fn pack(&mut self, timeline: Option<&Timeline<G>>) {
        let Some(ticket) = self.ticket else { return };
        let newest = self.recent.drain(..).rev().find_map(|(seal, context, state)| {
            let state = state.or_else(|| Some(timeline?.keyframe(seal.tick?)?.snapshot()));
            let matches = seal.covers(ticket.claims.server, &context, state.as_ref());
            matches.then(|| wire::encode(&Checkpoint { ticket, seal, context, state }))
        });
        self.packed = newest.or(self.packed.take());
    }

    pub(super) fn carried(&self) -> Option<&[u8]> {
        self.packed.as_deref()
    }
}
