//! Becoming the host of a room that had another, and giving the room up to a successor.

use std::net::SocketAddr;
use std::time::Duration;

use super::Host;
use super::authority::Authority;
use crate::door::Caller;
use crate::identity::random_bytes;
use crate::ids::Epoch;
use crate::member::Member;
use crate::online::RoomCode;
use crate::wire::messages::{Hello, ToGuest, ToHost};
use crate::{Event, Game, LinkId, PlayerId, Presence, PublicKey, RoomId, State, Time};

/// Before the first tick under a new host, for its voters to get the state and send inputs.
const RESUME_PAUSE: Duration = Duration::from_millis(150);
/// Between two calls to a host that may not know that it was replaced.
const HERALD_INTERVAL: Duration = Duration::from_secs(2);

/// What a guest brings to its promotion.
pub(crate) struct Takeover<G: Game> {
    /// The newest confirmed state that it or a voter held, if a match had begun.
    pub(crate) state: Option<State<G>>,
    pub(crate) voters: Vec<(Caller, Hello<G>)>,
    /// Where the old host may still be running. Empty if it said goodbye.
    pub(crate) old_host: Vec<SocketAddr>,
    pub(crate) round_trip: Duration,
}

/// Tells the old host, for as long as it is missing, that it has been replaced.
pub(super) struct Herald {
    player: PlayerId,
    addresses: Vec<SocketAddr>,
    calls: Vec<LinkId>,
    next_call: Time,
}

impl<G: Game> Host<G> {
    pub(crate) fn take_over(member: &mut Member<G>, now: Time, me: PlayerId, takeover: Takeover<G>) -> Self {
        let roster = &mut member.roster;
        // Adding the rank keeps two guests that both believe they have won from sharing an epoch.
        let rank = roster.guests().take_while(|guest| guest.id != me).count() as u32;
        roster.epoch = Epoch(roster.epoch.0.saturating_add(1 + rank));
        let old_host = roster.host.replace(me);
        roster.set_presence(me, Presence::Here);
        match roster.locked_after {
            None => member.set_password(String::new()),
            Some(earlier) if me > earlier => {}
            // It was never told the password, and the room must not fall open.
            Some(_) => {
                member.set_password(RoomCode::from_random(u64::from_le_bytes(random_bytes())).to_string())
            }
        }
        member.pings.remove(&me);
        member.stats.host_changes += 1;
        member.events.push_back(Event::HostChanged(me));

        let mut host = Self::new();
        host.missing = member.roster.guests().map(|guest| (guest.id, now)).collect();
        match takeover.state {
            Some(state) => {
                host.authority = Some(Authority::new(state, now, RESUME_PAUSE + 2 * takeover.round_trip));
            }
            None => host.cancel(member),
        }
        match old_host {
            Some(player) if takeover.old_host.is_empty() => host.dismiss(member, player, None),
            Some(player) => {
                host.herald =
                    Some(Herald { player, addresses: takeover.old_host, calls: vec![], next_call: now });
            }
            None => {}
        }
        member.announce_players();
        for (caller, hello) in takeover.voters {
            host.admit(member, now, caller, hello);
        }
        host
    }

    pub(super) fn call_old_host(&mut self, member: &mut Member<G>, now: Time) {
        let Some(herald) = self.herald.as_mut().filter(|herald| now >= herald.next_call) else { return };
        herald.calls.drain(..).for_each(|link| member.outbox.close(link));
        if self.missing.contains_key(&herald.player) {
            herald.calls = herald.addresses.iter().map(|address| member.outbox.dial(*address)).collect();
            herald.next_call = now + HERALD_INTERVAL;
        } else {
            self.herald = None;
        }
    }

    pub(super) fn dial_answered(&mut self, member: &mut Member<G>, link: LinkId, key: PublicKey) {
        let old_host = self.herald.as_ref().and_then(|herald| member.roster.get(herald.player));
        if old_host.is_some_and(|player| player.key == key) {
            let version = member.version();
            member.outbox.message(link, &ToHost::<G>::Version(version));
            member.outbox.message(link, &ToHost::<G>::Superseded(member.roster.room, member.roster.epoch));
        }
        member.outbox.close(link);
    }

    /// Steps down, and returns for whom, if a member claims a higher epoch and most guests have indeed gone.
    pub(crate) fn superseded(
        &mut self,
        member: &mut Member<G>,
        by: PublicKey,
        room: RoomId,
        epoch: Epoch,
    ) -> Option<PlayerId> {
        let roster = &member.roster;
        let successor = roster.guests().find(|guest| guest.key == by && guest.presence != Presence::Here)?.id;
        let still_here = roster.guests().filter(|guest| guest.presence == Presence::Here).count();
        let deserted = 2 * still_here < roster.guests().count();
        if roster.host.is_none() || room != roster.room || epoch <= roster.epoch || !deserted {
            return None;
        }
        self.close_all(member, &ToGuest::Moved(successor));
        Some(successor)
    }

    pub(crate) fn close_all(&mut self, member: &mut Member<G>, last_word: &ToGuest<G>) {
        for mut peer in std::mem::take(&mut self.peers).into_values() {
            peer.tell(member, last_word);
            member.outbox.close(peer.path.link);
        }
        for link in self.herald.take().into_iter().flat_map(|herald| herald.calls) {
            member.outbox.close(link);
        }
    }
}
