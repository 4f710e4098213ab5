//! What cars leave behind them: tyre marks, smoke, dust, spray, flames, sparks and debris.

mod bursts;
mod marks;
mod puffs;
mod soil;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Rgb};
use hairpin_room::{Entrant, Impact, RaceFrame, RaceInfo, Seat};
use hairpin_sim::{ContactKind, Feature, Mode, Surface, Telemetry, Track};

use self::marks::{Marks, Print};
use self::puffs::{FIRE, FLAME, FUMES, JET, Kind, Puffs, SMOKE, SPARK, SPRAY, Source, THICK_SMOKE};
use self::soil::Soil;

/// The most pieces of skid mark that are kept, and each one's length in metres.
const SKIDS: (usize, f32) = (8192, 0.6);
/// The same for ruts in loose ground, kept apart so that a gravel stage does not wipe out the skid marks.
const RUTS: (usize, f32) = (4096, 1.6);
/// The slips between which a tyre starts to mark the road, and to smoke. 1 is the peak of grip.
const MARKING_SLIP: [f32; 2] = [1.05, 2.2];
const SMOKING_SLIP: [f32; 2] = [1.5, 3.5];
/// The speeds, in m/s, between which a tyre lifts ever more spray off a wet road.
const SPRAYING_SPEED: [f32; 2] = [6.0, 42.0];
/// The sliding speeds, in m/s, between which sparks start to fly.
const SPARKING_SPEED: [f32; 2] = [4.0, 22.0];
/// A longer step of the race's clock, in seconds, is a jump rather than a frame.
const LONGEST_FRAME: f64 = 0.25;
/// Faster than any car, in m/s. A car that has moved more than this allows has been teleported.
const TELEPORT_SPEED: f32 = 160.0;
/// In a track day, a car this many metres from every camera leaves no effects. So many cars would use up the limits on
/// puffs and marks.
const OUT_OF_SIGHT: f32 = 220.0;
/// A car is in the water once that is up to this many metres below its centre.
const WADING: f32 = 0.3;
/// The wears between which an engine smokes ever more, and between which that smoke turns from steam to soot.
const FUMING_WEAR: [f32; 2] = [70.0, 200.0];
const SOOTY_WEAR: [f32; 2] = [120.0, 215.0];

const RUBBER: Rgb = Rgb::hex(0x121214);
const TYRE_SMOKE: Rgb = Rgb::hex(0xd6d8dc);
const ROAD_WATER: Rgb = Rgb::hex(0xdde4ec);
const HOT_STEEL: Rgb = Rgb::new(4.0, 1.1, 0.12);
const FLAME_ROOT: Rgb = Rgb::new(1.5, 0.42, 0.07);
const JET_BLUE: Rgb = Rgb::new(0.5, 1.3, 4.0);
const SOOT: Rgb = Rgb::hex(0x2a2826);

pub(crate) struct Effects {
    mode: Mode,
    track: Arc<Track>,
    entrants: Arc<[Entrant]>,
    /// In a track day, where the last few pictures were drawn from: enough for a split screen.
    eyes: Option<VecDeque<Vec3>>,
    positions: Vec<Vec3>,
    /// Whether each car was in water.
    are_wet: Vec<bool>,
    are_wrecked: Vec<bool>,
    /// The frame's, and the serial of the newest that has been shown.
    impacts: Vec<Impact>,
    newest_impact: u64,
    wetness: f32,
    seconds: f64,
    /// The latest time on the race's clock since the marks were wiped.
    latest: f64,
    skids: Marks,
    ruts: Marks,
    puffs: Puffs,
}

impl Effects {
    pub(crate) fn new(info: &RaceInfo) -> Self {
        let cars = info.slots().max(info.entrants.len());
        Self {
            mode: info.mode(),
            track: info.track.clone(),
            entrants: info.entrants.clone(),
            eyes: info.mode().is_open().then(VecDeque::new),
            positions: vec![Vec3::ZERO; cars],
            are_wet: vec![false; cars],
            are_wrecked: vec![false; cars],
            impacts: Vec::new(),
            newest_impact: 0,
            wetness: 0.0,
            seconds: f64::NEG_INFINITY,
            latest: f64::NEG_INFINITY,
            skids: Marks::new(4 * cars, SKIDS.0, SKIDS.1),
            ruts: Marks::new(4 * cars, RUTS.0, RUTS.1),
            puffs: Puffs::default(),
        }
    }

    /// The marks go, since the ground may no longer be where they are.
    pub(crate) fn change_track(&mut self, track: &Arc<Track>) {
        if !Arc::ptr_eq(&std::mem::replace(&mut self.track, track.clone()), track) {
            [&mut self.skids, &mut self.ruts].into_iter().for_each(Marks::wipe);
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
        self.impacts.clone_from(&frame.impacts);
        self.wetness = frame.conditions.wetness;
        self.advance(&frame.cars, frame.seconds);
        self.puffs.withdraw(&frame.withdrawn_impacts);
    }

    fn soil(&self, surface: Surface) -> Option<Soil> {
        Soil::of(surface, self.track.world().landscape())
    }

    /// Of the ground under a car. A tunnel's road stays dry.
    fn wetness_under(&self, car: &Telemetry) -> f32 {
        let road = self.track.road();
        let is_sheltered = || {
            let section = &road.sections()[road.section_index(car.distance)];
            section.feature == Some(Feature::Tunnel) && car.position.y < section.centre.y + 4.0
        };
        if self.wetness > 0.0 && !is_sheltered() { self.wetness } else { 0.0 }
    }

    /// Of the water over a height; negative above it.
    fn depth(&self, height: f32) -> f32 {
        self.track.world().terrain().relief().depth(height)
    }

    fn advance(&mut self, cars: &[Telemetry], seconds: f64) {
        let from = std::mem::replace(&mut self.seconds, seconds);
        // After a restart, or a replay's rewind, the marks would lie ahead of the cars that make them.
        if seconds < self.latest - LONGEST_FRAME {
            [&mut self.skids, &mut self.ruts].into_iter().for_each(Marks::wipe);
            // The same impacts may come again.
            (self.latest, self.newest_impact) = (seconds, 0);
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
            let is_wet = self.depth(car.position.y - WADING) > 0.0
                || car.wheels.iter().any(|wheel| wheel.contact.is_some() && wheel.surface == Surface::Water);
            let was_wet = std::mem::replace(&mut self.are_wet[index], is_wet);
            let is_wrecked = car.damage.wear == u8::MAX;
            let was_wrecked = std::mem::replace(&mut self.are_wrecked[index], is_wrecked);
            if steady {
                self.smoulder(index, car, from);
                if is_wrecked && !was_wrecked {
                    bursts::wreck(&mut self.puffs, car, seconds);
                }
                self.crash(index, car, from);
                self.boost(index, car, from);
                if is_wet && !was_wet {
                    let level = self.depth(0.0).max(car.position.y - 2.0);
                    bursts::splash(&mut self.puffs, car, level, seconds);
                }
            }
        }
        self.newest_impact = self.impacts.iter().map(|hit| hit.serial).fold(self.newest_impact, u64::max);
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
        let (tyre, slip) = (&car.wheels[wheel], car.apparent_slip(wheel, self.mode));
        let Some(ground) = tyre.contact else { return (None, None) };
        let wetness = self.wetness_under(car);
        let up = car.rotation * Vec3::Y;
        // A corrected car is drawn a little away from where the physics had it.
        let hub = car.position + car.rotation * tyre.hub;
        let centre = hub - up * (hub - ground).dot(up);
        let width = self.entrants[index].model.wheels[wheel].width * 1.15;
        let print =
            |colour, opacity: f32| (opacity > 0.0).then_some(Print { centre, up, width, colour, opacity });
        let rim_speed = tyre.spin_rate.abs() * hub.distance(centre);
        let pace = car.speed().max(rim_speed);
        let (soil, is_wading) = (self.soil(tyre.surface), tyre.surface == Surface::Water);
        // Spray leaves the water's surface, and is thrown outwards.
        let surface = centre + Vec3::Y * self.depth(centre.y).max(0.0);
        let bow_wave =
            if is_wading { Vec3::X * tyre.hub.x.signum() * (0.15 * pace).min(4.0) } else { Vec3::ZERO };
        let mut emit = |slot: usize, kind: &'static Kind, colour, strength| {
            let (id, position) =
                ((index * 16 + wheel * 2 + slot) as u64, surface + up * kind.radius[0] * 0.7);
            let push = car.rotation * (Vec3::Z * (rim_speed - car.speed()).clamp(0.0, 12.0) * 0.3 + bow_wave);
            let source =
                Source { id, kind, colour, strength, position, velocity: car.velocity, push, impact: None };
            self.puffs.emit(source, from, self.seconds);
        };

        let Some(soil) = soil else {
            let moving = ramp([1.5, 7.0], pace);
            let smoke = if self.mode == Mode::Drift { &THICK_SMOKE } else { &SMOKE };
            let sliding = ramp(SMOKING_SLIP, slip) * moving;
            emit(0, smoke, TYRE_SMOKE, sliding * (1.0 - wetness));
            let lifted = if wheel < 2 { 0.0 } else { ramp(SPRAYING_SPEED, pace) };
            emit(1, &SPRAY, ROAD_WATER, lifted.max(0.7 * sliding) * wetness);
            return (print(RUBBER, (0.55 - 0.35 * wetness) * ramp(MARKING_SLIP, slip) * moving), None);
        };
        // The rear tyres run in the front ones' tracks, so those add nothing until they slide.
        let sliding = ramp([0.7, 2.0], slip);
        let dug = if wheel < 2 { 0.3 * sliding } else { 0.45 + 0.55 * sliding };
        let churn = ramp([2.0, 22.0], pace) * if is_wading { 0.9 } else { dug };
        // Rain lays the dust, and the tyres lift muddy water instead.
        let laid = if is_wading || tyre.surface == Surface::Snow { 0.0 } else { wetness };
        emit(0, soil.kinds[0], soil.dust, churn * soil.dustiness * (1.0 - laid));
        emit(0, &SPRAY, soil.dust.mix(soil.grit, 0.5), churn * laid);
        emit(1, soil.kinds[1], soil.grit, churn * churn);
        (None, print(soil.rut, soil.softness * if wheel < 2 { 0.3 * sliding } else { 0.13 + 0.22 * sliding }))
    }

    fn boost(&mut self, index: usize, car: &Telemetry, from: f64) {
        let model = &self.entrants[index].model;
        let flames = [
            (9, -1.0, &FLAME, FLAME_ROOT),
            (10, 1.0, &FLAME, FLAME_ROOT),
            (11, -1.0, &JET, JET_BLUE),
            (12, 1.0, &JET, JET_BLUE),
        ];
        for (slot, side, kind, colour) in flames.into_iter().filter(|_| car.boosting && !car.ghost) {
            let tail = model.body_centre().with_y(-0.1) + model.size * Vec3::new(0.2 * side, 0.0, 0.5);
            let source = Source {
                id: (index * 16 + slot) as u64,
                kind,
                colour,
                strength: 1.0,
                position: car.position + car.rotation * tail,
                velocity: car.velocity,
                push: car.rotation * Vec3::Z * 8.0,
                impact: None,
            };
            self.puffs.emit(source, from, self.seconds);
        }
    }

    /// Smoke from under the bonnet of a worn car, and fire on a wreck.
    fn smoulder(&mut self, index: usize, car: &Telemetry, from: f64) {
        let (model, wear) = (&self.entrants[index].model, f32::from(car.damage.wear));
        if wear <= FUMING_WEAR[0] {
            return;
        }
        let engine = model.body_centre() + model.size * Vec3::new(0.0, 0.15, -0.27);
        let fumes =
            (13, &FUMES, TYRE_SMOKE.mix(SOOT, ramp(SOOTY_WEAR, wear).sqrt()), ramp(FUMING_WEAR, wear));
        let fire = (14, &FIRE, FLAME_ROOT * 1.4, f32::from(car.damage.wear == u8::MAX));
        for (slot, kind, colour, strength) in [fumes, fire] {
            let source = Source {
                id: (index * 16 + slot) as u64,
                kind,
                colour,
                strength,
                position: car.position + car.rotation * engine,
                velocity: car.velocity,
                push: Vec3::ZERO,
                impact: None,
            };
            self.puffs.emit(source, from, self.seconds);
        }
    }

    /// A burst for each of a car's new impacts, and sparks for as long as it scrapes. Those belong to its latest impact,
    /// so that they go with it if that was only a wrong prediction.
    fn crash(&mut self, index: usize, car: &Telemetry, from: f64) {
        let soil = car.wheels.iter().find_map(|wheel| self.soil(wheel.surface));
        let (entrant, mut latest) = (&self.entrants[index], None);
        for hit in self.impacts.iter().filter(|hit| hit.car == car.id) {
            latest = Some(hit.serial);
            if hit.serial > self.newest_impact {
                let [red, green, blue] = entrant.colour.0;
                let paint = Rgb::hex(u32::from_be_bytes([0, red, green, blue]));
                bursts::impact(&mut self.puffs, hit, (car, entrant.model.mass, paint), soil, self.seconds);
            }
        }
        let Some(contact) = car.contact else { return };
        let share = match contact.kind {
            ContactKind::Ground if soil.is_some() => 0.0,
            ContactKind::Prop(_) | ContactKind::Ball => 0.0,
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
            impact: latest,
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
