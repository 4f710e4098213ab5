//! Sends a user's track or car to whoever lacks it.
//!
//! The lobby and the setup name a file only by its [`ContentId`]. Whoever lacks it asks the host for one piece after
//! another, so it crosses each link once and no faster than the link delivers. A new host that lacks it asks the guests
//! in turn.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{PlayerId, RateLimit, Recipient, Time};
use serde::{Deserialize, Serialize};

/// A piece and its header fit in one reliable game message.
const PIECE_BYTES: usize = 8000;
/// The most pieces that may be requested and not yet received.
const WINDOW: u32 = 4;
/// Pieces requested a second, between races and during one. A guest may send 30 messages a second in all.
const PACE: u32 = 16;
const PACE_IN_A_RACE: u32 = 6;
/// If no piece arrives for this long, the requests start again from the first missing piece.
const PATIENCE: Duration = Duration::from_secs(3);
/// The most files that are cached besides the player's own. It is more than a race and a playlist can need.
const MAX_KEPT: usize = 64;

/// Identifies a file by its hash and length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ContentId {
    /// SHA-256.
    pub(crate) digest: [u8; 32],
    pub(crate) bytes: u32,
}

impl ContentId {
    pub(crate) fn of(text: &[u8]) -> Self {
        let mut digest = [0; 32];
        digest.copy_from_slice(ring::digest::digest(&ring::digest::SHA256, text).as_ref());
        Self { digest, bytes: text.len() as u32 }
    }

    fn pieces(self) -> u32 {
        self.bytes.div_ceil(PIECE_BYTES as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TransferMessage {
    Ask {
        content_id: ContentId,
        piece: u32,
    },
    Piece {
        content_id: ContentId,
        piece: u32,
        bytes: Vec<u8>,
    },
    /// From a host that has just received the file itself, and so left the requests until now unanswered.
    Have(ContentId),
}

/// How much of a track or a car has arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Download {
    pub received_bytes: u32,
    pub total_bytes: u32,
}

/// The files that this machine has: the player's own, and others with the most recent last.
#[derive(Default)]
pub(crate) struct ContentCache {
    own: Vec<(ContentId, Arc<str>)>,
    recent: VecDeque<(ContentId, Arc<str>)>,
}

impl ContentCache {
    pub(crate) fn new(own: impl Iterator<Item = Arc<str>>) -> Self {
        Self {
            own: own.map(|text| (ContentId::of(text.as_bytes()), text)).collect(),
            recent: VecDeque::new(),
        }
    }

    /// Those that were its own until now stay among the others, since a match may be using them.
    pub(crate) fn set_own(&mut self, own: impl Iterator<Item = Arc<str>>) {
        for (content_id, text) in std::mem::replace(&mut self.own, Self::new(own).own) {
            self.put(content_id, text);
        }
    }

    pub(crate) fn is_own(&self, content_id: ContentId) -> bool {
        self.own.iter().any(|(own, _)| *own == content_id)
    }

    /// Its own files always stay.
    pub(crate) fn retain(&mut self, is_needed: impl Fn(ContentId) -> bool) {
        self.recent.retain(|(content_id, _)| is_needed(*content_id));
    }

    pub(crate) fn get(&self, content_id: ContentId) -> Option<&Arc<str>> {
        self.recent.iter().chain(&self.own).find(|(known, _)| *known == content_id).map(|(_, text)| text)
    }

    pub(crate) fn put(&mut self, content_id: ContentId, text: Arc<str>) {
        self.recent.retain(|(known, _)| *known != content_id);
        self.recent.push_back((content_id, text));
        self.recent.drain(..self.recent.len().saturating_sub(MAX_KEPT));
    }
}

/// The download of one file.
pub(crate) struct Fetch {
    pub(crate) content_id: ContentId,
    bytes: Vec<u8>,
    /// The next piece to ask for.
    asked: u32,
    last_heard: Time,
    paces: [RateLimit; 2],
    /// Who is being asked. Pieces from anyone else are ignored.
    pub(crate) source: Option<Recipient>,
    /// The guests that a host has asked without success.
    pub(crate) failed: Vec<Recipient>,
}

/// What has arrived does not match its [`ContentId`].
pub(crate) struct Corrupt;

impl Fetch {
    pub(crate) fn new(content_id: ContentId, now: Time) -> Self {
        let paces = [PACE, PACE_IN_A_RACE].map(|pace| RateLimit::new(pace, WINDOW));
        Self {
            content_id,
            bytes: Vec::new(),
            asked: 0,
            last_heard: now,
            paces,
            source: None,
            failed: Vec::new(),
        }
    }

    pub(crate) fn progress(&self) -> Download {
        Download { received_bytes: self.bytes.len() as u32, total_bytes: self.content_id.bytes }
    }

    fn missing(&self) -> u32 {
        (self.bytes.len() / PIECE_BYTES) as u32
    }

    /// Forgets the outstanding requests, and keeps the pieces that have arrived.
    pub(crate) fn interrupt(&mut self, now: Time) {
        (self.asked, self.last_heard) = (self.missing(), now);
    }

    /// Discards the pieces that have arrived, and counts their sender as failed.
    pub(crate) fn start_over(&mut self, now: Time) {
        self.bytes.clear();
        self.drop_source(now);
    }

    fn drop_source(&mut self, now: Time) {
        self.failed.extend(self.source.take().filter(|source| *source != Recipient::Host));
        self.interrupt(now);
    }

    /// The next request to send to `source`, if one is due.
    pub(crate) fn ask(&mut self, now: Time, source: Recipient, in_a_race: bool) -> Option<TransferMessage> {
        if self.source.replace(source) != Some(source) {
            self.interrupt(now);
        } else if now - self.last_heard > PATIENCE {
            self.drop_source(now);
            return None;
        }
        let is_due = self.asked < self.content_id.pieces().min(self.missing() + WINDOW);
        (is_due && self.paces[usize::from(in_a_race)].allow(now)).then(|| {
            self.asked += 1;
            TransferMessage::Ask { content_id: self.content_id, piece: self.asked - 1 }
        })
    }

    /// Returns the text once it is whole.
    pub(crate) fn receive(
        &mut self,
        now: Time,
        piece: u32,
        bytes: &[u8],
    ) -> Result<Option<Arc<str>>, Corrupt> {
        if piece != self.missing() {
            return Ok(None);
        }
        let lacking = self.content_id.bytes as usize - self.bytes.len();
        if bytes.len() != lacking.min(PIECE_BYTES) {
            return Err(Corrupt);
        }
        self.bytes.extend(bytes);
        (self.asked, self.last_heard) = (self.asked.max(piece + 1), now);
        if bytes.len() < lacking {
            return Ok(None);
        }
        let text = str::from_utf8(&self.bytes).ok().filter(|_| ContentId::of(&self.bytes) == self.content_id);
        text.map(|text| Some(text.into())).ok_or(Corrupt)
    }
}

/// Answers requests for pieces, no faster than an honest player makes them.
#[derive(Default)]
pub(crate) struct Uploader {
    limits: BTreeMap<Recipient, RateLimit>,
}

impl Uploader {
    pub(crate) fn answer(
        &mut self,
        now: Time,
        to: Recipient,
        cache: &ContentCache,
        content_id: ContentId,
        piece: u32,
    ) -> Option<TransferMessage> {
        let bytes = cache.get(content_id)?.as_bytes().chunks(PIECE_BYTES).nth(piece as usize)?;
        let limit = self.limits.entry(to).or_insert_with(|| RateLimit::new(PACE + 1, 2 * WINDOW));
        limit.allow(now).then(|| TransferMessage::Piece { content_id, piece, bytes: bytes.to_vec() })
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.limits.remove(&Recipient::Player(player));
    }
}
