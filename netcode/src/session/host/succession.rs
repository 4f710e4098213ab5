//! Becoming the host of a room that had another.

use std::net::SocketAddr;
use std::time::Duration;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Host;
use super::restore::Restoration;
use crate::core::access::PasswordHash;
use crate::session::handshake::Caller;
use crate::session::node_state::NodeState;
use crate::session::tick_log::TickLog;
use crate::wire::messages::Hello;
use crate::{Event, Game, MatchId, PlayerId, Presence, PublicKey, State, Time};

/// Before the first tick under a new host, for its voters to get the state and send inputs.
const RESUME_PAUSE: Duration = Duration::from_millis(150);

/// What a guest brings to its promotion.
pub(crate) struct Takeover<G: Game> {
    /// The confirmed state to go on from, if a match had begun, and the ticks that led to it.
    pub(crate) state: Option<(State<G>, TickLog)>,
    pub(crate) restoration: Option<Restoration<G>>,
    pub(crate) voters: Vec<(Caller, Hello<G>)>,
    /// Where each of the other members may be. A host that said goodbye is not among them.
    pub(crate) others: Vec<(PublicKey, Vec<SocketAddr>)>,
    /// Nobody elected it: its player chose to go on.
    pub(crate) is_alone: bool,
    pub(crate) round_trip: Duration,
}

impl<G: Game> Host<G> {
    pub(crate) fn take_over(node: &mut NodeState<G>, now: Time, me: PlayerId, takeover: Takeover<G>) -> Self {
        let roster = &mut node.roster;
        roster.epoch = roster.epoch_under(me);
        // Two halves of a room must not give one id to two matches.
        roster.last_match = MatchId(xxh3_64_with_seed(&node.config.key.0, roster.epoch.0.into()) as u32);
        let old_host = roster.host.replace(me).and_then(|id| Some((id, roster.get(id)?.key)));
        roster.set_presence(me, Presence::Here);
        roster.get_mut(me).into_iter().for_each(|player| player.path = None);
        // The password that it gave may have been changed since. The hash then does the checking.
        if PasswordHash::of(&node.config.password, roster.room) != roster.access.password() {
            node.config.password.clear();
        }
        node.pings.remove(&me);
        node.pending_messages.send_again();
        node.stats.host_changes += 1;
        node.events.push_back(Event::HostChanged(me));

        let mut host = Self::of_a_player(node);
        host.missing = node.roster.guests().map(|guest| (guest.id, now)).collect();
        host.split.predecessor = old_host.map(|(_, key)| key);
        host.split.alone_in = node.match_id().filter(|_| takeover.is_alone);
        host.restoration = takeover.restoration;
        if let Some((id, _)) = old_host.filter(|(_, key)| takeover.others.iter().all(|other| other.0 != *key))
        {
            host.dismiss(node, id, None);
        }
        takeover.others.into_iter().for_each(|(key, addresses)| host.split.lose(key, now, addresses));
        match takeover.state {
            Some((state, log)) => {
                for (caller, hello) in &takeover.voters {
                    host.take_receipts(node, caller.key, hello, state.tick());
                }
                host.begin(node, state, now, RESUME_PAUSE + 2 * takeover.round_trip);
                if let Some(authority) = &mut host.authority {
                    authority.log = log;
                }
            }
            None => host.cancel(node),
        }
        node.announce_players();
        for (caller, hello) in takeover.voters {
            host.split.note_voter(caller, now);
            host.admit(node, now, caller, hello);
        }
        host
    }
}
