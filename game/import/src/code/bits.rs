//! Numbers of any width, packed into bytes with the highest bit first.

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    count: usize,
}

/// The bits that [`BitWriter::number`] takes.
pub(super) fn number_width(number: u64, order: u32) -> u32 {
    2 * ((number >> order) + 1).ilog2() + 1 + order
}

impl BitWriter {
    pub(super) fn bits(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            if self.count.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.count / 8] |= ((value >> bit & 1) as u8) << (7 - self.count % 8);
            self.count += 1;
        }
    }

    pub(super) fn flag(&mut self, is_set: bool) {
        self.bits(is_set.into(), 1);
    }

    /// An exponential Golomb code, which is shortest for numbers of about `order` bits. `number` is below 2^62.
    pub(super) fn number(&mut self, number: u64, order: u32) {
        let high = (number >> order) + 1;
        self.bits(0, high.ilog2());
        self.bits(high, high.ilog2() + 1);
        self.bits(number, order);
    }

    pub(super) fn text(&mut self, text: &str) {
        let is_ascii = text.is_ascii();
        self.number(text.len() as u64, 3);
        self.flag(is_ascii);
        text.bytes().for_each(|byte| self.bits(byte.into(), 8 - u32::from(is_ascii)));
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Each method gives `None` where the bytes end too soon, or are none that a writer gives.
pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
        self.at += 1;
        Some(bit == 1)
    }

    pub(super) fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub(super) fn number(&mut self, order: u32) -> Option<u64> {
        let mut zeros = 0;
        while !self.flag()? {
            zeros = Some(zeros + 1).filter(|zeros| zeros + order < 62)?;
        }
        let high = 1 << zeros | self.bits(zeros)?;
        Some((high - 1) << order | self.bits(order)?)
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let (length, width) = (self.number(3)?, 8 - u32::from(self.flag()?));
        String::from_utf8((0..length).map(|_| Some(self.bits(width)? as u8)).collect::<Option<_>>()?).ok()
    }

    /// Whether all that is left is the last byte's padding.
    pub(super) fn is_at_end(&self) -> bool {
        self.at.div_ceil(8) == self.bytes.len()
    }
}
