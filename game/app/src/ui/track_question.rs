//! What the player is asked before one of their tracks is renamed or deleted.

use std::path::PathBuf;

use egui::{Ui, vec2};
use hairpin_netcode::clean_text;
use hairpin_ui::layout::Cut;
use hairpin_ui::theme::GAP;
use hairpin_ui::widgets::{self, Button, Field};
use hairpin_ui::{focus, t};

use super::listed_track::ListedTrack;
use crate::flow::TrackChange;

/// As a track's file allows.
pub(crate) const MOST_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Rename,
    Delete,
}

pub(crate) struct Question {
    topic: Topic,
    path: PathBuf,
    name: String,
}

impl Question {
    /// None unless the track is the player's own.
    pub(crate) fn new(topic: Topic, track: &ListedTrack) -> Option<Self> {
        Some(Self { topic, path: track.own_path()?.to_owned(), name: track.name() })
    }

    /// A dialog. Once it is answered, returns the change that is wanted, if one is.
    pub(crate) fn show(&mut self, ui: &Ui) -> Option<Option<TrackChange>> {
        match self.topic {
            Topic::Rename => self.ask_for_name(ui),
            Topic::Delete => {
                let (title, words) =
                    (t!("tracks-delete-question", name = self.name), t!("tracks-delete-about"));
                let agrees = widgets::confirm(ui, &title, &words, t!("tracks-delete"))?;
                Some(agrees.then(|| TrackChange::Delete(self.path.clone())))
            }
        }
    }

    fn ask_for_name(&mut self, ui: &Ui) -> Option<Option<TrackChange>> {
        widgets::dialog(ui, t!("tracks-rename-title"), vec2(560.0, 232.0), |ui, mut space| {
            let field = Field::new(t!("name"), MOST_NAME_CHARS).preferred();
            let typed = field.show(ui, space.cut_top(48.0), &mut self.name);
            let name = clean_text(&self.name, MOST_NAME_CHARS);
            let done = widgets::dialog_button(&mut space);
            let cancelled =
                Button::new(t!("cancel")).show(ui, done.translate(vec2(-done.width() - GAP, 0.0)));
            let pressed = Button::primary(t!("tracks-rename")).enabled(!name.is_empty()).show(ui, done);
            if pressed || typed.submitted && !name.is_empty() {
                return Some(Some(TrackChange::Rename(self.path.clone(), name)));
            }
            (cancelled || focus::back(ui)).then_some(None)
        })
    }
}
