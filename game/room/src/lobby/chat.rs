//! The lines that a player has been told.

use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::{PlayerId, RateLimit, Time, clean_text};

use crate::ChatLine;
use crate::lobby::seats::Person;

/// Characters in a line of chat.
pub const MAX_CHAT_CHARS: usize = 200;
const MAX_LINES: usize = 100;
/// From each player, so that nobody can push the others' lines off the screen.
const LINES_PER_SECOND: u32 = 1;
const BURST: u32 = 6;

#[derive(Default)]
pub(crate) struct Chat {
    pub(crate) lines: Arc<Vec<ChatLine>>,
    limits: BTreeMap<PlayerId, RateLimit>,
}

impl Chat {
    /// The line as it is to be shown, unless it is empty or one too many.
    pub(crate) fn admit(&mut self, now: Time, from: PlayerId, text: &str) -> Option<String> {
        let limit = self.limits.entry(from).or_insert_with(|| RateLimit::new(LINES_PER_SECOND, BURST));
        Some(clean_text(text, MAX_CHAT_CHARS)).filter(|text| !text.is_empty() && limit.allow(now))
    }

    pub(crate) fn note(&mut self, text: String) {
        self.push(None, text);
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.limits.remove(&player);
    }

    pub(crate) fn push(&mut self, from: Option<&Person>, text: String) {
        let lines = Arc::make_mut(&mut self.lines);
        let serial = lines.last().map_or(1, |last| last.serial + 1);
        if lines.len() == MAX_LINES {
            lines.remove(0);
        }
        lines.push(ChatLine { serial, from: from.map(|person| (person.name.clone(), person.colour)), text });
    }
}
