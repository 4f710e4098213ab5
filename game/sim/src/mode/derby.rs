//! A derby: the last car running wins. A hit does damage by its speed and by where it lands, and most of it to the
//! car that was hit. A car that hits nobody for too long wears out by itself.

use std::cmp::Reverse;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::in_arena::{self, is_playing};
use super::scored::{self, LAST_PAUSE};
use super::{CarStatus, Definition, Field, Happening, Outcome, Standing, Team};
use crate::damage::{Damage, zone_at};
use crate::entity::{CarId, CarState, Entities, Entity};
use crate::input::{Buttons, Input};
use crate::math::{lerp, plan};
use crate::physics::{Contact, ContactKind, Hull, Motion};
use crate::race::{Race, RaceState};
use crate::time::{Millis, ticks};
use crate::vehicle::{Boost, Handling};

/// The harm that wrecks a car.
const HEALTH: u16 = 10_000;
/// The harm for each m/s by which a car's speed is changed, beyond the first few: by another car, and by a wall.
const CAR_HARM: (f32, f32) = (90.0, 1.5);
const WALL_HARM: (f32, f32) = (25.0, 5.0);
/// No one tick does more.
const MOST_HARM: f32 = 3000.0;
/// What multiplies it in each of [`Damage`]'s zones. The doors are the weak place.
const WEAKNESS: [f32; Damage::ZONES] = [0.6, 0.85, 1.3, 1.1, 0.8, 1.1, 1.3, 0.85];
/// And for the car that brought all the speed to the hit, and for the one that brought none.
const BY_BLAME: [f32; 2] = [0.3, 1.3];
/// A car that brings less than this many m/s was only in the way, and earns nothing.
const ATTACK: f32 = 2.0;
/// So much harm in one zone is the deepest dent.
const DEEPEST_DENT: f32 = 2800.0;
/// A hit counts as one if it does this much harm. It scores a point for each `POINT`, and a wreck scores `WRECK_BONUS`.
const REAL_HIT: u16 = 60;
const POINT: u16 = 10;
const WRECK_BONUS: u32 = 250;
/// A car that has made no real hit for this long takes this much harm in each tick. It is warned for the last part.
const PATIENCE: u16 = ticks(25.0);
const WARNING: u16 = ticks(10.0);
const HIDING_HARM: u16 = 10;
/// A hit's points are shown for this long.
const SHOWN: u16 = ticks(1.5);

pub(super) const MODE: Definition = Definition {
    id: "derby",
    name: "Derby",
    about: "The last car running wins",
    first_track: Some("bowl"),
    minutes: Some(4),
    handling: Handling::Nimble(0.6),
    boost: Some(Boost { push: 12.0, top_speed: 34.0, refill_seconds: 10.0 }),
    has_wrecks: true,
    controls,
    judge,
    standings,
    team_scores: |_, standings| {
        let running =
            |team| standings.iter().filter(|it| it.team == Some(team) && !it.outcome.is_bad()).count();
        Team::BOTH.map(|team| running(team) as u32)
    },
    is_void: |race, state, entities| {
        let out = entities.cars().filter(|car| car.laps.result.is_some()).count();
        scored::is_void(race, state, entities) && 2 * out < entities.cars().count()
    },
    car_status,
    ..in_arena::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Condition {
    harm: u16,
    /// Ticks since its last real hit, and the points for that.
    idle: u16,
    gained: u16,
}

/// A wreck stays where it is, in everyone's way. It still has its horn.
fn controls(car: &CarState, input: Input) -> Input {
    let horn = input.buttons.only(Buttons::HORN);
    if car.laps.result.is_some() { Input::default().with(horn | Buttons::HANDBRAKE) } else { input }
}

fn zone_of(hull: &Hull, motion: &Motion, point: Vec3) -> usize {
    let own = motion.rotation.inverse() * (point - motion.position);
    let half = [motion.right(), motion.forward()].map(|way| hull.reach(motion, way));
    let zone = zone_at(Vec2::new(own.x / half[0], own.z / half[1]));
    zone.round().rem_euclid(Damage::ZONES as f32) as usize % Damage::ZONES
}

/// The harm that a contact does to the car at `index`, its zone, and the index of the car that did it.
fn blow(
    race: &Race,
    field: &Field<'_, '_>,
    index: usize,
    contact: &Contact,
) -> Option<(f32, usize, Option<usize>)> {
    let (car, motion) = (&field.cars[index], &field.before[index]);
    let knock = plan(car.velocity() - motion.velocity).length();
    let harm = |(rate, harmless): (f32, f32), point: Vec3, by: Option<usize>| {
        let zone = zone_of(race.hull(car), motion, point);
        ((rate * (knock - harmless) * WEAKNESS[zone]).clamp(0.0, MOST_HARM), zone, by)
    };
    match contact.kind {
        ContactKind::Barrier => Some(harm(WALL_HARM, contact.point, None)),
        ContactKind::Car => {
            let distance = |other: usize| {
                race.hull(field.cars[other])
                    .nearest_point(&field.before[other], contact.point)
                    .distance(contact.point)
            };
            let others =
                (0..field.cars.len()).filter(|&other| other != index && field.cars[other].is_solid());
            let other = others.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
            // Where two panels meet flat, the contact is at one of their corners.
            let point = race.hull(car).nearest_point(motion, field.before[other].position);
            if !is_playing(field.cars[other]) {
                return Some(harm(WALL_HARM, point, None));
            }
            let own = (-motion.velocity.dot(contact.normal)).max(0.0);
            let theirs = field.before[other].velocity.dot(contact.normal).max(0.0);
            let blame = lerp(BY_BLAME[0], BY_BLAME[1], theirs / (own + theirs).max(0.01));
            let attacker = Some(other).filter(|_| theirs > ATTACK);
            (!car.is_with(field.cars[other])).then(|| harm((CAR_HARM.0 * blame, CAR_HARM.1), point, attacker))
        }
        _ => None,
    }
}

fn judge(race: &Race, state: &mut RaceState, field: Field<'_, '_>) {
    if !state.is_in_play() {
        return;
    }
    let running = Vec::from_iter((0..field.cars.len()).filter(|&index| is_running(field.cars[index])));
    let blow = |index: usize| blow(race, &field, index, field.telemetry.get(index)?.contact.as_ref()?);
    let blows = Vec::from_iter(running.iter().map(|&index| blow(index).unwrap_or_default()));
    for (&index, &(harm, zone, _)) in running.iter().zip(&blows) {
        let mut condition: Condition = field.cars[index].record.get();
        let hiding = if condition.idle >= PATIENCE { HIDING_HARM } else { 0 };
        condition.harm = condition.harm.saturating_add(harm as u16).saturating_add(hiding);
        field.cars[index].bodywork.damage.dent(zone, 255.0 * harm / DEEPEST_DENT);
        condition.idle = condition.idle.saturating_add(1);
        field.cars[index].record.set(condition);
    }
    // If the last cars wreck each other, the one that is least hurt still runs.
    let harm_of = |index: &&usize| field.cars[**index].record.get::<Condition>().harm;
    if let Some(&index) = running.iter().min_by_key(harm_of).filter(|_| running.len() > 1) {
        let condition: Condition = field.cars[index].record.get();
        field.cars[index].record.set(Condition { harm: condition.harm.min(HEALTH - 1), ..condition });
    }
    for (&index, &(harm, _, by)) in running.iter().zip(&blows) {
        let total = field.cars[index].record.get::<Condition>().harm.min(HEALTH);
        field.cars[index].bodywork.damage.wear = (u32::from(total) * 255 / u32::from(HEALTH)) as u8;
        let is_wrecked = total == HEALTH;
        if let Some(by) = by {
            reward(field.cars[by], harm as u16, is_wrecked);
        }
        if is_wrecked {
            field.cars[index].laps.result = Some((Outcome::Wrecked, race.clock(state)));
            let by: Option<CarId> = by.map(|by| field.cars[by].id);
            state.announce(Happening::Wrecked, [Some(field.cars[index].id), by], None);
        }
    }

    let mut left = field.cars.iter().filter(|car| is_running(car));
    let first = left.next();
    let had_rivals = field.cars.iter().any(|car| !car.is_with(field.cars[0]));
    if first.is_none_or(|first| had_rivals && left.all(|car| car.is_with(first))) {
        state.announce(Happening::MatchWon, [first.map(|car| car.id), None], first.and_then(|car| car.team));
        state.end_after(LAST_PAUSE);
    }
    scored::end_on_time(race, state, &field);
}

/// One whose driver is away still wears out, so that going away is no way to hide.
fn is_running(car: &CarState) -> bool {
    car.laps.result.is_none() && !car.is_retired()
}

fn reward(car: &mut CarState, harm: u16, has_wrecked: bool) {
    let mut condition: Condition = car.record.get();
    let points = u32::from(harm / POINT) + if has_wrecked { WRECK_BONUS } else { 0 };
    car.score = car.score.saturating_add(points);
    if harm >= REAL_HIT || has_wrecked {
        let earlier = if condition.idle < SHOWN { condition.gained } else { 0 };
        (condition.idle, condition.gained) = (0, earlier.saturating_add(points as u16));
        car.record.set(condition);
    }
}

/// Those still running, the healthiest first; then the wrecks, the latest first.
fn standings(_: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let mut cars = Vec::from_iter(entities.cars());
    cars.sort_by_key(|car| {
        let (wrecked, harm) =
            (car.laps.result.map(|(_, time)| Reverse(time)), car.record.get::<Condition>().harm);
        (wrecked.is_none() && car.is_retired(), wrecked, harm, Reverse(car.score))
    });
    let standing = |car: &CarState| {
        let standing = scored::standing(state, car);
        Standing { outcome: car.laps.result.map_or(standing.outcome, |(outcome, _)| outcome), ..standing }
    };
    cars.into_iter().map(standing).collect()
}

fn car_status(state: &RaceState, car: &CarState) -> CarStatus {
    let Condition { harm, idle, gained, .. } = car.record.get();
    let (left, is_on) = (PATIENCE.saturating_sub(idle), is_running(car) && state.is_in_play());
    CarStatus {
        health: HEALTH.saturating_sub(harm).div_ceil(HEALTH / 100) as u8,
        must_hit_within: (is_on && left < WARNING).then(|| Millis::from_ticks(left.into())),
        gained: if is_on && idle < SHOWN { gained.into() } else { 0 },
        ..CarStatus::default()
    }
}
