//! Makes several edits as one. Each entry is read as it is written, and the limits on the whole file are checked once.

use std::collections::BTreeSet;
use std::sync::Arc;

use toml_edit::Value;

use super::changes::Changes;
use super::edit::{Edit, EditError, Id, ItemId, PointId, Replacement, Restore};
use super::entries::{self, Entry, number, word};
use super::features::Features;
use super::fitting;
use super::item::Item;
use super::layout::{Content, EntryText, Keys, Layout, List, Part, Slot, Style};
use super::point::PointKeys;
use super::spec::{self, POINT_COUNT, RootKeys, TrackSpec};
use crate::{ContentError, TomlTree};

/// What writing and reading a key or a point costs besides its bytes.
const EDIT_WORK: usize = 64;
/// Looking through this many parts, or placing this many props, costs as much as one byte.
const PARTS_A_BYTE: usize = 128;
const PROPS_A_BYTE: usize = 4;

/// Bounds the processor time of edits that came from another machine. Its unit is one byte of text that is rewritten
/// and read again. Every machine counts the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    done: usize,
    limit: usize,
}

impl Work {
    pub const UNLIMITED: Self = Self::at_most(usize::MAX);

    pub const fn at_most(limit: usize) -> Self {
        Self { done: 0, limit }
    }

    /// Also by edits that were refused.
    pub fn done(self) -> usize {
        self.done.min(self.limit)
    }

    pub(super) fn add(&mut self, work: usize) -> Result<(), EditError> {
        self.done = self.done.saturating_add(work);
        if self.done > self.limit { Err(EditError::TooMuchAtOnce) } else { Ok(()) }
    }
}

pub(super) struct Batch<'a> {
    layout: &'a mut Layout,
    work: &'a mut Work,
    changes: Changes,
    new_slots: BTreeSet<Id>,
}

impl<'a> Batch<'a> {
    pub(super) fn new(layout: &'a mut Layout, work: &'a mut Work) -> Self {
        Self { layout, work, changes: Changes::default(), new_slots: BTreeSet::new() }
    }

    /// Runs `edit`, and brings `root` and `features` up to date. On an error, nothing has changed.
    pub(super) fn run(
        mut self,
        root: &mut RootKeys,
        features: &mut Features,
        edit: impl FnOnce(&mut Self) -> Result<(), EditError>,
    ) -> Result<Changes, EditError> {
        match edit(&mut self).and_then(|()| self.check(root, features)) {
            Ok(()) => Ok(self.changes),
            Err(error) => {
                self.roll_back();
                Err(error)
            }
        }
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        let whole = |number: u32| Some(i64::from(number).into());
        match edit {
            Edit::Format(format) => self.set_key("format", whole(format)),
            Edit::Name(name) => self.set_key("name", Some(name.trim().into())),
            Edit::Description(description) => self.set_key("description", Some(description.trim().into())),
            Edit::Landscape(landscape) => self.set_key("landscape", Some(word(landscape))),
            Edit::Width(metres) => self.set_key("width", Some(number(metres))),
            Edit::Surface(surface) => self.set_key("surface", Some(word(surface))),
            Edit::RunOff(metres) => self.set_key("run_off", Some(number(metres))),
            Edit::Kind(kind) => self.set_key("kind", Some(word(kind))),
            Edit::Barrier(choice) => self.set_key("barrier", choice.map(word)),
            Edit::Kerbs(has_kerbs) => self.set_key("kerbs", has_kerbs.map(Value::from)),
            Edit::Seed(seed) => self.set_key("seed", whole(seed)),
            Edit::Hills(scale) => self.set_key("hills", Some(number(scale))),
            Edit::Water(height) => self.set_key("water", height.map(number)),
            Edit::Reach(metres) => self.set_key("reach", Some(number(metres))),
            Edit::InsertPoint { id, after, keys } => self.insert_point(id, after, keys),
            Edit::RemovePoint(id) => self.remove(Id::Point(id)),
            Edit::MovePoint { id, to } => {
                self.set_keys(Id::Point(id), &[("x", Some(number(to.x))), ("z", Some(number(to.y)))])
            }
            Edit::ChangePoint { id, change } => self.set_keys(Id::Point(id), &change.entries()),
            Edit::AddItem { id, item } => self.add_item(id, item),
            Edit::ChangeItem { id, item } => self.change_item(id, item),
            Edit::RemoveItem(id) => self.remove(Id::Item(id)),
            Edit::Restore(Restore(Replacement::RootKey(key, line))) => self.replace_line(&key, line),
            Edit::Restore(Restore(Replacement::Point(id, text))) => self.restore(Id::Point(id), text),
            Edit::Restore(Restore(Replacement::Item(id, text))) => self.restore(Id::Item(id), text),
        }
    }

    fn set_key(&mut self, key: &'static str, value: Option<Value>) -> Result<(), EditError> {
        let old = self.layout.lines().find(|(own, line)| *own == key && !line.is_empty());
        let line = match (old, value) {
            (_, None) => String::new(),
            (Some((_, line)), value) => entries::set_lines(line, &[(key, value)])?,
            (None, Some(value)) => format!("{key} = {value}{}", self.layout.newline),
        };
        self.replace_line(key, line)
    }

    pub(super) fn replace_line(&mut self, key: &str, line: String) -> Result<(), EditError> {
        self.work.add(EDIT_WORK + line.len() + self.search_work())?;
        fitting::check_line(key, &line)?;
        let found = self.layout.parts.iter_mut().find_map(|part| match part {
            Part::Key(own, line) if *own == key => Some((*own, line)),
            _ => None,
        });
        let (key, own) = found.ok_or(EditError::Misfit)?;
        let old = std::mem::replace(own, line.clone());
        self.work.done = self.work.done.saturating_add(old.len());
        self.changes.note_line(key, [old, line]);
        Ok(())
    }

    fn set_keys(&mut self, id: Id, changes: &[Entry]) -> Result<(), EditError> {
        let (index, list, old) = self.entry(id)?;
        let table = match self.layout.style(list) {
            Style::Headers { .. } => entries::set_lines(&old.text.table, changes)?,
            _ => entries::set_inline(&old.text.table, changes)?,
        };
        self.work.add(old.text.table.len().saturating_sub(table.len()))?;
        self.replace_entry(index, Some(EntryText { table, ..old.text.clone() }))
    }

    fn change_item(&mut self, id: ItemId, item: Item) -> Result<(), EditError> {
        let (index, list, old) = self.entry(Id::Item(id))?;
        match (&old.keys, &item) {
            _ if list != item.list() => Err(EditError::Misfit),
            (Keys::Item(Item::Path(old_path)), Item::Path(new)) if old_path.points != new.points => {
                self.work.add(writing_work(&item))?;
                let table = self.layout.table(list, &Keys::Item(item), old.text.indent());
                self.replace_entry(index, Some(EntryText { table, ..old.text.clone() }))
            }
            _ => self.set_keys(Id::Item(id), &item.entries()),
        }
    }

    fn insert_point(
        &mut self,
        id: PointId,
        after: Option<PointId>,
        keys: PointKeys,
    ) -> Result<(), EditError> {
        if self.find(Id::Point(id))?.is_some() {
            return Err(EditError::IdInUse(id));
        }
        let before = match after {
            Some(after) => self.find(Id::Point(after))?.ok_or(EditError::NoSuchPoint(after))?,
            None => {
                let is_head = |part: &Part| matches!(part, Part::Head(List::Points));
                self.layout.parts.iter().position(is_head).ok_or(EditError::Misfit)?
            }
        };
        self.insert(before + 1, Id::Point(id), List::Points, &Keys::Point(keys))
    }

    fn add_item(&mut self, id: ItemId, item: Item) -> Result<(), EditError> {
        if self.find(Id::Item(id))?.is_some() {
            return Err(EditError::ItemIdInUse(id));
        }
        self.work.add(writing_work(&item))?;
        let list = item.list();
        let last = self.layout.parts.iter().rposition(|part| part.list() == Some(list));
        self.insert(last.ok_or(EditError::ScatteredPaths)? + 1, Id::Item(id), list, &Keys::Item(item))
    }

    fn insert(&mut self, index: usize, id: Id, list: List, keys: &Keys) -> Result<(), EditError> {
        self.work.add(2 * self.search_work())?;
        let text = self.layout.new_entry(index, list, keys);
        self.layout.parts.insert(index, Part::Slot(Slot::added(list, id.number())));
        self.new_slots.insert(id);
        self.replace_entry(index, Some(text))
    }

    fn remove(&mut self, id: Id) -> Result<(), EditError> {
        let (index, ..) = self.entry(id)?;
        self.replace_entry(index, None)
    }

    fn restore(&mut self, id: Id, text: Option<EntryText>) -> Result<(), EditError> {
        let index = self.find(id)?.ok_or(id.missing())?;
        self.replace_entry(index, text)
    }

    /// A slot's index among the parts.
    fn find(&mut self, id: Id) -> Result<Option<usize>, EditError> {
        self.work.add(self.search_work())?;
        Ok(self.layout.position(id))
    }

    fn search_work(&self) -> usize {
        1 + self.layout.parts.len() / PARTS_A_BYTE
    }

    fn entry(&mut self, id: Id) -> Result<(usize, List, Arc<Content>), EditError> {
        let found = self.find(id)?.and_then(|index| {
            let slot = self.layout.parts[index].slot()?;
            Some((index, slot.list, slot.entry.clone()?))
        });
        found.ok_or(id.missing())
    }

    /// Puts in new text if the file's own reader accepts it, so that an edit has the limits that a file has.
    pub(super) fn replace_entry(&mut self, index: usize, text: Option<EntryText>) -> Result<(), EditError> {
        let Layout { parts, styles, .. } = &mut *self.layout;
        let Some(Part::Slot(slot)) = parts.get_mut(index) else { return Err(EditError::Misfit) };
        self.work.add(text.as_ref().map_or(1, |text| EDIT_WORK + text.size()))?;
        let read = |text| fitting::read_entry(slot.list, &styles[slot.list as usize], text, spec::FORMAT);
        let new = text.map(read).transpose()?.map(Arc::new);
        self.work.add(new.as_ref().map_or(0, |new| new.features.props.len() / PROPS_A_BYTE))?;
        let old = std::mem::replace(&mut slot.entry, new.clone());
        self.changes.note_entry(slot.name(), [old, new]);
        Ok(())
    }

    fn check(&mut self, root: &mut RootKeys, features: &mut Features) -> Result<(), EditError> {
        self.work.add(8 * self.search_work())?;
        let new_root = self.changes.has_lines().then(|| self.read_root()).transpose()?;
        self.check_size()?;
        if new_root.as_ref().unwrap_or(root).format == 1 {
            self.check_first_format(root.format)?;
        }
        let mut new_features = None;
        for list in List::ALL.into_iter().filter(|&list| list != List::Points && self.changes.touches(list)) {
            let new = new_features.get_or_insert_with(|| features.clone());
            new.join(list, self.layout.contents(list).map(|entry| &entry.features))
                .map_err(|problem| EditError::Key { key: list.key().to_owned(), problem })?;
            self.work.add(new.props.len() / PROPS_A_BYTE)?;
        }
        new_root.into_iter().for_each(|new| *root = new);
        new_features.into_iter().for_each(|new| *features = new);
        Ok(())
    }

    fn read_root(&mut self) -> Result<RootKeys, EditError> {
        let text = String::from_iter(self.layout.lines().map(|(_, line)| line));
        self.work.add(text.len())?;
        Ok(spec::read_root(&TomlTree::parse(&text, TrackSpec::MAX_BYTES)?)?)
    }

    fn check_size(&self) -> Result<(), EditError> {
        let (bytes, limit) = (self.layout.size(), TrackSpec::MAX_BYTES);
        if !POINT_COUNT.contains(&self.layout.contents(List::Points).count()) {
            Err(EditError::PointCount { least: *POINT_COUNT.start(), most: *POINT_COUNT.end() })
        } else if bytes > limit {
            Err(EditError::File(ContentError::TooLarge { bytes, limit }))
        } else {
            Ok(())
        }
    }

    /// Entries are read as the newest format's, since a later edit of the batch may change the format.
    fn check_first_format(&mut self, format_before: u32) -> Result<(), EditError> {
        if format_before > 1 {
            let text = self.layout.text();
            self.work.add(text.len())?;
            return Ok(TrackSpec::parse(&text).map(drop)?);
        }
        for entry in self.changes.new_entries() {
            let list = entry.keys.list();
            fitting::read_entry(list, self.layout.style(list), entry.text.clone(), 1)?;
        }
        Ok(())
    }

    fn roll_back(self) {
        self.layout
            .parts
            .retain(|part| !part.slot().is_some_and(|slot| self.new_slots.contains(&slot.name())));
        self.changes.take_back(&mut self.layout.parts);
    }
}

/// Counted before a path is written, since it may have any number of points until it is read.
fn writing_work(item: &Item) -> usize {
    if let Item::Path(path) = item { path.points.len().saturating_mul(EDIT_WORK) } else { 0 }
}
