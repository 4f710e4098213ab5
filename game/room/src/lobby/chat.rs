//! A room's chat, as one player has received it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use hairpin_netcode::{PlayerId, RateLimit, SendError, Time, clean_text};

use crate::Colour;
use crate::lobby::seats::Person;

/// Characters in a line of chat.
pub const MAX_CHAT_CHARS: usize = 200;
const MAX_LINES: usize = 100;
/// The rate limit for each player, so that nobody can push the others' lines off the screen.
const LINES_PER_SECOND: u32 = 1;
const BURST: u32 = 6;

/// One line of a room's chat.
#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    /// Rises by one with each line, from 1.
    pub serial: u64,
    pub body: ChatBody,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChatBody {
    Said { name: String, colour: Colour, text: String },
    News(RoomNews),
}

/// What the game itself says in the chat. A `String` is a player's name.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomNews {
    Joined(String),
    Left(String),
    NewHost(String),
    YouAreHost,
    Moved,
    ServerRestarted,
    ServerClosing,
    /// The host's own track or car left with them.
    FilesLost,
    LineNotSent(SendError),
    ChoiceNotSent(SendError),
    RaceNotSent(SendError),
}

impl ChatLine {
    /// The speaker's. None for news.
    pub fn colour(&self) -> Option<Colour> {
        match self.body {
            ChatBody::Said { colour, .. } => Some(colour),
            ChatBody::News(_) => None,
        }
    }
}

impl fmt::Display for ChatLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.body {
            ChatBody::Said { name, text, .. } => write!(f, "{name}: {text}"),
            ChatBody::News(news) => news.fmt(f),
        }
    }
}

impl fmt::Display for RoomNews {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Joined(name) => write!(f, "{name} joined"),
            Self::Left(name) => write!(f, "{name} left"),
            Self::NewHost(name) => write!(f, "{name} is the host now"),
            Self::YouAreHost => f.write_str("You are the host now"),
            Self::Moved => f.write_str("The room has moved to another server"),
            Self::ServerRestarted => f.write_str("The server has started again, and this is its new lobby"),
            Self::ServerClosing => f.write_str("This server is shutting down, so the room will close soon"),
            Self::FilesLost => f.write_str("The last host left before their track or car had arrived"),
            Self::LineNotSent(error) => write!(f, "That line was not sent: {error}"),
            Self::ChoiceNotSent(error) => write!(f, "That choice cannot be shared: {error}"),
            Self::RaceNotSent(error) => write!(f, "The race cannot be shared: {error}"),
        }
    }
}

#[derive(Default)]
pub(crate) struct Chat {
    pub(crate) lines: Arc<Vec<ChatLine>>,
    limits: BTreeMap<PlayerId, RateLimit>,
}

impl Chat {
    /// The cleaned line, unless it is empty or over the rate limit.
    pub(crate) fn admit(&mut self, now: Time, from: PlayerId, text: &str) -> Option<String> {
        let limit = self.limits.entry(from).or_insert_with(|| RateLimit::new(LINES_PER_SECOND, BURST));
        Some(clean_text(text, MAX_CHAT_CHARS)).filter(|text| !text.is_empty() && limit.allow(now))
    }

    pub(crate) fn note(&mut self, news: RoomNews) {
        self.push(ChatBody::News(news));
    }

    pub(crate) fn say(&mut self, from: &Person, text: String) {
        self.push(ChatBody::Said { name: from.name.clone(), colour: from.colour, text });
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.limits.remove(&player);
    }

    fn push(&mut self, body: ChatBody) {
        let lines = Arc::make_mut(&mut self.lines);
        let serial = lines.last().map_or(1, |last| last.serial + 1);
        if lines.len() == MAX_LINES {
            lines.remove(0);
        }
        lines.push(ChatLine { serial, body });
    }
}
