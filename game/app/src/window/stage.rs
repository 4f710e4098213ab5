//! Draws and sounds whatever is behind the screens, and builds its scenes without stopping the window.

use std::sync::Arc;

use hairpin_render::{Camera, Renderer, Target};
use hairpin_room::RaceInfo;

use super::backstage::Job;
use super::show_race::ShowRace;
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::flow::{Backdrop, Shot};
use crate::scene::car::Showroom;
use crate::scene::{Blueprint, Scene};
use crate::sound::Sound;
use crate::ui::screens::menu;

const FADE_IN_SECONDS: f32 = 0.4;

/// The one track that is held in memory.
enum Set {
    Empty,
    BuildingShow(Job<Option<(ShowRace, Blueprint)>>),
    Show(Box<(ShowRace, Scene)>),
    BuildingRace(Arc<RaceInfo>, Job<Blueprint>),
    Race(Arc<RaceInfo>, Box<Scene>),
}

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Nothing,
    Show,
    Showroom,
    Race,
}

pub(super) struct Stage {
    pub(super) renderer: Renderer,
    set: Set,
    showroom: Option<Showroom>,
    rig: CameraRig,
    camera: Option<Camera>,
    shows_begun: usize,
    drawn: Drawn,
    /// Seconds for which that has been drawn.
    drawn_for: f32,
}

impl Stage {
    pub(super) fn new(renderer: Renderer) -> Self {
        let rig = CameraRig::new(CameraMode::Tv);
        Self {
            renderer,
            set: Set::Empty,
            showroom: None,
            rig,
            camera: None,
            shows_begun: 0,
            drawn: Drawn::Nothing,
            drawn_for: 0.0,
        }
    }

    /// The race whose scene is built.
    pub(super) fn ready_race(&self) -> Option<&Arc<RaceInfo>> {
        if let Set::Race(info, _) = &self.set { Some(info) } else { None }
    }

    /// The name of the track behind the menu.
    pub(super) fn showing(&self) -> Option<&str> {
        if let Set::Show(show) = &self.set { Some(show.0.race.info().track.name()) } else { None }
    }

    pub(super) fn camera(&self) -> Option<Camera> {
        self.camera
    }

    /// How much of the picture to hide, from 0 to 1. Each new backdrop fades in.
    pub(super) fn curtain(&self) -> f32 {
        if self.drawn == Drawn::Nothing {
            1.0
        } else {
            (1.0 - self.drawn_for / FADE_IN_SECONDS).max(0.0).powi(2)
        }
    }

    /// Whether frame times now say something about the graphics.
    pub(super) fn is_drawing_a_track(&self) -> bool {
        matches!(self.drawn, Drawn::Show | Drawn::Race)
    }

    /// `seconds` have passed since the last call. With no `target` all goes on unseen.
    pub(super) fn play(
        &mut self,
        backdrop: &Backdrop,
        seconds: f32,
        target: Option<Target>,
        sound: &mut Sound,
    ) {
        self.prepare(backdrop);
        let (renderer, rig) = (&mut self.renderer, &mut self.rig);
        let mut film = |scene: &mut Scene, shot: Shot, is_backdrop: bool| {
            rig.set_mode(shot.mode);
            let mut camera = rig.update(shot.info, shot.frame, shot.followed, shot.controls, seconds);
            if is_backdrop {
                camera = menu::make_room(camera);
            }
            sound.race(shot.info, shot.frame, &camera, (!is_backdrop).then_some(shot.followed));
            if let Some(target) = target {
                scene.draw(renderer, shot.frame, &camera, target);
            }
            Some(camera)
        };
        let (drawn, camera) = match (backdrop, &mut self.set) {
            (Backdrop::Race(shot), Set::Race(_, scene)) => (Drawn::Race, film(scene, *shot, false)),
            (Backdrop::Exhibition, Set::Show(show)) => {
                let (show, scene) = &mut **show;
                let (frame, followed, mode) = show.advance(seconds);
                let shot = Shot {
                    info: show.race.info(),
                    frame: &frame,
                    followed,
                    mode,
                    controls: CameraControls::default(),
                };
                (Drawn::Show, film(scene, shot, true))
            }
            (Backdrop::Showroom { car, colour, number }, _) => {
                let showroom = self.showroom.get_or_insert_with(|| Showroom::new(&self.renderer));
                if let Some(target) = target {
                    showroom.draw(&mut self.renderer, car, *colour, *number, self.drawn_for, target);
                }
                (Drawn::Showroom, None)
            }
            _ => (Drawn::Nothing, None),
        };
        if camera.is_none() && self.camera.is_some() {
            sound.stop_race();
        }
        self.drawn_for = if drawn == self.drawn { self.drawn_for + seconds } else { 0.0 };
        (self.drawn, self.camera) = (drawn, camera);
    }

    fn prepare(&mut self, backdrop: &Backdrop) {
        let wanted = match backdrop {
            Backdrop::Exhibition => return self.prepare_show(),
            Backdrop::Showroom { .. } | Backdrop::Loading(None) => return,
            Backdrop::Loading(Some(info)) | Backdrop::Race(Shot { info, .. }) => *info,
        };
        match &self.set {
            Set::Race(info, _) if Arc::ptr_eq(info, wanted) => {}
            Set::BuildingRace(info, job) if Arc::ptr_eq(info, wanted) => {
                if let Some(blueprint) = job.take() {
                    self.set =
                        Set::Race(wanted.clone(), Box::new(Scene::new(&self.renderer, wanted, blueprint)));
                }
            }
            _ => {
                let track = wanted.track.clone();
                self.set = Set::BuildingRace(wanted.clone(), Job::start(move || Blueprint::new(&track)));
            }
        }
    }

    fn prepare_show(&mut self) {
        match &self.set {
            Set::Show(show) if !show.0.race.is_over() => {}
            Set::BuildingShow(job) => {
                if let Some((show, blueprint)) = job.take().flatten() {
                    let scene = Scene::new(&self.renderer, show.race.info(), blueprint);
                    self.set = Set::Show(Box::new((show, scene)));
                }
            }
            _ => {
                let serial = self.shows_begun;
                self.shows_begun += 1;
                self.set = Set::BuildingShow(Job::start(move || {
                    let show = ShowRace::new(serial)?;
                    let blueprint = Blueprint::new(&show.race.info().track);
                    Some((show, blueprint))
                }));
            }
        }
    }
}
