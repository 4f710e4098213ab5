//! Recorded races. `docs/REPLAYS.md` describes the file.
//!
//! A replay tells its race twice. The `poses` are what is shown, and need no physics. The `ticks` are
//! the inputs, from which `verify` makes the poses and the results again for as long as the physics is
//! the same. No type of the simulation's is stored as it is, so all of those may change.

mod bytes;
mod file;
mod playback;
mod poses;
mod recorder;
mod sample;
mod summary;
#[cfg(test)]
mod tests;
mod ticks;
#[cfg(any(test, fuzzing))]
pub(crate) mod untrusted;
mod verify;

use std::sync::Arc;

use hairpin_netcode::PlayerId;
use hairpin_sim::{AiLevel, Direction, Rules};

pub use self::file::{REPLAY_EXTENSION, ReplayError};
pub use self::playback::Playback;
pub(crate) use self::playback::between;
use self::poses::Poses;
pub(crate) use self::recorder::Recorder;
pub(crate) use self::sample::Sample;
pub use self::summary::{Finish, Mode, Named, RecordedCar, RecordedResult, ReplaySummary};
pub use self::verify::Unverified;
use crate::game::Hairpin;
use crate::setup::{Setup, Starter, Steered};
use crate::{CarChoice, Colour, RaceMode, RoomError, Seat, TrackChoice};

/// A recorded race.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    summary: ReplaySummary,
    /// The text of the track's file, and of each model's.
    track: Arc<str>,
    models: Vec<Arc<str>>,
    /// These two are empty if the recording has a gap.
    ticks: Vec<u8>,
    hashes: Vec<u64>,
    poses: Poses,
}

impl Replay {
    pub fn summary(&self) -> &ReplaySummary {
        &self.summary
    }

    /// It is a built-in track only if it has that track's very text.
    pub fn track(&self) -> TrackChoice {
        TrackChoice::with_text(&self.summary.track.id, &self.track)
    }

    pub fn direction(&self) -> Direction {
        if self.summary.reverse { Direction::Reverse } else { Direction::Forward }
    }

    /// The cars' models, each built-in only if it has that model's very text.
    pub fn models(&self) -> Vec<CarChoice> {
        let models = self.summary.models.iter().zip(&self.models);
        models.map(|(model, text)| CarChoice::with_text(&model.id, text)).collect()
    }

    pub(crate) fn samples(&self) -> impl Iterator<Item = Sample> {
        self.poses.samples(0)
    }

    /// Builds the track.
    fn load(&self) -> Result<Hairpin, RoomError> {
        let summary = &self.summary;
        let starter = |(index, car): (usize, &RecordedCar)| {
            let seat = summary.cars[..index].iter().filter(|other| other.player == car.player).count();
            Starter {
                // The AI's inputs are recorded like anyone's, so its driver is never made.
                by: car.player.map_or(Steered::Ai { level: AiLevel::default(), seed: 0 }, |player| {
                    Steered::Player(PlayerId(player), Seat(seat as u8))
                }),
                name: car.name.clone(),
                colour: Colour(car.colour),
                number: car.number,
                model: car.model,
                aids: ticks::aids_from_bits(car.aids),
                points: 0,
            }
        };
        let mut game = Hairpin::load(&Arc::new(Setup {
            mode: RaceMode::Race,
            track: self.track(),
            direction: self.direction(),
            rules: Rules { laps: summary.laps, collisions: summary.collisions },
            models: self.models(),
            grid: summary.cars.iter().enumerate().map(starter).collect(),
        }))?;
        if summary.mode == Mode::TimeTrial {
            game.info_mut()?.race.give_run_up();
        }
        Ok(game)
    }
}
