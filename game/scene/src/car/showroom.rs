//! One car turning on a stage, for the car picker.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{Camera, DrawList, Frame, Instance, Mesh, Renderer, Target};
use hairpin_room::Paintwork;
use hairpin_sim::CarSpec;

use super::model::Model;
use super::pose::Pose;
use super::tier::Tier;
use super::{Car, Finishes, studio};

const SECONDS_A_TURN: f32 = 16.0;
/// The car's heading at the start, in radians: three-quarter front.
const FIRST_HEADING: f32 = 2.3;
/// The stage is scaled to the car, so its sizes are for a car of this length, in metres.
const STAGED_LENGTH: f32 = 4.6;
/// A car that is taller for its length than this is scaled by its height.
const STAGED_HEIGHT: f32 = 1.6;
const FOV: f32 = 26_f32.to_radians();
/// How many metres of the stage the picture's height covers. It leaves room for panels on both sides.
const FRAMED_HEIGHT: f32 = 7.3;
/// The car stands this share of the picture's height above the middle.
const RAISED: f32 = 0.035;
/// Models kept, so that stepping through the cars builds each only once.
const KEPT_MODELS: usize = 12;

/// From close up: the metres that the picture's height covers, and how far to the right the car stands, as a share of that.
const CLOSE_HEIGHT: f32 = 5.0;
const CLOSE_ASIDE: f32 = 0.33;
const USUAL_ASPECT: f32 = 16.0 / 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// Between two panels, and turning by itself.
    Middle,
    /// Large, beside one panel on the left, and so many turns from its first heading.
    Close { turns: f32 },
}

pub struct Showroom {
    stage: [Mesh; 2],
    models: Vec<Arc<Model>>,
    car: Option<Car>,
    list: DrawList,
}

impl Showroom {
    pub fn new(renderer: &Renderer) -> Self {
        Self {
            stage: studio::meshes().map(|mesh| renderer.upload(&mesh)),
            models: Vec::new(),
            car: None,
            list: DrawList::default(),
        }
    }

    /// `seconds` is any steady clock.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        spec: &Arc<CarSpec>,
        paintwork: Paintwork,
        framing: Framing,
        seconds: f32,
        target: Target<'_>,
    ) {
        let mut car = match self.car.take() {
            Some(car) if car.model.is_of(spec, paintwork.livery, None) && car.number == paintwork.number => {
                car
            }
            _ => {
                self.models.drain(..self.models.len().saturating_sub(KEPT_MODELS));
                Car::new(renderer, spec, paintwork, &mut self.models)
            }
        };
        car.livery = Finishes::of(paintwork, None);

        let (turns, framed, aside, raised) = match framing {
            Framing::Middle => (seconds / SECONDS_A_TURN, FRAMED_HEIGHT, 0.0, RAISED),
            Framing::Close { turns } => (turns, CLOSE_HEIGHT, CLOSE_ASIDE, 0.02),
        };
        let heading = Quat::from_rotation_y(FIRST_HEADING + TAU * turns.fract());
        let size = car.model.fit.size;
        let scale = (size.z / STAGED_LENGTH).max(size.y / STAGED_HEIGHT);
        self.list.clear();
        let place = Instance::at(Affine3A::from_scale(Vec3::splat(scale)));
        self.stage.iter().for_each(|mesh| self.list.add(mesh, Instance { casts_shadow: false, ..place }));
        car.submit(&Pose::parked(&car.model.fit, heading), Tier::Showpiece, 1.0, None, &mut self.list);
        self.car = Some(car);

        let distance = scale * framed / 2.0 / (FOV / 2.0).tan();
        let mut camera = Camera::looking_at(Vec3::new(0.0, 0.22, 0.975) * distance, Vec3::Y * 0.45, FOV);
        camera.rotation *= Quat::from_rotation_y(aside * FOV) * Quat::from_rotation_x(-raised * FOV);
        if framing != Framing::Middle {
            // In a narrow window the screen shrinks to fit its width, and so must the car.
            camera.fov_y *= (USUAL_ASPECT / target.viewport.aspect()).clamp(1.0, 4.0);
        }
        renderer.draw(
            &Frame {
                camera: &camera,
                environment: &studio::light(),
                scenery: None,
                list: &self.list,
                seconds,
                overview: None,
            },
            target,
        );
    }
}
