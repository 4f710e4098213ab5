//! The road ahead of a car as a flat map, to steer by.

use glam::Vec2;

use super::{Place, Road};
use crate::math::{plan, square};
use crate::physics::Motion;

/// Usually the view from above. A loop or a wall ride is unrolled instead, with x along it and y to its right.
pub(crate) struct Chart<'a> {
    road: &'a Road,
    place: &'a Place,
    is_unrolled: bool,
}

impl<'a> Chart<'a> {
    /// From a car's `place` to the position `aim`, in sections.
    pub(crate) fn new(road: &'a Road, place: &'a Place, aim: f32) -> Self {
        let is_unrolled =
            road.section(place.section, 0).is_steep() || road.section(aim as usize, 0).is_steep();
        Self { road, place, is_unrolled }
    }

    /// The ground `offset` right of the centre line, at a position in sections.
    pub(crate) fn point(&self, position: f32, offset: f32) -> Vec2 {
        if !self.is_unrolled {
            return plan(self.road.point_at(position, offset));
        }
        let section = self.road.section(self.place.section, 0);
        let along = (position - self.place.position()) * self.road.spacing();
        Vec2::new(along, offset + section.curvature * section.up.y * square(along) / 2.0)
    }

    /// Where the car is, and the way that it is going.
    pub(crate) fn car(&self, motion: &Motion) -> (Vec2, Vec2) {
        if !self.is_unrolled {
            return (plan(motion.position), motion.course());
        }
        let (here, next) =
            (self.road.section(self.place.section, 0), self.road.section(self.place.section, 1));
        let going = motion.velocity + motion.forward();
        let [forward, right] = [(here.forward, next.forward), (here.right, next.right)]
            .map(|(from, to)| going.dot(from.lerp(to, self.place.fraction)));
        (Vec2::Y * self.place.offset, Vec2::new(forward, right).normalize_or_zero())
    }

    /// The position half a section behind the car, in the form that [`point`](Self::point) takes.
    pub(crate) fn just_behind(&self) -> f32 {
        let lap =
            if self.road.is_loop() && !self.is_unrolled { self.road.sections().len() as f32 } else { 0.0 };
        (self.place.position() + lap - 0.5).max(0.0)
    }
}
