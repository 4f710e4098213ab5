//! One instant of a race, and the rows of whole numbers that it is stored as.
//!
//! The order and the units of the fields are the file's format. A field may be added at the end of a row; none may
//! be moved or removed.

use std::sync::Arc;

use glam::{Quat, Vec3, Vec4};
use hairpin_sim::{
    Announcement, BallPose, CarId, CarStatus, Contact, ContactKind, Happening, Hazard, MatchStatus, Millis,
    Mishap, Outcome, Progress, PropId, PropKind, PropPose, RacePhase, START_LIGHTS, Standing, Surface, Team,
    Telemetry, Tick,
};
use serde::{Deserialize, Serialize};

use super::RecordedCar;
use super::row_codec::{RowCodec, Scale};

const POSITION: Scale = (0.002, 20_000.0); // m
const DISTANCE: Scale = (0.01, 1e6); // m
const ON_THE_CAR: Scale = (0.004, 8.0); // m
const ROTATION: Scale = (1.0 / 8192.0, 1.0);
const SPEED: Scale = (0.02, 200.0); // m/s
const REVS: Scale = (20.0, 30_000.0); // rpm
const SHARE: Scale = (1.0 / 32.0, 1.0);
const REPAIR: Scale = (1.0 / 1024.0, 1.0);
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
    pub(crate) status: MatchStatus,
    pub(crate) teams: Option<[u32; 2]>,
    pub(crate) ball: Option<BallPose>,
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

impl RowCodec<'_> {
    fn phase(&mut self, phase: &mut RacePhase) {
        let (mut kind, mut lights, mut remaining): (u8, _, _) = match *phase {
            RacePhase::Running => (0, 0, Millis(0)),
            RacePhase::Countdown { lights, remaining } => (1, lights, remaining),
            RacePhase::Finishing { remaining } => (2, 0, remaining),
            RacePhase::Over => (3, 0, Millis(0)),
            RacePhase::Stopped { remaining } => (4, 0, remaining),
        };
        self.whole(&mut kind);
        self.whole(&mut lights);
        self.whole(&mut remaining.0);
        *phase = match kind {
            1 => RacePhase::Countdown { lights: lights.min(START_LIGHTS), remaining },
            2 => RacePhase::Finishing { remaining },
            3 => RacePhase::Over,
            4 => RacePhase::Stopped { remaining },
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
        self.real(&mut car.telemetry.tank, SHARE);
        self.flags([&mut car.telemetry.horn, &mut car.progress.status.is_near]);
        let damage = &mut car.telemetry.damage;
        damage.dents.iter_mut().chain([&mut damage.wear]).for_each(|part| self.whole(part));
        let CarStatus { health, must_hit_within, chain, multiplier, gained, mishap, .. } =
            &mut car.progress.status;
        [health, multiplier].into_iter().for_each(|part| self.whole(part));
        [chain, gained].into_iter().for_each(|part| self.whole(part));
        self.time(must_hit_within);
        self.none_or_one_of(mishap, &Mishap::ALL);
        let Telemetry { scrapes, dirt, repair, .. } = &mut car.telemetry;
        scrapes
            .iter_mut()
            .chain([&mut dirt.mud, &mut dirt.dust, &mut dirt.snow])
            .for_each(|part| self.whole(part));
        self.real(repair, REPAIR);
    }

    fn car_id(&mut self, car: &mut Option<CarId>) {
        let mut index = car.map(CarId::index);
        self.index(&mut index);
        *car = index.and_then(|index| index.try_into().ok()).map(CarId);
    }

    /// All of a sample that is not a list.
    fn instant(&mut self, sample: &mut Sample) {
        let mut tick = sample.tick.cast_signed();
        self.whole(&mut tick);
        sample.tick = tick.cast_unsigned();
        self.phase(&mut sample.phase);

        let (mut has_teams, mut teams) = (sample.teams.is_some(), sample.teams.unwrap_or_default());
        let (mut has_ball, mut ball) = (sample.ball.is_some(), sample.ball.unwrap_or_default());
        let MatchStatus { remaining, is_extra_time, round, crown, is_crown_safe, announcement } =
            &mut sample.status;
        self.flags([&mut has_teams, &mut has_ball, is_extra_time, is_crown_safe]);
        teams.iter_mut().for_each(|score| self.whole(score));
        self.pose(&mut ball.position, &mut ball.rotation);
        self.vector(&mut ball.velocity, SPEED);
        (sample.teams, sample.ball) = (has_teams.then_some(teams), has_ball.then_some(ball));
        self.time(remaining);
        self.whole(round);
        self.car_id(crown);

        let (mut happening, mut tick, mut car, mut other, mut team) = announcement
            .map_or_else(Default::default, |it| (Some(it.happening), it.tick.0, it.car, it.other, it.team));
        self.none_or_one_of(&mut happening, &Happening::ALL);
        self.whole(&mut tick);
        [&mut car, &mut other].into_iter().for_each(|car| self.car_id(car));
        self.none_or_one_of(&mut team, &Team::BOTH);
        *announcement =
            happening.map(|happening| Announcement { tick: Tick(tick), happening, car, other, team });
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
        self.count(&mut standing.score);
        self.none_or_one_of(&mut standing.team, &Team::BOTH);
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
    let (mut place, mut standing) = (0, Standing { car, ..Standing::default() });
    RowCodec::Reading(row.iter()).standing(&mut place, &mut standing);
    (place, standing)
}

impl Sample {
    pub(super) fn new(tick: u32, phase: RacePhase) -> Self {
        Self {
            tick,
            phase,
            status: MatchStatus::default(),
            teams: None,
            ball: None,
            cars: Vec::new(),
            props: Vec::new(),
            has_early_props: false,
            standings: Vec::new(),
            people: Arc::default(),
        }
    }

    /// All of it that is not a list.
    pub(super) fn to_row(&self) -> Vec<i32> {
        let Self { tick, phase, status, teams, ball, .. } = *self;
        RowCodec::write(|codec| codec.instant(&mut Self { status, teams, ball, ..Self::new(tick, phase) }))
    }

    pub(super) fn from_row(row: &[i32]) -> Self {
        let mut sample = Self::new(0, RacePhase::Running);
        RowCodec::Reading(row.iter()).instant(&mut sample);
        sample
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
        let has_same_ball = match [self.ball, other.ball] {
            [Some(own), Some(others)] => {
                poses_agree([own, others].map(|ball| (ball.position, ball.rotation)))
            }
            [own, others] => own == others,
        };
        self.cars.len() == other.cars.len()
            && (self.status, self.teams) == (other.status, other.teams)
            && has_same_ball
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
        let times = |car: &Self| {
            let Telemetry { id, damage, scrapes, dirt, .. } = car.telemetry;
            (id, damage, scrapes, dirt, Progress { gap_to_best: None, ..car.progress })
        };
        let [own, others] = [self, other].map(|car| car.telemetry);
        times(self) == times(other)
            && poses_agree([own, others].map(|car| (car.position, car.rotation)))
            && (own.distance - others.distance).abs() <= 2.0 * DISTANCE.0
    }
}
