//! What can go wrong between machines.
//!
//! The netcode's enums are open to new variants. One that is not worded here shows in English.

use hairpin_netcode::online::{CodeError, MasterError};
use hairpin_netcode::{
    AddressError, CloseReason, InvitationError, ListenError, NotARelay, Refusal, RelayError, SendError,
};
use hairpin_room::Internet;
use hairpin_room::leaderboard::LeaderboardError;
use hairpin_server::NotListed;
use hairpin_ui::t;

use super::Worded;

impl Worded for Refusal {
    fn worded(&self) -> String {
        match self {
            Self::Full => t!("refusal-full"),
            Self::Password => t!("refusal-password"),
            Self::Kicked => t!("refusal-kicked"),
            Self::Banned => t!("refusal-banned"),
            Self::SamePlayer => t!("refusal-same-player"),
            Self::NotHosting => t!("refusal-not-hosting"),
            Self::OtherRoom => t!("refusal-other-room"),
            Self::Misbehaved => t!("refusal-misbehaved"),
            Self::NeedsTicket => t!("refusal-needs-ticket"),
            Self::Ticket => t!("refusal-ticket"),
            Self::Closing => t!("refusal-closing"),
            Self::IsMaster => t!("refusal-is-master"),
            Self::TooManyGuesses => t!("refusal-too-many-guesses"),
            Self::AddressShare => t!("refusal-address-share"),
            Self::MatchClosed => t!("refusal-match-closed"),
            Self::Withdrawn => t!("refusal-withdrawn"),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for CloseReason {
    fn worded(&self) -> String {
        match self {
            Self::Left => t!("closed-left"),
            Self::NoAnswer => t!("closed-no-answer"),
            Self::InvitationUnanswered => t!("closed-invitation-unanswered"),
            Self::JoinInterrupted => t!("closed-join-interrupted"),
            Self::Unsendable { what, cause } => t!("closed-unsendable", what = *what, cause = cause.worded()),
            Self::Version { host, own } => t!("closed-version", host, own),
            Self::HostLost => t!("closed-host-lost"),
            Self::HostClosed => t!("closed-host-closed"),
            Self::OtherServer => t!("closed-other-server"),
            Self::HostMisbehaved => t!("closed-host-misbehaved"),
            Self::Refused(refusal) => return refusal.worded(),
            Self::Relay(error) => return error.worded(),
            Self::Master(error) => return error.worded(),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for LeaderboardError {
    fn worded(&self) -> String {
        match self {
            Self::Master(error) => error.worded(),
            Self::NoGhost => t!("leaderboards-ghost-unusable").into(),
        }
    }
}

impl Worded for MasterError {
    fn worded(&self) -> String {
        match self {
            Self::NoAnswer => t!("master-error-no-answer"),
            Self::NotAMaster => t!("master-error-not-a-master"),
            Self::OtherIdentity(_) => t!("master-error-other-identity"),
            Self::Protocol => t!("master-error-protocol"),
            Self::Version(version) => t!("master-error-version", version),
            Self::NotOffered => t!("master-error-not-offered"),
            Self::NoSuchRoom => t!("master-error-no-such-room"),
            Self::RoomClosed => t!("master-error-room-closed"),
            Self::RoomFull => t!("master-error-room-full"),
            Self::Busy => t!("master-error-busy"),
            Self::ServerUnreachable => t!("master-error-server-unreachable"),
            Self::WrongKey => t!("master-error-wrong-key"),
            Self::RoomUnavailable => t!("master-error-room-unavailable"),
            Self::NoArchive => t!("master-error-no-archive"),
            Self::AddressShare => t!("master-error-address-share"),
            Self::Banned => t!("master-error-banned"),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for AddressError {
    fn worded(&self) -> String {
        match self {
            Self::Empty => t!("address-error-empty"),
            Self::Malformed(typed) => t!("address-error-malformed", typed),
            Self::Port(typed) => t!("address-error-port", typed),
            Self::Unknown(name) => t!("address-error-unknown", name),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for InvitationError {
    fn worded(&self) -> String {
        match self {
            Self::Absent => t!("invitation-error-absent"),
            Self::Mistyped => t!("invitation-error-mistyped"),
            Self::OtherVersion => t!("invitation-error-other-version"),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for RelayError {
    fn worded(&self) -> String {
        match self {
            Self::Unreachable => t!("relay-error-unreachable"),
            Self::OtherIdentity => t!("relay-error-other-identity"),
            Self::Confined => t!("relay-error-confined"),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for NotARelay {
    fn worded(&self) -> String {
        t!("relay-error-not-a-relay").into()
    }
}

impl Worded for ListenError {
    fn worded(&self) -> String {
        match self {
            Self::InUse(port) => t!("listen-error-in-use", port),
            Self::Forbidden(port) => t!("listen-error-forbidden", port),
            Self::NotOurs(ip) => t!("listen-error-not-ours", ip),
            Self::Other { port, source } => t!("listen-error-other", port, source),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for CodeError {
    fn worded(&self) -> String {
        t!("code-error").into()
    }
}

impl Worded for SendError {
    fn worded(&self) -> String {
        match self {
            Self::TooLarge(error) => t!("too-large-to-send", size = error.size, limit = error.limit),
            Self::Unencodable { type_name, cause } => t!("send-unencodable", name = *type_name, cause),
            Self::QueueFull => t!("send-queue-full"),
            Self::Closed => t!("send-closed"),
            newer => return newer.to_string(),
        }
        .into()
    }
}

impl Worded for NotListed {
    fn worded(&self) -> String {
        match self {
            Self::Refused(error) => error.worded(),
            Self::NoAnswer => t!("not-listed-no-answer").into(),
        }
    }
}

/// What to tell a host whose room is on UDP `port`.
pub(crate) fn internet_advice(internet: Internet, port: u16) -> String {
    match internet {
        Internet::Off => t!("internet-advice-off", port),
        Internet::Asking => t!("internet-advice-asking"),
        Internet::Open(address) => t!("internet-advice-open", address),
        Internet::BehindAnotherRouter => t!("internet-advice-second-router", port),
        Internet::NotMapped => t!("internet-advice-not-mapped", port),
    }
    .into()
}
