//! Merges the two halves of a room that an outage has split.
//!
//! A successor calls everyone who did not come with it, and says that it hosts the room. That opens its router to
//! them, and shows a guest who is still searching where to go. If the other end hosts too, the smaller half joins
//! the larger. A host checks the caller's numbers against its own, so one guest cannot claim a room.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use super::Host;
use crate::core::ids::Epoch;
use crate::limits::{MAX_FORMER_MEMBERS, MERGE_PATIENCE, PATIENCE_IN_MATCH};
use crate::session::handshake::{Caller, refuse};
use crate::session::node_state::NodeState;
use crate::wire::messages::{Claim, Referral, ToGuest, ToHost};
use crate::{Game, LinkEvent, LinkId, MatchId, Presence, PublicKey, Refusal, Time, wire};

/// Between two calls to someone who may still be searching, and to someone who can only be hosting by now.
const CALL_INTERVAL: Duration = Duration::from_secs(2);
const LATE_CALL_INTERVAL: Duration = Duration::from_secs(5);
/// By the time that a caller has been silent for this long, so have its voters, and the halves can be counted.
const SETTLED_AFTER: Duration = Duration::from_secs(2);

/// Someone who may be in another half of the room.
struct LostMember {
    since: Time,
    /// Empty if this host only waits for them to dial.
    addresses: Vec<SocketAddr>,
    next_call: Time,
}

#[derive(Default)]
pub(super) struct SplitRoom {
    lost: BTreeMap<PublicKey, LostMember>,
    calls: BTreeMap<LinkId, (PublicKey, SocketAddr)>,
    /// When each voter elected this host, and from where.
    voters: BTreeMap<PublicKey, (Time, SocketAddr)>,
    /// The host that this one replaced.
    pub(super) predecessor: Option<PublicKey>,
    /// The match that this player chose to go on with alone. No merge takes it from them.
    pub(super) alone_in: Option<MatchId>,
}

impl SplitRoom {
    pub(super) fn lose(&mut self, key: PublicKey, since: Time, addresses: Vec<SocketAddr>) {
        if !addresses.is_empty() || self.lost.len() < MAX_FORMER_MEMBERS {
            self.lost.entry(key).or_insert(LostMember { since, addresses, next_call: since });
        }
    }

    pub(super) fn note_voter(&mut self, caller: Caller, now: Time) {
        self.voters.insert(caller.key, (now, caller.address));
    }

    /// On a bad link a vote can be counted after it was taken back, and two guests can so elect each other. A voter
    /// who falls silent soon afterwards is therefore called, like someone who never came.
    pub(super) fn note_absence(&mut self, key: PublicKey, now: Time) {
        if let Some((since, address)) =
            self.voters.remove(&key).filter(|(since, _)| now - *since < PATIENCE_IN_MATCH)
        {
            self.lose(key, since, vec![address]);
        }
    }

    pub(super) fn forget(&mut self, key: PublicKey) {
        self.lost.remove(&key);
    }

    pub(super) fn owns(&self, link: LinkId) -> bool {
        self.calls.contains_key(&link)
    }

    pub(super) fn disconnect<G: Game>(&mut self, node: &mut NodeState<G>) {
        std::mem::take(&mut self.calls).into_keys().for_each(|link| node.outbox.close(link));
    }

    pub(super) fn dial_lost_members<G: Game>(&mut self, node: &mut NodeState<G>, now: Time) {
        self.lost.retain(|_, lost| now - lost.since < MERGE_PATIENCE);
        for (link, _) in self
            .calls
            .extract_if(.., |_, (key, _)| self.lost.get(key).is_none_or(|lost| now >= lost.next_call))
        {
            node.outbox.close(link);
        }
        for (key, lost) in self.lost.iter_mut().filter(|(_, lost)| now >= lost.next_call) {
            let may_be_searching = now - lost.since < PATIENCE_IN_MATCH;
            lost.next_call = now + if may_be_searching { CALL_INTERVAL } else { LATE_CALL_INTERVAL };
            let call = |address: &SocketAddr| (node.outbox.dial_player(*address, *key), (*key, *address));
            self.calls.extend(lost.addresses.iter().map(call));
        }
    }

    /// Whether this half may join the other. During a match it may only if the other half is running the same match.
    fn may_leave<G: Game>(&self, node: &NodeState<G>, other: &Claim) -> bool {
        node.match_id().is_none_or(|own| Some(own) == other.current_match && Some(own) != self.alone_in)
    }
}

fn own_claim<G: Game>(node: &NodeState<G>) -> Claim {
    let roster = &node.roster;
    let present = roster.members().filter(|player| player.presence == Presence::Here).count();
    Claim { room: roster.room, epoch: roster.epoch, present: present as u16, current_match: node.match_id() }
}

/// The larger half stays, or else the older.
fn rank(present: u16, epoch: Epoch, key: PublicKey) -> impl Ord {
    (present, Reverse(epoch), key)
}

impl<G: Game> Host<G> {
    /// How long each absent or lost member has been silent.
    fn absences(&self, node: &NodeState<G>, now: Time) -> BTreeMap<PublicKey, Duration> {
        let absent = node.roster.guests().filter(|guest| guest.presence != Presence::Here);
        let absent = absent.filter_map(|guest| Some((guest.key, self.silence_of(guest.id, now)?)));
        self.split.lost.iter().map(|(key, lost)| (*key, now - lost.since)).chain(absent).collect()
    }

    /// Takes another host's call. Returns where to go, if this one has stepped down.
    pub(crate) fn handle_claim(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        caller: Caller,
        claim: Claim,
    ) -> Option<Referral> {
        if claim.room != node.roster.room || node.roster.host.is_none() {
            refuse(node, caller.link, Refusal::OtherRoom);
            return None;
        }
        // The heir's own word may have been lost with its link.
        if let Some(referral) = self.complete_hand_over(node, caller.key) {
            node.outbox.close(caller.link);
            return Some(referral);
        }
        let (own, absences) = (own_claim(node), self.absences(node, now));
        let Some(&away) = absences.get(&caller.key) else {
            node.outbox.close(caller.link);
            return None;
        };
        let went_with_it =
            absences.values().filter(|other| other.abs_diff(away) <= PATIENCE_IN_MATCH).count();
        let theirs = rank(claim.present.min(went_with_it as u16), claim.epoch, caller.key);
        let is_outranked = theirs > rank(own.present, own.epoch, node.config.key);
        if !is_outranked && away >= SETTLED_AFTER {
            node.outbox.message(caller.link, &ToGuest::<G>::Outranked(own));
        }
        node.outbox.close(caller.link);
        let referral = Referral { address: caller.address, key: caller.key, epoch: claim.epoch };
        (is_outranked && self.split.may_leave(node, &claim)).then(|| self.step_down(node, referral))
    }

    /// Handles an event on a link that this host dialled to a lost member. Returns the new host, if this one has
    /// stepped down.
    pub(super) fn handle_callee(&mut self, node: &mut NodeState<G>, event: LinkEvent) -> Option<Referral> {
        let link = event.link();
        let (key, address) = *self.split.calls.get(&link)?;
        let answer = match event {
            LinkEvent::Opened(_, _, proved) if proved == key => {
                let (version, claim) = (node.version(), own_claim(node));
                node.outbox.message(link, &ToHost::<G>::Version(version));
                node.outbox.message(link, &ToHost::<G>::Claim(claim));
                return None;
            }
            LinkEvent::Message(_, bytes) => wire::decode::<ToGuest<G>>(&bytes).ok(),
            _ => None,
        };
        self.split.calls.remove(&link);
        node.outbox.close(link);
        match answer? {
            ToGuest::Outranked(other) => {
                let own = own_claim(node);
                // With newcomers, each half can count itself the larger. Between matches the older one stays.
                let is_older = self.split.predecessor == Some(key);
                let is_smaller = own.present <= other.present
                    && (is_older || usize::from(own.present) <= self.split.lost.len());
                let yields = is_smaller || is_older && own.current_match.is_none();
                let referral = Referral { address, key, epoch: other.epoch };
                (yields && self.split.may_leave(node, &other)).then(|| self.step_down(node, referral))
            }
            _ => {
                // They have gone on to another room, or another release.
                self.split.forget(key);
                None
            }
        }
    }

    pub(super) fn step_down(&mut self, node: &mut NodeState<G>, to: Referral) -> Referral {
        self.close_all(node, &ToGuest::Merged(to));
        let listed = node.roster.by_key(to.key).map(|player| player.id);
        let former = node.roster.access.former(to.key).map(|former| former.id);
        // No player has the default id. The welcome brings the real roster.
        node.roster.host = Some(listed.or(former).unwrap_or_default());
        to
    }
}
