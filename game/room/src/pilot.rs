//! Gives the input of this player's car: a person's, or the AI's for a bot and on the lap after the flag.

use std::sync::Arc;

use hairpin_netcode::{ObjectId, State};
use hairpin_sim::{AiLevel, CarId, Device, Driver, Input};

use crate::game::Hairpin;
use crate::{RaceInfo, Role};

pub(crate) struct Pilot {
    role: Role,
    seed: u64,
    race: Option<Arc<RaceInfo>>,
    driver: Option<Driver>,
}

impl Pilot {
    pub(crate) fn new(role: Role, seed: u64) -> Self {
        Self { role, seed, race: None, driver: None }
    }

    pub(crate) fn enter(&mut self, race: Arc<RaceInfo>) {
        (self.race, self.driver) = (Some(race), None);
    }

    pub(crate) fn input(
        &mut self,
        state: &State<Hairpin>,
        object: ObjectId,
        person: impl FnOnce() -> Input,
    ) -> Input {
        let (Some(info), Some(car)) = (&self.race, state.objects().get(object.0 as usize)) else {
            return Input::default();
        };
        let (level, device) = match self.role {
            Role::Bot(device) => (AiLevel::Hard, device),
            _ if car.has_finished() => (AiLevel::Easy, Device::Pad),
            _ => return person(),
        };
        let new = || Driver::new(&info.race, CarId(object.0 as u16), car.model(), level, self.seed, device);
        self.driver.get_or_insert_with(new).drive(&info.race, state.shared(), state.objects())
    }
}
