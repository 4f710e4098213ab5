//! One lap, to be raced against.

use hairpin_sim::{CarId, Millis, SECTORS, Telemetry};

use super::TrialCourse;
use crate::Replay;
use crate::replay::between;

/// Over an hour's.
const MAX_MOMENTS: usize = 1 << 16;
/// A lap in which two samples are further apart than this, in seconds, was not recorded whole.
const LONGEST_STEP: f32 = 0.5;

/// A car's best lap in a replay. It needs no physics, so one from any release can be raced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ghost {
    pub name: String,
    pub course: TrialCourse,
    pub time: Millis,
    pub sectors: [Option<Millis>; SECTORS],
    /// From just before the lap began to just after it ended.
    pub(super) moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    /// Since the lap began.
    seconds: f32,
    /// The furthest that the car has been, in metres from the line.
    furthest: f32,
    car: Telemetry,
}

impl Ghost {
    /// None if the car has no lap, or its best was not recorded from beginning to end.
    pub fn of(replay: &Replay, car: CarId) -> Option<Self> {
        let summary = replay.summary();
        let (result, recorded, _) = summary.rows().find(|(result, ..)| result.car() == car)?;
        let time = result.best_lap()?;
        let seconds = |ticks: f64| (ticks / f64::from(summary.tick_rate)) as f32;

        // The samples since the one before the last lap began, up to the first that knows the best lap.
        let mut lap = std::collections::VecDeque::new();
        for sample in replay.samples() {
            let own = *sample.cars.get(car.index())?;
            lap.push_back((sample.tick, own));
            if own.progress.best_lap == Some(time) {
                break;
            }
            let too_old = |tick: u32| seconds(f64::from(sample.tick - tick)) > time.seconds() + LONGEST_STEP;
            while lap.len() > MAX_MOMENTS || lap.front().is_some_and(|(tick, _)| too_old(*tick)) {
                lap.pop_front();
            }
        }
        let [.., (timed_tick, timed), (_, last)] = *lap.make_contiguous() else { return None };
        let into_lap =
            |tick| timed.progress.lap_time.seconds() + seconds(f64::from(tick) - f64::from(timed_tick));

        let length = summary.length_m;
        let (mut along, mut furthest) = (0.0, f32::MIN);
        let moments: Vec<Moment> = lap
            .iter()
            .map(|(tick, sample)| {
                let moved =
                    (sample.telemetry.distance - along + length / 2.0).rem_euclid(length) - length / 2.0;
                along += moved;
                furthest = furthest.max(along);
                Moment { seconds: into_lap(*tick), furthest, car: sample.telemetry }
            })
            .collect();
        let is_whole = last.progress.best_lap == Some(time)
            && moments[0].seconds <= 0.0
            && moments.windows(2).all(|pair| pair[1].seconds - pair[0].seconds <= LONGEST_STEP);
        let car = replay.models().into_iter().nth(recorded.model.into())?;
        is_whole.then(|| Self {
            name: recorded.name.clone(),
            course: TrialCourse { track: replay.track(), direction: replay.direction(), car },
            time,
            sectors: last.progress.best_sectors,
            moments,
        })
    }

    /// The two moments on either side of where `measure` is `value`, and the share of the way between.
    fn around(&self, measure: impl Fn(&Moment) -> f32, value: f32) -> (&Moment, &Moment, f32) {
        let after =
            self.moments.partition_point(|moment| measure(moment) < value).clamp(1, self.moments.len() - 1);
        let (from, to) = (&self.moments[after - 1], &self.moments[after]);
        let share = (value - measure(from)) / (measure(to) - measure(from)).max(1e-6);
        (from, to, share.clamp(0.0, 1.0))
    }

    /// The car so many seconds into its lap.
    pub(crate) fn car_at(&self, seconds: f32) -> Telemetry {
        let (from, to, share) = self.around(|moment| moment.seconds, seconds);
        between(&from.car, &to.car, share, to.seconds - from.seconds)
    }

    /// The seconds that it took to get so many metres from the line.
    pub(crate) fn seconds_to(&self, metres: f32) -> f32 {
        let (from, to, share) = self.around(|moment| moment.furthest, metres);
        (from.seconds + (to.seconds - from.seconds) * share).max(0.0)
    }
}
