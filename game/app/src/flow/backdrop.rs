//! What the flow asks the window to draw behind the screens.

use std::sync::Arc;

use hairpin_room::{Colour, RaceFrame, RaceInfo};
use hairpin_scene::camera::{CameraControls, CameraMode};
use hairpin_sim::{CarId, CarSpec};

use crate::ui::panes::Panes;

pub(crate) enum Backdrop<'a> {
    Demo,
    Showroom {
        car: &'a Arc<CarSpec>,
        colour: Colour,
        number: u8,
    },
    /// Nothing is drawn, and the race is prepared once there is one.
    Loading(Option<&'a Arc<RaceInfo>>),
    Race(Shot<'a>),
    /// One race, with a shot for each pane.
    Split(Panes, Vec<Shot<'a>>),
}

impl<'a> Backdrop<'a> {
    /// Those of a race, by seat.
    pub(crate) fn shots(&self) -> &[Shot<'a>] {
        match self {
            Self::Race(shot) => std::slice::from_ref(shot),
            Self::Split(_, shots) => shots,
            _ => &[],
        }
    }
}

/// A race, and how to film it.
#[derive(Clone, Copy)]
pub(crate) struct Shot<'a> {
    pub(crate) info: &'a Arc<RaceInfo>,
    pub(crate) frame: &'a RaceFrame,
    pub(crate) followed: CarId,
    pub(crate) mode: CameraMode,
    pub(crate) controls: CameraControls,
    pub(crate) braking_line: bool,
}
