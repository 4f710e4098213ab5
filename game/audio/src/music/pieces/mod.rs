//! The pieces, a file each.
//!
//! The signals are in A major. So every key here has its A and its E, and every lifted key the whole chord that marks
//! the finish.

mod coast_road;
mod drawing_board;
mod full_contact;
mod goal;
mod green_light;
mod night_shift;
mod paddock;
mod switchback;
mod win;

use super::drums;
use super::score::{Groove, HELD, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// The menu theme.
    Paddock,
    /// The editor's.
    DrawingBoard,
    GreenLight,
    CoastRoad,
    NightShift,
    FullContact,
    Switchback,
    Win,
    Goal,
}

impl Piece {
    pub const FOR_RACES: [Self; 5] =
        [Self::GreenLight, Self::CoastRoad, Self::Switchback, Self::FullContact, Self::NightShift];

    pub(crate) fn score(self) -> &'static Score {
        match self {
            Self::Paddock => &paddock::SCORE,
            Self::DrawingBoard => &drawing_board::SCORE,
            Self::GreenLight => &green_light::SCORE,
            Self::CoastRoad => &coast_road::SCORE,
            Self::NightShift => &night_shift::SCORE,
            Self::FullContact => &full_contact::SCORE,
            Self::Switchback => &switchback::SCORE,
            Self::Win => &win::SCORE,
            Self::Goal => &goal::SCORE,
        }
    }
}

/// A lift opens with one bar of this, on the chord a fifth above the chorus's first or on the new key's dominant.
#[rustfmt::skip]
const BUILD: &Groove = &Groove {
    bass:     "1-1-1-1-1-1-1-1-",
    chords:   HELD,
    arpeggio: "1-2-3-4-23453456",
    drums: drums::ROLL,
    level: 1.0,
};
