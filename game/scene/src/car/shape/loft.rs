//! The right half of a shell, lofted through cross-sections from nose to tail.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::curve::{flowing, monotone, piecewise};
use super::skin::Face;
use super::{Detail, Skin};
use crate::car::finish::Finish;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Loft {
    /// Each is a z and its (x, y) points, from the floor's edge up to the centre line.
    sections: Vec<(f32, Vec<Vec2>)>,
    /// The points, counted from 0, that run along the shell as a sharp line.
    #[serde(default)]
    creases: Vec<usize>,
    #[serde(default)]
    nose: End,
    #[serde(default)]
    tail: End,
}

/// How the flat end of a loft is sculpted. All in metres.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct End {
    /// The radius of the edge between the end and the flanks.
    round: f32,
    /// How far the corners are set back from the centre.
    sweep: f32,
    /// Heights, rising, each with how far the end is set back there.
    profile: Vec<(f32, f32)>,
}

/// How far along the shell an end's sculpting fades out, in metres.
const SCULPT_REACH: f32 = 0.9;

impl Loft {
    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        let mut rings = self.rings(detail);
        self.nose.round_off(&mut rings, -1.0, detail);
        rings.reverse();
        self.tail.round_off(&mut rings, 1.0, detail);
        rings.reverse();

        let points = rings[0].len();
        let borders: Vec<usize> =
            [0].into_iter().chain(self.creases.iter().copied()).chain([points - 1]).collect();
        let steps = detail.pick([2, 1, 1]);
        let mut skin = Skin::default();
        let (mut nose, mut tail) = (Vec::new(), Vec::new());
        for strip in borders.windows(2) {
            let steps = if strip[1] - strip[0] > 1 { steps } else { 1 };
            let rows: Vec<_> = rings.iter().map(|ring| flowing(&ring[strip[0]..=strip[1]], steps)).collect();
            skin.add(Skin::sheet(&rows, finish));
            nose.extend(&rows[0]);
            tail.extend(&rows[rows.len() - 1]);
        }
        let floor: Vec<_> = rings.iter().map(|ring| vec![ring[0].with_x(0.0), ring[0]]).collect();
        skin.add(Skin::sheet(&floor, Finish::Void));
        skin.add(cap(nose, -1.0, finish));
        skin.add(cap(tail, 1.0, finish));
        self.nose.sculpt(&mut skin, &self.sections[0], 1.0, detail);
        self.tail.sculpt(&mut skin, &self.sections[self.sections.len() - 1], -1.0, detail);
        skin
    }

    /// The sections, with more between them.
    fn rings(&self, detail: Detail) -> Vec<Vec<Vec3>> {
        let spacing = detail.pick([0.24, 0.5, f32::MAX]);
        let rail = |point: usize, axis: usize| -> Vec<(f32, f32)> {
            self.sections.iter().map(|(z, points)| (*z, points[point][axis])).collect()
        };
        let rails: Vec<_> =
            (0..self.sections[0].1.len()).map(|point| (rail(point, 0), rail(point, 1))).collect();
        let mut rings = Vec::new();
        for (span, pair) in self.sections.windows(2).enumerate() {
            let length = pair[1].0 - pair[0].0;
            let steps = (length / spacing).round().max(1.0) as usize;
            for step in usize::from(span > 0)..=steps {
                let t = step as f32 / steps as f32;
                let z = pair[0].0 + length * t;
                rings.push(
                    rails
                        .iter()
                        .map(|(x, y)| Vec3::new(monotone(x, span, t), monotone(y, span, t), z))
                        .collect(),
                );
            }
        }
        rings
    }
}

impl End {
    /// Replaces the first ring by a quarter-round that ends at the same z. `outwards` is the sign of z
    /// out of this end.
    fn round_off(&self, rings: &mut Vec<Vec<Vec3>>, outwards: f32, detail: Detail) {
        let steps = detail.pick([2, 1, 0]);
        if self.round <= 0.0 || steps == 0 {
            return;
        }
        let ring = rings.remove(0);
        let width = ring.iter().map(|point| point.x).fold(0.0, f32::max);
        let (floor, top) = (ring[0].y, ring.iter().map(|point| point.y).fold(0.0, f32::max));
        for step in 0..=steps {
            let (sin, cos) = (FRAC_PI_2 * step as f32 / steps as f32).sin_cos();
            let inset = self.round * (1.0 - cos);
            let shrink = |point: &Vec3| {
                let y = floor + (point.y - floor) * (1.0 - inset / (top - floor));
                Vec3::new(point.x * (1.0 - inset / width), y, point.z - outwards * self.round * (1.0 - sin))
            };
            rings.insert(0, ring.iter().map(shrink).collect());
        }
    }

    /// Pushes the end in by its sweep and profile. `inwards` is the sign of z into the shell.
    fn sculpt(&self, skin: &mut Skin, (end, points): &(f32, Vec<Vec2>), inwards: f32, detail: Detail) {
        if self.sweep == 0.0 && self.profile.is_empty() {
            return;
        }
        let width = points.iter().map(|point| point.x).fold(0.0, f32::max);
        let hold = |point: Vec3| (1.0 - (point.z - end) * inwards / SCULPT_REACH).max(0.0).powf(1.6);
        let moves = |face: &Face| face.positions().any(|point| hold(point) > 0.0);
        let folds = self.profile.get(1..self.profile.len().saturating_sub(1)).unwrap_or_default();
        for &(height, _) in folds.iter().filter(|_| detail < Detail::Far) {
            skin.slice(moves, |point| point.y - height);
        }
        for share in detail.pick::<&[f32]>([&[0.35, 0.62, 0.82], &[0.6], &[]]) {
            skin.slice(moves, |point| point.x - width * share);
        }
        skin.bend(|point| {
            let hold = hold(point);
            if hold == 0.0 {
                return point;
            }
            let across = (point.x / width).powi(2);
            let swept = self.sweep * (0.55 * across + 0.45 * across * across);
            point + Vec3::Z * (inwards * hold * (swept + piecewise(&self.profile, point.y)))
        });
    }
}

/// Closes an end whose `rim` runs from the floor's edge to the top's centre, with as few convex faces as
/// it can: every later cut multiplies them.
fn cap(mut rim: Vec<Vec3>, outwards: f32, finish: Finish) -> Skin {
    rim.dedup();
    let (first, last) = (rim[0].with_x(0.0), rim[rim.len() - 1]);
    let hub = first.midpoint(last);
    let (mut skin, mut face) = (Skin::default(), vec![hub, first]);
    for point in rim {
        let (before, corner) = (face[face.len() - 2], face[face.len() - 1]);
        if (corner - before).cross(point - corner).z < 0.0 {
            skin.add_flat(&std::mem::replace(&mut face, vec![hub, corner]), finish);
        }
        face.push(point);
    }
    skin.add_flat(&face, finish);
    if outwards > 0.0 { skin } else { skin.inside_out() }
}
