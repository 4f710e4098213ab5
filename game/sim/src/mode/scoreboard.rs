//! Who is where, in any mode. The HUD, the results, the points, replays and the command line all read this.

use serde::{Deserialize, Serialize};

use super::{Mode, Team};
use crate::entity::{CarId, Entity};
use crate::race::{Race, RaceState};
use crate::time::Millis;

/// By place. Every later car gets one point, unless it did not finish.
const POINTS: [u32; 9] = [25, 18, 15, 12, 10, 8, 6, 4, 2];
/// Each of the winning team gets so many more.
const TEAM_BONUS: u32 = 5;
/// Where only teams play, each gets the points for a win, a draw or a loss.
const TEAM_POINTS: [u32; 3] = [20, 12, 6];

/// How a car's race stands, or has ended. Replays store these by name and by number, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Racing,
    /// Took the flag, or played to the end.
    Finished,
    /// Still moving when the timer ended, so placed by distance, without a time. In an open mode, has gone home.
    Placed,
    /// Retired, or parked when the race ended.
    DidNotFinish,
    /// Still racing, in a place that is about to be knocked out.
    AtRisk,
    KnockedOut,
    Wrecked,
}

impl Outcome {
    pub const ALL: &[Self] = &[
        Self::Racing,
        Self::Finished,
        Self::Placed,
        Self::DidNotFinish,
        Self::AtRisk,
        Self::KnockedOut,
        Self::Wrecked,
    ];

    /// As JSON and translations spell it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Racing => "racing",
            Self::Finished => "finished",
            Self::Placed => "placed",
            Self::DidNotFinish => "did_not_finish",
            Self::AtRisk => "at_risk",
            Self::KnockedOut => "knocked_out",
            Self::Wrecked => "wrecked",
        }
    }

    /// Whether the car's result is still open.
    pub fn is_racing(self) -> bool {
        matches!(self, Self::Racing | Self::AtRisk)
    }

    /// Whether it is shown as a warning.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::DidNotFinish | Self::AtRisk | Self::KnockedOut | Self::Wrecked)
    }
}

/// What decides the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Who is ahead, or was at the flag: on the road, or where each car has its own clock by that.
    Position,
    /// A car has a place only once it has a time.
    BestLap,
    /// The mode has a measure of its own, and gives each car a score.
    Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub car: CarId,
    pub team: Option<Team>,
    /// Points, goals or seconds, where the ranking is by score.
    pub score: Option<u32>,
    pub laps_done: u16,
    pub outcome: Outcome,
    /// From the car's start to the flag.
    pub time: Option<Millis>,
    pub best_lap: Option<Millis>,
    /// Behind the leader, by the [`Ranking`]. Between cars that are still racing it is an estimate from the distance.
    pub gap: Millis,
    pub resets: u16,
    pub wall_hits: u16,
}

impl Standing {
    pub fn finished(&self) -> bool {
        self.outcome == Outcome::Finished
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub ranking: Ranking,
    /// From first to last, and then those who have no place.
    pub standings: Vec<Standing>,
    /// The score of each of [`Team::BOTH`], if there are teams.
    pub teams: Option<[u32; 2]>,
    /// If it ended now it would not count, since it is not yet half run.
    pub is_void: bool,
}

impl Ranking {
    pub fn gives_a_place(self, standing: &Standing) -> bool {
        self != Self::BestLap || standing.best_lap.is_some()
    }
}

impl Scoreboard {
    /// Sorts `standings`, and works out their gaps. Equal times keep their order.
    pub fn by_best_lap(mut standings: Vec<Standing>) -> Self {
        standings.sort_by_key(|standing| (standing.best_lap.is_none(), standing.best_lap));
        let fastest = standings.first().and_then(|leader| leader.best_lap).unwrap_or_default();
        for standing in &mut standings {
            standing.gap = standing.best_lap.map_or(Millis(0), |lap| lap.since(fastest));
        }
        let points =
            |place, standing: &Standing| standing.best_lap.map_or(0, |_| points_by_place(place, standing));
        let teams =
            standings.iter().any(|standing| standing.team.is_some()).then(|| by_team(&standings, points));
        Self { ranking: Ranking::BestLap, standings, teams, is_void: false }
    }

    /// None without teams, and in a draw.
    pub fn leading_team(&self) -> Option<Team> {
        let scores = self.teams?;
        Team::BOTH.into_iter().find(|team| scores[team.index()] > scores[team.other().index()])
    }

    /// What the car in a row of `standings` takes from a match of `mode` that ends like this. Cars that finish with the
    /// same score all take the points of the best of their places.
    pub fn points(&self, mode: Mode, row: usize) -> u32 {
        let Some(standing) = self.standings.get(row).filter(|it| self.ranking.gives_a_place(it)) else {
            return 0;
        };
        let has_won = self.leading_team().map(|leader| standing.team == Some(leader));
        match (mode.teams(), has_won) {
            _ if self.is_void || !mode.is_contest() || standing.outcome == Outcome::DidNotFinish => 0,
            (Some(true), Some(true)) => TEAM_POINTS[0],
            (Some(true), None) => TEAM_POINTS[1],
            (Some(true), Some(false)) => TEAM_POINTS[2],
            _ => {
                let is_level = |other: &Standing| {
                    self.ranking == Ranking::Score
                        && other.score == standing.score
                        && [other.outcome, standing.outcome] == [Outcome::Finished; 2]
                };
                let place = self.standings[..row].iter().position(is_level).unwrap_or(row);
                points_by_place(place, standing) + if has_won == Some(true) { TEAM_BONUS } else { 0 }
            }
        }
    }

    /// Whether the car in a row of `standings` has won, alone or with its team.
    pub fn has_won(&self, row: usize) -> bool {
        let counts = |it: &&Standing| self.ranking.gives_a_place(it) && it.outcome != Outcome::DidNotFinish;
        let Some(standing) = self.standings.get(row).filter(counts).filter(|_| !self.is_void) else {
            return false;
        };
        if self.teams.is_some() {
            self.leading_team().is_some_and(|team| standing.team == Some(team))
        } else {
            row == 0
        }
    }

    /// A car's index in `standings`.
    pub fn row_of(&self, car: CarId) -> Option<usize> {
        self.standings.iter().position(|standing| standing.car == car)
    }

    /// How many have a place.
    pub fn placed(&self) -> usize {
        self.standings.partition_point(|standing| self.ranking.gives_a_place(standing))
    }
}

pub(super) fn points_by_place(place: usize, standing: &Standing) -> u32 {
    if standing.outcome == Outcome::DidNotFinish { 0 } else { POINTS.get(place).copied().unwrap_or(1) }
}

/// Adds up what each row is `worth`. The sum of a smaller team is scaled up to the size of the larger.
pub(super) fn by_team(standings: &[Standing], worth: impl Fn(usize, &Standing) -> u32) -> [u32; 2] {
    let members =
        |team| standings.iter().enumerate().filter(move |(_, standing)| standing.team == Some(team));
    let sizes = Team::BOTH.map(|team| members(team).count() as u64);
    Team::BOTH.map(|team| {
        let sum: u64 = members(team).map(|(place, standing)| u64::from(worth(place, standing))).sum();
        (sum * sizes[0].max(sizes[1]) / sizes[team.index()].max(1)).try_into().unwrap_or(u32::MAX)
    })
}

impl Race {
    pub fn scoreboard(&self, state: &RaceState, entities: &[Entity]) -> Scoreboard {
        let mode = self.rules().mode.definition();
        let standings = (mode.standings)(self, state, entities);
        Scoreboard {
            ranking: mode.ranking,
            teams: self.rules().teams.then(|| (mode.team_scores)(state, &standings)),
            standings,
            is_void: (mode.is_void)(self, state, entities),
        }
    }

    /// The same for a race that ends here. One that is ended early is judged as if its time had run out, so a parked
    /// car is not placed.
    pub fn final_scoreboard(&self, state: &RaceState, entities: &[Entity]) -> Scoreboard {
        let (rules, end) =
            (self.rules(), state.deadline.map_or(state.tick, |deadline| deadline.min(state.tick)));
        let ended = RaceState { deadline: (rules.laps > 0 || rules.time_limit > 0).then_some(end), ..*state };
        let is_void = (rules.mode.definition().is_void)(self, state, entities);
        Scoreboard { is_void, ..self.scoreboard(&ended, entities) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_take_equal_points_unless_a_car_was_knocked_out() {
        let points = |rows: [(u32, Outcome); 5]| {
            let standing = |(score, outcome)| Standing { score: Some(score), outcome, ..Standing::default() };
            let standings = rows.map(standing).into();
            let board = Scoreboard { ranking: Ranking::Score, standings, teams: None, is_void: false };
            [0, 1, 2, 3, 4].map(|row| board.points(Mode::Derby, row))
        };
        assert_eq!(points([52, 2, 2, 0, 0].map(|score| (score, Outcome::Finished))), [25, 18, 18, 12, 12]);
        assert_eq!(points([(0, Outcome::KnockedOut); 5]), [25, 18, 15, 12, 10]);
    }
}
