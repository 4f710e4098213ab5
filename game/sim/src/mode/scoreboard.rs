//! Who is where, in any mode. The HUD, the results, the points, replays and the command line all read this.

use serde::{Deserialize, Serialize};

use super::laps;
use crate::entity::{CarId, Entity};
use crate::race::{Race, RaceState};
use crate::time::Millis;

/// How a car's race stands, or has ended. Replays store these by name and by number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Racing,
    /// Took the flag.
    Finished,
    /// Still moving when the timer ended, so placed by distance, without a time. In an open mode, has gone home.
    Placed,
    /// Retired, or parked when the race ended.
    DidNotFinish,
    /// Still racing, in a place that is about to be knocked out.
    AtRisk,
    KnockedOut,
}

impl Outcome {
    pub const ALL: &[Self] =
        &[Self::Racing, Self::Finished, Self::Placed, Self::DidNotFinish, Self::AtRisk, Self::KnockedOut];

    /// As JSON and translations spell it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Racing => "racing",
            Self::Finished => "finished",
            Self::Placed => "placed",
            Self::DidNotFinish => "did_not_finish",
            Self::AtRisk => "at_risk",
            Self::KnockedOut => "knocked_out",
        }
    }

    /// Whether the car's result is still open.
    pub fn is_racing(self) -> bool {
        matches!(self, Self::Racing | Self::AtRisk)
    }

    /// Whether it is shown as a warning.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::DidNotFinish | Self::AtRisk | Self::KnockedOut)
    }
}

/// What decides the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Who is ahead, or was at the flag: on the road, or where each car has its own clock by that.
    Position,
    /// A car has a place only once it has a time.
    BestLap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub car: CarId,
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
    /// If it ended now it would not count, since a race to a flag is not yet half run.
    pub is_void: bool,
}

impl Ranking {
    pub fn gives_a_place(self, standing: &Standing) -> bool {
        self == Self::Position || standing.best_lap.is_some()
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
        Self { ranking: Ranking::BestLap, standings, is_void: false }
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

impl Race {
    pub fn scoreboard(&self, state: &RaceState, entities: &[Entity]) -> Scoreboard {
        let rules = self.rules();
        Scoreboard {
            ranking: rules.mode.ranking(),
            standings: (rules.mode.definition().standings)(self, state, entities),
            is_void: rules.laps > 0 && !laps::is_past_half_distance(self, entities),
        }
    }

    /// The same for a race that ends here. One that is ended early is judged as if its time had run out, so a parked
    /// car is not placed.
    pub fn final_scoreboard(&self, state: &RaceState, entities: &[Entity]) -> Scoreboard {
        let end = state.deadline.map_or(state.tick, |deadline| deadline.min(state.tick));
        self.scoreboard(&RaceState { deadline: (self.rules().laps > 0).then_some(end), ..*state }, entities)
    }
}
