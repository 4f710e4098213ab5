//! What a star takes.

use hairpin_room::{RaceResults, ResultRow};
use hairpin_sim::{Millis, Outcome, Ranking};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Finish,
    /// This place or a better one.
    Place(u8),
    Win,
    /// A win by so many seconds.
    Margin(f32),
    /// A win with no wall hit and no reset.
    Clean,
    /// A win with at least this score.
    Score(u32),
    /// A lap in so many seconds or fewer.
    Lap(f32),
    /// The team scores so many goals.
    Goals(u32),
    /// It wins by so many.
    Lead(u32),
}

impl Goal {
    /// A goal's seconds, as a time.
    pub fn time(seconds: f32) -> Millis {
        Millis((seconds * 1000.0).round() as u32)
    }

    /// By the first person in the results.
    pub fn is_met(self, results: &RaceResults) -> bool {
        let Some((index, own)) = results.rows.iter().enumerate().find(|(_, row)| !row.entrant.is_ai) else {
            return false;
        };
        let (standing, has_won) = (&own.standing, own.has_won);
        let teams = results.teams.zip(standing.team);
        let [scored, conceded] =
            teams.map_or([0; 2], |(scores, team)| [team, team.other()].map(|it| scores[it.index()]));
        let is_met = match self {
            // A time stands however the match ends.
            Self::Lap(seconds) => return standing.best_lap.is_some_and(|lap| lap <= Self::time(seconds)),
            Self::Finish => standing.finished(),
            Self::Place(place) => index < place.into(),
            Self::Win => has_won,
            Self::Margin(seconds) => {
                let is_far_behind = |next: &ResultRow| {
                    !results.ranking.gives_a_place(&next.standing) || next.standing.gap >= Self::time(seconds)
                };
                has_won && results.rows.get(1).is_none_or(is_far_behind)
            }
            Self::Clean => has_won && standing.wall_hits == 0 && standing.resets == 0,
            Self::Score(score) => has_won && standing.score >= Some(score),
            Self::Goals(goals) => scored >= goals,
            Self::Lead(goals) => has_won && scored >= conceded.saturating_add(goals),
        };
        is_met && counts(results, own)
    }
}

/// Whether the driver's place is final. Ending a match while ahead earns nothing.
fn counts(results: &RaceResults, own: &ResultRow) -> bool {
    match own.standing.outcome {
        _ if results.is_void || !results.ranking.gives_a_place(&own.standing) => false,
        Outcome::DidNotFinish => false,
        Outcome::KnockedOut | Outcome::Wrecked => true,
        Outcome::Finished if results.ranking == Ranking::Position => true,
        _ => !results.is_cut_short,
    }
}
