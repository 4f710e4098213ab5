//! What is seen from a track's start, worked out on the CPU and ready to upload.

use std::sync::Arc;

use glam::Vec3;
use hairpin_render::Settings;
use hairpin_sim::{CarSpec, Direction, RacingLine, Track, built_in_cars};

use super::scenery::Levels;
use super::squares::{Job, Layer, Loader, Made, Source};

/// A model that was built where it stands.
pub(super) struct Piece {
    pub(super) levels: Levels,
    pub(super) casts_shadow: bool,
    /// Metres within which it is drawn on every preset.
    pub(super) always_within: f32,
}

impl Piece {
    pub(super) fn in_place(levels: Levels, casts_shadow: bool) -> Self {
        Self { levels, casts_shadow, always_within: 0.0 }
    }
}

/// The slow half of making a [`Scene`](super::Scene). It needs no GPU, so any thread can do it.
pub struct SceneData {
    /// The layers that are in no square.
    pub(super) whole: Vec<(Job, Made)>,
    pub(super) loader: Loader,
}

impl SceneData {
    /// With all that any preset shows.
    pub fn new(track: &Arc<Track>) -> Self {
        Self::for_settings(track, Settings::HIGH)
    }

    /// Without what those settings would not show.
    pub fn for_settings(track: &Arc<Track>, settings: Settings) -> Self {
        let mut source = Source::new(track);
        source.is_weathered = settings.is_fine();
        let source = Arc::new(source);
        let whole = Layer::OF_THE_TRACK.map(Job::whole).map(|job| (job, source.make(job, false)));
        Self { whole: whole.into(), loader: Loader::new(&source) }
    }
}

/// The way that the start straight runs when the track is not reversed, so that the sun stays put.
pub(super) fn start_direction(track: &Track) -> Vec3 {
    let forward = track.road().sections()[0].forward.with_y(0.0).normalize();
    if track.direction() == Direction::Reverse { -forward } else { forward }
}

/// The racing line along which the road is worn. It is the GT's, whichever cars are racing.
pub(super) fn racing_line(track: &Track) -> RacingLine {
    let gt =
        built_in_cars().iter().find(|car| car.id == "gt").and_then(|car| CarSpec::parse(car.source).ok());
    RacingLine::new(track.road(), &gt.expect("the built-in cars are tested"))
}
