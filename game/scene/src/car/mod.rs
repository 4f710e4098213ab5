//! The cars: bodies built from `assets/bodies`, and drawing all those of a race.

mod arch;
mod body;
mod design;
mod fade;
mod finish;
mod fit;
mod glyphs;
mod lettering;
mod livery;
mod meshes;
mod model;
#[cfg(test)]
mod portrait;
mod pose;
mod shadow;
mod shape;
mod showroom;
#[cfg(test)]
mod tests;
mod tier;
mod wheel;

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Environment, Instance, Mesh, Renderer, Shadows};
use hairpin_room::{Colour, Entrant, RaceFrame, RaceInfo};
use hairpin_sim::{CarSpec, Track};

use self::design::Design;
use self::fade::Fade;
use self::fit::Fit;
use self::livery::Livery;
use self::model::Model;
use self::pose::Pose;
pub use self::showroom::Showroom;
use self::tier::Tier;

const GHOST_OPACITY: f32 = 0.4;
/// A rival fades out between these distances from the camera, in metres, before the camera is inside it.
const FADES_NEAR_CAMERA: [f32; 2] = [0.9, 0.2];

/// Where the bonnet camera is, in the car's frame.
pub(crate) fn bonnet_camera(spec: &CarSpec) -> Vec3 {
    Fit::of(spec).place(Design::of(spec.body).bonnet_camera)
}

/// All the cars of a race.
pub(crate) struct Cars {
    track: Arc<Track>,
    models: Vec<Arc<Model>>,
    /// By `CarId`.
    slots: Vec<Slot>,
    is_open: bool,
    seconds: f64,
}

#[derive(Default)]
struct Slot {
    /// The car of the last driver who was seen in this slot.
    car: Option<Car>,
    wheel_angles: [f32; 4],
    fade: Fade,
}

impl Cars {
    /// A race's cars are all made now. A track day's are too many and not yet known, so only their models are.
    pub(crate) fn new(renderer: &Renderer, info: &RaceInfo) -> Self {
        let (mut models, is_open) = (Vec::new(), info.mode().is_open());
        info.race.specs().for_each(|spec| _ = model_of(renderer, spec, &mut models));
        let slot = |entrant: &Entrant| Slot {
            car: Some(Car::new(renderer, &entrant.model, entrant.colour, entrant.number, &mut models)),
            ..Slot::default()
        };
        let mut slots: Vec<_> = info.entrants.iter().filter(|_| !is_open).map(slot).collect();
        slots.resize_with(slots.len().max(info.slots()), Slot::default);
        Self { track: info.track.clone(), models, slots, is_open, seconds: 0.0 }
    }

    /// May be called for several views of one frame. A car whose telemetry says `ghost` is translucent.
    pub(crate) fn submit(
        &mut self,
        renderer: &Renderer,
        frame: &RaceFrame,
        camera: &Camera,
        environment: &Environment,
        list: &mut DrawList,
    ) {
        let dt = (frame.seconds - std::mem::replace(&mut self.seconds, frame.seconds)) as f32;
        let settings = renderer.settings();
        let sun = (settings.shadows == Shadows::Scenery).then_some(environment.sun_direction);
        let mut shown = Vec::new();
        for ((slot, telemetry), entrant) in self.slots.iter_mut().zip(&frame.cars).zip(&*frame.entrants) {
            if !telemetry.retired && slot.car.as_ref().is_none_or(|car| !car.is_of(entrant)) {
                let model = model_of(renderer, &entrant.model, &mut self.models);
                slot.car = Some(Car::unnumbered(model, entrant.colour, entrant.number));
            }
            let seen = match self.is_open {
                true => slot.fade.follow(telemetry, dt),
                false => (!telemetry.retired).then_some((*telemetry, 1.0)),
            };
            shown.extend(seen.zip(slot.car.as_mut()).map(|(seen, car)| (seen, car, &mut slot.wheel_angles)));
        }
        let tiers =
            Tier::assign(shown.iter().map(|((telemetry, _), ..)| telemetry.position), camera, settings);
        for (((telemetry, fade), car, angles), tier) in shown.into_iter().zip(tiers) {
            for (angle, wheel) in angles.iter_mut().zip(&telemetry.wheels) {
                *angle = (*angle + wheel.spin_rate * dt) % TAU;
            }
            if tier <= Tier::Close {
                car.print_number(renderer);
            }
            let up = telemetry.rotation * Vec3::Y;
            let ground = self.track.world().ground_under(telemetry.position, up, telemetry.distance);
            let pose = Pose::driving(&car.model.fit, &telemetry, *angles, (ground.point, ground.normal));
            let solidity = if telemetry.ghost { GHOST_OPACITY } else { 1.0 };
            let opacity = fade * solidity * car.opacity_from(camera, &pose);
            if opacity > 0.0 {
                car.submit(&pose, tier, opacity, sun, list);
                car.model.glare(&pose, camera.position, opacity, list);
            }
        }
    }
}

/// Finds the model of `spec` in `models`, adding it if it is new.
fn model_of(renderer: &Renderer, spec: &Arc<CarSpec>, models: &mut Vec<Arc<Model>>) -> Arc<Model> {
    models.iter().find(|model| model.is_of(spec)).cloned().unwrap_or_else(|| {
        let model = Arc::new(Model::new(renderer, spec));
        models.push(model.clone());
        model
    })
}

/// One entrant's car.
struct Car {
    model: Arc<Model>,
    livery: Livery,
    number: u8,
    /// None until it is [printed](Self::print_number).
    printed_number: Option<[Mesh; 2]>,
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
        let mut car = Self::unnumbered(model_of(renderer, spec, models), colour, number);
        car.print_number(renderer);
        car
    }

    fn unnumbered(model: Arc<Model>, colour: Colour, number: u8) -> Self {
        Self { model, livery: Livery::of(colour), number, printed_number: None }
    }

    fn print_number(&mut self, renderer: &Renderer) {
        self.printed_number.get_or_insert_with(|| self.model.number(renderer, self.number));
    }

    fn is_of(&self, entrant: &Entrant) -> bool {
        self.model.is_of(&entrant.model)
            && self.number == entrant.number
            && self.livery == Livery::of(entrant.colour)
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
        if let Some(number) = self.printed_number.as_ref().filter(|_| tier <= Tier::Close) {
            list.add(&number[tier.body() as usize], Instance { casts_shadow: false, ..instance });
        }
        shadow::submit(&self.model.fit, pose, opacity, sun, list);
    }
}
