//! Keeps the window in the language that is chosen.

use std::time::Instant;

use super::Context;
use crate::wording::Worded;

impl Context {
    pub(crate) fn follow_language(&mut self, now: Instant) {
        let Some(troubles) = self.languages.update(&self.player.settings.value.language, now) else { return };
        self.messages.forget_language_troubles();
        for trouble in troubles {
            self.messages.tell_of_language(trouble.title(), trouble.worded());
        }
        // Why a track is unfinished is worded when its file is read.
        let unfinished = self.catalogue.all_tracks().filter(|track| track.fault.is_some());
        unfinished.filter_map(|track| track.own_path()).for_each(|path| self.own_files.watch(path));
    }
}
