//! Why a room could not be entered, or has ended.

use hairpin_netcode::{AddressError, CloseReason, Refusal};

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

impl RoomError {
    /// Whether to ask the player for a password and try again.
    pub fn needs_password(&self) -> bool {
        *self == Self::Closed(CloseReason::Refused(Refusal::Password))
    }
}
