//! Tracks full of faults, as a child draws them: none may panic or hang the scene, the cameras or the physics.

use std::fmt::Write;
use std::sync::Arc;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_room::{Profile, TestDrive};
use hairpin_sim::{Aids, Input, LandGrid, Landscape, Track, TrackSpec};

use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::squares::{Job, Layer, Source};
use crate::tests::meshes_of;

/// `SCRIBBLES` in the environment gives others, written the same way.
const SEEDS: &str = "0..24";

fn points(rng: &mut Rng, count: usize, is_open: bool) -> String {
    let (mut text, mut place, mut heading) = (String::new(), Vec2::ZERO, 0f32);
    let (stride, wildness) = (rng.choice([12.0, 60.0, 300.0]).unwrap(), rng.f32());
    for _ in 0..count {
        // A long one goes to and fro over one patch.
        if count > 24 && place.length() > 80.0 {
            heading = (-place).to_angle() + rng.f32() - 0.5;
        }
        heading += (rng.f32() - 0.5) * rng.choice([0.0, 2.0, 6.3]).unwrap();
        place += Vec2::from_angle(heading) * (0.5 + stride * rng.f32());
        write!(text, "{{ x = {:.1}, z = {:.1}", place.x, place.y).unwrap();
        let keys = [
            format!("height = {}", rng.i32(-40..90)),
            format!("width = {}", rng.i32(6..=30)),
            format!("banking = {}", rng.i32(0..=20)),
            format!("radius = {}", rng.i32(10..200)),
            rng.choice(["jump = 3", "surface = 'gravel'"]).unwrap().to_owned(),
            rng.choice(["tunnel = true", "raised = true", "boost = true", "barrier = 'auto'"])
                .unwrap()
                .to_owned(),
            rng.choice(["gap = 20", "loop = 26", "wall_ride = 60"]).unwrap().to_owned(),
        ];
        for key in keys.iter().take(if is_open { 7 } else { 5 }).filter(|_| rng.f32() < 0.4 * wildness) {
            write!(text, ", {key}").unwrap();
        }
        text.push_str(" },\n");
    }
    format!("[{text}]")
}

fn scribble(rng: &mut Rng) -> String {
    let (is_open, count) =
        (rng.u8(..6) > 0, if rng.u8(..5) > 0 { rng.usize(3..24) } else { rng.usize(25..120) });
    let landscape = rng.choice(Vec::from_iter(Landscape::all())).unwrap().id();
    let mut text =
        format!("name = 'Scribble'\nlandscape = '{landscape}'\npoints = {}\n", points(rng, count, is_open));
    if !is_open {
        return text + "format = 1";
    }
    let (kind, [x, z]) =
        (rng.choice(["circuit", "sprint", "arena"]).unwrap(), [0; 2].map(|_| rng.i32(-30..60)));
    write!(text, "format = 2\nkind = '{kind}'\nramps = [{{ x = {x}, z = {z}, height = 6 }}]\n").unwrap();
    writeln!(text, "land = [{{ x = {z}, z = {x}, radius = 30, rise = {} }}]", rng.i32(-200..200)).unwrap();
    writeln!(text, "props = [{{ kind = 'cone', x = {x}, z = {x}, to_x = 70, count = 5 }}]").unwrap();
    if rng.bool() {
        write!(text, "paths = [{{ points = {} }}]", points(rng, 4, true)).unwrap();
    }
    text
}

fn draw(track: &Arc<Track>, places: &[Vec3]) {
    let source = Source::new(track);
    let square = LandGrid::square_at(places[0].xz()).into();
    let of_square = Layer::OF_A_SQUARE.map(|layer| Job { square, layer });
    for job in of_square.into_iter().chain([Layer::Lines, Layer::Markers].map(Job::whole)) {
        for mesh in meshes_of(&source.make(job, false)) {
            assert!(mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len()), "{job:?}");
            assert!(mesh.vertices.iter().all(|vertex| vertex.position.is_finite()), "{job:?}");
        }
    }
}

fn drive(drive: &mut TestDrive, places: &[Vec3], rng: &mut Rng) {
    for &place in places {
        let mut rig =
            CameraRig::new(rng.choice([CameraMode::Chase, CameraMode::Bonnet, CameraMode::High]).unwrap());
        for turn in 0..20 {
            // It begins where it was on the last track.
            if turn == 3 {
                drive.drive_from(place);
            }
            drive.advance(0.2, Input::from_axes(rng.f32() - 0.5, 1.0, 0.0), Aids::STANDARD);
            let frame = drive.frame(std::iter::empty());
            let camera = rig.update(drive.info(), &frame, TestDrive::CAR, CameraControls::default(), 0.2);
            assert!(
                camera.position.is_finite() && camera.rotation.is_finite(),
                "{camera:?} on {:?}",
                frame.cars[0]
            );
        }
        assert!(drive.pose().is_some_and(|pose| pose.checked().is_some()));
    }
}

#[test]
fn any_scribble_can_be_drawn_and_driven() {
    let seeds = std::env::var("SCRIBBLES").unwrap_or(SEEDS.into());
    let [first, end] =
        <[&str; 2]>::from(seeds.split_once("..").unwrap()).map(|seed| seed.parse::<u64>().unwrap());
    let (mut test_drive, mut faulty) = (None::<TestDrive>, 0);
    for seed in first..end {
        let mut rng = Rng::with_seed(seed);
        let text = scribble(&mut rng);
        println!("seed {seed}:\n{text}");
        let spec = TrackSpec::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let (Some(track), faults) = Track::draft(&spec) else { continue };
        let (track, anywhere) = (Arc::new(track), Vec3::new(rng.f32(), 0.0, rng.f32()) * 400.0 - 200.0);
        let places = Vec::from_iter(rng.choose_multiple(faults.iter().map(|fault| fault.place), 2));
        let places = [places, vec![anywhere]].concat();
        faulty += u64::from(!faults.is_empty());
        draw(&track, &places);
        let info = TestDrive::prepare(track.clone(), &Profile::default()).unwrap();
        let flights = info.race.flights(0, &spec.features.ramps);
        assert!(flights.iter().flat_map(|flight| &flight.path).all(|point| point.is_finite()));
        assert!(info.race.racing_line(0).speeds().iter().all(|speed| speed.is_finite()));
        let test_drive = test_drive.get_or_insert_with(|| TestDrive::new(info.clone()));
        track.world().changes_since(test_drive.info().track.world());
        test_drive.change_track(info, true);
        drive(test_drive, &places, &mut rng);
    }
    assert!(faulty >= (end - first) / 3, "only {faulty} had faults");
}
