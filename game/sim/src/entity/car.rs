//! All that changes about a car, as integers.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::damage::{Bodywork, Damage};
use crate::input::Aids;
use crate::mode::{CarRecord, Laps, Team};
use crate::physics::Body;
use crate::race::Entry;
use crate::time::Millis;
use crate::vehicle::Vehicle;
use crate::world::Region;

/// A car's place in the list of entries, or its slot in an open mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CarId(pub u16);

impl CarId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CarState {
    pub(crate) id: CarId,
    pub(crate) model: u8,
    pub(crate) aids: Aids,
    pub(crate) team: Option<Team>,
    /// Its [entry's](Entry::handicap), and how far it is held back just now, from 0 to 255.
    pub(crate) handicap: u8,
    pub(crate) restraint: u8,
    pub(crate) presence: Presence,
    pub(crate) body: Body,
    pub(crate) vehicle: Vehicle,
    pub(crate) bodywork: Bodywork,
    pub(crate) region: Region,
    /// Ticks for which the car still passes through others. It stays at 1 until the car is clear.
    pub(crate) ghost_ticks: u16,
    /// These three are the mode's. They are part of the car so that they are sent over the network with it.
    pub(crate) laps: Laps,
    pub(crate) score: u32,
    pub(crate) record: CarRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Presence {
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

    pub fn team(&self) -> Option<Team> {
        self.team
    }

    pub fn entry(&self) -> Entry {
        Entry { model: self.model, aids: self.aids, team: self.team, handicap: self.handicap }
    }

    /// Whether both are in one team.
    pub(crate) fn is_with(&self, other: &Self) -> bool {
        self.id == other.id || self.team.is_some() && self.team == other.team
    }

    /// Starts again where `placed` stands, with the same driver and score.
    pub(crate) fn start_again(&mut self, placed: Self) {
        *self =
            Self { id: self.id, presence: self.presence, score: self.score, record: self.record, ..placed };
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

    pub fn damage(&self) -> Damage {
        self.bodywork.damage
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.presence == Presence::Absent
    }

    pub(crate) fn is_retired(&self) -> bool {
        self.presence == Presence::Retired
    }

    pub fn has_finished(&self) -> bool {
        self.laps.finish().is_some()
    }

    pub fn laps_done(&self) -> u32 {
        self.laps.timing.laps_done().saturating_add(self.laps.earlier.into())
    }

    /// The best lap without a cut.
    pub fn best_lap(&self) -> Option<Millis> {
        self.laps.timing.best_lap()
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

    pub(crate) fn is_ghost(&self) -> bool {
        self.ghost_ticks > 0 || self.presence != Presence::Driving
    }

    /// Whether it has finished and is still driving.
    pub(crate) fn is_cooling_down(&self) -> bool {
        !self.is_ghost() && self.has_finished()
    }

    /// Whether other cars can hit it. One that has finished is out of everyone's way.
    pub(crate) fn is_solid(&self) -> bool {
        !self.is_ghost() && !self.has_finished()
    }
}
