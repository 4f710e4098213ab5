//! A room's part in a [track day](crate::track_day).

use hairpin_netcode::TickEvent;

use super::Session;
use crate::track_day;

/// Ticks between two runs of the spawner on the host.
const SPAWNER_TICKS: u32 = 10;

impl Session {
    pub(super) fn run_spawner(&mut self) {
        let node = &self.node;
        let (Some(info), Some(state), Some(current)) = (&self.race, node.confirmed(), node.match_id()) else {
            return;
        };
        if !node.is_host() || !info.mode().is_open() {
            self.spawner_tick = None;
            return;
        }
        // The last events must have taken effect, or they would be emitted again.
        let tick = state.tick();
        if self.spawner_tick.is_some_and(|last| tick.0.abs_diff(last.0) < SPAWNER_TICKS) {
            return;
        }
        self.spawner_tick = Some(tick);
        let players: Vec<_> = node.players().filter(|player| player.seats > 0).collect();
        let Some(lobby) = node.lobby() else { return };
        let host_events = track_day::host_events(info, state, lobby, &players, current, node.leads_parts());
        let Some(mut host) = self.node.as_host() else { return };
        for event in host_events {
            match event {
                TickEvent::Insert(id, owner, car) => host.insert(id, owner, car),
                TickEvent::Remove(id) => host.remove(id),
                TickEvent::Game(event) => host.emit(event),
                _ => {}
            }
        }
    }

    pub(super) fn end_after_set_laps(&mut self) {
        if let Some((set, state)) = self.config.set_match.as_ref().zip(self.node.confirmed())
            && self.stage == crate::Stage::Racing
            && set.has_had_its_laps(state)
            && let Some(mut host) = self.node.as_host()
        {
            host.finish();
        }
    }

    /// Updates `own_cars` from the timesheet. They are kept when the track day ends, to mark this player's results.
    pub(super) fn find_own_cars(&mut self) {
        let timesheet = self.node.confirmed().and_then(|state| state.shared().timesheet());
        if let Some(slots) = timesheet.zip(self.node.me()).map(|(timesheet, me)| timesheet.slots_of(me)) {
            self.changed |= slots != self.own_cars;
            self.own_cars = slots;
        }
    }

    /// Whether this player is yet to be given their car.
    pub(super) fn awaits_a_car(&self) -> bool {
        let me = self.node.me().and_then(|me| self.node.player(me));
        self.race.as_ref().is_some_and(|info| info.mode().is_open())
            && me.is_some_and(|me| me.seats > 0 && !me.profile.sits_out)
            && self.own_cars.is_empty()
    }
}
