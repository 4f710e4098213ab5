//! The cars: bodies built from `assets/bodies`, and the fleet of them in a race.

mod arch;
mod body;
mod design;
mod finish;
mod fit;
mod livery;
mod model;
mod number;
pub(crate) mod portrait;
mod pose;
mod shadow;
mod shape;
mod showroom;
#[cfg(test)]
pub(crate) mod tests;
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
use self::shape::Detail;
pub(crate) use self::showroom::Showroom;

/// On the best preset, how many metres away the near and the middle body are still drawn, and for how
/// many cars at most.
const DETAIL_REACH: [(Detail, f32, f32); 2] = [(Detail::Near, 30.0, 5.0), (Detail::Middle, 110.0, 12.0)];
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
        let details = details(frame.cars.iter().map(|car| car.position), camera, settings.detail);
        for (((car, angles), telemetry), detail) in
            self.cars.iter().zip(&mut self.wheel_angles).zip(&frame.cars).zip(details)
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
                car.submit(&pose, detail, opacity, sun, list);
            }
        }
    }
}

/// Gives the finest bodies to the cars that look largest. Cars behind the camera only cast shadows.
fn details(positions: impl Iterator<Item = Vec3>, camera: &Camera, quality: f32) -> Vec<Detail> {
    const CAR_RADIUS: f32 = 3.0; // m
    let apparent_distance = |position: Vec3| {
        let offset = position - camera.position;
        if offset.dot(camera.forward()) < -CAR_RADIUS {
            f32::INFINITY
        } else {
            offset.length() / camera.zoom()
        }
    };
    let distances: Vec<f32> = positions.map(apparent_distance).collect();
    let detail = |&distance: &f32| {
        let nearer = distances.iter().filter(|&&other| other < distance).count() as f32;
        let fits = |&(_, reach, cars): &(Detail, f32, f32)| {
            distance < reach * quality.sqrt() && nearer < cars * quality
        };
        DETAIL_REACH.into_iter().find(fits).map_or(Detail::Far, |(detail, ..)| detail)
    };
    distances.iter().map(detail).collect()
}

/// One entrant's car.
struct Car {
    model: Arc<Model>,
    livery: Livery,
    number: u8,
    printed_number: Mesh,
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

    fn submit(&self, pose: &Pose, detail: Detail, opacity: f32, sun: Option<Vec3>, list: &mut DrawList) {
        let instance = Instance {
            tint: self.livery.paint,
            accent: self.livery.stripes,
            lamp: pose.brake_lamps,
            opacity,
            ..Instance::at(pose.transform)
        };
        self.model.submit(instance, pose, detail, list);
        if detail == Detail::Near {
            list.add(&self.printed_number, Instance { casts_shadow: false, ..instance });
        }
        shadow::submit(&self.model.fit, pose, opacity, sun, list);
    }
}
