//! One tick of a race.

use glam::Vec3;

use super::assist::{self, CornerAssist};
use super::conduct::{self, Observation};
use super::state::{CarState, Presence, RaceState};
use super::telemetry::{ContactKind, Telemetry};
use super::{Format, Race, START_TICK, neighbours};
use crate::input::{Buttons, Input};
use crate::line::usable_road;
use crate::math::bound;
use crate::physics::{Mover, Physics};
use crate::time::{Millis, TICK_RATE, Tick, ticks};
use crate::track::{Place, Stretch};
use crate::vehicle::{Conditions, Effort, Motion, Vehicle};

/// After a reset a car passes through others for at least this long.
const GHOST_TIME: u16 = ticks(3.0);
/// Another reset is refused for this long.
const RESET_PAUSE: u16 = ticks(1.0);
/// After the winner the others have half of the winner's time to finish, within these ticks.
const FINISH_WINDOW: [u32; 2] = [45 * TICK_RATE, 180 * TICK_RATE];

/// Working memory for [`Race::step`], and what the last step had to show. It never affects a result.
#[derive(Default)]
pub struct Scratch {
    physics: Physics,
    pairs: Vec<(usize, usize)>,
    /// Each car with another that gave it a slipstream, or kept it a ghost.
    influences: Vec<(usize, usize)>,
    telemetry: Vec<Telemetry>,
}

impl Scratch {
    /// One entry for each car of the step just made.
    pub fn telemetry(&self) -> &[Telemetry] {
        &self.telemetry
    }

    /// Each car of the step just made, with each other that its result depended on, as indices. A step of a
    /// car with only these gives it the same bits.
    pub fn ties(&self) -> Vec<(usize, usize)> {
        let leaders = self.physics.leaders();
        // What a cluster depends on: its members, and whatever influenced one of them.
        let members = leaders.iter().copied().zip(0..).filter(|(leader, car)| leader != car);
        let mut causes: Vec<_> =
            members.flat_map(|(leader, car)| [(leader, leader), (leader, car)]).collect();
        causes.extend(self.influences.iter().map(|&(car, other)| (leaders[car], other)));
        causes.sort_unstable();
        causes.dedup();
        let ties_of = |(car, &leader): (usize, &usize)| {
            let own = causes[causes.partition_point(|cause| cause.0 < leader)..].iter();
            own.take_while(move |cause| cause.0 == leader).map(move |cause| (car, cause.1))
        };
        leaders.iter().enumerate().flat_map(ties_of).filter(|(car, other)| car != other).collect()
    }
}

/// What the cars round one car do to it.
#[derive(Clone, Copy, Default)]
struct Company {
    slipstream: f32,
    crowded: bool,
}

impl Race {
    /// Advances the race by one tick. `cars` are in order of id, and `inputs` holds one for each.
    pub fn step(
        &self,
        state: &mut RaceState,
        cars: &mut [CarState],
        inputs: &[Input],
        scratch: &mut Scratch,
    ) {
        let started = state.tick >= START_TICK;
        let input_of = |i: usize, car: &CarState| match car.presence {
            Presence::Driving => inputs.get(i).copied().unwrap_or_default(),
            Presence::Absent | Presence::Retired => Input::default(),
        };
        let mut were_reset = Vec::with_capacity(cars.len());
        for (i, car) in cars.iter_mut().enumerate() {
            were_reset.push(started && self.reset_if_due(state, car, input_of(i, car)));
        }

        let motions: Vec<Motion> = cars.iter().map(|car| car.body.motion()).collect();
        let company = self.company(cars, &motions, scratch);
        let mut movers = Vec::with_capacity(cars.len());
        let mut efforts = Vec::with_capacity(cars.len());
        for (i, car) in cars.iter_mut().enumerate() {
            let place = self.track.locate(motions[i].position, car.station.section(&self.track));
            let conditions = Conditions {
                aids: car.aids,
                held: !started,
                slipstream: company[i].slipstream,
                ..Conditions::default()
            };
            let effort = self.drive(car, &motions[i], &place, input_of(i, car), conditions);
            movers.push(Mover {
                solid: self.rules.collisions && car.is_solid(),
                place: Some(place),
                ..Mover::new(&self.model(car).hull, car.body, &effort)
            });
            efforts.push(effort);
        }
        scratch.physics.step(Some(&self.track), &mut movers, &scratch.pairs);

        scratch.telemetry.clear();
        for (i, (car, mover)) in cars.iter_mut().zip(&movers).enumerate() {
            car.body = mover.body;
            let may_turn_solid =
                || car.presence == Presence::Driving && !company[i].crowded && !self.is_dawdling(car);
            if car.ghost_ticks > 1 || (car.ghost_ticks == 1 && may_turn_solid()) {
                car.ghost_ticks -= 1;
            }
            if self.is_track_day() && car.conduct.parked() {
                car.ghost_ticks = car.ghost_ticks.max(1);
            }
            if started {
                self.marshal(state, car, mover, input_of(i, car));
            }
            scratch.telemetry.push(Telemetry {
                slipstream: company[i].slipstream,
                just_reset: were_reset[i],
                contact: mover.contact,
                ..self.telemetry(car, &efforts[i])
            });
        }
        state.tick = Tick(state.tick.0.saturating_add(1));
        if !self.is_track_day() {
            update_deadline(state, cars);
        }
    }

    /// A car as it stands, with its wheels where they rest.
    pub fn telemetry_at_rest(&self, car: &CarState) -> Telemetry {
        let ground = Stretch { track: &self.track, section: car.station.section(&self.track) };
        let conditions = Conditions { held: true, ..Conditions::default() };
        let mut vehicle = car.vehicle;
        self.telemetry(
            car,
            &vehicle.drive(&self.model(car).spec, &car.body.motion(), &ground, Input::default(), conditions),
        )
    }

    fn telemetry(&self, car: &CarState, effort: &Effort) -> Telemetry {
        Telemetry {
            id: car.id,
            position: car.position(),
            rotation: car.rotation(),
            velocity: car.velocity(),
            rpm: car.vehicle.gearbox.rpm.into(),
            gear: car.vehicle.gearbox.gear,
            shifting: car.vehicle.gearbox.is_shifting(),
            throttle: effort.throttle,
            brake: effort.brake,
            handbrake: car.vehicle.controls.held.contains(Buttons::HANDBRAKE),
            ghost: car.is_ghost(),
            away: car.is_absent(),
            retired: car.is_retired(),
            distance: car.station.position(&self.track) * self.track.spacing(),
            wheels: effort.wheels,
            ..Telemetry::default()
        }
    }

    /// Puts the car on its own stretch of road, at rest and no further along, if it asks or must be.
    fn reset_if_due(&self, state: &RaceState, car: &mut CarState, input: Input) -> bool {
        let asked = input.buttons.pressed_since(car.vehicle.controls.held).contains(Buttons::RESET)
            && car.ghost_ticks <= GHOST_TIME - RESET_PAUSE;
        let rescued = car.aids.auto_reset && car.conduct.needs_rescue();
        if !(asked || rescued || car.conduct.must_be_fetched()) {
            return false;
        }
        let section = car.station.section(&self.track);
        let [left, right] = usable_road(&self.track.sections()[section]);
        let offset = bound(self.track.locate(car.position(), section).offset, left / 2.0, right / 2.0);
        let spec = &self.model(car).spec;
        car.station = car.station.floor();
        car.body = self.standing_body(spec, section, offset);
        car.vehicle = Vehicle::new(spec);
        car.ghost_ticks = GHOST_TIME;
        car.conduct.after_reset(car.is_racing(state));
        true
    }

    fn company(&self, cars: &[CarState], motions: &[Motion], scratch: &mut Scratch) -> Vec<Company> {
        let Scratch { pairs, influences, .. } = scratch;
        influences.clear();
        let mut company = vec![Company::default(); cars.len()];
        // Without collisions, cars have no effect on each other at all.
        let positions: Vec<Vec3> =
            motions.iter().filter(|_| self.rules.collisions).map(|motion| motion.position).collect();
        neighbours::pairs(&positions, pairs);
        for (own, other) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            let slipstream = if cars[other].is_solid() {
                neighbours::slipstream(&motions[own], &motions[other])
            } else {
                0.0
            };
            let crowds = cars[own].ghost_ticks == 1
                && cars[other].presence == Presence::Driving
                && neighbours::in_the_way(&motions[own], &motions[other]);
            if slipstream > 0.0 || crowds {
                company[own].slipstream = company[own].slipstream.max(slipstream);
                company[own].crowded |= crowds;
                influences.push((own, other));
            }
        }
        company
    }

    fn drive(
        &self,
        car: &mut CarState,
        motion: &Motion,
        place: &Place,
        mut input: Input,
        mut conditions: Conditions,
    ) -> Effort {
        let (track, spec) = (&*self.track, &self.model(car).spec);
        let (line, speed) = (self.racing_line(car.model), motion.forward_speed());
        if car.aids.corner_assist {
            let assist = CornerAssist {
                track,
                spec,
                line: self.plans(car.model).assisted(),
                ideal: line,
                motion,
                place,
            };
            (input, conditions.steering_range) = assist.apply(input);
        }
        if let Some(pace) = car.conduct.pace_limit() {
            input = assist::hold_below(pace * line.speed_at(car.station.position(track)), speed, input);
        }
        conditions.banking = line.bend(place.section).banking(speed);
        let ground = Stretch { track, section: place.section };
        car.vehicle.drive(spec, motion, &ground, input, conditions)
    }

    /// Follows a car that has just moved: its place on the track, its conduct and its times.
    fn marshal(&self, state: &RaceState, car: &mut CarState, mover: &Mover<'_>, input: Input) {
        let track = &*self.track;
        let motion = car.body.motion();
        let from = car.station;
        let place = track.locate(motion.position, from.section(track));
        // A lost car gains no ground, so it is fetched back to where it left the track.
        if !conduct::is_lost(track, &motion, &place) {
            car.station = from.moved_to(track, &place);
        }
        let barrier = mover.contact.filter(|contact| contact.kind == ContactKind::Barrier);
        let before = car.conduct.clone();
        car.conduct.observe(&Observation {
            track,
            line: self.racing_line(car.model),
            motion: &motion,
            place: &place,
            from,
            to: car.station,
            trying: input.throttle > 0 || (input.brake > 0 && car.vehicle.gearbox.in_reverse()),
            wall_knock: barrier.map_or(0.0, |contact| contact.impulse / self.model(car).spec.mass),
        });
        if !car.is_racing(state) {
            car.conduct.keep_record(&before);
            return;
        }
        car.ranked_at = car.station;
        let ticks = state.tick.0 - START_TICK.0;
        if self.format != Format::Grid {
            car.timing.wait_for_line(from, car.station, ticks);
        }
        car.timing.spoiled |= car.conduct.just_cut();
        let ended_lap = car.timing.record(track, from, car.station, ticks);
        if ended_lap && car.timing.laps_done() == u32::from(self.rules.laps) {
            car.finish = Some(Millis(car.timing.lap_start.0.saturating_add(car.conduct.owed().0)));
        }
    }
}

/// Starts the timer when the winner finishes, and ends the race when there is nobody to wait for.
fn update_deadline(state: &mut RaceState, cars: &[CarState]) {
    if state.is_over() {
        return;
    }
    let now = state.tick.0;
    let has_winner = cars.iter().any(CarState::has_finished);
    let is_done = |car: &CarState| {
        car.has_finished() || car.is_retired() || (has_winner && !car.is_absent() && car.conduct.parked())
    };
    if !cars.is_empty() && cars.iter().all(is_done) {
        state.deadline = Some(state.tick);
    } else if has_winner && state.deadline.is_none() {
        let window = (now.saturating_sub(START_TICK.0) / 2).clamp(FINISH_WINDOW[0], FINISH_WINDOW[1]);
        state.deadline = Some(Tick(now.saturating_add(window)));
    }
}
