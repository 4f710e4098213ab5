//! A person at a keyboard. They see the prompts and the road late, and all that they do is press the usual keys.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use hairpin_input::{Controls, Situation, Source, TwoKeys};
use hairpin_room::Exercise;
use hairpin_sim::{Aids, TICK_RATE, TICK_SECONDS};
use winit::keyboard::KeyCode;

use crate::drivers::{keep_lane, passing_lane, steer_towards};
use crate::{Practice, Prompt, Verdict};

/// They think again after this many ticks, so no key is down for less.
const BEAT: usize = 4;
/// How quickly they feel a held key to turn the wheel, in full locks a second.
const WINDING: f32 = 3.0;

/// What they mean to do.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wish {
    pub(super) throttle: bool,
    pub(super) brake: bool,
    /// From -1 to 1. Beyond that the key is held down.
    pub(super) steer: f32,
}

/// In seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Delays {
    pub(super) prompts: f32,
    pub(super) steering: f32,
}

pub(super) const BEGINNER: Delays = Delays { prompts: 0.35, steering: 0.2 };

/// Drives until the verdict. They do as they are told, but for what `habit` changes.
pub(super) fn drive(
    practice: &mut Practice,
    delays: Delays,
    mut habit: impl FnMut(&Practice, &mut Wish),
) -> Verdict {
    drive_by(practice, delays, &mut habit, None)
}

/// With the aids that go with that setting.
pub(super) fn drive_with_two_keys(practice: &mut Practice) -> Verdict {
    drive_by(practice, BEGINNER, &mut |_, _| {}, Some(TwoKeys::default()))
}

fn drive_by(
    practice: &mut Practice,
    delays: Delays,
    habit: &mut dyn FnMut(&Practice, &mut Wish),
    mut two_keys: Option<TwoKeys>,
) -> Verdict {
    let late = |seconds: f32| (seconds * TICK_RATE as f32) as usize;
    let mut prompts = VecDeque::from(vec![Some(Prompt::Go); late(delays.prompts)]);
    let mut steerings = VecDeque::from(vec![0.0; late(delays.steering)]);
    let (mut controls, start, mut wheel, mut key) = (Controls::default(), Instant::now(), 0.0_f32, 0.0);
    practice.restart(two_keys.is_some());
    for tick in 0..late(60.0) {
        prompts.push_back(practice.prompt());
        steerings.push_back(steering(practice));
        let (prompt, steer) = (prompts.pop_front().unwrap(), steerings.pop_front().unwrap());
        let is_slow = practice.drive.trace.now().car.speed() < 12.0;
        let throttle = match prompt {
            Some(Prompt::Brake) => false,
            Some(Prompt::HoldLine) => is_slow || !practice.lesson().rivals.is_empty(),
            None
            | Some(
                Prompt::Turn(_)
                | Prompt::CatchSlide(_)
                | Prompt::Straighten
                | Prompt::SwingOut(_)
                | Prompt::Shoot,
            ) => is_slow,
            Some(_) => true,
        };
        let mut wish = Wish { throttle, brake: prompt == Some(Prompt::Brake), steer };
        habit(practice, &mut wish);
        if tick % BEAT == 0 {
            let wants_more = wish.steer.abs() > 0.1 && (wish.steer - wheel) * wish.steer > 0.0;
            key = if wants_more { wish.steer.signum() } else { 0.0 };
            // With two keys there is no lifting off, so they brake to aim at a ball.
            let is_rushed = practice.lesson().has_ball() && practice.drive.trace.now().car.speed() > 16.0;
            let (has_pedals, is_on_both) =
                (two_keys.is_none(), two_keys.is_some() && (wish.brake || is_rushed));
            controls.key(KeyCode::ArrowUp, wish.throttle && has_pedals);
            controls.key(KeyCode::ArrowDown, wish.brake && has_pedals);
            controls.key(KeyCode::ArrowLeft, key < 0.0 || is_on_both);
            controls.key(KeyCode::ArrowRight, key > 0.0 || is_on_both);
        }
        let most = WINDING * TICK_SECONDS * if key * wheel > 0.0 { 1.0 } else { 2.0 };
        wheel += (key - wheel).clamp(-most, most);
        controls.begin_frame(start + Duration::from_secs_f32(tick as f32 * TICK_SECONDS));
        let keys = controls.of(Source::Everything);
        let input = two_keys.as_mut().map_or(keys.input(), |two_keys| {
            let frame = practice.frame(1.0);
            two_keys.drive(
                keys.into(),
                &Situation::of(practice.info(), &frame, Exercise::CAR, Aids::BEGINNER).unwrap(),
            )
        });
        if let Some(verdict) = practice.step(input) {
            return verdict;
        }
    }
    panic!("{} has no verdict after a minute", practice.lesson().id)
}

fn steering(practice: &Practice) -> f32 {
    let (drive, now) = (&practice.drive, practice.drive.trace.now());
    if let Some((ball, goal)) = now.ball.zip(drive.course.goal) {
        let behind = if practice.prompt() == Some(Prompt::Shoot) {
            0.0
        } else {
            0.5 * ball.position.distance(now.car.position)
        };
        // In an arena a car turns much more sharply.
        return 0.5
            * steer_towards(&now.car, ball.position + (ball.position - goal.centre).normalize() * behind);
    }
    let room = drive.course.section(now.car.distance).half_width - 3.0;
    let lane = match practice.prompt() {
        Some(Prompt::HandsOff) => return 0.0,
        Some(Prompt::KeepTo(side) | Prompt::Turn(side)) => side.sign() * room,
        Some(Prompt::Brake | Prompt::HoldLine) if drive.rivals().is_empty() => {
            drive.course.corner_at(now.car.distance).map_or(now.offset, |corner| corner.inside.sign() * room)
        }
        _ => passing_lane(drive).unwrap_or(now.offset * 0.6),
    };
    // They look further ahead on a straight, and so do not weave.
    match drive.course.corner_at(now.car.distance) {
        Some(_) => keep_lane(&drive.course, &now.car, lane),
        None => steer_towards(&now.car, drive.course.point(now.car.distance + 8.0 + now.car.speed(), lane)),
    }
}
