//! Everything that a race's picture shows.
//!
//! [`SceneData`] turns a track and its landscape into meshes: the `land`, the `circuit` on it, and the `scenery` that
//! `site` places round it. A [`Scene`] holds those on the GPU, and adds the cars, the props and the effects to each
//! frame.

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
mod site;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Affine3A;
use hairpin_render::{
    Camera, DrawList, Environment, Frame, FrameStats, Instance, Mesh, Model, Renderer, Scenery, Target,
};
use hairpin_room::{Entrant, RaceFrame, RaceInfo};
use hairpin_sim::{CarId, Telemetry};

use self::car::Cars;
use self::circuit::gantry;
use self::circuit::markers::Markers;
pub use self::data::SceneData;
use self::effects::Effects;
use self::props::Props;
use crate::camera::Solid;

/// Radians a second that a windmill turns.
const SAIL_SPEED: f32 = -0.45;

/// A mesh that changes from frame to frame, and the places where it stands.
struct AnimatedMesh {
    mesh: Mesh,
    places: Vec<Affine3A>,
}

pub struct Scene {
    environment: Environment,
    scenery: Scenery,
    pub solids: Arc<[Solid]>,
    backdrop: Mesh,
    start_lamps: AnimatedMesh,
    mode: hairpin_sim::Mode,
    sails: AnimatedMesh,
    markers: Markers,
    cars: Cars,
    props: Props,
    effects: Effects,
    list: DrawList,
}

impl Scene {
    /// It serves every quality preset, and frees its meshes when dropped.
    pub fn new(renderer: &Renderer, info: &RaceInfo, scene_data: SceneData) -> Self {
        let signs = renderer.upload_texture(&scene_data.signs);
        let mut scenery = Scenery::default();
        for piece in
            scene_data.pieces.into_iter().filter(|piece| piece.levels.iter().any(|level| !level.0.is_empty()))
        {
            let levels =
                piece.levels.iter().map(|(mesh, range)| (renderer.upload_printed(mesh, &signs), *range));
            let model = Model::new(levels.collect()).always_within(piece.always_within);
            scenery.add(if piece.grows_in { model.growing_in() } else { model }, piece.instances);
        }
        Self {
            environment: scene_data.environment,
            scenery,
            solids: scene_data.solids.into(),
            backdrop: renderer.upload(&scene_data.backdrop),
            start_lamps: AnimatedMesh {
                mesh: renderer.upload(&gantry::lamp()),
                places: scene_data.start_lamps,
            },
            mode: info.mode(),
            sails: AnimatedMesh { mesh: renderer.upload(&scenery::sails()), places: scene_data.windmills },
            markers: Markers::new(renderer, scene_data.markers, &signs),
            cars: Cars::new(renderer, info),
            props: Props::new(renderer, &info.race),
            effects: Effects::new(info),
            list: DrawList::default(),
        }
    }

    /// Lets a frame leave its skid marks and smoke without being drawn.
    pub fn skip(&mut self, frame: &RaceFrame) {
        self.effects.update(frame);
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
        self.effects.watch_from(camera.position);
        self.effects.update(frame);
        self.effects.submit(camera, settings.detail, &mut self.list);
        self.cars.submit(renderer, frame, camera, &self.environment, &mut self.list);
        self.props.submit(&frame.props, camera, settings.detail, &mut self.list);
        self.markers.submit(frame, camera, &mut self.list);
        let phase = self.mode.phase_at_the_line(frame.phase, frame.tick, frame.racing_cars().len());
        for (lamp, halo) in gantry::shine(&self.start_lamps.places, phase, camera.position) {
            self.list.add(&self.start_lamps.mesh, lamp);
            self.list.particles.extend(halo);
        }
        for &hub in &self.sails.places {
            self.list
                .add(&self.sails.mesh, Instance::at(hub * Affine3A::from_rotation_z(seconds * SAIL_SPEED)));
        }
        let around_camera = Affine3A::from_translation(camera.position.with_y(0.0));
        self.list.add(&self.backdrop, Instance { casts_shadow: false, ..Instance::at(around_camera) });

        let (environment, scenery) = (&self.environment, Some(&self.scenery));
        let stats = renderer.draw(&Frame { camera, environment, scenery, list: &self.list, seconds }, target);
        self.list.clear();
        stats
    }
}
