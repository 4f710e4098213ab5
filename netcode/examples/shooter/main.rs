//! A top-down shooter in one loop. WASD moves, and the arrow keys fire.
//!
//! `shooter` hosts, and `shooter ADDRESS` joins. Players can come and go, the host too.

mod rules;
mod screen;
#[cfg(all(test, feature = "testing"))]
mod tests;

use std::error::Error;

use hairpin_netcode::{Config, Identity, Network, Node, RoomConfig, resolve};
use minifb::{Key, Window, WindowOptions};

use crate::rules::{Controls, Shooter};
use crate::screen::{SIZE, Screen};

const PORT: u16 = 24701;

fn main() -> Result<(), Box<dyn Error>> {
    let address = std::env::args().nth(1);
    let identity = Identity::generate();
    let mut network = Network::listen(&identity, None, if address.is_some() { 0 } else { PORT })?;
    let mut config = Config::new("Shooter 1", identity.public_key(), "Player", ());
    config.listen_port = Some(network.port());
    config.input_delay = 2;
    let mut node = match address {
        Some(address) => Node::join(config, resolve(&address, PORT)?, network.now()),
        None => Node::host(config, RoomConfig::new(()), network.now()),
    };
    node.set_loader(|()| Shooter);
    if let Some(mut host) = node.as_host() {
        host.start(())?;
    }

    let mut window = Window::new("Shooter", SIZE, SIZE, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut screen = Screen::new();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let axis = |less, more| i8::from(window.is_key_down(more)) - i8::from(window.is_key_down(less));
        let controls = Controls {
            walk: [axis(Key::A, Key::D), axis(Key::W, Key::S)],
            fire: [axis(Key::Left, Key::Right), axis(Key::Up, Key::Down)],
        };
        network.pump_now(&mut node, |_, _| controls);
        screen.update(&mut node, network.now()).map_err(|reason| reason.to_string())?;
        window.update_with_buffer(&screen.pixels, SIZE, SIZE)?;
    }
    network.leave(&mut node);
    Ok(())
}
