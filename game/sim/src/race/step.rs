//! One tick of a race.

use glam::Vec3;

use super::{Race, RaceState, Telemetry, neighbours};
use crate::ball::Ball;
use crate::damage::Knock;
use crate::entity::{CarState, Entity, Presence};
use crate::input::{Buttons, Input};
use crate::mode::{Field, Move};
use crate::physics::{Motion, Mover, Physics};
use crate::props::{PropChanges, Striker};
use crate::vehicle::{Effort, Influences};

/// Working memory for [`Race::step`], and the last step's telemetry. It never affects a result.
#[derive(Default)]
pub struct Scratch {
    physics: Physics,
    pairs: Vec<(usize, usize)>,
    /// Each car with another that gave it a slipstream, or kept it a ghost.
    influences: Vec<(usize, usize)>,
    /// The ties that props made, or None if each depended on all.
    prop_ties: Option<Vec<(usize, usize)>>,
    telemetry: Vec<Telemetry>,
}

impl Scratch {
    /// One entry for each car of the step just made.
    pub fn telemetry(&self) -> &[Telemetry] {
        &self.telemetry
    }

    /// Pairs of indices: each entity of the last step, with each other entity that its result depended on. Stepping an
    /// entity with only those gives it the same bits. None with a ball, or if so many props were loose that their number mattered.
    pub fn ties(&self) -> Option<Vec<(usize, usize)>> {
        let of_props = self.prop_ties.as_ref()?.iter().copied();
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
        let of_cars = leaders.iter().enumerate().flat_map(ties_of).filter(|(car, other)| car != other);
        Some(of_cars.chain(of_props).collect())
    }
}

/// The effect of nearby cars on one car.
#[derive(Clone, Copy, Default)]
struct NearbyCars {
    slipstream: f32,
    crowded: bool,
}

impl Race {
    /// Advances the race by one tick. `entities` are in order of id, and `inputs` holds one for each car.
    pub fn step(
        &self,
        state: &mut RaceState,
        entities: &mut Vec<Entity>,
        inputs: &[Input],
        scratch: &mut Scratch,
    ) {
        self.step_in_place(state, entities, inputs, scratch).apply_to(entities);
    }

    /// The same for a caller that adds and removes entities itself, as it must before the next step.
    #[must_use]
    pub fn step_in_place(
        &self,
        state: &mut RaceState,
        entities: &mut [Entity],
        inputs: &[Input],
        scratch: &mut Scratch,
    ) -> PropChanges {
        let (world, mode) = (self.track.world(), self.rules.mode.definition());
        let (mut cars, mut ball, mut props) = (Vec::with_capacity(entities.len()), None, Vec::new());
        for entity in entities {
            match entity {
                Entity::Car(car) => cars.push(car),
                Entity::Ball(only) => ball = Some(only),
                Entity::Prop(prop) => props.push(prop),
            }
        }
        let resumes = state.deadline.is_none() && state.stoppage.take_if(|end| state.tick >= *end).is_some();
        if resumes {
            (mode.resume)(self, state, &mut cars);
            if let Some((ball, arena)) = ball.as_mut().zip(self.track.arena()) {
                **ball = Ball::on_the_spot(arena);
            }
        }
        let has_started = |car: &CarState| state.tick >= self.start_of(state, car.id);
        let input_of = |i: usize, car: &CarState| match car.presence {
            Presence::Driving => (mode.controls)(car, inputs.get(i).copied().unwrap_or_default()),
            Presence::Absent | Presence::Retired => Input::default(),
        };
        let mut were_reset = Vec::with_capacity(cars.len());
        for (i, car) in cars.iter_mut().enumerate() {
            let input = input_of(i, car);
            were_reset.push(if has_started(car) {
                (mode.reset)(self, state, car, input)
            } else {
                (mode.wait)(self, state, car) || resumes
            });
        }

        let motions: Vec<Motion> = cars.iter().map(|car| car.body.motion()).collect();
        let strikers = cars.iter().zip(&motions).map(|(car, &motion)| {
            let model = self.model(car);
            Striker { hull: &model.hull, motion, mass: model.spec.mass, is_ghost: car.is_ghost() }
        });
        let mut loose =
            self.props.step(world, strikers.clone(), &mut props, &mut scratch.physics, state.tick);
        scratch.prop_ties = (!loose.is_crowded && ball.is_none()).then_some(loose.ties);
        let (ball_before, mut touches) = (ball.as_ref().map(|ball| ball.flight()), Vec::new());
        if let Some((ball, arena)) = ball.as_mut().filter(|ball| ball.is_in_play).zip(self.track.arena()) {
            let hits = if state.tick >= state.start { ball.step(world, arena, strikers) } else { Vec::new() };
            touches.extend(hits.iter().map(|(car, _)| *car));
            loose.hits.extend(hits);
        }

        // Without collisions, nothing has any effect on a car.
        let positions: Vec<Vec3> =
            motions.iter().filter(|_| self.rules.collisions).map(|motion| motion.position).collect();
        neighbours::pairs(&positions, &mut scratch.pairs);
        let nearby_cars = nearby_cars(&cars, &motions, scratch);

        let wetness = self.sky.wetness(state.tick);
        let mut movers = Vec::with_capacity(cars.len());
        let mut efforts = Vec::with_capacity(cars.len());
        for (i, car) in cars.iter_mut().enumerate() {
            let place = world.locate(motions[i].position, car.region);
            let mut influences = Influences {
                aids: car.aids,
                held: !has_started(car),
                slipstream: nearby_cars[i].slipstream,
                wetness,
                handling: mode.handling,
                boost: self.boost_of(car),
                can_hop: mode.has_ball,
                impairment: self.impairment_of(car),
                ..Influences::default()
            };
            let input = self.guide(state, car, &motions[i], &place, input_of(i, car), &mut influences);
            let (model, ground) = (self.model(car), world.surroundings(&motions[i], place));
            influences.can_trim = ground.is_aloft(&motions[i]);
            let effort = car.vehicle.drive(&model.spec, &motions[i], &ground, input, influences);
            movers.push(Mover {
                solid: car.is_solid(),
                surroundings: Some(ground),
                ..Mover::with_motion(&model.hull, car.body, motions[i], effort.force, effort.torque)
            });
            efforts.push(effort);
        }
        scratch.physics.step(&mut movers, &scratch.pairs);

        scratch.telemetry.clear();
        for (i, (car, mover)) in cars.iter_mut().zip(&movers).enumerate() {
            car.body = mover.body;
            let hit = loose.hits.get(&i);
            if let Some(hit) = hit.filter(|hit| self.rules.collisions && hit.slowing != Vec3::ZERO) {
                car.body = car.body.pushed(hit.slowing);
            }
            let may_turn_solid = || {
                car.presence == Presence::Driving && !nearby_cars[i].crowded && !(mode.stays_ghost)(self, car)
            };
            if car.ghost_ticks > 1 || (car.ghost_ticks == 1 && may_turn_solid()) {
                car.ghost_ticks -= 1;
            }
            if let Some(surroundings) = mover.surroundings.as_ref().filter(|_| has_started(car)) {
                let found = surroundings.whereabouts(&car.body, car.region);
                if found.hazard.is_none() {
                    car.region = world.region(&found.place);
                }
                let moved = Move { input: input_of(i, car), found, contact: mover.contact };
                (mode.follow)(self, state, car, &moved);
            }
            let mass = self.model(car).spec.mass;
            let by_body = mover.contact.map(|contact| Knock { contact, speed: contact.impulse / mass });
            let by_prop = hit.map(|hit| Knock { contact: hit.contact, speed: hit.slowing.length() });
            self.wear(state, car, [by_body, by_prop.filter(|_| self.rules.collisions)], &efforts[i].wheels);
            scratch.telemetry.push(Telemetry {
                slipstream: nearby_cars[i].slipstream,
                just_reset: were_reset[i],
                ghost: car.is_ghost() && (nearby_cars[i].crowded || !self.is_in_pit_box(car)),
                contact: (mover.contact.into_iter().chain(hit.map(|hit| hit.contact)))
                    .max_by(|a, b| a.impulse.total_cmp(&b.impulse)),
                ..self.telemetry(car, &efforts[i])
            });
        }
        state.played = state.played.saturating_add((self.rules.time_limit > 0 && state.is_in_play()).into());
        state.tick = state.after(1);
        self.restrain(state, &mut cars);
        let (ball, telemetry) = (ball.zip(ball_before), &scratch.telemetry);
        (mode.judge)(
            self,
            state,
            Field { cars: &mut cars, before: &motions, telemetry, ball, touches: &touches },
        );
        loose.changes
    }

    /// A car as it stands, with its wheels where they rest.
    pub fn telemetry_at_rest(&self, car: &CarState) -> Telemetry {
        let (world, motion) = (self.track.world(), car.body.motion());
        let ground = world.surroundings(&motion, world.locate(motion.position, car.region));
        let influences = Influences { held: true, ..Influences::default() };
        let mut vehicle = car.vehicle;
        self.telemetry(
            car,
            &vehicle.drive(&self.model(car).spec, &motion, &ground, Input::default(), influences),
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
            distance: car.laps.distance.metres_on_lap(self.road()),
            boosting: car.vehicle.boost > 0 || car.vehicle.is_burning,
            tank: if self.has_boost() { car.vehicle.tank() } else { 0.0 },
            horn: car.vehicle.controls.held.contains(Buttons::HORN),
            damage: car.damage(),
            scrapes: car.bodywork.scrapes,
            dirt: car.bodywork.dirt,
            repair: car.bodywork.repair_share(),
            wheels: effort.wheels,
            ..Telemetry::default()
        }
    }
}

fn nearby_cars(cars: &[&mut CarState], motions: &[Motion], scratch: &mut Scratch) -> Vec<NearbyCars> {
    let Scratch { pairs, influences, .. } = scratch;
    influences.clear();
    let mut nearby_cars = vec![NearbyCars::default(); cars.len()];
    for (own, other) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let slipstream =
            if cars[other].is_solid() { neighbours::slipstream(&motions[own], &motions[other]) } else { 0.0 };
        let crowds = cars[own].ghost_ticks == 1
            && cars[other].presence == Presence::Driving
            && neighbours::in_the_way(&motions[own], &motions[other]);
        if slipstream > 0.0 || crowds {
            nearby_cars[own].slipstream = nearby_cars[own].slipstream.max(slipstream);
            nearby_cars[own].crowded |= crowds;
            influences.push((own, other));
        }
    }
    nearby_cars
}
