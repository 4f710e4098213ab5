//! Draws and sounds whatever is behind the screens, and builds its scenes without stopping the window.

use std::sync::Arc;

use hairpin_audio::{Microphone, Sound};
use hairpin_render::{Camera, Offscreen, Picture, Renderer, Target};
use hairpin_room::RaceInfo;
use hairpin_scene::camera::{CameraControls, CameraMode, CameraRig};
use hairpin_scene::car::Showroom;
use hairpin_scene::{Reduced, Scene, SceneData, Viewpoint};
use hairpin_ui::t;

use super::demo_race::DemoRace;
use crate::flow::{Backdrop, EditorShot, Shot};
use crate::job::Job;
use crate::ui::panes::{self, Panes};
use crate::ui::side_menu;
use crate::wording::Worded;

const FADE_IN_SECONDS: f32 = 0.4;
/// By then a new backdrop is on the GPU, and a race has not begun.
const SETTLED_SECONDS: f32 = 1.5;
/// With less motion the car on its stage stays as it is after so long, showing its front and its side.
const STILL_SHOWROOM_SECONDS: f32 = 0.5;

/// The one track that is held in memory.
enum LoadedScene {
    Empty,
    BuildingDemo(Job<Option<(DemoRace, SceneData)>>),
    Demo(Box<(DemoRace, Scene)>),
    BuildingRace(Arc<RaceInfo>, Job<SceneData>),
    Race(Arc<RaceInfo>, Box<Scene>),
}

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Nothing,
    Demo,
    Showroom,
    Race,
    Podium,
    Editor,
}

pub(super) struct BackdropRenderer {
    pub(super) renderer: Renderer,
    scene: LoadedScene,
    showroom: Option<Showroom>,
    /// One of each for every shot.
    rigs: Vec<CameraRig>,
    cameras: Vec<Camera>,
    demos_begun: usize,
    drawn: Drawn,
    /// Seconds for which that has been drawn.
    drawn_for: f32,
    reduced: Reduced,
}

impl BackdropRenderer {
    pub(super) fn new(renderer: Renderer) -> Self {
        Self {
            renderer,
            scene: LoadedScene::Empty,
            showroom: None,
            rigs: Vec::new(),
            cameras: Vec::new(),
            demos_begun: 0,
            drawn: Drawn::Nothing,
            drawn_for: 0.0,
            reduced: Reduced::default(),
        }
    }

    /// With less motion the race behind the menu stands still, and is not heard.
    pub(super) fn reduce(&mut self, reduced: Reduced, sound: &mut Sound) {
        if std::mem::replace(&mut self.reduced, reduced) != reduced && self.drawn == Drawn::Demo {
            sound.stop_race();
        }
    }

    /// The race whose scene is built.
    pub(super) fn ready_race(&self) -> Option<&Arc<RaceInfo>> {
        if let LoadedScene::Race(info, _) = &self.scene { Some(info) } else { None }
    }

    /// The race behind the menu.
    pub(super) fn demo_race(&self) -> Option<&Arc<RaceInfo>> {
        if let LoadedScene::Demo(demo) = &self.scene { Some(demo.0.race.info()) } else { None }
    }

    pub(super) fn cameras(&self) -> &[Camera] {
        &self.cameras
    }

    /// How much of the picture to hide, from 0 to 1. Each new backdrop fades in.
    pub(super) fn fade(&self) -> f32 {
        if self.drawn == Drawn::Nothing {
            1.0
        } else {
            (1.0 - self.drawn_for / FADE_IN_SECONDS).max(0.0).powi(2)
        }
    }

    /// Whether frame times now say something about the graphics.
    pub(super) fn is_drawing_a_track(&self) -> bool {
        matches!(self.drawn, Drawn::Demo | Drawn::Race)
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
        let (renderer, rigs, reduced) = (&mut self.renderer, &mut self.rigs, self.reduced);
        let panes = if let Backdrop::Split(panes, _) = backdrop { *panes } else { Panes::WHOLE };
        let mut draw = |scene: &mut Scene, shots: &[Shot], is_demo: bool| {
            rigs.resize_with(shots.len(), || CameraRig::new(CameraMode::Tv));
            let (mut cameras, mut listeners) = (Vec::new(), Vec::new());
            for (index, (shot, rig)) in shots.iter().zip(rigs.iter_mut()).enumerate() {
                rig.set_mode(shot.mode);
                rig.set_steady(reduced.motion);
                let mut camera = rig.update(shot.info, shot.frame, shot.followed, shot.controls, seconds);
                if is_demo {
                    camera = side_menu::make_room(camera);
                }
                if let Some(target) = target.map(|whole| whole.within(panes.viewport(index, whole.viewport)))
                {
                    if let Some(widened) = shot.instruments().widened(camera, target.viewport.aspect()) {
                        camera = widened;
                    } else if panes != Panes::WHOLE {
                        camera = panes::refit(camera, target.viewport.aspect());
                    }
                    if let Some(car) = shot.frame.car(shot.followed).filter(|_| shot.braking_line) {
                        scene.add_braking_line(shot.info, car, shot.frame.conditions.wetness);
                    }
                    if !is_demo {
                        scene.mark_next_gate(shot.info, shot.frame, shot.followed);
                    }
                    scene.reduced = reduced;
                    scene.follow(shot.followed);
                    scene.show_instruments(shot.instruments());
                    scene.draw(renderer, shot.frame, &camera, target);
                }
                listeners.push((microphone(&camera, shot.mode), (!is_demo).then_some(shot.followed)));
                cameras.push(camera);
            }
            if !(is_demo && reduced.motion) {
                sound.race(shots[0].info, shots[0].frame, &listeners[..panes.drivers.min(listeners.len())]);
            }
            cameras
        };
        let (drawn, cameras) = match (backdrop, &mut self.scene) {
            (Backdrop::Race(_) | Backdrop::Split(..), LoadedScene::Race(_, scene)) => {
                (Drawn::Race, draw(scene, backdrop.shots(), false))
            }
            (Backdrop::Demo, LoadedScene::Demo(demo)) => {
                let (demo, scene) = &mut **demo;
                let (frame, followed, mode) = demo.advance(if reduced.motion { 0.0 } else { seconds });
                let shot = Shot {
                    info: demo.race.info(),
                    frame: &frame,
                    followed,
                    mode,
                    controls: CameraControls::default(),
                    braking_line: false,
                };
                (Drawn::Demo, draw(scene, &[shot], true))
            }
            (Backdrop::Showroom { car, paintwork, framing }, _) => {
                let showroom = self.showroom.get_or_insert_with(|| Showroom::new(&self.renderer));
                if let Some(target) = target {
                    let turned_for = if reduced.motion { STILL_SHOWROOM_SECONDS } else { self.drawn_for };
                    showroom.draw(&mut self.renderer, car, *paintwork, *framing, turned_for, target);
                }
                (Drawn::Showroom, Vec::new())
            }
            (Backdrop::Podium { info, last, winners, shift }, LoadedScene::Race(_, scene)) => {
                if let Some(target) = target {
                    scene.reduced = reduced;
                    scene.draw_podium(&mut self.renderer, (info, last), (winners, *shift), seconds, target);
                }
                (Drawn::Podium, Vec::new())
            }
            (Backdrop::Editor(shot), _) => self.play_editor(shot, seconds, target, sound),
            _ => (Drawn::Nothing, Vec::new()),
        };
        if cameras.is_empty() && !self.cameras.is_empty() {
            sound.stop_race();
        }
        let before = self.drawn_for;
        self.drawn_for = if drawn == self.drawn { before + seconds } else { 0.0 };
        if (before..self.drawn_for).contains(&SETTLED_SECONDS) {
            super::free_memory::give_back();
        }
        (self.drawn, self.cameras) = (drawn, cameras);
    }

    fn play_editor(
        &mut self,
        shot: &EditorShot,
        seconds: f32,
        target: Option<Target>,
        sound: &mut Sound,
    ) -> (Drawn, Vec<Camera>) {
        self.rigs.resize_with(shot.drive.iter().len(), || CameraRig::new(CameraMode::Chase));
        let driver = shot.drive.zip(self.rigs.first_mut()).map(|(drive, rig)| {
            rig.set_mode(drive.mode);
            rig.set_steady(self.reduced.motion);
            let camera = rig.update(drive.info, drive.frame, drive.followed, drive.controls, seconds);
            sound.race(drive.info, drive.frame, &[(microphone(&camera, drive.mode), Some(drive.followed))]);
            camera
        });
        let (viewpoint, mut scene) =
            (Viewpoint { camera: shot.camera, focus: shot.focus, driver }, shot.scene.borrow_mut());
        scene.reduced = self.reduced;
        scene.instruments = shot.drive.map(|drive| drive.instruments()).unwrap_or_default();
        let has_a_picture = scene.load(&self.renderer, &viewpoint, seconds);
        if let Some(target) = target.filter(|_| has_a_picture) {
            scene.draw(&mut self.renderer, &viewpoint, shot.traffic, target);
        }
        (if has_a_picture { Drawn::Editor } else { Drawn::Nothing }, Vec::from_iter(driver))
    }

    /// Draws the race again as it was just drawn, with nothing over it.
    pub(super) fn photograph(&mut self, backdrop: &Backdrop, size: [u32; 2]) -> Result<Picture, String> {
        let (Backdrop::Race(shot), LoadedScene::Race(_, scene), [camera]) =
            (backdrop, &mut self.scene, &self.cameras[..])
        else {
            return Err(t!("dialog-no-picture-why").into());
        };
        let canvas = Offscreen::new(self.renderer.gpu(), size).map_err(|error| error.worded())?;
        scene.draw(&mut self.renderer, shot.frame, camera, canvas.target());
        canvas.read().map_err(|error| error.worded())
    }

    fn prepare(&mut self, backdrop: &Backdrop) {
        let wanted = match backdrop {
            Backdrop::Demo => return self.prepare_demo(),
            Backdrop::Showroom { .. } | Backdrop::Loading(None) => return,
            Backdrop::Editor(_) => return self.scene = LoadedScene::Empty,
            Backdrop::Loading(Some(info)) | Backdrop::Race(Shot { info, .. }) => *info,
            Backdrop::Split(_, shots) => shots[0].info,
            Backdrop::Podium { info, .. } => *info,
        };
        match &self.scene {
            LoadedScene::Race(info, _) if Arc::ptr_eq(info, wanted) => {}
            LoadedScene::BuildingRace(info, job) if Arc::ptr_eq(info, wanted) => {
                if let Some(scene_data) = job.take() {
                    let scene = Scene::new(&self.renderer, wanted, scene_data).loading_in_background();
                    self.renderer.prepare(scene.features());
                    self.scene = LoadedScene::Race(wanted.clone(), Box::new(scene));
                }
            }
            _ => {
                let (track, settings) = (wanted.track.clone(), self.renderer.settings());
                self.scene = LoadedScene::BuildingRace(
                    wanted.clone(),
                    Job::start(move || SceneData::for_settings(&track, settings)),
                );
            }
        }
    }

    fn prepare_demo(&mut self) {
        match &self.scene {
            LoadedScene::Demo(demo) if !demo.0.race.is_over() => {}
            LoadedScene::BuildingDemo(job) => {
                if let Some((demo, scene_data)) = job.take().flatten() {
                    let scene =
                        Scene::new(&self.renderer, demo.race.info(), scene_data).loading_in_background();
                    self.scene = LoadedScene::Demo(Box::new((demo, scene)));
                }
            }
            _ => {
                let (serial, settings) = (self.demos_begun, self.renderer.settings());
                self.demos_begun += 1;
                self.scene = LoadedScene::BuildingDemo(Job::start(move || {
                    let demo = DemoRace::new(serial)?;
                    let scene_data = SceneData::for_settings(&demo.race.info().track, settings);
                    Some((demo, scene_data))
                }));
            }
        }
    }
}

fn microphone(camera: &Camera, mode: CameraMode) -> Microphone {
    let is_in_cockpit = mode == CameraMode::Cockpit;
    Microphone { position: camera.position, rotation: camera.rotation, zoom: camera.zoom(), is_in_cockpit }
}

#[cfg(test)]
mod tests {
    use hairpin_audio::Volumes;
    use hairpin_render::{Gpu, Settings};

    use super::*;

    #[test]
    fn no_track_is_built_for_a_menu_that_nobody_sees() {
        let gpu = Gpu::offscreen().unwrap();
        let (mut backdrop, mut sound) =
            (BackdropRenderer::new(Renderer::new(&gpu, Settings::LOW)), Sound::unplugged(Volumes::default()));
        backdrop.play(&Backdrop::Demo, 0.1, None, &mut sound);
        assert_eq!(backdrop.demos_begun, 0);
        let canvas = Offscreen::new(&gpu, [64, 36]).unwrap();
        backdrop.play(&Backdrop::Demo, 0.1, Some(canvas.target()), &mut sound);
        assert_eq!(backdrop.demos_begun, 1);
    }
}
