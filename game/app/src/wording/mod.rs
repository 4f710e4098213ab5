//! Words the libraries' typed values for the screen, in one file an area.
//!
//! A library's own `Display` is the English of the command line and the logs.

/// A value that can be told to the player, in their language.
pub(crate) trait Worded {
    fn worded(&self) -> String;
}

impl Worded for hairpin_room::Medal {
    fn worded(&self) -> String {
        match self {
            Self::Bronze => hairpin_ui::t!("medal-bronze"),
            Self::Silver => hairpin_ui::t!("medal-silver"),
            Self::Gold => hairpin_ui::t!("medal-gold"),
            Self::Platinum => hairpin_ui::t!("medal-platinum"),
        }
        .into()
    }
}
