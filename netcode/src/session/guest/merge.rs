//! A guest's part in merging the two halves of a split room. The hosts decide which half joins the other.

use super::addresses::{addresses_of, as_seen_from};
use super::{ALONE_AFTER, Guest};
use crate::session::handshake::{Caller, refuse};
use crate::session::node_state::NodeState;
use crate::wire::messages::{Claim, Hello, Referral};
use crate::{Game, Refusal, Time};

impl<G: Game> Guest<G> {
    /// A host that has stepped down.
    pub(crate) fn referred(now: Time, to: Referral) -> Self {
        Self { referred_to: Some(to.epoch), has_stepped_down: true, ..Self::new(now, to.into()) }
    }

    /// Dials the host to which this guest's own has stepped down.
    pub(super) fn go_to(&mut self, node: &mut NodeState<G>, now: Time, mut to: Referral) {
        let (roster, teller) = (&node.roster, self.host.addresses.first().copied());
        to.address = as_seen_from(to.address, teller);
        // Where the old host reaches the new one may not be where this guest does.
        let listed = roster.by_key(to.key).map(|player| addresses_of(roster, node.me, player, teller));
        let search = self.lose_uplink(node, now);
        // A loop of referrals must not extend the search's time limit.
        let since = search.since;
        search.start_afresh(node, now);
        search.since = since;
        if to.key == node.config.key {
            // Two hosts have stepped down for each other, and there is none left.
            (search.host_gone, search.is_host_a_rival, self.referred_to) = (true, true, None);
        } else {
            search.postpone_turns(now);
            (self.host, self.referred_to) = (to.into(), Some(to.epoch));
            self.host.addresses.extend(listed.into_iter().flatten().filter(|listed| *listed != to.address));
        }
    }

    /// Where to send someone who dials this guest, believing that it is still the host.
    pub(super) fn referral_for(
        &self,
        node: &NodeState<G>,
        caller: Caller,
        hello: &Hello<G>,
    ) -> Option<Referral> {
        let roster = &node.roster;
        let is_known = roster.by_key(caller.key).is_some() || roster.access.former(caller.key).is_some();
        let current = self.search.is_none().then_some(roster.epoch);
        let epoch = match &hello.returning {
            _ if !self.has_stepped_down => None,
            Some(returning) if returning.room != roster.room || !is_known => None,
            Some(returning) => self.referred_to.or(current.filter(|epoch| *epoch != returning.epoch)),
            // A newcomer has been given the old address.
            None => self
                .referred_to
                .or(current)
                .filter(|_| !roster.access.is_banned(caller.key, caller.address.ip())),
        }?;
        Some(Referral { address: *self.host.addresses.first()?, key: self.host.key?, epoch })
    }

    /// Handles a successor's claim. If this guest has no host it dials back, which works because the claim has
    /// opened the successor's router.
    pub(crate) fn handle_claim(&mut self, node: &mut NodeState<G>, now: Time, caller: Caller, claim: Claim) {
        let roster = &node.roster;
        if claim.room != roster.room {
            return refuse(node, caller.link, Refusal::OtherRoom);
        }
        let successor = roster.guests().find(|guest| guest.key == caller.key && claim.epoch > roster.epoch);
        if let Some((search, successor)) = self.search.as_mut().zip(successor) {
            search.turn_to(now, successor.id, caller.address);
        }
        // A former member who came back just before the host went has their old place in line, which this guest has
        // not heard of.
        let has_returned = roster.by_key(caller.key).is_none() && roster.access.former(caller.key).is_some();
        let is_lost = roster.host.is_some()
            && self.search.as_ref().is_some_and(|search| now - search.since >= ALONE_AFTER);
        if has_returned && is_lost && claim.epoch > roster.epoch && self.host.key != Some(caller.key) {
            self.go_to(node, now, Referral { address: caller.address, key: caller.key, epoch: claim.epoch });
        }
        node.outbox.close(caller.link);
    }
}
