//! Football tactics. Whoever of a team can best get to the ball goes for it, from the side that sends it up the pitch.
//! The next waits behind the play, and the rest keep to the goal.

use glam::{Vec2, Vec3};

use super::{Aim, Situation, angle_between, time_to, turned};
use crate::arena::Goal;
use crate::ball::{Ball, Flight};
use crate::entity::{CarState, Entities};
use crate::math::{bound, lerp, plan, ramp};
use crate::mode::is_playing;

/// The ball's flight is foreseen in so many steps of so many seconds.
const STEPS: u8 = 28;
const STEP: f32 = 0.1;
/// And an own goal in so many.
const SHY_STEPS: u8 = 10;
/// A car on its wheels reaches a ball whose middle is this far above its own, and with a hop this far, m.
const REACH: f32 = 2.0;
const HOP_REACH: f32 = 4.2;
/// From a car's middle to the ball's when they touch, and when it passes safely by, m.
const TOUCHING: f32 = Ball::RADIUS + 1.3;
const PASSING: f32 = Ball::RADIUS + 3.5;
/// A car goes round the ball when it is further than this from the line of the shot.
const WRONG_SIDE: f32 = 80f32.to_radians();
/// Being straight on the wrong side counts as so many seconds further from the ball.
const WRONG_SIDE_TIME: f32 = 1.6;
/// Within this many metres of its own goal, it clears the ball in any direction that is safe.
const DANGER: f32 = 55.0;
/// And within this many, it never touches it towards its own end.
const GOAL_AREA: f32 = 35.0;
/// The second player waits this many metres behind the ball, and the keeper this many before the goal.
const SUPPORT: f32 = 26.0;
const KEEPER: f32 = 9.0;

pub(super) fn aim(now: &Situation<'_>) -> Option<Aim> {
    let (team, ball) = (now.car.team?, now.entities.ball()?.flight());
    let [own, theirs] = [team, team.other()].map(|team| now.arena.pitch().goal_of(team));
    let delay = |car: &CarState| {
        let ahead = plan(ball.position + ball.velocity * 0.5);
        let off_line = angle_between(ahead - plan(car.position()), ahead - plan(own.centre)).abs();
        time_to(car, ahead, 22.0) + WRONG_SIDE_TIME * ramp(0.8, 2.6, off_line)
    };
    let mates = now.entities.cars().filter(|mate| mate.is_with(now.car) && is_playing(mate));
    let own_delay = delay(now.car);
    let rank = mates.filter(|mate| (delay(mate), mate.id) < (own_delay, now.car.id)).count();
    let is_shot = own.is_threatened(ball.position, ball.velocity, 2.5);
    let is_goal_side = now.place().distance(plan(own.centre)) < plan(ball.position - own.centre).length();
    let goes_for_it = rank == 0 || is_shot && is_goal_side;
    let play = || if goes_for_it { attack(now, ball, [own, theirs]) } else { cover(now, ball, own, rank) };
    Some(shy_away(now, ball, own).filter(|_| !is_shot).unwrap_or_else(play))
}

/// Swerves and brakes, if the touch that it is heading for would send the ball into its own goal.
fn shy_away(now: &Situation<'_>, ball: Flight, own: &Goal) -> Option<Aim> {
    let closing = (now.motion.velocity - ball.velocity).with_y(0.0);
    let apart = |seconds: f32| (ball.position - now.motion.position).with_y(0.0) - closing * seconds;
    let mut moments = (0..SHY_STEPS).map(|step| f32::from(step) * STEP);
    let seconds = moments.find(|seconds| apart(*seconds).length() < TOUCHING + Ball::RADIUS)?;
    let (way, place) = (apart(seconds).normalize_or_zero(), ball.position + ball.velocity * seconds);
    let is_near = place.distance(own.centre) < GOAL_AREA && way.dot(own.facing) < 0.0;
    let is_own_goal = |push: f32| is_near || own.is_threatened(place, ball.velocity + way * push, 5.0);
    let push = closing.dot(way);
    (push > 0.0 && [0.7, 1.5, 2.5].into_iter().any(|share| is_own_goal(share * push))).then(|| {
        let aside = now.heading().perp() * -now.heading().perp_dot(plan(way)).signum();
        Aim { place: now.place() + (now.heading() + aside) * 2.0, ..Aim::default() }
    })
}

/// The first place at which the car can meet the ball, the ball's velocity there, and the seconds until then.
fn meeting(now: &Situation<'_>, mut ball: Flight) -> (Vec3, Vec2, f32) {
    let (start, top_speed) = (ball.position, now.knack.top_speed.min(27.0));
    let reach = if now.knack.reserve < 1.0 { HOP_REACH } else { REACH };
    let mut seconds = 0.0;
    for _ in 0..STEPS {
        let contact = plan(ball.position).move_towards(now.place(), TOUCHING);
        let is_low = ball.position.y - now.motion.position.y < reach;
        let is_near = contact.distance(now.place()) < 0.5;
        if is_low && (is_near || time_to(now.car, contact, top_speed) < seconds + STEP) {
            break;
        }
        ball.advance(now.race.track().world(), now.arena, STEP);
        seconds += STEP;
    }
    let seen = start.lerp(ball.position, now.knack.foresight).with_y(ball.position.y);
    (seen, plan(ball.velocity), seconds)
}

fn attack(now: &Situation<'_>, ball: Flight, [own, theirs]: [&Goal; 2]) -> Aim {
    let (meeting, velocity, seconds) = meeting(now, ball);
    let spot = plan(meeting) + now.miss();
    let (distance, approach) = (spot.distance(now.place()), (spot - now.place()).normalize_or(now.heading()));
    let shot = shot(now, spot, velocity, approach, [own, theirs]);
    let off_line = angle_between(shot, approach);

    let place = if off_line.abs() > WRONG_SIDE {
        // Past the ball on the nearer side, to turn behind it.
        let aside = -shot.perp() * off_line.signum();
        let beside = spot + aside * PASSING - shot * PASSING;
        if now.arena.to_wall(beside).distance > 2.0 { beside } else { spot - (aside + shot) * PASSING }
    } else {
        // Swings out by more, the further it is from the line, so that it comes in along it.
        let swing = bound(0.5 * distance * ramp(0.0, WRONG_SIDE, off_line.abs()), 0.0, 14.0);
        spot - shot * (TOUCHING * 0.9 + swing.min((distance - 2.0 * TOUCHING).max(0.0)))
    };
    let is_lined_up = off_line.abs() < WRONG_SIDE / 2.0;
    let is_waiting = seconds > 0.6 && ball.position.y - now.motion.position.y > HOP_REACH && distance < 12.0;
    let height = meeting.y - now.motion.position.y;
    Aim {
        place: now.inside(place, 1.2),
        arrival: if is_waiting {
            distance / seconds
        } else if is_lined_up {
            40.0
        } else {
            13.0
        },
        is_urgent: is_lined_up || distance > 25.0,
        hops: now.knack.reserve < 1.0 && height > REACH && seconds < 0.45 && distance < 14.0,
    }
}

/// The way to push a ball at `spot` that has `velocity`, for a car that comes along `approach`.
fn shot(now: &Situation<'_>, spot: Vec2, velocity: Vec2, approach: Vec2, [own, theirs]: [&Goal; 2]) -> Vec2 {
    /// About the speed that a touch gives, m/s.
    const KICK: f32 = 26.0;
    let to_goal = plan(theirs.centre) - spot;
    let straight = to_goal.normalize_or(Vec2::X);
    // Anywhere between the posts will do, and far from them anywhere up the pitch.
    let mouth =
        libm::atan2f(0.5 * theirs.half_width * straight.dot(-plan(theirs.facing)).max(0.0), to_goal.length());
    let slack = mouth.max(0.5 * ramp(50.0, 100.0, to_goal.length()));
    let sent = turned(straight, bound(angle_between(straight, approach), -slack, slack));
    let sideways = velocity.reject_from_normalized(sent).clamp_length_max(0.6 * KICK);
    let shot = (sent * KICK - sideways * now.knack.foresight).normalize_or(sent);

    let from_goal = spot - plan(own.centre);
    if from_goal.length() > DANGER {
        return shot;
    }
    let (away, widest) = (from_goal.normalize_or(shot), lerp(1.25, 0.6, from_goal.length() / DANGER));
    let away = (away + plan(own.facing) * 0.5).normalize_or(away);
    turned(away, bound(angle_between(away, approach), -widest, widest))
}

/// `rank` is how many of its team are better placed for the ball.
fn cover(now: &Situation<'_>, ball: Flight, own: &Goal, rank: usize) -> Aim {
    let (spot, goal) = (plan(ball.position), plan(own.centre));
    let (out, distance) = ((spot - goal).normalize_or(plan(own.facing)), spot.distance(goal));
    let depth = match rank {
        1 => (distance - SUPPORT).max(KEEPER),
        _ => (0.3 * (distance - SUPPORT)).max(KEEPER / 2.0),
    };
    let aside =
        if rank > 2 { (rank / 2) as f32 * if rank.is_multiple_of(2) { 7.0 } else { -7.0 } } else { 0.0 };
    let middle = (out + plan(own.facing) * 0.5).normalize_or(out);
    let mut place = now.inside(goal + middle * depth + out.perp() * aside, 4.0);

    // On the way back it must not take the ball along.
    let (way, to_ball) = (place - now.place(), spot - now.place());
    let (ahead, beside) = (way.normalize_or_zero().dot(to_ball), way.normalize_or_zero().perp_dot(to_ball));
    if (0.0..way.length()).contains(&ahead) && beside.abs() < PASSING {
        place = now.inside(spot - way.normalize_or_zero().perp() * PASSING.copysign(beside) * 1.3, 1.5);
        return Aim { place, arrival: 20.0, ..Aim::default() };
    }
    if way.length() < 8.0 {
        let faces_ball = angle_between(now.heading(), to_ball).abs() < 0.4;
        let arrival = if faces_ball { 0.0 } else { 5.0 };
        return Aim { place: now.place() + to_ball.clamp_length_max(3.0), arrival, ..Aim::default() };
    }
    Aim { place, arrival: 6.0, is_urgent: way.length() > 45.0, hops: false }
}
