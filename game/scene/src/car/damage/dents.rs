//! Presses a body in where it has been hit.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use hairpin_sim::Damage;

use crate::car::fit::Fit;
use crate::car::shape::Skin;
use crate::land::ease;

/// The deepest dent, as a share of the car's width and of its length.
const DEEPEST: Vec2 = Vec2::new(0.15, 0.11);
/// Metres that the worst creases stand up, and by which a wreck's roof has sagged for each metre of its height.
const BUCKLE: f32 = 0.11;
const SAG: f32 = 0.22;

pub(super) struct Dents<'a> {
    fit: &'a Fit,
    /// By zone, from 0 to 1. The first knocks show most.
    zones: [f32; Damage::ZONES],
    wear: f32,
    rigid_from: Option<f32>,
}

impl<'a> Dents<'a> {
    pub(super) fn new(fit: &'a Fit, damage: Damage) -> Self {
        let zones = damage.dents.map(|dent| (f32::from(dent) / 255.0).powf(0.6));
        Self { fit, zones, wear: f32::from(damage.wear) / 255.0, rigid_from: None }
    }

    /// Leaves the shape of all that is behind that point along the car.
    pub(super) fn rigid_from(self, rigid_from: Option<f32>) -> Self {
        Self { rigid_from, ..self }
    }

    /// From -1 to 1 across the car and along it.
    fn plan(&self, point: Vec3) -> Vec2 {
        (point - self.fit.centre).xz() / (self.fit.size.xz() / 2.0)
    }

    /// How badly the body is hit at a point, from 0 to 1.
    pub(super) fn depth(&self, point: Vec3) -> f32 {
        let plan = self.plan(point);
        let zone = (plan.x.atan2(-plan.y) / TAU).rem_euclid(1.0) * Damage::ZONES as f32;
        let [this, next] = [0, 1].map(|step| self.zones[(zone as usize + step) % Damage::ZONES]);
        this.lerp(next, ease([0.0, 1.0], zone.fract())) * ease([0.3, 0.95], plan.abs().max_element())
    }

    pub(super) fn keeps_ink(&self, point: Vec3) -> bool {
        self.depth(point) < 0.6
    }

    /// Whether the paint has gone.
    pub(super) fn is_scraped(&self, point: Vec3) -> bool {
        self.depth(point) * (0.5 + 0.5 * creases(point * Vec3::new(0.7, 2.2, 0.7)).z) > 0.58
    }

    /// Whether a wreck's fire has reached it. Some paint is left at the tail, to show whose it was.
    pub(super) fn is_burnt(&self, point: Vec3) -> bool {
        self.plan(point).y + 0.45 * creases(point * 0.7).x < 0.4
    }

    /// How much of its colour is left under the dirt, from 0 to 1.
    pub(super) fn cleanness(&self, point: Vec3) -> f32 {
        let blotch = 0.5 + 0.5 * creases(point * 0.8).y;
        1.0 - (0.5 * self.depth(point) + 0.6 * self.wear * self.wear).min(0.9) * blotch
    }

    fn moved(&self, point: Vec3) -> Vec3 {
        let (plan, depth, crease) = (self.plan(point), self.depth(point), creases(point));
        let inwards = -plan * plan.abs() * DEEPEST * self.fit.size.xz() * (0.75 + 0.45 * crease.x);
        let height = point.y - self.fit.ground;
        let buckle = BUCKLE * (self.fit.size.y / 1.3) * ease([0.1, 0.6], height) * (depth + 0.3 * self.wear);
        let sag = SAG * self.wear.powi(4) * (height - 0.65 * self.fit.size.y).max(0.0);
        let shift = inwards.extend(0.0).xzy() * depth
            + Vec3::new(0.4 * crease.z, crease.y, 0.4 * crease.x) * buckle
            - Vec3::Y * sag;
        point + shift * self.rigid_from.map_or(1.0, |z| ease([0.0, 0.4], z - point.z))
    }

    /// Crumpled faces are shaded flat, so that each crease catches the light.
    pub(super) fn press(&self, skin: &mut Skin) {
        for face in &mut skin.faces {
            let crumpled = (2.5 * self.depth(face.centre()) + self.wear.powi(3)).min(1.0);
            face.corners.iter_mut().for_each(|corner| corner.position = self.moved(corner.position));
            let flat = face.area_vector().normalize_or_zero();
            face.corners
                .iter_mut()
                .for_each(|corner| corner.normal = corner.normal.normalize_or(flat).lerp(flat, crumpled));
        }
    }
}

/// Three numbers from -1 to 1 that zigzag every half metre or so, as folded sheet does.
fn creases(point: Vec3) -> Vec3 {
    let zigzag = |way: Vec3| 4.0 * (point.dot(way).rem_euclid(1.0) - 0.5).abs() - 1.0;
    let [a, b, c, d] =
        [(1.1, 0.9, 0.7), (-0.8, 0.5, 1.3), (0.5, -1.4, 0.9), (1.5, 0.3, -0.6)].map(|way| zigzag(way.into()));
    Vec3::new(a + c, b + d, a - b) / 2.0
}
