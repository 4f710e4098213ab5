//! How every car must feel with the standard aids. Add `--nocapture` to see the measurements.

use hairpin_content::built_in_cars;

use super::*;
use crate::input::Buttons;
use crate::math::plan;
use crate::time::{TICK_SECONDS, ticks};

const KMH: f32 = 1.0 / 3.6;

fn cars() -> Vec<CarSpec> {
    built_in_cars().iter().map(|car| CarSpec::parse(car.source).unwrap()).collect()
}

fn car(id: &str) -> CarSpec {
    CarSpec::parse(built_in_cars().iter().find(|car| car.id == id).unwrap().source).unwrap()
}

/// Asserts that the car `id` has the greatest `measure` of all, by at least `factor`.
#[track_caller]
fn assert_stands_out(id: &str, factor: f32, measure: impl Fn(&CarSpec) -> f32) {
    let (own, others): (Vec<_>, Vec<_>) =
        built_in_cars().iter().map(|one| (one.id, measure(&car(one.id)))).partition(|one| one.0 == id);
    println!("{own:.2?} against {others:.2?}");
    assert!(others.iter().all(|other| own[0].1 > factor * other.1), "{own:?} against {others:?}");
}

fn keys(steer: f32, throttle: f32, brake: f32) -> Input {
    Input::from_axes(steer, throttle, brake).with(Buttons::KEYS)
}

impl Rig<'_> {
    /// Degrees between where the car points and where it goes, + when it goes right of its nose.
    fn slide(&self) -> f32 {
        let motion = self.body.motion();
        libm::atan2f(motion.velocity.dot(motion.right()), motion.forward_speed()).to_degrees()
    }

    fn yaw_rate(&self) -> f32 {
        self.body.motion().yaw_rate()
    }

    /// Drives for `seconds`, and gives the widest slide while the car still moved.
    fn widest_slide(&mut self, seconds: f32, mut input: impl FnMut(&Self) -> Input) -> f32 {
        let mut widest = 0.0f32;
        for _ in 0..ticks(seconds) {
            self.step(input(self));
            if self.speed() < 8.0 {
                break;
            }
            widest = widest.max(self.slide().abs());
        }
        widest
    }
}

/// How a signal that goes from 0 to its last value gets there.
#[derive(Debug)]
struct Response {
    /// Seconds to 90%.
    rise: f32,
    /// Seconds until it stays within 5%.
    settling: f32,
    /// As a share of the last value.
    overshoot: f32,
    /// Separate trips above 103% and back below 101%.
    overshoots: usize,
}

impl Response {
    fn of(signal: &[f32]) -> Self {
        let shares: Vec<f32> = signal.iter().map(|value| value / signal[signal.len() - 1]).collect();
        let mut trips: Vec<bool> =
            shares.iter().filter(|share| !(1.01..1.03).contains(*share)).map(|&share| share > 1.02).collect();
        trips.dedup();
        let seconds = |tick: Option<usize>| tick.unwrap_or(0) as f32 * TICK_SECONDS;
        Self {
            rise: seconds(shares.iter().position(|&share| share > 0.9)),
            settling: seconds(shares.iter().rposition(|share| (share - 1.0).abs() > 0.05)),
            overshoot: shares.iter().fold(0.0, |most, share| (share - 1.0).max(most)),
            overshoots: trips.iter().filter(|&&above| above).count(),
        }
    }
}

#[test]
fn the_response_measure_sees_ringing() {
    let ringing: Vec<f32> =
        (0..240).map(|i| 1.0 - libm::expf(-0.03 * i as f32) * libm::cosf(0.2 * i as f32)).collect();
    assert!(Response::of(&ringing).overshoots >= 3);
}

#[test]
fn a_steering_step_settles_with_at_most_one_overshoot() {
    for car in &cars() {
        for (kmh, steer) in
            [100.0, 180.0].into_iter().flat_map(|kmh| [0.25, 0.5, 0.8].map(|steer| (kmh, steer)))
        {
            let mut rig = Rig::new(car, Pad::ASPHALT, kmh * KMH);
            // The turn of the nose and of the path, each as an acceleration, so that slowing does not count.
            let mut drive = |steer: f32| -> Vec<[f32; 2]> {
                let tick = |_| {
                    let before = plan(rig.body.velocity());
                    rig.cruise(steer, kmh * KMH);
                    [
                        rig.yaw_rate() * rig.speed(),
                        before.normalize().perp_dot(plan(rig.body.velocity())) / TICK_SECONDS,
                    ]
                };
                (0..ticks(3.0)).map(tick).collect()
            };
            drive(0.0);
            let (turning_in, letting_go) = (drive(steer), drive(0.0));
            for (name, steps, from) in
                [("in", &turning_in, [0.0; 2]), ("out", &letting_go, turning_in[turning_in.len() - 1])]
            {
                let [nose, path] = [0, 1]
                    .map(|i| Response::of(&steps.iter().map(|step| step[i] - from[i]).collect::<Vec<_>>()));
                let case =
                    format!("{} at {kmh} km/h, {steer} {name}: nose {nose:.2?}, path {path:.2?}", car.name);
                println!("{case}");
                // The nose has to swing ahead of the path once, to put the rear tyres at their slip angle.
                assert!(nose.overshoots <= 1 && nose.rise < 0.3 && nose.settling < 2.0, "{case}");
                assert!(path.overshoots <= 1 && path.rise < 1.0 && path.overshoot < 0.1, "{case}");
            }
        }
    }
}

#[test]
fn full_keyboard_lock_never_spins_a_car() {
    for (car, surface) in
        cars().iter().flat_map(|car| [Surface::Asphalt, Surface::Gravel, Surface::Snow].map(|s| (car, s)))
    {
        let mut widest = [0.0f32; 4];
        for kmh in [40.0, 70.0, 100.0, 140.0, 180.0, 220.0, 260.0, 300.0] {
            // Flat out, coasting, on the brakes, and from lock to lock as fast as it will swing.
            for (case, (throttle, brake)) in
                [(1.0, 0.0), (0.0, 0.0), (0.0, 1.0), (1.0, 0.0)].into_iter().enumerate()
            {
                let mut rig = Rig::new(car, Pad { surface, ..Pad::ASPHALT }, kmh * KMH);
                let mut tick = 0;
                let slide = rig.widest_slide(5.0, |_| {
                    tick += 1;
                    keys(if case == 3 && tick / ticks(1.0) % 2 == 1 { -1.0 } else { 1.0 }, throttle, brake)
                });
                widest[case] = widest[case].max(slide);
            }
        }
        println!("{} on {surface:?}: slides of {widest:.0?}°", car.name);
        assert!(widest.iter().all(|&slide| slide < 30.0), "{} on {surface:?}: {widest:?}", car.name);
    }
}

#[test]
fn a_thirty_degree_slide_can_be_caught() {
    const REACTION: usize = ticks(0.2) as usize;
    for (car, kmh) in cars().iter().flat_map(|car| [60.0, 100.0, 160.0].map(|kmh| (car, kmh))) {
        // The driver either steers into it on the keys, late, or just lets go.
        for steers in [true, false] {
            let mut rig = Rig::new(car, Pad::ASPHALT, kmh * KMH);
            let rotation = Quat::from_rotation_y(-30f32.to_radians());
            rig.body = Body::new(&Motion { rotation, spin: Vec3::Y * -0.6, ..rig.body.motion() });
            let mut seen = vec![0.0; REACTION];
            let widest = rig.widest_slide(3.0, |rig| {
                seen.push(rig.slide());
                let slide = seen[seen.len() - 1 - REACTION];
                keys(if steers && slide.abs() > 10.0 { slide.signum() } else { 0.0 }, 0.4, 0.0)
            });
            let swing_back = seen.iter().fold(0.0f32, |most, &slide| most.max(slide));
            println!("{} at {kmh} km/h, steering {steers}: {widest:.0}°, back {swing_back:.0}°", car.name);
            assert!(widest < 40.0 && swing_back < 12.0, "{} at {kmh}: {widest}, {swing_back}", car.name);
            assert!(rig.slide().abs() < 2.0 && rig.yaw_rate().abs() < 0.1, "{} at {kmh}", car.name);
        }
    }
}

#[test]
fn a_tap_of_a_key_is_a_small_correction_that_stops_when_it_is_let_go() {
    for (car, kmh) in cars().iter().flat_map(|car| [100.0, 180.0].map(|kmh| (car, kmh))) {
        let mut rig = Rig::new(car, Pad::ASPHALT, kmh * KMH);
        let heading = |rig: &Rig<'_>| plan(rig.body.velocity()).normalize().x.to_degrees();
        rig.widest_slide(0.12, |_| keys(1.0, 0.4, 0.0));
        rig.widest_slide(0.8, |_| keys(0.0, 0.4, 0.0));
        let soon = heading(&rig);
        rig.widest_slide(2.0, |_| keys(0.0, 0.4, 0.0));
        println!("{} at {kmh} km/h: {soon:.2}°, then {:.2}°", car.name, heading(&rig));
        assert!((0.15..2.5).contains(&soon) && (heading(&rig) - soon).abs() < 0.15, "{}", car.name);
    }
}

#[test]
fn a_car_stays_parked_on_a_slope() {
    for car in &cars() {
        for normal in [Vec3::new(0.0, 1.0, 0.3), Vec3::new(0.0, 1.0, -0.3), Vec3::new(0.5, 1.0, 0.1)] {
            let mut rig = Rig::new(car, Pad { normal: normal.normalize(), ..Pad::ASPHALT }, 0.0);
            let mut after = |seconds: f32| {
                (0..ticks(seconds)).map(|_| (rig.step(Input::default()), rig.body.position()).1).last()
            };
            let (settled, later) = (after(3.0).unwrap(), after(20.0).unwrap());
            assert!(settled.distance(later) < 0.005, "{} crept from {settled} to {later}", car.name);
        }
    }
}

#[test]
fn a_coasting_car_comes_to_rest_and_the_brake_then_reverses_it() {
    for car in &cars() {
        let mut rig = Rig::new(car, Pad::ASPHALT, 3.0);
        assert!((0..ticks(40.0)).any(|_| (rig.step(Input::default()), rig.speed() < 0.01).1), "{}", car.name);
        for _ in 0..ticks(6.0) {
            rig.step(keys(0.0, 0.0, 1.0));
        }
        assert!((-13.0..-5.0).contains(&rig.body.motion().forward_speed()), "{}", car.name);
        for _ in 0..ticks(4.0) {
            rig.step(keys(0.0, 1.0, 0.0));
        }
        assert!(rig.body.motion().forward_speed() > 5.0, "{}", car.name);
    }
}

#[test]
fn the_handbrake_swings_the_tail_and_the_car_then_straightens() {
    for car in &cars() {
        let mut rig = Rig::new(car, Pad::ASPHALT, 75.0 * KMH);
        let swung = rig.widest_slide(0.7, |_| keys(1.0, 0.0, 0.0).with(Buttons::HANDBRAKE));
        let widest = rig.widest_slide(3.0, |_| keys(0.0, 1.0, 0.0));
        println!("{}: {swung:.0}°, then {widest:.0}°", car.name);
        assert!(swung > 12.0 && widest < 75.0, "{}: {swung}, {widest}", car.name);
    }
}

#[test]
fn the_cars_have_their_own_characters() {
    let [roadster, gt, rally, formula] = ["roadster", "gt", "rally", "formula"].map(car);
    let cornering = |car: &CarSpec, surface: Surface, kmh: f32| {
        let mut rig = Rig::new(car, Pad { surface, ..Pad::ASPHALT }, kmh * KMH);
        for _ in 0..ticks(3.0) {
            rig.cruise(1.0, kmh * KMH);
        }
        let (grip, slide) = (rig.yaw_rate() * rig.speed(), rig.slide().abs());
        println!("{} on {surface:?} at {kmh} km/h: {grip:.1} m/s² at {slide:.1}°", car.name);
        (grip, slide)
    };
    assert!(
        cornering(&formula, Surface::Asphalt, 200.0).0 > 1.3 * cornering(&formula, Surface::Asphalt, 80.0).0
    );
    for other in [&roadster, &gt, &formula] {
        assert!(
            cornering(&rally, Surface::Asphalt, 90.0).1 > 1.5 * cornering(other, Surface::Asphalt, 90.0).1
        );
    }
    for other in [&roadster, &gt] {
        assert!(cornering(&rally, Surface::Gravel, 70.0).0 > 1.1 * cornering(other, Surface::Gravel, 70.0).0);
    }
    let (light, heavy) = (RoadTest::run(&roadster), RoadTest::run(&gt));
    assert!(heavy.top_speed_kmh > light.top_speed_kmh + 50.0);
}

#[test]
fn the_kart_changes_direction_soonest() {
    assert_stands_out("kart", 1.05, |car| {
        let mut rig = Rig::new(car, Pad::ASPHALT, 60.0 * KMH);
        rig.widest_slide(0.4, |_| keys(1.0, 0.3, 0.0));
        plan(rig.body.velocity()).normalize().x.to_degrees()
    });
}

#[test]
fn the_hatchback_runs_straight_under_power_and_tucks_in_when_the_throttle_is_lifted() {
    // The degrees by which the tail swings further out after a lift than with the throttle held.
    assert_stands_out("hatchback", 1.1, |car| {
        let [held, lifted] = [1.0, 0.0].map(|throttle| {
            let mut rig = Rig::new(car, Pad::ASPHALT, 70.0 * KMH);
            rig.widest_slide(1.5, |_| keys(1.0, 1.0, 0.0));
            rig.widest_slide(0.8, |_| keys(1.0, throttle, 0.0));
            rig.slide().abs()
        });
        lifted - held
    });
}

#[test]
fn the_muscle_car_slides_widest_under_power_and_takes_longest_to_stop() {
    assert_stands_out("muscle", 1.1, |car| {
        let mut rig = Rig::new(car, Pad::ASPHALT, 70.0 * KMH);
        rig.widest_slide(2.0, |_| keys(1.0, 1.0, 0.0))
    });
    assert_stands_out("muscle", 1.2, |car| {
        let mut rig = Rig::new(car, Pad::ASPHALT, 100.0 * KMH);
        rig.widest_slide(10.0, |_| keys(0.0, 0.0, 1.0));
        -rig.body.position().z
    });
}

#[test]
fn the_pickup_lands_softest() {
    // The tenths of a metre that it can fall without reaching a bump stop.
    assert_stands_out("pickup", 1.4, |car| {
        let stays_on_its_springs = |tenths: &u8| {
            let mut rig = Rig::new(car, Pad::ASPHALT, 80.0 * KMH);
            let level = rig.body.motion();
            let position = level.position + Vec3::Y * 0.1 * f32::from(*tenths);
            rig.body = Body::new(&Motion { position, ..level });
            (0..ticks(1.2)).all(|_| {
                rig.step(keys(0.0, 0.3, 0.0));
                level.position.y - rig.body.position().y < car.axles[0].travel
            })
        };
        (1..30).take_while(stays_on_its_springs).count() as f32
    });
}

#[test]
fn each_aid_does_its_job() {
    let gt = &cars()[1];
    let worst_slip = |aids: Aids, speed: f32, input: Input, wheel: usize| {
        let mut rig = Rig::new(gt, Pad::ASPHALT, speed);
        rig.influences.aids = aids;
        (0..ticks(1.5)).map(|_| rig.step(input).wheels[wheel].slip).fold(0.0, f32::max)
    };
    let standard = Aids::STANDARD;
    let cases = [
        ("ABS", Aids { abs: false, ..standard }, 40.0, keys(0.0, 0.0, 1.0), 0),
        ("traction control", Aids { traction_control: false, ..standard }, 8.0, keys(0.5, 1.0, 0.0), 3),
        ("steering limit", Aids { steering_limit: false, ..standard }, 30.0, keys(1.0, 0.3, 0.0), 0),
    ];
    for (name, without, speed, input, wheel) in cases {
        let (aided, unaided) =
            (worst_slip(standard, speed, input, wheel), worst_slip(without, speed, input, wheel));
        assert!(aided < 1.25 && unaided > 1.5, "{name}: slip {aided} with it, {unaided} without");
    }
}

#[test]
fn manual_gears_follow_the_buttons_and_spare_the_engine() {
    let car = &cars()[0];
    let mut rig = Rig::new(car, Pad::ASPHALT, 0.0);
    rig.influences.aids.automatic_gears = false;
    let mut gear_after = |seconds: f32, buttons: Buttons| {
        rig.step(keys(0.0, 1.0, 0.0));
        for _ in 0..ticks(seconds) {
            rig.step(keys(0.0, 1.0, 0.0).with(buttons));
        }
        rig.vehicle.gearbox.gear
    };
    assert_eq!(gear_after(6.0, Buttons::NONE), 1);
    assert_eq!(gear_after(5.0, Buttons::SHIFT_UP), 2, "a held button shifts once");
    assert_eq!(gear_after(0.5, Buttons::SHIFT_DOWN), 2, "first gear would be past the limiter");
    assert_eq!(gear_after(0.1, Buttons::SHIFT_UP), 3);
    assert_eq!(gear_after(0.1, Buttons::SHIFT_DOWN), 2);
}

#[test]
fn looser_surfaces_take_longer_to_stop_on() {
    let car = &cars()[0];
    let distances =
        [Surface::Asphalt, Surface::Kerb, Surface::Gravel, Surface::Grass, Surface::Snow].map(|surface| {
            let mut rig = Rig::new(car, Pad { surface, ..Pad::ASPHALT }, 30.0);
            rig.widest_slide(10.0, |_| keys(0.0, 0.0, 1.0));
            -rig.body.position().z
        });
    assert!(distances.is_sorted_by(|a, b| a + 0.5 < *b), "{distances:?}");
}
