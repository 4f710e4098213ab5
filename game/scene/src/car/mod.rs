//! The cars: bodies built from `assets/bodies`, and drawing all those of a race.

mod arch;
mod badges;
mod body;
mod damage;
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
mod remote;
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
use hairpin_sim::{CarId, CarSpec, Damage, Mode, Team, Track};

use self::damage::{DamagedBody, Debris};
use self::design::Design;
use self::fade::Fade;
use self::fit::Fit;
use self::livery::Livery;
use self::model::Model;
use self::pose::Pose;
use self::shape::Detail;
pub use self::showroom::Showroom;
use self::tier::Tier;
use crate::land::ease;

const GHOST_OPACITY: f32 = 0.4;
/// A rival fades out between these distances from the camera, in metres, before the camera is inside it.
const FADES_NEAR_CAMERA: [f32; 2] = [0.9, 0.2];
/// Where cars pass through each other, a rival fades out between these distances from the followed car or from the
/// last so many metres of the camera's line to it.
const FADES_IN_THE_WAY: [f32; 2] = [5.0, 1.4];
const IN_THE_WAY: f32 = 12.0;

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
    have_collisions: bool,
    pub(crate) followed: Option<CarId>,
    debris: Debris,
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
        info.race.specs().for_each(|spec| _ = model_of(renderer, spec, None, &mut models));
        let slot = |entrant: &Entrant| Slot {
            car: Some(Car::of(renderer, entrant, &mut models).numbered(renderer)),
            ..Slot::default()
        };
        let mut slots: Vec<_> = info.entrants.iter().filter(|_| !is_open).map(slot).collect();
        slots.resize_with(slots.len().max(info.slots()), Slot::default);
        // The first hit must not hold up a frame.
        for car in slots.iter().filter_map(|slot| slot.car.as_ref()).filter(|_| info.mode() == Mode::Derby) {
            Detail::ALL.into_iter().for_each(|detail| _ = car.model.breakable(detail));
        }
        Self {
            track: info.track.clone(),
            models,
            slots,
            is_open,
            have_collisions: info.race.rules().collisions,
            followed: None,
            debris: Debris::default(),
            seconds: 0.0,
        }
    }

    pub(crate) fn change_track(&mut self, track: &Arc<Track>) {
        self.track = track.clone();
    }

    /// Notes the panels that have come off since the last frame.
    pub(crate) fn shed_panels(&mut self, frame: &RaceFrame) {
        self.debris.update(frame);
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
        self.submit_debris(renderer, frame, list);
        let followed =
            self.followed.filter(|_| !self.have_collisions).and_then(|id| frame.car(id)).map(|it| it.1);
        self.slots.resize_with(self.slots.len().max(frame.cars.len()), Slot::default);
        let mut shown = Vec::new();
        for ((slot, telemetry), entrant) in self.slots.iter_mut().zip(&frame.cars).zip(&*frame.entrants) {
            if !telemetry.retired && slot.car.as_ref().is_none_or(|car| !car.is_of(entrant)) {
                slot.car = Some(Car::of(renderer, entrant, &mut self.models));
            }
            let seen = match self.is_open {
                true => slot.fade.follow(telemetry, dt),
                false => (!telemetry.retired).then_some((*telemetry, 1.0)),
            };
            // A time trial's ghost is translucent already.
            let in_front =
                followed.filter(|it| it.id != telemetry.id && telemetry.id.index() < frame.progress.len());
            let clear =
                in_front.map_or(1.0, |it| clear_of_view(camera.position, it.position, telemetry.position));
            let seen = seen.map(|(car, fade)| (car, fade * clear)).filter(|_| clear > 0.0);
            let seen = seen.and_then(|(car, fade)| {
                if !frame.is_remote(car.id) {
                    return Some((car, fade));
                }
                let followed = self.followed.and_then(|id| frame.car(id)).map(|it| it.1.position);
                let (car, opacity) =
                    remote::look(self.track.world(), &entrant.model, car, camera.position, followed)?;
                Some((car, fade * opacity))
            });
            shown.extend(seen.zip(slot.car.as_mut()).map(|(seen, car)| (seen, car, &mut slot.wheel_angles)));
        }
        let tiers =
            Tier::assign(shown.iter().map(|((telemetry, _), ..)| telemetry.position), camera, settings);
        // Bodies are made again one to a picture, unless time has jumped.
        let mut remakes = if dt.abs() > 0.25 { usize::MAX } else { 1 };
        for (((telemetry, fade), car, angles), tier) in shown.into_iter().zip(tiers) {
            for (angle, wheel) in angles.iter_mut().zip(&telemetry.wheels) {
                *angle = (*angle + wheel.spin_rate * dt) % TAU;
            }
            if tier <= Tier::Close {
                car.print_number(renderer);
            }
            car.show_damage(renderer, telemetry.damage, tier.body(), &mut remakes);
            let up = telemetry.rotation * Vec3::Y;
            let ground = self.track.world().ground_under(telemetry.position, up, telemetry.distance);
            let pose = Pose::driving(&car.model.fit, &telemetry, *angles, (ground.point, ground.normal));
            let solidity = if telemetry.ghost { GHOST_OPACITY } else { 1.0 };
            let opacity = fade * solidity * car.opacity_from(camera, &pose);
            if opacity > 0.0 {
                car.submit(&pose, tier, opacity, sun, list);
                if telemetry.damage.wear < u8::MAX {
                    car.model.glare(&pose, camera.position, opacity, list);
                }
            }
        }
    }

    fn submit_debris(&mut self, renderer: &Renderer, frame: &RaceFrame, list: &mut DrawList) {
        self.shed_panels(frame);
        for piece in &self.debris.pieces {
            let Some(car) = self.slots.get(piece.car).and_then(|slot| slot.car.as_ref()) else { continue };
            let Some(panel) = car.model.loose_panel(renderer, piece.panel) else { continue };
            let transform = piece.transform(self.track.world(), frame.seconds, panel.lie);
            list.add(
                &panel.mesh,
                Instance { accent: car.livery.stripes, ..Instance::at(transform).tinted(car.livery.paint) },
            );
        }
    }
}

/// How opaque a `rival` may be, for a camera at `eye` to see the `followed` car and the road ahead of it.
fn clear_of_view(eye: Vec3, followed: Vec3, rival: Vec3) -> f32 {
    let (way, length) = (eye - followed).normalize_and_length();
    let nearest = followed + way * (rival - followed).dot(way).clamp(0.0, length.min(IN_THE_WAY));
    let [solid, gone] = FADES_IN_THE_WAY;
    ease([gone, solid], (rival - nearest).with_y(0.0).length().max((rival - nearest).y.abs() - 2.0))
}

/// Finds the model of `spec` in `models`, adding it if it is new.
fn model_of(
    renderer: &Renderer,
    spec: &Arc<CarSpec>,
    team: Option<Team>,
    models: &mut Vec<Arc<Model>>,
) -> Arc<Model> {
    models.iter().find(|model| model.is_of(spec, team)).cloned().unwrap_or_else(|| {
        let model = Arc::new(Model::new(renderer, spec, team));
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
    /// None while it looks new.
    damaged: Option<DamagedBody>,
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
        Self::unnumbered(model_of(renderer, spec, None, models), Livery::of(colour), number)
            .numbered(renderer)
    }

    fn of(renderer: &Renderer, entrant: &Entrant, models: &mut Vec<Arc<Model>>) -> Self {
        Self::unnumbered(
            model_of(renderer, &entrant.model, entrant.team, models),
            Livery::of_entrant(entrant),
            entrant.number,
        )
    }

    fn unnumbered(model: Arc<Model>, livery: Livery, number: u8) -> Self {
        Self { model, livery, number, printed_number: None, damaged: None }
    }

    fn numbered(mut self, renderer: &Renderer) -> Self {
        self.print_number(renderer);
        self
    }

    fn print_number(&mut self, renderer: &Renderer) {
        if self.printed_number.is_none() {
            self.printed_number = self.model.number(renderer, self.number);
        }
    }

    /// A body that is merely out of date is made again only if there are `remakes` left.
    fn show_damage(&mut self, renderer: &Renderer, damage: Damage, detail: Detail, remakes: &mut usize) {
        let Some(damage) = damage::shown(damage) else { return self.damaged = None };
        let body = self.damaged.get_or_insert_default();
        if body.state(detail, damage).is_none_or(|is_current| !is_current && *remakes > 0) {
            *remakes = remakes.saturating_sub(1);
            body.set(renderer, detail, damage, &self.model.battered(self.number, detail, damage));
        }
    }

    fn is_of(&self, entrant: &Entrant) -> bool {
        self.model.is_of(&entrant.model, entrant.team)
            && self.number == entrant.number
            && self.livery == Livery::of_entrant(entrant)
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
        let battered = self.damaged.as_ref().and_then(|body| body.get(tier.body()));
        self.model.submit(instance, pose, tier, battered, list);
        if let Some(number) =
            self.printed_number.as_ref().filter(|_| tier <= Tier::Close && battered.is_none())
        {
            list.add(&number[tier.body() as usize], Instance { casts_shadow: false, ..instance });
        }
        shadow::submit(&self.model.fit, pose, opacity, sun, list);
    }
}
