//! What builders send each other.

use std::fmt;

use hairpin_content::Edit;
use hairpin_netcode::{Delivery, Node, Recipient};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::confirmed::{Author, Version};
use super::limits::MOST_EDITS;
use super::presence::Presence;
use crate::game::{Hairpin, Message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BuildMessage {
    /// To the host. It opens a new [stream](super::stream), in place of any earlier one.
    Follow {
        building: u64,
        stream: u64,
        run: u64,
        has: Option<Version>,
    },
    /// From the host, to a guest who has no stream with it.
    Greet,
    Stream(u64, Packet),
    /// To all, unreliably. The number rises, and wraps.
    Presence(u16, Presence),
}

impl BuildMessage {
    /// False if too many of this machine's messages are on their way.
    pub(super) fn send(self, node: &mut Node<Hairpin>, to: Recipient) -> bool {
        let delivery =
            if matches!(self, Self::Presence(..)) { Delivery::Unreliable } else { Delivery::Reliable };
        node.send(to, delivery, Message::Building(self)).is_ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Packet {
    /// Numbered from 0.
    Piece(u64, Vec<u8>),
    /// So many pieces have been read.
    Read(u64),
}

/// Edits that are made all or not at all. An author's numbers rise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Batch {
    pub(super) number: u64,
    #[serde(deserialize_with = "few_enough")]
    pub(super) edits: Vec<Edit>,
}

/// A frame of a guest's stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToHost {
    Batch(Batch),
    /// The answer to [`ToGuest::Fetch`], [packed](super::confirmed::Confirmed::packed).
    Track(Vec<u8>),
}

/// A frame of the host's stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// A new host asks for the guest's track, which has got further than its own.
    Fetch,
    /// The guest has the host's track already. After this or `Track`, batches flow both ways.
    Same,
    Track(Vec<u8>),
    Accepted(Author, Batch),
    /// With the batch's number.
    Refused(Author, u64),
}

/// An edit takes sixty times the room in memory that it may on the wire, so they are counted as they are read.
fn few_enough<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Edit>, D::Error> {
    struct Edits;

    impl<'de> Visitor<'de> for Edits {
        type Value = Vec<Edit>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "at most {MOST_EDITS} edits")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Edit>, A::Error> {
            let mut edits = Vec::new();
            while let Some(edit) = list.next_element()? {
                if edits.len() == MOST_EDITS {
                    return Err(Error::invalid_length(MOST_EDITS + 1, &self));
                }
                edits.push(edit);
            }
            Ok(edits)
        }
    }

    deserializer.deserialize_seq(Edits)
}
