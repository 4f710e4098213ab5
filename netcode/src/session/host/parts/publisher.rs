//! What this part shows the others: its entries, and the motion of their objects.

use std::collections::BTreeMap;

use crate::core::horizon::Chunks;
use crate::core::motion::{Sample, Sampler, Scale};
use crate::core::parts::EntryChange;
use crate::limits::MAX_PART_ENTRIES;
use crate::session::host::dots::RESOLUTION;
use crate::wire::dots::Dots;
use crate::{Horizon, ObjectId, PartEntry, Pose, Tick};

#[derive(Default)]
pub(super) struct Publisher {
    /// By key. None until the match has a state.
    entries: Option<BTreeMap<u64, PartEntry>>,
    samplers: BTreeMap<ObjectId, Sampler>,
}

impl Publisher {
    /// Takes the game's entries, and returns how they differ from the last.
    pub(super) fn set_entries(&mut self, entries: Vec<PartEntry>) -> Vec<(u64, EntryChange)> {
        let entries = entries.into_iter().filter(PartEntry::is_within_limits).take(MAX_PART_ENTRIES);
        let old = self.entries.take().unwrap_or_default();
        let new = self.entries.insert(entries.map(|entry| (entry.key, entry)).collect());
        let gone = old.keys().filter(|key| !new.contains_key(key)).map(|key| (*key, EntryChange::Gone));
        let changed = new.values().filter_map(|entry| match old.get(&entry.key) {
            Some(old) if old == entry => None,
            Some(old) if (old.object, &old.about) == (entry.object, &entry.about) => {
                Some((entry.key, EntryChange::Score(entry.score.clone())))
            }
            _ => Some((entry.key, EntryChange::Whole(entry.clone()))),
        });
        gone.chain(changed).collect()
    }

    pub(super) fn all_entries(&self) -> Option<Vec<(u64, EntryChange)>> {
        Some(
            self.entries
                .as_ref()?
                .values()
                .map(|entry| (entry.key, EntryChange::Whole(entry.clone())))
                .collect(),
        )
    }

    /// `poses` gives an object's pose at the tick before, and at this one.
    pub(super) fn follow(&mut self, tick: Tick, scale: Scale, poses: &dyn Fn(ObjectId) -> Option<[Pose; 2]>) {
        let objects = self.entries.iter().flat_map(BTreeMap::values).filter_map(|entry| entry.object);
        let mut last = std::mem::take(&mut self.samplers);
        let next = |id| Some((id, Sampler::next(last.remove(&id), tick, poses(id)?, scale)));
        self.samplers = objects.filter_map(next).collect();
    }

    pub(super) fn sample(&self, id: u32) -> Option<&Sample> {
        self.samplers.get(&ObjectId(id)).map(|sampler| &sampler.sample)
    }

    /// Each object with its chunk, in the order of their ids.
    pub(super) fn chunks(&self, horizon: &Horizon, tick_rate: u32) -> Vec<(u32, [i32; 3])> {
        let chunk = |sampler: &Sampler| horizon.chunk_of(sampler.position().into(), tick_rate);
        self.samplers.iter().map(|(id, sampler)| (id.0, chunk(sampler))).collect()
    }

    pub(super) fn dots(&self, horizon: &Horizon) -> Vec<Dots> {
        let places = Vec::from_iter(self.samplers.iter().map(|(id, sampler)| (*id, sampler.position())));
        let mut rest = &places[..];
        let page = || {
            let (dots, count) = (!rest.is_empty()).then(|| Dots::new(rest, horizon.near / RESOLUTION))?;
            rest = &rest[count..];
            Some(dots)
        };
        std::iter::from_fn(page).collect()
    }
}

/// Those of the `objects` that are in or round a chunk of the `subscription`, which is sorted.
pub(super) fn subscribed(objects: &[(u32, [i32; 3])], subscription: &[[i32; 3]]) -> Vec<u32> {
    let is_close = |a: i32, b: i32| a.abs_diff(b) <= Chunks::RINGS.unsigned_abs();
    let is_wanted = |&[x, y, z]: &[i32; 3]| {
        let first = subscription.partition_point(|chunk| chunk[0] < x.saturating_sub(Chunks::RINGS));
        let mut row = subscription[first..].iter().take_while(|chunk| is_close(chunk[0], x));
        row.any(|chunk| is_close(chunk[1], y) && is_close(chunk[2], z))
    };
    objects.iter().filter(|(_, chunk)| is_wanted(chunk)).map(|(id, _)| *id).collect()
}
