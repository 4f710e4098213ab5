//! Simulates a replay's inputs again, and compares all that the file claims with the outcome.

use hairpin_netcode::State;
use hairpin_sim::{Entities, Fingerprint, Millis, TICK_RATE};

use super::sampler::Sampler;
use super::summary::hex;
use super::{End, RecordedCar, RecordedLap, Replay, ReplaySummary, SAMPLE_TICKS};
use crate::game::Hairpin;
use crate::{LocalMatch, PlayerId, RaceResults};

/// Why a replay does not verify. Each displays as the end of a sentence that names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unverified {
    #[error(
        "it cannot be verified, because whoever recorded it joined late, lost part of the race or was sent only \
         the cars near them; it still plays, and the host's replay may be whole"
    )]
    Partial,
    /// The part that the file has is verified.
    #[error(
        "it is cut off after {0}, so it does not tell how the race ended; up to there its inputs give its times"
    )]
    Cut(Millis),
    #[error(
        "it can no longer be verified, because it was recorded with other physics, by {release}; \
         it still plays, and that release can verify it"
    )]
    OtherPhysics { release: String },
    /// With a detail for the log and the command line.
    #[error("it has been edited, so do not trust its times: {0}")]
    Edited(String),
}

impl Replay {
    /// The results that the inputs lead to, if they are the file's. It takes as long as `simulate` does.
    pub fn verify(&self) -> Result<RaceResults, Unverified> {
        self.verify_while(|| true).unwrap_or(Err(Unverified::Partial))
    }

    /// The same, or None as soon as the answer is no longer `wanted`.
    pub fn verify_while(&self, wanted: impl Fn() -> bool) -> Option<Result<RaceResults, Unverified>> {
        let summary = &self.summary;
        if !summary.verifiable {
            return Some(Err(Unverified::Partial));
        }
        // Different physics explains a race that goes differently, but not different results from the same race.
        let is_this_release = summary.release.split(" (").next() == crate::version().split(" (").next();
        let game = self.load().ok();
        let physics =
            game.as_ref().map_or_else(Fingerprint::of_physics, |game| Fingerprint::of_race(&game.info.race));
        let has_this_physics = is_this_release && summary.physics == physics.to_string();
        let blame = |fault| match has_this_physics {
            true => Unverified::Edited(fault),
            false => Unverified::OtherPhysics { release: summary.release.clone() },
        };
        Some(self.race_again(game, wanted).transpose()?.map_err(blame).and_then(|again| {
            let truth = again.sampler.summary(&again.race.state, summary.end);
            check_results(summary, &truth).map_err(Unverified::Edited)?;
            if let Some(lap) = again.false_lap {
                return Err(Unverified::Edited(format!(
                    "no input gives {} a lap of {}",
                    lap.name,
                    lap.time()
                )));
            }
            if (summary.tick_rate, summary.length_m) != (truth.tick_rate, truth.length_m) {
                return Err(blame("its clock or its track's length is not the true one".to_owned()));
            }
            // An earlier release's built-in track or car may since have changed, and count as a file now.
            if summary.release == crate::version() && !summary.ids().eq(truth.ids()) {
                return Err(blame("its track or a car is not the one that it names".to_owned()));
            }
            let mut results = again.race.results();
            results.is_void = summary.void;
            if summary.end == End::Cut { Err(Unverified::Cut(summary.duration())) } else { Ok(results) }
        }))
    }

    /// Whether it is the recording of the race that ended with `results`.
    pub fn ends_in(&self, results: &RaceResults) -> bool {
        self.summary.state_hash == hex(results.state_hash)
    }

    /// Fails if the samples are not what the inputs give.
    fn race_again(
        &self,
        game: Option<Hairpin>,
        wanted: impl Fn() -> bool,
    ) -> Result<Option<Rerun<'_>>, String> {
        let summary = &self.summary;
        let mut race = LocalMatch::of(game.ok_or("its track or a car cannot be raced")?);
        let me = summary.cars.iter().find(|car| car.own).and_then(|car| car.player).map(PlayerId);
        let mut sampler = Sampler::new(race.info().clone(), me);
        let (mut steps, mut samples) = (self.steps(), self.samples_from(0).peekable());
        let (mut last_sample, mut unproven) = (0, Vec::from_iter(&summary.best_laps));
        for tick in 1..=summary.ticks {
            if tick % TICK_RATE == 1 && !wanted() {
                return Ok(None);
            }
            let time = || Millis::from_ticks(tick);
            let step = steps.next().ok_or_else(|| format!("its inputs are unreadable at {}", time()))?;
            let events = step.events.iter().map(|event| event.after(race.info(), &race.state));
            let events: Vec<_> = events
                .collect::<Option<_>>()
                .ok_or_else(|| format!("no host does what it has at {}", time()))?;
            race.step_with(&events, |_, _, car| step.input_of(car));

            let agrees = match samples.next_if(|sample| sample.tick == tick) {
                Some(sample) => {
                    last_sample = tick;
                    sample.agrees_with(&sampler.sample(&race.state, race.telemetry()))
                }
                None => tick - last_sample < SAMPLE_TICKS && tick < summary.ticks,
            };
            if !agrees {
                return Err(format!("what it shows at {} is not what its inputs give", time()));
            }
            unproven.retain(|lap| {
                lap.tick.unwrap_or(summary.ticks) != tick || !was_driven(lap, &race.state, &mut sampler)
            });
        }
        if samples.next().is_some() {
            return Err("what it shows goes on after its inputs have ended".to_owned());
        }
        Ok(Some(Rerun { race, sampler, false_lap: unproven.first().copied() }))
    }
}

struct Rerun<'a> {
    race: LocalMatch,
    sampler: Sampler,
    /// One of the summary's best laps that was not driven.
    false_lap: Option<&'a RecordedLap>,
}

fn was_driven(lap: &RecordedLap, state: &State<Hairpin>, sampler: &mut Sampler) -> bool {
    let car = state.objects().car(lap.car());
    let driver =
        car.filter(|car| car.best_lap() == Some(lap.time())).and_then(|car| sampler.driver_of(state, car));
    driver.is_some_and(|driver| (driver.name, driver.model) == (lap.name.clone(), lap.model))
}

fn check_results(claimed: &ReplaySummary, true_one: &ReplaySummary) -> Result<(), String> {
    for ((claim, car, _), (truth, true_car, _)) in claimed.rows().zip(true_one.rows()) {
        let times = [("time", claim.time(), truth.time()), ("best lap", claim.best_lap(), truth.best_lap())];
        let shown = |time: Option<Millis>| time.map_or("none".to_owned(), |time| time.to_string());
        if let Some((what, claim, truth)) =
            times.into_iter().find(|(_, claimed, true_one)| claim.car == truth.car && claimed != true_one)
        {
            let (name, claim, truth) = (&car.name, shown(claim), shown(truth));
            return Err(format!("it gives {name} a {what} of {claim}, and the inputs give {truth}"));
        }
        if claim != truth || *car != (RecordedCar { own: car.own, ..true_car.clone() }) {
            return Err(format!("the result of {} is not the one that the inputs give", car.name));
        }
    }
    if claimed.teams != true_one.teams {
        return Err("the teams' scores are not those that the inputs give".to_owned());
    }
    if claimed.void != true_one.void {
        return Err("it is wrong about whether the race was void".to_owned());
    }
    let sizes = |summary: &ReplaySummary| (summary.standings.len(), summary.field);
    if sizes(claimed) == sizes(true_one) {
        Ok(())
    } else {
        Err("a driver is missing from its results".to_owned())
    }
}
