//! Finds a point's place on the track by walking from where it last was. That costs the same on any
//! length of track, and never confuses a road with the one beside or below it.

use glam::Vec3;
use hairpin_content::Surface;

use super::Track;
use super::section::{KERB_HEIGHT, Section};
use crate::math::{around, lerp, plan};
use crate::vehicle::{Ground, GroundPatch};

/// The most sections that one search crosses.
const LONGEST_WALK: usize = 12;
/// Run-off is soft, so it drags in proportion to speed: the share of a wheel's load for each m/s.
const RUN_OFF_DRAG: f32 = 0.007;

/// A point in the track's own terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// The section before it.
    pub(crate) section: usize,
    /// How far it is towards the next section, 0 to 1.
    pub(crate) fraction: f32,
    /// Metres right of the centre line.
    pub(crate) offset: f32,
    /// The ground straight below or above it.
    pub(crate) ground: Vec3,
}

impl Place {
    /// In sections from the start line.
    pub(crate) fn position(&self) -> f32 {
        self.section as f32 + self.fraction
    }

    fn side(&self) -> usize {
        usize::from(self.offset > 0.0)
    }
}

/// A point's surroundings on the track, for a camera that must stay inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// The track's ground straight below or above the point, extended past the barriers.
    pub ground: Vec3,
    pub normal: Vec3,
    /// Metres right of the centre line.
    pub offset: f32,
    /// How far the point is inside the nearer barrier; negative outside it.
    pub inside_barrier: f32,
    /// A level unit vector away from that barrier.
    pub inwards: Vec3,
}

impl Track {
    /// Where `point` is on the stretch within about 20 m of `near_distance` from the start line.
    pub fn spot(&self, point: Vec3, near_distance: f32) -> Spot {
        let place = self.locate(point, self.section_index(near_distance));
        let [left, right] = self.to_barriers(&place);
        let across = self.sections[place.section].right.with_y(0.0).normalize();
        Spot {
            ground: place.ground,
            normal: self.normal(&place),
            offset: place.offset,
            inside_barrier: left.min(right),
            inwards: if left < right { across } else { -across },
        }
    }

    pub(crate) fn locate(&self, point: Vec3, near: usize) -> Place {
        let count = self.sections.len();
        let past = |i: usize| plan(point - self.sections[i].centre).perp_dot(plan(self.sections[i].right));
        let mut section = near;
        for _ in 0..LONGEST_WALK {
            let next = around(section, 1, count);
            if past(section) < 0.0 {
                section = around(section, -1, count);
            } else if past(next) >= 0.0 {
                section = next;
            } else {
                break;
            }
        }
        let next = around(section, 1, count);
        let fraction = (past(section) / (past(section) - past(next)).max(1e-4)).clamp(0.0, 1.0);
        let (here, next) = (&self.sections[section], &self.sections[next]);
        let centre = here.centre + (next.centre - here.centre) * fraction;
        let right = here.right.lerp(next.right, fraction);
        let offset = plan(point - centre).dot(plan(right)) / plan(right).length_squared();
        Place { section, fraction, offset, ground: centre + right * offset }
    }

    /// The section `by` places on from section `index`.
    pub(crate) fn section(&self, index: usize, by: isize) -> &Section {
        &self.sections[around(index, by, self.sections.len())]
    }

    /// The ground `offset` right of the centre line, `position` sections from the start line.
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

    fn to_barriers(&self, place: &Place) -> [f32; 2] {
        let to_barrier = |side: usize| {
            self.blend(place, |section| {
                section.half_width + section.sides[side].kerb_width + section.sides[side].run_off_width
            })
        };
        [to_barrier(0) + place.offset, to_barrier(1) - place.offset]
    }

    /// The ground's normal, smooth from one section to the next.
    pub(crate) fn normal(&self, place: &Place) -> Vec3 {
        let [a, b, c, d] = [-1, 0, 1, 2].map(|by| self.section(place.section, by).point(place.offset));
        let along = (c - a).lerp(d - b, place.fraction);
        let right =
            self.sections[place.section].right.lerp(self.section(place.section, 1).right, place.fraction);
        // Beyond the centre of a tight corner, far outside the barriers, the strip runs backwards.
        let normal = right.cross(along).normalize_or(Vec3::Y);
        if normal.y > 0.0 { normal } else { Vec3::Y }
    }

    fn blend(&self, place: &Place, part: impl Fn(&Section) -> f32) -> f32 {
        lerp(part(&self.sections[place.section]), part(self.section(place.section, 1)), place.fraction)
    }
}

/// The track round one section, as something for wheels to stand on.
pub(crate) struct Stretch<'a> {
    pub(crate) track: &'a Track,
    pub(crate) section: usize,
}

impl Ground for Stretch<'_> {
    fn patch(&self, point: Vec3) -> GroundPatch {
        let track = self.track;
        let place = track.locate(point, self.section);
        let section = &track.sections[place.section];
        let beyond_road = place.offset.abs() - track.blend(&place, |section| section.half_width);
        let beyond_kerb = track.beyond_kerb(&place);
        let (surface, rise, drag) = if beyond_road <= 0.0 {
            (section.surface, 0.0, 0.0)
        } else if beyond_kerb < 0.0 {
            let across = beyond_road / (beyond_road - beyond_kerb);
            (Surface::Kerb, KERB_HEIGHT * 4.0 * across * (1.0 - across), 0.0)
        } else {
            let surface = section.sides[place.side()].run_off_surface;
            (surface, 0.0, if surface.is_loose() { RUN_OFF_DRAG } else { 0.0 })
        };
        GroundPatch { point: place.ground + Vec3::Y * rise, normal: track.normal(&place), surface, drag }
    }
}
