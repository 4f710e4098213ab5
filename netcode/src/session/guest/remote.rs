//! What a guest's server says of the room's other parts.

use super::Guest;
use crate::core::motion::Scale;
use crate::core::parts::EntryChange;
use crate::session::node_state::NodeState;
use crate::wire::dots::Dots;
use crate::wire::samples::{SampleAck, SamplePacket};
use crate::{Game, RemoteId, Tick, Time};

pub(super) fn take_entries<G: Game>(
    node: &mut NodeState<G>,
    is_fresh: bool,
    changes: Vec<(RemoteId, EntryChange)>,
) {
    if is_fresh {
        node.remote.clear();
    }
    changes.into_iter().for_each(|(id, change)| node.remote.apply(id, change));
    node.announce_remote_entries();
}

pub(super) fn take_dots<G: Game>(node: &mut NodeState<G>, now: Time, dots: &Dots) {
    for (id, place) in dots.places().unwrap_or_default() {
        id.0.try_into().into_iter().for_each(|id| node.remote.hear_dot(RemoteId(id), place, now));
    }
}

impl<G: Game> Guest<G> {
    pub(super) fn take_samples(&mut self, node: &mut NodeState<G>, now: Time, tick: Tick, bytes: &[u8]) {
        let horizon = node.current.as_ref().and_then(|current| current.game.as_ref()?.horizon());
        let (Ok(packet), Some(horizon), Some(uplink)) =
            (SamplePacket::read(bytes, tick), horizon, &mut self.uplink)
        else {
            return;
        };
        let drawn = self.play.as_ref().and_then(|play| play.drawn_tick(now)).filter(|_| !node.is_relay);
        let (remote, mut is_all_known) = (&mut node.remote, true);
        remote.places.scale = Some(Scale::new(&horizon, G::TICK_RATE));
        for (id, sample) in packet.samples {
            let Ok(id) = id.try_into().map(RemoteId) else { continue };
            match sample {
                Some(sample) => {
                    is_all_known &= remote.entry(id).is_some();
                    remote.hear_sample(id, sample, drawn.map(|drawn| (drawn, G::SNAP_DISTANCE)));
                }
                None => remote.drop_sample(id, now, tick.0.into()),
            }
        }
        remote.drop_stale_samples(now, tick.0.into());
        node.stats.most_remote_objects = node.stats.most_remote_objects.max(remote.places.near_count());
        // A sample can overtake its entry, and is then wanted again.
        if is_all_known {
            uplink.sample_ack = Some(SampleAck::after(uplink.sample_ack, packet.sequence));
        }
    }
}
