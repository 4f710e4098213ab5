//! Leaderboards in an SQLite file. `schema.sql` has the tables.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use hairpin_room::PublicKey;
use hairpin_room::leaderboard::{ListedBoard, Report, TOP_ROWS};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Row, TransactionBehavior, params};

use super::changes::{Changes, Current, entry_keys};
use super::{Entry, FORMAT, Head, Listed, Player, Rating, Tables, check_format};

/// "Hpin", by which the file is told from another program's.
const APPLICATION_ID: u32 = 0x4870_696e;
/// How long another process may hold the file.
const PATIENCE: Duration = Duration::from_secs(5);

/// In each statement `?1` is a table's key and `?2` a player's.
macro_rules! sql {
    (board) => {
        "(SELECT id FROM boards WHERE key = ?1)"
    };
    (player) => {
        "(SELECT id FROM players WHERE key = ?2)"
    };
    (listed) => {
        concat!(
            "SELECT name, named_at_ms, skill, deviation, races, key, value, at_ms ",
            "FROM entries JOIN players ON id = player WHERE board = ",
            sql!(board)
        )
    };
}

pub(super) struct SqliteTables(Connection);

impl SqliteTables {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_file(path).with_context(|| format!("cannot use the leaderboards in {path:?}"))
    }

    fn open_file(path: &Path) -> anyhow::Result<Self> {
        // Made absolute, since SQLite reads a path that begins with `file:` as a URI.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
            | OpenFlags::SQLITE_OPEN_CREATE
            | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        connection.busy_timeout(PATIENCE)?;
        if is_empty(&connection)? {
            connection.pragma_update(None, "journal_mode", "WAL")?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if is_empty(&transaction)? {
                transaction.execute_batch(include_str!("schema.sql"))?;
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", FORMAT)?;
            }
            transaction.commit()?;
        }
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
        ensure!(pragma("application_id")? == APPLICATION_ID, "the file is another program's");
        check_format(pragma("user_version")?)?;
        // A commit then also survives a power cut.
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "foreign_keys", true)?;
        connection.set_prepared_statement_cache_capacity(32);
        Ok(Self(connection))
    }
}

fn is_empty(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))
}

fn one<T>(
    connection: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    connection.prepare_cached(sql)?.query_row(params, read).optional()
}

/// A count or a date, which SQLite holds as a signed number.
fn unsigned(row: &Row, column: usize) -> rusqlite::Result<u64> {
    Ok(row.get::<_, i64>(column)?.try_into().unwrap_or(0))
}

fn player(row: &Row) -> rusqlite::Result<Player> {
    let rating = match row.get(2)? {
        Some(skill) => Some(Rating { skill, deviation: row.get(3)?, races: row.get(4)? }),
        None => None,
    };
    Ok(Player { name: row.get(0)?, named_at_ms: unsigned(row, 1)?, rating })
}

fn listed(row: &Row) -> rusqlite::Result<Listed> {
    let entry = Entry { value: row.get(6)?, at_ms: unsigned(row, 7)? };
    Ok(Listed { key: PublicKey(row.get(5)?), player: player(row)?, entry })
}

fn read<'a>(connection: &Connection, report: &'a Report) -> rusqlite::Result<Current<'a>> {
    let mut current = Current::default();
    if let Some(race) = &report.race {
        current.has_race =
            one(connection, "SELECT 1 FROM races WHERE id = ?", [&race.id], |_| Ok(()))?.is_some();
    }
    for key in report.drivers().map(|driver| driver.key) {
        let sql = "SELECT name, named_at_ms, skill, deviation, races FROM players WHERE key = ?";
        current.players.extend(one(connection, sql, [key.0], |row| Ok((key, player(row)?)))?);
    }
    for (table, key) in entry_keys(report) {
        let found = one(connection, concat!(sql!(listed), " AND key = ?2"), params![table, key.0], listed)?;
        current.entries.extend(found.map(|found| ((table, key), found.entry)));
    }
    for board in report.boards.iter().map(|laps| laps.board.key.as_str()) {
        let sql = concat!("SELECT time_ms FROM ghosts WHERE board = ", sql!(board));
        current.ghost_times.extend(one(connection, sql, [board], |row| Ok((board, row.get(0)?)))?);
    }
    Ok(current)
}

fn write(connection: &Connection, changes: &Changes) -> anyhow::Result<()> {
    let run = |sql, params: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(params);
    if let Some(race) = changes.race {
        run("INSERT INTO races VALUES (?)", params![race])?;
    }
    for (key, Player { name, named_at_ms, rating }) in &changes.players {
        let (skill, deviation) = rating.map(|rating| (rating.skill, rating.deviation)).unzip();
        let races = rating.map(|rating| rating.races);
        run(
            "INSERT INTO players VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (key) DO UPDATE \
             SET (name, named_at_ms, skill, deviation, races) = (?2, ?3, ?4, ?5, ?6)",
            params![key.0, name, named_at_ms.cast_signed(), skill, deviation, races],
        )?;
    }
    for board in &changes.boards {
        let sql = "INSERT INTO boards VALUES (NULL, ?1, ?2) ON CONFLICT (key) DO UPDATE SET about = ?2";
        run(sql, params![board.key, serde_json::to_string(board)?])?;
    }
    for ((table, key), entry) in &changes.entries {
        let sql = concat!(
            "INSERT INTO entries VALUES (",
            sql!(board),
            ", ",
            sql!(player),
            ", ?3, ?4) ",
            "ON CONFLICT DO UPDATE SET (value, at_ms) = (?3, ?4)"
        );
        run(sql, params![table, key.0, entry.value, entry.at_ms.cast_signed()])?;
    }
    for (board, lap) in &changes.ghosts {
        let sql = concat!("REPLACE INTO ghosts VALUES (", sql!(board), ", ", sql!(player), ", ?3, ?4)");
        run(sql, params![board, lap.driver.key.0, lap.time_ms, lap.ghost])?;
    }
    Ok(())
}

/// How many entries of a table have a value below `value`.
fn count_below(connection: &Connection, table: &str, value: u32) -> rusqlite::Result<u64> {
    let sql = concat!(
        "SELECT coalesce(sum(entries), 0) FROM shifts CROSS JOIN counts USING (shift) WHERE board = ",
        sql!(board),
        " AND bucket >= ?2 >> (shift + 8) << 8 AND bucket < ?2 >> shift"
    );
    connection.prepare_cached(sql)?.query_row(params![table, value], |row| unsigned(row, 0))
}

impl Tables for SqliteTables {
    fn check_durability(&mut self) -> anyhow::Result<()> {
        ensure!(!self.0.is_readonly(rusqlite::MAIN_DB)?, "the leaderboards' file may not be written");
        Ok(())
    }

    fn store(&mut self, report: &Report) -> anyhow::Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        write(&transaction, &Changes::of(report, &read(&transaction, report)?))?;
        Ok(transaction.commit()?)
    }

    fn boards(&mut self) -> anyhow::Result<Vec<ListedBoard>> {
        let mut statement = self.0.prepare_cached(
            "SELECT about, (SELECT coalesce(sum(entries), 0) FROM counts WHERE board = id AND shift = 24) \
             FROM boards WHERE about IS NOT NULL",
        )?;
        let boards = statement.query_and_then([], |row| {
            Ok(ListedBoard {
                board: serde_json::from_str(&row.get::<_, String>(0)?)?,
                drivers: unsigned(row, 1)?,
            })
        });
        boards?.collect()
    }

    fn head(&mut self, table: &str, player: PublicKey) -> anyhow::Result<Head> {
        let snapshot = self.0.transaction()?;
        let mut top = snapshot.prepare_cached(concat!(sql!(listed), " ORDER BY value, at_ms LIMIT ?2"))?;
        let top = top.query_map(params![table, TOP_ROWS as u32], listed)?.collect::<Result<_, _>>()?;
        let own =
            match one(&snapshot, concat!(sql!(listed), " AND key = ?2"), params![table, player.0], listed)? {
                Some(own) => Some((count_below(&snapshot, table, own.entry.value)?, own)),
                None => None,
            };
        let sql = concat!(
            "SELECT name, time_ms FROM ghosts JOIN players ON id = player WHERE board = ",
            sql!(board)
        );
        let ghost = one(&snapshot, sql, [table], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(Head { drivers: count_below(&snapshot, table, u32::MAX)?, top, own, ghost })
    }

    fn all(&mut self, table: &str) -> anyhow::Result<Vec<Listed>> {
        Ok(self.0.prepare_cached(sql!(listed))?.query_map([table], listed)?.collect::<Result<_, _>>()?)
    }

    fn remove(&mut self, player: PublicKey) -> anyhow::Result<bool> {
        Ok(self.0.execute("DELETE FROM players WHERE key = ?", [player.0])? > 0)
    }

    fn ghost(&mut self, board: &str) -> anyhow::Result<Option<Vec<u8>>> {
        Ok(one(&self.0, concat!("SELECT bytes FROM ghosts WHERE board = ", sql!(board)), [board], |row| {
            row.get(0)
        })?)
    }
}
