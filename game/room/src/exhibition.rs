//! A race of AI cars that its owner steps: behind the menu, for pictures, and for `simulate`.

use std::sync::Arc;

use hairpin_netcode::{Game, State};
use hairpin_sim::{Telemetry, Tick};

use crate::frame::Impacts;
use crate::game::Hairpin;
use crate::lobby::Lobby;
use crate::setup::Setup;
use crate::{RaceFrame, RaceInfo, RaceOptions, RaceResults, RoomError};

/// A race with no players, no thread and no clock.
pub struct Exhibition {
    game: Hairpin,
    state: State<Hairpin>,
    /// Of the tick before, and of this one.
    telemetry: [Vec<Telemetry>; 2],
    impacts: Impacts,
}

impl Exhibition {
    /// The same options and seed give the same race on every machine.
    pub fn new(options: &RaceOptions, seed: u64) -> Result<Self, RoomError> {
        let mut game = Hairpin::load(&Arc::new(Setup::draw_up(&Lobby::new(options.clone()), &[], seed)))?;
        let state = State::new(game.start());
        let at_rest: Vec<_> =
            state.objects().iter().map(|car| game.info.race.telemetry_at_rest(car)).collect();
        Ok(Self { game, state, telemetry: [at_rest.clone(), at_rest], impacts: Impacts::default() })
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        &self.game.info
    }

    pub fn tick(&self) -> Tick {
        self.state.shared().tick()
    }

    /// Advances by one tick.
    pub fn step(&mut self) {
        self.telemetry.swap(0, 1);
        self.telemetry[1] = self.state.advance(&mut self.game, Hairpin::drive);
        self.impacts.observe(self.tick(), &self.telemetry[1]);
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.state)
    }

    /// The race between the tick before (`alpha` 0) and this one (1).
    pub fn frame(&self, alpha: f32) -> RaceFrame {
        let telemetry = self.telemetry.each_ref().map(Vec::as_slice);
        RaceFrame::new(self.info(), [&self.state; 2], telemetry, alpha, &self.impacts)
    }

    /// The results as they stand.
    pub fn results(&self) -> RaceResults {
        RaceResults::new(self.info(), &self.state)
    }
}
