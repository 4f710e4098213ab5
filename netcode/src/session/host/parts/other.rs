//! One of the room's other parts, and what it has put into this node's [`Remote`].

use std::collections::{BTreeMap, BTreeSet};

use super::link::PartLink;
use crate::core::parts::{EntryChange, FormerPart, PartName};
use crate::core::remote::Remote;
use crate::limits::MAX_PART_ENTRIES;
use crate::wire::dots::Dots;
use crate::wire::samples::{SampleAck, SamplePacket};
use crate::{ObjectId, PartEntry, RemoteId, Tick, Time};

pub(super) struct OtherPart {
    pub(super) name: PartName,
    /// When it last said anything, or else when it was first listed.
    pub(super) heard: Time,
    pub(super) link: Option<PartLink>,
    pub(super) has_been_linked: bool,
    by_key: BTreeMap<u64, RemoteId>,
    by_object: BTreeMap<ObjectId, RemoteId>,
    has_samples: bool,
}

impl OtherPart {
    pub(super) fn new(name: PartName, now: Time) -> Self {
        Self {
            name,
            heard: now,
            link: None,
            has_been_linked: false,
            by_key: BTreeMap::new(),
            by_object: BTreeMap::new(),
            has_samples: false,
        }
    }

    pub(super) fn has_entries(&self) -> bool {
        !self.by_key.is_empty()
    }

    /// The node has cleared its `Remote`.
    pub(super) fn forget_entries(&mut self) {
        (self.by_key, self.by_object) = Default::default();
    }

    pub(super) fn take_entries(
        &mut self,
        remote: &mut Remote,
        is_whole: bool,
        changes: Vec<(u64, EntryChange)>,
    ) {
        if is_whole {
            let listed = BTreeSet::from_iter(changes.iter().map(|(key, _)| *key));
            for (_, id) in self.by_key.extract_if(.., |key, _| !listed.contains(key)) {
                remote.apply(id, EntryChange::Gone);
            }
        }
        let mut free = RemoteId(0);
        for (key, change) in changes.into_iter().take(2 * MAX_PART_ENTRIES) {
            let is_new = matches!(change, EntryChange::Whole(_)) && self.by_key.len() < MAX_PART_ENTRIES;
            let new_id = || is_new.then(|| remote.free_id(free))?.inspect(|id| free = *id);
            let Some(id) = self.by_key.remove(&key).or_else(new_id) else { continue };
            remote.apply(id, change);
            self.by_key.extend(remote.entry(id).map(|_| (key, id)));
        }
        self.by_object =
            self.by_key.values().filter_map(|id| Some((remote.entry(*id)?.object?, *id))).collect();
    }

    pub(super) fn take_samples(&mut self, remote: &mut Remote, now: Time, tick: Tick, bytes: &[u8]) {
        let Some((packet, link)) = SamplePacket::read(bytes, tick).ok().zip(self.link.as_mut()) else {
            return;
        };
        let mut is_all_known = true;
        for (object, sample) in packet.samples {
            match (self.by_object.get(&ObjectId(object)), sample) {
                (Some(id), Some(sample)) => remote.hear_sample(*id, sample, None),
                (Some(id), None) => remote.drop_sample(*id, now, tick.0.into()),
                (None, sample) => is_all_known &= sample.is_none(),
            }
        }
        self.has_samples = true;
        // A sample can overtake its entry, and is then wanted again.
        if is_all_known {
            link.ack = Some(SampleAck::after(link.ack, packet.sequence));
        }
    }

    pub(super) fn take_dots(&self, remote: &mut Remote, now: Time, dots: &Dots) {
        for (object, place) in dots.places().unwrap_or_default() {
            self.by_object.get(&object).into_iter().for_each(|id| remote.hear_dot(*id, place, now));
        }
    }

    /// Its objects would otherwise be seen to go straight on.
    pub(super) fn drop_samples(&mut self, remote: &mut Remote, now: Time, tick: Tick) {
        if std::mem::take(&mut self.has_samples) {
            self.by_object.values().for_each(|id| remote.drop_sample(*id, now, tick.0.into()));
        }
    }

    /// Removes its entries, and returns those that have a score.
    pub(super) fn remove_from(self, remote: &mut Remote) -> FormerPart {
        let scored =
            self.by_key.values().filter_map(|id| remote.entry(*id)).filter(|entry| !entry.score.is_empty());
        let entries = scored.map(|entry| PartEntry { object: None, ..entry.clone() }).collect();
        self.by_key.values().for_each(|id| remote.apply(*id, EntryChange::Gone));
        FormerPart { room: self.name.room, entries }
    }
}
