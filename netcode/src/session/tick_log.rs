//! The recent ticks of the stream, as host and guests keep them.

use std::collections::BTreeMap;

use crate::Tick;
use crate::wire::messages::TickRun;
use crate::wire::record::TickRecord;

/// Ticks by number. A guest's may have gaps.
#[derive(Default)]
pub(crate) struct TickLog(BTreeMap<Tick, TickRecord>);

impl TickLog {
    /// Seconds of ticks that are kept. Past that a whole state is cheaper than the backlog.
    pub(crate) const SECONDS: u32 = 4;

    pub(crate) fn get(&self, tick: Tick) -> Option<&TickRecord> {
        self.0.get(&tick)
    }

    pub(crate) fn insert(&mut self, tick: Tick, record: TickRecord) {
        self.0.entry(tick).or_insert(record);
    }

    /// Keeps the ticks of `run` that lie in `wanted`.
    pub(crate) fn extend(&mut self, run: TickRun, wanted: std::ops::RangeInclusive<Tick>) {
        let ticks = (1..=run.last.0).rev().map(Tick);
        for (tick, record) in ticks.zip(run.records.into_iter().rev()) {
            if wanted.contains(&tick) {
                self.insert(tick, record);
            }
        }
    }

    pub(crate) fn forget_before(&mut self, tick: Tick) {
        while let Some(oldest) = self.0.first_entry().filter(|entry| *entry.key() < tick) {
            oldest.remove();
        }
    }

    pub(crate) fn forget_after(&mut self, tick: Tick) {
        self.0.retain(|held, _| *held <= tick);
    }

    /// The end of the unbroken run that follows `tick`.
    pub(crate) fn unbroken_from(&self, mut tick: Tick) -> Tick {
        while tick < tick.next() && self.0.contains_key(&tick.next()) {
            tick = tick.next();
        }
        tick
    }

    /// The ticks after `after` up to `last`, or the newest of them that are held and fit in `bytes`.
    pub(crate) fn run(&self, after: Tick, last: Tick, mut bytes: usize) -> TickRun {
        let mut records: Vec<TickRecord> = (after.next().0..=last.0)
            .rev()
            .map_while(|tick| {
                let record = self.get(Tick(tick))?;
                bytes = bytes.checked_sub(record.wire_len())?;
                Some(record.clone())
            })
            .collect();
        records.reverse();
        TickRun { last, records }
    }
}

impl TickRun {
    pub(crate) fn newest_first(&self) -> impl Iterator<Item = (Tick, &TickRecord)> {
        (1..=self.last.0).rev().map(Tick).zip(self.records.iter().rev())
    }

    /// The tick that the run follows.
    pub(crate) fn after(&self) -> Tick {
        self.last.minus(self.records.len() as u32)
    }
}
