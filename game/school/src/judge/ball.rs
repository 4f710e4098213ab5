//! Scoring a goal.

use glam::Vec3;
use hairpin_sim::{Ball, ContactKind, Goal};

use super::Outcome;
use crate::drive::Drive;
use crate::trace::Moment;
use crate::{Mistake, Side};

/// A ball that is beside the goal is lost within this many metres of its wall.
const NEAR_THE_END: f32 = 6.0;
/// It has gone backwards when it is this many metres further from that wall than it began.
const BACKWARDS: f32 = 12.0;
/// The car has missed it when it is this many metres nearer to that wall, and has not touched it.
const PAST: f32 = 15.0;
/// From a car's middle to the ball's, when they just touch, m.
const TOUCHING: f32 = Ball::RADIUS + 0.9;
/// No shot is said to be more metres wide than this.
const WIDEST: f32 = 60.0;

/// How far right of the goal's middle a ball would meet its wall, as the shooter sees it. None if it goes away from it.
pub(crate) fn wide_of(goal: &Goal, from: Vec3, way: Vec3) -> Option<f32> {
    let steps = (from - goal.centre).dot(goal.facing) / -way.dot(goal.facing);
    (steps.is_finite() && steps > 0.0).then(|| aside(goal, from + way * steps))
}

fn aside(goal: &Goal, place: Vec3) -> f32 {
    (place - goal.centre).dot(Vec3::Y.cross(goal.facing))
}

pub(super) fn outcome(drive: &Drive) -> Option<Outcome> {
    let (goal, moments) = (drive.course.goal?, drive.trace.all());
    let Some(ball) = drive.trace.now().ball else { return Some(Ok(())) };
    let out = |place: Vec3| (place - goal.centre).dot(goal.facing);
    let Some(shot) = moments.iter().rfind(|moment| moment.touches(ContactKind::Ball)) else {
        let apart = |moment: &Moment| (moment.car.position - ball.position).with_y(0.0).length();
        let nearest = || moments.iter().map(apart).fold(f32::MAX, f32::min);
        let is_past = out(drive.trace.now().car.position) < out(ball.position) - PAST;
        return is_past.then(|| Err(Mistake::MissedBall { metres: (nearest() - TOUCHING).max(1.0) }));
    };
    let aimed = shot.ball.and_then(|shot| wide_of(&goal, shot.position, shot.velocity));
    let (has_gone_back, aside) =
        (out(ball.position) > out(moments[0].ball?.position) + BACKWARDS, aside(&goal, ball.position));
    let is_going_in =
        wide_of(&goal, ball.position, ball.velocity).is_some_and(|wide| wide.abs() < goal.half_width);
    let is_wide = out(ball.position) < NEAR_THE_END && aside.abs() > goal.half_width && !is_going_in;
    (has_gone_back || is_wide).then(|| {
        let wide = aimed.ok_or(Mistake::ShotBackwards)?;
        Err(Mistake::ShotWide {
            side: Side::of(wide),
            metres: (wide.abs() - goal.half_width).clamp(1.0, WIDEST),
        })
    })
}
