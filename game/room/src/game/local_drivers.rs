//! Gives the inputs of this machine's cars: a person's, or the AI's for a bot and after the car has finished.

use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::{ObjectId, State};
use hairpin_sim::{AiLevel, Buttons, Device, Driver, HandsOffLimiter, Input};

use crate::game::Hairpin;
use crate::{RaceInfo, Role, Seat};

pub(crate) struct LocalDrivers {
    role: Role,
    seed: u64,
    race: Option<Arc<RaceInfo>>,
    drivers: BTreeMap<ObjectId, Driver>,
    limiters: BTreeMap<ObjectId, HandsOffLimiter>,
}

impl LocalDrivers {
    pub(crate) fn new(role: Role, seed: u64) -> Self {
        Self { role, seed, race: None, drivers: BTreeMap::new(), limiters: BTreeMap::new() }
    }

    pub(crate) fn enter(&mut self, race: Arc<RaceInfo>) {
        (self.race, self.drivers, self.limiters) = (Some(race), BTreeMap::new(), BTreeMap::new());
    }

    pub(crate) fn input(
        &mut self,
        state: &State<Hairpin>,
        object: ObjectId,
        person: impl FnOnce(Seat) -> Input,
    ) -> Input {
        let (Some(info), Some(car)) =
            (&self.race, state.index_of(object).and_then(|index| state.objects()[index].as_car()))
        else {
            return Input::default();
        };
        let seat = match state.shared().timesheet() {
            Some(timesheet) => timesheet.seat_in(car.id()),
            None => info.entrants.get(car.id().index()).map(|own| own.seat),
        };
        let (level, device, input) = match self.role {
            Role::Bot(device) => (AiLevel::Hard, device, Input::default()),
            _ => (AiLevel::Easy, Device::Pad, seat.map(person).unwrap_or_default()),
        };
        if !matches!(self.role, Role::Bot(_)) && !car.has_finished() {
            return self.limiters.entry(object).or_default().apply(&info.race, state.shared(), car, input);
        }
        let new = || Driver::new(&info.race, car.id(), car.model(), level, self.seed, device);
        let driver = self.drivers.entry(object).or_insert_with(new);
        let kept = input.buttons.only(Buttons::HORN | Buttons::RESTART);
        driver.drive(&info.race, state.shared(), state.objects()).with(kept)
    }
}
