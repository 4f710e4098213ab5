//! Puts the cars of a track day's other servers into a frame. They are only drawn.

use glam::{Quat, Vec3};
use hairpin_netcode::{Frame, Motion, RemoteId, Time};
use hairpin_sim::{CarId, CarSpec, Telemetry};

use super::{TimesheetView, first_remote_car};
use crate::game::Hairpin;
use crate::{DriverPose, RaceFrame, RaceInfo};

/// Metres between two places of a [`RoadIndex`], and how far from a car it looks.
const INDEX_SPACING: f32 = 8.0;
const INDEX_REACH: f32 = 60.0;
/// A car that slows by this many m/s² shows its brake lights.
const BRAKING: f32 = 4.0;
/// Below this speed, in m/s, how fast a car turns says little of its steering.
const LEAST_SPEED: f32 = 3.0;
const FULL_LOCK: f32 = 0.5;

/// Finds how far along the road a place is. The other servers send only where their cars are.
pub(crate) struct RoadIndex {
    /// By their first coordinate: a section's centre, the way ahead, and its distance from the start line.
    places: Vec<(Vec3, Vec3, f32)>,
    length: f32,
}

impl RoadIndex {
    pub(crate) fn new(info: &RaceInfo) -> Self {
        let road = info.track.road();
        let sections = road.sections().iter().step_by(((INDEX_SPACING / road.spacing()) as usize).max(1));
        let mut places =
            Vec::from_iter(sections.map(|section| (section.centre, section.forward, section.distance)));
        places.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        Self { places, length: road.length() }
    }

    /// Zero if the road is nowhere near.
    fn distance_at(&self, place: Vec3) -> f32 {
        let first = self.places.partition_point(|(centre, ..)| centre.x < place.x - INDEX_REACH);
        let row = self.places[first..].iter().take_while(|(centre, ..)| centre.x < place.x + INDEX_REACH);
        let nearest = row.min_by(|a, b| a.0.distance_squared(place).total_cmp(&b.0.distance_squared(place)));
        nearest.map_or(0.0, |(centre, ahead, distance)| {
            (distance + (place - *centre).dot(*ahead).clamp(-INDEX_SPACING, INDEX_SPACING))
                .rem_euclid(self.length)
        })
    }
}

/// Its steering and its brakes are told from how it moves. None unless a car could be so.
fn telemetry(motion: Motion, model: &CarSpec) -> Option<Telemetry> {
    let (position, rotation) = (motion.pose.position.into(), Quat::from_array(motion.pose.rotation));
    let (velocity, ahead) = (Vec3::from(motion.velocity), rotation * Vec3::NEG_Z);
    let (speed, gain) = (velocity.dot(ahead), Vec3::from(motion.acceleration).dot(ahead));
    let wheelbase = (model.wheels[2].hub.z - model.wheels[0].hub.z).abs();
    let turn = -Vec3::from(motion.spin).dot(rotation * Vec3::Y);
    let steer =
        (wheelbase * turn / speed.abs().max(LEAST_SPEED).copysign(speed)).clamp(-FULL_LOCK, FULL_LOCK);
    let car = DriverPose { position, rotation, velocity, steer }.checked()?.telemetry(model);
    Some(Telemetry { brake: (gain * speed.signum() < -BRAKING).into(), ghost: true, ..car })
}

impl RaceFrame {
    pub(crate) fn add_remote_cars(
        &mut self,
        (info, view, road): (&RaceInfo, &TimesheetView, &RoadIndex),
        frame: &Frame<Hairpin>,
        now: Time,
    ) {
        let (first, count) = (first_remote_car(info), view.remote_cars.len());
        let unseen =
            |index: usize| Telemetry { id: CarId(index as u16), retired: true, ..Telemetry::default() };
        self.cars.extend((self.cars.len()..first + count).map(unseen));
        self.first_remote_car = Some(CarId(first as u16));
        let car_of =
            |id: RemoteId| view.remote_cars.get(usize::from(id.0))?.then(|| CarId(first as u16 + id.0));
        for (id, motion) in frame.remote(frame.alpha(now)) {
            if let Some(id) = car_of(id)
                && let Some(car) = telemetry(motion, &view.entrants[id.index()].model)
            {
                self.cars[id.index()] = Telemetry { id, distance: road.distance_at(car.position), ..car };
            }
        }
        self.far.extend(frame.remote_far(now).filter_map(|(id, place)| Some((car_of(id)?, place.into()))));
    }

    /// Whether a car is driven on another server of a track day. Nothing can touch it, and it has no
    /// [`progress`](Self::progress).
    pub fn is_remote(&self, car: CarId) -> bool {
        self.first_remote_car.is_some_and(|first| car >= first)
    }
}
