//! Hands the room to a guest, and stays in it.
//!
//! First this host and every guest whom it hears must open a link to that guest, the heir, so that nobody is left
//! behind. Then the heir takes over as if it had been elected. This host steps down only once it knows that.

use std::collections::BTreeMap;

use super::Host;
use crate::limits::HAND_OVER_TIMEOUT;
use crate::session::guest::calls_to;
use crate::session::node_state::NodeState;
use crate::session::probe::Probe;
use crate::wire::messages::{Referral, ToGuest};
use crate::{Event, Game, HandOverError, LinkId, PlayerId, Presence, PublicKey, Time};

pub(super) struct HandOver {
    heir: PlayerId,
    pub(super) probe: Probe,
    /// The links of the guests who have been asked to call the heir, and whether each has got through.
    asked: BTreeMap<LinkId, bool>,
    /// Set once the heir has been told to take over.
    referral: Option<Referral>,
    deadline: Time,
}

impl<G: Game> Host<G> {
    pub(super) fn begin_hand_over(
        &mut self,
        node: &NodeState<G>,
        now: Time,
        heir: PlayerId,
    ) -> Result<(), HandOverError> {
        let roster = &node.roster;
        let guest = roster.guests().find(|guest| guest.id == heir).ok_or(HandOverError::NoSuchGuest)?;
        if roster.host.is_none() {
            Err(HandOverError::Dedicated)
        } else if node.current.is_some() {
            Err(HandOverError::InMatch)
        } else if self.hand_over.is_some() {
            Err(HandOverError::UnderWay)
        } else {
            self.hand_over = Some(HandOver {
                heir,
                probe: Probe::new(now, Some(guest.key), calls_to(roster, node.me, guest, None)),
                asked: BTreeMap::new(),
                referral: None,
                deadline: now + HAND_OVER_TIMEOUT,
            });
            Ok(())
        }
    }

    /// The heir has been told to take over, so whatever this host changed now would be lost.
    pub(crate) fn is_stepping_down(&self) -> bool {
        self.hand_over.as_ref().is_some_and(|hand_over| hand_over.referral.is_some())
    }

    pub(super) fn update_hand_over(&mut self, node: &mut NodeState<G>, now: Time) {
        let Some(hand_over) = &mut self.hand_over else { return };
        hand_over.probe.update(&mut node.outbox, now);
        let heir = hand_over.heir;
        let key = node.roster.guests().find(|guest| guest.id == heir).map(|guest| guest.key);
        let Some(key) = key.filter(|_| now < hand_over.deadline && node.current.is_none()) else {
            hand_over.probe.disconnect(&mut node.outbox);
            self.hand_over = None;
            return node.events.push_back(Event::HandOverFailed(heir));
        };
        // A claim on its way to the heir would have it step down again as soon as it had taken over.
        self.split.forget(key);
        if hand_over.referral.is_some() {
            return;
        }

        let mut is_ready = true;
        for (id, peer) in &mut self.peers {
            let has_reached = *hand_over.asked.entry(peer.estimator.link).or_insert_with(|| {
                peer.tell(node, &ToGuest::Reach(heir));
                false
            });
            let is_heard = node.roster.get(*id).is_some_and(|guest| guest.presence == Presence::Here);
            is_ready &= if *id == heir { is_heard && has_reached } else { !is_heard || has_reached };
        }
        if let Some((address, peer)) = hand_over.probe.reached.zip(self.peers.get_mut(&heir))
            && is_ready
        {
            peer.tell(node, &ToGuest::TakeOver);
            hand_over.referral = Some(Referral { address, key, epoch: node.roster.epoch_under(heir) });
            hand_over.deadline = now + HAND_OVER_TIMEOUT;
        }
    }

    /// The guest on `link` has opened a link to `player`.
    pub(super) fn note_reach(&mut self, link: LinkId, player: PlayerId) {
        let hand_over = self.hand_over.as_mut().filter(|hand_over| hand_over.heir == player);
        if let Some(has_reached) = hand_over.and_then(|hand_over| hand_over.asked.get_mut(&link)) {
            *has_reached = true;
        }
    }

    /// The player with `key` says that it hosts the room. Returns where to go, if it was told to.
    pub(super) fn complete_hand_over(&mut self, node: &mut NodeState<G>, key: PublicKey) -> Option<Referral> {
        let referral = self.hand_over.as_ref()?.referral.filter(|referral| referral.key == key)?;
        Some(self.step_down(node, referral))
    }
}
