//! What the parts of a split room say to each other. The game's own values travel as bytes.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::datagram::{Body, Header};
use super::dots::Dots;
use super::samples::SampleAck;
use super::{Malformed, decode, encode, encode_into};
use crate::core::ids::Epoch;
use crate::core::parts::{EntryChange, FormerPart, PartName, SharedMatch};
use crate::limits::{MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES};
use crate::{PublicKey, Tick};

/// Where the master says that a part is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PartAddress {
    pub(crate) name: PartName,
    pub(crate) epoch: Epoch,
    pub(crate) server: PublicKey,
    pub(crate) address: SocketAddr,
}

/// A server reports this of the list that it has, and the master sends another only if that differs.
pub(crate) fn digest_of(parts: &[PartAddress]) -> u64 {
    xxh3_64(&encode(&parts))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Loading,
    Running,
    /// Its last entries have been sent.
    Finished,
    /// Also before a part's first match.
    Cancelled,
}

impl Phase {
    pub(crate) fn is_on(self) -> bool {
        matches!(self, Self::Loading | Self::Running)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToPart {
    /// With the setup, while the match is on.
    Status(SharedMatch, Phase, Vec<u8>),
    /// From the part that leads.
    Lobby(Vec<u8>),
    /// To the part that leads: start a match with this setup, unless one is on.
    Start(Vec<u8>),
    /// By key. If it is whole, any entry that is left out is gone.
    Entries {
        of: SharedMatch,
        is_whole: bool,
        changes: Vec<(u64, EntryChange)>,
    },
    FormerParts(SharedMatch, Vec<FormerPart>),
    /// The chunks that the sender's players are in. It wants the samples of those and of the chunks round them.
    Subscribe(Vec<[i32; 3]>),
    Dots(SharedMatch, Dots),
    Message(Vec<u8>),
    /// The part is gone for good.
    Goodbye,
}

impl ToPart {
    /// Either end may have dialled, so a message goes in pieces that a guest could send. Each begins with whether it is the last.
    pub(crate) fn pieces(&self) -> Vec<Vec<u8>> {
        let bytes = encode(self);
        let pieces = bytes.chunks(MAX_GUEST_MESSAGE_BYTES - 1);
        let count = pieces.len();
        (1..).zip(pieces).map(|(number, piece)| [&[u8::from(number == count)], piece].concat()).collect()
    }

    /// Adds a piece to those `gathered`. Returns the message once it is whole.
    pub(crate) fn gather(gathered: &mut Vec<u8>, piece: &[u8]) -> Result<Option<Self>, Malformed> {
        let (&is_last @ (0 | 1), piece) = piece.split_first().ok_or(Malformed)? else {
            return Err(Malformed);
        };
        if gathered.len() + piece.len() > MAX_HOST_MESSAGE_BYTES {
            return Err(Malformed);
        }
        gathered.extend(piece);
        (is_last == 1).then(|| decode(&std::mem::take(gathered))).transpose()
    }
}

/// It is also the link's heartbeat.
#[derive(Serialize, Deserialize)]
pub(crate) struct PartDatagram {
    pub(crate) ack: Option<SampleAck>,
    pub(crate) running: Option<Running>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Running {
    /// Of the [`SharedMatch`].
    pub(crate) serial: u32,
    /// The sender's clock, in ticks from `tick`.
    pub(crate) tick: Tick,
    pub(crate) clock: f32,
    /// Empty, or a [packet](super::samples) whose ticks count from `tick`.
    pub(crate) samples: Vec<u8>,
}

impl Body for PartDatagram {
    fn encode(&self, header: Header) -> Vec<u8> {
        let mut bytes = header.encode(false);
        encode_into(self, &mut bytes);
        bytes
    }
}

impl PartDatagram {
    pub(crate) fn decode(bytes: &[u8]) -> Result<(Header, Self), Malformed> {
        let (header, false, body) = Header::decode(bytes)? else { return Err(Malformed) };
        Ok((header, decode(body)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_comes_back_from_its_pieces_and_an_endless_one_is_refused() {
        let (long, mut gathered) = (vec![7; 3 * MAX_GUEST_MESSAGE_BYTES], Vec::new());
        let pieces = ToPart::Lobby(long.clone()).pieces();
        assert!(pieces.iter().all(|piece| piece.len() <= MAX_GUEST_MESSAGE_BYTES));
        let whole =
            Vec::from_iter(pieces.iter().filter_map(|piece| ToPart::gather(&mut gathered, piece).unwrap()));
        assert!(matches!(&whole[..], [ToPart::Lobby(bytes)] if *bytes == long));
        assert!((0..200).any(|_| ToPart::gather(&mut gathered, &pieces[0]).is_err()));
        assert!(gathered.len() <= MAX_HOST_MESSAGE_BYTES);
    }
}
