//! The cameras in a match, and the choice of whom to watch.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_fixtures::{ai_match, ai_race};
use hairpin_sim::{CarId, Millis, Mode, Outcome, TICK_RATE};

use super::tests::ASPECT;
use super::watching::{cars, closest_fight};
use super::{CameraControls, CameraMode, CameraRig};

#[test]
fn cameras_stay_inside_the_wall_and_keep_the_ball_and_the_car_in_view() {
    const TICKS: u32 = 30 * TICK_RATE;
    let mut game = ai_match(Mode::Football, "stadium", "gt", 4);
    let mut rigs = [CameraMode::Ball, CameraMode::Chase, CameraMode::Tv].map(CameraRig::new);
    // For each, the ticks without the ball, and without the car.
    let mut missed = [[0; 2]; 3];
    for _ in 0..TICKS {
        game.step();
        let (info, frame) = (game.info(), game.frame(1.0));
        for (rig, missed) in rigs.iter_mut().zip(&mut missed) {
            let camera = rig.update(info, &frame, CarId(0), CameraControls::default(), 0.0);
            assert!(
                info.track.arena().unwrap().to_wall(camera.position.xz()).distance > 0.2,
                "{:?}",
                rig.mode
            );
            let is_lost =
                |it: Vec3| camera.project(it, ASPECT).is_none_or(|at| !at.abs_diff_eq(Vec2::splat(0.5), 0.5));
            missed[0] += u32::from(frame.ball.is_some_and(|ball| is_lost(ball.position)));
            missed[1] += u32::from(is_lost(frame.cars[0].position));
        }
    }
    let [ball, chase, tv] = missed;
    assert!([ball[0], ball[1], chase[1], tv[0]].iter().all(|&ticks| ticks < TICKS / 40), "{missed:?}");
}

#[test]
fn with_no_ball_and_no_crown_the_ball_camera_is_the_chase_camera() {
    let race = ai_race("test", "gt", 1);
    let [ball, chase] = [CameraMode::Ball, CameraMode::Chase].map(|mode| {
        CameraRig::new(mode).update(race.info(), &race.frame(0.0), CarId(0), CameraControls::default(), 0.0)
    });
    assert_eq!(ball, chase);
}

#[test]
fn a_projector_shows_the_closest_fight_that_matters_and_does_not_flit() {
    let race = ai_race("test", "gt", 6);
    let (mut frame, order) = (race.frame(0.0), cars(&race.frame(0.0)));
    // `gaps` are the seconds from each car to the one ahead.
    let mut shown = |gaps: [f32; 6], last: Outcome, current: usize| {
        let mut behind = 0.0;
        for (standing, gap) in frame.scoreboard.standings.iter_mut().zip(gaps) {
            behind += gap;
            standing.gap = Millis((behind * 1000.0) as u32);
            let car = &mut frame.cars[standing.car.index()];
            (car.position, car.velocity) = (Vec3::Z * 30.0 * behind, Vec3::NEG_Z * 30.0);
        }
        frame.scoreboard.standings[5].outcome = last;
        order.iter().position(|&car| car == closest_fight(race.info(), &frame, order[current])).unwrap()
    };
    assert_eq!(shown([0.0, 6.0, 5.0, 0.3, 4.0, 4.0], Outcome::Racing, 0), 3);
    assert_eq!(shown([0.0, 0.4, 5.0, 5.0, 4.0, 0.4], Outcome::Racing, 2), 1);
    assert_eq!(shown([0.0, 0.4, 5.0, 5.0, 4.0, 0.4], Outcome::AtRisk, 2), 5);
    assert_eq!([1, 2].map(|current| shown([0.0, 0.5, 0.3, 5.0, 4.0, 4.0], Outcome::Racing, current)), [1, 2]);
    assert_eq!(shown([0.0, 9.0, 9.0, 9.0, 9.0, 0.1], Outcome::KnockedOut, 5), 0);
}

#[test]
fn in_each_mode_a_projector_goes_to_what_decides_it() {
    type Change = fn(&mut hairpin_room::RaceFrame);
    let cases: [(Mode, &str, Change); 5] = [
        (Mode::Football, "stadium", |frame| frame.cars[2].position = frame.ball.unwrap().position),
        (Mode::Tag, "stadium", |frame| frame.status.crown = Some(CarId(2))),
        (Mode::Derby, "stadium", |frame| {
            frame.cars[2].velocity = (frame.cars[1].position - frame.cars[2].position) / 2.0
        }),
        (Mode::Drift, "test", |frame| frame.progress[2].status.chain = 500),
        (Mode::TimeAttack, "test", |frame| {
            frame.scoreboard.standings[0].best_lap = Some(Millis(30_000));
            for (progress, gap) in frame.progress.iter_mut().zip([900, 500, -300]) {
                (progress.best_lap, progress.gap_to_best) = (Some(Millis(30_200)), Some(gap));
                progress.lap_time = Millis(25_000);
            }
        }),
    ];
    for (mode, track, change) in cases {
        let game = ai_match(mode, track, "gt", 4);
        let mut frame = game.frame(0.0);
        change(&mut frame);
        assert_eq!(closest_fight(game.info(), &frame, CarId(0)), CarId(2), "{mode:?}");
    }
}
