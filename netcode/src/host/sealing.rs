//! A dedicated room signs itself for its guests, is handed over, and goes on from what they bring.

use std::collections::BTreeMap;

use super::Host;
use super::peer::Peer;
use super::restore::Restoration;
use crate::checkpoint::{Context, Seal, fingerprint};
use crate::member::Member;
use crate::online::ticket::SignedTicket;
use crate::receipt::OwnObjects;
use crate::state::Snapshot;
use crate::wire::messages::ToGuest;
use crate::{Game, Identity, PlayerId, PublicKey, State, Time};

pub(crate) struct Notary {
    identity: Identity,
    serial: u32,
    /// Of the context that was last sealed between matches.
    sealed: Vec<u8>,
}

impl Notary {
    pub(crate) fn new(identity: Identity) -> Self {
        Self { identity, serial: 0, sealed: Vec::new() }
    }

    /// Seals `state` for each guest who is fed it. With none, seals the room for all if it has changed.
    pub(super) fn seal<G: Game>(
        &mut self,
        member: &mut Member<G>,
        peers: &mut BTreeMap<PlayerId, Peer<G>>,
        state: Option<&State<G>>,
    ) {
        let Some(context) = Context::of(member).filter(|_| !peers.is_empty()) else { return };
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
            peer.tell(member, &ToGuest::Seal(seal));
        }
    }
}

impl<G: Game> Host<G> {
    /// The host of a room that another server had. Its guests are yet to be admitted.
    pub(crate) fn resume(
        member: &mut Member<G>,
        now: Time,
        context: Context<G>,
        state: Option<Snapshot<G>>,
    ) -> Self {
        let mut host = Self::new();
        host.missing = context.roster.guests().map(|guest| (guest.id, now)).collect();
        (member.roster, member.lobby) = (context.roster, Some(context.lobby));
        if let Some((id, setup)) = context.current {
            host.load(member, now, id, setup);
            host.restoration = state.as_ref().map(|_| Restoration::new(id, None));
            host.inherited = state;
        }
        host
    }

    /// Takes a player's objects as the last server sealed them, in case the state that was resumed lacks them.
    pub(crate) fn restore(&mut self, member: &Member<G>, key: PublicKey, own: &OwnObjects<G>) {
        if let Some((restoration, player)) = self.restoration.as_mut().zip(member.roster.by_key(key)) {
            restoration.offer(player.id, own);
        }
    }

    /// Sends each guest away with the room as it is now, and with their ticket if there is one.
    pub(crate) fn hand_over(&mut self, member: &mut Member<G>, tickets: &[SignedTicket]) {
        let (Some(notary), Some(context)) = (&self.notary, Context::of(member)) else { return };
        let state = || {
            self.authority.as_ref().map(|authority| authority.state().snapshot()).or(self.inherited.clone())
        };
        let seal = Seal::new(&notary.identity, Seal::LAST, &fingerprint(&context), state().as_ref());
        for (id, mut peer) in std::mem::take(&mut self.peers) {
            let key = member.roster.get(id).map(|player| player.key);
            let ticket = tickets.iter().find(|ticket| Some(ticket.claims.player) == key).copied();
            peer.tell(member, &ToGuest::Relocate(ticket, Some((seal, state()))));
            member.outbox.close(peer.path.link);
        }
    }
}
