//! A tremor in the picture from speed, rough ground and knocks.

use std::f64::consts::TAU;

use glam::{EulerRot, Quat, Vec3};
use hairpin_sim::Surface;

use super::Subject;
use super::lag::Lag;

/// Amplitudes in radians: at `FAST` on asphalt, with all wheels on rough ground, and the most from a knock.
const FROM_SPEED: f32 = 0.0007;
const FROM_GROUND: f32 = 0.0032;
const FROM_KNOCK: f32 = 0.02;
/// In m/s.
const FAST: f32 = 65.0;
/// A change of velocity that is this far, in m/s, beyond what tyres can do is a full knock.
const HARD_KNOCK: f32 = 8.0;
/// More than tyres and wings can do, in m/s².
const GRIP_LIMIT: f32 = 45.0;
const KNOCK_SECONDS: f32 = 0.16;
/// Two frequencies for each of yaw, pitch and roll, all low enough to show at 30 frames a second.
const HERTZ: [[f64; 2]; 3] = [[6.1, 9.7], [7.3, 11.9], [5.3, 8.9]];

pub(super) struct Shake {
    rumble: Lag,
    knock: f32,
    velocity: Option<Vec3>,
}

impl Default for Shake {
    fn default() -> Self {
        Self { rumble: Lag::new(0.08), knock: 0.0, velocity: None }
    }
}

impl Shake {
    pub(super) fn update(&mut self, Subject { car, seconds, dt, .. }: Subject<'_>) -> Quat {
        let jolt = self
            .velocity
            .replace(car.velocity)
            .map_or(0.0, |was| was.distance(car.velocity) - GRIP_LIMIT * dt);
        self.knock = (self.knock * (-dt / KNOCK_SECONDS).exp() + jolt.max(0.0) / HARD_KNOCK).min(1.0);
        let roughness = |surface| match surface {
            Surface::Asphalt => 0.0,
            Surface::Kerb => 1.4,
            Surface::Grass | Surface::Water => 1.0,
            Surface::Gravel | Surface::Snow | Surface::Sand | Surface::Dirt => 0.5,
        };
        let rough: f32 = car
            .wheels
            .iter()
            .filter(|wheel| wheel.contact.is_some())
            .map(|wheel| roughness(wheel.surface) / 4.0)
            .sum();
        let pace = car.speed() / FAST;
        let rumble =
            self.rumble.follow(FROM_SPEED * pace.powi(3) + FROM_GROUND * rough * (pace * 3.0).min(1.0), dt);
        let amplitude = rumble + FROM_KNOCK * self.knock;
        let [yaw, pitch, roll] = HERTZ.map(|pair| {
            pair.map(|hertz| (TAU * hertz * seconds).sin() as f32).iter().sum::<f32>() * amplitude / 2.0
        });
        Quat::from_euler(EulerRot::YXZ, yaw * 0.6, pitch, roll)
    }
}
