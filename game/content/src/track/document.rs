//! A track file that can be edited and written back, with its author's comments and layout.

use toml_edit::Value;

use super::edit::{Edit, EditError, PointId, Replacement, Restore};
use super::entries::{self, Entry, number};
use super::features::Features;
use super::layout::{Layout, PointText, Slot, Style, inline_table};
use super::point::PointKeys;
use super::spec::{self, POINT_COUNT, RootKeys, TrackSpec};
use crate::{ContentError, Landscape, Named, TomlTree};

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
        Ok(Self { layout: Layout::of(source, &file.root, points), root, features })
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
        self.layout.slots.iter().filter_map(|slot| Some((slot.id, slot.point.as_ref()?.1)))
    }

    /// Makes an edit and returns its inverse, which gives the same bytes as before. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        let replacement = match edit {
            Edit::Name(name) => self.root_key("name", name.trim().into())?,
            Edit::Description(description) => self.root_key("description", description.trim().into())?,
            Edit::Landscape(landscape) => self.root_key("landscape", landscape.word().into())?,
            Edit::Width(metres) => self.root_key("width", number(metres))?,
            Edit::Surface(surface) => self.root_key("surface", surface.word().into())?,
            Edit::RunOff(metres) => self.root_key("run_off", number(metres))?,
            Edit::InsertPoint { id, after, keys } => return self.insert(id, after, &keys),
            Edit::RemovePoint(id) => self.point_text(id).map(|_| Replacement::Point(id, None))?,
            Edit::MovePoint { id, to } => {
                self.point_keys(id, &[("x", Some(number(to.x))), ("z", Some(number(to.y)))])?
            }
            Edit::ChangePoint { id, change } => self.point_keys(id, &[change.entry()])?,
            Edit::Restore(Restore(replacement)) => replacement,
        };
        self.replace(replacement)
    }

    fn root_key(&self, key: &'static str, value: Value) -> Result<Replacement, EditError> {
        let piece = self.layout.pieces.iter().find(|piece| piece.key == Some(key));
        let line = match piece.filter(|piece| !piece.text.is_empty()) {
            Some(piece) => entries::set_lines(&piece.text, &[(key, Some(value))])?,
            None => format!("{key} = {value}{}", self.layout.newline),
        };
        Ok(Replacement::RootKey(key, line))
    }

    fn point_keys(&self, id: PointId, changes: &[Entry]) -> Result<Replacement, EditError> {
        let mut text = self.point_text(id)?.clone();
        text.table = match self.layout.style {
            Style::List { .. } => entries::set_inline(&text.table, changes)?,
            Style::Headers(_) => entries::set_lines(&text.table, changes)?,
        };
        Ok(Replacement::Point(id, Some(text)))
    }

    fn insert(&mut self, id: PointId, after: Option<PointId>, keys: &PointKeys) -> Result<Edit, EditError> {
        if self.slot(id).is_ok() {
            return Err(EditError::IdInUse(id));
        }
        let index = after.map_or(Ok(0), |after| self.slot(after).map(|index| index + 1))?;
        let text = self.layout.new_point(index, keys);
        self.layout.slots.insert(index, Slot { id, above: String::new(), below: String::new(), point: None });
        self.replace(Replacement::Point(id, Some(text))).inspect_err(|_| _ = self.layout.slots.remove(index))
    }

    fn slot(&self, id: PointId) -> Result<usize, EditError> {
        self.layout.slots.iter().position(|slot| slot.id == id).ok_or(EditError::NoSuchPoint(id))
    }

    fn point_text(&self, id: PointId) -> Result<&PointText, EditError> {
        let point = self.layout.slots[self.slot(id)?].point.as_ref();
        point.map(|(text, _)| text).ok_or(EditError::NoSuchPoint(id))
    }

    /// Puts in new text if the file's own reader accepts it, so that an edit has the limits that a file has.
    fn replace(&mut self, replacement: Replacement) -> Result<Edit, EditError> {
        let inverse = match replacement {
            Replacement::RootKey(key, mut line) => {
                self.swap_line(key, &mut line);
                let root = self.read_root().and_then(|root| self.check_size().map(|()| root));
                self.root = root.inspect_err(|_| self.swap_line(key, &mut line))?;
                Replacement::RootKey(key, line)
            }
            Replacement::Point(id, text) => {
                let index = self.slot(id)?;
                let new = text.map(|text| self.read_point(&text).map(|keys| (text, keys))).transpose()?;
                let old = std::mem::replace(&mut self.layout.slots[index].point, new);
                if let Err(error) = self.check_size() {
                    self.layout.slots[index].point = old;
                    return Err(error);
                }
                Replacement::Point(id, old.map(|(text, _)| text))
            }
        };
        Ok(Edit::Restore(Restore(inverse)))
    }

    fn swap_line(&mut self, key: &str, line: &mut String) {
        if let Some(piece) = self.layout.pieces.iter_mut().find(|piece| piece.key == Some(key)) {
            std::mem::swap(&mut piece.text, line);
        }
    }

    fn read_root(&self) -> Result<RootKeys, EditError> {
        let lines = self.layout.pieces.iter().filter(|piece| piece.key.is_some());
        let text = String::from_iter(lines.map(|piece| &*piece.text));
        Ok(spec::read_root(&TomlTree::parse(&text, TrackSpec::MAX_BYTES)?)?)
    }

    fn read_point(&self, text: &PointText) -> Result<PointKeys, EditError> {
        let alone = match self.layout.style {
            Style::List { .. } => &format!("points = [{}]", text.table),
            Style::Headers(_) => &text.table,
        };
        let file = TomlTree::parse(alone, TrackSpec::MAX_BYTES)?;
        Ok(spec::read_points(&file.top(), self.root.format, 1..=1)?[0])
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
