//! The cameras on open ground.

use std::sync::LazyLock;

use glam::{Mat3, Quat, Vec2, Vec3, Vec3Swizzles};
use hairpin_fixtures::{Recording, ai_race_on};
use hairpin_render::Camera;
use hairpin_room::RaceInfo;
use hairpin_sim::{Blockers, Direction, Feature, TICK_RATE, Telemetry, Track, TrackSpec, built_in_tracks};

use super::tests::{ASPECT, film, footage, is_enclosed, steadily};
use super::{CameraControls, CameraMode, CameraRig};

const PARK: &str = "format = 2\nname = 'Park'\nlandscape = 'forest'\nkind = 'sprint'\nhills = 2\npoints = [
    { x = 0, z = 0 }, { x = 100, z = 0, boost = true }, { x = 270, z = 0, loop = 26 },
    { x = 520, z = 0, radius = 70, wall_ride = 70 }, { x = 520, z = 260, gap = 20 },
    { x = 520, z = 400, radius = 40, tunnel = true }, { x = 400, z = 400 }, { x = 330, z = 400 }]";
const YARD: &str = "format = 2\nname = 'Yard'\nlandscape = 'meadow'\nkind = 'arena'\npoints = [
    { x = 60, z = -45, radius = 22 }, { x = 60, z = 45, radius = 22 }, { x = -60, z = 45, radius = 22 },
    { x = -60, z = -45, radius = 22 }]\nramps = [{ x = 0, z = 0, heading = 90, height = 4, width = 10 }]";

static RUN: LazyLock<Recording> = LazyLock::new(|| Recording::new(ai_race_on(PARK, "gt", 1), 40));

fn feature(info: &RaceInfo, car: &Telemetry) -> Option<Feature> {
    info.track.road().sections()[info.track.road().section_index(car.distance)].feature
}

/// Nothing is between the camera and the car, and nothing cuts into the picture.
fn assert_clear(track: &Track, camera: &Camera, car: &Telemetry, what: &str) {
    let world = track.world();
    let roof = car.position + car.rotation * Vec3::Y * 0.55;
    let hit = world.cast(roof, camera.position, Blockers::Broad);
    assert!(hit.is_none(), "{what} at {}: {hit:?}", car.position);
    for way in [camera.right(), -camera.right(), camera.up(), -camera.up(), camera.forward()] {
        let hit = world.cast(camera.position, camera.position + way * Camera::NEAR, Blockers::All);
        assert!(hit.is_none(), "{what} at {}: {hit:?}", car.position);
    }
    assert!(
        camera.position.y > world.terrain().ground(camera.position.xz()).0.y + 0.2,
        "{what} at {}",
        car.position
    );
    let seen = camera.project(car.position, ASPECT).unwrap();
    assert!(seen.abs_diff_eq(Vec2::splat(0.5), 0.42), "{what} at {}: {seen}", car.position);
}

#[test]
fn following_cameras_go_round_a_loop_along_a_wall_over_a_gap_and_through_a_tunnel_without_a_jolt() {
    let mut jolts = Vec::new();
    for mode in [CameraMode::Chase, CameraMode::High, CameraMode::Orbit, CameraMode::Bonnet] {
        let shots = footage(&RUN, mode, steadily(TICK_RATE));
        for wanted in [Feature::Loop, Feature::WallRide, Feature::Gap, Feature::Tunnel] {
            assert!(shots.iter().any(|(.., car)| feature(&RUN.info, car) == Some(wanted)), "{wanted:?}");
        }
        assert!(shots.iter().any(|(_, camera, _)| camera.up().y < -0.9), "{mode:?} never goes over the top");
        for (seconds, camera, car) in shots.iter().filter(|_| mode != CameraMode::Bonnet) {
            assert_clear(&RUN.info.track, camera, car, &format!("{mode:?} at {seconds} s"));
        }
        // An orbit is pushed about by a tunnel's walls.
        for shots in shots.windows(3).filter(|_| mode != CameraMode::Orbit) {
            let turn = |from: usize| {
                let turn = shots[from + 1].1.rotation * shots[from].1.rotation.inverse();
                // A quaternion and its negative are the same turn.
                (turn * turn.w.signum()).to_scaled_axis()
            };
            let degrees = turn(0).distance(turn(1)).to_degrees();
            jolts.extend((degrees >= 1.5).then_some((mode, shots[0].0, degrees)));
        }
        let (_, last, _) = shots[shots.len() - 1];
        assert!(last.right().y.abs() < 0.05, "{mode:?} is left leaning");
    }
    assert_eq!(jolts, []);
}

#[test]
fn the_chase_camera_holds_its_course_while_a_car_tumbles_through_the_air() {
    let (mut car, mut rig) = (RUN.at(0.0)[0], CameraRig::new(CameraMode::Chase));
    let start = car.position + Vec3::Y * 60.0;
    car.velocity = Vec3::X * 30.0;
    car.wheels.iter_mut().for_each(|wheel| wheel.contact = None);
    let level = car.rotation;
    for seconds in steadily(60).take(120) {
        car.position = start + car.velocity * seconds as f32;
        car.rotation = Quat::from_scaled_axis(Vec3::new(1.0, 2.0, 3.0) * seconds as f32) * level;
        let camera = film(&mut rig, &RUN.info, &car, seconds, CameraControls::default());
        assert!(camera.forward().x > 0.99 && camera.up().y > 0.99, "at {seconds} s");
    }
}

#[test]
fn no_camera_is_in_a_hill_a_wall_or_a_ramp_wherever_the_car_stands() {
    let yard = ai_race_on(YARD, "gt", 1);
    let mut random = fastrand::Rng::with_seed(1);
    for (info, middle, half) in [(&RUN.info, Vec2::new(200.0, 60.0), 55.0), (yard.info(), Vec2::ZERO, 42.0)] {
        let mut car = RUN.at(0.0)[0];
        for turn in 0..80 {
            // Half of them are close together, in the arena round its ramp.
            let place = middle
                + (Vec2::new(random.f32(), random.f32()) * 2.0 - 1.0)
                    * if turn % 2 == 0 { half } else { 9.0 };
            let ground = info.track.world().ground_under(Vec3::new(place.x, 500.0, place.y), Vec3::Y, 0.0);
            car.position = ground.point + ground.normal * 0.4;
            car.rotation =
                Quat::from_rotation_arc(Vec3::Y, ground.normal) * Quat::from_rotation_y(turn as f32);
            if super::boom::keep_off(info.track.world(), car.position + Vec3::Y * 0.5)
                != car.position + Vec3::Y * 0.5
            {
                continue;
            }
            for mode in [CameraMode::Chase, CameraMode::High, CameraMode::Orbit, CameraMode::Tv] {
                let camera =
                    film(&mut CameraRig::new(mode), info, &car, turn.into(), CameraControls::default());
                assert_clear(&info.track, &camera, &car, &format!("{mode:?} in {}", info.track.name()));
            }
        }
    }
}

#[test]
fn no_camera_is_in_anything_beside_a_built_in_road() {
    const PLACES: usize = 12;
    let (mut car, spec) = (RUN.at(0.0)[0], &RUN.info.entrants[0].model);
    for built_in in built_in_tracks().iter().filter(|track| !is_enclosed(track.source)) {
        let track = Track::build(&TrackSpec::parse(built_in.source).unwrap(), Direction::Forward).unwrap();
        let sections = track.road().sections();
        let places = sections.iter().step_by(sections.len() / PLACES).filter(|section| !section.is_stunt());
        // A car that is under water is being reset.
        let places = places.filter(|section| track.world().terrain().relief().depth(section.centre.y) < 0.0);
        for (turn, section) in (0..).zip(places) {
            let foot = section.sides[turn % 2].barrier.foot;
            let lying = Mat3::from_cols(section.right, section.up, section.right.cross(section.up));
            car.position = foot.move_towards(section.centre, 2.4) + section.up * 0.4;
            car.rotation = Quat::from_mat3(&lying) * Quat::from_rotation_y(turn as f32);
            car.distance = section.distance;
            for mode in [CameraMode::Chase, CameraMode::High, CameraMode::Orbit] {
                let camera = CameraRig::new(mode).film(
                    &track,
                    spec,
                    &car,
                    turn as f64,
                    CameraControls::default(),
                    0.0,
                );
                assert_clear(&track, &camera, &car, &format!("{mode:?} on {}", built_in.id));
            }
        }
    }
}

#[test]
fn television_sees_the_car_and_holds_its_shots_on_a_sprint_and_in_an_arena() {
    let mut circling = RUN.at(0.0)[0];
    let yard = ai_race_on(YARD, "gt", 1);
    let mut rig = CameraRig::new(CameraMode::Tv);
    let in_yard = steadily(TICK_RATE).take(1200).map(|seconds| {
        let out = Quat::from_rotation_y(0.5 * seconds as f32) * Vec3::X;
        (circling.position, circling.velocity) = (out * 38.0 + Vec3::Y * 0.4, Vec3::Y.cross(out) * 19.0);
        (seconds, film(&mut rig, yard.info(), &circling, seconds, CameraControls::default()), circling)
    });
    for (info, shots) in
        [(&RUN.info, footage(&RUN, CameraMode::Tv, steadily(TICK_RATE))), (yard.info(), in_yard.collect())]
    {
        let is_hidden = |(_, camera, car): &&(f64, Camera, Telemetry)| {
            info.track.world().cast(camera.position, car.position, Blockers::BroadAndLeaves).is_some()
        };
        let hidden = shots.iter().filter(is_hidden).count();
        assert!(hidden * 20 < shots.len(), "{}: hidden in {hidden} of {}", info.track.name(), shots.len());
        let lengths = Vec::from_iter(shots.chunk_by(|a, b| a.1.position == b.1.position).map(<[_]>::len));
        assert!(lengths.len() > 2 && shots.len() / lengths.len() > 2 * TICK_RATE as usize, "{lengths:?}");
    }
}

#[test]
fn the_free_camera_stays_under_a_tunnels_roof() {
    let shots = footage(&RUN, CameraMode::Chase, steadily(4));
    let inside =
        Vec::from_iter(shots.iter().filter(|(.., car)| feature(&RUN.info, car) == Some(Feature::Tunnel)));
    let (.., car) = inside[inside.len() / 2];
    let mut rig = CameraRig::new(CameraMode::Free);
    let controls = CameraControls { movement: Vec3::Y, ..CameraControls::default() };
    let mut fly = |_| rig.film(&RUN.info.track, &RUN.info.entrants[0].model, car, 0.0, controls, 1.0 / 30.0);
    let heights = Vec::from_iter((0..60).map(|frame| fly(frame).position.y));
    assert!((4.2..4.9).contains(&heights[59]), "{heights:?}");
}
