//! One person's copy of a track that is being built, with their own undo.

use std::collections::VecDeque;

use hairpin_content::{Changes, Edit, EditError, TrackDocument, Work};

use super::limits::{self, BATCH_WORK};
use super::view::{BuildCommand, BuildingView};
use crate::Command;

/// Alone it needs no room. In one, it shows its owner's edits at once, on top of what the host has confirmed.
pub struct Draft {
    document: TrackDocument,
    revision: u64,
    undo: Vec<Changes>,
    redo: Vec<Changes>,
    /// [`amend`](Self::amend) adds to the last undo step.
    is_step_open: bool,
    shared: Option<Shared>,
}

/// A draft's tie to a room.
struct Shared {
    /// The [`BuildingView::id`].
    building: u64,
    /// That of the view on which the document was last rebased.
    revision: Option<u64>,
    may_edit: bool,
    /// Batches that the room's view has yet to show, each with its serial number.
    unseen: VecDeque<(u64, Vec<Edit>)>,
    /// The serial numbers of the newest batch, and of the newest that has been given to the room.
    last: u64,
    last_given: u64,
}

impl Shared {
    fn new(building: u64, last: u64) -> Self {
        Self { building, revision: None, may_edit: true, unseen: VecDeque::new(), last, last_given: last }
    }
}

impl Draft {
    pub fn new(document: TrackDocument) -> Self {
        Self { document, revision: 0, undo: Vec::new(), redo: Vec::new(), is_step_open: false, shared: None }
    }

    pub fn document(&self) -> &TrackDocument {
        &self.document
    }

    /// Rises whenever the document changes, by anyone.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes all of the edits or none, as one undo step. Edits that change nothing make no step.
    pub fn apply(&mut self, edits: Vec<Edit>) -> Result<(), EditError> {
        self.is_step_open = false;
        self.amend(edits)
    }

    /// The same, as part of the step that the last [`apply`](Self::apply) began: for each frame of a drag.
    pub fn amend(&mut self, edits: Vec<Edit>) -> Result<(), EditError> {
        let changes = self.change(edits)?;
        if changes.is_empty() {
            return Ok(());
        }
        self.redo.clear();
        let mut step = self.undo.pop_if(|_| self.is_step_open).unwrap_or_default();
        step.extend(changes);
        self.is_step_open = !step.is_empty();
        self.undo.extend(self.is_step_open.then_some(step));
        Ok(())
    }

    /// Takes back this person's last step, and keeps what others have done since. If they have made that impossible,
    /// it says why and drops the step, so that the next call reaches the one before.
    pub fn undo(&mut self) -> Result<(), EditError> {
        let undone = self.take_back(|draft| &mut draft.undo)?;
        self.redo.extend(undone);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), EditError> {
        let redone = self.take_back(|draft| &mut draft.redo)?;
        self.undo.extend(redone);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.may_edit() && !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.may_edit() && !self.redo.is_empty()
    }

    /// True when alone.
    pub fn may_edit(&self) -> bool {
        self.shared.as_ref().is_none_or(|shared| shared.may_edit)
    }

    fn take_back(&mut self, stack: fn(&mut Self) -> &mut Vec<Changes>) -> Result<Option<Changes>, EditError> {
        if !self.may_edit() {
            return Err(EditError::NotAllowed);
        }
        self.is_step_open = false;
        let Some(step) = stack(self).pop() else { return Ok(None) };
        let changes = self.change(step.undoing(&self.document, self.shared.is_some()))?;
        if changes.is_empty() { Err(EditError::ChangedSince) } else { Ok(Some(changes)) }
    }

    fn change(&mut self, edits: Vec<Edit>) -> Result<Changes, EditError> {
        let changes = match &mut self.shared {
            _ if edits.is_empty() => return Ok(Changes::default()),
            None => self.document.change(edits, &mut { Work::UNLIMITED })?,
            Some(shared) if !shared.may_edit => return Err(EditError::NotAllowed),
            Some(shared) => {
                limits::check_batch(&edits)?;
                let changes = self.document.change(edits.clone(), &mut { BATCH_WORK })?;
                if !changes.is_empty() {
                    shared.last += 1;
                    shared.unseen.push_back((shared.last, edits));
                }
                changes
            }
        };
        self.revision += u64::from(!changes.is_empty());
        Ok(changes)
    }

    /// The host's command that has a room build on this draft, which keeps its undo.
    pub fn share(&mut self) -> Command {
        limits::forget_excess(&mut self.document);
        let id = fastrand::u64(..);
        self.shared = Some(Shared::new(id, 0));
        Command::Build(BuildCommand::Begin { id, track: Box::new(self.document.snapshot()) })
    }

    /// The [id](BuildingView::id) of the room's work that it is part of.
    pub fn building(&self) -> Option<u64> {
        self.shared.as_ref().map(|shared| shared.building)
    }

    /// What to tell the room of the edits since the last call.
    pub fn take_commands(&mut self) -> Vec<Command> {
        let Some(shared) = &mut self.shared else { return Vec::new() };
        let given = std::mem::replace(&mut shared.last_given, shared.last);
        let command = |(serial, edits): &(u64, Vec<Edit>)| {
            Command::Build(BuildCommand::Edit {
                building: shared.building,
                serial: *serial,
                edits: edits.clone(),
            })
        };
        shared.unseen.iter().filter(|(serial, _)| *serial > given).map(command).collect()
    }

    /// Takes in what the others have done. A draft that was alone becomes the room's track. One that is part of other
    /// work stays as it is.
    pub fn follow(&mut self, view: &BuildingView) {
        let Some(confirmed) = view.document() else { return };
        let shared = self.shared.get_or_insert_with(|| {
            (self.undo, self.redo) = Default::default();
            Shared::new(view.id, view.last_serial)
        });
        if shared.building != view.id {
            return;
        }
        shared.may_edit = view.may_edit;
        shared.unseen.retain(|(serial, _)| *serial > view.last_serial);
        if shared.revision.replace(view.revision) == Some(view.revision) {
            return;
        }
        let mut document = confirmed.clone();
        let unconfirmed = view.unconfirmed.iter().map(|batch| &batch.edits);
        for edits in unconfirmed.chain(shared.unseen.iter().map(|(_, edits)| edits)) {
            // One that no longer fits is refused by the host too, and the view then counts it as lost.
            let _ = document.change(edits.clone(), &mut { BATCH_WORK });
        }
        let old = std::mem::replace(&mut self.document, document);
        self.revision += u64::from(!old.is_same_as(&self.document));
    }

    /// Leaves the room's work, and keeps the document as it is shown, with the undo.
    pub fn go_on_alone(&mut self) {
        self.shared = None;
    }
}
