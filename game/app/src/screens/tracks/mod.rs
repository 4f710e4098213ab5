//! All the tracks, and the ways to a new one: drawing it, a seed, a share code or a map.

pub(in crate::screens) mod card;
pub(in crate::screens) mod surprise;
pub(in crate::screens) mod view;

use egui::{Event, Ui, ViewportCommand};
use hairpin_content::TrackDocument;
use hairpin_import::{CodeError, Day, GenerateError, GenerateOptions, SharedTrack, generate};
use hairpin_room::TrackChoice;
use hairpin_ui::t;

use self::card::Card;
use self::surprise::Surprise;
use self::view::Action;
use super::{EditorScreen, FileChooser, TrialSetup};
use crate::editor::{Editor, Share, TrackFile};
use crate::flow::{Context, FrameInfo, Screen, ScreenGroup, Transition, TrialChoice, Use};
use crate::job::Job;
use crate::settings::Course;
use crate::ui::catalogue::{ListedTrack, Own};
use crate::ui::track_question::Question;
use crate::wording::Worded;

#[derive(Default)]
pub(crate) struct Tracks {
    form: view::Form,
    /// The id of the track whose card is open.
    opened: Option<String>,
    /// Each of these two takes the card's place while it is open.
    question: Option<Question>,
    share: Share,
    coming: Option<Coming>,
}

/// A track that is being built on another thread.
enum Coming {
    Pasted(Job<Result<ListedTrack, String>>),
    OfTheDay(Day, Job<Result<ListedTrack, GenerateError>>),
}

impl Tracks {
    /// Keeps a track from a code, and shows it.
    pub(crate) fn opening(shared: &SharedTrack) -> Self {
        let choice = TrackChoice::of_file(shared.document.text().into());
        Self { coming: Some(Coming::Pasted(Job::start(|| ListedTrack::checked(choice)))), ..Self::default() }
    }

    fn take_what_has_come(&mut self, cx: &mut Context) -> Option<Transition> {
        let (day, outcome) = match self.coming.as_ref()? {
            Coming::Pasted(job) => (None, job.take()?),
            Coming::OfTheDay(day, job) => (Some(*day), job.take()?.map_err(|error| error.worded())),
        };
        self.coming = None;
        let track = outcome.map_err(|cause| cx.messages.tell(t!("code-cannot-open"), cause)).ok()?;
        if let Some(day) = day {
            cx.player.records.value.note_day(&track.id, day);
            return Some(carry_out(Purpose::TimeTrial, &track, cx));
        }
        // The same code again opens the track that it gave before, even if that has been renamed.
        let is_same = |own: &&ListedTrack| {
            own.own_path().is_some() && own.credit == track.credit && own.drives_like(&track.spec)
        };
        if !cx.catalogue.all_tracks().any(|own| is_same(&own)) {
            cx.add_track(&track);
        }
        let track = cx.catalogue.all_tracks().find(is_same).cloned().unwrap_or(track);
        self.opened = Some(track.id.clone());
        track.fault.is_some().then(|| carry_out(Purpose::Edit, &track, cx))
    }

    fn show_dialog(&mut self, ui: &Ui, cx: &mut Context) -> Option<Transition> {
        if self.share.is_open() {
            self.share.show(ui);
            return None;
        }
        if let Some(question) = &mut self.question {
            let change = question.show(ui)?;
            self.question = None;
            cx.change_track(change?);
            return None;
        }
        let opened = self.opened.take()?;
        let (records, holder) = (&cx.player.records.value, cx.player.holder());
        let track = cx.catalogue.all_tracks().find(|track| track.id == opened)?.clone();
        self.opened = Some(opened);
        let course = TrialChoice::on(&track, cx.settings(), &cx.catalogue).course;
        let card = Card {
            track: &track,
            best: records.best(&holder, &Course::of(&course)),
            units: cx.settings().view.units,
        };
        match card.show(ui)? {
            card::Action::Use(purpose) => return Some(carry_out(purpose, &track, cx)),
            card::Action::Share => {
                self.share.open(ui.ctx(), &TrackDocument::parse(track.text()).ok()?, None, cx)
            }
            card::Action::Ask(topic) => self.question = Question::new(topic, &track),
            card::Action::Close => self.opened = None,
        }
        None
    }
}

impl Screen for Tracks {
    fn name(&self) -> &'static str {
        "tracks"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::Tracks)
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, is_top: bool) -> Transition {
        // The player has gone on to something else.
        self.coming.take_if(|_| !is_top);
        self.take_what_has_come(cx).unwrap_or(Transition::Stay)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        if let Some(shared) = pasted_track(ui, cx) {
            *self = Self::opening(&shared);
        }
        // A dialog has the first claim on Escape.
        let from_dialog = self.show_dialog(ui, cx);
        let tracks = Vec::from_iter(cx.catalogue.all_tracks());
        let page = view::View {
            tracks: &tracks,
            can_undo_delete: cx.catalogue.last_deleted().is_some(),
            is_working: self.coming.is_some(),
            units: cx.settings().view.units,
        };
        match page.show(ui, &mut self.form) {
            Some(Action::Open(id)) => self.opened = Some(id),
            Some(Action::Create) => return create(cx),
            Some(Action::Surprise) => return Transition::push(Surprise::new()),
            Some(Action::TrackOfTheDay) => {
                let day = Day::at(frame.date);
                self.coming = Some(Coming::OfTheDay(day, generating(GenerateOptions::of_day(day))));
            }
            Some(Action::Paste) => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Some(Action::Import) => return Transition::push(FileChooser::for_map(cx)),
            Some(Action::Change(change)) => cx.change_track(change),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        from_dialog.unwrap_or(Transition::Stay)
    }
}

/// The track of a code that has just been pasted. If it gives none, the player is told why. Text with no code in it
/// is left to a field that has the focus.
pub(super) fn pasted_track(ui: &Ui, cx: &mut Context) -> Option<SharedTrack> {
    let (is_typing, mut found) = (ui.ctx().text_edit_focused(), None);
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Paste(text) = event else { return true };
            found = Some(SharedTrack::find(text))
                .filter(|found| !(is_typing && matches!(found, Err(CodeError::NoCode))));
            found.is_none()
        })
    });
    found?.map_err(|error| cx.messages.tell(t!("code-cannot-open"), error.worded())).ok()
}

/// Opens the editor on a blank sheet.
pub(super) fn create(cx: &mut Context) -> Transition {
    edit(None, TrackFile::unsaved(), cx)
}

fn edit(document: Option<TrackDocument>, file: TrackFile, cx: &mut Context) -> Transition {
    cx.editor = Some(Box::new(Editor::new(document, file)));
    Transition::push(EditorScreen)
}

fn generating(options: GenerateOptions) -> Job<Result<ListedTrack, GenerateError>> {
    Job::start(move || {
        generate(&options)
            .map(|made| ListedTrack::built(made.document.text(), made.document.spec(), &made.track))
    })
}

/// What can be done with any track, listed or not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Race,
    Host,
    TimeTrial,
    Edit,
    Keep,
}

fn carry_out(purpose: Purpose, track: &ListedTrack, cx: &mut Context) -> Transition {
    match purpose {
        Purpose::Race => cx.put_to_use(&Own::Track(track.clone()), Use::Race),
        Purpose::Host => cx.put_to_use(&Own::Track(track.clone()), Use::Host),
        Purpose::TimeTrial => {
            let choice = TrialChoice::on(track, cx.settings(), &cx.catalogue);
            return Transition::push(TrialSetup::new(choice, cx));
        }
        Purpose::Edit => {
            if let Some((document, file)) = TrackFile::open(track, cx) {
                return edit(Some(document), file, cx);
            }
        }
        Purpose::Keep => cx.add_track(track),
    }
    Transition::Stay
}
