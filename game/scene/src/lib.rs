//! Everything that a race's picture shows.
//!
//! [`SceneData`] turns a track and its landscape into meshes: the `land`, the `circuit` on it, and the `scenery` that
//! the simulation places round it. A [`Scene`] holds those on the GPU, in `squares` that it makes as its cameras move,
//! and adds the cars, the props, the effects and what a mode puts in an `arena` to each frame. The editor's
//! [`LiveScene`] has the same parts, and remakes them as the track changes.

mod arena;
mod braking_line;
pub mod camera;
pub mod car;
mod circuit;
mod conditions;
mod data;
mod effects;
mod instruments;
mod land;
mod landscape;
mod live;
mod pit_box;
mod podium;
mod props;
mod reduced;
mod scenery;
mod signs;
mod squares;
mod team_sign;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Camera, DrawList, Features, Frame, FrameStats, Renderer, Target};
use hairpin_room::{Entrant, RaceFrame, RaceInfo};
use hairpin_sim::{CarId, LandGrid, Telemetry};

use self::arena::ArenaScene;
pub use self::braking_line::COLOURS as BRAKING_LINE_COLOURS;
use self::car::Cars;
use self::conditions::ConditionsScene;
pub use self::data::SceneData;
use self::effects::Effects;
use self::instruments::Mirrors;
pub use self::instruments::{Instruments, MirrorUse};
pub use self::land::aerial::aerial_picture;
pub use self::live::{LiveScene, Traffic, Viewpoint};
use self::pit_box::PitBoxScene;
use self::podium::Podium;
pub use self::podium::Winner;
use self::props::Props;
pub use self::reduced::Reduced;
use self::squares::{Job, Layer, Loader, Made, Shown};

/// In the background, a frame spends about this long on what has been made.
const UPLOAD_TIME: Duration = Duration::from_millis(2);
/// It waits this long for the land under a camera that has jumped.
const LAND_WAIT: Duration = Duration::from_millis(40);

pub struct Scene {
    pub reduced: Reduced,
    loader: Loader,
    /// Whether a frame is drawn without what is still being made.
    in_background: bool,
    shown: Shown,
    mode: hairpin_sim::Mode,
    arena: Option<ArenaScene>,
    conditions: Option<ConditionsScene>,
    cars: Cars,
    pit_box: Option<PitBoxScene>,
    podium: Option<Podium>,
    props: Props,
    effects: Effects,
    list: DrawList,
    mirrors: Mirrors,
}

impl Scene {
    /// It serves every quality preset, and frees its meshes when dropped.
    pub fn new(renderer: &Renderer, info: &RaceInfo, SceneData { whole, loader }: SceneData) -> Self {
        let mut scene = Self {
            reduced: Reduced::default(),
            loader,
            in_background: false,
            shown: Shown::new(renderer),
            mode: info.mode(),
            arena: ArenaScene::new(renderer, info),
            conditions: ConditionsScene::new(renderer, info),
            cars: Cars::new(renderer, info),
            pit_box: PitBoxScene::new(renderer, info),
            podium: None,
            props: Props::new(renderer, info.race.standing_props()),
            effects: Effects::new(info),
            list: DrawList::default(),
            mirrors: Mirrors::default(),
        };
        for (job, mut made) in whole {
            // A pitch has lines of its own.
            if let Made::Lines { markings, .. } = &mut made {
                markings.retain(|_| !info.mode().has_ball());
            }
            scene.show(renderer, (job, made));
        }
        scene.finish_loading(renderer);
        scene
    }

    /// What the renderer will need for it, which can be [prepared](Renderer::prepare) before the race is shown.
    pub fn features(&self) -> Features {
        self.conditions.as_ref().map(ConditionsScene::features).unwrap_or_default()
    }

    /// Makes it draw each frame with what it has so far. Otherwise a frame waits for all that its camera needs.
    pub fn loading_in_background(mut self) -> Self {
        self.in_background = true;
        self.cars.dents.in_background = true;
        self
    }

    /// Makes what a camera at `eye` needs, as [`draw`](Self::draw) does. The last few cameras are all served.
    pub fn load_around(&mut self, renderer: &Renderer, eye: Vec3) {
        self.loader.look_from(eye.xz()).into_iter().for_each(|job| self.shown.remove(job));
        if !self.in_background {
            return self.finish_loading(renderer);
        }
        let under = Job { square: LandGrid::square_at(eye.xz()).into(), layer: Layer::FarLand };
        let has_jumped = self.loader.is_making(under);
        let until = Instant::now() + if has_jumped { LAND_WAIT } else { UPLOAD_TIME };
        while let Some(left) = until.checked_duration_since(Instant::now())
            && let Some(made) = self.loader.take(if has_jumped { left } else { Duration::ZERO })
        {
            self.show(renderer, made);
        }
    }

    fn finish_loading(&mut self, renderer: &Renderer) {
        while let Some(made) = self.loader.take(Duration::MAX) {
            self.show(renderer, made);
        }
    }

    fn show(&mut self, renderer: &Renderer, (job, made): (Job, Made)) {
        let uploaded = self.shown.upload(renderer, made);
        self.shown.show(job, uploaded);
    }

    /// Lets a frame leave its skid marks and smoke without being drawn.
    pub fn skip(&mut self, frame: &RaceFrame) {
        self.effects.update(frame);
        self.cars.shed_panels(frame);
    }

    /// Where cars pass through each other, those that would hide this one fade out, until another is followed.
    pub fn follow(&mut self, followed: CarId) {
        self.cars.followed = Some(followed);
    }

    /// Until others are shown.
    pub fn show_instruments(&mut self, instruments: Instruments) {
        self.cars.instruments = instruments;
    }

    /// For the next [`draw`](Self::draw) only.
    pub fn add_braking_line(
        &mut self,
        info: &RaceInfo,
        (entrant, car): (&Entrant, &Telemetry),
        wetness: f32,
    ) {
        braking_line::submit(info, entrant, car, wetness, &mut self.list.decals);
    }

    /// Shows the followed car its next gate, in the next [`draw`](Self::draw) only.
    pub fn mark_next_gate(&mut self, info: &RaceInfo, frame: &RaceFrame, followed: CarId) {
        self.shown.markers.mark_next_gate(&info.track, frame, followed);
    }

    /// Draws the podium of `winners`, `seconds` later than the last time, in the conditions of the match's `last` frame.
    /// It stands `shift` halves of the picture's height to the right of its middle.
    pub fn draw_podium(
        &mut self,
        renderer: &mut Renderer,
        (info, last): (&RaceInfo, &RaceFrame),
        (winners, shift): (&[Winner], f32),
        seconds: f32,
        target: Target<'_>,
    ) {
        let mut podium = self.podium.take().filter(|podium| podium.is_of(winners)).unwrap_or_else(|| {
            let look = (&self.shown.signs, self.shown.environment.sun_direction);
            Podium::new(renderer, (&info.track, last), winners, look)
        });
        podium.advance(seconds, self.reduced);
        podium.submit(self.reduced, &mut self.list);
        self.cars.followed = None;
        self.draw(renderer, &podium.frame, &podium.camera(target.viewport.aspect(), shift), target);
        self.podium = Some(podium);
    }

    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        frame: &RaceFrame,
        camera: &Camera,
        target: Target<'_>,
    ) -> FrameStats {
        let (settings, seconds) = (renderer.settings(), frame.seconds as f32);
        self.load_around(renderer, camera.position);
        let environment = &match &mut self.conditions {
            Some(conditions) => {
                conditions.submit(frame, camera, (&self.shown, settings.detail), &mut self.list)
            }
            None => self.shown.environment,
        };
        self.effects.watch_from(camera.position);
        self.effects.update(frame);
        let first = self.list.particles.len();
        self.effects.submit(camera, settings.detail, &mut self.list);
        self.reduced.dim(&mut self.list.particles[first..]);
        if let Some(arena) = &self.arena {
            arena.submit(frame, camera, settings.detail, self.reduced, &mut self.list);
        }
        self.cars.submit(renderer, frame, camera, environment, &mut self.list);
        if let Some(pit_box) = &self.pit_box {
            pit_box.submit(frame, self.cars.followed, camera, &mut self.list);
        }
        self.props.submit(&frame.props, camera, settings.detail, &mut self.list);
        let phase = self.mode.phase_at_the_line(frame.phase, frame.tick, frame.racing_cars().len());
        self.shown.submit(
            (&frame.cars, phase, frame.seconds),
            camera,
            (camera.position, 1.0),
            &mut self.list,
        );

        let scenery = Some(&self.shown.scenery);
        let ahead = Frame { camera, environment, scenery, list: &self.list, seconds, overview: None };
        let stats = renderer.draw(&ahead, target);
        let stats = stats + self.mirrors.draw(renderer, self.cars.instruments, frame, &ahead, target);
        self.list.clear();
        stats
    }
}
