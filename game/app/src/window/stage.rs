//! Draws and sounds whatever is behind the screens, and builds its scenes without stopping the window.

use std::sync::Arc;

use hairpin_audio::Sound;
use hairpin_render::{Camera, Offscreen, Picture, Renderer, Target};
use hairpin_room::RaceInfo;
use hairpin_scene::camera::{CameraControls, CameraMode, CameraRig};
use hairpin_scene::car::Showroom;
use hairpin_scene::{Blueprint, Scene};

use super::show_race::ShowRace;
use crate::flow::{Backdrop, Shot};
use crate::job::Job;
use crate::ui::panes::{self, Panes};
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
    /// One of each for every shot.
    rigs: Vec<CameraRig>,
    cameras: Vec<Camera>,
    shows_begun: usize,
    drawn: Drawn,
    /// Seconds for which that has been drawn.
    drawn_for: f32,
}

impl Stage {
    pub(super) fn new(renderer: Renderer) -> Self {
        Self {
            renderer,
            set: Set::Empty,
            showroom: None,
            rigs: Vec::new(),
            cameras: Vec::new(),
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

    pub(super) fn cameras(&self) -> &[Camera] {
        &self.cameras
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

    /// `seconds` have passed since the last call. With no `target` the player's race goes on unseen, and the one
    /// behind the menu waits.
    pub(super) fn play(
        &mut self,
        backdrop: &Backdrop,
        seconds: f32,
        target: Option<Target>,
        sound: &mut Sound,
    ) {
        if target.is_none() && matches!(backdrop, Backdrop::Demo) {
            return;
        }
        self.prepare(backdrop);
        let (renderer, rigs) = (&mut self.renderer, &mut self.rigs);
        let panes = if let Backdrop::Split(panes, _) = backdrop { *panes } else { Panes::WHOLE };
        let mut film = |scene: &mut Scene, shots: &[Shot], is_backdrop: bool| {
            rigs.resize_with(shots.len(), || CameraRig::new(CameraMode::Tv));
            let mut ears = Vec::new();
            for (index, (shot, rig)) in shots.iter().zip(rigs.iter_mut()).enumerate() {
                rig.set_mode(shot.mode);
                rig.solids.clone_from(&scene.solids);
                let mut camera = rig.update(shot.info, shot.frame, shot.followed, shot.controls, seconds);
                if is_backdrop {
                    camera = menu::make_room(camera);
                }
                if let Some(target) = target.map(|whole| whole.within(panes.viewport(index, whole.viewport)))
                {
                    if panes != Panes::WHOLE {
                        camera = panes::refit(camera, target.viewport.aspect());
                    }
                    if let Some(car) = shot.frame.car(shot.followed).filter(|_| shot.braking_line) {
                        scene.add_braking_line(shot.info, car);
                    }
                    scene.draw(renderer, shot.frame, &camera, target);
                }
                ears.push((camera, (!is_backdrop).then_some(shot.followed)));
            }
            sound.race(shots[0].info, shots[0].frame, &ears[..panes.drivers.min(ears.len())]);
            ears.into_iter().map(|(camera, _)| camera).collect::<Vec<_>>()
        };
        let (drawn, cameras) = match (backdrop, &mut self.set) {
            (Backdrop::Race(_) | Backdrop::Split(..), Set::Race(_, scene)) => {
                (Drawn::Race, film(scene, backdrop.shots(), false))
            }
            (Backdrop::Demo, Set::Show(show)) => {
                let (show, scene) = &mut **show;
                let (frame, followed, mode) = show.advance(seconds);
                let shot = Shot {
                    info: show.race.info(),
                    frame: &frame,
                    followed,
                    mode,
                    controls: CameraControls::default(),
                    braking_line: false,
                };
                (Drawn::Show, film(scene, &[shot], true))
            }
            (Backdrop::Showroom { car, colour, number }, _) => {
                let showroom = self.showroom.get_or_insert_with(|| Showroom::new(&self.renderer));
                if let Some(target) = target {
                    showroom.draw(&mut self.renderer, car, *colour, *number, self.drawn_for, target);
                }
                (Drawn::Showroom, Vec::new())
            }
            _ => (Drawn::Nothing, Vec::new()),
        };
        if cameras.is_empty() && !self.cameras.is_empty() {
            sound.stop_race();
        }
        self.drawn_for = if drawn == self.drawn { self.drawn_for + seconds } else { 0.0 };
        (self.drawn, self.cameras) = (drawn, cameras);
    }

    /// Draws the race again as it was just drawn, with nothing over it.
    pub(super) fn photograph(&mut self, backdrop: &Backdrop, size: [u32; 2]) -> Result<Picture, String> {
        let (Backdrop::Race(shot), Set::Race(_, scene), [camera]) =
            (backdrop, &mut self.set, &self.cameras[..])
        else {
            return Err("No race is being shown.".to_owned());
        };
        let canvas = Offscreen::new(self.renderer.gpu(), size).map_err(|error| error.to_string())?;
        scene.draw(&mut self.renderer, shot.frame, camera, canvas.target());
        canvas.read().map_err(|error| error.to_string())
    }

    fn prepare(&mut self, backdrop: &Backdrop) {
        let wanted = match backdrop {
            Backdrop::Demo => return self.prepare_show(),
            Backdrop::Showroom { .. } | Backdrop::Loading(None) => return,
            Backdrop::Loading(Some(info)) | Backdrop::Race(Shot { info, .. }) => *info,
            Backdrop::Split(_, shots) => shots[0].info,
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

#[cfg(test)]
mod tests {
    use hairpin_audio::Volumes;
    use hairpin_render::{Gpu, Settings};

    use super::*;

    #[test]
    fn no_track_is_built_for_a_menu_that_nobody_sees() {
        let gpu = Gpu::offscreen().unwrap();
        let (mut stage, mut sound) =
            (Stage::new(Renderer::new(&gpu, Settings::LOW)), Sound::unplugged(Volumes::default()));
        stage.play(&Backdrop::Demo, 0.1, None, &mut sound);
        assert_eq!(stage.shows_begun, 0);
        let canvas = Offscreen::new(&gpu, [64, 36]).unwrap();
        stage.play(&Backdrop::Demo, 0.1, Some(canvas.target()), &mut sound);
        assert_eq!(stage.shows_begun, 1);
    }
}
