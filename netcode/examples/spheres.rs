//! Each player pushes a sphere with WASD, and the arrow keys move the view.
//!
//! `spheres` hosts, and `spheres ADDRESS` joins. Players can come and go, the host too.

use std::error::Error;
use std::sync::{Arc, Mutex};

use glam::Vec2;
use hairpin_netcode::{
    Config, Event, Frame, Game, Identity, Network, Node, Pose, Presence, RoomConfig, Start, Step, Time,
    resolve,
};
use minifb::{Key, Window, WindowOptions};
use serde::{Deserialize, Serialize};

const PORT: u16 = 24700;
/// In metres and seconds.
const RADIUS: f32 = 0.5;
const PUSH: f32 = 20.0;
const DRAG: f32 = 2.0;
const BOUNCE: f32 = 600.0;
const TICK: f32 = 1.0 / Spheres::TICK_RATE as f32;

const SIZE: usize = 480;
const PIXELS_A_METRE: f32 = 40.0;
const COLOURS: [[f32; 3]; 4] = [[240., 90., 70.], [80., 160., 250.], [250., 200., 60.], [110., 210., 120.]];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sphere {
    position: [f32; 2],
    velocity: [f32; 2],
}

struct Spheres;

impl Game for Spheres {
    /// The direction of the push.
    type Input = [i8; 2];
    type Object = Sphere;
    type Shared = ();
    type Event = ();
    type Output = ();
    type Setup = ();
    type Profile = ();
    type Lobby = ();
    type Message = ();

    fn start(&mut self) -> Start<Self> {
        ((), Vec::new())
    }

    /// Only arithmetic and square roots, which give the same bits everywhere.
    fn step(&mut self, step: Step<'_, Self>) {
        let centres: Vec<Vec2> = step.objects.iter().map(|sphere| sphere.position.into()).collect();
        for (sphere, [x, y]) in step.objects.iter_mut().zip(step.inputs) {
            let (position, mut velocity) = (Vec2::from(sphere.position), Vec2::from(sphere.velocity));
            let mut force =
                Vec2::new(f32::from(*x), f32::from(*y)).normalize_or_zero() * PUSH - velocity * DRAG;
            for away in centres.iter().map(|centre| position - *centre) {
                force += away.normalize_or_zero() * (2.0 * RADIUS - away.length()).max(0.0) * BOUNCE;
            }
            velocity += force * TICK;
            *sphere = Sphere { position: (position + velocity * TICK).into(), velocity: velocity.into() };
        }
    }

    fn pose(sphere: &Sphere) -> Pose {
        Pose::at([sphere.position[0], sphere.position[1], 0.0])
    }
}

/// What the window and the network's thread tell each other.
#[derive(Default)]
struct Between {
    push: [i8; 2],
    frame: Option<Frame<Spheres>>,
    title: String,
    quit: bool,
}

fn run_network(mut network: Network, mut node: Node<Spheres>, between: &Mutex<Between>) {
    let lock = || between.lock().expect("the window's thread has not panicked");
    if let Some(mut host) = node.as_host() {
        host.start(()).expect("an empty setup is not too large");
    }
    let mut dealt_at = None;
    while !lock().quit {
        network.pump(&mut node, |_, _| lock().push);
        while let Some(event) = node.poll_event() {
            match event {
                Event::Load(setup) => node.loaded(&setup, Spheres),
                Event::PlayerJoined(id) => println!("player {id} joined"),
                Event::PlayerLeft(player) => println!("player {} left", player.id),
                Event::HostChanged(id) => println!("player {id} is the host now"),
                Event::Closed(reason) => {
                    eprintln!("{reason}");
                    lock().quit = true;
                }
                _ => {}
            }
        }
        // What the host orders shows in the next tick, so it looks at each tick once.
        let tick = node.confirmed().map(|state| state.tick());
        if std::mem::replace(&mut dealt_at, tick) != tick {
            deal_spheres(&mut node);
        }
        let mut between = lock();
        between.frame = node.frame();
        if let Some((me, host)) = node.me().zip(node.host_id()) {
            between.title = format!(
                "Spheres: you are player {me}, the host is {host}, {} in all",
                node.players().count()
            );
        }
    }
    network.leave(&mut node);
}

/// The host gives a sphere to each player who has none, and removes those of players who have left.
fn deal_spheres(node: &mut Node<Spheres>) {
    let Some(state) = node.confirmed().cloned() else { return };
    let players: Vec<_> = node.players().map(|player| player.id).collect();
    let Some(mut host) = node.as_host() else { return };
    for player in players.into_iter().filter(|player| state.owned_by(*player).next().is_none()) {
        let position = [(player.0 % 5) as f32 * 1.5 - 3.0, 0.0];
        host.spawn(Some(player), Sphere { position, ..Sphere::default() });
    }
    for slot in state.slots().iter().filter(|slot| slot.presence == Presence::Left) {
        host.remove(slot.id);
    }
}

/// A chequered floor seen from above, and the spheres lit from the top left.
fn draw(pixels: &mut [u32], view: Vec2, spheres: &[(Vec2, [f32; 3])]) {
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let from_middle = Vec2::new((index % SIZE) as f32, (index / SIZE) as f32) - SIZE as f32 / 2.0;
        let point = view + from_middle / PIXELS_A_METRE;
        let shade = if (point.x.floor() + point.y.floor()) % 2.0 == 0.0 { 40.0 } else { 48.0 };
        let mut colour = [shade, shade, shade + 10.0];
        for (centre, paint) in spheres {
            let across = (point - *centre) / RADIUS;
            if across.length_squared() < 1.0 {
                let light = 0.7 * (1.0 - across.length_squared()).sqrt() - 0.4 * (across.x + across.y);
                colour = paint.map(|channel| channel * (0.3 + 0.75 * light.max(0.0)));
            }
        }
        let [red, green, blue] = colour.map(|channel| channel as u8);
        *pixel = u32::from_be_bytes([0, red, green, blue]);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let address = std::env::args().nth(1);
    let identity = Identity::generate();
    let network = Network::listen(&identity, None, if address.is_some() { 0 } else { PORT })?;
    let mut config = Config::new("Spheres 1", identity.public_key(), "Player", ());
    config.listen_port = Some(network.port());
    let node = match address {
        Some(address) => Node::join(config, resolve(&address, PORT)?, network.now()),
        None => Node::host(config, RoomConfig::new(()), network.now()),
    };

    let mut window = Window::new("Spheres", SIZE, SIZE, WindowOptions::default())?;
    window.set_target_fps(60);
    let between = Arc::new(Mutex::new(Between::default()));
    let (started, shared) = (network.started(), between.clone());
    let thread = std::thread::spawn(move || run_network(network, node, &shared));

    let (mut pixels, mut view) = (vec![0; SIZE * SIZE], Vec2::ZERO);
    loop {
        let axis = |less, more| i8::from(window.is_key_down(more)) - i8::from(window.is_key_down(less));
        view += Vec2::new(axis(Key::Left, Key::Right).into(), axis(Key::Up, Key::Down).into()) * 0.15;
        let (frame, title) = {
            let mut between = between.lock().expect("the network's thread has not panicked");
            between.push = [axis(Key::A, Key::D), axis(Key::W, Key::S)];
            between.quit |= !window.is_open() || window.is_key_down(Key::Escape);
            if between.quit {
                break;
            }
            (between.frame.clone(), between.title.clone())
        };
        let spheres = frame.iter().flat_map(|frame| {
            let alpha = frame.alpha(Time(started.elapsed()));
            frame.state().slots().iter().filter_map(move |slot| {
                let [x, y, _] = frame.pose(slot.id, alpha)?.position;
                Some((Vec2::new(x, y), COLOURS[slot.owner?.0 as usize % COLOURS.len()]))
            })
        });
        draw(&mut pixels, view, &spheres.collect::<Vec<_>>());
        window.set_title(&title);
        window.update_with_buffer(&pixels, SIZE, SIZE)?;
    }
    thread.join().map_err(|_| "the network's thread panicked".into())
}
