//! A track day's screens, with one that was really driven.

use std::sync::Arc;

use egui::Ui;
use hairpin_render::Camera;
use hairpin_room::{Exhibition, RaceFrame, RaceInfo, RaceMode, RaceOptions, RaceResults, RoomView};
use hairpin_sim::TICK_RATE;

use super::cast::{Cast, OWN_CAR};
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::ui::hud::Hud;
use crate::ui::screens::{pause, results};

/// Metres of road for each car.
const SPACING: f32 = 45.0;

pub(crate) struct TrackDay {
    pub(super) info: Arc<RaceInfo>,
    pub(super) frame: RaceFrame,
    results: RaceResults,
}

impl TrackDay {
    /// On the track of `race`, which is `length` metres long, a little after the player's first timed lap.
    pub(super) fn new(race: &RaceOptions, length: f32) -> anyhow::Result<Self> {
        let mut options = race.clone();
        (options.mode, options.ai_count) =
            (RaceMode::TrackDay, ((length / SPACING) as u16).max(OWN_CAR.0 + 1));
        let mut day = Exhibition::new(&options, 1)?;
        let has_a_time = |day: &Exhibition| day.frame(1.0).progress[OWN_CAR.index()].best_lap.is_some();
        while !has_a_time(&day) && !day.is_over() {
            (0..TICK_RATE).for_each(|_| day.step());
        }
        (0..TICK_RATE * (length / 60.0) as u32).for_each(|_| day.step());
        Ok(Self { info: day.info().clone(), frame: day.frame(1.0), results: day.results() })
    }

    pub(super) fn camera(&self) -> Camera {
        CameraRig::new(CameraMode::Chase).update(
            &self.info,
            &self.frame,
            OWN_CAR,
            CameraControls::default(),
            0.0,
        )
    }
}

/// The room as its host sees it.
pub(super) fn view(cast: &Cast) -> RoomView {
    let mut view = RoomView { race: Some(cast.track_day.info.clone()), ..cast.room(0) };
    (view.options.mode, view.options.ai_count) = (RaceMode::TrackDay, 63);
    view
}

pub(super) fn hud(ui: &mut Ui, cast: &Cast) {
    let (day, camera) = (&cast.track_day, cast.track_day.camera());
    Hud { info: &day.info, ..cast.hud(&day.frame, &camera) }.show(ui);
}

pub(super) fn pause(ui: &mut Ui, cast: &Cast) {
    pause::Screen {
        view: &view(cast),
        is_past_half_distance: false,
        legends: cast.legends(),
        catalogue: &cast.catalogue,
    }
    .show(ui, &mut pause::Form::default());
}

pub(super) fn results(ui: &mut Ui, cast: &Cast) {
    let TrackDay { info, results, .. } = &cast.track_day;
    results::Screen { view: &view(cast), info, results, catalogue: &cast.catalogue, records: &[] }.show(ui);
}
