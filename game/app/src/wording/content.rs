//! What is wrong with a track, a car or another TOML file. Each is a clause, with no capital or full stop.

use hairpin_content::{
    Advice, ContentError, EditError, Expected, KeyProblem, ParserMessage, RoadProblem, TextError,
};
use hairpin_ui::t;

use super::Worded;
use crate::ui::figures::decimal;

impl Worded for ContentError {
    fn worded(&self) -> String {
        match self {
            Self::TooLarge { bytes, limit } => t!("content-too-large", bytes, limit),
            Self::TooDeep { line, limit } => t!("content-too-deep", line, limit),
            Self::MissingComma { line } => t!("content-missing-comma", line),
            Self::Syntax { line, problem } => t!("content-syntax", line, problem = problem.worded()),
            Self::Key { line, key, problem } => t!("content-key", line, key, problem = problem.worded()),
            Self::Root { line, problem } => t!("content-root", line, problem = problem.worded()),
            Self::Place { point, x, z, problem } => t!(
                "content-place",
                point,
                x = format!("{x:.0}"),
                z = format!("{z:.0}"),
                problem = problem.worded()
            ),
            Self::InPath { path, error } => t!("content-in-path", path, problem = error.worded()),
            Self::LapLength { length, shortest, longest } => {
                t!("content-lap-length", length = format!("{length:.0}"), shortest, longest)
            }
            Self::NoShape(message) => t!("content-no-shape", message),
        }
        .into()
    }
}

impl Worded for KeyProblem {
    fn worded(&self) -> String {
        match self {
            Self::Missing => t!("content-key-missing"),
            Self::MissingFormat => t!("content-key-missing-format"),
            Self::NewerFormat { newest } => t!("content-key-newer-format", newest),
            Self::NeedsFormat { format } => t!("content-key-needs-format", format),
            Self::NotWith { other } => t!("content-key-not-with", other),
            Self::TooMany { most } => t!("content-key-too-many", most),
            Self::TooManyProps { most, x, z } => {
                t!("content-key-too-many-props", most, x = format!("{x:.0}"), z = format!("{z:.0}"))
            }
            Self::CrowdedProps { most, size, x, z } => {
                t!("content-key-crowded-props", most, size, x = format!("{x:.0}"), z = format!("{z:.0}"))
            }
            Self::CannotStack => t!("content-key-cannot-stack"),
            Self::Twice => t!("content-key-twice"),
            Self::Unknown { keys } => t!("content-key-unknown", keys = keys.join(", ")),
            Self::MustBe(expected) => t!("content-key-must-be", expected = expected.worded()),
            Self::Quoted(expected) => t!("content-key-quoted", expected = expected.worded()),
            Self::NotATable { keys } => {
                t!("content-key-not-a-table", count = keys.len(), keys = keys.join(", "))
            }
            Self::NotRising => t!("content-key-not-rising"),
            Self::GearsNotFalling => t!("content-key-gears-not-falling"),
            Self::NotAsLongAs { other, count } => t!("content-key-not-as-long-as", count, other),
            Self::Backslash => t!("content-key-backslash"),
            Self::Unreadable(cause) => t!("content-key-unreadable", cause = cause.worded()),
            Self::Unusable(cause) => t!("content-key-unusable", cause),
        }
        .into()
    }
}

impl Worded for Expected {
    fn worded(&self) -> String {
        match self {
            Self::Number => t!("content-expected-number"),
            Self::SmallerNumber => t!("content-expected-smaller-number"),
            Self::NumberIn { least, most } => t!("content-expected-number-in", least, most),
            Self::WholeNumber => t!("content-expected-whole-number"),
            Self::Unsigned => t!("content-expected-unsigned"),
            Self::WholeNumberIn { least, most } => t!("content-expected-whole-number-in", least, most),
            Self::Boolean => t!("content-expected-boolean"),
            Self::Text => t!("content-expected-text"),
            Self::Line { least, most } => t!("content-expected-line", least, most),
            Self::List => t!("content-expected-list"),
            Self::ListOf(count) => t!("content-expected-list-of", count),
            Self::ListIn { least, most } => t!("content-expected-list-in", least, most),
            Self::OneOf(words) => t!(
                "content-expected-one-of",
                words = Vec::from_iter(words.iter().map(|word| format!("{word:?}"))).join(", ")
            ),
            Self::Other(words) => return words.clone(),
        }
        .into()
    }
}

impl Worded for ParserMessage {
    fn worded(&self) -> String {
        let message = &self.message;
        self.advice.map_or_else(
            || message.clone(),
            |advice| t!("content-with-advice", message, advice = advice.worded()).into(),
        )
    }
}

impl Worded for Advice {
    fn worded(&self) -> String {
        match self {
            Self::Backslash => t!("content-advice-backslash"),
            Self::DecimalComma => t!("content-advice-decimal-comma"),
            Self::CurlyQuotes => t!("content-advice-curly-quotes"),
            Self::CodeFence => t!("content-advice-code-fence"),
            Self::NoBreakSpace => t!("content-advice-no-break-space"),
            Self::Unit => t!("content-advice-unit"),
        }
        .into()
    }
}

impl Worded for RoadProblem {
    fn worded(&self) -> String {
        match self {
            Self::RepeatedPoint => t!("content-road-repeated-point"),
            Self::CornersOverlap { next, needed, apart } => t!(
                "content-road-corners-overlap",
                next,
                needed = format!("{needed:.0}"),
                apart = format!("{apart:.0}")
            ),
            Self::TooTight { width, radius } => {
                t!("content-road-too-tight", width = format!("{width:.0}"), radius)
            }
            Self::TooSteep { steepest } => {
                t!("content-road-too-steep", percent = format!("{:.0}", steepest * 100.0))
            }
            Self::SharpCrest => t!("content-road-sharp-crest"),
            Self::SuddenBanking => t!("content-road-sudden-banking"),
            Self::SuddenWidth => t!("content-road-sudden-width"),
            Self::StuntNeedsStraight { length } => {
                t!("content-road-stunt-needs-straight", length = format!("{length:.0}"))
            }
            Self::WallRideNeedsArc { length } => {
                t!("content-road-wall-ride-needs-arc", length = format!("{length:.0}"))
            }
            Self::StuntTooNear => t!("content-road-stunt-too-near"),
            Self::TooMuchLand { limit } => t!("content-road-too-much-land", limit),
            Self::ArenaTooLarge { limit } => t!("content-road-arena-too-large", limit),
            Self::Knot => t!("content-road-knot"),
            Self::RunsIntoItself { other, apart, headroom } => t!(
                "content-road-runs-into-itself",
                other,
                apart = decimal(*apart, 1),
                headroom = decimal(*headroom, 1)
            ),
        }
        .into()
    }
}

impl Worded for TextError {
    fn worded(&self) -> String {
        match self {
            Self::TooLarge { limit } => t!("content-text-too-large", size = Self::size(*limit)),
            Self::NotUnicode { line } => t!("content-text-not-unicode", line),
        }
        .into()
    }
}

impl Worded for EditError {
    fn worded(&self) -> String {
        match self {
            Self::NoSuchPoint(_) => t!("content-edit-no-such-point"),
            Self::IdInUse(_) => t!("content-edit-id-in-use"),
            Self::NoSuchItem(_) => t!("content-edit-no-such-item"),
            Self::ItemIdInUse(_) => t!("content-edit-item-id-in-use"),
            Self::Misfit => t!("content-edit-misfit"),
            Self::ScatteredPaths => t!("content-edit-scattered-paths"),
            Self::PointCount { least, most } => t!("content-edit-point-count", least, most),
            Self::TooMuchAtOnce => t!("content-edit-too-much-at-once"),
            Self::ChangedSince => t!("content-edit-changed-since"),
            Self::NotAllowed => t!("content-edit-not-allowed"),
            Self::Key { key, problem } => t!("content-edit-key", key, problem = problem.worded()),
            Self::File(error) => return error.worded(),
        }
        .into()
    }
}
