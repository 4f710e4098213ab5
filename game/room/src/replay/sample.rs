//! One instant of a race, and the rows of whole numbers that it is stored as.
//!
//! The order and the units of the fields are the file's format. A field may be added at the end of a row; none may
//! be moved or removed.

use std::sync::Arc;

use glam::{Quat, Vec3, Vec4};
use hairpin_sim::{
    CarId, Contact, ContactKind, Hazard, Millis, Outcome, Progress, PropId, PropKind, PropPose, RacePhase,
    START_LIGHTS, Standing, Surface, Telemetry,
};
use serde::{Deserialize, Serialize};

use super::RecordedCar;

/// A field's resolution and its largest magnitude. Values read from a file are clamped to that.
type Scale = (f32, f32);
const POSITION: Scale = (0.002, 20_000.0); // m
const DISTANCE: Scale = (0.01, 1e6); // m
const ON_THE_CAR: Scale = (0.004, 8.0); // m
const ROTATION: Scale = (1.0 / 8192.0, 1.0);
const SPEED: Scale = (0.02, 200.0); // m/s
const REVS: Scale = (20.0, 30_000.0); // rpm
const SHARE: Scale = (1.0 / 32.0, 1.0);
const STEERING: Scale = (0.01, 1.5); // rad
const SPIN: Scale = (1.0, 2000.0); // rad/s
const SLIP: Scale = (0.1, 10.0);
const IMPULSE: Scale = (10.0, 1e6); // N s
/// A wheel's load is not stored. Each that is on the ground carries this many newtons.
const WHEEL_LOAD: f32 = 3000.0;

const SURFACES: [Surface; 8] = [
    Surface::Asphalt,
    Surface::Kerb,
    Surface::Grass,
    Surface::Gravel,
    Surface::Snow,
    Surface::Sand,
    Surface::Dirt,
    Surface::Water,
];
const HAZARDS: [Hazard; 3] = [Hazard::Water, Hazard::Fall, Hazard::Edge];

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) tick: u32,
    pub(crate) phase: RacePhase,
    /// Those that the recording machine simulated, in rising order of id.
    pub(crate) cars: Vec<CarSample>,
    /// The loose ones, in rising order of id.
    pub(crate) props: Vec<PropPose>,
    /// They are a knockout's cones from when those flew otherwise and slowed nobody, so they are shown but not verified.
    pub(super) has_early_props: bool,
    /// From the leader down. In a track day it also has distant cars, and people who have left.
    pub(crate) standings: Vec<Standing>,
    /// In a track day, the human drivers in the standings.
    pub(super) people: Arc<[Person]>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CarSample {
    /// Its `contact` is the hardest since the sample before, and `just_reset` covers that time too.
    pub(crate) telemetry: Telemetry,
    pub(crate) progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) car: u16,
    pub(super) driver: RecordedCar,
}

/// Writes each field to a row or reads it from one, so that a single list of fields serves both ways.
enum RowCodec<'a> {
    Writing(&'a mut Vec<i32>),
    /// A row from an earlier release ends early, and the rest reads as zero.
    Reading(std::slice::Iter<'a, i32>),
}

impl RowCodec<'_> {
    fn write(fields: impl FnOnce(&mut RowCodec)) -> Vec<i32> {
        let mut row = Vec::new();
        fields(&mut RowCodec::Writing(&mut row));
        row
    }

    fn pass(&mut self, value: i32) -> i32 {
        match self {
            Self::Writing(row) => {
                row.push(value);
                value
            }
            Self::Reading(row) => row.next().copied().unwrap_or(0),
        }
    }

    fn real(&mut self, value: &mut f32, (step, limit): Scale) {
        *value = (self.pass((*value / step).round() as i32) as f32 * step).clamp(-limit, limit);
    }

    fn vector(&mut self, value: &mut Vec3, scale: Scale) {
        value.as_mut().iter_mut().for_each(|part| self.real(part, scale));
    }

    fn whole<T: Copy + Default + TryFrom<i32> + TryInto<i32>>(&mut self, value: &mut T) {
        *value = T::try_from(self.pass((*value).try_into().unwrap_or(i32::MAX))).unwrap_or_default();
    }

    fn time(&mut self, time: &mut Option<Millis>) {
        let mut stored = time.map_or(0, |time| time.0.saturating_add(1));
        self.whole(&mut stored);
        *time = stored.checked_sub(1).map(Millis);
    }

    /// Packs flags into one field, the first in its lowest bit.
    fn flags<const N: usize>(&mut self, flags: [&mut bool; N]) {
        let bits = self.pass((0..).zip(&flags).map(|(bit, flag)| i32::from(**flag) << bit).sum());
        (0..).zip(flags).for_each(|(bit, flag)| *flag = bits >> bit & 1 == 1);
    }

    fn one_of<T: Copy + PartialEq>(&mut self, value: &mut T, listed: &[T]) {
        let mut index = listed.iter().position(|one| one == value).unwrap_or(0);
        self.whole(&mut index);
        *value = listed.get(index).copied().unwrap_or(listed[0]);
    }

    fn index(&mut self, index: &mut Option<usize>) {
        let mut stored = index.map_or(0, |index| index + 1);
        self.whole(&mut stored);
        *index = stored.checked_sub(1);
    }

    fn none_or_one_of<T: Copy + PartialEq>(&mut self, value: &mut Option<T>, listed: &[T]) {
        let mut index = listed.iter().position(|one| Some(*one) == *value);
        self.index(&mut index);
        *value = index.and_then(|index| listed.get(index).copied());
    }

    fn phase(&mut self, phase: &mut RacePhase) {
        let (mut kind, mut lights, mut remaining): (u8, _, _) = match *phase {
            RacePhase::Running => (0, 0, Millis(0)),
            RacePhase::Countdown { lights, remaining } => (1, lights, remaining),
            RacePhase::Finishing { remaining } => (2, 0, remaining),
            RacePhase::Over => (3, 0, Millis(0)),
        };
        self.whole(&mut kind);
        self.whole(&mut lights);
        self.whole(&mut remaining.0);
        *phase = match kind {
            1 => RacePhase::Countdown { lights: lights.min(START_LIGHTS), remaining },
            2 => RacePhase::Finishing { remaining },
            3 => RacePhase::Over,
            _ => RacePhase::Running,
        };
    }

    fn car(&mut self, car: &mut CarSample) {
        self.body(&mut car.telemetry);
        self.wheels(&mut car.telemetry);
        self.contact(&mut car.telemetry);
        self.progress(&mut car.progress);
        self.flags([&mut car.telemetry.boosting, &mut car.progress.missed_gate]);
        self.index(&mut car.progress.next_gate);
        self.none_or_one_of(&mut car.progress.hazard, &HAZARDS);
    }

    /// `place` is from 0.
    fn standing(&mut self, place: &mut u16, standing: &mut Standing) {
        self.whole(place);
        self.one_of(&mut standing.outcome, Outcome::ALL);
        self.whole(&mut standing.laps_done);
        self.time(&mut standing.time);
        self.whole(&mut standing.gap.0);
        self.whole(&mut standing.resets);
        self.whole(&mut standing.wall_hits);
        self.time(&mut standing.best_lap);
    }

    fn pose(&mut self, position: &mut Vec3, rotation: &mut Quat) {
        self.vector(position, POSITION);
        let mut parts = rotation.to_array();
        parts.iter_mut().for_each(|part| self.real(part, ROTATION));
        *rotation = Quat::from_vec4(Vec4::from(parts).normalize_or(Vec4::W));
    }

    fn prop(&mut self, prop: &mut PropPose) {
        self.one_of(&mut prop.kind, &PropKind::ALL);
        self.pose(&mut prop.position, &mut prop.rotation);
        let mut shrunk = 1.0 - prop.scale;
        self.real(&mut shrunk, SHARE);
        prop.scale = 1.0 - shrunk.abs();
    }

    fn body(&mut self, car: &mut Telemetry) {
        self.pose(&mut car.position, &mut car.rotation);
        self.vector(&mut car.velocity, SPEED);
        self.real(&mut car.distance, DISTANCE);
        self.real(&mut car.rpm, REVS);
        self.real(&mut car.throttle, SHARE);
        self.real(&mut car.brake, SHARE);
        self.whole(&mut car.gear);
        self.flags([
            &mut car.shifting,
            &mut car.handbrake,
            &mut car.ghost,
            &mut car.retired,
            &mut car.just_reset,
            &mut car.away,
        ]);
        for never_negative in [&mut car.rpm, &mut car.throttle, &mut car.brake] {
            *never_negative = never_negative.abs();
        }
    }

    fn wheels(&mut self, car: &mut Telemetry) {
        let up = car.rotation * Vec3::Y;
        for wheel in &mut car.wheels {
            // How far the ground is below the hub, or 0 in the air.
            let hub = |hub: Vec3| car.position + car.rotation * hub;
            let mut drop = wheel.contact.map_or(0.0, |ground| (hub(wheel.hub) - ground).dot(up).max(0.01));
            self.vector(&mut wheel.hub, ON_THE_CAR);
            self.real(&mut drop, ON_THE_CAR);
            self.real(&mut wheel.steer_angle, STEERING);
            self.real(&mut wheel.spin_rate, SPIN);
            self.real(&mut wheel.slip, SLIP);
            self.one_of(&mut wheel.surface, &SURFACES);
            wheel.contact = (drop > 0.0).then(|| hub(wheel.hub) - up * drop);
            wheel.load = if drop > 0.0 { WHEEL_LOAD } else { 0.0 };
        }
    }

    fn contact(&mut self, car: &mut Telemetry) {
        let mut kind = car.contact.map(|contact| contact.kind);
        let (mut offset, mut normal, mut impulse, mut sliding) =
            car.contact.map_or_else(Default::default, |hit| {
                (hit.point - car.position, hit.normal, hit.impulse, hit.sliding_speed)
            });
        self.none_or_one_of(&mut kind, &ContactKind::ALL);
        self.vector(&mut offset, ON_THE_CAR);
        self.vector(&mut normal, SHARE);
        self.real(&mut impulse, IMPULSE);
        self.real(&mut sliding, SPEED);
        let (point, impulse, sliding_speed) = (car.position + offset, impulse.abs(), sliding.abs());
        car.contact = kind.map(|kind| Contact { point, normal, impulse, sliding_speed, kind });
    }

    fn progress(&mut self, progress: &mut Progress) {
        let Progress { lap, lap_time, race_time, last_lap, best_lap, sectors, best_sectors, penalty, .. } =
            progress;
        self.whole(lap);
        for clock in [lap_time, race_time, penalty] {
            self.whole(&mut clock.0);
        }
        for time in [last_lap, best_lap].into_iter().chain(sectors).chain(best_sectors) {
            self.time(time);
        }
        let (mut has_gap, mut gap) = (progress.gap_to_best.is_some(), progress.gap_to_best.unwrap_or(0));
        let Progress { wrong_way, cut, spoiled, stuck, finished, .. } = progress;
        self.flags([wrong_way, cut, spoiled, stuck, finished, &mut has_gap]);
        self.whole(&mut gap);
        progress.gap_to_best = has_gap.then_some(gap);
    }
}

pub(super) fn phase_row(mut phase: RacePhase) -> Vec<i32> {
    RowCodec::write(|codec| codec.phase(&mut phase))
}

pub(super) fn phase_from_row(row: &[i32]) -> RacePhase {
    let mut phase = RacePhase::Running;
    RowCodec::Reading(row.iter()).phase(&mut phase);
    phase
}

pub(super) fn prop_row(mut prop: PropPose) -> Vec<i32> {
    RowCodec::write(|codec| codec.prop(&mut prop))
}

pub(super) fn prop_from_row(id: PropId, row: &[i32]) -> PropPose {
    let mut prop =
        PropPose { id, kind: PropKind::ALL[0], position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: 1.0 };
    RowCodec::Reading(row.iter()).prop(&mut prop);
    prop
}

fn poses_agree([(position, rotation), other]: [(Vec3, Quat); 2]) -> bool {
    position.abs_diff_eq(other.0, 2.0 * POSITION.0) && rotation.abs_diff_eq(other.1, 4.0 * ROTATION.0)
}

pub(super) fn standing_row(mut place: u16, mut standing: Standing) -> Vec<i32> {
    RowCodec::write(|codec| codec.standing(&mut place, &mut standing))
}

/// Returns the place too.
pub(super) fn standing_from_row(car: CarId, row: &[i32]) -> (u16, Standing) {
    let (mut place, outcome, gap) = (0, Outcome::Racing, Millis(0));
    let mut standing =
        Standing { car, laps_done: 0, outcome, time: None, best_lap: None, gap, resets: 0, wall_hits: 0 };
    RowCodec::Reading(row.iter()).standing(&mut place, &mut standing);
    (place, standing)
}

impl Sample {
    pub(super) fn new(tick: u32, phase: RacePhase) -> Self {
        Self {
            tick,
            phase,
            cars: Vec::new(),
            props: Vec::new(),
            has_early_props: false,
            standings: Vec::new(),
            people: Arc::default(),
        }
    }

    /// Sets the standings, sorted by the places that come with them.
    pub(super) fn rank(&mut self, mut placed: Vec<(u16, Standing)>) {
        placed.sort_by_key(|(place, _)| *place);
        self.standings = placed.into_iter().map(|(_, standing)| standing).collect();
    }

    pub(crate) fn car(&self, id: CarId) -> Option<&CarSample> {
        self.cars.binary_search_by_key(&id, |car| car.telemetry.id).ok().map(|index| &self.cars[index])
    }

    /// Whether both show the same drivers in the same places, with the same times. It allows for values that are only
    /// drawn, whose last bit may differ between two machines.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let exact = |standing: &Standing| Standing { gap: Millis(0), ..*standing };
        let who = |person: &Person| (person.car, person.driver.name.clone(), person.driver.model);
        let is_same_prop = |(own, others): (&PropPose, &PropPose)| {
            (own.id, own.kind) == (others.id, others.kind)
                && poses_agree([own, others].map(|prop| (prop.position, prop.rotation)))
        };
        let has_same_props =
            self.props.len() == other.props.len() && self.props.iter().zip(&other.props).all(is_same_prop);
        self.cars.len() == other.cars.len()
            && (has_same_props || self.has_early_props)
            && self.cars.iter().zip(&other.cars).all(|(own, others)| own.agrees_with(others))
            && self.standings.iter().map(exact).eq(other.standings.iter().map(exact))
            && self.people.iter().map(who).eq(other.people.iter().map(who))
    }
}

impl CarSample {
    pub(super) fn to_row(mut self) -> Vec<i32> {
        RowCodec::write(|codec| codec.car(&mut self))
    }

    /// Any numbers give a car that is safe to draw.
    pub(super) fn from_row(id: CarId, row: &[i32]) -> Self {
        let mut car =
            Self { telemetry: Telemetry { id, ..Telemetry::default() }, progress: Progress::default() };
        RowCodec::Reading(row.iter()).car(&mut car);
        car
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let times = |car: &Self| (car.telemetry.id, Progress { gap_to_best: None, ..car.progress });
        let [own, others] = [self, other].map(|car| car.telemetry);
        times(self) == times(other)
            && poses_agree([own, others].map(|car| (car.position, car.rotation)))
            && (own.distance - others.distance).abs() <= 2.0 * DISTANCE.0
    }
}
