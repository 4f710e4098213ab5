//! A game in which each player walks along a line, and gets their object from `Game::seat`.

use hairpin_netcode::{Game, Guess, Horizon, Player, Pose, Seat, Start, State, Step, game_types};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Walkers {
    pub(crate) keeps_leavers: bool,
    pub(crate) has_horizon: bool,
    /// It guesses that a pace goes on changing as it last did.
    pub(crate) follows_trends: bool,
}

impl Game for Walkers {
    game_types! {
        /// In millimetres a tick.
        type Input = i16;
        type Object = i32;
        type Setup = Self;
    }

    fn start(&mut self) -> Start<Self> {
        ((), Vec::new())
    }

    fn step(&mut self, step: Step<'_, Self>) {
        for (place, pace) in step.objects.iter_mut().zip(step.inputs) {
            *place = place.wrapping_add((*pace).into());
        }
    }

    fn pose(place: &i32) -> Pose {
        Pose::at([*place as f32 / 1000.0, 0.0, 0.0])
    }

    fn seat(&mut self, _: &State<Self>, player: &Player<()>, seat: Seat<'_, i32>) -> Option<i32> {
        match seat {
            Seat::Empty(_) => Some(player.id.0 as i32 * 1_000_000),
            Seat::Left(place) => self.keeps_leavers.then_some(*place),
        }
    }

    fn guess(&mut self, guess: Guess<'_, Self>) -> i16 {
        let mut paces = guess.history().map(|(pace, _)| pace);
        match paces.next().zip(paces.next()).filter(|_| self.follows_trends) {
            Some((last, before)) => last + (last - before).signum() * guess.ticks_ahead as i16,
            None => guess.previous(),
        }
    }

    fn horizon(&self) -> Option<Horizon> {
        self.has_horizon.then(|| Horizon::new(10.0))
    }
}
