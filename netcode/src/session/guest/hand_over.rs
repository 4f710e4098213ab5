//! A guest's part when its host hands the room to a player: showing that it can follow, or taking over.

use super::Guest;
use super::addresses::calls_to;
use crate::session::node_state::NodeState;
use crate::session::probe::Probe;
use crate::wire::messages::ToHost;
use crate::{Game, PlayerId, Time};

impl<G: Game> Guest<G> {
    /// Calls the heir. The heir itself calls everyone, which opens its router to their calls.
    pub(super) fn reach(&mut self, node: &mut NodeState<G>, now: Time, heir: PlayerId) {
        self.end_probe(node);
        let (roster, host) = (&node.roster, self.host.addresses.first().copied());
        let addresses = |player| calls_to(roster, node.me, player, host);
        if node.me == Some(heir) {
            let others = roster.guests().filter(|guest| guest.id != heir).flat_map(addresses);
            self.probe = Some((heir, Probe::new(now, None, others.collect())));
            self.tell(node, &ToHost::Reached(heir));
        } else if let Some(player) = roster.get(heir) {
            self.probe = Some((heir, Probe::new(now, Some(player.key), addresses(player))));
        }
    }

    pub(super) fn update_probe(&mut self, node: &mut NodeState<G>, now: Time) {
        self.probe.iter_mut().for_each(|(_, probe)| probe.update(&mut node.outbox, now));
        if let Some((heir, probe)) = self.probe.take_if(|(_, probe)| probe.is_over(now))
            && probe.reached.is_some()
        {
            self.tell(node, &ToHost::Reached(heir));
        }
    }

    pub(super) fn end_probe(&mut self, node: &mut NodeState<G>) {
        self.probe.take().iter_mut().for_each(|(_, probe)| probe.disconnect(&mut node.outbox));
    }
}
