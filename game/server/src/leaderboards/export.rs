//! Writes the leaderboards out as JSON or CSV.

use std::io::Write;

use chrono::DateTime;
use hairpin_room::leaderboard::{Board, RATINGS};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::{Leaderboards, Listed, ranked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// One array of objects.
    Json,
    Csv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportTable {
    /// Each player's best on each board.
    Laps,
    Ratings,
}

const LAP_COLUMNS: &[&str] = &[
    "track",
    "track_name",
    "reverse",
    "car",
    "car_name",
    "conditions",
    "rank",
    "name",
    "time_ms",
    "date",
    "player",
    "physics",
    "board",
];
const RATING_COLUMNS: &[&str] = &["rank", "name", "rating", "races", "skill", "deviation", "date", "player"];
/// Those whose text a player or a file's author has chosen.
const NAME_COLUMNS: [&str; 3] = ["name", "track_name", "car_name"];

fn date(listed: &Listed) -> Value {
    let date = DateTime::from_timestamp_millis(listed.entry.at_ms.cast_signed());
    date.map(|date| date.to_rfc3339_opts(chrono::SecondsFormat::Secs, true)).into()
}

fn lap_row(board: &Board, rank: u64, listed: &Listed) -> Value {
    let Board { key, physics, conditions, track, track_name, reverse, car, car_name } = board;
    let (name, time_ms, player) = (&listed.player.name, listed.entry.value, listed.key.to_string());
    json!([
        track,
        track_name,
        reverse,
        car,
        car_name,
        conditions,
        rank,
        name,
        time_ms,
        date(listed),
        player,
        physics,
        key
    ])
}

fn rating_row(rank: u64, listed: &Listed) -> Value {
    let rating = listed.player.rating.unwrap_or_default();
    let [skill, deviation] = [rating.skill, rating.deviation].map(|part| (part * 100.0).round() / 100.0);
    json!([
        rank,
        listed.player.name,
        rating.points(),
        rating.races,
        skill,
        deviation,
        date(listed),
        listed.key.to_string()
    ])
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = name.to_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_plain = name.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&&*lower);
    let mut text = String::from(if is_plain { "" } else { "'" });
    // Where a spreadsheet splits at semicolons, it ignores quotes that do not begin a cell.
    for (index, part) in name.split_inclusive([';', '\t', '\n', '\r']).enumerate() {
        if index > 0 && part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text.push_str(part);
    }
    text
}

/// An object whose fields keep the order of the columns.
struct Object<'a>(&'a [&'a str], &'a [Value]);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().zip(self.1).try_for_each(|(column, value)| object.serialize_entry(column, value))?;
        object.end()
    }
}

impl Leaderboards {
    /// Writes every row, of old releases too, and returns how many. Masters can go on writing meanwhile.
    pub fn export(
        &mut self,
        table: ExportTable,
        format: ExportFormat,
        mut out: impl Write,
    ) -> anyhow::Result<u64> {
        let columns = if table == ExportTable::Laps { LAP_COLUMNS } else { RATING_COLUMNS };
        let mut rows = 0;
        match format {
            ExportFormat::Json => {
                out.write_all(b"[")?;
                self.for_each_row(table, |row| {
                    out.write_all(if rows == 0 { b"\n" } else { b",\n" })?;
                    rows += 1;
                    Ok(out.write_all(&serde_json::to_vec(&Object(columns, row))?)?)
                })?;
                out.write_all(b"\n]\n")?;
                out.flush()?;
            }
            ExportFormat::Csv => {
                let mut csv =
                    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
                csv.write_record(columns)?;
                self.for_each_row(table, |row| {
                    rows += 1;
                    Ok(csv.write_record(columns.iter().zip(row).map(|(column, value)| match value {
                        Value::String(name) if NAME_COLUMNS.contains(column) => as_text(name),
                        Value::String(text) => text.clone(),
                        other => other.to_string(),
                    }))?)
                })?;
                csv.flush()?;
            }
        }
        Ok(rows)
    }

    fn for_each_row(
        &mut self,
        table: ExportTable,
        mut write: impl FnMut(&[Value]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut boards = match table {
            ExportTable::Laps => {
                Vec::from_iter(self.0.boards()?.into_iter().map(|listed| Some(listed.board)))
            }
            ExportTable::Ratings => vec![None],
        };
        boards.sort_by_cached_key(|board| board.clone().map(|it| (it.track, it.reverse, it.car, it.key)));
        for board in boards {
            let mut all = self.0.all(board.as_ref().map_or(RATINGS, |board| &board.key))?;
            all.sort_by_key(|listed| (listed.entry, listed.key));
            for (rank, listed) in ranked(&all) {
                let row = board
                    .as_ref()
                    .map_or_else(|| rating_row(rank, listed), |board| lap_row(board, rank, listed));
                write(row.as_array().map_or(&[], Vec::as_slice))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_is_marked() {
        for plain in ["Ann", "Mark", "O'Neil", "山田", "Bot 2", "a=b", "Ann; Bo"] {
            assert_eq!(as_text(plain), plain);
        }
        for risky in ["=1+1", "+1", "-2", "@SUM(A1)", "＝1", "\t=1", "007", "1e5", "TRUE", "Mar 1", "'tis"] {
            assert!(as_text(risky).starts_with('\'') && as_text(risky).len() > risky.len(), "{risky}");
        }
        assert_eq!(as_text("a;=1;b;\"@c\n-1"), "a;'=1;b;'\"@c\n'-1");
    }
}
