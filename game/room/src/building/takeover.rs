//! A new host's first job: to find the track that has got furthest, since the old host's last batches reached only some.

use std::collections::BTreeMap;
use std::time::Duration;

use hairpin_netcode::{Node, Player, PlayerId, Presence, Time, from_bytes};

use super::confirmed::Confirmed;
use super::host::{Follower, TrackLost};
use super::message::{ToGuest, ToHost};
use super::replica::Replica;
use super::rules;
use super::stream::Frame;
use crate::game::Hairpin;

/// How long it waits for the guests to say what they have, and how long if it has no track itself.
const ROLL_CALL: Duration = Duration::from_secs(3);
const ROLL_CALL_WITH_NOTHING: Duration = Duration::from_secs(20);
/// How long it waits for a guest's next piece, and for all guests' tracks while it has one to go on with.
const PIECE_PATIENCE: Duration = Duration::from_secs(8);
const FETCH_PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Takeover {
    since: Time,
    old_host: Option<PlayerId>,
    fetch: Option<Fetch>,
    tried: Vec<PlayerId>,
}

struct Fetch {
    from: PlayerId,
    stream: u64,
    /// How many pieces had come when the last did.
    pieces: u64,
    heard: Time,
}

impl Takeover {
    pub(super) fn new(old_host: Option<PlayerId>, now: Time) -> Self {
        Self { since: now, old_host, fetch: None, tried: Vec::new() }
    }

    /// Returns whether it is over, with the track to go on from in `replica`.
    pub(super) fn update(
        &mut self,
        replica: &mut Replica,
        node: &Node<Hairpin>,
        mut followers: BTreeMap<PlayerId, &mut Follower>,
        now: Time,
    ) -> Result<bool, TrackLost> {
        let waited = now - self.since;
        if replica.confirmed.is_some() && waited > FETCH_PATIENCE {
            return Ok(true);
        }
        if let Some(fetch) = &mut self.fetch {
            let follower =
                followers.get_mut(&fetch.from).filter(|follower| follower.stream.id == fetch.stream);
            if follower.is_some_and(|follower| fetch.goes_on(replica, follower, now)) {
                return Ok(false);
            }
            self.fetch = None;
        }
        // An old host who has handed the room over is still here, and has most.
        let is_awaited = |player: &Player<_>| {
            let is_lost = Some(player.id) == self.old_host && player.presence != Presence::Here;
            Some(player.id) != node.me() && !is_lost && !followers.contains_key(&player.id)
        };
        let is_anyone_awaited = node.players().any(is_awaited);
        if is_anyone_awaited && waited < ROLL_CALL {
            return Ok(false);
        }

        // Someone who may not edit could change the track this way, so they are asked only if there is no other.
        let (own, editors) =
            (replica.confirmed.as_mut().map(|own| own.version().batches), rules::editors(node));
        let is_further = |(id, follower): &(PlayerId, &mut Follower)| {
            !self.tried.contains(id)
                && follower.has.map(|has| has.batches) > own
                && (own.is_none() || editors.contains(id))
        };
        let rank = |(id, follower): &(PlayerId, &mut Follower)| {
            (editors.contains(id), follower.has.map(|has| has.batches))
        };
        match followers.into_iter().filter(is_further).max_by_key(rank) {
            Some((from, follower)) => {
                follower.stream.push(Frame::new(&ToGuest::Fetch));
                self.fetch = Some(Fetch { from, stream: follower.stream.id, pieces: 0, heard: now });
                self.tried.push(from);
                Ok(false)
            }
            None if own.is_some() => Ok(true),
            None if is_anyone_awaited && waited < ROLL_CALL_WITH_NOTHING => Ok(false),
            None => Err(TrackLost),
        }
    }
}

impl Fetch {
    /// False once the track has come, or will not.
    fn goes_on(&mut self, replica: &mut Replica, follower: &mut Follower, now: Time) -> bool {
        if std::mem::replace(&mut self.pieces, follower.stream.pieces_received()) < self.pieces {
            self.heard = now;
        }
        match follower.stream.next_frame() {
            Ok(None) => return now - self.heard < PIECE_PATIENCE,
            Ok(Some(frame)) => {
                if let Some(ToHost::Track(packed)) = from_bytes(&frame)
                    && let Some(mut confirmed) = Confirmed::unpack(&packed)
                    && Some(confirmed.version()) == follower.has
                {
                    replica.replace(confirmed);
                }
            }
            Err(_) => {}
        }
        false
    }
}
