//! Why a value is not sent.

use crate::TooLarge;

/// Why a message, a profile, a lobby or a setup is not sent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SendError {
    /// The value is past its limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The receiver could not read the value. See [`Wire`](crate::Wire) for what a type must avoid.
    #[error("`{type_name}` cannot cross the network: {cause}")]
    Unencodable {
        /// As [`std::any::type_name`] gives it.
        type_name: &'static str,
        /// For the programmer: the field or the serde attribute that is at fault.
        cause: String,
    },
    /// [`MAX_PENDING_MESSAGES`](crate::limits::MAX_PENDING_MESSAGES) or
    /// [`MAX_PENDING_BYTES`](crate::limits::MAX_PENDING_BYTES) are still on their way.
    #[error("too many earlier messages are still on their way")]
    QueueFull,
    /// The node is out of its room for good.
    #[error("the room is closed")]
    Closed,
}
