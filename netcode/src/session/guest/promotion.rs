//! Chooses the state from which a guest continues when it becomes the host. It trusts no single voter: it uses what
//! the old host sent or signed, and the ticks that a majority holds.

use std::collections::BTreeMap;

use super::Guest;
use super::addresses::addresses_of;
use super::play::GuestMatch;
use super::stream::stepper;
use super::timeline::Timeline;
use crate::session::host::{Restoration, Takeover};
use crate::session::node_state::NodeState;
use crate::wire::messages::{Hello, TickRun, ToHost};
use crate::wire::record::TickRecord;
use crate::{Confirmed, Game, State, Tick, Time};

impl<G: Game> Guest<G> {
    /// Ends this node's time as a guest, to go on as the host.
    pub(crate) fn promote(&mut self, node: &mut NodeState<G>, now: Time, is_alone: bool) -> Takeover<G> {
        if self.is_heir {
            self.tell(node, &ToHost::TookOver);
        }
        let search = self.lose_uplink(node, now);
        let host_gone = search.host_gone && !search.is_host_a_rival;
        self.end_search(node);
        self.end_probe(node);
        let electorate = self.election.electorate(node);
        let voters = self.election.take_voters();
        let (epoch, current) = (node.roster.epoch, node.match_id());
        let restoration = current.map(|id| Restoration::new(id, node.roster.receipt_signer));
        let hellos = || voters.iter().map(|(_, hello)| hello);

        let play = self.play.take().zip(stepper(node, now));
        let state = play.map(|(GuestMatch { mut timeline, .. }, mut stepper)| {
            // With a horizon, one guest's ticks mean nothing to another.
            if stepper.game.horizon().is_none() {
                let returning = hellos().filter_map(|hello| hello.returning.as_ref());
                let runs = returning.filter(|voter| voter.epoch == epoch && voter.known_match == current);
                for (last, record) in held_by_a_majority(runs.map(|voter| &voter.ticks), electorate) {
                    timeline.receive(TickRun { last, records: vec![record.clone()] }, None);
                }
            }
            timeline.confirm_all(&mut stepper);
            let signed =
                restoration.as_ref().and_then(|restoration| best_signed(&timeline, restoration, hellos()));
            let state = signed.unwrap_or(timeline.confirmed()).clone();
            if signed.is_some() {
                stepper.report(|| Confirmed::whole(&state));
            }
            timeline.log.forget_after(state.tick());
            (state, timeline.log)
        });

        let (roster, host_address) = (&node.roster, self.host.addresses.first().copied());
        let guests = roster.guests().filter(|guest| Some(guest.id) != node.me);
        let mut others: Vec<_> =
            guests.map(|guest| (guest.key, addresses_of(roster, node.me, guest, host_address))).collect();
        let old_host = roster.host.and_then(|id| roster.get(id)).filter(|_| !host_gone);
        others.extend(old_host.map(|host| (host.key, self.host.addresses.clone())));
        Takeover { state, restoration, voters, others, is_alone, round_trip: self.round_trip() }
    }
}

/// The ticks that more than half of the electorate hold, byte for byte.
fn held_by_a_majority<'a>(
    runs: impl Iterator<Item = &'a TickRun>,
    electorate: usize,
) -> impl Iterator<Item = (Tick, &'a TickRecord)> {
    let mut holders: BTreeMap<(Tick, &TickRecord), usize> = BTreeMap::new();
    runs.flat_map(TickRun::newest_first).for_each(|tick| *holders.entry(tick).or_default() += 1);
    holders.into_iter().filter(move |(_, holders)| 2 * holders > electorate).map(|(tick, _)| tick)
}

/// The state at the whole second for which most voters have brought objects that this guest lacks, if any has.
/// Going back to it costs everyone the same moment, and nobody's time is changed.
fn best_signed<'a, 'h, G: Game>(
    timeline: &'a Timeline<G>,
    restoration: &Restoration<G>,
    hellos: impl Iterator<Item = &'h Hello<G>>,
) -> Option<&'a State<G>> {
    let mut voters_by_tick: BTreeMap<Tick, usize> = BTreeMap::new();
    let mut is_needed = false;
    for own in hellos.flat_map(|hello| restoration.genuine(&hello.receipts)) {
        is_needed |= own.objects.iter().any(|(slot, ..)| timeline.confirmed().index_of(slot.id).is_none());
        *voters_by_tick.entry(own.tick).or_default() += 1;
    }
    let held = voters_by_tick.into_iter().filter_map(|(tick, count)| Some((count, timeline.keyframe(tick)?)));
    held.max_by_key(|(count, state)| (*count, state.tick())).map(|(_, state)| state).filter(|_| is_needed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire;

    #[test]
    fn a_tick_counts_only_if_most_hold_the_same_bytes() {
        let run = |last, bytes: &[u8]| TickRun {
            last: Tick(last),
            records: bytes.iter().map(|byte| wire::decode(&[1, *byte]).unwrap()).collect(),
        };
        let (honest, behind, forged) =
            (run(13, &[1, 2, 3, 4]), run(12, &[1, 2, 3]), run(15, &[1, 9, 9, 9, 9, 9]));
        let agreed = |runs: &[&TickRun], electorate| -> Vec<_> {
            let ticks = held_by_a_majority(runs.iter().copied(), electorate);
            ticks.map(|(tick, record)| (tick.0, wire::encode(record)[1])).collect()
        };
        assert_eq!(agreed(&[&forged], 2), []);
        assert_eq!(agreed(&[&forged, &honest], 3), [(10, 1)]);
        assert_eq!(agreed(&[&forged, &forged, &honest], 4), [(10, 1)]);
        assert_eq!(agreed(&[&forged, &honest, &honest, &behind], 5), [(10, 1), (11, 2), (12, 3)]);
    }
}
