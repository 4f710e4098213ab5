//! The burst in a goal that has been scored. Every piece's path is a formula of the time since.

use glam::Vec3;
use hairpin_render::{DecalShape, DrawList, Particle, Rgb};
use hairpin_sim::{Goal, Team};

use super::round;
use crate::{Reduced, team_sign};

/// Seconds that the flash, the sparks and the confetti last.
const FLASH: f32 = 0.9;
const SPARKS: f32 = 1.6;
const CONFETTI: f32 = 4.5;
const GOLD: Rgb = Rgb::new(1.0, 0.72, 0.2);

/// `scorers` have put the ball in `goal`, `age` seconds ago. `detail` is the preset's.
pub(super) fn submit(
    goal: &Goal,
    scorers: Team,
    age: f32,
    detail: f32,
    reduced: Reduced,
    list: &mut DrawList,
) {
    if age >= CONFETTI {
        return;
    }
    let (colour, right) = (team_sign::colour(scorers), Vec3::Y.cross(goal.facing));
    let heart = goal.centre + Vec3::Y * goal.height * 0.4 + goal.facing * 0.5;
    if age < FLASH && !reduced.flashes {
        let (left, spread) = (1.0 - age / FLASH, (age / FLASH).sqrt());
        let light = |radius: f32, colour, opacity| Particle {
            position: heart,
            radius,
            colour,
            opacity,
            glow: 0.8,
            ..Particle::default()
        };
        list.particles.extend([
            light(3.0 + 6.0 * spread, colour * 4.0, left),
            light(3.5 * left + 1.0, Rgb::grey(6.0), left),
        ]);
        list.decals.extend([
            round(
                DecalShape::Ring,
                (goal.centre, Vec3::Y),
                3.0 * goal.half_width * spread,
                colour * 2.0,
                0.5 * left,
            ),
            round(
                DecalShape::Ring,
                (heart, goal.facing),
                goal.half_width * spread,
                Rgb::grey(2.0),
                0.6 * left,
            ),
        ]);
    }

    if reduced.motion {
        return;
    }
    let first = list.particles.len();
    let mut random = fastrand::Rng::with_seed(1);
    let mut between = |low: f32, high: f32| low + (high - low) * random.f32();
    for piece in 0..(900.0 * detail) as usize {
        let way =
            (right * between(-1.0, 1.0) + Vec3::Y * between(0.0, 1.0) + goal.facing * between(0.1, 1.0))
                .normalize();
        let (is_spark, pace, delay, lasts) =
            (piece % 4 == 0, between(0.25, 1.0), between(0.0, 1.4), between(0.6, 1.0));
        // Sparks leave the net at once. Confetti pours from the tops of the posts.
        let (from, velocity, age, life, drag, fall) = if is_spark {
            (heart, way * 46.0 * pace, age, SPARKS * lasts, 0.45, 3.0)
        } else {
            let side = if piece % 8 < 4 { -1.0 } else { 1.0 };
            let top = goal.centre + right * side * goal.half_width + Vec3::Y * goal.height;
            (
                top,
                (way * 22.0 + Vec3::Y * 7.0 - right * side * 7.0) * pace,
                age - delay,
                (CONFETTI - 1.4) * lasts,
                0.6,
                3.6,
            )
        };
        if (0.0..life).contains(&age) {
            let (speed_left, left) = ((-age / drag).exp(), 1.0 - age / life);
            let flutter = Vec3::new(
                (age * 9.0 + delay * 40.0).sin(),
                (age * 7.0 + pace * 40.0).cos(),
                (age * 8.0 + lasts * 40.0).sin(),
            );
            let colour = [colour, colour, Rgb::WHITE, GOLD, colour][piece % 5];
            list.particles.push(Particle {
                position: from + velocity * drag * (1.0 - speed_left) - Vec3::Y * fall * age,
                radius: if is_spark { 0.17 } else { 0.2 },
                streak: if is_spark { -velocity * speed_left * 0.09 } else { flutter * 0.25 },
                colour: colour * if is_spark { 2.5 } else { 1.2 },
                opacity: (4.0 * left).min(1.6),
                glow: if is_spark { 0.7 } else { 0.3 },
                seed: piece as f32,
            });
        }
    }
    reduced.dim(&mut list.particles[first..]);
}
