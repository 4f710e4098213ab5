//! Simulates a replay's inputs again, and holds all that the file claims against what comes out.

use std::sync::LazyLock;

use hairpin_sim::{Input, Millis, Race, TEST_TRACK, TICK_RATE};

use super::bytes::Reader;
use super::recorder::HASH_TICKS;
use super::{Replay, ticks};
use crate::{Exhibition, RaceOptions, RaceResults, TrackChoice};

/// Why a replay does not verify. Each displays as the end of a sentence that names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unverified {
    #[error(
        "it cannot be verified, because whoever recorded it joined late or lost part of the race; \
         it still plays, and another driver's replay may be whole"
    )]
    Partial,
    #[error(
        "it can no longer be verified, because it was recorded with other physics, by {release}; \
         it still plays, and that release can verify it"
    )]
    OtherPhysics { release: String },
    #[error("it has been edited, so do not trust its times: {0}")]
    Edited(String),
}

pub(super) fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

/// The hash of a short fixed race, which changes with the physics even if the release's number does not.
pub(super) fn physics() -> &'static str {
    static HASH: LazyLock<Option<String>> = LazyLock::new(|| {
        let options =
            RaceOptions { track: TrackChoice::built_in(TEST_TRACK.id)?, ai_count: 2, ..Default::default() };
        let mut race = Exhibition::new(&options, 0).ok()?;
        (0..Race::START.0 + 3 * TICK_RATE).for_each(|_| race.step());
        // Then into each other and the barrier.
        let swerve = |car: u32| Input::from_axes(if car == 0 { 0.6 } else { -0.6 }, 1.0, 0.0);
        (0..3 * TICK_RATE).for_each(|_| race.step_with(&[], |_, _, car| swerve(car.0)));
        Some(hex(race.state.hash()))
    });
    HASH.as_deref().unwrap_or_default()
}

impl Replay {
    /// The results that the inputs lead to, if they are the file's. It takes as long as `simulate` does.
    pub fn verify(&self) -> Result<RaceResults, Unverified> {
        self.verify_while(|| true).unwrap_or(Err(Unverified::Partial))
    }

    /// The same, or None as soon as the answer is no longer `wanted`.
    pub fn verify_while(&self, wanted: impl Fn() -> bool) -> Option<Result<RaceResults, Unverified>> {
        let summary = &self.summary;
        if !summary.whole {
            return Some(Err(Unverified::Partial));
        }
        // Other physics is reason enough for another race, but not for other results of the same race.
        let is_this_build = summary.release == crate::version() && summary.physics == physics();
        let blame = |fault| match is_this_build {
            true => Unverified::Edited(fault),
            false => Unverified::OtherPhysics { release: summary.release.clone() },
        };
        Some(self.race_again(wanted).transpose()?.map_err(blame).and_then(|race| {
            let again = race.replay().ok_or_else(|| blame("it has no ticks".to_owned()))?;
            self.check_results(&again).map_err(Unverified::Edited)?;
            self.check_poses(&again).map_err(blame)?;
            // An earlier release's built-in track or car may since have changed, and count as a file now.
            if is_this_build && !self.ids().eq(again.ids()) {
                return Err(blame("its track or a car is not the one that it names".to_owned()));
            }
            Ok(race.results())
        }))
    }

    fn ids(&self) -> impl Iterator<Item = &String> {
        self.summary.models.iter().chain([&self.summary.track]).map(|named| &named.id)
    }

    /// Whether it is the recording of the race that ended so.
    pub fn ends_in(&self, results: &RaceResults) -> bool {
        self.summary.state_hash == hex(results.state_hash)
    }

    /// Fails if the states are not the recorded ones.
    fn race_again(&self, wanted: impl Fn() -> bool) -> Result<Option<Exhibition>, String> {
        let game = self.load().map_err(|_| "its track or a car cannot be raced")?;
        let mut race = Exhibition::of(game);
        race.record_as(self.summary.mode);
        let (mut reader, mut inputs) = (Reader(&self.ticks), vec![Input::default(); self.summary.cars.len()]);
        let differs = |tick| format!("its inputs lead to another race by {}", Millis::from_ticks(tick));
        for tick in 0..self.summary.ticks {
            if tick.is_multiple_of(HASH_TICKS) {
                if !wanted() {
                    return Ok(None);
                }
                if self.hashes.get((tick / HASH_TICKS) as usize) != Some(&race.state.hash()) {
                    return Err(differs(tick));
                }
            }
            let events = ticks::read(&mut reader, &mut inputs).map_err(|_| "its inputs are unreadable")?;
            race.step_with(&events, |_, _, car| inputs[car.0 as usize]);
        }
        if hex(race.state.hash()) == self.summary.state_hash {
            Ok(Some(race))
        } else {
            Err(differs(self.summary.ticks))
        }
    }

    fn check_results(&self, again: &Self) -> Result<(), String> {
        for ((claim, car, _), truth) in self.summary.rows().zip(&again.summary.standings) {
            let times =
                [("time", claim.time(), truth.time()), ("best lap", claim.best_lap(), truth.best_lap())];
            let shown = |time: Option<Millis>| time.map_or("none".to_owned(), |time| time.to_string());
            if let Some((what, claim, truth)) =
                times.into_iter().find(|(_, claimed, true_one)| claim.car == truth.car && claimed != true_one)
            {
                let (name, claim, truth) = (&car.name, shown(claim), shown(truth));
                return Err(format!("it gives {name} a {what} of {claim}, and the inputs give {truth}"));
            }
            if claim != truth {
                return Err(format!("the result of {} is not the one that the inputs give", car.name));
            }
        }
        Ok(())
    }

    fn check_poses(&self, again: &Self) -> Result<(), String> {
        let (claimed, true_one) = (&self.summary, &again.summary);
        let mut true_samples = again.samples();
        let poses_agree = self.samples().all(|sample| {
            true_samples.next().is_some_and(|truth| {
                sample.tick == truth.tick
                    && sample.cars.iter().zip(&truth.cars).all(|(a, b)| a.agrees_with(b))
            })
        });
        let same_clock = (claimed.tick_rate, claimed.length_m) == (true_one.tick_rate, true_one.length_m);
        if poses_agree && true_samples.next().is_none() && same_clock {
            Ok(())
        } else {
            Err("what it shows is not what its inputs give".to_owned())
        }
    }
}
