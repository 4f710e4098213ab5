//! A track file that can be edited and written back, with its author's comments and layout.

use std::sync::Arc;

use toml_edit::Value;

use super::batch::{Batch, Work};
use super::changes::Changes;
use super::cutting;
use super::edit::{Edit, EditError, ItemId, PointId};
use super::features::Features;
use super::item::Item;
use super::layout::{Keys, Layout, List, inline_table};
use super::point::PointKeys;
use super::spec::{self, RootKeys, TrackSpec};
use crate::{ContentError, Landscape, Named, TomlTree};

/// Its text is always one that [`TrackSpec::parse`] accepts. Whether the road can be raced is not checked here, so
/// that work on a track may pass through shapes that cannot.
#[derive(Clone, Debug)]
pub struct TrackDocument {
    /// The text before any edit.
    pub(super) source: Arc<str>,
    pub(super) layout: Layout,
    pub(super) root: RootKeys,
    pub(super) features: Features,
}

impl TrackDocument {
    pub fn parse(source: &str) -> Result<Self, ContentError> {
        let file = TomlTree::parse(source, TrackSpec::MAX_BYTES)?;
        let (root, points, features) = spec::read_file(&file)?;
        let mut keys = List::ALL.map(|_| Vec::new());
        for list in List::ALL.into_iter().filter(|&list| list != List::Points) {
            let items = Item::read_all(&file.top(), list)?.into_iter().map(Keys::Item);
            keys[list as usize].extend(items.zip(Features::read_each(&file.top(), list)?));
        }
        keys[List::Points as usize]
            .extend(points.into_iter().map(|keys| (Keys::Point(keys), Features::default())));
        Ok(Self { source: source.into(), layout: cutting::layout(source, &file.root, keys), root, features })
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

    /// The file's `format`.
    pub fn format(&self) -> u32 {
        self.root.format
    }

    /// What the file says.
    pub fn spec(&self) -> TrackSpec {
        TrackSpec::new(self.root.clone(), self.points().map(|(_, keys)| keys), self.features.clone())
    }

    /// Of the points that have none of their own, m.
    pub fn width(&self) -> f32 {
        self.root.width
    }

    /// Of the sides that have none of their own.
    pub fn barrier(&self) -> crate::BarrierChoice {
        self.root.barrier
    }

    /// In driving order. Those of a file that has just been read have the ids 0, 1, 2 and so on.
    pub fn points(&self) -> impl Iterator<Item = (PointId, PointKeys)> {
        self.layout.slots().filter_map(|slot| match slot.entry.as_ref()?.keys {
            Keys::Point(keys) => Some((PointId(slot.id), keys)),
            Keys::Item(_) => None,
        })
    }

    /// The entries of all the other lists, in the file's order. Their ids count from 0 too.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.layout.slots().filter_map(|slot| match &slot.entry.as_ref()?.keys {
            Keys::Item(item) => Some((ItemId(slot.id), item)),
            Keys::Point(_) => None,
        })
    }

    /// Whether the two have the same text and the same ids.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other]
            .map(|document| document.layout.slots().filter(|slot| slot.entry.is_some()).map(|slot| slot.id));
        own.eq(others) && self.text() == other.text()
    }

    /// Makes an edit and returns its inverse, which gives the same bytes as before. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        self.apply_all(vec![edit])?.pop().ok_or(EditError::Misfit)
    }

    /// Makes all of the edits or none, and returns the batch that undoes them. The limits on the whole file, such as
    /// its number of points, need hold only after the last.
    pub fn apply_all(&mut self, edits: Vec<Edit>) -> Result<Vec<Edit>, EditError> {
        Ok(self.change(edits, &mut { Work::UNLIMITED })?.inverse())
    }

    /// The same within a limit, and with an account of what it did.
    pub fn change(&mut self, edits: Vec<Edit>, work: &mut Work) -> Result<Changes, EditError> {
        Batch::new(&mut self.layout, work).run(&mut self.root, &mut self.features, |batch| {
            edits.into_iter().try_for_each(|edit| batch.apply(edit))
        })
    }
}
