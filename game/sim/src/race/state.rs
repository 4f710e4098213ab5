//! All that changes during a race, as integers.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::conduct::Conduct;
use super::station::Station;
use super::timing::Timing;
use crate::input::Aids;
use crate::time::{Millis, Tick};
use crate::vehicle::{Body, Vehicle};

/// A car's place in the list of entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CarId(pub u16);

impl CarId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What belongs to no one car.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaceState {
    pub(super) tick: Tick,
    pub(super) deadline: Option<Tick>,
}

impl RaceState {
    pub fn new(tick: Tick, deadline: Option<Tick>) -> Self {
        Self { tick, deadline }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// When the race ends, once that is known.
    pub fn deadline(&self) -> Option<Tick> {
        self.deadline
    }

    pub(super) fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.tick >= deadline)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CarState {
    pub(super) id: CarId,
    pub(super) model: u8,
    pub(super) aids: Aids,
    pub(super) presence: Presence,
    pub(crate) body: Body,
    pub(crate) vehicle: Vehicle,
    pub(crate) station: Station,
    /// Where it was when what it does last counted, which is what ranks it.
    pub(super) ranked_at: Station,
    /// Ticks for which the car still passes through others. It stays at 1 until the car is clear.
    pub(super) ghost_ticks: u16,
    pub(super) timing: Timing,
    pub(super) conduct: Conduct,
    /// The race time at the flag.
    pub(super) finish: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Presence {
    Driving,
    Absent,
    Retired,
}

/// Something that happens to a car other than its driver's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CarChange {
    /// The driver cannot be heard from: the car coasts and collides with nobody.
    Absent,
    /// Undoes `Absent` or `Retire`. After the race is over it would alter the results.
    Back,
    /// The driver has left. A car that has not finished is DNF.
    Retire,
    Aids(Aids),
}

impl CarState {
    pub fn id(&self) -> CarId {
        self.id
    }

    /// An index into the race's models.
    pub fn model(&self) -> u8 {
        self.model
    }

    pub fn aids(&self) -> Aids {
        self.aids
    }

    pub fn position(&self) -> Vec3 {
        self.body.position()
    }

    pub fn rotation(&self) -> Quat {
        self.body.rotation()
    }

    pub fn velocity(&self) -> Vec3 {
        self.body.velocity()
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.presence == Presence::Absent
    }

    pub(crate) fn is_retired(&self) -> bool {
        self.presence == Presence::Retired
    }

    pub fn has_finished(&self) -> bool {
        self.finish.is_some()
    }

    pub fn laps_done(&self) -> u32 {
        self.timing.laps_done()
    }

    /// Of those without a cut.
    pub fn best_lap(&self) -> Option<Millis> {
        self.timing.best_lap()
    }

    pub fn apply(&mut self, change: CarChange) {
        match change {
            CarChange::Absent if self.is_retired() => {}
            CarChange::Absent => self.presence = Presence::Absent,
            CarChange::Retire => self.presence = Presence::Retired,
            CarChange::Back => {
                // It must not turn solid inside another car.
                self.ghost_ticks = self.ghost_ticks.max(self.is_ghost().into());
                self.presence = Presence::Driving;
            }
            CarChange::Aids(aids) => self.aids = aids,
        }
    }

    /// Whether what it does still counts.
    pub(super) fn is_racing(&self, race: &RaceState) -> bool {
        !self.has_finished() && !self.is_retired() && !race.is_over()
    }

    pub(super) fn is_ghost(&self) -> bool {
        self.ghost_ticks > 0 || self.presence != Presence::Driving
    }

    /// Whether it is on the road after its flag.
    pub(crate) fn is_cooling_down(&self) -> bool {
        !self.is_ghost() && self.has_finished()
    }

    /// Whether other cars can hit it. One that has finished is out of everyone's way.
    pub(crate) fn is_solid(&self) -> bool {
        !self.is_ghost() && !self.has_finished()
    }
}
