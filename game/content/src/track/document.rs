//! A track file that can be edited and written back, with its author's comments and layout.

use toml_edit::Value;

use super::edit::{Edit, EditError, ItemId, PointId, Replacement, Restore};
use super::entries::{self, Entry, number, word};
use super::features::Features;
use super::item::Item;
use super::layout::{EntryText, Keys, Layout, List, Part, Slot, Style, inline_table};
use super::point::PointKeys;
use super::spec::{self, POINT_COUNT, RootKeys, TrackSpec};
use super::{cutting, fitting};
use crate::{ContentError, KeyProblem, Landscape, Named, TomlTree};

/// Its text is always one that [`TrackSpec::parse`] accepts. Whether the road can be raced is not checked here, so
/// that work on a track may pass through shapes that cannot.
#[derive(Clone, Debug)]
pub struct TrackDocument {
    layout: Layout,
    root: RootKeys,
    features: Features,
}

impl TrackDocument {
    pub fn parse(source: &str) -> Result<Self, ContentError> {
        let file = TomlTree::parse(source, TrackSpec::MAX_BYTES)?;
        let (root, points, features) = spec::read_file(&file)?;
        let mut keys = List::ALL.map(|_| Vec::new());
        for list in List::ALL.into_iter().filter(|&list| list != List::Points) {
            keys[list as usize].extend(Item::read_all(&file.top(), list)?.into_iter().map(Keys::Item));
        }
        keys[List::Points as usize].extend(points.into_iter().map(Keys::Point));
        Ok(Self { layout: cutting::layout(source, &file.root, keys), root, features })
    }

    /// A new file that begins with `comment`, and has a line for each point.
    pub fn new(
        comment: &str,
        name: &str,
        landscape: Landscape,
        points: impl IntoIterator<Item = PointKeys>,
    ) -> Result<Self, ContentError> {
        let comment = String::from_iter(comment.lines().map(|line| format!("# {line}\n")));
        let [name, landscape] = [name, landscape.word()].map(Value::from);
        Self::under(&format!("{comment}format = 1\nname = {name}\nlandscape = {landscape}\n"), points)
    }

    /// A new file that begins with `head`, which is its comments and its top-level keys.
    pub fn under(head: &str, points: impl IntoIterator<Item = PointKeys>) -> Result<Self, ContentError> {
        let points =
            String::from_iter(points.into_iter().map(|keys| format!("    {},\n", inline_table(&keys))));
        Self::parse(&format!("{head}\npoints = [\n{points}]\n"))
    }

    /// The file. What no edit has touched is as it was read, to the byte.
    pub fn text(&self) -> String {
        self.layout.text()
    }

    /// What the file says.
    pub fn spec(&self) -> TrackSpec {
        TrackSpec::new(self.root.clone(), self.points().map(|(_, keys)| keys), self.features.clone())
    }

    /// In driving order. Those of a file that has just been read have the ids 0, 1, 2 and so on.
    pub fn points(&self) -> impl Iterator<Item = (PointId, PointKeys)> {
        self.layout.slots().filter_map(|slot| match slot.entry {
            Some((_, Keys::Point(keys))) => Some((PointId(slot.id), keys)),
            _ => None,
        })
    }

    /// The entries of all the other lists, in the file's order. Their ids count from 0 too.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.layout.slots().filter_map(|slot| match &slot.entry {
            Some((_, Keys::Item(item))) => Some((ItemId(slot.id), item)),
            _ => None,
        })
    }

    /// Makes an edit and returns its inverse, which gives the same bytes as before. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        let whole = |number: u32| Some(i64::from(number).into());
        let replacement = match edit {
            Edit::Format(format) => self.root_key("format", whole(format))?,
            Edit::Name(name) => self.root_key("name", Some(name.trim().into()))?,
            Edit::Description(description) => {
                self.root_key("description", Some(description.trim().into()))?
            }
            Edit::Landscape(landscape) => self.root_key("landscape", Some(word(landscape)))?,
            Edit::Width(metres) => self.root_key("width", Some(number(metres)))?,
            Edit::Surface(surface) => self.root_key("surface", Some(word(surface)))?,
            Edit::RunOff(metres) => self.root_key("run_off", Some(number(metres)))?,
            Edit::Kind(kind) => self.root_key("kind", Some(word(kind)))?,
            Edit::Barrier(choice) => self.root_key("barrier", choice.map(word))?,
            Edit::Kerbs(has_kerbs) => self.root_key("kerbs", has_kerbs.map(Value::from))?,
            Edit::Seed(seed) => self.root_key("seed", whole(seed))?,
            Edit::Hills(scale) => self.root_key("hills", Some(number(scale)))?,
            Edit::Water(height) => self.root_key("water", height.map(number))?,
            Edit::Reach(metres) => self.root_key("reach", Some(number(metres)))?,
            Edit::InsertPoint { id, after, keys } => return self.insert_point(id, after, keys),
            Edit::RemovePoint(id) => self.entry(Id::Point(id)).map(|_| Replacement::Point(id, None))?,
            Edit::MovePoint { id, to } => {
                self.with_keys(Id::Point(id), &[("x", Some(number(to.x))), ("z", Some(number(to.y)))])?
            }
            Edit::ChangePoint { id, change } => self.with_keys(Id::Point(id), &change.entries())?,
            Edit::AddItem { id, item } => return self.add_item(id, item),
            Edit::ChangeItem { id, item } => self.as_item(id, item)?,
            Edit::RemoveItem(id) => self.entry(Id::Item(id)).map(|_| Replacement::Item(id, None))?,
            Edit::Restore(Restore(replacement)) => replacement,
        };
        self.replace(replacement)
    }

    fn root_key(&self, key: &'static str, value: Option<Value>) -> Result<Replacement, EditError> {
        let old = self.lines().find(|(own, line)| *own == key && !line.is_empty());
        let line = match (old, value) {
            (_, None) => String::new(),
            (Some((_, line)), value) => entries::set_lines(line, &[(key, value)])?,
            (None, Some(value)) => format!("{key} = {value}{}", self.layout.newline),
        };
        Ok(Replacement::RootKey(key.to_owned(), line))
    }

    fn with_keys(&self, id: Id, changes: &[Entry]) -> Result<Replacement, EditError> {
        let (list, text, _) = self.entry(id)?;
        let table = match self.layout.style(list) {
            Style::Headers { .. } => entries::set_lines(&text.table, changes)?,
            _ => entries::set_inline(&text.table, changes)?,
        };
        Ok(id.replacement(Some(EntryText { table, ..text.clone() })))
    }

    fn as_item(&self, id: ItemId, item: Item) -> Result<Replacement, EditError> {
        match (self.entry(Id::Item(id))?, &item) {
            ((list, ..), _) if list != item.list() => Err(EditError::Misfit),
            ((list, text, Keys::Item(Item::Path(old))), Item::Path(new)) if old.points != new.points => {
                let table = self.layout.table(list, &Keys::Item(item), text.indent());
                Ok(Replacement::Item(id, Some(EntryText { table, ..text.clone() })))
            }
            _ => self.with_keys(Id::Item(id), &item.entries()),
        }
    }

    fn insert_point(
        &mut self,
        id: PointId,
        after: Option<PointId>,
        keys: PointKeys,
    ) -> Result<Edit, EditError> {
        if self.slot(Id::Point(id)).is_ok() {
            return Err(EditError::IdInUse(id));
        }
        let before = match after {
            Some(after) => Some(self.slot(Id::Point(after))?.0),
            None => self.layout.parts.iter().position(|part| matches!(part, Part::Head(List::Points))),
        };
        self.insert(before.ok_or(EditError::Misfit)? + 1, Id::Point(id), List::Points, &Keys::Point(keys))
    }

    fn add_item(&mut self, id: ItemId, item: Item) -> Result<Edit, EditError> {
        if self.slot(Id::Item(id)).is_ok() {
            return Err(EditError::ItemIdInUse(id));
        }
        let list = item.list();
        let is_in_list = |part: &Part| matches!(part, Part::Head(own) | Part::Slot(Slot { list: own, .. }) if *own == list);
        let last = self.layout.parts.iter().rposition(is_in_list).ok_or(EditError::ScatteredPaths)?;
        self.insert(last + 1, Id::Item(id), list, &Keys::Item(item))
    }

    fn insert(&mut self, index: usize, id: Id, list: List, keys: &Keys) -> Result<Edit, EditError> {
        let text = self.layout.new_entry(index, list, keys);
        let slot = Slot { list, id: id.number(), above: String::new(), below: String::new(), entry: None };
        self.layout.parts.insert(index, Part::Slot(slot));
        self.replace(id.replacement(Some(text))).inspect_err(|_| _ = self.layout.parts.remove(index))
    }

    /// With its index among the parts.
    fn slot(&self, id: Id) -> Result<(usize, &Slot), EditError> {
        let is_point = matches!(id, Id::Point(_));
        let mut slots =
            self.layout.parts.iter().enumerate().filter_map(|(index, part)| Some((index, part.slot()?)));
        slots
            .find(|(_, slot)| slot.id == id.number() && (slot.list == List::Points) == is_point)
            .ok_or(id.missing())
    }

    fn entry(&self, id: Id) -> Result<(List, &EntryText, &Keys), EditError> {
        let (_, slot) = self.slot(id)?;
        slot.entry.as_ref().map(|(text, keys)| (slot.list, text, keys)).ok_or(id.missing())
    }

    fn lines(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.layout
            .parts
            .iter()
            .filter_map(|part| if let Part::Key(key, line) = part { Some((*key, &**line)) } else { None })
    }

    /// Puts in new text if the file's own reader accepts it, so that an edit has the limits that a file has.
    fn replace(&mut self, replacement: Replacement) -> Result<Edit, EditError> {
        let inverse = match replacement {
            Replacement::RootKey(key, line) => {
                let old = self.replace_line(&key, line)?;
                Replacement::RootKey(key, old)
            }
            Replacement::Point(id, text) => Replacement::Point(id, self.replace_entry(Id::Point(id), text)?),
            Replacement::Item(id, text) => Replacement::Item(id, self.replace_entry(Id::Item(id), text)?),
        };
        Ok(Edit::Restore(Restore(inverse)))
    }

    fn replace_line(&mut self, key: &str, mut line: String) -> Result<String, EditError> {
        fitting::check_line(key, &line)?;
        self.swap_line(key, &mut line)?;
        match self.read_root() {
            Ok(root) => self.root = root,
            Err(error) => return self.swap_line(key, &mut line).and(Err(error)),
        }
        Ok(line)
    }

    fn swap_line(&mut self, key: &str, line: &mut String) -> Result<(), EditError> {
        let own = self.layout.parts.iter_mut().find_map(|part| match part {
            Part::Key(own, line) if *own == key => Some(line),
            _ => None,
        });
        own.map(|own| std::mem::swap(own, line)).ok_or(EditError::Misfit)
    }

    fn read_root(&self) -> Result<RootKeys, EditError> {
        let text = String::from_iter(self.lines().map(|(_, line)| line));
        let root = spec::read_root(&TomlTree::parse(&text, TrackSpec::MAX_BYTES)?)?;
        self.check_size()?;
        if root.format < self.root.format {
            TrackSpec::parse(&self.layout.text())?;
        }
        Ok(root)
    }

    fn replace_entry(&mut self, id: Id, text: Option<EntryText>) -> Result<Option<EntryText>, EditError> {
        let (index, &Slot { list, .. }) = self.slot(id)?;
        let mut entry = text.map(|text| self.read_entry(list, &text).map(|keys| (text, keys))).transpose()?;
        self.swap_entry(index, &mut entry);
        self.check_size()
            .and_then(|()| self.read_features(list))
            .inspect_err(|_| self.swap_entry(index, &mut entry))?;
        Ok(entry.map(|(text, _)| text))
    }

    fn swap_entry(&mut self, index: usize, entry: &mut Option<(EntryText, Keys)>) {
        if let Part::Slot(slot) = &mut self.layout.parts[index] {
            std::mem::swap(&mut slot.entry, entry);
        }
    }

    fn read_entry(&self, list: List, text: &EntryText) -> Result<Keys, EditError> {
        fitting::check_entry(list, self.layout.style(list), text)?;
        let source = fitting::alone(list, self.layout.style(list), [text]);
        let file = TomlTree::parse(&source, TrackSpec::MAX_BYTES)?;
        if list == List::Points {
            return Ok(Keys::Point(spec::read_points(&file.top(), self.root.format, 1..=1)?[0]));
        }
        if self.root.format == 1 {
            return Err(EditError::Key {
                key: list.key().to_owned(),
                problem: KeyProblem::NeedsFormat { format: 2 },
            });
        }
        Features::read(&file.top())?;
        Item::read_all(&file.top(), list)?.pop().map(Keys::Item).ok_or(EditError::Misfit)
    }

    /// Reads the whole of a list that has changed, since some of its limits are on all its entries together.
    fn read_features(&mut self, list: List) -> Result<(), EditError> {
        let read = || {
            let source = fitting::alone(list, self.layout.style(list), self.layout.texts(list));
            Features::read(&TomlTree::parse(&source, TrackSpec::MAX_BYTES)?.top())
        };
        match list {
            List::Points => {}
            List::Paths => self.features.paths = read()?.paths,
            List::Land => self.features.land = read()?.land,
            List::Ramps => self.features.ramps = read()?.ramps,
            List::Pads => self.features.pads = read()?.pads,
            List::Props => self.features.props = read()?.props,
            List::Scenery => self.features.scenery = read()?.scenery,
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), EditError> {
        let (bytes, limit) = (self.layout.size(), TrackSpec::MAX_BYTES);
        if !POINT_COUNT.contains(&self.points().count()) {
            Err(EditError::PointCount { least: *POINT_COUNT.start(), most: *POINT_COUNT.end() })
        } else if bytes > limit {
            Err(EditError::File(ContentError::TooLarge { bytes, limit }))
        } else {
            Ok(())
        }
    }
}

/// Names an entry of any list.
#[derive(Clone, Copy)]
enum Id {
    Point(PointId),
    Item(ItemId),
}

impl Id {
    fn number(self) -> u64 {
        let (Self::Point(PointId(number)) | Self::Item(ItemId(number))) = self;
        number
    }

    fn replacement(self, text: Option<EntryText>) -> Replacement {
        match self {
            Self::Point(id) => Replacement::Point(id, text),
            Self::Item(id) => Replacement::Item(id, text),
        }
    }

    fn missing(self) -> EditError {
        match self {
            Self::Point(id) => EditError::NoSuchPoint(id),
            Self::Item(id) => EditError::NoSuchItem(id),
        }
    }
}
