//! What the route does for a car in any mode: the corner assist, the penalty for a cut, and the reset.

use super::assist::{self, CornerAssist};
use super::{Race, RaceState};
use crate::entity::CarState;
use crate::input::{Buttons, Input};
use crate::line::usable_road;
use crate::math::bound;
use crate::physics::Motion;
use crate::route::Place;
use crate::time::ticks;
use crate::vehicle::{Conditions, Vehicle};
use crate::world::Region;

/// After a reset a car passes through others for at least this long.
const GHOST_TIME: u16 = ticks(3.0);
/// Another reset is refused for this long.
const RESET_PAUSE: u16 = ticks(1.0);

impl Race {
    /// The input that reaches the car's controls.
    pub(super) fn guide(
        &self,
        car: &CarState,
        motion: &Motion,
        place: &Place,
        mut input: Input,
        conditions: &mut Conditions,
    ) -> Input {
        let (route, spec) = (self.route(), &self.model(car).spec);
        let (line, speed) = (self.racing_line(car.model), motion.forward_speed());
        if car.aids.corner_assist {
            let assist = CornerAssist {
                route,
                spec,
                line: self.plans(car.model).assisted(),
                ideal: line,
                motion,
                place,
            };
            (input, conditions.steering_range) = assist.apply(input);
        }
        if let Some(pace) = car.laps.conduct.pace_limit() {
            input = assist::hold_below(pace * line.speed_at(car.laps.distance.position(route)), speed, input);
        }
        conditions.banking = line.bend(place.section).banking(speed);
        input
    }

    /// Puts the car on its own stretch of road, at rest and no further along, if its driver asks or it is lost or
    /// stuck.
    pub(super) fn reset_if_due(&self, state: &RaceState, car: &mut CarState, input: Input) -> bool {
        let asked = input.buttons.pressed_since(car.vehicle.controls.held).contains(Buttons::RESET)
            && car.ghost_ticks <= GHOST_TIME - RESET_PAUSE;
        let rescued = car.aids.auto_reset && car.laps.conduct.needs_rescue();
        if !(asked || rescued || car.laps.conduct.must_be_reset()) {
            return false;
        }
        let section = car.laps.distance.section(self.route());
        let [left, right] = usable_road(&self.route().sections()[section]);
        let offset = bound(self.route().locate(car.position(), section).offset, left / 2.0, right / 2.0);
        let spec = &self.model(car).spec;
        car.laps.distance = car.laps.distance.floor();
        car.region = Region::of_section(section);
        car.body = self.standing_body(spec, section, offset);
        car.vehicle = Vehicle::new(spec);
        car.ghost_ticks = GHOST_TIME;
        let is_racing = car.is_racing(state);
        car.laps.conduct.after_reset(is_racing);
        true
    }
}
