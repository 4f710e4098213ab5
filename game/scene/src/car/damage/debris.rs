//! Panels that have come off: they tumble through the air, lie a while, and go. Each one's path is a formula of its age.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};
use hairpin_room::RaceFrame;
use hairpin_sim::{Damage, Panel, World};

use crate::land::ease;

const MOST_PIECES: usize = 48;
/// Seconds in the air, and until it has gone.
const FLIGHT: f32 = 1.1;
const LIFE: f32 = 25.0;
/// A longer step of the race's clock, in seconds, is a jump, in which nothing is seen to come off.
const LONGEST_FRAME: f64 = 0.25;

pub(crate) struct Piece {
    pub(crate) car: usize,
    pub(crate) panel: Panel,
    born: f64,
    /// Where the car was, and how it was moving.
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
}

#[derive(Default)]
pub(crate) struct Debris {
    pub(crate) pieces: VecDeque<Piece>,
    /// By car, in the last frame.
    damage: Vec<Damage>,
    seconds: f64,
}

impl Debris {
    pub(crate) fn update(&mut self, frame: &RaceFrame) {
        let step = frame.seconds - std::mem::replace(&mut self.seconds, frame.seconds);
        self.damage.resize(frame.cars.len(), Damage::default());
        for (index, (car, before)) in frame.cars.iter().zip(&mut self.damage).enumerate() {
            let before = std::mem::replace(before, car.damage);
            if before == car.damage {
                continue;
            }
            // A wrong prediction's piece is back on the car.
            self.pieces.retain(|piece| piece.car != index || piece.panel.is_lost(car.damage));
            let is_seen = (0.0..=LONGEST_FRAME).contains(&step) && !car.retired;
            let lost = Panel::ALL
                .into_iter()
                .filter(|panel| is_seen && panel.is_lost(car.damage) && !panel.is_lost(before));
            self.pieces.extend(lost.map(|panel| Piece {
                car: index,
                panel,
                born: frame.seconds,
                position: car.position,
                rotation: car.rotation,
                velocity: car.velocity,
            }));
        }
        self.pieces.retain(|piece| (0.0..f64::from(LIFE)).contains(&(frame.seconds - piece.born)));
        self.pieces.drain(..self.pieces.len().saturating_sub(MOST_PIECES));
    }
}

impl Piece {
    /// Places a mesh that is in the car's frame, where its `middle` is, and whose broad side has this `normal`.
    pub(crate) fn transform(&self, world: &World, seconds: f64, [middle, normal]: [Vec3; 2]) -> Affine3A {
        let age = (seconds - self.born) as f32;
        let mut random = fastrand::Rng::with_seed((self.car * Panel::ALL.len() + self.panel as usize) as u64);
        let scatter = Vec3::new(random.f32() - 0.5, 0.0, random.f32() - 0.5);
        let from = self.position + self.rotation * middle;
        let outwards = (self.rotation * middle).with_y(0.0).normalize_or_zero();
        let thrown = (self.velocity.with_y(0.0) * 0.45 + outwards * 3.0 + scatter * 5.0) * FLIGHT;
        let flown = (age / FLIGHT).min(1.0);
        let ground = world.ground_under(from + thrown * flown + Vec3::Y * 2.0, Vec3::Y, 0.0);
        let height = from.y + (ground.point.y + 0.08 - from.y) * flown + 9.0 * flown * (1.0 - flown);
        let lying = Quat::from_rotation_arc((self.rotation * normal).normalize_or(Vec3::Y), ground.normal)
            * self.rotation;
        let tumble = Quat::from_axis_angle(
            (scatter + outwards.cross(Vec3::Y)).normalize_or(Vec3::X),
            2.0 * TAU * flown,
        );
        let size = 1.0 - 0.99 * ease([LIFE - 1.0, LIFE], age);
        let rotation = tumble * self.rotation.slerp(lying, flown);
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(size),
            rotation,
            (from + thrown * flown).with_y(height),
        ) * Affine3A::from_translation(-middle)
    }
}
