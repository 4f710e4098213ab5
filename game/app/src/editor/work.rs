//! The track that is being edited. Every change goes through here, into the draft and on to the map.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use hairpin_content::{BarrierChoice, Edit, TrackDocument, TrackKind};
use hairpin_editor::draw::{self, Line};
use hairpin_editor::{Ids, Map, Outcome, Stretch, kind, mend};
use hairpin_room::Draft;
use hairpin_sim::{Fault, Track};
use hairpin_ui::t;

use crate::job::Job;
use crate::wording::Worded;

pub(crate) struct Work {
    /// None while the sheet is blank.
    pub(crate) draft: Option<Draft>,
    /// With the draft's revision that it shows.
    map: Option<(u64, Map)>,
    pub(super) ids: Ids,
    /// The map's stretches that the scene may not show yet, by their addresses, each with the revision that made it.
    fresh: BTreeMap<usize, u64>,
    /// The next change is part of the last undo step.
    is_in_step: bool,
    /// The last undo step changed the track's kind.
    has_changed_kind: bool,
    mending: Option<Mending>,
    /// Why the last change was not made, until the player has been told.
    pub(super) refusal: Option<String>,
}

struct Mending {
    job: Job<Option<Vec<Edit>>>,
    /// Otherwise it finishes a tool's work, in that tool's undo step.
    was_asked_for: bool,
}

impl Work {
    pub(crate) fn new(document: Option<TrackDocument>) -> Self {
        let mut work = Self {
            draft: document.map(Draft::new),
            map: None,
            ids: Ids::new(RandomState::new().hash_one(0)),
            fresh: BTreeMap::new(),
            is_in_step: false,
            has_changed_kind: false,
            mending: None,
            refusal: None,
        };
        work.follow_draft();
        work
    }

    pub(crate) fn map(&self) -> Option<&Map> {
        self.map.as_ref().map(|(_, map)| map)
    }

    pub(super) fn may_edit(&self) -> bool {
        self.draft.as_ref().is_none_or(Draft::may_edit)
    }

    pub(crate) fn is_mending(&self) -> bool {
        self.mending.is_some()
    }

    pub(super) fn is_fresh(&self, stretch: &Arc<Stretch>) -> bool {
        self.fresh.contains_key(&Arc::as_ptr(stretch).addr())
    }

    pub(super) fn has_fresh_road(&self) -> bool {
        !self.fresh.is_empty()
    }

    /// Call once a frame. `shown` is the revision that the scene shows.
    pub(crate) fn update(&mut self, shown: Option<u64>) {
        if let Some(edits) = self.mending.as_ref().and_then(|mending| mending.job.take()) {
            self.is_in_step = self.mending.take().is_some_and(|mending| !mending.was_asked_for);
            match edits {
                Some(edits) => _ = self.make(edits),
                None => self.refusal = Some(t!("editor-cannot-mend").into()),
            }
            self.is_in_step = false;
        }
        self.follow_draft();
        self.fresh.retain(|_, revision| Some(*revision) > shown);
    }

    fn follow_draft(&mut self) {
        let Some(draft) = &self.draft else { return };
        let map = match &self.map {
            Some((revision, _)) if *revision == draft.revision() => return,
            Some((_, old)) => old.after_edits(draft.document()),
            None => Map::new(draft.document()),
        };
        let (before, now) = (self.map().map(stretches).unwrap_or_default(), stretches(&map));
        self.fresh.retain(|address, _| now.contains(address));
        self.fresh.extend(now.difference(&before).map(|&address| (address, draft.revision())));
        self.map = Some((draft.revision(), map));
    }

    /// The next change begins a new undo step, and those after it join that.
    pub(super) fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// Uses a tool. Returns whether its edits were made.
    pub(super) fn change(&mut self, tool: impl FnOnce(&Map, &mut Ids) -> Outcome) -> bool {
        let Some((_, map)) = &self.map else { return false };
        match tool(map, &mut self.ids) {
            Ok(edits) => self.make(edits),
            Err(refusal) => self.refuse(refusal.worded()),
        }
    }

    /// The same for a tool that shapes the road by itself. Any fault that it causes is mended.
    pub(super) fn change_and_tidy(&mut self, tool: impl FnOnce(&Map, &mut Ids) -> Outcome) -> bool {
        let before = self.map().map(|map| map.spec.clone());
        let is_made = self.change(tool);
        if let Some(before) = before.filter(|_| is_made) {
            self.mend_with(false, move |document, ids| {
                Some(mend::all(document, &Track::faults(&before), ids))
            });
        }
        is_made
    }

    /// A circuit loses road to become a sprint, so one who steps through the kinds starts from the first each time.
    pub(super) fn change_kind(&mut self, kind: TrackKind) {
        if self.has_changed_kind {
            self.undo();
        }
        if self.map().is_some_and(|map| map.spec.kind != kind) {
            self.has_changed_kind = self.change_and_tidy(|map, ids| Ok(kind::change(map, kind, ids)));
        }
    }

    pub(super) fn make(&mut self, edits: Vec<Edit>) -> bool {
        let (Some(draft), Some((_, map))) = (&mut self.draft, &self.map) else { return false };
        if !draft.may_edit() {
            return self.refuse(t!("editor-may-not-edit").into());
        }
        let (revision, is_in_step) = (draft.revision(), self.is_in_step);
        let is_enclosed = map.spec.is_enclosed;
        let mut make = |edits| if is_in_step { draft.amend(edits) } else { draft.apply(edits) };
        // An enclosed track stays one until it is given something that only open ground can have.
        let opened = is_enclosed.then(|| {
            [&[Edit::Format(2), Edit::Barrier(Some(BarrierChoice::Auto)), Edit::Seed(map.spec.seed)], &*edits]
                .concat()
        });
        if let Err(error) = make(edits).or_else(|error| opened.map_or(Err(error), make)) {
            return self.refuse(error.worded());
        }
        if draft.revision() != revision {
            self.has_changed_kind &= is_in_step;
            self.is_in_step = true;
            self.mending.take_if(|mending| !mending.was_asked_for);
        }
        self.follow_draft();
        true
    }

    fn refuse(&mut self, cause: String) -> bool {
        self.refusal = Some(cause);
        false
    }

    /// Fills the blank sheet. Returns whether the line made a track.
    pub(super) fn begin_with(&mut self, line: &Line, name: &str) -> bool {
        /// Small enough to type into a file.
        const SEEDS: u64 = 1000;
        match draw::new_track(line, name, (self.ids.item().0 % SEEDS) as u32) {
            Ok(Ok(mut document)) => {
                // It is mended before there is anything to undo, so that a figure of eight simply has its bridge.
                let mends = mend::all(&document, &[], &mut self.ids);
                _ = document.apply_all(mends);
                self.draft = Some(Draft::new(document));
                self.follow_draft();
                true
            }
            Ok(Err(error)) => self.refuse(error.worded()),
            Err(refusal) => self.refuse(refusal.worded()),
        }
    }

    /// Mends one fault, or with none as many as it can.
    pub(super) fn mend(&mut self, fault: Option<Fault>) {
        self.mend_with(true, move |document, ids| match fault {
            Some(fault) => mend::one(document, &fault, ids),
            None => Some(mend::all(document, &[], ids)).filter(|edits| !edits.is_empty()),
        });
    }

    fn mend_with(
        &mut self,
        was_asked_for: bool,
        mend: impl FnOnce(&TrackDocument, &mut Ids) -> Option<Vec<Edit>> + Send + 'static,
    ) {
        let Some(draft) = &self.draft else { return };
        let (document, mut ids) = (draft.document().clone(), self.ids.fork());
        self.mending = Some(Mending { job: Job::start(move || mend(&document, &mut ids)), was_asked_for });
    }

    pub(super) fn undo(&mut self) {
        self.step_through_history(Draft::can_undo, Draft::undo);
    }

    pub(super) fn redo(&mut self) {
        self.step_through_history(Draft::can_redo, Draft::redo);
    }

    fn step_through_history(
        &mut self,
        can: fn(&Draft) -> bool,
        step: fn(&mut Draft) -> Result<(), hairpin_content::EditError>,
    ) {
        let Some(draft) = self.draft.as_mut().filter(|draft| can(draft)) else { return };
        (self.mending, self.is_in_step, self.has_changed_kind) = (None, false, false);
        self.refusal = step(draft).err().map(|error| t!("editor-cannot-undo", cause = error.worded()).into());
        self.follow_draft();
    }
}

/// By their addresses, which tell whether one has been traced anew.
fn stretches(map: &Map) -> BTreeSet<usize> {
    map.roads.iter().flat_map(|road| &road.nodes).map(|node| Arc::as_ptr(&node.stretch).addr()).collect()
}
