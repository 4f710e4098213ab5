//! Enters one of a room's matches in the player's profile.

use std::time::{SystemTime, UNIX_EPOCH};

use hairpin_room::{PlayerId, PublicKey, RaceFrame, RaceInfo, RaceResults, ResultRow, RoomView};
use hairpin_sim::{CarId, Outcome, Ranking};

use super::Player;
use crate::settings::career::{Friend, Meeting, SoloResult};

const PODIUM_PLACES: usize = 3;

/// What the results screen says of the match, besides its table.
#[derive(Clone, Debug, Default)]
pub(crate) struct MatchReport {
    /// The player's row of the results.
    pub(crate) row: Option<usize>,
    /// It is the first that they have ever finished.
    pub(crate) is_first: bool,
    pub(crate) metres: f32,
    /// m/s
    pub(crate) top_speed: f32,
    /// The opponent whose score matters most now, with this match in it.
    pub(crate) rival: Option<(Friend, Meeting)>,
}

#[derive(Default)]
pub(super) struct MatchTally {
    /// They had finished no lap before it. A profile alone does not tell, since it is younger than the records.
    is_new_player: bool,
    /// Of everyone who has been in the room during the match. Someone who gives up and leaves has still lost it.
    keys: Vec<(PlayerId, PublicKey)>,
    /// The player's odometer at the first frame.
    metres_before: Option<f64>,
    top_speed: f32,
    /// Once the match is over.
    pub(super) report: Option<MatchReport>,
}

impl MatchTally {
    pub(super) fn new(is_new_player: bool) -> Self {
        Self { is_new_player, ..Self::default() }
    }

    pub(super) fn note_frame(&mut self, view: &RoomView, frame: &RaceFrame, player: &Player) {
        for known in view.players.iter().filter_map(|other| Some((other.id, other.key?))) {
            if !self.keys.contains(&known) {
                self.keys.push(known);
            }
        }
        self.metres_before.get_or_insert(player.odometer.metres);
        if let Some((_, car)) = player.own_car(&view.own_cars).and_then(|car| frame.car(car)) {
            self.top_speed = self.top_speed.max(car.speed());
        }
    }

    /// Only the first call counts. `is_own_choice` is false where the game, and not the player, chose the AI's level.
    pub(super) fn note_results(
        &mut self,
        view: &RoomView,
        own_cars: &[CarId],
        is_own_choice: bool,
        player: &mut Player,
        date: SystemTime,
    ) {
        let (Some(info), Some(results), None) = (&view.race, &view.results, &self.report) else { return };
        let own_car = player.own_car(own_cars);
        let row = results.rows.iter().position(|row| Some(row.standing.car) == own_car);
        let metres = self.metres_before.map_or(0.0, |before| player.odometer.metres - before) as f32;
        let mut report = MatchReport { row, metres, top_speed: self.top_speed, ..MatchReport::default() };
        let (aids, career) = (player.driver().aids, &mut player.career.value);
        if let Some(row) = row.filter(|_| !results.is_void && !results.is_qualifying) {
            career.note_played(info.mode(), &info.track_id);
            if info.mode().is_contest() && (view.is_solo || career.claim_match(&match_id(info))) {
                report.is_first = self.is_new_player && career.matches == 0;
                let (own, field) = (&results.rows[row], results.rows.len());
                let has_won = own.has_won && field > 1;
                let is_on_podium = results.teams.is_none()
                    && row < PODIUM_PLACES.min(field - 1)
                    && has_a_result(results, own);
                career.matches = career.matches.saturating_add(1);
                career.wins = career.wins.saturating_add(has_won.into());
                career.podiums = career.podiums.saturating_add((has_won || is_on_podium).into());
                if view.is_solo && own_cars.len() == 1 && field > 1 && is_own_choice {
                    career.note_solo(SoloResult {
                        mode: info.mode(),
                        ai_level: view.options.ai_level,
                        place: row as u16 + 1,
                        field: field as u16,
                        gap_percent: gap_percent(results, row),
                        resets: own.standing.resets,
                        aids,
                    });
                }
                let last_met = date.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64);
                let mut met = Vec::new();
                for (index, other) in results.rows.iter().enumerate().filter(|(index, _)| *index != row) {
                    let Some(who) = self.who(other, own_cars, view.is_dedicated) else { continue };
                    let meeting = meeting(results, row, index);
                    let friend = career.friends.note(Friend { last_met, ..who }, meeting);
                    met.push((friend, meeting, index.abs_diff(row)));
                }
                met.retain(|(_, meeting, _)| *meeting != Meeting::Together);
                let closest = met.into_iter().min_by_key(|(friend, _, places)| (friend.public, *places));
                report.rival = closest.map(|(friend, meeting, _)| (friend, meeting));
            }
        }
        self.report = Some(report);
    }

    /// None for the AI, and for someone on another server, whose key is not known here.
    fn who(&self, row: &ResultRow, own_cars: &[CarId], is_public: bool) -> Option<Friend> {
        let (entrant, id) = (&row.entrant, row.entrant.player?);
        let met = Friend { name: entrant.name.clone(), colour: entrant.own_colour().0, ..Friend::default() };
        if own_cars.contains(&row.standing.car) {
            return Some(Friend { companion: true, ..met });
        }
        let (_, key) = self.keys.iter().rfind(|(known, _)| *known == id)?;
        Some(Friend { key: key.to_string(), companion: entrant.seat.index() > 0, public: is_public, ..met })
    }
}

/// The seed is drawn afresh for each match, and every host of it has the same.
fn match_id(info: &RaceInfo) -> String {
    format!("{}-{:08x}", info.mode().id(), info.race.rules().weather_seed)
}

fn has_a_result(results: &RaceResults, row: &ResultRow) -> bool {
    row.standing.outcome != Outcome::DidNotFinish && results.ranking.gives_a_place(&row.standing)
}

/// For the one in the row `own`. Where there are teams, only theirs is a result.
pub(super) fn meeting(results: &RaceResults, own: usize, other: usize) -> Meeting {
    let [ours, theirs] = [own, other].map(|row| &results.rows[row]);
    let by = |is_ahead| if is_ahead { Meeting::Won } else { Meeting::Lost };
    let is_level = results.ranking == Ranking::Score
        && (ours.standing.score, ours.standing.outcome, ours.has_won)
            == (theirs.standing.score, theirs.standing.outcome, theirs.has_won);
    match ours.entrant.team.zip(theirs.entrant.team) {
        Some((ours, theirs)) if ours == theirs => Meeting::Together,
        Some((ours, _)) => results.winning_team.map_or(Meeting::Drawn, |winner| by(winner == ours)),
        None => match [ours, theirs].map(|row| has_a_result(results, row)) {
            [false, false] => Meeting::Drawn,
            [true, true] if is_level => Meeting::Drawn,
            [true, true] => by(own < other),
            [has_result, _] => by(has_result),
        },
    }
}

/// See [`SoloResult::gap_percent`].
fn gap_percent(results: &RaceResults, row: usize) -> Option<f64> {
    let time = |row: usize| {
        let standing = &results.rows.get(row)?.standing;
        let time = match results.ranking {
            Ranking::Score => None,
            Ranking::BestLap => standing.best_lap,
            _ => standing.time,
        };
        time.filter(|time| time.0 > 0).map(|time| f64::from(time.0))
    };
    let (own, other, winner) = (time(row)?, time(usize::from(row == 0))?, time(0)?);
    Some(((own - other) / winner * 10_000.0).round() / 100.0)
}
