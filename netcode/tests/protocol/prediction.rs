//! The input delay, and the game's own guess at inputs.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{ObjectId, State};

use crate::bare::{Bare, config};
use crate::room::{clean, seconds};
use crate::walkers::Walkers;

/// Rises and falls by one a tick, and turns every five seconds.
fn wave(state: &State<Walkers>, _: ObjectId) -> i16 {
    (state.tick().0 % 600).abs_diff(300) as i16
}

fn playing(game: Walkers, input_delay: u32, link: Conditions) -> (Bare<Walkers>, [MachineId; 2]) {
    let config = |number| {
        let mut config = config(number);
        config.input_delay = input_delay;
        config
    };
    let mut room = Bare::open(1, config(0), |setup| *setup);
    let guests = [1, 2].map(|number| room.admit(config(number), link));
    guests.into_iter().chain([room.host]).for_each(|id| room.world[id].set_pilot(wave));
    room.start(game);
    room.world.run_for(seconds(8.0));
    (room, guests)
}

/// The share of inputs, over ten seconds, that the host applies exactly `delay` ticks after they were read.
fn share_on_time(room: &mut Bare<Walkers>, delay: u32) -> f64 {
    let (mut on_time, mut all) = (0, 0);
    for _ in 0..600 {
        room.world.run_for(seconds(1.0 / 60.0));
        let state = room.world[room.host].confirmed().unwrap();
        let expected = ((state.tick().0 - 1 - delay) % 600).abs_diff(300) as i16;
        let steered = state.slots().iter().zip(state.inputs());
        for (_, input) in steered.filter(|(slot, _)| slot.presence == hairpin_netcode::Presence::Here) {
            (on_time, all) = (on_time + u32::from(*input == expected), all + 1);
        }
    }
    f64::from(on_time) / f64::from(all)
}

#[test]
fn an_input_acts_after_the_delay_on_any_link_and_under_a_new_host() {
    for (delay, link) in [(0, clean()), (3, clean()), (20, clean()), (6, Conditions::new(200, 20, 10))] {
        let (mut room, guests) = playing(Walkers::default(), delay, link);
        let share = share_on_time(&mut room, delay);
        assert!(share > 0.98, "{share} with a delay of {delay}");
        room.world.kill(room.host);
        room.world.run_for(seconds(15.0));
        room.host = guests.into_iter().find(|id| room.world[*id].is_host()).unwrap();
        let share = share_on_time(&mut room, delay);
        assert!(share > 0.97, "{share} with a delay of {delay}, under a new host");
        assert!(guests.iter().all(|id| room.world[*id].stats().desyncs == 0));
    }
}

/// The usual correction of other players' objects on a bad link.
fn correction(game: Walkers, input_delay: u32) -> f32 {
    let (mut room, [guest, _]) = playing(game, input_delay, Conditions::new(250, 30, 20));
    room.world.run_for(seconds(30.0));
    let stats = room.world[guest].stats();
    assert_eq!(stats.desyncs, 0);
    stats.other_corrections.quantile(0.7)
}

#[test]
fn a_delay_and_a_better_guess_each_make_corrections_smaller() {
    let plain = correction(Walkers::default(), 0);
    let delayed = correction(Walkers::default(), 12);
    let guessed = correction(Walkers { follows_trends: true, ..Walkers::default() }, 0);
    assert!(delayed < plain * 0.6 && guessed < plain * 0.2, "{plain}, {delayed} and {guessed}");
}
