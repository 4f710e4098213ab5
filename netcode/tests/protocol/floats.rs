//! A game whose input is a float, of which two can be equal and yet differ in their bits.

use hairpin_netcode::testing::World;
use hairpin_netcode::{
    Config, Event, Game, LinkCommand, LinkEvent, Machine, Node, ObjectId, PlayerId, Pose, PublicKey,
    RoomConfig, Start, State, Step, Time,
};

use crate::room::{clean, seconds};

struct Stick;

impl Game for Stick {
    type Input = f32;
    type Shared = ();
    type Object = ();
    type Event = ();
    type Output = ();
    type Setup = ();
    type Profile = ();
    type Lobby = ();
    type Message = ();

    /// The guest has an object too, so that it predicts.
    fn start(&mut self) -> Start<Self> {
        ((), vec![(None, ()), (Some(PlayerId(2)), ())])
    }

    fn step(&mut self, _: Step<'_, Self>) {}

    fn pose(_: &()) -> Pose {
        Pose::at([0.0; 3])
    }

    fn drive(&mut self, state: &State<Self>, _: ObjectId) -> f32 {
        if state.tick().0 % 20 < 10 { 0.0 } else { -0.0 }
    }
}

struct Player(Node<Stick>);

impl Machine for Player {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.0.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.0.update(now, |_, _| 0.0);
        while let Some(event) = self.0.poll_event() {
            if let Event::Load(setup) = event {
                self.0.loaded(&setup, Stick);
            }
        }
        self.0.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.0.poll_command()
    }
}

#[test]
fn the_sign_of_a_zero_input_causes_no_desync() {
    let [hosting, joining] =
        [1, 2].map(|number| Config::new("Stick 1", PublicKey([number; 32]), "Player", ()));
    let (mut world, now) = (World::new(1), Time::default());
    let host = world.add(hosting.key, clean(), Player(Node::host(hosting, RoomConfig::new(()), now)));
    let guest = world.add(joining.key, clean(), Player(Node::join(joining, vec![host.address()], now)));
    world.run_until(seconds(1.0), |world| world[guest].0.me().is_some()).expect("it joins");
    world[host].0.as_host().unwrap().start(()).unwrap();
    world.run_until(seconds(5.0), |world| world[guest].0.stats().ticks > 120).expect("it plays");
    assert_eq!(world[guest].0.stats().desyncs, 0);
}
