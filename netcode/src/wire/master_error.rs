//! Why a master was of no help.

use serde::{Deserialize, Serialize};

use crate::PublicKey;

/// Each displays as a sentence for the player, or for a server's owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum MasterError {
    /// Nothing answered.
    #[error("Nobody answered at that address. Check it and your connection, and that the master is running.")]
    NoAnswer,
    /// Something else answered.
    #[error(
        "A game or a server answered at that address, not a master. Check the port, or join it by its address."
    )]
    NotAMaster,
    /// It proved this key, which is not the expected one.
    #[error(
        "The master at that address has another identity than last time. Ask its owner whether it was set up anew."
    )]
    OtherIdentity(PublicKey),
    /// It speaks another protocol.
    #[error("That master is of another release. Both need the same version.")]
    Protocol,
    /// None of its servers runs the asker's version. One runs this.
    #[error("The servers there run {0}. You need the same version.")]
    Version(String),
    /// None of its servers offers the kind of room.
    #[error("No server there offers that kind of room. Choose another.")]
    NotOffered,
    /// No room has the code.
    #[error("No room has that code. Check it, and that someone is still in the room.")]
    NoSuchRoom,
    /// The room that the player was in is gone.
    #[error("The room has closed.")]
    RoomClosed,
    /// The room has no place left.
    #[error("That room is full. Try again when someone has left, or watch it.")]
    RoomFull,
    /// The queue is full, or the asker's address has asked too often.
    #[error("The master is too busy. Try again in a moment.")]
    Busy,
    /// The master named a server, which did not let the player in.
    #[error("The master found a room, but its server does not answer. Its owner should check its UDP port.")]
    ServerUnreachable,
    /// A server's key is not one of those that the master accepts.
    #[error("The master does not accept this server's key. Copy the current one from the master.")]
    WrongKey,
    /// The master knows the room, but its server is shutting down or has fallen silent.
    #[error(
        "That room's server is shutting down or has stopped. Try again in a moment, or choose another room."
    )]
    RoomUnavailable,
    /// The asker's address has its share of every server that has space, or of the queue.
    #[error("Your address has as many rooms or places there as one may. Try again when some have left.")]
    AddressShare,
    /// The master has a ban on the asker's key or address.
    #[error("You are banned from these servers. Ask their owner if that is a mistake.")]
    Banned,
    /// The master has no archive, or its archive has failed.
    #[error(
        "The master cannot read its leaderboards just now. Try again later, or ask its owner to look at its log."
    )]
    NoArchive,
}
