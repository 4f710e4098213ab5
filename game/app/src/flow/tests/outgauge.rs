//! Telemetry, from the settings to a dashboard's socket.

use super::*;

/// A dashboard that listens on loopback.
struct Dashboard(UdpSocket);

impl Dashboard {
    fn new() -> Self {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        socket.set_nonblocking(true).unwrap();
        Self(socket)
    }

    /// The gear, the speed, the revs and the throttle of each packet that has come.
    fn read(&self) -> impl Iterator<Item = (u8, f32, f32, f32)> {
        std::iter::from_fn(|| {
            let mut packet = [0; 128];
            assert_eq!(self.0.recv(&mut packet).ok()?, 96);
            let float = |at: usize| f32::from_le_bytes(packet[at..at + 4].try_into().unwrap());
            Some((packet[10], float(12), float(16), float(48)))
        })
    }
}

#[test]
fn telemetry_is_off_until_it_is_switched_on_and_stops_a_shaker_at_a_pause() {
    let (mut game, dashboard) = (Game::new(), Dashboard::new());
    assert!(!game.flow().outgauge.is_on());
    game.click("Settings");
    while game.control("Telemetry").is_none() {
        game.press_on("Section", Key::ArrowRight);
    }
    game.click("Telemetry");
    game.enter("Send it to", "127.0.0.1");
    game.read("not an IP address with a port");
    game.enter("Send it to", &format!("localhost:{}", dashboard.0.local_addr().unwrap().port()));

    let mut game = game.restart();
    game.click("Quick race");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.until("a car on its way", |_| {
        dashboard
            .read()
            .any(|(gear, speed, rpm, throttle)| gear >= 2 && speed > 5.0 && rpm > 1000.0 && throttle > 0.0)
    });
    game.press(Key::Escape);
    game.reach("pause");
    game.until("a car at rest", |_| dashboard.read().any(|packet| packet == (1, 0.0, 0.0, 0.0)));
}
