//! Sends guests who hold only part of a match the rough places ("dots") of all objects, one datagram at a time.

use glam::Vec3;

use crate::limits::DOT_INTERVAL;
use crate::wire::dots::Dots;
use crate::{Game, Horizon, ObjectId, State, Time};

/// A far object's place is rounded to the horizon's distance divided by this.
pub(super) const RESOLUTION: f32 = 24.0;

#[derive(Default)]
pub(super) struct DotPager {
    /// The first object that this pass has yet to tell of. None between passes.
    next: Option<ObjectId>,
    next_pass: Time,
}

impl DotPager {
    /// The page for this round, if there is one.
    pub(super) fn page<G: Game>(&mut self, now: Time, state: &State<G>, horizon: &Horizon) -> Option<Dots> {
        if self.next.is_none() && now >= self.next_pass {
            (self.next, self.next_pass) = (Some(ObjectId(0)), now + DOT_INTERVAL);
        }
        let first = self.next.take()?;
        let places =
            state.ids().zip(state.objects()).filter(|(id, _)| (first..ObjectId::FIRST_SPAWNED).contains(id));
        let places: Vec<_> = places.map(|(id, object)| (id, Vec3::from(G::pose(object).position))).collect();
        let (dots, count) = Dots::new(&places, horizon.near / RESOLUTION);
        self.next = places.get(count).map(|(id, _)| *id);
        (count > 0).then_some(dots)
    }
}
