//! A game whose input is a float, of which two can be equal and yet differ in their bits.

use hairpin_netcode::{Game, ObjectId, PlayerId, Pose, Start, State, Step, game_types};

use crate::bare::{Bare, config};
use crate::room::clean;

struct Stick;

impl Game for Stick {
    game_types! {
        type Input = f32;
    }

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

#[test]
fn the_sign_of_a_zero_input_causes_no_desync() {
    let mut room = Bare::open(1, config(0), |()| Stick);
    let guest = room.admit(config(1), clean());
    room.start(());
    room.until(5.0, "it plays", |world| world[guest].stats().ticks > 120);
    assert_eq!(room.world[guest].stats().desyncs, 0);
}
