//! Lays a football pitch along any arena: a goal in the wall at each end, and a spot midway.

use glam::{Vec2, Vec3};

use super::{Arena, floor_at};
use crate::math::{bearing, plan, square};
use crate::mode::Team;
use crate::world::World;

/// So many places each way, and so many headings through each, are tried for the line from goal to goal.
const PLACES: u8 = 7;
const HEADINGS: u8 = 12;
/// Half a goal's width as a share of the pitch's length, and its bounds in metres.
const GOAL_SHARE: f32 = 0.095;
const HALF_GOAL: [f32; 2] = [6.0, 15.0];
/// m
const GOAL_HEIGHT: f32 = 7.5;

/// A mouth in the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goal {
    /// On the ground, midway between the posts.
    pub centre: Vec3,
    /// The level unit vector into the pitch.
    pub facing: Vec3,
    pub half_width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pitch {
    /// On the ground. The ball is kicked off from it, and the crown lies there.
    pub spot: Vec3,
    goals: [Goal; 2],
}

impl Goal {
    /// Whether `point` is between the posts and under the bar by `margin`, and near the line.
    pub(crate) fn frames(&self, point: Vec3, margin: f32) -> bool {
        let (apart, facing) = (point - self.centre, plan(self.facing));
        facing.perp_dot(plan(apart)).abs() < self.half_width - margin
            && apart.y < self.height - margin
            && facing.dot(plan(apart)).abs() < self.half_width
    }

    /// Whether something at `from` that keeps its `velocity` goes between the posts within `seconds`.
    pub(crate) fn is_threatened(&self, from: Vec3, velocity: Vec3, seconds: f32) -> bool {
        let until = (from - self.centre).dot(self.facing) / -velocity.dot(self.facing);
        (0.0..seconds).contains(&until) && self.frames((from + velocity * until).with_y(self.centre.y), 0.0)
    }
}

impl Pitch {
    /// The best line is long, meets the wall squarely at both ends, and has room on both sides. `bounds` are the
    /// lowest and the highest corner of the arena.
    pub(super) fn new(arena: &Arena, world: &World, [low, high]: [Vec2; 2]) -> Self {
        let share = |step: u8| f32::from(step + 1) / f32::from(PLACES + 1);
        let places = (0..PLACES * PLACES)
            .map(|step| low + (high - low) * Vec2::new(share(step / PLACES), share(step % PLACES)));
        let ways = (0..HEADINGS)
            .map(|step| plan(bearing(std::f32::consts::PI * f32::from(step) / f32::from(HEADINGS))));
        let lines = places.filter(|place| arena.to_wall(*place).distance > 0.0).flat_map(|place| {
            ways.clone().map(move |way| [-way, way].map(|way| place + way * arena.run_to_wall(place, way)))
        });
        let inwards = |end: Vec2, other: Vec2| arena.to_wall(end.move_towards(other, 0.5)).normal;
        let merit = |[a, b]: [Vec2; 2]| {
            let way = (b - a).normalize_or_zero();
            let squareness = inwards(a, b).dot(way) * inwards(b, a).dot(-way);
            let room = [0.3, 0.5, 0.7].map(|share| arena.to_wall(a.lerp(b, share)).distance.max(0.0));
            a.distance(b) * squareness * square(squareness) * room.iter().sum::<f32>().sqrt()
        };
        let best = lines.map(|line| (merit(line), line)).max_by(|a, b| a.0.total_cmp(&b.0));
        let [a, b] = best.map_or([low, high], |(_, line)| line);

        let goal = |end: Vec2, other: Vec2| {
            let facing = inwards(end, other);
            Goal {
                centre: Vec3::new(end.x, floor_at(world, end + facing).0.y, end.y),
                facing: Vec3::new(facing.x, 0.0, facing.y),
                half_width: (GOAL_SHARE * a.distance(b)).clamp(HALF_GOAL[0], HALF_GOAL[1]),
                height: GOAL_HEIGHT,
            }
        };
        let spot = arena.free_place(world, a.midpoint(b), &[]).unwrap_or(a.midpoint(b));
        Self { spot: floor_at(world, spot).0, goals: [goal(a, b), goal(b, a)] }
    }

    /// The one that `team` defends.
    pub fn goal_of(&self, team: Team) -> &Goal {
        &self.goals[team.index()]
    }
}
