//! What a node knows of the other parts of its room: their entries, and where their objects are.
//!
//! A server fills it from its links to those parts, and a guest or a relay from its server. None of it enters a step.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;

use crate::core::far::Dot;
use crate::core::motion::{Sample, Scale, Smoothed};
use crate::core::parts::EntryChange;
use crate::limits::{MAX_REMOTE_BYTES, MAX_REMOTE_ENTRIES, MAX_SCORE_BYTES};
use crate::{Motion, PartEntry, RemoteId, Time};

#[derive(Clone, Default)]
struct Stored {
    entry: Option<PartEntry>,
    /// The [serial](Remote::serial) of its last change, and of the last to more than its score.
    changed: u64,
    replaced: u64,
}

/// The part that a [`Frame`](crate::Frame) takes with it.
#[derive(Clone, Default)]
pub(crate) struct RemotePlaces {
    /// None until a match with a horizon has been loaded.
    pub(crate) scale: Option<Scale>,
    near: Arc<BTreeMap<RemoteId, Smoothed>>,
    far: Arc<BTreeMap<RemoteId, Dot>>,
}

impl RemotePlaces {
    pub(crate) fn near(&self, tick: f64) -> impl Iterator<Item = (RemoteId, Motion)> {
        let fresh = move |(id, near): (&RemoteId, &Smoothed)| {
            let scale = self.scale.filter(|scale| !near.sample.is_stale(tick, *scale))?;
            Some((*id, near.at(tick, scale)))
        };
        self.near.iter().filter_map(fresh)
    }

    pub(crate) fn far(&self, now: Time) -> impl Iterator<Item = (RemoteId, Vec3)> {
        self.far
            .iter()
            .filter(|(id, _)| !self.near.contains_key(id))
            .map(move |(id, dot)| (*id, dot.place(now)))
    }

    pub(crate) fn sample(&self, id: RemoteId) -> Option<&Sample> {
        self.near.get(&id).map(|near| &near.sample)
    }

    pub(crate) fn near_count(&self) -> usize {
        self.near.len()
    }

    /// Where the samples put their objects.
    pub(crate) fn sampled(&self, tick: f64) -> impl Iterator<Item = (RemoteId, Vec3)> {
        self.near.iter().filter_map(move |(id, near)| Some((*id, near.sample.travel(tick, self.scale?)[0])))
    }

    /// The latest rough place of each object.
    pub(crate) fn dots(&self) -> impl Iterator<Item = (RemoteId, Vec3)> {
        self.far.iter().map(|(id, dot)| (*id, dot.to))
    }
}

#[derive(Default)]
pub(crate) struct Remote {
    /// By id.
    stored: Vec<Stored>,
    bytes: usize,
    /// Rises with each change of an entry.
    pub(crate) serial: u64,
    /// The serial at which all were last forgotten.
    cleared: u64,
    pub(crate) places: RemotePlaces,
}

impl Remote {
    pub(crate) fn clear(&mut self) {
        if !self.stored.is_empty() {
            *self = Self { serial: self.serial + 1, cleared: self.serial + 1, ..Self::default() };
        }
    }

    pub(crate) fn entry(&self, id: RemoteId) -> Option<&PartEntry> {
        self.stored.get(usize::from(id.0))?.entry.as_ref()
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (RemoteId, &PartEntry)> {
        (0..).zip(&self.stored).filter_map(|(id, stored)| Some((RemoteId(id), stored.entry.as_ref()?)))
    }

    /// The ids that are not in use, from the lowest.
    pub(crate) fn free_id(&self, from: RemoteId) -> Option<RemoteId> {
        (from.0..MAX_REMOTE_ENTRIES as u16).map(RemoteId).find(|id| self.entry(*id).is_none())
    }

    /// A change that would pass a limit is not made.
    pub(crate) fn apply(&mut self, id: RemoteId, change: EntryChange) {
        let old = self.entry(id);
        let new = match change {
            EntryChange::Whole(entry) if entry.is_within_limits() => Some(entry),
            EntryChange::Score(score) if score.len() <= MAX_SCORE_BYTES => {
                old.map(|old| PartEntry { score, ..old.clone() })
            }
            EntryChange::Gone => None,
            _ => return,
        };
        let bytes = self.bytes - old.map_or(0, PartEntry::size) + new.as_ref().map_or(0, PartEntry::size);
        let index = usize::from(id.0);
        if old == new.as_ref() || bytes > MAX_REMOTE_BYTES || index >= MAX_REMOTE_ENTRIES {
            return;
        }
        let both = old.zip(new.as_ref());
        let is_same_object = both.is_some_and(|(old, new)| (old.key, old.object) == (new.key, new.object));
        let is_only_score = is_same_object && both.is_some_and(|(old, new)| old.about == new.about);
        if old.is_some() && !is_same_object {
            Arc::make_mut(&mut self.places.near).remove(&id);
            Arc::make_mut(&mut self.places.far).remove(&id);
        }
        (self.serial, self.bytes) = (self.serial + 1, bytes);
        self.stored.resize(self.stored.len().max(index + 1), Stored::default());
        let replaced = if is_only_score { self.stored[index].replaced } else { self.serial };
        self.stored[index] = Stored { entry: new, changed: self.serial, replaced };
    }

    /// Whether someone who knew the entries at `serial` must forget them all, and what they then lack.
    pub(crate) fn since(&self, serial: u64) -> (bool, Vec<(RemoteId, EntryChange)>) {
        let is_fresh = serial < self.cleared || serial == 0;
        let changed = (0..).zip(&self.stored).filter(|(_, stored)| stored.changed > serial);
        let changes = changed.filter_map(|(id, stored)| {
            let change = match &stored.entry {
                Some(entry) if stored.replaced > serial => EntryChange::Whole(entry.clone()),
                Some(entry) => EntryChange::Score(entry.score.clone()),
                None if is_fresh => return None,
                None => EntryChange::Gone,
            };
            Some((RemoteId(id), change))
        });
        (is_fresh, changes.collect())
    }

    fn has_object(&self, id: RemoteId) -> bool {
        self.entry(id).is_some_and(|entry| entry.object.is_some())
    }

    /// Takes an object's next sample. With the tick that is being drawn and the distance at which an object jumps, the
    /// change is smoothed.
    pub(crate) fn hear_sample(&mut self, id: RemoteId, sample: Sample, drawing: Option<(f64, f32)>) {
        let old = self.places.near.get(&id);
        if !self.has_object(id) || old.is_some_and(|old| old.sample.tick >= sample.tick) {
            return;
        }
        let smoothed = old.zip(drawing).zip(self.places.scale);
        let smoothed =
            smoothed.map(|((old, (tick, snap)), scale)| old.followed_by(sample, tick, scale, snap));
        Arc::make_mut(&mut self.places.near).insert(id, smoothed.unwrap_or_else(|| Smoothed::new(sample)));
    }

    /// An object is no longer near. Its dot goes on from where it was.
    pub(crate) fn drop_sample(&mut self, id: RemoteId, now: Time, tick: f64) {
        if let Some((near, scale)) = self.places.near.get(&id).zip(self.places.scale) {
            let dot = Dot::after(None, near.sample.travel(tick, scale)[0], now);
            Arc::make_mut(&mut self.places.far).insert(id, dot);
            Arc::make_mut(&mut self.places.near).remove(&id);
        }
    }

    pub(crate) fn drop_stale_samples(&mut self, now: Time, tick: f64) {
        let Some(scale) = self.places.scale else { return };
        let stale = self.places.near.iter().filter(|(_, near)| near.sample.is_stale(tick, scale));
        Vec::from_iter(stale.map(|(id, _)| *id)).into_iter().for_each(|id| self.drop_sample(id, now, tick));
    }

    pub(crate) fn hear_dot(&mut self, id: RemoteId, place: Vec3, now: Time) {
        if self.has_object(id) {
            let dot = Dot::after(self.places.far.get(&id), place, now);
            Arc::make_mut(&mut self.places.far).insert(id, dot);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::limits::MAX_ABOUT_BYTES;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_copy_that_takes_the_changes_now_and_then_has_the_same_entries(steps in vec((0..6_u16, 0..8_u8, 0..3_u8), 0..60)) {
            let (mut source, mut copy, mut known) = (Remote::default(), Remote::default(), 0);
            for (id, action, byte) in steps.into_iter().chain([(0, 7, 0)]) {
                match action {
                    0 | 1 => source.apply(RemoteId(id), EntryChange::Whole(PartEntry::new(id.into(), None, vec![byte]))),
                    2 | 3 => source.apply(RemoteId(id), EntryChange::Score(vec![byte])),
                    4 => source.apply(RemoteId(id), EntryChange::Gone),
                    5 if byte == 0 => source.clear(),
                    _ => {
                        let (is_fresh, changes) = source.since(std::mem::replace(&mut known, source.serial));
                        if is_fresh {
                            copy.clear();
                        }
                        changes.into_iter().for_each(|(id, change)| copy.apply(id, change));
                        prop_assert!(copy.entries().eq(source.entries()));
                    }
                }
            }
        }
    }

    #[test]
    fn entries_past_a_limit_are_left_out() {
        let (mut remote, whole) =
            (Remote::default(), |bytes| EntryChange::Whole(PartEntry::new(0, None, vec![0; bytes])));
        remote.apply(RemoteId(0), whole(MAX_ABOUT_BYTES + 1));
        remote.apply(RemoteId(MAX_REMOTE_ENTRIES as u16), whole(1));
        assert_eq!(remote.entries().count(), 0);
        (0..MAX_REMOTE_ENTRIES as u16).for_each(|id| remote.apply(RemoteId(id), whole(MAX_ABOUT_BYTES)));
        let bytes: usize = remote.entries().map(|(_, entry)| entry.size()).sum();
        assert!((MAX_REMOTE_BYTES - 2 * MAX_ABOUT_BYTES..=MAX_REMOTE_BYTES).contains(&bytes));
    }
}
