//! What the player is told over any screen: dialogs that wait for an answer, and notices in a corner.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use egui::Ui;
use hairpin_room::RaceOptions;
use hairpin_ui::focus::{self, Feedback};
use hairpin_ui::notices::Notices;
use hairpin_ui::translation::Message;
use hairpin_ui::{t, widgets};

use super::Activity;

struct Dialog {
    title: Message,
    words: String,
    subject: Subject,
}

enum Subject {
    Other,
    FaultyFile(PathBuf),
    Language,
    /// A race that could not be hosted, and can be tried on another port.
    TakenPort(RaceOptions),
}

#[derive(Default)]
pub(crate) struct Messages {
    dialogs: VecDeque<Dialog>,
    notices: Notices,
    has_error_to_sound: bool,
}

impl Messages {
    /// Stops the player with a dialog until they dismiss it.
    pub(crate) fn tell(&mut self, title: Message, words: impl Into<String>) {
        self.add(Dialog { title, words: words.into(), subject: Subject::Other });
    }

    /// Mentions something in a corner.
    pub(crate) fn mention(&mut self, words: impl Into<String>) {
        self.notices.push(words);
    }

    pub(super) fn offer_free_port(&mut self, words: String, options: RaceOptions) {
        self.add(Dialog { title: t!("dialog-cannot-host"), words, subject: Subject::TakenPort(options) });
    }

    pub(super) fn tell_of_fault(&mut self, file: PathBuf, words: String) {
        self.add(Dialog { title: t!("dialog-file-mistake"), words, subject: Subject::FaultyFile(file) });
    }

    /// Takes back what [`Self::tell_of_fault`] said of a file that has changed since.
    pub(super) fn forget_fault(&mut self, file: &Path) {
        self.dialogs.retain(|dialog| !matches!(&dialog.subject, Subject::FaultyFile(own) if own == file));
    }

    pub(super) fn tell_of_language(&mut self, title: Message, words: String) {
        self.add(Dialog { title, words, subject: Subject::Language });
    }

    pub(super) fn forget_language_troubles(&mut self) {
        self.dialogs.retain(|dialog| !matches!(dialog.subject, Subject::Language));
    }

    fn add(&mut self, dialog: Dialog) {
        self.dialogs.push_back(dialog);
        self.sound_error();
    }

    pub(super) fn sound_error(&mut self) {
        self.has_error_to_sound = true;
    }

    pub(super) fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    /// Shows the oldest dialog. Returns a race that the player now wants to host on a free port.
    pub(super) fn show_dialog(&mut self, ui: &Ui, activity: Activity) -> Option<RaceOptions> {
        if std::mem::take(&mut self.has_error_to_sound) {
            focus::cue(ui.ctx(), Feedback::Error);
        }
        // A dialog would take the keys from a driver, so it waits for the end of the race.
        let Dialog { title, words, subject } = self.dialogs.front().filter(|_| !activity.is_in_race())?;
        let agrees = match subject {
            Subject::TakenPort(_) => widgets::confirm(ui, title, words, t!("use-a-free-port"))?,
            _ => widgets::message(ui, title, words).then_some(false)?,
        };
        match self.dialogs.pop_front()?.subject {
            Subject::TakenPort(options) if agrees => Some(options),
            _ => None,
        }
    }

    pub(super) fn show_notices(&mut self, ui: &mut Ui, activity: Activity) {
        self.notices.show(ui, activity.shows_a_race());
    }
}
