//! Drift: points for angle, speed and nearness to a wall or a car. Slides that follow each other are a chain, whose
//! points are multiplied if it ends cleanly. After a wall, a spin or a trip off the road they count only once.

use hairpin_content::{BarrierKind, TrackKind};
use serde::{Deserialize, Serialize};

use super::{CarStatus, Definition, Field, Mishap, Move, laps, scored};
use crate::entity::CarState;
use crate::math::ramp;
use crate::physics::ContactKind;
use crate::race::{Race, RaceState};
use crate::time::{TICK_SECONDS, ticks};
use crate::vehicle::{Handling, slide_angle};

/// A slide scores from this angle, gains no more beyond the second, and is a spin at the third. In degrees.
const ANGLES: [f32; 3] = [12.0, 65.0, 95.0];
/// And from this speed along the road, m/s, so that circling on the spot does not.
const SLOWEST: f32 = 6.0;
/// Points in a second, for each degree and m/s. A chain counts them in so many parts.
const RATE: f32 = 0.15;
const PARTS: u32 = 64;
/// The points grow to double between these distances from a wall, and from another car, m.
const NEAR_WALL: [f32; 2] = [5.0, 2.0];
const NEAR_CAR: [f32; 2] = [12.0, 5.0];
/// The multiplier rises by one for each so long of sliding, up to this.
const STEP: u16 = ticks(2.5);
const MOST_MULTIPLIER: u16 = 5;
/// A chain ends cleanly after this long without a slide.
const GRACE: u16 = ticks(1.5);
/// A wall that takes this many m/s ends it, and so does being this many metres beyond the kerb.
const WALL_HIT: f32 = 0.4;
const OFF_ROAD: f32 = 3.0;
/// How it ended is shown for this long. After a mishap no new one begins meanwhile.
const SHOWN: u16 = ticks(1.5);

pub(super) const MODE: Definition = Definition {
    id: "drift",
    name: "Drift",
    about: "Points for angle, speed and nearness, in chains",
    tracks: &[TrackKind::Circuit],
    first_track: Some("viaduct"),
    minutes: Some(2),
    collisions: Some(false),
    handling: Handling::Drift,
    follow,
    judge,
    car_status,
    ..scored::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Chain {
    parts: u32,
    /// Ticks of sliding in it, and since the last.
    sliding: u16,
    gripping: u16,
    /// How near another car was in the last tick, and anything in this one, from 0 to 255.
    near_car: u8,
    near: u8,
    /// What the last one gave, how it ended, and for how many more ticks that is shown.
    gained: u32,
    mishap: Option<Mishap>,
    shown: u16,
}

impl Chain {
    fn multiplier(&self) -> u16 {
        (1 + self.sliding / STEP).min(MOST_MULTIPLIER)
    }

    fn end(&mut self, score: &mut u32, mishap: Option<Mishap>) {
        if self.sliding > 0 {
            let gained = self.parts / PARTS * if mishap.is_some() { 1 } else { self.multiplier().into() };
            *score = score.saturating_add(gained);
            *self = Self { gained, mishap, shown: SHOWN, ..Self::default() };
        }
    }
}

fn follow(race: &Race, state: &RaceState, car: &mut CarState, moved: &Move) {
    laps::follow(race, state, car, moved);
    let (mut chain, motion, road): (Chain, _, _) = (car.record.get(), car.body.motion(), race.road());
    let (place, angle) = (&moved.found.place, slide_angle(&motion).abs().to_degrees());
    let section = &road.sections()[place.section];
    let knock =
        moved.contact.filter(|contact| contact.kind == ContactKind::Barrier).map(|contact| contact.impulse);
    let mishap = if knock.is_some_and(|knock| knock > WALL_HIT * race.spec(car.model).mass) {
        Some(Mishap::Wall)
    } else if road.beyond_kerb(place) > OFF_ROAD
        || moved.found.hazard.is_some()
        || Race::was_reset_within(car, 2)
    {
        Some(Mishap::OffRoad)
    } else {
        (angle > ANGLES[2] && motion.velocity.length() > SLOWEST / 2.0).then_some(Mishap::Spin)
    };

    chain.shown = chain.shown.saturating_sub(1);
    let may_score = car.is_racing(state) && (chain.shown == 0 || chain.mishap.is_none());
    let speed = motion.velocity.dot(section.forward);
    if mishap.is_none() && may_score && angle > ANGLES[0] && speed > SLOWEST {
        let has_wall = section.sides[place.side()].barrier.kind != BarrierKind::Open;
        let near_wall =
            if has_wall { ramp(NEAR_WALL[0], NEAR_WALL[1], road.inside_barrier(place)) } else { 0.0 };
        chain.near = chain.near_car.max((255.0 * near_wall) as u8);
        let points =
            RATE * angle.min(ANGLES[1]) * speed * (1.0 + f32::from(chain.near) / 255.0) * TICK_SECONDS;
        chain.parts = chain.parts.saturating_add((points * PARTS as f32) as u32);
        (chain.sliding, chain.gripping) = (chain.sliding.saturating_add(1), 0);
    } else {
        (chain.gripping, chain.near) = (chain.gripping.saturating_add(1), 0);
        if mishap.is_some() || chain.gripping > GRACE {
            chain.end(&mut car.score, mishap);
        }
    }
    car.record.set(chain);
}

fn judge(race: &Race, state: &mut RaceState, field: Field<'_, '_>) {
    scored::end_on_time(race, state, &field);
    for index in 0..field.cars.len() {
        let moving = field
            .telemetry
            .iter()
            .enumerate()
            .filter(|(other, car)| *other != index && car.speed() > SLOWEST);
        let own = field.cars[index].position();
        let nearest = moving.map(|(_, car)| car.position.distance(own)).fold(f32::MAX, f32::min);
        let car = &mut *field.cars[index];
        let mut chain =
            Chain { near_car: (255.0 * ramp(NEAR_CAR[0], NEAR_CAR[1], nearest)) as u8, ..car.record.get() };
        if state.deadline.is_some() {
            chain.end(&mut car.score, None);
        }
        car.record.set(chain);
    }
}

fn car_status(_: &RaceState, car: &CarState) -> CarStatus {
    let chain: Chain = car.record.get();
    CarStatus {
        chain: chain.parts / PARTS,
        multiplier: chain.multiplier() as u8,
        is_near: chain.near > u8::MAX / 4,
        gained: if chain.shown > 0 { chain.gained } else { 0 },
        mishap: chain.mishap.filter(|_| chain.shown > 0),
        ..CarStatus::default()
    }
}
