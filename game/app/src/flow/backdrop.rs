//! What the flow asks the window to draw behind the screens.

use std::cell::RefCell;
use std::sync::Arc;

use glam::Vec3;
use hairpin_render::Camera;
use hairpin_room::{Paintwork, RaceFrame, RaceInfo};
use hairpin_scene::camera::{CameraControls, CameraMode};
use hairpin_scene::car::Framing;
use hairpin_scene::{Instruments, LiveScene, Traffic, Winner};
use hairpin_sim::{CarId, CarSpec};

use crate::ui::panes::Panes;

pub(crate) enum Backdrop<'a> {
    Demo,
    Showroom {
        car: &'a Arc<CarSpec>,
        paintwork: Paintwork,
        framing: Framing,
    },
    /// Nothing is drawn, and the race is prepared once there is one.
    Loading(Option<&'a Arc<RaceInfo>>),
    Race(Shot<'a>),
    /// One race, with a shot for each pane.
    Split(Panes, Vec<Shot<'a>>),
    Podium {
        info: &'a Arc<RaceInfo>,
        /// The match's last frame.
        last: &'a RaceFrame,
        winners: Vec<Winner>,
        /// How far right of the middle it stands, in halves of the picture's height.
        shift: f32,
    },
    Editor(EditorShot<'a>),
}

impl<'a> Backdrop<'a> {
    /// Those of a race, by seat.
    pub(crate) fn shots(&self) -> &[Shot<'a>] {
        match self {
            Self::Race(shot) => std::slice::from_ref(shot),
            Self::Split(_, shots) => shots,
            Self::Editor(shot) => shot.drive.as_slice(),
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

impl Shot<'_> {
    pub(crate) fn instruments(&self) -> Instruments {
        Instruments::of(self.frame, self.followed, self.mode, self.controls)
    }
}

/// A track that is being built.
#[derive(Clone, Copy)]
pub(crate) struct EditorShot<'a> {
    /// It is the editor's own, so it outlasts a race.
    pub(crate) scene: &'a RefCell<LiveScene>,
    /// The editor's camera, and the place on the ground that it looks at.
    pub(crate) camera: Camera,
    pub(crate) focus: Vec3,
    pub(crate) traffic: Option<Traffic<'a>>,
    /// While the player drives, this is filmed instead.
    pub(crate) drive: Option<Shot<'a>>,
}
