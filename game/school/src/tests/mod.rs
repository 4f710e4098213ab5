//! Each lesson is driven by a [`pupil`] at a keyboard: well, and with each mistake that has a verdict.

mod mistakes;
mod pupil;

use hairpin_room::{CarChoice, Medal, Profile};
use hairpin_sim::{Input, Millis};

use self::pupil::{BEGINNER, Delays, drive};
use crate::*;

fn load(id: &str) -> Practice {
    let lesson = lessons().iter().find(|lesson| lesson.id == id).unwrap();
    Practice::new(lesson, &Profile::default()).unwrap()
}

#[test]
fn there_are_eight_lessons_with_real_cars_and_medals_in_order() {
    let ids = Vec::from_iter(lessons().iter().map(|lesson| lesson.id.as_str()));
    assert_eq!(ids, ["braking", "line", "slide", "gravel", "rain", "jump", "passing", "ball"]);
    for lesson in lessons() {
        let mut cars = lesson.rivals.iter().map(|rival| &rival.car).chain([&lesson.car]);
        assert!(cars.all(|car| CarChoice::built_in(car).is_some()), "{}", lesson.id);
        assert!(lesson.medals.is_sorted_by(|a, b| a > b) && lesson.medals[2] > 100, "{}", lesson.id);
    }
}

#[test]
fn each_lesson_is_passed_by_the_ghost_and_by_a_beginner_and_failed_by_standing_still() {
    for lesson in lessons() {
        let (id, mut practice) = (&lesson.id, load(&lesson.id));
        let shown = std::iter::repeat_with(|| practice.step(Input::default())).flatten().next().unwrap();
        let time = practice.time_for(Medal::Platinum);
        assert_eq!(shown, Verdict::Passed { time, medal: Medal::Platinum, loss: None }, "{id}");
        assert!(practice.time_for(Medal::Bronze) < Millis(45_000), "{id}");

        for delays in [BEGINNER, Delays { prompts: 0.5, steering: 0.25 }] {
            let verdict = drive(&mut practice, delays, |_, _| {});
            assert!(matches!(verdict, Verdict::Passed { .. }), "{id}: {verdict:?}");
        }
        let verdict = drive(&mut practice, BEGINNER, |practice, wish| {
            *wish = pupil::Wish { throttle: practice.is_waiting(), ..Default::default() };
        });
        assert_eq!(verdict, Verdict::Failed(Mistake::StoodStill), "{id}");
    }
}

#[test]
fn a_key_that_is_held_for_as_long_as_the_prompt_says_turn_gets_round_each_corner() {
    for id in ["line", "gravel", "rain", "jump"] {
        let verdict = drive(&mut load(id), BEGINNER, |practice, wish| match practice.prompt() {
            Some(Prompt::Turn(side)) => wish.steer = 9.0 * side.sign(),
            Some(Prompt::HoldLine) => wish.steer = 0.0,
            _ => {}
        });
        assert!(matches!(verdict, Verdict::Passed { .. }), "{id}: {verdict:?}");
    }
}

#[test]
fn nothing_moves_until_the_throttle_and_then_the_ghost_leads() {
    let mut practice = load("passing");
    assert!(practice.frame(0.5).cars.last().unwrap().retired, "the ghost is at the wheel");
    practice.restart(false);
    let before = practice.frame(0.5).cars;
    (0..600).for_each(|_| assert_eq!(practice.step(Input::from_axes(1.0, 0.0, 1.0)), None));
    assert_eq!((practice.frame(0.5).cars, practice.prompt()), (before, Some(Prompt::Go)));

    (0..180).for_each(|_| _ = practice.step(Input::from_axes(0.0, 1.0, 0.0)));
    let frame = practice.frame(1.0);
    let (own, ghost) = (frame.cars[0], frame.cars[4]);
    assert!(ghost.ghost && !ghost.retired && (5.0..20.0).contains(&(ghost.distance - own.distance)));
    assert_eq!((frame.entrants.len(), frame.racing_cars().len(), practice.time()), (5, 4, Millis(3000)));
}

#[test]
fn a_restart_gives_the_same_drive_whatever_was_knocked_over() {
    let mut practice = load("braking");
    let first = drive(&mut practice, BEGINNER, |_, _| {});
    drive(&mut practice, BEGINNER, |_, wish| (wish.throttle, wish.brake) = (true, false));
    (0..60).for_each(|_| _ = practice.step(Input::default()));
    assert!(!practice.frame(1.0).props.is_empty(), "the bales fly");
    assert_eq!(drive(&mut practice, BEGINNER, |_, _| {}), first);
    assert!(practice.frame(1.0).props.is_empty());
}

#[test]
fn a_slow_drive_is_told_where_its_time_went() {
    let mut practice = load("rain");
    let mut keeping_to = |speed: f32| {
        drive(&mut practice, BEGINNER, |practice, wish| {
            wish.throttle &= practice.drive.trace.now().car.speed() < speed
        })
    };
    let verdict = keeping_to(11.5);
    assert!(
        matches!(verdict, Verdict::TooSlow { loss: Some(Loss::SlowInCorner { corner: 1, .. }), .. }),
        "{verdict:?}"
    );
    assert_eq!(keeping_to(5.0), Verdict::Failed(Mistake::OutOfTime));

    let verdict = drive(&mut load("braking"), BEGINNER, |practice, wish| {
        wish.brake |= (150.0..175.0).contains(&practice.drive.trace.now().car.distance);
    });
    let Verdict::Passed { medal: Medal::Bronze, loss: Some(Loss::BrakedEarly { metres, .. }), .. } = verdict
    else {
        panic!("{verdict:?}")
    };
    assert!((50.0..90.0).contains(&metres), "{metres}");
}

#[test]
fn each_lesson_can_be_passed_with_two_keys() {
    for lesson in lessons() {
        let verdict = pupil::drive_with_two_keys(&mut load(&lesson.id));
        assert!(matches!(verdict, Verdict::Passed { .. }), "{}: {verdict:?}", lesson.id);
    }
}
