//! The cars: bodies built from `assets/bodies`, and drawing all those of a race.

mod arch;
mod badges;
mod body;
mod cockpit;
mod damage;
mod design;
mod fade;
mod finish;
mod fit;
mod glyphs;
mod lamps;
mod lettering;
mod livery;
mod markings;
mod meshes;
mod model;
mod pattern;
#[cfg(test)]
mod portrait;
mod pose;
mod remote;
mod shadow;
mod shape;
mod showroom;
mod studio;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tier;
mod wheel;

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hairpin_render::{Camera, DrawList, Environment, Instance, Mesh, Renderer, Shadows};
use hairpin_room::{Entrant, Livery, Paintwork, RaceFrame, RaceInfo};
use hairpin_sim::{CarId, CarSpec, DamageRule, Team, Telemetry, Track};

use self::damage::{Coat, Debris, DentedBody, Schedule};
use self::design::Design;
use self::fade::Fade;
use self::fit::Fit;
use self::livery::Finishes;
pub use self::livery::{rim_colour, second_colour};
use self::model::Model;
use self::pose::Pose;
pub use self::showroom::{Framing, Showroom};
pub use self::thumbnail::{Patch, pattern_thumbnail, rims_thumbnail};
use self::tier::Tier;
use crate::Instruments;
use crate::conditions::Shine;
use crate::land::ease;

const GHOST_OPACITY: f32 = 0.4;
/// A rival fades out between these distances from the camera, in metres, before the camera is inside it.
const FADES_NEAR_CAMERA: [f32; 2] = [0.9, 0.2];
/// A rival alongside is that near a driver's head.
const FADES_NEAR_COCKPIT: [f32; 2] = [0.35, 0.1];
/// Where cars pass through each other, a rival fades out between these distances from the followed car or from the
/// last so many metres of the camera's line to it.
const FADES_IN_THE_WAY: [f32; 2] = [5.0, 1.4];
const IN_THE_WAY: f32 = 12.0;
/// Beyond this many metres a pattern of narrow stripes would only shimmer.
const FINE_PATTERN_RANGE: f32 = 60.0;

/// Where the bonnet camera is, in the car's frame.
pub(crate) fn bonnet_camera(spec: &CarSpec) -> Vec3 {
    Fit::of(spec).place(Design::of(spec.body).bonnet_camera)
}

/// Of an entrant's paint and of its pattern.
pub(crate) fn colours_of(entrant: &Entrant) -> [hairpin_render::Rgb; 2] {
    let finishes = Finishes::of(entrant.paintwork(), entrant.team);
    [finishes.paint, finishes.stripes]
}

/// In the car's frame.
pub(crate) fn drivers_eye(spec: &CarSpec) -> Vec3 {
    cockpit::seat(Design::of(spec.body), &Fit::of(spec)).translation.into()
}

/// Where a mirror's picture is taken from, in the car's frame: just clear of the tail, so that the car is not in it.
pub(crate) fn tail_camera(spec: &CarSpec) -> Vec3 {
    let fit = Fit::of(spec);
    let tail = fit.place(Vec3::Z * Design::of(spec.body).length);
    Vec3::new(0.0, fit.ground + fit.size.y.clamp(0.9, 1.2), tail.z + 0.05)
}

/// The corners of the mirror under a car's roof, in its frame.
pub(crate) fn cabin_mirror(spec: &CarSpec) -> Option<[Vec3; 4]> {
    cockpit::mirror(Design::of(spec.body), &Fit::of(spec))
}

/// Where a car's body is drawn.
pub(crate) fn body_transform(spec: &CarSpec, car: &Telemetry) -> Affine3A {
    Pose::driving(&Fit::of(spec), car, [0.0; 4], (Vec3::ZERO, Vec3::Y)).transform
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
    pub(crate) instruments: Instruments,
    debris: Debris,
    pub(crate) dents: Schedule,
    /// Whether the next picture must get the shader for dirt compiled.
    is_first: bool,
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
        info.race.specs().for_each(|spec| _ = model_of(renderer, spec, Livery::default(), None, &mut models));
        let slot = |entrant: &Entrant| Slot {
            car: Some(Car::of(renderer, entrant, &mut models).prepared(renderer)),
            ..Slot::default()
        };
        let mut slots: Vec<_> = info.entrants.iter().filter(|_| !is_open).map(slot).collect();
        slots.resize_with(slots.len().max(info.slots()), Slot::default);
        Self {
            track: info.track.clone(),
            models,
            slots,
            is_open,
            have_collisions: info.race.rules().collisions,
            followed: None,
            instruments: Instruments::default(),
            debris: Debris::default(),
            dents: Schedule::default(),
            is_first: info.race.rules().damage != DamageRule::Off,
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
        // The less the sun shows, the more a car's shadow lies straight under it.
        let sun =
            Vec3::Y.lerp(environment.sun_direction, environment.sun_disc * (1.0 - environment.darkness));
        let sun = (settings.shadows == Shadows::Scenery).then_some(sun);
        let shine = environment.features.any().then(|| Shine::new(camera, environment));
        self.dents.collect(
            renderer,
            self.slots.iter_mut().filter_map(|slot| slot.car.as_mut()),
            frame.seconds,
        );
        let followed = self.followed.and_then(|id| frame.car(id)).map(|it| it.1);
        let in_pit_box = followed.filter(|it| it.repair > 0.0);
        let followed = followed.filter(|_| !self.have_collisions).or(in_pit_box);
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
        let mut shown = Vec::from_iter(shown.into_iter().zip(tiers));
        shown.sort_by_key(|(_, tier)| *tier);
        for (((telemetry, fade), car, angles), tier) in shown {
            let is_seat = self.instruments.is_in_cockpit && self.instruments.car == telemetry.id;
            if is_seat {
                self.dents.show_from_seat(renderer, car, telemetry.damage);
            }
            let tier = self.dents.show(renderer, car, telemetry.damage, tier);
            for (angle, wheel) in angles.iter_mut().zip(&telemetry.wheels) {
                *angle = (*angle + wheel.spin_rate * dt) % TAU;
            }
            if tier < Tier::Distant {
                car.print_number(renderer);
            }
            let up = telemetry.rotation * Vec3::Y;
            let ground = self.track.world().ground_under(telemetry.position, up, telemetry.distance);
            let pose = Pose::driving(&car.model.fit, &telemetry, *angles, (ground.point, ground.normal));
            let is_ghostly = telemetry.ghost && in_pit_box.is_none_or(|it| it.id != telemetry.id);
            let solidity = if is_ghostly { GHOST_OPACITY } else { 1.0 };
            let opacity = fade * solidity * car.opacity_from(camera, &pose, self.instruments.is_in_cockpit);
            if let Some(shine) = &shine {
                let lamps = (telemetry.damage.lamps(), fade * solidity);
                car.model.lamps.submit(&pose, lamps, (environment, shine), list);
            }
            let (first, landscape) = (list.instances.len(), self.track.world().landscape());
            if is_seat {
                list.is_behind_glass = true;
                let (instance, dented) = (car.instance(&pose, 1.0), car.dented.seen_from_seat());
                car.model.submit_cockpit(
                    instance,
                    &car.livery,
                    (&pose, &telemetry),
                    dented,
                    self.instruments,
                    list,
                );
                // That tier soils the body alone, and so nothing in the cabin.
                if let Some(coat) = Coat::of(&telemetry, landscape, Tier::Middling, 0.0) {
                    coat.submit(&car.model.fit, Tier::Middling, first, list);
                }
                shadow::submit(&car.model.fit, &pose, 1.0, sun, list);
            } else if opacity > 0.0 {
                let distance = camera.position.distance(telemetry.position) / camera.zoom();
                let is_remote = tier == Tier::Distant && distance > FINE_PATTERN_RANGE;
                match is_remote.then(|| car.model.without_fine_pattern()).flatten() {
                    Some(plain) => {
                        list.add(plain, car.instance(&pose, opacity));
                        shadow::submit(&car.model.fit, &pose, opacity, sun, list);
                    }
                    None => car.submit(&pose, tier, opacity, sun, list),
                }
                let coat = Coat::of(&telemetry, landscape, tier, distance);
                if let Some(coat) = coat.or(self.is_first.then_some(Coat::CLEAN)) {
                    coat.submit(&car.model.fit, tier, first, list);
                }
                car.model.glare(&pose, telemetry.damage, camera.position, opacity, list);
            }
        }
        self.is_first = false;
        self.submit_debris(renderer, frame, list);
    }

    fn submit_debris(&mut self, renderer: &Renderer, frame: &RaceFrame, list: &mut DrawList) {
        self.shed_panels(frame);
        for piece in &self.debris.pieces {
            let Some(car) = self.slots.get(piece.car).and_then(|slot| slot.car.as_ref()) else { continue };
            let Some(panel) = car.model.parts.loose_panel(renderer, piece.panel) else { continue };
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
    livery: Livery,
    team: Option<Team>,
    models: &mut Vec<Arc<Model>>,
) -> Arc<Model> {
    models.iter().find(|model| model.is_of(spec, livery, team)).cloned().unwrap_or_else(|| {
        let model = Arc::new(match models.iter().find(|model| model.has_spec(spec)) {
            Some(other) => other.repainted(livery, team),
            None => Model::new(renderer, spec).repainted(livery, team),
        });
        models.push(model.clone());
        model
    })
}

/// One entrant's car.
struct Car {
    model: Arc<Model>,
    livery: Finishes,
    number: u8,
    /// None until it is [printed](Self::print_number).
    printed_number: Option<[Mesh; 2]>,
    dented: DentedBody,
}

impl Car {
    /// Takes its model from `models`, adding it if it is new.
    fn new(
        renderer: &Renderer,
        spec: &Arc<CarSpec>,
        paintwork: Paintwork,
        models: &mut Vec<Arc<Model>>,
    ) -> Self {
        let model = model_of(renderer, spec, paintwork.livery, None, models);
        let mut car = Self::unnumbered(model, Finishes::of(paintwork, None), paintwork.number);
        car.print_number(renderer);
        car
    }

    fn of(renderer: &Renderer, entrant: &Entrant, models: &mut Vec<Arc<Model>>) -> Self {
        Self::unnumbered(
            model_of(renderer, &entrant.model, entrant.livery, entrant.team, models),
            Finishes::of(entrant.paintwork(), entrant.team),
            entrant.number,
        )
    }

    fn unnumbered(model: Arc<Model>, livery: Finishes, number: u8) -> Self {
        Self { model, livery, number, printed_number: None, dented: DentedBody::default() }
    }

    /// Makes now all that it will be drawn with.
    fn prepared(mut self, renderer: &Renderer) -> Self {
        self.model.prepare(Tier::best(renderer.settings()), &self.livery);
        self.print_number(renderer);
        self
    }

    fn print_number(&mut self, renderer: &Renderer) {
        if self.printed_number.is_none() {
            self.printed_number = self.model.number(renderer, self.number);
        }
    }

    fn is_of(&self, entrant: &Entrant) -> bool {
        self.model.is_of(&entrant.model, entrant.livery, entrant.team)
            && self.number == entrant.number
            && self.livery == Finishes::of(entrant.paintwork(), entrant.team)
    }

    fn opacity_from(&self, camera: &Camera, pose: &Pose, is_from_cockpit: bool) -> f32 {
        let fit = &self.model.fit;
        let eye = pose.transform.inverse().transform_point3(camera.position);
        if eye.distance(self.model.bonnet_camera()) < 0.3 {
            return 1.0;
        }
        let clearance = ((eye - fit.centre).abs() - fit.size / 2.0).max(Vec3::ZERO).length();
        let [solid, gone] = if is_from_cockpit { FADES_NEAR_COCKPIT } else { FADES_NEAR_CAMERA };
        ((clearance - gone) / (solid - gone)).clamp(0.0, 1.0)
    }

    fn instance(&self, pose: &Pose, opacity: f32) -> Instance {
        Instance {
            tint: self.livery.paint,
            accent: self.livery.stripes,
            lamp: pose.brake_lamps,
            opacity,
            ..Instance::at(pose.transform)
        }
    }

    fn submit(&self, pose: &Pose, tier: Tier, opacity: f32, sun: Option<Vec3>, list: &mut DrawList) {
        let instance = self.instance(pose, opacity);
        let battered = self.dented.get(tier.body());
        self.model.submit(instance, &self.livery, pose, tier, battered, list);
        if let Some(number) =
            self.printed_number.as_ref().filter(|_| tier < Tier::Distant && battered.is_none())
        {
            list.add(&number[tier.body() as usize], Instance { casts_shadow: false, ..instance });
        }
        shadow::submit(&self.model.fit, pose, opacity, sun, list);
    }
}
