//! What the road does for a car in any mode: the corner assist, holding back, the penalty for a cut, the stop after a sprint, and
//! the reset.

use super::assist::{self, CornerAssist};
use super::{Race, RaceState};
use crate::damage::hold_for_crew;
use crate::entity::CarState;
use crate::input::{Buttons, Input};
use crate::line::usable_road;
use crate::math::bound;
use crate::physics::Motion;
use crate::road::{Place, TrackDistance};
use crate::time::ticks;
use crate::vehicle::{Handling, Influences};
use crate::world::Region;

/// After a reset a car passes through others for at least this long.
const GHOST_TIME: u16 = ticks(3.0);
/// Another reset is refused for this long.
const RESET_PAUSE: u16 = ticks(1.0);
/// A car that is this far beyond the verge has left the road, and gets nothing from it, m.
const LEFT_THE_ROAD: f32 = 4.0;
/// After a sprint a car slows by this many m/s², to stop this many metres short of the road's end. Below this many m/s
/// it coasts, since the brake would select reverse.
const STOPPING: f32 = 5.0;
const STOP_SHORT: f32 = 30.0;
const COASTING: f32 = 2.0;

impl Race {
    /// The input that reaches the car's controls.
    pub(super) fn guide(
        &self,
        state: &RaceState,
        car: &CarState,
        motion: &Motion,
        place: &Place,
        mut input: Input,
        influences: &mut Influences,
    ) -> Input {
        let (road, spec) = (self.road(), &self.model(car).spec);
        let (line, speed) = (self.racing_line(car.model), motion.forward_speed());
        let wetness = self.sky.wetness_ahead(state.tick);
        if car.has_finished() && !road.is_loop() {
            let left = (road.sections().len() - place.section) as f32 * road.spacing() - STOP_SHORT;
            input = assist::hold_below((2.0 * STOPPING * left.max(0.0)).sqrt().max(COASTING), speed, input);
            input.throttle *= u8::from(left > 0.0);
        }
        input = hold_for_crew(car, speed, input);
        if car.restraint > 0 {
            input = self.hold_back(car, speed, wetness, input);
        }
        if !self.track.world().is_enclosed() && road.inside_barrier(place) < -LEFT_THE_ROAD {
            return input;
        }
        if car.aids.corner_assist && influences.handling == Handling::Real && self.track.route().is_some() {
            let assist = CornerAssist {
                road,
                spec,
                line: self.plans(car.model).assisted(),
                ideal: &line.line,
                motion,
                place,
                wetness,
                pace: influences.impairment.map_or(1.0, |it| it.cornering_pace(spec, speed)),
            };
            (input, influences.steering_range) = assist.apply(input);
            influences.steering_range.take_if(|_| self.is_pulling_in(car, input.steer, speed));
        }
        if let Some(pace) = car.laps.conduct.pace_limit() {
            input = assist::hold_below(
                pace * line.speed_at(car.laps.distance.position(road), wetness),
                speed,
                input,
            );
        }
        influences.banking = line.line.bend(place.section).banking(speed);
        input
    }

    /// Puts the car on the road, at rest and no further along, if its driver asks or it is lost or stuck: at the last
    /// gate that it passed, or where there are no gates on its own stretch.
    pub(crate) fn reset_if_due(&self, state: &RaceState, car: &mut CarState, input: Input) -> bool {
        let asked = input.buttons.pressed_since(car.vehicle.controls.held).contains(Buttons::RESET)
            && car.ghost_ticks <= GHOST_TIME - RESET_PAUSE;
        let rescued =
            car.aids.auto_reset && (car.laps.conduct.needs_rescue() || car.laps.gates.needs_rescue());
        if !(asked || rescued || car.laps.conduct.must_be_reset()) {
            return false;
        }
        let distance = self.restart(car);
        let section = distance.section(self.road());
        let [left, right] = usable_road(&self.road().sections()[section]);
        let offset = bound(self.road().locate(car.position(), section).offset, left / 2.0, right / 2.0);
        let spec = &self.model(car).spec;
        car.laps.distance = distance;
        car.laps.gates.after_reset();
        if !self.track.world().is_enclosed() {
            car.laps.conduct.start_again_at(distance);
        }
        car.region = Region::of_section(section);
        car.body = self.standing_body(spec, section, offset);
        car.vehicle = car.vehicle.at_rest(spec);
        car.ghost_ticks = GHOST_TIME;
        let is_racing = car.is_racing(state);
        car.laps.conduct.after_reset(is_racing);
        true
    }

    /// Whether the car was reset within the last `ticks`.
    pub(crate) fn was_reset_within(car: &CarState, ticks: u16) -> bool {
        car.ghost_ticks.saturating_add(ticks) >= GHOST_TIME
    }

    fn restart(&self, car: &CarState) -> TrackDistance {
        let pole = TrackDistance::at_section(-(self.road().grid_place(0).behind as i64));
        match self.track.route().filter(|route| !route.gates().is_empty()) {
            Some(route) => route.restart(car.laps.gates.last).unwrap_or(pole.min(car.laps.distance.floor())),
            None => car.laps.distance.floor(),
        }
    }
}
