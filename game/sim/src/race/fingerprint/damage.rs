//! The script for full damage: a crash, driving on with it, and a repair.

use super::Probe;
use crate::entity::Entities;
use crate::input::Input;
use crate::mode::Mode;
use crate::race::{DamageRule, Entry, Race, Rules};
use crate::time::TICK_RATE;
use crate::world::Region;

impl Probe {
    /// Two cars are thrown at the barriers. One then drives on, and the other is put in the pit box.
    pub(super) fn drive_damaged(&mut self) {
        let rules = Rules { damage: DamageRule::Full, ..Rules::new(Mode::Race, 0) };
        self.race = Race::with_models(self.race.track.clone(), self.race.models.clone(), rules);
        (self.state, self.entities) = self.race.start(&[Entry::default(); 2]);
        self.state.tick = Race::START;
        for (car, side) in self.entities.iter_mut().filter_map(|entity| entity.as_car_mut()).zip([-1.0, 1.0])
        {
            let motion = car.body.motion();
            car.body = car.body.pushed(motion.right() * 25.0 * side + motion.forward() * 5.0);
        }
        for tick in 0..5 * TICK_RATE {
            let pit_box = self.race.pit_box.filter(|_| tick == 2 * TICK_RATE);
            if let Some((pit_box, car)) = pit_box.zip(self.entities[1].as_car_mut()) {
                car.body = self.race.standing_body(self.race.spec(0), pit_box.section, pit_box.offset);
                car.region = Region::of_section(pit_box.section);
            }
            self.step(&[self.follow_road(0, 0.0, 30.0), Input::default()]);
            self.entities.cars().for_each(|car| self.hash.update(&car.damage().dents));
        }
    }
}
