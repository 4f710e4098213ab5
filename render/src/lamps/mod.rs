//! Lamps, and their reflections in a wet road: which of those listed are used, and what ground each can reach.

mod plan;
mod uniform;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

pub(crate) use self::plan::{Outline, PLAN_CELLS};
pub(crate) use self::uniform::{ConditionsUniform, MOST_GLEAMS, MOST_LAMPS, MOST_ROOFS};
use crate::camera::{Frustum, Sphere};
use crate::{Frame, Rgb};

/// A lamp fades out between these distances from the camera's subject, in its own ranges.
const FADE_RANGES: [f32; 2] = [8.0, 11.0];
/// When there are too many, those whose rank is within this share of the last one's fade out.
const CROWDED_FADE: f32 = 0.25;
/// The most metres that a gleam spreads to each side, for each metre of height.
const GLEAM_SPREAD: f32 = 0.15;

/// A cone of light, which casts no shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub position: Vec3,
    /// A unit vector.
    pub direction: Vec3,
    /// Radians from that direction at which its light ends; more than 0.
    pub spread: f32,
    /// What a white surface gets that faces it from close by.
    pub colour: Rgb,
    /// Metres at which its light ends.
    pub range: f32,
    /// Its height over the ground, and the ground's normal. Without them it does not light the ground on Low.
    pub footing: Option<(f32, Vec3)>,
}

/// A lamp as a wet road mirrors it: a streak from its foot towards the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gleam {
    pub position: Vec3,
    /// Above the ground.
    pub height: f32,
    pub radius: f32,
    /// Of the brightest part of the streak.
    pub colour: Rgb,
}

/// No rain or snow falls under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roof {
    /// Of its middle line. It reaches `half_width` beyond them too.
    pub ends: [Vec3; 2],
    pub half_width: f32,
}

impl Lamp {
    /// The ground under all that it can light.
    fn outline(&self) -> Outline {
        let (way, level) = self.direction.xz().normalize_and_length();
        // Radians that the cone spreads to each side, seen from above.
        let half_angle = (self.spread.sin() / level).asin();
        if self.spread < 1.0 && half_angle < 0.8 {
            trapezium(self.position.xz(), way * self.range, [0.0, self.range * half_angle.tan()])
        } else {
            trapezium(self.position.xz() - Vec2::X * self.range, Vec2::X * 2.0 * self.range, [self.range; 2])
        }
    }

    fn bounds(&self) -> Sphere {
        match self.spread < 0.7 {
            true => Sphere {
                centre: self.position + self.direction * self.range * 0.55,
                radius: self.range * 0.7,
            },
            false => Sphere { centre: self.position, radius: self.range },
        }
    }

    /// As it would be over level ground at height 0. None in a loop or on a wall.
    pub(crate) fn levelled(&self) -> Option<(Self, Outline)> {
        let (height, up) = self.footing.filter(|(_, up)| up.y > 0.5)?;
        let direction = Quat::from_rotation_arc(up, Vec3::Y) * self.direction;
        let lamp = Self { position: self.position.with_y(height), direction, ..*self };
        // The last part of its range is too dim for the map to hold.
        Some((lamp, Self { range: self.range * 0.85, ..lamp }.outline()))
    }
}

impl Gleam {
    pub(crate) fn outline(&self, eye: Vec3, eye_height: f32) -> Outline {
        let half_widths = [GLEAM_SPREAD * eye_height, GLEAM_SPREAD * self.height + self.radius];
        trapezium(eye.xz(), (self.position - eye).xz(), half_widths.map(|half| half + 0.1))
    }
}

fn trapezium(start: Vec2, span: Vec2, half_widths: [f32; 2]) -> Outline {
    let [near, far] = half_widths.map(|half| span.perp().normalize_or(Vec2::X) * half);
    [start - near, start + near, start + span - far, start + span + far]
}

/// Those that a frame uses.
pub(crate) struct Chosen {
    pub(crate) lamps: Vec<Lamp>,
    pub(crate) gleams: Vec<Gleam>,
}

impl Chosen {
    pub(crate) fn new(frame: &Frame<'_>, frustum: &Frustum) -> Self {
        let camera = frame.camera;
        let subject = camera.position + camera.forward() * camera.focus;
        let away = |position: Vec3| position.distance(subject).min(position.distance(camera.position));
        let [whole, gone] = FADE_RANGES;
        let lamps = frame.list.lamps.iter().filter(|lamp| frustum.touches(lamp.bounds()));
        let lamps = best(
            lamps.map(|lamp| (away(lamp.position) / lamp.range, lamp)).filter(|it| it.0 < gone),
            MOST_LAMPS,
        );
        let dimmed = |(rank, share, lamp): (f32, f32, &Lamp)| Lamp {
            colour: lamp.colour * share * ((gone - rank) / (gone - whole)).min(1.0),
            ..*lamp
        };
        let gleams = frame.list.gleams.iter().filter(|gleam| {
            let centre = gleam.position - Vec3::Y * gleam.height;
            frame.environment.wetness > 0.0
                && frustum.touches(Sphere { centre, radius: 2.0 * gleam.height + 2.0 })
        });
        let faintness =
            |gleam: &Gleam| away(gleam.position) / (gleam.radius * gleam.colour.0.max_element() + 1e-6);
        let gleams = best(gleams.map(|gleam| (faintness(gleam), gleam)), MOST_GLEAMS);
        Self {
            lamps: lamps.map(dimmed).collect(),
            gleams: gleams
                .map(|(_, share, gleam)| Gleam { colour: gleam.colour * share, ..*gleam })
                .collect(),
        }
    }
}

/// The `most` of lowest rank, each with its rank and the share of its light that it keeps. That is 0 for one that is
/// about to lose its place, so none goes out suddenly.
fn best<T>(ranked: impl Iterator<Item = (f32, T)>, most: usize) -> impl Iterator<Item = (f32, f32, T)> {
    let mut ranked = Vec::from_iter(ranked);
    let mut cut = f32::INFINITY;
    if ranked.len() > most {
        cut = ranked.select_nth_unstable_by(most, |a, b| a.0.total_cmp(&b.0)).1.0;
        ranked.truncate(most);
    }
    ranked.into_iter().map(move |(rank, item)| (rank, ((1.0 - rank / cut) / CROWDED_FADE).min(1.0), item))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_crowd_the_nearest_keep_their_light_and_the_last_fade_out() {
        let shares = |count: u16| {
            let mut kept = Vec::from_iter(best((1..=count).rev().map(|rank| (f32::from(rank), ())), 100));
            kept.sort_by(|a, b| a.0.total_cmp(&b.0));
            Vec::from_iter(kept.into_iter().map(|(_, share, ())| share))
        };
        assert_eq!(shares(100), [1.0; 100]);
        let crowded = shares(400);
        assert_eq!((crowded.len(), &crowded[..75]), (100, &[1.0; 75][..]));
        assert!(crowded[99] < 0.05 && crowded.is_sorted_by(|a, b| a >= b));
    }
}
