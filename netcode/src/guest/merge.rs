//! A guest's part in making one room of two. The hosts decide which half goes.

use super::Guest;
use super::addresses::as_seen_from;
use crate::door::{Caller, refuse};
use crate::member::Member;
use crate::wire::messages::{Claim, Hello, Referral};
use crate::{Game, Refusal, Time};

impl<G: Game> Guest<G> {
    /// A host that has stepped down.
    pub(crate) fn referred(now: Time, to: Referral) -> Self {
        Self { referred_to: Some(to.epoch), has_stepped_down: true, ..Self::new(now, to.into()) }
    }

    /// Calls the host that this guest's own has made way for.
    pub(super) fn go_to(&mut self, member: &mut Member<G>, now: Time, mut to: Referral) {
        to.address = as_seen_from(to.address, self.host.addresses.first().copied());
        let search = self.lose_uplink(member, now);
        // Being sent round and round must not put off the end of the search.
        let since = search.since;
        search.start_afresh(member, now);
        search.since = since;
        if to.key == member.config.key {
            // Two hosts have stepped down for each other, and there is none left.
            (search.host_gone, self.referred_to) = (true, None);
        } else {
            search.postpone_turns(now);
            (self.host, self.referred_to) = (to.into(), Some(to.epoch));
        }
    }

    /// Where to send a member who takes this guest for the host that it was.
    pub(super) fn referral_for(
        &self,
        member: &Member<G>,
        caller: Caller,
        hello: &Hello<G>,
    ) -> Option<Referral> {
        let roster = &member.roster;
        let returning =
            hello.returning.as_ref().filter(|it| self.has_stepped_down && it.room == roster.room)?;
        let is_known = roster.by_key(caller.key).is_some() || roster.access.former(caller.key).is_some();
        let is_elsewhere = self.search.is_none() && returning.epoch != roster.epoch;
        let epoch = self.referred_to.or(is_elsewhere.then_some(roster.epoch)).filter(|_| is_known)?;
        Some(Referral { address: *self.host.addresses.first()?, key: self.host.key?, epoch })
    }

    /// Takes a successor's call. If this guest has no host, it calls back, through the router that is now open.
    pub(crate) fn hear_claim(&mut self, member: &mut Member<G>, now: Time, caller: Caller, claim: Claim) {
        let roster = &member.roster;
        if claim.room != roster.room {
            return refuse(member, caller.link, Refusal::OtherRoom);
        }
        let successor = roster.guests().find(|guest| guest.key == caller.key && claim.epoch > roster.epoch);
        if let Some((search, successor)) = self.search.as_mut().zip(successor) {
            search.turn_to(now, successor.id, caller.address);
        }
        member.outbox.close(caller.link);
    }
}
