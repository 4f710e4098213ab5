//! A guest's recent inputs. They name no object: a seat is a place among the sender's own.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter, Delta};
use super::{Malformed, Packed, pack, unpack};
use crate::limits::MAX_SEATS;
use crate::{Tick, Wire};

/// Changes of one seat in a packet.
pub(crate) const MAX_CHANGES: usize = 48;

/// The input of one seat from a tick on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change<I> {
    pub(crate) tick: Tick,
    pub(crate) input: I,
}

/// For each seat, its changes from the newest back, each as a difference from the one before.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct InputHistory(Vec<u8>);

impl InputHistory {
    /// Each seat's changes are in the order of their ticks, and none is after `newest`.
    pub(crate) fn new<'a, I: Wire>(newest: Tick, seats: impl Iterator<Item = &'a [Change<I>]>) -> Self {
        let mut writer = BitWriter::default();
        for changes in seats {
            writer.bit(true);
            let (mut tick, mut packed) = (newest, Packed::default());
            for change in changes.iter().rev() {
                let input = pack(&change.input);
                writer.bit(true);
                writer.number(tick.since(change.tick));
                writer.delta(&Delta::between(&packed, &input));
                (tick, packed) = (change.tick.minus(1), input);
            }
            writer.bit(false);
        }
        writer.bit(false);
        Self(writer.finish())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn seats<I: Wire>(&self, newest: Tick) -> Result<Vec<Vec<Change<I>>>, Malformed> {
        let mut reader = BitReader::new(&self.0);
        let mut seats = Vec::new();
        while reader.bit()? {
            let (mut before, mut packed) = (Some(newest.0), Packed::default());
            let mut changes = Vec::new();
            while reader.bit()? {
                let tick = before.ok_or(Malformed)?.checked_sub(reader.number()?).ok_or(Malformed)?;
                packed = reader.delta()?.added_to(&packed);
                changes.push(Change { tick: Tick(tick), input: unpack(&packed)? });
                before = tick.checked_sub(1);
            }
            if changes.len() > MAX_CHANGES || seats.len() == MAX_SEATS {
                return Err(Malformed);
            }
            changes.reverse();
            seats.push(changes);
        }
        Ok(seats)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    type Input = (i8, u16, bool);

    #[test]
    fn an_input_out_of_range_is_refused() {
        let history = InputHistory::new(Tick(5), [&[Change { tick: Tick(5), input: 2_u8 }][..]].into_iter());
        assert_eq!(history.seats::<u8>(Tick(5)), Ok(vec![vec![Change { tick: Tick(5), input: 2 }]]));
        assert_eq!(history.seats::<bool>(Tick(5)), Err(Malformed));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn histories_come_back(seats in vec(btree_map(0..=500_u32, any::<Input>(), 0..MAX_CHANGES), 0..=MAX_SEATS)) {
            let change = |(tick, input)| Change { tick: Tick(tick), input };
            let seats: Vec<Vec<_>> = seats.into_iter().map(|seat| seat.into_iter().map(change).collect()).collect();
            let history = InputHistory::new(Tick(500), seats.iter().map(Vec::as_slice));
            prop_assert_eq!(history.seats(Tick(500)), Ok(seats));
        }

        #[test]
        fn any_bytes_give_ordered_changes_or_an_error(bytes in vec(any::<u8>(), 0..64), newest: u32) {
            for seat in InputHistory(bytes).seats::<(u8, u8)>(Tick(newest)).unwrap_or_default() {
                prop_assert!(seat.is_sorted_by(|a, b| a.tick < b.tick));
                prop_assert!(seat.iter().all(|change| change.tick.0 <= newest));
            }
        }
    }
}
