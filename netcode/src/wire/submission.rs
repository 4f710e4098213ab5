//! What a server hands to its master's archive, as it travels.

use serde::{Deserialize, Serialize};

/// Names a submission by its bytes. It displays as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SubmissionId([u8; 16]);

impl SubmissionId {
    /// That of these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_128(bytes).to_be_bytes())
    }
}

impl std::fmt::Display for SubmissionId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// A piece of a submission. The pieces of one come in order, but others may come between them.
#[derive(Serialize, Deserialize)]
pub(crate) struct Part {
    pub(crate) id: SubmissionId,
    pub(crate) bytes: Vec<u8>,
    pub(crate) is_last: bool,
}

/// What has become of a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Stored,
    /// It can never be stored.
    Refused,
    /// It is to be sent again.
    Later,
}
