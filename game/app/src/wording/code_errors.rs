//! Why a share code gives no track, or a track no code, and why a seed gives no track.

use hairpin_import::{CodeError, GenerateError, MissingPart};
use hairpin_ui::t;

use super::Worded;

impl Worded for CodeError {
    fn worded(&self) -> String {
        match self {
            Self::NoCode => t!("code-error-none"),
            Self::Cut(MissingPart::Start) => t!("code-error-no-start"),
            Self::Cut(MissingPart::Middle { characters }) => t!("code-error-no-middle", characters),
            Self::Cut(MissingPart::End) => t!("code-error-no-end"),
            Self::Damaged => t!("code-error-damaged"),
            Self::Newer => t!("code-error-newer"),
            Self::TooLarge => t!("code-error-too-large"),
            Self::Unusable(cause) => t!("code-error-unusable", cause = cause.worded()),
        }
        .into()
    }
}

impl Worded for GenerateError {
    fn worded(&self) -> String {
        match self {
            Self::Arena => t!("surprise-no-arena"),
            Self::NoTrack => t!("surprise-no-track"),
        }
        .into()
    }
}
