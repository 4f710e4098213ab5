//! The rewind check passes a sound step and catches a faulty one.

use hairpin_netcode::testing::{Divergence, check_rewind};
use hairpin_netcode::{ObjectId, State};

use crate::pucks::{Pucks, Push, Setup, restless};

fn check(steps_leak: bool) -> Result<State<Pucks>, Divergence> {
    let games = [(); 2].map(|()| {
        let mut game = Pucks::new(&Setup { owners: vec![None; 4], ticks: 0, sight: Default::default() });
        game.steps_leak = steps_leak;
        game
    });
    check_rewind(games, 300, |_, state, object| restless(state, object), |_, _, _| Push::Left)
}

#[test]
fn a_pure_step_passes() {
    assert_eq!(check(false).map(|state| state.tick().0), Ok(300));
}

#[test]
fn a_step_that_remembers_is_caught() {
    let divergence = check(true).err().unwrap();
    assert_eq!((divergence.tick.0, divergence.object), (50, Some(ObjectId(0))));
    let difference = divergence.difference.unwrap();
    assert_eq!(difference.field, "object.position");
    assert_eq!(difference.found.parse::<i32>().unwrap() + 1, difference.expected.parse::<i32>().unwrap());
    assert!(
        divergence
            .to_string()
            .contains("tick 50 came out differently after a rewind: in object 0, object.position is")
    );
}
