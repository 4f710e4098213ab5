//! Turns a frame of a race into what there is to hear.

use glam::Vec3;
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, ContactKind, Outcome, Progress, RacePhase, Surface, Telemetry};

use super::channels::Channels;
use super::cues::{CarCue, Partial, RaceCue};
use super::listener::{Listener, Microphone};
use super::mix::{CarSound, EngineState, MAX_VOICES, RoadSound, Spatial};

/// Only this many of the loudest cars are synthesised. The others could not be told apart under them.
const VOICES: usize = 8;
/// Levels relative to the followed car's: of a rival, and of a race behind the menu.
const RIVAL: f32 = 0.62;
const BACKDROP: f32 = 0.22;
/// The most power that all rivals have together, the followed car's being 1, so a pack never drowns it.
const PACK_POWER: f32 = 0.8;
/// The slips at which a tyre starts to squeal, and is loudest. Grip peaks at 1, so it is a warning.
const SQUEAL_SLIP: [f32; 2] = [0.8, 1.9];
/// The change of speed, in m/s, of the loudest crash and of the quietest that is heard.
const WORST_CRASH: f32 = 12.0;
const LIGHTEST_TOUCH: f32 = 0.25;
/// A prop hardly slows a car, so its loudness follows the car's speed, as a splash's does. They are loudest from this
/// many m/s.
const LOUDEST_SPEED: f32 = 30.0;
/// The speeds of a fall, in m/s, between which a landing is ever louder.
const LANDING_SPEED: [f32; 2] = [1.5, 10.0];
/// A car is in the water once that is up to this many metres below its centre.
const WADING: f32 = 0.3;
/// A crash that distance has turned down to this gain is left out.
const FAINTEST_CRASH: f32 = 0.02;
/// In m/s: a tyre squeals fully from this rolling speed, and a body scrapes fully from this sliding speed.
const FULL_SQUEAL_SPEED: f32 = 8.0;
const FULL_SCRAPE_SPEED: f32 = 25.0;
/// The count of start lamps once they have gone out. It is the highest value, so that the count only ever rises.
const LAMPS_OUT: u8 = u8::MAX;

pub(super) struct Heard {
    /// By voice.
    pub(super) cars: [CarSound; MAX_VOICES],
    pub(super) road: RoadSound,
    pub(super) partials: Vec<Partial>,
}

/// Remembers the last frame, to notice what has changed.
#[derive(Default)]
pub(super) struct Hearing {
    last: Option<Snapshot>,
    channels: Channels,
}

struct Snapshot {
    seconds: f64,
    /// One for each view.
    viewpoints: Vec<Viewpoint>,
    /// The most start lamps that have been lit, or [`LAMPS_OUT`].
    lamps: u8,
    newest_impact: Option<u64>,
    /// By car.
    situations: Vec<Situation>,
}

/// What is noted of a car, since a change in it is heard.
#[derive(Clone, Copy)]
struct Situation {
    /// Its speed downwards, if no wheel is on the ground.
    falling: Option<f32>,
    is_wet: bool,
    is_boosting: bool,
}

impl Situation {
    fn of(info: &RaceInfo, car: &Telemetry) -> Self {
        let mut grounded = car.wheels.iter().filter(|wheel| wheel.contact.is_some()).peekable();
        Self {
            falling: grounded.peek().is_none().then_some(-car.velocity.y),
            is_wet: info.track.world().terrain().relief().depth(car.position.y - WADING) > 0.0
                || grounded.any(|wheel| wheel.surface == Surface::Water),
            is_boosting: car.boosting,
        }
    }

    /// Each with its severity.
    fn cues_since(self, before: Self, speed: f32) -> impl Iterator<Item = (CarCue, f32)> {
        let [softest, hardest] = LANDING_SPEED;
        let fall = before.falling.filter(|_| self.falling.is_none());
        let cues = [
            fall.map(|fall| (CarCue::Landing, (fall - softest) / (hardest - softest))),
            (self.is_wet && !before.is_wet).then_some((CarCue::Splash, speed / LOUDEST_SPEED)),
            (self.is_boosting && !before.is_boosting).then_some((CarCue::Boost, 1.0)),
        ];
        cues.into_iter().flatten().filter(|(_, severity)| *severity > 0.0)
    }
}

struct Viewpoint {
    listener: Listener,
    followed: Option<(CarId, Progress)>,
    is_knocked_out: bool,
}

impl Hearing {
    /// A split screen has one pair of speakers, so each sound is heard from the view that is nearest to it.
    pub(super) fn listen(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        views: &[(Microphone, Option<CarId>)],
    ) -> Heard {
        // After a restart or a jump in time, differences from the last frame are not events to be heard.
        let last = self.last.take().filter(|last| (-0.25..1.0).contains(&(frame.seconds - last.seconds)));
        let last = last.as_ref();
        let viewpoint = |(index, (microphone, followed)): (usize, &(Microphone, Option<CarId>))| {
            let earlier = last.and_then(|last| {
                Some((last.viewpoints.get(index)?.listener, (frame.seconds - last.seconds) as f32))
            });
            Viewpoint {
                listener: Listener::at(microphone, earlier),
                followed: followed.and_then(|id| Some((id, *frame.progress.get(id.index())?))),
                is_knocked_out: frame
                    .scoreboard
                    .standings
                    .iter()
                    .any(|it| Some(it.car) == *followed && it.outcome == Outcome::KnockedOut),
            }
        };
        let first = views.iter().find_map(|(_, followed)| *followed);
        let phase = first.map_or(frame.phase, |car| info.mode().phase_of(frame.phase, frame.tick, car));
        let lamps = if let RacePhase::Countdown { lights, .. } = phase { lights } else { LAMPS_OUT };
        let now = &*self.last.insert(Snapshot {
            seconds: frame.seconds,
            viewpoints: views.iter().enumerate().map(viewpoint).collect(),
            lamps: lamps.max(last.map_or(0, |last| last.lamps)),
            newest_impact: frame
                .impacts
                .iter()
                .map(|hit| hit.serial)
                .max()
                .max(last.and_then(|last| last.newest_impact)),
            situations: frame.racing_cars().iter().map(|car| Situation::of(info, car)).collect(),
        });

        let followed: Vec<CarId> = views.iter().filter_map(|(_, followed)| *followed).collect();
        // Together, the followed cars are as loud as one.
        let loudness = if followed.is_empty() { BACKDROP } else { (followed.len() as f32).sqrt().recip() };
        let mut cars = vec![CarSound::default(); frame.racing_cars().len()];
        let mut roads = Vec::new();
        for (sound, car) in cars.iter_mut().zip(frame.racing_cars()).filter(|(_, car)| !car.retired) {
            let own_viewpoint = now
                .viewpoints
                .iter()
                .find(|viewpoint| viewpoint.followed.is_some_and(|(id, _)| id == car.id));
            let spatial = own_viewpoint.map(|viewpoint| viewpoint.listener.hears(car.position, car.velocity));
            *sound = car_sound(car, spatial.unwrap_or_else(|| now.hears(car.position, car.velocity)));
            roads.extend(own_viewpoint.map(|_| road_sound(car, sound.spatial.gain)));
            sound.spatial.gain *= if own_viewpoint.is_some() { loudness } else { RIVAL * loudness };
        }
        // There is one voice for the road, and it goes to the followed car with the loudest road noise.
        let roughness = |road: &RoadSound| road.speed * (2.0 - road.asphalt);
        let road = roads.into_iter().max_by(|a, b| roughness(a).total_cmp(&roughness(b))).unwrap_or_default();
        thin_out(&mut cars, &followed);
        let mut heard = Heard { cars: self.channels.route(info, frame, &cars), road, partials: Vec::new() };

        let Some(last) = last else { return heard };
        heard.partials.extend(now.signal_since(last).into_iter().flat_map(RaceCue::partials));
        let mut play = |cue: CarCue, severity: f32, place: Vec3, impact: Option<u64>| {
            let mut spatial = now.hears(place, Vec3::ZERO);
            spatial.gain *= loudness;
            if spatial.gain > FAINTEST_CRASH {
                let variety = fastrand::Rng::with_seed(impact.unwrap_or(frame.tick.0.into())).f32();
                let partials = cue.partials(severity.min(1.0), variety, spatial).into_iter();
                heard.partials.extend(partials.map(|partial| Partial { impact, ..partial }));
            }
        };
        for hit in frame.impacts.iter().filter(|hit| Some(hit.serial) > last.newest_impact) {
            let Some((entrant, car)) =
                frame.entrants.get(hit.car.index()).zip(frame.cars.get(hit.car.index()))
            else {
                continue;
            };
            let severity = match hit.contact.kind {
                ContactKind::Prop(_) => car.speed() / LOUDEST_SPEED,
                _ => hit.contact.impulse / entrant.model.mass / WORST_CRASH,
            };
            if severity > LIGHTEST_TOUCH / WORST_CRASH {
                play(CarCue::Hit(hit.contact.kind), severity, hit.contact.point, Some(hit.serial));
            }
        }
        let situations = frame.racing_cars().iter().zip(now.situations.iter().zip(&last.situations));
        for (car, (situation, before)) in situations.filter(|(car, _)| !car.retired && !car.just_reset) {
            for (cue, severity) in situation.cues_since(*before, car.speed()) {
                play(cue, severity, car.position, None);
            }
        }
        heard
    }
}

impl Snapshot {
    fn hears(&self, position: Vec3, velocity: Vec3) -> Spatial {
        let candidates = self.viewpoints.iter().map(|viewpoint| viewpoint.listener.hears(position, velocity));
        candidates.max_by(|a, b| a.gain.total_cmp(&b.gain)).unwrap_or_default()
    }

    fn signal_since(&self, last: &Self) -> Option<RaceCue> {
        self.viewpoints.iter().zip(&last.viewpoints).find_map(|(viewpoint, last_viewpoint)| {
            let ((car, now), (last_car, before)) = (viewpoint.followed?, last_viewpoint.followed?);
            if self.lamps > last.lamps {
                Some(if self.lamps == LAMPS_OUT { RaceCue::Go } else { RaceCue::Lamp })
            } else if car != last_car {
                None
            } else if viewpoint.is_knocked_out && !last_viewpoint.is_knocked_out {
                Some(RaceCue::KnockedOut)
            } else if now.finished && !before.finished {
                Some(RaceCue::Finish)
            } else if now.lap > before.lap {
                Some(RaceCue::Lap)
            } else if now.missed_gate && !before.missed_gate {
                Some(RaceCue::MissedGate)
            } else {
                let gates = before.next_gate.zip(now.next_gate);
                // After a circuit's last gate the next is its first again.
                gates.filter(|&(before, now)| now > before || now == 0 && before > 1).map(|_| RaceCue::Gate)
            }
        })
    }
}

fn car_sound(car: &Telemetry, spatial: Spatial) -> CarSound {
    let [start, loudest] = SQUEAL_SLIP;
    let weight: f32 = car.wheels.iter().map(|wheel| wheel.load).sum();
    let on_tarmac = car.wheels.iter().filter(|wheel| !wheel.surface.is_loose());
    let squeal: f32 = on_tarmac
        .map(|wheel| {
            let rolling = (car.speed().max(wheel.spin_rate.abs() * 0.3) / FULL_SQUEAL_SPEED).min(1.0);
            ((wheel.slip - start) / (loudest - start)).clamp(0.0, 1.0) * rolling * wheel.load
                / weight.max(1.0)
        })
        .sum();
    CarSound {
        engine: EngineState { rpm: car.rpm, throttle: car.throttle, gear: car.gear },
        squeal: (squeal * 1.6).min(1.0),
        scrape: car.contact.map_or(0.0, |contact| (contact.sliding_speed / FULL_SCRAPE_SPEED).min(1.0)),
        spatial,
    }
}

fn road_sound(car: &Telemetry, gain: f32) -> RoadSound {
    let share = |surface| {
        car.wheels.iter().filter(|wheel| wheel.contact.is_some() && wheel.surface == surface).count() as f32
            / 4.0
    };
    RoadSound {
        gain,
        speed: car.speed(),
        asphalt: share(Surface::Asphalt),
        kerb: share(Surface::Kerb),
        grass: share(Surface::Grass),
        gravel: share(Surface::Gravel),
        snow: share(Surface::Snow),
        sand: share(Surface::Sand),
        dirt: share(Surface::Dirt),
        water: share(Surface::Water),
        is_boosting: car.boosting,
    }
}

/// Mutes all but the loudest rivals, and holds their sum below the followed car.
fn thin_out(cars: &mut [CarSound], followed: &[CarId]) {
    let is_rival = |index: usize| !followed.contains(&CarId(index as u16));
    let mut rivals: Vec<&mut f32> = cars
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| is_rival(*index))
        .map(|(_, car)| &mut car.spatial.gain)
        .collect();
    rivals.sort_by(|a, b| b.total_cmp(a));
    rivals.iter_mut().skip(VOICES - followed.len().max(1)).for_each(|gain| **gain = 0.0);
    let power: f32 = rivals.iter().map(|gain| gain.powi(2)).sum();
    let scale = (PACK_POWER / power.max(PACK_POWER)).sqrt();
    rivals.into_iter().for_each(|gain| *gain *= scale);
}
