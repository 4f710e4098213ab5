//! The players of a room that is on its way to this server, and the newest checkpoint that any has brought.

use std::cmp::Ordering;
use std::time::Duration;

use crate::core::ids::Epoch;
use crate::session::handshake::Caller;
use crate::wire::checkpoint::Checkpoint;
use crate::wire::messages::Hello;
use crate::wire::receipt::OwnObjects;
use crate::wire::ticket::RoomInfo;
use crate::{Game, Presence, PublicKey, Time};

/// A majority waits this long for the rest, one of whom may hold a newer seal, or objects that no other does.
const GRACE: Duration = Duration::from_millis(300);
/// Fewer wait this long. So one guest cannot turn a match back by being first with an old seal.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct PendingRestore<G: Game> {
    pub(super) info: RoomInfo,
    pub(super) callers: Vec<(Caller, Hello<G>)>,
    pub(super) newest: Option<Checkpoint<G>>,
    /// From each checkpoint, since with a horizon the newest may not hold them.
    pub(super) own_objects: Vec<(PublicKey, OwnObjects<G>)>,
    ends: Time,
}

impl<G: Game> PendingRestore<G> {
    pub(super) fn new(info: RoomInfo, now: Time) -> Self {
        // A new room has nothing to wait for.
        let ends = if info.epoch == Epoch(0) { now } else { now + PATIENCE };
        Self { info, callers: Vec::new(), newest: None, own_objects: Vec::new(), ends }
    }

    pub(super) fn len(&self) -> usize {
        self.callers.len()
    }

    /// `checkpoint` is genuine.
    pub(super) fn add(
        &mut self,
        now: Time,
        caller: Caller,
        hello: Hello<G>,
        checkpoint: Option<Checkpoint<G>>,
    ) {
        self.callers.push((caller, hello));
        let own = checkpoint.as_ref().and_then(|checkpoint| checkpoint.own_objects(caller.key));
        self.own_objects.extend(own.map(|own| (caller.key, own)));
        match (&mut self.newest, checkpoint) {
            (Some(newest), Some(other)) => match other.recency().cmp(&newest.recency()) {
                Ordering::Greater => *newest = other,
                Ordering::Equal => newest
                    .state
                    .as_mut()
                    .zip(other.state)
                    .into_iter()
                    .for_each(|(own, other)| own.merge(other)),
                Ordering::Less => {}
            },
            (newest @ None, other) => *newest = other,
            (Some(_), None) => {}
        }
        let Some(roster) = self.newest.as_ref().map(|newest| &newest.context.roster) else { return };
        let awaited = || roster.members().filter(|player| player.presence == Presence::Here);
        let here = awaited()
            .filter(|player| self.callers.iter().any(|(caller, _)| caller.key == player.key))
            .count();
        // A single player could bring an old seal from when they were alone in the room, so one is not enough.
        if here == awaited().count()
            && (here > 1 || self.newest.as_ref().is_some_and(Checkpoint::is_handover))
        {
            self.ends = now;
        } else if 2 * here > awaited().count() {
            self.ends = self.ends.min(now + GRACE);
        }
    }

    pub(super) fn is_complete(&self, now: Time) -> bool {
        now >= self.ends
    }
}
