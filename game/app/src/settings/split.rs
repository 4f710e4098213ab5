//! What is remembered of a split screen: the people from the second seat on, and its shape.

use hairpin_room::{Colour, Seat};
use hairpin_scene::camera::CameraMode;
use serde::{Deserialize, Serialize};

use super::Driver;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Split {
    /// Of two views. Otherwise they are stacked.
    pub(crate) side_by_side: bool,
    /// One for each seat after the first, whether or not it is taken.
    pub(crate) player: Vec<Companion>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Companion {
    #[serde(flatten)]
    pub(crate) driver: Driver,
    pub(crate) camera: CameraMode,
}

impl Default for Split {
    fn default() -> Self {
        let mut split = Self { side_by_side: false, player: Vec::new() };
        split.normalise();
        split
    }
}

impl Split {
    /// `None` for the first seat.
    pub(crate) fn companion(&self, seat: Seat) -> Option<&Companion> {
        self.player.get(seat.index().checked_sub(1)?)
    }

    pub(crate) fn companion_mut(&mut self, seat: Seat) -> Option<&mut Companion> {
        self.player.get_mut(seat.index().checked_sub(1)?)
    }

    pub(super) fn normalise(&mut self) {
        let newcomer = |index: usize| {
            let (name, colour) = (format!("Player {}", index + 1), Colour::PALETTE[index].0);
            Companion { driver: Driver { name, colour, ..Driver::default() }, ..Companion::default() }
        };
        self.player.truncate(Seat::COUNT - 1);
        self.player.extend((self.player.len() + 1..Seat::COUNT).map(newcomer));
    }
}
