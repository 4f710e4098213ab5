//! Offers the laps that are driven at this window to the players' records.

use hairpin_room::{Entrant, RaceFrame, RaceInfo, RaceResults, Seat};
use hairpin_sim::{CarId, Direction, Millis};

use super::Player;
use crate::settings::{Course, Holder};

/// One driver's try at their record, in one model of car.
pub(crate) struct RecordAttempt {
    holder: Holder,
    course: Course,
    track_name: String,
    car_name: String,
    /// The cars drive as their files say, with no help.
    counts: bool,
    /// The record that the HUD and the results compare a lap with.
    pub(crate) before: Option<Millis>,
}

impl RecordAttempt {
    pub(crate) fn new(holder: Holder, info: &RaceInfo, entrant: &Entrant, player: &Player) -> Self {
        let reverse = info.track.direction() == Direction::Reverse;
        let wet = info.race.rules().weather.sets_wet_times();
        let course = Course { track: info.track_id.clone(), reverse, car: entrant.model_id.clone(), wet };
        let before = player.records.value.best(&holder, &course);
        Self {
            holder,
            course,
            track_name: info.track.name().to_owned(),
            car_name: entrant.model.name.clone(),
            counts: info.race.rules().sets_records(),
            before,
        }
    }

    /// The record as it is now.
    pub(crate) fn record(&self, player: &Player) -> Option<Millis> {
        player.records.value.best(&self.holder, &self.course)
    }

    pub(crate) fn offer(&self, lap: Millis, player: &mut Player) {
        if self.counts {
            player.records.value.offer(&self.holder, &self.course, [&self.track_name, &self.car_name], lap);
        }
        player.settings.value.learnt.has_raced = true;
    }
}

/// The attempts in one of a room's races, by [`Seat`].
#[derive(Default)]
pub(super) struct RaceRecords(Vec<RecordAttempt>);

impl RaceRecords {
    pub(super) fn before(&self, seat: Seat) -> Option<Millis> {
        self.0.get(seat.index())?.before
    }

    pub(super) fn note_frame(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        own_cars: &[CarId],
        player: &mut Player,
    ) {
        for (seat, car) in own_cars.iter().enumerate() {
            let Some(entrant) = frame.entrants.get(car.index()) else { return };
            // In a track day, cars are given out after it has begun, and can be swapped for others.
            match self.0.get_mut(seat) {
                Some(attempt) if attempt.course.car == entrant.model_id => {}
                Some(attempt) => *attempt = RecordAttempt::new(attempt.holder.clone(), info, entrant, player),
                None => {
                    let Some(holder) = player.holders(own_cars.len()).into_iter().nth(seat) else { return };
                    self.0.push(RecordAttempt::new(holder, info, entrant, player));
                }
            }
            if let Some(lap) = frame.progress.get(car.index()).and_then(|progress| progress.best_lap) {
                self.0[seat].offer(lap, player);
            }
        }
    }

    /// The last frame that was drawn may be from just before the last car's last lap ended.
    pub(super) fn note_results(&self, results: &RaceResults, own_cars: &[CarId], player: &mut Player) {
        for (car, attempt) in own_cars.iter().zip(&self.0) {
            let own = results.rows.iter().find(|row| row.standing.car == *car);
            let own = own.filter(|row| row.entrant.model_id == attempt.course.car);
            if let Some(lap) = own.and_then(|row| row.standing.best_lap) {
                attempt.offer(lap, player);
            }
        }
    }
}
