//! Why a room could not be entered, or has ended.

use hairpin_content::{ContentError, TrackKind};
use hairpin_netcode::online::MasterError;
use hairpin_netcode::{AddressError, CloseReason, InvitationError, ListenError, PublicKey, Refusal};

use crate::{ChoiceError, Mode};

/// Each displays as a sentence with the cause and the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RoomError {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Invitation(InvitationError),
    /// The port cannot be listened on.
    #[error("{0}")]
    Listen(ListenError),
    #[error(transparent)]
    Closed(#[from] CloseReason),
    #[error("The race cannot be loaded: {0}. Choose another track or car.")]
    Content(LoadError),
    /// The room's thread could not start, or has died.
    #[error("The race stopped because of a fault in the game. Start it again.")]
    Fault,
}

/// Why a race cannot be built from its setup.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Choice(ChoiceError),
    /// The track's file is sound, but no road can be made from it.
    #[error(transparent)]
    Track(ContentError),
    #[error("it must start with {least} to {most} cars")]
    CarCount { least: usize, most: usize },
    #[error("a car has no model")]
    MissingModel,
    #[error("the file that the host sent does not match its hash")]
    WrongHash,
    #[error("{} does not suit a {}", with_article(*.kind), .mode.name().to_lowercase())]
    Unsuited { mode: Mode, kind: TrackKind },
}

fn with_article(kind: TrackKind) -> String {
    format!("{} {}", if kind == TrackKind::Arena { "an" } else { "a" }, kind.id())
}

impl LoadError {
    pub fn unless_suited(mode: Mode, kind: TrackKind) -> Result<(), Self> {
        if mode.suits(kind) { Ok(()) } else { Err(Self::Unsuited { mode, kind }) }
    }
}

impl From<ListenError> for RoomError {
    fn from(error: ListenError) -> Self {
        Self::Listen(error)
    }
}

impl From<LoadError> for RoomError {
    fn from(error: LoadError) -> Self {
        Self::Content(error)
    }
}

impl From<ChoiceError> for RoomError {
    fn from(error: ChoiceError) -> Self {
        LoadError::Choice(error).into()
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
