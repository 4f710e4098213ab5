//! Each mistake gets its own verdict, with the right place and size.

use super::load;
use super::pupil::{BEGINNER, Wish, drive};
use crate::drivers::keep_lane;
use crate::trace::{Moment, seconds};
use crate::{Mistake, Practice, Side, Verdict};

const HELD: f32 = 9.0;

fn now(practice: &Practice) -> &Moment {
    practice.drive.trace.now()
}

fn distance(practice: &Practice) -> f32 {
    now(practice).car.distance
}

/// `habit` must end the drive with a mistake like `pattern`.
macro_rules! fails {
    ($practice:expr, $habit:expr, $pattern:pat $(if $guard:expr)?) => {{
        let verdict = drive($practice, BEGINNER, $habit);
        assert!(matches!(verdict, Verdict::Failed($pattern) $(if $guard)?), "{verdict:?}");
    }};
}

/// Flat out until a distance, and from there on the brake until another.
fn braking(from: f32, to: f32) -> impl FnMut(&Practice, &mut Wish) {
    move |practice, wish| {
        let distance = distance(practice);
        (wish.throttle, wish.brake) = (distance < from, (from..to).contains(&distance));
    }
}

fn in_lane(lane: f32, from: f32) -> impl FnMut(&Practice, &mut Wish) {
    move |practice, wish| {
        if distance(practice) > from {
            wish.steer = keep_lane(&practice.drive.course, &now(practice).car, lane);
        }
    }
}

#[test]
fn braking_late_is_measured_by_as_much_as_would_have_mended_it() {
    let practice = &mut load("braking");
    let verdict = drive(practice, BEGINNER, braking(255.0, 999.0));
    let Verdict::Failed(Mistake::BrakedLate { corner: None, metres }) = verdict else {
        panic!("{verdict:?}")
    };
    assert!(metres > 15.0, "{metres}");
    assert!(matches!(drive(practice, BEGINNER, braking(255.0 - metres, 999.0)), Verdict::Passed { .. }));
    fails!(practice, braking(255.0 - metres / 2.0, 999.0), Mistake::BrakedLate { .. });

    fails!(practice, braking(999.0, 999.0), Mistake::NeverBraked { corner: None });
    fails!(practice, braking(210.0, 235.0), Mistake::BrakedTooLittle { corner: None });
    fails!(practice, braking(170.0, 999.0), Mistake::StoppedShort { metres: 30.0..60.0 });
}

#[test]
fn leaving_a_straight_and_turning_back_are_named() {
    let practice = &mut load("braking");
    fails!(practice, in_lane(-20.0, 100.0), Mistake::LeftTheRoad { side: Side::Left, after: 100.0..180.0 });
    fails!(
        practice,
        |practice, wish| (wish.throttle, wish.brake) = (practice.is_waiting(), !practice.is_waiting()),
        Mistake::WrongWay
    );
}

#[test]
fn a_corner_is_named_with_what_went_wrong_in_it() {
    let practice = &mut load("line");
    fails!(practice, in_lane(0.0, 200.0), Mistake::MissedApex { corner: 2, metres: 5.0..9.0 });
    fails!(practice, in_lane(14.0, 105.0), Mistake::CutInside { corner: 1 });
    fails!(
        practice,
        |practice, wish| wish.steer *= f32::from(distance(practice) < 400.0),
        Mistake::RanWide { corner: 3 }
    );
}

#[test]
fn on_gravel_and_in_rain_the_braking_is_at_fault() {
    fails!(&mut load("gravel"), braking(999.0, 999.0), Mistake::NeverBraked { corner: Some(1) });
    let practice = &mut load("rain");
    fails!(practice, braking(172.0, 999.0), Mistake::BrakedLate { corner: Some(1), metres: 15.0..70.0 });
    fails!(
        practice,
        |practice, wish| (wish.throttle, wish.brake) = (true, (100.0..106.0).contains(&distance(practice))),
        Mistake::BrakedTooLittle { corner: Some(1) }
    );
}

#[test]
fn a_slide_that_is_lost_is_told_how() {
    // So many seconds after each kick, the steering is held to one side for so many more. Nothing else is done.
    let answer = |after: f32, lasting: f32, steer: f32| {
        move |practice: &Practice, wish: &mut Wish| {
            let kicked = practice.drive.kicked.last();
            let since = kicked.map_or(-1.0, |kicked| seconds(practice.drive.trace.all().len() - kicked));
            (wish.throttle, wish.steer) =
                (true, if (after..after + lasting).contains(&since) { steer } else { 0.0 });
        }
    };
    let practice = &mut load("slide");
    fails!(practice, answer(0.0, 0.0, 0.0), Mistake::SlideIgnored { slide: 1, steer: Side::Left });
    fails!(practice, answer(0.2, 9.0, HELD), Mistake::SteeredAgainstSlide { slide: 1, steer: Side::Left });
    fails!(practice, answer(1.5, 0.3, -HELD), Mistake::SlideCaughtLate { slide: 1, seconds: 1.4..1.7 });
    fails!(practice, answer(0.2, 9.0, -HELD), Mistake::SlideOvercorrected { slide: 1 });
}

#[test]
fn a_jump_needs_speed_and_a_level_landing() {
    let practice = &mut load("jump");
    fails!(
        practice,
        |practice, wish| wish.throttle &= now(practice).car.speed() < 18.0,
        Mistake::FellShort { speed: 16.0..20.0, ghosts_speed: 35.0.. }
    );
    fails!(
        practice,
        |practice, wish| wish.brake |= now(practice).is_in_the_air(),
        Mistake::LandedNoseFirst { degrees: 20.0..45.0 }
    );
    fails!(
        practice,
        |practice, wish| wish.steer += HELD * f32::from(now(practice).is_in_the_air()),
        Mistake::LandedSideways { degrees: 15.0..60.0 }
    );
}

#[test]
fn a_pass_must_be_clean_and_complete() {
    let practice = &mut load("passing");
    fails!(practice, |_, wish| wish.steer = 0.0, Mistake::HitCarAhead { faster: 5.0..25.0 });
    fails!(
        practice,
        |practice, wish| {
            wish.throttle &= now(practice).car.speed() < 27.0;
            wish.steer += HELD * f32::from(practice.drive.rivals()[0].distance < distance(practice) + 2.0);
        },
        Mistake::HitCarAlongside { side: Side::Right }
    );
    fails!(
        practice,
        |practice, wish| wish.throttle &= now(practice).car.speed() < 33.0,
        Mistake::StillBehind { metres: 50.0.. }
    );
}

#[test]
fn a_ball_that_is_hit_on_the_wrong_side_goes_wide_on_the_other() {
    let practice = &mut load("ball");
    let flat_out = |steer: f32, until: f32| {
        move |practice: &Practice, wish: &mut Wish| {
            (wish.throttle, wish.steer) = (true, if practice.time().seconds() < until { steer } else { 0.0 });
        }
    };
    fails!(practice, flat_out(0.0, 0.0), Mistake::ShotWide { side: Side::Right, metres: 3.0..20.0 });
    fails!(practice, flat_out(-HELD, 0.5), Mistake::MissedBall { metres: 3.0.. });
}
