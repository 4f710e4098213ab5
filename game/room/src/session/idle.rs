//! Ends a race that nobody is driving, when a bot or a server hosts. Otherwise every newcomer would watch it for ever.

use glam::Vec3;
use hairpin_netcode::State;
use hairpin_sim::{CarState, Entities, TICK_RATE, Tick};

use super::Session;
use crate::Role;
use crate::game::Hairpin;

const PATIENCE_TICKS: u32 = 60 * TICK_RATE;
/// Less than this, in metres, is not driving.
const LEAST_MOVE: f32 = 5.0;

#[derive(Default)]
pub(super) struct Idle {
    places: Vec<Vec3>,
    since: Tick,
}

impl Idle {
    /// Whether no car has moved for too long, or a track day has had no people for as long.
    fn observe(&mut self, state: &State<Hairpin>) -> bool {
        let (tick, cars) = (state.shared().tick(), state.objects().cars());
        let has_moved = |(car, place): (&CarState, &Vec3)| car.position().distance(*place) > LEAST_MOVE;
        if let Some(timesheet) = state.shared().timesheet() {
            if timesheet.has_people() || self.since == Tick(0) {
                self.since = tick;
            }
        } else if self.places.is_empty() || cars.clone().zip(&self.places).any(has_moved) {
            (self.places, self.since) = (cars.map(CarState::position).collect(), tick);
        }
        tick.0.saturating_sub(self.since.0) > PATIENCE_TICKS
    }
}

impl Session {
    pub(super) fn end_if_idle(&mut self) {
        // People may be driving in the room's other parts.
        if self.node.linked_parts().next().is_some() {
            self.idle = Idle::default();
        } else if self.config.role != Role::Person
            && self.node.is_host()
            && self.node.confirmed().is_some_and(|state| self.idle.observe(state))
            && let Some(mut host) = self.node.as_host()
        {
            host.finish();
            self.idle = Idle::default();
        }
    }
}
