//! Assigns each car to one of the synthesiser's voices.

use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, MAX_CARS};

use super::mix::{CarSound, EngineKind};

/// The engine of each voice. A race has a voice for each car. A track day has far more cars than voices, so each model
/// gets an equal share of them, which its loudest cars use.
pub(super) fn engines(info: &RaceInfo) -> Vec<EngineKind> {
    if info.mode().is_open() {
        info.race.specs().cycle().take(MAX_CARS).map(|model| EngineKind::of(model)).collect()
    } else {
        info.entrants.iter().map(|entrant| EngineKind::of(&entrant.model)).collect()
    }
}

#[derive(Default)]
pub(super) struct Channels {
    /// The last car to use each voice, and the frame in which it did.
    last_users: [(Option<CarId>, u64); MAX_CARS],
    frames: u64,
}

impl Channels {
    /// `cars` are by [`CarId`], and the result by voice.
    pub(super) fn route(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        cars: &[CarSound],
    ) -> [CarSound; MAX_CARS] {
        let mut voices = [CarSound::default(); MAX_CARS];
        if !info.mode().is_open() {
            voices.iter_mut().zip(cars).for_each(|(voice, car)| *voice = *car);
            return voices;
        }
        self.frames += 1;
        let engines = engines(info);
        let mut audible: Vec<_> =
            (0..).map(CarId).zip(cars).filter(|(_, car)| car.spatial.gain > 0.0).collect();
        // Those that have a voice keep it. The others take the one that has been silent longest.
        audible.sort_by_key(|(id, _)| self.last_users.iter().all(|user| user.0 != Some(*id)));
        for (id, car) in audible {
            let Some(engine) = frame.entrants.get(id.index()).map(|it| EngineKind::of(&it.model)) else {
                continue;
            };
            let free = (0..MAX_CARS)
                .filter(|&voice| engines[voice] == engine && self.last_users[voice].1 < self.frames);
            if let Some(voice) =
                free.min_by_key(|&voice| (self.last_users[voice].0 != Some(id), self.last_users[voice].1))
            {
                (self.last_users[voice], voices[voice]) = ((Some(id), self.frames), *car);
            }
        }
        voices
    }
}
