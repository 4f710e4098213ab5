//! One car turning on a stage, for the car picker.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3};
use hairpin_render::{
    Camera, DrawList, Environment, Frame, Instance, Material, Mesh, MeshData, Renderer, Rgb, Target, Vertex,
};
use hairpin_room::Colour;
use hairpin_sim::CarSpec;

use super::model::Model;
use super::pose::Pose;
use super::tier::Tier;
use super::{Car, Livery};

const SECONDS_A_TURN: f32 = 16.0;
/// The car's heading at the start, in radians: three-quarter front.
const FIRST_HEADING: f32 = 2.3;
/// The stage is scaled to the car, so its sizes are for a car of this length, in metres.
const STAGED_LENGTH: f32 = 4.6;
/// A car that is taller for its length than this is scaled by its height.
const STAGED_HEIGHT: f32 = 1.6;
const TURNTABLE_RADIUS: f32 = 2.5;
const FOV: f32 = 26_f32.to_radians();
/// How many metres of the stage the picture's height covers. It leaves room for panels on both sides.
const FRAMED_HEIGHT: f32 = 7.3;
/// The car stands this share of the picture's height above the middle.
const RAISED: f32 = 0.12;
/// Models kept, so that stepping through the cars builds each only once.
const KEPT_MODELS: usize = 12;

pub struct Showroom {
    stage: Mesh,
    models: Vec<Arc<Model>>,
    car: Option<Car>,
    list: DrawList,
}

impl Showroom {
    pub fn new(renderer: &Renderer) -> Self {
        Self { stage: renderer.upload(&stage()), models: Vec::new(), car: None, list: DrawList::default() }
    }

    /// `seconds` is any steady clock.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        spec: &Arc<CarSpec>,
        colour: Colour,
        number: u8,
        seconds: f32,
        target: Target<'_>,
    ) {
        let mut car = match self.car.take() {
            Some(car) if car.model.is_of(spec, None) && car.number == number => car,
            _ => {
                self.models.drain(..self.models.len().saturating_sub(KEPT_MODELS));
                Car::new(renderer, spec, colour, number, &mut self.models)
            }
        };
        car.livery = Livery::of(colour);

        let heading = Quat::from_rotation_y(FIRST_HEADING + TAU * (seconds / SECONDS_A_TURN).fract());
        let size = car.model.fit.size;
        let scale = (size.z / STAGED_LENGTH).max(size.y / STAGED_HEIGHT);
        self.list.clear();
        self.list.add(
            &self.stage,
            Instance { casts_shadow: false, ..Instance::at(Affine3A::from_scale(Vec3::splat(scale))) },
        );
        car.submit(&Pose::parked(&car.model.fit, heading), Tier::Showpiece, 1.0, None, &mut self.list);
        self.car = Some(car);

        let distance = scale * FRAMED_HEIGHT / 2.0 / (FOV / 2.0).tan();
        let mut camera = Camera::looking_at(Vec3::new(0.0, 0.22, 0.975) * distance, Vec3::Y * 0.45, FOV);
        camera.rotation *= Quat::from_rotation_x(-RAISED * FOV);
        renderer.draw(
            &Frame {
                camera: &camera,
                environment: &studio(),
                scenery: None,
                list: &self.list,
                seconds,
                overview: None,
            },
            target,
        );
    }
}

/// The walls hide the sky, which is there for the paint to mirror.
fn studio() -> Environment {
    Environment {
        sun_direction: Vec3::new(-0.45, 0.75, 0.5).normalize(),
        sunlight: Rgb::new(1.9, 1.75, 1.55),
        skylight: Rgb::new(0.5, 0.56, 0.7),
        bounce: Rgb::new(0.12, 0.13, 0.16),
        zenith: Rgb::new(0.3, 0.36, 0.5),
        horizon: Rgb::new(1.7, 1.8, 2.1),
        visibility: 1e6,
        cloud_cover: 0.0,
        ..Environment::default()
    }
}

/// A turntable with a lit rim, in a pool of light that fades into a dark, seamless wall.
fn stage() -> MeshData {
    const SIDES: usize = 72;
    let floor = |colour| Material::Matte.of(Rgb::hex(colour));
    let rim = Material::Glow.of(Rgb::hex(0xc08a14));
    let edge = TURNTABLE_RADIUS;
    let bands: [&[(f32, f32, hairpin_render::Finish)]; 3] = [
        &[(0.0, 0.0, floor(0x5c6370)), (edge, 0.0, floor(0x404754))],
        &[(edge, 0.0, rim), (edge + 0.03, 0.0, rim)],
        &[
            (edge + 0.03, 0.0, floor(0x161a22)),
            (edge + 0.3, 0.0, floor(0x323a4a)),
            (5.0, 0.0, floor(0x2e3748)),
            (9.0, 0.0, floor(0x242c3b)),
            (18.0, 0.0, floor(0x141924)),
            (30.0, 20.0, floor(0x0b0e14)),
        ],
    ];
    let mut mesh = MeshData::new();
    for rings in bands {
        for (pair, side) in rings.windows(2).flat_map(|pair| (0..SIDES).map(move |side| (pair, side))) {
            // Every normal points up, so that the light shows no join between floor and wall.
            mesh.face(&[(0, side), (0, side + 1), (1, side + 1), (1, side)].map(|(ring, side)| {
                let ((radius, height, finish), way) =
                    (pair[ring], Vec2::from_angle(TAU * side as f32 / SIDES as f32));
                Vertex::new(Vec3::new(way.x * radius, height, way.y * radius), Vec3::Y, finish)
            }));
        }
    }
    mesh
}
