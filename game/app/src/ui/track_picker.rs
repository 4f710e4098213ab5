//! Choosing a track: one step at a time, or from a sheet of them all, where the player's own can be tidied too.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Mode, TrackChoice};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, GUTTER};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, t};

use super::catalogue::{Catalogue, ListedTrack};
use super::track_question::{Question, Topic};
use super::track_tiles::{self, ROW_HEIGHT, Tiles};
use crate::flow::TrackChange;
use crate::settings::Units;
use crate::wording::Worded;

const SIZE: egui::Vec2 = vec2(1200.0, 3.0 * ROW_HEIGHT + 168.0);
const TOOL_WIDTH: f32 = 150.0;

/// Steps through the tracks that suit the mode.
pub(crate) fn carousel(ui: &Ui, rect: Rect, catalogue: &Catalogue, mode: Mode, track: &mut TrackChoice) {
    let tracks = Vec::from_iter(
        catalogue.tracks.iter().filter(|listed| listed.suits(mode) || listed.choice == *track),
    );
    if let Some(current) = tracks.iter().position(|listed| listed.choice == *track) {
        let chosen = widgets::carousel(ui, rect, t!("track"), &tracks[current].name(), current, tracks.len());
        track.clone_from(&tracks[chosen].choice);
    }
}

/// What is half typed or half asked on a [`Sheet`].
#[derive(Default)]
pub(crate) struct Form {
    search: String,
    /// The next track that is pressed is not chosen, but has this done to it.
    pub(crate) tool: Option<Topic>,
    question: Option<Question>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Choose(TrackChoice),
    /// The sheet stays open.
    Change(TrackChange),
    Close,
}

/// A dialog.
pub(crate) struct Sheet<'a> {
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) mode: Mode,
    /// It also offers the tracks that need another mode, and names that.
    pub(crate) can_change_mode: bool,
    pub(crate) units: Units,
    pub(crate) current: &'a TrackChoice,
}

impl Sheet<'_> {
    pub(crate) fn show(&self, ui: &Ui, form: &mut Form) -> Option<Action> {
        if let Some(question) = &mut form.question {
            let change = question.show(ui)?;
            form.question = None;
            return change.map(Action::Change);
        }
        let action = widgets::dialog(ui, t!("tracks-title"), SIZE, |ui, space| self.body(ui, space, form));
        if matches!(action, Some(Action::Choose(_) | Action::Close)) {
            *form = Form::default();
        }
        action
    }

    fn body(&self, ui: &mut Ui, mut space: Rect, form: &mut Form) -> Option<Action> {
        let (catalogue, cancel) = (self.catalogue, widgets::dialog_button(&mut space));
        let mut header = Rect::from_min_size(space.min - vec2(0.0, 52.0), vec2(space.width(), 38.0));
        let mut takes_focus = track_tiles::search_field(ui, header.cut_right(320.0), &mut form.search);
        header.cut_right(GUTTER);
        let own = || catalogue.all_tracks().filter(|track| track.own_path().is_some());
        for (topic, label) in [(Topic::Delete, t!("tracks-delete")), (Topic::Rename, t!("tracks-rename"))] {
            if own().next().is_some() && Button::new(label).show(ui, header.cut_right(TOOL_WIDTH)) {
                form.tool = Some(topic).filter(|topic| form.tool != Some(*topic));
                takes_focus = true;
            }
        }
        let undo = catalogue.last_deleted().is_some()
            && Button::new(t!("tracks-undo-delete")).show(ui, header.cut_right(TOOL_WIDTH + 30.0));

        let is_offered = |track: &&ListedTrack| track.suits(self.mode) || self.can_change_mode;
        let tracks = match form.tool {
            Some(_) => track_tiles::matching(own(), &form.search),
            None => track_tiles::matching(catalogue.tracks.iter().filter(is_offered), &form.search),
        };
        let about = &|track: &ListedTrack| self.about(track);
        let tiles = Tiles {
            tracks: &tracks,
            current: Some(self.current),
            about,
            when_empty: t!("tracks-none-found"),
            takes_focus,
        };
        let pressed = tiles.show(ui, space.cut_top(3.0 * ROW_HEIGHT));
        if let Some(topic) = form.tool {
            let words = if topic == Topic::Rename {
                t!("tracks-pick-to-rename")
            } else {
                t!("tracks-pick-to-delete")
            };
            text(words, theme::BUTTON).colour(ACCENT).left(ui, cancel.with_min_x(space.min.x));
        }

        if Button::new(t!("cancel")).show(ui, cancel) || focus::back(ui) {
            return form.tool.take().is_none().then_some(Action::Close);
        }
        match (pressed, form.tool.take_if(|_| pressed.is_some())) {
            (Some(track), Some(topic)) => form.question = Question::new(topic, track),
            (Some(track), None) => return Some(Action::Choose(track.choice.clone())),
            (None, _) => {}
        }
        undo.then_some(Action::Change(TrackChange::UndoDelete))
    }

    fn about(&self, track: &ListedTrack) -> String {
        if track.suits(self.mode) || !self.can_change_mode {
            return track_tiles::kind_and_length(track, self.units);
        }
        let kind = track.spec.kind;
        t!("tracks-kind-and-mode", kind = kind.worded(), mode = self.mode.or_suited_to(kind).worded()).into()
    }
}
