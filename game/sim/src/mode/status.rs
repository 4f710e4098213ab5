//! What a mode shows besides its scoreboard. All of it is derived from the state, and replays store it.

use serde::{Deserialize, Serialize};

use super::Team;
use crate::entity::CarId;
use crate::race::{Race, RaceState};
use crate::time::{Millis, Tick};

/// Of a whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchStatus {
    /// Of a timed mode, of its extra time, or of a round that has its winner.
    pub remaining: Option<Millis>,
    /// The next goal wins.
    pub is_extra_time: bool,
    /// From 1, where there are rounds.
    pub round: u16,
    /// Who has the crown. In tag it otherwise lies on the pitch's spot.
    pub crown: Option<CarId>,
    /// It cannot be taken yet.
    pub is_crown_safe: bool,
    /// The latest.
    pub announcement: Option<Announcement>,
}

/// Something that everyone is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Announcement {
    pub tick: Tick,
    pub happening: Happening,
    pub car: Option<CarId>,
    pub other: Option<CarId>,
    pub team: Option<Team>,
}

/// Each says what an announcement's `car`, `other` and `team` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Happening {
    /// By `car`, for `team`.
    Goal,
    OwnGoal,
    ExtraTime,
    /// By `car`, from `other`.
    CrownTaken,
    /// `car`, by `other`.
    Wrecked,
    /// By `car`, if any has finished.
    RoundWon,
    /// By `car` or by `team`, before the time was up.
    MatchWon,
    TimeUp,
}

impl Happening {
    /// Replays store one as its place here, so a new one goes last.
    pub const ALL: [Self; 8] = [
        Self::Goal,
        Self::OwnGoal,
        Self::ExtraTime,
        Self::CrownTaken,
        Self::Wrecked,
        Self::RoundWon,
        Self::MatchWon,
        Self::TimeUp,
    ];
}

/// Of one car. A mode sets only its own fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CarStatus {
    /// In a derby: per cent, and how long the car has to hit another before it starts to lose some.
    pub health: u8,
    pub must_hit_within: Option<Millis>,
    /// In a drift: the points of the chain so far, what they will be multiplied by, and whether a wall or a car is near.
    pub chain: u32,
    pub multiplier: u8,
    pub is_near: bool,
    /// The points that it has just been given: for a round, a hit or a chain.
    pub gained: u32,
    /// What has just broken its chain.
    pub mishap: Option<Mishap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mishap {
    Wall,
    Spin,
    OffRoad,
}

impl Mishap {
    /// Replays store one as its place here, so a new one goes last.
    pub const ALL: [Self; 3] = [Self::Wall, Self::Spin, Self::OffRoad];
}

impl Race {
    pub fn status(&self, state: &RaceState) -> MatchStatus {
        let limit = self.rules().time_limit;
        let remaining = (limit > 0).then(|| Millis::from_ticks(limit.saturating_sub(state.played)));
        let mut status =
            MatchStatus { remaining, announcement: state.announcement, ..MatchStatus::default() };
        (self.rules().mode.definition().status)(self, state, &mut status);
        status
    }
}
