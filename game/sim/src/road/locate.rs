//! Finds a point's place on the road by walking from where it last was. That costs the same on any
//! length of track, and never confuses a road with the one beside or below it.

use glam::Vec3;

use super::Road;
use super::section::Section;
use crate::math::{lerp, plan};

/// The most sections that one search crosses.
const LONGEST_WALK: usize = 12;

/// A point in the road's own terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// The section before it.
    pub(crate) section: usize,
    /// How far it is towards the next section, 0 to 1.
    pub(crate) fraction: f32,
    /// Metres right of the centre line.
    pub(crate) offset: f32,
    /// The ground straight below or above it, or in a loop or a wall ride the nearest.
    pub(crate) ground: Vec3,
}

impl Place {
    /// In sections from the first.
    pub(crate) fn position(&self) -> f32 {
        self.section as f32 + self.fraction
    }

    pub(crate) fn side(&self) -> usize {
        usize::from(self.offset > 0.0)
    }
}

impl Road {
    pub(crate) fn locate(&self, point: Vec3, near: usize) -> Place {
        let past = |i: usize| {
            let section = &self.sections[i];
            if self.has_steep && section.is_steep() {
                (point - section.centre).dot(section.forward)
            } else {
                plan(point - section.centre).perp_dot(plan(section.right))
            }
        };
        let (mut section, mut next) = (near, self.index(near, 1));
        let (mut past_here, mut past_next) = (past(section), past(next));
        for _ in 0..LONGEST_WALK {
            if past_here < 0.0 {
                section = self.index(section, -1);
            } else if past_next >= 0.0 {
                section = next;
            } else {
                break;
            }
            next = self.index(section, 1);
            (past_here, past_next) = (past(section), past(next));
        }
        let fraction = (past_here / (past_here - past_next).max(1e-4)).clamp(0.0, 1.0);
        let (here, next) = (&self.sections[section], &self.sections[next]);
        let centre = here.centre + (next.centre - here.centre) * fraction;
        let right = here.right.lerp(next.right, fraction);
        let offset = if self.has_steep && here.is_steep() {
            (point - centre).dot(right)
        } else {
            // Where a draft's road doubles back, the two ways to the right cancel out.
            plan(point - centre).dot(plan(right)) / plan(right).length_squared().max(1e-4)
        };
        Place { section, fraction, offset, ground: centre + right * offset }
    }

    /// The section `by` places on from section `index`.
    #[inline]
    pub(crate) fn section(&self, index: usize, by: isize) -> &Section {
        &self.sections[self.index(index, by)]
    }

    /// The ground `offset` right of the centre line, `position` sections from the first.
    pub(crate) fn point_at(&self, position: f32, offset: f32) -> Vec3 {
        let [here, next] = [0, 1].map(|by| self.section(position as usize, by).point(offset));
        here + (next - here) * position.fract()
    }

    /// How far `place` is beyond the road and its kerb; negative on them.
    pub(crate) fn beyond_kerb(&self, place: &Place) -> f32 {
        place.offset.abs()
            - self.blend(place, |section| section.half_width + section.sides[place.side()].kerb_width)
    }

    /// How far `place` is inside the nearer barrier; negative outside it.
    pub(crate) fn inside_barrier(&self, place: &Place) -> f32 {
        let [left, right] = self.to_barriers(place);
        left.min(right)
    }

    pub(crate) fn to_barriers(&self, place: &Place) -> [f32; 2] {
        let to_barrier = |side: usize| {
            self.blend(place, |section| {
                section.half_width + section.sides[side].kerb_width + section.sides[side].run_off_width
            })
        };
        [to_barrier(0) + place.offset, to_barrier(1) - place.offset]
    }

    /// The ground's normal, smooth from one section to the next.
    pub(crate) fn normal(&self, place: &Place) -> Vec3 {
        let point = |by| self.section(place.section, by).point(place.offset);
        let along = (point(1) - point(-1)).lerp(point(2) - point(0), place.fraction);
        let right =
            self.sections[place.section].right.lerp(self.section(place.section, 1).right, place.fraction);
        // Beyond the centre of a tight corner, far outside the barriers, the strip runs backwards.
        let normal = right.cross(along).normalize_or(Vec3::Y);
        if normal.y > 0.0 || self.sections[place.section].is_steep() { normal } else { Vec3::Y }
    }

    pub(crate) fn blend(&self, place: &Place, part: impl Fn(&Section) -> f32) -> f32 {
        lerp(part(&self.sections[place.section]), part(self.section(place.section, 1)), place.fraction)
    }
}
