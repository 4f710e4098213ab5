//! The track as the host has ordered the edits to it. Every machine that has had the same batches has the same one.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use hairpin_content::{Edit, Snapshot, TrackDocument, Work};
use hairpin_netcode::{PublicKey, from_bytes, to_bytes};
use serde::{Deserialize, Serialize};

use super::limits::{self, MOST_REMOVED, SNAPSHOT_WORK};
use super::stream::MOST_FRAME_BYTES;
use crate::content::sharing::ContentId;

/// Past this, the one who has not edited for longest is forgotten.
const MOST_AUTHORS: usize = 1024;

/// One player's game, from joining to leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Author {
    /// From their key, so that it outlasts a change of id and nobody else can claim it.
    player: [u8; 8],
    pub(super) run: u64,
}

impl Author {
    pub(super) fn new(key: PublicKey, run: u64) -> Self {
        let digest = ContentId::of(&to_bytes(&key)).digest;
        Self { player: std::array::from_fn(|index| digest[index]), run }
    }
}

/// How far the host has got with one author's batches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The number of the last that was accepted or refused.
    pub(super) last: u64,
    pub(super) refused: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    /// Of all authors, since building began.
    pub(super) batches: u64,
    /// Of all that is confirmed.
    content: ContentId,
}

pub(super) struct Confirmed {
    pub(super) document: Arc<TrackDocument>,
    batches: u64,
    /// One for each player, the latest to edit last.
    authors: Vec<(Author, Progress)>,
    /// Worked out when first asked for.
    version: Option<Version>,
    packed: Option<Vec<u8>>,
}

type Encoded = (Snapshot, u64, Vec<(Author, Progress)>);

impl Confirmed {
    pub(super) fn of(snapshot: Snapshot) -> Option<Self> {
        Self::checked((snapshot, 0, Vec::new()))
    }

    fn checked((snapshot, batches, authors): Encoded) -> Option<Self> {
        let document = TrackDocument::from_snapshot(snapshot, &mut { SNAPSHOT_WORK }).ok()?;
        (document.removed_entries() <= MOST_REMOVED && authors.len() <= MOST_AUTHORS).then(|| Self {
            document: Arc::new(document),
            batches,
            authors,
            version: None,
            packed: None,
        })
    }

    /// Any bytes are safe.
    pub(super) fn unpack(packed: &[u8]) -> Option<Self> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(packed).take(MOST_FRAME_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
        Self::decode(&bytes)
    }

    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        Self::checked(from_bytes(bytes)?)
    }

    pub(super) fn encoded(&self) -> Vec<u8> {
        to_bytes(&(self.document.snapshot(), self.batches, &self.authors))
    }

    /// Encoded and compressed.
    pub(super) fn packed(&mut self) -> Vec<u8> {
        let packed = self.packed.take().unwrap_or_else(|| {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
            // Writing to memory does not fail.
            encoder.write_all(&self.encoded()).and_then(|()| encoder.finish()).unwrap_or_default()
        });
        self.packed.insert(packed).clone()
    }

    pub(super) fn version(&mut self) -> Version {
        let version = self
            .version
            .unwrap_or_else(|| Version { batches: self.batches, content: ContentId::of(&self.encoded()) });
        *self.version.insert(version)
    }

    pub(super) fn progress(&self, author: Author) -> Progress {
        self.authors
            .iter()
            .rfind(|(own, _)| *own == author)
            .map(|(_, progress)| *progress)
            .unwrap_or_default()
    }

    /// False if the batch does not fit, and then nothing has changed.
    pub(super) fn accept(&mut self, author: Author, number: u64, edits: Vec<Edit>, work: &mut Work) -> bool {
        let document = Arc::make_mut(&mut self.document);
        let fits = document.change(edits, work).is_ok();
        if fits {
            limits::forget_excess(document);
            self.note(author, number, 0);
        }
        fits
    }

    pub(super) fn refuse(&mut self, author: Author, number: u64) {
        self.note(author, number, 1);
    }

    fn note(&mut self, author: Author, last: u64, refusals: u32) {
        let refused = self.progress(author).refused.saturating_add(refusals);
        self.authors.retain(|(own, _)| own.player != author.player);
        self.authors.push((author, Progress { last, refused }));
        self.authors.drain(..self.authors.len().saturating_sub(MOST_AUTHORS));
        (self.batches, self.version, self.packed) = (self.batches.saturating_add(1), None, None);
    }
}

impl Version {
    /// The size of a snapshot before it is compressed.
    pub(super) fn bytes(self) -> usize {
        self.content.bytes as usize
    }
}
