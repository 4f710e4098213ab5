//! The times to beat. Each is a lap that the AI drives on demand, so any track and car has them.

use std::sync::Arc;

use hairpin_sim::{AiLevel, Device, Driver, Millis, TICK_RATE};

use super::{Ghost, Trial, TrialCourse};
use crate::Profile;

/// A driver's time is the best of this many laps, or of more if every one so far had a cut. A sprint is driven once.
const LAPS: usize = 2;
/// A driver gives up after the run-up and this many times the ideal lap time.
const PATIENCE_LAPS: f32 = 8.0;
const RUN_UP_SECONDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];
}

/// The lap that each medal asks for.
#[derive(Clone, Debug)]
pub struct Medals([Arc<Ghost>; Medal::ALL.len()]);

impl Medals {
    /// Lets one driver of each level lap the course, which gives the same times on every machine. It is
    /// slow. None if the course cannot be built, or if a driver cannot get round it without a cut.
    pub fn drive(course: &TrialCourse) -> Option<Self> {
        let mut trial = Trial::new(course, &Profile::default()).ok()?;
        let mut laps =
            AiLevel::ALL.iter().map(|level| best_lap(&mut trial, *level)).collect::<Option<Vec<_>>>()?;
        // On an odd track a careful driver may beat a bold one.
        laps.sort_by_key(|lap| std::cmp::Reverse(lap.time));
        let ghosts = laps.into_iter().zip(Medal::ALL).map(|(lap, medal)| Ghost {
            medal: Some(medal),
            paintwork: None,
            ..lap
        });
        ghosts.map(Arc::new).collect::<Vec<_>>().try_into().ok().map(Self)
    }

    pub fn ghost(&self, medal: Medal) -> &Arc<Ghost> {
        &self.0[medal as usize]
    }

    pub fn time(&self, medal: Medal) -> Millis {
        self.ghost(medal).time
    }

    /// The best medal whose time `lap` equals or beats.
    pub fn won_by(&self, lap: Option<Millis>) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| lap.is_some_and(|lap| lap <= self.time(*medal)))
    }

    /// The easiest that `lap` has not won, or else the hardest.
    pub fn next_after(&self, lap: Option<Millis>) -> Medal {
        let won = self.won_by(lap);
        Medal::ALL.into_iter().find(|medal| Some(*medal) > won).unwrap_or(Medal::Platinum)
    }
}

fn best_lap(trial: &mut Trial, level: AiLevel) -> Option<Ghost> {
    trial.restart();
    let info = trial.info().clone();
    let mut driver = Driver::new(&info.race, Trial::CAR, 0, level, 0, Device::Pad);
    let seconds = PATIENCE_LAPS * info.race.racing_line(0).lap_time() + RUN_UP_SECONDS;
    for _ in 0..seconds as u32 * TICK_RATE {
        let state = &trial.race.state;
        let input = driver.drive(&info.race, state.shared(), state.objects());
        let has_lapped = trial.step(input).is_some() && trial.laps().len() >= LAPS;
        if trial.race.is_over() || has_lapped && trial.laps().iter().any(|lap| lap.counts) {
            break;
        }
    }
    trial.best_lap().map(|lap| Ghost::clone(lap))
}
