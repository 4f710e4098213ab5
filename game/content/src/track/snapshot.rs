//! A document as it is sent to someone who is to edit it too.
//!
//! Its text is not enough: that has no ids and no places of removed entries, and read afresh it is cut differently, so
//! the same edit could give other bytes. A snapshot is the text that was first read and what has changed since. Opening
//! one reads a file and makes edits, so it has their checks.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::batch::{Batch, Work};
use super::document::TrackDocument;
use super::edit::EditError;
use super::layout::{EntryText, List, Part, Slot};

/// What it costs to put one slot in its place.
const SLOT_WORK: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    source: String,
    lines: Vec<(String, String)>,
    /// For each of [`List::ALL`], in order.
    slots: [Vec<(u64, SlotState)>; 7],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum SlotState {
    AsRead,
    Removed,
    Written(Box<EntryText>),
}

impl TrackDocument {
    pub fn snapshot(&self) -> Snapshot {
        let mut slots = List::ALL.map(|_| Vec::new());
        for slot in self.layout.slots() {
            let state = match &slot.entry {
                Some(entry) if entry.is_as_read => SlotState::AsRead,
                Some(entry) => SlotState::Written(Box::new(entry.text.clone())),
                None => SlotState::Removed,
            };
            slots[slot.list as usize].push((slot.id, state));
        }
        let lines = self.layout.lines().map(|(key, line)| (key.to_owned(), line.to_owned())).collect();
        Snapshot { source: self.source.to_string(), lines, slots }
    }

    /// A document that has the same bytes as the snapshot's, and will after any edits to both.
    pub fn from_snapshot(snapshot: Snapshot, work: &mut Work) -> Result<Self, EditError> {
        work.add(snapshot.source.len() + SLOT_WORK * snapshot.slots.iter().map(Vec::len).sum::<usize>())?;
        let mut document = Self::parse(&snapshot.source).map_err(EditError::File)?;
        let mut written = Vec::new();
        let parts = std::mem::take(&mut document.layout.parts);
        let mut lists = snapshot.slots.map(|slots| slots.into_iter().peekable());
        let mut names = BTreeSet::from_iter(parts.iter().filter_map(Part::slot).map(Slot::name));
        let as_read = names.clone();

        // A slot that edits have added lies directly behind the one before it in its list.
        for part in parts {
            let (list, read_id) = (part.list(), part.slot().map(|slot| slot.id));
            let parts = &mut document.layout.parts;
            parts.push(part);
            let Some(list) = list else { continue };
            let slots = &mut lists[list as usize];
            if let Some(id) = read_id {
                let (_, state) = slots.next_if(|(own, _)| *own == id).ok_or(EditError::Misfit)?;
                written.push((parts.len() - 1, state));
            }
            while let Some((id, state)) =
                slots.next_if(|(id, _)| !as_read.contains(&Slot::added(list, *id).name()))
            {
                let slot = Slot::added(list, id);
                if !names.insert(slot.name()) {
                    return Err(EditError::Misfit);
                }
                written.push((parts.len(), state));
                parts.push(Part::Slot(slot));
            }
        }
        if lists.iter_mut().any(|slots| slots.peek().is_some()) {
            return Err(EditError::Misfit);
        }

        let Self { layout, root, features, .. } = &mut document;
        Batch::new(layout, work).run(root, features, |batch| {
            snapshot.lines.into_iter().try_for_each(|(key, line)| batch.replace_line(&key, line))?;
            written.into_iter().try_for_each(|(index, state)| match state {
                SlotState::AsRead => Ok(()),
                SlotState::Removed => batch.replace_entry(index, None),
                SlotState::Written(text) => batch.replace_entry(index, Some(*text)),
            })
        })?;
        Ok(document)
    }

    /// How many entries have been added and removed again. Each keeps its place, so that it can be put back.
    pub fn removed_entries(&self) -> usize {
        self.layout.slots().filter(|slot| slot.is_forgettable()).count()
    }

    /// Gives up those places. The text stays as it is.
    pub fn forget_removed_entries(&mut self) {
        self.layout.parts.retain(|part| !part.slot().is_some_and(Slot::is_forgettable));
    }
}
