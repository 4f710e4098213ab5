//! A room's chat, as one player has received it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use hairpin_netcode::{PlayerId, RateLimit, SendError, Time, clean_text, unique_name};
use serde::{Deserialize, Serialize};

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
    Quick { name: String, colour: Colour, message: QuickMessage },
    News(RoomNews),
}

/// A line that needs no keyboard. Each player reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuickMessage {
    Nice,
    Sorry,
    Thanks,
    Oops,
    GoodLuck,
    GoodGame,
    Again,
    Wait,
}

impl QuickMessage {
    pub const ALL: [Self; 8] = [
        Self::Nice,
        Self::Sorry,
        Self::Thanks,
        Self::Oops,
        Self::GoodLuck,
        Self::GoodGame,
        Self::Again,
        Self::Wait,
    ];

    /// As translations spell it.
    pub fn id(self) -> &'static str {
        ["nice", "sorry", "thanks", "oops", "good_luck", "good_game", "again", "wait"][self as usize]
    }
}

/// What the game itself says in the chat. A `String` is a player's name, unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomNews {
    Joined(String),
    Left(String),
    NewHost(String),
    YouAreHost,
    /// The room could not be handed to this player.
    NotHandedOver(String),
    Moved,
    ServerRestarted,
    ServerClosing,
    /// What a server's operator says.
    Announcement(String),
    /// Of a server's track day.
    MinutesLeft(u16),
    /// A server allows a private room no track or car of its owner's.
    NoOwnFiles,
    /// They come to more than [`PrivateRooms::MAX_FILE_BYTES`](crate::PrivateRooms::MAX_FILE_BYTES).
    FilesTooLarge,
    /// A server cannot build the owner's track or car.
    CannotBuild,
    /// A private room's match took more than its share of the server.
    TooCostly,
    /// The host's own track or car left with them.
    FilesLost,
    /// The host has taken back a match's points.
    Voided,
    /// A match cannot start, since everyone sits out and there is no AI.
    NobodyDrives,
    LineNotSent(SendError),
    ChoiceNotSent(SendError),
    RaceNotSent(SendError),
}

impl ChatLine {
    /// The speaker's. None for news.
    pub fn colour(&self) -> Option<Colour> {
        match self.body {
            ChatBody::Said { colour, .. } | ChatBody::Quick { colour, .. } => Some(colour),
            ChatBody::News(_) => None,
        }
    }
}

impl fmt::Display for ChatLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.body {
            ChatBody::Said { name, text, .. } => write!(f, "{name}: {text}"),
            ChatBody::Quick { name, message, .. } => write!(f, "{name}: ({})", message.id()),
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
            Self::NotHandedOver(name) => {
                write!(f, "{name} could not take the room, so you are still the host")
            }
            Self::Moved => f.write_str("The room has moved to another server"),
            Self::ServerRestarted => f.write_str("The server has started again, and this is its new lobby"),
            Self::ServerClosing => f.write_str("This server is shutting down, so the room will close soon"),
            Self::Announcement(text) => write!(f, "A message from the server: {text}"),
            Self::MinutesLeft(1) => f.write_str("This track day ends in 1 minute"),
            Self::MinutesLeft(minutes) => write!(f, "This track day ends in {minutes} minutes"),
            Self::NoOwnFiles => f.write_str("This server allows only its own tracks and cars"),
            Self::FilesTooLarge => {
                f.write_str("Those tracks are too large for a server. Choose fewer of your own")
            }
            Self::CannotBuild => f.write_str("The host's track or car cannot be built, so it was taken out"),
            Self::TooCostly => f.write_str(
                "The match was too much for the server. Try fewer AI cars, or another track or car",
            ),
            Self::FilesLost => f.write_str("The last host left before their track or car had arrived"),
            Self::Voided => f.write_str("The host has voided a round"),
            Self::NobodyDrives => f.write_str("Everyone sits out, so there is nobody to drive"),
            Self::LineNotSent(error) => write!(f, "That line was not sent: {error}"),
            Self::ChoiceNotSent(error) => write!(f, "That choice cannot be shared: {error}"),
            Self::RaceNotSent(error) => write!(f, "The race cannot be shared: {error}"),
        }
    }
}

/// What a player says, as it is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Line {
    Text(String),
    Quick(QuickMessage),
}

impl Line {
    /// Cleans it. None if it is then empty.
    fn said_by(&mut self, name: String, colour: Colour) -> Option<ChatBody> {
        match self {
            Self::Text(text) => {
                *text = clean_text(text, MAX_CHAT_CHARS);
                (!text.is_empty()).then(|| ChatBody::Said { name, colour, text: text.clone() })
            }
            Self::Quick(message) => Some(ChatBody::Quick { name, colour, message: *message }),
        }
    }
}

#[derive(Default)]
pub(crate) struct Chat {
    pub(crate) lines: Arc<Vec<ChatLine>>,
    limits: BTreeMap<PlayerId, RateLimit>,
}

impl Chat {
    /// Adds what someone has said, cleaned. False if it is empty or over the rate limit.
    pub(crate) fn hear(&mut self, now: Time, from: &Person, line: &mut Line) -> bool {
        let body = line.said_by(from.name.clone(), from.colour);
        let limit = self.limits.entry(from.player).or_insert_with(|| RateLimit::new(LINES_PER_SECOND, BURST));
        body.filter(|_| limit.allow(now)).map(|body| self.push(body)).is_some()
    }

    /// The same for someone on another server, which keeps them to the rate limit. False if it is empty.
    pub(crate) fn hear_from_afar(&mut self, name: &mut String, colour: Colour, line: &mut Line) -> bool {
        *name = unique_name(name, std::iter::empty());
        line.said_by(name.clone(), colour).map(|body| self.push(body)).is_some()
    }

    pub(crate) fn note(&mut self, news: RoomNews) {
        self.push(ChatBody::News(news));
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
