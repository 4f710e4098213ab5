//! What this guest's player did, kept as changes: to replay in a rollback, and to send.

use crate::limits::{MAX_DATAGRAM_BYTES, MAX_SEATS};
use crate::wire::inputs::{Change, InputHistory, MAX_CHANGES};
use crate::{Game, Tick};

/// What is left of a datagram for inputs.
const HISTORY_BYTES: usize = MAX_DATAGRAM_BYTES - 40;

pub(super) struct OwnInputs<G: Game> {
    seats: Vec<Vec<Change<G::Input>>>,
    /// The host has everything up to this tick.
    pub(super) heard: Option<Tick>,
    /// Inputs are chosen this many ticks past the present.
    pub(super) delay: u32,
}

impl<G: Game> OwnInputs<G> {
    pub(super) fn new(delay: u32) -> Self {
        Self { seats: Vec::new(), heard: None, delay }
    }

    pub(super) fn set(&mut self, seat: usize, tick: Tick, input: G::Input) {
        if seat >= MAX_SEATS {
            return;
        }
        if self.seats.len() <= seat {
            self.seats.resize_with(seat + 1, Vec::new);
        }
        let changes = &mut self.seats[seat];
        changes.retain(|change| change.tick < tick);
        if changes.last().is_none_or(|last| last.input != input) {
            changes.push(Change { tick, input });
        }
    }

    /// None before the seat's first input.
    pub(super) fn get(&self, seat: usize, tick: Tick) -> Option<G::Input> {
        self.seats.get(seat)?.iter().rfind(|change| change.tick <= tick).map(|change| change.input)
    }

    /// Keeps only what is in force at `confirmed` and what was chosen up to `present`.
    pub(super) fn trim(&mut self, confirmed: Tick, present: Tick) {
        for changes in &mut self.seats {
            changes.retain(|change| change.tick <= present.plus(self.delay));
            let in_force = changes.partition_point(|change| change.tick <= confirmed).saturating_sub(1);
            changes.drain(..in_force);
        }
    }

    pub(super) fn has_change_after(&self, tick: Option<Tick>) -> bool {
        self.seats.iter().filter_map(|changes| changes.last()).any(|last| Some(last.tick) > tick)
    }

    /// Every change that the host may lack, and always the newest.
    pub(super) fn history(&self, newest: Tick) -> InputHistory {
        let mut most = MAX_CHANGES;
        loop {
            let seats = self.seats.iter().map(|changes| {
                let unheard = changes.iter().filter(|change| Some(change.tick) > self.heard).count();
                &changes[changes.len().saturating_sub(unheard.clamp(1, most))..]
            });
            let history = InputHistory::new(newest, seats);
            if history.len() <= HISTORY_BYTES || most == 1 {
                return history;
            }
            most /= 2;
        }
    }
}
