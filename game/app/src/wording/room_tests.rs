//! In English the window says of a room and the network what the command line says, except that it calls a master a
//! community.

use std::fmt::Display;
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};

use hairpin_content::{ContentError, TextError};
use hairpin_netcode::online::{MasterError, RoomCode};
use hairpin_netcode::{
    AddressError, CloseReason, InvitationError, ListenError, PublicKey, Refusal, Relay, RelayError, SendError,
};
use hairpin_render::GpuError;
use hairpin_room::{
    ChatBody, ChatLine, ChoiceError, Colour, ContentKind, Internet, LoadError, RecordingError, ReplayError,
    RoomError, RoomNews,
};
use hairpin_server::NotListed;

use super::{Worded, internet_advice};

/// It must come out as it is, though it looks like Fluent.
const TEXT: &str = "{ $name } \"Åsa\"";

#[track_caller]
fn assert_alike<T: Worded + Display>(values: impl IntoIterator<Item = T>) {
    values.into_iter().for_each(|value| assert_eq!(value.worded(), value.to_string()));
}

#[test]
fn the_networks_errors() {
    use MasterError as Master;

    let refusals = [
        Refusal::Full,
        Refusal::Password,
        Refusal::Kicked,
        Refusal::Banned,
        Refusal::SamePlayer,
        Refusal::NotHosting,
        Refusal::OtherRoom,
        Refusal::Misbehaved,
        Refusal::Closing,
        Refusal::TooManyGuesses,
        Refusal::MatchClosed,
        Refusal::Withdrawn,
    ];
    assert_alike(refusals.map(CloseReason::Refused));
    assert_alike(
        [
            Master::NotOffered,
            Master::NoSuchRoom,
            Master::RoomClosed,
            Master::RoomFull,
            Master::RoomUnavailable,
            Master::Banned,
            Master::Version(TEXT.into()),
        ]
        .map(CloseReason::Master),
    );
    assert_alike(
        [
            CloseReason::Left,
            CloseReason::NoAnswer,
            CloseReason::InvitationUnanswered,
            CloseReason::Relay(RelayError::Unreachable),
            CloseReason::Relay(RelayError::OtherIdentity),
            CloseReason::Relay(RelayError::Confined),
            CloseReason::JoinInterrupted,
            CloseReason::Unsendable { what: "input", cause: SendError::QueueFull },
            CloseReason::Unsendable { what: "lobby", cause: SendError::Closed },
            CloseReason::Unsendable {
                what: "state",
                cause: SendError::Unencodable { type_name: "T", cause: TEXT.into() },
            },
            CloseReason::HostLost,
            CloseReason::HostClosed,
            CloseReason::OtherServer,
            CloseReason::HostMisbehaved,
            CloseReason::Version { host: TEXT.into(), own: "1".into() },
        ]
        .map(RoomError::Closed),
    );
    assert_alike(
        [AddressError::Malformed, AddressError::Port, AddressError::Unknown].map(|error| error(TEXT.into())),
    );
    assert_alike(
        [InvitationError::Absent, InvitationError::Mistyped, InvitationError::OtherVersion]
            .map(RoomError::Invitation),
    );
    assert_alike("".parse::<Relay>().err());
    assert_alike([RoomError::Address(AddressError::Empty), RoomError::Fault]);
    assert_alike(
        [
            ListenError::InUse(24680),
            ListenError::Forbidden(80),
            ListenError::NotOurs(Ipv4Addr::LOCALHOST.into()),
            ListenError::Other { port: 24680, source: io::Error::other(TEXT) },
        ]
        .map(RoomError::Listen),
    );
    assert_alike(["".parse::<RoomCode>().unwrap_err()]);
}

#[test]
fn a_master_is_called_a_community_and_each_of_its_errors_has_words_of_its_own() {
    use MasterError as Master;

    let refusals = [Refusal::NeedsTicket, Refusal::Ticket, Refusal::IsMaster, Refusal::AddressShare];
    let errors = [
        Master::NoAnswer,
        Master::NotAMaster,
        Master::Protocol,
        Master::Busy,
        Master::ServerUnreachable,
        Master::AddressShare,
        Master::NoArchive,
        Master::OtherIdentity(PublicKey([0; 32])),
    ];
    let reasons = refusals.map(CloseReason::Refused).into_iter().chain(errors.map(CloseReason::Master));
    let words = Vec::from_iter(reasons.map(|reason| reason.worded()).chain([NotListed::NoAnswer.worded()]));
    for (index, said) in words.iter().enumerate() {
        assert!(!said.contains("master") && !words[..index].contains(said), "{said}");
    }
    assert!(NotListed::Refused(Master::WrongKey).worded().contains("“hairpin master”"));
}

#[test]
fn the_routers_answers() {
    let open = Internet::Open(SocketAddrV4::new([203, 0, 113, 7].into(), 50123));
    for internet in
        [Internet::Off, Internet::Asking, open, Internet::BehindAnotherRouter, Internet::NotMapped]
    {
        assert_eq!(internet_advice(internet, 24680), internet.advice(24680));
    }
}

#[test]
fn the_chat() {
    let named = [RoomNews::Joined, RoomNews::Left, RoomNews::NewHost].map(|news| news(TEXT.into()));
    let others = [
        RoomNews::YouAreHost,
        RoomNews::Moved,
        RoomNews::ServerRestarted,
        RoomNews::ServerClosing,
        RoomNews::FilesLost,
        RoomNews::Announcement(TEXT.into()),
        RoomNews::MinutesLeft(1),
        RoomNews::MinutesLeft(10),
        RoomNews::NoOwnFiles,
        RoomNews::FilesTooLarge,
        RoomNews::CannotBuild,
        RoomNews::TooCostly,
    ];
    let said = ChatBody::Said { name: TEXT.into(), colour: Colour::PALETTE[0], text: TEXT.into() };
    let bodies = named.into_iter().chain(others).map(ChatBody::News).chain([said]);
    assert_alike(bodies.map(|body| ChatLine { serial: 1, body }));
}

#[test]
fn a_race_that_cannot_be_loaded() {
    let (name, problem) = (|| TEXT.to_owned(), ContentError::MissingComma { line: 3 });
    for kind in [ContentKind::Track, ContentKind::Car] {
        assert_alike(
            [
                ChoiceError::Unknown { kind, name: name(), known: "a, b".into() },
                ChoiceError::Unreadable { name: name(), problem: "no such file".into() },
                ChoiceError::NotText { name: name(), problem: TextError::NotUnicode { line: 2 } },
                ChoiceError::Faulty { kind, name: name(), problem: problem.clone() },
                ChoiceError::Awaited(kind),
                ChoiceError::Offered { kind, bytes: 70_000, limit: 65_536 },
            ]
            .map(RoomError::from),
        );
    }
    assert_alike(
        [
            LoadError::Track(problem),
            LoadError::CarCount { least: 1, most: 32 },
            LoadError::MissingModel,
            LoadError::WrongHash,
            LoadError::Unsuited { mode: hairpin_sim::Mode::Stage, kind: hairpin_sim::TrackKind::Arena },
        ]
        .map(RoomError::Content),
    );
}

#[test]
fn replays_and_pictures() {
    assert_alike([ReplayError::NotAReplay, ReplayError::Newer, ReplayError::CutShort]);
    assert_eq!(ReplayError::Damaged("in English").worded(), "it is damaged; copy it again");
    assert_alike([RecordingError::NothingRecorded, RecordingError::NotAFile, RecordingError::DiskTooSlow]);
    assert_alike([GpuError::BadSize { width: 9000, height: 1, limit: 8192 }, GpuError::Lost(TEXT.into())]);
}
