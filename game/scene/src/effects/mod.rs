//! What cars leave behind them: tyre marks, smoke, dust and sparks.

mod marks;
mod puffs;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Rgb};
use hairpin_room::{Entrant, RaceFrame, RaceInfo, Seat};
use hairpin_sim::{ContactKind, Landscape, Surface, Telemetry};

use self::marks::{Marks, Print};
use self::puffs::{DUST, GRIT, Kind, Puffs, SMOKE, SPARK, Source};

/// The most pieces of skid mark that are kept, and each one's length in metres.
const SKIDS: (usize, f32) = (8192, 0.6);
/// The same for ruts in loose ground, kept apart so that a gravel stage does not wipe out the skid marks.
const RUTS: (usize, f32) = (4096, 1.6);
/// The slips between which a tyre starts to mark the road, and to smoke. 1 is the peak of grip.
const MARKING_SLIP: [f32; 2] = [1.05, 2.2];
const SMOKING_SLIP: [f32; 2] = [1.5, 3.5];
/// The sliding speeds, in m/s, between which sparks start to fly.
const SPARKING_SPEED: [f32; 2] = [4.0, 22.0];
/// A longer step of the race's clock, in seconds, is a jump rather than a frame.
const LONGEST_FRAME: f64 = 0.25;
/// Faster than any car, in m/s. A car that has moved more than this allows has been teleported.
const TELEPORT_SPEED: f32 = 160.0;
/// In a track day, a car this many metres from every camera leaves no effects. So many cars would use up the limits on
/// puffs and marks.
const OUT_OF_SIGHT: f32 = 220.0;

const RUBBER: Rgb = Rgb::hex(0x121214);
const TYRE_SMOKE: Rgb = Rgb::hex(0xd6d8dc);
const HOT_STEEL: Rgb = Rgb::new(4.0, 1.1, 0.12);

pub(crate) struct Effects {
    landscape: Landscape,
    entrants: Arc<[Entrant]>,
    /// In a track day, where the last few pictures were drawn from: enough for a split screen.
    eyes: Option<VecDeque<Vec3>>,
    positions: Vec<Vec3>,
    seconds: f64,
    /// The latest time on the race's clock since the marks were wiped.
    latest: f64,
    skids: Marks,
    ruts: Marks,
    puffs: Puffs,
}

/// What a loose surface gives off.
struct Soil {
    dust: Rgb,
    /// How dusty it is, from 0 to 1.
    dustiness: f32,
    grit: Rgb,
    rut: Rgb,
}

impl Soil {
    fn of(surface: Surface, landscape: Landscape) -> Option<Self> {
        let (dust, dustiness, grit, rut) = match (surface, landscape) {
            (Surface::Asphalt | Surface::Kerb, _) => return None,
            (Surface::Snow, _) => (0xf0f4fa, 0.9, 0xffffff, 0x8c9cb8),
            (Surface::Grass, _) => (0x9c9468, 0.3, 0x4c5428, 0x3c3820),
            (Surface::Sand, _) => (0xecd2a0, 1.0, 0xc8a870, 0x9c7c4c),
            (Surface::Dirt, _) => (0xa88c68, 0.7, 0x4c3824, 0x382818),
            (Surface::Water, _) => (0xe4f0f4, 0.9, 0xd0e4ec, 0x4c5c60),
            (Surface::Gravel, Landscape::Canyon) => (0xe6c298, 1.0, 0x7c5238, 0x5c3c28),
            (Surface::Gravel, _) => (0xd8caac, 1.0, 0x6c6252, 0x4e4436),
        };
        Some(Self { dust: Rgb::hex(dust), dustiness, grit: Rgb::hex(grit), rut: Rgb::hex(rut) })
    }
}

impl Effects {
    pub(crate) fn new(info: &RaceInfo) -> Self {
        let cars = info.slots().max(info.entrants.len());
        Self {
            landscape: info.track.world().landscape(),
            entrants: info.entrants.clone(),
            eyes: info.mode().is_open().then(VecDeque::new),
            positions: vec![Vec3::ZERO; cars],
            seconds: f64::NEG_INFINITY,
            latest: f64::NEG_INFINITY,
            skids: Marks::new(4 * cars, SKIDS.0, SKIDS.1),
            ruts: Marks::new(4 * cars, RUTS.0, RUTS.1),
            puffs: Puffs::default(),
        }
    }

    pub(crate) fn watch_from(&mut self, eye: Vec3) {
        if let Some(eyes) = &mut self.eyes {
            eyes.truncate(Seat::COUNT - 1);
            eyes.push_front(eye);
        }
    }

    fn is_in_sight(&self, car: &Telemetry) -> bool {
        let eyes = self.eyes.as_ref().filter(|eyes| !eyes.is_empty());
        eyes.is_none_or(|eyes| eyes.iter().any(|eye| eye.distance(car.position) < OUT_OF_SIGHT))
    }

    /// Time comes from the frame, so a paused race's smoke hangs still.
    pub(crate) fn update(&mut self, frame: &RaceFrame) {
        self.entrants = frame.entrants.clone();
        self.advance(&frame.cars, frame.seconds);
    }

    fn advance(&mut self, cars: &[Telemetry], seconds: f64) {
        let from = std::mem::replace(&mut self.seconds, seconds);
        // After a restart, or a replay's rewind, the marks would lie ahead of the cars that make them.
        if seconds < self.latest - LONGEST_FRAME {
            [&mut self.skids, &mut self.ruts].into_iter().for_each(Marks::wipe);
            self.latest = seconds;
        }
        self.latest = self.latest.max(seconds);
        for (index, car) in cars.iter().enumerate().take(self.positions.len()) {
            let moved = std::mem::replace(&mut self.positions[index], car.position).distance(car.position);
            let steady = (0.0..=LONGEST_FRAME).contains(&(seconds - from))
                && moved <= TELEPORT_SPEED * (seconds - from) as f32 + 0.5
                && !(car.just_reset || car.retired)
                && self.is_in_sight(car);
            for wheel in 0..4 {
                let (skid, rut) = if steady { self.roll(index, car, wheel, from) } else { (None, None) };
                self.skids.follow(4 * index + wheel, skid);
                self.ruts.follow(4 * index + wheel, rut);
            }
            if steady {
                self.scrape(index, car, from);
            }
        }
        self.puffs.expire(seconds);
    }

    /// Gives off one tyre's puffs, and returns its skid mark and its rut.
    fn roll(
        &mut self,
        index: usize,
        car: &Telemetry,
        wheel: usize,
        from: f64,
    ) -> (Option<Print>, Option<Print>) {
        let tyre = &car.wheels[wheel];
        let Some(ground) = tyre.contact else { return (None, None) };
        let up = car.rotation * Vec3::Y;
        // A corrected car is drawn a little away from where the physics had it.
        let hub = car.position + car.rotation * tyre.hub;
        let centre = hub - up * (hub - ground).dot(up);
        let width = self.entrants[index].model.wheels[wheel].width * 1.15;
        let print =
            |colour, opacity: f32| (opacity > 0.0).then_some(Print { centre, up, width, colour, opacity });
        let rim_speed = tyre.spin_rate.abs() * hub.distance(centre);
        let pace = car.speed().max(rim_speed);
        let mut emit = |slot: usize, kind: &'static Kind, colour, strength| {
            let (id, position) = ((index * 16 + wheel * 2 + slot) as u64, centre + up * kind.radius[0] * 0.7);
            let push = car.rotation * Vec3::Z * (rim_speed - car.speed()).clamp(0.0, 12.0) * 0.3;
            let source = Source { id, kind, colour, strength, position, velocity: car.velocity, push };
            self.puffs.emit(source, from, self.seconds);
        };

        let Some(soil) = Soil::of(tyre.surface, self.landscape) else {
            let moving = ramp([1.5, 7.0], pace);
            emit(0, &SMOKE, TYRE_SMOKE, ramp(SMOKING_SLIP, tyre.slip) * moving);
            return (print(RUBBER, 0.55 * ramp(MARKING_SLIP, tyre.slip) * moving), None);
        };
        // The rear tyres run in the front ones' tracks, so those add nothing until they slide.
        let sliding = ramp([0.7, 2.0], tyre.slip);
        let churn = ramp([2.0, 22.0], pace) * if wheel < 2 { 0.3 * sliding } else { 0.45 + 0.55 * sliding };
        emit(0, &DUST, soil.dust, churn * soil.dustiness);
        emit(1, &GRIT, soil.grit, churn * churn);
        (None, print(soil.rut, if wheel < 2 { 0.3 * sliding } else { 0.13 + 0.22 * sliding }))
    }

    fn scrape(&mut self, index: usize, car: &Telemetry, from: f64) {
        let Some(contact) = car.contact else { return };
        let on_soil = car.wheels.iter().any(|wheel| Soil::of(wheel.surface, self.landscape).is_some());
        let share = match contact.kind {
            ContactKind::Ground if on_soil => 0.0,
            ContactKind::Prop => 0.0,
            ContactKind::Car => 0.4,
            ContactKind::Barrier | ContactKind::Ground => 1.0,
        };
        let source = Source {
            id: (index * 16 + 8) as u64,
            kind: &SPARK,
            colour: HOT_STEEL,
            strength: share * ramp(SPARKING_SPEED, contact.sliding_speed),
            // The physics may name any point of the flank, up to the roof.
            position: contact.point.with_y(contact.point.y.min(car.position.y)),
            velocity: car.velocity,
            push: contact.normal * 1.5,
        };
        self.puffs.emit(source, from, self.seconds);
    }

    /// `detail` is the preset's, from 0 to 1. Call it before submitting the cars, whose shadows go over the marks.
    pub(crate) fn submit(&self, camera: &Camera, detail: f32, list: &mut DrawList) {
        self.ruts.submit(camera, detail, list);
        self.skids.submit(camera, detail, list);
        self.puffs.submit(self.seconds, camera, detail, list);
    }
}

/// 0 up to `start`, rising to 1 at `full`.
fn ramp([start, full]: [f32; 2], value: f32) -> f32 {
    ((value - start) / (full - start)).clamp(0.0, 1.0)
}
