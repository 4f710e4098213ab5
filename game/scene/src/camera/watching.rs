//! Which cars a spectator can follow.

use hairpin_room::RaceFrame;
use hairpin_sim::CarId;

pub use super::fights::closest_fight;

/// The leader first. A car whose driver is away only stands there, so it is listed only if all are.
pub fn cars(frame: &RaceFrame) -> Vec<CarId> {
    let on_track = || {
        frame
            .scoreboard
            .standings
            .iter()
            .filter(|standing| !frame.is_remote(standing.car))
            .filter_map(|standing| Some((standing.car, frame.car(standing.car)?.1)))
    };
    let are_all_away = on_track().all(|(_, car)| car.away);
    on_track().filter(|(_, car)| are_all_away || !car.away).map(|(id, _)| id).collect()
}

/// `followed` while it can be watched, and otherwise the best placed person's car, or else the leader's.
pub fn follow(frame: &RaceFrame, followed: CarId) -> CarId {
    let cars = cars(frame);
    if cars.contains(&followed) {
        return followed;
    }
    let is_a_persons = |car: &&CarId| frame.car(**car).is_some_and(|(entrant, _)| !entrant.is_ai);
    cars.iter().find(is_a_persons).or(cars.first()).copied().unwrap_or(followed)
}

#[cfg(test)]
mod tests {
    use hairpin_fixtures::ai_race;

    use super::*;

    #[test]
    fn nobody_is_left_watching_a_car_whose_driver_is_away_or_gone() {
        let mut frame = ai_race("test", "gt", 4).frame(0.0);
        let [first, second, third, last] = cars(&frame)[..] else { panic!("there are four cars") };
        let mut entrants = frame.entrants.to_vec();
        [second, third, last].iter().for_each(|car| entrants[car.index()].is_ai = false);
        frame.entrants = entrants.into();
        assert_eq!(follow(&frame, third), third);

        (frame.cars[second.index()].away, frame.cars[third.index()].retired) = (true, true);
        assert_eq!(cars(&frame), [first, last]);
        assert_eq!([second, third].map(|car| follow(&frame, car)), [last; 2]);
        frame.cars[last.index()].away = true;
        assert_eq!(follow(&frame, last), first);
        frame.cars[first.index()].retired = true;
        assert_eq!(follow(&frame, first), second, "an idle car is better than none");
    }
}
