//! The cars: bodies built from `assets/bodies`, and the fleet of them in a race.

mod arch;
mod body;
mod design;
mod finish;
mod fit;
mod glyphs;
mod lettering;
mod livery;
mod meshes;
mod model;
pub(crate) mod portrait;
mod pose;
mod shadow;
mod shape;
mod showroom;
#[cfg(test)]
pub(crate) mod tests;
mod tier;
mod wheel;

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Environment, Instance, Mesh, Renderer, Settings, Shadows};
use hairpin_room::{Colour, RaceFrame, RaceInfo};
use hairpin_sim::{CarSpec, Track};

use self::design::Design;
use self::fit::Fit;
use self::livery::Livery;
use self::model::Model;
use self::pose::Pose;
pub(crate) use self::showroom::Showroom;
use self::tier::Tier;

const GHOST_OPACITY: f32 = 0.4;
/// A rival fades out between these distances from the camera, in metres, before the camera is inside it.
const FADES_NEAR_CAMERA: [f32; 2] = [0.9, 0.2];

/// Where the bonnet camera is, in the car's frame.
pub(crate) fn bonnet_camera(spec: &CarSpec) -> Vec3 {
    Fit::of(spec).place(Design::of(spec.body).bonnet_camera)
}

/// All the cars of a race.
pub(crate) struct Fleet {
    track: Arc<Track>,
    cars: Vec<Car>,
    wheel_angles: Vec<[f32; 4]>,
    seconds: f64,
}

impl Fleet {
    pub(crate) fn new(renderer: &Renderer, info: &RaceInfo) -> Self {
        let mut models = Vec::new();
        let cars: Vec<_> = info
            .entrants
            .iter()
            .map(|entrant| Car::new(renderer, &entrant.model, entrant.colour, entrant.number, &mut models))
            .collect();
        Self { track: info.track.clone(), wheel_angles: vec![[0.0; 4]; cars.len()], cars, seconds: 0.0 }
    }

    /// May be called for several views of one frame. A car whose telemetry says `ghost` is translucent.
    pub(crate) fn submit(
        &mut self,
        frame: &RaceFrame,
        camera: &Camera,
        settings: Settings,
        environment: &Environment,
        list: &mut DrawList,
    ) {
        let dt = (frame.seconds - std::mem::replace(&mut self.seconds, frame.seconds)) as f32;
        let sun = (settings.shadows == Shadows::Scenery).then_some(environment.sun_direction);
        let tiers = Tier::assign(frame.cars.iter().map(|car| car.position), camera, settings);
        for (((car, angles), telemetry), tier) in
            self.cars.iter().zip(&mut self.wheel_angles).zip(&frame.cars).zip(tiers)
        {
            if telemetry.retired {
                continue;
            }
            for (angle, wheel) in angles.iter_mut().zip(&telemetry.wheels) {
                *angle = (*angle + wheel.spin_rate * dt) % TAU;
            }
            let spot = self.track.spot(telemetry.position, telemetry.distance);
            let pose = Pose::driving(&car.model.fit, telemetry, *angles, (spot.ground, spot.normal));
            let opacity = if telemetry.ghost { GHOST_OPACITY } else { 1.0 } * car.opacity_from(camera, &pose);
            if opacity > 0.0 {
                car.submit(&pose, tier, opacity, sun, list);
                car.model.glare(&pose, camera.position, opacity, list);
            }
        }
    }
}

/// One entrant's car.
struct Car {
    model: Arc<Model>,
    livery: Livery,
    number: u8,
    printed_number: [Mesh; 2],
}

impl Car {
    /// Takes its model from `models`, adding it if it is new.
    fn new(
        renderer: &Renderer,
        spec: &Arc<CarSpec>,
        colour: Colour,
        number: u8,
        models: &mut Vec<Arc<Model>>,
    ) -> Self {
        let model = models.iter().find(|model| model.is_of(spec)).cloned().unwrap_or_else(|| {
            let model = Arc::new(Model::new(renderer, spec));
            models.push(model.clone());
            model
        });
        let printed_number = model.number(renderer, number);
        Self { model, livery: Livery::of(colour), number, printed_number }
    }

    fn opacity_from(&self, camera: &Camera, pose: &Pose) -> f32 {
        let fit = &self.model.fit;
        let eye = pose.transform.inverse().transform_point3(camera.position);
        if eye.distance(self.model.bonnet_camera()) < 0.3 {
            return 1.0;
        }
        let clearance = ((eye - fit.centre).abs() - fit.size / 2.0).max(Vec3::ZERO).length();
        let [solid, gone] = FADES_NEAR_CAMERA;
        ((clearance - gone) / (solid - gone)).clamp(0.0, 1.0)
    }

    fn submit(&self, pose: &Pose, tier: Tier, opacity: f32, sun: Option<Vec3>, list: &mut DrawList) {
        let instance = Instance {
            tint: self.livery.paint,
            accent: self.livery.stripes,
            lamp: pose.brake_lamps,
            opacity,
            ..Instance::at(pose.transform)
        };
        self.model.submit(instance, pose, tier, list);
        if tier <= Tier::Close {
            list.add(
                &self.printed_number[tier.body() as usize],
                Instance { casts_shadow: false, ..instance },
            );
        }
        shadow::submit(&self.model.fit, pose, opacity, sun, list);
    }
}
