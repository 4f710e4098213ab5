//! Turns a frame of a race into what there is to hear.

use glam::Vec3;
use hairpin_room::{Horn, RaceFrame, RaceInfo};
use hairpin_sim::{BallPose, CarId, Conditions, ContactKind, Mode, RacePhase, Surface, Telemetry};

use super::channels::Channels;
use super::cues::{CarCue, Partial};
use super::listener::{Listener, Microphone};
use super::mix::{CarSound, EngineState, MAX_VOICES, RoadSound, Spatial, WeatherSound};
use super::signals::{RaceCue, Signals};
use super::situation::{self, LOUDEST_SPEED, Situation};
use super::weather;

/// Only this many of the loudest cars are synthesised. The others could not be told apart under them.
const VOICES: usize = 8;
/// Levels relative to the followed car's: of a rival, and of a race behind the menu.
const RIVAL: f32 = 0.62;
const BACKDROP: f32 = 0.22;
/// A rival is turned down by this too, for a listener in a closed car.
const THROUGH_GLASS: f32 = 0.7;
/// The most power that all rivals have together, the followed car's being 1, so a pack never drowns it.
const PACK_POWER: f32 = 0.8;
/// The slips at which a tyre starts to squeal, and is loudest. Grip peaks at 1, so it is a warning.
const SQUEAL_SLIP: [f32; 2] = [0.8, 1.9];
/// The change of speed, in m/s, of the loudest crash and of the quietest that is heard.
const WORST_CRASH: f32 = 12.0;
const LIGHTEST_TOUCH: f32 = 0.25;
/// The impulse of the loudest touch of the ball, in N s.
const HARDEST_KICK: f32 = 3000.0;
/// The ball and a wreck matter wherever they are, so they are heard at no less than this gain.
const CARRYING: f32 = 0.3;
/// A crash that distance has turned down to this gain is left out.
const FAINTEST_CRASH: f32 = 0.02;
/// In m/s: a tyre squeals fully from this rolling speed, and a body scrapes fully from this sliding speed.
const FULL_SQUEAL_SPEED: f32 = 8.0;
const FULL_SCRAPE_SPEED: f32 = 25.0;
/// A step back of up to this many seconds, while play is stopped after a goal, is that goal being shown again.
const LONGEST_RERUN: f64 = 20.0;

pub(super) struct Heard {
    /// By voice.
    pub(super) cars: [CarSound; MAX_VOICES],
    pub(super) road: RoadSound,
    pub(super) weather: WeatherSound,
    pub(super) signals: Vec<RaceCue>,
    pub(super) partials: Vec<Partial>,
}

/// Remembers the last frame, to notice what has changed.
#[derive(Default)]
pub(super) struct Hearing {
    last: Option<Snapshot>,
    channels: Channels,
    /// The part of the race's clock that has been heard, and is being shown again.
    rerun: Option<std::ops::Range<f64>>,
}

struct Snapshot {
    seconds: f64,
    /// One for each view.
    viewpoints: Vec<Viewpoint>,
    is_stopped: bool,
    signals: Signals,
    newest_impact: Option<u64>,
    /// By car.
    situations: Vec<Situation>,
    ball: Option<BallPose>,
}

struct Viewpoint {
    listener: Listener,
    followed: Option<CarId>,
}

impl Hearing {
    /// A split screen has one pair of speakers, so each sound is heard from the view that is nearest to it.
    pub(super) fn listen(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        views: &[(Microphone, Option<CarId>)],
    ) -> Heard {
        let is_rerun = self.is_rerun(info, frame);
        // After a restart or a jump in time, differences from the last frame are not events to be heard.
        let last = self.last.take().filter(|last| (-0.25..1.0).contains(&(frame.seconds - last.seconds)));
        let last = last.as_ref();
        let viewpoint = |(index, (microphone, followed)): (usize, &(Microphone, Option<CarId>))| {
            let earlier = last.and_then(|last| {
                Some((last.viewpoints.get(index)?.listener, (frame.seconds - last.seconds) as f32))
            });
            Viewpoint { listener: Listener::at(microphone, earlier), followed: *followed }
        };
        let followed: Vec<CarId> = views.iter().filter_map(|(_, followed)| *followed).collect();
        let mut signals = Signals::of(info, frame, &followed, last.map(|last| &last.signals));
        let mut cues = last.map(|last| signals.since(&last.signals, info.mode(), frame)).unwrap_or_default();
        if is_rerun {
            let is_goal = cues.iter().any(|cue| matches!(cue, RaceCue::Goal | RaceCue::OwnGoal));
            cues = Vec::from_iter(is_goal.then_some(RaceCue::Cheer));
        }
        let now = &*self.last.insert(Snapshot {
            seconds: frame.seconds,
            viewpoints: views.iter().enumerate().map(viewpoint).collect(),
            is_stopped: matches!(frame.phase, RacePhase::Stopped { .. } | RacePhase::Finishing { .. }),
            signals,
            ball: frame.ball,
            newest_impact: frame
                .impacts
                .iter()
                .map(|hit| hit.serial)
                .max()
                .max(last.and_then(|last| last.newest_impact)),
            situations: frame.racing_cars().iter().map(|car| Situation::of(info, car)).collect(),
        });

        // Together, the followed cars are as loud as one.
        let loudness = if followed.is_empty() { BACKDROP } else { (followed.len() as f32).sqrt().recip() };
        let weather = weather::heard(info, frame, views, if followed.is_empty() { BACKDROP } else { 1.0 });
        let rival = if weather.is_in_cabin { RIVAL * THROUGH_GLASS } else { RIVAL };
        let mut cars = vec![CarSound::default(); frame.racing_cars().len()];
        let mut roads = Vec::new();
        for (sound, car) in cars.iter_mut().zip(frame.racing_cars()).filter(|(_, car)| !car.retired) {
            let own_viewpoint = now.viewpoints.iter().find(|viewpoint| viewpoint.followed == Some(car.id));
            let spatial = own_viewpoint.map(|viewpoint| viewpoint.listener.hears(car.position, car.velocity));
            *sound = car_sound(
                car,
                frame.entrants.get(car.id.index()).map(|entrant| entrant.livery.horn).unwrap_or_default(),
                info.mode(),
                &frame.conditions,
                spatial.unwrap_or_else(|| now.hears(car.position, car.velocity)),
            );
            roads.extend(own_viewpoint.map(|_| road_sound(car, sound.spatial.gain)));
            sound.spatial.gain *= if own_viewpoint.is_some() { loudness } else { rival * loudness };
        }
        // There is one voice for the road, and it goes to the followed car with the loudest road noise.
        let roughness = |road: &RoadSound| road.speed * (2.0 - road.asphalt);
        let road = roads.into_iter().max_by(|a, b| roughness(a).total_cmp(&roughness(b))).unwrap_or_default();
        thin_out(&mut cars, &followed);
        let mut heard = Heard {
            cars: self.channels.route(info, frame, &cars),
            road,
            weather,
            signals: cues,
            partials: Vec::new(),
        };

        let Some(last) = last else { return heard };
        let mut play = |cue: CarCue, severity: f32, place: Vec3, impact: Option<u64>| {
            let mut spatial = now.hears(place, Vec3::ZERO);
            if matches!(
                cue,
                CarCue::Hit(ContactKind::Ball) | CarCue::Bounce | CarCue::Rebound | CarCue::Wreck
            ) {
                spatial.gain = spatial.gain.sqrt().max(CARRYING);
            }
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
                ContactKind::Ball => hit.contact.impulse / HARDEST_KICK,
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
        if let Some((before, ball)) = last.ball.zip(frame.ball).filter(|_| frame.seconds > last.seconds)
            && let Some((cue, severity)) = situation::bounce(info, &before, &ball)
        {
            play(cue, severity, ball.position, None);
        }
        heard
    }

    /// Whether this frame is part of a goal's replay. Call it before the last frame is forgotten.
    fn is_rerun(&mut self, info: &RaceInfo, frame: &RaceFrame) -> bool {
        self.rerun = self.rerun.take().filter(|rerun| rerun.contains(&frame.seconds));
        if let Some(last) = self.last.as_ref().filter(|last| last.is_stopped && info.mode().has_ball())
            && (0.25..LONGEST_RERUN).contains(&(last.seconds - frame.seconds))
        {
            self.rerun = Some(frame.seconds..last.seconds);
        }
        self.rerun.is_some()
    }
}

impl Snapshot {
    fn hears(&self, position: Vec3, velocity: Vec3) -> Spatial {
        let candidates = self.viewpoints.iter().map(|viewpoint| viewpoint.listener.hears(position, velocity));
        candidates.max_by(|a, b| a.gain.total_cmp(&b.gain)).unwrap_or_default()
    }
}

fn car_sound(car: &Telemetry, horn: Horn, mode: Mode, conditions: &Conditions, spatial: Spatial) -> CarSound {
    let [start, loudest] = SQUEAL_SLIP;
    let weight: f32 = car.wheels.iter().map(|wheel| wheel.load).sum();
    let on_tarmac = car.wheels.iter().enumerate().filter(|(_, wheel)| !wheel.surface.is_loose());
    let squeal: f32 = on_tarmac
        .map(|(index, wheel)| {
            let rolling = (car.speed().max(wheel.spin_rate.abs() * 0.3) / FULL_SQUEAL_SPEED).min(1.0);
            ((car.apparent_slip(index, mode) - start) / (loudest - start)).clamp(0.0, 1.0)
                * rolling
                * wheel.load
                / weight.max(1.0)
        })
        .sum();
    CarSound {
        engine: EngineState { rpm: car.rpm, throttle: car.throttle, gear: car.gear },
        is_running: car.damage.wear < u8::MAX,
        is_boosting: car.boosting,
        horn: car.horn.then_some(horn),
        // A drift squeals from start to finish, which would be wearing at full level.
        squeal: (squeal * 1.6).min(if mode == Mode::Drift { 0.65 } else { 1.0 })
            * weather::squeal_share(conditions),
        spray: weather::spray(car, conditions),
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
    let mut rivals: Vec<_> =
        cars.iter_mut().enumerate().filter(|(index, _)| is_rival(*index)).map(|(_, car)| car).collect();
    // A horn is meant to be heard.
    rivals.sort_by(|a, b| {
        b.horn.is_some().cmp(&a.horn.is_some()).then(b.spatial.gain.total_cmp(&a.spatial.gain))
    });
    let mut rivals: Vec<&mut f32> = rivals.into_iter().map(|car| &mut car.spatial.gain).collect();
    rivals.iter_mut().skip(VOICES - followed.len().max(1)).for_each(|gain| **gain = 0.0);
    let power: f32 = rivals.iter().map(|gain| gain.powi(2)).sum();
    let scale = (PACK_POWER / power.max(PACK_POWER)).sqrt();
    rivals.into_iter().for_each(|gain| *gain *= scale);
}
