//! Turns a frame of a race into what there is to hear.

use hairpin_render::Camera;
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, ContactKind, MAX_CARS, Progress, RacePhase, Surface, Telemetry};

use super::cues::{Partial, RaceCue, impact};
use super::mix::{CarSound, EngineState, RoadSound};
use super::place::Listener;

/// Only this many of the loudest cars are synthesised. The others could not be told apart under them.
const VOICES: usize = 8;
/// Levels beside the followed car's: of a rival, and of a race behind the menu.
const RIVAL: f32 = 0.62;
const BACKDROP: f32 = 0.22;
/// The most power that all rivals have together, the followed car's being 1, so a pack never drowns it.
const PACK_POWER: f32 = 0.8;
/// The slips at which a tyre starts to squeal, and is loudest. Grip peaks at 1, so it is a warning.
const SQUEAL_SLIP: [f32; 2] = [0.8, 1.9];
/// The change of speed, in m/s, of the loudest crash and of the quietest that is heard.
const WORST_CRASH: f32 = 12.0;
const LIGHTEST_TOUCH: f32 = 0.25;

pub(super) struct Heard {
    pub(super) cars: [CarSound; MAX_CARS],
    pub(super) road: RoadSound,
    pub(super) partials: Vec<Partial>,
}

/// Remembers the last frame, to notice what has changed.
#[derive(Default)]
pub(super) struct Hearing {
    last: Option<Moment>,
}

#[derive(Clone, Copy)]
struct Moment {
    seconds: f64,
    listener: Listener,
    /// The most start lamps that have been lit; `u8::MAX` once they are out.
    lamps: u8,
    followed: Option<(CarId, Progress)>,
    newest_impact: Option<u64>,
}

impl Hearing {
    pub(super) fn listen(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        camera: &Camera,
        followed: Option<CarId>,
    ) -> Heard {
        // After a restart or a jump in time, what has changed did not just happen.
        let last = self.last.filter(|last| (-0.25..1.0).contains(&(frame.seconds - last.seconds)));
        let listener =
            Listener::at(camera, last.map(|last| (last.listener, (frame.seconds - last.seconds) as f32)));
        let lamps = if let RacePhase::Countdown { lights, .. } = frame.phase { lights } else { u8::MAX };
        let now = Moment {
            seconds: frame.seconds,
            listener,
            lamps: lamps.max(last.map_or(0, |last| last.lamps)),
            followed: followed.and_then(|id| Some((id, *frame.progress.get(usize::from(id.0))?))),
            newest_impact: frame
                .impacts
                .iter()
                .map(|hit| hit.serial)
                .max()
                .max(last.and_then(|last| last.newest_impact)),
        };
        self.last = Some(now);

        let loudness = if followed.is_some() { 1.0 } else { BACKDROP };
        let mut heard =
            Heard { cars: [CarSound::default(); MAX_CARS], road: RoadSound::default(), partials: Vec::new() };
        for (sound, car) in heard.cars.iter_mut().zip(&frame.cars).filter(|(_, car)| !car.retired) {
            *sound = car_sound(car, &listener);
            if Some(car.id) == followed {
                heard.road = road_sound(car, sound.place.gain);
            } else {
                sound.place.gain *= RIVAL * loudness;
            }
        }
        thin_out(&mut heard.cars, followed);

        let Some(last) = last else { return heard };
        heard.partials.extend(now.signal_since(&last).into_iter().flat_map(RaceCue::partials));
        for hit in frame.impacts.iter().filter(|hit| Some(hit.serial) > last.newest_impact) {
            let Some(entrant) = info.entrants.get(usize::from(hit.car.0)) else { continue };
            let speed = hit.contact.impulse / entrant.model.mass;
            let mut place = listener.hears(hit.contact.point, Default::default());
            place.gain *= loudness;
            if speed > LIGHTEST_TOUCH && place.gain > 0.02 {
                let variety = fastrand::Rng::with_seed(hit.serial).f32();
                heard.partials.extend(impact(
                    (speed / WORST_CRASH).min(1.0),
                    hit.contact.kind == ContactKind::Barrier,
                    variety,
                    place,
                ));
            }
        }
        heard
    }
}

impl Moment {
    fn signal_since(&self, last: &Self) -> Option<RaceCue> {
        let ((car, now), (last_car, before)) = (self.followed?, last.followed?);
        if self.lamps > last.lamps {
            Some(if self.lamps == u8::MAX { RaceCue::Go } else { RaceCue::Lamp })
        } else if car != last_car {
            None
        } else if now.finished && !before.finished {
            Some(RaceCue::Finish)
        } else {
            (now.lap > before.lap).then_some(RaceCue::Lap)
        }
    }
}

fn car_sound(car: &Telemetry, listener: &Listener) -> CarSound {
    let [start, loudest] = SQUEAL_SLIP;
    let weight: f32 = car.wheels.iter().map(|wheel| wheel.load).sum();
    let on_tarmac =
        car.wheels.iter().filter(|wheel| matches!(wheel.surface, Surface::Asphalt | Surface::Kerb));
    let squeal: f32 = on_tarmac
        .map(|wheel| {
            let rolling = (car.speed().max(wheel.spin_rate.abs() * 0.3) / 8.0).min(1.0);
            ((wheel.slip - start) / (loudest - start)).clamp(0.0, 1.0) * rolling * wheel.load
                / weight.max(1.0)
        })
        .sum();
    CarSound {
        engine: EngineState { rpm: car.rpm, throttle: car.throttle, gear: car.gear },
        squeal: (squeal * 1.6).min(1.0),
        scrape: car.contact.map_or(0.0, |contact| (contact.sliding_speed / 25.0).min(1.0)),
        place: listener.hears(car.position, car.velocity),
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
    }
}

/// Mutes all but the loudest rivals, and holds their sum below the followed car.
fn thin_out(cars: &mut [CarSound], followed: Option<CarId>) {
    let is_rival = |index: usize| followed.is_none_or(|id| usize::from(id.0) != index);
    let mut rivals: Vec<&mut f32> = cars
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| is_rival(*index))
        .map(|(_, car)| &mut car.place.gain)
        .collect();
    rivals.sort_by(|a, b| b.total_cmp(a));
    rivals.iter_mut().skip(VOICES - 1).for_each(|gain| **gain = 0.0);
    let power: f32 = rivals.iter().map(|gain| gain.powi(2)).sum();
    let scale = (PACK_POWER / power.max(PACK_POWER)).sqrt();
    rivals.into_iter().for_each(|gain| *gain *= scale);
}
