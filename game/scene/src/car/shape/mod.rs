//! The modelling tools that cars are made with. They know nothing of cars except the finishes.

mod curve;
mod cut;
mod fittings;
mod loft;
mod outline;
mod skin;

pub(super) use curve::piecewise;
pub(super) use cut::Cut;
pub(super) use fittings::{Panel, Plate, Pod, Tube, Wing, lathe};
pub(super) use loft::Loft;
pub(super) use outline::{Outline, View};
pub(super) use skin::{Corner, Face, Skin};

/// A level of detail, from the finest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Detail {
    Near,
    Middle,
    Far,
}

impl Detail {
    pub(super) const ALL: [Self; 3] = [Self::Near, Self::Middle, Self::Far];

    /// This level's entry of a list that runs from near to far.
    pub(super) fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }

    /// How far away a part or a cut stays, unless its design says otherwise.
    pub(super) fn usual() -> Self {
        Self::Middle
    }
}
