//! What to tell the driver just now. It goes by their own speed, so a slow driver is told to brake later than a fast one.

use glam::Vec3;

use crate::Side;
use crate::course::Corner;
use crate::drive::Drive;
use crate::drivers::{keep_lane, next_to_pass};
use crate::trace::Trace;

/// Seconds from a prompt to the pedal, and from the warning to the prompt.
const REACTION: f32 = 0.4;
const WARNING: f32 = 1.3;
/// A learner is talked through a corner at this share of the ghost's speed, with this share of its braking.
const PACE: f32 = 0.9;
const BRAKING: f32 = 0.9;
/// Their braking is to be over this many seconds before the corner, so that they need not steer with it.
const SETTLING: f32 = 0.5;
/// In a corner they are told to brake only above this many times that speed.
const TOO_FAST: f32 = 1.15;
/// They are told to turn from this many seconds before a corner, and to speed up after this share of it.
const TURN_IN: f32 = 0.9;
const EXIT: f32 = 0.6;
/// They are guided to this many metres from the inside edge. The prompt to turn comes at the first of these shares of
/// full steering, and goes at the second.
const APEX_MARGIN: f32 = 3.5;
const NEEDS_TURNING: [f32; 2] = [0.6, 0.4];
/// Degrees of slide that need catching. The turn of the last moment is taken to go on for so many seconds.
const SLIDING: f32 = 6.0;
const SLIDE_FORESIGHT: f32 = 0.2;
/// A car is in line with another if their middles are less than this many metres apart sideways, and beside it if
/// they are less than this many apart along the road.
const IN_LINE: f32 = 2.8;
const BESIDE: f32 = 9.0;
/// A shot is lined up if it would pass within this share of the way from the goal's middle to a post.
const ON_TARGET: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Go,
    FullThrottle,
    ReadyToBrake,
    Brake,
    /// To the outside, before a corner.
    KeepTo(Side),
    Turn(Side),
    Accelerate,
    ReadyToSlide,
    CatchSlide(Side),
    Straighten,
    HandsOff,
    PullOut(Side),
    HoldLine,
    /// Round the ball, until it is between the car and the goal.
    SwingOut(Side),
    Shoot,
}

impl Prompt {
    /// Whether a moment's delay would spoil the drive.
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Brake | Self::CatchSlide(_) | Self::HandsOff)
    }
}

/// The instructor, while the lesson `is_shown`, is faster than a learner is told to be.
pub(crate) fn prompt(drive: &Drive, ghost: &Trace, is_shown: bool) -> Option<Prompt> {
    let (lesson, distance) = (drive.lesson, drive.trace.now().car.distance);
    if lesson.has_ball() {
        for_the_ball(drive)
    } else if let Some(between) = lesson.stop_between {
        for_a_stop(drive, between)
    } else if !lesson.kicks.is_empty() {
        for_a_slide(drive)
    } else if !lesson.rivals.is_empty() {
        Some(for_a_pass(drive))
    } else if let Some(gap) =
        drive.course.gap.as_ref().filter(|gap| distance < gap.end || drive.trace.now().is_in_the_air())
    {
        let is_at_lip = distance + REACTION * drive.trace.now().car.speed() > gap.start;
        Some(if is_at_lip { Prompt::HandsOff } else { Prompt::FullThrottle })
    } else {
        let next = drive.course.corners.iter().find(|corner| distance < corner.end);
        Some(next.map_or(Prompt::Accelerate, |corner| for_a_corner(drive, ghost, corner, is_shown)))
    }
}

fn for_a_stop(drive: &Drive, [from, to]: [f32; 2]) -> Option<Prompt> {
    let now = drive.trace.now();
    let stops_at = now.car.distance + drive.braking_distance(now.car.speed(), 0.0);
    let stops_after = |seconds: f32| stops_at + seconds * now.car.speed();
    if now.is_braking() {
        (stops_at > from).then_some(Prompt::Brake)
    } else if stops_after(REACTION) > from.midpoint(to) || now.car.distance > from {
        Some(Prompt::Brake)
    } else if stops_after(REACTION + WARNING) > from.midpoint(to) {
        Some(Prompt::ReadyToBrake)
    } else {
        Some(Prompt::FullThrottle)
    }
}

fn for_a_corner(drive: &Drive, ghost: &Trace, corner: &Corner, is_shown: bool) -> Prompt {
    let car = &drive.trace.now().car;
    let (speed, safe) = (car.speed(), PACE * ghost.least_speed(corner.start..corner.end));
    let to_go = corner.start - car.distance;
    let spare = to_go - SETTLING * safe - drive.braking_distance(speed, safe) / BRAKING;
    let is_leaving_another = drive.course.corner_at(car.distance).is_some_and(|at| at.number < corner.number);
    let teaches_line = drive.lesson.apex_within.is_some();
    let warning = if teaches_line { WARNING / 2.0 } else { WARNING };
    let is_too_fast = speed > TOO_FAST * safe && spare < REACTION * speed && car.distance < corner.at(EXIT);
    if is_too_fast && (!is_shown || drive.trace.now().is_braking()) {
        Prompt::Brake
    } else if to_go < TURN_IN * speed {
        in_a_corner(drive, corner)
    } else if speed > safe && spare < (REACTION + warning) * speed {
        Prompt::ReadyToBrake
    } else if teaches_line && car.distance > drive.course.way_through(corner).start {
        Prompt::KeepTo(corner.inside.other())
    } else if is_leaving_another {
        Prompt::Accelerate
    } else {
        Prompt::FullThrottle
    }
}

/// A key turns more sharply than most corners do, so a driver is told to turn only while their car needs it.
fn in_a_corner(drive: &Drive, corner: &Corner) -> Prompt {
    let (now, inside) = (drive.trace.now(), corner.inside.sign());
    let is_past_apex = now.car.distance > corner.at(EXIT);
    let lane =
        if is_past_apex { 0.0 } else { drive.course.section(now.car.distance).half_width - APEX_MARGIN };
    let needed = inside * keep_lane(&drive.course, &now.car, inside * lane);
    match needed > NEEDS_TURNING[usize::from(now.steering() == inside)] {
        true => Prompt::Turn(corner.inside),
        false if is_past_apex => Prompt::Accelerate,
        false => Prompt::HoldLine,
    }
}

fn for_a_slide(drive: &Drive) -> Option<Prompt> {
    let (now, before) = (drive.trace.now(), drive.trace.last(SLIDE_FORESIGHT / 4.0)?.first()?);
    let coming = now.slide() + 4.0 * (now.slide() - before.slide());
    let next = drive.lesson.kicks.get(drive.kicked.len());
    Some(if coming.abs() > SLIDING && coming * now.slide() > 0.0 {
        Prompt::CatchSlide(Side::of(coming))
    } else if now.slide().abs() > SLIDING / 2.0 {
        Prompt::Straighten
    } else if next.is_some_and(|kick| kick.at - now.car.distance < WARNING * now.car.speed()) {
        Prompt::ReadyToSlide
    } else {
        Prompt::Accelerate
    })
}

fn for_a_pass(drive: &Drive) -> Prompt {
    let now = drive.trace.now();
    let Some((rival, side)) = next_to_pass(drive) else { return Prompt::FullThrottle };
    let is_in_line = (now.offset - drive.course.offset_of(rival)).abs() < IN_LINE;
    match rival.distance - now.car.distance {
        ahead if is_in_line && ahead > 0.0 => Prompt::PullOut(side),
        ..BESIDE => Prompt::HoldLine,
        _ => Prompt::FullThrottle,
    }
}

fn for_the_ball(drive: &Drive) -> Option<Prompt> {
    let (now, goal) = (drive.trace.now(), drive.course.goal?);
    let ball = now.ball?;
    let miss = |way: Vec3| crate::judge::wide_of(&goal, ball.position, way);
    if miss(ball.velocity).is_some_and(|metres| metres.abs() < goal.half_width) {
        return None;
    }
    let to_ball = ball.position - now.car.position;
    Some(match miss(to_ball) {
        Some(metres) if metres.abs() < ON_TARGET * goal.half_width => Prompt::Shoot,
        // If the goal lies to the right of the ball, the car must go to the left of it.
        _ => Prompt::SwingOut(Side::of(to_ball.cross(goal.centre - ball.position).y)),
    })
}
