//! Assigns each car to one of the synthesiser's voices.

use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::CarId;

use super::mix::{CarSound, EngineKind, MAX_VOICES};

/// The engine of each voice. A race has a voice for each car. A track day has far more cars than voices, so each model
/// gets an equal share of them, which its loudest cars use.
pub(super) fn engines(info: &RaceInfo) -> Vec<EngineKind> {
    if info.mode().is_open() {
        info.race.specs().cycle().take(MAX_VOICES).map(|model| EngineKind::of(model)).collect()
    } else {
        info.entrants.iter().map(|entrant| EngineKind::of(&entrant.model)).collect()
    }
}

pub(super) struct Channels {
    /// The last car to use each voice, and the frame in which it did.
    last_users: [(Option<CarId>, u64); MAX_VOICES],
    frames: u64,
}

impl Default for Channels {
    fn default() -> Self {
        Self { last_users: [(None, 0); MAX_VOICES], frames: 0 }
    }
}

impl Channels {
    /// `cars` are by [`CarId`], and the result by voice.
    pub(super) fn route(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        cars: &[CarSound],
    ) -> [CarSound; MAX_VOICES] {
        let mut voices = [CarSound::default(); MAX_VOICES];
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
            let free = (0..MAX_VOICES)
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
