//! A room's part in a [track day](crate::track_day).

use hairpin_netcode::TickEvent;

use super::Session;
use crate::track_day;

/// Between two of the host's looks at who has come, gone or set a time.
const MARSHAL_TICKS: u32 = 10;

impl Session {
    pub(super) fn marshal(&mut self) {
        let node = &self.node;
        let (Some(info), Some(state), Some(current)) = (&self.race, node.confirmed(), node.match_id()) else {
            return;
        };
        if !node.is_host() || !info.mode().is_open() {
            self.marshalled = None;
            return;
        }
        // The last orders must have taken effect, or they would be given again.
        let tick = state.tick();
        if self.marshalled.is_some_and(|last| tick.0.abs_diff(last.0) < MARSHAL_TICKS) {
            return;
        }
        self.marshalled = Some(tick);
        let players: Vec<_> = node.players().filter(|player| player.seats > 0).collect();
        let orders = track_day::orders(info, state, &players, current);
        let Some(mut host) = self.node.as_host() else { return };
        for order in orders {
            match order {
                TickEvent::Insert(id, owner, car) => host.insert(id, owner, car),
                TickEvent::Remove(id) => host.remove(id),
                TickEvent::Game(deed) => host.emit(deed),
                _ => {}
            }
        }
    }

    /// They are kept when the track day ends, to tell whose results are whose.
    pub(super) fn find_own_cars(&mut self) {
        let sheet = self.node.confirmed().and_then(|state| state.shared().sheet());
        if let Some(bays) = sheet.zip(self.node.me()).map(|(sheet, me)| sheet.bays_of(me)) {
            self.changed |= bays != self.own_cars;
            self.own_cars = bays;
        }
    }

    /// Whether this player is yet to be given their car.
    pub(super) fn awaits_a_car(&self) -> bool {
        let me = self.node.me().and_then(|me| self.node.player(me));
        self.race.as_ref().is_some_and(|info| info.mode().is_open())
            && me.is_some_and(|me| me.seats > 0)
            && self.own_cars.is_empty()
    }
}
