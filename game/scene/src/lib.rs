//! Everything that a race's picture shows.
//!
//! [`SceneData`] turns a track and its landscape into meshes: the `land`, the `circuit` on it, and the `scenery` that
//! the simulation places round it. A [`Scene`] holds those on the GPU, in `squares` that it makes as its cameras move,
//! and adds the cars, the props, the effects and what a mode puts in an `arena` to each frame.

mod arena;
mod braking_line;
pub mod camera;
pub mod car;
mod circuit;
mod data;
mod effects;
mod land;
mod landscape;
mod props;
mod scenery;
mod signs;
mod squares;
mod team_sign;
#[cfg(test)]
mod tests;

use glam::{Affine3A, Vec3};
use hairpin_render::{Camera, DrawList, Environment, Frame, FrameStats, Instance, Mesh, Renderer, Target};
use hairpin_room::{Entrant, RaceFrame, RaceInfo};
use hairpin_sim::{CarId, Telemetry};

use self::arena::ArenaScene;
use self::car::Cars;
use self::circuit::gantry;
use self::circuit::markers::Markers;
pub use self::data::SceneData;
use self::effects::Effects;
use self::props::Props;
use self::squares::Squares;

/// Radians a second that a windmill turns.
const SAIL_SPEED: f32 = -0.45;

/// A mesh that changes from frame to frame, and the places where it stands.
struct AnimatedMesh {
    mesh: Mesh,
    places: Vec<Affine3A>,
}

pub struct Scene {
    environment: Environment,
    squares: Squares,
    backdrop: Mesh,
    start_lamps: AnimatedMesh,
    mode: hairpin_sim::Mode,
    sails: Mesh,
    markers: Markers,
    arena: Option<ArenaScene>,
    cars: Cars,
    props: Props,
    effects: Effects,
    list: DrawList,
}

impl Scene {
    /// It serves every quality preset, and frees its meshes when dropped.
    pub fn new(renderer: &Renderer, info: &RaceInfo, scene_data: SceneData) -> Self {
        let signs = renderer.upload_texture(&scene_data.signs);
        let mut pieces = scene_data.pieces;
        // A pitch has lines of its own.
        pieces.extend(scene_data.markings.into_iter().filter(|_| !info.mode().has_ball()));
        Self {
            environment: scene_data.environment,
            squares: Squares::new(renderer, scene_data.loader, pieces, signs.clone()),
            backdrop: renderer.upload(&scene_data.backdrop),
            start_lamps: AnimatedMesh {
                mesh: renderer.upload(&gantry::lamp()),
                places: scene_data.start_lamps,
            },
            mode: info.mode(),
            sails: renderer.upload(&scenery::sails()),
            markers: Markers::new(renderer, scene_data.markers, &signs),
            arena: ArenaScene::new(renderer, info),
            cars: Cars::new(renderer, info),
            props: Props::new(renderer, &info.race),
            effects: Effects::new(info),
            list: DrawList::default(),
        }
    }

    /// Makes it draw each frame with what it has so far. Otherwise a frame waits for all that its camera needs.
    pub fn loading_in_background(mut self) -> Self {
        self.squares.in_background = true;
        self
    }

    /// Makes what a camera at `eye` needs, as [`draw`](Self::draw) does.
    pub fn load_around(&mut self, renderer: &Renderer, eye: Vec3) {
        self.squares.look_from(renderer, eye);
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

    /// For the next [`draw`](Self::draw) only.
    pub fn add_braking_line(&mut self, info: &RaceInfo, (entrant, car): (&Entrant, &Telemetry)) {
        braking_line::submit(info, entrant, car, &mut self.list.decals);
    }

    /// Shows the followed car its next gate, in the next [`draw`](Self::draw) only.
    pub fn mark_next_gate(&mut self, info: &RaceInfo, frame: &RaceFrame, followed: CarId) {
        self.markers.mark_next_gate(&info.track, frame, followed);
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
        self.effects.watch_from(camera.position);
        self.effects.update(frame);
        self.effects.submit(camera, settings.detail, &mut self.list);
        if let Some(arena) = &self.arena {
            arena.submit(frame, camera, settings.detail, &mut self.list);
        }
        self.cars.submit(renderer, frame, camera, &self.environment, &mut self.list);
        self.props.submit(&frame.props, camera, settings.detail, &mut self.list);
        self.markers.submit(frame, camera, &mut self.list);
        let phase = self.mode.phase_at_the_line(frame.phase, frame.tick, frame.racing_cars().len());
        for (lamp, halo) in gantry::shine(&self.start_lamps.places, phase, camera.position) {
            self.list.add(&self.start_lamps.mesh, lamp);
            self.list.particles.extend(halo);
        }
        for hub in self.squares.windmills() {
            self.list.add(&self.sails, Instance::at(hub * Affine3A::from_rotation_z(seconds * SAIL_SPEED)));
        }
        let around_camera = Affine3A::from_translation(camera.position.with_y(0.0));
        self.list.add(&self.backdrop, Instance { casts_shadow: false, ..Instance::at(around_camera) });

        let (environment, scenery) = (&self.environment, Some(&self.squares.scenery));
        let stats = renderer.draw(&Frame { camera, environment, scenery, list: &self.list, seconds }, target);
        self.list.clear();
        stats
    }
}
