//! A room's chat and errors, and those of the tracks, cars, replays and pictures of its races.

use hairpin_render::GpuError;
use hairpin_room::{
    ChatBody, ChatLine, ChoiceError, LoadError, REPLAY_EXTENSION, RecordingError, ReplayError, RoomError,
    RoomNews,
};
use hairpin_ui::t;

use super::Worded;

impl Worded for ChatLine {
    fn worded(&self) -> String {
        match &self.body {
            ChatBody::Said { name, text, .. } => t!("chat-said", name, text).into(),
            ChatBody::Quick { name, message, .. } => {
                t!("chat-said", name, text = t!("quick-message", message = message.id())).into()
            }
            ChatBody::News(news) => news.worded(),
        }
    }
}

impl Worded for RoomNews {
    fn worded(&self) -> String {
        match self {
            Self::Joined(name) => t!("news-joined", name),
            Self::Left(name) => t!("news-left", name),
            Self::NewHost(name) => t!("news-new-host", name),
            Self::YouAreHost => t!("news-you-are-host"),
            Self::NotHandedOver(name) => t!("news-not-handed-over", name),
            Self::Moved => t!("news-moved"),
            Self::ServerRestarted => t!("news-server-restarted"),
            Self::ServerClosing => t!("news-server-closing"),
            Self::Announcement(text) => t!("news-announcement", text),
            Self::MinutesLeft(minutes) => t!("news-minutes-left", minutes),
            Self::NoOwnFiles => t!("news-no-own-files"),
            Self::FilesTooLarge => t!("news-files-too-large"),
            Self::CannotBuild => t!("news-cannot-build"),
            Self::TooCostly => t!("news-too-costly"),
            Self::FilesLost => t!("news-files-lost"),
            Self::Voided => t!("news-voided"),
            Self::NobodyDrives => t!("news-nobody-drives"),
            Self::LineNotSent(error) => t!("news-line-not-sent", cause = error.worded()),
            Self::ChoiceNotSent(error) => t!("news-choice-not-sent", cause = error.worded()),
            Self::RaceNotSent(error) => t!("news-race-not-sent", cause = error.worded()),
        }
        .into()
    }
}

impl Worded for RoomError {
    fn worded(&self) -> String {
        match self {
            Self::Address(error) => error.worded(),
            Self::Invitation(error) => error.worded(),
            Self::Listen(error) => error.worded(),
            Self::Closed(reason) => reason.worded(),
            Self::Content(error) => t!("room-error-load", cause = error.worded()).into(),
            Self::Fault => t!("room-error-fault").into(),
        }
    }
}

impl Worded for LoadError {
    fn worded(&self) -> String {
        match self {
            Self::Choice(error) => error.worded(),
            Self::Track(error) => error.worded(),
            Self::CarCount { least, most } => t!("load-error-car-count", least, most).into(),
            Self::MissingModel => t!("load-error-missing-model").into(),
            Self::Unsuited { mode, kind } => {
                t!("load-error-unsuited", mode = mode.id(), kind = kind.id()).into()
            }
            Self::WrongHash => t!("load-error-wrong-hash").into(),
        }
    }
}

impl Worded for ChoiceError {
    fn worded(&self) -> String {
        match self {
            Self::Unknown { kind, name, known } => t!("choice-error-unknown", kind, name, known),
            Self::Unreadable { name, .. } | Self::NotText { name, .. } => {
                t!("choice-error-unreadable", name, cause = cause_of(self))
            }
            Self::Faulty { kind, name, .. } => t!("choice-error-faulty", kind, name, cause = cause_of(self)),
            Self::Awaited(kind) => t!("choice-error-awaited", kind),
            Self::Offered { kind, bytes, limit } => t!("choice-error-offered", kind, bytes, limit),
        }
        .into()
    }
}

/// What is wrong with a track or a car, without its file's name.
pub(crate) fn cause_of(error: &ChoiceError) -> String {
    match error {
        ChoiceError::Unreadable { problem, .. } => problem.clone(),
        ChoiceError::NotText { problem, .. } => problem.worded(),
        ChoiceError::Faulty { problem, .. } => problem.worded(),
        other => other.worded(),
    }
}

impl Worded for ReplayError {
    fn worded(&self) -> String {
        match self {
            Self::NotAReplay => t!("replay-error-not-a-replay", extension = REPLAY_EXTENSION),
            Self::Newer => t!("replay-error-newer"),
            Self::CutShort => t!("replay-error-cut-short"),
            Self::Damaged(_) => t!("replay-error-damaged"),
            Self::Io(error) => return error.worded(),
        }
        .into()
    }
}

impl Worded for RecordingError {
    fn worded(&self) -> String {
        match self {
            Self::NothingRecorded => t!("recording-error-nothing"),
            Self::NotAFile => t!("recording-error-not-a-file"),
            Self::DiskTooSlow => t!("recording-error-disk-too-slow"),
        }
        .into()
    }
}

impl Worded for GpuError {
    fn worded(&self) -> String {
        match self {
            Self::BadSize { width, height, limit } => t!("gpu-error-size", width, height, limit).into(),
            Self::Lost(cause) => t!("gpu-error-lost", cause).into(),
            // With no adapter there is no window to show words in.
            other => other.to_string(),
        }
    }
}
