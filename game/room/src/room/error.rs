//! Why a room could not be entered, or has ended.

use hairpin_netcode::online::MasterError;
use hairpin_netcode::{AddressError, CloseReason, ListenError, PublicKey, Refusal};

/// Each displays as a sentence for the player, with the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoomError {
    #[error(transparent)]
    Address(#[from] AddressError),
    /// The port cannot be listened on.
    #[error("{0}")]
    Listen(String),
    #[error(transparent)]
    Closed(#[from] CloseReason),
    #[error("The race cannot be loaded: {0}. Choose another track or car.")]
    Content(String),
    /// The room's thread could not start, or has died.
    #[error("The race stopped because of a fault in the game. Start it again.")]
    Fault,
}

impl From<ListenError> for RoomError {
    fn from(error: ListenError) -> Self {
        Self::Listen(error.to_string())
    }
}

impl RoomError {
    /// The key that a master has proved, if it is not the known one.
    pub fn other_identity(&self) -> Option<PublicKey> {
        match self {
            Self::Closed(CloseReason::Master(MasterError::OtherIdentity(key))) => Some(*key),
            _ => None,
        }
    }

    /// Whether to ask the player for a password and try again.
    pub fn needs_password(&self) -> bool {
        *self == Self::Closed(CloseReason::Refused(Refusal::Password))
    }
}
