//! Recorded races, track days and time trials. `docs/REPLAYS.md` describes the file.
//!
//! A replay stores its race twice. The samples are what is shown, and need no physics. The steps are the inputs and
//! events, from which `verify` reproduces the samples and the results while the physics stays the same. None of the
//! simulation's types is stored directly, so they are free to change.
//!
//! Both are written and read a few seconds at a time, so the memory needed does not grow with the race.

mod bytes;
mod chunk;
mod columns;
mod events;
mod file;
mod format1;
mod format2;
mod ghost_bytes;
mod name;
mod playback;
mod recorder;
mod row_codec;
mod sample;
mod sampler;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(any(test, fuzzing))]
pub(crate) mod untrusted;
mod verify;
mod writer;

use std::sync::Arc;

use hairpin_netcode::PlayerId;
use hairpin_sim::{AiLevel, Direction};

use self::events::Step;
pub use self::file::{REPLAY_EXTENSION, RecordingError, ReplayError};
pub(crate) use self::ghost_bytes::{GhostTracer, MAX_GHOST_BYTES};
pub use self::playback::Playback;
pub(crate) use self::playback::between;
pub(crate) use self::recorder::{Recorder, SAMPLE_TICKS};
pub(crate) use self::sample::{CarSample, Sample};
pub use self::summary::{End, Named, RecordedCar, RecordedLap, RecordedResult, ReplaySummary};
pub use self::verify::Unverified;
pub use self::writer::{Destination, ReplayWriter, Written};
use crate::game::Hairpin;
use crate::game::aids_as_bits::aids_from_bits;
use crate::game::setup::{DrivenBy, Setup, Starter};
use crate::{CarChoice, Colour, Paintwork, RoomError, Seat, TrackChoice};

/// An open replay file.
pub struct Replay {
    summary: ReplaySummary,
    content: Content,
    body: Body,
    /// Of the first sample.
    first_tick: u32,
}

/// What was raced.
struct Content {
    /// The text of the track's file, and of each model's.
    track: Arc<str>,
    models: Vec<Arc<str>>,
    /// The cars at tick 0. In a track day those are the AI's.
    grid: Vec<RecordedCar>,
}

enum Body {
    Format1(format1::Body),
    Format2(format2::Body),
}

impl Replay {
    pub fn summary(&self) -> &ReplaySummary {
        &self.summary
    }

    /// It is a built-in track only if its text is exactly that track's.
    pub fn track(&self) -> TrackChoice {
        TrackChoice::with_text(&self.summary.track.id, &self.content.track)
    }

    pub fn direction(&self) -> Direction {
        if self.summary.reverse { Direction::Reverse } else { Direction::Forward }
    }

    /// The cars' models. Each is a built-in one only if its text is exactly that model's.
    pub fn models(&self) -> Vec<CarChoice> {
        let models = self.summary.models.iter().zip(&self.content.models);
        models.map(|(model, text)| CarChoice::with_text(&model.id, text)).collect()
    }

    /// The last tick of each block of samples, in rising order. There is at least one.
    fn block_ends(&self) -> &[u32] {
        match &self.body {
            Body::Format1(body) => &body.ends,
            Body::Format2(body) => &body.ends,
        }
    }

    /// The block that holds the first sample at or after `tick`, or else the last.
    fn block_at(&self, tick: u32) -> usize {
        let ends = self.block_ends();
        ends.partition_point(|end| *end < tick).min(ends.len() - 1)
    }

    fn block(&self, block: usize) -> Result<Vec<Sample>, ReplayError> {
        match &self.body {
            Body::Format1(body) => Ok(body.samples(block)),
            Body::Format2(body) => body.samples(block),
        }
    }

    /// From the block that holds `tick` to the end. A block that cannot be read is a gap.
    pub(crate) fn samples_from(&self, tick: u32) -> impl Iterator<Item = Sample> {
        (self.block_at(tick)..self.block_ends().len()).flat_map(|block| self.block(block).unwrap_or_default())
    }

    /// That of the car that drove a lap.
    pub(crate) fn paintwork_in(&self, lap: &RecordedLap) -> Option<Paintwork> {
        let people = || self.samples_from(lap.tick?).next().map(|sample| sample.people);
        match self.content.grid.get(lap.car().index()) {
            Some(car) => Some(car.paintwork()),
            None => Some(people()?.iter().find(|person| person.car == lap.car)?.driver.paintwork()),
        }
    }

    /// The steps from tick 1. They end early at the first that is missing or cannot be read.
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        match &self.body {
            Body::Format1(body) => Box::new(body.steps()),
            Body::Format2(body) => Box::new(body.steps()),
        }
    }

    /// Builds the track.
    fn load(&self) -> Result<Hairpin, RoomError> {
        let (summary, grid) = (&self.summary, &self.content.grid);
        let starter = |(index, car): (usize, &RecordedCar)| Starter {
            // The AI's inputs are recorded like anyone's, so its driver is never made.
            by: car.player.map_or(
                DrivenBy::Ai { level: AiLevel::default(), rating: None, seed: 0 },
                |player| {
                    let seat = grid[..index].iter().filter(|other| other.player == car.player).count();
                    DrivenBy::Player(PlayerId(player), Seat(seat as u8))
                },
            ),
            name: car.name.clone(),
            colour: Colour(car.colour),
            livery: car.livery,
            number: car.number,
            model: car.model,
            aids: aids_from_bits(car.aids),
            points: 0,
            team: car.team,
            handicap: car.handicap,
        };
        Hairpin::load(&Arc::new(Setup {
            track: self.track(),
            direction: self.direction(),
            rules: summary.rules(),
            is_qualifying: false,
            models: self.models(),
            grid: grid.iter().enumerate().map(starter).collect(),
        }))
    }
}
