//! A race: from a grid to the flag.

use hairpin_content::TrackKind;

use super::{CarStatus, Definition, Lineup, Ranking, laps, scoreboard};
use crate::entity::CarState;
use crate::race::{Race, RaceState};
use crate::time::{TICK_RATE, Tick};
use crate::vehicle::Handling;

/// After the winner the others have half of the winner's time to finish, within these ticks.
const FINISH_WINDOW: [u32; 2] = [45 * TICK_RATE, 180 * TICK_RATE];

pub(super) const MODE: Definition = Definition {
    id: "race",
    name: "Race",
    about: "From the grid to the flag",
    lineup: Lineup::Grid,
    ranking: Ranking::Position,
    tracks: &[TrackKind::Circuit, TrackKind::Sprint],
    first_track: None,
    laps: |chosen, _| chosen,
    minutes: None,
    target: None,
    collisions: None,
    teams: None,
    handling: Handling::Real,
    boost: None,
    has_ball: false,
    has_wrecks: false,
    has_restart: false,
    place: |race, entries| {
        super::each(entries, |id, entry| race.standing_car(id, entry, race.road().grid_place(id.index())))
    },
    start_interval: 0,
    wait: |_, _, _| false,
    resume: |_, _, _| {},
    props: |_| Vec::new(),
    controls: |_, input| input,
    reset: Race::reset_if_due,
    stays_ghost: |_, _| false,
    follow: laps::follow,
    judge: |race, state, field| set_deadline(race, state, field.cars),
    lead: Some(laps::lead),
    standings: laps::in_race_order,
    team_scores: |_, standings| scoreboard::by_team(standings, scoreboard::points_by_place),
    is_void: |race, _, entities| race.rules().laps > 0 && !laps::is_past_half_distance(race, entities),
    status: |_, _, _| {},
    car_status: |_, _| CarStatus::default(),
};

/// Starts the timer when the winner finishes, and ends the race when there is nobody to wait for.
pub(super) fn set_deadline(_: &Race, state: &mut RaceState, cars: &mut [&mut CarState]) {
    if state.is_over() {
        return;
    }
    let now = state.tick.0;
    let has_winner = cars.iter().any(|car| car.has_finished());
    let is_done = |car: &CarState| {
        car.laps.result.is_some()
            || car.is_retired()
            || (has_winner && !car.is_absent() && car.laps.conduct.parked())
    };
    if !cars.is_empty() && cars.iter().all(|car| is_done(car)) {
        state.deadline = Some(state.tick);
    } else if has_winner && state.deadline.is_none() {
        let window = (now.saturating_sub(Race::START.0) / 2).clamp(FINISH_WINDOW[0], FINISH_WINDOW[1]);
        state.deadline = Some(Tick(now.saturating_add(window)));
    }
}
