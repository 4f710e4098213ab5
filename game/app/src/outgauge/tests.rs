use glam::Vec3;
use hairpin_sim::{Millis, Telemetry};
use proptest::prelude::*;

use super::packet::{self, light};
use super::*;

const BRAKING: Reading = Reading {
    car: *b"WRE\0",
    is_metric: true,
    gear: 3,
    speed: 27.5,
    rpm: 6500.0,
    lights: light::SHIFT | light::ABS,
    throttle: 0.25,
    brake: 0.5,
    clutch: 1.0,
    laps: [Some(Millis(12_345)), Some(Millis(61_007))],
};

#[test]
fn a_packet_is_these_bytes() {
    let fields: [&[u8]; 16] = [
        &[0x04, 0x03, 0x02, 0x01],             // Time
        b"WRE\0",                              // Car
        &[0x00, 0xc0],                         // Flags: OG_KM and OG_BAR
        &[4, 0],                               // Gear, PLID
        &[0x00, 0x00, 0xdc, 0x41],             // Speed
        &[0x00, 0x20, 0xcb, 0x45],             // RPM
        &[0; 8],                               // Turbo, EngTemp
        &[0x00, 0x00, 0x80, 0x3f],             // Fuel
        &[0; 8],                               // OilPressure, OilTemp
        &[0x17, 0x04, 0, 0, 0x01, 0x04, 0, 0], // DashLights, ShowLights
        &[0x00, 0x00, 0x80, 0x3e],             // Throttle
        &[0x00, 0x00, 0x00, 0x3f],             // Brake
        &[0x00, 0x00, 0x80, 0x3f],             // Clutch
        b"0:12.345\0\0\0\0\0\0\0\0",           // Display1
        b"1:01.007\0\0\0\0\0\0\0\0",           // Display2
        &[0; 4],                               // ID
    ];
    assert_eq!(BRAKING.packet(0x0102_0304), fields.concat());
    let gears = [-1, 0, 1].map(|gear| Reading { gear, ..BRAKING }.packet(0)[10]);
    assert_eq!(gears, [0, 1, 2], "reverse, neutral and first");
    assert_eq!(Reading { is_metric: false, ..BRAKING }.packet(0)[8..10], [0, 0]);
    assert_eq!(Reading { laps: [Some(Millis(u32::MAX)), None], ..BRAKING }.packet(0).len(), packet::SIZE);
}

#[test]
fn each_light_has_its_cause() {
    let lit = |change: fn(&mut Telemetry)| {
        let mut car = Telemetry { velocity: Vec3::NEG_Z * 30.0, rpm: 5000.0, ..Telemetry::default() };
        car.wheels.iter_mut().for_each(|wheel| (wheel.spin_rate, wheel.contact) = (100.0, Some(Vec3::ZERO)));
        change(&mut car);
        packet::lights(&car, 7000.0, [0.3; 4])
    };
    assert_eq!(lit(|car| (car.throttle, car.brake) = (1.0, 1.0)), 0);
    assert_eq!(lit(|car| car.rpm = 6400.0), light::SHIFT);
    assert_eq!(lit(|car| car.handbrake = true), light::HANDBRAKE);
    assert_eq!(lit(|car| (car.throttle, car.wheels[2].spin_rate) = (1.0, 115.0)), light::TRACTION);
    assert_eq!(lit(|car| (car.brake, car.wheels[0].spin_rate) = (1.0, 85.0)), light::ABS);
    assert_eq!(
        lit(|car| (car.throttle, car.wheels[2].spin_rate, car.wheels[2].contact) = (1.0, 200.0, None)),
        0
    );
}

/// The speeds that are sent in three seconds. Once the driving is over, the frames go on only if it `ends`.
fn sent(frame_ms: usize, driven_ms: u64, ends: bool) -> Vec<f32> {
    let mut schedule = Schedule::default();
    let step = |ms: u64| {
        let now = Duration::from_millis(ms);
        if ms.is_multiple_of(frame_ms as u64) && (ms < driven_ms || ends) {
            schedule.set((ms < driven_ms).then_some(BRAKING), now);
        }
        Some(schedule.take_due(now)?.speed)
    };
    (0..3000).filter_map(step).collect()
}

#[test]
fn sixty_packets_go_each_second_at_any_frame_rate_and_the_last_are_of_a_car_at_rest() {
    let driven_for = |packets: usize| [vec![BRAKING.speed; packets], vec![0.0; 6]].concat();
    for frame_ms in [4, 20, 250] {
        assert_eq!(sent(frame_ms, 1000, true), driven_for(60), "{frame_ms} ms a frame");
    }
    assert_eq!(sent(20, 1, false), driven_for(60), "a window that stalls");
    assert!(sent(20, 0, true).is_empty(), "nothing is sent from the menus");
}

#[test]
fn an_address_may_be_typed_or_pasted_untidily() {
    let tidy = ["127.0.0.1:4444", " 127.0.0.1 : 4444\r\n", "\u{feff}Localhost:4444", "udp://127.0.0.1:4444/"];
    for typed in tidy.into_iter().chain([
        "“127.0.0.1:4444”.",
        "１２７。０．０．１：４４４４",
        "[::ffff:127.0.0.1]:4444",
    ]) {
        assert_eq!(address::parse(typed), Ok(([127, 0, 0, 1], 4444).into()), "{typed:?}");
    }
    let refused = [
        (AddressError::Malformed, &["", "4444", "127.0.0.1", "dashboard:4444", "::1:4444", "1.2.3:4"][..]),
        (AddressError::Port, &["127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536", "[::1]:x"]),
        (
            AddressError::NotOneDevice,
            &["0.0.0.0:4444", "255.255.255.255:4444", "224.0.0.1:4444", "[::]:4444"],
        ),
    ];
    for (error, all) in refused {
        all.iter().for_each(|typed| assert_eq!(address::parse(typed), Err(error), "{typed:?}"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_taken_for_an_address_is_read_back_the_same(
        typed in "\\PC{0,100}|([0-9]{1,2}\\.){3}[0-9]:[0-9]{0,6}|\\[[0-9a-f]{0,4}::[0-9a-f]{0,4}\\]:[0-9]{1,4}"
    ) {
        if let Ok(address) = address::parse(&typed) {
            prop_assert_eq!(address::parse(&address.to_string()), Ok(address));
        }
    }
}

#[test]
fn a_setting_that_cannot_be_used_is_told_once_and_only_to_a_driver() {
    let mut outgauge = OutGauge::default();
    outgauge.follow(&settings::Telemetry { on: true, address: "127.0.0".into() }, None);
    assert!(outgauge.send(None).is_none());
    assert!(matches!(outgauge.send(Some(BRAKING)), Some(Problem::Address(AddressError::Malformed))));
    assert!(outgauge.send(Some(BRAKING)).is_none() && !outgauge.is_on());
}

#[test]
fn a_game_that_is_bound_to_loopback_opens_no_link_to_another_computer() {
    // No reading is given, so nothing would be sent to this address, which is reserved for examples.
    let opened = Link::open(([192, 0, 2, 1], 4444).into(), Some(Ipv4Addr::LOCALHOST.into()));
    assert!(matches!(opened, Err(Problem::Confined(_))));
}
