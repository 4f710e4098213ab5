//! What a report changes, whatever the store.

use std::collections::BTreeMap;

use hairpin_room::PublicKey;
use hairpin_room::leaderboard::{Board, RATINGS, RatedRace, Report, ReportedLap};

use super::rating::Rating;
use super::{Entry, Player};

/// A table's name, and a player.
pub(super) type EntryKey<'a> = (&'a str, PublicKey);

/// What a store holds of all that a report names.
#[derive(Default)]
pub(super) struct Current<'a> {
    pub(super) has_race: bool,
    pub(super) players: BTreeMap<PublicKey, Player>,
    /// Those of [`entry_keys`].
    pub(super) entries: BTreeMap<EntryKey<'a>, Entry>,
    /// The time of each board's ghost.
    pub(super) ghost_times: BTreeMap<&'a str, u32>,
}

/// The entries that a report may change.
pub(super) fn entry_keys(report: &Report) -> impl Iterator<Item = EntryKey<'_>> {
    let laps =
        report.boards.iter().flat_map(|it| it.laps.iter().map(|lap| (it.board.key.as_str(), lap.driver.key)));
    laps.chain(
        report.race.iter().flat_map(|race| &race.placings).map(|placing| (RATINGS, placing.driver.key)),
    )
}

/// What to write. Each replaces what there was.
#[derive(Default)]
pub(super) struct Changes<'a> {
    /// The id of a race that has now been rated.
    pub(super) race: Option<&'a str>,
    pub(super) players: BTreeMap<PublicKey, Player>,
    pub(super) boards: Vec<&'a Board>,
    pub(super) entries: BTreeMap<EntryKey<'a>, Entry>,
    pub(super) ghosts: BTreeMap<&'a str, &'a ReportedLap>,
}

impl<'a> Changes<'a> {
    /// A lap counts only if it is faster, and a race only if its id is new. So a report that comes again changes nothing.
    pub(super) fn of(report: &'a Report, current: &Current<'a>) -> Self {
        let (mut changes, at_ms) = (Self::default(), report.at_ms);
        for driver in report.drivers() {
            let known = current.players.get(&driver.key).cloned().unwrap_or_default();
            let is_news = at_ms > known.named_at_ms || known.name.is_empty();
            let named = Player { name: driver.name.clone(), named_at_ms: at_ms, rating: known.rating };
            changes.players.insert(driver.key, if is_news { named } else { known });
        }
        for laps in &report.boards {
            let (board, before) = (laps.board.key.as_str(), changes.entries.len());
            for lap in &laps.laps {
                let (key, entry) = ((board, lap.driver.key), Entry { value: lap.time_ms, at_ms });
                if changes.entries.get(&key).or(current.entries.get(&key)).is_none_or(|best| entry < *best) {
                    changes.entries.insert(key, entry);
                }
                let ghost_time =
                    changes.ghosts.get(board).map(|lap| &lap.time_ms).or(current.ghost_times.get(board));
                if !lap.ghost.is_empty() && ghost_time.is_none_or(|time| lap.time_ms < *time) {
                    changes.ghosts.insert(board, lap);
                }
            }
            changes.boards.extend((changes.entries.len() > before).then_some(&laps.board));
        }
        if let Some(race) = report.race.as_ref().filter(|_| !current.has_race) {
            changes.rate(race, at_ms);
        }
        changes.players.retain(|key, player| current.players.get(key) != Some(player));
        changes
    }

    fn rate(&mut self, race: &'a RatedRace, at_ms: u64) {
        self.race = Some(&race.id);
        let before = |key| self.players.get(key).and_then(|player| player.rating).unwrap_or_default();
        let field =
            Vec::from_iter(race.placings.iter().map(|placing| (before(&placing.driver.key), placing.place)));
        for (placing, rating) in race.placings.iter().zip(Rating::after_race(&field)) {
            self.players.entry(placing.driver.key).or_default().rating = Some(rating);
            self.entries.insert((RATINGS, placing.driver.key), Entry { value: rating.sort_value(), at_ms });
        }
    }
}
