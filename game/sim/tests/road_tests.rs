//! Two real cars, built from their specifications, come within 10% of published road tests.

use hairpin_sim::{CarSpec, RoadTest};

#[track_caller]
fn assert_near(measured: f32, published: f32) {
    assert!((measured / published - 1.0).abs() <= 0.1, "measured {measured}, published {published}");
}

#[test]
fn mazda_mx5() {
    let car = CarSpec::parse(include_str!("cars/mx5.toml")).unwrap();
    assert_eq!((car.engine.power_kw().round(), car.engine.peak_torque), (118.0, 200.0));
    let test = RoadTest::run(&car);
    // Published times run from 6.6 to 7.3 s.
    assert_near(test.zero_to_100_s.unwrap(), 6.95);
    assert_near(test.top_speed_kmh, 214.0);
    assert_near(test.braking_100_to_0_m, 35.0);
    assert_near(test.skidpad_g, 0.9);
}

#[test]
fn corvette_z51() {
    let car = CarSpec::parse(include_str!("cars/corvette.toml")).unwrap();
    assert_eq!(car.engine.power_kw().round(), 343.0);
    let test = RoadTest::run(&car);
    assert_near(test.zero_to_100_s.unwrap(), 4.3);
    assert_near(test.braking_100_to_0_m, 30.0);
    assert_near(test.skidpad_g, 1.08);
}
