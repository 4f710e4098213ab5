//! What there is to say for the player's match: the score against a friend, or the best thing that is true of it.

use std::cmp::Ordering;

use hairpin_room::{RaceInfo, RaceResults};
use hairpin_sim::{Outcome, Ranking};
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use crate::flow::MatchReport;
use crate::settings::Units;
use crate::settings::career::Friend;
use crate::ui::figures;
use crate::wording::{self, Worded};

/// A best lap within this share of the winner's is worth a word.
const CLOSE: f32 = 0.05;
/// Someone who drove fewer metres than this is not praised for how they drove.
const LEAST_METRES: f32 = 100.0;

pub(crate) fn score(Friend { name, won, lost, .. }: &Friend) -> Message {
    match won.cmp(lost) {
        Ordering::Greater => t!("score-lead", name, won, lost),
        Ordering::Less => t!("score-trail", name, won, lost),
        Ordering::Equal => t!("score-level", name, won),
    }
}

pub(crate) fn praise(
    info: &RaceInfo,
    results: &RaceResults,
    report: &MatchReport,
    units: Units,
) -> Option<Message> {
    let row = report.row.filter(|_| report.metres >= LEAST_METRES)?;
    let (own, mode) = (results.rows.get(row)?, info.mode());
    let (speed, unit) = (figures::speed(report.top_speed, units), units.worded());
    let distance =
        t!("praise-distance", distance = figures::distance_to_go(report.metres, units), speed, unit);
    if results.is_void || own.standing.outcome == Outcome::DidNotFinish {
        return Some(distance);
    }
    let others = || results.rows.iter().filter(|other| other.standing.car != own.standing.car);
    let lap = own.standing.best_lap.filter(|_| mode.has_real_handling() && !wording::is_one_run(info));
    let laps = || others().filter_map(|other| other.standing.best_lap);
    let slower_laps = lap.map_or(0, |lap| laps().filter(|other| *other > lap).count());
    let winners_lap = results.rows[0].standing.best_lap.filter(|_| row > 0);
    let close =
        lap.zip(winners_lap).map(|(lap, winner)| (figures::behind(lap, winner), winner.0 as f32 * CLOSE));
    let close = close.filter(|(gap, limit)| *gap > 0 && *gap as f32 <= *limit).map(|(gap, _)| gap);
    let has_grid = results.ranking == Ranking::Position && mode.has_grid_order() && !mode.is_staggered();
    let places = if has_grid { own.standing.car.index().saturating_sub(row) } else { 0 };
    let is_ranked =
        mode.is_contest() && results.teams.is_none() && results.ranking.gives_a_place(&own.standing);
    let is_level = |score| own.standing.score.is_some() && own.standing.score == score;
    let behind =
        results.rows[row + 1..].iter().filter(|other| is_ranked && !is_level(other.standing.score)).count();
    let has_finished = own.standing.time.is_some() && results.ranking == Ranking::Position;

    Some(match () {
        () if report.is_first && own.has_won && others().next().is_some() => t!("praise-first-win"),
        () if own.has_won && results.teams.is_some() => t!("praise-team"),
        () if slower_laps > 0 && slower_laps == laps().count() => t!("praise-fastest-lap"),
        () if places > 0 => t!("praise-places", places),
        () if has_finished && (own.standing.resets, own.standing.wall_hits) == (0, 0) => t!("praise-clean"),
        () if slower_laps > 0 => t!("praise-lap-beats", drivers = slower_laps),
        () if behind > 0 => t!("praise-beat", drivers = behind),
        () if let Some(gap) = close => t!("praise-lap-close", seconds = figures::seconds_to_find(gap)),
        () if has_finished => t!("praise-finished", speed, unit),
        () => distance,
    })
}
