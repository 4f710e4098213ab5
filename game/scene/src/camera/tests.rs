use glam::{Quat, Vec2, Vec3};
use hairpin_fixtures::{Recording, ai_race};
use hairpin_render::Camera;
use hairpin_room::RaceInfo;
use hairpin_sim::{Surface, TICK_RATE, Telemetry, TrackSpec, built_in_tracks};

use super::{CameraControls, CameraMode, CameraRig};

pub(super) const ASPECT: f32 = 16.0 / 9.0;
const RATES: [u32; 4] = [30, 60, 144, 240];
const FOLLOWING: [CameraMode; 4] =
    [CameraMode::Chase, CameraMode::High, CameraMode::Bonnet, CameraMode::Orbit];

pub(super) fn film(
    rig: &mut CameraRig,
    info: &RaceInfo,
    car: &Telemetry,
    seconds: f64,
    controls: CameraControls,
) -> Camera {
    rig.film(&info.track, &info.entrants[0].model, car, seconds, controls, 0.0)
}

/// The camera and the car at each of `times`.
pub(super) fn footage(
    race: &Recording,
    mode: CameraMode,
    times: impl Iterator<Item = f64>,
) -> Vec<(f64, Camera, Telemetry)> {
    let mut rig = CameraRig::new(mode);
    let shoot = |seconds| {
        let car = race.at(seconds)[0];
        (seconds, film(&mut rig, &race.info, &car, seconds, CameraControls::default()), car)
    };
    times.take_while(|&seconds| seconds < race.seconds()).map(shoot).collect()
}

pub(super) fn steadily(rate: u32) -> impl Iterator<Item = f64> {
    (0..).map(move |frame| f64::from(frame) / f64::from(rate))
}

/// A car on the start line, and the race that it is in.
fn on_the_line() -> (std::sync::Arc<RaceInfo>, Telemetry) {
    let race = ai_race("orchard", "gt", 1);
    let mut car = race.frame(0.0).cars[0];
    (car.position, car.distance) = (race.info().track.road().sections()[0].centre + Vec3::Y * 0.4, 0.0);
    (race.info().clone(), car)
}

#[test]
fn every_frame_rate_gives_the_same_view() {
    let race = Recording::of("test", "rally", 1, 16);
    for mode in FOLLOWING {
        let [slow, normal, fast, fastest] = RATES.map(|rate| {
            footage(&race, mode, steadily(rate)).into_iter().step_by(rate as usize / 6).collect::<Vec<_>>()
        });
        for other in [slow, normal, fast] {
            for ((seconds, camera, _), (_, reference, _)) in other.iter().zip(&fastest) {
                let apart = camera.position.distance(reference.position);
                let turned = camera.forward().distance(reference.forward()).to_degrees();
                assert!(apart < 0.03 && turned < 0.25, "{mode:?} at {seconds}: {apart} m, {turned}°");
                assert!((camera.fov_y - reference.fov_y).abs() < 1e-3);
            }
        }
    }
}

/// How many pixels of a 720-line picture the car strays from a straight line between the frames before
/// and after, at worst.
fn jitter(footage: &[(f64, Camera, Telemetry)]) -> f32 {
    let pixel = |(_, camera, car): &(f64, Camera, Telemetry)| {
        camera.project(car.position, ASPECT).unwrap() * Vec2::new(1280.0, 720.0)
    };
    let stray = |frames: &[(f64, Camera, Telemetry)]| {
        let share = (frames[1].0 - frames[0].0) / (frames[2].0 - frames[0].0);
        pixel(&frames[0]).lerp(pixel(&frames[2]), share as f32).distance(pixel(&frames[1]))
    };
    footage.windows(3).map(stray).fold(0.0, f32::max)
}

#[test]
fn the_car_holds_still_in_the_picture_even_when_frames_come_unevenly() {
    let race = Recording::of("test", "gt", 1, 16);
    for rate in RATES {
        let mut random = fastrand::Rng::with_seed(rate.into());
        let uneven = steadily(rate).map(|seconds| seconds + random.f64() * 0.7 / f64::from(rate));
        let mut shots = footage(&race, CameraMode::Chase, uneven);
        let allowed = if rate == 30 { 1.0 } else { 0.4 };
        assert!(jitter(&shots) < allowed, "{} px at {rate}", jitter(&shots));

        let late = shots.len() - 9;
        shots[late].1 = shots[late - 1].1;
        assert!(jitter(&shots) > allowed, "the check misses a camera that is a frame late");
    }
}

pub(super) fn is_enclosed(source: &str) -> bool {
    TrackSpec::parse(source).unwrap().is_enclosed
}

#[test]
fn no_camera_enters_the_ground_or_a_barrier() {
    for id in built_in_tracks().iter().filter(|track| is_enclosed(track.source)).map(|track| track.id) {
        let race = ai_race(id, "formula", 1);
        let (info, mut car) = (race.info(), race.frame(0.0).cars[0]);
        for (turn, section) in (0..).zip(info.track.road().sections().iter().step_by(3)) {
            let foot = section.sides[turn % 2].barrier.foot;
            car.position = foot.move_towards(section.centre, 2.4) + Vec3::Y * 0.3;
            (car.distance, car.rotation) = (section.distance, Quat::from_rotation_y(turn as f32));
            for mode in [CameraMode::Chase, CameraMode::High, CameraMode::Orbit] {
                let camera =
                    film(&mut CameraRig::new(mode), info, &car, turn as f64, CameraControls::default());
                let spot = info.track.world().spot(camera.position, car.distance);
                let place = format!("{mode:?} on {id} at {} m", section.distance);
                assert!(spot.inside_barrier > Camera::NEAR, "{place}: {}", spot.inside_barrier);
                assert!(camera.position.y > spot.ground.y + 0.5, "{place}");
                let seen = camera.project(car.position, ASPECT).unwrap();
                assert!(seen.abs_diff_eq(Vec2::splat(0.5), 0.3), "{place}: {seen}");
            }
        }
    }
}

#[test]
fn the_chase_camera_shows_the_side_of_a_slide_and_stays_behind_a_reversing_car() {
    let (info, mut car) = on_the_line();
    let forward = car.rotation * Vec3::NEG_Z;
    let mut off_the_tail = |velocity: Vec3| {
        car.velocity = velocity;
        let camera =
            film(&mut CameraRig::new(CameraMode::Chase), &info, &car, 0.0, CameraControls::default());
        camera.forward().with_y(0.0).angle_between(forward.with_y(0.0)).to_degrees()
    };
    let sliding = off_the_tail(Quat::from_rotation_y(30_f32.to_radians()) * forward * 25.0);
    assert!((15.0..30.0).contains(&sliding), "{sliding}°");
    assert!(off_the_tail(forward * -12.0) < 1.0);
}

#[test]
fn the_chase_camera_looks_into_corners_and_widens_with_speed() {
    let race = Recording::of("test", "gt", 1, 16);
    let shots = footage(&race, CameraMode::Chase, steadily(60));
    let bend = |car: &Telemetry| {
        race.info.track.road().sections()[race.info.track.road().section_index(car.distance)].curvature
    };
    let outside: Vec<f32> = shots
        .iter()
        .filter(|(_, _, car)| bend(car).abs() > 0.015 && car.speed() > 10.0)
        .map(|(_, camera, car)| (0.5 - camera.project(car.position, ASPECT).unwrap().x) * bend(car).signum())
        .collect();
    let mean = outside.iter().sum::<f32>() / outside.len() as f32;
    assert!((0.015..0.08).contains(&mean), "{mean} of the picture's width");
    assert!(shots[shots.len() - 1].1.fov_y > shots[0].1.fov_y + 0.02);
}

#[test]
fn shake_can_be_turned_off() {
    let (info, mut car) = on_the_line();
    car.velocity = car.rotation * Vec3::NEG_Z * 30.0;
    car.wheels.iter_mut().for_each(|wheel| wheel.surface = Surface::Kerb);
    let tremor = |shake| {
        let mut rig = CameraRig::new(CameraMode::Chase);
        let controls = CameraControls { shake, ..CameraControls::default() };
        let views: Vec<_> = steadily(60)
            .take(30)
            .map(|seconds| film(&mut rig, &info, &car, seconds, controls).forward())
            .collect();
        views.iter().map(|view| view.distance(views[0])).fold(0.0, f32::max)
    };
    assert!(tremor(true) > 2e-3 && tremor(false) < 1e-5);
}

#[test]
fn a_driver_looks_into_corners_and_stays_in_the_seat() {
    let race = Recording::of("test", "gt", 1, 16);
    let (spec, eye) = (&race.info.entrants[0].model, crate::car::drivers_eye(&race.info.entrants[0].model));
    for shake in [false, true] {
        let (mut rig, mut furthest, mut into_corners) =
            (CameraRig::new(CameraMode::Cockpit), 0.0_f32, 0.0_f32);
        for seconds in steadily(60).take_while(|seconds| *seconds < race.seconds()) {
            let car = race.at(seconds)[0];
            let camera =
                film(&mut rig, &race.info, &car, seconds, CameraControls { shake, ..Default::default() });
            let head = crate::car::body_transform(spec, &car).inverse().transform_point3(camera.position);
            furthest = furthest.max(head.distance(eye));
            into_corners += (car.rotation.inverse() * camera.forward()).x * car.wheels[0].steer_angle;
        }
        match shake {
            true => {
                assert!((0.01..0.04).contains(&furthest) && into_corners > 0.5, "{furthest} {into_corners}")
            }
            false => assert!(furthest < 1e-3 && into_corners.abs() < 1e-2, "{furthest} {into_corners}"),
        }
    }
}

#[test]
fn looking_back_faces_the_other_way_and_a_reset_cuts() {
    let (info, mut car) = on_the_line();
    for mode in [CameraMode::Chase, CameraMode::Bonnet, CameraMode::Cockpit, CameraMode::High] {
        let mut rig = CameraRig::new(mode);
        let back = film(&mut rig, &info, &car, 0.0, CameraControls { look_back: true, ..Default::default() });
        assert!(back.forward().dot(car.rotation * Vec3::Z) > 0.9);

        car.rotation *= Quat::from_rotation_y(std::f32::consts::PI);
        car.just_reset = true;
        let after = film(&mut rig, &info, &car, 0.01, CameraControls::default());
        assert!(after.forward().dot(car.rotation * Vec3::NEG_Z) > 0.9);
        car.just_reset = false;
    }
}

#[test]
fn television_keeps_the_car_in_view_and_holds_each_shot() {
    let race = Recording::of("summit", "rally", 1, 45);
    let shots = footage(&race, CameraMode::Tv, steadily(TICK_RATE));
    for (_, camera, car) in &shots {
        assert!(camera.project(car.position, ASPECT).unwrap().abs_diff_eq(Vec2::splat(0.5), 0.2));
    }
    let lengths: Vec<usize> = shots.chunk_by(|a, b| a.1.position == b.1.position).map(<[_]>::len).collect();
    assert!(lengths.len() > 4, "{lengths:?}");
    assert!(lengths[..lengths.len() - 1].iter().all(|&frames| frames > TICK_RATE as usize), "{lengths:?}");
}

#[test]
fn the_free_camera_flies_alike_at_any_frame_rate_and_stays_above_ground() {
    let (info, car) = on_the_line();
    let flown = RATES.map(|rate| {
        let mut rig = CameraRig::new(CameraMode::Free);
        let mut fly = |movement, dt| {
            let controls = CameraControls { movement, ..CameraControls::default() };
            rig.film(&info.track, &info.entrants[0].model, &car, 0.0, controls, dt).position
        };
        let start = fly(Vec3::ZERO, 0.0);
        let end = (0..2 * rate).fold(start, |_, _| fly(Vec3::new(0.0, -1.0, 1.0), 1.0 / rate as f32));
        assert!(end.y > info.track.world().spot(end, 20.0).ground.y + Camera::NEAR);
        end.distance(start)
    });
    assert!(flown.iter().all(|metres| *metres > 15.0 && (metres - flown[3]).abs() < 0.1), "{flown:?}");
}

#[test]
fn the_free_camera_stops_at_a_building() {
    let (info, car) = on_the_line();
    let mut rig = CameraRig::new(CameraMode::Free);
    let mut fly = |track: &hairpin_sim::Track, movement| {
        let controls = CameraControls { movement, ..CameraControls::default() };
        rig.film(track, &info.entrants[0].model, &car, 0.0, controls, 1.0 / 60.0)
    };
    let start = fly(&info.track, Vec3::ZERO);
    let ahead = start.forward().with_y(0.0).normalize();
    // Offices are 20 m deep, so their wall is 10 m ahead.
    let (middle, heading) = (start.position + ahead * 20.0, ahead.x.atan2(-ahead.z).to_degrees());
    let offices = format!("{{ kind = 'offices', x = {}, z = {}, heading = {heading} }}", middle.x, middle.z);
    let source =
        hairpin_sim::TEST_TRACK.source.replace("format = 1", &format!("format = 2\nscenery = [{offices}]"));
    let spec = hairpin_sim::TrackSpec::parse(&source).unwrap();
    let track = hairpin_sim::Track::build(&spec, hairpin_sim::Direction::Forward).unwrap();
    let end = (0..120).fold(start, |_, _| fly(&track, Vec3::Z));
    assert!((9.0..9.5).contains(&(end.position - start.position).dot(ahead)));
}

#[test]
fn a_wider_screen_sees_more_to_the_sides_and_no_less_above() {
    let race = ai_race("test", "gt", 1);
    let (frame, followed) = (race.frame(0.0), hairpin_sim::CarId(0));
    let camera = CameraRig::new(CameraMode::Chase).update(
        race.info(),
        &frame,
        followed,
        CameraControls::default(),
        0.0,
    );
    let aside = camera.position + (camera.forward() + camera.right() * 1.5 + camera.up() * 0.3) * 20.0;
    let [usual, wide] = [ASPECT, 5120.0 / 1440.0].map(|aspect| camera.project(aside, aspect).unwrap());
    assert!(usual.x > 1.0 && wide.x < 1.0 && usual.y == wide.y, "{usual} and {wide}");
}

#[test]
fn a_steady_camera_neither_zooms_nor_shakes_nor_cuts() {
    let race = Recording::of("test", "rally", 1, 16);
    let cameras = |mode, is_steady, shake| {
        let mut rig = CameraRig::new(mode);
        rig.set_steady(is_steady);
        let controls = CameraControls { shake, ..CameraControls::default() };
        let times = steadily(30).take_while(|&seconds| seconds < race.seconds());
        Vec::from_iter(
            times.map(|seconds| film(&mut rig, &race.info, &race.at(seconds)[0], seconds, controls)),
        )
    };
    let zooms = |all: &[Camera]| all.iter().any(|camera| (camera.fov_y - all[0].fov_y).abs() > 1e-3);
    let cuts = |all: &[Camera]| all.windows(2).any(|pair| pair[0].position.distance(pair[1].position) > 5.0);
    let shakes = |mode, is_steady| {
        let [with, without] = [true, false].map(|shake| cameras(mode, is_steady, shake));
        with.iter().zip(without).any(|(with, without)| with.rotation != without.rotation)
    };
    for mode in [CameraMode::Chase, CameraMode::High, CameraMode::Bonnet, CameraMode::Cockpit, CameraMode::Tv]
    {
        let (usual, steady) = (cameras(mode, false, true), cameras(mode, true, true));
        assert!(!zooms(&steady) && !cuts(&steady) && !shakes(mode, true), "{mode:?}");
        assert_eq!(zooms(&usual), mode != CameraMode::Cockpit, "{mode:?}");
        assert!(if mode == CameraMode::Tv { cuts(&usual) } else { shakes(mode, false) }, "{mode:?}");
    }
}
