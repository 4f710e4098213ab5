//! Where the editor's work is saved, and when.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use hairpin_content::{Edit, TrackDocument, TrackSpec, read_text_file};
use hairpin_netcode::clean_text;
use hairpin_room::Draft;
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use crate::flow::{Context, FrameInfo, TrackSaver};
use crate::job::Job;
use crate::ui::catalogue::ListedTrack;
use crate::ui::listed_track::Origin;
use crate::ui::track_question::MOST_NAME_CHARS;

/// From the start of one save to the next, while the track keeps changing.
const INTERVAL: Duration = Duration::from_millis(1500);
/// Of a name, which leaves room for the words and the number that are added to it.
const MOST_STEM_CHARS: usize = 24;

/// Dropping it saves what is left.
pub(crate) struct TrackFile {
    start: Start,
    /// From the first update on.
    disk: Option<Arc<Mutex<Disk>>>,
    /// The draft as it was last seen.
    latest: Option<(u64, Arc<str>)>,
    /// The text that needs no saving.
    saved: Option<Arc<str>>,
    has_file: bool,
    saving: Option<Job<Result<Arc<str>, String>>>,
    saves_begun: u64,
    next_save: Option<Instant>,
    /// Why the last save failed.
    failure: Option<String>,
}

enum Start {
    New,
    Copy,
    /// With the text that was read from it.
    File(PathBuf, String),
}

struct Disk {
    saver: TrackSaver,
    last_save: u64,
}

/// A save that a later one has overtaken writes nothing.
fn save(disk: &Mutex<Disk>, number: u64, text: Arc<str>) -> Result<Arc<str>, String> {
    let mut disk = disk.lock().unwrap_or_else(PoisonError::into_inner);
    if number > disk.last_save {
        disk.last_save = number;
        disk.saver.save(&text)?;
    }
    Ok(text)
}

impl TrackFile {
    /// For new work, which gets a file as soon as there is a track. One that is listed already gets it at the first change.
    pub(crate) fn unsaved() -> Self {
        Self::starting(Start::New)
    }

    fn starting(start: Start) -> Self {
        let (disk, latest, saved, saving, saves_begun, next_save, failure) = Default::default();
        let has_file = matches!(start, Start::File(..));
        Self { start, disk, latest, saved, has_file, saving, saves_begun, next_save, failure }
    }

    /// A listed track, to be edited. The player's own work is changed in its file. Anything else is a copy, which gets
    /// a file at the first change. None if the track is in no menu.
    pub(crate) fn open(track: &ListedTrack, cx: &Context) -> Option<(TrackDocument, Self)> {
        if let Some(path) = track.own_path().filter(|_| track.is_edited_in_place())
            && let Ok(text) = read_text_file(path, TrackSpec::MAX_BYTES)
            && let Ok(document) = TrackDocument::parse(&text)
        {
            return Some((document, Self::starting(Start::File(path.to_owned(), text))));
        }
        let mut document = TrackDocument::parse(track.text()).ok()?;
        if track.origin != Origin::Unsaved {
            let name = clean_text(&track.name(), MOST_STEM_CHARS);
            // A file at the limit of its size has no room for a longer name, and keeps its own.
            _ = document.apply(Edit::Name(unused_name(cx, |number| t!("save-name-of-copy", name, number))));
        }
        Some((document, Self::starting(Start::Copy)))
    }

    /// For a new track.
    pub(crate) fn fresh_name(cx: &Context) -> String {
        let name = clean_text(&cx.player.driver().name, MOST_STEM_CHARS);
        unused_name(cx, |number| match name.is_empty() {
            true => t!("save-name-of-nobodys-track", number),
            false => t!("save-name-of-new-track", name, number),
        })
    }

    /// Call it in every frame in which the draft may have changed.
    pub(crate) fn update(&mut self, draft: &Draft, cx: &mut Context, frame: &FrameInfo) {
        if self.latest.as_ref().is_none_or(|(revision, _)| *revision != draft.revision()) {
            let text = Arc::<str>::from(draft.document().text());
            if self.disk.is_none() {
                self.begin(&text, cx);
            }
            self.latest = Some((draft.revision(), text));
        }
        if let Some(outcome) = self.saving.as_ref().and_then(Job::take) {
            (self.saving, self.failure) = (None, outcome.as_ref().err().cloned());
            self.has_file |= outcome.is_ok();
            self.saved = outcome.ok();
        }
        let is_due = self.saving.is_none() && self.next_save.is_none_or(|time| frame.now >= time);
        if let Some(save) = is_due.then(|| self.next_save()).flatten() {
            (self.saving, self.next_save) = (Some(Job::start(save)), Some(frame.now + INTERVAL));
        }
    }

    fn begin(&mut self, first: &Arc<str>, cx: &Context) {
        let is_listed = || {
            cx.catalogue.all_tracks().any(|track| track.origin != Origin::Unsaved && track.text() == &**first)
        };
        let (existing, is_untouched) = match std::mem::replace(&mut self.start, Start::New) {
            Start::New => (None, is_listed()),
            Start::Copy => (None, true),
            Start::File(path, text) => (Some((path, text)), true),
        };
        self.saved = is_untouched.then(|| first.clone());
        self.disk = Some(Arc::new(Mutex::new(Disk { saver: cx.track_saver(existing), last_save: 0 })));
    }

    fn unsaved_text(&self) -> Option<&Arc<str>> {
        self.latest.as_ref().map(|(_, text)| text).filter(|text| self.saved.as_ref() != Some(text))
    }

    /// The work of saving, if there is any to do.
    fn next_save(&mut self) -> Option<impl FnOnce() -> Result<Arc<str>, String> + use<>> {
        let (text, disk) = (self.unsaved_text()?.clone(), self.disk.clone()?);
        // Until it is done, the file may hold either text.
        (self.saved, self.saves_begun) = (None, self.saves_begun + 1);
        let number = self.saves_begun;
        Some(move || save(&disk, number, text))
    }

    pub(crate) fn status(&self) -> Message {
        match &self.failure {
            Some(cause) => t!("save-status-failed", cause),
            None if self.unsaved_text().is_some() => t!("save-status-saving"),
            None if self.has_file => t!("save-status-saved"),
            None => t!("save-status-untouched"),
        }
    }
}

impl Drop for TrackFile {
    /// On this thread, since the game may be quitting. The saver tells of a failure.
    fn drop(&mut self) {
        _ = self.next_save().map(|save| save());
    }
}

/// The first, numbered from 1, that no track has.
fn unused_name(cx: &Context, numbered: impl Fn(usize) -> Message) -> String {
    let taken = Vec::from_iter(cx.catalogue.all_tracks().map(ListedTrack::name));
    let name = |number| {
        let name = clean_text(&numbered(number), MOST_NAME_CHARS);
        String::from_iter(name.chars().take(MOST_NAME_CHARS))
    };
    (1..=taken.len()).map(name).find(|name| !taken.contains(name)).unwrap_or_else(|| name(taken.len() + 1))
}
