//! The samples of a race, each stored as its difference from the one before.
//!
//! They stay in that form in memory too, where it is a fifth of the size. Every so often a sample is
//! stored whole, so that any instant is quickly reached.

use super::bytes::{Malformed, Reader, put_number, put_step};
use super::sample::{Layout, Sample};

/// Samples from one that is stored whole to the next.
pub(super) const BLOCK: usize = 64;
/// For the race, and for a car.
const MAX_FIELDS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Poses {
    layout: Layout,
    bytes: Vec<u8>,
    /// The first tick of each block, and where it begins in `bytes`.
    blocks: Vec<(u32, usize)>,
    /// After the last sample.
    end: Cursor,
}

/// The row that the next sample is a difference from.
#[derive(Clone, Debug, PartialEq)]
struct Cursor {
    samples: usize,
    tick: u32,
    row: Vec<i32>,
}

/// Where the samples once ended.
pub(super) struct End {
    bytes: usize,
    blocks: usize,
    cursor: Cursor,
}

impl Cursor {
    fn new(fields: usize) -> Self {
        Self { samples: 0, tick: 0, row: vec![0; fields] }
    }

    fn begin_sample(&mut self) {
        if self.samples.is_multiple_of(BLOCK) {
            self.row.fill(0);
        }
        self.samples += 1;
    }

    /// The tick, then for every eight fields a byte that marks those that changed, and their steps.
    fn read(&mut self, reader: &mut Reader) -> Result<(), Malformed> {
        self.begin_sample();
        self.tick = reader.number()?;
        for group in self.row.chunks_mut(8) {
            let mut changed = reader.byte()?;
            while changed != 0 {
                let field = group.get_mut(changed.trailing_zeros() as usize).ok_or(Malformed)?;
                *field = field.wrapping_add(reader.step()?);
                changed &= changed - 1;
            }
        }
        Ok(())
    }
}

impl Poses {
    pub(super) fn new(layout: Layout, cars: usize) -> Self {
        let mut bytes = Vec::new();
        [layout.race, layout.car].into_iter().for_each(|fields| put_number(&mut bytes, fields as u32));
        Self { layout, bytes, blocks: Vec::new(), end: Cursor::new(layout.race + cars * layout.car) }
    }

    /// Checks all of `bytes`: they hold at least one sample, in rising order of tick up to `last_tick`.
    pub(super) fn read(bytes: Vec<u8>, cars: usize, last_tick: u32) -> Result<Self, Malformed> {
        let mut reader = Reader(&bytes);
        let mut fields =
            || Some(reader.number().ok()? as usize).filter(|count| (1..=MAX_FIELDS).contains(count));
        let layout = Layout { race: fields().ok_or(Malformed)?, car: fields().ok_or(Malformed)? };
        let Self { mut blocks, mut end, .. } = Self::new(layout, cars);
        while !reader.0.is_empty() {
            let (at, before) = (bytes.len() - reader.0.len(), (end.samples > 0).then_some(end.tick));
            end.read(&mut reader)?;
            if Some(end.tick) <= before || end.tick > last_tick {
                return Err(Malformed);
            }
            blocks.extend((end.samples % BLOCK == 1).then_some((end.tick, at)));
        }
        if blocks.is_empty() { Err(Malformed) } else { Ok(Self { layout, bytes, blocks, end }) }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// `tick` must be later than the last, and `row` must have the layout's length.
    pub(super) fn push(&mut self, tick: u32, row: Vec<i32>) {
        self.end.begin_sample();
        self.blocks.extend((self.end.samples % BLOCK == 1).then_some((tick, self.bytes.len())));
        put_number(&mut self.bytes, tick);
        for (old, new) in self.end.row.chunks(8).zip(row.chunks(8)) {
            let changed = self.bytes.len();
            self.bytes.push(0);
            for (bit, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
                self.bytes[changed] |= 1 << bit;
                put_step(&mut self.bytes, new.wrapping_sub(*old));
            }
        }
        (self.end.tick, self.end.row) = (tick, row);
    }

    pub(super) fn end(&self) -> End {
        End { bytes: self.bytes.len(), blocks: self.blocks.len(), cursor: self.end.clone() }
    }

    /// Forgets the samples that were pushed since.
    pub(super) fn cut_to(&mut self, end: &End) {
        self.bytes.truncate(end.bytes);
        self.blocks.truncate(end.blocks);
        self.end.clone_from(&end.cursor);
    }

    /// The ticks of the first sample and of the last.
    pub(super) fn span(&self) -> Option<[u32; 2]> {
        self.blocks.first().map(|(first, _)| [*first, self.end.tick])
    }

    /// The block that holds the last sample at or before `tick`, or else the first.
    pub(super) fn block_at(&self, tick: u32) -> usize {
        self.blocks.partition_point(|(first, _)| *first <= tick).saturating_sub(1)
    }

    /// From the start of a block to the end of the race.
    pub(super) fn samples(&self, block: usize) -> impl Iterator<Item = Sample> {
        let mut reader = Reader(self.blocks.get(block).map_or(&[], |(_, at)| &self.bytes[*at..]));
        let mut cursor = Cursor::new(self.end.row.len());
        std::iter::from_fn(move || {
            cursor.read(&mut reader).ok()?;
            Some(Sample::from_row(cursor.tick, &cursor.row, self.layout))
        })
    }
}
