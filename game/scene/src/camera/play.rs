//! What the cameras need to know of a match in an arena.

use glam::{Vec3, Vec3Swizzles};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{Arena, CarId, Mode};

use crate::arena::{crown_place, last_conceded, played_in};
use crate::land::ease;

/// Seconds for which a goal is looked at once the ball has gone into it.
const GOAL_HELD: f32 = 3.0;
/// A car is part of the action within the first of these many metres, and not at all beyond the second.
const INVOLVED: [f32; 2] = [12.0, 28.0];
/// A camera keeps this many metres inside the wall.
const FROM_WALL: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Play {
    /// The ball, or a crown that the followed car lacks.
    pub(super) prize: Option<Vec3>,
    pub(super) is_football: bool,
    /// The middle of the action, and how many metres it reaches from there.
    pub(super) centre: Vec3,
    pub(super) radius: f32,
}

impl Play {
    /// None unless the mode is played in an arena.
    pub(super) fn of(info: &RaceInfo, frame: &RaceFrame, followed: CarId) -> Option<Self> {
        let (arena, is_football) = (played_in(info)?, info.mode().has_ball());
        let prize = match frame.ball {
            Some(ball) => Some(ball.position),
            None if info.mode() == Mode::Tag => {
                (frame.status.crown != Some(followed)).then(|| crown_place(arena, frame))
            }
            None => last_conceded(frame).filter(|(_, ago)| *ago < GOAL_HELD).map(|(team, _)| {
                let goal = arena.pitch().goal_of(team);
                goal.centre + Vec3::Y * goal.height / 2.0
            }),
        };
        let own = frame.cars.get(followed.index()).map_or(arena.pitch().spot, |car| car.position);
        let heart = prize.filter(|_| is_football).unwrap_or(own);
        let (mut sum, mut radius) = (heart.extend(1.0) * 3.0, 0.0_f32);
        for car in frame.racing_cars().iter().filter(|car| !car.retired) {
            let distance = car.position.distance(heart);
            let part = 1.0 - ease(INVOLVED, distance);
            (sum, radius) = (sum + car.position.extend(1.0) * part, radius.max(distance * part));
        }
        let centre = heart.move_towards(sum.truncate() / sum.w, radius / 2.0);
        // A goal is seen whole.
        let least =
            if is_football && frame.ball.is_none() && prize.is_some() { INVOLVED[0] * 1.5 } else { 0.0 };
        Some(Self { prize, is_football, centre, radius: radius.max(least) })
    }
}

/// The nearest place inside the wall, and the fence on it.
pub(super) fn inside(arena: &Arena, place: Vec3) -> Vec3 {
    // In a corner, one push may leave it beyond the other side.
    (0..2).fold(place, |place, _| {
        let wall = arena.to_wall(place.xz());
        place + (wall.normal * (FROM_WALL - wall.distance).max(0.0)).extend(0.0).xzy()
    })
}
