//! Numbers in as few bits as they need, and the difference between two inputs.

use super::{Malformed, Packed};

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    /// Unwritten bits of the last byte.
    free: u32,
}

impl BitWriter {
    /// Goes on after whole bytes.
    pub(super) fn after(bytes: Vec<u8>) -> Self {
        Self { bytes, free: 0 }
    }

    pub(super) fn bit(&mut self, bit: bool) {
        if self.free == 0 {
            self.bytes.push(0);
            self.free = 8;
        }
        self.free -= 1;
        if let Some(last) = self.bytes.last_mut() {
            *last |= u8::from(bit) << self.free;
        }
    }

    /// Exponential-Golomb code: 0 takes one bit, 1 and 2 take three, 3 to 6 take five.
    pub(super) fn number(&mut self, number: u32) {
        let code = u64::from(number) + 1;
        let width = code.ilog2();
        (0..width).for_each(|_| self.bit(false));
        (0..=width).rev().for_each(|place| self.bit(code >> place & 1 == 1));
    }

    /// In the order 0, 1, -1, 2, -2.
    pub(super) fn signed(&mut self, number: i16) {
        self.number(2 * u32::from(number.unsigned_abs()) - u32::from(number > 0));
    }

    /// The low `width` bits.
    pub(super) fn fixed(&mut self, number: u32, width: u8) {
        (0..width).rev().for_each(|place| self.bit(number >> place & 1 == 1));
    }

    /// For each byte that changes: a one, the bytes skipped, the sign and the size. Then a zero.
    pub(super) fn changes(&mut self, changes: impl Iterator<Item = (u32, u8)>) {
        let mut next = 0;
        for (index, change) in changes.filter(|(_, change)| *change != 0) {
            let change = change.cast_signed();
            self.bit(true);
            self.number(index - next);
            self.bit(change < 0);
            self.number(u32::from(change.unsigned_abs()) - 1);
            next = index + 1;
        }
        self.bit(false);
    }

    pub(super) fn delta(&mut self, delta: &Delta) {
        self.changes((0..).zip(delta.0));
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub(super) fn bit(&mut self) -> Result<bool, Malformed> {
        let byte = self.bytes.get(self.position / 8).ok_or(Malformed)?;
        let bit = byte >> (7 - self.position % 8) & 1 == 1;
        self.position += 1;
        Ok(bit)
    }

    pub(super) fn number(&mut self) -> Result<u32, Malformed> {
        let mut width = 0;
        while !self.bit()? {
            width += 1;
            if width > u32::BITS {
                return Err(Malformed);
            }
        }
        let code = (0..width).try_fold(1, |code: u64, _| Ok(code << 1 | u64::from(self.bit()?)))?;
        u32::try_from(code - 1).map_err(|_| Malformed)
    }

    pub(super) fn signed(&mut self) -> Result<i16, Malformed> {
        let number = self.number()?;
        let size = i64::from(number.div_ceil(2));
        i16::try_from(if number % 2 == 1 { size } else { -size }).map_err(|_| Malformed)
    }

    pub(super) fn fixed(&mut self, width: u8) -> Result<u32, Malformed> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | u32::from(self.bit()?)))
    }

    fn each_change(&mut self, mut take: impl FnMut(u32, u8) -> Option<()>) -> Result<(), Malformed> {
        let mut next: u32 = 0;
        while self.bit()? {
            let index = next.saturating_add(self.number()?);
            let negative = self.bit()?;
            let size = u8::try_from(self.number()?).map_err(|_| Malformed)?.wrapping_add(1);
            take(index, if negative { size.wrapping_neg() } else { size }).ok_or(Malformed)?;
            next = index.saturating_add(1);
        }
        Ok(())
    }

    pub(super) fn changes(&mut self) -> Result<Vec<(u32, u8)>, Malformed> {
        let mut changes = Vec::new();
        self.each_change(|index, change| {
            changes.push((index, change));
            Some(())
        })?;
        Ok(changes)
    }

    pub(super) fn delta(&mut self) -> Result<Delta, Malformed> {
        let mut delta = Packed::default();
        self.each_change(|index, change| delta.get_mut(index as usize).map(|byte| *byte = change))?;
        Ok(Delta(delta))
    }

    /// The whole bytes that follow what has been read.
    pub(super) fn rest(self) -> &'a [u8] {
        &self.bytes[self.position.div_ceil(8)..]
    }
}

/// What to add to each byte of one input, wrapping, to get another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Delta(Packed);

impl Delta {
    pub(super) fn between(from: &Packed, to: &Packed) -> Self {
        Self(std::array::from_fn(|i| to[i].wrapping_sub(from[i])))
    }

    pub(super) fn added_to(&self, base: &Packed) -> Packed {
        std::array::from_fn(|i| base[i].wrapping_add(self.0[i]))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn small_numbers_are_short() {
        let mut writer = BitWriter::default();
        [0, 1, 2, 0].into_iter().for_each(|number| writer.number(number));
        assert_eq!(writer.finish(), [0b1010_0111]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn numbers_and_inputs_come_back(number in prop_oneof![any::<u32>(), Just(u32::MAX)], from: Packed, to: Packed) {
            let mut writer = BitWriter::default();
            writer.number(number);
            writer.delta(&Delta::between(&from, &to));
            let bytes = writer.finish();
            let mut reader = BitReader::new(&bytes);
            prop_assert_eq!(reader.number(), Ok(number));
            prop_assert_eq!(reader.delta().map(|delta| delta.added_to(&from)), Ok(to));
            prop_assert!(reader.rest().is_empty());
        }
    }
}
