//! What a batch of edits did, kept so that it can be undone after other people's edits too.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::document::TrackDocument;
use super::edit::{Edit, Id, PointId, Replacement, Restore};
use super::layout::{Content, Keys, List, Part};
use super::point::PointKeys;

/// Each key and entry that edits have touched, as it was before and after them.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    lines: BTreeMap<&'static str, [String; 2]>,
    entries: BTreeMap<Id, [Option<Arc<Content>>; 2]>,
}

impl Changes {
    /// Whether everything is as it was.
    pub fn is_empty(&self) -> bool {
        let is_same = |[before, after]: &[Option<Arc<Content>>; 2]| {
            before.as_ref().map(|entry| &entry.text) == after.as_ref().map(|entry| &entry.text)
        };
        self.lines.values().all(|[before, after]| before == after) && self.entries.values().all(is_same)
    }

    /// Adds what was done next. However often one point is moved, it is kept once.
    pub fn extend(&mut self, later: Self) {
        later.lines.into_iter().for_each(|(key, lines)| self.note_line(key, lines));
        later.entries.into_iter().for_each(|(id, entries)| self.note_entry(id, entries));
    }

    /// The batch that puts every part back to the byte, whatever has happened to it since.
    pub fn inverse(&self) -> Vec<Edit> {
        let lines = self.lines.iter().map(|(key, [before, _])| restore_line(key, before));
        lines.chain(self.entries.iter().map(|(id, [before, _])| restore_entry(*id, before))).collect()
    }

    /// The batch that takes back as much as still stands in `document`, and keeps what others have done since. A point
    /// goes back to the byte, unless someone else has changed it or, if it `is_shared`, may be doing so.
    pub fn undoing(&self, document: &TrackDocument, is_shared: bool) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (key, now) in document.layout.lines() {
            if let Some([before, after]) = self.lines.get(key)
                && before != after
                && after == now
            {
                edits.push(restore_line(key, before));
            }
        }
        for slot in document.layout.slots() {
            let Some(entries @ [before, _]) = self.entries.get(&slot.name()) else { continue };
            let [old, new] = entries.each_ref().map(|entry| entry.as_ref().map(|entry| &entry.keys));
            match (old, new, slot.entry.as_ref().map(|entry| &entry.keys)) {
                (Some(Keys::Point(old)), Some(Keys::Point(new)), Some(Keys::Point(now)))
                    if is_shared || new != now =>
                {
                    edits.extend(undo_keys(PointId(slot.id), old, new, now));
                }
                (None, None, _) => {}
                (None, Some(_), Some(_)) => edits.push(restore_entry(slot.name(), before)),
                (_, new, now) if new == now => edits.push(restore_entry(slot.name(), before)),
                _ => {}
            }
        }
        edits
    }

    pub(super) fn note_line(&mut self, key: &'static str, [before, after]: [String; 2]) {
        self.lines.entry(key).or_insert([before, String::new()])[1] = after;
    }

    pub(super) fn note_entry(&mut self, id: Id, [before, after]: [Option<Arc<Content>>; 2]) {
        self.entries.entry(id).or_insert([before, None])[1] = after;
    }

    pub(super) fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    pub(super) fn touches(&self, list: List) -> bool {
        self.entries.values().flatten().flatten().any(|entry| entry.keys.list() == list)
    }

    pub(super) fn new_entries(&self) -> impl Iterator<Item = &Content> {
        self.entries.values().filter_map(|[_, after]| after.as_deref())
    }

    /// With no check, so nothing else may have changed `parts` since.
    pub(super) fn take_back(mut self, parts: &mut [Part]) {
        for part in parts {
            match part {
                Part::Key(key, line) => self.lines.remove(key).into_iter().for_each(|[old, _]| *line = old),
                Part::Slot(slot) => {
                    self.entries.remove(&slot.name()).into_iter().for_each(|[old, _]| slot.entry = old);
                }
                _ => {}
            }
        }
    }
}

fn restore_line(key: &str, line: &str) -> Edit {
    Edit::Restore(Restore(Replacement::RootKey(key.to_owned(), line.to_owned())))
}

fn restore_entry(id: Id, entry: &Option<Arc<Content>>) -> Edit {
    Edit::Restore(Restore(id.replacement(entry.as_ref().map(|entry| entry.text.clone()))))
}

/// For each key that went from `old` to `new`, and is still so `now`.
fn undo_keys(id: PointId, old: &PointKeys, new: &PointKeys, now: &PointKeys) -> Vec<Edit> {
    let [old, new, now] = [old, new, now].map(|keys| {
        let changes = keys.as_changes().map(|change| Edit::ChangePoint { id, change });
        [Edit::MovePoint { id, to: keys.position }].into_iter().chain(changes)
    });
    old.zip(new)
        .zip(now)
        .filter(|((old, new), now)| old != new && new == now)
        .map(|((old, _), _)| old)
        .collect()
}
