use glam::{Quat, Vec3Swizzles, vec3};
use hairpin_sim::{AiLevel, Device, Driver, TICK_RATE, TrackSpec};

use super::*;
use crate::{Colour, Paintwork};

const OVAL: &str =
    "points = [{ x = 0, z = 0 }, { x = 120, z = 0, radius = 40 }, { x = 120, z = 110, radius = 40 },
    { x = -120, z = 110, radius = 40 }, { x = -120, z = 0, radius = 40 }]";
const STRAIGHT: &str = "kind = 'sprint'\npoints = [{ x = 0, z = 0 }, { x = 400, z = 0 }, { x = 800, z = 0 }]";

fn spec(keys: &str) -> TrackSpec {
    TrackSpec::parse(&format!("format = 2\nname = 'Draft'\nlandscape = 'desert'\nhills = 0\n{keys}")).unwrap()
}

fn race_on(track: Option<Track>) -> Arc<RaceInfo> {
    TestDrive::prepare(Arc::new(track.unwrap()), &Profile { car: "gt".into(), ..Profile::default() }).unwrap()
}

fn race(keys: &str) -> Arc<RaceInfo> {
    race_on(Track::draft(&spec(keys)).0)
}

fn drive_from(keys: &str, place: Vec3) -> TestDrive {
    let mut drive = TestDrive::new(race(keys));
    drive.drive_from(place);
    drive
}

impl TestDrive {
    fn at(&self) -> DriverPose {
        self.pose().unwrap()
    }

    fn flat_out(&mut self, seconds: u32) {
        (0..seconds * TICK_RATE)
            .for_each(|_| self.advance(TICK_SECONDS, Input::from_axes(0.0, 1.0, 0.0), Aids::STANDARD));
    }

    /// The AI drives until it is so.
    fn ai_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let mut driver = Driver::new(&self.info().race, Self::CAR, 0, AiLevel::Hard, 1, Device::Pad);
        self.advance(0.0, Input::from_axes(0.0, 1.0, 0.0), Aids::STANDARD);
        for _ in 0..120 * TICK_RATE {
            if is_so(self) {
                return;
            }
            let input = driver.drive(&self.info().race, self.race.state.shared(), self.race.state.objects());
            self.advance(TICK_SECONDS, input, Aids::STANDARD);
        }
        panic!("it is still at {:?}", self.at());
    }
}

#[test]
fn a_car_sets_off_at_once_along_the_road_or_towards_it() {
    let arena = format!("kind = 'arena'\n{OVAL}");
    let blocked = format!("{STRAIGHT}\nscenery = [{{ kind = 'barn', x = 300, z = 80 }}]");
    let cases = [
        (OVAL, vec3(30.0, 0.0, 118.0), vec3(30.0, 0.0, 110.0), Vec3::NEG_X),
        (STRAIGHT, vec3(500.0, 0.0, -4.0), vec3(500.0, 0.0, 0.0), Vec3::X),
        (STRAIGHT, vec3(300.0, 0.0, 80.0), vec3(300.0, 0.0, 80.0), Vec3::NEG_Z),
        (STRAIGHT, vec3(300.0, 0.0, 5000.0), vec3(300.0, 0.0, 150.0), Vec3::NEG_Z),
        (&blocked, vec3(300.0, 0.0, 80.0), vec3(300.0, 0.0, 68.0), Vec3::NEG_Z),
        (&arena, vec3(-70.0, 0.0, 55.0), vec3(-70.0, 0.0, 55.0), Vec3::X),
    ];
    for (keys, place, expected, way) in cases {
        let mut drive = drive_from(keys, place);
        let start = drive.at();
        assert!(start.position.xz().distance(expected.xz()) < 7.0, "{place}: {start:?}");
        drive.flat_out(2);
        assert!((drive.at().position - start.position).dot(way) > 4.0, "{place}: {:?}", drive.at());
        assert!(!drive.is_timed());
        drive.restart();
        assert_eq!(drive.at(), start);
    }
}

#[test]
fn a_car_keeps_its_pose_and_speed_as_the_track_changes_and_rises_with_the_road() {
    let mut drive = drive_from(STRAIGHT, vec3(200.0, 0.0, 0.0));
    drive.flat_out(4);
    let before = drive.at();
    drive.change_track(race(&STRAIGHT.replace("x = 800, z = 0", "x = 900, z = 0")), true);
    drive.step(Input::default(), Aids::STANDARD);
    assert!(drive.at().position.distance(before.position + before.velocity * TICK_SECONDS) < 0.01);
    assert!(before.velocity.x > 15.0 && drive.at().velocity.distance(before.velocity) < 0.3);

    drive.change_track(race(&STRAIGHT.replace("x = 400,", "x = 400, height = 5,")), true);
    drive.flat_out(2);
    assert!(
        drive.at().velocity.x > before.velocity.x && (5.0..6.0).contains(&drive.at().position.y),
        "{:?}",
        drive.at()
    );
    let prints = drive.marks().prints();
    assert!(
        prints.len() > 30 && prints.iter().all(|print| (print.wheels[0].y - 5.0).abs() < 0.1),
        "{prints:?}"
    );
}

#[test]
fn only_a_whole_lap_of_one_shape_is_the_best() {
    let (mut drafter, cone) = (hairpin_sim::Drafter::default(), "props = [{ kind = 'cone', x = 0, z = 60 }]");
    let mut drive = TestDrive::new(race_on(drafter.draft(&spec(OVAL)).0));
    drive.drive_from(vec3(-60.0, 0.0, 110.0));
    drive.ai_until(TestDrive::is_timed);
    assert!(drive.at().position.x.abs() < 2.0, "the clock starts at the line");
    drive.ai_until(|drive| drive.last_lap.is_some());
    let (time, car) = drive.best_lap().cloned().unwrap();
    assert!((15.0..45.0).contains(&time.seconds()) && car.id() == "gt");

    drive.change_track(race_on(drafter.draft(&spec(OVAL)).0), false);
    assert!(drive.best_lap().is_some());
    drive.ai_until(|drive| drive.progress().lap_time.seconds() > 3.0);
    drive.change_track(race_on(drafter.draft(&spec(&format!("{OVAL}\n{cone}"))).0), true);
    drive.ai_until(|drive| drive.progress().lap == 3);
    assert!(drive.best_lap().is_none() && drive.is_timed());
    drive.ai_until(|drive| drive.progress().lap == 4);
    assert_eq!(drive.best_lap().map(|best| best.0), drive.last_lap);
}

#[test]
fn a_sprint_is_timed_from_its_grid_and_from_nowhere_else() {
    let mut drive = drive_from(STRAIGHT, vec3(600.0, 0.0, 0.0));
    drive.ai_until(|drive| drive.progress().finished);
    assert!(drive.best_lap().is_none() && !drive.is_timed());
    drive.drive_from(vec3(10.0, 0.0, 0.0));
    drive.advance(5.0, Input::default(), Aids::STANDARD);
    assert!(drive.is_timed() && drive.progress().lap_time == Millis(0) && drive.at().position.x < 0.0);
    drive.ai_until(|drive| drive.progress().finished);
    assert!(drive.best_lap().is_some_and(|(time, _)| (14.0..30.0).contains(&time.seconds())));
}

#[test]
fn a_builder_who_misses_a_gate_is_left_to_drive_on() {
    let gated =
        "kind = 'sprint'\npoints = [{ x = 0, z = 0 }, { x = 400, z = 0, gate = true }, { x = 800, z = 0 }]";
    let mut drive = drive_from(gated, vec3(380.0, 0.0, 0.0));
    // The road moves aside, so straight on is wide of the gate.
    let aside = race(&gated.replace("z = 0", "z = 45"));
    drive.change_track(aside, true);
    drive.flat_out(8);
    assert!(drive.at().position.x > 430.0 && drive.at().position.z < 10.0, "{:?}", drive.at());
}

#[test]
fn a_car_lands_where_its_flight_is_shown_to_end() {
    let stage = |middle: &str, more: &str| {
        format!(
            "kind = 'sprint'\npoints = [{{ x = 0, z = 0 }}, {{ x = 330, z = 0{middle} }}, {{ x = 800, z = 0 }}]\n{more}"
        )
    };
    for keys in [
        stage(", jump = 3", ""),
        stage(", gap = 20", ""),
        stage("", "ramps = [{ x = 200, z = 0, heading = 90, width = 14, length = 20, height = 1 }]"),
    ] {
        let mut drive = drive_from(&keys, Vec3::ZERO);
        let [flight] = &drive.info().race.flights(0, &spec(&keys).features.ramps)[..] else {
            panic!("{keys}")
        };
        let (from, to) = (flight.path[0], flight.path[flight.path.len() - 1]);
        let is_flying =
            |drive: &TestDrive| drive.race.telemetry()[0].wheels.iter().all(|wheel| wheel.contact.is_none());
        drive.ai_until(|drive| is_flying(drive) && drive.at().position.x > from.x + 10.0);
        drive.ai_until(|drive| !is_flying(drive));
        let landed = drive.at().position.x;
        assert!(
            flight.lands_on_road && (landed - to.x).abs() < 0.25 * (to.x - from.x),
            "{keys}: {landed}, {from} to {to}"
        );
    }
    let off_the_side = stage("", "ramps = [{ x = 200, z = 0, heading = 30, height = 3 }]");
    assert!(!race(&off_the_side).race.flights(0, &spec(&off_the_side).features.ramps)[0].lands_on_road);
    assert_eq!(race(STRAIGHT).race.flights(0, &[]), []);
}

#[test]
fn friends_are_drawn_between_drives_unless_their_pose_is_impossible() {
    let mut drive = TestDrive::new(race(OVAL));
    let pose = DriverPose { position: vec3(5.0, 0.5, 0.0), ..DriverPose::default() };
    let wrong = [
        DriverPose { position: Vec3::NAN, ..pose },
        DriverPose { position: Vec3::splat(1e30), ..pose },
        DriverPose { rotation: Quat::from_array([0.0; 4]), ..pose },
        DriverPose { velocity: Vec3::INFINITY, ..pose },
        DriverPose { steer: f32::NAN, ..pose },
    ];
    let poses = [Some(pose), None].into_iter().chain(wrong.map(Some));
    let frame = drive.frame(poses.map(|pose| Friend {
        paintwork: Paintwork { colour: Colour::PALETTE[2], ..Paintwork::default() },
        car: "no such car",
        pose,
    }));
    let drawn = Vec::from_iter(
        (0..9).filter_map(|id| frame.car(CarId(id))).map(|(who, car)| (who.colour, car.position)),
    );
    assert_eq!(drawn, [(Colour::PALETTE[2], pose.position)]);
}
